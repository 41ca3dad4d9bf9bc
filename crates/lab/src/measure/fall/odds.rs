//! In how many of its clock's phases a drop keeps its downward speed.

use super::{Fall, Grid};
use crate::setup::Setup;
use crate::work::Work;

/// For heights that are a unit apart.
#[derive(Clone, Debug)]
pub struct Odds {
    /// How many phases were tried.
    pub phases: usize,
    /// By the whole part of the height.
    counts: Vec<usize>,
    has_jitter: bool,
}

impl Odds {
    /// In how many phases a drop from one of its heights keeps its downward speed.
    pub fn count(&self, height: f64) -> usize {
        self.counts.get(height as usize).copied().unwrap_or(0)
    }

    /// Whether a phase that was not tried might add another height, as it can under jitter.
    pub fn is_a_sample(&self) -> bool {
        let is_mixed = |count: &usize| (1..self.phases).contains(count);
        self.has_jitter && self.counts.iter().any(is_mixed)
    }
}

impl Fall {
    /// For `height`, and every height below it by a whole number. It is `None` where the steps are
    /// all alike, so that [`Self::kept_falls`] holds in every phase.
    pub async fn odds(&self, height: f64, work: &Work) -> Option<Odds> {
        let phases = self.phases();
        if phases.len() == 1 {
            return None;
        }
        let grid = Grid {
            parts: 1.0,
            offset: height.fract(),
        };
        let spent_before = work.spent();
        let mut counts = vec![0; height as usize + 1];
        for (index, &setup) in phases.iter().enumerate() {
            let fall = Self { setup, ..*self };
            for band in fall.kept_falls_on(grid, height, work).await.bands {
                let wholes = band.low as usize..=band.high.min(height) as usize;
                counts[wholes].iter_mut().for_each(|count| *count += 1);
            }
            if index == 0 {
                work.foresee((work.spent() - spent_before) * phases.len() as u64);
            }
        }
        Some(Odds {
            phases: phases.len(),
            counts,
            has_jitter: self.setup.clock().jitter > 0.0,
        })
    }

    fn phases(&self) -> Vec<Setup> {
        let mut phases = match self.setup.has_uneven_steps() {
            true => self.setup.in_every_phase(),
            false => vec![self.setup],
        };
        // A jump begins with a command, but an edge can be left on any of its steps.
        if !self.jumps {
            let later = phases.iter().flat_map(|it| it.within_first_command());
            phases.extend(later.collect::<Vec<_>>());
        }
        phases
    }
}
