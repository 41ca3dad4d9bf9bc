//! Replaying the flight between snapshots on the engine, without the commands, and most often without the map.

mod commands;
mod engine;
mod replayer;
mod search;

use hangtime_lab::Work;

use super::Play;
use super::causes::{Cause, cause_of};
use crate::demo::Contact;
use crate::demo::pair::air_pairs;
pub(super) use replayer::Replayer;

/// What came of replaying one pair of snapshots. Nothing here is evidence against a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replayed {
    /// Some commands lead from the first to the second, bit for bit.
    Exact,
    /// The same, but only by way of a wall or the like in the demo's map.
    ExactAgainstTheMap,
    /// No commands were found, and the map shows what the player met.
    Met(Contact),
    /// The player met something that the world lacks.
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
        let mut replayer = Replayer::new(&self.movement, self.world.as_ref(), work);
        let mut pairs = Vec::with_capacity(total);
        for pair in air_pairs(&self.snapshots) {
            pairs.push(
                match pair.after.contact.filter(|&it| it != Contact::Nothing) {
                    Some(met) if replayer.replays_touching(pair, met) => {
                        Replayed::ExactAgainstTheMap
                    }
                    _ if replayer.replays_untouched(pair) => Replayed::Exact,
                    Some(met) => Replayed::Met(met),
                    None if cause_of(pair, &self.movement) == Cause::Steering => {
                        Replayed::NotDetermined
                    }
                    None => Replayed::Touched,
                },
            );
            work.spend(1);
            work.progress(pairs.len(), total);
            work.pause().await;
        }
        Replays {
            step_ms: self.movement.likely_step_ms(),
            pairs,
        }
    }
}
