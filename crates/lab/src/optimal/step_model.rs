//! One kind of step, and the whole velocities that it can lead to from another.
//!
//! The push of each yaw is read off the engine once, and serves for every velocity.

use std::f64::consts::TAU;

use hangtime_core::{AccelerateRule, Command, Push, Simulation, Snap, Start, Vec3};

use crate::aim::Aim;
use crate::log::Log;
use crate::work::Work;
use crate::yaw::{direction_of, yaw_count};

const YAWS: i32 = 65_536;
const QUARTER_TURN: i32 = YAWS / 4;
const YAWS_A_RADIAN: f64 = YAWS as f64 / TAU;
/// Half the diagonal of a cell is the most that rounding to nearest can add to a speed.
const MAX_ROUNDING_GAIN: f64 = 0.7072;
/// Walking turns the velocity along the floor, which can change it by this share.
const WALKING_NOISE: f32 = 1e-6;
/// In steps of the game: reading a push, and trying this many yaws.
const PROBE_COST: u64 = 3;
const YAWS_A_STEP: u64 = 6;

/// What one yaw does.
#[derive(Clone, Copy)]
pub(super) struct Move {
    /// It may be beyond the wire's range, which wraps.
    pub yaw: i32,
    /// The player moves by this.
    pub unrounded: Vec3,
    pub cell: Cell,
}

/// A rounded horizontal velocity.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Cell(pub i32, pub i32);

impl Cell {
    pub fn velocity(self) -> Vec3 {
        Vec3::new(self.0 as f32, self.1 as f32, 0.0)
    }

    fn steps_to(self, other: Self) -> i32 {
        (self.0 - other.0).abs() + (self.1 - other.1).abs()
    }
}

/// How closely the yaws are looked at.
#[derive(Clone, Copy)]
pub(super) enum Resolution {
    /// Some yaw for each velocity.
    Cells,
    /// The first and the last yaw for each, one of which moves the player furthest.
    Edges,
}

/// What tells one kind of step from another.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Kind {
    /// At yaw 0.
    command: Command,
    pub seconds: f64,
    limit: f32,
    amount: f32,
    /// Friction acts.
    pub walks: bool,
    /// CPM pushes by another amount beyond a right angle. Those yaws are left out.
    brakes: bool,
    /// From the view to the wish, in yaws.
    wish_offset: i32,
}

pub(super) struct StepModel {
    pub kind: Kind,
    /// About to make such a step.
    player: Simulation,
    truncates: bool,
    /// The share of a run's speed that friction leaves.
    kept_share: f64,
    /// By yaw. One that has no limit has not been read yet.
    pushes: Vec<Push>,
    /// The velocity that the push meets, for the moves that are being listed.
    met: Vec3,
    moves: Vec<Move>,
    cost_in_yaws: u64,
    log: Log,
}

impl Kind {
    /// `None` unless the command is one plain push, rounded to whole units, on the level.
    pub fn of(player: &Simulation, command: Command, log: &mut Log) -> Option<Self> {
        let command = Command { yaw: 0, ..command };
        let aim = Aim::probe(player, command, log)?;
        let (push, met, wish_offset) = (aim.push, aim.velocity, aim.wish_offset);
        let profile = player.game().profile();
        let rules = player.rules();
        let rounds = rules.rounding() != Snap::None && profile.snap_unit == 1.0;
        let is_plain = rules.accelerate_rule == AccelerateRule::Quake2
            && log.steps.len() == 1
            && log
                .entries
                .iter()
                .all(|entry| entry.air_control().is_none())
            && push.direction.z == 0.0
            && push.amount > 0.0
            && push.amount < push.limit;
        let body = player.body();
        let has_jumped = log.takeoffs().next().is_some();
        (is_left_alone(log) && is_plain && rounds && yaw_count(profile) == YAWS).then(|| Self {
            command,
            seconds: log.steps[0] / 1000.0,
            limit: push.limit,
            amount: push.amount,
            walks: met.level_length() < body.velocity.level_length()
                || (body.on_ground && !has_jumped),
            brakes: log
                .entries
                .iter()
                .any(|entry| entry.usual_and_braking().is_some()),
            wish_offset: (wish_offset * YAWS_A_RADIAN).round() as i32,
        })
    }
}

/// Whether nothing but rounding changes the horizontal velocity after the push.
fn is_left_alone(log: &Log) -> bool {
    let later = log
        .entries
        .iter()
        .skip_while(|entry| entry.push().is_none())
        .skip(1);
    later.filter(|entry| !entry.is_rounding()).all(|entry| {
        let change = (entry.after - entry.before).level_length();
        change <= entry.before.level_length() * f64::from(WALKING_NOISE)
    })
}

impl StepModel {
    pub fn new(kind: Kind, player: &Simulation) -> Self {
        let mut model = Self {
            kind,
            player: player.clone(),
            truncates: player.rules().rounding() == Snap::Truncate,
            kept_share: 1.0,
            pushes: Vec::new(),
            met: Vec3::ZERO,
            moves: Vec::new(),
            cost_in_yaws: 0,
            log: Log::default(),
        };
        // Below the stop speed friction takes more, so a great speed gives the most that is kept.
        let fast = Vec3::new(100_000.0, 0.0, 0.0);
        model.kept_share = model.after_friction(fast).level_length() / fast.level_length();
        model
    }

    pub fn command(&self, yaw: i32) -> Command {
        Command {
            yaw,
            ..self.kind.command
        }
    }

    /// Whether some yaw leaves a velocity of this speed as it is.
    pub fn can_keep(&self, speed: f64) -> bool {
        !self.kind.walks && speed > f64::from(self.kind.limit) + 0.01
    }

    /// No yaw leaves more than this, before rounding.
    pub fn fastest_from(&self, speed: f64) -> f64 {
        self.pushed_ideally(speed * self.kept_share)
    }

    pub fn most_rounding_gain(&self) -> f64 {
        if self.truncates {
            0.0
        } else {
            MAX_ROUNDING_GAIN
        }
    }

    fn pushed_ideally(&self, speed: f64) -> f64 {
        let amount = f64::from(self.kind.amount);
        let along = speed.min(f64::from(self.kind.limit) - amount);
        (speed * speed + amount * (2.0 * along + amount)).sqrt()
    }

    /// The moves that, before rounding, fall short of the ideal speed by no more than `loss`.
    /// Moves to one velocity are next to each other, on each side of the motion.
    pub fn moves(
        &mut self,
        velocity: Vec3,
        loss: f64,
        resolution: Resolution,
        work: &Work,
    ) -> &[Move] {
        if self.pushes.is_empty() {
            self.pushes = vec![Push::default(); YAWS as usize];
        }
        self.met = self.after_friction(velocity);
        self.moves.clear();
        let ahead = direction_of(self.met) * YAWS_A_RADIAN - f64::from(self.kind.wish_offset);
        let [nearest, whole, furthest] = self.useful_angles(loss);
        for ends in [[nearest, whole, furthest], [-furthest, -whole, -nearest]] {
            let [first, bend, last] = ends.map(|angle| (ahead + angle).floor() as i32);
            let mut from = self.try_yaw(first);
            self.moves.push(from);
            // Between these yaws each part of the velocity only rises, or only falls.
            for end in [bend, bend + 1, last + 1] {
                while from.yaw < end {
                    let past_axis = (from.yaw + self.kind.wish_offset).rem_euclid(QUARTER_TURN);
                    let to = self.try_yaw(end.min(from.yaw + QUARTER_TURN - past_axis));
                    self.fill(from, to, resolution);
                    self.moves.push(to);
                    from = to;
                }
            }
        }
        work.spend(1 + self.cost_in_yaws / YAWS_A_STEP);
        self.cost_in_yaws = 0;
        &self.moves
    }

    /// Off the motion, in yaws: where the push is first enough, where it is whole, and where it is
    /// last enough.
    fn useful_angles(&self, loss: f64) -> [f64; 3] {
        let speed = self.met.level_length().max(0.001);
        let (limit, amount) = (f64::from(self.kind.limit), f64::from(self.kind.amount));
        let least = (self.pushed_ideally(speed) - loss).max(0.0);
        let squared_gain = least * least - speed * speed;
        let near = (limit * limit - squared_gain.max(0.0)).sqrt();
        let far = (squared_gain - amount * amount) / (2.0 * amount);
        let far = if self.kind.brakes {
            far.max(0.001 * speed)
        } else {
            far
        };
        [near, limit - amount, far.min(limit - amount)]
            .map(|along| libm::acos((along / speed).clamp(-1.0, 1.0)) * YAWS_A_RADIAN)
    }

    /// Lists what lies between two moves, by halving until nothing can.
    fn fill(&mut self, from: Move, to: Move, resolution: Resolution) {
        let close_enough = match resolution {
            Resolution::Cells => 1,
            Resolution::Edges => 0,
        };
        if to.yaw - from.yaw > 1 && from.cell.steps_to(to.cell) > close_enough {
            let middle = self.try_yaw(from.yaw + (to.yaw - from.yaw) / 2);
            self.fill(from, middle, resolution);
            self.moves.push(middle);
            self.fill(middle, to, resolution);
        }
    }

    #[inline]
    fn try_yaw(&mut self, yaw: i32) -> Move {
        self.cost_in_yaws += 1;
        let index = (yaw & (YAWS - 1)) as usize;
        if self.pushes[index].limit == 0.0 {
            self.pushes[index] = self.probe(yaw).0;
        }
        let unrounded = self.pushes[index].apply(self.met);
        let cell = if self.kind.walks {
            self.walked(unrounded, yaw)
        } else {
            self.rounded(unrounded)
        };
        Move {
            yaw,
            unrounded,
            cell,
        }
    }

    /// The engine settles whatever its last bit could decide.
    fn walked(&self, pushed: Vec3, yaw: i32) -> Cell {
        let cell = self.rounded(pushed * (1.0 + WALKING_NOISE));
        if cell == self.rounded(pushed * (1.0 - WALKING_NOISE)) {
            return cell;
        }
        self.rounded(self.player.peek(&self.command(yaw)).velocity)
    }

    #[inline]
    fn rounded(&self, velocity: Vec3) -> Cell {
        // Floats of this size are whole, so the addition rounds, ties to even.
        const WHOLE: f32 = 12_582_912.0;
        let shift = if self.truncates { 0.0 } else { WHOLE };
        Cell(
            ((velocity.x + shift) - shift) as i32,
            ((velocity.y + shift) - shift) as i32,
        )
    }

    /// On the ground this leaves the player at that velocity.
    fn after_friction(&mut self, velocity: Vec3) -> Vec3 {
        if !self.kind.walks {
            return velocity;
        }
        let start = self.player.as_start();
        self.player.restart(&Start { velocity, ..start });
        self.probe(0).1
    }

    /// The push of a yaw, and the velocity that it meets.
    #[cold]
    fn probe(&mut self, yaw: i32) -> (Push, Vec3) {
        self.cost_in_yaws += PROBE_COST * YAWS_A_STEP;
        Aim::probe(&self.player, self.command(yaw), &mut self.log)
            .map_or_else(Default::default, |aim| (aim.push, aim.velocity))
    }
}
