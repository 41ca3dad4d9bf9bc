//! Running other programs from the repository's root.

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

use anyhow::{Context, Result, ensure};

/// Asked of Cargo at run time, since one built xtask may serve several checkouts.
pub fn root() -> PathBuf {
    let own = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    own.ancestors().nth(2).unwrap_or(Path::new(".")).into()
}

pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

pub fn tool(name: &str) -> Command {
    let mut command = Command::new(on_path(name).unwrap_or_else(|| name.into()));
    command.current_dir(root());
    // Cargo describes the xtask itself in these, and build scripts that watch them would rerun.
    for (variable, _) in env::vars_os() {
        if variable.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(variable);
        }
    }
    command
}

pub fn cargo() -> Command {
    let mut command = tool("cargo");
    command.env("CARGO_TARGET_DIR", target());
    command
}

/// Does two things at once. A build ends on one core, and the other thing can use the rest.
pub fn together<T: Send>(
    one: impl FnOnce() -> Result<()>,
    other: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        one()?;
        other.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| {
        format!(
            "can't run {}; is it installed?",
            command.get_program().display()
        )
    })?;
    ensure!(
        status.success(),
        "{} {:?} failed",
        command.get_program().display(),
        command.get_args().collect::<Vec<_>>()
    );
    Ok(())
}

/// What a command prints, if it runs and succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command
        .output()
        .ok()
        .filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Unlike `Command`, this finds the `.cmd` file that `npm` is on Windows.
pub fn on_path(name: &str) -> Option<PathBuf> {
    which::which(name).ok()
}
