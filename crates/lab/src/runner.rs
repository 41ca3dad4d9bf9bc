//! Stepping a player, within bounds, and keeping what happened.

use hangtime_core::{Body, Command, Server, Simulation, Vec3};
use hangtime_recording::Recording;

use crate::clock::Frames;
use crate::keys::Side;
use crate::log::Log;
use crate::pilot::{Frame, Pilot};
use crate::scene::Scene;
use crate::setup::Setup;
use crate::track::{Ending, Track};
use crate::work::Work;

/// Preparing a world costs about as much as this many steps.
const WORLD_COST: u64 = 8;
/// No slower fall kills in any game.
const MIN_FATAL_SPEED: f32 = 600.0;

/// A run under way, a frame at a time.
#[derive(Clone)]
pub struct Runner<'a> {
    pub(crate) server: Server,
    pub(crate) track: Track,
    /// The length of the next frame.
    pub(crate) ms: f64,
    setup: Setup,
    recording: Recording,
    frames: Frames,
    work: &'a Work,
}

impl<'a> Runner<'a> {
    /// No run is followed for longer than this.
    pub const MAX_MS: f64 = 120_000.0;

    /// On the setup's runway.
    pub fn new(setup: &Setup, work: &'a Work) -> Self {
        Self::in_scene(setup, setup.scene(), work)
    }

    /// In any scene. The setup's runway is not used.
    pub fn in_scene(setup: &Setup, scene: Scene, work: &'a Work) -> Self {
        let recording = setup.recording_in(scene);
        work.spend(WORLD_COST);
        let server = recording.server();
        let mut frames = setup.clock().frames();
        Self {
            track: Track::new(recording.game, server.player().body()),
            server,
            ms: frames.next_ms(),
            setup: *setup,
            recording,
            frames,
            work,
        }
    }

    /// Runs one frame as the pilot steers it. It gives `None`, and runs nothing, once the run is
    /// out of time or would leave the world.
    pub fn fly(&mut self, pilot: &mut dyn Pilot, side: Side, jump: bool) -> Option<Body> {
        let frame = Frame {
            setup: &self.setup,
            simulation: self.player(),
            ms: self.ms,
            side,
            jump,
            work: self.work,
        };
        let command = frame.command(pilot.steer(&frame));
        self.step(command)
    }

    /// The whole run, with its recording.
    pub fn into_track(mut self) -> Track {
        self.track.recording = Some(self.recording);
        self.track
    }

    pub(crate) fn player(&self) -> &Simulation {
        self.server.player()
    }

    pub(crate) fn body(&self) -> Body {
        self.track.last()
    }

    pub(crate) fn steps(&self) -> usize {
        self.track.steps()
    }

    pub(crate) fn last_command(&self) -> Option<&Command> {
        self.recording.commands.last()
    }

    pub(crate) fn elapsed_ms(&self) -> f64 {
        self.track.ms(self.steps())
    }

    /// Whether the next frame runs no step, as a short one can under `pmove_fixed`. A key that is
    /// down only then does nothing.
    pub(crate) fn is_next_frame_idle(&self) -> bool {
        self.setup.rules.fixed_step_ms().is_some()
            && self
                .peek(&self.setup.command(self.ms, Side::Right, false))
                .steps
                .is_empty()
    }

    /// What the engine would report of a command.
    pub(crate) fn peek(&self, command: &Command) -> Log {
        let mut log = Log::default();
        self.player().peek_observed(command, &mut log);
        log
    }

    /// Whether a command has a landing that kills.
    pub(crate) fn would_be_killed_by(&self, command: &Command) -> bool {
        let fastest_fall = self.setup.gravity() * command.ms / 1000.0;
        fastest_fall as f32 - self.body().velocity.z > MIN_FATAL_SPEED
            && self.peek(command).hard_landing_is_fatal() == Some(true)
    }

    /// Runs one frame with the setup's own keys, facing along its heading.
    pub(crate) fn go_straight(&mut self, jump: bool) -> Option<Body> {
        self.step(self.setup.command(self.ms, Side::Right, jump))
    }

    pub(crate) fn follow(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.step(command);
        }
    }

    pub(crate) fn step(&mut self, command: Command) -> Option<Body> {
        if self.elapsed_ms() >= Self::MAX_MS && self.track.ending == Ending::Finished {
            self.track.ending = Ending::OutOfTime;
        }
        if self.track.ending != Ending::Finished {
            return None;
        }
        self.work.spend(self.setup.steps_in(command.ms));
        let body = self.server.step(&command);
        if self.leaves_world(&body, command.ms) {
            self.track.ending = Ending::OutOfWorld;
            return None;
        }
        self.recording.commands.push(command);
        self.track.push(command.ms, body);
        self.ms = self.frames.next_ms();
        Some(body)
    }

    /// Where coordinates wrap, crossing the limit shows as a leap to the far side, or, if that is
    /// solid, as a player who has speed and stays put.
    fn leaves_world(&self, after: &Body, ms: f64) -> bool {
        let before = self.body();
        let limit = self.setup.profile().coordinate_limit;
        let is_within = |Vec3 { x, y, z }| x.abs() < limit && y.abs() < limit && z.abs() < limit;
        let is_stuck = after.origin.z == before.origin.z
            && !is_within(after.origin + after.velocity * (ms / 1000.0) as f32);
        is_stuck
            || !(is_within(after.origin)
                && is_within(after.origin - before.origin)
                && is_within((after.velocity - before.velocity) * 0.75))
    }
}
