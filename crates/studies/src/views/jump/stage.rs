//! The runs that show jumps in a place: from a run-up, until the players are at rest.

use hangtime_lab::{Keys, Outcome, Track};
use hangtime_links::common::{MAX, MIN, Y_MAX, Y_MIN};

use super::ledge::Ledge;
use super::measure::Row;
use super::settings::ONTO;
use crate::views::question::Question;
use crate::views::shared::motion::{COAST_MS, RUN_UP_MS};

/// At one scale, a jump that is this many times as long as it is high would be a flat line.
const MAX_LENGTH_OVER_HEIGHT: f64 = 12.0;
/// More arcs than this can be told apart only on a stretched axis.
const MAX_PLAYERS: usize = 5;

pub(super) struct Stage {
    /// For each row.
    pub run_ups: Vec<Option<Track>>,
    pub ledge: Option<Ledge>,
    /// Without a ledge: each row's jump, and the slide after it.
    pub slides: Vec<Track>,
}

impl Stage {
    /// There is none where the arcs need axes: for a range, a crowd, or a jump that is no arc.
    pub async fn of(question: &Question, rows: &[Row<'_>]) -> Option<Self> {
        let has_range = [&MIN, &MAX, &Y_MIN, &Y_MAX]
            .iter()
            .any(|end| question.get(end).is_some());
        let is_a_crowd = rows.len() > MAX_PLAYERS && question.get(&ONTO).is_none();
        if has_range || is_a_crowd || !rows.iter().all(is_an_arc) {
            return None;
        }
        let work = &question.work;
        let ledge = Ledge::of(question, rows).await;
        let mut slides = Vec::new();
        for Row { setup, jump, .. } in rows.iter().filter(|_| ledge.is_none()) {
            slides.push(jump.track.followed(setup, Keys::None, COAST_MS, work).await);
        }
        let run_ups = rows.iter().map(|row| row.setup.approach(RUN_UP_MS, work));
        Some(Self {
            run_ups: run_ups.collect(),
            ledge,
            slides,
        })
    }
}

fn is_an_arc(Row { setup, jump, .. }: &Row) -> bool {
    let is_steep = |(length, height)| length <= MAX_LENGTH_OVER_HEIGHT * height;
    let mut on_the_level = *setup;
    on_the_level.runway.slope = 0.0;
    on_the_level.is_ballistic()
        && jump.outcome == Outcome::Landed
        && jump.distance().zip(jump.apex()).is_some_and(is_steep)
}
