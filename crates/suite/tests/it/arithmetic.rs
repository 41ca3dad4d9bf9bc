//! Ports that are wrong only in their last bits. The report must say how, and no more than it knows.

use hangtime_core::{Game, Rule, RuleValue, Width, Widths};
use hangtime_recording::{Comparison, Recording, state_values};
use hangtime_suite::{Checker, Finding, Report, Test, Topic};

const JUMP: &str = include_str!("../../recordings/quake3/jump-008ms.json");
const WIDE_SECONDS: &str = "f32(ms × 0.001) in place of the game's ms × f32(0.001)";
const WIDE_RADIANS: &str = "f32(degrees × π/180) in place of the game's degrees × f32(π/180)";

fn report_on(game: Game, seconds: Width, radians: Width) -> Report {
    let mut checker = Checker::new(Comparison::default());
    for test in Test::of_game(game) {
        let (mut answer, mut port) = (test.recording.clone(), test.recording);
        port.rules.widths = Some(Widths { seconds, radians });
        let states = port.replay().map(|body| state_values(&body).map(f64::from));
        answer.states = Some(states.collect());
        checker.compare(&test.name, answer);
    }
    checker.finish()
}

#[test]
fn a_constant_of_the_wrong_width_is_named() {
    use Width::{Double, Single};
    let both = format!("{WIDE_SECONDS}, and {WIDE_RADIANS}");
    let narrow_seconds = "ms × f32(0.001) in place of the game's f32(ms × 0.001)";
    let narrow_radians = "degrees × f32(π/180) in place of the game's f32(degrees × π/180)";
    let undivided = "ms × f32(0.001) in place of the game's f32(ms) / 1000";
    for (game, seconds, radians, fault) in [
        (Game::Quake3, Double, Single, WIDE_SECONDS),
        (Game::Quake3, Single, Double, WIDE_RADIANS),
        (Game::Quake3, Double, Double, &both),
        (Game::Rtcw, Single, Double, narrow_seconds),
        (Game::QuakeWorld, Single, Double, narrow_seconds),
        (Game::QuakeWorld, Double, Single, narrow_radians),
        (Game::Quake, Single, Double, undivided),
    ] {
        let report = report_on(game, seconds, radians);
        let advice = format!(" failure matches with {fault}.");
        let sentence = report.sentence();
        assert!(sentence.ends_with(&advice), "{game:?}: {sentence}");
        let first = report.tallies()[0];
        assert_eq!(first.topic, Topic::Arithmetic);
        assert_eq!(first.failed, report.failed());
        assert_eq!(first.passed + first.failed, report.cases().len());
    }
}

/// The words for a flight of 11 ms steps, far from the floor, by a port that is written out here.
fn words_for_a_fall(seconds: f32, print: fn(f32) -> String) -> String {
    let (mut z, mut vz) = (500.0_f32, 0.0_f32);
    let states = [(); 40].map(|()| {
        let next = vz - 800.0 * seconds;
        z += (vz + next) * 0.5 * seconds;
        vz = next;
        format!("[0, 0, {}, 0, 0, {}, 0]", print(z), print(vz))
    });
    let file = format!(
        r#"{{"game": "quake3", "rules": {{"snap": "none"}}, "world": [],
            "start": {{"origin": [0, 0, 500]}}, "commands": {:?}, "states": [{}]}}"#,
        [[11, 0, 0, 0, 0, 0]; 40],
        states.join(",")
    );
    let recording = Recording::read(file.as_bytes()).unwrap();
    Finding::of(&recording, Comparison::default()).words
}

#[test]
fn one_file_names_it_however_its_floats_are_printed() {
    let prints: [fn(f32) -> String; 3] = [
        |value| value.to_string(),
        |value| format!("{value:.8e}"),
        |value| f64::from(value).to_string(),
    ];
    for print in prints {
        let right = words_for_a_fall(11.0 * 0.001, print);
        assert!(right.starts_with("All 40 states match"), "{right}");
        let wrong = words_for_a_fall(11.0 / 1000.0, print);
        assert!(wrong.contains(WIDE_SECONDS), "{wrong}");
    }
}

#[test]
fn doubles_and_digits_are_blamed_only_where_they_could_be_the_cause() {
    let blames_doubles = |print: fn(f32) -> f64| {
        let mut answer = Recording::read(JUMP.as_bytes()).unwrap();
        let states = answer.states.iter_mut().flatten();
        states.for_each(|state| state[2] = print(state[2] as f32));
        let words = Finding::of(&answer, Comparison::default()).words;
        assert!(words.contains("No value is off by more than"), "{words}");
        words.contains("doubles")
    };
    assert!(!blames_doubles(|z| z.next_up().into()));
    assert!(!blames_doubles(|z| z
        .next_up()
        .to_string()
        .parse()
        .unwrap()));
    assert!(!blames_doubles(|z| format!("{:.8e}", z.next_up())
        .parse()
        .unwrap()));
    assert!(blames_doubles(|z| f64::from(z) * 1.000_000_3));
    assert!(blames_doubles(|z| format!("{z:.5}").parse().unwrap()));
    assert!(blames_doubles(|z| format!("{:.4}", z + 0.001)
        .parse()
        .unwrap()));
}

/// With the states of a port whose rule is wrong, and whose last digits are too.
fn imprecise(recording: &Recording, rule: Rule, value: f32, blur: fn(f32) -> f64) -> Recording {
    let (mut answer, mut port) = (recording.clone(), recording.clone());
    port.rules.set(rule, RuleValue::Number(value)).unwrap();
    let states = port.replay().map(|body| {
        let mut state = state_values(&body).map(f64::from);
        state[2] = blur(body.origin.z);
        state
    });
    answer.states = Some(states.collect());
    answer
}

#[test]
fn a_wrong_rule_is_named_behind_wrong_last_digits() {
    let doubles: fn(f32) -> f64 = |z| f64::from(z) * 1.000_000_3;
    let floats: fn(f32) -> f64 = |z| z.next_up().into();
    let names = [
        "jump-008ms",
        "run-and-stop",
        "run-and-stop-snap-none",
        "strafe-jump",
    ];
    let mut tests = Vec::from_iter(Test::of_game(Game::Quake3));
    tests.retain(|test| {
        names
            .map(|name| format!("quake3/{name}.json"))
            .contains(&test.name)
    });
    for (rule, value, blur, change, reason) in [
        (
            Rule::Friction,
            5.0,
            doubles,
            "friction 5",
            "numbers are doubles",
        ),
        (
            Rule::Friction,
            5.0,
            floats,
            "friction 5",
            "last digits would still differ",
        ),
        (
            Rule::Accelerate,
            12.0,
            doubles,
            "accelerate 12",
            "numbers are doubles",
        ),
    ] {
        let mut checker = Checker::new(Comparison::default());
        for test in &tests {
            checker.compare(&test.name, imprecise(&test.recording, rule, value, blur));
        }
        let report = checker.finish();
        let ending =
            format!(", to within 0.01. The port's {reason}, so check with a tolerance of 0.01.");
        let sentence = report.sentence();
        assert!(
            sentence.ends_with(&format!(" with {change}{ending}")),
            "{sentence}"
        );

        let first = report.cases()[0].recording.as_ref().unwrap();
        let words = Finding::of(first, Comparison::default()).words;
        assert!(
            words.contains(change) && words.ends_with(&ending),
            "{words}"
        );
        let standing_jump = report.cases().last().unwrap();
        assert_eq!(standing_jump.name, "quake3/jump-008ms.json");
        assert!(standing_jump.changes.is_empty());
    }
}
