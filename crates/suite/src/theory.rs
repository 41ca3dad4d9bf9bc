//! A changed rule that explains one recording, held up against the others of its game.

use hangtime_core::Game;
use hangtime_recording::{Change, Comparison, Recording};

/// That a port has one rule wrong, in this way.
pub(crate) struct Theory {
    pub game: Game,
    pub change: Change,
    /// The value that it takes the place of. A recording that sets another can't refute it.
    replaced: Change,
    /// Whether it explains each of the differing recordings.
    explains: Vec<bool>,
    explained: usize,
    /// How many of the differing recordings are of its game.
    failures: usize,
    /// How many matching recordings would not match under it.
    refuted: usize,
}

impl Theory {
    /// Nothing has been weighed for or against it yet.
    pub fn new(change: Change, found_in: &Recording) -> Self {
        Self {
            game: found_in.game,
            change,
            replaced: change.undone(found_in),
            explains: Vec::new(),
            explained: 0,
            failures: 0,
            refuted: 0,
        }
    }

    pub fn fits(&self, recording: &Recording, comparison: Comparison) -> bool {
        recording.game == self.game && recording.matches_with(self.change, comparison)
    }

    pub fn weigh(
        &mut self,
        differing: &[&Recording],
        matching: &[&Recording],
        comparison: Comparison,
    ) {
        let refutes = |recording: &&&Recording| {
            recording.game == self.game
                && self.change.undone(recording) == self.replaced
                && !self.fits(recording, comparison)
        };
        self.refuted = matching.iter().filter(refutes).count();
        self.explains = differing
            .iter()
            .map(|each| self.fits(each, comparison))
            .collect();
        self.explained = self.explains.iter().filter(|&&does| does).count();
        self.failures = differing.iter().filter(|it| it.game == self.game).count();
    }

    /// A short recording can match under a change by accident, as a pad's does with no gravity.
    /// Where several fail and it explains them all, the doubt falls on the matches instead: their
    /// states may never have been the port's.
    pub fn is_credible(&self) -> bool {
        let explains_all = self.explained > 1 && self.explained == self.failures;
        explains_all || !self.is_outweighed()
    }

    /// Whether it would break more recordings than it mends.
    pub fn is_outweighed(&self) -> bool {
        self.refuted > self.explained
    }

    fn support(&self) -> isize {
        self.explained as isize - self.refuted as isize
    }
}

/// Those with the most support that explain one of the differing recordings, and one to a rule.
pub(crate) fn best_for(theories: &[Theory], differing: usize) -> Vec<&Theory> {
    let explaining = || theories.iter().filter(|theory| theory.explains[differing]);
    let most = explaining().map(Theory::support).max();
    let mut best: Vec<&Theory> = Vec::new();
    for theory in explaining().filter(|theory| Some(theory.support()) == most) {
        if best
            .iter()
            .all(|other| other.change.key() != theory.change.key())
        {
            best.push(theory);
        }
    }
    best
}
