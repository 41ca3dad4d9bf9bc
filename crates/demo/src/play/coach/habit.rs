//! Why steering gains less than the best angle would, and how much each reason takes.

use std::ops::AddAssign;

/// A key is named alone if it has this share of the time.
const MOSTLY: f64 = 0.85;

/// A reason for gaining less than the best angle would. Together they explain all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Pushing too near the motion, so that the push is cut short or lost.
    Narrow,
    /// Pushing further from the motion than the best angle, on a straight route.
    Wide,
    /// The same where the route bends, or braking.
    Turn,
    /// The time without a push between the two sides.
    Switch,
    /// Holding no strafe key.
    NoKey,
    /// Holding jump or crouch, which weakens the other keys.
    Jump,
    /// Staying on the ground between two hops.
    Ground,
    /// What CPM's tight turn gives up, even at its own best angle.
    StrafeKey,
    /// Being off that angle.
    StrafeAim,
    /// Steering by CPM's air control.
    Forward,
    /// What the rounding of the velocity gives or takes at this heading.
    Rounding,
    /// The method's error.
    Rest,
}

impl Habit {
    /// In the order of their discriminants.
    pub const ALL: [Self; 12] = [
        Self::Narrow,
        Self::Wide,
        Self::Turn,
        Self::Switch,
        Self::NoKey,
        Self::Jump,
        Self::Ground,
        Self::StrafeKey,
        Self::StrafeAim,
        Self::Forward,
        Self::Rounding,
        Self::Rest,
    ];

    /// Those that a player gains by losing. The others are the route's, or luck.
    pub const FAULTS: [Self; 6] = [
        Self::Narrow,
        Self::Wide,
        Self::Switch,
        Self::NoKey,
        Self::Jump,
        Self::Ground,
    ];

    /// Whether it is one of [`Self::FAULTS`].
    pub fn is_fault(self) -> bool {
        Self::FAULTS.contains(&self)
    }
}

/// The key that is held in the air, and weakens the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeldKey {
    /// Jump, nearly always.
    Jump,
    /// Crouch, nearly always.
    Crouch,
    /// Now one, and now the other.
    Both,
}

/// What some flight fell short of the best angle's gain, by habit. Gains are in the square of the speed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Split {
    /// How much flight was judged.
    pub ms: f64,
    pub(super) best: f64,
    pub(super) charges: [f64; Habit::ALL.len()],
    /// How much of the time that is charged to [`Habit::Jump`] has the jump key down, and how much the crouch key.
    pub(super) held_ms: [f64; 2],
}

impl Split {
    /// The method can be wrong by nearly this many points, so a habit with fewer is never named.
    pub const MIN_POINTS: f64 = 3.0;

    /// What a habit takes, in hundredths of the best gain. It is less than 0 for one that gives.
    pub fn points(&self, habit: Habit) -> f64 {
        match self.best > 0.0 {
            true => 100.0 * self.charge(habit) / self.best,
            false => 0.0,
        }
    }

    /// Whether a habit takes enough to be told from the method's error.
    pub fn shows(&self, habit: Habit) -> bool {
        self.points(habit) >= Self::MIN_POINTS
    }

    /// The habits that show, the costliest first. The method's own error is no habit of the player's.
    pub fn shown(&self) -> Vec<Habit> {
        let mut shown = Vec::from(Habit::ALL);
        shown.retain(|&habit| habit != Habit::Rest && self.shows(habit));
        shown.sort_by(|&one, &other| self.charge(other).total_cmp(&self.charge(one)));
        shown
    }

    /// Which key [`Habit::Jump`] stands for here.
    pub fn held_key(&self) -> HeldKey {
        match self.held_ms {
            [jump, crouch] if jump >= MOSTLY * (jump + crouch) => HeldKey::Jump,
            [jump, crouch] if crouch >= MOSTLY * (jump + crouch) => HeldKey::Crouch,
            _ => HeldKey::Both,
        }
    }

    pub(super) fn charge(&self, habit: Habit) -> f64 {
        self.charges[habit as usize]
    }

    pub(super) fn add_charge(&mut self, habit: Habit, amount: f64) {
        self.charges[habit as usize] += amount;
    }
}

impl AddAssign<&Self> for Split {
    fn add_assign(&mut self, other: &Self) {
        self.ms += other.ms;
        self.best += other.best;
        self.held_ms = [0, 1].map(|key| self.held_ms[key] + other.held_ms[key]);
        for (own, more) in self.charges.iter_mut().zip(other.charges) {
            *own += more;
        }
    }
}
