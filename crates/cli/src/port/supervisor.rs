//! Starting a port's processes, and seeing that none outlives the run.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::system::{self, Strays};

/// Runs one command at a time. All that they started is ended when this is dropped, or when a
/// signal ends the program.
pub struct Supervisor(Arc<Mutex<Processes>>);

struct Processes {
    /// The command, with its process group or its job object.
    running: Option<Box<dyn ChildWrapper>>,
    strays: Strays,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        let processes = Arc::new(Mutex::new(Processes {
            running: None,
            strays: Strays::adopt(),
        }));
        let shared = Arc::clone(&processes);
        system::on_fatal_signal(move |die| {
            // The lock is held to the end, so that nothing more is started or reported.
            let mut processes = lock(&shared);
            processes.end_all();
            die();
        })?;
        Ok(Self(processes))
    }

    pub fn start(&self, command: Command) -> io::Result<()> {
        let mut command = CommandWrap::from(command);
        system::contain(&mut command);
        let mut processes = lock(&self.0);
        processes.running = Some(command.spawn()?);
        Ok(())
    }

    /// How the command itself has exited, if it has. Its children may still run.
    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        match &mut lock(&self.0).running {
            Some(group) => group.inner_mut().try_wait(),
            None => Ok(None),
        }
    }

    /// Ends the command and its children. A daemon that has left its group, as a build server
    /// does, may serve the next command too.
    pub fn stop(&self) {
        lock(&self.0).end_running();
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        lock(&self.0).end_all();
    }
}

impl Processes {
    fn end_running(&mut self) {
        let Some(mut group) = self.running.take() else {
            return;
        };
        if let Ok(None) = group.inner_mut().try_wait() {
            self.strays.end_below(group.id());
        }
        // It fails where the group is empty already.
        if group.start_kill().is_ok() {
            group.wait().ok();
        }
    }

    fn end_all(&mut self) {
        self.end_running();
        self.strays.end_below(std::process::id());
    }
}

fn lock(processes: &Mutex<Processes>) -> MutexGuard<'_, Processes> {
    processes.lock().unwrap_or_else(PoisonError::into_inner)
}
