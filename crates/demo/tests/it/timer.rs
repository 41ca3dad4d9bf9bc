//! DeFRaG's timer.

use crate::support::writer::{State, Writer};
use hangtime_demo::{Demo, TimedRun};

const RUNNING: u16 = 2;
const START: u16 = 4;
const FINISH: u16 = 8;
const SCRAMBLED: u32 = 987_654_321;
const ONLINE: &str = r"\defrag_gametype\5\defrag_vers\19124";
const OFFLINE: &str = r"\defrag_gametype\1\defrag_vers\19123";
/// A start at the second snapshot, and a finish three later.
const PLAIN_RUN: [u16; 8] = [0, 6, 6, 6, 12, 12, 12, 12];
const FINISHING_SNAPSHOT: usize = 4;

/// The snapshots are `gap_ms` apart, and all show `timer_ms`. Each command precedes the snapshot
/// whose place it has.
struct Recording<'a> {
    server: &'a str,
    system: &'a str,
    bits: &'a [u16],
    gap_ms: i32,
    timer_ms: u32,
    commands: &'a [(usize, &'a str)],
}

const USUAL: Recording = Recording {
    server: OFFLINE,
    system: "",
    bits: &PLAIN_RUN,
    gap_ms: 1000,
    timer_ms: SCRAMBLED,
    commands: &[],
};

impl Recording<'_> {
    fn demo(&self) -> Demo {
        let mut writer = Writer::new(68);
        let server = format!(r"\gamename\defrag\df_promode\0{}", self.server);
        writer.gamestate(&server, self.system, &[]);
        for (place, &bits) in self.bits.iter().enumerate() {
            for (_, text) in self.commands.iter().filter(|(at, _)| *at == place) {
                writer.command(text);
            }
            let mut state = State {
                command_time: self.gap_ms * place as i32,
                ..State::default()
            };
            state.stats[7] = (self.timer_ms >> 16) as u16;
            state.stats[8] = self.timer_ms as u16;
            state.stats[12] = bits;
            writer.snapshot(&state);
        }
        Demo::read(&writer.end(), "").unwrap()
    }

    fn run(&self) -> Option<TimedRun> {
        let demo = self.demo();
        demo.players[demo.main_player().unwrap()].timed_run
    }

    /// The time, if it is exact.
    fn exact_ms(&self) -> Option<f64> {
        let run = self.run().unwrap();
        if !run.is_exact {
            assert_eq!(run.time_ms, Some(3.0 * f64::from(self.gap_ms)));
        }
        run.time_ms.filter(|_| run.is_exact)
    }
}

fn print(name: &str, time: &str) -> String {
    format!("print \"Time performed by ^2{name}^7 : ^3{time}^7 (v1.91.23 beta)\n\"")
}

#[test]
fn a_run_is_from_the_last_start_to_the_finish() {
    for (about, bits, ends) in [
        (
            "a reset, and a respawn that flips both bits",
            &[0, 6, 6, 2, 2, 8, 4][..],
            [Some(3), Some(5)],
        ),
        (
            "a start that is given up after a finish",
            &[0, 6, 12, 10, 10],
            [Some(1), Some(2)],
        ),
        ("no finish", &[0, 6, 6, RUNNING], [Some(3), None]),
        ("no start", &[6, 6, 12], [None, Some(2)]),
        (
            "a running bit that is late",
            &[0, START, 6, 6, 6 | FINISH, 12],
            [Some(2), Some(5)],
        ),
        (
            "a running bit that is early",
            &[0, 6, 6, START, 12],
            [Some(1), None],
        ),
        (
            "a running bit that is two late",
            &[0, 6, 14, 14, 12],
            [Some(1), None],
        ),
    ] {
        let run = Recording { bits, ..USUAL }.run().unwrap();
        let ends_ms = ends.map(|end| end.map(|place: u8| 1000.0 * f64::from(place)));
        assert_eq!([run.start_ms, run.finish_ms], ends_ms, "{about}");
    }
}

#[test]
fn the_timer_is_believed_only_where_it_is_plain_and_near_the_snapshots() {
    let cheats = r"\sv_cheats\1";
    for (server, system, timer_ms, time_ms) in [
        (ONLINE, "", 2992, Some(2992.0)),
        (ONLINE, "", 4001, None),
        (r"\defrag_gametype\5\defrag_vers\190", "", 2992, None),
        (OFFLINE, "", 2992, None),
        (OFFLINE, cheats, 2992, Some(2992.0)),
        (r"\defrag_gametype\1\defrag_vers\19111", cheats, 2992, None),
    ] {
        let recording = Recording {
            server,
            system,
            timer_ms,
            ..USUAL
        };
        assert_eq!(recording.exact_ms(), time_ms, "{server}{system}");
    }
}

#[test]
fn offline_the_printed_time_is_exact() {
    let long_name = "n".repeat(100);
    for (name, time, gap_ms, time_ms) in [
        ("one", "2:992", 1000, 2992.0),
        ("one", "20:520", 6840, 20_520.0),
        ("one", "1:55:272", 38_400, 115_272.0),
        ("a : 3:000 ^", "02:992", 1000, 2992.0),
        (&long_name, "2:992", 1000, 2992.0),
    ] {
        let commands = &[(FINISHING_SNAPSHOT, &*print(name, time))];
        let recording = Recording {
            gap_ms,
            commands,
            ..USUAL
        };
        assert_eq!(recording.exact_ms(), Some(time_ms), "{name}: {time}");
    }
}

#[test]
fn a_print_counts_only_beside_the_finish_and_if_it_is_the_runs() {
    let own = print("one", "2:992");
    for (place, text, is_used) in [
        (FINISHING_SNAPSHOT - 2, &*own, false),
        (FINISHING_SNAPSHOT - 1, &own, true),
        (FINISHING_SNAPSHOT + 1, &own, true),
        (FINISHING_SNAPSHOT + 2, &own, false),
        (FINISHING_SNAPSHOT, &print("one", "4:008"), false),
        (FINISHING_SNAPSHOT, &print("one", "99999999:00:000"), false),
        (FINISHING_SNAPSHOT, &own.replace("print", "chat"), false),
        (
            FINISHING_SNAPSHOT,
            "print \"two^7 reached the finish line in ^22:992^7\n\"",
            false,
        ),
    ] {
        let commands = &[(place, text)];
        let time_ms = Recording { commands, ..USUAL }.exact_ms();
        assert_eq!(time_ms, is_used.then_some(2992.0), "{place}: {text}");
    }
}

#[test]
fn a_change_of_physics_loses_no_run() {
    for place in 1..PLAIN_RUN.len() {
        let commands = &[(place, r#"cs 1 "\pmove_fixed\1""#)];
        let recording = Recording {
            server: ONLINE,
            timer_ms: 2992,
            commands,
            ..USUAL
        };
        assert_eq!(recording.demo().players.len(), 2);
        assert_eq!(recording.exact_ms(), Some(2992.0), "{place}");
    }
}
