//! What the compiler can't check of a declaration.

use std::collections::HashSet;

use hangtime_core::{Game, Rule, RuleValue};
use hangtime_links::common::{GAME, rules_of};
use hangtime_links::{Kind, Series, Value};

use crate::views::GRAMMAR;

#[test]
fn every_setting_has_help_and_a_name_of_its_own() {
    let mut names = HashSet::new();
    for setting in &GRAMMAR.settings {
        assert!(setting.help.ends_with('.'), "{}", setting.name);
        let switches = setting.switches.iter().map(|switch| &switch.name);
        for name in [setting.name].iter().chain(setting.aliases).chain(switches) {
            assert!(names.insert(*name), "{name} is declared twice");
        }
        for word in setting
            .switches
            .iter()
            .flat_map(|switch| [switch.off, switch.on])
        {
            assert!(setting.kind.words().contains(&word), "{}", setting.name);
        }
    }
}

#[test]
fn every_default_can_be_written_in_a_link() {
    for view in &GRAMMAR.views {
        for &game in Game::ALL {
            let series = Series::new(&view.scope, 0, 1, vec![GAME.at(game)]);
            for setting in &GRAMMAR.settings {
                let Some(default) = setting.default(&series) else {
                    continue;
                };
                let read = setting.kind.read(&default.to_string(), setting.unit);
                assert_eq!(read.ok().flatten(), Some(default), "{}", setting.name);
            }
        }
    }
}

#[test]
fn every_rule_is_a_setting_that_reaches_the_engine() {
    for &rule in Rule::ALL {
        let setting = GRAMMAR.find(rule.key());
        let setting = setting.unwrap_or_else(|| panic!("{rule:?} has no setting"));
        assert_eq!(setting.rule, Some(rule));
        assert_eq!(setting.kind.words(), rule.words(), "{rule:?}");
        let is_set_in = |&game: &Game| {
            let usual = game.profile().rules.value(rule);
            let value = match setting.kind {
                Kind::Number(range) => Value::Number(range.max),
                Kind::Flag => Value::Flag(usual == RuleValue::Flag(false)),
                _ => Value::Word(rule.words()[1]),
            };
            // One rule acts only under another.
            let fixed = (Rule::PmoveFixed.key(), Value::Flag(true));
            let given = vec![GAME.at(game), (setting.name, value.clone()), fixed];
            let series = Series::new(&GRAMMAR.views[0].scope, 0, 1, given);
            rules_of(&series).value(rule) == value.as_rule() && usual != value.as_rule()
        };
        assert!(Game::ALL.iter().any(is_set_in), "{rule:?}");
    }
}
