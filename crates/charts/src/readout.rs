//! The values at a place on a chart, for the pointer and for the arrow keys.

use hangtime_figure::{
    Axis, Figure, Fill, Ink, Line, Mark, Panel, PanelKind, Point, Stroke, number,
};
use serde::Serialize;

use crate::geometry::{Spot, distance};
use crate::layout::Layout;
use crate::model::Pick;
use crate::palette::Palette;
use crate::plot::Plot;

/// How near the pointer must be to a bar or a path.
const REACH: f64 = 24.0;

/// The values at one place on a chart.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Readout {
    /// The place, in words.
    pub heading: String,
    /// One for each curve that passes it.
    pub entries: Vec<Entry>,
}

/// One curve's value.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Entry {
    /// The curve's label.
    pub label: String,
    /// With its unit.
    pub value: String,
    /// As CSS writes it.
    pub colour: String,
    /// The pixel of the value.
    pub spot: [f64; 2],
}

/// Something that can be walked along: a labelled line, or a panel's bars of one ink in one row.
struct Track<'a> {
    panel: usize,
    label: &'a str,
    ink: Ink,
    stops: Vec<Stop>,
}

#[derive(Clone, Copy)]
struct Stop {
    at: Point,
    /// For a bar in a row, which says nothing but where it is.
    span: Option<[f32; 2]>,
}

fn with_unit(value: f32, axis: &Axis) -> String {
    let decimals = if value.abs() < 100.0 { 3 } else { 2 };
    axis.with_unit(&number::prose(value.into(), decimals))
}

/// Whether a line has values to read.
fn is_curve(line: &Line) -> bool {
    !line.label.is_empty() && line.as_rule().is_none()
}

impl Layout {
    fn tracks<'a>(&self, figure: &'a Figure) -> Vec<Track<'a>> {
        let mut tracks: Vec<Track> = Vec::new();
        for (index, (panel, plot)) in figure.panels.iter().zip(&self.plots).enumerate() {
            if panel.is_plain_bars() || panel.model.is_some() {
                continue;
            }
            let is_seen = |stop: &Stop| {
                let [left, right] = stop
                    .span
                    .unwrap_or([stop.at[0]; 2])
                    .map(|x| plot.x.pixel(x.into()));
                stop.at[1].is_finite()
                    && right >= plot.area.left - 1.0
                    && left <= plot.area.right + 1.0
            };
            let has_lines = panel.lines().any(is_curve);
            // Guides are drawn first, to lie underneath, but are read last.
            let is_guide =
                |mark: &&Mark| matches!(mark, Mark::Line(line) if line.stroke != Stroke::Main);
            for mark in panel
                .marks
                .iter()
                .filter(|mark| !is_guide(mark))
                .chain(panel.marks.iter().filter(is_guide))
            {
                match mark {
                    Mark::Line(line) if is_curve(line) => {
                        let stops = line
                            .points
                            .iter()
                            .map(|&at| Stop { at, span: None })
                            .filter(is_seen)
                            .collect();
                        tracks.push(Track {
                            panel: index,
                            label: &line.label,
                            ink: line.ink,
                            stops,
                        });
                    }
                    Mark::Rect {
                        ink,
                        fill: Fill::Solid,
                        x,
                        y,
                        ..
                    } if !has_lines => {
                        let row = panel.y.rows.get(y[0] as usize);
                        let stop = Stop {
                            at: [(x[0] + x[1]) / 2.0, y[1]],
                            span: row.map(|_| *x),
                        };
                        let label = row.map_or("", String::as_str);
                        match tracks.last_mut() {
                            _ if !is_seen(&stop) => {}
                            Some(last)
                                if last.panel == index
                                    && last.ink == *ink
                                    && last.label == label =>
                            {
                                last.stops.push(stop)
                            }
                            _ => tracks.push(Track {
                                panel: index,
                                label,
                                ink: *ink,
                                stops: vec![stop],
                            }),
                        }
                    }
                    _ => {}
                }
            }
        }
        tracks.retain(|track| !track.stops.is_empty());
        tracks
    }

    /// The values under the pointer.
    pub fn readout(&self, figure: &Figure, palette: &Palette, pointer: Spot) -> Option<Readout> {
        let index = self
            .plots
            .iter()
            .position(|plot| plot.area.grown(4.0).contains(pointer))?;
        let panel = figure.panels.get(index)?;
        let plot = &self.plots[index];
        if panel.model.is_some() {
            return self
                .pick(figure, pointer)
                .map(|pick| pick_readout(pick, palette));
        } else if let Some(cell) = cell_readout(panel, plot, palette, pointer) {
            return Some(cell);
        }
        let away = |stop: &Stop| {
            let spot = plot.spot(stop.at);
            let ends = stop.span.map(|span| span.map(|x| plot.x.pixel(x.into())));
            match ends {
                Some([left, right]) => (left - pointer[0]).max(pointer[0] - right).max(0.0),
                None if panel.equal_scale => distance(spot, pointer),
                None => (spot[0] - pointer[0]).abs(),
            }
        };
        let tracks = self.tracks(figure);
        let mut found: Vec<(&Track, Stop)> = Vec::new();
        for track in tracks.iter().filter(|track| track.panel == index) {
            let nearest = track.stops.iter().copied().reduce(|best, next| {
                if away(&next) < away(&best) {
                    next
                } else {
                    best
                }
            })?;
            let [first, last] = [track.stops[0], track.stops[track.stops.len() - 1]]
                .map(|stop| plot.spot(stop.at)[0]);
            let passes_by = (!panel.equal_scale || panel.kind == PanelKind::Place)
                && nearest.span.is_none()
                && track.stops.len() > 2
                && first <= pointer[0]
                && pointer[0] <= last;
            if passes_by || away(&nearest) <= REACH {
                found.push((track, nearest));
            }
        }
        let closest = found.iter().map(|&(_, stop)| stop).reduce(|best, next| {
            if away(&next) < away(&best) {
                next
            } else {
                best
            }
        })?;
        Some(describe(panel, plot, palette, closest, &found))
    }

    /// How many stops each walkable track has.
    pub fn track_lengths(&self, figure: &Figure) -> Vec<u32> {
        self.tracks(figure)
            .iter()
            .map(|track| track.stops.len() as u32)
            .collect()
    }

    /// The values at one stop of one track.
    pub fn readout_at(
        &self,
        figure: &Figure,
        palette: &Palette,
        track: usize,
        stop: usize,
    ) -> Option<Readout> {
        let tracks = self.tracks(figure);
        let track = tracks.get(track)?;
        let stop = *track.stops.get(stop)?;
        Some(describe(
            &figure.panels[track.panel],
            &self.plots[track.panel],
            palette,
            stop,
            &[(track, stop)],
        ))
    }
}

fn describe(
    panel: &Panel,
    plot: &Plot,
    palette: &Palette,
    closest: Stop,
    found: &[(&Track, Stop)],
) -> Readout {
    let entry = |&(track, Stop { at, span }): &(&Track, Stop)| Entry {
        label: track.label.into(),
        value: match span {
            Some([low, high]) => format!(
                "{} to {}",
                number::prose(low.into(), 3),
                with_unit(high, &panel.x)
            ),
            None if at[0] == closest.at[0] => with_unit(at[1], &panel.y),
            None => format!(
                "{} at {}",
                with_unit(at[1], &panel.y),
                number::prose(at[0].into(), 2)
            ),
        },
        colour: palette.css(track.ink),
        spot: plot.area.nearest(plot.spot(at)),
    };
    let heading = if closest.span.is_some() {
        panel.x.name.clone()
    } else {
        format!("{} {}", panel.x.name, with_unit(closest.at[0], &panel.x))
    };
    Readout {
        heading,
        entries: found.iter().map(entry).collect(),
    }
}

fn pick_readout(Pick { name, at, spot, .. }: Pick, palette: &Palette) -> Readout {
    let entry = Entry {
        label: "x, y, z".into(),
        value: at.map(|part| number::fixed(part.into(), 0)).join(", "),
        colour: palette.css(Ink::Text),
        spot,
    };
    Readout {
        heading: name,
        entries: vec![entry],
    }
}

fn cell_readout(panel: &Panel, plot: &Plot, palette: &Palette, pointer: Spot) -> Option<Readout> {
    let Some(Mark::Cells(cells)) = panel.marks.first() else {
        return None;
    };
    let rows = cells.values.len().checked_div(cells.columns)?;
    let locate = |value: f64, [low, high]: [f32; 2], count: usize| {
        let index = (((value as f32 - low) / (high - low) * count as f32) as usize)
            .min(count.saturating_sub(1));
        (
            index,
            low + (index as f32 + 0.5) * (high - low) / count as f32,
        )
    };
    let (column, x) = locate(plot.x.value(pointer[0]), cells.x, cells.columns);
    let (row, y) = locate(plot.y.value(pointer[1]), cells.y, rows);
    let value = with_unit(
        *cells.values.get(row * cells.columns + column)?,
        &Axis::new(&cells.name, &cells.unit),
    );
    Some(Readout {
        heading: format!(
            "{} {}; {} {}",
            panel.x.name,
            with_unit(x, &panel.x),
            panel.y.name,
            with_unit(y, &panel.y)
        ),
        entries: vec![Entry {
            label: cells.name.clone(),
            value,
            colour: palette.css(Ink::Guide),
            spot: plot.spot([x, y]),
        }],
    })
}
