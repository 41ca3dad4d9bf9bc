//! `hangtime demo`.

use std::fs;
use std::process::Command;

use serde_json::{Map, Value};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/demos");
const DEMO: &str = "q3-125fps.dm_68";

/// The exit status, the results and the messages.
fn demo(arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hangtime"));
    let output = command
        .current_dir(FOLDER)
        .arg("demo")
        .args(arguments)
        .output()
        .unwrap();
    let [results, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), results, messages)
}

fn rows(arguments: &[&str]) -> Vec<Value> {
    serde_json::from_str(&demo(&[arguments, &["--format", "json"]].concat()).1).unwrap()
}

#[test]
fn every_figure_and_sample_is_that_of_an_independent_reader() {
    let expected: Map<_, _> =
        serde_json::from_slice(&fs::read(format!("{FOLDER}/expected.json")).unwrap()).unwrap();
    let names: Vec<_> = expected.keys().map(String::as_str).collect();
    let summaries = rows(&names);
    assert_eq!(summaries.len(), 10);
    for (summary, (name, expected)) in summaries.iter().zip(&expected) {
        assert_eq!(summary["file"], **name);
        for (key, value) in expected
            .as_object()
            .unwrap()
            .iter()
            .filter(|(key, _)| *key != "samples")
        {
            assert_eq!(summary[key], *value, "{name}: {key}");
        }
        let snapshots = rows(&[name, "--table", "snapshots"]);
        for sample in expected["samples"].as_array().unwrap() {
            let row = &snapshots[sample["index"].as_u64().unwrap() as usize];
            for (key, value) in sample.as_object().unwrap() {
                let columns = match key.as_str() {
                    "origin" => vec!["x", "y", "z"],
                    "velocity" => vec!["vx", "vy", "vz"],
                    "viewangles" => vec!["pitch", "yaw", "roll"],
                    key => vec![key],
                };
                for (place, column) in columns.into_iter().enumerate() {
                    let [read, known] = [&row[column], value.get(place).unwrap_or(value)];
                    assert_eq!(
                        read.as_f64().unwrap() as f32,
                        known.as_f64().unwrap() as f32,
                        "{name}: {column}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_read() {
    let empty = tempfile::tempdir().unwrap();
    let empty = empty.path().to_str().unwrap();
    let files = [DEMO, "missing.dm_68", "truth.json", empty, "q3-60fps.dm_68"];
    let (status, table, messages) =
        demo(&[&files[..], &["--table", "jumps", "--format", "csv"]].concat());
    assert_eq!((status, table.lines().count()), (2, 1 + 9 + 9));
    assert!(table.starts_with(
        "file,player,name,takeoff_ms,jump,seconds,takeoff_speed,apex,air_ms,distance,efficiency\n"
    ));
    for cause in [
        "can't read missing.dm_68",
        "truth.json: This is text",
        "is a folder with no demos",
    ] {
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn a_folder_stands_for_the_demos_in_it_and_below_it() {
    assert_eq!(rows(&["."]).len(), 12);

    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("old")).unwrap();
    for name in ["b.dm_68", "b.dm_68.png", "._b.dm_68", "old/A.DM_68"] {
        fs::copy(format!("{FOLDER}/{DEMO}"), folder.path().join(name)).unwrap();
    }
    let path = folder.path().to_str().unwrap();
    let summaries = rows(&[path]);
    assert_eq!(summaries.len(), 2);
    for (summary, name) in summaries.iter().zip(["b.dm_68", "A.DM_68"]) {
        assert!(summary["file"].as_str().unwrap().ends_with(name));
    }
    assert!(demo(&[path, "-o", "-"]).1.contains("Who is ahead"));
}

#[test]
fn a_damaged_demo_succeeds_and_says_where_it_stops() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cut.dm_68");
    fs::write(
        &path,
        &fs::read(format!("{FOLDER}/{DEMO}")).unwrap()[..5000],
    )
    .unwrap();
    let (status, results, messages) = demo(&[path.to_str().unwrap()]);
    assert_eq!(status, 0);
    assert!(
        results.contains("truncated") && results.contains("The steps are 8 ms"),
        "{results}"
    );
    assert!(
        messages.contains("stops inside the block that begins at byte 4,9"),
        "{messages}"
    );

    for view in ["overview", "jump", "losses", "moments", "replay"] {
        let (status, _, messages) =
            demo(&[path.to_str().unwrap(), "--figure", &format!("view={view}")]);
        assert_eq!(
            (status, messages.matches("is truncated").count()),
            (0, 1),
            "{view}"
        );
    }

    fs::File::create(&path).unwrap().set_len(1 << 40).unwrap();
    assert!(
        demo(&[path.to_str().unwrap()])
            .2
            .contains("limit of 250 MB")
    );
}

#[test]
fn one_demo_draws_its_overview_and_two_their_race() {
    assert!(
        demo(&[DEMO, "-o", "-"])
            .1
            .contains("<title>player on flat</title>")
    );
    assert!(
        demo(&[DEMO, "q3-60fps.dm_68", "-o", "-"])
            .1
            .contains("<title>Who is ahead on flat?</title>")
    );
    assert_eq!(rows(&[DEMO, "--figure", "view=replay"])[0]["pairs"], 110);
    for (arguments, cause) in [
        (&[DEMO, DEMO, DEMO, "-o", "-"][..], "one demo or of two"),
        (
            &[DEMO, DEMO, "--figure", "view=losses"],
            "a figure of one demo",
        ),
        (&[DEMO, "--figure", "view=race"], "needs two demos"),
        (
            &[DEMO, "--figure", "view=jump&jump=10"],
            "no jump 10: player makes 9 jumps",
        ),
        (&[DEMO, "--figure", "player=2"], "no player 2"),
        (&[DEMO, "-o", "demo.jpg"], "must end in .svg"),
    ] {
        let (status, _, messages) = demo(arguments);
        assert!(status == 2 && messages.contains(cause), "{messages}");
    }
}

#[test]
fn a_fix_that_is_offered_for_a_race_works() {
    for figure in ["columns=nope", "tilte=x", "min=abc", "view="] {
        let (.., messages) = demo(&[DEMO, DEMO, "--figure", figure]);
        let fix = messages
            .split_whitespace()
            .find(|word| word.starts_with("view="));
        let (status, _, messages) = demo(&[DEMO, DEMO, "--figure", fix.expect(figure)]);
        assert_eq!(status, 0, "{messages}");
    }
}
