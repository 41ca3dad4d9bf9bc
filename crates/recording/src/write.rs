//! A recording as JSON or CSV, its states computed afresh. Each real number is written as the
//! shortest decimal that reads back as the same 32-bit float.

use hangtime_core::{Brush, Button, Command, Material, Profile, RuleValue};

use crate::{Recording, STATE_COLUMNS, start, state_values};

pub(crate) const COMMAND_COLUMNS: [&str; 6] = ["ms", "forward", "right", "up", "pitch", "yaw"];
pub(crate) const MATERIALS: [(&str, Material); 3] = [
    ("solid", Material::Solid),
    ("water", Material::Water),
    ("slick", Material::Slick),
];

/// The game's button comes last, if it has one.
pub(crate) fn command_columns(profile: &Profile) -> Vec<&'static str> {
    let button = profile.button.map(Button::name);
    COMMAND_COLUMNS.into_iter().chain(button).collect()
}

/// Why a recording can't be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The rules drive a value past what 32 bits hold, which JSON can't say.
    #[error("at step {step} these rules make the numbers overflow")]
    Overflow {
        /// From 1.
        step: usize,
    },
}

impl Recording {
    /// The recording as a file, with the states that its commands lead to.
    pub fn to_json(&self) -> Result<String, WriteError> {
        let profile = self.game.profile();
        let mut fields = vec![format!("\"game\": \"{}\"", profile.name)];
        if !self.about.is_empty() {
            fields.push(format!(
                "\"about\": {}",
                serde_json::to_string(&self.about).unwrap_or_default()
            ));
        }
        let rules = self.changed_rules();
        if !rules.is_empty() {
            fields.push(format!("\"rules\": {{{}}}", rules.join(", ")));
        }
        fields.push(list("world", self.world.iter().map(brush).collect()));
        let start = start::written(&self.start, self.memory, profile);
        fields.push(format!("\"start\": {start}"));
        let commands = self
            .commands
            .iter()
            .map(|each| format!("[{}]", command(each, profile, ", ")));
        fields.push(list("commands", commands.collect()));
        fields.push(list(
            "states",
            self.try_states(", ")?
                .into_iter()
                .map(|state| format!("[{state}]"))
                .collect(),
        ));
        Ok(format!("{{\n  {}\n}}\n", fields.join(",\n  ")))
    }

    /// A row for each command, with the state that it leads to.
    pub fn to_csv(&self) -> Result<String, WriteError> {
        let profile = self.game.profile();
        let mut csv = format!(
            "step,{},{}\n",
            command_columns(profile).join(","),
            STATE_COLUMNS.join(",")
        );
        for (index, state) in self.try_states(",")?.into_iter().enumerate() {
            csv += &format!(
                "{},{},{state}\n",
                index + 1,
                command(&self.commands[index], profile, ",")
            );
        }
        Ok(csv)
    }

    /// As [`Self::to_json`], with the error as text.
    #[deprecated = "use `Recording::to_json`"]
    pub fn try_to_json(&self) -> Result<String, String> {
        self.to_json().map_err(|error| error.to_string())
    }

    /// As [`Self::to_csv`], with the error as text.
    #[deprecated = "use `Recording::to_csv`"]
    pub fn try_to_csv(&self) -> Result<String, String> {
        self.to_csv().map_err(|error| error.to_string())
    }

    fn try_states(&self, separator: &str) -> Result<Vec<String>, WriteError> {
        let mut states = Vec::with_capacity(self.commands.len());
        for body in self.replay() {
            let values = state_values(&body);
            if !values.iter().all(|value| value.is_finite()) {
                return Err(WriteError::Overflow {
                    step: states.len() + 1,
                });
            }
            states.push(numbers(&values, separator));
        }
        Ok(states)
    }

    fn changed_rules(&self) -> Vec<String> {
        let profile = self.game.profile();
        let mut written = Vec::new();
        for &rule in profile.tunable {
            let key = rule.key();
            written.push(match self.rules.value(rule) {
                value if value == profile.rules.value(rule) => continue,
                RuleValue::Number(number) => format!("\"{key}\": {number}"),
                RuleValue::Flag(flag) => format!("\"{key}\": {flag}"),
                RuleValue::Word(word) => format!("\"{key}\": \"{word}\""),
            });
        }
        written
    }
}

pub(crate) fn numbers(values: &[f32], separator: &str) -> String {
    // Adding zero turns minus zero into zero.
    values
        .iter()
        .map(|value| (value + 0.0).to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

fn list(name: &str, items: Vec<String>) -> String {
    if items.is_empty() {
        format!("\"{name}\": []")
    } else {
        format!("\"{name}\": [\n    {}\n  ]", items.join(",\n    "))
    }
}

fn brush(brush: &Brush) -> String {
    let material = MATERIALS
        .iter()
        .find(|(_, material)| *material == brush.material)
        .map_or("solid", |(name, _)| name);
    let corners = numbers(
        [brush.min.to_array(), brush.max.to_array()].as_flattened(),
        ", ",
    );
    let mut text = format!("{{\"material\": \"{material}\", \"box\": [{corners}]");
    if !brush.cuts.is_empty() {
        let cuts = brush.cuts.iter().map(|cut| {
            numbers(
                &[cut.normal.x, cut.normal.y, cut.normal.z, cut.distance],
                ", ",
            )
        });
        text += &format!(", \"cuts\": [[{}]]", cuts.collect::<Vec<_>>().join("], ["));
    }
    text + "}"
}

fn command(command: &Command, profile: &Profile, separator: &str) -> String {
    let ms = if command.ms.fract() == 0.0 {
        command.ms.to_string()
    } else {
        (command.ms as f32).to_string()
    };
    let keys = [command.forward, command.right, command.up].map(i32::from);
    let button = profile.button.map(|_| i32::from(command.jump));
    let rest = keys
        .into_iter()
        .chain([command.pitch, command.yaw])
        .chain(button);
    std::iter::once(ms)
        .chain(rest.map(|value| value.to_string()))
        .collect::<Vec<_>>()
        .join(separator)
}
