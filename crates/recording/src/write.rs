//! A recording as JSON or CSV, its states computed afresh. Each real number is written as the
//! shortest decimal that reads back as the same 32-bit float.

use hangtime_core::{Brush, Button, Command, Material, Profile, RuleValue, Vec3};

use crate::{Recording, STATE_COLUMNS, launches, start, state_values};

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
        fields.extend(launches::written_triggers(&self.launches));
        let start = start::written(&self.start, self.memory, profile);
        fields.push(format!("\"start\": {start}"));
        if !self.fire.is_empty() {
            fields.push(launches::written_fire(&self.fire));
        }
        let commands = self
            .commands
            .iter()
            .map(|each| format!("[{}]", command(each, profile, ", ")));
        fields.push(list("commands", commands.collect()));
        let outcomes = self.try_outcomes(", ")?;
        let states = outcomes.iter().map(|(state, _)| format!("[{state}]"));
        fields.push(list("states", states.collect()));
        if !self.fire.is_empty() {
            let hurts = outcomes
                .iter()
                .zip(1..)
                .filter(|((_, damage), _)| *damage > 0);
            let entries = hurts.map(|((_, damage), command)| format!("[{command}, {damage}]"));
            fields.push(list("damage", entries.collect()));
        }
        Ok(format!("{{\n  {}\n}}\n", fields.join(",\n  ")))
    }

    /// A row for each command, with the state that it leads to. If the weapon is ever fired, each
    /// ends with `fire` and `damage`.
    pub fn to_csv(&self) -> Result<String, WriteError> {
        let profile = self.game.profile();
        let fires = !self.fire.is_empty();
        let mut csv = format!(
            "step,{},{}{}\n",
            command_columns(profile).join(","),
            STATE_COLUMNS.join(","),
            if fires { ",fire,damage" } else { "" }
        );
        for ((state, damage), step) in self.try_outcomes(",")?.into_iter().zip(1..) {
            let command = command(&self.commands[step - 1], profile, ",");
            csv += &format!("{step},{command},{state}");
            if fires {
                csv += &format!(",{},{damage}", u8::from(self.fires_in(step)));
            }
            csv.push('\n');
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

    /// Each command's state, written out, and its damage.
    fn try_outcomes(&self, separator: &str) -> Result<Vec<(String, u32)>, WriteError> {
        let mut outcomes = Vec::with_capacity(self.commands.len());
        let mut playback = self.playback();
        for command in &self.commands {
            let values = state_values(&playback.step(command));
            if !values.iter().all(|value| value.is_finite()) {
                return Err(WriteError::Overflow {
                    step: outcomes.len() + 1,
                });
            }
            outcomes.push((numbers(&values, separator), playback.damage()));
        }
        Ok(outcomes)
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
        written.extend(launches::changed_rules(&self.launches));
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

pub(crate) fn list(name: &str, items: Vec<String>) -> String {
    if items.is_empty() {
        format!("\"{name}\": []")
    } else {
        format!("\"{name}\": [\n    {}\n  ]", items.join(",\n    "))
    }
}

pub(crate) fn box_of(min: Vec3, max: Vec3) -> String {
    let sides = [min.to_array(), max.to_array()];
    format!("\"box\": [{}]", numbers(sides.as_flattened(), ", "))
}

fn brush(brush: &Brush) -> String {
    let material = MATERIALS
        .iter()
        .find(|(_, material)| *material == brush.material)
        .map_or("solid", |(name, _)| name);
    let corners = box_of(brush.min, brush.max);
    let mut text = format!("{{\"material\": \"{material}\", {corners}");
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
