//! What the engine reports while it runs a command.

use hangtime_core::{Detail, Event, Observer, Push, Stage, Vec3};

use crate::yaw::turn_between;

/// Everything that the engine reported during a command.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Each stage, in the order that they ran.
    pub entries: Vec<Entry>,
    /// The length of each step that the command was split into.
    pub steps: Vec<f64>,
    /// What followed the last of them.
    pub events: Vec<Event>,
    velocity: Vec3,
    /// Of the stage that is under way.
    details: Vec<Detail>,
}

/// What one stage did to the velocity.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Which of the command's steps, from 0.
    pub step: usize,
    /// Which stage.
    pub stage: Stage,
    /// What sets it apart from the plain stage.
    pub details: Vec<Detail>,
    /// The velocity that it met.
    pub before: Vec3,
    /// The velocity that it left.
    pub after: Vec3,
}

impl Entry {
    /// What the keys asked, if this stage is the push. Air control is none.
    pub fn push(&self) -> Option<Push> {
        match self.stage {
            Stage::Push(push) if self.air_control().is_none() => Some(push),
            _ => None,
        }
    }

    /// How far anticlockwise it turned the motion.
    pub fn turn(&self) -> f64 {
        turn_between(self.before, self.after)
    }

    /// Its strength, if this stage is CPM's air control.
    pub fn air_control(&self) -> Option<f32> {
        self.details.iter().find_map(|detail| match detail {
            Detail::AirControl { strength } => Some(*strength),
            _ => None,
        })
    }

    /// What a push can add within a right angle of the motion, and beyond, if those differ.
    pub(crate) fn usual_and_braking(&self) -> Option<[f32; 2]> {
        self.details.iter().find_map(|detail| match detail {
            Detail::Brakes { usual, braking } => Some([*usual, *braking]),
            _ => None,
        })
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

    /// Those of every stage.
    pub fn details(&self) -> impl Iterator<Item = Detail> {
        self.entries
            .iter()
            .flat_map(|entry| &entry.details)
            .copied()
    }

    /// Whether it has a landing that hurts, and if so whether that would kill.
    pub fn hard_landing_is_fatal(&self) -> Option<bool> {
        self.details().find_map(|detail| match detail {
            Detail::HardLanding { is_fatal } => Some(is_fatal),
            _ => None,
        })
    }

    /// Whether the jump key is down too soon after the last jump, and makes none.
    pub fn is_too_soon_to_jump(&self) -> bool {
        self.details().any(|detail| detail == Detail::JumpTooSoon) && !self.has_jump()
    }

    /// Whether the jump key added any upward speed.
    pub(crate) fn has_jump(&self) -> bool {
        self.of(Stage::Jump)
            .any(|entry| entry.after.z > entry.before.z.min(0.0))
    }

    pub(crate) fn cleared(&mut self) -> &mut Self {
        self.entries.clear();
        self.steps.clear();
        self.events.clear();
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
            details: std::mem::take(&mut self.details),
            before: self.velocity,
            after,
        });
        self.velocity = after;
    }

    fn detail(&mut self, detail: Detail) {
        self.details.push(detail);
    }
}
