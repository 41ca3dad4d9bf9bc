//! What is where in a plot, in small squares, so that a label can be kept off it.

use crate::geometry::{self, Area, Spot};

/// The side of a square, in pixels.
pub(crate) const SQUARE: f64 = 3.0;

/// A set of things that can be in a square, one to a bit. What each bit means is up to the caller.
pub(crate) type Things = u32;

pub(crate) struct OccupancyGrid {
    pub plot: Area,
    columns: usize,
    squares: Vec<Things>,
}

impl OccupancyGrid {
    pub fn new(plot: Area) -> Self {
        let columns = (plot.width() / SQUARE) as usize + 1;
        let rows = (plot.height() / SQUARE) as usize + 1;
        Self {
            plot,
            columns,
            squares: vec![0; columns * rows],
        }
    }

    /// Adds a line, and returns the share of it that any of its `rivals` had crossed already.
    pub fn add_line(&mut self, spots: &[Spot], own: Things, rivals: Things) -> f64 {
        let mut count = 0;
        let mut shared = 0;
        for pair in spots.windows(2) {
            let samples = (geometry::distance(pair[0], pair[1]) / SQUARE) as usize + 1;
            for sample in 0..=samples {
                let spot = geometry::along(pair[0], pair[1], sample as f64 / samples as f64);
                let [column, row] = self.square(spot);
                let square = &mut self.squares[row * self.columns + column];
                count += 1;
                shared += u32::from(*square & rivals != 0);
                *square |= own;
            }
        }
        f64::from(shared) / f64::from(count.max(1))
    }

    /// Makes one thing all that is in an area.
    pub fn fill(&mut self, area: Area, thing: Things) {
        if area.overlaps(&self.plot) {
            for row in self.rows(area) {
                self.squares[row].fill(thing);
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

    /// The indexes of an area's squares, a row at a time.
    fn rows(&self, area: Area) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let [left, top] = self.square([area.left, area.top]);
        let [right, bottom] = self.square([area.right, area.bottom]);
        let columns = self.columns;
        (top..bottom + 1).map(move |row| row * columns + left..row * columns + right + 1)
    }
}
