//! What a panel's marks put in the way of its labels.

use hangtime_figure::{Fill, Ink, Line, Mark, Panel, PanelKind, Stroke};

use crate::geometry::{self, Area, Spot};
use crate::marks::HANDLE_RADIUS;
use crate::motion;
use crate::placement::{OccupancyGrid, SQUARE, Things};
use crate::plot::Plot;

/// A curve with this much of its length under one of another colour coincides with it.
const HIDDEN_SHARE: f64 = 0.85;

// There is a bit for each ink of main curves, then for each ink of lesser ones, then one for solid shapes.
const INKS: u32 = 12;
pub(super) const MAIN_CURVES: Things = (1 << INKS) - 1;
pub(super) const CURVES: Things = (1 << (2 * INKS)) - 1;
const SOLIDS: Things = 1 << (2 * INKS);

pub(super) fn thing(ink: Ink, stroke: Stroke) -> Things {
    let bit = match ink {
        Ink::Series(index) | Ink::Shade(index) => u32::from(index) % 8,
        Ink::Text | Ink::Guide | Ink::Water => 8,
        Ink::Good => 9,
        Ink::Middling => 10,
        Ink::Bad => 11,
    };
    1 << (bit + if stroke == Stroke::Main { 0 } else { INKS })
}

pub(super) struct Obstacles {
    pub grid: OccupancyGrid,
    /// For each of the panel's marks: the longest piece of it that is seen, if it is a line.
    pub traces: Vec<Vec<Spot>>,
    /// The inks of curves that would hide another, were they solid.
    pub hiding: Vec<Ink>,
}

impl Obstacles {
    pub fn of(panel: &Panel, plot: &Plot) -> Self {
        let mut obstacles = Self {
            grid: OccupancyGrid::new(plot.area),
            traces: Vec::new(),
            hiding: Vec::new(),
        };
        if panel.has_y_scale() && panel.kind == PanelKind::Chart {
            // The axis' line at zero would strike a label through.
            obstacles.add_line(&Line::level("", 0.0), plot);
        }
        let is_faint = |line: &Line| line.stroke == Stroke::Dotted && line.label.is_empty();
        let are_many = panel.lines().filter(|line| is_faint(line)).count() > 1;
        for mark in &panel.marks {
            let trace = match mark {
                // Several nameless rows of dots would leave no room, and are too faint to spoil text.
                Mark::Line(line) if are_many && is_faint(line) => Vec::new(),
                _ => obstacles.add(mark, plot),
            };
            obstacles.traces.push(trace);
        }
        for mover in panel.movers.iter().filter(|_| panel.has_players()) {
            if let Some(area) = motion::box_of(mover, mover.at(mover.still), plot) {
                obstacles.grid.fill(area, SOLIDS);
            }
        }
        obstacles
    }

    fn add(&mut self, mark: &Mark, plot: &Plot) -> Vec<Spot> {
        let mut block = |area: Area| self.grid.fill(area, SOLIDS);
        match mark {
            Mark::Line(line) => return self.add_line(line, plot),
            Mark::Arrow { ink, from, to, .. } => {
                let ends = plot.area.clip(&[plot.spot(*from), plot.spot(*to)]).concat();
                self.grid.add_line(&ends, thing(*ink, Stroke::Main), 0);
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
            Mark::Ground(rings) => {
                for piece in rings
                    .iter()
                    .flat_map(|ring| plot.area.clip(&plot.outline(ring)))
                {
                    self.grid.add_line(&piece, SOLIDS, 0);
                }
            }
            Mark::Handle { at, .. } => block(Area::at(plot.spot(*at)).grown(HANDLE_RADIUS)),
            Mark::Rect { .. } | Mark::Band { .. } | Mark::Cells(_) | Mark::Label { .. } => {}
        }
        Vec::new()
    }

    fn add_line(&mut self, line: &Line, plot: &Plot) -> Vec<Spot> {
        let own = thing(line.ink, line.stroke);
        let mut longest = Vec::new();
        let mut hidden_share = 0.0;
        for piece in plot.pieces(line, 1.0 / SQUARE) {
            let shared = self.grid.add_line(&piece, own, MAIN_CURVES & !own);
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
}
