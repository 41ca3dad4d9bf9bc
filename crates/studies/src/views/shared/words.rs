//! Phrases that several views use.

use hangtime_figure::number::{prose, short};
use hangtime_lab::{Clock, ClockKind, Ending, Runner, Track};

use crate::settings::Series;

pub const LONGEST_RUN_SECONDS: f64 = Runner::LONGEST_MS / 1000.0;

/// "a, b and c", with semicolons if the items have commas of their own.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match &items[..] {
        [] | [_] => items.concat(),
        [rest @ .., last] if items.iter().any(|item| item.contains(", ")) => {
            format!("{}; and {last}", rest.join("; "))
        }
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}

/// "3 steps".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", prose(count as f64, 0))
}

/// "At com_maxfps 120 the game steps every 8 ms (125 fps)."
pub fn clock_sentence(clock: Clock) -> String {
    let fps = clock.fps;
    let opening = match (clock.kind, clock.game.profile().limiter.variable) {
        (ClockKind::Cap, _) if fps == 0.0 => "Uncapped,".into(),
        (ClockKind::Cap, Some(variable)) => format!("At {variable} {fps}"),
        (ClockKind::Cap, None) => format!("Asked for {fps} fps,"),
        (ClockKind::Display, _) => format!("At a true {fps} fps"),
        (ClockKind::Ideal, _) => format!("On an ideal clock at {fps} fps"),
    };
    let step = short(clock.step_ms(), 2);
    let average = if clock.is_uneven() { " on average" } else { "" };
    let real = short(clock.real_fps(), 1);
    format!("{opening} the game steps every {step} ms{average} ({real} fps).")
}

/// Why a track was cut short, to follow its name.
pub fn early_ending(track: &Track) -> Option<String> {
    let profile = track.game().profile();
    match track.ending() {
        Ending::Finished => None,
        Ending::OutOfTime => Some(format!(
            "was followed for {LONGEST_RUN_SECONDS} s, the longest that any run is"
        )),
        Ending::OutOfWorld => Some(format!(
            "ends after {} s at the limit of {}'s coordinates, ±{}",
            prose(track.seconds(track.steps()), 2),
            profile.label,
            prose(profile.coordinate_limit.into(), 0)
        )),
    }
}

/// "The run of 125 fps ends after…", for one that was cut short.
pub fn cut_short(series: &Series, track: &Track) -> Option<String> {
    Some(format!(
        "The run of {} {}.",
        series.label,
        early_ending(track)?
    ))
}
