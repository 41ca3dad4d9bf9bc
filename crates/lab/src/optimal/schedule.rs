//! What kind of step each frame of a run is.

use std::ops::Range;

use hangtime_core::Command;

use super::step_model::{Kind, StepModel};
use crate::keys::Side;
use crate::log::Log;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// Each has a push for every yaw, which takes 1.5 MB.
const MAX_MODELS: usize = 24;

pub(super) struct Schedule {
    pub models: Vec<StepModel>,
    /// The model of each frame. Under `pmove_fixed` a short frame can have none.
    pub frames: Vec<Option<usize>>,
}

impl Schedule {
    /// The steps of some frames of a rehearsal, or `None` if a search can't follow one of them.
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
        let mut schedule = Self {
            models: Vec::new(),
            frames: Vec::new(),
        };
        let right = setup.command(0.0, Side::Right, false).right;
        let mut log = Log::default();
        for (frame, &command) in rehearsal.commands()[..frames.end].iter().enumerate() {
            if frames.contains(&frame) {
                let model = match Kind::of(&player, Command { right, ..command }, &mut log) {
                    Some(kind) => Some(schedule.place_of(kind, || StepModel::new(kind, &player))?),
                    None if log.steps.is_empty() => None,
                    None => return None,
                };
                schedule.frames.push(model);
            }
            player.step(&command);
            work.spend(4 * setup.steps_in(command.ms));
            work.pause().await;
        }
        Some(schedule)
    }

    fn place_of(&mut self, kind: Kind, make: impl Fn() -> StepModel) -> Option<usize> {
        let known = self.models.iter().position(|model| model.kind == kind);
        if known.is_none() && self.models.len() < MAX_MODELS {
            self.models.push(make());
            return Some(self.models.len() - 1);
        }
        known
    }
}
