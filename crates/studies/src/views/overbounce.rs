//! Which drops overbounce.

use hangtime_core::KeptFall;
use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Fill, Ink, Mark, Panel, Table};

use super::shared::{counted, listed, time_axis, whole_numbers, zoomable};
use super::{Example, View};
use crate::measure::drops::{Drop, fell_short};
use crate::series::Series;
use crate::sim::{Run, Setup};
use crate::study::{Answer, Projection, Question, trace};

/// How far past a tested height to look for one that doesn't overbounce.
const SAFE_SEARCH: f64 = 64.0;
/// How many whole heights the sentence names, and how many the chart labels.
/// How many heights the sentence lists, shared between the series.
const MOST_NAMED: usize = 40;
const MOST_LABELLED: usize = 240;
/// Where bars start and end in their row, from its top.
const TALL_BAR: [f32; 2] = [0.42, 0.9];
const SHORT_BAR: [f32; 2] = [0.68, 0.9];

pub(super) const VIEW: View = View {
    name: "overbounce",
    tab: "Overbounce",
    question: "Which drops overbounce?",
    why: &[
        "You count as on the ground when the floor is within a quarter of a unit. If a step of a fall happens to end in that \
         sliver, you are grounded without having struck anything, and still have all your downward speed.",
        "The next step turns your velocity along the floor and keeps its length. Standing still, you are thrown back up as fast \
         as you fell. Moving, the whole fall becomes forward speed.",
        "Where the steps of a fall end depends on the frame rate and on gravity, so each has its own set of heights. Mappers \
         move a floor by a unit to add or remove one.",
    ],
    examples: &[
        Example {
            slug: "overbounce-fall-jump",
            label: "Falling and jumping",
            link: "view=overbounce&drop=fall,jump",
        },
        Example {
            slug: "overbounce-315",
            label: "A jump from 315 units",
            link: "view=overbounce&drop=jump&height=315",
        },
        Example {
            slug: "overbounce-vertical",
            label: "Bouncing back up",
            link: "view=overbounce&height=260&min=200&max=320",
        },
        Example {
            slug: "overbounce-frame-rates",
            label: "Three frame rates",
            link: "view=overbounce&fps=60,125,333&max=256",
        },
    ],
    range: Some([0.0, 512.0]),
    range_limits: [0.0, 4096.0],
    narrowest_range: 0.01,
    study: |question| Box::pin(study(question)),
};

struct Tested {
    height: f64,
    overbounces: bool,
    nearest_safe: Option<f64>,
}

fn covers(bands: &[[f64; 2]], height: f64) -> bool {
    bands
        .iter()
        .any(|&[low, high]| low <= height && height <= high)
}

fn test(bands: &[[f64; 2]], height: f64) -> Tested {
    // Nearest first, and the lower on a tie.
    let candidates =
        whole_numbers([(height - SAFE_SEARCH).max(1.0), height + SAFE_SEARCH]).map(f64::from);
    let safe = candidates.filter(|&whole| !covers(bands, whole));
    let nearest_safe = safe.reduce(|best, next| {
        if (next - height).abs() < (best - height).abs() {
            next
        } else {
            best
        }
    });
    Tested {
        height,
        overbounces: covers(bands, height),
        nearest_safe,
    }
}

async fn study(question: &Question) -> Answer {
    let [min, max] = question.range();
    let names = question
        .series
        .iter()
        .map(|series| series.label.clone())
        .collect();
    let mut strips = zoomable(
        Axis::new("Height from floor to floor", "units"),
        Axis::of_rows(
            "Each bar is a band of heights; a tall one holds a whole height",
            names,
        ),
    );
    let mut falls = Panel {
        height: 0.55,
        ..Panel::new(time_axis(), Axis::new("The tested drop: height", "units"))
    };
    let mut speeds = Panel {
        height: 0.45,
        ..Panel::new(
            time_axis(),
            Axis::new("Its forward speed", "units/s").starting_at(0.0),
        )
    };
    let mut columns = vec![("series", 0), ("low", 3), ("high", 3), ("whole_height", 0)];
    let tests_height = question
        .series
        .iter()
        .any(|series| series.try_number("height").is_some());
    if tests_height {
        columns.extend([("height", 2), ("overbounces", 0), ("nearest_safe", 0)]);
    }
    let (mut table, mut sentences, mut runs) = (Table::new(&columns), Vec::new(), Vec::new());

    for series in &question.series {
        let (drop, height) = (
            Drop::new(&Setup::of(series), series.word("drop") == "jump"),
            series.try_number("height"),
        );
        let (mut bands, fall) = drop
            .bands(
                height.map_or(max, |height| max.max(height + SAFE_SEARCH)),
                &question.work,
            )
            .await;
        question
            .work
            .progress(series.index + 1, question.series.len());
        let tested = height.map(|height| test(&bands, height));
        bands.retain(|&[low, high]| high >= min && low <= max);

        let row = series.index as f32;
        let mut wholes = Vec::new();
        for &[low, high] in &bands {
            let inside: Vec<f64> = whole_numbers([low.max(min), high.min(max)])
                .map(f64::from)
                .collect();
            let y = if inside.is_empty() {
                SHORT_BAR
            } else {
                TALL_BAR
            }
            .map(|share| row + share);
            strips.marks.push(Mark::Rect {
                ink: series.ink(),
                fill: Fill::Solid,
                x: [low as f32, high as f32],
                y,
                label: String::new(),
            });

            let mut cells = vec![
                series.label.as_str().into(),
                low.into(),
                high.into(),
                inside.first().copied().into(),
            ];
            if tests_height {
                let tested = tested.as_ref();
                cells.extend([
                    height.into(),
                    tested.map(|test| test.overbounces).into(),
                    tested.and_then(|test| test.nearest_safe).into(),
                ]);
            }
            table.rows.push(cells);
            wholes.extend(inside);
        }
        if wholes.len() * question.series.len() <= MOST_LABELLED {
            strips.marks.extend(wholes.iter().map(|&whole| {
                series.label_at([whole as f32, row + TALL_BAR[0]], whole.to_string())
            }));
        }
        let mut run = None;
        if let Some(height) = height {
            let at = height as f32;
            strips.marks.insert(
                0,
                Mark::Rect {
                    ink: Ink::Bad,
                    fill: Fill::Outlined,
                    x: [at, at],
                    y: [row, row + 1.0],
                    label: String::new(),
                },
            );
            let fall = run.insert(drop.run(height, &question.work).await);
            falls
                .marks
                .push(Mark::Line(series.curve(trace(fall, Run::height_by_time))));
            speeds.marks.extend(
                (fall.speed(0) > 0.0)
                    .then(|| Mark::Line(series.curve(trace(fall, Run::speed_by_time)))),
            );
        }
        runs.push(run);
        sentences.push(sentence(question, series, &wholes, tested));
        sentences.extend(fell_short(&fall).map(|fallen| {
            format!(
                "The fall {}, having dropped {} units.",
                fall.cut_short().unwrap_or_default(),
                prose(fallen, 0)
            )
        }));
    }
    let mut panels = vec![Panel {
        height: if question.is_single() { 3.0 } else { 2.0 },
        ..strips
    }];
    panels.extend(
        [falls, speeds]
            .into_iter()
            .filter(|panel| !panel.marks.is_empty()),
    );
    let projections: Vec<(usize, Projection)> =
        vec![(1, Run::height_by_time), (2, Run::speed_by_time)];
    Answer {
        sentence: sentences.join(" "),
        panels,
        table,
        runs,
        projections,
        ..Answer::default()
    }
}

fn sentence(
    question: &Question,
    series: &Series,
    wholes: &[f64],
    tested: Option<Tested>,
) -> String {
    let profile = series.profile();
    let (does, does_not, plural) = match profile.kept_fall {
        KeptFall::Impossible => {
            return format!(
                "{} has no overbounce: only striking the floor grounds a player.",
                profile.label
            );
        }
        KeptFall::Overbounce => ("overbounces", "does not overbounce", "overbounce"),
        KeptFall::SwallowsJump => (
            "swallows the next jump",
            "does not swallow the next jump",
            "swallow the next jump (there is no bounce)",
        ),
        KeptFall::DelaysJump => (
            "keeps its downward speed",
            "does not keep its downward speed",
            "keep their downward speed (there is no bounce)",
        ),
    };
    let subject = if question.is_single() {
        Setup::of(series).clock.sentence()
    } else {
        format!("{}:", series.label)
    };
    let Some(Tested {
        height,
        overbounces,
        nearest_safe,
    }) = tested
    else {
        let [min, max] = question.range().map(|end| prose(end, 2));
        let names: Vec<_> = wholes.iter().map(|&whole| prose(whole, 0)).collect();
        let named = if (1..=MOST_NAMED / question.series.len()).contains(&names.len()) {
            format!(": {}", listed(&names))
        } else {
            String::new()
        };
        return format!(
            "{subject} From {min} to {max} units, drops of {} {plural}{named}.",
            counted(wholes.len(), "whole height")
        );
    };
    let safe = nearest_safe.filter(|_| overbounces).map(|safe| {
        format!(
            " The nearest whole height that doesn't is {}.",
            prose(safe, 0)
        )
    });
    format!(
        "{subject} A {} from {} units {}.{}",
        series.word("drop"),
        prose(height, 3),
        if overbounces { does } else { does_not },
        safe.unwrap_or_default()
    )
}
