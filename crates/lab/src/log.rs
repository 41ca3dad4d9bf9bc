//! What the engine reports while it runs a command.

use hangtime_core::{Event, Observer, Push, PushKind, Stage, Takeoff, Vec3};

use crate::yaw::turn_between;

/// A floor changes a level velocity by less than this.
const MIN_HINDRANCE: f64 = 0.01;

/// Everything that the engine reported during a command.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Each stage, in the order that they ran.
    pub entries: Vec<Entry>,
    /// The length of each step that the command was split into.
    pub steps: Vec<f64>,
    /// What followed the last of them.
    pub events: Vec<Event>,
    /// The health that its landings cost, with no armour, where the game's rule is known.
    pub fall_damage: u32,
    velocity: Vec3,
}

/// What one stage did to the velocity.
#[derive(Clone, Debug)]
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
            Stage::Push(push, _) => Some(push),
            _ => None,
        }
    }

    /// How far anticlockwise it turned the motion.
    pub fn turn(&self) -> f64 {
        turn_between(self.before, self.after)
    }

    /// Its strength, if this stage is CPM's air control.
    pub fn air_control(&self) -> Option<f32> {
        match self.stage {
            Stage::AirControl { strength } => Some(strength),
            _ => None,
        }
    }

    /// Whether this stage is the rounding, or the fixed physics that stands in for it.
    pub fn is_rounding(&self) -> bool {
        matches!(self.stage, Stage::Rounding | Stage::FixedPhysics)
    }

    /// What a push can add within a right angle of the motion, and beyond, if those differ.
    pub(crate) fn usual_and_braking(&self) -> Option<[f32; 2]> {
        match self.stage {
            Stage::Push(_, PushKind::ByDirection { usual, braking }) => Some([usual, braking]),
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

    /// Each jump, with its entry.
    pub fn takeoffs(&self) -> impl Iterator<Item = (Takeoff, &Entry)> {
        self.entries.iter().filter_map(|entry| match entry.stage {
            Stage::Jump(takeoff) => Some((takeoff, entry)),
            _ => None,
        })
    }

    /// The entries in which the world can stop or turn the player.
    pub fn collisions(&self) -> impl Iterator<Item = &Entry> {
        let collides =
            |entry: &&Entry| matches!(entry.stage, Stage::Collision(_) | Stage::HardLanding { .. });
        self.entries.iter().filter(collides)
    }

    /// Whether a wall or a slope changes the level velocity.
    pub(crate) fn is_hindered(&self) -> bool {
        self.collisions()
            .any(|entry| (entry.after - entry.before).level_length() > MIN_HINDRANCE)
    }

    /// The entries of rounding, or of the fixed physics that stands in for it.
    pub fn roundings(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_rounding())
    }

    /// What rounding added to each component of the velocity.
    pub fn rounding_error(&self) -> [f64; 3] {
        [0, 1, 2].map(|axis| {
            let added = |entry: &Entry| f64::from((entry.after - entry.before).to_array()[axis]);
            self.roundings().map(added).sum()
        })
    }

    /// Whether it has a landing that hurts, and if so whether that would kill.
    pub fn hard_landing_is_fatal(&self) -> Option<bool> {
        self.entries.iter().find_map(|entry| match entry.stage {
            Stage::HardLanding { is_fatal } => Some(is_fatal),
            _ => None,
        })
    }

    /// Whether the jump key is down too soon after the last jump, and makes none.
    pub fn is_too_soon_to_jump(&self) -> bool {
        self.of(Stage::JumpTooSoon).next().is_some() && !self.has_jump()
    }

    /// Whether the jump key added any upward speed.
    pub(crate) fn has_jump(&self) -> bool {
        self.takeoffs()
            .any(|(_, entry)| entry.after.z > entry.before.z.min(0.0))
    }

    pub(crate) fn cleared(&mut self) -> &mut Self {
        self.entries.clear();
        self.steps.clear();
        self.events.clear();
        self.fall_damage = 0;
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

    fn fall_damage(&mut self, points: u32) {
        self.fall_damage += points;
    }
}
