//! One of the players that a survey compares.

use super::super::jumper::Technique;
use super::arc::Arc;
use super::ways::{Effort, Ways};
use crate::setup::Setup;
use crate::style::Style;
use crate::work::Work;

/// One of the players that a survey compares.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// Their game and their clock.
    pub setup: Setup,
    /// The hardest that they use.
    pub technique: Technique,
}

pub(super) struct Traveller {
    pub player: Player,
    /// From the easiest.
    pub skills: Vec<Skill>,
    pub ways: Ways,
}

pub(super) struct Skill {
    pub effort: Effort,
    pub technique: Technique,
    pub arc: Arc,
}

impl Traveller {
    pub fn new(player: Player, work: &Work) -> Self {
        let Player { setup, technique } = player;
        let strafing = Technique {
            circles: false,
            ..technique
        };
        let all = [
            (Effort::Plain, Technique::PLAIN, true),
            (
                Effort::Strafing,
                strafing,
                technique.style != Style::Straight,
            ),
            (Effort::Circle, technique, technique.circles),
        ];
        let own = all.into_iter().filter(|&(.., has_it)| has_it);
        let skill = |(effort, technique, _)| Skill {
            effort,
            technique,
            arc: Arc::of(&setup, technique, work),
        };
        Self {
            player,
            skills: own.map(skill).collect(),
            ways: Ways::new(
                Setup::run_speed_of(setup.profile(), &setup.rules, setup.sprint) as f32,
            ),
        }
    }
}
