//! Splitting and pricing a shortfall: against worked values, and against runs whose faults are known.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs, io};

use hangtime_demo::{Beat, Coaching, Demo, Habit, Play};
use hangtime_lab::{Skill, Track, Work, finish};

use crate::support::runs::{demo_of, on_a_plain};
use crate::support::{first_play, path_of, practice, recorded};

const DISTANCE: f32 = 6000.0;
const FAULTLESS: Skill = Skill {
    bias: 0.0,
    noise: 0.0,
    switch_ms: 0.0,
    hold_ms: 0.0,
    late_chance: 0.0,
    ..Skill::REGULAR
};

fn coach(play: &Play) -> Coaching {
    finish(play.coach(&Work::default()))
}

fn play_of(track: &Track, steps_a_snapshot: usize) -> Play {
    let bytes = demo_of(track, ["flat", "bot"], steps_a_snapshot);
    first_play(&Demo::read(&bytes, "run.dm_68").unwrap())
}

/// Other people's demos are not in the project. Without them the test is left out, and says so.
fn public(name: &str) -> Option<Coaching> {
    let Some(folder) = env::var_os("HANGTIME_DEMOS") else {
        _ = writeln!(io::stderr(), "A test is left out, since it needs {name}.");
        return None;
    };
    let bytes = fs::read(PathBuf::from(folder).join(name)).unwrap();
    Some(coach(&first_play(&Demo::read(&bytes, name).unwrap())))
}

/// The points are in the order of [`Habit::ALL`].
#[track_caller]
fn assert_split(coaching: &Coaching, (ms, hops): (f64, usize), points: [f64; 12]) {
    assert_eq!((coaching.split.ms, coaching.hops), (ms, hops));
    for (habit, expected) in Habit::ALL.into_iter().zip(points) {
        let found = coaching.split.points(habit);
        assert!((found - expected).abs() < 0.06, "{habit:?}: {found}");
    }
}

#[test]
fn a_run_without_recorded_keys_is_split_only_as_a_whole() {
    let play = first_play(&recorded("q3-125fps.dm_68"));
    let coaching = coach(&play);
    let points = [15.3, 1.9, 0., 0., 36.9, 6.2, 0., 0., 0., 0., 2.2, 1.6];
    assert_split(&coaching, (4094.0, 3), points);
    assert_eq!(coaching.worst_flight(Habit::NoKey), None);
    assert_eq!(play.strafing(play.whole_ms()).split, None);
}

#[test]
fn a_real_half_beat_run_has_its_worked_values() {
    let Some(coaching) = public("defrag-vq3-strafe.dm_68") else {
        return;
    };
    let points = [4.9, 4.6, 2.4, 10., 0., 9.6, 0., 0., 0., 0., -7.8, 0.6];
    assert_split(&coaching, (7528.0, 11), points);
    let prices = Habit::FAULTS.map(|fault| coaching.prices.of(fault).unwrap().round());
    assert_eq!(prices, [48.0, 51.0, 133.0, 0.0, 197.0, 0.0]);
    assert_eq!(coaching.prices.total_ms.round(), 429.0);
    assert_eq!(coaching.beat, Some(Beat::Half));
}

#[test]
fn a_real_cpm_run_has_its_worked_values() {
    let Some(coaching) = public("defrag-cpm-offline-85fps.dm_68") else {
        return;
    };
    let points = [9.3, 1., 0.3, 5.9, 5.8, 2.5, 0.1, 13.5, 10.1, 32.5, 1.2, 0.1];
    assert_split(&coaching, (13_168.0, 1), points);
    assert_eq!(coaching.prices.total_ms.round(), 1127.0);
    assert_eq!(coaching.beat, None);
}

#[test]
fn one_fault_alone_is_the_one_that_is_found() {
    let with = |change: fn(&mut Skill)| {
        let mut skill = FAULTLESS;
        change(&mut skill);
        skill
    };
    let cases = [
        (Habit::Wide, with(|skill| skill.bias = 8.0)),
        (Habit::Narrow, with(|skill| skill.bias = -4.0)),
        (Habit::Switch, with(|skill| skill.switch_ms = 150.0)),
        (Habit::Jump, with(|skill| skill.hold_ms = 200.0)),
        (Habit::Ground, with(|skill| skill.late_chance = 1.0)),
    ];
    for (fault, skill) in cases {
        for steps_a_snapshot in [1, 2, 4, 6] {
            let coaching = coach(&play_of(&on_a_plain(skill, 1, DISTANCE), steps_a_snapshot));
            let dearest = Habit::FAULTS.into_iter().max_by(|&one, &other| {
                let [one, other] = [one, other].map(|it| coaching.prices.of(it).unwrap());
                one.total_cmp(&other)
            });
            assert_eq!(dearest, Some(fault), "every {steps_a_snapshot} steps");
            assert!(coaching.split.shows(fault));
        }
    }
}

#[test]
fn a_faultless_pilot_is_told_of_no_fault() {
    let coaching = coach(&play_of(&on_a_plain(FAULTLESS, 1, DISTANCE), 2));
    let faults = Habit::FAULTS.map(|fault| coaching.split.shows(fault));
    assert_eq!(faults, [false; 6], "{coaching:?}");
    assert_eq!(coaching.beat, Some(Beat::Full));
}

#[test]
fn the_habits_add_up_to_the_shortfall_and_the_prices_to_the_total() {
    let play = play_of(&on_a_plain(Skill::REGULAR, 3, DISTANCE), 2);
    let Coaching { split, prices, .. } = coach(&play);
    // All but the first take-off is judged.
    let [from, to] = [2, play.snapshots.len() - 1].map(|end| play.snapshots[end].speed());
    let best = split.ms / 1000.0 * 320.0 * 320.0 * (2.0 - 0.008);
    let points: f64 = Habit::ALL.map(|habit| split.points(habit)).iter().sum();
    assert!((points - 100.0 * (1.0 - (to * to - from * from) / best)).abs() < 1e-6);
    let priced = Habit::ALL.into_iter().filter_map(|habit| prices.of(habit));
    assert!((priced.sum::<f64>() - prices.total_ms).abs() < 1e-6);
}

/// The last step passes the line, so the time is taken between two.
fn time_ms(track: &Track) -> f64 {
    let [before, after] = [1, 0].map(|back| track.body(track.steps() - back).origin.x);
    track.ms(track.steps()) - 8.0 * f64::from((after - DISTANCE) / (after - before))
}

#[test]
fn a_price_is_near_the_time_that_curing_the_fault_saves() {
    const SEEDS: u64 = 100;
    let regular = Skill::REGULAR;
    let often_late = Skill {
        late_chance: 0.3,
        ..regular
    };
    let cured = |skill: Skill, change: fn(&mut Skill)| {
        let mut cured = skill;
        change(&mut cured);
        [skill, cured]
    };
    let cases = [
        (None, [regular, FAULTLESS], 0.1),
        (
            Some(Habit::Jump),
            cured(regular, |it| it.hold_ms = 0.0),
            0.3,
        ),
        (
            Some(Habit::Switch),
            cured(regular, |it| it.switch_ms = 0.0),
            0.3,
        ),
        (
            Some(Habit::Ground),
            cured(often_late, |it| it.late_chance = 0.0),
            0.3,
        ),
    ];
    for (fault, skills, tolerance) in cases {
        let (mut saved_ms, mut price_ms) = (0.0, 0.0);
        for seed in 1..=SEEDS {
            let [run, cured] = skills.map(|skill| on_a_plain(skill, seed, DISTANCE));
            let prices = coach(&play_of(&run, 2)).prices;
            saved_ms += (time_ms(&run) - time_ms(&cured)) / SEEDS as f64;
            price_ms += fault.map_or(prices.total_ms, |it| prices.of(it).unwrap()) / SEEDS as f64;
        }
        println!("{fault:?}: {saved_ms:.0} ms saved, and priced at {price_ms:.0}");
        assert!((price_ms / saved_ms - 1.0).abs() < tolerance, "{fault:?}");
    }
}

#[test]
fn the_pages_examples_are_the_runs_that_the_pilot_flies() {
    for (name, bytes) in practice::demos() {
        if env::var_os("HANGTIME_REWRITE").is_some() {
            fs::write(path_of(&name), &bytes).unwrap();
        }
        assert!(fs::read(path_of(&name)).unwrap() == bytes, "{name}");
        let play = first_play(&Demo::read(&bytes, &name).unwrap());
        let last = play.snapshots.last().unwrap().origin;
        assert!(last.x > 800.0 && last.z > 24.0, "{name} ends at {last:?}");
        assert!(coach(&play).split.shown().len() >= 3, "{name}");
    }
}
