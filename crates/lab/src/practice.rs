//! Hopping on an endless floor, a frame at a time, for as long as someone steers.

use hangtime_core::{Simulation, Vec3};

use crate::aim::Aim;
use crate::clock::Frames;
use crate::keys::{Keys, Side};
use crate::log::Log;
use crate::pose::Pose;
use crate::runway::Runway;
use crate::setup::Setup;
use crate::yaw::direction_of;

/// The strafe key changes once the crosshair is this far past the motion, and past any push.
const CHANGE_OVER: f64 = 5_f64.to_radians();
/// A player who nears the limit of the game's coordinates is moved back by a multiple of this.
const SHIFT: f32 = 1024.0;

/// A player who jumps again on every landing, and holds the setup's keys. Only the aim is left to choose.
pub struct Practice {
    setup: Setup,
    player: Simulation,
    frames: Frames,
    /// The length of the next frame.
    ms: f64,
    elapsed_ms: f64,
    side: Side,
    /// How far the player has been moved back, in all.
    shifted: Vec3,
    last: Option<Pose>,
    log: Log,
}

impl Practice {
    /// Just after a take-off from a level floor, at the setup's start speed. With no keys it holds
    /// forward and strafe.
    pub fn new(setup: &Setup) -> Self {
        let mut setup = *setup;
        setup.runway = Runway::level(setup.runway.start_speed);
        if setup.keys == Keys::None {
            setup.keys = Keys::Diagonal;
        }
        let mut scene = setup.scene();
        scene.start.origin.z += 1.0;
        scene.start.velocity.z = setup.rules.jump_velocity;
        scene.start.on_ground = false;
        let mut frames = setup.clock().frames();
        Self {
            player: Simulation::new(setup.game(), &setup.rules, &scene.world, &scene.start),
            ms: frames.next_ms(),
            frames,
            setup,
            elapsed_ms: 0.0,
            side: Side::Right,
            shifted: Vec3::default(),
            last: None,
            log: Log::default(),
        }
    }

    /// The time that has been run so far.
    pub fn seconds(&self) -> f64 {
        self.elapsed_ms / 1000.0
    }

    /// The time at which the next frame will end.
    pub fn next_seconds(&self) -> f64 {
        (self.elapsed_ms + self.ms) / 1000.0
    }

    /// Runs a frame at the best angle, changing sides on each landing.
    pub fn step_on_best_angle(&mut self) -> Pose {
        let was_in_the_air = self.last.is_some_and(|last| !last.body.on_ground);
        if was_in_the_air && self.player.body().on_ground {
            self.side = self.side.opposite();
        }
        let ahead = self.setup.command(self.ms, self.side, self.jumps());
        let aim = Aim::probe(&self.player, ahead, &mut self.log);
        // Under pmove_fixed a short frame makes no step, and the crosshair stays where it was.
        let held = self.last.map_or(ahead.yaw, |last| last.command.yaw);
        let yaw = aim.map_or(held, |aim| aim.best_angle_yaw(self.side));
        self.step(yaw)
    }

    /// Runs a frame looking this way, anticlockwise from +x. The strafe key is the one on the side that
    /// the crosshair has been swung to.
    pub fn step_looking(&mut self, yaw: f64) -> Pose {
        let motion = direction_of(self.player.body().velocity);
        let into_the_turn = |yaw: f64| {
            let (sin, cos) = libm::sincos(self.side.sign() * (yaw - motion));
            libm::atan2(sin, cos)
        };
        let zones = self.last.and_then(|last| last.zones);
        let first_push = zones.map_or(-self.setup.key_angle(), |zones| {
            into_the_turn(zones.push_from)
        });
        if into_the_turn(yaw) < first_push.min(0.0) - CHANGE_OVER {
            self.side = self.side.opposite();
        }
        self.step(self.setup.wire_yaw(yaw))
    }

    fn jumps(&self) -> bool {
        let Self {
            setup,
            player,
            ms,
            side,
            ..
        } = self;
        match player.body().on_ground {
            true => !player.jump_spent() && !setup.is_too_soon_to_jump(player, *ms, *side),
            false => setup.holds_jump_through(player, *ms, *side),
        }
    }

    fn step(&mut self, yaw: i32) -> Pose {
        let mut command = self.setup.command(self.ms, self.side, self.jumps());
        command.yaw = yaw;
        let mut pose = Pose::of(&self.player, self.seconds(), command);
        pose.body.origin = pose.body.origin + self.shifted;
        self.player.step_observed(&command, self.log.cleared());
        pose = pose.having_run(&self.log);
        if self.log.steps.is_empty() {
            pose.zones = self.last.and_then(|last| last.zones);
        }
        self.last = Some(pose);
        self.elapsed_ms += self.ms;
        self.ms = self.frames.next_ms();
        self.stay_in_the_world();
        pose
    }

    fn stay_in_the_world(&mut self) {
        let mut start = self.player.as_start();
        let Vec3 { x, y, .. } = start.origin;
        if x.abs().max(y.abs()) > self.setup.profile().coordinate_limit / 2.0 && !start.on_ground {
            let shift = Vec3::from([x, y, 0.0].map(|part| (part / SHIFT).round() * SHIFT));
            start.origin = start.origin - shift;
            self.shifted = self.shifted + shift;
            self.player.restart(&start);
        }
    }
}
