//! The most speed that any yaw leaves, where nothing is rounded.
//!
//! On each side of the motion the speed then rises to one peak, at the formula's angle, and falls
//! away. Only 32-bit noise decides among the yaws beside it, so they are tried outward until the
//! speed has fallen by more than noise could make up.

use hangtime_core::{AccelerateRule, Command, Observer, Push, Simulation, Snap, Stage, Vec3};

use super::probe::Aim;
use crate::work::Work;
use crate::yaw::{wire_yaw, yaw_count};

/// The most that rounding to 32 bits changes a value, as a share of it.
const LAST_BIT: f64 = f32::EPSILON as f64 / 2.0;
/// Applying a known push this many times costs about as much as a step.
const PUSHES_A_STEP: u64 = 16;

/// Where the peaks are, for one command at one speed, whatever the heading.
pub(crate) struct Peak {
    command: Command,
    /// The angle between the wish and the motion.
    angle: f64,
    wish_offset: f64,
    /// How far the engine's speed can be from the formula's.
    noise: f64,
    /// The most speed that CPM's other push, beyond a right angle, could leave.
    braked: f64,
}

impl Aim<'_> {
    /// `None` unless the command is one level push of the usual kind, and is not rounded.
    pub fn peak(&self) -> Option<Peak> {
        let rules = self.simulation.rules();
        let is_plain = rules.rounding() == Snap::None
            && rules.accelerate_rule == AccelerateRule::Quake2
            && self.log.steps.len() == 1
            && self.push.direction.z == 0.0
            && self.push.amount > 0.0
            && self.can_be_bounded();
        let speed = self.velocity.level_length();
        let braking = f64::from(self.braking.unwrap_or(0.0).min(self.push.limit));
        is_plain.then(|| Peak {
            command: self.command,
            angle: self.textbook_angle(),
            wish_offset: self.wish_offset,
            noise: self.speed_noise(),
            // At rest nothing is beyond a right angle.
            braked: match speed {
                0.0 => 0.0,
                _ => (speed * speed + braking * braking).sqrt(),
            },
        })
    }

    /// For a player at rest. `None` if air control follows the push.
    pub fn pushes(&self) -> Option<Pushes> {
        (!self.has_air_control()).then(|| Pushes {
            player: self.simulation.clone(),
            command: self.command,
            known: Vec::new(),
        })
    }

    fn has_air_control(&self) -> bool {
        self.log.entries.iter().any(|it| it.air_control().is_some())
    }

    /// It counts the roundings of the last bit that each size goes through, with some to spare. The
    /// narrower it is, the fewer yaws are tried.
    fn speed_noise(&self) -> f64 {
        let speed = self.velocity.level_length();
        let limit = f64::from(self.push.limit);
        let push = f64::from(self.push.amount).min(limit);
        let of_speed = if self.has_air_control() { 12.0 } else { 1.0 };
        let of_limit = if speed + 2.0 * push > limit {
            10.0
        } else {
            0.0
        };
        (of_speed * (speed + push) + 16.0 * push + of_limit * limit) * LAST_BIT
    }
}

impl Peak {
    /// For a player who moves on this heading. With `pushes`, only the winner is stepped.
    /// It is `None` if the best may lie elsewhere.
    pub fn top_speed(
        &self,
        player: &Simulation,
        heading: f64,
        pushes: Option<&mut Pushes>,
        work: &Work,
    ) -> Option<f64> {
        let stepped = |yaw| {
            work.spend(1);
            let command = Command {
                yaw,
                ..self.command
            };
            player.peek(&command).velocity
        };
        let top = match pushes {
            None => self.climb(player, heading, stepped).squared,
            Some(pushes) => {
                let velocity = player.body().velocity;
                let yaws = yaw_count(player.game().profile());
                pushes.known.resize(yaws as usize, Push::default());
                let top = self.climb(player, heading, |yaw| pushes.at(yaw).apply(velocity));
                work.spend(top.tried / PUSHES_A_STEP);
                Some(top.squared).filter(|&it| it == squared_speed(stepped(top.yaw)))?
            }
        };
        Some(top.sqrt()).filter(|&speed| speed > self.braked + self.noise)
    }

    fn climb(&self, player: &Simulation, heading: f64, mut leaves: impl FnMut(i32) -> Vec3) -> Top {
        let profile = player.game().profile();
        let half_turn = yaw_count(profile) / 2;
        // With the wish along the motion, the two peaks are one.
        let sides = [self.angle, -self.angle];
        let mut top = Top::default();
        for angle in &sides[..if self.angle == 0.0 { 1 } else { 2 }] {
            let start = wire_yaw(profile, heading + angle - self.wish_offset);
            let mut highest = 0.0;
            let mut hopeless = 0.0;
            for (first, way) in [(start, 1), (start - 1, -1)] {
                for count in 0..half_turn {
                    let yaw = first + way * count;
                    let squared = squared_speed(leaves(yaw));
                    top.tried += 1;
                    if squared < hopeless {
                        break;
                    } else if squared > highest {
                        highest = squared;
                        hopeless = squared - 4.0 * self.noise * squared.sqrt();
                        if squared > top.squared {
                            (top.yaw, top.squared) = (yaw, squared);
                        }
                    }
                }
            }
        }
        top
    }
}

#[derive(Default)]
struct Top {
    yaw: i32,
    /// The square of the speed that it leaves.
    squared: f64,
    tried: u64,
}

#[inline(always)]
fn squared_speed(velocity: Vec3) -> f64 {
    let [x, y] = [f64::from(velocity.x), f64::from(velocity.y)];
    x * x + y * y
}

/// A command's push at each yaw, read off the engine when it is first asked for.
pub(crate) struct Pushes {
    /// At rest, in the air.
    player: Simulation,
    command: Command,
    /// As many as there are yaws, which is a power of two. One with no limit has not been read.
    known: Vec<Push>,
}

impl Pushes {
    #[inline(always)]
    fn at(&mut self, yaw: i32) -> &Push {
        let index = yaw as usize & (self.known.len() - 1);
        if self.known[index].limit == 0.0 {
            self.known[index] = self.read(yaw);
        }
        &self.known[index]
    }

    #[cold]
    fn read(&self, yaw: i32) -> Push {
        let mut watcher = PushWatcher::default();
        let command = Command {
            yaw,
            ..self.command
        };
        self.player.peek_observed(&command, &mut watcher);
        watcher.0
    }
}

/// It costs far less than a whole [`crate::Log`].
#[derive(Default)]
struct PushWatcher(Push);

impl Observer for PushWatcher {
    fn step(&mut self, _: f64, _: Vec3) {}

    fn stage(&mut self, stage: Stage, _: Vec3) {
        if let Stage::Push(push, _) = stage {
            self.0 = push;
        }
    }

    fn fall_damage(&mut self, _: u32) {}
}
