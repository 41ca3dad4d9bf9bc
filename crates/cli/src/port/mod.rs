//! Running somebody's port on one recording, whatever it does.
//!
//! It reads and writes temporary files. With pipes, a port that doesn't read, or that leaves a
//! child behind, could stall the run.

mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hangtime_recording::MAX_BYTES;
use supervisor::Supervisor;

/// The exit status of a skipped test, as Automake and Meson have it.
const LEFT_OUT: i32 = 77;
const LOOK_EVERY: Duration = Duration::from_millis(1);
/// How much of the end of its standard error is quoted.
const QUOTED_BYTES: u64 = 2000;
const QUOTED_LINES: usize = 10;

pub enum Reply {
    Printed(Vec<u8>),
    LeftOut(String),
    Failed(String),
}

pub struct Port<'a> {
    program: &'a OsStr,
    arguments: &'a [OsString],
    timeout: Duration,
    supervisor: Supervisor,
}

impl<'a> Port<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Result<Self> {
        let (program, arguments) = command.split_first().context("name the port")?;
        Ok(Self {
            program,
            arguments,
            timeout,
            supervisor: Supervisor::new().context("can't listen for Ctrl-C")?,
        })
    }

    /// It is an error only if the port can't be started.
    pub fn ask(&self, question: &str) -> Result<Reply> {
        let scratch = || tempfile::tempfile().context("can't make a temporary file");
        let (mut input, mut output, mut errors) = (scratch()?, scratch()?, scratch()?);
        input.write_all(question.as_bytes())?;
        input.rewind()?;
        let mut command = system::command(self.program);
        command
            .args(self.arguments)
            .stdin(input)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        self.supervisor
            .start(command)
            .with_context(|| format!("can't run {}", self.program.display()))?;

        let ending = self.wait([&output, &errors])?;
        self.supervisor.stop();
        let said = last_words(&mut errors)?;
        let mut printed = Vec::new();
        output.rewind()?;
        output
            .take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut printed)?;
        let failed = |how: &str| Reply::Failed(format!("The port {how}.{said}"));
        Ok(match ending {
            Ending::TooSlow => failed(&format!(
                "was stopped after {:?}, with no answer",
                self.timeout
            )),
            Ending::TooLong => failed(&format!("printed more than {} MiB", MAX_BYTES >> 20)),
            Ending::Exited(status) if status.code() == Some(LEFT_OUT) => {
                Reply::LeftOut(format!("The port leaves it out.{said}"))
            }
            Ending::Exited(status) if !status.success() => {
                failed(&format!("crashed, with {status}"))
            }
            Ending::Exited(_) if printed.trim_ascii().is_empty() => failed("printed nothing"),
            Ending::Exited(_) => Reply::Printed(printed),
        })
    }

    fn wait(&self, outputs: [&File; 2]) -> io::Result<Ending> {
        let began = Instant::now();
        let is_full = |file: &&File| file.metadata().is_ok_and(|it| it.len() > MAX_BYTES as u64);
        loop {
            if let Some(status) = self.supervisor.status()? {
                return Ok(Ending::Exited(status));
            } else if outputs.iter().any(is_full) {
                return Ok(Ending::TooLong);
            } else if began.elapsed() > self.timeout {
                return Ok(Ending::TooSlow);
            }
            thread::sleep(LOOK_EVERY);
        }
    }
}

enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooLong,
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
