//! A whole file in a few figures.

use super::Play;
use super::step::Step;
use super::vertical::{is_exact, is_snapped};
use crate::demo::pair::{Pair, air_pairs, pairs};
use crate::demo::{Demo, Snapshot};

/// Figures for a whole file, whoever it follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The sum of the rises in server time.
    pub duration_ms: i64,
    /// How many snapshots show someone playing.
    pub playing: usize,
    /// How many are linked to the one before.
    pub linked_pairs: usize,
    /// How many of those pairs are in the air throughout, and at most 100 ms long.
    pub air_pairs: usize,
    /// How many hold a jump.
    pub jumps: usize,
    /// The greatest horizontal speed while playing.
    pub top_speed: Option<f64>,
    /// Whether the velocity is rounded, if there is any flight to tell by.
    pub is_snapped: Option<bool>,
    /// The main player's step, if it can be told.
    pub step: Option<Step>,
    /// In a game that rounds: the air pairs whose fall replays bit for bit with that step.
    pub vertical_exact: Option<usize>,
}

impl Summary {
    /// `plays` are those of the demo's players, in order.
    pub fn of(demo: &Demo, plays: &[Play]) -> Self {
        let all = &demo.snapshots[..];
        let playing = all.iter().filter(|snapshot| snapshot.is_playing);
        let every_pair = all
            .iter()
            .zip(&all[1..])
            .map(|(before, after)| Pair { before, after });
        let is_snapped = is_snapped(all, &demo.parts);
        let step = demo.main_player().and_then(|place| plays[place].step);
        let exact_with = |step: Step| {
            let exact = air_pairs(all).filter(|&pair| is_exact(pair, step.ms, true));
            exact.count()
        };
        Self {
            duration_ms: every_pair.map(|pair| pair.server_ms()).sum(),
            playing: playing.clone().count(),
            linked_pairs: pairs(all).count(),
            air_pairs: air_pairs(all).count(),
            jumps: pairs(all).filter(Pair::has_jump).count(),
            top_speed: playing.map(Snapshot::speed).reduce(f64::max),
            is_snapped,
            step,
            vertical_exact: step.filter(|_| is_snapped == Some(true)).map(exact_with),
        }
    }
}
