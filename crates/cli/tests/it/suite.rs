//! `hangtime suite`, and `hangtime replay --check` on many files. The ports are shell scripts.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

const HANGTIME: &str = env!("CARGO_BIN_EXE_hangtime");

/// The exit status, and the results followed by the messages.
fn run_in(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(HANGTIME);
    command.current_dir(folder).env("HANGTIME", HANGTIME);
    let output = command.args(arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

/// The script has the question in `$file`, and ends by answering it rightly.
fn run_port(options: &[&str], script: &str) -> (i32, String) {
    let script = format!(r#"file=$(cat); {script}; echo "$file" | "$HANGTIME" replay -"#);
    let suite = ["suite", "run", "--game", "trepidation"];
    let arguments = [&suite, options, &["--", "sh", "-c", &script]].concat();
    run_in(Path::new("."), &arguments)
}

fn in_water(action: &str) -> String {
    format!(r#"case "$file" in *'"water"'*) {action};; esac"#)
}

#[test]
fn a_port_passes_with_json_or_with_csv_and_is_never_shown_the_answer() {
    let as_csv = r#"echo "$file" | "$HANGTIME" replay - --format csv; exit"#;
    for script in [r#"case "$file" in *'"states"'*) exit 1;; esac"#, as_csv] {
        let (status, report) = run_port(&[], script);
        assert!(
            report.ends_with("All 8 recordings match the game.\n"),
            "{report}"
        );
        assert_eq!(status, 0);
    }
}

#[test]
fn a_wrong_rule_is_named_whatever_rules_the_port_claims() {
    let script =
        r#"file=$(echo "$file" | sed '/"rules"/d; s/"world"/"rules": {"gravity": 750}, &/')"#;
    let (status, report) = run_port(&[], script);
    assert_eq!(status, 1);
    assert!(report.contains("Mend falling first: "), "{report}");
    assert!(
        report.contains("It matches with gravity 750 (not 800)."),
        "{report}"
    );
    assert!(
        report.contains("\n  Gravity ") && report.contains("\nthe file "),
        "{report}"
    );
    let failures = report.matches("The first difference is at").count();
    assert!(
        failures > 1 && report.matches(" About: ").count() == failures - 1,
        "{report}"
    );
    assert!(report.contains(", under falling.\nAbout: "), "{report}");
}

#[test]
fn a_port_that_misbehaves_fails_that_recording_and_the_run_goes_on() {
    for (action, reason) in [
        (
            "echo No swimming >&2; exit 3",
            "crashed, with exit status: 3. It said: No swimming",
        ),
        ("kill -KILL $$", "crashed, with signal: 9"),
        ("exit 0", "printed nothing"),
        ("printf 'Hello\\033[2J'; exit", "neither JSON nor a table"),
        (r#"echo "$file"; exit"#, "needs the key \"states\""),
        (
            r#"echo '{"states": []}'; exit"#,
            "its list of states is empty",
        ),
        ("yes", "printed more than 64 MiB"),
    ] {
        let (status, report) = run_port(&["--timeout", "120"], &in_water(action));
        assert!(
            report.contains(reason) && !report.contains('\x1b'),
            "{report}"
        );
        assert!(report.contains("7 match the game and 1 fails"), "{report}");
        assert_eq!(status, 1);
    }
}

#[test]
fn what_is_left_out_is_counted_apart() {
    for (options, script) in [
        (&["--skip", "water"][..], in_water("exit 1")),
        (&[], in_water("exit 77")),
    ] {
        let (status, report) = run_port(options, &script);
        assert!(
            report.ends_with("7 match the game and 1 is left out.\n"),
            "{report}"
        );
        assert_eq!(status, 0);
    }
    assert_eq!(run_port(&[], "exit 77").0, 1);
}

#[test]
fn a_command_that_cannot_be_run_exits_with_2() {
    let (status, message) = run_in(Path::new("."), &["suite", "run", "--", "./no-such-port"]);
    assert!(
        status == 2 && message.contains("can't run ./no-such-port"),
        "{message}"
    );
}

#[test]
fn the_recordings_are_written_as_they_are_and_checked_as_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments);
    assert_eq!(run(&["suite", "write", "out", "--game", "QW"]).0, 0);
    let stairs = folder.path().join("out/quakeworld/stairs-up-and-down.json");
    let measured = include_str!("../../../suite/recordings/quakeworld/stairs-up-and-down.json");
    assert_eq!(fs::read_to_string(&stairs).unwrap(), measured);
    let (status, report) = run(&["replay", "out", "--check"]);
    assert!(
        status == 0 && report.ends_with("All 52 recordings match the game.\n"),
        "{report}"
    );

    fs::write(
        &stairs,
        measured.replace("\"world\"", "\"rules\": {\"speed\": 300}, \"world\""),
    )
    .unwrap();
    let (status, report) = run(&["replay", "out", "--check"]);
    assert!(
        status == 1 && report.contains("matches with speed 320 (not 300)"),
        "{report}"
    );
    let (status, report) = run(&["replay", "out", "missing.json", "--check"]);
    assert!(
        status == 2 && report.contains("1 fails, 51 are left out and 1 can't be read"),
        "{report}"
    );
}

#[test]
fn a_charts_table_is_checked_against_the_recording_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| run_in(folder.path(), arguments);
    let save = |format: &str| {
        let text = run(&["record", "view=hops&hops=1", "--format", format]).1;
        fs::write(folder.path().join("hop").with_extension(format), text).unwrap();
    };
    let check = ["replay", "hop.csv", "--check", "--tolerance", "0.01"];
    save("csv");
    let (status, message) = run(&check);
    assert!(
        status == 2 && message.contains("needs its recording"),
        "{message}"
    );
    save("json");
    let (status, words) = run(&check);
    assert!(
        status == 0 && words.contains("can't tell every rule"),
        "{words}"
    );
    assert!(words.contains("air_accelerate 10"), "{words}");
}

/// A folder named for its game, with the right states of two of the suite's recordings as tables.
fn write_tables(parent: &Path) -> PathBuf {
    let folder = parent.join("quake3");
    fs::create_dir(&folder).unwrap();
    for name in ["run-and-stop", "jump-008ms"] {
        let recording = format!("../suite/recordings/quake3/{name}.json");
        let table = run_in(Path::new("."), &["replay", &recording, "--format", "csv"]).1;
        fs::write(folder.join(format!("{name}.csv")), table).unwrap();
    }
    folder
}

#[test]
fn tables_are_checked_from_inside_their_games_folder() {
    let parent = tempfile::tempdir().unwrap();
    let folder = write_tables(parent.path());
    for path in [".", "./", "../quake3/.", "run-and-stop.csv"] {
        let (status, report) = run_in(&folder, &["replay", path, "--check"]);
        assert_eq!(status, 0, "{path}: {report}");
    }
}

#[test]
fn a_broken_link_spoils_only_itself() {
    let parent = tempfile::tempdir().unwrap();
    let folder = write_tables(parent.path());
    let check = || run_in(parent.path(), &["replay", "quake3", "--check"]);
    for (link, target) in [("latest", "gone"), (".#lock.csv", "gone"), ("again", ".")] {
        symlink(target, folder.join(link)).unwrap();
    }
    let (status, report) = check();
    assert!(
        status == 0 && report.contains("All 2 recordings match"),
        "{report}"
    );
    assert!(
        report.ends_with("note: quake3/latest is a link that leads nowhere.\n"),
        "{report}"
    );

    symlink("gone", folder.join("lost.csv")).unwrap();
    let (status, report) = check();
    assert!(
        status == 2 && report.contains("2 match the game and 1 can't be read"),
        "{report}"
    );
    assert!(
        report.contains("lost.csv: it is a link that leads nowhere"),
        "{report}"
    );
}

#[test]
fn a_hidden_folder_is_checked_too() {
    let folder = tempfile::tempdir().unwrap();
    let run = include_str!("../../../suite/recordings/quake3/run-and-stop.json");
    let wrong = run.replace("\"world\"", "\"rules\": {\"speed\": 300}, \"world\"");
    fs::create_dir(folder.path().join(".out")).unwrap();
    for (name, text) in [
        ("right.json", &format!("{run}\n\n")[..]),
        (".out/wrong.json", &wrong),
        (".out/._wrong.json", "\0"),
        (".out/settings.json", "{}"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let (status, report) = run_in(folder.path(), &["replay", ".", "--check"]);
    assert!(
        status == 1 && report.contains("Of 2 recordings"),
        "{report}"
    );
    assert!(report.contains(".out/wrong.json"), "{report}");
}
