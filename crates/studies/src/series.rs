//! One series of a link: each setting's value for it, given or by default.

use hangtime_core::{Game, Profile, Rules};
use hangtime_figure::Ink;

use crate::settings::{Kind, SETTINGS, Setting, Usual, Value};
use crate::views::View;

#[derive(Clone)]
pub(crate) struct Series {
    pub view: &'static View,
    pub game: Game,
    pub index: usize,
    pub label: String,
    /// What the link gives, whether or not it acts.
    given: Vec<(&'static Setting, Value)>,
}

impl Series {
    pub fn new(view: &'static View, index: usize, given: Vec<(&'static Setting, Value)>) -> Self {
        let mut series = Self {
            view,
            game: Game::Quake3,
            index,
            label: String::new(),
            given,
        };
        series.game = Game::from_name(series.word("game")).unwrap_or(series.game);
        series
    }

    pub fn profile(&self) -> &'static Profile {
        self.game.profile()
    }

    pub fn ink(&self) -> Ink {
        Ink::Series(self.index as u8)
    }

    pub fn given(&self, setting: &Setting) -> Option<&Value> {
        self.given
            .iter()
            .find(|(known, _)| known.name == setting.name)
            .map(|(_, value)| value)
    }

    pub fn lacks_rule(&self, setting: &Setting) -> bool {
        matches!(setting.default, Usual::Rule)
            && setting.name != "snap"
            && !self.profile().rule_keys.contains(&setting.name)
    }

    pub fn is_moved_by(&self, setting: &Setting) -> bool {
        setting.is_in(self.view) && !self.lacks_rule(setting) && (setting.acts)(self)
    }

    /// The given value if it acts, and otherwise the default.
    pub fn value(&self, setting: &Setting) -> Option<Value> {
        let given = self
            .given(setting)
            .filter(|value| self.is_moved_by(setting) && (setting.allows)(self, value));
        given.cloned().or_else(|| self.default(setting))
    }

    pub fn default(&self, setting: &Setting) -> Option<Value> {
        match setting.default {
            Usual::Number(number) => Some(Value::Number(number)),
            Usual::First => Some(
                setting
                    .choices()
                    .first()
                    .map_or(Value::Flag(false), |&(word, _)| Value::Word(word)),
            ),
            Usual::Rule => self.profile().rules.get(setting.name).map(Value::of_rule),
            Usual::Derived(_, derive) => Some(derive(self)),
            Usual::Absent => None,
        }
    }

    pub fn try_number(&self, name: &str) -> Option<f64> {
        match self.value(Setting::named(name)) {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    pub fn number(&self, name: &str) -> f64 {
        self.try_number(name).unwrap_or_default()
    }

    pub fn flag(&self, name: &str) -> bool {
        self.value(Setting::named(name)) == Some(Value::Flag(true))
    }

    pub fn word(&self, name: &str) -> &'static str {
        match self.value(Setting::named(name)) {
            Some(Value::Word(word)) => word,
            _ => "",
        }
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.profile().rules;
        for (setting, _) in self
            .given
            .iter()
            .filter(|(setting, _)| matches!(setting.default, Usual::Rule))
        {
            rules = self
                .value(setting)
                .and_then(|value| rules.try_with(setting.name, value.as_rule()))
                .unwrap_or(rules);
        }
        rules.exact_steps = self.word("clock") == "ideal";
        rules
    }

    /// Whether a setting is at a default of nothing, which goes without saying.
    fn leaves_off(&self, setting: &Setting) -> bool {
        let value = self.value(setting);
        matches!(value, Some(Value::Flag(false) | Value::Number(0.0)))
            && value == self.default(setting)
    }

    /// This series' value of a setting in words: "125 fps", "Haste", "gravity 400".
    pub fn phrase(&self, setting: &Setting) -> String {
        let name = setting.name.replace('_', " ");
        match (self.value(setting), &setting.kind) {
            (Some(Value::Number(0.0)), _) if setting.name == "fps" => "uncapped".into(),
            (Some(value), _) if setting.name == "fps" => format!("{value} fps"),
            (Some(Value::Flag(true)), _) => setting.label.to_ascii_lowercase(),
            (Some(Value::Flag(false)), _) => format!("{} off", setting.label.to_ascii_lowercase()),
            (Some(Value::Word("nearest")), _) => "Rounding to nearest".into(),
            (Some(Value::Word("truncate")), _) => "Rounding toward zero".into(),
            (Some(Value::Word(word)), _) => setting
                .choices()
                .iter()
                .find(|(known, _)| *known == word)
                .map_or(word, |(_, label)| label)
                .into(),
            (Some(value), Kind::Number(_)) => format!("{name} {value}"),
            _ => format!("no {name}"),
        }
    }
}

/// Names each series by what sets it apart from the others.
pub(crate) fn label_all(all: &mut [Series]) {
    let differs = |setting: &&Setting| {
        let changed = all
            .iter()
            .any(|series| series.value(setting) != series.default(setting));
        changed
            && all
                .iter()
                .any(|series| series.value(setting) != all[0].value(setting))
    };
    let varied: Vec<&Setting> = SETTINGS.iter().filter(differs).collect();
    let mut taken: Vec<String> = Vec::new();
    for series in all {
        let mut naming: Vec<&Setting> = varied
            .iter()
            .copied()
            .filter(|setting| series.is_moved_by(setting))
            .collect();
        if varied.len() > 1 {
            naming.retain(|setting| !series.leaves_off(setting));
        }
        let (game, fps) = (Setting::named("game"), Setting::named("fps"));
        if naming.is_empty() {
            naming.push(if fps.is_in(series.view) { fps } else { game });
        }
        if series.game != Game::Quake3 && varied.is_empty() && fps.is_in(series.view) {
            naming.insert(0, game);
        }
        let label = naming
            .iter()
            .map(|setting| series.phrase(setting))
            .collect::<Vec<_>>()
            .join(", ");
        let twins = taken.iter().filter(|known| **known == label).count();
        series.label = if twins == 0 {
            label.clone()
        } else {
            format!("{label} ({})", twins + 1)
        };
        taken.push(label);
    }
}
