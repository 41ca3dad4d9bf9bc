//! A panel's place and scales, which turn its points into pixels.

use hangtime_figure::{Line, Point, Rule};

use crate::geometry::{self, Area, Spot};
use crate::scale::Scale;

pub(crate) const Y_TICK_SPACING: f64 = 42.0;

pub(crate) struct Plot {
    pub area: Area,
    pub x: Scale,
    pub y: Scale,
}

impl Plot {
    #[inline(always)]
    pub fn spot(&self, [x, y]: Point) -> Spot {
        [self.x.pixel(x.into()), self.y.pixel(y.into())]
    }

    pub fn rectangle(&self, x: [f32; 2], y: [f32; 2]) -> Area {
        Area::between(self.spot([x[0], y[0]]), self.spot([x[1], y[1]]))
    }

    /// A polygon's corners, with the first again at the end.
    pub fn outline(&self, corners: &[Point]) -> Vec<Spot> {
        corners
            .iter()
            .chain(corners.first())
            .map(|&corner| self.spot(corner))
            .collect()
    }

    /// The parts of a line that are seen, with no more detail than these pixels can show.
    pub fn pieces(&self, line: &Line, pixel_ratio: f64) -> Vec<Vec<Spot>> {
        let Area {
            left,
            top,
            right,
            bottom,
        } = self.area;
        let spots = match line.as_rule() {
            Some(Rule::Level(y)) => [left, right].map(|x| [x, self.y.pixel(y.into())]).into(),
            Some(Rule::Upright(x)) => [bottom, top].map(|y| [self.x.pixel(x.into()), y]).into(),
            None => {
                let spots = line.points.iter().map(|&point| self.spot(point));
                geometry::by_column(spots, pixel_ratio)
            }
        };
        self.area.grown(1.5).clip(&spots)
    }

    pub fn lower(&mut self, by: f64) {
        for y in [
            &mut self.area.top,
            &mut self.area.bottom,
            &mut self.y.from,
            &mut self.y.to,
        ] {
            *y += by;
        }
    }
}
