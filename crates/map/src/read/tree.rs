//! The nodes and leaves that the root leads to. Any others list the brushes of inline models.

use super::{Reader, listed};
use crate::collision::{Child, Leaf, Node};
use crate::error::{Read, damaged};
use crate::limits;

impl Reader<'_> {
    pub(super) fn add_tree(&mut self) -> Read<()> {
        limits::NODES.check(self.lumps.nodes.len())?;
        let mut is_reached = vec![false; self.lumps.nodes.len()];
        self.collision.root = self.child(0, 0, &mut is_reached)?;
        Ok(())
    }

    /// A number of 0 or more is a node's, and any other stands for a leaf.
    fn child(&mut self, number: i32, depth: usize, is_reached: &mut [bool]) -> Read<Child> {
        if number < 0 {
            return self.leaf(-1 - number);
        }
        limits::DEPTH.check(depth)?;
        if std::mem::replace(&mut is_reached[self.lumps.nodes.index(number)?], true) {
            return damaged("its tree reaches a node twice");
        }
        let record = self.lumps.nodes.get(number)?;
        let plane = self.plane(record.int(0))?;
        let front = self.child(record.int(1), depth + 1, is_reached)?;
        let back = self.child(record.int(2), depth + 1, is_reached)?;
        Ok(self.collision.add_node(Node::new(plane, [front, back])))
    }

    fn leaf(&mut self, number: i32) -> Read<Child> {
        let lumps = self.lumps;
        let record = lumps.leaves.get(number)?;
        let group = self.group(
            listed(&lumps.leaf_brushes, record, 10)?,
            listed(&lumps.leaf_surfaces, record, 8)?,
        )?;
        let is_inside = record.int(0) >= 0;
        Ok(self.collision.add_leaf(Leaf { group, is_inside }))
    }
}
