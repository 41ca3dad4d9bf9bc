//! The yaw that leaves the most speed after rounding, found without trying all 65,536.
//!
//! It is a branch and bound over arcs of yaw. Interval arithmetic on the push gives a box that
//! holds every velocity that an arc can leave. An arc whose box can't beat the best so far is
//! dropped; one whose box rounds to a single velocity is stepped once; any other is halved. The
//! formula only steers: every candidate is stepped by the engine, and if one falls outside its
//! box, or anything but the push turns the velocity, all yaws are tried.

use std::f64::consts::TAU;

use hangtime_core::{AccelerateRule, Command, Push, Snap, Stage, Vec3};

use super::setup::{yaw_count, yaw_radians};
use super::{Aim, Side};
use crate::job::Work;

/// Generous bounds on what 32-bit arithmetic does to a direction, and to a value as a share of it.
const DIRECTION_NOISE: f64 = 1.5e-6;
const VALUE_NOISE: f64 = 5e-7;
const FIRST_ARCS: i32 = 8;

type Pair = [f64; 2];

/// What is maximised: the speed, plus `lean` times the velocity along +x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    pub lean: f64,
}

impl Goal {
    pub const SPEED: Self = Self { lean: 0.0 };

    fn score(self, velocity: Vec3) -> f64 {
        velocity.level_length() + self.lean * f64::from(velocity.x)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Best {
    pub yaw: i32,
    pub score: f64,
}

impl Best {
    const NONE: Self = Self {
        yaw: i32::MAX,
        score: f64::MIN,
    };

    /// The lowest yaw wins a tie.
    fn is_beaten_by(self, score: f64, yaw: i32) -> bool {
        score > self.score || (score == self.score && yaw < self.yaw)
    }
}

impl Aim<'_> {
    pub fn best_yaw(&self, goal: Goal, work: &Work) -> Best {
        let mut search = Search::new(self, goal);
        let found = self.is_plain().then(|| search.run()).flatten();
        work.spend(search.stepped * self.log.steps.len() as u64 + search.bounded / 3);
        found.unwrap_or_else(|| self.best_of_all_yaws(goal, work))
    }

    pub fn best_of_all_yaws(&self, goal: Goal, work: &Work) -> Best {
        let mut search = Search::new(self, goal);
        for yaw in self.profile().wire_angle.clone() {
            search.step(yaw);
        }
        work.spend(search.stepped * self.log.steps.len() as u64);
        search.best
    }

    /// Whether only pushes and rounding change the horizontal velocity, from the first push on.
    pub fn is_plain(&self) -> bool {
        let mut entries = self
            .log
            .entries
            .iter()
            .skip_while(|entry| !matches!(entry.stage, Stage::Push(_)));
        let level = entries.all(|entry| {
            let unturned = (entry.after - entry.before).level_length()
                <= entry.before.level_length() * VALUE_NOISE / 2.0;
            unturned || matches!(entry.stage, Stage::Push(_) | Stage::Rounding)
        });
        // Otherwise a later step's vertical speed, and with it that step's push, depends on the yaw.
        let steers_vertically = self.simulation.rules().accelerate_rule == AccelerateRule::Proper
            || self.push.direction.z != 0.0;
        level && (self.log.steps.len() == 1 || !steers_vertically)
    }
}

/// The yaws from `first`, `width` of them, with the wish direction at either end.
#[derive(Clone, Copy)]
struct Arc {
    first: i32,
    width: i32,
    from: Pair,
    to: Pair,
    /// The cosine of half the arc's angle.
    half_cos: f64,
}

impl Arc {
    fn halves(&self) -> [Self; 2] {
        let scale = 0.5 / self.half_cos;
        let middle = [
            (self.from[0] + self.to[0]) * scale,
            (self.from[1] + self.to[1]) * scale,
        ];
        let half = Self {
            width: self.width / 2,
            half_cos: (0.5 + 0.5 * self.half_cos).sqrt(),
            ..*self
        };
        [
            Self { to: middle, ..half },
            Self {
                first: self.first + half.width,
                from: middle,
                ..half
            },
        ]
    }

    /// How far a direction in the arc can be from its chord.
    fn bulge(&self) -> f64 {
        1.0 - self.half_cos + DIRECTION_NOISE
    }
}

/// Every velocity that an arc can leave is between `low` and `high`, and scores at most `score`.
#[derive(Clone, Copy)]
struct Bound {
    low: Pair,
    high: Pair,
    score: f64,
}

/// One step's push, as the bound needs it.
struct Shove {
    push: Push,
    /// The horizontal length of the wish direction.
    level: f64,
    vertical_speed: f64,
    rounded: bool,
}

struct Search<'a> {
    aim: &'a Aim<'a>,
    goal: Goal,
    shoves: Vec<Shove>,
    proper: bool,
    snap: Snap,
    snap_unit: f64,
    best: Best,
    stepped: u64,
    bounded: u64,
}

// Unlike `f64::min` and `max`, these are single instructions in WebAssembly.
#[inline(always)]
fn least(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
fn most(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

impl<'a> Search<'a> {
    fn new(aim: &'a Aim<'a>, goal: Goal) -> Self {
        let mut shoves: Vec<Shove> = Vec::new();
        for entry in &aim.log.entries {
            match (entry.stage, shoves.last_mut()) {
                (Stage::Push(push), _) => {
                    shoves.push(Shove {
                        push,
                        level: push.direction.level_length(),
                        vertical_speed: entry.before.z.into(),
                        rounded: false,
                    });
                }
                (Stage::Rounding, Some(shove)) => {
                    shove.rounded = aim.simulation.rules().snap != Snap::None
                }
                _ => {}
            }
        }
        let rules = aim.simulation.rules();
        let (proper, snap_unit) = (
            rules.accelerate_rule == AccelerateRule::Proper,
            aim.profile().snap_unit.into(),
        );
        Self {
            aim,
            goal,
            shoves,
            proper,
            snap: rules.snap,
            snap_unit,
            best: Best::NONE,
            stepped: 0,
            bounded: 0,
        }
    }

    /// `None` if the engine disagreed with a bound.
    fn run(&mut self) -> Option<Best> {
        // A good first guess lets most arcs be dropped at once.
        self.step(self.aim.textbook_yaw(Side::Right));
        let profile = self.aim.profile();
        let (first, width) = (*profile.wire_angle.start(), yaw_count(profile) / FIRST_ARCS);
        let (sin, cos) = libm::sincos(yaw_radians(profile, first) + self.aim.wish_offset);
        let (turn_sin, turn_cos) = libm::sincos(TAU / f64::from(FIRST_ARCS));
        let mut from = [cos, sin];
        for index in 0..FIRST_ARCS {
            let to = [
                from[0] * turn_cos - from[1] * turn_sin,
                from[0] * turn_sin + from[1] * turn_cos,
            ];
            let arc = Arc {
                first: first + index * width,
                width,
                from,
                to,
                half_cos: (0.5 + 0.5 * turn_cos).sqrt(),
            };
            let bound = self.bound(&arc);
            self.descend(&arc, &bound)?;
            from = to;
        }
        Some(self.best)
    }

    fn step(&mut self, yaw: i32) -> Vec3 {
        self.stepped += 1;
        let velocity = self
            .aim
            .simulation
            .peek(&Command {
                yaw,
                ..self.aim.command
            })
            .velocity;
        let score = self.goal.score(velocity);
        if self.best.is_beaten_by(score, yaw) {
            self.best = Best { yaw, score };
        }
        velocity
    }

    fn descend(&mut self, arc: &Arc, bound: &Bound) -> Option<()> {
        if !self.best.is_beaten_by(bound.score, arc.first) {
            return Some(());
        }
        let Bound { low, high, .. } = *bound;
        if arc.width == 1 || (low[0] == high[0] && low[1] == high[1]) {
            let velocity = self.step(arc.first);
            let (x, y) = (f64::from(velocity.x), f64::from(velocity.y));
            return (low[0] <= x && x <= high[0] && low[1] <= y && y <= high[1]).then_some(());
        }
        let halves = arc.halves();
        let bounds = [self.bound(&halves[0]), self.bound(&halves[1])];
        let better = usize::from(bounds[1].score > bounds[0].score);
        self.descend(&halves[better], &bounds[better])?;
        self.descend(&halves[1 - better], &bounds[1 - better])
    }

    fn bound(&mut self, arc: &Arc) -> Bound {
        self.bounded += self.shoves.len() as u64;
        let start = [
            f64::from(self.aim.velocity.x),
            f64::from(self.aim.velocity.y),
        ];
        let mut bound = Bound {
            low: start,
            high: start,
            score: 0.0,
        };
        for shove in &self.shoves {
            bound = if self.proper {
                steered(&bound, arc, shove)
            } else {
                pushed(&bound, arc, shove)
            };
            if shove.rounded {
                bound.low = [self.round(bound.low[0]), self.round(bound.low[1])];
                bound.high = [self.round(bound.high[0]), self.round(bound.high[1])];
                // Half the diagonal of a cell is the most that rounding can add to a speed.
                bound.score += if self.snap == Snap::Nearest {
                    0.71
                } else {
                    0.0
                };
            }
        }
        let Bound { low, high, score } = bound;
        let corner = length(most(-low[0], high[0]), most(-low[1], high[1]));
        Bound {
            score: least(score, corner) + self.goal.lean * high[0],
            ..bound
        }
    }

    #[inline(always)]
    fn round(&self, value: f64) -> f64 {
        if self.snap == Snap::Nearest {
            value.round_ties_even()
        } else {
            (value / self.snap_unit).trunc() * self.snap_unit
        }
    }
}

/// A box's centre, and the distance from there to its corners.
#[inline(always)]
fn centre_and_radius(Bound { low, high, .. }: &Bound) -> (Pair, f64) {
    (
        [0.5 * (low[0] + high[0]), 0.5 * (low[1] + high[1])],
        0.5 * (high[0] - low[0] + high[1] - low[1]),
    )
}

/// The bound after the usual push. Its score is a bound on the speed.
#[inline(always)]
fn pushed(before: &Bound, arc: &Arc, shove: &Shove) -> Bound {
    let ([x, y], radius) = centre_and_radius(before);
    let (limit, amount, speed, bulge) = (
        f64::from(shove.push.limit),
        f64::from(shove.push.amount),
        length(x, y),
        arc.bulge(),
    );
    let (at_from, at_to) = (
        x * arc.from[0] + y * arc.from[1],
        x * arc.to[0] + y * arc.to[1],
    );
    let slack = speed * bulge + radius + limit * VALUE_NOISE;
    let (along_low, along_high) = (least(at_from, at_to) - slack, most(at_from, at_to) + slack);
    let room = limit - shove.vertical_speed * f64::from(shove.push.direction.z);
    let weakest = least(amount, most(0.0, room - along_high * shove.level)) * shove.level;
    let strongest = least(amount, most(0.0, room - along_low * shove.level)) * shove.level;
    let noise = if strongest == 0.0 && radius == 0.0 {
        0.0
    } else {
        (speed + 2.0 * amount) * VALUE_NOISE
    };

    let mut after = *before;
    for axis in 0..2 {
        let (low, high) = (
            least(arc.from[axis], arc.to[axis]) - bulge,
            most(arc.from[axis], arc.to[axis]) + bulge,
        );
        after.low[axis] += least(weakest * low, strongest * low) - noise;
        after.high[axis] += most(weakest * high, strongest * high) + noise;
    }
    let gain = |push: f64| push * (2.0 * least(along_high, speed) + push);
    after.score = most(0.0, speed * speed + most(gain(weakest), gain(strongest))).sqrt()
        + radius
        + noise
        + 1e-9;
    after
}

/// The bound after the "proper" rule, which steers the whole velocity toward the wish.
fn steered(before: &Bound, arc: &Arc, shove: &Shove) -> Bound {
    let ([x, y], _) = centre_and_radius(before);
    let (wish_speed, amount) = (
        f64::from(shove.push.wish_speed),
        f64::from(shove.push.amount),
    );
    let reach = wish_speed * shove.level * 0.5;
    let gap = [
        reach * (arc.from[0] + arc.to[0]) - x,
        reach * (arc.from[1] + arc.to[1]) - y,
    ];
    let gap_length = length(
        length(gap[0], gap[1]),
        wish_speed * f64::from(shove.push.direction.z) - shove.vertical_speed,
    );
    let spread =
        wish_speed * (0.5 * length(arc.to[0] - arc.from[0], arc.to[1] - arc.from[1]) + arc.bulge());
    let share = |distance: f64| {
        if distance > amount {
            amount / distance
        } else {
            1.0
        }
    };
    let radius = spread * share(gap_length - spread) + (length(x, y) + 2.0 * amount) * VALUE_NOISE;
    let [x, y] = [
        x + gap[0] * share(gap_length),
        y + gap[1] * share(gap_length),
    ];
    Bound {
        low: [x - radius, y - radius],
        high: [x + radius, y + radius],
        score: length(x, y) + radius,
    }
}

#[cfg(test)]
mod tests {
    use hangtime_core::{Simulation, Start};
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Link;
    use crate::sim::{Log, Setup};

    const LINKS: [&str; 14] = [
        "",
        "snap=truncate",
        "snap=none",
        "accelerate_rule=proper",
        "pmove_fixed=1",
        "hold_jump=1&keys=strafe",
        "flight=1&hold_jump=1",
        "spectator=1",
        "game=quake",
        "game=quakeworld",
        "game=quake2",
        "game=quake2&air_accelerate=1",
        "game=trepidation&gait=walk",
        "air_accelerate=40",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_search_finds_what_trying_every_yaw_does(
            link in select(&LINKS[..]),
            ms in select(&[1.0, 3.0, 4.0, 8.0, 8.0, 13.0, 16.0, 33.0, 70.0][..]),
            speed in prop_oneof![Just(0.0), Just(320.0), 0.0..400.0, 300.0..2500.0],
            heading in prop_oneof![Just(0.0), 0.0..TAU],
            grounded in any::<bool>(),
            lean in select(&[0.0, 0.0, 1.0][..]),
        ) {
            let link: Link = format!("view=angle&{link}").parse().unwrap();
            let setup = Setup::of(&link.series()[0]).facing(heading, speed);
            let world = if grounded { setup.world() } else { Vec::new() };
            let simulation = Simulation::new(setup.game, &setup.rules, &world, &Start { on_ground: grounded, ..setup.start() });
            let (mut log, work, goal) = (Log::default(), Work::default(), Goal { lean });
            let aim = Aim::probe(&simulation, setup.command(ms, Side::Right, setup.hold_jump), &mut log).unwrap();
            prop_assert_eq!(aim.best_yaw(goal, &work), aim.best_of_all_yaws(goal, &work));
        }
    }
}
