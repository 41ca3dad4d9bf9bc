//! A recording as JSON or CSV, its states computed afresh. Each real number is written as the
//! shortest decimal that reads back as the same 32-bit float.

use hangtime_core::{
    Brush, Command, Geometry, Launches, Pad, Profile, RuleValue, Start, Teleporter, Vec3,
};
use hangtime_map::{MapWorld, Placed};

use crate::format::{
    DOUBLE_JUMPED, LAUNCH_RULE_KEYS, MATERIALS, STATE_COLUMNS, command_columns, counts,
    has_double_jumps,
};
use crate::{Fire, Recording, state_values};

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
        match self.map() {
            Some(world) => fields.extend(map(world)),
            None => fields.push(list(
                "world",
                self.world.brushes().iter().map(brush).collect(),
            )),
        }
        fields.extend(triggers(&self.launches));
        let start = start(self.start, profile);
        fields.push(format!("\"start\": {start}"));
        if self.fires() {
            let later = self.later_fire.after(self.commands.len());
            fields.push(fire(Fire::in_commands(&self.commands).followed_by(later)));
        }
        let commands = self
            .commands
            .iter()
            .map(|each| format!("[{}]", command(each, profile, ", ")));
        fields.push(list("commands", commands.collect()));
        let results = self.written_states(", ")?;
        let states = results.iter().map(|(state, _)| format!("[{state}]"));
        fields.push(list("states", states.collect()));
        if self.fires() {
            let hurts = results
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
        let fires = self.fires();
        let mut csv = format!(
            "step,{},{}{}\n",
            command_columns(profile).join(","),
            STATE_COLUMNS.join(","),
            if fires { ",fire,damage" } else { "" }
        );
        for ((state, damage), step) in self.written_states(",")?.into_iter().zip(1..) {
            let command = command(&self.commands[step - 1], profile, ",");
            csv += &format!("{step},{command},{state}");
            if fires {
                csv += &format!(
                    ",{},{damage}",
                    u8::from(self.commands[step - 1].buttons.attack)
                );
            }
            csv.push('\n');
        }
        Ok(csv)
    }

    /// Each command's state, written out, and its damage.
    fn written_states(&self, separator: &str) -> Result<Vec<(String, u32)>, WriteError> {
        let mut results = Vec::with_capacity(self.commands.len());
        let mut server = self.server();
        for command in &self.commands {
            let values = state_values(&server.step(command));
            if !values.iter().all(|value| value.is_finite()) {
                return Err(WriteError::Overflow {
                    step: results.len() + 1,
                });
            }
            results.push((numbers(&values, separator), server.damage()));
        }
        Ok(results)
    }

    fn changed_rules(&self) -> Vec<String> {
        let profile = self.game.profile();
        let usual = self
            .map()
            .map_or(profile.rules, |world| world.map().imposed_on(profile.rules));
        let mut written = Vec::new();
        for &rule in profile.tunable {
            let key = rule.key();
            written.push(match self.rules.value(rule) {
                value if value == profile.rules.value(rule) && value == usual.value(rule) => {
                    continue;
                }
                RuleValue::Number(number) => format!("\"{key}\": {number}"),
                RuleValue::Flag(flag) => format!("\"{key}\": {flag}"),
                RuleValue::Word(word) => format!("\"{key}\": \"{word}\""),
            });
        }
        written.extend(changed_launch_rules(&self.launches));
        written
    }
}

fn numbers(values: &[f32], separator: &str) -> String {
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

fn map(world: &MapWorld) -> Vec<String> {
    let solid = |solid: &Placed| {
        format!(
            "{{\"model\": {}, \"origin\": [{}]}}",
            solid.model,
            numbers(&solid.origin.to_array(), ", ")
        )
    };
    let mut fields = vec![
        format!(
            "\"map\": {}",
            serde_json::to_string(&world.map().name).unwrap_or_default()
        ),
        format!("\"sha256\": \"{}\"", world.map().sha256),
        list("solids", world.solids().iter().map(solid).collect()),
    ];
    fields.extend((!world.triggers().is_empty()).then(|| "\"triggers\": true".into()));
    fields
}

fn box_of(min: Vec3, max: Vec3) -> String {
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
    let button = profile
        .button
        .map(|button| i32::from(button.is_down(command.buttons)));
    let rest = keys
        .into_iter()
        .chain([command.pitch, command.yaw])
        .chain(button);
    std::iter::once(ms)
        .chain(rest.map(|value| value.to_string()))
        .collect::<Vec<_>>()
        .join(separator)
}

fn changed_launch_rules(launches: &Launches) -> Vec<String> {
    let values = |launches: &Launches| {
        [
            format!("\"{}\"", launches.weapon.name()),
            launches.quad.to_string(),
            launches.knockback.to_string(),
            launches.server_ms.to_string(),
            launches.server_phase.to_string(),
        ]
    };
    let pairs = values(launches)
        .into_iter()
        .zip(values(&Launches::default()));
    LAUNCH_RULE_KEYS
        .iter()
        .zip(pairs)
        .filter(|(_, (value, default))| value != default)
        .map(|(key, (value, _))| format!("\"{key}\": {value}"))
        .collect()
}

/// `pads` and `teleporters`, each only if it has any.
fn triggers(launches: &Launches) -> Vec<String> {
    let place = |min, max, target: Vec3| {
        let target = numbers(&target.to_array(), ", ");
        format!("{}, \"target\": [{target}]", box_of(min, max))
    };
    let pad = |pad: &Pad| format!("{{{}}}", place(pad.min, pad.max, pad.target));
    let teleporter = |each: &Teleporter| {
        let place = place(each.min, each.max, each.target);
        format!("{{{place}, \"yaw\": {}}}", each.yaw)
    };
    let lists: [(_, Vec<_>); 2] = [
        ("pads", launches.pads.iter().map(pad).collect()),
        (
            "teleporters",
            launches.teleporters.iter().map(teleporter).collect(),
        ),
    ];
    lists
        .into_iter()
        .filter(|(_, items)| !items.is_empty())
        .map(|(name, items)| list(name, items))
        .collect()
}

fn fire(Fire(presses): Fire) -> String {
    let presses = presses
        .iter()
        .map(|press| format!("[{}, {}]", press.start(), press.end()));
    list("fire", presses.collect())
}

/// Whatever is at its default is left out.
fn start(mut start: Start, profile: &Profile) -> String {
    let vector = |vector: Vec3| format!("[{}]", numbers(&vector.to_array(), ", "));
    let mut fields = vec![
        ("origin", vector(start.origin)),
        ("velocity", vector(start.velocity)),
    ];
    for (key, is_set) in [
        ("on_ground", start.on_ground),
        ("jump_latch", start.jump_spent),
        (
            DOUBLE_JUMPED,
            start.double_jumped && has_double_jumps(profile),
        ),
    ] {
        fields.extend(is_set.then(|| (key, "true".into())));
    }
    if start.knockback_ms > 0 {
        fields.push(("knockback_ms", start.knockback_ms.to_string()));
    }
    for count in counts(profile) {
        let value = *(count.field)(&mut start);
        if value != *(count.field)(&mut Start::default()) {
            fields.push((count.key, value.to_string()));
        }
    }
    let fields = fields
        .iter()
        .map(|(key, value)| format!("\"{key}\": {value}"));
    format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
}
