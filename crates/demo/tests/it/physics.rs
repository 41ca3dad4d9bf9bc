//! Which game a demo is of, whether it rounds, and what follows when that changes.

use crate::support::exercise::exercise;
use crate::support::first_play;
use crate::support::hopper::Hopper;
use crate::support::writer::{DEFRAG, QUAKE3, State, Writer};
use hangtime_core::{Game, Snap};
use hangtime_demo::{Demo, Physics, Play, Replayed};
use hangtime_lab::{Work, finish};

const OPEN_ARENA: &str = r"\mapname\flat\gamename\baseoa";

fn demo_of(server: &str, system: &str, states: &[State]) -> Demo {
    let mut writer = Writer::new(71);
    let bytes = writer
        .gamestate(server, system, &[])
        .snapshots(states)
        .end();
    Demo::read(&bytes, "").unwrap()
}

fn snap_of(play: &Play) -> Snap {
    play.rules_at(&play.snapshots[0]).snap
}

fn exact_share(play: &Play) -> f64 {
    let replays = finish(play.replay(&Work::default()));
    replays.count(Replayed::Exact) as f64 / replays.pairs.len() as f64
}

/// Each snapshot is one step after the last.
fn in_single_steps(game: Game, step_ms: i32) -> Hopper {
    Hopper {
        step_ms,
        snapshot_ms: step_ms,
        is_nudged: false,
        seconds: 3,
        ..Hopper::new(game)
    }
}

#[test]
fn a_whole_fall_in_each_step_is_not_taken_for_rounding() {
    for step_ms in [10, 25, 50] {
        for (game, system, snap) in [
            (Game::OpenArena, r"\pmove_float\1", Snap::None),
            (Game::OpenArena, "", Snap::None),
            (Game::Quake3, r"\pmove_float\1", Snap::Nearest),
            (Game::Quake3, "", Snap::Nearest),
        ] {
            let states = in_single_steps(game, step_ms).states();
            let play = first_play(&demo_of(OPEN_ARENA, system, &states));
            assert_eq!(snap_of(&play), snap, "{game:?} {system} {step_ms}");
            assert!(exact_share(&play) > 0.9, "{game:?} {system} {step_ms}");
        }
    }
}

#[test]
fn where_the_flight_cannot_tell_the_settings_say_whether_it_rounds() {
    let mut on_the_spot = in_single_steps(Game::OpenArena, 50).states();
    for state in &mut on_the_spot {
        let body = &mut state.body;
        [
            body.origin.x,
            body.origin.y,
            body.velocity.x,
            body.velocity.y,
        ] = [0.0; 4];
    }
    for states in [&on_the_spot[..], &on_the_spot[..1]] {
        for (system, snap) in [(r"\pmove_float\1", Snap::None), ("", Snap::Nearest)] {
            assert_eq!(
                snap_of(&first_play(&demo_of(OPEN_ARENA, system, states))),
                snap
            );
        }
    }
}

#[test]
fn an_early_open_arena_is_known_though_it_calls_itself_baseq3() {
    for (version, system, game) in [
        ("ioq3+oa 1.35 win_mingw-x86", "", "baseoa"),
        ("ioq3 1.35", r"\sv_referencedPakNames\baseoa/pak0", "baseoa"),
        ("ioq3+oa 1.35", r"\fs_game\osp", "osp"),
        ("ioq3 1.35", r"\sv_referencedPakNames\baseq3/pak0", "baseq3"),
    ] {
        let server = format!(r"{QUAKE3}\version\{version}");
        let demo = demo_of(&server, system, &[State::default()]);
        assert_eq!(demo.parts[0].game, game);
    }
}

#[test]
fn play_on_either_side_of_a_change_replays_under_its_own_physics() {
    let [first, mut second] = [Game::Quake3, Game::Cpm].map(|game| {
        Hopper {
            strafe_alone: true,
            ..in_single_steps(game, 8)
        }
        .states()
    });
    second
        .iter_mut()
        .for_each(|state| state.command_time += 3008);
    let whole = [format!("cs 0 \"{DEFRAG}1\"")];
    let pieces = [format!("bcs0 0 \"{DEFRAG}\""), "bcs2 0 \"1\"".into()];
    for commands in [&whole[..], &pieces] {
        let mut writer = Writer::new(68);
        writer
            .gamestate(&format!("{DEFRAG}0"), "", &[])
            .snapshots(&first);
        commands
            .iter()
            .fold(&mut writer, |writer, text| writer.command(text));
        let demo = Demo::read(&writer.snapshots(&second).end(), "").unwrap();
        assert_eq!((demo.gamestates(), demo.players.len()), (1, 2));
        for (player, game) in demo.players.iter().zip([Game::Quake3, Game::Cpm]) {
            let play = finish(Play::of(&demo, player, &Work::default()));
            assert_eq!(play.game(), game);
            assert!(exact_share(&play) > 0.95, "{game:?}");
        }
    }
}

#[test]
fn only_a_change_that_moves_someone_differently_begins_a_part() {
    let states = in_single_steps(Game::Quake3, 50).states();
    for (place, command, parts) in [
        (20, r#"cs 1 "\pmove_fixed\1""#, 2),
        (20, r#"cs 1 "\pmove_float\1""#, 2),
        (20, r#"cs 1 "\g_synchronousClients\1""#, 2),
        (20, r#"cs 1 "\pmove_msec\16\sv_serverid\5""#, 1),
        (0, r#"cs 1 "\pmove_fixed\1""#, 1),
        (states.len(), r#"cs 0 """#, 1),
    ] {
        let mut writer = Writer::new(68);
        writer
            .gamestate(QUAKE3, "", &[])
            .snapshots(&states[..place]);
        let bytes = writer.command(command).snapshots(&states[place..]).end();
        let demo = Demo::read(&bytes, "").unwrap();
        assert_eq!(
            (demo.parts.len(), demo.players.len()),
            (parts, parts),
            "{command}"
        );
        assert_eq!(demo.parts[0].physics, Physics::Vq3);
        assert_eq!(demo.parts[0].fixed_step_ms.is_some(), place == 0);
        // No pair of snapshots is lost between the parts, or counted in both.
        exercise(&bytes, "");
    }
}
