//! One length of command at one speed, on heading after heading. The answers are those of taking
//! each heading by itself, for less work.

use hangtime_core::{Command, Vec3};

use super::flyer::{Flyer, moving};
use crate::aim::{Mirrored, Peak, Pushes, Textbook};
use crate::keys::Side;
use crate::work::Work;

/// Friction stops a player who is much slower than this, even in the air.
const CRAWL: f64 = 2.0;
/// Further than this below Quake's speed limit, no push can reach it.
const HEADROOM: f64 = 100.0;
/// The whole degrees from an axis to a diagonal. Every other is a mirror image of one of them.
const UNLIKE_HEADINGS: usize = 46;

pub(super) struct HeadingScan {
    command: Command,
    /// Where one aim serves every heading, so that none needs probing.
    textbook: Option<Textbook>,
    /// With rounding.
    mirrored: Option<Mirrored>,
    /// Without.
    peak: Option<Peak>,
    /// For each of the unlike headings: the sizes of the velocity's parts, and the top speed.
    images: [Option<([f32; 2], f64)>; UNLIKE_HEADINGS],
}

impl HeadingScan {
    pub fn new(flyer: &mut Flyer, speed: f64, ms: f64) -> Self {
        let is_even =
            (speed == 0.0 || speed >= CRAWL) && flyer.can_be_bounded(speed + HEADROOM, ms);
        let is_steady = is_even && flyer.has_steady_push(ms);
        let command = flyer.command(ms);
        flyer.place(moving(speed, 0.0));
        let aim = flyer.probe(ms).filter(|_| is_even);
        let aim = aim.as_ref();
        Self {
            command,
            textbook: aim.filter(|_| is_steady).map(|aim| aim.textbook()),
            mirrored: aim.filter(|_| is_steady).and_then(|aim| aim.mirrored()),
            peak: aim.and_then(|aim| aim.peak()),
            images: [None; UNLIKE_HEADINGS],
        }
    }

    /// How many searches the 360 whole-degree headings take.
    pub fn searches(&self) -> u64 {
        match self.mirrored {
            Some(_) => UNLIKE_HEADINGS as u64,
            None => 360,
        }
    }

    /// The most speed that any yaw leaves. The flyer must have been placed on this heading.
    pub fn top_speed(
        &mut self,
        flyer: &mut Flyer,
        heading: f64,
        pushes: Option<&mut Pushes>,
        work: &Work,
    ) -> f64 {
        let quick = match &self.peak {
            Some(peak) => peak.top_speed(&flyer.simulation, heading, pushes, work),
            None => self.by_mirror_images(flyer, heading, work),
        };
        quick.unwrap_or_else(|| flyer.top_speed(self.command.ms, work))
    }

    fn by_mirror_images(&mut self, flyer: &Flyer, heading: f64, work: &Work) -> Option<f64> {
        let velocity = flyer.simulation.body().velocity;
        let [x, y] = [velocity.x.abs(), velocity.y.abs()];
        let sizes = if x < y { [x, y] } else { [y, x] };
        let past_axis = (heading.to_degrees() + 0.5) as usize % 90;
        let image = &mut self.images[past_axis.min(90 - past_axis)];
        if let Some((_, speed)) = image.filter(|(known, _)| *known == sizes) {
            return Some(speed);
        }
        let (yaw, speed) = self.mirrored.as_mut()?.top_speed(velocity, heading, work)?;
        work.spend(flyer.setup.steps_in(self.command.ms));
        (speed_at(flyer, self.command, yaw) == speed).then(|| image.insert((sizes, speed)).1)
    }

    /// What the textbook's aim adds to the speed, from each of these velocities round a whole turn.
    pub fn textbook_gains(
        &mut self,
        flyer: &mut Flyer,
        velocities: &[Vec3],
        work: &Work,
    ) -> Vec<f64> {
        let quarter = velocities.len() / 4;
        let step_cost = 2 * flyer.setup.steps_in(self.command.ms);
        // Each gain, and whether it is sure to be the same a quarter turn on.
        let mut gains: Vec<(f64, bool)> = Vec::with_capacity(velocities.len());
        for (index, &velocity) in velocities.iter().enumerate() {
            let image = index.checked_sub(quarter).filter(|&image| {
                let Vec3 { x, y, z } = velocities[image];
                gains[image].1 && velocity == Vec3::new(-y, x, z) && velocity != Vec3::ZERO
            });
            gains.push(image.map(|image| gains[image]).unwrap_or_else(|| {
                work.spend(step_cost);
                self.textbook_gain(flyer, velocity)
            }));
        }
        gains.into_iter().map(|(gain, _)| gain).collect()
    }

    fn textbook_gain(&mut self, flyer: &mut Flyer, velocity: Vec3) -> (f64, bool) {
        let before = flyer.place(velocity);
        let yaw = match self.textbook {
            Some(textbook) => textbook.yaw(velocity, Side::Right),
            None => flyer
                .probe(self.command.ms)
                .map_or(0, |aim| aim.textbook_yaw(Side::Right)),
        };
        let is_sure = self
            .mirrored
            .as_mut()
            .is_some_and(|it| it.is_sure(velocity, yaw));
        (speed_at(flyer, self.command, yaw) - before, is_sure)
    }
}

fn speed_at(flyer: &Flyer, command: Command, yaw: i32) -> f64 {
    let after = flyer.simulation.peek(&Command { yaw, ..command });
    after.velocity.level_length()
}
