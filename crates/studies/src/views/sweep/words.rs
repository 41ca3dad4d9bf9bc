use hangtime_core::Rule;
use hangtime_figure::number::prose;
use hangtime_links::common::HEADING;

use super::advice::Advice;
use super::measure::{Curve, Sweep};
use super::reading::Reading;
use super::settings::{FORM, Measure};
use super::trial::{ASKEW, Test, Trial};
use crate::views::question::Question;
use crate::views::shared::numbers::Tier;
use crate::views::shared::prose::Prose;
use crate::views::shared::rates::Rates;
use crate::views::shared::words::{amount, counted, listed, speed};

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
    "Advice on distance goes by the widest gap that a plain run crosses, since a jump's length also \
     counts where a frame happens to end. Advice on strafing goes by the speed after a chain of hops, \
     since rounding can trap a player at one speed, however good the average step looks. Which \
     speeds those are depends on the heading, so set the one that you strafe on.",
    "A cap is worth typing if it beats every slower one for height, ledge or distance, or strafes \
     best of all. Caps under 40 are left out, and a display's own rate is there to compare with. \
     Pick one that your machine can hold.",
];

/// More ranges of frame rate than this are left to the table.
const MAX_LISTED: usize = 4;

pub(super) fn sentence(question: &Question, sweep: &Sweep) -> String {
    let mut text = Prose::about(&question.series);
    let is_zoomed = FORM.x.usual != Some(question.range());
    for curve in &sweep.curves {
        describe(&mut text, sweep.measure, curve, is_zoomed);
    }
    if let [only] = &sweep.curves[..] {
        limits(&mut text, sweep.measure, only);
    }
    text.finish()
}

fn describe(text: &mut Prose, measure: Measure, curve: &Curve, is_zoomed: bool) {
    let series = curve.series;
    let plain = nouns(measure).plain;
    let ranking = curve.ranking(measure);
    let Some(top) = ranking.first() else {
        return text.say_of(
            series,
            &format!("there is no {plain} at any of these frame rates"),
        );
    };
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
    }
    let value = with_unit(measure, top.value);
    let is_judged = curve.judge(measure).is_some();
    let count = curve.contenders().len();
    if count == 1 {
        text.say_of(
            series,
            &format!("the {plain} is {value}, {}", tied_rates(top)),
        );
    } else if top.members.len() == count && curve.advised().is_none() {
        let result = format!("the {plain} is {value} {}", tied_rates(top));
        text.say_of(
            series,
            &format!("the frame rate makes no difference: {result}"),
        );
    } else {
        let conditions = conditions(curve, &ranking, is_zoomed, text.is_single());
        compare(text, measure, curve, top, &conditions);
    }
    if let Some(next) = ranking.get(1).filter(|_| text.is_single() && !is_judged) {
        let value = prose(next.value, measure.decimals());
        text.say(&format!("the next best is {value}, {}", tied_rates(next)));
    }
    if ranking.len() > 1 && curve.setup.rules.fixed_step_ms().is_some() {
        text.say("under pmove_fixed the steps are all alike, and only aiming once a frame sets rates apart");
    }
    let missing = runs(curve.rates().iter().filter(|it| it.plotted().is_none()));
    if !missing.is_empty() {
        text.say_of(
            series,
            &format!("there is no {plain} {}", at_rates(&missing)),
        );
    }
}

/// The advice, if there is any, and the top of the curve.
fn compare(
    text: &mut Prose,
    measure: Measure,
    curve: &Curve,
    top: &Tier<&Reading>,
    conditions: &str,
) {
    let value = with_unit(measure, top.value);
    let mut result = format!(
        "the {} is {value}, {}",
        nouns(measure).best,
        tied_rates(top)
    );
    let Some(advice) = curve.advice else {
        return text.say_of(curve.series, &format!("{conditions}{result}"));
    };
    let advised = what_to_do(curve, advice);
    let Some(trial) = curve.judge(measure) else {
        let link = match advice {
            Advice::Set(_) => ":",
            Advice::Keep(_) | Advice::Tie => ", though",
        };
        let clause = format!("{conditions}{advised}{link} {result}");
        return text.say_of(curve.series, &clause);
    };
    let askew = on_another_heading(curve);
    let purpose = match (trial.test, curve.series.get(&HEADING)) {
        (Test::Gap, _) => "for distance".into(),
        _ if askew.is_none() => "for strafing".into(),
        (_, heading) if heading % 90.0 == 0.0 => "for strafing along a map's axes".into(),
        (_, heading) => format!("for strafing on a heading of {heading}°"),
    };
    let cap = advice.caps().map(|caps| caps.to_type);
    let outcome = cap.and_then(|cap| outcome(trial, cap));
    let outcome = outcome.map_or(String::new(), |outcome| format!(": {outcome}"));
    let clause = format!("{conditions}{purpose}, {advised}{outcome}");
    text.say_of(curve.series, &clause);

    let at_top = top.members.iter().filter_map(|it| trial.at(it.fps));
    if let Some(at_top) = at_top.reduce(f64::max)
        && cap.and_then(|cap| trial.at(cap)) > Some(at_top)
    {
        result += &match trial.test {
            Test::Gap => format!(", where the widest gap is {}", prose(at_top, 0)),
            Test::Hops(_) => format!(", where those hops reach {}", prose(at_top, 0)),
        };
    }
    if text.is_single() {
        askew.iter().for_each(|askew| text.say(askew));
        text.say(&result);
    }
}

/// `None` unless the advice would be another there.
fn on_another_heading(curve: &Curve) -> Option<String> {
    let cap = curve.better_askew()?.to_type;
    let reached = speed(curve.askew.as_ref()?.at(cap)?, 0);
    Some(format!(
        "rounding favours some headings, and {ASKEW}° from this one a cap of {cap} does better, with {reached}"
    ))
}

fn what_to_do(curve: &Curve, advice: Advice) -> String {
    let usual = curve.series.profile().limiter.default_fps;
    let setting = |cap| match curve.setup.clock().variable() {
        Some(variable) => format!("set {variable} {cap}"),
        None => format!("run at {cap} fps"),
    };
    match advice {
        Advice::Set(caps) => setting(caps.to_type),
        Advice::Keep(caps) if caps.to_type == usual => {
            format!(
                "{}, the usual cap, since none is noticeably better",
                setting(usual)
            )
        }
        Advice::Keep(caps) => format!(
            "{}, which steps as the usual {usual} does, since no cap is noticeably better",
            setting(caps.to_type)
        ),
        Advice::Tie => "no cap is noticeably better than another".into(),
    }
}

fn outcome(trial: &Trial, cap: f64) -> Option<String> {
    let result = trial.at(cap)?;
    Some(match trial.test {
        Test::Gap => format!("a plain run crosses a gap of {}", amount(result, 0, "unit")),
        Test::Hops(count) => format!(
            "at the textbook angle, the speed after {} is {}",
            counted(count, "hop"),
            speed(result, 0)
        ),
    })
}

/// What a comparison holds only for, where the series' name doesn't say so.
fn conditions(
    curve: &Curve,
    ranking: &[Tier<&Reading>],
    is_zoomed: bool,
    is_single: bool,
) -> String {
    let mut conditions = String::new();
    let clock = curve.setup.clock();
    if is_single && clock.vsync > 0.0 {
        conditions += &format!("with vsync at {} Hz, ", clock.vsync);
    }
    let contenders = curve.contenders();
    let [first, last] = [contenders[0].fps, contenders[contenders.len() - 1].fps];
    let least_named = ranking[..ranking.len().min(2)].last().map(|it| it.value);
    let mut left_out = curve.rates().iter().take_while(|it| it.fps < first);
    if is_zoomed || left_out.any(|reading| reading.plotted() >= least_named) {
        let kind = if clock.kind.is_capped() {
            "caps"
        } else {
            "rates"
        };
        conditions += &format!("of the {kind} from {first} to {last}, ");
    }
    conditions
}

/// What else decides whether the cap matters.
fn limits(text: &mut Prose, measure: Measure, curve: &Curve) {
    let clock = curve.setup.clock();
    let is_held = |reading: &&Reading| clock.at_fps(reading.fps).waits_for_display();
    if let Some(first) = curve.rates().iter().find(is_held) {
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
    if curve.is_all_but_even(measure) {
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
    if runs.len() > MAX_LISTED {
        return format!("at many rates, starting with {} fps", runs[0]);
    }
    format!("at {} fps", listed(runs.iter().map(Rates::to_string)))
}
