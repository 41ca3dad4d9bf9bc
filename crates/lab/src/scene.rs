//! A world with a start in it, and the one that a setup's runway makes.

use hangtime_core::{Brush, Launches, Material, Plane, Profile, Simulation, Start, Vec3, World};
use hangtime_recording::Recording;

use crate::keys::Side;
use crate::log::Log;
use crate::outline::{Outline, block, flood, vector};
use crate::runway::Surface;
use crate::setup::Setup;

/// Beside a drop the origin overhangs by this much, so that Quake's probe finds no floor.
const OVERHANG: f32 = 8.0;

/// Where a run takes place. It can be run under any [`Setup`], and clones share its world.
#[derive(Clone, Debug)]
pub struct Scene {
    /// What the player can meet.
    pub world: World,
    /// The player before the first command.
    pub start: Start,
    /// Its pads and teleporters, the weapon, and the server's rules.
    pub launches: Launches,
}

impl Setup {
    /// The runway, with the player on it.
    pub fn scene(&self) -> Scene {
        self.scene_of(self.brushes())
    }

    /// The rules and the runway's scene, with no commands yet.
    pub fn recording(&self) -> Recording {
        self.recording_in(self.scene())
    }

    /// The rules and any scene, with no commands yet.
    pub fn recording_in(&self, scene: Scene) -> Recording {
        Recording {
            launches: scene.launches,
            ..Recording::new(self.game(), self.rules, scene.world, scene.start)
        }
    }

    /// The runway's start, among other brushes than its own.
    pub(crate) fn scene_of(&self, brushes: Vec<Brush>) -> Scene {
        let mut scene = Scene {
            world: brushes.into(),
            start: self.start(),
            launches: Launches::default(),
        };
        if let Some(since_ms) = self.runway.since_jump_ms {
            // The game counts a step's time before it jumps, so the start is that much nearer to the last.
            let first = self.logged(&scene, self.clock().frames().next_ms(), false);
            let step_ms = first.steps.first().map_or(0, |ms| ms.round() as u32);
            let start = &mut scene.start;
            start.since_jump_ms = since_ms.saturating_sub(step_ms);
            start.jump_timer_ms =
                (self.rules.double_jump_ms as u32).saturating_sub(start.since_jump_ms);
        }
        scene
    }

    /// What the engine reports of a first frame of this length, with the jump key down or not.
    pub(crate) fn logged(&self, scene: &Scene, ms: f64, jump: bool) -> Log {
        let player = Simulation::new(self.game(), &self.rules, &scene.world, &scene.start);
        let mut log = Log::default();
        player.peek_observed(&self.command(ms, Side::Right, jump), &mut log);
        log
    }

    /// Resting on the floor at x = y = 0, moving along it at the start speed.
    pub(crate) fn start(&self) -> Start {
        let profile = self.profile();
        let (sin, cos) = libm::sincos(self.heading);
        let (rise, run) = libm::sincos(self.runway.slope);
        // On a ramp a box rests on its uphill corner, and a capsule on its round end.
        let half_width = f64::from(profile.half_width);
        let overhang = match profile.is_capsule {
            true => half_width * (1.0 - run),
            false => half_width * (sin.abs() + cos.abs()) * rise.abs(),
        };
        let above_floor = (overhang + f64::from(profile.stand_off)) / run;
        Start {
            origin: Vec3::new(
                0.0,
                0.0,
                self.runway.floor + Profile::ORIGIN_HEIGHT + above_floor as f32,
            ),
            velocity: vector(
                [cos * run, sin * run, rise].map(|part| part * self.runway.start_speed),
            ),
            on_ground: run > 0.7,
            knockback_ms: self.runway.knockback_ms,
            ..Start::default()
        }
    }

    /// The z that is this far above the runway's floor, as the games' 32 bits hold it.
    pub(crate) fn above_floor(&self, height: f64) -> f64 {
        (self.runway.floor + height as f32).into()
    }

    /// An outline whose heights are from the runway's floor, where it is in the world.
    pub(crate) fn placed(&self, mut outline: Outline) -> Outline {
        for corner in &mut outline.corners {
            corner.z = self.above_floor(corner.z);
        }
        outline
    }

    /// The runway's floor as far as an edge.
    pub(crate) fn brink(&self, edge: f64) -> Outline {
        Outline::brink(edge, self.above_floor(0.0))
    }

    /// The runway's floor as far as an edge, and beyond a gap another that is `ledge` higher.
    pub(crate) fn two_floors(&self, edge: f64, gap: f64, ledge: f64) -> Outline {
        self.brink(edge).then_floor(gap, self.above_floor(ledge))
    }

    pub(crate) fn brushes(&self) -> Vec<Brush> {
        let mut floor = if self.runway.slope == 0.0 {
            block(-Outline::FAR, self.runway.floor.into())
        } else {
            self.ramp()
        };
        if self.runway.surface == Surface::Slick {
            floor.material = Material::Slick;
        }
        if self.runway.surface == Surface::Edge {
            let (sin, cos) = libm::sincos(self.heading - self.key_angle());
            floor.cuts.push(Plane {
                normal: vector([-sin, cos, 0.0]),
                distance: -OVERHANG,
            });
        }
        let water = self
            .runway
            .surface
            .water_depth()
            .map(|depth| flood(self.above_floor(depth.into())));
        [floor].into_iter().chain(water).collect()
    }

    fn ramp(&self) -> Brush {
        let (sin, cos) = libm::sincos(self.heading);
        let (rise, run) = libm::sincos(self.runway.slope);
        let top = Plane {
            normal: vector([-cos * rise, -sin * rise, run]),
            distance: self.runway.floor * run as f32,
        };
        Brush {
            cuts: vec![top],
            ..block(-Outline::FAR, Outline::FAR)
        }
    }
}
