use hangtime_core::{Observer, Stage, Vec3};

/// Everything that the engine reported during a command.
#[derive(Default)]
pub(crate) struct Log {
    pub entries: Vec<Entry>,
    /// The length of each step that the command was split into.
    pub steps: Vec<f64>,
    velocity: Vec3,
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// Which of the command's steps, from 0.
    pub step: usize,
    pub stage: Stage,
    pub before: Vec3,
    pub after: Vec3,
}

impl Log {
    pub fn cleared(&mut self) -> &mut Self {
        self.entries.clear();
        self.steps.clear();
        self
    }

    pub fn of(&self, stage: Stage) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.stage == stage)
    }

    /// What rounding added to each component of the velocity.
    pub fn rounding_error(&self) -> [f64; 3] {
        [0, 1, 2].map(|axis| {
            self.of(Stage::Rounding)
                .map(|entry| f64::from((entry.after - entry.before).to_array()[axis]))
                .sum()
        })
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
