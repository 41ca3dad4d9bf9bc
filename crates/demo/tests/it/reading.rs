//! Bytes to snapshots: sound files, damaged ones, and those that are not demos.

use crate::support::exercise::exercise;
use crate::support::hopper::Hopper;
use crate::support::writer::{DEFRAG, QUAKE3, State, Writer};
use crate::support::{bytes_of, recorded};
use hangtime_core::{Body, Game, Vec3};
use hangtime_demo::{Demo, Ending, Fault, MAX_BYTES, MAX_SNAPSHOTS, ReadError};
use hangtime_recording::Recording;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PROTOCOLS: [u32; 8] = [66, 67, 68, 70, 71, 73, 90, 91];
const EVENTS: &str = "q3-125fps-events.dm_68";

fn hops(protocol: u32) -> Vec<u8> {
    let states = Hopper {
        seconds: 1,
        ..Hopper::new(Game::Quake3)
    }
    .states();
    Writer::new(protocol)
        .gamestate(QUAKE3, "", &["one"])
        .snapshots(&states)
        .end()
}

fn message_for(bytes: &[u8], name: &str) -> String {
    Demo::read(bytes, name).unwrap_err().to_string()
}

#[test]
fn every_snapshot_is_a_state_that_the_server_logged() {
    for name in [
        "q3-60fps.dm_68",
        "q3-333fps.dm_68",
        "q3-333fps-pmove-fixed.dm_68",
    ] {
        let log = Recording::read(&bytes_of(&name.replace("dm_68", "json"))).unwrap();
        let mut logged = [log.start.body()].into_iter().chain(log.replay());
        let mut snapshots = recorded(name).snapshots;
        snapshots.dedup_by_key(|snapshot| snapshot.command_time);
        for snapshot in snapshots {
            assert!(
                logged.any(|body| body == snapshot.body()),
                "{name}: {snapshot:?}"
            );
        }
    }
}

#[test]
fn lines_break_at_a_teleport_a_death_a_restart_and_spectating() {
    let snapshots = recorded(EVENTS).snapshots;
    let changes = (1..snapshots.len()).filter(|&index| {
        let now = snapshots[index];
        !now.is_linked && (now.is_playing || snapshots[index - 1].is_playing)
    });
    assert_eq!(changes.collect::<Vec<_>>(), [8, 93, 137, 176, 216]);
}

#[test]
fn each_ending_keeps_what_came_before_and_says_where() {
    let whole = hops(68);
    let body = &whole[..whole.len() - 8];
    let count = Demo::read(&whole, "").unwrap().snapshots.len();
    let after = |kind, bytes: &[u32]| {
        let mut writer = Writer::new(68);
        writer.item(kind, |_, message| {
            bytes.iter().for_each(|&byte| message.number(8, byte))
        });
        writer.end()
    };
    for (tail, ending) in [
        (vec![255; 8], Ending::Marker),
        (vec![], Ending::NoMarker),
        (vec![1, 0, 0], Ending::Truncated),
        (vec![1, 0, 0, 0, 9, 0, 0, 0, 1], Ending::Truncated),
        (
            vec![1, 0, 0, 0, 1, 128, 0, 0],
            Ending::Corrupt(Fault::BlockLength(32_769)),
        ),
        (vec![0; 8], Ending::Corrupt(Fault::EndsEarly)),
        (
            vec![1, 0, 0, 0, 2, 0, 0, 0, 0, 1],
            Ending::Corrupt(Fault::NoSuchCode),
        ),
        (after(6, &[]), Ending::Corrupt(Fault::NoSuchItem(6))),
        (after(9, &[200]), Ending::Marker),
        (after(5, &[65; 1028]), Ending::Corrupt(Fault::LongText)),
        (
            after(2, &[0, 0, 0, 0, 3, 0, 4]),
            Ending::Corrupt(Fault::SettingIndex(1024)),
        ),
        (
            after(7, &[0, 0, 0, 0, 0, 0, 33]),
            Ending::Corrupt(Fault::AreaMask(33)),
        ),
        (
            after(7, &[0, 0, 0, 0, 0, 0, 0, 49]),
            Ending::Corrupt(Fault::PlayerFields(49)),
        ),
    ] {
        let demo = Demo::read(&[body, &tail].concat(), "").unwrap();
        assert_eq!((demo.stop.ending, demo.snapshots.len()), (ending, count));
        assert!(ending == Ending::Marker || demo.stop.byte == body.len());
    }
}

#[test]
fn a_snapshot_without_its_base_is_lost_with_those_built_on_it() {
    let state = State::default();
    let mut writer = Writer::new(68);
    let gap = writer
        .gamestate(QUAKE3, "", &[])
        .snapshot(&state)
        .bytes
        .len();
    writer.snapshot(&state).bytes.truncate(gap);
    writer
        .snapshots(&[state; 3])
        .command("print")
        .snapshot(&state);
    let demo = Demo::read(&writer.end(), "").unwrap();
    assert_eq!((demo.snapshots.len(), demo.lost_snapshots), (2, 3));
}

#[test]
fn a_lost_or_wrong_name_gives_way_to_the_settings() {
    for (protocol, name, read_as, misnamed_as) in [
        (91, "", 91, None),
        (90, "run.bak", 90, None),
        (67, "run", 68, None),
        (67, "folder.dm_48/RUN.DM_67 (1).txt", 67, None),
        (73, "run.dm_68", 73, Some(68)),
        (68, "run.dm_91", 68, Some(91)),
    ] {
        let demo = Demo::read(&hops(protocol), name).unwrap();
        assert_eq!(demo.protocol, read_as);
        assert_eq!(demo.misnamed_as, misnamed_as);
        assert_eq!(
            (demo.stop.ending, demo.snapshots.len()),
            (Ending::Marker, 31)
        );
    }
}

/// Its server, ioquake3, states no `protocol`.
#[test]
fn a_recorded_demo_is_the_same_under_any_ending() {
    let rightly_named = recorded(EVENTS);
    for ending in [73, 90, 91] {
        let mut demo = Demo::read(&bytes_of(EVENTS), &format!("run.dm_{ending}")).unwrap();
        assert_eq!(demo.misnamed_as.take(), Some(ending));
        assert!(demo == rightly_named, "{ending}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let demo = hops(68);
    let no_snapshots = Writer::new(68).gamestate(QUAKE3, "", &[]).end();
    let foreign = Writer::new(84).gamestate(QUAKE3, "", &[]).end();
    for (bytes, name, cause) in [
        (&[][..], "run.dm_68", "is empty"),
        (
            &demo,
            "run.dm_48",
            "A .dm_48 file is a demo of Quake III before 1.29",
        ),
        (&demo, "run.DM3", "Quake III before 1.29"),
        (&demo, "run.dm2", "Quake II"),
        (&demo, "run.dm_84", "Enemy Territory"),
        (
            &foreign,
            "run.dm_68",
            "Enemy Territory: its settings give protocol 84",
        ),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "run.dm_68", "a zip archive"),
        (
            b"\x1f\x8b\x08\0\0\0\0\0\0\x03",
            "run.dm_68.gz",
            "a gz archive",
        ),
        (b"Rar!\x1a\x07\x01\0", "runs.rar", "a rar archive"),
        (b"\x89PNG\r\n\x1a\n", "shot.dm_68", "a .png file"),
        (b"seta com_maxfps 125\r\n", "autoexec.cfg", "is text"),
        (&[0; 64], "run.dm_68", "not a demo that Hangtime knows"),
        (
            &demo[..40],
            "run.dm_68",
            "stops after 40 bytes, before its first snapshot",
        ),
        (&no_snapshots, "run.dm_68", "before its first snapshot"),
    ] {
        let message = message_for(bytes, name);
        assert!(message.contains(cause), "{name}: {message}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused_before_it_is_read() {
    assert_eq!(
        Demo::read(&vec![0; MAX_BYTES + 1], ""),
        Err(ReadError::TooLarge)
    );
    let unreadable_blocks = [0, 0, 0, 0, 1, 0, 0, 0, 0].repeat(MAX_SNAPSHOTS + 1);
    assert_eq!(Demo::read(&unreadable_blocks, ""), Err(ReadError::TooLong));
}

#[test]
fn players_are_told_apart_by_client_and_map_and_named_without_colours() {
    let of = |client| {
        [State {
            client,
            ..State::default()
        }; 2]
    };
    let mut writer = Writer::new(68);
    writer
        .gamestate(r"\mapname\^1red", "", &["^1one", "old"])
        .snapshots(&of(0));
    writer
        .command("cs 545 \"n\\^2two\"\n")
        .snapshots(&of(1))
        .snapshots(&of(0));
    for piece in [
        "bcs0 546 \"n\\th\"",
        "bcs1 546 \"r\"",
        "bcs2 546 \"ee\"",
        "bcs2 546 \"n\\no start\"",
    ] {
        writer.command(piece);
    }
    writer
        .snapshots(&of(2))
        .gamestate(QUAKE3, "", &["four"])
        .snapshots(&of(0));
    let demo = Demo::read(&writer.end(), "").unwrap();
    let players = demo.players.iter();
    let seen: Vec<_> = players
        .map(|player| (player.name.as_str(), player.part, player.snapshots.len()))
        .collect();
    assert_eq!(
        seen,
        [
            ("one", 0, 4),
            ("two", 0, 2),
            ("three", 0, 2),
            ("four", 1, 2)
        ]
    );
    assert_eq!(demo.parts[0].map, "red");
}

#[test]
fn quake_live_follows_a_living_player_as_a_spectator() {
    for (protocol, health, is_playing) in [(91, 100, true), (91, -5_i16, false), (68, 100, false)] {
        let mut state = State {
            pm_type: 2,
            pm_flags: 4096,
            ..State::default()
        };
        state.stats[0] = health as u16;
        let bytes = Writer::new(protocol)
            .gamestate(QUAKE3, "", &[])
            .snapshot(&state)
            .end();
        assert_eq!(
            Demo::read(&bytes, "").unwrap().snapshots[0].is_playing,
            is_playing
        );
    }
}

fn any_state() -> impl Strategy<Value = State> {
    let real = || prop_oneof![any::<f32>(), (-5000..5000).prop_map(|whole| whole as f32)];
    let vector = || [real(), real(), real()].prop_map(Vec3::from);
    let body = (vector(), vector(), any::<bool>());
    (
        body,
        0..60,
        real(),
        any::<[i8; 3]>(),
        any::<[u16; 16]>(),
        any::<u16>(),
    )
        .prop_map(
            |((origin, velocity, on_ground), command_time, yaw, keys, stats, flags)| State {
                command_time,
                body: Body {
                    origin,
                    velocity,
                    on_ground,
                },
                yaw,
                keys,
                stats,
                pm_flags: flags.into(),
                ..State::default()
            },
        )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(68),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_is_read(
        protocol in prop::sample::select(&PROTOCOLS[..]),
        states in prop::collection::vec(any_state(), 1..12),
    ) {
        let server = format!("{DEFRAG}1");
        let bytes = Writer::new(protocol).gamestate(&server, "", &[]).snapshots(&states).end();
        let name = format!("any.dm_{protocol}");
        let demo = Demo::read(&bytes, &name).unwrap();
        prop_assert_eq!((demo.stop.ending, demo.snapshots.len()), (Ending::Marker, states.len()));
        for (read, written) in demo.snapshots.iter().zip(&states) {
            prop_assert_eq!((read.body(), read.view[1]), (written.body, written.yaw));
            prop_assert_eq!((read.command_time, read.pm_flags), (written.command_time, written.pm_flags));
            prop_assert_eq!(read.stats13, written.stats[13] as i16);
            let keys = read.keys.unwrap();
            prop_assert!(protocol != 91 || [keys.forward, keys.right, keys.up] == written.keys);
        }
        exercise(&bytes, &name);
    }

    #[test]
    fn a_cut_file_gives_the_start_of_the_whole(length in 1000..8500_usize) {
        let cut = Demo::read(&bytes_of(EVENTS)[..length], EVENTS).unwrap();
        prop_assert!(matches!(cut.stop.ending, Ending::Truncated | Ending::NoMarker));
        let next_length = bytes_of(EVENTS)[cut.stop.byte + 4..].first_chunk().copied().unwrap();
        prop_assert!(length - cut.stop.byte < 8 + u32::from_le_bytes(next_length) as usize);
        prop_assert!(recorded(EVENTS).snapshots.starts_with(&cut.snapshots));
    }

    #[test]
    fn damage_spares_what_came_before_it(
        changes in prop::collection::vec((1000..8500_usize, any::<u8>()), 1..6),
    ) {
        let mut bytes = bytes_of(EVENTS);
        let first = changes.iter().map(|&(place, _)| place).min().unwrap();
        let before = Demo::read(&bytes[..first], EVENTS).unwrap().snapshots;
        changes.iter().for_each(|&(place, byte)| bytes[place] = byte);
        prop_assert!(Demo::read(&bytes, EVENTS).unwrap().snapshots[..before.len()] == before);
        exercise(&bytes, EVENTS);
    }
}
