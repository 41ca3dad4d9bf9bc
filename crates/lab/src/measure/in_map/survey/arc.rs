//! How high and how far a player's jump can get in the open. It says only what is worth trying.

use hangtime_core::{Sweep, Vec3};

use super::super::jumper::Technique;
use crate::bearing::Bearing;
use crate::keys::{Keys, Side};
use crate::run_up::{Circling, RunUp};
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::Style;
use crate::work::Work;

/// An arc has a height for each stretch of this length.
pub(super) const STRETCH: f32 = 32.0;
/// It is followed until it is this far below the take-off, or has gone this far.
const MAX_DEPTH: f32 = 1024.0;
const MAX_STRETCHES: usize = 64;
/// Rounding makes some directions of a run faster than the one that is measured.
const LUCKY_SPEED: f32 = 1.04;

#[derive(Clone, Debug, Default)]
pub(super) struct Arc {
    /// The highest floor that can be stepped onto at the end of each stretch, above the take-off.
    pub heights: Vec<f32>,
    /// The highest of any.
    pub ledge: f32,
}

impl Arc {
    pub fn of(setup: &Setup, technique: Technique, work: &Work) -> Self {
        let run_speed = Setup::run_speed_of(setup.profile(), &setup.rules, setup.sprint);
        let mut setup = setup.along_x(run_speed);
        if technique.circles {
            let turn = RunUp::circling(&setup, Circling::usual(&setup, Style::Best), work);
            setup = setup.along_x(turn.end().velocity.level_length());
        }
        if technique.style == Style::Straight {
            setup = setup.with_keys(Keys::Forward);
        }
        let scene = setup.scene_of(setup.brink(0.0).floor());
        let (start, step) = (scene.start.origin, setup.step_height());
        let mut runner = Runner::in_scene(&setup, scene, work);
        let mut pilot = technique.style.pilot_along(Bearing::ALONG_X, setup.keys);
        let (mut arc, mut side) = (Self::default(), Side::Right);
        while let Some(body) = runner.fly(&mut *pilot, side, runner.steps() == 0) {
            let Vec3 { x, z, .. } = body.origin - start;
            side = Bearing::ALONG_X.side_toward(body.velocity, technique.style.swing(), side);
            arc.ledge = arc.ledge.max(z + step + Sweep::STAND_OFF);
            while x * LUCKY_SPEED >= STRETCH * (arc.heights.len() + 1) as f32 {
                arc.heights.push(z + step);
            }
            if z < -MAX_DEPTH || arc.heights.len() >= MAX_STRETCHES {
                break;
            }
        }
        arc.with_its_top()
    }

    /// The least arc that has all of these under it.
    pub fn over<'a>(arcs: impl Iterator<Item = &'a Self>) -> Self {
        let mut cover = Self::default();
        for arc in arcs {
            cover.ledge = cover.ledge.max(arc.ledge);
            let count = cover.heights.len().max(arc.heights.len());
            cover.heights.resize(count, f32::MIN);
            for (most, &height) in cover.heights.iter_mut().zip(&arc.heights) {
                *most = most.max(height);
            }
        }
        cover
    }

    /// How far away a floor of this height can be, if it is not too high.
    pub fn reach(&self, rise: f32) -> Option<f32> {
        let last = self.heights.iter().rposition(|&height| height >= rise)?;
        let share = self.heights.get(last + 1).map_or(0.0, |next| {
            (self.heights[last] - rise) / (self.heights[last] - next)
        });
        Some(STRETCH * (last as f32 + 1.0 + share))
    }

    /// The top comes between two stretches, and is given to the nearer. A take-off may be on a slope that
    /// leads a little higher.
    fn with_its_top(mut self) -> Self {
        let top = self.ledge + 1.0;
        match self
            .heights
            .iter_mut()
            .max_by(|one, other| one.total_cmp(other))
        {
            Some(highest) => *highest = top,
            None => self.heights.push(top),
        }
        self
    }
}
