//! The paths that a search has followed, and flying the one that it chose.

use std::iter::successors;
use std::vec;

use hangtime_core::Command;

use crate::aim::Aim;
use crate::keys::Side;
use crate::log::Log;
use crate::pilot::{Frame, Pilot, Steering};
use crate::run_up::RunUp;
use crate::style::Aiming;
use crate::yaw::direction_of;

/// A run-up, and then the yaw of each frame. A frame without one keeps its velocity.
pub(crate) struct Route {
    pub run_up: RunUp,
    pub yaws: Vec<Option<i32>>,
}

/// A place in a [`Tree`].
pub(super) type Node = u32;

/// Paths, each stored as the turn that extends an earlier one. The first nodes are where they start.
pub(super) struct Tree {
    roots: Node,
    turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
struct Turn {
    parent: Node,
    frame: u32,
    yaw: i16,
}

impl Tree {
    pub fn new(roots: usize) -> Self {
        Self {
            roots: roots as Node,
            turns: Vec::new(),
        }
    }

    pub fn extend(&mut self, parent: Node, frame: usize, yaw: i32) -> Node {
        self.turns.push(Turn {
            parent,
            frame: frame as u32,
            yaw: yaw as i16,
        });
        self.roots + self.turns.len() as Node - 1
    }

    /// Which root a path starts from, and its yaw on each of this many frames.
    pub fn path(&self, end: Node, frames: usize) -> (usize, Vec<Option<i32>>) {
        let turn_at = |node: Node| Some(self.turns[node.checked_sub(self.roots)? as usize]);
        let mut yaws = vec![None; frames];
        let mut root = end;
        for turn in successors(turn_at(end), |turn| turn_at(turn.parent)) {
            yaws[turn.frame as usize] = Some(turn.yaw.into());
            root = turn.parent;
        }
        (root as usize, yaws)
    }
}

/// Flies a route's yaws, strafing right as the search did, and then hands over.
pub(crate) struct Scripted {
    yaws: vec::IntoIter<Option<i32>>,
    beyond: Aiming,
    log: Log,
}

impl Scripted {
    pub fn new(route: &Route, beyond: Aiming) -> Self {
        Self {
            yaws: route.yaws.clone().into_iter(),
            beyond,
            log: Log::default(),
        }
    }

    /// Wishing along the motion leaves no room for a push.
    fn coasting_yaw(&mut self, frame: &Frame, command: Command) -> i32 {
        Aim::probe(frame.simulation, command, &mut self.log)
            .map_or(0, |aim| aim.yaw_for(direction_of(aim.velocity)))
    }
}

impl Pilot for Scripted {
    fn steer(&mut self, frame: &Frame) -> Steering {
        let Some(planned) = self.yaws.next() else {
            return self.beyond.steer(frame);
        };
        let ahead = Steering::new(frame.setup.keys, Side::Right, 0);
        let yaw = planned.unwrap_or_else(|| self.coasting_yaw(frame, frame.command(ahead)));
        Steering { yaw, ..ahead }
    }
}
