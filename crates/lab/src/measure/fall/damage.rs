//! What a drop costs in health.

use super::Fall;
use crate::measure::search::narrow;
use crate::work::Work;

/// No deeper drop is tried.
const MAX_DROP: i32 = 4096;

impl Fall {
    /// The greatest whole drop whose landing costs no more health than this. It is `None` if none is
    /// too deep, and means nothing unless [`hangtime_core::Profile::has_known_fall_damage`].
    pub async fn greatest_drop_costing(&self, points: u32, work: &Work) -> Option<i32> {
        let is_within = async |height: i32| self.damage(height.into(), work).await <= points;
        match is_within(MAX_DROP).await {
            true => None,
            false => Some(narrow(0, MAX_DROP, is_within).await),
        }
    }

    /// Of the first landing that costs any. A bounce may bring another.
    async fn damage(&self, height: f64, work: &Work) -> u32 {
        let track = self.drop(height, work).await;
        let mut first = 0;
        track.observe(track.steps(), &mut |_, log| {
            if first == 0 {
                first = log.fall_damage;
            }
        });
        first
    }
}
