//! Files as people save and mistype them.

use hangtime_core::Snap;
use hangtime_recording::{
    Comparison, Difference, Explanation, MAX_BRUSHES, MAX_BYTES, MAX_COMMANDS, Recording, Verdict,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = include_str!("../../../suite/recordings/quake3/jump-200ms.json");

fn read(text: &str) -> Recording {
    Recording::read(text.as_bytes()).unwrap()
}

fn fault(text: &str) -> String {
    Recording::read(text.as_bytes()).unwrap_err().to_string()
}

fn difference_of(recording: &Recording, tolerance: f64) -> Difference {
    match recording.check(Comparison::within(tolerance).unwrap()) {
        Verdict::Differs(difference) => difference,
        verdict => panic!("{verdict}"),
    }
}

#[test]
fn other_spellings_read_like_a_clean_file() {
    let sorted_keys = serde_json::from_str::<serde_json::Value>(CLEAN)
        .unwrap()
        .to_string();
    let spellings = [
        format!("\u{feff}{CLEAN}"),
        format!("\u{feff}\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace("[200,", "[200.0,"),
        CLEAN.replace("127", "1.27e2"),
        CLEAN.replace(", 1]", ", true]"),
        sorted_keys,
    ];
    for text in spellings {
        assert_eq!(read(&text), read(CLEAN));
    }
    let utf16: Vec<u8> = format!("\u{feff}{CLEAN}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(Recording::read(&utf16).unwrap(), read(CLEAN));
}

#[test]
fn each_fault_has_its_line_and_cause() {
    for (from, to, message) in [
        (
            "[200, 0, 0, 127",
            "[8.5, 0, 0, 127",
            "line 9: command 1: ms is 8.5, but must be a whole number",
        ),
        (
            "127, 0, 0]",
            "127, 0]",
            "line 9: command 1: it has 5 values, but needs 6: ms, forward, right, up, pitch, yaw",
        ),
        (
            "127, 0, 0],",
            "127, 0, 0]",
            "line 10: not valid JSON at column 5: a comma is missing before this",
        ),
        (
            "127, 0, 0]",
            "127, 0, 0,]",
            "line 9: not valid JSON at column 27: the last entry has a comma after it",
        ),
        (
            "67.8434",
            "-nan",
            "line 19: not valid JSON at column 13: a number must be finite",
        ),
        (
            "67.8434",
            "nan",
            "line 19: not valid JSON at column 13: a number must be finite",
        ),
        (
            "67.8434",
            "Infinity",
            "line 19: not valid JSON at column 12: a number must be finite",
        ),
        (
            "\"about\"",
            "// mine\n\"about\"",
            "line 3: not valid JSON at column 3: JSON has no comments",
        ),
        (
            "\"about\"",
            "“about”",
            "line 3: not valid JSON at column 3: text needs straight double quotes",
        ),
        (
            "127",
            "\"127\"",
            "line 9: command 1: up is \"127\", but must be a whole number from -128 to 127",
        ),
        (
            "\"quake3\"",
            "\"doom\"",
            "line 2: game is \"doom\", but must be one of \"quake3\"",
        ),
        (
            "\"about\"",
            "\"rules\": {\"gravty\": 1}, \"about\"",
            "line 3: rules has no key \"gravty\"; its keys are gravity,",
        ),
        (
            "\"about\"",
            "\"game\": \"quake\", \"about\"",
            "line 3: a recording has \"game\" twice",
        ),
        (
            "-64, 4096",
            "64, 4096",
            "line 5: brush 1: box has its min z above its max z",
        ),
        (
            "67.8434",
            "1e99",
            "line 19: state 2: z is 1e99, but must be a number",
        ),
        (
            "\"origin\": [0, 0, 24.125], ",
            "",
            "line 7: start needs the key \"origin\"",
        ),
    ] {
        let fault = fault(&CLEAN.replacen(from, to, 1));
        assert!(fault.starts_with(message), "{fault}");
    }
    assert_eq!(fault(" \n"), "the file is empty");
}

#[test]
fn a_file_that_is_not_text_says_so() {
    let demo = include_bytes!("../../../../tests/demos/q3-125fps.dm_68");
    let starts: [&[u8]; 3] = [demo, b"PK\x03\x04\x14\0", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"];
    for bytes in starts {
        let fault = Recording::read(bytes).unwrap_err().to_string();
        assert!(fault.starts_with("this is not UTF-8 text"), "{fault}");
    }
    let padded = fault(&format!("{CLEAN}\0\0"));
    assert!(padded.starts_with("line "), "{padded}");
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    let text = CLEAN.replacen("\"about\": \"", "\"about\": \"日本語 ", 1);
    let bytes = text.trim_end().as_bytes();
    for length in 1..bytes.len() {
        for after in ["", "\n", "\0\0"] {
            let cut = [&bytes[..length], after.as_bytes()].concat();
            let fault = Recording::read(&cut).unwrap_err().to_string();
            assert!(fault.contains("cut off"), "{length} {after:?}: {fault}");
        }
    }
}

#[test]
fn another_shape_of_file_is_named() {
    assert!(fault("{\"game\": \"quake3\"}\n[8,0,0,0,0,0]\n").contains("JSON Lines"));
    assert!(fault("[8,0,0,0,0,0]\r\n[8,0,0,0,0,0]").starts_with("line 2: a second JSON value"));
    let flat = vec!["8"; MAX_COMMANDS + 1].join(",");
    let flat = fault(&format!("{{\"game\": \"quake3\", \"commands\": [{flat}]}}"));
    assert!(
        flat.contains("command 1: it is 8, but must be a list: [ms, forward"),
        "{flat}"
    );
}

#[test]
fn a_letter_that_is_not_utf8_spoils_only_itself() {
    let (before, after) = CLEAN.split_once("\"about\": \"").unwrap();
    let latin1 = [before.as_bytes(), b"\"about\": \"\xe9", after.as_bytes()].concat();
    let mut clean = read(CLEAN);
    clean.about.insert(0, char::REPLACEMENT_CHARACTER);
    assert_eq!(Recording::read(&latin1), Ok(clean));
}

#[test]
fn past_a_limit_the_file_is_refused() {
    let with = |brushes: usize, commands: usize| {
        let world = vec!["{\"box\":[0,0,0,1,1,1]}"; brushes].join(",");
        let commands = vec!["[8,0,0,0,0,0]"; commands].join(",");
        format!(
            "{{\"game\":\"quake3\",\"world\":[{world}],\
             \"start\":{{\"origin\":[0,0,0]}},\"commands\":[{commands}]}}"
        )
    };
    assert!(fault(&" ".repeat(MAX_BYTES + 1)).contains("limit of 64 MiB"));
    assert!(fault(&with(MAX_BRUSHES + 1, 1)).contains("the limit is 4096"));
    assert!(fault(&with(1, MAX_COMMANDS + 1)).contains("the limit is 500000"));
    assert!(fault(&with(MAX_BRUSHES, 200_000)).contains("too much work"));
}

fn explained(port: &Recording) -> Vec<String> {
    match port.explain(Comparison::default()) {
        Explanation::Changed(changes) => changes.iter().map(ToString::to_string).collect(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_check_names_the_first_difference_and_a_rule_that_explains_it() {
    let mut port = read(include_str!(
        "../../../suite/recordings/quake3/jump-snap-truncate.json"
    ));
    port.rules.snap = Snap::Nearest;
    let difference = difference_of(&port, 0.0);
    assert_eq!((difference.step, difference.column), (1, "vz"));
    assert_eq!(explained(&port), ["snap truncate"]);

    // Quake II has no such rule, and yet a port can leave its rounding out.
    let mut unrounded = read(include_str!(
        "../../../suite/recordings/quake2/jump-33ms.json"
    ));
    unrounded.rules.snap = Snap::None;
    assert_eq!(
        explained(&read(&unrounded.to_json().unwrap())),
        ["snap none"]
    );

    let off = read(&CLEAN.replace("67.8434", "67.84341"));
    let difference = difference_of(&off, 0.0);
    assert_eq!(difference.step, 2);
    assert_eq!(
        off.check(Comparison::within(0.001).unwrap()),
        Verdict::Matches { steps: 7 }
    );

    let grounded = read(&CLEAN.replace("109, 0]", "109, 1]"));
    assert_eq!(difference_of(&grounded, 5.0).column, "on_ground");

    let mut short = read(CLEAN);
    short.states.as_mut().unwrap().pop();
    assert_eq!(
        short.check(Comparison::default()),
        Verdict::Miscounted {
            commands: 7,
            states: 6
        }
    );
}

#[test]
fn rules_that_overflow_are_refused_rather_than_written() {
    let mut runaway = read(&CLEAN.replace("\"velocity\": [0,", "\"velocity\": [9,"));
    runaway.rules.friction = f32::MIN;
    assert!(
        runaway
            .to_json()
            .unwrap_err()
            .to_string()
            .contains("overflow")
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_damage_gives_a_recording_or_a_message(
        at in 0..CLEAN.len(),
        cut in 0..6_usize,
        patch in "[-0-9e.,\\[\\]{}\":a-zé]{0,6}",
    ) {
        let (before, rest) = CLEAN.as_bytes().split_at(at);
        let bytes = [before, patch.as_bytes(), &rest[cut.min(rest.len())..]].concat();
        match Recording::read(&bytes) {
            Ok(recording) => {
                let verdict = read(&recording.to_json().unwrap()).check(Comparison::default());
                prop_assert_eq!(verdict, Verdict::Matches { steps: recording.commands.len() });
            }
            Err(error) => prop_assert!(error.line.is_some_and(|line| line <= 27), "{}", error),
        }
    }
}

#[test]
fn a_start_has_only_the_keys_of_its_game() {
    let read = |game: &str, keys: &str| {
        let start = format!(r#"{{"origin": [0, 0, 0], {keys}}}"#);
        let file =
            format!(r#"{{"game": "{game}", "world": [], "start": {start}, "commands": []}}"#);
        Recording::read(file.as_bytes())
    };
    let landed = read("quake3", r#""jump_latch": true, "timer_ms": 120"#).unwrap();
    let player = landed.simulation();
    assert!(player.jump_spent() && player.as_start().timer_ms == 120);
    for (game, keys, cause) in [
        ("quake3", r#""stamina": 5"#, "start has no key \"stamina\""),
        (
            "et",
            r#""stamina": 20001"#,
            "a whole number from 0 to 20000",
        ),
        (
            "cpm",
            r#""timer_ms": 8, "knockback_ms": 50"#,
            "one timer for the two",
        ),
    ] {
        let fault = read(game, keys).unwrap_err();
        assert!(fault.cause.contains(cause), "{fault}");
    }
}
