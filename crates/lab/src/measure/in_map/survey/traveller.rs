//! One of the players that a survey compares.

use super::super::jumper::Technique;
use super::arc::Arc;
use super::ways::{Effort, Form, Hop, Ways};
use crate::setup::Setup;
use crate::style::Style;
use crate::work::Work;

/// One of the players that a survey compares.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Another player's hop, which a leap's search has shown that they make too.
    pub fn learn(&mut self, hop: Hop) {
        self.ways.add(Hop {
            effort: self.skills[self.skills.len() - 1].effort,
            form: Form::Direct,
            ..hop
        });
    }

    pub fn best_arc(&self) -> &Arc {
        &self.skills[self.skills.len() - 1].arc
    }

    /// Whether they differ from another only in their clock, and jump at least as far onto a floor of this height.
    pub fn outjumps(&self, other: &Self, rise: f32) -> bool {
        let (own, others) = (self.player, other.player);
        let (arc, other_arc) = (self.best_arc(), other.best_arc());
        own.technique == others.technique
            && own.setup.game() == others.setup.game()
            && own.setup.with_clock(others.setup.clock()) == others.setup
            && arc.ledge >= other_arc.ledge
            && arc.reach(rise) >= other_arc.reach(rise)
    }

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
