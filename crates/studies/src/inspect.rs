//! One command of a run, stage by stage, as the engine's own observer reported it.

use hangtime_core::{Command, Push, Stage, Vec3};
use hangtime_figure::number::{fixed, short};
use hangtime_figure::{Axis, Figure, Ink, Line, Mark, Panel, Point, Stroke};
use serde::Serialize;

use crate::link::Refusal;
use crate::sim::{Entry, Log};
use crate::study::Study;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StepReport {
    pub step: usize,
    /// The time at the command's end.
    pub seconds: f64,
    /// The command in words.
    pub input: String,
    pub stages: Vec<StageReport>,
    /// What rounding has added to each component of the velocity, up to and including this step.
    pub rounding_error: [f64; 3],
    /// What this step shows, for someone who has never seen the code.
    pub story: String,
    pub origin: [f64; 3],
    pub on_ground: bool,
    /// The velocity, the wish and the push from above, and the rounding on a number line. Its
    /// markers are not its own: they place this step in the study's figure.
    #[serde(skip)]
    pub diagram: Figure,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct StageReport {
    /// Which step of a split command, from 1, and its length.
    pub piece: usize,
    pub ms: f64,
    pub name: &'static str,
    pub before: [f64; 3],
    pub after: [f64; 3],
    /// For a push: the speed wished for, and the speed along the wish at which it stops.
    pub wish_speed: Option<f64>,
    pub limit: Option<f64>,
}

fn wide(vector: Vec3) -> [f64; 3] {
    vector.to_array().map(f64::from)
}

fn push_of(entry: &Entry) -> Option<Push> {
    if let Stage::Push(push) = entry.stage {
        Some(push)
    } else {
        None
    }
}

impl Study {
    /// `series` counts from 0 and `step` from 1.
    pub fn try_inspect(&self, series: usize, step: usize) -> Result<StepReport, Refusal> {
        let run = self.run(series, step)?;
        let (mut rounding_error, mut report) = ([0.0; 3], None);
        run.observe(step, &mut |index, log| {
            let error = log.rounding_error();
            rounding_error = [0, 1, 2].map(|axis| rounding_error[axis] + error[axis]);
            if index < step {
                return;
            }
            let (body, unit) = (run.bodies[step], run.recording.game.profile().snap_unit);
            let panels = [from_above(log), number_line(log, unit)]
                .into_iter()
                .flatten()
                .collect();
            report = Some(StepReport {
                step,
                seconds: run.seconds(step),
                input: input(&run.recording.commands[step - 1]),
                stages: log
                    .entries
                    .iter()
                    .map(|entry| stage_report(entry, log))
                    .collect(),
                rounding_error,
                story: story(log, rounding_error),
                origin: wide(body.origin),
                on_ground: body.on_ground,
                diagram: Figure {
                    panels,
                    markers: self.markers(series, step),
                    ..Figure::default()
                },
            });
        });
        report.ok_or_else(|| format!("There is no step {step}.").into())
    }
}

fn stage_report(entry: &Entry, log: &Log) -> StageReport {
    StageReport {
        piece: entry.step + 1,
        ms: log.steps[entry.step],
        name: match entry.stage {
            Stage::Jump => "Jump",
            Stage::WaterJump => "Water jump",
            Stage::Friction => "Friction",
            Stage::Push(_) => "Push",
            Stage::Gravity => "Gravity",
            Stage::SpeedLimit => "Speed limit",
            Stage::Collision => "Collision",
            Stage::Rounding => "Rounding",
        },
        before: wide(entry.before),
        after: wide(entry.after),
        wish_speed: push_of(entry).map(|push| push.wish_speed.into()),
        limit: push_of(entry).map(|push| push.limit.into()),
    }
}

fn input(command: &Command) -> String {
    let mut parts = vec![format!("{} ms", short(command.ms, 3))];
    let keys = [
        ("forward", command.forward),
        ("right", command.right),
        ("up", command.up),
    ];
    parts.extend(
        keys.iter()
            .filter(|(_, value)| *value != 0)
            .map(|(name, value)| format!("{name} {value}")),
    );
    parts.extend(command.jump.then(|| "jump".into()));
    parts.extend((command.pitch != 0).then(|| format!("pitch {}", command.pitch)));
    parts.push(format!("yaw {}", command.yaw));
    parts.join(", ")
}

fn story(log: &Log, error_so_far: [f64; 3]) -> String {
    if log.steps.is_empty() {
        return "This command comes before the next step is due, so it does nothing.".into();
    }
    let number = |value: f64| short(value, 2);
    let mut sentences = Vec::new();
    for entry in log
        .entries
        .iter()
        .filter(|entry| entry.step + 1 == log.steps.len())
    {
        let (z_before, z_after) = (f64::from(entry.before.z), f64::from(entry.after.z));
        let (speed, gain) = (
            entry.after.level_length(),
            entry.after.level_length() - entry.before.level_length(),
        );
        let (vertical, level) = ((z_after - z_before).abs() >= 0.005, gain.abs() >= 0.005);
        sentences.push(match entry.stage {
            Stage::Jump | Stage::WaterJump if vertical => format!("The jump makes the upward speed {}.", number(z_after)),
            Stage::Friction if level => format!("Friction takes {} of the speed.", number(-gain)),
            Stage::Push(_) if level => format!("The push takes the speed from {} to {}.", number(speed - gain), number(speed)),
            Stage::Gravity if vertical => {
                format!("Gravity takes {} from the upward speed, leaving {}.", number(z_before - z_after), number(z_after))
            }
            Stage::Collision if gain > 1.0 || (z_before < -50.0 && z_after > 50.0) => "The fall is turned into new speed.".into(),
            Stage::Collision if (entry.after - entry.before).length() > 1.0 => "A surface stops part of the motion.".into(),
            Stage::Rounding if vertical => {
                let (verb, total) = (if z_after > z_before { "giving back" } else { "taking another" }, error_so_far[2]);
                let effect = if total > 0.0 { "weaker" } else { "stronger" };
                format!(
                    "Rounding makes that {}, {verb} {}. So far it has changed the upward speed by {}{}, as if gravity were {effect}.",
                    number(z_after), number((z_after - z_before).abs()), if total > 0.0 { "+" } else { "" }, number(total)
                )
            }
            Stage::Rounding if level => format!("Rounding makes the speed {}.", number(speed)),
            _ => continue,
        });
    }
    if sentences.is_empty() {
        "Nothing changes the velocity in this step.".into()
    } else {
        sentences.join(" ")
    }
}

fn diagram(height: f32, x: Axis, y: Axis, marks: Vec<Mark>) -> Panel {
    Panel {
        height,
        bare: true,
        marks,
        ..Panel::new(x, y)
    }
}

/// Turned so that the motion points right. The push is magnified, or it would be a speck.
fn from_above(log: &Log) -> Option<Panel> {
    let (entry, push) = log
        .entries
        .iter()
        .rev()
        .find_map(|entry| Some((entry, push_of(entry)?)))?;
    let (speed, added) = (
        entry.before.level_length() as f32,
        entry.after - entry.before,
    );
    let along = if speed > 0.0 {
        entry.before * (1.0 / speed)
    } else {
        push.direction
    };
    let size = speed.max(push.wish_speed).max(1.0);
    let turned = |vector: Vec3, scale: f32| -> Point {
        [
            vector.x * along.x + vector.y * along.y,
            vector.y * along.x - vector.x * along.y,
        ]
        .map(|part| part * scale / size)
    };
    let (tip, pushed) = (turned(entry.before, 1.0), added.level_length());
    let mut marks = vec![Mark::Arrow {
        ink: Ink::Series(0),
        from: [0.0; 2],
        to: tip,
        label: format!("velocity {}", short(speed.into(), 1)),
    }];
    if push.direction.level_length() > 0.0 {
        let wish = turned(push.direction, 0.6 * size);
        let angle = libm::atan2(wish[1].into(), wish[0].into())
            .abs()
            .to_degrees();
        marks.push(Mark::Arrow {
            ink: Ink::Guide,
            from: [0.0; 2],
            to: wish,
            label: format!("wish, {}° off", short(angle, 1)),
        });
    }
    if pushed >= 0.005 {
        let magnified = (0.3 * f64::from(size) / f64::from(push.amount).max(pushed))
            .round()
            .max(1.0);
        let offset = turned(added, magnified as f32);
        let label = format!("push {} (drawn ×{magnified})", short(pushed, 2));
        marks.push(Mark::Arrow {
            ink: Ink::Series(1),
            from: tip,
            to: [tip[0] + offset[0], tip[1] + offset[1]],
            label,
        });
    }
    let axis = |min, max| Axis::default().spanning(min, max);
    let [left, low, high] = marks.iter().fold(
        [-0.1_f32, -0.25, 0.25],
        |[left, low, high], mark| match mark {
            Mark::Arrow { to, .. } => [
                left.min(to[0] - 0.1),
                low.min(to[1] - 0.2),
                high.max(to[1] + 0.2),
            ],
            _ => [left, low, high],
        },
    );
    Some(Panel {
        equal_scale: true,
        ..diagram(
            0.5,
            axis(left.into(), 1.45),
            axis(low.into(), high.into()),
            marks,
        )
    })
}

/// The component that was rounded, vertical for choice, between its two neighbours.
fn number_line(log: &Log, unit: f32) -> Option<Panel> {
    let entry = log.of(Stage::Rounding).last()?;
    let (before, after) = (entry.before.to_array(), entry.after.to_array());
    let axis = [2, 0, 1]
        .into_iter()
        .find(|&axis| (before[axis] - after[axis]).abs() >= 0.005)?;
    let below = (before[axis] / unit).floor() * unit;
    let at = |value: f32, y: f32| [(value - below) / unit, y];
    let tick = |value: f32| Mark::Label {
        ink: Ink::Guide,
        at: at(value, 0.0),
        text: short(value.into(), 3),
    };
    let label = format!(
        "{} {} is rounded",
        ["vx", "vy", "vz"][axis],
        fixed(before[axis].into(), 2)
    );
    let marks = vec![
        Mark::Line(Line::new(
            "",
            Ink::Guide,
            Stroke::Thin,
            vec![[-0.1, 0.0], [1.1, 0.0]],
        )),
        Mark::Arrow {
            ink: Ink::Series(2),
            from: at(before[axis], 0.0),
            to: at(after[axis], 0.0),
            label,
        },
        tick(below),
        tick(below + unit),
    ];
    Some(diagram(
        0.24,
        Axis::default().spanning(-0.25, 1.25),
        Axis::default().spanning(-1.0, 1.0),
        marks,
    ))
}
