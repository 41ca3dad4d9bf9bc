//! A path through one convex solid, a side at a time (`CM_TraceThroughBrush`).

use crate::Sweep;

/// Whether a side keeps a path out, given how far the path's ends are in front of it.
#[inline(always)]
pub(crate) fn stays_clear(start: f32, end: f32) -> bool {
    start > 0.0 && (end >= Sweep::STAND_OFF || end >= start)
}

/// The stretch of a path that is behind every side seen so far.
pub struct Passage {
    /// Negative until a side is entered.
    enter: f32,
    /// Infinite until a side is left.
    leave: f32,
    side: usize,
}

impl Passage {
    /// Before any side has been seen.
    pub const OPEN: Self = Self {
        enter: -1.0,
        leave: f32::INFINITY,
        side: 0,
    };

    /// Whether the path begins behind every side.
    #[inline(always)]
    pub fn starts_inside(&self) -> bool {
        self.enter < 0.0
    }

    /// Whether it ends behind them all too. A box that starts inside moves freely, so long as it gets out.
    #[inline(always)]
    pub fn stays_inside(&self) -> bool {
        self.starts_inside() && self.leave == f32::INFINITY
    }

    /// The share of the path at which it comes in, and the side that it comes in by, if that is before `limit`.
    #[inline(always)]
    pub fn entry_before(&self, limit: f32) -> Option<(f32, usize)> {
        (!self.starts_inside() && self.enter < self.leave && self.enter < limit)
            .then_some((self.enter, self.side))
    }

    /// Takes one side, given how far the path's ends are in front of it. It gives `None` if that side
    /// keeps the whole path out.
    #[inline(always)]
    pub fn cross(&mut self, side: usize, start: f32, end: f32) -> Option<()> {
        if stays_clear(start, end) {
            return None;
        } else if start > 0.0 {
            let crossing = ((start - Sweep::STAND_OFF) / (start - end)).max(0.0);
            if crossing > self.enter {
                self.enter = crossing;
                self.side = side;
            }
        } else if end > 0.0 {
            self.leave = self.leave.min((start + Sweep::STAND_OFF) / (start - end));
        }
        Some(())
    }
}
