//! The player of a course: when they jump and fire, and when their run is over.

use hangtime_core::{Command, EventKind, Profile, Vec3, Weapon};

use super::headway::Headway;
use super::{Course, CourseRun, End};
use crate::bearing::Bearing;
use crate::keys::{Keys, Side};
use crate::measure::WeaponJump;
use crate::pilot::{Frame, Pilot};
use crate::runner::Runner;
use crate::scene::Scene;
use crate::setup::Setup;
use crate::style::Style;
use crate::work::Work;

/// A player who is this far below all the ground has fallen.
const MAX_DEPTH: f64 = 256.0;
/// A sweep looks at every brush, and this many cost as much as a step.
const BRUSHES_A_STEP: u64 = 16;

pub(super) struct Attempt<'a> {
    course: &'a Course,
    setup: Setup,
    runner: Runner<'a>,
    work: &'a Work,
    /// Those that are still to come.
    jumps_at: &'a [f64],
    shots_at: &'a [f64],
    /// The shots whose place has been passed, and that wait for the weapon.
    shots_owed: u32,
    /// Who aims in this flight, and the way that they are turning.
    flight: Option<(Box<dyn Pilot>, Side)>,
    /// No jump is made before this time, since the pilot is late for it.
    ready_ms: f64,
    headway: Headway,
}

impl<'a> Attempt<'a> {
    pub fn new(
        course: &'a Course,
        jumps_at: &'a [f64],
        setup: &Setup,
        scene: Scene,
        work: &'a Work,
    ) -> Self {
        let setup = setup.with_heading(0.0);
        let mut runner = Runner::in_scene(&setup, scene, work);
        let resting = Profile::ORIGIN_HEIGHT + setup.profile().stand_off;
        runner.track.datum = Vec3::new(0.0, 0.0, setup.runway.floor + resting);
        Self {
            course,
            setup,
            runner,
            work,
            jumps_at,
            shots_at: &course.shots.at,
            shots_owed: 0,
            flight: None,
            ready_ms: 0.0,
            headway: Headway::default(),
        }
    }

    pub async fn run(mut self) -> CourseRun {
        let spent_before = self.work.spent();
        let [lowest, _] = self.course.ground.heights();
        let abyss = lowest.min(self.runner.track.height(0)) - MAX_DEPTH;
        let crowding = self.runner.player().world().brushes().len() as u64 / BRUSHES_A_STEP;
        let end = loop {
            let command = self.next_command();
            let was_airborne = !self.runner.body().on_ground;
            let is_fatal = self.runner.would_be_killed_by(&command);
            let Some(body) = self.runner.step(command) else {
                break End::CutShort;
            };
            if let Some((pilot, _)) = &mut self.flight
                && was_airborne
                && body.on_ground
            {
                self.ready_ms = self.runner.elapsed_ms() + pilot.land();
            }
            self.work.spend(crowding);
            self.headway
                .note(&self.runner.track, self.is_armed(&command));
            if is_fatal {
                break End::Killed;
            } else if f64::from(body.origin.x) >= self.course.finish {
                break End::Finished;
            } else if self.runner.track.height(self.runner.steps()) < abyss {
                break End::Fallen;
            } else if self
                .headway
                .has_stopped(&self.runner.track, self.is_jump_due())
            {
                break End::Stopped;
            }
            self.work.pause().await;
        };
        let mut track = self.runner.into_track();
        if end == End::Stopped {
            track.truncate(self.headway.last_of_note(&track));
        }
        CourseRun {
            track,
            end,
            jumps_left: self.jumps_at.len(),
            shots_left: self.shots_at.len(),
            cost: self.work.spent() - spent_before,
        }
    }

    fn next_command(&mut self) -> Command {
        let body = self.runner.body();
        let jumps = body.on_ground
            && self.is_jump_due()
            && self.runner.elapsed_ms() >= self.ready_ms
            && self.runner.peek(&self.straight(true)).has_jump();
        self.jumps_at = &self.jumps_at[usize::from(jumps)..];
        let passed = self
            .shots_at
            .partition_point(|&at| at <= body.origin.x.into());
        self.shots_at = &self.shots_at[passed..];
        self.shots_owed += passed as u32 * self.course.shots.burst;
        let command = match body.on_ground && !jumps {
            true => {
                // A human's luck goes on from one flight to the next.
                self.flight.take_if(|_| !self.course.style.is_human());
                self.straight(false)
            }
            false if self.is_hindered(jumps) => self.straight(jumps),
            false => self.steered(jumps),
        };
        self.shot(command).unwrap_or(command)
    }

    fn is_jump_due(&self) -> bool {
        let x = f64::from(self.runner.body().origin.x);
        self.jumps_at.first().is_some_and(|&at| x >= at)
    }

    fn straight(&self, jumps: bool) -> Command {
        let keys = match self.setup.keys {
            Keys::None => Keys::None,
            _ => Keys::Forward,
        };
        let running = self.setup.with_keys(keys);
        running.command(self.runner.ms, Side::Right, jumps)
    }

    /// Whether a strafing player is about to be turned by a wall or a slope. They would only slide off sideways.
    fn is_hindered(&self, jumps: bool) -> bool {
        self.course.style != Style::Straight
            && self.runner.peek(&self.straight(jumps)).is_hindered()
    }

    fn steered(&mut self, jumps: bool) -> Command {
        let (style, setup) = (self.course.style, &self.setup);
        let (player, ms) = (self.runner.player(), self.runner.ms);
        let (pilot, side) = self
            .flight
            .get_or_insert_with(|| (style.pilot_along(Bearing::ALONG_X, setup.keys), Side::Right));
        *side = Bearing::ALONG_X.side_toward(player.body().velocity, style.swing(), *side);
        let frame = Frame {
            setup,
            simulation: player,
            ms,
            side: *side,
            jump: jumps || (player.jump_spent() && setup.holds_jump_through(player, ms, *side)),
            work: self.work,
        };
        frame.command(pilot.steer(&frame))
    }

    /// The command with a shot in it, if one is owed and the weapon would fire.
    fn shot(&mut self, command: Command) -> Option<Command> {
        let still_owed = self.shots_owed.checked_sub(1)?;
        let shots = &self.course.shots;
        let mut firing = Command {
            pitch: self
                .setup
                .wire_yaw(shots.pitch.min(WeaponJump::STEEPEST_PITCH)),
            yaw: self.setup.wire_yaw(shots.yaw),
            ..command
        };
        firing.buttons.attack = true;
        let mut trial = self.runner.server.clone();
        trial.step(&firing);
        self.work.spend(2 * self.setup.steps_in(firing.ms));
        trial
            .events()
            .iter()
            .find(|event| event.kind == EventKind::Shot)?;
        self.shots_owed = still_owed;
        Some(firing)
    }

    /// Whether a shot has just been fired or felt, or one may yet be.
    fn is_armed(&self, command: &Command) -> bool {
        let server = &self.runner.server;
        let is_grenade = self.course.shots.launches.weapon == Weapon::Grenade;
        let is_fuse_lit = is_grenade && server.has_missiles();
        self.shots_owed > 0 || is_fuse_lit || command.buttons.attack || server.damage() > 0
    }
}
