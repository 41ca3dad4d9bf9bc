//! The cells of a refined grid, each of which is one facet or two.

use hangtime_core::Vec3;

use super::facet::Facet;
use super::grid::Grid;
use super::table::Table;
use crate::error::Read;
use crate::limits;

/// A wall along an edge is found through a point this far off the cell.
const WALL_HEIGHT: f32 = 4.0;
/// A cell's halves: the triangle of its first three corners, and the other.
const UPPER: usize = 0;
const LOWER: usize = 1;

type Cell = [usize; 2];

pub(super) struct Cells<'a> {
    grid: &'a Grid,
    pub table: Table,
    /// For each cell in order, the entries of its two halves. A half with no area has none.
    halves: Vec<[Option<usize>; 2]>,
}

impl<'a> Cells<'a> {
    pub fn of(grid: &'a Grid) -> Read<Self> {
        let mut cells = Self {
            grid,
            table: Table::default(),
            halves: Vec::new(),
        };
        for cell in cells.in_order() {
            let [p, q, r, s] = grid.corners(cell);
            let halves = [[p, q, r], [r, s, p]].map(|corners| cells.table.through(corners));
            cells.halves.push(halves);
            limits::TABLE_PLANES.check(cells.table.len())?;
        }
        Ok(cells)
    }

    pub fn in_order(&self) -> impl Iterator<Item = Cell> + use<> {
        let [across, up] = self.grid.size();
        (0..across).flat_map(move |i| (0..up).map(move |j| [i, j]))
    }

    pub fn add_facets(&mut self, cell: Cell, facets: &mut Vec<Facet>) {
        let [upper, lower] = self.halves_of(cell);
        if upper.or(lower).is_none() {
            return;
        }
        let [p, q, r, s] = self.grid.corners(cell);
        let pq = self.rim(cell, UPPER, (1, -1), [p, q, p]);
        let rs = self.rim(cell, LOWER, (1, 1), [r, s, s]);
        let sp = self.rim(cell, LOWER, (0, -1), [s, p, p]);
        let qr = self.rim(cell, UPPER, (0, 1), [q, r, q]);
        if upper == lower {
            facets.extend(Facet::new(
                upper,
                &[p, q, r, s],
                &[pq, qr, rs, sp],
                &mut self.table,
            ));
            return;
        }
        let diagonal = lower.or(rs).or_else(|| self.wall(cell, UPPER, [r, p, r]));
        facets.extend(Facet::new(
            upper,
            &[p, q, r],
            &[pq, qr, diagonal],
            &mut self.table,
        ));
        let diagonal = upper.or(pq).or_else(|| self.wall(cell, LOWER, [p, r, p]));
        facets.extend(Facet::new(
            lower,
            &[r, s, p],
            &[rs, sp, diagonal],
            &mut self.table,
        ));
    }

    fn halves_of(&self, [i, j]: Cell) -> [Option<usize>; 2] {
        self.halves[i * self.grid.size()[1] + j]
    }

    /// What bounds one half of a cell along an edge: the half beyond it, or else a wall.
    fn rim(
        &mut self,
        cell: Cell,
        half: usize,
        (axis, step): (usize, isize),
        edge: [Vec3; 3],
    ) -> Option<usize> {
        let beyond = self
            .grid
            .neighbour(cell, axis, step)
            .and_then(|next| self.halves_of(next)[1 - half]);
        let own = self.halves_of(cell)[half];
        beyond
            .filter(|_| beyond != own)
            .or_else(|| self.wall(cell, half, edge))
    }

    /// The plane through an edge's two ends, and through a point that is off the cell at the third.
    fn wall(&mut self, cell: Cell, half: usize, [from, to, foot]: [Vec3; 3]) -> Option<usize> {
        let halves = self.halves_of(cell);
        let normal = self.table.plane(halves[half].or(halves[1 - half])?).normal;
        self.table.through([from, to, foot + normal * WALL_HEIGHT])
    }
}
