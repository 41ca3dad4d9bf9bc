//! Puts text beside points and curves, where it covers least. A label with no room is left out:
//! the legend and the table still have it.

use hangtime_figure::Ink;

use crate::geometry::{self, Area, Spot};
use crate::palette::{Colour, Paint};
use crate::pen::{Align, Pen};
use crate::text::Font;

/// The side of the squares in which curves are remembered.
const SQUARE: f64 = 5.0;
const TEXT_HEIGHT: f64 = 15.0;
/// Which way from its point a label may lie, best first.
const DIRECTIONS: [[f64; 2]; 8] = [
    [0.0, -1.0],
    [1.0, -1.0],
    [-1.0, -1.0],
    [1.0, 0.0],
    [-1.0, 0.0],
    [0.0, 1.0],
    [1.0, 1.0],
    [-1.0, 1.0],
];
/// How far along a curve its name may go, best first.
const ANCHORS: [f64; 7] = [0.5, 0.65, 0.35, 0.8, 0.2, 0.93, 0.07];
/// Beyond the first of these distances a line leads from the point to its label.
const DISTANCES: [f64; 3] = [6.0, 22.0, 42.0];

pub(crate) struct Labeller<'a> {
    plot: Area,
    pen: &'a Pen<'a>,
    columns: usize,
    /// For each square, a bit for each curve that crosses it.
    curves: Vec<u32>,
    curve_count: u32,
    taken: Vec<Area>,
    unnamed: Vec<Unnamed<'a>>,
}

struct Unnamed<'a> {
    name: &'a str,
    ink: Ink,
    bit: u32,
    anchors: Vec<Spot>,
}

#[derive(Clone, Copy)]
struct Place {
    cost: f64,
    area: Area,
    anchor: Spot,
}

impl<'a> Labeller<'a> {
    pub fn new(plot: Area, pen: &'a Pen<'a>) -> Self {
        let columns = (plot.width() / SQUARE) as usize + 1;
        let rows = (plot.height() / SQUARE) as usize + 1;
        Self {
            plot,
            pen,
            columns,
            curves: vec![0; columns * rows],
            curve_count: 0,
            taken: Vec::new(),
            unnamed: Vec::new(),
        }
    }

    #[inline(always)]
    fn square(&self, [x, y]: Spot) -> [usize; 2] {
        let column = ((x - self.plot.left) / SQUARE) as usize;
        let row = ((y - self.plot.top) / SQUARE) as usize;
        [
            column.min(self.columns - 1),
            row.min(self.curves.len() / self.columns - 1),
        ]
    }

    /// Remembers where a curve is, and its name if it is to get one.
    pub fn avoid_line(&mut self, spots: &[Spot], name: Option<(&'a String, Ink)>) {
        let bit = 1 << (self.curve_count % 32);
        self.curve_count += 1;
        let total = geometry::length(spots);
        let mut covered = 0.0;
        let mut anchors = [spots[0]; ANCHORS.len()];
        for pair in spots.windows(2) {
            let length = geometry::distance(pair[0], pair[1]);
            let samples = (length / SQUARE) as usize + 1;
            for sample in 1..=samples {
                let [column, row] = self.square(geometry::along(
                    pair[0],
                    pair[1],
                    sample as f64 / samples as f64,
                ));
                self.curves[row * self.columns + column] |= bit;
            }
            for (anchor, share) in anchors.iter_mut().zip(ANCHORS) {
                if covered < share * total && share * total <= covered + length {
                    *anchor = geometry::along(pair[0], pair[1], (share * total - covered) / length);
                }
            }
            covered += length;
        }
        self.unnamed.extend(name.map(|(name, ink)| Unnamed {
            name,
            ink,
            bit,
            anchors: anchors.into(),
        }));
    }

    pub fn avoid_area(&mut self, area: Area) {
        let [left, top] = self.square([area.left, area.top]);
        let [right, bottom] = self.square([area.right, area.bottom]);
        for row in top..=bottom {
            self.curves[row * self.columns + left..=row * self.columns + right].fill(u32::MAX);
        }
    }

    /// Writes text that has no choice of place, and keeps labels off it.
    pub fn fix(&mut self, text: &str, [x, y]: Spot, align: Align, font: Font, colour: Colour) {
        if !text.is_empty() {
            let width = self.pen.width_of(text, font);
            let left = x - width * [0.0, 0.5, 1.0][align as usize];
            self.taken.push(Area {
                left,
                top: y - 6.0,
                right: left + width,
                bottom: y + 6.0,
            });
            self.pen.text(text, [x, y], align, font, colour);
        }
    }

    pub fn label_point(&mut self, text: &str, anchor: Spot, ink: Ink) {
        // Short text, such as a number, is clear only right above its point and off other marks.
        let is_short = text.len() <= 5;
        let (distances, directions) = if is_short {
            (&DISTANCES[..1], &DIRECTIONS[..1])
        } else {
            (&DISTANCES[..], &DIRECTIONS[..])
        };
        if !text.is_empty() && self.taken.len() < 200 {
            let place = self.best_place(
                self.pen.width_of(text, Font::STRONG),
                anchor,
                distances,
                directions,
            );
            self.write(
                text,
                ink,
                place.filter(|place| {
                    !is_short || self.crossings(place.area.grown(-2.0), u32::MAX) == 0.0
                }),
            );
        }
    }

    pub fn label_lines(&mut self) {
        for Unnamed {
            name,
            ink,
            bit,
            anchors,
        } in std::mem::take(&mut self.unnamed)
        {
            let width = self.pen.width_of(name, Font::STRONG);
            let places = anchors.iter().enumerate().filter_map(|(rank, &anchor)| {
                // A name next to two curves names neither.
                let crowding = self.crossings(Area::between(anchor, anchor).grown(9.0), !bit);
                let place = self.best_place(width, anchor, &DISTANCES[..1], &DIRECTIONS)?;
                Some(Place {
                    cost: place.cost + 2.0 * crowding + 0.3 * rank as f64,
                    ..place
                })
            });
            self.write(name, ink, cheapest(places));
        }
    }

    fn crossings(&self, area: Area, bits: u32) -> f64 {
        let [left, top] = self.square([area.left, area.top]);
        let [right, bottom] = self.square([area.right, area.bottom]);
        let mut count = 0;
        for row in top..=bottom {
            for curves in &self.curves[row * self.columns + left..=row * self.columns + right] {
                count += u32::from(curves & bits != 0);
            }
        }
        count.into()
    }

    fn best_place(
        &self,
        width: f64,
        anchor: Spot,
        distances: &[f64],
        directions: &[[f64; 2]],
    ) -> Option<Place> {
        let size = [width + 4.0, TEXT_HEIGHT];
        let mut best: Option<Place> = None;
        for &distance in distances {
            for (rank, direction) in directions.iter().enumerate() {
                let [x, y] = [0, 1].map(|axis| {
                    anchor[axis] + direction[axis] * (distance + size[axis] / 2.0)
                        - size[axis] / 2.0
                });
                // Above or below its point, a label slides sideways to stay in the plot.
                let left = if direction[0] == 0.0 {
                    x.min(self.plot.right - size[0]).max(self.plot.left)
                } else {
                    x
                };
                let area = Area {
                    left,
                    top: y,
                    right: left + size[0],
                    bottom: y + size[1],
                };
                let bounds = self.plot.grown(3.0);
                let cost = 0.25 * rank as f64 + 0.22 * distance;
                let fits = bounds.contains([area.left, area.top])
                    && bounds.contains([area.right, area.bottom]);
                if fits
                    && best.is_none_or(|best| cost < best.cost)
                    && !self.taken.iter().any(|taken| taken.overlaps(&area))
                {
                    let place = Place {
                        cost: cost + self.crossings(area.grown(-2.0), u32::MAX),
                        area,
                        anchor,
                    };
                    best = cheapest(best.into_iter().chain([place]));
                }
            }
        }
        best
    }

    fn write(&mut self, text: &str, ink: Ink, place: Option<Place>) {
        let Some(Place { area, anchor, .. }) = place else {
            return;
        };
        let pen = self.pen;
        let nearest = area.nearest(anchor);
        if geometry::distance(anchor, nearest) > 2.0 * DISTANCES[0] {
            pen.path(&[anchor, nearest], Paint(pen.colour(ink), 0.6), 1.0);
        }
        if self.crossings(area.grown(-2.0), u32::MAX) > 0.0 {
            pen.fill(area, Paint(pen.style.palette.background, 0.82));
        }
        pen.text(
            text,
            [
                area.left + area.width() / 2.0,
                area.top + area.height() / 2.0,
            ],
            Align::Centre,
            Font::STRONG,
            pen.colour(ink),
        );
        self.taken.push(area);
    }
}

fn cheapest(places: impl Iterator<Item = Place>) -> Option<Place> {
    places.reduce(|best, next| if next.cost < best.cost { next } else { best })
}
