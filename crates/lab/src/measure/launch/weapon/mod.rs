//! How high a jump and a shot at the floor throw a player.

mod wall;

use std::ops::RangeInclusive;

use hangtime_core::{Body, Command, Launches, Weapon};

use super::{apex_of, at_rest, is_down};
use crate::keys::Side;
use crate::runner::Runner;
use crate::scene::Scene;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// By this long after the shot, a missile that flies straight is far beyond its blast's reach.
const MISSED_AFTER_MS: f64 = 500.0;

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
        let mut attempt = Attempt::new(self, setup, work);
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
            let mut attempt = Attempt::new(&self.at_phase(phase), setup, work);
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

    /// This jump at another phase of the server.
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
    fn new(plan: &WeaponJump, setup: &Setup, work: &'a Work) -> Self {
        let setup = at_rest(setup);
        Self::in_scene(plan, setup, setup.scene(), work)
    }

    fn in_scene(plan: &WeaponJump, setup: Setup, mut scene: Scene, work: &'a Work) -> Self {
        let shot = Press::near(plan.delay_ms, &setup);
        let pitch = setup.wire_yaw(plan.pitch.min(WeaponJump::STEEPEST_PITCH));
        scene.launches = plan.launches.clone();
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
        runner.steps() >= last_press && (has_missed || !runner.server.has_missiles())
    }

    async fn go_on_until(&mut self, is_over: impl Fn(&Body) -> bool) {
        while !is_over(&self.runner.body()) && self.step().is_some() {
            self.work.pause().await;
        }
    }

    fn step(&mut self) -> Option<Body> {
        let number = self.runner.steps() + 1;
        let jumps = self.jump.commands.contains(&number);
        let mut command = self.commands[usize::from(jumps)];
        command.ms = self.runner.ms;
        command.buttons.attack = self.shot.commands.contains(&number);
        let body = self.runner.step(command)?;
        let damage = self.runner.server.damage();
        if damage > 0 {
            self.damage += damage;
            self.blast_step = Some(number);
        }
        Some(body)
    }
}
