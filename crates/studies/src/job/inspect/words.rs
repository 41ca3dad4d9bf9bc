//! A step in words.

use hangtime_core::{Command, Profile, Stage};
use hangtime_figure::number::short;
use hangtime_lab::{Entry, Log};

/// A smaller change would be shown as 0.
pub(super) const VISIBLE: f64 = 0.005;

pub(super) fn stage_name(stage: Stage) -> &'static str {
    match stage {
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

pub(super) fn input(command: &Command, profile: &Profile) -> String {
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
    if let Some(button) = profile.button.filter(|_| command.jump) {
        parts.push(button.name().into());
    }
    if command.pitch != 0 {
        parts.push(format!("pitch {}", command.pitch));
    }
    parts.push(format!("yaw {}", command.yaw));
    parts.join(", ")
}

/// Tells the command's last step. `rounded_so_far` is what rounding has added to the upward speed.
pub(super) fn story(log: &Log, rounded_so_far: f64) -> String {
    if log.steps.is_empty() {
        return "This command comes before the next step is due, so it does nothing.".into();
    }
    let last_step = log
        .entries
        .iter()
        .filter(|entry| entry.step + 1 == log.steps.len());
    let sentences: Vec<_> = last_step
        .filter_map(|entry| sentence(entry, rounded_so_far))
        .collect();
    if sentences.is_empty() {
        return "Nothing changes the velocity in this step.".into();
    }
    sentences.join(" ")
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
    Some(match entry.stage {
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

fn number(value: f64) -> String {
    short(value, 2)
}
