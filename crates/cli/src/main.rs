//! `hangtime`: the explorer's figures from a shell.

mod arguments;
mod check;
mod demo;
mod figures;
mod files;
mod maps;
mod port;
mod progress;
mod report;
mod suite;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use arguments::{Action, Arguments, RunFormat, SuiteAction};
use clap::Parser;
use figures::{Picture, explain, print_table, tell_notes};
use hangtime_figure::{Figure, Headings, Site, TableMarkup, number};
use hangtime_map::Maps;
use hangtime_recording::Recording;
use hangtime_studies::{Source, Study};

const DIFFERS: u8 = 1;
const BAD_INPUT: u8 = 2;

/// Well past the longest link, so that the refusal comes from the link's own reader.
const MAX_LINK_BYTES: usize = 1 << 20;

fn main() -> ExitCode {
    // A shell on Windows leaves `*.dm_68` for the program to expand.
    let arguments = Arguments::parse_from(wild::args_os());
    run(arguments).unwrap_or_else(|error| {
        files::tell(&format!("hangtime: {error:#}"));
        BAD_INPUT.into()
    })
}

fn run(Arguments { action, maps }: Arguments) -> Result<ExitCode> {
    let maps = &maps::found_in(&maps)?;
    match action {
        Action::Chart {
            link,
            output,
            width,
            site,
        } => chart(&link, output.as_deref(), width, site, maps)?,
        Action::Table {
            link,
            format,
            headings,
            site,
            check,
        } => {
            let link = read_link(&link)?;
            let (study, site) = (study(&link, maps)?, site.or_else(|| link.parse().ok()));
            print_table(&study, site.as_ref(), format, headings)?;
            if check {
                return check_items(&study);
            }
        }
        Action::Snippet { link, format, site } => {
            let link = read_link(&link)?;
            let site = site
                .or_else(|| link.parse().ok())
                .context("a snippet links back to the explorer: give its address with --site")?;
            files::print(&study(&link, maps)?.figure.snippet_in(format, &site, &[]))?;
        }
        Action::Inspect { link } => inspect(&study(&read_link(&link)?, maps)?)?,
        Action::Record {
            link,
            series,
            format,
        } => {
            let study = study(&read_link(&link)?, maps)?;
            let index = series as usize - 1;
            if study.misses(index) {
                files::tell(&format!(
                    "note: The run of series {series} misses. --series picks another."
                ));
            }
            print_run(&study.recording(index).map_err(explain)?, format)?;
        }
        Action::Replay {
            files,
            check: true,
            tolerance,
            ..
        } => return check::run(&files, tolerance.unwrap_or_default(), maps),
        Action::Replay { files, format, .. } => replay(&files, format, maps)?,
        Action::Suite(SuiteAction::Write { folder, game }) => suite::write(&folder, game)?,
        Action::Suite(SuiteAction::Run(arguments)) => return suite::run(&arguments),
        Action::Demo(arguments) => return demo::run(&arguments, maps),
        Action::Licences => {
            let own = "Hangtime is free software under the GNU General Public License, \
                       version 2 or later.";
            files::print(&format!(
                "{own}\n\nIts PNGs are set in DejaVu Sans, under these terms:\n\n{}",
                hangtime_charts::font_licence()
            ))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn read_link(link: &str) -> Result<String> {
    if link != "-" {
        return Ok(link.into());
    }
    let bytes = files::read(Path::new(link), MAX_LINK_BYTES)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into())
}

fn study(link: &str, maps: &Maps) -> Result<Study> {
    let source = Source::new(link, vec![Rc::new(maps.clone())]).map_err(explain)?;
    let study = progress::finish(source.task()).map_err(explain)?;
    tell_notes(&study);
    Ok(study)
}

fn check_items(study: &Study) -> Result<ExitCode> {
    let count = study
        .unfair_items
        .context("--check needs a finished view=survey of two or more series")?;
    if count == 0 {
        return Ok(ExitCode::SUCCESS);
    }
    let items = if count == 1 { "item is" } else { "items are" };
    files::tell(&format!(
        "{count} {items} open to only some series. A survey with list=items names them."
    ));
    Ok(DIFFERS.into())
}

fn chart(
    link: &str,
    output: Option<&Path>,
    width: Option<u32>,
    site: Option<Site>,
    maps: &Maps,
) -> Result<()> {
    let picture = output.map(|path| Picture::at(path, width)).transpose()?;
    let link = read_link(link)?;
    let study = study(&link, maps)?;
    let site = site.or_else(|| link.parse().ok());
    if let Some(picture) = picture {
        return picture.write(&study, site.as_ref());
    }
    let name = format!("{}.png", study.figure.file_stem());
    Picture::at(Path::new(&name), width)?.write(&study, site.as_ref())?;
    files::print(&format!("{name}\n"))
}

fn inspect(study: &Study) -> Result<()> {
    let (series, step) = study
        .inspected
        .context("name the step in the link, as in view=jump&step=23")?;
    let report = study.inspect(series, step).map_err(explain)?;
    let figure = Figure::default().with_table(report.table());
    let table = figure.table_in(TableMarkup::Text, Headings::Names);
    let error = report
        .rounding_error
        .map(|part| number::short(part, 3))
        .join(", ");
    files::print(&format!(
        "Step {step}: {}\n\n{table}\nRounding so far: {error}\n{}\n",
        report.input, report.story
    ))
}

fn print_run(recording: &Recording, format: RunFormat) -> Result<()> {
    files::print(&match format {
        RunFormat::Json => recording.to_json()?,
        RunFormat::Csv => recording.to_csv()?,
    })
}

fn replay(paths: &[PathBuf], format: RunFormat, maps: &Maps) -> Result<()> {
    let [path] = paths else {
        bail!("only one recording can be printed. To check several, add --check");
    };
    let name = files::name_of(path);
    ensure!(
        !path.is_dir(),
        "{name} is a folder. To check it, add --check"
    );
    let bytes = files::read(path, hangtime_recording::MAX_BYTES)?;
    let recording = Recording::read_among(&bytes, maps).context(name)?;
    if let Some(note) = recording.note_on_map() {
        files::tell(&format!("note: {note}"));
    }
    print_run(&recording, format)
}
