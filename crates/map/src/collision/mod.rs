//! What collides in a map, and the engine's ways of asking it. As in `core`, the order of operations
//! decides the last bit, and the order of brushes breaks ties.

mod contents;
mod convex;
mod point;
mod position;
mod trace;
mod walk;

use std::ops::Range;

use hangtime_core::{Bounds, Plane};

use crate::patch::Patch;
pub use contents::Mask;
pub(crate) use trace::Trace;
pub use trace::{Hit, Shape};

#[derive(Default)]
pub(crate) struct Collision {
    pub root: Child,
    nodes: Vec<Node>,
    leaves: Vec<Leaf>,
    /// The indexes of the brushes and patches in every [`Group`].
    pub members: Vec<u32>,
    pub brushes: Vec<Brush>,
    pub sides: Vec<Side>,
    pub patches: Vec<Patch>,
    /// The first is the world, whose own group is used only for drawing.
    pub models: Vec<Model>,
}

pub(crate) struct Brush {
    pub bounds: Bounds,
    pub contents: Mask,
    pub sides: Range<usize>,
}

pub(crate) struct Side {
    pub plane: Plane,
    pub flags: u32,
}

/// What a leaf or a model has, as ranges of [`Collision::members`].
pub(crate) struct Group {
    pub brushes: Range<u32>,
    pub patches: Range<u32>,
}

pub(crate) struct Model {
    /// As the file has it.
    pub bounds: Bounds,
    pub group: Group,
}

pub(crate) struct Leaf {
    pub group: Group,
    /// Whether it is neither within a wall nor outside the map.
    pub is_inside: bool,
}

pub(crate) struct Node {
    plane: Plane,
    /// The first axis on which the normal is exactly 1.
    axis: Option<u8>,
    /// The front one, and the back one.
    children: [Child; 2],
}

/// A node or a leaf, with the box round all that blocks in it. A sweep that misses the box skips it.
#[derive(Clone, Copy)]
pub(crate) struct Child {
    bounds: Bounds,
    index: u32,
    is_leaf: bool,
}

impl Default for Child {
    fn default() -> Self {
        Self {
            bounds: Bounds::NOWHERE,
            index: 0,
            is_leaf: true,
        }
    }
}

impl Node {
    pub fn new(plane: Plane, children: [Child; 2]) -> Self {
        let axis = plane.normal.to_array().iter().position(|&part| part == 1.0);
        Self {
            plane,
            axis: axis.map(|axis| axis as u8),
            children,
        }
    }
}

impl Collision {
    pub fn add_node(&mut self, node: Node) -> Child {
        let bounds = node.children.iter().map(|child| child.bounds).collect();
        self.nodes.push(node);
        Child {
            bounds,
            index: self.nodes.len() as u32 - 1,
            is_leaf: false,
        }
    }

    pub fn add_leaf(&mut self, leaf: Leaf) -> Child {
        let brushes = self
            .brushes_in(&leaf.group)
            .map(|brush| (brush.contents, brush.bounds));
        let patches = self
            .patches_in(&leaf.group)
            .map(|patch| (patch.contents, patch.bounds));
        let blocking = brushes
            .chain(patches)
            .filter(|(contents, _)| contents.meets(Mask::BLOCKING));
        let bounds = blocking.map(|(_, bounds)| bounds).collect();
        self.leaves.push(leaf);
        Child {
            bounds,
            index: self.leaves.len() as u32 - 1,
            is_leaf: true,
        }
    }

    /// The box round all of the world that blocks.
    pub fn bounds(&self) -> Bounds {
        self.root.bounds
    }

    #[inline]
    pub fn brushes_in(&self, group: &Group) -> impl Iterator<Item = &Brush> {
        self.members(&group.brushes)
            .map(|index| &self.brushes[index])
    }

    #[inline]
    pub fn patches_in(&self, group: &Group) -> impl Iterator<Item = &Patch> {
        self.members(&group.patches)
            .map(|index| &self.patches[index])
    }

    #[inline]
    pub fn sides_of(&self, brush: &Brush) -> &[Side] {
        &self.sides[brush.sides.clone()]
    }

    #[inline]
    pub fn members(&self, range: &Range<u32>) -> impl Iterator<Item = usize> + use<'_> {
        let members = &self.members[range.start as usize..range.end as usize];
        members.iter().map(|&index| index as usize)
    }
}
