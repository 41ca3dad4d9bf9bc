use hangtime_figure::number::prose;

use super::measure::{Curve, Peak, Sweep};
use super::settings::Measure;

pub(super) const WHY: &[&str] = &[
    "Quake III's clock counts whole milliseconds, so a frame cap doesn't give the rate that you \
     type. Every cap from 112 to 125 gives 8 ms steps, and so the same jump. That is why the \
     chart is a staircase.",
    "Each step, gravity takes 0.8 a millisecond from your upward speed, and the result is \
     rounded to a whole number. At 3, 4 and 8 ms the rounding is in your favour; at 1, 2 and 7 \
     ms it is against you.",
    "With vertical sync the steps are a mix of two lengths, and the result lies between the two.",
];

pub(super) fn sentence(sweep: &Sweep) -> String {
    let is_single = sweep.curves.len() == 1;
    let mut sentences = Vec::new();
    for curve in &sweep.curves {
        let opening = if is_single {
            "The".into()
        } else {
            format!("{}: the", curve.series.label)
        };
        sentences.push(format!(
            "{opening} {}",
            best(sweep.measure, curve.peaks.first())
        ));
        if let Some(next) = curve.peaks.get(1).filter(|_| is_single) {
            let value = prose(next.value, sweep.measure.decimals());
            sentences.push(format!("The next best is {value}, at {}.", rates(next)));
        }
        sentences.extend(gaps(curve));
    }
    sentences.join(" ")
}

/// It follows "The".
fn best(measure: Measure, peak: Option<&Peak>) -> String {
    let Some(peak) = peak else {
        return "player never comes down at any of these rates, or there is nothing to measure."
            .into();
    };
    let noun = match measure {
        Measure::Apex => "highest jump",
        Measure::AirTime => "longest air time",
        Measure::Distance => "longest jump",
        Measure::Ledge => "highest ledge",
        Measure::Gain => "greatest gain at the textbook angle",
    };
    let value = prose(peak.value, measure.decimals());
    let unit = measure.unit().symbol();
    format!("{noun} is {value} {unit}, at {}.", rates(peak))
}

fn rates(peak: &Peak) -> String {
    let Peak {
        low_fps, high_fps, ..
    } = peak;
    if low_fps == high_fps {
        format!("{high_fps} fps")
    } else {
        format!("{low_fps}–{high_fps} fps")
    }
}

fn gaps(curve: &Curve) -> Option<String> {
    let missing: Vec<_> = curve
        .readings
        .iter()
        .filter(|reading| reading.value.is_none())
        .collect();
    let first = missing
        .first()
        .filter(|_| missing.len() < curve.readings.len())?;
    Some(format!(
        "{} has no value at {} rates from {} fps, where the player never comes down.",
        curve.series.label,
        missing.len(),
        first.fps
    ))
}
