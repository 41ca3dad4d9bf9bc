//! Guessing each step between two snapshots, and charging what it failed to gain to one habit.

use super::habit::{Habit, Split};
use super::legs::{BEND_MS, Leg, the_short_way};
use crate::demo::pair::Pair;
use crate::demo::{Keys, Snapshot};
use crate::play::movement::Movement;

/// A longer time without a push is no change of sides.
pub(super) const MAX_SWITCH_MS: f64 = 400.0;
/// A key that could push by less than this may be down although the velocity stays as it is.
const UNSEEN_ROOM: f64 = 2.0;

/// About one step of a flight, as guessed from the snapshots on either side. Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slice {
    /// Its start and its end, on the clock of [`Snapshot::ms`].
    pub ms: [f64; 2],
    /// How far the keys push to the left of the motion; none if no key is down.
    pub angle: Option<f64>,
    /// The size of angle that gains most. CPM's strafe key has its own.
    pub best_angle: f64,
    /// The one that it is charged to.
    pub habit: Habit,
    /// Whether the keys add anything, by the ordinary rule for the air.
    pub pushes: bool,
    pub(super) keys: Keys,
    charge: f64,
    rounding: f64,
}

impl Slice {
    /// From its start to its end.
    pub fn length_ms(&self) -> f64 {
        self.ms[1] - self.ms[0]
    }

    pub(super) fn pushes_left(&self) -> bool {
        self.angle > Some(0.0)
    }
}

/// The slices of each of some judged legs in a row, one leg after another.
pub(super) fn slices_of(legs: &[Leg], movement: &Movement) -> Vec<Slice> {
    let mut slices = Vec::new();
    for leg in legs {
        let air = Air::at(leg.pair.after, movement);
        let count = slice_count(leg.pair, movement);
        slices.extend((1..=count).map(|number| air.slice(leg, number, count)));
    }
    mark_switches(&mut slices);
    let late = legs
        .iter()
        .flat_map(|leg| std::iter::repeat_n(leg.is_late(), slice_count(leg.pair, movement)));
    for (slice, _) in slices.iter_mut().zip(late).filter(|&(_, is_late)| is_late) {
        slice.habit = Habit::Ground;
    }
    slices
}

/// What each leg falls short by, given [`slices_of`] them.
pub(super) fn splits_of<'a>(
    legs: &'a [Leg],
    mut slices: &'a [Slice],
    movement: &'a Movement,
) -> impl Iterator<Item = Split> {
    legs.iter().map(move |leg| {
        let own;
        (own, slices) = slices.split_at(slice_count(leg.pair, movement));
        split_of(leg, own, movement)
    })
}

fn slice_count(pair: Pair, movement: &Movement) -> usize {
    let steps = pair.ms() as f64 / f64::from(movement.likely_step_ms());
    (steps.round() as usize).max(1)
}

fn split_of(leg: &Leg, slices: &[Slice], movement: &Movement) -> Split {
    let Pair { before, after } = leg.pair;
    let ms = leg.pair.ms() as f64;
    let steps = ms / f64::from(movement.likely_step_ms());
    let mut split = Split {
        ms,
        best: steps * Air::at(after, movement).best_gain(),
        ..Split::default()
    };
    let weight = steps / slices.len() as f64;
    for slice in slices.iter().filter(|_| !leg.is_late()) {
        split.add_charge(slice.habit, weight * slice.charge);
        split.add_charge(Habit::Rounding, weight * slice.rounding);
        if slice.habit == Habit::Jump {
            split.held_ms[usize::from(slice.keys.up < 0)] += slice.length_ms();
        }
    }
    let shortfall = split.best - (after.speed().powi(2) - before.speed().powi(2));
    let heir = if leg.is_late() {
        Habit::Ground
    } else if slices.iter().any(|slice| slice.habit == Habit::StrafeKey) {
        Habit::StrafeAim
    } else {
        Habit::Rest
    };
    split.add_charge(heir, shortfall - split.charges.iter().sum::<f64>());
    split
}

fn mark_switches(slices: &mut [Slice]) {
    let mut last_push: Option<usize> = None;
    for place in 0..slices.len() {
        let slice = slices[place];
        if slice.habit == Habit::StrafeKey {
            last_push = None;
        } else if slice.pushes
            && let Some(last) = last_push.replace(place)
            && slices[last].pushes_left() != slice.pushes_left()
            && slice.ms[0] - slices[last].ms[1] <= MAX_SWITCH_MS
        {
            let between = &mut slices[last + 1..place];
            between.iter_mut().for_each(|it| it.habit = Habit::Switch);
        }
    }
}

/// One step in the air, by formula. The engine would be exact, but the commands are only guessed.
struct Air<'a> {
    movement: &'a Movement,
    run_speed: f64,
    seconds: f64,
}

impl<'a> Air<'a> {
    fn at(snapshot: &Snapshot, movement: &'a Movement) -> Self {
        Self {
            movement,
            run_speed: snapshot.run_speed.into(),
            seconds: f64::from(movement.likely_step_ms()) / 1000.0,
        }
    }

    /// `number` is from 1.
    fn slice(&self, leg: &Leg, number: usize, count: usize) -> Slice {
        let Pair { before, after } = leg.pair;
        let shares = [number - 1, number].map(|done| done as f64 / count as f64);
        let between = |from: f64, to: f64, share: f64| from * (1.0 - share) + to * share;
        let velocity =
            [0, 1].map(|axis| between(before.motion()[axis], after.motion()[axis], shares[0]));
        let motion = Motion::of(velocity);
        let [first, last] = [before, after].map(|end| f64::from(end.view[1]).to_radians());
        let yaw = first + the_short_way(last - first) * shares[1];
        let nearer = if 2 * number > count { after } else { before };
        let keys = nearer
            .keys
            .unwrap_or_else(|| self.guessed_keys(leg.pair, nearer, motion, yaw));

        let angle = motion.angle_to(keys, yaw);
        let is_steering = self.movement.has_air_control() && (keys.forward == 0 || keys.right == 0);
        let push = angle.filter(|&angle| !is_steering && motion.along(angle) < self.run_speed);
        let best_angle = self.best_angle(motion.speed);
        let habit = self.habit(leg, keys, push, best_angle);
        let at_best = |angle: f64| self.gain(motion, best_angle.copysign(angle), self.run_speed);
        let rounding = push.map_or(0.0, |angle| self.best_gain() - at_best(angle));
        let gain_at = |angle| self.gain(motion, angle, self.wish_speed(keys));
        let (best_angle, gain) = match habit {
            Habit::StrafeKey => self.best_of_a_strafe_key(motion.speed),
            _ => (best_angle, angle.map_or(0.0, gain_at)),
        };
        Slice {
            ms: shares.map(|share| between(before.ms, after.ms, share)),
            angle,
            best_angle,
            habit,
            pushes: push.is_some(),
            keys,
            charge: self.best_gain() - gain - rounding,
            rounding,
        }
    }

    /// The wish's direction outlasts the keys, so they are up if a push that they would give is missing.
    fn guessed_keys(&self, pair: Pair, nearer: &Snapshot, motion: Motion, yaw: f64) -> Keys {
        let keys = nearer.likely_keys();
        if nearer.is_crouched() {
            return keys.with_crouch();
        } else if nearer.is_jump_spent() {
            return keys.with_jump();
        }
        let would_push = |angle| motion.along(angle) < self.run_speed - UNSEEN_ROOM;
        let is_coasting = pair.before.velocity.flat() == pair.after.velocity.flat();
        match is_coasting && motion.angle_to(keys, yaw).is_some_and(would_push) {
            true => Keys::default(),
            false => keys,
        }
    }

    /// The first that fits, but for a change of sides, which only the slices round it can show.
    fn habit(&self, leg: &Leg, keys: Keys, push: Option<f64>, best_angle: f64) -> Habit {
        let is_cpm = self.movement.has_air_control();
        let wide = push.filter(|angle| angle.abs() > best_angle);
        if is_cpm && keys.is_strafe_alone() {
            Habit::StrafeKey
        } else if is_cpm && keys.forward != 0 && keys.right == 0 {
            Habit::Forward
        } else if keys.right == 0 && push.is_none() {
            Habit::NoKey
        } else if wide.is_some_and(|angle| libm::cos(angle) < 0.0 || self.bends(leg, angle)) {
            Habit::Turn
        } else if keys.up != 0 {
            Habit::Jump
        } else if wide.is_some() {
            Habit::Wide
        } else {
            Habit::Narrow
        }
    }

    /// Whether the route turns toward this push by more than the best angle could turn it.
    fn bends(&self, leg: &Leg, angle: f64) -> bool {
        let speed = leg.pair.before.speed();
        let a_second = self.run_speed * libm::sin(self.best_angle(speed)) / speed;
        angle.signum() * leg.bend >= 2.0 * BEND_MS / 1000.0 * a_second
    }

    fn best_angle(&self, speed: f64) -> f64 {
        libm::acos((self.run_speed * (1.0 - self.seconds) / speed).min(1.0))
    }

    fn best_gain(&self) -> f64 {
        self.seconds * self.run_speed * self.run_speed * (2.0 - self.seconds)
    }

    /// The angle, and its gain.
    fn best_of_a_strafe_key(&self, speed: f64) -> (f64, f64) {
        let rules = &self.movement.rules;
        let limit = f64::from(rules.strafe_speed);
        let push = limit.min(f64::from(rules.strafe_accelerate) * limit * self.seconds);
        (
            libm::acos(((limit - push) / speed).min(1.0)),
            push * (2.0 * limit - push),
        )
    }

    fn wish_speed(&self, keys: Keys) -> f64 {
        let [forward, right, up] =
            [keys.forward, keys.right, keys.up].map(|key| f64::from(key != 0));
        self.run_speed * ((forward + right) / (forward + right + up)).sqrt()
    }

    fn gain(&self, motion: Motion, angle: f64, wish_speed: f64) -> f64 {
        let along = motion.along(angle);
        let strength = match self.movement.has_air_control() && along < 0.0 {
            true => self.movement.rules.air_brake.into(),
            false => 1.0,
        };
        let length = (wish_speed - along).clamp(0.0, strength * wish_speed * self.seconds);
        let (sin, cos) = libm::sincos(motion.heading + angle);
        let mut push = [length * cos, length * sin];
        // Good players pick angles that round well, which would otherwise be charged as wide.
        if self.movement.is_snapped() {
            push = push.map(f64::round);
        }
        let [x, y] = [0, 1].map(|axis| motion.velocity[axis] + push[axis]);
        x * x + y * y - motion.speed * motion.speed
    }
}

/// A level velocity.
#[derive(Clone, Copy)]
struct Motion {
    velocity: [f64; 2],
    speed: f64,
    heading: f64,
}

impl Motion {
    fn of(velocity @ [x, y]: [f64; 2]) -> Self {
        Self {
            velocity,
            speed: (x * x + y * y).sqrt(),
            heading: libm::atan2(y, x),
        }
    }

    fn along(self, angle: f64) -> f64 {
        self.speed * libm::cos(angle)
    }

    fn angle_to(self, keys: Keys, yaw: f64) -> Option<f64> {
        let [forward, right] = [keys.forward, keys.right].map(|key| f64::from(key.signum()));
        (forward != 0.0 || right != 0.0)
            .then(|| the_short_way(yaw + libm::atan2(-right, forward) - self.heading))
    }
}
