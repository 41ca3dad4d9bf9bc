//! The static site: `web/` without its comments, the bound wasm, and the pre-rendered examples.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{cargo, output, root, run, target, tool};
use crate::shrink;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// LLVM passes that add bytes for gains which the browser's own compiler makes anyway.
const SMALLER_CODE: [&str; 5] = [
    "-disable-lsr",
    "-disable-machine-licm",
    "-enable-pre=false",
    "-enable-load-pre=false",
    "-inline-threshold=5",
];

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
        .args([
            "run",
            "--quiet",
            "--locked",
            "--profile",
            "test",
            "--package",
            "hangtime-pages",
            "--",
        ])
        .arg(dist())
        .args(address))
}

/// `bindings` is all that a chart needs. `tools` has the rest too, and is fetched only on demand.
pub fn wasm() -> Result<()> {
    add_wasm_target()?;
    bind("bindings", &["--no-default-features"])?;
    bind("tools", &[])
}

fn bind(name: &str, features: &[&str]) -> Result<()> {
    let mut build = cargo();
    build.args([
        "build",
        "--locked",
        "--package",
        "hangtime-wasm",
        "--profile",
        "wasm",
        "--target",
        WASM_TARGET,
    ]);
    run(build.args(features).arg("--config").arg(compiler_flags()))?;
    let mut bound = Bindgen::new()
        .input_path(target().join(WASM_TARGET).join("wasm/hangtime_wasm.wasm"))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    shrink::drop_panic_messages(bound.wasm_mut());
    let renamed = shrink::shorten_imports(bound.wasm_mut());
    bound.emit(dist().join("wasm"))?;
    let module = dist().join(format!("wasm/{name}_bg.wasm"));
    fs::write(
        &module,
        shrink::with_like_functions_together(&fs::read(&module)?)?,
    )?;
    let glue = dist().join(format!("wasm/{name}.js"));
    let source = renamed
        .iter()
        .fold(fs::read_to_string(&glue)?, |source, (old, new)| {
            source.replace(old, new)
        });
    Ok(fs::write(glue, shrink::without_comments(&source))?)
}

fn compiler_flags() -> String {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let sources = home
        .and_then(|home| fs::read_dir(home.join("registry/src")).ok())
        .into_iter()
        .flatten()
        .flatten();
    // Otherwise the wasm would publish the paths of the machine that built it.
    let mut flags: Vec<_> = sources
        .map(|source| format!("--remap-path-prefix={}=", source.path().display()))
        .collect();
    // Copies take fewer bytes with SIMD, whose arithmetic is the same to the bit.
    flags.push("-Ctarget-feature=+simd128".into());
    flags.extend(SMALLER_CODE.map(|option| format!("-Cllvm-args={option}")));
    format!("target.{WASM_TARGET}.rustflags={flags:?}")
}

/// A `rust-toolchain.toml` would be ignored wherever rustup's auto-install is off.
fn add_wasm_target() -> Result<()> {
    let library = output(tool("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]));
    if library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    run(tool("rustup").args(["target", "add", WASM_TARGET])).with_context(|| {
        format!(
            "Rust's {WASM_TARGET} library is missing; install it the way that you installed Rust"
        )
    })
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            copy_file(&entry.path(), &to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

fn copy_file(from: &Path, to: &Path) -> Result<()> {
    let mut bytes = fs::read(from)?;
    if from
        .extension()
        .is_some_and(|extension| extension == "js" || extension == "css")
    {
        bytes = shrink::without_comments(std::str::from_utf8(&bytes)?).into();
    }
    Ok(fs::write(to, bytes)?)
}
