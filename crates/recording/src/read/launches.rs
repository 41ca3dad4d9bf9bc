//! The keys for jump pads, teleporters and weapon jumps.

use hangtime_core::{Launches, Pad, Profile, Teleporter, Vec3, Weapon};

use super::error::Read;
use super::json::{Node, Object};
use super::values::{corners, each, singles};
use crate::format::{LAUNCH_KEYS, MAX_COMMANDS, MAX_TRIGGERS, RULE};
use crate::{Fire, Recording};

/// Refuses any of [`LAUNCH_KEYS`] in a game without launches, unless it is an empty list.
pub(super) fn check_game(file: &Object, profile: &Profile) -> Read<()> {
    let is_used = |node: &Node| !node.list("", 0).is_ok_and(|list| list.length == 0);
    for key in LAUNCH_KEYS.iter().filter(|_| !profile.has_launches()) {
        if let Some(node) = file.get(key).filter(is_used) {
            return Err(node.error(format!(
                "\"{key}\" belongs to Quake III's launches, which don't apply to {}",
                profile.name
            )));
        }
    }
    Ok(())
}

pub(super) fn read_rules(rules: &Object) -> Read<Launches> {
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
pub(super) fn read_lists(file: &Object, recording: &mut Recording) -> Read<()> {
    if let Some(node) = file.get("pads") {
        let gravity = recording.rules.gravity;
        recording.launches.pads =
            each(node, "pads", "pad", MAX_TRIGGERS, |node| pad(node, gravity))?;
    }
    if let Some(node) = file.get("teleporters") {
        recording.launches.teleporters =
            each(node, "teleporters", "teleporter", MAX_TRIGGERS, teleporter)?;
    }
    recording.damage = file.get("damage").map(damage).transpose()?;
    Ok(())
}

pub(super) fn fire(node: Node) -> Read<Fire> {
    let mut order = Ascending::default();
    let presses = each(node, "fire", "fire range", MAX_COMMANDS, |node| {
        let row = node.row("it", &["first", "last"])?;
        let first = order.next(row[0], "first")?;
        order.may_repeat();
        Ok(first..=order.next(row[1], "last")?)
    });
    presses.map(Fire)
}

pub(super) fn damage(node: Node) -> Read<Vec<(usize, u32)>> {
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
