//! A player in a map, who runs up, jumps once, steers in the air and walks on. Leaps and surveys choose
//! where, and this does the stepping.

mod approach;
mod flight;
mod triggers;
mod walker;

use hangtime_core::{Body, Command, Vec3};
use hangtime_map::Zone;

use super::place::MapPlace;
use crate::keys::{Keys, Side};
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::Style;
use crate::work::Work;
pub(super) use flight::Flight;
pub(super) use walker::Pace;

#[derive(Clone, Copy)]
pub(super) struct Jumper<'a> {
    pub place: &'a MapPlace,
    pub setup: &'a Setup,
    pub work: &'a Work,
}

/// How a player moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Technique {
    /// How they aim in the air.
    pub style: Style,
    /// Whether they strafe on the ground before the jump.
    pub circles: bool,
}

impl Technique {
    /// Running straight, with the forward key.
    pub const PLAIN: Self = Self {
        style: Style::Straight,
        circles: false,
    };
}

/// All that a player chooses about one jump, but for its place and their technique.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Manner {
    /// The direction of the run.
    pub yaw: f64,
    pub run_up: f32,
    /// The way that a circle jump turns.
    pub circling: Side,
    /// Without a jump, the player runs off the edge.
    pub jumps: bool,
    pub flying: Flying,
    /// Whether they hold no keys while they rise, as one must to get out from under a ledge.
    pub steers_late: bool,
}

/// What the player does in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flying {
    /// Keeps to the direction of the run.
    Ahead,
    /// The same, but holds back whenever they would overshoot.
    Braking,
    /// The same, in a crouch, to pass under something.
    Crouched,
    /// Strafes round toward the goal.
    Curving,
    /// Pushes whichever way brings the landing nearer to the goal.
    Homing,
    /// Swims for the goal.
    Swimming,
    /// Holds no keys.
    Coasting,
    /// The player only walks.
    Never,
}

impl Manner {
    /// Every game reaches its running speed within this distance.
    pub const FULL_RUN_UP: f32 = 96.0;
    pub const SLOW_RUN_UPS: [f32; 2] = [4.0, 0.0];

    /// A jump at full speed.
    pub fn along(yaw: f64) -> Self {
        Self {
            yaw,
            run_up: Self::FULL_RUN_UP,
            circling: Side::Right,
            jumps: true,
            flying: Flying::Ahead,
            steers_late: false,
        }
    }

    /// Thrown by a pad or a teleporter.
    pub fn thrown(yaw: f64, flying: Flying, steers_late: bool) -> Self {
        Self {
            jumps: false,
            flying,
            steers_late,
            ..Self::along(yaw)
        }
    }

    /// The same, with no keys held.
    pub fn coasting() -> Self {
        Self::thrown(0.0, Flying::Coasting, false)
    }

    pub fn flying(self, flying: Flying) -> Self {
        Self { flying, ..self }
    }

    pub fn is_full_speed(&self) -> bool {
        self.run_up == Self::FULL_RUN_UP && self.flying == Flying::Ahead
    }

    /// The ways of doing it by a technique: a circle jump turns either way, and a strafer may curve.
    pub fn by(self, technique: Technique) -> Vec<Self> {
        if self.flying == Flying::Coasting {
            return vec![self];
        }
        let sides: &[Side] = match technique.circles {
            true => &[Side::Right, Side::Left],
            false => &[Side::Right],
        };
        let mut manners = Vec::from_iter(sides.iter().map(|&circling| Self { circling, ..self }));
        // A human keeps to the line that they took off on.
        if technique.style != Style::Straight && !technique.style.is_human() {
            let straight = manners.clone();
            manners.extend(straight.iter().map(|it| it.flying(Flying::Curving)));
        }
        manners
    }
}

impl<'a> Jumper<'a> {
    pub fn resting_at(&self, origin: Vec3, yaw: f64) -> Runner<'a> {
        let setup = self.setup.with_keys(Keys::Forward).with_heading(yaw);
        Runner::in_scene(&setup, self.place.scene(origin, true), self.work)
    }

    /// `None` once the run no longer counts: the player has died or been burnt, or a pad or a teleporter has acted.
    pub fn step(&self, runner: &mut Runner, command: Command) -> Option<Body> {
        self.ride(runner, command)
            .filter(|_| runner.server.events().is_empty())
    }

    /// The same, but pads and teleporters may act. The command's yaw holds, however those have turned the player.
    pub fn ride(&self, runner: &mut Runner, mut command: Command) -> Option<Body> {
        let (place, is_fatal) = (self.place, runner.would_be_killed_by(&command));
        command.yaw = command.yaw.wrapping_sub(runner.server.yaw_offset());
        let body = runner.step(command)?;
        let is_lost = place.is_in_zone(body.origin, |zone| zone != Zone::Hurts)
            || place.is_burning(body.origin);
        (!is_fatal && !is_lost).then_some(body)
    }

    /// A frame with the forward key alone, or with the jump key too.
    pub fn forward(&self, yaw: f64, ms: f64, jumps: bool) -> Command {
        self.setup
            .with_keys(Keys::Forward)
            .with_heading(yaw)
            .command(ms, Side::Right, jumps)
    }
}
