//! A flat piece of a curve, with the borders and the bevels that make it collide as a thin brush.

use hangtime_core::{Bounds, Plane, Vec3};

use super::table::{Border, ON_PLANE, SAME_NORMAL, Table};

/// Half the side of the square that an outline is cut from. Its rounding errors reach the bevels.
const HUGE: f32 = 65535.0;
const MIN_EDGE: f32 = 0.5;

/// A flat piece of a curve. It collides as a brush of no thickness, and only from the front.
pub struct Facet {
    /// Its face, its borders and bevels, and last its back, all facing out.
    pub sides: Vec<Plane>,
    /// Its corners, clockwise from the front.
    pub outline: Vec<Vec3>,
    /// For each side: whether the engine holds it facing in, which decides a point that starts on it.
    pub(crate) is_reversed: Vec<bool>,
    pub(crate) bounds: Bounds,
}

impl Facet {
    /// `None` for one that the engine discards.
    pub(super) fn new(
        face: Option<usize>,
        corners: &[Vec3],
        rims: &[Option<usize>],
        table: &mut Table,
    ) -> Option<Self> {
        let face = Border {
            entry: face?,
            is_reversed: false,
        };
        let mut sides = vec![face];
        for &rim in rims {
            sides.push(turned_outward(rim?, corners, table)?);
        }
        let mut outline = huge_square(table.outward(face));
        for &border in &sides[1..] {
            outline = trimmed(&outline, table.outward(border))?;
        }
        let bounds: Bounds = outline.iter().copied().map(Bounds::at).collect();
        let [min, max] = [bounds.min, bounds.max].map(Vec3::to_array);
        if (0..3)
            .any(|axis| max[axis] - min[axis] > HUGE || min[axis] >= HUGE || max[axis] <= -HUGE)
        {
            return None;
        }
        add_bevels(&mut sides, &outline, bounds, table);
        sides.push(Border {
            is_reversed: true,
            ..face
        });
        Some(Self {
            is_reversed: sides.iter().map(|side| side.is_reversed).collect(),
            sides: sides.into_iter().map(|side| table.outward(side)).collect(),
            outline,
            bounds,
        })
    }
}

/// `None` if the corners all lie on the plane.
fn turned_outward(entry: usize, corners: &[Vec3], table: &Table) -> Option<Border> {
    let heights = || {
        corners
            .iter()
            .map(|&corner| table.plane(entry).height(corner))
    };
    let any_ahead = heights().any(|height| height >= ON_PLANE);
    let any_behind = heights().any(|height| height <= -ON_PLANE);
    (any_ahead || any_behind).then_some(Border {
        entry,
        is_reversed: !any_behind,
    })
}

/// `BaseWindingForPlane`.
fn huge_square(Plane { normal, distance }: Plane) -> Vec<Vec3> {
    let is_level = normal.z.abs() > normal.x.abs() && normal.z.abs() > normal.y.abs();
    let axis = Vec3::AXES[if is_level { 0 } else { 2 }];
    let along = (axis - normal * axis.dot(normal)).unit();
    let [up, right] = [along, along.cross(normal)].map(|direction| direction * HUGE);
    let middle = normal * distance;
    let [left, right] = [middle - right, middle + right];
    vec![left + up, right + up, right - up, left - up]
}

/// The part of an outline that is behind a plane, if there is any (`ChopWindingInPlace`).
fn trimmed(outline: &[Vec3], plane: Plane) -> Option<Vec<Vec3>> {
    if !has_vertex_behind(outline, plane) {
        return None;
    }
    let mut kept = Vec::with_capacity(outline.len() + 1);
    for (&vertex, &next) in edges(outline) {
        let [height, next_height] = [vertex, next].map(|point| plane.height(point));
        if height <= ON_PLANE {
            kept.push(vertex);
        }
        if height.min(next_height) < -ON_PLANE && height.max(next_height) > ON_PLANE {
            let mut crossing = vertex
                .toward(next, height / (height - next_height))
                .to_array();
            for (part, normal) in crossing.iter_mut().zip(plane.normal.to_array()) {
                if normal.abs() == 1.0 {
                    *part = normal * plane.distance;
                }
            }
            kept.push(crossing.into());
        }
    }
    Some(kept)
}

/// Adds the planes that keep a box from catching on the facet's corners (`CM_AddFacetBevels`).
fn add_bevels(sides: &mut Vec<Border>, outline: &[Vec3], bounds: Bounds, table: &mut Table) {
    let mut offer = |plane: Plane, must_have_vertex_behind: bool| {
        if sides
            .iter()
            .all(|side| table.as_match(side.entry, plane).is_none())
        {
            let bevel = table.matching(plane);
            if !must_have_vertex_behind || has_vertex_behind(outline, table.outward(bevel)) {
                sides.push(bevel);
            }
        }
    };
    let box_sides = bounds.sides();
    for &plane in box_sides.as_flattened() {
        offer(plane, false);
    }
    for (&vertex, &next) in edges(outline) {
        let direction = (vertex - next).unit();
        let is_axial = direction
            .to_array()
            .iter()
            .any(|part| (part.abs() - 1.0).abs() <= SAME_NORMAL);
        if (vertex - next).length() < MIN_EDGE || is_axial {
            continue;
        }
        for side in box_sides.as_flattened() {
            let across = direction.cross(side.normal);
            let normal = across.unit();
            let plane = Plane {
                normal,
                distance: vertex.dot(normal),
            };
            if across.length() >= 0.5 && outline.iter().all(|&point| plane.height(point) < ON_PLANE)
            {
                offer(plane, true);
            }
        }
    }
}

fn has_vertex_behind(outline: &[Vec3], plane: Plane) -> bool {
    outline
        .iter()
        .any(|&vertex| plane.height(vertex) < -ON_PLANE)
}

fn edges(outline: &[Vec3]) -> impl Iterator<Item = (&Vec3, &Vec3)> {
    outline.iter().zip(outline.iter().cycle().skip(1))
}
