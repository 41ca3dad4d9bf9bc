//! A model's floors, with their rims and their sides.

use hangtime_figure::{Floor, FloorKind, Ink, Position, Rim};

use super::View;
use crate::geometry::{Area, Spot, with_holes};
use crate::palette::{Colour, Paint, Palette};
use crate::pen::Pen;

/// A side is drawn in bands of this height, so that a floor that is part of the way up it can hide the rest.
const BAND: f32 = 32.0;
/// A side that is lower than this many pixels is left to its rim.
const MIN_SIDE_PIXELS: f64 = 0.75;
const RIM_WIDTH: f64 = 0.7;

/// One band of the side of a floor.
pub(super) struct Side {
    /// The z by which it is ordered.
    pub order: f32,
    pub corners: [Spot; 4],
    kind: FloorKind,
    /// That of its floor.
    height: f32,
    /// How far it faces the picture's right, from −1 to 1.
    facing: f32,
}

/// `share` is how high it is, from 0 to 1.
pub(crate) fn paint_of(kind: FloorKind, share: f64, palette: &Palette) -> Paint {
    let tinted = |ink| {
        palette
            .height(share)
            .toward(palette.colour(ink), 0.45)
            .into()
    };
    match kind {
        FloorKind::Ground => palette.height(share).into(),
        FloorKind::Slick => tinted(Ink::Series(0)),
        FloorKind::Mover => tinted(Ink::Series(3)),
        FloorKind::Water => Paint(palette.colour(Ink::Series(0)), 0.3),
        FloorKind::Deadly => Paint(palette.colour(Ink::Bad), 0.5),
    }
}

fn edges(ring: &[(Position, Rim)]) -> impl Iterator<Item = (Position, Position, Rim)> {
    let next = ring.iter().cycle().skip(1);
    ring.iter()
        .zip(next)
        .map(|(&(from, rim), &(to, _))| (from, to, rim))
}

impl View<'_> {
    pub(super) fn is_in_sight(&self, floor: &Floor) -> bool {
        let mut spots = floor.rings[0].iter().map(|&(at, _)| self.spot(at));
        let first = Area::at(spots.next().unwrap_or_default());
        let mut area = spots.fold(first, |area, [x, y]| {
            Area::between(
                [area.left.min(x), area.top.min(y)],
                [area.right.max(x), area.bottom.max(y)],
            )
        });
        area.bottom += f64::from(u8::MAX) / self.plot.y.units_a_pixel();
        area.overlaps(&self.plot.area)
    }

    fn paint(&self, kind: FloorKind, height: f32, pen: &Pen) -> Paint {
        let [low, high] = self.model.shaded_heights();
        let share = if high > low {
            (height - low) / (high - low)
        } else {
            0.5
        };
        paint_of(kind, share.into(), pen.style.palette)
    }

    /// The bands of those of a floor's sides that face the reader.
    pub(super) fn sides(&self, floor: &Floor, height: f32) -> Vec<Side> {
        let pixels_a_unit = f64::from(self.projection.up[2]) / self.plot.y.units_a_pixel();
        let mut sides = Vec::new();
        for (from, to, rim) in floor.rings.iter().flat_map(|ring| edges(ring)) {
            let outward = [to[1] - from[1], from[0] - to[0], 0.0];
            let depths = rim.unwrap_or_default().map(f32::from);
            let depth = depths[0].max(depths[1]);
            if f64::from(depth) * pixels_a_unit < MIN_SIDE_PIXELS || !self.projection.faces(outward)
            {
                continue;
            }
            let length = (outward[0] * outward[0] + outward[1] * outward[1]).sqrt();
            let lowered = |end: usize, by: f32| {
                let [x, y, z] = [from, to][end];
                self.spot([x, y, z - by.min(depths[end])])
            };
            let mut top = 0.0;
            while top < depth {
                // Each band reaches under the last, so that no seam shows between them.
                let [upper, lower] = [(top - BAND / 4.0).max(0.0), (top + BAND).min(depth)];
                sides.push(Side {
                    order: from[2].midpoint(to[2]).min(height).max(height - depth)
                        - top.midpoint(lower),
                    corners: [
                        lowered(0, upper),
                        lowered(1, upper),
                        lowered(1, lower),
                        lowered(0, lower),
                    ],
                    kind: floor.kind,
                    height,
                    facing: self.projection.point(outward)[0] / length,
                });
                top += BAND;
            }
        }
        sides
    }

    pub(super) fn draw_side(&self, side: &Side, pen: &Pen) {
        let Paint(colour, _) = self.paint(side.kind, side.height, pen);
        let darkness = 0.36 + 0.12 * f64::from(side.facing);
        self.fill(
            &side.corners,
            colour.toward(Colour::SHADOW, darkness).into(),
            pen,
        );
    }

    pub(super) fn draw_floor(&self, floor: &Floor, height: f32, pen: &Pen) {
        let closed = |ring: &Vec<(Position, Rim)>| {
            ring.iter()
                .chain(ring.first())
                .map(|&(at, _)| self.spot(at))
                .collect()
        };
        let outline = with_holes(&Vec::from_iter(floor.rings.iter().map(closed)));
        let Paint(colour, opacity) = self.paint(floor.kind, height, pen);
        // The light is from the left, so a slope that faces the right is darker.
        let slant = 0.5 * (1.0 - floor.normal[2]) + 0.15 * self.projection.point(floor.normal)[0];
        let lit = colour.toward(Colour::SHADOW, f64::from(slant).max(0.0));
        self.fill(&outline, Paint(lit, opacity), pen);
        if self.model.is_moving {
            return;
        }
        let rim = colour.toward(pen.style.palette.rim, 0.55).into();
        for ring in &floor.rings {
            let edges: Vec<_> = edges(ring).collect();
            for run in edges
                .split(|(.., rim)| rim.is_none())
                .filter(|run| !run.is_empty())
            {
                let corners = [run[0].0]
                    .into_iter()
                    .chain(run.iter().map(|&(_, to, _)| to));
                for piece in self
                    .plot
                    .area
                    .clip(&Vec::from_iter(corners.map(|at| self.spot(at))))
                {
                    pen.path(&piece, rim, RIM_WIDTH);
                }
            }
        }
    }

    fn fill(&self, outline: &[Spot], paint: Paint, pen: &Pen) {
        let area = self.plot.area;
        if outline.iter().all(|&spot| area.contains(spot)) {
            return pen.polygon(outline, paint);
        }
        let seen = area.clip_polygon(outline);
        if seen.len() > 2 {
            pen.polygon(&seen, paint);
        }
    }
}
