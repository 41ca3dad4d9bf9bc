//! Running somebody's port on one recording, whatever it does.
//!
//! It reads and writes temporary files. With pipes, a port that doesn't read, or that leaves a
//! child behind, could stall the run.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hangtime_recording::MOST_BYTES;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait_timeout::ChildExt;

/// The exit status of a skipped test, as Automake and Meson have it.
const LEFT_OUT: i32 = 77;
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// How much of the end of its standard error is quoted.
const QUOTED_BYTES: u64 = 2000;
const QUOTED_LINES: usize = 10;

pub enum Reply {
    Printed(Vec<u8>),
    LeftOut(String),
    Failed(String),
}

/// It is an error only if the port can't be started.
pub fn ask(command: &[OsString], question: &str, timeout: Duration) -> Result<Reply> {
    let (program, arguments) = command.split_first().context("name the port")?;
    let scratch = || tempfile::tempfile().context("can't make a temporary file");
    let (mut input, mut output, mut errors) = (scratch()?, scratch()?, scratch()?);
    input.write_all(question.as_bytes())?;
    input.rewind()?;
    let mut child = Command::new(program)
        .args(arguments)
        .stdin(input)
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?)
        .spawn()
        .with_context(|| format!("can't run {}", program.display()))?;

    let ending = wait(&mut child, [&output, &errors], timeout)?;
    let said = last_words(&mut errors)?;
    let mut printed = Vec::new();
    output.rewind()?;
    output
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut printed)?;
    let failed = |how: &str| Reply::Failed(format!("The port {how}.{said}"));
    Ok(match ending {
        Ending::TooSlow => failed(&format!("was stopped after {timeout:?}, with no answer")),
        Ending::TooLong => failed(&format!("printed more than {} MiB", MOST_BYTES >> 20)),
        Ending::Exited(status) if status.code() == Some(LEFT_OUT) => {
            Reply::LeftOut(format!("The port leaves it out.{said}"))
        }
        Ending::Exited(status) if !status.success() => failed(&format!("crashed, with {status}")),
        Ending::Exited(_) if printed.trim_ascii().is_empty() => failed("printed nothing"),
        Ending::Exited(_) => Reply::Printed(printed),
    })
}

enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooLong,
}

fn wait(child: &mut Child, outputs: [&File; 2], timeout: Duration) -> io::Result<Ending> {
    let began = Instant::now();
    let is_full = |file: &&File| file.metadata().is_ok_and(|it| it.len() > MOST_BYTES as u64);
    let ending = loop {
        if let Some(status) = child.wait_timeout(LOOK_EVERY)? {
            return Ok(Ending::Exited(status));
        } else if outputs.iter().any(is_full) {
            break Ending::TooLong;
        } else if began.elapsed() > timeout {
            break Ending::TooSlow;
        }
    };
    kill_with_descendants(child.id());
    child.kill()?;
    child.wait()?;
    Ok(ending)
}

/// The port itself is often the child of a script. A process group would do this too, but would
/// also shield the port from Ctrl-C.
fn kill_with_descendants(id: u32) {
    let Ok(mut system) = System::new() else {
        return;
    };
    let bare = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
    let mut doomed = Vec::from_iter(system.process(Pid::from_u32(id)));
    while let Some(parent) = doomed.pop() {
        parent.kill();
        // Windows keeps a dead parent's number, which a younger process may since have been given.
        doomed.extend(system.processes().values().filter(|other| {
            other.parent() == Some(parent.pid()) && other.start_time() >= parent.start_time()
        }));
    }
}

/// One line follows the reason, and several stand under it.
fn last_words(errors: &mut File) -> io::Result<String> {
    let start = errors.metadata()?.len().saturating_sub(QUOTED_BYTES);
    errors.seek(SeekFrom::Start(start))?;
    let mut bytes = Vec::new();
    errors.take(QUOTED_BYTES).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<_> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    Ok(match &lines[lines.len().saturating_sub(QUOTED_LINES)..] {
        [] => String::new(),
        [line] => format!(" It said: {line}"),
        lines => format!("\n  | {}", lines.join("\n  | ")),
    })
}
