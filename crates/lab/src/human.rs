//! A pilot with a real player's faults.

use hangtime_core::{Profile, Rule, Rules, Vec3};

use crate::bearing::Bearing;
use crate::dice::Dice;
use crate::keys::{Keys, Side};
use crate::pilot::{Frame, Pilot, Steering};
use crate::yaw::direction_of;

/// A late hop waits for up to this long.
const MAX_WAIT_MS: f64 = 16.0;
/// An error of aim fades by a factor of e in this time.
const ERROR_MEMORY_MS: f64 = 1000.0;
/// The median speed of a circle jump, for a player who runs at 320: in Quake III, and in CPM.
const CIRCLE_JUMP_SPEEDS: [f64; 2] = [388.0, 445.0];

/// How well someone strafes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    /// How far wide of the best angle they aim on average, in degrees.
    pub bias: f64,
    /// The standard deviation of their aim about that, in degrees.
    pub noise: f64,
    /// How long a change of sides goes without a push, on average.
    pub switch_ms: f64,
    /// How long the jump key stays down, on average.
    pub hold_ms: f64,
    /// How long they keep turning once the motion has crossed their course.
    pub swing_ms: f64,
    /// The chance that a hop is late.
    pub late_chance: f64,
}

impl Skill {
    /// Fitted to 735 flights of one practised DeFRaG player, at 8 ms steps. It is no limit on what people can do.
    pub const REGULAR: Self = Self {
        bias: 3.8,
        noise: 2.8,
        switch_ms: 120.0,
        hold_ms: 150.0,
        swing_ms: 450.0,
        late_chance: 0.03,
    };
}

/// Strafes with forward and a strafe key along a course, and changes sides when it likes.
#[derive(Clone)]
pub struct Human {
    skill: Skill,
    course: Bearing,
    aim_dice: Dice,
    hop_dice: Dice,
    side: Side,
    /// How long the motion has been past the course, on this side.
    past_ms: f64,
    /// What is left of a change of sides.
    gap_ms: f64,
    /// In degrees.
    error: f64,
    hop: Hop,
}

/// What is drawn for one hop.
#[derive(Clone, Copy)]
struct Hop {
    wait_ms: f64,
    hold_ms: f64,
    switch_ms: f64,
    /// There is none until it jumps.
    since_jump_ms: Option<f64>,
}

impl Hop {
    fn draw(skill: &Skill, dice: &mut Dice) -> Self {
        let [luck, wait, hold, switch] = [(); 4].map(|()| dice.roll());
        Self {
            wait_ms: MAX_WAIT_MS * wait * f64::from(luck < skill.late_chance),
            hold_ms: skill.hold_ms * (0.5 + hold),
            switch_ms: skill.switch_ms * (0.5 + switch),
            since_jump_ms: None,
        }
    }
}

impl Human {
    /// How many seeds in a row stand for all that the pilot may do.
    pub const TRIES: usize = 100;

    /// One who keeps to a course, which is anticlockwise from +x. Links fix what a seed gives for ever.
    pub fn new(skill: Skill, seed: u64, course: f64) -> Self {
        let (mut aim_dice, mut hop_dice) = (Dice::new(seed), Dice::new(seed.wrapping_add(1 << 32)));
        Self {
            skill,
            course: Bearing::new(course),
            error: skill.noise * 12_f64.sqrt() * (aim_dice.roll() - 0.5),
            aim_dice,
            hop: Hop::draw(&skill, &mut hop_dice),
            hop_dice,
            side: Side::Right,
            past_ms: 0.0,
            gap_ms: 0.0,
        }
    }

    /// The speed at which the regular player's circle jump takes off.
    pub fn circle_jump_speed(profile: &Profile, rules: &Rules) -> f64 {
        let at_320 = CIRCLE_JUMP_SPEEDS[usize::from(profile.has(Rule::AirControl))];
        (at_320 * f64::from(rules.speed) / 320.0).round()
    }

    fn holds_jump(&mut self, frame: &Frame) -> bool {
        let (hop, is_grounded) = (&mut self.hop, frame.simulation.body().on_ground);
        if frame.jump && is_grounded {
            hop.since_jump_ms = Some(0.0);
        }
        let holds = !is_grounded && hop.since_jump_ms.is_some_and(|ms| ms < hop.hold_ms);
        hop.since_jump_ms = hop.since_jump_ms.map(|ms| ms + frame.ms);
        holds
    }

    fn choose_side(&mut self, velocity: Vec3, ms: f64) {
        if self.past_ms >= self.skill.swing_ms {
            self.side = self.side.opposite();
            self.past_ms = 0.0;
            self.gap_ms = self.hop.switch_ms;
        }
        if self.side.sign() * self.course.drift(velocity) >= 0.0 {
            self.past_ms += ms;
        }
    }

    fn drift(&mut self, ms: f64) {
        let kept = libm::exp(-ms / ERROR_MEMORY_MS);
        let fresh = self.skill.noise * (12.0 * (1.0 - kept * kept)).sqrt();
        self.error = kept * self.error + fresh * (self.aim_dice.roll() - 0.5);
    }
}

impl Pilot for Human {
    fn steer(&mut self, frame: &Frame) -> Steering {
        let velocity = frame.simulation.body().velocity;
        let speed = velocity.level_length();
        let heading = match speed > 0.0 {
            true => direction_of(velocity),
            false => self.course.radians,
        };
        self.choose_side(velocity, frame.ms);
        self.drift(frame.ms);
        let (keys, yaw) = if self.gap_ms > 0.0 {
            self.gap_ms -= frame.ms;
            (Keys::Forward, heading)
        } else {
            let aim = best_angle(frame, speed) + (self.skill.bias + self.error).to_radians();
            let off_motion = aim.max(0.0) - 45_f64.to_radians();
            (Keys::Diagonal, heading + self.side.sign() * off_motion)
        };
        Steering {
            holds_jump: self.holds_jump(frame),
            ..Steering::new(keys, self.side, frame.setup.wire_yaw(yaw))
        }
    }

    fn land(&mut self) -> f64 {
        self.hop = Hop::draw(&self.skill, &mut self.hop_dice);
        self.hop.wait_ms
    }
}

/// By formula, as a player has learnt it, and so with no regard for the jump key.
fn best_angle(frame: &Frame, speed: f64) -> f64 {
    let rules = &frame.setup.rules;
    let step_ms = rules.fixed_step_ms().map_or(frame.ms, f64::from);
    let room = 1.0 - f64::from(rules.air_accelerate) * step_ms / 1000.0;
    libm::acos((f64::from(rules.speed) * room.max(0.0) / speed).min(1.0))
}
