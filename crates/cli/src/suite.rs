//! `hangtime suite`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use hangtime_core::Game;
use hangtime_suite::{CaseResult, Checker, Test};

use crate::arguments::PortArguments;
use crate::files::name_of;
use crate::port::{Port, Reply};
use crate::{DIFFERS, files, report};

pub fn write(folder: &Path, game: Option<Game>) -> Result<()> {
    let tests = tests_of(game);
    for test in &tests {
        let path = folder.join(&test.name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).with_context(|| format!("can't make {}", name_of(parent)))?;
        files::write(&path, test.json.as_bytes())?;
    }
    let count = tests.len();
    files::print(&format!(
        "Wrote {count} recordings to {}.\n",
        name_of(folder)
    ))
}

pub fn run(arguments: &PortArguments) -> Result<ExitCode> {
    let tests = tests_of(arguments.game);
    let count = tests.len();
    let mut checker = Checker::new(arguments.tolerance.unwrap_or_default());
    let port = Port::new(&arguments.command, arguments.timeout)?;
    for (test, number) in tests.into_iter().zip(1..) {
        show_progress(&format!("{number} of {count}: {}", test.name));
        let reply = match test.topics().find(|topic| arguments.skip.contains(topic)) {
            Some(topic) => Reply::LeftOut(format!("It uses {}.", topic.name())),
            None => port
                .ask(&test.question())
                .inspect_err(|_| show_progress(""))?,
        };
        let (name, mut recording) = (test.name, test.recording);
        match reply {
            Reply::Printed(output) => match recording.read_states(&output) {
                Ok(()) => checker.compare(&name, recording),
                Err(error) => {
                    let reason = format!("What the port printed can't be read: {error}");
                    checker.fail(&name, recording, &reason);
                }
            },
            Reply::LeftOut(reason) => checker.leave_out(&name, recording, &reason),
            Reply::Failed(reason) => checker.fail(&name, recording, &reason),
        }
    }
    drop(port);
    show_progress("");
    let report = checker.finish();
    files::print(&report::in_full(&report))?;
    Ok(match (report.failed(), report.count(CaseResult::Passed)) {
        (0, 1..) => ExitCode::SUCCESS,
        _ => DIFFERS.into(),
    })
}

fn tests_of(game: Option<Game>) -> Vec<Test> {
    let Some(game) = game else {
        return Test::all();
    };
    if let Some(base) = game.profile().modelled_on {
        files::tell(&format!(
            "note: {} is a preset of {}, so these are that game's recordings.",
            game.profile().name,
            base.profile().name
        ));
    }
    Test::of_game(game)
}

/// On one line, which each call replaces. A log gets none of it.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        write!(io::stderr(), "\r{text:70}\r").ok();
    }
}
