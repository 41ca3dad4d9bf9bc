use hangtime_core::{Family, Rule, Snap};
use hangtime_figure::number::prose;

use super::bands::cap_to_type;
use super::measure::{Curve, Reading, Sweep};
use super::settings::Measure;
use crate::settings::Series;
use crate::views::shared::numbers::Tier;
use crate::views::shared::prose::Prose;
use crate::views::shared::rates::Rates;
use crate::views::shared::words::{amount, listed, speed};

pub(super) const WHY: &[&str] = &[
    "Quake III's clock counts whole milliseconds, so a frame cap doesn't give the rate that you \
     type. Every cap from 112 to 125 gives 8 ms steps, and so the same jump. That is why the \
     chart is a staircase.",
    "Each step, gravity takes 0.8 a millisecond from your upward speed, and the result is \
     rounded to a whole number. At 3, 4 and 8 ms the rounding is in your favour; at 1, 2 and 7 \
     ms it is against you.",
    "With vertical sync, any cap that is faster than your display runs at the display's rate. Its \
     steps are a mix of two lengths, and the result lies between the two. A slower cap still \
     works as it would without.",
    "A cap is worth typing if it beats every slower one for height, ledge or distance, or strafes \
     best of all. Caps under 40 are left out, and a display's own rate is there to compare with. \
     Pick one that your machine can hold.",
];

/// More ranges of frame rate than this are left to the table.
const MOST_LISTED: usize = 4;

pub(super) fn sentence(all: &[Series], sweep: &Sweep) -> String {
    let mut text = Prose::about(all);
    for curve in &sweep.curves {
        describe(&mut text, sweep.measure, curve);
    }
    if let [only] = &sweep.curves[..] {
        limits(&mut text, sweep.measure, only);
    }
    text.finish()
}

fn describe(text: &mut Prose, measure: Measure, curve: &Curve) {
    let series = curve.series;
    let Nouns { plain, best } = nouns(measure);
    let ranking = curve.ranking(measure);
    let Some(top) = ranking.first() else {
        return text.say_of(
            series,
            &format!("there is no {plain} at any of these frame rates"),
        );
    };
    let value = with_unit(measure, top.value);
    let count = curve.rows().count();
    if let Some(ms) = curve.fixed_step_ms(measure) {
        let cause = if series.circumstance.contains("pmove_fixed") && !text.is_single() {
            format!("every step is {ms} ms")
        } else {
            format!("pmove_fixed makes every step {ms} ms")
        };
        text.say_of(
            series,
            &format!("{cause}, so the frame rate makes no difference"),
        );
        return text.say(&fixed_result(measure, &ranking));
    } else if count == 1 {
        text.say_of(
            series,
            &format!("the {plain} is {value}, {}", tied_rates(top)),
        );
    } else if top.members.len() == count {
        let result = format!("the {plain} is {value} {}", tied_rates(top));
        text.say_of(
            series,
            &format!("the frame rate makes no difference: {result}"),
        );
    } else {
        let result = format!("the {best} is {value}, {}", tied_rates(top));
        match what_to_type(curve, top).filter(|_| !is_all_but_even(curve, measure)) {
            Some(advice) => {
                let conditions = conditions(curve, measure, text.is_single());
                text.say_of(series, &format!("{conditions}{advice}: {result}"));
            }
            None => text.say_of(series, &result),
        }
    }
    if let Some(next) = ranking.get(1).filter(|_| text.is_single()) {
        let value = prose(next.value, measure.decimals());
        text.say(&format!("the next best is {value}, {}", tied_rates(next)));
    }
    if ranking.len() > 1 && curve.setup.rules.fixed_step_ms().is_some() {
        text.say("under pmove_fixed the steps are all alike, and only aiming once a frame sets rates apart");
    }
    let missing = runs(curve.rows().filter(|reading| reading.plotted().is_none()));
    if !missing.is_empty() {
        text.say_of(
            series,
            &format!("there is no {plain} {}", at_rates(&missing)),
        );
    }
}

/// What advice holds only for, where the series' name doesn't say so.
fn conditions(curve: &Curve, measure: Measure, is_single: bool) -> String {
    let mut conditions = String::new();
    let rate = curve.setup.clock().vsync;
    if is_single && rate > 0.0 {
        conditions += &format!("with vsync at {rate} Hz, ");
    }
    if is_single && measure.is_of_strafing() {
        conditions += "for strafing alone, ";
    }
    conditions
}

/// Only a cap can be typed. Of several that tie, the fastest is the smoothest to play at.
fn what_to_type(curve: &Curve, top: &Tier<&Reading>) -> Option<String> {
    if !curve.setup.clock().kind.is_capped() {
        return None;
    }
    let clock = curve.setup.clock();
    let is_dependable = |reading: &&&Reading| !clock.at_fps(reading.fps).is_on_an_edge();
    let fastest = top
        .members
        .iter()
        .rfind(is_dependable)
        .or(top.members.last())?;
    let cap = cap_to_type(curve, fastest.fps);
    Some(match curve.setup.clock().variable() {
        Some(variable) => format!("set {variable} {cap}"),
        None => format!("run at {cap} fps"),
    })
}

/// Without rounding, Quake III's engine follows one arc, and rates differ only in where they read it.
fn is_all_but_even(curve: &Curve, measure: Measure) -> bool {
    let setup = &curve.setup;
    let is_unrounded =
        setup.profile().family != Family::Earlier && setup.rules.rounding() == Snap::None;
    is_unrounded && setup.is_ballistic() && !measure.is_of_strafing()
}

/// What else decides whether the cap matters.
fn limits(text: &mut Prose, measure: Measure, curve: &Curve) {
    let clock = curve.setup.clock();
    let is_held = |reading: &&Reading| clock.at_fps(reading.fps).waits_for_display();
    if let Some(first) = curve.rows().find(is_held) {
        let [cap, rate] = [first.fps, clock.vsync];
        text.say(&format!(
            "every cap from {cap} up is held to the display's {rate} fps"
        ));
    }
    let could_be_fixed = curve.series.profile().has(Rule::PmoveFixed)
        && clock.kind.is_capped()
        && curve.setup.rules.fixed_step_ms().is_none();
    if measure.is_of_strafing() || curve.ranking(measure).len() < 2 {
        return;
    }
    if is_all_but_even(curve, measure) {
        text.say("nothing is rounded, so every rate flies nearly the same arc");
    } else if could_be_fixed {
        text.say("on a server with pmove_fixed, the cap makes no difference to a jump");
    }
}

/// A frame that is not one step long ends at another moment of the same jump.
fn fixed_result(measure: Measure, ranking: &[Tier<&Reading>]) -> String {
    let plain = nouns(measure).plain;
    let greatest = with_unit(measure, ranking[0].value);
    match ranking {
        [_, .., least] => format!(
            "the {plain} reads from {} to {greatest}, only because it is taken at the end of a frame",
            prose(least.value, measure.decimals())
        ),
        _ => format!("the {plain} is {greatest}"),
    }
}

struct Nouns {
    plain: &'static str,
    best: &'static str,
}

fn nouns(measure: Measure) -> Nouns {
    let (plain, best) = match measure {
        Measure::Apex => ("jump height", "highest jump"),
        Measure::AirTime => ("air time", "longest air time"),
        Measure::Distance => ("jump distance", "longest jump"),
        Measure::Ledge => ("highest ledge", "highest ledge"),
        Measure::Gain => (
            "gain at the textbook angle",
            "greatest gain at the textbook angle",
        ),
        Measure::GainMean => (
            "gain of perfect strafing",
            "greatest gain of perfect strafing",
        ),
    };
    Nouns { plain, best }
}

fn with_unit(measure: Measure, value: f64) -> String {
    let decimals = measure.decimals();
    match measure {
        Measure::Apex | Measure::Distance | Measure::Ledge => amount(value, decimals, "unit"),
        Measure::AirTime => format!("{} ms", prose(value, decimals)),
        Measure::Gain | Measure::GainMean => format!("{} each second", speed(value, decimals)),
    }
}

fn runs<'a>(readings: impl Iterator<Item = &'a Reading>) -> Vec<Rates> {
    Rates::runs_of(readings.map(|reading| reading.fps as u32))
}

fn tied_rates(tier: &Tier<&Reading>) -> String {
    let runs = runs(tier.members.iter().copied());
    let tie = if runs.len() > 1 { "a tie " } else { "" };
    format!("{tie}{}", at_rates(&runs))
}

fn at_rates(runs: &[Rates]) -> String {
    if runs.len() > MOST_LISTED {
        return format!("at many rates, starting with {} fps", runs[0]);
    }
    format!("at {} fps", listed(runs.iter().map(Rates::to_string)))
}
