//! What a Unix shell does for a program, and Windows leaves to it.
#![cfg(windows)]

use std::fs;
use std::process::Command;

const HANGTIME: &str = env!("CARGO_BIN_EXE_hangtime");

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_pattern_names_its_files() {
    let pattern = "../../tests/demos/q3-*fps.dm_68";
    let table = printed(Command::new(HANGTIME).args(["demo", pattern]));
    assert!(table.contains("q3-60fps") && table.contains("q3-333fps"));
}

#[test]
fn the_question_mark_of_a_link_is_no_pattern() {
    let link = "https://example.org/hangtime/?view=jump&fps=125";
    assert!(printed(Command::new(HANGTIME).args(["table", link])).contains("48.528"));
}

#[test]
fn a_port_that_is_a_cmd_file_is_found_by_its_bare_name() {
    // Node installs `npx` as both of these. The one with no ending is for a Unix shell.
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("npx"), "#!/bin/sh\nexit 1\n").unwrap();
    let script = format!("@\"{HANGTIME}\" %*\r\n");
    fs::write(folder.path().join("npx.cmd"), script).unwrap();
    let report = printed(
        Command::new(HANGTIME)
            .env("PATH", folder.path())
            .args(["suite", "run", "--game", "trepidation"])
            .args(["--timeout", "120", "--", "npx", "replay", "-"]),
    );
    assert!(report.ends_with("All 8 recordings match the game.\n"));
}

#[test]
fn a_child_that_never_ends_does_not_hold_the_port_up() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, script: &str| fs::write(folder.path().join(name), script).unwrap();
    write("spin.cmd", "@echo off\r\n:again\r\ngoto again\r\n");
    let port = format!("@start /b cmd /c spin.cmd\r\n@\"{HANGTIME}\" replay -\r\n");
    write("port.cmd", &port);
    let report = printed(Command::new(HANGTIME).current_dir(&folder).args([
        "suite",
        "run",
        "--game",
        "trepidation",
        "--",
        ".\\port",
    ]));
    assert!(report.ends_with("All 8 recordings match the game.\n"));
    // A folder can't be removed while a process is in it.
    folder.close().unwrap();
}
