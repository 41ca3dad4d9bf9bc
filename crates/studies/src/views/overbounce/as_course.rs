//! The drop that is shown as a course, where any speed and any ground can be tried.

use hangtime_figure::Offer;
use hangtime_lab::{Course, Departure, Keys};
use hangtime_links::common::Piloting;

use super::measure::fall_of;
use super::place::ShownDrop;
use super::settings::DROP;
use crate::views::course::{Opening, link_to};
use crate::views::question::Question;

/// The ground reaches this far behind the start, and beyond the landing.
const MARGIN: f64 = 128.0;
/// The finish is this soon after the landing, so that a run ends with its bounce.
const FINISH_BEYOND: f64 = 1.0;

/// A fall from rest is offered as it is, if that can bounce, and at a run. There is none unless every series has a drop.
pub(super) fn offers(question: &Question, drops: &[ShownDrop]) -> Vec<Offer> {
    if drops.len() < question.series.len() {
        return Vec::new();
    }
    let landing =
        |drop: &ShownDrop| f64::from(fall_of(drop.row.series).run_speed()) * drop.landing_seconds();
    let finish = (drops.iter().map(landing).fold(0.0, f64::max) + FINISH_BEYOND).ceil();
    let offer = |label: &str, runs: bool| Offer {
        label: label.into(),
        link: link_to(
            question,
            &Vec::from_iter(drops.iter().map(|drop| opening(drop, runs, finish))),
        ),
    };
    let bounces_in_place = |drop: &ShownDrop| {
        drop.row.series.get(&DROP) == Departure::Fall && !drop.row.would_need_to_move()
    };
    match drops.iter().any(bounces_in_place) {
        true => vec![
            offer("Open this drop as a course", false),
            offer("Open it as a course, at a run", true),
        ],
        false => vec![offer("Open this drop as a course", true)],
    }
}

fn opening(drop: &ShownDrop, runs: bool, finish: f64) -> Opening {
    let series = drop.row.series;
    let (fall, jumps) = (fall_of(series), series.get(&DROP) == Departure::Jump);
    let ground = fall
        .ground(drop.height)
        .ending_at([-MARGIN, finish + MARGIN]);
    let moves = runs || jumps;
    Opening {
        course: Course {
            start_z: (!jumps).then_some(0.0),
            jumps_at: Vec::from_iter(jumps.then_some(0.0)),
            finish,
            ..Course::over(ground)
        },
        start_speed: if moves { fall.run_speed().into() } else { 0.0 },
        pilot: Piloting::Straight,
        keys: Keys::None,
    }
}
