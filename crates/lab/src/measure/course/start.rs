//! Where a course's player begins, and whether there is room for them.

use hangtime_core::{Brush, Profile};

use super::Course;
use crate::outline::Stretch;
use crate::runway::Runway;
use crate::scene::Scene;
use crate::setup::Setup;

/// Heights that differ by less than this are one, whatever 32 bits have made of them.
const SAME_HEIGHT: f64 = 0.001;

/// Why a course's player can't start where they should.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlap {
    /// There is nothing to stand on, and no height to start from.
    NoGround,
    /// The start is inside the ground.
    Ground {
        /// The height of the feet of a player who stands there.
        standing: f64,
    },
    /// The player's head is inside the ceiling.
    Ceiling {
        /// How far.
        depth: f64,
    },
}

impl Course {
    /// `None` if the player has room to start.
    pub fn overlap(&self, setup: &Setup) -> Option<Overlap> {
        let standing = self.standing_height(setup);
        let Some(feet) = self.start_z.or(standing) else {
            return Some(Overlap::NoGround);
        };
        if let Some(standing) = standing.filter(|&standing| feet < standing - SAME_HEIGHT) {
            return Some(Overlap::Ground { standing });
        }
        let depth = -self.headroom(under_the_box(setup.profile()), feet, setup.profile())?;
        (depth >= 0.0).then_some(Overlap::Ceiling { depth })
    }

    /// From the head of a standing player to the lowest of the ceiling over a range of x, if there is any.
    pub(super) fn headroom(
        &self,
        [left, right]: [f64; 2],
        feet: f64,
        profile: &Profile,
    ) -> Option<f64> {
        let lowest = |solid: Stretch| solid.height_at(left).min(solid.height_at(right));
        let overhead = self.ceiling.as_ref()?.solids_within([left, right]);
        let head = feet + f64::from(profile.box_height + profile.stand_off);
        Some(overhead.map(lowest).reduce(f64::min)? - head)
    }

    /// The height of the feet of a player who stands at x = 0, on whatever is highest under their box.
    pub fn standing_height(&self, setup: &Setup) -> Option<f64> {
        Some(feet_of(&self.standing(setup)?) - setup.above_floor(0.0))
    }

    pub(super) fn scene_at_start(&self, setup: &Setup, brushes: Vec<Brush>) -> Scene {
        let standing = self.standing(setup);
        let level = on_plane(setup, self.start_z.unwrap_or(0.0), 0.0);
        let is_where_asked = |standing: &Setup| {
            self.start_z.is_none() || feet_of(&level) < feet_of(standing) + SAME_HEIGHT
        };
        if let Some(standing) = standing.filter(is_where_asked) {
            return standing.scene_of(brushes);
        }
        let mut scene = level.scene_of(brushes);
        scene.start.on_ground = false;
        scene
    }

    /// The setup whose runway lies where the ground under the start does.
    fn standing(&self, setup: &Setup) -> Option<Setup> {
        // A solid is all that is below both its plane and its top.
        let on_top_of = |solid: Stretch| {
            let sloping = on_plane(setup, solid.plane_at(0.0), solid.slope());
            let level = on_plane(setup, solid.from.z.max(solid.to.z), 0.0);
            match feet_of(&sloping) < feet_of(&level) - SAME_HEIGHT {
                true => sloping,
                false => level,
            }
        };
        let under = self.ground.solids_within(under_the_box(setup.profile()));
        under
            .map(on_top_of)
            .max_by(|one, other| feet_of(one).total_cmp(&feet_of(other)))
    }
}

fn under_the_box(profile: &Profile) -> [f64; 2] {
    [-profile.half_width, profile.half_width].map(f64::from)
}

fn on_plane(setup: &Setup, height: f64, slope: f64) -> Setup {
    let mut moved = setup.with_heading(0.0);
    moved.runway = Runway {
        floor: setup.above_floor(height) as f32,
        slope,
        ..setup.runway
    };
    moved
}

/// The z of the level floor on which a player would stand as high as at a setup's start.
fn feet_of(setup: &Setup) -> f64 {
    f64::from(setup.start().origin.z)
        - f64::from(Profile::ORIGIN_HEIGHT + setup.profile().stand_off)
}
