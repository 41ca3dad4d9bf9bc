//! The sentences that a finding and a report share.

use std::fmt::Display;

use hangtime_recording::{Change, Comparison, Difference, Explanation, Recording};

/// "a, b or c".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    match items.is_empty() {
        true => last,
        false => format!("{} {last_word} {last}", items.join(", ")),
    }
}

pub(crate) fn of_cause(cause: &Explanation, recording: &Recording) -> String {
    let instead = |change: &Change| match change.undone(recording).value() {
        Some(own) => format!("{change} (not {own})"),
        None => change.to_string(),
    };
    let any_of = |changes: &[Change]| listed(changes.iter().map(instead), "or");
    match cause {
        Explanation::Changed(changes) => format!("It matches with {}.", any_of(changes)),
        Explanation::ChangedAndImprecise(changes) => format!(
            "It matches with {}{}. {}",
            any_of(changes),
            nearly(),
            of_imprecision(!recording.could_be_32_bit())
        ),
        Explanation::Precision {
            error,
            is_32_bit: true,
        } => format!(
            "No value is off by more than {}, and all are 32-bit floats, so some operation rounds \
             differently: one in another order, a fused or 64-bit one, or a 32-bit sine. A \
             tolerance allows for that.",
            rounded_up(*error)
        ),
        Explanation::Precision { error, .. } => format!(
            "No value is off by more than {}, as happens with doubles or with too few digits \
             printed. A tolerance allows for that.",
            rounded_up(*error)
        ),
        Explanation::Unsearched => "The file is too long to try each rule on.".into(),
        Explanation::Unknown => "No change to one rule was found that explains it.".into(),
    }
}

pub(crate) fn of_difference(
    difference: &Difference,
    cause: &Explanation,
    recording: &Recording,
) -> String {
    format!("{difference} {}", of_cause(cause, recording))
}

/// What follows a change that explains all but the last digits.
pub(crate) fn nearly() -> String {
    format!(", to within {}", Comparison::NEAR.tolerance())
}

pub(crate) fn of_imprecision(has_doubles: bool) -> String {
    let reason = match has_doubles {
        true => "The port's numbers are doubles",
        false => "The port's last digits would still differ",
    };
    let tolerance = Comparison::NEAR.tolerance();
    format!("{reason}, so check with a tolerance of {tolerance}.")
}

/// To one digit.
pub(crate) fn rounded_up(error: f64) -> f64 {
    let scale = 10_f64.powf(-error.log10().floor());
    (error * scale).ceil() / scale
}

pub(crate) fn of_tolerance(comparison: Comparison) -> Option<String> {
    let tolerance = comparison.tolerance();
    (tolerance > 0.0).then(|| format!("The tolerance is {tolerance}."))
}
