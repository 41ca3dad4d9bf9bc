//! How high and how far a jump goes.

use hangtime_figure::number::{fixed, prose};
use hangtime_figure::{Axis, Ink, Line, Mark, Stroke, Table};

use super::shared::{Spread, cut_short, extremes, point, time_axis, zoomable};
use super::{ANY_RANGE, Example, View};
use crate::measure::jump::{Jump, Until, ideal_apex};
use crate::series::Series;
use crate::sim::{Ending, Run, Setup};
use crate::study::{Answer, Projection, Question, trace};

/// A jump that takes this many times as long as the ideal one is said to hang in the air.
const HANGING: f64 = 3.0;

pub(super) const VIEW: View = View {
    name: "jump",
    tab: "Jump",
    question: "How high does a jump go?",
    why: &[
        "The game moves you in steps, one for each frame. After every step Quake III rounds your velocity to whole numbers, to \
         save network bandwidth. Players call this snapping.",
        "At 125 fps a step is 8 ms, and gravity should take 6.4 from your upward speed. Rounding makes that 6, on every step, so \
         gravity is in effect 750 instead of 800. At 142 fps the loss of 5.6 becomes 6, and you jump lower.",
        "Quake II cuts position and velocity to eighths, toward zero. Quake and QuakeWorld round nothing, but take a whole \
         step's gravity before moving, so long frames jump lower.",
    ],
    examples: &[
        Example {
            slug: "jump-60-125-333",
            label: "60, 125 and 333 fps",
            link: "view=jump&fps=60,125,333",
        },
        Example {
            slug: "jump-why-125",
            label: "Why 125 fps jumps higher",
            link: "view=jump&snap=nearest,none&step=23",
        },
        Example {
            slug: "jump-four-games",
            label: "Four games",
            link: "view=jump&game=quake3,quakeworld,quake,quake2",
        },
        Example {
            slug: "jump-quake2-floor",
            label: "Quake II below zero",
            link: "view=jump&game=quake2&fps=125&floor=0,-1024",
        },
        Example {
            slug: "jump-hang",
            label: "Hang for 91 seconds",
            link: "view=jump&fps=1000&against=time&snap=truncate",
        },
    ],
    range: None,
    range_limits: ANY_RANGE,
    narrowest_range: 0.001,
    study: |question| Box::pin(study(question)),
};

struct Row<'a> {
    series: &'a Series,
    setup: Setup,
    jump: Jump,
    ledge: Option<f64>,
}

async fn study(question: &Question) -> Answer {
    let mut rows = Vec::new();
    for series in &question.series {
        let setup = Setup::of(series);
        let jump = Jump::fly(&setup, Until::Landing, &question.work).await;
        let ledge = jump.ledge(&setup, &question.work).await;
        rows.push(Row {
            series,
            setup,
            jump,
            ledge,
        });
    }
    let by_time = question.series[0].word("against") == "time"
        || rows
            .iter()
            .any(|row| row.jump.run.distance(row.jump.run.steps()) < 1.0);
    let (x_axis, project): (_, Projection) = if by_time {
        (time_axis(), Run::height_by_time)
    } else {
        (
            Axis::new("Distance", "units").starting_at(0.0),
            Run::height_by_distance,
        )
    };
    let mut panel = zoomable(x_axis, Axis::new("Height", "units"));

    for row in &rows {
        if let Some(ideal) =
            ideal_arc(&row.setup, by_time).filter(|ideal| !panel.marks.contains(ideal))
        {
            panel.marks.push(ideal);
        }
        let mut spread = Spread::along(&trace(&row.jump.run, project));
        for clock in row.setup.clock.band() {
            spread.add(&trace(
                &Jump::fly(&row.setup.with_clock(clock), Until::Landing, &question.work)
                    .await
                    .run,
                project,
            ));
        }
        panel.marks.extend(spread.mark(row.series));
    }
    // The first label gets the best place, above its peak, so the highest peak goes first.
    let mut peaks: Vec<(Option<f64>, Mark)> = Vec::new();
    for Row { series, jump, .. } in &rows {
        let peak = jump.apex_step.map(|step| {
            series.label_at(
                project(&jump.run, step),
                format!("{}: {}", series.label, fixed(jump.run.height(step), 2)),
            )
        });
        panel.marks.push(Mark::Line(Line {
            dots: true,
            named: peak.is_none(),
            ..series.curve(trace(&jump.run, project))
        }));
        if let Some(peak) = peak {
            peaks.insert(
                peaks.partition_point(|(apex, _)| *apex >= jump.apex()),
                (jump.apex(), peak),
            );
        }
    }
    panel.marks.extend(peaks.into_iter().map(|(_, peak)| peak));
    Answer {
        sentence: sentence(&rows),
        table: table(&rows),
        panels: vec![panel],
        runs: rows.into_iter().map(|row| Some(row.jump.run)).collect(),
        projections: vec![(0, project)],
        ..Answer::default()
    }
}

fn ideal_seconds(setup: &Setup) -> f64 {
    2.0 * f64::from(setup.rules.jump_velocity) / setup.gravity()
}

/// The parabola of the textbooks, as a comparison.
fn ideal_arc(setup: &Setup, by_time: bool) -> Option<Mark> {
    let apex =
        ideal_apex(setup).filter(|_| setup.is_ballistic() && ideal_seconds(setup) <= 120.0)?;
    let length = ideal_seconds(setup) * if by_time { 1.0 } else { setup.start_speed };
    let points = (0..=64)
        .map(|index| f64::from(index) / 64.0)
        .map(|share| point(share * length, Some(4.0 * apex * share * (1.0 - share))));
    (length > 0.0).then(|| {
        Mark::Line(Line::new(
            "ideal arc",
            Ink::Guide,
            Stroke::Dotted,
            points.collect(),
        ))
    })
}

fn extra_height(row: &Row) -> Option<f64> {
    Some(row.jump.apex()? - ideal_apex(&row.setup)?)
}

fn table(rows: &[Row]) -> Table {
    let mut table = Table::new(&[
        ("series", 0),
        ("step_ms", 2),
        ("real_fps", 1),
        ("apex", 3),
        ("air_ms", 1),
        ("distance", 2),
        ("ledge", 0),
        ("frames_to_apex", 0),
        ("extra_velocity", 2),
        ("extra_height", 3),
    ]);
    for row @ Row {
        series,
        setup,
        jump,
        ledge,
    } in rows
    {
        table.rows.push(vec![
            series.label.as_str().into(),
            setup.clock.step_ms().into(),
            setup.clock.real_fps().into(),
            jump.apex().into(),
            jump.air_ms().into(),
            jump.distance().into(),
            (*ledge).into(),
            jump.apex_step.into(),
            jump.extra_velocity().into(),
            extra_height(row).into(),
        ]);
    }
    table
}

fn sentence(rows: &[Row]) -> String {
    let mut sentence = match (rows, extremes(rows.iter().map(|row| row.jump.apex()))) {
        ([row], _) => row.setup.clock.sentence() + &peak(row).unwrap_or_default(),
        (_, Some([(_, high), (_, low)])) if high - low < 0.005 => {
            format!("Every jump that peaks does so at {} units.", fixed(high, 2))
        }
        (_, Some([(best, high), (worst, low)])) => {
            let ([best, worst], high, lead) = (
                [&rows[best], &rows[worst]],
                fixed(high, 2),
                fixed(high - low, 2),
            );
            if rows.iter().all(|row| row.setup.clock == best.setup.clock) {
                let [winner, loser] = [best, worst].map(|row| mid_sentence(&row.series.label));
                let (clock, reason) = (
                    best.setup.clock.sentence(),
                    rounding_gain(best, worst).unwrap_or_default(),
                );
                format!(
                    "{clock} The jump is highest with {winner}: {high} units, {lead} more than with {loser}.{reason}"
                )
            } else {
                format!(
                    "{} jumps highest: {high} units, {lead} above {}.",
                    best.series.label, worst.series.label
                )
            }
        }
        _ => String::new(),
    };
    for row in rows {
        let (run, subject) = (
            &row.jump.run,
            if rows.len() == 1 {
                "The player"
            } else {
                &row.series.label
            },
        );
        let hangs = |ms: f64| {
            row.setup.is_ballistic()
                && ms > 1000.0 * HANGING * ideal_seconds(&row.setup)
                && ms > 2000.0
        };
        sentence += &match row.jump.air_ms() {
            Some(_) if run.steps() == 1 && row.jump.apex() < Some(0.5) => {
                format!(" {subject} never leaves the ground.")
            }
            Some(ms) if hangs(ms) => format!(
                " {subject} hangs in the air for {} s, since rounding cancels gravity on the way down.",
                prose(ms / 1000.0, 0)
            ),
            Some(_) => continue,
            None if run.ending == Ending::OutOfTime => {
                let state = if row.jump.apex_step.is_none() {
                    "rising"
                } else {
                    "in the air"
                };
                format!(" {subject} never comes down, and is still {state} after 120 s.")
            }
            None => cut_short(row.series, run),
        };
    }
    sentence.trim_start().into()
}

fn mid_sentence(label: &str) -> String {
    label
        .char_indices()
        .map(|(at, letter)| {
            if at == 0 {
                letter.to_ascii_lowercase()
            } else {
                letter
            }
        })
        .collect()
}

/// The reason for a difference between two snap rules.
fn rounding_gain(best: &Row, worst: &Row) -> Option<String> {
    let extra = best
        .jump
        .extra_velocity()
        .filter(|&extra| extra > 0.5 && best.setup.rules.snap != worst.setup.rules.snap)?;
    Some(format!(
        " On the way up, rounding gives back {} units/s of what gravity takes.",
        prose(extra, 1)
    ))
}

fn peak(row: &Row) -> Option<String> {
    let mut text = format!(" The jump peaks at {} units", fixed(row.jump.apex()?, 2));
    match extra_height(row).filter(|_| row.setup.is_ballistic()) {
        Some(extra) if extra.abs() < 0.005 => text += ", level with the ideal arc",
        Some(extra) => {
            text += &format!(
                ", {} {} the ideal arc",
                fixed(extra.abs(), 2),
                if extra > 0.0 { "above" } else { "below" }
            )
        }
        None => {}
    }
    if let Some(ledge) = row.ledge {
        let digits = ledge.to_string();
        let article = if digits.starts_with('8') || matches!(digits.as_str(), "11" | "18") {
            "an"
        } else {
            "a"
        };
        text += &format!(", and clears {article} {digits}-unit ledge");
    }
    Some(text + ".")
}
