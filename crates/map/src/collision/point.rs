//! A moving point against a facet, which has a rule of its own (`CM_TracePointThroughPatchCollide`).

use hangtime_core::{Plane, Sweep};

use super::trace::Trace;
use crate::patch::Facet;

impl Trace<'_> {
    /// It hits the face if by then it has crossed into every border, and out of none.
    pub(super) fn sweep_point(&mut self, facet: &Facet) {
        let face = facet.sides[0];
        let [start, end] = [self.from, self.to].map(|point| face.height(point));
        let arrival = self.crossing(&face);
        let is_within = |(border, &is_reversed): (&Plane, &bool)| {
            let height = border.height(self.from);
            match height > 0.0 || (is_reversed && height == 0.0) {
                true => self.crossing(border) <= arrival,
                false => self.crossing(border) >= arrival,
            }
        };
        let mut borders = facet.sides.iter().zip(&facet.is_reversed).skip(1);
        if start > 0.0 && arrival <= self.hit.sweep.fraction && borders.all(is_within) {
            self.hit.sweep.fraction = ((start - Sweep::STAND_OFF) / (start - end)).max(0.0);
            self.hit.sweep.normal = face.normal;
        }
    }

    /// The share of the move at which it crosses a plane. It is infinite if that is never, or is past.
    fn crossing(&self, plane: &Plane) -> f32 {
        let [start, end] = [self.from, self.to].map(|point| plane.height(point));
        match start / (start - end) {
            share if share > 0.0 => share,
            _ => f32::INFINITY,
        }
    }
}
