//! A curve's control points, refined until flat cells come near enough to it.

use hangtime_core::Vec3;

use crate::error::Read;
use crate::limits;

/// A span that strays less than this from its chord collides as the chord.
const MAX_BULGE: f32 = 16.0;
const SAME_POINT: f32 = 0.1;

type Column = Vec<Vec3>;

pub(crate) struct Grid {
    columns: Vec<Column>,
    /// Whether its first and last columns coincide, and its first and last rows.
    is_closed: [bool; 2],
}

impl Grid {
    /// The points come row by row. The grid ends up transposed, as the engine leaves it.
    pub fn refined(points: &[Vec3], width: usize) -> Read<Self> {
        let rows: Vec<Column> = points.chunks(width).map(Vec::from).collect();
        let (columns, are_rows_closed) = refine(&transposed(&rows))?;
        let (columns, are_columns_closed) = refine(&transposed(&columns))?;
        Ok(Self {
            columns,
            is_closed: [are_columns_closed, are_rows_closed],
        })
    }

    /// How many cells it has across, and up.
    pub fn size(&self) -> [usize; 2] {
        [self.columns.len() - 1, self.columns[0].len() - 1]
    }

    pub fn cells(&self) -> usize {
        self.size().iter().product()
    }

    /// A cell's corners, in order round it.
    pub fn corners(&self, [i, j]: [usize; 2]) -> [Vec3; 4] {
        [[i, j], [i + 1, j], [i + 1, j + 1], [i, j + 1]].map(|[i, j]| self.columns[i][j])
    }

    /// The next cell along an axis, forward or back, unless that is off the grid.
    pub fn neighbour(&self, mut cell: [usize; 2], axis: usize, step: isize) -> Option<[usize; 2]> {
        let count = self.size()[axis] as isize;
        let next = cell[axis] as isize + step;
        cell[axis] = next.rem_euclid(count) as usize;
        (self.is_closed[axis] || (0..count).contains(&next)).then_some(cell)
    }
}

fn transposed(lines: &[Column]) -> Vec<Column> {
    let across = |index| lines.iter().map(|line| line[index]).collect();
    (0..lines[0].len()).map(across).collect()
}

/// The new columns, and whether the old ones were closed.
fn refine(columns: &[Column]) -> Read<(Vec<Column>, bool)> {
    let mut refined = vec![columns[0].clone()];
    for span in columns.windows(3).step_by(2) {
        subdivide([&span[0], &span[1], &span[2]], &mut refined, 0)?;
    }
    refined.dedup_by(|next, kept| coincide(next, kept));
    Ok((refined, coincide(&columns[0], &columns[columns.len() - 1])))
}

/// Adds the columns that follow a span's first.
fn subdivide(
    [first, control, last]: [&Column; 3],
    refined: &mut Vec<Column>,
    depth: usize,
) -> Read<()> {
    limits::GRID_LINES.check(refined.len() + depth + 1)?;
    let [early, late] = [halfway(first, control), halfway(control, last)];
    let middle = halfway(&early, &late);
    let mut bulges = middle.iter().zip(halfway(first, last));
    if bulges.all(|(&on_curve, on_chord)| (on_curve - on_chord).length() < MAX_BULGE) {
        refined.push(last.clone());
        return Ok(());
    }
    subdivide([first, &early, &middle], refined, depth + 1)?;
    subdivide([&middle, &late, last], refined, depth)
}

fn halfway(one: &Column, other: &Column) -> Column {
    one.iter()
        .zip(other)
        .map(|(&a, &b)| (a + b) * 0.5)
        .collect()
}

fn coincide(one: &Column, other: &Column) -> bool {
    let is_near = |(&a, &b): (&Vec3, &Vec3)| {
        (a - b)
            .to_array()
            .iter()
            .all(|part| part.abs() < SAME_POINT)
    };
    one.iter().zip(other).all(is_near)
}
