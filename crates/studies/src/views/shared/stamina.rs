//! The stamina of the Wolfenstein games, as a panel.

use hangtime_core::{Button, Start};
use hangtime_figure::{Panel, Point, Unit};
use hangtime_lab::{Setup, Track};

use super::axes::{axis, time_axis};
use super::marks::point;

pub fn has_stamina(setup: &Setup) -> bool {
    setup.profile().button == Some(Button::Sprint)
}

pub fn percent(stamina: u32) -> f64 {
    100.0 * f64::from(stamina) / f64::from(Start::FULL_STAMINA)
}

/// `staminas` are the track's own.
pub fn points(track: &Track, staminas: &[u32]) -> Vec<Point> {
    let at = |(step, &stamina)| point(track.seconds(step), percent(stamina));
    staminas.iter().enumerate().map(at).collect()
}

pub fn panel(name: &str) -> Panel {
    Panel {
        height: 0.4,
        ..Panel::new(time_axis(), axis(name, Unit::Percent).spanning(0.0, 110.0))
    }
}
