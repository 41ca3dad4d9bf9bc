//! Phrases that several views use.

use hangtime_figure::number::{fixed, prose};
use hangtime_lab::{Setup, Surface, Track};
use hangtime_links::Series;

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

/// "at 60 fps and at 125 fps".
pub fn circumstances<'a>(all: impl IntoIterator<Item = &'a Series>) -> String {
    listed(all.into_iter().map(|series| series.circumstance.clone()))
}

/// "3 steps".
pub fn counted(count: usize, noun: &str) -> String {
    amount(count as f64, 0, noun)
}

/// "2.5 units", or "1 unit".
pub fn amount(value: f64, decimals: usize, noun: &str) -> String {
    let number = prose(value, decimals);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// "320 units/s", or "1 unit/s".
pub fn speed(value: f64, decimals: usize) -> String {
    amount(value, decimals, "unit") + "/s"
}

/// "adds 317 units/s each second", or what a gain does that is none or a loss.
pub fn gaining(gain: f64, decimals: usize) -> String {
    if prose(gain, decimals) == "0" {
        return "adds no speed".into();
    }
    let verb = if gain > 0.0 { "adds" } else { "loses" };
    format!("{verb} {} each second", speed(gain.abs(), decimals))
}

/// What kept the jump key from making a jump, for a run in which it made none.
pub fn why_no_jump(setup: &Setup, track: &Track) -> Option<&'static str> {
    if setup.rules.spectator || setup.rules.flight {
        Some("the player flies, so there is no jump: the key only steers upward")
    } else if matches!(
        setup.runway.surface,
        Surface::WaistDeep | Surface::Underwater
    ) {
        Some("the player swims, so there is no jump")
    } else if is_too_steep(setup, track) {
        Some("the slope is too steep to stand on, so there is no jump")
    } else if setup.first_frame(true).is_too_soon_to_jump() {
        Some("it is too soon after the last jump, so there is no other")
    } else {
        (setup.rules.jump_velocity == 0.0)
            .then_some("the key gives no upward speed, so there is no jump")
    }
}

pub fn is_too_steep(setup: &Setup, track: &Track) -> bool {
    setup.runway.slope != 0.0 && !setup.rules.spectator && !track.body(0).on_ground
}

/// "+2.97", "-0.67" or "0.00".
pub fn signed(value: f64, decimals: usize) -> String {
    let number = fixed(value, decimals);
    let is_positive = value > 0.0 && number != fixed(0.0, decimals);
    format!("{}{number}", if is_positive { "+" } else { "" })
}
