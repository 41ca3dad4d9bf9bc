//! Lists, vectors and boxes, which several parts of a file have.

use hangtime_core::Vec3;

use super::error::Read;
use super::json::{List, Node};
use crate::format::{COORDINATE, STATE_COLUMNS};

pub(super) fn each<T>(
    node: Node,
    name: &str,
    item: &str,
    most: usize,
    mut read: impl FnMut(Node) -> Read<T>,
) -> Read<Vec<T>> {
    let List { first, length } = node.list(name, most)?;
    let read = |(index, node): (usize, Node)| {
        read(node).map_err(|error| error.within(&format!("{item} {}", index + 1)))
    };
    let mut values = first.into_iter().enumerate().map(read);
    if length > most {
        // A list that should have been one of lists is long for that reason, which comes first.
        values.next().transpose()?;
        return Err(node.error(format!(
            "{name} has {length} entries, but the limit is {most}"
        )));
    }
    values.collect()
}

pub(super) fn singles<const N: usize>(
    node: Node,
    name: &str,
    columns: [&str; N],
) -> Read<[f32; N]> {
    let mut values = [0.0; N];
    for (index, node) in node.row(name, &columns)?.into_iter().enumerate() {
        values[index] = node
            .single(columns[index], COORDINATE)
            .map_err(|error| error.within(name))?;
    }
    Ok(values)
}

/// A box's lowest corner and its highest.
pub(super) fn corners(node: Node) -> Read<(Vec3, Vec3)> {
    let sides = singles(
        node,
        "box",
        ["min x", "min y", "min z", "max x", "max y", "max z"],
    )?;
    if let Some(axis) = (0..3).find(|&axis| sides[axis] > sides[axis + 3]) {
        return Err(node.error(format!(
            "box has its min {0} above its max {0}",
            STATE_COLUMNS[axis]
        )));
    }
    Ok((
        Vec3::new(sides[0], sides[1], sides[2]),
        Vec3::new(sides[3], sides[4], sides[5]),
    ))
}
