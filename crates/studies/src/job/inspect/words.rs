//! A step in words.

use hangtime_core::{Detail, Stage};
use hangtime_figure::number::short;
use hangtime_lab::{Entry, Log};
use hangtime_recording::Recording;

use super::launches;

/// A smaller change would be shown as 0.
pub(super) const VISIBLE: f64 = 0.005;

/// A smaller rise is only a slope, and no step.
const MIN_STEP: f32 = 1.0;

pub(super) fn stage_name(entry: &Entry) -> &'static str {
    match entry.stage {
        Stage::Push(_) if entry.air_control().is_some() => "Air control",
        Stage::Rounding if entry.details.contains(&Detail::FixedPhysics) => "Fixed physics",
        Stage::Jump => "Jump",
        Stage::WaterJump => "Water jump",
        Stage::Friction => "Friction",
        Stage::Push(_) => "Push",
        Stage::Gravity => "Gravity",
        Stage::SpeedLimit => "Speed limit",
        Stage::Collision => "Collision",
        Stage::Rounding => "Rounding",
    }
}

pub(super) fn input(recording: &Recording, step: usize) -> String {
    let command = recording.commands[step - 1];
    let mut parts = vec![format!("{} ms", short(command.ms, 3))];
    for (name, value) in [
        ("forward", command.forward),
        ("right", command.right),
        ("up", command.up),
    ] {
        if value != 0 {
            parts.push(format!("{name} {value}"));
        }
    }
    if let Some(button) = recording.game.profile().button.filter(|_| command.jump) {
        parts.push(button.name().into());
    }
    if recording.fires_in(step) {
        parts.push("fire".into());
    }
    if command.pitch != 0 {
        parts.push(format!("pitch {}", command.pitch));
    }
    parts.push(format!("yaw {}", command.yaw));
    parts.join(", ")
}

/// Tells the command's last step, and what follows it. `rounded_so_far` is what
/// rounding has added to the upward speed.
pub(super) fn story(log: &Log, rounded_so_far: f64) -> String {
    if log.steps.is_empty() && log.events.is_empty() {
        return "This command comes before the next step is due, so it does nothing.".into();
    }
    let last_step = log
        .entries
        .iter()
        .filter(|entry| entry.step + 1 == log.steps.len());
    let mut sentences = Vec::new();
    for entry in last_step {
        let details = entry.details.iter();
        sentences.extend(details.filter_map(|&detail| of_detail(detail, entry)));
        sentences.extend(sentence(entry, rounded_so_far));
    }
    sentences.extend(log.events.iter().filter_map(launches::sentence));
    if sentences.is_empty() {
        return "Nothing changes the velocity in this step.".into();
    }
    sentences.join(" ")
}

/// What only some games do. It comes before the stage's own sentence.
fn of_detail(detail: Detail, entry: &Entry) -> Option<String> {
    let short = |value: f32| number(value.into());
    let turn = entry.turn().abs().to_degrees();
    let lift = entry.after.z - entry.before.z;
    Some(match detail {
        Detail::RampJump { carried } if f64::from(carried) >= VISIBLE => {
            format!(
                "This is a ramp jump: it keeps the {} of upward speed that the player had.",
                short(carried)
            )
        }
        Detail::DoubleJump { bonus } => {
            format!(
                "This is a double jump: coming so soon after the last adds {}.",
                short(bonus)
            )
        }
        Detail::ChainJump { bonus } => {
            format!(
                "This is a chain jump: coming so soon after the last adds {}.",
                short(bonus)
            )
        }
        Detail::StepJump => "The jump key is down, so the step is a take-off.".into(),
        Detail::JumpTooSoon => "It is too soon after the last jump for another.".into(),
        Detail::StrafeOnly => "A strafe key alone pushes hard, but only up to a low limit.".into(),
        Detail::Brakes { usual, braking }
            if usual != braking && entry.push()?.amount == braking =>
        {
            "The keys point against the motion, so the air brake acts.".into()
        }
        Detail::AirControl { .. } if turn >= VISIBLE => {
            format!(
                "Air control turns the motion by {}°, and keeps its speed.",
                number(turn)
            )
        }
        Detail::StepUp { height, is_rising } if height >= MIN_STEP => {
            let when = if is_rising {
                "Still rising, the"
            } else {
                "The"
            };
            format!(
                "{when} player meets an edge and steps up onto it, ending {} higher.",
                short(height)
            )
        }
        Detail::HardLanding { is_fatal: true } => "The landing is hard enough to kill.".into(),
        Detail::HardLanding { is_fatal: false } => {
            "The landing is so hard that it stops the player dead.".into()
        }
        Detail::FixedPhysics if f64::from(lift) >= VISIBLE => {
            format!(
                "Fixed physics rounds nothing, and gives back {} of the upward speed.",
                short(lift)
            )
        }
        _ => return None,
    })
}

/// `None` for a stage that did nothing to speak of.
fn sentence(entry: &Entry, rounded_so_far: f64) -> Option<String> {
    let upward_before = f64::from(entry.before.z);
    let upward = f64::from(entry.after.z);
    let lift = upward - upward_before;
    let speed = entry.after.level_length();
    let gain = speed - entry.before.level_length();
    let changes_upward = lift.abs() >= VISIBLE;
    let changes_speed = gain.abs() >= VISIBLE;
    let bounces = upward_before < -50.0 && upward > 50.0;
    let is_told =
        |detail: &Detail| matches!(detail, Detail::HardLanding { .. } | Detail::FixedPhysics);
    Some(match entry.stage {
        _ if entry.details.iter().any(is_told) => return None,
        Stage::Jump | Stage::WaterJump if changes_upward => {
            format!("The jump makes the upward speed {}.", number(upward))
        }
        Stage::Friction if changes_speed => {
            format!("Friction takes {} of the speed.", number(-gain))
        }
        Stage::Push(_) if changes_speed => {
            format!(
                "The push takes the speed from {} to {}.",
                number(speed - gain),
                number(speed)
            )
        }
        Stage::Gravity if changes_upward => {
            let (verb, way) = if lift < 0.0 {
                ("takes", "from")
            } else {
                ("adds", "to")
            };
            format!(
                "Gravity {verb} {} {way} the upward speed, leaving {}.",
                number(lift.abs()),
                number(upward)
            )
        }
        Stage::Collision if gain > 1.0 || bounces => "The fall is turned into new speed.".into(),
        Stage::Collision if (entry.after - entry.before).length() > 1.0 => {
            "A surface stops part of the motion.".into()
        }
        Stage::Rounding if changes_upward => rounding(upward, lift, rounded_so_far),
        Stage::Rounding if changes_speed => format!("Rounding makes the speed {}.", number(speed)),
        _ => return None,
    })
}

fn rounding(upward: f64, lift: f64, so_far: f64) -> String {
    let verb = if lift > 0.0 {
        "giving back"
    } else {
        "taking another"
    };
    let in_all = if so_far >= VISIBLE {
        format!(
            "it has changed the upward speed by +{}, as if gravity were weaker",
            number(so_far)
        )
    } else if so_far <= -VISIBLE {
        format!(
            "it has changed the upward speed by {}, as if gravity were stronger",
            number(so_far)
        )
    } else {
        "its changes to the upward speed have cancelled out".into()
    };
    format!(
        "Rounding makes that {}, {verb} {}. So far {in_all}.",
        number(upward),
        number(lift.abs())
    )
}

pub(super) fn number(value: f64) -> String {
    short(value, 2)
}
