//! Timed DeFRaG runs by the human pilot, whose faults are known.

use hangtime_core::{Command, Game};
use hangtime_lab::{Human, Pilot, Runner, Scene, Setup, Side, Skill, Track, Work};

use super::hopper::defrag_stats;
use super::writer::{State, Writer};

const STEP_MS: i32 = 8;
/// The timer's bits while it runs, and once it has stopped.
const RUNNING: u16 = 6;
const FINISHED: u16 = 12;

/// Quake III at 125 fps, from a circle jump.
pub fn setup() -> Setup {
    let mut setup = Setup::new(Game::Quake3);
    setup.runway.start_speed = Human::circle_jump_speed(setup.profile(), &setup.rules);
    setup
}

/// Hops along +x on a plain until it has gone this far.
pub fn on_a_plain(skill: Skill, seed: u64, distance: f32) -> Track {
    hop_until(setup().scene(), Human::new(skill, seed, 0.0), distance)
}

/// Hops until it is at this x, or has fallen.
pub fn hop_until(scene: Scene, mut pilot: Human, finish_x: f32) -> Track {
    let work = Work::default();
    let mut runner = Runner::in_scene(&setup(), scene, &work);
    let (mut is_grounded, mut wait_ms) = (true, 0.0);
    while let Some(body) = runner.fly(&mut pilot, Side::Right, is_grounded && wait_ms <= 0.0) {
        wait_ms = match body.on_ground && !is_grounded {
            true => pilot.land(),
            false => wait_ms - f64::from(STEP_MS),
        };
        is_grounded = body.on_ground;
        if body.origin.x >= finish_x || body.origin.z < -100.0 {
            break;
        }
    }
    runner.into_track()
}

/// A demo of a whole track, with a snapshot after every so many steps. The timer starts with the first command.
pub fn demo_of(track: &Track, [map, name]: [&str; 2], steps_a_snapshot: usize) -> Vec<u8> {
    let recording = track.recording().unwrap();
    let mut server = recording.server();
    let start = State {
        body: track.body(0),
        ..State::default()
    };
    let mut states = vec![State {
        command_time: -STEP_MS,
        ..start
    }];
    states.push(timed(start, RUNNING));
    for (step, command) in (1..).zip(&recording.commands) {
        let body = server.step(command);
        let is_last = step == track.steps();
        if step % steps_a_snapshot == 0 || is_last {
            let state = State {
                command_time: step as i32 * STEP_MS,
                body,
                pm_flags: 2 * u32::from(server.player().jump_spent()),
                pm_time: server.player().as_start().timer_ms,
                ..held(command)
            };
            states.push(timed(state, if is_last { FINISHED } else { RUNNING }));
        }
    }
    let server = format!(r"\mapname\{map}\gamename\defrag\defrag_gametype\5\df_promode\0");
    Writer::new(68)
        .gamestate(&server, r"\pmove_fixed\1", &[name])
        .snapshots(&states)
        .end()
}

fn held(command: &Command) -> State {
    State {
        yaw: f32::from(command.yaw as i16) * (360.0 / 65536.0),
        wish_eighths: (8 - command.right.signum()) as u8 % 8,
        stats: defrag_stats(command),
        ..State::default()
    }
}

fn timed(mut state: State, bits: u16) -> State {
    (state.stats[12], state.stats[8]) = (bits, state.command_time as u16);
    state
}
