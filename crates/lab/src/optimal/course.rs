//! What kind of step each frame of a run is.

use std::ops::Range;

use hangtime_core::Command;

use super::stride::{Kind, Stride};
use crate::keys::Side;
use crate::log::Log;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// Each has a push for every yaw, which takes 1.5 MB.
const MAX_STRIDES: usize = 24;

pub(super) struct Course {
    pub strides: Vec<Stride>,
    /// The stride of each frame. Under `pmove_fixed` a short frame can have none.
    pub frames: Vec<Option<usize>>,
}

impl Course {
    /// Of some frames of a rehearsal. `None` if any is a step that a search can't follow.
    pub async fn of(
        setup: &Setup,
        rehearsal: &Track,
        frames: Range<usize>,
        work: &Work,
    ) -> Option<Self> {
        let mut player = rehearsal.recording()?.simulation();
        if !setup.is_ballistic_in(player.world(), player.body().origin) || frames.is_empty() {
            return None;
        }
        let mut course = Self {
            strides: Vec::new(),
            frames: Vec::new(),
        };
        let right = setup.command(0.0, Side::Right, false).right;
        let mut log = Log::default();
        for (frame, &command) in rehearsal.commands()[..frames.end].iter().enumerate() {
            if frames.contains(&frame) {
                let stride = match Kind::of(&player, Command { right, ..command }, &mut log) {
                    Some(kind) => Some(course.place_of(kind, || Stride::new(kind, &player))?),
                    None if log.steps.is_empty() => None,
                    None => return None,
                };
                course.frames.push(stride);
            }
            player.step(&command);
            work.spend(4 * setup.steps_in(command.ms));
            work.pause().await;
        }
        Some(course)
    }

    fn place_of(&mut self, kind: Kind, make: impl Fn() -> Stride) -> Option<usize> {
        let known = self.strides.iter().position(|stride| stride.kind == kind);
        if known.is_none() && self.strides.len() < MAX_STRIDES {
            self.strides.push(make());
            return Some(self.strides.len() - 1);
        }
        known
    }
}
