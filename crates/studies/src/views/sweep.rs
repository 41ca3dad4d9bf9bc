//! One measure against the frame rate.

use hangtime_figure::number::{prose, short};
use hangtime_figure::{Axis, Ink, Line, Mark, Stroke, Table};

use super::shared::{extremes, fps_axis, gain_axis, point, seed_band, whole_numbers, zoomable};
use super::{Example, View};
use crate::job::Work;
use crate::measure::air::Air;
use crate::measure::jump::{Jump, Until, ideal_apex};
use crate::series::Series;
use crate::sim::{Clock, Setup};
use crate::study::{Answer, Question};

/// How many peaks are labelled, shared among the series.
const PEAKS: usize = 4;

pub(super) const VIEW: View = View {
    name: "sweep",
    tab: "Frame rates",
    question: "Which frame rate is best?",
    why: &[
        "Quake III's clock counts whole milliseconds, so a frame cap doesn't give the rate that you type. Every cap from 112 to \
         125 gives 8 ms steps, and so the same jump. That is why the chart is a staircase.",
        "Each step, gravity takes 0.8 a millisecond from your upward speed, and the result is rounded to a whole number. At 3, 4 \
         and 8 ms the rounding is in your favour; at 1, 2 and 7 ms it is against you.",
        "With vertical sync the steps are a mix of two lengths, and the result lies between the two.",
    ],
    examples: &[
        Example {
            slug: "sweep-apex",
            label: "Jump height",
            link: "view=sweep",
        },
        Example {
            slug: "sweep-clocks",
            label: "The three clocks",
            link: "view=sweep&clock=cap,display,ideal&max=500",
        },
        Example {
            slug: "sweep-ledge",
            label: "Highest ledge",
            link: "view=sweep&measure=ledge",
        },
        Example {
            slug: "sweep-games",
            label: "Games without limiters",
            link: "view=sweep&game=quake3,quake2,quake&clock=display",
        },
    ],
    range: Some([20.0, 1000.0]),
    range_limits: [1.0, 10_000.0],
    narrowest_range: 1.0,
    study: |question| Box::pin(study(question)),
};

/// The measure, and for `gain` also the mean that rounding leaves of it.
#[derive(Clone, Copy)]
struct Reading {
    value: Option<f64>,
    textbook: Option<f64>,
}

impl Reading {
    fn plotted(&self) -> Option<f64> {
        self.textbook.or(self.value)
    }
}

async fn read(measure: &str, setup: &Setup, work: &Work) -> Reading {
    if measure == "gain" {
        let mut air = Air::new(setup, work);
        work.pause().await;
        return Reading {
            value: Some(air.smooth_best(setup.start_speed).1),
            textbook: Some(air.textbook_mean(setup.start_speed)),
        };
    }
    let jump = Jump::fly(
        setup,
        if matches!(measure, "apex" | "ledge") {
            Until::Apex
        } else {
            Until::Landing
        },
        work,
    )
    .await;
    let value = match measure {
        "apex" => jump.apex(),
        "air_ms" => jump.air_ms(),
        "distance" => jump.distance(),
        _ => jump.ledge(setup, work).await,
    };
    Reading {
        value,
        textbook: None,
    }
}

/// A reading for each rate. `round` says which of how many such sweeps this is.
async fn sweep(
    measure: &str,
    setup: &Setup,
    rates: &[f64],
    round: [usize; 2],
    work: &Work,
) -> Vec<Reading> {
    let mut readings: Vec<Reading> = Vec::new();
    let mut last_pace = None;
    // The costliest rates come first, so that too much work is refused early.
    for &fps in rates.iter().rev() {
        let setup = setup.at_fps(fps);
        let repeat = readings
            .last()
            .copied()
            .filter(|_| last_pace == Some(setup.clock.pace()));
        last_pace = Some(setup.clock.pace());
        readings.push(match repeat {
            Some(reading) => reading,
            None => read(measure, &setup, work).await,
        });
        // Where many rates share a pace, the cost so far is known only once they are all counted.
        if rates.len() == readings.len() || last_pace != Some(setup.at_fps(fps - 1.0).clock.pace())
        {
            work.progress(
                round[0] * rates.len() + readings.len(),
                round[1] * rates.len(),
            );
        }
    }
    readings.reverse();
    readings
}

async fn study(question: &Question) -> Answer {
    let (measure, work) = (question.series[0].word("measure"), &question.work);
    let rates: Vec<f64> = whole_numbers(question.range()).map(f64::from).collect();
    let mut readings = Vec::new();
    for series in &question.series {
        readings.push(
            sweep(
                measure,
                &Setup::of(series),
                &rates,
                [series.index, question.series.len()],
                work,
            )
            .await,
        );
    }

    let seeds: usize = question
        .series
        .iter()
        .map(|series| Setup::of(series).clock.band().count())
        .sum();
    if seeds > 0 {
        question
            .preview(answer(question, &rates, &readings, Vec::new()))
            .await;
    }
    let (mut bands, mut round) = (Vec::new(), 0);
    for series in &question.series {
        let setup = Setup::of(series);
        let mut points: Vec<_> = rates
            .iter()
            .map(|&fps| [fps as f32, f32::NAN, f32::NAN])
            .collect();
        for clock in setup.clock.band() {
            for (point, reading) in points.iter_mut().zip(
                sweep(
                    measure,
                    &setup.with_clock(clock),
                    &rates,
                    [round, seeds],
                    work,
                )
                .await,
            ) {
                let value = reading.plotted().map_or(f32::NAN, |value| value as f32);
                *point = [point[0], point[1].min(value), point[2].max(value)];
            }
            round += 1;
        }
        points.retain(|point| point[1].is_finite());
        bands.extend((!points.is_empty()).then(|| seed_band(series, points)));
    }
    answer(question, &rates, &readings, bands)
}

/// A run of rates with one value, as indices, both ends included.
#[derive(Clone, Copy)]
struct Peak {
    first: usize,
    last: usize,
    value: f64,
}

/// The highest peaks, best first.
fn peaks(readings: &[Reading], count: usize) -> Vec<Peak> {
    let value = |index: usize| readings.get(index).and_then(Reading::plotted);
    let mut candidates = Vec::new();
    let mut first = 0;
    for level in readings.chunk_by(|a, b| a.plotted() == b.plotted()) {
        let last = first + level.len() - 1;
        // A wide shelf on the way up to a peak is as useful to know as a peak.
        let stands_out = |top: f64| {
            Some(top) > value(first.wrapping_sub(1))
                && (Some(top) > value(last + 1) || level.len() >= 20)
        };
        if let Some(top) = value(first).filter(|&top| stands_out(top)) {
            candidates.push(Peak {
                first,
                last,
                value: top,
            });
        }
        first = last + 1;
    }
    let mut chosen = Vec::new();
    while let Some([(best, _), _]) =
        extremes(candidates.iter().map(|peak| Some(peak.value))).filter(|_| chosen.len() < count)
    {
        let peak = candidates[best];
        chosen.push(peak);
        // Ripples on one hill are not peaks of their own.
        candidates.retain(|other| other.last.abs_diff(peak.last) * 8 > peak.last + 20);
    }
    chosen
}

fn answer(question: &Question, rates: &[f64], all: &[Vec<Reading>], bands: Vec<Mark>) -> Answer {
    let measure = question.series[0].word("measure");
    let (y_axis, noun, decimals) = match measure {
        "apex" => (Axis::new("Jump height", "units"), "highest jump", 2),
        "air_ms" => (Axis::new("Air time", "ms"), "longest air time", 0),
        "distance" => (Axis::new("Jump distance", "units"), "longest jump", 1),
        "ledge" => (Axis::new("Highest ledge", "units"), "highest ledge", 0),
        _ => (gain_axis(), "greatest gain at the textbook angle", 1),
    };
    let unit = y_axis.unit.clone();
    let mut panel = zoomable(fps_axis(), y_axis);
    panel.marks = bands;
    if let Some(ideal) = ideal_apex(&Setup::of(&question.series[0])).filter(|_| measure == "apex") {
        let level = question.range().map(|fps| point(fps, Some(ideal)));
        panel.marks.push(Mark::Line(Line::new(
            "ideal arc",
            Ink::Guide,
            Stroke::Dotted,
            level.into(),
        )));
    }
    let mut columns = vec![("series", 0), ("fps", 0), ("step_ms", 2), (measure, 3)];
    columns.extend((measure == "gain").then_some(("gain_textbook", 3)));
    let (mut table, mut sentences) = (Table::new(&columns), Vec::new());

    let span = |peak: &Peak| match (rates[peak.first], rates[peak.last]) {
        (first, last) if first == last => format!("{last} fps"),
        (first, last) => format!("{first}–{last} fps"),
    };
    for (series, readings) in question.series.iter().zip(all) {
        let curve = |value: fn(&Reading) -> Option<f64>| {
            rates
                .iter()
                .zip(readings)
                .map(|(&fps, reading)| point(fps, value(reading)))
                .collect()
        };
        if measure == "gain" {
            let label = format!("{}, no rounding", series.label);
            panel.marks.push(Mark::Line(Line::new(
                &label,
                series.ink(),
                Stroke::Dotted,
                curve(|reading| reading.value),
            )));
        }
        panel.marks.push(Mark::Line(Line {
            named: !question.is_single(),
            ..series.curve(curve(Reading::plotted))
        }));
        let peaks = peaks(readings, (PEAKS / all.len()).max(1));
        for peak in &peaks {
            let at = point(rates[peak.last], Some(peak.value));
            panel.marks.push(series.label_at(
                at,
                format!("{} fps: {}", rates[peak.last], prose(peak.value, decimals)),
            ));
        }
        let subject = if question.is_single() {
            "The".into()
        } else {
            format!("{}: the", series.label)
        };
        sentences.push(match peaks.as_slice() {
            [] => format!("{subject} player never comes down at any of these rates, or there is nothing to measure."),
            [best, rest @ ..] => {
                let next = rest
                    .first()
                    .filter(|_| question.is_single())
                    .map(|next| format!(" The next best is {}, at {}.", prose(next.value, decimals), span(next)));
                format!(
                    "{subject} {noun} is {} {unit}, at {}.{}",
                    prose(best.value, decimals),
                    span(best),
                    next.unwrap_or_default()
                )
            }
        });
        sentences.extend(gaps(series, rates, readings));
        add_rows(&mut table, series, rates, readings);
    }
    Answer {
        sentence: sentences.join(" "),
        panels: vec![panel],
        table,
        ..Answer::default()
    }
}

fn gaps(series: &Series, rates: &[f64], readings: &[Reading]) -> Option<String> {
    let missing: Vec<_> = rates
        .iter()
        .zip(readings)
        .filter(|(_, reading)| reading.value.is_none())
        .map(|(&fps, _)| fps)
        .collect();
    (!missing.is_empty() && missing.len() < rates.len()).then(|| {
        format!(
            "{} has no value at {} rates from {} fps, where the player never comes down.",
            series.label,
            missing.len(),
            short(missing[0], 0)
        )
    })
}

fn add_rows(table: &mut Table, series: &Series, rates: &[f64], readings: &[Reading]) {
    let clock = Setup::of(series).clock;
    for (&fps, reading) in rates.iter().zip(readings) {
        let mut row = vec![
            series.label.as_str().into(),
            fps.into(),
            Clock { fps, ..clock }.step_ms().into(),
            reading.value.into(),
        ];
        row.extend(reading.textbook.map(Into::into));
        table.rows.push(row);
    }
}
