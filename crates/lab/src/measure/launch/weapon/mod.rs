//! How high a jump and a shot at the floor throw a player.

use std::ops::RangeInclusive;

use hangtime_core::{Body, Command, Launches, Weapon};

use super::{apex_of, at_rest, is_down};
use crate::keys::Side;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::{Ending, Track};
use crate::work::Work;

/// By this long after the shot, a missile that flies straight is far beyond its blast's reach.
const MISSED_AFTER_MS: f64 = 500.0;

/// A shot from x = 0 to 1, aimed as steeply as can be, blasts at x = 1. From here that is straight below.
const OVER_THE_BLAST: f32 = 0.99;

/// One jump and one shot, from rest, facing along +x with no movement keys.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponJump {
    /// The weapon and the server.
    pub launches: Launches,
    /// How far below level the player looks. The game stops at [`Self::STEEPEST_PITCH`].
    pub pitch: f64,
    /// The time from the jump to the shot, which is negative if the shot is first.
    pub delay_ms: f64,
}

/// What came of a weapon jump.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Blasted {
    /// It ends at the landing after the blast.
    pub track: Track,
    /// The greatest height of the feet.
    pub apex: f64,
    /// How far from the start that landing is, if there is one.
    pub distance: Option<f64>,
    /// The points of health lost, without armour.
    pub damage: u32,
    /// The delay that was run: the nearest that whole frames can make.
    pub delay_ms: f64,
    /// The step that the blast followed, if it reached the player.
    pub blast_step: Option<usize>,
    /// Whether the blast had already lifted the player when the jump key went down.
    pub loses_jump: bool,
}

impl WeaponJump {
    /// The furthest down that a player can look: 16,000 of the wire's 65,536 to a turn.
    pub const STEEPEST_PITCH: f64 = 16_000.0 / 65_536.0 * std::f64::consts::TAU;

    /// Runs it at its own phase of the server.
    pub async fn run(&self, setup: &Setup, work: &Work) -> Blasted {
        let mut attempt = Attempt::new(self, setup, 0.0, work);
        attempt.settle().await;
        attempt.go_on_until(is_down).await;
        let track = attempt.runner.into_track();
        let before_jump = track.bodies().get(attempt.jump.commands.start() - 1);
        Blasted {
            apex: apex_of(&track),
            distance: is_down(&track.last()).then(|| track.distance(track.steps())),
            damage: attempt.damage,
            delay_ms: attempt.shot.ms - attempt.jump.ms,
            blast_step: attempt.blast_step,
            loses_jump: attempt.blast_step.is_some()
                && before_jump.is_some_and(|body| !is_down(body)),
            track,
        }
    }

    /// The apex at each phase of the server, from 0.
    pub async fn apexes(&self, setup: &Setup, work: &Work) -> Vec<f64> {
        let mut apexes = Vec::new();
        let (mut last_outset, mut apex) = (None, 0.0);
        for phase in 0..self.launches.server_ms {
            let mut attempt = Attempt::new(&self.at_phase(phase), setup, 0.0, work);
            attempt.settle().await;
            // Neighbouring phases mostly blast after the same command, and then fly alike.
            let runner = &attempt.runner;
            let outset = Some((runner.steps(), runner.body(), apex_of(&runner.track)));
            if outset != last_outset {
                attempt.go_on_until(is_past_apex).await;
                (last_outset, apex) = (outset, apex_of(&attempt.runner.track));
            }
            apexes.push(apex);
        }
        apexes
    }

    /// The lowest whole wall that no jump with one shot of this weapon gets onto from the setup's
    /// floor, whatever its aim, its timing and its luck. It is `None` if the player never comes down,
    /// or can jump again in mid-air.
    pub async fn wall(&self, setup: &Setup, work: &Work) -> Option<f64> {
        if setup.jumps_in_the_air() {
            return None;
        }
        // The highest jump has its blast straight below, just after the first command.
        let mut best = Self {
            pitch: Self::STEEPEST_PITCH,
            delay_ms: 0.0,
            ..self.at_phase(self.launches.server_ms.saturating_sub(1))
        };
        // A grenade that lies under the player pushes as a rocket does, and needs no walking to.
        if best.launches.weapon == Weapon::Grenade {
            best.launches.weapon = Weapon::Rocket;
        }
        let unseen = setup.unseen_rise(setup.clock().step_ms());
        let mut apex = 0.0_f64;
        for setup in setup.in_every_phase() {
            let mut attempt = Attempt::new(&best, &setup, OVER_THE_BLAST, work);
            attempt.settle().await;
            attempt.go_on_until(is_past_apex).await;
            let track = &attempt.runner.track;
            if track.ending() != Ending::Finished {
                return None;
            }
            apex = apex.max(apex_of(track) + unseen);
        }
        let step = setup.step_height() + setup.profile().stand_off;
        Some((apex + f64::from(step)).floor() + 1.0)
    }

    /// The same jump at another phase of the server.
    pub fn at_phase(&self, phase: u32) -> Self {
        let mut jump = self.clone();
        jump.launches.server_phase = phase;
        jump
    }
}

fn is_past_apex(body: &Body) -> bool {
    is_down(body) || body.velocity.z < 0.0
}

/// When a button is down.
struct Press {
    /// The time at which the first of its commands begins.
    ms: f64,
    /// Counted from 1.
    commands: RangeInclusive<usize>,
}

impl Press {
    /// On the frame that begins nearest to `wanted_ms`.
    fn near(wanted_ms: f64, setup: &Setup) -> Self {
        let mut frames = setup.clock().frames();
        let (mut first, mut ms, mut frame_ms) = (1, 0.0, frames.next_ms());
        while ms + frame_ms / 2.0 <= wanted_ms {
            (first, ms, frame_ms) = (first + 1, ms + frame_ms, frames.next_ms());
        }
        // Under pmove_fixed a fast frame may have no step, which would miss the button.
        let shortest_ms = setup.rules.fixed_step_ms().map_or(0.0, f64::from);
        let (mut last, mut held_ms) = (first, frame_ms);
        while held_ms < shortest_ms {
            (last, held_ms) = (last + 1, held_ms + frames.next_ms());
        }
        Self {
            ms,
            commands: first..=last,
        }
    }
}

struct Attempt<'a> {
    runner: Runner<'a>,
    work: &'a Work,
    /// With the jump key up, and down.
    commands: [Command; 2],
    jump: Press,
    shot: Press,
    /// A grenade stays near until it blasts.
    waits_for_blast: bool,
    damage: u32,
    blast_step: Option<usize>,
}

impl<'a> Attempt<'a> {
    fn new(plan: &WeaponJump, setup: &Setup, from_x: f32, work: &'a Work) -> Self {
        let setup = at_rest(setup);
        let shot = Press::near(plan.delay_ms, &setup);
        let pitch = setup.wire_yaw(plan.pitch.min(WeaponJump::STEEPEST_PITCH));
        let mut scene = setup.recording();
        scene.start.origin.x = from_x;
        scene.launches = plan.launches.clone();
        scene.fire = vec![shot.commands.clone()];
        Self {
            runner: Runner::in_scene(&setup, scene, work),
            commands: [false, true].map(|jumps| Command {
                pitch,
                ..setup.command(0.0, Side::Right, jumps)
            }),
            jump: Press::near(-plan.delay_ms, &setup),
            shot,
            waits_for_blast: plan.launches.weapon == Weapon::Grenade,
            damage: 0,
            blast_step: None,
            work,
        }
    }

    /// Runs until both buttons have been pressed and the missile can do no more.
    async fn settle(&mut self) {
        while !self.is_settled() && self.step().is_some() {
            self.work.pause().await;
        }
    }

    fn is_settled(&self) -> bool {
        let runner = &self.runner;
        let last_press = *self.jump.commands.end().max(self.shot.commands.end());
        let has_missed = !self.waits_for_blast
            && runner.elapsed_ms() > self.shot.ms + MISSED_AFTER_MS
            && is_down(&runner.body());
        runner.steps() >= last_press && (has_missed || !runner.playback.has_missiles())
    }

    async fn go_on_until(&mut self, is_over: impl Fn(&Body) -> bool) {
        while !is_over(&self.runner.body()) && self.step().is_some() {
            self.work.pause().await;
        }
    }

    fn step(&mut self) -> Option<Body> {
        let number = self.runner.steps() + 1;
        let jumps = self.jump.commands.contains(&number);
        let body = self.runner.step(Command {
            ms: self.runner.ms,
            ..self.commands[usize::from(jumps)]
        })?;
        let damage = self.runner.playback.damage();
        if damage > 0 {
            self.damage += damage;
            self.blast_step = Some(number);
        }
        Some(body)
    }
}
