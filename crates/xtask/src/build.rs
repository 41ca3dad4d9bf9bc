//! The static site: `web/` with the bound wasm, under a version, and the pre-rendered pages.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::publish;
use crate::shell::{cargo, output, root, run, target, tool};

const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The demos that `demo.html` offers.
const EXAMPLE_DEMOS: [&str; 2] = ["sloppy-bot.dm_68", "regular-bot.dm_68"];

pub fn dist() -> PathBuf {
    root().join("dist")
}

pub fn site(address: Option<&str>) -> Result<()> {
    explorer()?;
    minify()?;
    pages(address)
}

fn minify() -> Result<()> {
    let mut scripts = publish::files_in(&dist())?;
    scripts.retain(|path| path.extension().is_some_and(|ending| ending == "js"));
    run(cargo()
        .args(["run", "--quiet", "--locked", "--package", "hangtime-minify"])
        .arg("--")
        .args(scripts))
}

/// The site, but for the minifying and the pre-rendered pages, whose libraries take longer to build than the rest.
pub fn explorer() -> Result<()> {
    wasm()?;
    if dist().exists() {
        fs::remove_dir_all(dist())?;
    }
    publish::versioned(&root().join("web"), &dist())?;
    fs::copy(root().join("LICENSE"), dist().join("LICENSE.txt"))?;
    fs::create_dir(dist().join("demos"))?;
    for name in EXAMPLE_DEMOS {
        fs::copy(
            root().join("tests/demos").join(name),
            dist().join("demos").join(name),
        )?;
    }
    Ok(())
}

/// The guide, the examples and the manual.
pub fn pages(address: Option<&str>) -> Result<()> {
    // Without `--package`, its libraries get the features that the tests build them with.
    run(cargo()
        .args(["run", "--quiet", "--locked", "--bin", "hangtime-pages"])
        .arg("--")
        .arg(root())
        .arg(dist())
        .args(address))
}

/// Builds and binds `explorer`, which is all that a link needs, and `tools`, which comes on demand.
pub fn wasm() -> Result<()> {
    run(&mut cargo_for_wasm("build")?)?;
    // Whatever is in the folder is published, so nothing of another build may be left there.
    let folder = root().join("web/wasm");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    bind("explorer", &folder)?;
    bind("tools", &folder)
}

pub fn cargo_for_wasm(action: &str) -> Result<Command> {
    add_wasm_target()?;
    let mut command = cargo();
    command
        .args([action, "--locked", "--package", "hangtime-wasm"])
        .args(["--profile", "wasm", "--target", WASM_TARGET])
        .args(["--config", &path_remapping()]);
    Ok(command)
}

fn bind(name: &str, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(target().join(WASM_TARGET).join(format!("wasm/{name}.wasm")))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)
}

/// Flags that drop the registry's folder from paths. Without them, panic messages
/// would publish the paths of the machine that built the wasm.
fn path_remapping() -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let remap =
        |registry: fs::DirEntry| format!("--remap-path-prefix={}=", registry.path().display());
    let flags: Vec<_> = registries
        .into_iter()
        .flatten()
        .flatten()
        .map(remap)
        .collect();
    format!("target.{WASM_TARGET}.rustflags={flags:?}")
}

/// Installs the wasm target. A `rust-toolchain.toml` would be ignored wherever rustup's auto-install is off.
fn add_wasm_target() -> Result<()> {
    let library = output(tool("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]));
    if library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    run(tool("rustup").args(["target", "add", WASM_TARGET])).with_context(|| {
        format!("Rust's {WASM_TARGET} library is missing; install it as you installed Rust")
    })
}
