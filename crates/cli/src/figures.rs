//! A finished study, as a table, a picture and notes.

use std::path::Path;

use anyhow::{Error, Result, anyhow, bail};
use hangtime_charts::Png;
use hangtime_figure::{Headings, Site, TableMarkup};
use hangtime_studies::{Refusal, Study};

use crate::files;

const PNG_SCALE: f32 = 2.0;

pub fn explain(refusal: Refusal) -> Error {
    match refusal.fix() {
        Some(fix) => anyhow!("{refusal}\nThis would work: {}", fix.link),
        None => refusal.into(),
    }
}

pub fn tell_notes(study: &Study) {
    for note in &study.figure.notes {
        let offer = note
            .offer
            .as_ref()
            .map(|offer| format!(" {}: {}", offer.label, offer.link));
        files::tell(&format!("note: {}{}", note.text, offer.unwrap_or_default()));
    }
}

/// Prints a study's table. In the format for a terminal, its sentence and its details follow.
pub fn print_table(study: &Study, format: TableMarkup, headings: Headings) -> Result<()> {
    files::print(&study.figure.table_in(format, headings))?;
    if format == TableMarkup::Text {
        files::print(&format!("\n{}\n", study.figure.sentence))?;
        for detail in &study.figure.details {
            files::print(&format!("- {detail}\n"))?;
        }
    }
    Ok(())
}

/// Where a picture is to go. It is checked before any work is done.
pub struct Picture<'a> {
    path: &'a Path,
    width: u32,
    is_png: bool,
}

impl<'a> Picture<'a> {
    pub fn at(path: &'a Path, width: u32) -> Result<Self> {
        let ends_in = |ending: &str| {
            path.extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(ending))
        };
        if path != Path::new("-") && !ends_in("svg") && !ends_in("png") {
            bail!("the output {} must end in .svg or .png", path.display());
        }
        Ok(Self {
            path,
            width,
            is_png: ends_in("png"),
        })
    }

    pub fn write(&self, study: &Study, site: Option<&Site>) -> Result<()> {
        let svg = hangtime_charts::svg(&study.figure, self.width.into(), site);
        if self.path == Path::new("-") {
            files::print(&svg)
        } else if self.is_png {
            files::write(self.path, &png(&svg)?)
        } else {
            files::write(self.path, svg.as_bytes())
        }
    }
}

fn png(svg: &str) -> Result<Vec<u8>> {
    let Png { bytes, missing, .. } = Png::of(svg, PNG_SCALE)?;
    if !missing.is_empty() {
        files::tell(&format!(
            "warning: no installed font has \"{missing}\", so the PNG shows boxes there. Install one \
             that does, or write an SVG."
        ));
    }
    Ok(bytes)
}
