//! The keys for jump pads, teleporters and weapon jumps, read and written.

use std::ops::RangeInclusive;

use hangtime_core::{Launches, Pad, Powerup, Profile, Teleporter, Vec3, Weapon};

use crate::json::{Node, Object, Read};
use crate::read::{RULE, corners, each, singles};
use crate::write::{box_of, list, numbers};
use crate::{MAX_COMMANDS, Recording};

/// The most pads that a file may have, and the most teleporters.
pub const MAX_TRIGGERS: usize = 1024;

pub(crate) const KEYS: [&str; 4] = ["pads", "teleporters", "fire", "damage"];
pub(crate) const RULE_KEYS: [&str; 5] =
    ["weapon", "quad", "knockback", "server_ms", "server_phase"];

/// Refuses any of [`KEYS`] in a game without launches, unless it is an empty list.
pub(crate) fn check_game(file: &Object, profile: &Profile) -> Read<()> {
    let is_used = |node: &Node| !node.list("", 0).is_ok_and(|list| list.length == 0);
    for key in KEYS.iter().filter(|_| !profile.has_launches()) {
        if let Some(node) = file.get(key).filter(is_used) {
            return Err(node.error(format!(
                "\"{key}\" belongs to Quake III's launches, which don't apply to {}",
                profile.name
            )));
        }
    }
    Ok(())
}

pub(crate) fn read_rules(rules: &Object) -> Read<Launches> {
    let mut launches = Launches::default();
    if let Some(node) = rules.get("weapon") {
        let names: Vec<_> = Weapon::ALL.iter().map(|weapon| weapon.name()).collect();
        launches.weapon = Weapon::ALL[node.word("weapon", &names)?];
    }
    if let Some(node) = rules.get("quad") {
        launches.quad = node.flag("quad")?;
    }
    if let Some(node) = rules.get("knockback") {
        launches.knockback = node.single("knockback", RULE)?;
    }
    if let Some(node) = rules.get("server_ms") {
        launches.server_ms = node.whole("server_ms", 1.0..=100.0)? as u32;
    }
    if let Some(node) = rules.get("server_phase") {
        let phases = 0.0..=f64::from(launches.server_ms - 1);
        launches.server_phase = node.whole("server_phase", phases)? as u32;
    }
    Ok(launches)
}

/// The recording's rules must have been read.
pub(crate) fn read_lists(file: &Object, recording: &mut Recording) -> Read<()> {
    if let Some(node) = file.get("pads") {
        let gravity = recording.rules.gravity;
        recording.launches.pads =
            each(node, "pads", "pad", MAX_TRIGGERS, |node| pad(node, gravity))?;
    }
    if let Some(node) = file.get("teleporters") {
        recording.launches.teleporters =
            each(node, "teleporters", "teleporter", MAX_TRIGGERS, teleporter)?;
    }
    if let Some(node) = file.get("fire") {
        let mut order = Ascending::default();
        recording.fire = each(node, "fire", "fire range", MAX_COMMANDS, |node| {
            let row = node.row("it", &["first", "last"])?;
            let first = order.next(row[0], "first")?;
            order.may_repeat();
            Ok(first..=order.next(row[1], "last")?)
        })?;
    }
    recording.damage = file.get("damage").map(damage).transpose()?;
    Ok(())
}

pub(crate) fn damage(node: Node) -> Read<Vec<(usize, u32)>> {
    let mut order = Ascending::default();
    each(node, "damage", "damage entry", MAX_COMMANDS, |node| {
        let row = node.row("it", &["command", "points"])?;
        let command = order.next(row[0], "command")?;
        Ok((command, row[1].whole("points", 0.0..=1e6)? as u32))
    })
}

/// Reads commands' numbers, each of which must come after the last.
#[derive(Default)]
struct Ascending {
    last: usize,
}

impl Ascending {
    fn next(&mut self, node: Node, name: &str) -> Read<usize> {
        let command = node.whole(name, 0.0..=f64::from(i32::MAX))? as usize;
        if command <= self.last {
            let least = self.last + 1;
            let allowed = format!("{least} or more: commands count from 1, and must ascend");
            return Err(node.expected(name, &allowed));
        }
        self.last = command;
        Ok(command)
    }

    fn may_repeat(&mut self) {
        self.last -= 1;
    }
}

fn pad(node: Node, gravity: f32) -> Read<Pad> {
    let given = node.object("a pad", &["box", "target"])?;
    let (min, max) = corners(given.require("box")?)?;
    let pad = Pad {
        min,
        max,
        target: target(&given)?,
    };
    match pad.velocity(gravity) {
        Some(_) => Ok(pad),
        None if gravity <= 0.0 => {
            Err(node.error("it can't be aimed unless gravity is above 0".into()))
        }
        None => Err(node.error("its target must be above the centre of its box".into())),
    }
}

fn teleporter(node: Node) -> Read<Teleporter> {
    let given = node.object("a teleporter", &["box", "target", "yaw"])?;
    let (min, max) = corners(given.require("box")?)?;
    Ok(Teleporter {
        min,
        max,
        target: target(&given)?,
        yaw: given
            .get("yaw")
            .map_or(Ok(0.0), |node| node.single("yaw", RULE))?,
    })
}

fn target(trigger: &Object) -> Read<Vec3> {
    Ok(singles(trigger.require("target")?, "target", ["x", "y", "z"])?.into())
}

/// No fewer than the times that a missile is moved. Each costs about as much as a step.
pub(crate) fn missile_moves(recording: &Recording, launches: &Launches) -> u64 {
    let Launches {
        weapon, server_ms, ..
    } = *launches;
    if recording.fire.is_empty() {
        return 0;
    }
    let reload_ms = weapon.reload_ms(recording.rules.powerup == Powerup::Haste);
    let mut firing_ms = 0.0;
    for (command, number) in recording.commands.iter().zip(1..) {
        if recording.fires_in(number) {
            firing_ms += command.ms.min(1000.0);
        }
    }
    let shots = recording.fire.len() as u64 + firing_ms as u64 / u64::from(reload_ms);
    shots * u64::from(weapon.life_ms() / server_ms + 1)
}

pub(crate) fn changed_rules(launches: &Launches) -> Vec<String> {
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
    RULE_KEYS
        .iter()
        .zip(pairs)
        .filter(|(_, (value, default))| value != default)
        .map(|(key, (value, _))| format!("\"{key}\": {value}"))
        .collect()
}

/// `pads` and `teleporters`, each only if it has any.
pub(crate) fn written_triggers(launches: &Launches) -> Vec<String> {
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

pub(crate) fn written_fire(fire: &[RangeInclusive<usize>]) -> String {
    let range = |range: &RangeInclusive<usize>| format!("[{}, {}]", range.start(), range.end());
    list("fire", fire.iter().map(range).collect())
}
