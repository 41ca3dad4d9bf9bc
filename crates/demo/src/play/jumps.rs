//! Each jump, estimated from the few snapshots of its flight.

use std::ops::Range;

use super::best::{Best, efficiency};
use super::movement::Movement;
use crate::demo::Snapshot;
use crate::demo::pair::{Pair, distance, pairs};

/// A shorter flight can't show how much rounding has weakened gravity.
const MIN_TIMED_FLIGHT: f64 = 0.1;
/// The game jumps at the start of a step, and rounds afterward, so a take-off can seem this far
/// outside its pair.
const TAKEOFF_DOUBT: f64 = 0.004;
/// How far from its mirror image an overbounce can be, in units and in units/s.
const BOUNCE_DOUBT: f64 = 8.0;

/// One jump. Its times and lengths are estimates, since it begins and ends between snapshots.
#[derive(Clone, Debug, PartialEq)]
pub struct Jump {
    /// The take-off, on the clock of [`Snapshot::ms`].
    pub ms: f64,
    /// The take-off, on the clock of the player's commands.
    pub command_time: f64,
    /// Where it began.
    pub origin: [f64; 3],
    /// The horizontal speed then.
    pub speed: f64,
    /// Whether it left with another upward speed than a plain jump's, as a double jump does.
    pub is_unusual: bool,
    /// The places among [`crate::Play::snapshots`] of its free flight, which may be empty.
    pub flight: Range<usize>,
    /// The greatest height above the take-off; none if the flight was broken before its top.
    pub apex: Option<f64>,
    /// The time to the landing; none if the flight ended in any other way.
    pub air_ms: Option<f64>,
    /// The horizontal distance to the landing, in a straight line.
    pub distance: Option<f64>,
    /// Whether that landing throws the player straight back up.
    pub overbounces: bool,
    /// The gain of its steering over the best, where 1 is the textbook's; none below 320 units/s.
    pub efficiency: Option<f64>,
}

pub(super) fn among(snapshots: &[Snapshot], movement: &Movement) -> Vec<Jump> {
    let flights: Vec<_> = (0..snapshots.len())
        .filter_map(|index| Flight::from(snapshots, index, movement))
        .collect();
    let mut best = Best::new(movement);
    let measure = |(place, flight): (usize, &Flight)| {
        let next = flights.get(place + 1);
        let landing = flight.landing(snapshots, next);
        let level = |[x, y, _]: [f64; 3]| [x, y];
        let Takeoff {
            ms,
            origin,
            speed,
            is_unusual,
        } = flight.takeoff;
        let first = &snapshots[flight.places.start];
        Jump {
            ms,
            command_time: f64::from(first.command_time) - (first.ms - ms),
            origin,
            speed,
            is_unusual,
            flight: flight.places.clone(),
            apex: flight.top().map(|top| top - origin[2]),
            air_ms: landing.map(|(landing_ms, _)| landing_ms - ms),
            distance: landing.map(|(_, place)| distance(level(origin), level(place))),
            overbounces: flight.bounce(snapshots).is_some(),
            efficiency: efficiency(pairs(flight.snapshots).filter_map(|pair| best.judge(pair))),
        }
    };
    flights.iter().enumerate().map(measure).collect()
}

struct Flight<'a> {
    places: Range<usize>,
    snapshots: &'a [Snapshot],
    /// As rounding has made it.
    gravity: f64,
    takeoff: Takeoff,
}

#[derive(Clone, Copy)]
struct Takeoff {
    ms: f64,
    origin: [f64; 3],
    speed: f64,
    is_unusual: bool,
}

impl<'a> Flight<'a> {
    /// If this snapshot is the first after a jump.
    fn from(all: &'a [Snapshot], first: usize, movement: &Movement) -> Option<Self> {
        let jump = Pair::ending_at(all, first).filter(Pair::has_jump)?;
        let flies_on = |&index: &usize| Pair::ending_at(all, index).is_some_and(is_falling_freely);
        let length = match jump.after.is_on_ground() {
            true => 0,
            false => 1 + (first + 1..).take_while(flies_on).count(),
        };
        let snapshots = &all[first..first + length];
        let last = snapshots.last().unwrap_or(jump.after);
        let whole = Pair {
            before: jump.after,
            after: last,
        };
        let gravity = match whole.seconds() {
            seconds if seconds < MIN_TIMED_FLIGHT => jump.after.gravity.into(),
            seconds => (jump.after.motion()[2] - last.motion()[2]) / seconds,
        };
        Some(Self {
            places: first..first + length,
            snapshots,
            gravity,
            takeoff: Takeoff::of(jump, snapshots, gravity, movement),
        })
    }

    fn top(&self) -> Option<f64> {
        let rising = |snapshot: &Snapshot| snapshot.motion()[2];
        let turns = rising(self.snapshots.first()?) > 0.0 && rising(self.snapshots.last()?) <= 0.0;
        let by_slowness =
            |one: &&Snapshot, other: &&Snapshot| rising(one).abs().total_cmp(&rising(other).abs());
        let nearest = self.snapshots.iter().min_by(by_slowness)?;
        let still_to_rise = rising(nearest) * rising(nearest) / (2.0 * self.gravity);
        (turns && self.gravity > 0.0).then(|| nearest.place()[2] + still_to_rise)
    }

    /// If it ends in an overbounce straight up: how many seconds after its last snapshot. The player
    /// then rises as fast as they fell, and from the height that they fell to.
    fn bounce(&self, all: &[Snapshot]) -> Option<f64> {
        let pair = Pair::ending_at(all, self.places.end).filter(Pair::is_in_air)?;
        let falling = -self.snapshots.last()?.motion()[2];
        let rising = pair.after.motion()[2];
        let seconds = within(
            (rising - falling + self.gravity * pair.seconds()) / (2.0 * self.gravity),
            pair,
        );
        let covered = |speed: f64, seconds: f64| seconds * (speed + self.gravity * seconds / 2.0);
        let fallen_to = pair.before.place()[2] - covered(falling, seconds);
        let risen_from = pair.after.place()[2] - covered(rising, pair.seconds() - seconds);
        let is_mirrored = (rising - falling).abs() <= self.gravity * pair.seconds() + BOUNCE_DOUBT
            && (fallen_to - risen_from).abs() <= BOUNCE_DOUBT;
        (falling > 0.0 && rising > 0.0 && is_mirrored && !pair.after.is_knocked_back())
            .then_some(seconds)
    }

    /// When and where.
    fn landing(&self, all: &[Snapshot], next: Option<&Flight>) -> Option<(f64, [f64; 3])> {
        let last = self.snapshots.last()?;
        if let Some(next) = next.filter(|next| next.places.start == self.places.end) {
            return Some((next.takeoff.ms, next.takeoff.origin));
        }
        if let Some(seconds) = self.bounce(all) {
            return Some((last.ms + 1000.0 * seconds, carried(last, seconds)));
        }
        let pair =
            Pair::ending_at(all, self.places.end).filter(|pair| pair.after.is_on_ground())?;
        let drop = last.place()[2] - pair.after.place()[2];
        let rising = last.motion()[2];
        let falling = (rising * rising + 2.0 * self.gravity * drop).sqrt();
        // A step up lands above the arc, so the arc can't say when.
        let seconds = within((rising + falling) / self.gravity, pair);
        Some((last.ms + 1000.0 * seconds, carried(last, seconds)))
    }
}

impl Takeoff {
    fn of(jump: Pair, flight: &[Snapshot], gravity: f64, movement: &Movement) -> Self {
        let Pair { before, after } = jump;
        let rising = after.motion()[2];
        let plain = f64::from(movement.rules.jump_velocity);
        let doubled = plain + f64::from(movement.rules.double_jump);
        let age_at = |launch: f64| (launch - rising) / gravity;
        let fits =
            |launch| (-TAKEOFF_DOUBT..=jump.seconds() + TAKEOFF_DOUBT).contains(&age_at(launch));
        let age = if fits(plain) {
            age_at(plain)
        } else if movement.has_air_control() && fits(doubled) {
            age_at(doubled)
        } else if before.is_on_ground() && !after.is_on_ground() {
            let rise = after.place()[2] - before.place()[2];
            age_at((rising * rising + 2.0 * gravity * rise).sqrt())
        } else {
            f64::NAN
        };
        let age = within(age, jump);

        let mut origin = carried(after, -age);
        origin[2] = match before.is_on_ground() {
            true => before.place()[2],
            false => after.place()[2] - age * (rising + gravity * age / 2.0),
        };
        // The speed is run back along the flight, since the ground changes it ten times as fast.
        let early = pairs(flight).find(|pair| pair.ms() > 0);
        let gaining = early.map_or(0.0, |pair| {
            (pair.after.speed() - pair.before.speed()) / pair.seconds()
        });
        let steepest = f64::from(after.run_speed);
        Self {
            ms: after.ms - 1000.0 * age,
            origin,
            speed: (after.speed() - age * gaining.clamp(-steepest, steepest)).max(0.0),
            is_unusual: !fits(plain),
        }
    }
}

fn is_falling_freely(pair: Pair) -> bool {
    let is_steady = pair.unexplained_fall().abs() <= pair.fall_under_gravity() / 4.0 + 1.0;
    (pair.ms() == 0 && !pair.has_jump()) || (pair.is_in_air() && is_steady)
}

/// A time that must be within a pair's. Where none could be worked out, it is the middle.
fn within(seconds: f64, pair: Pair) -> f64 {
    if seconds.is_nan() {
        pair.seconds() / 2.0
    } else {
        seconds.clamp(0.0, pair.seconds())
    }
}

/// Where a snapshot's velocity leads.
fn carried(snapshot: &Snapshot, seconds: f64) -> [f64; 3] {
    [0, 1, 2].map(|axis| snapshot.place()[axis] + snapshot.motion()[axis] * seconds)
}
