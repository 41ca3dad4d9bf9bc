//! `cargo xtask`: builds, serves, tests and measures Hangtime.

mod archive;
mod build;
mod publish;
mod serve;
mod shell;
mod test;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use shell::{cargo, run, target, together, tool};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the whole static site to dist/
    Build {
        /// The site's public address, for link cards and the Share panel
        #[arg(long, value_name = "URL")]
        site: Option<String>,
    },
    /// Build the site and zip it, as a release does, and print the archive's path
    Archive {
        /// The site's public address, for link cards
        #[arg(long, value_name = "URL")]
        site: Option<String>,
        /// Default: target/archive
        #[arg(long, value_name = "FOLDER")]
        into: Option<PathBuf>,
    },
    /// Build the site and serve it on loopback
    Serve {
        /// Default: 8080, or any free port if that is taken
        #[arg(long)]
        port: Option<u16>,
    },
    /// Set up what the tests need, and run them
    Test,
    /// Run rustfmt, clippy, Biome and tsc
    Lint,
    /// Measure speed and size, and print one table
    Bench {
        /// Only these: engine, drawing, explorer, motion, examples, tasks, phone, demo, scaling or matrix
        parts: Vec<String>,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Build { site } => build::site(site.as_deref()),
        Task::Archive { site, into } => {
            build::site(site.as_deref())?;
            let path = archive::write(&into.unwrap_or_else(|| target().join("archive")))?;
            println!("{}", path.display());
            Ok(())
        }
        Task::Serve { port } => {
            build::explorer()?;
            std::thread::spawn(|| {
                build::pages(None).inspect_err(|error| {
                    eprintln!("The guide, examples and manual are missing: {error}")
                })
            });
            serve::dist(port)
        }
        Task::Test => test::all(),
        Task::Lint => lint(),
        Task::Bench { parts } => bench(&parts),
    }
}

fn lint() -> Result<()> {
    run(cargo().args(["fmt", "--all", "--check"]))?;
    let clippy = ["clippy", "--locked", "--workspace", "--all-targets"];
    together(
        || run(cargo().args(clippy).args(["--", "--deny", "warnings"])),
        // tsc needs the declarations that binding the wasm writes.
        || test::install_packages().and_then(|()| build::wasm()),
    )?;
    run(tool("npm").args(["run", "--silent", "lint"]))
}

fn bench(parts: &[String]) -> Result<()> {
    let browser = test::prepare()?;
    for package in [
        "hangtime-recording",
        "hangtime-charts",
        "hangtime-demo",
        "hangtime-map",
        "hangtime-studies",
    ] {
        let examples = ["--package", package, "--examples"];
        run(cargo()
            .args(["build", "--locked", "--release"])
            .args(examples))?;
    }
    run(test::node(&browser).arg("tests/bench/run.js").args(parts))
}
