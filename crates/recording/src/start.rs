//! A recording's `start`, whose keys depend on its game.

use hangtime_core::{Memory, Profile, Remembered, Start, Vec3};

use crate::json::{Node, Read};
use crate::read::singles;
use crate::write::numbers;

const LONGEST_TIMER_MS: u32 = 1_000_000;
const DOUBLE_JUMPED: &str = "double_jumped";

/// A whole number that a game remembers.
struct Count {
    of: Remembered,
    key: &'static str,
    most: u32,
    field: fn(&mut Memory) -> &mut u32,
}

static COUNTS: [Count; 4] = [
    Count {
        of: Remembered::Timer,
        key: "timer_ms",
        most: LONGEST_TIMER_MS,
        field: |memory| &mut memory.timer_ms,
    },
    Count {
        of: Remembered::JumpTimer,
        key: "jump_timer_ms",
        most: LONGEST_TIMER_MS,
        field: |memory| &mut memory.jump_timer_ms,
    },
    Count {
        of: Remembered::SinceJump,
        key: "since_jump_ms",
        most: LONGEST_TIMER_MS,
        field: |memory| &mut memory.since_jump_ms,
    },
    Count {
        of: Remembered::Stamina,
        key: "stamina",
        most: Memory::FULL_STAMINA,
        field: |memory| &mut memory.stamina,
    },
];

fn counts(profile: &Profile) -> impl Iterator<Item = &'static Count> {
    COUNTS
        .iter()
        .filter(|count| profile.remembers.contains(&count.of))
}

fn has_double_jumps(profile: &Profile) -> bool {
    profile.remembers.contains(&Remembered::DoubleJumped)
}

pub(crate) fn read(node: Node, profile: &Profile) -> Read<(Start, Memory)> {
    let mut keys = vec!["origin", "velocity", "on_ground", "jump_latch"];
    keys.extend(profile.has_knockback.then_some("knockback_ms"));
    keys.extend(counts(profile).map(|count| count.key));
    keys.extend(has_double_jumps(profile).then_some(DOUBLE_JUMPED));
    let given = node.object("start", &keys)?;
    let vector = |node, name| singles(node, name, ["x", "y", "z"]).map(Vec3::from);
    let flag = |key| given.get(key).map_or(Ok(false), |node| node.flag(key));
    let whole = |key, most: u32, usual: u32| match given.get(key) {
        Some(node) => Ok(node.whole(key, 0.0..=most.into())? as u32),
        None => Ok(usual),
    };

    let start = Start {
        origin: vector(given.require("origin")?, "origin")?,
        velocity: given
            .get("velocity")
            .map_or(Ok(Vec3::ZERO), |node| vector(node, "velocity"))?,
        on_ground: flag("on_ground")?,
        jump_spent: flag("jump_latch")?,
        knockback_ms: whole("knockback_ms", LONGEST_TIMER_MS, 0)?,
    };
    let mut memory = Memory::default();
    memory.double_jumped = flag(DOUBLE_JUMPED)?;
    for count in counts(profile) {
        let value = (count.field)(&mut memory);
        *value = whole(count.key, count.most, *value)?;
    }
    if start.knockback_ms > 0 && memory.timer_ms > 0 {
        let cause =
            "start has both timer_ms and knockback_ms, but the game has one timer for the two";
        return Err(node.error(cause.into()));
    }
    Ok((start, memory))
}

/// Whatever is at its default is left out.
pub(crate) fn written(start: &Start, mut memory: Memory, profile: &Profile) -> String {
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
            memory.double_jumped && has_double_jumps(profile),
        ),
    ] {
        fields.extend(is_set.then(|| (key, "true".into())));
    }
    if start.knockback_ms > 0 {
        fields.push(("knockback_ms", start.knockback_ms.to_string()));
    }
    for count in counts(profile) {
        let value = *(count.field)(&mut memory);
        if value != *(count.field)(&mut Memory::default()) {
            fields.push((count.key, value.to_string()));
        }
    }
    let fields = fields
        .iter()
        .map(|(key, value)| format!("\"{key}\": {value}"));
    format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
}
