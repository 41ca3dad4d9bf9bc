//! The ledge that the players jump at, which shows what a few units of height are worth.

use hangtime_core::Snap;
use hangtime_lab::{Keys, LedgeJump, Setup, Surface, Track, Work};

use super::measure::Row;
use super::settings::ONTO;
use crate::views::question::Question;
use crate::views::shared::ideal::{ideal_apex, ideal_seconds};
use crate::views::shared::motion::{COAST_MS, run_to_rest};

/// Where its face is tried, as a share of the way to the ideal arc's peak. The first leaves the peaks in
/// the open, and the others are for a jump that only just gets onto it.
const PLACES: [f64; 6] = [1.25, 1.15, 1.05, 0.95, 0.85, 0.7];

pub(super) struct Ledge {
    pub height: f64,
    /// The distance from the take-off to its face.
    pub face: f32,
    /// For each row.
    pub attempts: Vec<Attempt>,
}

pub(super) struct Attempt {
    pub verdict: Verdict,
    /// It goes on until the player is at rest.
    pub track: Track,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Lands,
    /// Only a jump from nearer or further would land.
    NeedsAnotherTakeOff,
    TooHigh,
}

impl Ledge {
    /// The link's ledge, or else the usual one, if its series are plain running jumps.
    pub async fn of(question: &Question, rows: &[Row<'_>]) -> Option<Self> {
        let first = &rows[0].setup;
        let height = question.get(&ONTO).or_else(|| usual_height(rows))?;
        if height == 0.0 || !rows.iter().all(|row| is_a_running_jump(&row.setup)) {
            return None;
        }
        let peak = first.runway.start_speed * ideal_seconds(first) / 2.0;
        let mut best: Option<(usize, f32, Vec<LedgeJump>)> = None;
        for share in PLACES {
            let face = first.profile().half_width + (share * peak).round() as f32;
            let mut jumps = Vec::new();
            for Row { setup, .. } in rows {
                let distance = face - setup.profile().half_width;
                jumps.push(LedgeJump::fly(setup, height as f32, distance, &question.work).await);
            }
            let verdicts = rows
                .iter()
                .zip(&jumps)
                .map(|(row, jump)| Verdict::of(row, jump, height));
            let unlucky = verdicts
                .filter(|&it| it == Verdict::NeedsAnotherTakeOff)
                .count();
            if best.as_ref().is_none_or(|(fewest, ..)| unlucky < *fewest) {
                best = Some((unlucky, face, jumps));
            }
            if unlucky == 0 {
                break;
            }
        }
        let (_, face, jumps) = best?;
        let attempts = attempts(rows, jumps, height, &question.work).await;
        Some(Self {
            height,
            face,
            attempts,
        })
    }

    /// Whether a row gets onto it though its jump peaks lower.
    pub fn is_stepped_onto(&self, row: &Row) -> bool {
        self.attempts[row.series.index].verdict == Verdict::Lands
            && row.jump.apex() < Some(self.height)
    }
}

impl Verdict {
    fn of(row: &Row, jump: &LedgeJump, height: f64) -> Self {
        match jump.lands {
            true => Self::Lands,
            false if row.ledge >= Some(height) => Self::NeedsAnotherTakeOff,
            false => Self::TooHigh,
        }
    }
}

/// Where only frame rates are compared and the game rounds: the lowest that the ideal arc doesn't reach.
fn usual_height(rows: &[Row]) -> Option<f64> {
    let first = &rows[0].setup;
    let is_by_rate = rows
        .iter()
        .all(|row| row.setup.at_fps(first.clock().fps) == *first);
    let height = (ideal_apex(first)? + f64::from(first.step_height())).floor() + 1.0;
    (is_by_rate && first.rules.rounding() == Snap::Nearest).then_some(height)
}

/// Whether its jump at a ledge has the same arc as its free one.
fn is_a_running_jump(setup: &Setup) -> bool {
    let runway = &setup.runway;
    let is_straight = setup.keys == Keys::Forward && setup.heading == 0.0;
    is_straight
        && runway.slope == 0.0
        && runway.surface != Surface::Edge
        && runway.start_speed > 0.0
}

async fn attempts(
    rows: &[Row<'_>],
    jumps: Vec<LedgeJump>,
    height: f64,
    work: &Work,
) -> Vec<Attempt> {
    let mut attempts: Vec<Attempt> = Vec::new();
    for (row, jump) in rows.iter().zip(jumps) {
        let landed = attempts
            .iter()
            .filter(|earlier| earlier.verdict == Verdict::Lands);
        attempts.push(Attempt {
            verdict: Verdict::of(row, &jump, height),
            track: match jump.lands {
                true => {
                    run_to_rest(&jump.track, &row.setup, [landed.count(), rows.len()], work).await
                }
                false => {
                    jump.track
                        .followed(&row.setup, Keys::None, COAST_MS, work)
                        .await
                }
            },
        });
    }
    attempts
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::jumps;
    use super::*;

    fn ledge(link: &str) -> Option<Ledge> {
        finish(jumps(&Question::of(link))).stage?.ledge
    }

    #[test]
    fn the_front_page_has_a_ledge_that_only_the_higher_rates_get_onto() {
        let ledge = ledge("fps=60,125,333").unwrap();
        assert_eq!(ledge.height, 64.0);
        let verdicts = Vec::from_iter(ledge.attempts.iter().map(|it| it.verdict));
        assert_eq!(verdicts, [Verdict::TooHigh, Verdict::Lands, Verdict::Lands]);
        let ends = ledge
            .attempts
            .iter()
            .map(|it| it.track.height(it.track.steps()).round());
        assert_eq!(Vec::from_iter(ends), [0.0, 64.0, 64.0]);
    }

    #[test]
    fn at_any_rate_a_player_lands_just_if_the_table_says_that_they_can() {
        for fps in (1..=50).map(|ms| 1000 / ms) {
            let question = Question::of(&format!("fps=60,125,{fps}"));
            let jumps = finish(jumps(&question));
            let Some(stage) = jumps.stage else { continue };
            for (row, attempt) in jumps.rows.iter().zip(stage.ledge.unwrap().attempts) {
                assert_eq!(
                    attempt.verdict == Verdict::Lands,
                    row.ledge >= Some(64.0),
                    "{fps}"
                );
            }
        }
    }

    #[test]
    fn a_link_can_choose_the_ledge_or_none() {
        assert_eq!(ledge("game=quake&onto=40").unwrap().height, 40.0);
        for link in ["onto=0", "game=quake", "snap=nearest,none", "slope=10"] {
            assert!(ledge(link).is_none(), "{link}");
        }
    }
}
