//! The player of a course: when they jump and fire, and when their run is over.

use hangtime_core::{Body, Command, EventKind, Profile, Vec3, Weapon};

use super::{Course, CourseRun, End};
use crate::bearing::Bearing;
use crate::keys::{Keys, Side};
use crate::log::Log;
use crate::measure::WeaponJump;
use crate::pilot::{Frame, Pilot};
use crate::runner::Runner;
use crate::scene::Scene;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// A player who is this far below all the ground has fallen.
const MAX_DEPTH: f64 = 256.0;
/// A player has stopped who stays this near to one spot, and gets less than this much further.
const SPOT_RADIUS: f32 = 24.0;
const MIN_HEADWAY: f32 = 0.1;
/// They must stay so for this long, or for far longer if they are not on the ground.
const GROUNDED_PATIENCE_MS: f64 = 600.0;
const PATIENCE_MS: f64 = 6000.0;
/// A player who presses against a steep ramp shivers by less than this.
const SHIVER: f32 = 1.0;
/// No slower fall kills in any game.
const MIN_FATAL_SPEED: f32 = 600.0;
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
    /// Where and on which step the player last did anything new.
    last_news: (Vec3, usize),
    furthest: f32,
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
        let origin = scene.start.origin;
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
            last_news: (origin, 0),
            furthest: origin.x,
        }
    }

    pub async fn run(mut self) -> CourseRun {
        let spent_before = self.work.spent();
        let [lowest, _] = self.course.ground.heights();
        let abyss = lowest.min(self.runner.track.height(0)) - MAX_DEPTH;
        let crowding = self.runner.player().world().brushes().len() as u64 / BRUSHES_A_STEP;
        let end = loop {
            let command = self.next_command();
            let is_fatal = self.is_fatal(&command);
            let Some(body) = self.runner.step(command) else {
                break End::CutShort;
            };
            self.work.spend(crowding);
            self.note_news(body, &command);
            if is_fatal {
                break End::Killed;
            } else if f64::from(body.origin.x) >= self.course.finish {
                break End::Finished;
            } else if self.runner.track.height(self.runner.steps()) < abyss {
                break End::Fallen;
            } else if self.has_stopped() {
                break End::Stopped;
            }
            self.work.pause().await;
        };
        let mut track = self.runner.into_track();
        if end == End::Stopped {
            track.truncate(last_of_note(&track, self.last_news.1));
        }
        CourseRun {
            track,
            end,
            jumps_left: self.jumps_at.len(),
            cost: self.work.spent() - spent_before,
        }
    }

    fn next_command(&mut self) -> Command {
        let body = self.runner.body();
        let jumps =
            body.on_ground && self.is_jump_due() && self.peek(&self.straight(true)).has_jump();
        self.jumps_at = &self.jumps_at[usize::from(jumps)..];
        let passed = self
            .shots_at
            .partition_point(|&at| at <= body.origin.x.into());
        self.shots_at = &self.shots_at[passed..];
        self.shots_owed += passed as u32 * self.course.shots.burst;
        let command = match body.on_ground && !jumps {
            true => {
                self.flight = None;
                self.straight(false)
            }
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

    fn peek(&self, command: &Command) -> Log {
        let mut log = Log::default();
        self.runner.player().peek_observed(command, &mut log);
        log
    }

    fn is_fatal(&self, command: &Command) -> bool {
        let fastest_fall = self.setup.gravity() * command.ms / 1000.0;
        fastest_fall as f32 - self.runner.body().velocity.z > MIN_FATAL_SPEED
            && self.peek(command).hard_landing_is_fatal() == Some(true)
    }

    fn note_news(&mut self, body: Body, command: &Command) {
        let server = &self.runner.server;
        let is_grenade = self.course.shots.launches.weapon == Weapon::Grenade;
        let awaits_a_blast = self.shots_owed > 0 || (is_grenade && server.has_missiles());
        let is_further = body.origin.x > self.furthest + MIN_HEADWAY;
        if is_further {
            self.furthest = body.origin.x;
        }
        let has_moved = (body.origin - self.last_news.0).length() > SPOT_RADIUS;
        if is_further
            || has_moved
            || awaits_a_blast
            || command.buttons.attack
            || server.damage() > 0
        {
            self.last_news = (body.origin, self.runner.steps());
        }
    }

    fn has_stopped(&self) -> bool {
        let idle_ms = self.runner.elapsed_ms() - self.runner.track.ms(self.last_news.1);
        let body = self.runner.body();
        let is_settled = body.on_ground && body.velocity.z.abs() < 10.0 && !self.is_jump_due();
        idle_ms
            > if is_settled {
                GROUNDED_PATIENCE_MS
            } else {
                PATIENCE_MS
            }
    }
}

/// The step at which a stopped player has settled, and from which they only stand or shiver.
fn last_of_note(track: &Track, last_news: usize) -> usize {
    let end = track.last();
    let is_there = |&step: &usize| (track.body(step).origin - end.origin).length() < SHIVER;
    let arrival = (last_news.max(1)..=track.steps())
        .rev()
        .take_while(is_there)
        .last();
    let is_settled = |&step: &usize| {
        track.body(step).on_ground
            && track.speed(step) <= track.speed(track.steps()) + f64::from(SHIVER)
    };
    // One step more shows what has stopped them.
    let settled = arrival.and_then(|first| (first..=track.steps()).find(is_settled));
    settled.map_or(usize::MAX, |step| step + 1)
}
