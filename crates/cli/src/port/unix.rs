//! Keeping hold of a port's processes on Unix: by a process group, and by their parents.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::process::{self, Command};
use std::{io, thread};

use process_wrap::std::{CommandWrap, ProcessGroup};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

pub fn command(program: &OsStr) -> Command {
    Command::new(program)
}

pub fn contain(command: &mut CommandWrap) {
    command.wrap(ProcessGroup::leader());
    // For SIGKILL, which leaves no time to tidy up.
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
}

/// A group of its own doesn't hear the terminal's Ctrl-C. `tidy` is handed the way to die of the
/// signal, which is how a shell's loop knows to stop.
pub fn on_fatal_signal(tidy: impl Fn(&dyn Fn()) + Send + 'static) -> io::Result<()> {
    let hang_up = (!is_under_nohup()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    thread::spawn(move || {
        for signal in &mut signals {
            tidy(&|| drop(emulate_default_handler(signal)));
        }
    });
    Ok(())
}

/// Safe Rust can't ask whether a signal is ignored, but a child inherits that.
fn is_under_nohup() -> bool {
    let probe = Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .output();
    probe.is_ok_and(|probe| probe.status.success())
}

/// The processes that have left a port's group, as those of `setsid` and `timeout` do.
pub struct Strays {
    /// Children from before any port. A shell makes the `tee` of `> >(tee log)` one.
    spared: HashSet<Pid>,
}

impl Strays {
    /// On Linux an orphan then becomes this process's child, and so can still be found.
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true).ok();
        let own = Some(Pid::from_u32(process::id()));
        let system = all_processes();
        let all = system.iter().flat_map(|system| system.processes().values());
        let children = all.filter(|process| process.parent() == own);
        Self {
            spared: children.map(|child| child.pid()).collect(),
        }
    }

    /// Kills a process's descendants, and looks again for any that they started meanwhile.
    pub fn end_below(&self, ancestor: u32) {
        let mut killed = HashSet::new();
        while let Some(system) = all_processes() {
            let count = killed.len();
            let mut parents = vec![Pid::from_u32(ancestor)];
            while let Some(parent) = parents.pop() {
                for (&id, process) in system.processes() {
                    if process.parent() == Some(parent) && !self.spared.contains(&id) {
                        process.kill();
                        killed.insert(id);
                        parents.push(id);
                    }
                }
            }
            if killed.len() == count {
                break;
            }
        }
    }
}

fn all_processes() -> Option<System> {
    let mut system = System::new().ok()?;
    let bare = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
    Some(system)
}
