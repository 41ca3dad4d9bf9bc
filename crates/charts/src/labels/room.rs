//! What is where in a plot, in small squares, so that a label can be kept off it.

use hangtime_figure::{Fill, Ink, Line, Mark, Panel, Stroke};

use crate::geometry::{self, Area, Spot};
use crate::marks::HANDLE_RADIUS;
use crate::plot::Plot;

const SQUARE: f64 = 3.0;
/// A curve with this much of its length under one of another colour coincides with it.
const HIDDEN_SHARE: f64 = 0.85;

/// Some of the things that cross a square: a bit for each ink of main curves, then for each ink of
/// lesser ones, then one for solid shapes.
pub(super) type Things = u32;

const INKS: u32 = 12;
pub(super) const MAIN_CURVES: Things = (1 << INKS) - 1;
pub(super) const CURVES: Things = (1 << (2 * INKS)) - 1;
const SOLIDS: Things = 1 << (2 * INKS);
pub(super) const ANYTHING: Things = Things::MAX;

pub(super) fn thing(ink: Ink, stroke: Stroke) -> Things {
    let place = match ink {
        Ink::Series(index) | Ink::Shade(index) => u32::from(index) % 8,
        Ink::Guide => 8,
        Ink::Good => 9,
        Ink::Middling => 10,
        Ink::Bad => 11,
    };
    1 << (place + if stroke == Stroke::Main { 0 } else { INKS })
}

pub(super) struct Room {
    plot: Area,
    columns: usize,
    squares: Vec<Things>,
    /// For each of the panel's marks: the longest piece of it that is seen, if it is a line.
    pub traces: Vec<Vec<Spot>>,
    /// The inks of curves that would hide another, were they solid.
    pub hiding: Vec<Ink>,
}

impl Room {
    pub fn of(panel: &Panel, plot: &Plot) -> Self {
        let columns = (plot.area.width() / SQUARE) as usize + 1;
        let rows = (plot.area.height() / SQUARE) as usize + 1;
        let mut room = Self {
            plot: plot.area,
            columns,
            squares: vec![0; columns * rows],
            traces: Vec::new(),
            hiding: Vec::new(),
        };
        if panel.has_y_scale() {
            // The axis' line at zero would strike a label through.
            room.add_line(&Line::level("", 0.0), plot);
        }
        for mark in &panel.marks {
            let trace = room.add(mark, plot);
            room.traces.push(trace);
        }
        room
    }

    fn add(&mut self, mark: &Mark, plot: &Plot) -> Vec<Spot> {
        let mut block = |area: Area| self.block(area);
        match mark {
            Mark::Line(line) => return self.add_line(line, plot),
            Mark::Arrow { ink, from, to, .. } => {
                let ends = plot.area.clip(&[plot.spot(*from), plot.spot(*to)]).concat();
                self.cross(&ends, thing(*ink, Stroke::Main));
                return ends;
            }
            // A series' own shape is part of the data, however faintly it is filled.
            Mark::Rect {
                ink, fill, x, y, ..
            } if *fill == Fill::Solid || matches!(ink, Ink::Series(_)) => {
                block(plot.rectangle(*x, *y))
            }
            // A label may lie inside another's, but its outline would strike it through.
            Mark::Rect {
                fill: Fill::Outlined,
                x,
                y,
                ..
            } => {
                let Area {
                    left,
                    top,
                    right,
                    bottom,
                } = plot.rectangle(*x, *y);
                block(Area::between([left, top], [right, top]));
                block(Area::between([left, bottom], [right, bottom]));
                block(Area::between([left, top], [left, bottom]));
                block(Area::between([right, top], [right, bottom]));
            }
            Mark::Handle { at, .. } => block(Area::at(plot.spot(*at)).grown(HANDLE_RADIUS)),
            Mark::Rect { .. } | Mark::Band { .. } | Mark::Cells(_) | Mark::Label { .. } => {}
        }
        Vec::new()
    }

    fn add_line(&mut self, line: &Line, plot: &Plot) -> Vec<Spot> {
        let mut longest = Vec::new();
        let mut hidden_share = 0.0;
        for piece in plot.pieces(line, 1.0 / SQUARE) {
            let shared = self.cross(&piece, thing(line.ink, line.stroke));
            if geometry::length(&piece) >= geometry::length(&longest) {
                longest = piece;
                hidden_share = shared;
            }
        }
        if line.stroke == Stroke::Main && !line.label.is_empty() && hidden_share >= HIDDEN_SHARE {
            self.hiding.push(line.ink);
        }
        longest
    }

    /// Returns the share of the line that other main curves had crossed already.
    fn cross(&mut self, spots: &[Spot], own: Things) -> f64 {
        let mut count = 0;
        let mut shared = 0;
        for pair in spots.windows(2) {
            let samples = (geometry::distance(pair[0], pair[1]) / SQUARE) as usize + 1;
            for sample in 0..=samples {
                let spot = geometry::along(pair[0], pair[1], sample as f64 / samples as f64);
                let [column, row] = self.square(spot);
                let square = &mut self.squares[row * self.columns + column];
                count += 1;
                shared += u32::from(*square & MAIN_CURVES & !own != 0);
                *square |= own;
            }
        }
        f64::from(shared) / f64::from(count.max(1))
    }

    fn block(&mut self, area: Area) {
        if area.overlaps(&self.plot) {
            for row in self.rows(area) {
                self.squares[row].fill(SOLIDS);
            }
        }
    }

    /// Whether any of these things is in an area.
    pub fn has(&self, area: Area, things: Things) -> bool {
        self.rows(area)
            .any(|row| self.squares[row].iter().any(|square| square & things != 0))
    }

    #[inline(always)]
    fn square(&self, [x, y]: Spot) -> [usize; 2] {
        let column = ((x - self.plot.left) / SQUARE) as usize;
        let row = ((y - self.plot.top) / SQUARE) as usize;
        [
            column.min(self.columns - 1),
            row.min(self.squares.len() / self.columns - 1),
        ]
    }

    /// The places of an area's squares, a row at a time.
    fn rows(&self, area: Area) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let [left, top] = self.square([area.left, area.top]);
        let [right, bottom] = self.square([area.right, area.bottom]);
        let columns = self.columns;
        (top..bottom + 1).map(move |row| row * columns + left..row * columns + right + 1)
    }
}
