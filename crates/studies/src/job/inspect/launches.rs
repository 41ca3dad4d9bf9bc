//! What happens between commands, in words.

use hangtime_core::{Event, EventKind};

use super::words::{VISIBLE, number};
use crate::views::counted;

pub(super) fn name(event: &Event) -> &'static str {
    match event.kind {
        EventKind::Shot => "Shot",
        EventKind::Pad => "Jump pad",
        EventKind::Teleporter => "Teleporter",
        EventKind::Blast { .. } => "Blast",
    }
}

pub(super) fn sentence(event: &Event) -> String {
    let level = number(event.after.level_length());
    let upward = number(event.after.z.into());
    match event.kind {
        EventKind::Shot => {
            "The weapon fires. Its missile moves only in the server's frames.".into()
        }
        EventKind::Pad => format!(
            "The player ends the command in a jump pad, which sets the speed to {level} across \
             and {upward} upward."
        ),
        EventKind::Teleporter => {
            format!("A teleporter moves the player, and sets the speed to {level}.")
        }
        EventKind::Blast { damage: 0, .. } => {
            "A missile blows up, too far away or behind cover.".into()
        }
        EventKind::Blast { damage, .. } => {
            let cost = counted(damage as usize, "point");
            let push = f64::from((event.after - event.before).length());
            if push < VISIBLE {
                format!("A missile blows up. It does {cost} of damage, but gives no push.")
            } else {
                format!(
                    "A missile blows up. It does {cost} of damage and adds a push of {}, leaving \
                     an upward speed of {upward}.",
                    number(push)
                )
            }
        }
    }
}
