use std::ops::RangeInclusive;

use hangtime_core::Rule;
use hangtime_figure::number::prose;
use hangtime_links::common::HEADING;

use super::advice::Advice;
use super::caps::Caps;
use super::finding::{Finding, Level};
use super::measure::{Curve, Sweep};
use super::reading::Reading;
use super::settings::{FORM, MEASURE, Measure, ROWS};
use super::trial::{ASKEW, Test, Trial};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::rates::Rates;
use crate::views::shared::words::{amount, counted, listed, speed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    said: &[&MEASURE, &ROWS],
    ..Subjects::of("Frame rates compared")
};

/// More ranges of frame rate than this are left to the table.
const MAX_LISTED: usize = 4;
const ALL_BUT_EVEN: &str = "nothing is rounded, so every rate flies nearly the same arc";

pub(super) fn wording(question: &Question, sweep: &Sweep) -> Wording {
    let mut text = Prose::about(question, &[&MEASURE]);
    let is_zoomed = FORM.x.usual != Some(question.range());
    let measure = sweep.measure;
    let mut parts = Vec::new();
    for curve in &sweep.curves {
        parts.push(part(
            &mut text,
            measure,
            curve,
            Finding::of(curve, measure, is_zoomed),
        ));
    }
    if let [only] = &sweep.curves[..] {
        limits(&mut text, measure, only);
    }
    let answer = text.naming.join(parts);
    text.answer(&answer)
}

fn part<'a>(text: &mut Prose<'a>, measure: Measure, curve: &Curve<'a>, finding: Finding) -> Part {
    let series = curve.series;
    let Nouns {
        plain,
        best: greatest,
    } = nouns(measure);
    let (best, next, advice, among) = match finding {
        Finding::Nothing => {
            return Part::Clause(format!("there is no {plain} at any of these frame rates"));
        }
        Finding::Fixed { ms, readings } => {
            text.detail_of(series, &format!("pmove_fixed makes every step {ms} ms"));
            text.detail_of(
                series,
                &fixed_result(measure, *readings.start(), *readings.end()),
            );
            return Part::clause("the frame rate makes no difference");
        }
        Finding::Flat(level) => {
            gaps(text, plain, curve);
            if curve.contenders().len() > 1 {
                text.detail_of(series, "the frame rate makes no difference here");
            }
            let number = format!(
                "{} {}",
                with_unit(measure, level.value),
                at_rates(&level.rates)
            );
            return Part::amount(&format!("the {plain} is"), level.value, number, "");
        }
        Finding::Ranked {
            best,
            next,
            advice,
            among,
        } => (best, next, advice, among),
    };
    let top = format!(
        "the {greatest} is {}, {}",
        with_unit(measure, best.value),
        tied_rates(&best)
    );
    let among = among.map(|among| compared(curve, &among));
    // Beside another series' advice, the rate that reads highest would pass for advice too.
    if !text.is_single() && curve.is_all_but_even(measure) {
        let among = among.map(|among| format!(", of the {among}"));
        text.detail_of(series, &(top + &among.unwrap_or_default()));
        gaps(text, plain, curve);
        return Part::clause(ALL_BUT_EVEN);
    }
    match among {
        Some(among) if text.is_single() => text.caveat(&format!("of the {among}")),
        Some(among) => text.caveat_of(series, &format!("only {among} are compared")),
        None => {}
    }
    let part = match (advice, curve.judge(measure)) {
        (None, _) if text.is_single() => Part::Clause(top),
        (None, _) => {
            text.detail_of(series, &top);
            Part::amount(
                &format!("the {greatest} is"),
                best.value,
                at_rates(&best.rates),
                "",
            )
        }
        (Some(advice), None) => by_measure(text, measure, curve, advice, &top),
        (Some(advice), Some(trial)) => by_trial(text, curve, advice, trial, &best, top),
    };
    if let Some(next) = next.filter(|_| text.is_single() && curve.judge(measure).is_none()) {
        let value = prose(next.value, measure.decimals());
        text.detail(&format!("the next best is {value}, {}", tied_rates(&next)));
    }
    if curve.setup.rules.fixed_step_ms().is_some() {
        text.detail_of(series, "under pmove_fixed the steps are all alike, and only aiming once a frame sets rates apart");
    }
    gaps(text, plain, curve);
    part
}

/// "caps from 40 to 1000".
fn compared(curve: &Curve, among: &RangeInclusive<f64>) -> String {
    let kind = match curve.setup.clock().kind.is_capped() {
        true => "caps",
        false => "rates",
    };
    format!("{kind} from {} to {}", among.start(), among.end())
}

fn by_measure<'a>(
    text: &mut Prose<'a>,
    measure: Measure,
    curve: &Curve<'a>,
    advice: Advice,
    top: &str,
) -> Part {
    text.detail_of(curve.series, top);
    let outcome = advice.caps().and_then(|caps| {
        let value = with_unit(measure, curve.reading_at(caps.to_type).value?);
        Some(Outcome {
            after_advice: format!("it gives {value}"),
            as_detail: format!("a cap of {} gives {value}", caps.to_type),
        })
    });
    advised(
        text,
        curve,
        advice,
        &format!("for the {}", nouns(measure).best),
        outcome,
    )
}

fn by_trial<'a>(
    text: &mut Prose<'a>,
    curve: &Curve<'a>,
    advice: Advice,
    trial: &Trial,
    best: &Level,
    mut top: String,
) -> Part {
    let askew = on_another_heading(curve);
    let purpose = match (trial.test, curve.series.get(&HEADING)) {
        (Test::Gap, _) => "for distance".into(),
        _ if askew.is_none() => "for strafing".into(),
        (_, heading) if heading % 90.0 == 0.0 => "for strafing along a map's axes".into(),
        (_, heading) => format!("for strafing on a heading of {heading}°"),
    };
    let cap = advice.caps().map(|caps| caps.to_type);
    let rates = best.rates.iter().flat_map(|rates| rates.first..=rates.last);
    if let Some(at_top) = rates
        .filter_map(|fps| trial.at(fps.into()))
        .reduce(f64::max)
        && cap.and_then(|cap| trial.at(cap)) > Some(at_top)
    {
        top += &match trial.test {
            Test::Gap => format!(", where the widest gap is only {}", prose(at_top, 0)),
            Test::Hops(_) => format!(", where those hops reach only {}", prose(at_top, 0)),
        };
    }
    let outcome = cap.and_then(|cap| outcome(trial, cap));
    let part = advised(text, curve, advice, &purpose, outcome);
    let luck = curve.luckiest(trial).map(|(cap, reached)| {
        let reached = speed(reached, 0);
        format!("a cap of {cap} reaches {reached}, but only as its uneven steps happen to give an overbounce")
    });
    for clause in askew.into_iter().chain(luck).chain([top]) {
        text.detail_of(curve.series, &clause);
    }
    part
}

/// What a cap gives.
struct Outcome {
    /// For the sentence, which has just named the cap.
    after_advice: String,
    as_detail: String,
}

/// "for distance, set com_maxfps 333". What that gives follows it if it is the one cap to set.
fn advised<'a>(
    text: &mut Prose<'a>,
    curve: &Curve<'a>,
    advice: Advice,
    purpose: &str,
    outcome: Option<Outcome>,
) -> Part {
    let series = curve.series;
    let has_room = text.is_single() && matches!(advice, Advice::Set(_));
    let mut ending = String::new();
    match outcome {
        Some(outcome) if has_room => ending = format!(": {}", outcome.after_advice),
        Some(outcome) => text.detail_of(series, &outcome.as_detail),
        None => {}
    }
    let part = match advice {
        Advice::Tie => Part::clause("no cap is noticeably better than another"),
        Advice::Keep(Caps { to_type: cap, .. }) => {
            let usual = series.profile().limiter.default_fps;
            if cap != usual {
                text.detail_of(series, &format!("{cap} and {usual} give the same steps"));
            }
            Part::Clause(format!(
                "no cap is noticeably better than the usual {usual}"
            ))
        }
        Advice::Set(Caps { to_type: cap, .. }) => match curve.setup.clock().variable() {
            Some(variable) => Part::amount(
                &format!("set {variable}"),
                cap,
                format!("{cap}{ending}"),
                "",
            ),
            None => Part::amount("run at", cap, format!("{cap} fps{ending}"), ""),
        },
    };
    part.for_purpose(purpose)
}

/// `None` unless the advice would be another there.
fn on_another_heading(curve: &Curve) -> Option<String> {
    let cap = curve.better_askew()?.to_type;
    let reached = speed(curve.askew.as_ref()?.at(cap)?, 0);
    let heading = curve.series.get(&HEADING) + ASKEW;
    Some(format!(
        "rounding favours some headings, and on one of {heading}° a cap of {cap} does better, with {reached}"
    ))
}

fn outcome(trial: &Trial, cap: f64) -> Option<Outcome> {
    let result = trial.at(cap)?;
    let after_advice = match trial.test {
        Test::Gap => format!("a plain run crosses a gap of {}", amount(result, 0, "unit")),
        Test::Hops(count) => format!(
            "the speed after {} at the textbook angle is {}",
            counted(count, "hop"),
            speed(result, 0)
        ),
    };
    Some(Outcome {
        as_detail: format!("{after_advice} with a cap of {cap}"),
        after_advice,
    })
}

/// The rates at which there is nothing to measure.
fn gaps<'a>(text: &mut Prose<'a>, noun: &str, curve: &Curve<'a>) {
    let missing = curve.rates().iter().filter(|it| it.plotted().is_none());
    let missing = Rates::runs_of(missing.map(|reading| reading.fps as u32));
    if !missing.is_empty() {
        text.detail_of(
            curve.series,
            &format!("there is no {noun} {}", at_rates(&missing)),
        );
    }
}

/// What else decides whether the cap matters.
fn limits(text: &mut Prose, measure: Measure, curve: &Curve) {
    let clock = curve.setup.clock();
    let is_held = |reading: &&Reading| clock.at_fps(reading.fps).waits_for_display();
    if let Some(first) = curve.rates().iter().find(is_held) {
        let [cap, rate] = [first.fps, clock.vsync];
        text.detail(&format!(
            "every cap from {cap} up is held to the display's {rate} fps"
        ));
    }
    let could_be_fixed = curve.series.profile().has(Rule::PmoveFixed)
        && clock.kind.is_capped()
        && curve.setup.rules.fixed_step_ms().is_none();
    if measure.is_of_strafing() || curve.ranking(measure).len() < 2 {
        return;
    }
    if curve.is_all_but_even(measure) {
        text.caveat(ALL_BUT_EVEN);
    } else if could_be_fixed {
        text.detail("on a server with pmove_fixed, the cap makes no difference to a jump");
    }
}

/// A frame that is not one step long ends at another moment of the same jump.
fn fixed_result(measure: Measure, least: f64, greatest: f64) -> String {
    let plain = nouns(measure).plain;
    let most = with_unit(measure, greatest);
    match least < greatest {
        true => format!(
            "the {plain} reads from {} to {most}, only because it is taken at the end of a frame",
            prose(least, measure.decimals())
        ),
        false => format!("the {plain} is {most}"),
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

fn tied_rates(level: &Level) -> String {
    let tie = if level.rates.len() > 1 { "a tie " } else { "" };
    format!("{tie}{}", at_rates(&level.rates))
}

fn at_rates(runs: &[Rates]) -> String {
    if runs.len() > MAX_LISTED {
        return format!("at many rates, starting with {} fps", runs[0]);
    }
    format!("at {} fps", listed(runs.iter().map(Rates::to_string)))
}
