//! What one command meets, found from the engine's reports and by feeling for what is near.

use hangtime_core::{Body, JumpBonus, Mover, PlayerBox, Profile, Stage, Sweep, Vec3, World};

use super::incidents::{IncidentKind, Leaving, Obstacle};
use crate::log::{Entry, Log};
use crate::runway::GROUND_REACH;

/// In every game, a surface whose normal rises less than this is too steep to stand on.
const WALKABLE: f32 = 0.7;
/// A surface that is this near is being touched, whatever the game's stand-off.
const TOUCH: f32 = 0.3;
/// A smaller change of velocity is no blow, and a smaller distance is no hindrance or step.
const MIN_BLOW: f32 = 0.5;
const MIN_DISTANCE: f32 = 0.25;
/// A bounce or a glancing landing changes the velocity by more than this. Gravity on a slope doesn't.
const MIN_DEFLECTION: f32 = 50.0;
/// A landing leaves less upward speed than this, which doesn't make the next hop a boosted one.
const MIN_BOOST: f32 = 10.0;

/// One command of a track.
pub(super) struct Stride<'a> {
    pub step: usize,
    pub before: Body,
    pub after: Body,
    pub log: &'a Log,
    pub world: &'a World,
    pub profile: &'static Profile,
    pub box_height: f32,
    pub jump_velocity: f32,
}

impl Stride<'_> {
    fn seconds(&self) -> f32 {
        (self.log.steps.iter().sum::<f64>() / 1000.0) as f32
    }

    /// The velocity that its steps leave, before any blast.
    pub fn own_velocity(&self) -> Vec3 {
        let first_event = self.log.events.first();
        first_event.map_or(self.after.velocity, |event| event.before)
    }

    /// The velocity with which it sets out, once the keys have pushed.
    fn intended(&self) -> Vec3 {
        let first = self.log.collisions().next();
        first.map_or(self.before.velocity, |entry| entry.before)
    }

    /// What the world has done to the velocity.
    fn blow(&self) -> Vec3 {
        let is_blow =
            |entry: &&Entry| matches!(entry.stage, Stage::Collision(_)) && !is_turn(entry);
        let blows = self.log.entries.iter().filter(is_blow);
        blows.fold(Vec3::default(), |sum, entry| {
            sum + (entry.after - entry.before)
        })
    }

    /// The jump that it makes from the ground, or off a step. A swimmer's stroke is none.
    pub fn jump(&self) -> Option<Leaving> {
        let (takeoff, entry) = self.log.takeoffs().next().filter(|_| self.log.has_jump())?;
        let origin = self.before.origin;
        let is_on_a_ramp = self
            .sweep(origin.raised(TOUCH), origin.raised(-GROUND_REACH as f32))
            .normal
            .x
            != 0.0;
        let is_boosted = entry.after.z > self.jump_velocity + MIN_BOOST;
        (self.before.on_ground || takeoff.is_off_step).then_some(match takeoff.bonus {
            Some(JumpBonus::Double(_)) => Leaving::DoubleJump,
            Some(JumpBonus::Chain(_)) => Leaving::ChainJump,
            None if is_boosted && is_on_a_ramp => Leaving::RampJump,
            None if is_boosted => Leaving::DoubleJump,
            None => Leaving::Jump,
        })
    }

    pub fn is_gentle_flight(&self) -> bool {
        !self.after.on_ground && self.blow().length() < MIN_DEFLECTION
    }

    pub fn glances(&self) -> bool {
        let blow = self.blow();
        !self.before.on_ground
            && blow.length() > MIN_DEFLECTION
            && blow.z > 0.0
            && self.is_on_a_floor()
    }

    /// Whether it ends on ground that can be stood on, even if the game doesn't count that.
    fn is_on_a_floor(&self) -> bool {
        let origin = self.after.origin;
        self.sweep(origin.raised(TOUCH), origin.raised(-TOUCH))
            .normal
            .z
            >= WALKABLE
    }

    /// How far it is lifted, if it passes an upright face that was in its way.
    pub fn step_height(&self) -> Option<f32> {
        let moved = self.after.origin - self.before.origin;
        let fastest = self.log.entries.iter().map(|entry| entry.after.z);
        let fastest = fastest.fold(self.before.velocity.z.max(0.0), f32::max);
        let is_lifted = moved.z - fastest * self.seconds() > MIN_DISTANCE;
        (is_lifted && Obstacle::of(self.path()) == Some(Obstacle::Wall) && self.is_on_a_floor())
            .then_some(moved.z)
    }

    /// A wall or a skim, if a surface that can't be stood on is in its way.
    pub fn hindrance(&self) -> Option<IncidentKind> {
        let (blow, moved) = (self.blow(), self.after.origin - self.before.origin);
        let shortfall = |normal: Vec3| {
            let inward = self
                .intended()
                .dot(normal)
                .max(self.own_velocity().dot(normal));
            moved.dot(normal) - inward.min(0.0) * self.seconds()
        };
        // A leap out of water has a timer too, and is no skim.
        let climbs_out = self.log.of(Stage::WaterJump).next().is_some();
        let path = self.path();
        // A corner can be struck and cleared within one command.
        let is_cleared = self.touched().next().is_none() && !self.after.on_ground;
        let on_the_way = Obstacle::of(path)
            .filter(|_| is_cleared)
            .map(|obstacle| (obstacle, path.normal));
        self.touched()
            .chain(on_the_way)
            .find_map(|(obstacle, normal)| {
                let is_held = !climbs_out
                    && self.own_velocity().dot(normal) < -MIN_DEFLECTION
                    && shortfall(normal) > MIN_DISTANCE;
                match blow.dot(normal) > MIN_BLOW {
                    true => Some(IncidentKind::Wall(obstacle)),
                    false => is_held.then_some(IncidentKind::Skim(obstacle)),
                }
            })
    }

    /// What is in the way of its intended motion, other than the ground that it sets out on.
    fn path(&self) -> Sweep {
        let (from, mut velocity) = (self.before.origin, self.intended());
        if self.before.on_ground {
            velocity.z = velocity.z.max(0.0);
        }
        // Gravity makes a step's mean velocity a little more than its last, so this looks further.
        self.sweep(from, from + velocity * (1.5 * self.seconds()))
    }

    /// Each surface that it ends against and that can't be stood on, with its normal.
    pub fn touched(&self) -> impl Iterator<Item = (Obstacle, Vec3)> {
        let origin = self.after.origin;
        let onward = Vec3::new(TOUCH.copysign(self.intended().x), 0.0, 0.0);
        let upward = Vec3::default().raised(TOUCH);
        // A wall is felt for from a little higher, since at the feet a ramp can hide one, or pass for one.
        let probes = [
            (origin.raised(1.0), onward, true),
            (origin, onward, false),
            (origin, upward, false),
            (origin, upward * -1.0, false),
        ];
        probes.into_iter().filter_map(|(from, reach, feels_walls)| {
            let sweep = self.sweep(from, from + reach);
            let obstacle = Obstacle::of(sweep).filter(|&it| feels_walls || it != Obstacle::Wall)?;
            Some((obstacle, sweep.normal))
        })
    }

    fn sweep(&self, from: Vec3, to: Vec3) -> Sweep {
        let shape = PlayerBox {
            half_width: self.profile.half_width,
            height: self.box_height,
            is_capsule: self.profile.is_capsule,
        };
        self.world.sweep(Mover::Player(shape), from, to)
    }
}

impl Obstacle {
    fn of(sweep: Sweep) -> Option<Self> {
        match sweep.normal.z {
            _ if sweep.fraction == 1.0 || sweep.stuck => None,
            0.0 => Some(Self::Wall),
            ..0.0 => Some(Self::Ceiling),
            ..WALKABLE => Some(Self::SteepRamp),
            _ => None,
        }
    }
}

impl Log {
    /// The velocity that a step leaves, if it turns a fall along the ground and keeps its speed.
    pub(crate) fn overbounce(&self) -> Option<Vec3> {
        let bounce = self.collisions().find(|entry| {
            let change = entry.after - entry.before;
            entry.before.z < 0.0
                && change.z > 0.0
                && change.length() > MIN_DEFLECTION
                && is_turn(entry)
        })?;
        let last = self
            .entries
            .iter()
            .rfind(|entry| entry.step == bounce.step)?;
        Some(last.after)
    }
}

/// A blow takes the square of its change from the square of the speed. Being laid along the ground takes none.
fn is_turn(entry: &Entry) -> bool {
    let squared = |vector: Vec3| vector.dot(vector);
    squared(entry.before) - squared(entry.after) < squared(entry.after - entry.before) / 2.0
}
