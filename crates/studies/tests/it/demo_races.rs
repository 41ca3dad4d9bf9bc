//! Races between runs whose every delay is known.

use crate::support::writer::{DEFRAG, QUAKE3, State, Writer};
use hangtime_core::Vec3;
use hangtime_figure::{Figure, Headings, TableMarkup};
use hangtime_studies::{DemoFile, Source};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;
use std::rc::Rc;

const TICK_MS: i32 = 40;
/// The distance of one tick, at 500 units/s.
const STRIDE: f32 = 20.0;
const COURSE_TICKS: usize = 150;
/// Far enough from the course to be another route.
const FAR_TICKS: usize = 15;

/// What a runner does on reaching one tick of a straight course.
#[derive(Clone, Copy, Debug)]
enum Delay {
    Wait {
        ticks: usize,
    },
    /// To one side, on for some of the course, and back to it.
    Detour {
        along: usize,
    },
}

impl Delay {
    fn ms(self) -> f64 {
        let ticks = match self {
            Self::Wait { ticks } => ticks,
            Self::Detour { .. } => 2 * FAR_TICKS,
        };
        ticks as f64 * f64::from(TICK_MS)
    }
}

/// Each tick's move, in strides.
fn moves_with(delay: Option<(usize, Delay)>) -> Vec<[f32; 2]> {
    let mut moves = vec![[1.0, 0.0]; COURSE_TICKS];
    match delay {
        Some((at, Delay::Wait { ticks })) => drop(moves.splice(at..at, vec![[0.0; 2]; ticks])),
        Some((at, Delay::Detour { along })) => {
            let back = (at + along).min(COURSE_TICKS);
            moves.splice(back..back, [[0.0, -1.0]; FAR_TICKS]);
            moves.splice(at..at, [[0.0, 1.0]; FAR_TICKS]);
        }
        None => {}
    }
    moves
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum Timer {
    Off,
    Unfinished,
    Finished,
    /// The recording begins this many ticks into a run that finishes.
    JoinedAt(usize),
}

fn run(name: &str, moves: &[[f32; 2]], timer: Timer) -> Rc<DemoFile> {
    let mut state = State::default();
    state.body.on_ground = true;
    let mut states = vec![state];
    state.stats[12] = 6;
    for &[x, y] in [[0.0; 2]].iter().chain(moves) {
        state.command_time += TICK_MS;
        let Vec3 {
            x: east, y: north, ..
        } = state.body.origin;
        state.body.origin = Vec3::new(east + x * STRIDE, north + y * STRIDE, 0.0);
        state.body.velocity = Vec3::new(500.0 * x, 500.0 * y, 0.0);
        state.stats[8] = (state.command_time - TICK_MS) as u16;
        states.push(state);
    }
    if timer != Timer::Unfinished {
        states.last_mut().unwrap().stats[12] = 12;
    }
    let (server, first) = match timer {
        Timer::Off => (QUAKE3.into(), 0),
        Timer::JoinedAt(tick) => (format!("{DEFRAG}0"), 1 + tick),
        _ => (format!("{DEFRAG}0"), 0),
    };
    let mut writer = Writer::new(68);
    writer.entities.0 = 0;
    let bytes = writer
        .gamestate(&server, "", &[name])
        .snapshots(&states[first..])
        .end();
    Rc::new(DemoFile::read(&bytes, "run.dm_68").unwrap())
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
struct Row {
    from: f64,
    to: f64,
    gained_ms: f64,
    lead_ms: f64,
    same_route: bool,
}

fn figure(one: &Rc<DemoFile>, other: &Rc<DemoFile>) -> (Figure, Vec<Row>) {
    let source = Source::new("", vec![one.clone(), other.clone()]).unwrap();
    let figure = source.task().finish().unwrap().figure;
    let rows = serde_json::from_str(&figure.table_in(TableMarkup::Json, Headings::Names)).unwrap();
    (figure, rows)
}

/// The sentence and the rows, once the other order has been seen to give the same.
fn race(one: &Rc<DemoFile>, other: &Rc<DemoFile>) -> (String, Vec<Row>) {
    let [(figure, rows), (swapped, swapped_rows)] = [figure(one, other), figure(other, one)];
    assert_eq!(figure.sentence, swapped.sentence);
    let mirror = |row: &Row| Row {
        gained_ms: -row.gained_ms,
        lead_ms: -row.lead_ms,
        ..*row
    };
    assert_eq!(rows, Vec::from_iter(swapped_rows.iter().map(mirror)));
    (figure.sentence, rows)
}

#[track_caller]
fn assert_says(sentence: &str, words: &str) {
    assert!(sentence.contains(words), "{sentence}");
}

#[test]
fn time_won_after_the_routes_last_meet_is_counted() {
    let straight = moves_with(None);
    let veering = [&straight[..15], &[[0.0, 1.0]; 231]].concat();
    let [quick, slow] = [("quick", straight), ("slow", veering)]
        .map(|(name, moves)| run(name, &moves, Timer::Finished));
    assert_eq!(
        race(&quick, &slow).0,
        "Lined up at the timer's start, quick wins by 3.840 s, in 6.000 s against 9.840 s. \
         The most, 3.84 s, is won between 0.56 s and 6 s, where their routes differ."
    );
}

#[test]
fn one_players_runs_are_told_apart_by_their_times() {
    let delayed = moves_with(Some((70, Delay::Wait { ticks: 5 })));
    let best = run("one", &moves_with(None), Timer::Finished);
    let (sentence, _) = race(&best, &run("one", &delayed, Timer::Finished));
    assert_says(
        &sentence,
        "the 6.000 s run beats the 6.200 s run by 0.200 s.",
    );

    let (sentence, _) = race(&best, &run("one", &delayed[..120], Timer::Unfinished));
    assert_says(
        &sentence,
        "the 6.000 s run is 0.2 s ahead at the last place",
    );
    assert_says(&sentence, "Only the 6.000 s run finishes.");
}

#[test]
fn a_recording_that_begins_late_is_lined_up_by_its_time() {
    let delayed = moves_with(Some((100, Delay::Wait { ticks: 5 })));
    let best = run("quick", &moves_with(None), Timer::Finished);
    let (sentence, _) = race(&best, &run("slow", &delayed, Timer::JoinedAt(30)));
    assert_says(&sentence, "wins by 0.200 s");
    assert_says(
        &sentence,
        "The most, 0.2 s, is won between 3.6 s and 4.2 s.",
    );
}

#[test]
fn a_fork_gives_nobody_a_lead() {
    let straight = run("one", &moves_with(None), Timer::Off);
    let forking = |at| {
        let moves = [vec![[1.0, 0.0]; at], vec![[0.0, 1.0]; COURSE_TICKS - at]].concat();
        race(&straight, &run("two", &moves, Timer::Off)).0
    };
    assert_says(
        &forking(0),
        "they take different routes, so neither is ahead.",
    );
    assert_says(
        &forking(75),
        "they are level at the last place that both pass, 2.96 s in.",
    );
    assert_says(&forking(75), "After that their routes differ.");
}

#[test]
fn sliding_to_a_stop_decides_no_race() {
    let read = |fps: u32| {
        let name = format!("q3-{fps}fps.dm_68");
        let path = format!("{}/../../tests/demos/{name}", env!("CARGO_MANIFEST_DIR"));
        Rc::new(DemoFile::read(&std::fs::read(path).unwrap(), &name).unwrap())
    };
    for (rival, margins_ms) in [(60, -20.0..20.0), (333, 20.0..80.0)] {
        let (sentence, rows) = race(&read(125), &read(rival));
        let margin_ms = rows[rows.len() - 1].lead_ms;
        assert!(margins_ms.contains(&margin_ms), "{sentence}");
        assert_eq!(rows.iter().map(|row| row.gained_ms).sum::<f64>(), margin_ms);
        assert_says(&sentence, "The final stop is left out.");
    }
}

#[test]
fn what_follows_the_last_stride_gives_nobody_a_lead() {
    let steady = run("one", &moves_with(None), Timer::Off);
    let slide = [0.7, 0.5, 0.3, 0.2, 0.1, 0.05].map(|stride| [stride, 0.0]);
    let (rest, shuffle) = ([[0.0; 2]; 9], [[0.4, 0.0]; 3]);
    let endings: [&[&[[f32; 2]]]; 3] = [
        &[&slide],
        &[&slide, &rest],
        &[&slide, &rest, &shuffle, &rest],
    ];
    for ending in endings {
        let moves = [vec![[1.0, 0.0]; 100], ending.concat()].concat();
        let (sentence, _) = race(&steady, &run("two", &moves, Timer::Off));
        assert_says(&sentence, "they are level");
    }
}

fn any_delay(ticks: std::ops::Range<usize>) -> impl Strategy<Value = (usize, Delay)> {
    let wait = (1..100_usize).prop_map(|ticks| Delay::Wait { ticks });
    let detour = (0..60_usize).prop_map(|along| Delay::Detour { along });
    (ticks, prop_oneof![wait, detour])
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(68),
        failure_persistence: None,
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn the_gains_add_up_to_the_margin_in_either_order(
        delays in [any_delay(0..COURSE_TICKS + 1), any_delay(0..COURSE_TICKS + 1)],
    ) {
        let [one, two] = [("one", delays[0]), ("two", delays[1])]
            .map(|(name, delay)| run(name, &moves_with(Some(delay)), Timer::Finished));
        let (_, rows) = race(&one, &two);
        let [own_ms, rivals_ms] = delays.map(|(_, delay)| delay.ms());
        prop_assert_eq!(rows.iter().map(|row| row.gained_ms).sum::<f64>(), rivals_ms - own_ms);
        prop_assert!(rows.windows(2).all(|pair| pair[0].to == pair[1].from));
        let best_seconds = (6000.0 + own_ms.min(rivals_ms)) / 1000.0;
        prop_assert_eq!([rows[0].from, rows[rows.len() - 1].to], [0.0, best_seconds]);
    }

    #[test]
    fn time_is_won_where_it_was_lost_and_a_detour_is_named(
        (at, delay) in any_delay(5..COURSE_TICKS - 70),
        timer in prop::sample::select(&[Timer::Off, Timer::Unfinished, Timer::Finished][..]),
    ) {
        let quick = run("quick", &moves_with(None), timer);
        let slow = run("slow", &moves_with(Some((at, delay))), timer);
        let (sentence, rows) = race(&quick, &slow);
        let (last, is_detour) = match delay {
            Delay::Wait { .. } => (at, false),
            Delay::Detour { along } => (at + along, true),
        };
        let seconds = |tick: usize| tick as f64 * f64::from(TICK_MS) / 1000.0;
        for row in &rows {
            let is_elsewhere = row.to < seconds(at - 2) || row.from > seconds(last + 2);
            prop_assert!(!is_elsewhere || (row.gained_ms == 0.0 && row.same_route), "{rows:?}");
        }
        prop_assert_eq!(rows[rows.len() - 1].lead_ms, delay.ms());
        prop_assert!(sentence.contains(", quick "), "{sentence}");
        prop_assert_eq!(sentence.contains("routes differ"), is_detour, "{}", sentence);
    }
}
