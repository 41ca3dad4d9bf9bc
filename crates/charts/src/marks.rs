//! The data of a panel.

use hangtime_figure::{Cells, Fill, Ink, Line, Mark, Marker, Panel, PinKind, Point, Stroke};

use crate::geometry::{self, Area, Spot};
use crate::palette::Paint;
use crate::pen::Pen;
use crate::plot::Plot;

pub(crate) const BAND_OPACITY: f64 = 0.16;
const GROUND_OPACITY: f64 = 0.16;
/// Dots are drawn when they are on average this far apart.
const DOT_SPACING: f64 = 7.0;
/// Cells are coloured in this many shades, so that neighbours can share a rectangle.
const SHADES: f64 = 24.0;
pub(crate) const HANDLE_RADIUS: f64 = 7.0;

/// With `fades_curves`, the main curves are faint, for the players' trails to be drawn over.
pub(crate) fn draw_marks(panel: &Panel, plot: &Plot, fades_curves: bool, pen: &Pen) {
    // Thousands of bars can fall on a few hundred pixels, so those that touch are drawn as one.
    let mut bars: Vec<(Ink, Area)> = Vec::new();
    for mark in &panel.marks {
        if !matches!(mark, Mark::Rect { .. } | Mark::Label { .. }) {
            draw_bars(&mut bars, plot, pen);
        }
        match mark {
            Mark::Line(line) if fades_curves && line.stroke == Stroke::Main => {
                draw_faded(line, plot, pen)
            }
            Mark::Line(line) => draw_line(line, plot, pen),
            Mark::Ground(rings) => draw_ground(rings, plot, pen),
            Mark::Band { ink, points, .. } => draw_band(points, *ink, plot, pen),
            Mark::Rect {
                ink,
                fill,
                x,
                y,
                label,
            } => {
                let whole = plot.rectangle(*x, *y);
                let touches = |(known, bar): &&mut (Ink, Area)| {
                    known == ink
                        && (bar.top, bar.bottom) == (whole.top, whole.bottom)
                        && bar.grown(1.0).overlaps(&whole)
                };
                if !whole.overlaps(&plot.area) {
                    continue;
                } else if *fill != Fill::Solid || !label.is_empty() {
                    draw_rect(whole, *ink, *fill, plot, pen);
                } else if let Some((_, bar)) = bars.iter_mut().rev().take(3).find(touches) {
                    bar.right = bar.right.max(whole.right);
                } else {
                    bars.push((*ink, whole));
                }
            }
            Mark::Cells(cells) => draw_cells(cells, plot, pen),
            Mark::Arrow { ink, from, to, .. } => {
                for ends in plot.area.clip(&[plot.spot(*from), plot.spot(*to)]) {
                    draw_arrow([ends[0], ends[1]], *ink, pen);
                }
            }
            Mark::Label { .. } | Mark::Handle { .. } => {}
        }
    }
    draw_bars(&mut bars, plot, pen);
}

fn draw_bars(bars: &mut Vec<(Ink, Area)>, plot: &Plot, pen: &Pen) {
    for (ink, bar) in bars.drain(..) {
        draw_rect(bar, ink, Fill::Solid, plot, pen);
    }
}

/// The dots of labels, and handles, which go over all else.
pub(crate) fn draw_points(panel: &Panel, plot: &Plot, pen: &Pen) {
    let background = pen.style.palette.background.into();
    let has_dot = |text: &str| match &panel.model {
        // Any other pin has a symbol of its own.
        Some(model) => model
            .pins
            .iter()
            .any(|pin| pin.kind == PinKind::Remark && pin.name == text),
        None => panel.y.rows.is_empty() || text.is_empty(),
    };
    for mark in &panel.marks {
        match mark {
            Mark::Label { ink, at, text }
                if has_dot(text) && plot.area.grown(1.0).contains(plot.spot(*at)) =>
            {
                pen.dot(plot.spot(*at), 4.5, background);
                pen.dot(plot.spot(*at), 3.25, pen.colour(*ink).into());
            }
            Mark::Handle { at, .. } if plot.area.contains(plot.spot(*at)) => {
                pen.dot(plot.spot(*at), HANDLE_RADIUS, pen.style.palette.text.into());
                pen.dot(plot.spot(*at), 4.5, background);
            }
            _ => {}
        }
    }
}

pub(crate) fn draw_marker(marker: &Marker, plot: &Plot, pen: &Pen) {
    let spot = plot.spot(marker.at);
    if plot.area.grown(1.0).contains(spot) {
        pen.dot(spot, 11.0, Paint(pen.colour(marker.ink), 0.25));
        pen.dot(spot, 6.5, pen.style.palette.text.into());
        pen.dot(spot, 4.5, pen.colour(marker.ink).into());
    }
}

fn draw_line(line: &Line, plot: &Plot, pen: &Pen) {
    for piece in plot.pieces(line, pen.style.pixel_ratio) {
        pen.curve(&geometry::simplified(&piece), line.ink, line.stroke);
    }
    if line.dots {
        let seen: Vec<Spot> = line
            .points
            .iter()
            .map(|&point| plot.spot(point))
            .filter(|&spot| plot.area.grown(1.5).contains(spot))
            .collect();
        if seen.len() as f64 * DOT_SPACING <= geometry::length(&seen).min(1.6 * plot.area.width()) {
            seen.into_iter()
                .for_each(|spot| pen.dot(spot, 2.4, pen.colour(line.ink).into()));
        }
    }
}

fn draw_faded(line: &Line, plot: &Plot, pen: &Pen) {
    for piece in plot.pieces(line, pen.style.pixel_ratio) {
        pen.path(
            &geometry::simplified(&piece),
            Paint(pen.colour(line.ink), 0.3),
            1.5,
        );
    }
}

fn draw_ground(rings: &[Vec<Point>], plot: &Plot, pen: &Pen) {
    let colour = pen.colour(Ink::Guide);
    let rings: Vec<_> = rings.iter().map(|ring| plot.outline(ring)).collect();
    let seen = plot.area.clip_polygon(&geometry::with_holes(&rings));
    if seen.len() > 2 {
        pen.polygon(&seen, Paint(colour, GROUND_OPACITY));
    }
    for piece in rings.iter().flat_map(|ring| plot.area.clip(ring)) {
        pen.path(&piece, colour.into(), 1.5);
    }
}

fn draw_band(points: &[[f32; 3]], ink: Ink, plot: &Plot, pen: &Pen) {
    // Wide in y, so that an edge above or below the plot is flattened onto it and not cut.
    let columns = Area {
        top: -1e15,
        bottom: 1e15,
        ..plot.area
    };
    let edge = |side: usize| {
        let spots: Vec<_> = points
            .iter()
            .map(|point| plot.spot([point[0], point[side]]))
            .collect();
        columns
            .clip(&spots)
            .concat()
            .into_iter()
            .map(|spot| plot.area.nearest(spot))
    };
    let outline: Vec<_> = edge(1).chain(edge(2).rev()).collect();
    if outline.len() > 2 {
        pen.polygon(
            &geometry::simplified(&outline),
            Paint(pen.colour(ink), BAND_OPACITY),
        );
    }
}

fn draw_rect(whole: Area, ink: Ink, fill: Fill, plot: &Plot, pen: &Pen) {
    let area = plot.area.overlap(whole);
    let colour = pen.colour(ink);
    let solid = fill == Fill::Solid;
    let visible = if solid && area.width() < 1.5 {
        Area {
            left: area.left - 0.5,
            right: area.left + 1.0,
            ..area
        }
    } else {
        area
    };
    pen.fill(visible, Paint(colour, if solid { 1.0 } else { 0.11 }));
    if fill == Fill::Outlined {
        for piece in plot
            .area
            .clip(&plot.area.grown(20.0).overlap(whole).outline())
        {
            pen.path(&piece, colour.into(), 1.5);
        }
    }
}

fn draw_cells(cells: &Cells, plot: &Plot, pen: &Pen) {
    let columns = cells.columns.max(1);
    let greatest = f64::from(cells.greatest()).max(1e-9);
    // 0 is any loss. A cast rounds faster than `round`, which wasm lacks.
    let shade = |&value: &f32| (f64::from(value) / greatest * SHADES + 1.5) as u8;
    let shades: Vec<u8> = cells.values.iter().map(shade).collect();
    let rows = cells.values.len().div_ceil(columns);
    let corner = |column: usize, row: usize| {
        let along = |ends: [f32; 2], index: usize, count: usize| {
            ends[0] + (ends[1] - ends[0]) * index as f32 / count as f32
        };
        plot.area
            .nearest(plot.spot([along(cells.x, column, columns), along(cells.y, row, rows)]))
    };
    // One shade at a time, since changing colour is the slow part.
    let mut by_shade = vec![Vec::new(); SHADES as usize + 2];
    for (row, shades) in shades.chunks(columns).enumerate() {
        let mut column = 0;
        for alike in shades.chunk_by(|a, b| a == b) {
            let area = Area::between(corner(column, row), corner(column + alike.len(), row + 1));
            by_shade[usize::from(alike[0]).min(SHADES as usize + 1)].push(area);
            column += alike.len();
        }
    }
    for (shade, areas) in by_shade.into_iter().enumerate() {
        let paint = pen.style.palette.heat((shade as f64 - 1.0) / SHADES).into();
        areas.into_iter().for_each(|area| pen.fill(area, paint));
    }
}

pub(crate) fn draw_arrow([from, to]: [Spot; 2], ink: Ink, pen: &Pen) {
    let length = geometry::distance(from, to);
    let paint = pen.colour(ink).into();
    pen.dot(from, 2.5, paint);
    if length > 2.0 {
        let head = length.min(9.0);
        let neck = geometry::along(to, from, head / length);
        let [x, y] = [
            (to[1] - from[1]) / length * head * 0.5,
            (from[0] - to[0]) / length * head * 0.5,
        ];
        pen.path(&[from, neck], paint, 2.25);
        pen.polygon(
            &[to, [neck[0] + x, neck[1] + y], [neck[0] - x, neck[1] - y]],
            paint,
        );
    }
}
