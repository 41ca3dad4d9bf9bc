//! Why a player's strafing gains less than it could, and what that costs in time.

mod beat;
mod beside_best;
mod habit;
mod legs;
mod price;
mod slices;

use hangtime_lab::Work;

use super::{Jump, Play};
pub use beat::Beat;
use beat::Tally;
pub use habit::{Habit, HeldKey, Split};
use legs::{BEND_MS, Leg, MAX_HOP_MS, Role, legs_of};
pub use price::Prices;
use price::Rivals;
pub use slices::Slice;
use slices::{MAX_SWITCH_MS, slices_of, splits_of};

/// All that is known of the strafing in [`Play::judged_ms`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coaching {
    /// Of all its flights and hops.
    pub split: Split,
    /// What its faults cost.
    pub prices: Prices,
    /// There is none in CPM, or where either side is hardly used.
    pub beat: Option<Beat>,
    /// How many hops on level ground join its flights.
    pub hops: usize,
    /// How many of those stayed on the ground for a step or more.
    pub late_hops: usize,
    /// How many changes of side had a time without a push.
    pub switches: usize,
    ms_by_habit: [f64; Habit::ALL.len()],
    /// Each with the hop before it. There are none without recorded keys, where one flight's split can be 20 points out.
    flights: Vec<([f64; 2], Split)>,
}

/// The strafing of a short stretch.
#[derive(Clone, Debug, PartialEq)]
pub struct Strafing {
    /// Those that are judged, in order.
    pub slices: Vec<Slice>,
    /// There is none without recorded keys.
    pub split: Option<Split>,
}

impl Coaching {
    /// How much of the judged time is charged to a habit.
    pub fn ms_of(&self, habit: Habit) -> f64 {
        self.ms_by_habit[habit as usize]
    }

    /// The start and the end of the flight from which a habit takes most, among those that show it.
    pub fn worst_flight(&self, habit: Habit) -> Option<[f64; 2]> {
        let key = self.split.held_key();
        let is_alike =
            |split: &Split| habit != Habit::Jump || key == HeldKey::Both || split.held_key() == key;
        let showing = self
            .flights
            .iter()
            .filter(|(_, split)| split.shows(habit) && is_alike(split));
        let worst = showing
            .max_by(|(_, one), (_, other)| one.charge(habit).total_cmp(&other.charge(habit)));
        worst.map(|&(ms, _)| ms)
    }

    fn add_leg(&mut self, leg: &Leg, split: &Split, last: Option<Role>) {
        let begins_a_hop = matches!(leg.role, Role::Hop { .. }) && last == Some(Role::Flight);
        self.hops += usize::from(begins_a_hop);
        self.late_hops += usize::from(begins_a_hop && leg.is_late());
        self.split += split;
        match self.flights.last_mut() {
            Some(([_, end], sum)) if last.is_some() && !begins_a_hop => {
                *end = leg.pair.after.ms;
                *sum += split;
            }
            _ => (self.flights).push(([leg.pair.before.ms, leg.pair.after.ms], *split)),
        }
    }

    fn add_slices(&mut self, slices: &[Slice]) {
        for run in slices.chunk_by(|one, next| one.habit == next.habit) {
            self.switches += usize::from(run[0].habit == Habit::Switch);
            self.ms_by_habit[run[0].habit as usize] += run[run.len() - 1].ms[1] - run[0].ms[0];
        }
    }
}

impl Play {
    /// Splits and prices the whole of [`Self::judged_ms`].
    pub async fn coach(&self, work: &Work) -> Coaching {
        let all = self.legs(self.judged_ms());
        let (mut coaching, mut rivals) = (Coaching::default(), Rivals::default());
        let (mut tally, mut done) = (Tally::default(), 0);
        for legs in all.chunk_by(|one, next| one.is_judged() && next.is_judged()) {
            done += legs.len();
            if !legs[0].is_judged() {
                rivals.follow(&legs[0], &Split::default());
                continue;
            }
            let slices = slices_of(legs, &self.movement);
            tally.count(&slices);
            coaching.add_slices(&slices);
            let mut last = None;
            for (leg, split) in legs.iter().zip(splits_of(legs, &slices, &self.movement)) {
                rivals.follow(leg, &split);
                coaching.add_leg(leg, &split, last.replace(leg.role));
            }
            work.spend(slices.len() as u64);
            work.progress(done, all.len());
            work.pause().await;
        }
        coaching.prices = rivals.prices();
        coaching.beat = tally.beat().filter(|_| !self.movement.has_air_control());
        coaching.flights.retain(|_| self.has_keys());
        coaching
    }

    /// From one moment to another, on the clock of [`crate::Snapshot::ms`]. A pair counts if its middle is between them.
    pub fn strafing(&self, [from_ms, to_ms]: [f64; 2]) -> Strafing {
        let all = self.legs([from_ms - MAX_SWITCH_MS, to_ms + MAX_SWITCH_MS]);
        let holds = |[start, end]: [f64; 2]| (from_ms..to_ms).contains(&((start + end) / 2.0));
        let (mut kept, mut sum) = (Vec::new(), Split::default());
        let runs = all.chunk_by(|one, next| one.is_judged() && next.is_judged());
        for legs in runs.filter(|legs| legs[0].is_judged()) {
            let slices = slices_of(legs, &self.movement);
            for (leg, split) in legs.iter().zip(splits_of(legs, &slices, &self.movement)) {
                if holds([leg.pair.before.ms, leg.pair.after.ms]) {
                    sum += &split;
                }
            }
            kept.extend(slices.into_iter().filter(|slice| holds(slice.ms)));
        }
        Strafing {
            slices: kept,
            split: self.has_keys().then_some(sum),
        }
    }

    /// The start and the end of a jump's free flight, with the hop that it takes off from.
    pub fn span_of(&self, jump: &Jump) -> [f64; 2] {
        let before = &self.snapshots[..jump.flight.start];
        let last = &before[before.len() - 1];
        let mut hop = before
            .iter()
            .rev()
            .take_while(|it| last.ms - it.ms <= MAX_HOP_MS as f64);
        let from = hop.find(|it| !it.is_on_ground()).unwrap_or(last);
        [from.ms, self.snapshots[jump.flight.end - 1].ms]
    }

    /// The place of the jump that has most of a stretch of time, if any has over half.
    pub fn jump_during(&self, [from_ms, to_ms]: [f64; 2]) -> Option<usize> {
        self.jumps.iter().position(|jump| {
            let [start, end] = self.span_of(jump);
            end.min(to_ms) - start.max(from_ms) > (to_ms - from_ms) / 2.0
        })
    }

    /// Those that are wholly within a time. The bend of the route is taken from outside it too.
    fn legs(&self, [from_ms, to_ms]: [f64; 2]) -> Vec<Leg<'_>> {
        let around = self.between(from_ms - BEND_MS, to_ms + BEND_MS);
        let mut legs = legs_of(around, &self.movement);
        legs.retain(|leg| from_ms <= leg.pair.before.ms && leg.pair.after.ms <= to_ms);
        legs
    }
}
