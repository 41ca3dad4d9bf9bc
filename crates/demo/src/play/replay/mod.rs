//! Replaying the flight between snapshots on the engine, without the map or the commands.

mod commands;
mod engine;
mod search;

use hangtime_lab::Work;

use super::Play;
use super::causes::{Cause, cause_of, strongest_air_push};
use super::vertical::exact_steps;
use crate::demo::pair::{Pair, air_pairs};
use commands::Unseen;
use engine::Engine;

/// A search over more steps than this would take long, and would prove little.
const MAX_SEARCHED_STEPS: i64 = 17;
/// After this many steps of the game, a pair's other cuts and readings are left unsearched.
const MAX_STEPS_A_PAIR: u64 = 150_000;
/// CPM's air control, in units/s².
const STRONGEST_AIR_CONTROL: f64 = 4800.0;

/// What came of replaying one pair of snapshots. Nothing here is evidence against a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replayed {
    /// Some commands lead from the first to the second, bit for bit.
    Exact,
    /// The player met something that an empty world lacks.
    Touched,
    /// No commands were found. A demo doesn't hold them, so that is to be expected at times.
    NotDetermined,
}

/// What came of each pair of snapshots in the air.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replays {
    /// The step that was tried: the player's, or 8 ms if that is unknown.
    pub step_ms: u32,
    /// In order.
    pub pairs: Vec<Replayed>,
}

impl Replays {
    /// How many pairs had this outcome.
    pub fn count(&self, outcome: Replayed) -> usize {
        self.pairs.iter().filter(|&&pair| pair == outcome).count()
    }
}

impl Play {
    /// It can take some seconds for a long match.
    pub async fn replay(&self, work: &Work) -> Replays {
        let total = air_pairs(&self.snapshots).count();
        let mut engine = Engine::new(&self.movement, work);
        let mut pairs = Vec::with_capacity(total);
        for pair in air_pairs(&self.snapshots) {
            let outcome = if self.replays(pair, &mut engine, work) {
                Replayed::Exact
            } else if cause_of(pair, &self.movement) == Cause::Steering {
                Replayed::NotDetermined
            } else {
                Replayed::Touched
            };
            pairs.push(outcome);
            work.spend(1);
            work.progress(pairs.len(), total);
            work.pause().await;
        }
        Replays {
            step_ms: self.movement.likely_step_ms(),
            pairs,
        }
    }

    fn replays(&self, pair: Pair, engine: &mut Engine, work: &Work) -> bool {
        let movement = &self.movement;
        engine.obey(pair.after);
        let cuts = exact_steps(pair, movement.likely_step_ms(), movement.is_snapped());
        let readings = commands::readings_of(pair);
        let with_each_reading = |steps| {
            readings
                .iter()
                .map(move |&keys| Unseen { pair, steps, keys })
        };
        let all: Vec<_> = cuts.flat_map(with_each_reading).collect();

        if all.iter().any(|unseen| engine.joins(pair, unseen.guess())) {
            return true;
        }
        // Without rounding no two yaws give one velocity, so the states would multiply with each step.
        if !movement.is_snapped() {
            return false;
        }
        let turning = if movement.has_air_control() {
            STRONGEST_AIR_CONTROL
        } else {
            0.0
        };
        let strongest = strongest_air_push(pair.after, movement) + turning;
        let budget = work.spent() + MAX_STEPS_A_PAIR;
        let mut searched = all
            .iter()
            .take_while(|_| work.spent() < budget)
            .filter(|unseen| (2..=MAX_SEARCHED_STEPS).contains(&unseen.steps.count));
        searched.any(|unseen| {
            search::commands(unseen, strongest, engine)
                .is_some_and(|found| engine.joins(pair, found))
        })
    }
}
