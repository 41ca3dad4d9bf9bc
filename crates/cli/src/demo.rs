//! `hangtime demo`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use hangtime_demo::{MAX_BYTES, ReadError};
use hangtime_figure::{Figure, TableMarkup, escape};
use hangtime_files::FileKind;
use hangtime_map::Maps;
use hangtime_studies::{DemoFile, DemoTable, File, Source, Study};

use crate::arguments::DemoArguments;
use crate::figures::{Picture, explain, print_table, tell_notes};
use crate::{BAD_INPUT, files};

pub fn run(arguments: &DemoArguments, maps: &Maps) -> Result<ExitCode> {
    if arguments.output.is_none() && arguments.figure.is_none() {
        return print_tables(arguments, maps);
    }
    let output = arguments.output.as_deref();
    let picture = output
        .map(|path| Picture::at(path, arguments.width))
        .transpose()?;
    let study = figure_of(arguments, maps)?;
    tell_notes(&study);
    match picture {
        Some(picture) => picture.write(&study, None)?,
        None => print_table(&study, None, arguments.format, arguments.headings)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// A file itself, or the demos in a folder and below it.
fn demos_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_demo = |name: &str| FileKind::in_folder(name) == Some(FileKind::Demo);
    let found: Vec<_> = files::in_folder(path, files::Hidden::Skipped, is_demo).collect();
    ensure!(
        !found.is_empty(),
        "{} is a folder with no demos in it. Their names end in .dm_68, .dm_91 or the like",
        name_of(path)
    );
    Ok(found)
}

fn name_of(path: &Path) -> String {
    escape::one_line(&path.to_string_lossy())
}

fn read(path: &Path) -> Result<DemoFile> {
    let name = name_of(path);
    if files::length(path) > Some(MAX_BYTES as u64) {
        return Err(ReadError::TooLarge).context(name);
    }
    DemoFile::read(&files::read(path, MAX_BYTES)?, &name).context(name)
}

fn figure_of(arguments: &DemoArguments, maps: &Maps) -> Result<Study> {
    let found = arguments.files.iter().map(|path| demos_at(path));
    let paths = found.collect::<Result<Vec<_>>>()?.concat();
    let (demo, rival) = match &paths[..] {
        [only] => (read(only)?, None),
        [first, second] => (read(first)?, Some(read(second)?)),
        _ => bail!(
            "a figure is of one demo or of two, and {} were given",
            paths.len()
        ),
    };
    let faults = demo.notes();
    let demos = std::iter::once(demo).chain(rival);
    let mut files = Vec::from_iter(demos.map(|demo| Rc::new(demo) as Rc<dyn File>));
    files.push(Rc::new(maps.clone()));
    let source = Source::new(arguments.figure.as_deref().unwrap_or(""), files);
    let mut study = source.map_err(explain)?.task().finish().map_err(explain)?;
    // On the page only the first figure tells of damage. Here each stands alone.
    let notes = &mut study.figure.notes;
    for fault in faults {
        if !notes.iter().any(|note| note.text.ends_with(&fault)) {
            notes.push(fault.into());
        }
    }
    Ok(study)
}

/// One table for all the files that can be read.
fn print_tables(arguments: &DemoArguments, maps: &Maps) -> Result<ExitCode> {
    let mut all: Option<Figure> = None;
    let has_sentences =
        (arguments.table, arguments.format) == (DemoTable::Summary, TableMarkup::Text);
    let mut sentences = String::new();
    let mut status = ExitCode::SUCCESS;
    let each_of = |path| match demos_at(path) {
        Ok(paths) => paths.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    };
    let paths = arguments.files.iter().map(PathBuf::as_path);
    for found in paths.flat_map(each_of) {
        let (file, path) = match found.and_then(|path| Ok((read(&path)?, path))) {
            Ok(both) => both,
            Err(error) => {
                files::tell(&format!("hangtime: {error:#}"));
                status = BAD_INPUT.into();
                continue;
            }
        };
        let file = Rc::new(file).among(maps);
        let about = format!("{}: ", name_of(&path));
        file.notes()
            .iter()
            .for_each(|note| files::tell(&format!("note: {about}{note}")));
        if has_sentences {
            for sentence in file.sentences() {
                sentences += &format!("\n{about}{sentence}\n");
            }
        }
        let mut own = file.table(arguments.table);
        match &mut all {
            Some(all) => all.table.rows.append(&mut own.table.rows),
            None => all = Some(own),
        }
    }
    if let Some(all) = all {
        files::print(&all.table_in(arguments.format, arguments.headings))?;
    }
    files::print(&sentences)?;
    Ok(status)
}
