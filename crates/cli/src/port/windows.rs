//! Keeping hold of a port's processes on Windows, where a job object does it all.

use std::ffi::OsStr;
use std::io;
use std::process::Command;

use process_wrap::std::{CommandWrap, JobObject, KillOnDrop};

/// `Command` itself looks only for an `.exe`, and `npx` is `npx.cmd`.
pub fn command(program: &OsStr) -> Command {
    Command::new(which::which(program).unwrap_or_else(|_| program.into()))
}

/// The job must be outermost: waiting on what it wraps then doesn't wait for the port's children.
pub fn contain(command: &mut CommandWrap) {
    command.wrap(KillOnDrop).wrap(JobObject);
}

/// The system ends the job when this program ends, however it does.
pub fn on_fatal_signal(_tidy: impl Fn(&dyn Fn())) -> io::Result<()> {
    Ok(())
}

/// There are none: no process can leave the job.
pub struct Strays;

impl Strays {
    pub fn adopt() -> Self {
        Self
    }

    pub fn end_below(&self, _ancestor: u32) {}
}
