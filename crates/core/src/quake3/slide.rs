//! Moving through the world: sliding along what is met, and stepping over it.

use super::Variant;
use super::step::Step;
use crate::{Body, StepUp, Sweep, Vec3};

const OVERCLIP: f32 = 1.001;
pub(crate) const LEGS: usize = 4;
const MAX_NORMALS: usize = 5;

/// Removes the part of a velocity that goes into a surface, and a little more (`PM_ClipVelocity`).
#[inline]
pub(crate) fn clip(velocity: Vec3, normal: Vec3) -> Vec3 {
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
pub(crate) fn turn_along(velocity: Vec3, normal: Vec3) -> Vec3 {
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

/// A blocked slide, part of the way through.
pub(crate) struct Slide {
    motion: Motion,
    /// How many sweeps it may take in all.
    pub legs: usize,
}

impl Slide {
    /// Adds a unit of speed away from a surface.
    pub fn nudge(&mut self, normal: Vec3) {
        self.motion.mean = self.motion.mean + normal;
    }
}

impl<V: Variant> Step<'_, V> {
    /// `PM_StepSlideMove`. Under gravity, `fallen_z` is the vertical speed at the step's end.
    #[inline]
    pub fn slide_and_step(&mut self, fallen_z: Option<f32>) -> Option<StepUp> {
        let Body {
            origin, velocity, ..
        } = self.state.body;
        if !self.slide(fallen_z) {
            return None;
        }
        self.step_up(origin, velocity, fallen_z)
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
    fn slide_blocked(&mut self, motion: Motion, mut sweep: Sweep, under_gravity: bool) -> Vec3 {
        let mut normals = [Vec3::ZERO; MAX_NORMALS];
        let mut count = 0;
        // Listing the direction of travel keeps the player from being turned back.
        for normal in self.contact.into_iter().chain([motion.mean.unit()]) {
            normals[count] = normal;
            count += 1;
        }
        let mut slide = Slide { motion, legs: LEGS };
        let mut seconds = self.seconds;
        let mut leg = 0;
        while leg < slide.legs {
            let origin = self.state.body.origin;
            let goal = origin + slide.motion.mean * seconds;
            if leg > 0 {
                sweep = self.hull().sweep(origin, goal);
            }
            leg += 1;
            self.state.body.origin = sweep.end(origin, goal);
            if sweep.stuck {
                return slide.motion.mean.flat();
            }
            if sweep.fraction == 1.0 {
                break;
            }
            seconds -= seconds * sweep.fraction;
            if count == MAX_NORMALS {
                return Vec3::ZERO;
            }
            let is_same = |known: &Vec3| sweep.normal.dot(*known) > self.game.tuning.same_surface;
            if normals[..count].iter().any(is_same) {
                V::meet_again(self, &mut slide, sweep.normal);
                continue;
            }
            normals[count] = sweep.normal;
            count += 1;
            match slide.motion.deflected(&normals[..count]) {
                Some(deflected) => slide.motion = deflected,
                None => return Vec3::ZERO,
            }
        }
        // While any timer runs, collisions stop the origin but not the velocity.
        if self.state.timer.ms > 0.0 {
            motion.last
        } else if under_gravity {
            slide.motion.last
        } else {
            slide.motion.mean
        }
    }

    /// Makes a blocked move again from a step higher.
    #[inline(never)]
    fn step_up(&mut self, origin: Vec3, velocity: Vec3, fallen_z: Option<f32>) -> Option<StepUp> {
        if !V::may_step(self, origin) {
            return None;
        }
        let (lifted, height) = V::lift(self, origin)?;
        self.state.body.origin = lifted;
        self.state.body.velocity = velocity;
        self.slide(fallen_z);

        let high = self.state.body.origin;
        let lowered = high.raised(-height);
        let drop = self.hull().sweep(high, lowered);
        self.state.body.origin = drop.end(high, lowered);
        if drop.fraction == 1.0 {
            return None;
        }
        V::land_on_step(self, drop.normal);
        (self.state.body.origin.z > origin.z).then_some(StepUp {
            height: self.state.body.origin.z - origin.z,
            is_rising: velocity.z > 0.0,
            normal: drop.normal,
        })
    }

    /// Stepping works in the air too, once the player has stopped rising, which is why ledges
    /// above the apex can be reached.
    pub fn may_step(&self, origin: Vec3) -> bool {
        let tuning = &self.game.tuning;
        if self.state.body.velocity.z > 0.0 {
            let below = self
                .hull()
                .sweep(origin, origin.raised(-tuning.step_height));
            return !(below.fraction == 1.0 || below.normal.z < tuning.walkable);
        }
        true
    }

    /// As much of a step's height as there is room for.
    pub fn lift(&self, origin: Vec3) -> Option<(Vec3, f32)> {
        let above = origin.raised(self.game.tuning.step_height);
        let sweep = self.hull().sweep(origin, above);
        let lifted = sweep.end(origin, above);
        (!sweep.stuck).then_some((lifted, lifted.z - origin.z))
    }
}
