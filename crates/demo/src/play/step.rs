//! The length of a player's steps, which a demo doesn't record.

use std::ops::RangeInclusive;

use hangtime_lab::Work;

use super::vertical::is_exact;
use crate::demo::pair::{Pair, air_pairs, pairs};
use crate::demo::{Part, Snapshot};

const MIN_PAIRS: usize = 20;
const MIN_PAIRS_FOR_CLOCK: usize = 100;
const MIN_VOTES: usize = 10;
/// Without rounding no step can be ruled out quickly, so only a sample votes.
const MAX_UNROUNDED_VOTERS: usize = 400;
const MAX_STEP_MS: u32 = 33;
/// Trying every step on a pair costs about as much as this many steps of the game.
const VOTE_COST: u64 = 16;

/// An inferred step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its length.
    pub ms: u32,
    /// How it is known.
    pub evidence: StepEvidence,
}

/// How a step is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepEvidence {
    /// The server has `pmove_fixed`, and the times agree. The frame rate doesn't matter.
    Fixed,
    /// Nearly every snapshot is exactly this long after the last, as under `g_synchronousClients`.
    Regular,
    /// Falls replay bit for bit with this step, and far fewer with any other. It is reliable.
    Vertical {
        /// How many pairs of snapshots do.
        exact: usize,
        /// How many are in the air.
        of: usize,
        /// How many do with the next best step.
        runner_up: usize,
    },
    /// The times between snapshots fit it. It is only a hint.
    Clock,
    /// The game doesn't round, but the last bits of most falls come out right with this step, and
    /// far fewer with any other.
    LastBits {
        /// What the times between snapshots suggest.
        clock_ms: Option<u32>,
    },
}

impl Step {
    /// How it is known, as a table has it. Last digits are named only where they add something to the clock.
    pub fn basis(&self) -> &'static str {
        match self.evidence {
            StepEvidence::Fixed => "fixed",
            StepEvidence::Regular => "regular",
            StepEvidence::Vertical { .. } => "vertical",
            StepEvidence::LastBits { clock_ms } if clock_ms != Some(self.ms) => "digits",
            StepEvidence::LastBits { .. } | StepEvidence::Clock => "clock",
        }
    }

    /// The values of `com_maxfps` that give it; none if the frame rate doesn't decide it.
    pub fn caps(&self) -> Option<RangeInclusive<u32>> {
        match self.evidence {
            StepEvidence::Fixed | StepEvidence::Regular => None,
            _ => Some(1000 / (self.ms + 1) + 1..=1000 / self.ms),
        }
    }

    pub(super) async fn infer(
        snapshots: &[Snapshot],
        part: &Part,
        is_snapped: bool,
        work: &Work,
    ) -> Option<Self> {
        let brief = pairs(snapshots).filter(Pair::is_brief);
        let gaps = Gaps(brief.map(|pair| pair.ms() as u32).collect());
        if gaps.0.len() < MIN_PAIRS {
            return None;
        }
        let known = |evidence| move |ms| Self { ms, evidence };
        let fixed = part
            .fixed_step_ms
            .filter(|&ms| gaps.fit(95, |gap| gap % ms == 0));
        let steady = fixed.map(known(StepEvidence::Fixed));
        if let Some(step) = steady.or_else(|| gaps.usual().map(known(StepEvidence::Regular))) {
            return Some(step);
        }
        let clock_ms = gaps.step();
        let voted = match is_snapped {
            true => by_rounded_falls(snapshots, work).await,
            false => by_last_bits(snapshots, clock_ms, work).await,
        };
        voted.or(clock_ms.map(known(StepEvidence::Clock)))
    }
}

async fn by_rounded_falls(snapshots: &[Snapshot], work: &Work) -> Option<Step> {
    let Vote {
        ms,
        exact,
        of,
        runner_up,
    } = Vote::among(air_pairs(snapshots), true, work).await?;
    let evidence = StepEvidence::Vertical {
        exact,
        of,
        runner_up,
    };
    Some(Step { ms, evidence })
}

async fn by_last_bits(snapshots: &[Snapshot], clock_ms: Option<u32>, work: &Work) -> Option<Step> {
    let stride = air_pairs(snapshots).count().div_ceil(MAX_UNROUNDED_VOTERS);
    let voters = air_pairs(snapshots).step_by(stride.max(1));
    let Vote { ms, exact, of, .. } = Vote::among(voters, false, work).await?;
    let evidence = StepEvidence::LastBits { clock_ms };
    (2 * exact > of).then_some(Step { ms, evidence })
}

/// The step with which most falls replay.
struct Vote {
    ms: u32,
    exact: usize,
    of: usize,
    runner_up: usize,
}

impl Vote {
    /// There is none unless the winner is clear.
    async fn among(
        voters: impl Iterator<Item = Pair<'_>>,
        is_snapped: bool,
        work: &Work,
    ) -> Option<Self> {
        let mut votes: Vec<_> = (1..=MAX_STEP_MS).map(|ms| (0, ms)).collect();
        let mut of = 0;
        for pair in voters {
            for (count, ms) in &mut votes {
                *count += usize::from(is_exact(pair, *ms, is_snapped));
            }
            of += 1;
            work.spend(VOTE_COST);
            work.pause().await;
        }
        votes.sort_unstable();
        let [.., (runner_up, _), (exact, ms)] = votes[..] else {
            return None;
        };
        let is_clear = exact >= MIN_VOTES && 2 * exact >= 3 * runner_up;
        is_clear.then_some(Self {
            ms,
            exact,
            of,
            runner_up,
        })
    }
}

/// The times between snapshots, in ms.
struct Gaps(Vec<u32>);

impl Gaps {
    fn fit(&self, least_percent: usize, test: impl Fn(u32) -> bool) -> bool {
        let fitting = self.0.iter().filter(|&&gap| test(gap)).count();
        100 * fitting >= least_percent * self.0.len()
    }

    /// The one value that nearly all have, which can only be the median.
    fn usual(&self) -> Option<u32> {
        let mut all = self.0.clone();
        let median = *all.select_nth_unstable(self.0.len() / 2).1;
        self.fit(95, |gap| gap == median).then_some(median)
    }

    /// The longest step of which they are multiples, give or take a nudge of +1 or −2.
    fn step(&self) -> Option<u32> {
        if self.0.len() < MIN_PAIRS_FOR_CLOCK {
            return None;
        }
        let fits = |percent, ms: u32| self.fit(percent, |gap| [0, 1, ms - 2].contains(&(gap % ms)));
        let longest = (3..=MAX_STEP_MS).rev().find(|&ms| fits(95, ms))?;
        // Most times fit 3 and 4 by chance, so an uneven 8 would pass for them.
        (longest > 4 || !fits(80, 8)).then_some(longest)
    }
}
