//! Which cap to type.

use hangtime_lab::Clock;

use super::caps::Caps;
use crate::views::shared::numbers::greatest;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Advice {
    /// It does best, or else noticeably better than the game's usual cap.
    Set(Caps),
    /// The game's usual cap is among these. Another does better, but not noticeably.
    Keep(Caps),
    /// No player could tell any two apart.
    Tie,
}

impl Advice {
    /// `score` says how well a cap does. One within `tie` of the best, as a share of it, does as well.
    pub fn among(
        runs: &[Caps],
        clock: Clock,
        tie: f64,
        score: impl Fn(f64) -> Option<f64>,
    ) -> Option<Self> {
        let is_dependable = |caps: &Caps| !clock.at_fps(caps.to_type).is_on_an_edge();
        let runs = preferring(preferring(runs.to_vec(), Caps::is_played), is_dependable);
        let (_, best) = greatest(&runs, |caps| score(caps.to_type))?;
        let is_as_good =
            |caps: &Caps| score(caps.to_type).is_some_and(|score| best - score <= tie * best.abs());
        if runs.iter().all(is_as_good) {
            return Some(Self::Tie);
        }
        let usual = clock.game.profile().limiter.default_fps;
        let is_usual = |caps: &&Caps| caps.contains(usual) && is_as_good(caps);
        if let Some(&caps) = runs.iter().find(is_usual) {
            return Some(match score(caps.to_type) == Some(best) {
                true => Self::Set(caps),
                false => Self::Keep(caps),
            });
        }
        // Uneven steps make a result a matter of luck, so it takes more than a tie to advise them.
        let tied = runs.iter().filter(|caps| is_as_good(caps));
        let mut tied = preferring(tied.collect(), |caps| caps.is_steady(clock));
        tied.sort_by_cached_key(|caps| (caps.to_type - usual).abs() as u64);
        let (&caps, _) = greatest(tied, |caps| score(caps.to_type))?;
        Some(Self::Set(caps))
    }

    pub fn caps(self) -> Option<Caps> {
        match self {
            Self::Set(caps) | Self::Keep(caps) => Some(caps),
            Self::Tie => None,
        }
    }
}

/// The items that pass, or all if none does.
pub(super) fn preferring<T>(mut all: Vec<T>, passes: impl Fn(&T) -> bool) -> Vec<T> {
    if all.iter().any(&passes) {
        all.retain(passes);
    }
    all
}
