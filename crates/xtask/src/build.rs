//! The static site: `web/` as it is, the bound wasm, and the pre-rendered examples.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{cargo, output, root, run, target, tool};

const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub fn dist() -> PathBuf {
    root().join("dist")
}

pub fn site(address: Option<&str>) -> Result<()> {
    explorer()?;
    examples(address)
}

/// All but the pre-rendered examples, whose PNG renderer takes longer to build than the rest.
pub fn explorer() -> Result<()> {
    if dist().exists() {
        fs::remove_dir_all(dist())?;
    }
    copy_folder(&root().join("web"), &dist())?;
    fs::copy(root().join("LICENSE"), dist().join("LICENSE.txt"))?;
    wasm()
}

pub fn examples(address: Option<&str>) -> Result<()> {
    run(cargo()
        .args(["run", "--quiet", "--locked", "--profile", "test", "--package", "hangtime-pages", "--"])
        .arg(dist())
        .args(address))
}

pub fn wasm() -> Result<()> {
    add_wasm_target()?;
    let mut build = cargo();
    build.args(["build", "--locked", "--package", "hangtime-wasm", "--profile", "wasm", "--target", WASM_TARGET]);
    // Panic messages would otherwise publish the paths of the machine that built the site.
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    if let Some(home) = home {
        let sources = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
        let flags: Vec<_> =
            sources.map(|source| format!("--remap-path-prefix={}=crates", source.path().display())).collect();
        build.arg("--config").arg(format!("target.{WASM_TARGET}.rustflags={flags:?}"));
    }
    run(&mut build)?;
    Bindgen::new()
        .input_path(target().join(WASM_TARGET).join("wasm/hangtime_wasm.wasm"))
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(dist().join("wasm"))
}

/// A `rust-toolchain.toml` would be ignored wherever rustup's auto-install is off.
fn add_wasm_target() -> Result<()> {
    let library = output(tool("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]));
    if library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    run(tool("rustup").args(["target", "add", WASM_TARGET]))
        .with_context(|| format!("Rust's {WASM_TARGET} library is missing; install it the way that you installed Rust"))
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
