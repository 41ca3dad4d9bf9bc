//! Shapes in layout pixels, drawn through plotters.
//!
//! Plotters only draws shapes. Its coordinates are whole numbers, it flattens points that are out of
//! range, and it measures text in a way that fails in a Worker. So layout and clipping are done here.

use hangtime_figure::{Ink, Stroke};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Style;
use crate::geometry::{self, Area, Spot};
use crate::palette::{Colour, Paint, dashes};
use crate::text::Font;

/// Plotters' coordinates are whole numbers, so a layout pixel is this many of them.
pub const SUBPIXELS: f64 = 16.0;
/// A line this long is a scribble, in which dashes would only cost time.
const MAX_DASHED_LENGTH: f64 = 6000.0;

type Coordinate = (i32, i32);

/// A plotters drawing area with its backend's type hidden, so that charts are compiled once.
/// A backend that fails, as none of ours can, leaves the shape out.
pub(crate) trait Surface {
    fn path(&self, points: Vec<Coordinate>, style: ShapeStyle);
    fn polygon(&self, points: Vec<Coordinate>, style: ShapeStyle);
    fn rectangle(&self, corners: [Coordinate; 2], style: ShapeStyle);
    fn circle(&self, centre: Coordinate, radius: i32, style: ShapeStyle);
    fn text(&self, text: &str, at: Coordinate, style: &TextStyle);
}

impl<B: DrawingBackend> Surface for DrawingArea<B, Shift> {
    fn path(&self, points: Vec<Coordinate>, style: ShapeStyle) {
        self.draw(&PathElement::new(points, style)).ok();
    }

    fn polygon(&self, points: Vec<Coordinate>, style: ShapeStyle) {
        self.draw(&Polygon::new(points, style)).ok();
    }

    fn rectangle(&self, corners: [Coordinate; 2], style: ShapeStyle) {
        self.draw(&Rectangle::new(corners, style)).ok();
    }

    fn circle(&self, centre: Coordinate, radius: i32, style: ShapeStyle) {
        self.draw(&Circle::new(centre, radius, style)).ok();
    }

    fn text(&self, text: &str, at: Coordinate, style: &TextStyle) {
        self.draw_text(text, style, at).ok();
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

pub(crate) struct Pen<'a> {
    pub surface: &'a dyn Surface,
    pub style: &'a Style<'a>,
    /// The inks whose main curves have dashes.
    pub dashed: &'a [Ink],
}

fn fine(length: f64) -> i32 {
    (length * SUBPIXELS + 0.5).floor() as i32
}

fn coordinates(spots: &[Spot]) -> Vec<Coordinate> {
    spots.iter().map(|&[x, y]| (fine(x), fine(y))).collect()
}

fn rgba(Paint(colour, opacity): Paint) -> RGBAColor {
    let [red, green, blue] = colour.channels();
    RGBAColor(red, green, blue, opacity)
}

impl Pen<'_> {
    pub fn colour(&self, ink: Ink) -> Colour {
        self.style.palette.colour(ink)
    }

    pub fn width_of(&self, text: &str, font: Font) -> f64 {
        self.style.typesetter.width(text, font)
    }

    pub fn path(&self, spots: &[Spot], paint: Paint, width: f64) {
        self.surface.path(
            coordinates(spots),
            rgba(paint).stroke_width(fine(width) as u32),
        );
    }

    /// A curve in the weight and dashes of its ink and stroke.
    pub fn curve(&self, spots: &[Spot], ink: Ink, stroke: Stroke) {
        let (opacity, width) = match stroke {
            Stroke::Main => (1.0, 2.25),
            Stroke::Thin => (0.8, 1.1),
            Stroke::Dotted => (0.9, 1.6),
        };
        let mut draw = |piece: &[Spot]| self.path(piece, Paint(self.colour(ink), opacity), width);
        let pattern = dashes(ink, stroke);
        let is_solid =
            pattern.is_empty() || (stroke == Stroke::Main && !self.dashed.contains(&ink));
        if is_solid || geometry::length(spots) > MAX_DASHED_LENGTH {
            draw(spots);
        } else {
            geometry::dash(spots, pattern, &mut draw);
        }
    }

    pub fn polygon(&self, spots: &[Spot], paint: Paint) {
        self.surface
            .polygon(coordinates(spots), rgba(paint).filled());
    }

    /// On whole device pixels, and at least one of them each way, so that edges are sharp.
    pub fn fill(&self, area: Area, paint: Paint) {
        let ratio = self.style.pixel_ratio;
        let [left, top, right, bottom] =
            [area.left, area.top, area.right, area.bottom].map(|edge| (edge * ratio + 0.5).floor());
        let corners = [(left, top), (right.max(left + 1.0), bottom.max(top + 1.0))];
        self.surface.rectangle(
            corners.map(|(x, y)| (fine(x / ratio), fine(y / ratio))),
            rgba(paint).filled(),
        );
    }

    /// A level or upright line, about one layout pixel wide.
    pub fn hairline(&self, from: Spot, to: Spot, paint: Paint) {
        let ratio = self.style.pixel_ratio;
        self.fill(
            Area::between(from, to).grown(ratio.floor().max(1.0) / ratio / 2.0),
            paint,
        );
    }

    pub fn dot(&self, [x, y]: Spot, radius: f64, paint: Paint) {
        self.surface
            .circle((fine(x), fine(y)), fine(radius), rgba(paint).filled());
    }

    /// `at` is halfway up the text.
    pub fn text(&self, text: &str, [x, y]: Spot, align: Align, font: Font, colour: Colour) {
        let typesetter = self.style.typesetter;
        let weight = if font.bold {
            FontStyle::Bold
        } else {
            FontStyle::Normal
        };
        let face = FontDesc::new(
            FontFamily::Name(typesetter.family()),
            font.size * SUBPIXELS * typesetter.size_factor(),
            weight,
        );
        let across = [HPos::Left, HPos::Center, HPos::Right][align as usize];
        self.surface.text(
            text,
            (fine(x), fine(y)),
            &face
                .color(&rgba(colour.into()))
                .pos(Pos::new(across, VPos::Center)),
        );
    }
}
