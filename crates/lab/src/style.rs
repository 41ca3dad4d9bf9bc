//! The pilots that the measures use.

use std::f64::consts::TAU;

use crate::aim::{Aim, Goal};
use crate::bearing::Bearing;
use crate::human::{Human, Skill};
use crate::keys::Keys;
use crate::log::Log;
use crate::pilot::{Frame, Pilot, Steering};
use crate::short_cuts::is_near_slope_or_water;
use crate::yaw::yaw_count;

/// How far off a line a steady turn lets the motion swing before it changes sides.
const TURN_SWING: f64 = TAU / 72.0;
/// This much care for a line keeps the best style near it, and costs little speed.
pub(crate) const SLIGHT_LEAN: f64 = 0.5;

/// A way of aiming.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Looking one way throughout.
    Straight,
    /// The ideal angle for each step's own wish speed, on the nearest wire yaw.
    Textbook,
    /// A steady turn, as a hand makes it.
    Turn {
        /// How fast.
        radians_a_second: f64,
    },
    /// Each step, the wire yaw that leaves the most speed after rounding.
    Best,
    /// As a regular player does, faults and all. It always holds forward and a strafe key.
    Human {
        /// Which try it is.
        seed: u64,
    },
}

impl Style {
    /// A pilot who aims so, holds these keys, and starts by looking along `facing`.
    pub fn pilot(self, keys: Keys, facing: f64) -> Box<dyn Pilot> {
        let turning = |radians_a_second| {
            Box::new(Turning {
                keys,
                facing,
                radians_a_second,
            })
        };
        match self {
            Self::Straight => turning(0.0),
            Self::Turn { radians_a_second } => turning(radians_a_second),
            Self::Textbook => Box::new(Aiming::new(keys, facing, None)),
            Self::Best => Box::new(Aiming::new(keys, facing, Some(Goal::SPEED))),
            Self::Human { seed } => Box::new(Human::new(Skill::REGULAR, seed, facing)),
        }
    }

    /// A pilot who keeps to a line, if they are told to change sides as [`Self::swing`] says. Where
    /// the best style would have to try every yaw, it holds the textbook angle.
    pub(crate) fn pilot_along(self, toward: Bearing, keys: Keys) -> Box<dyn Pilot> {
        let lean = SLIGHT_LEAN;
        match self {
            Self::Best => Box::new(Aiming {
                is_thorough: false,
                ..Aiming::new(keys, toward.radians, Some(Goal { lean, toward }))
            }),
            _ => self.pilot(keys, toward.radians),
        }
    }

    /// Whether it is [`Self::Human`].
    pub fn is_human(self) -> bool {
        matches!(self, Self::Human { .. })
    }

    /// How far off a line it lets the motion swing before it changes sides.
    pub(crate) fn swing(self) -> f64 {
        match self {
            Self::Turn { .. } => TURN_SWING,
            _ => 0.0,
        }
    }
}

struct Turning {
    keys: Keys,
    facing: f64,
    radians_a_second: f64,
}

impl Pilot for Turning {
    fn steer(&mut self, frame: &Frame) -> Steering {
        self.facing += frame.side.sign() * self.radians_a_second * frame.ms / 1000.0;
        Steering::new(self.keys, frame.side, frame.setup.wire_yaw(self.facing))
    }
}

/// Asks the engine what each frame's push will be, and aims by that.
pub(crate) struct Aiming {
    keys: Keys,
    /// Where to look when there is no push to aim.
    facing: f64,
    /// What to search the yaws for. Without one, the textbook angle will do.
    goal: Option<Goal>,
    /// Whether to try every yaw where no quicker search holds.
    is_thorough: bool,
    log: Log,
}

impl Aiming {
    pub fn new(keys: Keys, facing: f64, goal: Option<Goal>) -> Self {
        Self {
            keys,
            facing,
            goal,
            is_thorough: true,
            log: Log::default(),
        }
    }
}

impl Pilot for Aiming {
    fn steer(&mut self, frame: &Frame) -> Steering {
        let ahead = Steering::new(self.keys, frame.side, frame.setup.wire_yaw(self.facing));
        frame.work.spend(3 * frame.setup.steps_in(frame.ms));
        let Some(aim) = Aim::probe(frame.simulation, frame.command(ahead), &mut self.log) else {
            return ahead;
        };
        let yaw = match self.goal {
            None => aim.textbook_yaw(frame.side),
            Some(goal) if !self.is_thorough => match aim.bounded_best_yaw(goal, frame.work) {
                Some(best) => best.yaw,
                None => aim.textbook_yaw(frame.side),
            },
            Some(goal) if is_near_slope_or_water(frame.simulation, frame.ms) => {
                aim.best_of_all_yaws(goal, frame.work).yaw
            }
            Some(goal) => aim.best_yaw(goal, frame.work).yaw,
        };
        Steering { yaw, ..ahead }
    }
}

/// Gains nearly as much as the best style, but always turns the way that it is asked to.
pub(crate) struct Circler(Aiming);

impl Circler {
    pub fn new(keys: Keys, facing: f64) -> Self {
        Self(Aiming::new(keys, facing, None))
    }
}

impl Pilot for Circler {
    fn steer(&mut self, frame: &Frame) -> Steering {
        let steering = self.0.steer(frame);
        let aim = Aim::probe(frame.simulation, frame.command(steering), &mut self.0.log);
        let yaw = aim.map_or(steering.yaw, |aim| aim.good_yaw(frame.side, frame.work));
        Steering { yaw, ..steering }
    }
}

/// Stands in for the best style at the textbook's cost. It foresees the frames on which that style
/// would try every yaw, since even one of those can take a second.
pub(crate) struct CostEstimator {
    textbook: Aiming,
    foreseen: u64,
}

impl CostEstimator {
    pub fn new(keys: Keys, facing: f64) -> Self {
        Self {
            textbook: Aiming::new(keys, facing, None),
            foreseen: 0,
        }
    }
}

impl Pilot for CostEstimator {
    fn steer(&mut self, frame: &Frame) -> Steering {
        let Frame {
            setup,
            simulation,
            ms,
            ..
        } = *frame;
        let steering = self.textbook.steer(frame);
        let aim = Aim::probe(simulation, frame.command(steering), &mut self.textbook.log);
        if aim.is_some_and(|aim| !aim.can_be_bounded() || is_near_slope_or_water(simulation, ms)) {
            self.foreseen += yaw_count(setup.profile()) as u64 * setup.steps_in(ms);
            frame.work.foresee(self.foreseen);
        }
        steering
    }
}
