//! What the engine reports while it runs a command.

use hangtime_core::{Observer, Push, Stage, Vec3};

/// Everything that the engine reported during a command.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Each stage, in the order that they ran.
    pub entries: Vec<Entry>,
    /// The length of each step that the command was split into.
    pub steps: Vec<f64>,
    velocity: Vec3,
}

/// What one stage did to the velocity.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Which of the command's steps, from 0.
    pub step: usize,
    /// Which stage.
    pub stage: Stage,
    /// The velocity that it met.
    pub before: Vec3,
    /// The velocity that it left.
    pub after: Vec3,
}

impl Entry {
    /// What the keys asked, if this stage is the push.
    pub fn push(&self) -> Option<Push> {
        match self.stage {
            Stage::Push(push) => Some(push),
            _ => None,
        }
    }
}

impl Log {
    /// The entries of one stage.
    pub fn of(&self, stage: Stage) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.stage == stage)
    }

    /// What rounding added to each component of the velocity.
    pub fn rounding_error(&self) -> [f64; 3] {
        [0, 1, 2].map(|axis| {
            let added = |entry: &Entry| f64::from((entry.after - entry.before).to_array()[axis]);
            self.of(Stage::Rounding).map(added).sum()
        })
    }

    /// Whether the jump key added any upward speed.
    pub(crate) fn has_jump(&self) -> bool {
        self.of(Stage::Jump)
            .any(|entry| entry.after.z > entry.before.z.min(0.0))
    }

    pub(crate) fn cleared(&mut self) -> &mut Self {
        self.entries.clear();
        self.steps.clear();
        self
    }
}

impl Observer for Log {
    fn step(&mut self, ms: f64, velocity: Vec3) {
        self.steps.push(ms);
        self.velocity = velocity;
    }

    fn stage(&mut self, stage: Stage, after: Vec3) {
        self.entries.push(Entry {
            step: self.steps.len() - 1,
            stage,
            before: self.velocity,
            after,
        });
        self.velocity = after;
    }
}
