//! Moving through the world: sliding along what is met, and stepping over it.

use super::collision::Sweep;
use super::sense::WALKABLE;
use super::step::Step;
use crate::Vec3;

pub(super) const STEP_HEIGHT: f32 = 18.0;
const OVERCLIP: f32 = 1.001;
const LEGS: usize = 4;
const MOST_NORMALS: usize = 5;
/// Two normals this alike are taken as the same surface.
const SAME_SURFACE: f32 = 0.99;

/// Removes the part of a velocity that goes into a surface, and a little more (`PM_ClipVelocity`).
#[inline]
pub(super) fn clip(velocity: Vec3, normal: Vec3) -> Vec3 {
    let into = velocity.dot(normal);
    velocity
        - normal
            * if into < 0.0 {
                into * OVERCLIP
            } else {
                into / OVERCLIP
            }
}

/// The clipped direction at the original speed.
#[inline]
pub(super) fn turn_along(velocity: Vec3, normal: Vec3) -> Vec3 {
    clip(velocity, normal).unit() * velocity.length()
}

/// Under gravity a step travels at its mean velocity and ends with its final one.
#[derive(Clone, Copy)]
struct Motion {
    mean: Vec3,
    last: Vec3,
}

impl Motion {
    fn map(self, each: impl Fn(Vec3) -> Vec3) -> Self {
        Self {
            mean: each(self.mean),
            last: each(self.last),
        }
    }

    fn presses_on(&self, normal: Vec3) -> bool {
        self.mean.dot(normal) < 0.1
    }

    /// A motion along all the surfaces, or `None` in a corner of three.
    fn deflected(self, normals: &[Vec3]) -> Option<Self> {
        let Some(first) = normals.iter().position(|&normal| self.presses_on(normal)) else {
            return Some(self);
        };
        let mut motion = self.map(|velocity| clip(velocity, normals[first]));
        for (second, &normal) in normals.iter().enumerate() {
            if second == first || !motion.presses_on(normal) {
                continue;
            }
            motion = motion.map(|velocity| clip(velocity, normal));
            if motion.mean.dot(normals[first]) < 0.0 {
                let crease = normals[first].cross(normal).unit();
                motion = self.map(|velocity| crease * crease.dot(velocity));
                let mut others =
                    (0..normals.len()).filter(|&third| third != first && third != second);
                if others.any(|third| motion.presses_on(normals[third])) {
                    return None;
                }
            }
        }
        Some(motion)
    }
}

impl Step<'_> {
    /// `PM_StepSlideMove`. Under gravity, `fallen_z` is the vertical speed at the step's end.
    #[inline]
    pub fn slide_and_step(&mut self, fallen_z: Option<f32>) {
        let before = self.state.body;
        if self.slide(fallen_z) {
            self.step_up(before.origin, before.velocity, fallen_z);
        }
    }

    /// `PM_SlideMove`. Returns whether anything was in the way.
    #[inline]
    pub fn slide(&mut self, fallen_z: Option<f32>) -> bool {
        let body = self.state.body;
        let mut motion = Motion {
            mean: body.velocity,
            last: body.velocity,
        };
        if let Some(fallen_z) = fallen_z {
            motion.last.z = fallen_z;
            motion.mean.z = (body.velocity.z + fallen_z) * 0.5;
            if let Some(slope) = self.contact {
                motion.mean = clip(motion.mean, slope);
            }
        }
        self.state.ground_sweep = None;
        let goal = body.origin + motion.mean * self.seconds;
        let sweep = self.hull().sweep(body.origin, goal);
        if sweep.fraction == 1.0 {
            self.state.body.origin = goal;
            self.state.body.velocity = motion.last;
            return false;
        }
        self.state.body.velocity = self.slide_blocked(motion, sweep, fallen_z.is_some());
        true
    }

    /// The rest of a slide whose first sweep met something. Returns the velocity that is left.
    #[inline(never)]
    fn slide_blocked(&mut self, mut motion: Motion, mut sweep: Sweep, under_gravity: bool) -> Vec3 {
        let unhindered = motion.last;
        let mut normals = [Vec3::ZERO; MOST_NORMALS];
        let mut count = 0;
        // Listing the direction of travel keeps the player from being turned back.
        for normal in self.contact.into_iter().chain([motion.mean.unit()]) {
            normals[count] = normal;
            count += 1;
        }
        let mut seconds = self.seconds;
        for leg in 0..LEGS {
            let origin = self.state.body.origin;
            let goal = origin + motion.mean * seconds;
            if leg > 0 {
                sweep = self.hull().sweep(origin, goal);
            }
            self.state.body.origin = sweep.end(origin, goal);
            if sweep.stuck {
                return motion.mean.flat();
            }
            if sweep.fraction == 1.0 {
                break;
            }
            seconds -= seconds * sweep.fraction;
            if count == MOST_NORMALS {
                return Vec3::ZERO;
            }
            if normals[..count]
                .iter()
                .any(|&known| sweep.normal.dot(known) > SAME_SURFACE)
            {
                motion.mean = motion.mean + sweep.normal;
                continue;
            }
            normals[count] = sweep.normal;
            count += 1;
            match motion.deflected(&normals[..count]) {
                Some(deflected) => motion = deflected,
                None => return Vec3::ZERO,
            }
        }
        // While any timer runs, collisions stop the origin but not the velocity.
        if self.state.timer.ms > 0.0 {
            unhindered
        } else if under_gravity {
            motion.last
        } else {
            motion.mean
        }
    }

    /// Makes a blocked move again from a step higher. It works in the air too, once the player
    /// has stopped rising, which is why ledges above the apex can be reached.
    #[inline(never)]
    fn step_up(&mut self, origin: Vec3, velocity: Vec3, fallen_z: Option<f32>) {
        let hull = self.hull();
        if self.state.body.velocity.z > 0.0 {
            let below = hull.sweep(origin, origin.raised(-STEP_HEIGHT));
            if below.fraction == 1.0 || below.normal.z < WALKABLE {
                return;
            }
        }
        let above = origin.raised(STEP_HEIGHT);
        let lift = hull.sweep(origin, above);
        if lift.stuck {
            return;
        }
        let lifted = lift.end(origin, above);
        self.state.body.origin = lifted;
        self.state.body.velocity = velocity;
        self.slide(fallen_z);

        let body = &mut self.state.body;
        let lowered = body.origin.raised(-(lifted.z - origin.z));
        let drop = hull.sweep(body.origin, lowered);
        body.origin = drop.end(body.origin, lowered);
        if drop.fraction < 1.0 {
            body.velocity = clip(body.velocity, drop.normal);
        }
    }
}
