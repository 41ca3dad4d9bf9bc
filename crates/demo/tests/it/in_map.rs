//! Demos of runs in the project's own map, whose every touch is known.

use hangtime_core::{Command, Game, Launches, Server, Simulation, Start, Vec3, World};
use hangtime_demo::{Cause, Contact, Demo, Play, Replayed, Replays};
use hangtime_lab::{Work, finish};
use hangtime_map::{Draft, Map, MapWorld, Maps, OWN_MAP, own_draft};

use crate::support::writer::{State, Writer};
use crate::support::{cost_of, first_play};

const SNAPSHOT_MS: i32 = 33;

fn own_world() -> World {
    World::new(MapWorld::explored(&Maps::default().get(OWN_MAP).unwrap()))
}

/// A player who starts at some speed, hops once, and holds forward while turning by so many degrees a second.
fn hop(from: [f32; 3], speed: f32, degrees: f64, turn: f64) -> Play {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let start = Start {
        origin: from.into(),
        velocity: Vec3::new(cos as f32, sin as f32, 0.0).map(|part| (speed * part).round()),
        on_ground: true,
        ..Start::default()
    };
    let player = Simulation::new(
        Game::Quake3,
        &Game::Quake3.profile().rules,
        &own_world(),
        &start,
    );
    let mut server = Server::new(player, &Launches::default());
    let mut states = Vec::new();
    for step in 1..=200 {
        let yaw = ((degrees + turn * f64::from(step) * 0.008) / 360.0 * 65536.0) as i32 & 0xffff;
        let body = server.step(&Command {
            ms: 8.0,
            forward: 127,
            up: if step == 1 { 127 } else { 0 },
            yaw,
            ..Command::default()
        });
        states.extend((8 * step % SNAPSHOT_MS < 8).then(|| State {
            command_time: 8 * step,
            body,
            yaw: f32::from(yaw as i16) * (360.0 / 65536.0),
            pm_time: server.player().as_start().timer_ms,
            ..State::default()
        }));
    }
    let bytes = Writer::new(68)
        .gamestate(r"\mapname\hangtime\gamename\baseq3", "", &[])
        .snapshots(&states)
        .end();
    first_play(&Demo::read(&bytes, "made.dm_68").unwrap())
}

fn in_own_map(play: &Play) -> Play {
    finish(play.in_world(&own_world(), &Work::default())).unwrap()
}

fn replays(play: &Play) -> Replays {
    finish(play.replay(&Work::default()))
}

fn met(play: &Play) -> Vec<Contact> {
    let mut all = Vec::from_iter(
        play.snapshots
            .iter()
            .filter_map(|it| it.contact)
            .filter(|&it| it != Contact::Nothing),
    );
    all.dedup();
    all
}

/// Into the ledge's face, along it, up the side of the arch, and down onto the pad.
fn hops() -> [(Play, Contact); 4] {
    [
        (
            hop([256.0, 225.0, 24.125], 320.0, 60.0, -20.0),
            Contact::Wall,
        ),
        (hop([130.0, 236.0, 24.125], 320.0, 6.0, 0.0), Contact::Wall),
        (
            hop([-352.0, -10.0, 24.125], 320.0, -90.0, 0.0),
            Contact::Slope,
        ),
        (hop([-64.0, 0.0, 24.125], 320.0, -90.0, 0.0), Contact::Pad),
    ]
}

#[test]
fn what_was_touched_is_named_and_most_of_it_replays() {
    let (mut all, mut touched, mut before, mut after) = (0, 0, 0, 0);
    for (play, contact) in hops() {
        let placed = in_own_map(&play);
        assert_eq!(met(&placed).first(), Some(&contact));
        let (blind, seeing) = (replays(&play), replays(&placed));
        assert_eq!(seeing.count(Replayed::Touched), 0, "{contact:?}");
        assert_eq!(
            seeing.count(Replayed::Exact),
            blind.count(Replayed::Exact),
            "{contact:?}"
        );
        assert!(
            seeing.count(Replayed::ExactAgainstTheMap) > 0,
            "{contact:?}"
        );
        touched += blind.count(Replayed::Touched);
        all += blind.pairs.len();
        before += blind.count(Replayed::Exact);
        after += seeing.count(Replayed::Exact) + seeing.count(Replayed::ExactAgainstTheMap);
    }
    println!(
        "Of {all} pairs, {before} are exact without the map and {touched} touch something. With it {after} are exact."
    );
    assert!(all - after < (all - before) / 2);
}

#[test]
fn a_graze_passes_for_steering_only_without_the_map() {
    let play = hop([130.0, 238.0, 24.125], 500.0, 1.4, 0.0);
    let placed = in_own_map(&play);
    let causes = |play| [Cause::Steering, Cause::Wall].map(|cause| cost_of(play, cause) > 0.0);
    assert_eq!(causes(&play), [true, false]);
    assert_eq!(causes(&placed), [false, true]);
}

#[test]
fn a_flight_that_just_misses_a_wall_meets_nothing() {
    assert_eq!(
        met(&in_own_map(&hop([130.0, 240.5, 24.125], 320.0, 0.0, 0.0))),
        []
    );
}

#[test]
fn another_version_of_the_map_is_not_used() {
    let mut lowered: Draft = own_draft();
    lowered.blocks[0].bounds.max.z -= 8.0;
    let map = Map::read(OWN_MAP, &lowered.compile()).unwrap().into();
    let play = hop([-200.0, 100.0, 24.125], 320.0, 0.0, 0.0);
    assert!(
        finish(play.in_world(&World::new(MapWorld::explored(&map)), &Work::default())).is_none()
    );
}
