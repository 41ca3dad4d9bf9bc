//! Strafe gain against the aim, and the snap zones.

use hangtime_core::Snap;
use hangtime_figure::number::{fixed, prose};
use hangtime_figure::{Axis, Cells, Fill, Ink, Line, Mark, Panel, Stroke, Table};

use super::shared::{gain_axis, listed, point, zoomable};
use super::{Example, View};
use crate::job::Work;
use crate::measure::air::{Air, Zones};
use crate::series::Series;
use crate::sim::{Setup, Side, wire_yaw};
use crate::study::{Answer, Question};

const SMOOTH_SAMPLES: u32 = 120;
const STAIR_SAMPLES: u32 = 720;
/// The snap zones repeat every quarter turn of heading.
const ZONE_HEADINGS: usize = 45;
const ZONE_VIEWS: usize = 180;

pub(super) const VIEW: View = View {
    name: "angle",
    tab: "Aim",
    question: "Where do I aim?",
    why: &[
        "Your keys and view together make a wish direction. Too near your motion, and you are already at the run speed that \
         way, so there is no push. A little further out you get part of it, then all of it. Past a right angle it brakes you.",
        "The best angle is the first that gets the whole push. A CGaz HUD draws these same zones.",
        "Quake III rounds the result to whole numbers, which turns the curve into a staircase. Its stairs are fixed to the \
         world's axes, not to your motion: they are the snap zones, the upright stripes in the lower chart.",
    ],
    examples: &[
        Example {
            slug: "angle-500",
            label: "At 500 units/s",
            link: "view=angle&start_speed=500",
        },
        Example {
            slug: "angle-speeds",
            label: "320, 400 and 500",
            link: "view=angle&start_speed=320,400,500",
        },
        Example {
            slug: "angle-333",
            label: "Snap zones at 333 fps",
            link: "view=angle&fps=333&start_speed=600",
        },
        Example {
            slug: "angle-quakeworld",
            label: "QuakeWorld's right angle",
            link: "view=angle&game=quakeworld&min=75&max=105",
        },
    ],
    range: Some([0.0, 120.0]),
    range_limits: [-180.0, 180.0],
    narrowest_range: 0.001,
    study: |question| Box::pin(study(question)),
};

async fn study(question: &Question) -> Answer {
    let [min, max] = question.range();
    let samples = |count: u32| {
        (0..=count).map(move |index| min + (max - min) * f64::from(index) / f64::from(count))
    };
    let mut panel = zoomable(Axis::new("Wish angle off the motion", "°"), gain_axis());
    let mut table = Table::new(&[
        ("series", 0),
        ("at_speed", 1),
        ("best_angle", 2),
        ("best_gain", 1),
        ("push_from", 2),
        ("full_from", 2),
        ("loss_from", 2),
        ("rounded_angle", 1),
        ("rounded_gain", 1),
    ]);
    let (mut answers, mut top) = (Vec::new(), 0.0_f32);
    for series in &question.series {
        let setup = Setup::of(series);
        let (speed, mut air) = (setup.start_speed, Air::new(&setup, &question.work));
        let ((best_angle, best_gain), zones) = (air.smooth_best(speed), air.zones(speed));
        let rounded = best_angle.map(|angle| air.rounded_best(speed, setup.heading, angle));
        let [best_angle, push_from, full_from, loss_from] = [
            best_angle,
            zones.push_from,
            zones.full_from,
            zones.loss_from,
        ]
        .map(|angle| angle.map(f64::to_degrees));
        if series.index == question.focus().index {
            panel.marks.splice(0..0, zone_marks(&zones));
        }

        // The corners are added, since a sample would cut them.
        let mut angles: Vec<f64> = samples(SMOOTH_SAMPLES).collect();
        let fine = push_from
            .into_iter()
            .flat_map(|from| (0..48).map(move |quarter| from + f64::from(quarter) / 4.0));
        for corner in fine
            .chain([best_angle, full_from].into_iter().flatten())
            .flat_map(|angle| [angle, -angle])
        {
            if (min..max).contains(&corner) {
                angles.insert(angles.partition_point(|&angle| angle < corner), corner);
            }
        }
        let smooth = series.curve(
            angles
                .iter()
                .map(|&angle| point(angle, Some(air.smooth(speed, angle.to_radians()))))
                .collect(),
        );
        top = top.max(best_gain as f32);
        if setup.rules.snap != Snap::None
            || setup.profile().wire_angle.clone().count() < STAIR_SAMPLES as usize
        {
            let angles: Vec<_> = samples(STAIR_SAMPLES).map(f64::to_radians).collect();
            let gains = air.at_angles(speed, setup.heading, &angles);
            let stairs: Vec<_> = samples(STAIR_SAMPLES)
                .zip(gains)
                .map(|(angle, gain)| point(angle, Some(gain)))
                .collect();
            top = stairs.iter().fold(top, |top, stair| top.max(stair[1]));
            panel.marks.push(Mark::Line(Line::new(
                &format!("{}, rounded", series.label),
                series.ink(),
                Stroke::Thin,
                stairs,
            )));
        }
        panel.marks.push(Mark::Line(Line {
            named: false,
            ..smooth
        }));
        if let Some(angle) = best_angle {
            panel.marks.push(series.label_at(
                point(angle, Some(best_gain)),
                format!("{}: {}°", series.label, fixed(angle, 1)),
            ));
        }
        answers.push((series, best_angle, best_gain));
        table.rows.push(vec![
            series.label.as_str().into(),
            speed.into(),
            best_angle.into(),
            best_gain.into(),
            push_from.into(),
            full_from.into(),
            loss_from.into(),
            rounded.map(|(angle, _)| angle.to_degrees()).into(),
            rounded.map(|(_, gain)| gain).into(),
        ]);
        question.work.pause().await;
    }
    // Braking can be thirty times the best gain, and would flatten it.
    if top > 0.0 {
        panel.y = panel
            .y
            .spanning(f64::from(top) * -0.7, f64::from(top) * 1.35);
    }
    let mut panels = vec![panel];
    panels.extend(snap_zones(question.focus(), &question.work).await);
    Answer {
        sentence: sentence(&answers),
        panels,
        table,
        ..Answer::default()
    }
}

fn zone_marks(zones: &Zones) -> Vec<Mark> {
    let [push, full, loss] = [zones.push_from, zones.full_from, zones.loss_from]
        .map(|angle| angle.map_or(180.0, |angle| angle.to_degrees() as f32));
    let zones = [
        (0.0, push, Ink::Guide, "no push"),
        (push, full.min(loss), Ink::Middling, "partial"),
        (full, loss, Ink::Good, "full push"),
        (loss, 180.0, Ink::Bad, "loss"),
    ];
    let mirrored = zones
        .into_iter()
        .filter(|(from, to, ..)| from < to)
        .flat_map(|(from, to, ink, label)| [([from, to], ink, label), ([-to, -from], ink, label)]);
    mirrored
        .map(|(x, ink, label)| Mark::Rect {
            ink,
            fill: Fill::Tint,
            x,
            y: [f32::MIN, f32::MAX],
            label: label.into(),
        })
        .collect()
}

/// Gain over heading and view yaw, strafing right. A game that doesn't round has no zones.
async fn snap_zones(series: &Series, work: &Work) -> Option<Panel> {
    let setup = Some(Setup::of(series)).filter(|setup| setup.rules.snap != Snap::None)?;
    let keys = setup.command(0.0, Side::Right, false);
    // The wish runs from a right angle behind the lowest heading up to the highest.
    let first_view =
        (libm::atan2(keys.right.into(), keys.forward.into()).to_degrees() - 90.0).round();
    let view = |column: usize| (first_view + column as f64 + 0.5).to_radians();
    let yaws: Vec<_> = (0..ZONE_VIEWS)
        .map(|column| wire_yaw(setup.profile(), view(column)))
        .collect();
    let (mut air, mut values) = (Air::new(&setup, work), Vec::new());
    for row in 0..ZONE_HEADINGS {
        let heading = (row as f64 + 0.5) * 90.0 / ZONE_HEADINGS as f64;
        values.extend(
            air.at_yaws(setup.start_speed, heading.to_radians(), &yaws)
                .into_iter()
                .map(|gain| gain as f32),
        );
        work.pause().await;
    }
    let (x, gain) = ([first_view, first_view + ZONE_VIEWS as f64], gain_axis());
    let cells = Cells {
        name: gain.name,
        unit: gain.unit,
        x: x.map(|end| end as f32),
        y: [0.0, 90.0],
        columns: ZONE_VIEWS,
        values,
    };
    let x_axis = Axis::new("View yaw, strafing right", "°").spanning(x[0], x[1]);
    let y_axis =
        Axis::new(&format!("Snap zones of {}: heading", series.label), "°").spanning(0.0, 90.0);
    Some(Panel {
        height: 0.6,
        marks: vec![Mark::Cells(cells)],
        ..Panel::new(x_axis, y_axis)
    })
}

fn sentence(answers: &[(&Series, Option<f64>, f64)]) -> String {
    match answers {
        [(_, None, _)] => "With no key down there is no push, wherever the player looks.".into(),
        [(series, Some(angle), gain)] => {
            let setup = Setup::of(series);
            format!(
                "{} At {} units/s the best wish is {}° off the motion, and before rounding it gains {} units/s each second.",
                setup.clock.sentence(),
                prose(setup.start_speed, 1),
                fixed(*angle, 2),
                prose(*gain, 1)
            )
        }
        _ => {
            let each = answers.iter().map(|(series, angle, gain)| match angle {
                Some(angle) => format!(
                    "{}° for {} (gaining {} units/s each second)",
                    fixed(*angle, 1),
                    series.label,
                    prose(*gain, 0)
                ),
                None => format!("nowhere for {}", series.label),
            });
            format!(
                "Before rounding, the best wish is off the motion by {}.",
                listed(&each.collect::<Vec<_>>())
            )
        }
    }
}
