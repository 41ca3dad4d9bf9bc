//! Many files at once, and what one file can and can't show.

use std::io::{Cursor, Write};

use hangtime_core::{Game, Rule};
use hangtime_recording::{Comparison, Recording, state_values};
use hangtime_suite::{
    ARCHIVE, Batch, BatchError, CaseResult, Checker, Finding, MAX_FILES, Report, Test, Topic,
};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const RUN: &str = include_str!("../../recordings/quake3/run-and-stop.json");
const JUMP: &str = include_str!("../../recordings/quake3/jump-008ms.json");
const CORNER: &str = include_str!("../../recordings/quake/acute-corner.json");

fn read(text: &str) -> Recording {
    Recording::read(text.as_bytes()).unwrap()
}

fn batch_of(files: &[(&str, &[u8])]) -> Batch {
    let mut batch = Batch::default();
    for (name, bytes) in files {
        batch.add(name, bytes).unwrap();
    }
    batch
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn report_on(batch: &Batch) -> Report {
    let mut checker = Checker::new(Comparison::default());
    for entry in batch.entries() {
        checker.compare_entry(&entry);
    }
    checker.finish()
}

/// With the states of a port whose rules are changed.
fn ported(text: &str, change: fn(&mut Recording)) -> Recording {
    let mut port = read(text);
    change(&mut port);
    let mut answer = read(text);
    let states = port.replay().map(|body| state_values(&body).map(f64::from));
    answer.states = Some(states.collect());
    answer
}

#[test]
fn the_archive_passes_and_says_what_it_cannot_tell() {
    let report = report_on(&batch_of(&[("recordings.zip", ARCHIVE)]));
    assert_eq!(report.sentence(), "All 366 recordings match the game.");
    let notes = report.notes().join("\n");
    assert!(
        notes.contains("Quake Live: the game here is a model"),
        "{notes}"
    );
    assert!(!notes.contains("Quake III"), "{notes}");
    assert!(notes.contains("so no port was tested"), "{notes}");
}

/// Quake III's recordings. Four have the states of a port whose friction is 5, and the rest are
/// saved as they are.
fn with_four_replaced(save: fn(&Test) -> String) -> Report {
    let mut batch = Batch::default();
    let mut replaced = 0;
    for test in Test::of_game(Game::Quake3) {
        let answer = ported(&test.json, |port| port.rules.friction = 5.0);
        let differs = answer.check(Comparison::default()).first_fault().is_some();
        let text = if replaced < 4 && differs && test.topics().any(|it| it == Topic::GroundPush) {
            replaced += 1;
            let states = answer.states.unwrap();
            let question = test.question().replacen('{', "", 1);
            format!("{{\"states\": {states:?},{question}")
        } else {
            save(&test)
        };
        batch.add(&test.name, text.as_bytes()).unwrap();
    }
    report_on(&batch)
}

#[test]
fn the_suites_untouched_files_are_not_the_ports_passes() {
    let as_it_is = |test: &Test| test.json.clone();
    let from_windows = |test: &Test| format!("\u{feff}{}", test.json.replace('\n', "\r\n"));
    for save in [as_it_is, from_windows] {
        let report = with_four_replaced(save);
        assert_eq!(
            report.sentence(),
            "Of 128 recordings, none matches the game, 4 fail and 124 are left out. \
             Mend friction first: every failure matches with friction 5."
        );
        assert!(report.notes()[0].starts_with("124 files are the suite's own"));
    }
}

#[test]
fn files_that_were_only_saved_again_do_not_hide_the_cause() {
    let report = with_four_replaced(|test| test.json.replace('\n', ""));
    assert!(
        report
            .sentence()
            .ends_with("every failure matches with friction 5.")
    );
    assert!(
        report.cases()[0]
            .words
            .ends_with("See that their states are the port's.")
    );
}

#[test]
fn a_table_answers_the_recording_of_its_name() {
    let [run, jump, corner] = [RUN, JUMP, CORNER].map(|text| read(text).to_csv().unwrap());
    let mut batch = batch_of(&[
        ("in/mine.json", RUN.as_bytes()),
        ("out/Mine.CSV", run.as_bytes()),
        ("out/quake3/jump-008ms.txt", jump.as_bytes()),
        ("out/quake/acute-corner.json.csv", corner.as_bytes()),
        ("out/acute-corner.csv", corner.as_bytes()),
        ("out/stray.csv", run.as_bytes()),
    ]);
    batch.add_references(batch_of(&[("suite", ARCHIVE)]));
    let report = report_on(&batch);
    assert_eq!(
        report.sentence(),
        "Of 5 recordings, 3 match the game and 2 can't be read."
    );
    assert!(
        report.cases()[0]
            .words
            .contains("could be of quake/acute-corner.json, quake2/")
    );
    assert!(report.cases()[1].words.contains("needs its recording"));

    let pair = batch_of(&[("states.csv", run.as_bytes()), ("run.json", RUN.as_bytes())]);
    assert_eq!(
        report_on(&pair).sentence(),
        "The one recording matches the game."
    );
}

#[test]
fn a_bad_file_spoils_only_itself() {
    let unanswered = RUN.split(",\n  \"states\"").next().unwrap().to_owned() + "}";
    let report = report_on(&batch_of(&[
        ("good.json", RUN.replace('\n', "").as_bytes()),
        ("cut.zip", &ARCHIVE[..5000]),
        ("cut.json", &RUN.as_bytes()[..500]),
        ("unanswered.json", unanswered.as_bytes()),
    ]));
    let outcomes: Vec<_> = report.cases().iter().map(|case| case.outcome).collect();
    let unreadable = CaseResult::Unreadable;
    assert_eq!(
        outcomes,
        [
            unreadable,
            unreadable,
            CaseResult::LeftOut,
            CaseResult::Passed
        ]
    );
}

#[test]
fn a_zips_file_is_checked_however_its_path_is_written() {
    let good = read(JUMP).to_json().unwrap();
    let bad = RUN.replace("\"world\"", "\"rules\": {\"speed\": 300}, \"world\"");
    for path in ["./a/b.json", ".\\a\\b.json", "../a/./b.json", "/a//b.json"] {
        let hidden = [
            ("./.vscode/settings.json", "{ \"a\": 1 }\n"),
            ("__MACOSX/a/._b.json", ""),
        ];
        let zip = zip_of(&[("good.json", &good), (path, &bad), hidden[0], hidden[1]]);
        let report = report_on(&batch_of(&[("mine.zip", &zip)]));
        assert_eq!((report.cases().len(), report.failed()), (2, 1), "{path}");
        assert_eq!(report.cases()[0].name, "a/b.json");
    }
}

#[test]
fn a_hidden_file_never_fails_unseen() {
    let good = read(JUMP).to_json().unwrap();
    let bad = RUN.replace("\"world\"", "\"rules\": {\"speed\": 300}, \"world\"");
    for path in [".out/quake3/walk.json", "quake3/.walk.json"] {
        for text in [&bad, &bad[..20], ""] {
            let zip = zip_of(&[("good.json", &good), (path, text)]);
            let report = report_on(&batch_of(&[("mine.zip", &zip)]));
            let first = &report.cases()[0];
            assert_eq!(first.name, path);
            assert!(first.failed_on().is_some() || first.outcome == CaseResult::Unreadable);
        }
    }
}

#[test]
fn a_damaged_file_of_a_zip_spoils_only_itself() {
    let table = read(RUN).to_csv().unwrap();
    let mut zip = zip_of(&[("a.json", "{damaged}"), ("run-and-stop.csv", &table)]);
    let within = zip.windows(7).position(|bytes| bytes == b"damaged");
    zip[within.unwrap()] = b'D';
    let mut batch = batch_of(&[("quake3.zip", &zip), ("b.json", b"")]);
    batch.add_references(batch_of(&[("suite", ARCHIVE)]));
    let report = report_on(&batch);
    assert!(
        report.cases()[0]
            .words
            .contains("can't be unpacked from quake3.zip")
    );
    assert_eq!(report.count(CaseResult::Passed), 1);
}

#[test]
fn a_table_is_placed_by_the_folder_that_it_is_named_from() {
    let table = read(CORNER).to_csv().unwrap();
    for (folder, name) in [
        ("/home/me/quake", "./acute-corner.csv"),
        ("/home/me/quake", "acute-corner.csv"),
        ("/home/me/quake/notes", "../acute-corner.csv"),
        ("/home/me/quake3", "/tmp/quake/./acute-corner.csv"),
        ("C:\\Port\\Quake", ".\\acute-corner.csv"),
    ] {
        let mut batch = Batch::in_folder(folder);
        batch.add(name, table.as_bytes()).unwrap();
        batch.add_references(batch_of(&[("suite", ARCHIVE)]));
        assert_eq!(report_on(&batch).count(CaseResult::Passed), 1, "{name}");
    }
}

#[test]
fn too_many_files_are_refused() {
    let mut batch = Batch::default();
    let refusal =
        (0..=MAX_FILES).position(|_| batch.add("a.json", b"{}") == Err(BatchError::TooMany));
    assert_eq!(refusal, Some(MAX_FILES));
}

#[test]
fn one_file_names_its_cause() {
    let words = |recording: &Recording| Finding::of(recording, Comparison::default()).words;
    let slow_to_stop = ported(RUN, |port| port.rules.stop_speed = 75.0);
    assert!(words(&slow_to_stop).ends_with("It matches with stop_speed 75 (not 100)."));

    let two_wrong = ported(RUN, |port| {
        (port.rules.friction, port.rules.accelerate) = (5.0, 9.0)
    });
    assert!(words(&two_wrong).ends_with("No change to one rule was found that explains it."));

    let mut two_decimals = read(JUMP);
    let values = two_decimals.states.iter_mut().flatten().flatten();
    values.for_each(|value| *value = (*value * 100.0).round() / 100.0);
    assert!(words(&two_decimals).contains("No value is off by more than 0.005,"));
}

#[test]
fn a_match_names_the_rules_that_it_cannot_tell() {
    let words = Finding::of(&read(JUMP), Comparison::default())
        .caveat
        .unwrap();
    let untold = |rule: Rule| words.contains(&format!(" {} ", rule.key()));
    assert!(
        untold(Rule::Friction) && untold(Rule::AirAccelerate),
        "{words}"
    );
    assert!(!untold(Rule::Gravity) && !untold(Rule::Snap), "{words}");
    assert!(
        words.ends_with("The run has no sliding, steps or water."),
        "{words}"
    );
}

#[test]
fn the_search_of_a_long_file_is_cut_short_and_says_so() {
    let mut long = read(JUMP);
    long.commands = long.commands.repeat(1000);
    let far_off = hangtime_core::Brush::solid([9e3; 3].into(), [9.1e3; 3].into());
    long.world = [long.world.brushes(), &vec![far_off; 200]].concat().into();
    let states = long.replay().map(|body| state_values(&body).map(f64::from));
    let mut states: Vec<_> = states.collect();
    states.last_mut().unwrap()[0] += 5.0;
    long.states = Some(states);
    let words = Finding::of(&long, Comparison::default()).words;
    assert!(
        words.ends_with("The file is too long to try each rule on."),
        "{words}"
    );
}

#[test]
fn no_rule_is_blamed_for_a_port_that_does_not_run() {
    let mut checker = Checker::new(Comparison::default());
    checker.fail("run", read(RUN), "It crashed.");
    checker.fail("jump", read(JUMP), "It crashed.");
    assert!(checker.finish().sentence().ends_with("see that it runs."));
}

#[test]
fn no_rule_is_blamed_for_too_few_digits() {
    let mut checker = Checker::new(Comparison::default());
    for text in [RUN, JUMP] {
        let mut answer = read(text);
        for value in answer.states.iter_mut().flatten().flatten() {
            *value = (*value * 1000.0).round() / 1000.0;
        }
        checker.compare("printed with three decimals", answer);
    }
    let sentence = checker.finish().sentence();
    assert!(sentence.contains("off by more than 0.000"), "{sentence}");
    assert!(sentence.ends_with("so try a tolerance."), "{sentence}");
}

#[test]
fn a_rule_that_is_not_told_is_shown_with_a_value_that_it_can_have() {
    let caveat = Finding::of(&read(JUMP), Comparison::default()).caveat;
    assert!(caveat.unwrap().contains("pmove_msec 16"));
}
