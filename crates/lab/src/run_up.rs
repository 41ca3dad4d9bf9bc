//! The start of a circle jump: strafing on the ground.

use std::f64::consts::FRAC_PI_2;

use hangtime_core::{Body, Brush, Command};

use crate::bearing::Bearing;
use crate::human::Human;
use crate::keys::{Keys, Side};
use crate::pilot::Pilot;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::{Circler, Style};
use crate::track::Track;
use crate::work::Work;
use crate::yaw::direction_of;

/// By then a turn on the ground has built nearly all the speed that it ever will.
const USUAL_MS: f64 = 400.0;
/// By then it has built all of it.
const LONG_MS: f64 = 1000.0;
/// How far behind its end a run-up that is cut short starts, at least. One that curls further
/// would have started beyond the platform's edge.
const MIN_LEAD: f64 = 8.0;
/// The most that picking roundings adds to the speed at which a greedy run-up ends.
const LUCKIEST_GAIN: f64 = 10.0;

/// What comes before the first jump. It is rehearsed on an endless floor, so that the start can be
/// placed to suit it.
#[derive(Clone)]
pub(crate) struct RunUp {
    /// With the heading that it starts on.
    pub setup: Setup,
    pub track: Track,
    /// Before a gap: how far short of the last toehold it jumps.
    pub margin: f64,
    /// How it was steered, unless its commands were given.
    pub circling: Option<Circling>,
}

/// How a run-up turns to the right.
#[derive(Clone, Copy)]
pub(crate) struct Circling {
    pilot: fn(Keys, f64) -> Box<dyn Pilot>,
    keys: Keys,
    ms: f64,
    least_lead: f64,
    /// It ends sooner once it is this fast.
    top_speed: f64,
}

impl Circling {
    /// At the textbook angle, whatever style flies the rest. A human's is no faster than their own.
    pub fn usual(setup: &Setup, style: Style) -> Self {
        let is_straight = style == Style::Straight;
        Self {
            pilot: |keys, facing| Style::Textbook.pilot(keys, facing),
            keys: if is_straight {
                Keys::Diagonal
            } else {
                setup.keys
            },
            ms: USUAL_MS,
            least_lead: f64::MIN,
            top_speed: match style.is_human() {
                true => Human::circle_jump_speed(setup.profile(), &setup.rules),
                false => f64::MAX,
            },
        }
    }

    /// With this much more time, for a player who starts at rest.
    pub fn after(self, ms: f64) -> Self {
        Self {
            ms: self.ms + ms,
            ..self
        }
    }

    /// At the textbook angle, for as long as it gains.
    pub fn long(setup: &Setup) -> Self {
        Self {
            ms: LONG_MS,
            least_lead: MIN_LEAD,
            ..Self::usual(setup, Style::Textbook)
        }
    }

    /// For as long, in the best style, which turns either way.
    pub fn wandering(setup: &Setup) -> Self {
        Self {
            pilot: |keys, facing| Style::Best.pilot(keys, facing),
            ..Self::long(setup)
        }
    }

    /// For as long, at whatever angle to the right gains most on each frame.
    pub fn fastest(setup: &Setup) -> Self {
        Self {
            pilot: |keys, facing| Box::new(Circler::new(keys, facing)),
            ..Self::long(setup)
        }
    }
}

impl RunUp {
    /// The jump comes at once.
    pub fn none(setup: &Setup, work: &Work) -> Self {
        Self::of(setup, [], work)
    }

    pub fn of(setup: &Setup, commands: impl IntoIterator<Item = Command>, work: &Work) -> Self {
        let mut runner = Runner::new(setup, work);
        runner.follow(commands);
        Self::ended(setup, runner, None)
    }

    pub fn circling(setup: &Setup, circling: Circling, work: &Work) -> Self {
        Self::circling_in(setup.brushes(), setup, circling, work)
    }

    pub fn circling_in(world: Vec<Brush>, setup: &Setup, circling: Circling, work: &Work) -> Self {
        let mut runner = Runner::in_scene(setup, setup.scene_of(world), work);
        let mut pilot = (circling.pilot)(circling.keys, setup.heading);
        let mut turn = 0.0;
        loop {
            let has_room = turn < FRAC_PI_2 || lead_after_a_step(&runner) > circling.least_lead;
            let is_slow = runner.track.speed(runner.steps()) < circling.top_speed;
            let goes_on = runner.elapsed_ms() < circling.ms && has_room && is_slow;
            // The jump comes in the next frame, which must run a step.
            if !(goes_on || runner.is_next_frame_idle())
                || runner.fly(&mut *pilot, Side::Right, false).is_none()
            {
                return Self::ended(setup, runner, Some(circling));
            }
            turn -= runner.track.turn(runner.steps() - 1, runner.steps());
        }
    }

    fn ended(setup: &Setup, runner: Runner, circling: Option<Circling>) -> Self {
        Self {
            setup: *setup,
            track: runner.into_track(),
            margin: 0.0,
            circling,
        }
    }

    /// It starts on whatever heading makes it end on the setup's, and is nowhere ahead of its end.
    pub fn lined_up(setup: &Setup, circling: Circling, work: &Work) -> Self {
        let line_up = |circling| {
            Self::circling(setup, circling, work).turned_to(setup.heading, circling, work)
        };
        let whole = line_up(circling);
        let across = Bearing::new(setup.heading);
        let is_ahead = |body: &Body| across.along(body.origin - whole.end().origin) > 0.0;
        if !whole.track.bodies().iter().any(is_ahead) {
            return whole;
        }
        line_up(Circling {
            least_lead: MIN_LEAD,
            ..circling
        })
    }

    /// No run-up at all, for a player who starts faster than any could end.
    pub fn unless_it_slows(self, setup: &Setup, work: &Work) -> Self {
        match self.track.speed(0) > self.track.speed(self.steps()) + LUCKIEST_GAIN {
            true => Self::none(setup, work),
            false => self,
        }
    }

    /// This run-up again, from a start that is turned by as much as this one's end is off.
    pub fn turned_to(&self, direction: f64, circling: Circling, work: &Work) -> Self {
        let mut setup = self.setup;
        setup.heading += direction - direction_of(self.end().velocity);
        Self::circling(&setup, circling, work)
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.track.commands().iter().copied()
    }

    pub fn steps(&self) -> usize {
        self.track.steps()
    }

    pub fn end(&self) -> Body {
        self.track.last()
    }

    /// Where the player looks as it ends.
    pub fn facing(&self) -> f64 {
        match self.steps() {
            0 => self.setup.heading,
            _ => direction_of(self.end().velocity),
        }
    }
}

/// How far the player is ahead of the start along their motion, less what one more step of a
/// half circle could take back.
fn lead_after_a_step(runner: &Runner) -> f64 {
    let Body {
        origin, velocity, ..
    } = runner.body();
    let lead = Bearing::new(direction_of(velocity)).along(origin - runner.track.body(0).origin);
    lead - velocity.level_length() * runner.ms / 1000.0
}
