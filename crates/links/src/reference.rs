//! The settings' declarations as reference text.

use hangtime_core::Game;

use crate::query::{Grammar, Query};
use crate::settings::common::GAME;
use crate::settings::{Choice, Place, Series, SettingRef, Switch, Value};

/// Every setting, for the command line's help.
pub fn settings_help(grammar: &'static Grammar) -> String {
    let mut text = String::new();
    for &setting in &grammar.settings {
        let allowed = setting.kind.allowed();
        text += &format!("  {:16} {}\n", setting.name, setting.help);
        text += &format!(
            "  {:16} Takes {allowed}. Default: {}.\n",
            "",
            default(grammar, setting)
        );
    }
    text
}

/// Every setting, as the tables in `docs/links.md`: a list of the page's groups, and a table for each.
pub fn settings_markdown(grammar: &'static Grammar) -> String {
    let mut headings = Vec::new();
    for heading in grammar
        .settings
        .iter()
        .map(|setting| heading(setting.place))
    {
        if !headings.contains(&heading) {
            headings.push(heading);
        }
    }
    let mut text = String::new();
    for heading in &headings {
        let anchor = heading.to_lowercase().replace(' ', "-");
        text += &format!("- [{heading}](#{anchor})\n");
    }
    for name in headings {
        text += &format!("\n### {name}\n\n| setting | on the page | values | default | views |\n");
        text += "| --- | --- | --- | --- | --- |\n";
        for &setting in grammar
            .settings
            .iter()
            .filter(|setting| heading(setting.place) == name)
        {
            let cells = [
                names(setting),
                format!("**{}.** {}", setting.label, setting.help),
                values(setting),
                default(grammar, setting),
                views(grammar, setting),
            ];
            text += &format!("| {} |\n", cells.join(" | "));
        }
    }
    text
}

fn heading(place: Place) -> &'static str {
    match place {
        Place::Main | Place::Elsewhere => "The question",
        Place::OWN => "Settings of single views",
        Place::More(group) => group,
        Place::Figure => "Figure",
    }
}

fn names(setting: SettingRef) -> String {
    let names = [&[setting.name], setting.aliases].concat();
    format!("`{}`", names.join("`, `"))
}

fn values(setting: SettingRef) -> String {
    let mut text = setting.kind.allowed();
    if !setting.unit.is_empty() {
        text += &format!(" ({})", setting.unit);
    }
    for Switch { name, off, on } in setting.switches {
        text += &format!("; {name}=0 is {off}, and 1 is {on}");
    }
    if !setting.takes_list && !setting.kind.is_itself_a_list() {
        text += "; no list";
    }
    text
}

/// The usual default, and then the games and views in which it differs.
fn default(grammar: &'static Grammar, setting: SettingRef) -> String {
    let mut text = match setting.default_in_words() {
        Some(words) => words.into(),
        None if setting.rule.is_some() => default_by_game(grammar, setting),
        None => spelled_default(setting, &plain_series(grammar, Game::Quake3)),
    };
    for view in &grammar.views {
        if let Some(value) = setting.among(&view.scope.defaults) {
            text += &format!("; {value} in {}", view.name);
        }
    }
    text
}

fn default_by_game(grammar: &'static Grammar, setting: SettingRef) -> String {
    let games = Game::all().map(|game| plain_series(grammar, game));
    let mut games = games.filter(|series| !setting.is_lacked_by(series));
    let usual = games.next().map(|series| spelled_default(setting, &series));
    let usual = usual.unwrap_or_default();
    let mut others: Vec<(String, Vec<&str>)> = Vec::new();
    for series in games {
        let default = spelled_default(setting, &series);
        match others.iter_mut().find(|(known, _)| *known == default) {
            Some((_, games)) => games.push(series.game.word()),
            None if default != usual => others.push((default, vec![series.game.word()])),
            None => {}
        }
    }
    let others = others
        .iter()
        .map(|(default, games)| format!("; {default} in {}", games.join(", ")));
    usual.clone() + &others.collect::<String>()
}

fn spelled_default(setting: SettingRef, series: &Series) -> String {
    setting
        .default(series)
        .map_or("none".into(), |value| value.to_string())
}

fn plain_series(grammar: &'static Grammar, game: Game) -> Series {
    let mut query = Query::new(grammar);
    query.put(&GAME, None, Some(Value::Word(game.word())));
    query.unlabelled_series(0)
}

/// The views that have it or those that don't, whichever are fewer.
fn views(grammar: &'static Grammar, setting: SettingRef) -> String {
    let names = |has_it: bool| -> Vec<_> {
        let views = grammar
            .views
            .iter()
            .filter(|view| setting.is_in(&view.scope) == has_it);
        views.map(|view| view.name).collect()
    };
    let with = names(true);
    let without = names(false);
    if without.is_empty() {
        "all".into()
    } else if without.len() < with.len() {
        format!("all but {}", without.join(", "))
    } else {
        with.join(", ")
    }
}
