//! A changed rule that explains one recording, held up against the others of its game.

use hangtime_core::Game;
use hangtime_recording::{Change, Comparison, Recording, Verdict};

/// The guess that a port has one rule wrong, in a certain way.
pub(crate) struct Theory {
    pub game: Game,
    pub change: Change,
    /// Whether the port's last digits are taken to be wrong too, so that it need only come near.
    pub is_near: bool,
    comparison: Comparison,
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
    pub fn new(change: Change, found_in: &Recording, comparison: Comparison) -> Self {
        Self {
            game: found_in.game,
            change,
            is_near: false,
            comparison,
            replaced: change.undone(found_in),
            explains: Vec::new(),
            explained: 0,
            failures: 0,
            refuted: 0,
        }
    }

    pub fn near(change: Change, found_in: &Recording) -> Self {
        Self {
            is_near: true,
            ..Self::new(change, found_in, Comparison::NEAR)
        }
    }

    /// For a recording that differs.
    pub fn explains(&self, recording: &Recording) -> bool {
        self.fits(recording) && !self.excuses(recording)
    }

    fn fits(&self, recording: &Recording) -> bool {
        recording.game == self.game && recording.matches_with(self.change, self.comparison)
    }

    /// Whether a recording that differs is as near as this theory asks, with no rule changed.
    fn excuses(&self, recording: &Recording) -> bool {
        self.is_near && matches!(recording.check(self.comparison), Verdict::Matches { .. })
    }

    pub fn weigh(&mut self, differing: &[&Recording], matching: &[&Recording]) {
        let of_its_game = differing.iter().filter(|it| it.game == self.game);
        let (excused, failures): (Vec<_>, Vec<_>) = of_its_game.partition(|it| self.excuses(it));
        let refutes = |recording: &&&Recording| {
            recording.game == self.game
                && self.change.undone(recording) == self.replaced
                && !self.fits(recording)
        };
        self.refuted = matching.iter().chain(excused).filter(refutes).count();
        self.explains = differing.iter().map(|each| self.explains(each)).collect();
        self.explained = self.explains.iter().filter(|&&does| does).count();
        self.failures = failures.len();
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

    /// An exact one wins a tie.
    fn support(&self) -> (isize, bool) {
        (
            self.explained as isize - self.refuted as isize,
            !self.is_near,
        )
    }
}

/// The best supported theories that explain one of the differing recordings, one to a rule.
pub(crate) fn best_for(theories: &[Theory], differing: usize) -> Vec<&Theory> {
    // Coming near is too easy to be worth a mention against the evidence.
    let stands = |theory: &&Theory| !(theory.is_near && theory.is_outweighed());
    let explaining = || {
        theories
            .iter()
            .filter(stands)
            .filter(|theory| theory.explains[differing])
    };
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
