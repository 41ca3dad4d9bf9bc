//! `hangtime replay --check`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use hangtime_figure::escape::one_line;
use hangtime_map::Maps;
use hangtime_recording::{Comparison, Verdict};
use hangtime_suite::{ARCHIVE, Batch, CaseResult, Checker, Entry, Finding};

use crate::files::{Hidden, name_of};
use crate::{BAD_INPUT, DIFFERS, files, report};

pub fn run(paths: &[PathBuf], comparison: Comparison, maps: &Maps) -> Result<ExitCode> {
    let mut batch = gather(paths)?;
    batch.add_maps(maps);
    let entries = batch.entries();
    if let [entry] = &entries[..] {
        return check_one(entry, comparison);
    }
    let mut checker = Checker::new(comparison);
    for entry in &entries {
        checker.compare_entry(entry);
    }
    let report = checker.finish();
    files::print(&report::in_full(&report))?;
    let is_idle = report.count(CaseResult::LeftOut) == entries.len();
    Ok(if is_idle || report.count(CaseResult::Unreadable) > 0 {
        BAD_INPUT.into()
    } else if report.failed() > 0 {
        DIFFERS.into()
    } else {
        ExitCode::SUCCESS
    })
}

fn check_one(entry: &Entry, comparison: Comparison) -> Result<ExitCode> {
    let name = one_line(entry.name());
    let recording = entry
        .read()
        .map_err(|cause| anyhow!("{name}: {}", one_line(&cause)))?;
    let Finding {
        verdict,
        words,
        caveat,
        ..
    } = Finding::of(&recording, comparison);
    match verdict {
        Verdict::NoStates => {
            bail!("{name} has no states to check. Without --check they are computed")
        }
        Verdict::Matches { .. } => {
            let caveat = caveat.map(|caveat| caveat + "\n").unwrap_or_default();
            files::print(&format!("{words}\n{caveat}"))?;
            Ok(ExitCode::SUCCESS)
        }
        _ => {
            let stages = report::stages(&recording, verdict.first_fault());
            let about = report::about(Some(&recording), "");
            files::tell(format!("{name}: {words}{about}\n{stages}").trim_end());
            Ok(DIFFERS.into())
        }
    }
}

fn gather(paths: &[PathBuf]) -> Result<Batch> {
    let here = env::current_dir().unwrap_or_default();
    let empty = || Batch::in_folder(&here.to_string_lossy());
    let mut batch = empty();
    for path in paths {
        if path.is_dir() {
            add_folder(&mut batch, path)?;
        } else if paths.len() == 1 {
            batch.add(&name_of(path), &read(path)?)?;
        } else {
            add_file(&mut batch, path)?;
        }
    }
    if batch.has_tables() {
        let mut references = empty();
        references.add("the suite", ARCHIVE)?;
        let beside = paths.iter().map(|path| path.with_extension("json"));
        for path in beside.filter(|path| path.is_file() && !paths.contains(path)) {
            add_file(&mut references, &path)?;
        }
        batch.add_references(references);
    }
    Ok(batch)
}

fn add_folder(batch: &mut Batch, folder: &Path) -> Result<()> {
    let mut paths = files::in_folder(folder, Hidden::Included, Batch::wants).peekable();
    if paths.peek().is_none() {
        batch.add_unreadable(&name_of(folder), "this folder has no .json or .csv files")?;
    }
    paths.try_for_each(|path| add_file(batch, &path))
}

fn add_file(batch: &mut Batch, path: &Path) -> Result<()> {
    match read(path) {
        Ok(bytes) => batch.add(&name_of(path), &bytes)?,
        Err(error) => batch.add_unreadable(&name_of(path), &error.root_cause().to_string())?,
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    files::read(path, Batch::max_bytes(&name_of(path)))
}
