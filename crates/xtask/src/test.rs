//! Setting up the tests and running them.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::build;
use crate::shell::{cargo, on_path, output, root, run, target, together, tool};

const CHROMIUM_SETTING: &str = "HANGTIME_CHROMIUM";

/// Where Chromium is, or `None` for Playwright's own.
pub struct Browser(Option<PathBuf>);

pub fn all() -> Result<()> {
    let browser = together(rust_tests, prepare)?;
    run(node(&browser).args(["node_modules/@playwright/test/cli.js", "test"]))
}

/// The xtask is tested apart, or its libraries would give the others' new features and a second build.
fn rust_tests() -> Result<()> {
    run(cargo().args(["test", "--locked", "--package=xtask"]))?;
    run(cargo().args(["test", "--locked"]))
}

/// Everything that a browser suite needs: packages, a browser, the site and the command line.
pub fn prepare() -> Result<Browser> {
    install_packages()?;
    let browser = find_or_install_chromium()?;
    build::site(None)?;
    run(cargo().args(["build", "--locked", "--bin", "hangtime"]))?;
    Ok(browser)
}

pub fn node(browser: &Browser) -> Command {
    let mut node = tool("node");
    node.env("CARGO_TARGET_DIR", target())
        .envs(browser.0.iter().map(|path| (CHROMIUM_SETTING, path)));
    node
}

pub fn install_packages() -> Result<()> {
    let modified = |path: &str| {
        root()
            .join(path)
            .metadata()
            .and_then(|file| file.modified())
            .ok()
    };
    if modified("node_modules/.package-lock.json") >= modified("package-lock.json") {
        return Ok(());
    }
    // The package's own `prepare` script would build the site a second time.
    run(tool("npm").args(["ci", "--ignore-scripts"]))
        .context("the tests need Node 20 or later, with npm")
}

fn find_or_install_chromium() -> Result<Browser> {
    let find = || {
        [
            "chromium",
            "chromium-browser",
            "google-chrome",
            "google-chrome-stable",
        ]
        .into_iter()
        .find_map(on_path)
    };
    if let Some(path) = std::env::var_os(CHROMIUM_SETTING)
        .map(PathBuf::from)
        .or_else(find)
    {
        return Ok(Browser(Some(path)));
    }
    let is_debian = std::fs::read_to_string(Path::new("/etc/os-release"))
        .is_ok_and(|system| system.lines().any(|line| line == "ID=debian"));
    if is_debian && output(tool("id").arg("-u")).as_deref() == Some("0") {
        run(tool("apt-get").arg("update"))?;
        let packages = [
            "install",
            "--yes",
            "--no-install-recommends",
            "chromium",
            "fonts-dejavu-core",
        ];
        run(tool("apt-get")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .args(packages))?;
        return Ok(Browser(find()));
    }
    run(tool("node").args([
        "node_modules/@playwright/test/cli.js",
        "install",
        "chromium",
    ]))
    .with_context(|| {
        format!("no Chromium was found; install one, or name it in {CHROMIUM_SETTING}")
    })?;
    Ok(Browser(None))
}
