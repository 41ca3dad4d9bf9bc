//! A finished study, as a table, a picture and notes.

use std::path::Path;

use anyhow::{Error, Result, anyhow, bail};
use hangtime_charts::{GIF_WIDTH, Raster};
use hangtime_figure::{Headings, PICTURE_WIDTH, Site, TableMarkup};
use hangtime_studies::{Refusal, Study};

use crate::files;

const PNG_SCALE: f32 = 2.0;

pub fn explain(refusal: Refusal) -> Error {
    match refusal.fix() {
        Some(fix) => anyhow!("{refusal}\nThis would work: {}", fix.link),
        None if matches!(refusal, Refusal::MissingMap(_)) => {
            anyhow!("{refusal} Give its .bsp or .pk3 with --maps.")
        }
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
pub fn print_table(
    study: &Study,
    site: Option<&Site>,
    format: TableMarkup,
    headings: Headings,
) -> Result<()> {
    files::print(&study.figure.table_linked_to(site, format, headings))?;
    if format == TableMarkup::Text {
        files::print(&format!("\n{}\n", study.figure.sentence))?;
        for detail in &study.figure.details {
            files::print(&format!("- {detail}\n"))?;
        }
        for offer in &study.figure.related {
            files::print(&format!("- {}: {}\n", offer.label, offer.link))?;
        }
    } else if study.figure.table.rows.is_empty() {
        // It may be that nothing could be looked for, and not that nothing was found.
        files::tell(&format!("note: {}", study.figure.sentence));
    }
    Ok(())
}

/// Where a picture is to go. It is checked before any work is done.
pub struct Picture<'a> {
    path: &'a Path,
    width: Option<u32>,
    format: Format,
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
    Gif,
}

impl<'a> Picture<'a> {
    pub fn at(path: &'a Path, width: Option<u32>) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match ending.to_str() {
            _ if path == Path::new("-") => Format::Svg,
            Some("svg") => Format::Svg,
            Some("png") => Format::Png,
            Some("gif") => Format::Gif,
            _ => bail!(
                "the output {} must end in .svg, .png or .gif",
                path.display()
            ),
        };
        Ok(Self {
            path,
            width,
            format,
        })
    }

    pub fn write(&self, study: &Study, site: Option<&Site>) -> Result<()> {
        let width_or = |usual| {
            self.width
                .map(f64::from)
                .or(study.figure.width)
                .unwrap_or(usual)
        };
        let svg = || hangtime_charts::svg(&study.figure, width_or(PICTURE_WIDTH), site);
        let raster = match self.format {
            Format::Svg if self.path == Path::new("-") => return files::print(&svg()),
            Format::Svg => return files::write(self.path, svg().as_bytes()),
            Format::Png => Raster::png(&svg(), PNG_SCALE)?,
            Format::Gif => Raster::gif(&study.figure, width_or(GIF_WIDTH))?,
        };
        if !raster.missing.is_empty() {
            files::tell(&format!(
                "warning: no installed font has \"{}\", so the picture shows boxes there. Install \
                 one that does, or write an SVG.",
                raster.missing
            ));
        }
        files::write(self.path, &raster.bytes)
    }
}
