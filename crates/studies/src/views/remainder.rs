//! The classic frame-rate table, beside what a stepped jump does.

use hangtime_figure::number::fixed;
use hangtime_figure::{Axis, Fill, Ink, Line, Mark, Panel, Stroke, Table};

use super::shared::{point, whole_numbers, zoomable};
use super::{Example, View};
use crate::job::Work;
use crate::measure::jump::{Jump, Until, ideal_apex};
use crate::sim::{Clock, ClockKind, Setup};
use crate::study::{Answer, Question};

/// The one recommended rate that works.
const LUCKY_FPS: f64 = 120.0;

pub(super) const VIEW: View = View {
    name: "remainder",
    tab: "Classic table",
    question: "Is the classic frame-rate table right?",
    why: &[
        "A much-copied table, printed in the Trepidation article \"Why FPS Effects Jumping\", lists each frame rate at which \
         800/fps has a fraction above one half. It counts the rest of that unit as a gain on every frame of a jump, and so \
         recommends about 29, 41, 83, 92, 120, 140 and 170 fps.",
        "Its arithmetic is right and its sign is backwards. A loss of 6.67 rounds up to 7, which is more gravity, not less. On \
         the clock that the table assumes, the jump is lowest just where it promises most.",
        "120 works all the same because no step lasts 8.33 ms. The game counts whole milliseconds, so a cap of 120 runs at 8 \
         ms, where a loss of 6.4 rounds down to 6.",
    ],
    examples: &[
        Example {
            slug: "remainder-table",
            label: "The whole table",
            link: "view=remainder",
        },
        Example {
            slug: "remainder-120",
            label: "Around 120 fps",
            link: "view=remainder&min=100&max=150",
        },
    ],
    range: Some([20.0, 200.0]),
    range_limits: [1.0, 1000.0],
    narrowest_range: 1.0,
    study: |question| Box::pin(study(question)),
};

async fn apex(setup: &Setup, kind: ClockKind, fps: f64, work: &Work) -> Option<f64> {
    let mut setup = setup.with_clock(Clock {
        kind,
        fps,
        ..setup.clock
    });
    setup.rules.exact_steps = kind == ClockKind::Ideal;
    Jump::fly(&setup, Until::Apex, work).await.apex()
}

/// The table's remainder, frames and error, if it lists this rate. They are rounded as printed.
fn classic_row(setup: &Setup, fps: f64) -> Option<[f64; 3]> {
    let remainder = Some((setup.gravity() / fps).fract()).filter(|&remainder| remainder > 0.5)?;
    let frames = (2.0 * f64::from(setup.rules.jump_velocity) * fps / setup.gravity()).floor();
    Some(
        [remainder, frames, (1.0 - remainder) * frames]
            .map(|value| (value * 100.0).round() / 100.0),
    )
}

async fn study(question: &Question) -> Answer {
    let x_axis = Axis::new("Frame rate", "fps");
    let mut promised = Panel {
        height: 0.45,
        ..zoomable(
            x_axis.clone(),
            Axis::new("What the table promises: extra upward speed", "units/s"),
        )
    };
    let mut stepped = Panel {
        height: 0.8,
        ..zoomable(
            x_axis,
            Axis::new(
                "What a stepped jump does: height over the ideal arc",
                "units",
            ),
        )
    };
    let mut table = Table::new(&[
        ("series", 0),
        ("fps", 0),
        ("remainder", 2),
        ("frames", 0),
        ("error", 2),
        ("apex_ideal", 2),
        ("apex_cap", 2),
    ]);
    let (mut sentences, mut greatest_error) = (Vec::new(), 1.0_f64);
    for series in &question.series {
        let setup = Setup::of(series);
        let ideal = ideal_apex(&setup).unwrap_or_default();
        let (mut on_ideal, mut on_cap, mut listed, mut lower, mut lucky) =
            (Vec::new(), Vec::new(), 0, 0, String::new());
        for fps in whole_numbers(question.range()).map(f64::from) {
            let apex_ideal = apex(&setup, ClockKind::Ideal, fps, &question.work).await;
            let apex_cap = apex(&setup, ClockKind::Cap, fps, &question.work).await;
            let [extra_ideal, extra_cap] =
                [apex_ideal, apex_cap].map(|apex| apex.map(|apex| apex - ideal));
            on_ideal.push(point(fps, extra_ideal));
            on_cap.push(point(fps, extra_cap));
            let Some([remainder, frames, error]) = classic_row(&setup, fps) else {
                continue;
            };
            table.rows.push(vec![
                series.label.as_str().into(),
                fps.into(),
                remainder.into(),
                frames.into(),
                error.into(),
                apex_ideal.into(),
                apex_cap.into(),
            ]);
            listed += 1;
            lower += usize::from(extra_ideal.is_some_and(|extra| extra < 0.0));
            greatest_error = greatest_error.max(error);

            let bar = |ink, to: f64| Mark::Rect {
                ink,
                fill: Fill::Solid,
                x: [fps as f32 - 0.4, fps as f32 + 0.4],
                y: [to.min(0.0) as f32, to.max(0.0) as f32],
                label: String::new(),
            };
            promised.marks.push(bar(
                if question.is_single() {
                    Ink::Good
                } else {
                    series.ink()
                },
                error,
            ));
            stepped.marks.extend(
                extra_ideal
                    .filter(|_| series.index == 0)
                    .map(|extra| bar(Ink::Bad, extra)),
            );
            if let (LUCKY_FPS, Some(extra_ideal), Some(extra_cap)) = (fps, extra_ideal, extra_cap) {
                let step = Clock { fps, ..setup.clock }.step_ms();
                promised.marks.push(Mark::Label {
                    ink: Ink::Good,
                    at: point(fps, Some(error)),
                    text: format!("120 fps: +{}", fixed(error, 0)),
                });
                stepped.marks.push(series.label_at(
                    point(fps, Some(extra_cap)),
                    format!(
                        "a cap of 120 is really {} ms: {extra_cap:+.2}",
                        hangtime_figure::number::short(step, 2)
                    ),
                ));
                stepped.marks.push(Mark::Label {
                    ink: Ink::Bad,
                    at: point(fps, Some(extra_ideal)),
                    text: format!("a true 120 fps: {extra_ideal:+.2}"),
                });
                if extra_cap > 0.0 && extra_ideal < 0.0 {
                    lucky = format!(
                        " A cap of 120 works all the same because it really steps every {step} ms, and peaks at {} units.",
                        fixed(extra_cap + ideal, 2)
                    );
                }
            }
        }
        let name = |clock: &str| {
            if question.is_single() {
                clock.into()
            } else {
                format!("{}, {clock}", series.label)
            }
        };
        let ink = if question.is_single() {
            Ink::Bad
        } else {
            series.ink()
        };
        stepped.marks.push(Mark::Line(Line::new(
            &name("steps of exactly 1/fps, as the table assumes"),
            ink,
            Stroke::Thin,
            on_ideal,
        )));
        stepped.marks.push(Mark::Line(Line::new(
            &name("the real frame cap"),
            series.ink(),
            Stroke::Main,
            on_cap,
        )));
        let subject = if question.is_single() {
            String::new()
        } else {
            format!("{}: ", series.label)
        };
        sentences.push(match listed {
            0 => format!("{subject}The table lists no rate here."),
            _ => format!(
                "{subject}{}The table promises a higher jump at {listed} rates, and on its own clock {lower} of them jump lower.{lucky}",
                if 2 * lower > listed { "No: the sign is backwards. " } else { "" }
            ),
        });
    }
    promised.y = promised.y.spanning(0.0, greatest_error * 1.15);
    Answer {
        sentence: sentences.join(" "),
        panels: vec![promised, stepped],
        table,
        ..Answer::default()
    }
}
