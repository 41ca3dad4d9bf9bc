//! A step in words.

use hangtime_core::{Button, Command, JumpBonus, PushKind, Stage, Takeoff};
use hangtime_figure::number::short;
use hangtime_lab::{Entry, Log};

use super::launches;

/// A smaller change would be shown as 0.
pub(super) const VISIBLE: f64 = 0.005;

/// A smaller rise is only a slope, and no step.
const MIN_STEP: f32 = 1.0;

/// A jump that is refused changes nothing, so it has no name and no row.
pub(super) fn stage_name(stage: Stage) -> Option<&'static str> {
    Some(match stage {
        Stage::Jump(_) => "Jump",
        Stage::JumpTooSoon => return None,
        Stage::WaterJump => "Water jump",
        Stage::Friction => "Friction",
        Stage::Push(..) => "Push",
        Stage::AirControl { .. } => "Air control",
        Stage::Gravity => "Gravity",
        Stage::SpeedLimit => "Speed limit",
        Stage::Collision(_) | Stage::HardLanding { .. } => "Collision",
        Stage::Rounding => "Rounding",
        Stage::FixedPhysics => "Fixed physics",
    })
}

pub(super) fn input(command: &Command) -> String {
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
    for button in [Button::Jump, Button::Sprint] {
        parts.extend(
            button
                .is_down(command.buttons)
                .then(|| button.name().into()),
        );
    }
    if command.buttons.attack {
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
        sentences.extend(remarks(entry));
        sentences.extend(sentence(entry, rounded_so_far));
    }
    sentences.extend(log.events.iter().map(launches::sentence));
    if sentences.is_empty() {
        return "Nothing changes the velocity in this step.".into();
    }
    sentences.join(" ")
}

/// What only some games do. It comes before the stage's own sentence.
fn remarks(entry: &Entry) -> Vec<String> {
    let turn = entry.turn().abs().to_degrees();
    let lift = f64::from(entry.after.z - entry.before.z);
    vec![match entry.stage {
        Stage::Jump(takeoff) => return takeoff_remarks(takeoff),
        Stage::JumpTooSoon => "It is too soon after the last jump for another.".into(),
        Stage::Push(_, PushKind::StrafeOnly) => {
            "A strafe key alone pushes hard, but only up to a low limit.".into()
        }
        Stage::Push(push, PushKind::ByDirection { usual, braking })
            if usual != braking && push.amount == braking =>
        {
            "The keys point against the motion, so the air brake acts.".into()
        }
        Stage::AirControl { .. } if turn >= VISIBLE => format!(
            "Air control turns the motion by {}°, and keeps its speed.",
            number(turn)
        ),
        Stage::Collision(Some(step)) if step.height >= MIN_STEP => format!(
            "{} player meets an edge and steps up onto it, ending {} higher.",
            if step.is_rising {
                "Still rising, the"
            } else {
                "The"
            },
            number(step.height.into())
        ),
        Stage::HardLanding { is_fatal: true } => "The landing is hard enough to kill.".into(),
        Stage::HardLanding { is_fatal: false } => {
            "The landing is so hard that it stops the player dead.".into()
        }
        Stage::FixedPhysics if lift >= VISIBLE => format!(
            "Fixed physics rounds nothing, and gives back {} of the upward speed.",
            number(lift)
        ),
        _ => return Vec::new(),
    }]
}

fn takeoff_remarks(takeoff: Takeoff) -> Vec<String> {
    let mut remarks = Vec::new();
    if takeoff.is_off_step {
        remarks.push("The jump key is down, so the step is a take-off.".into());
    }
    if let Some(carried) = takeoff
        .carried
        .map(f64::from)
        .filter(|&speed| speed >= VISIBLE)
    {
        remarks.push(format!(
            "This is a ramp jump: it keeps the {} of upward speed that the player had.",
            number(carried)
        ));
    }
    let (kind, bonus) = match takeoff.bonus {
        Some(JumpBonus::Double(bonus)) => ("double", bonus),
        Some(JumpBonus::Chain(bonus)) => ("chain", bonus),
        None => return remarks,
    };
    remarks.push(format!(
        "This is a {kind} jump: coming so soon after the last adds {}.",
        number(bonus.into())
    ));
    remarks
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
        Stage::Jump(_) | Stage::WaterJump if changes_upward => {
            format!("The jump makes the upward speed {}.", number(upward))
        }
        Stage::Friction if changes_speed => {
            format!("Friction takes {} of the speed.", number(-gain))
        }
        Stage::Push(..) if changes_speed => {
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
        Stage::Collision(_) if gain > 1.0 || bounces => "The fall is turned into new speed.".into(),
        Stage::Collision(_) if (entry.after - entry.before).length() > 1.0 => {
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
