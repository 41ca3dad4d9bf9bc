//! The conditions of an experiment, and the world, start and commands that follow from them.

use hangtime_core::{
    Body, Brush, Button, Command, Detail, Game, Material, Memory, Plane, Profile, Rule, Rules,
    Start, Vec3,
};
use hangtime_recording::Recording;

use crate::clock::{Client, Clock, ClockKind};
use crate::keys::{Gait, Keys, Side};
use crate::log::Log;
use crate::world::{Surface, plain};
use crate::yaw::wire_yaw;

/// Beside a drop the origin overhangs by this much, so that Quake's probe finds no floor.
const OVERHANG: f32 = 8.0;
/// No game splits a command of this length or less, unless its step is fixed.
const LONGEST_WHOLE_MS: u32 = 50;

/// The conditions of an experiment. Start from [`Setup::new`] and change what differs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// The game's rules.
    pub rules: Rules,
    /// The speed at the start, along the floor.
    pub start_speed: f64,
    /// The direction of travel at the start, anticlockwise from +x.
    pub heading: f64,
    /// How steeply the floor rises along the heading.
    pub slope: f64,
    /// The z of the floor under the start.
    pub floor: f32,
    /// What the floor is like.
    pub surface: Surface,
    /// The time without friction at the start, as after a hit.
    pub knockback_ms: u32,
    /// The time from an earlier jump to the first step's, for a double or a chain jump.
    pub since_jump_ms: Option<u32>,
    /// The keys that are held, unless a pilot chooses others.
    pub keys: Keys,
    /// Running, walking or crouching.
    pub gait: Gait,
    /// The jump key stays down in the air.
    pub hold_jump: bool,
    /// The sprint button is down, in a game that has one.
    pub sprint: bool,
    clock: Clock,
}

impl Setup {
    /// The game as it ships, at its usual frame cap, running along +x on a level floor.
    pub fn new(game: Game) -> Self {
        let profile = game.profile();
        Self {
            rules: profile.rules,
            start_speed: Self::run_speed_of(profile, &profile.rules, true),
            heading: 0.0,
            slope: 0.0,
            floor: 0.0,
            surface: Surface::Normal,
            knockback_ms: 0,
            since_jump_ms: None,
            keys: Keys::Forward,
            gait: Gait::Run,
            hold_jump: false,
            sprint: true,
            clock: Clock::new(game, ClockKind::Cap, profile.limiter.default_fps),
        }
    }

    /// On another clock of the same game. The ideal one also turns [`Rules::exact_steps`] on.
    pub fn with_clock(mut self, mut clock: Clock) -> Self {
        clock.game = self.game();
        if !clock.client.runs(clock.game) {
            clock.client = Client::usual(clock.game);
        }
        self.clock = clock;
        self.rules.exact_steps = clock.kind == ClockKind::Ideal;
        self
    }

    /// On the same clock at another frame rate.
    pub fn at_fps(self, fps: f64) -> Self {
        self.with_clock(self.clock.at_fps(fps))
    }

    /// Whose movement is run.
    pub fn game(&self) -> Game {
        self.clock.game
    }

    /// The facts about that game.
    pub fn profile(&self) -> &'static Profile {
        self.game().profile()
    }

    /// When its frames come.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// The gravity that the game really uses.
    pub fn gravity(&self) -> f64 {
        self.profile().gravity(&self.rules).into()
    }

    /// How high a ledge can be stepped onto in mid-air.
    pub fn step_height(&self) -> f32 {
        self.profile().step_height(&self.rules)
    }

    /// The speed of a run under these rules. The Wolfenstein games never run at their `speed`.
    pub fn run_speed_of(profile: &Profile, rules: &Rules, sprint: bool) -> f64 {
        let speed = f64::from(rules.run_speed());
        match profile.button {
            Some(Button::Sprint) if sprint => speed * 11.0 / 10.0,
            Some(Button::Sprint) => speed * 8.0 / 10.0,
            _ => speed,
        }
    }

    /// What a double or a chain jump adds to a jump on the first frame.
    pub fn jump_bonus(&self) -> f64 {
        if self.since_jump_ms.is_none() {
            return 0.0;
        }
        let bonus = |detail| match detail {
            Detail::DoubleJump { bonus } | Detail::ChainJump { bonus } => Some(f64::from(bonus)),
            _ => None,
        };
        self.first_frame(true)
            .details()
            .find_map(bonus)
            .unwrap_or(0.0)
    }

    /// Just after another jump, as off a stair, if the game makes the next one higher for that.
    pub fn after_a_jump(self) -> Option<Self> {
        let soonest_ms = match self.profile().has(Rule::JumpDelayMs) {
            true => self.rules.jump_delay_ms as u32,
            false => 0,
        };
        let after = Self {
            since_jump_ms: Some(soonest_ms),
            ..self
        };
        (after.jump_bonus() > 0.0).then_some(after)
    }

    /// What the engine reports of the first frame, with the jump key down or not.
    pub fn first_frame(&self, jump: bool) -> Log {
        let command = self.command(self.clock.frames().next_ms(), Side::Right, jump);
        logged(&self.recording(), &command)
    }

    /// Whether a jump is a plain arc: level, dry, and under gravity.
    pub fn is_ballistic(&self) -> bool {
        let swims = self.surface.swimming_depth().is_some();
        let flies = self.rules.flight || self.rules.spectator;
        self.slope == 0.0 && self.gravity() > 0.0 && !swims && !flies
    }

    /// Whether the game runs a frame of the usual length as several steps.
    pub fn splits_frames(&self) -> bool {
        let command = self.command(self.clock.step_ms(), Side::Right, false);
        logged(&self.recording(), &command).steps.len() > 1
    }

    /// The nearest yaw that the game's wire can carry.
    pub fn wire_yaw(&self, radians: f64) -> i32 {
        wire_yaw(self.profile(), radians)
    }

    /// How far right of the view the keys point, when strafing right.
    pub fn key_angle(&self) -> f64 {
        let keys = self.command(0.0, Side::Right, false);
        libm::atan2(keys.right.into(), keys.forward.into())
    }

    /// The rules, the floor and the start, with no commands yet.
    pub fn recording(&self) -> Recording {
        self.recording_in(self.world())
    }

    /// About how many steps the game makes of a command, and never less than one.
    pub(crate) fn steps_in(&self, ms: f64) -> u64 {
        if self.rules.exact_steps {
            return 1;
        }
        let longest = self.rules.fixed_step_ms().unwrap_or(LONGEST_WHOLE_MS);
        (ms / f64::from(longest)).ceil().max(1.0) as u64
    }

    /// The most that an arc can rise above both ends of one command, in steps that no state shows.
    pub(crate) fn unseen_rise(&self, ms: f64) -> f64 {
        if self.steps_in(ms) == 1 {
            return 0.0;
        }
        // Rounding can strengthen gravity, though never to double.
        let seconds = ms / 1000.0;
        2.0 * self.gravity().max(0.0) * seconds * seconds / 8.0
    }

    pub(crate) fn recording_in(&self, world: Vec<Brush>) -> Recording {
        let mut recording = Recording::new(self.game(), self.rules, world, self.start());
        if let Some(since_ms) = self.since_jump_ms {
            recording.memory = self.memory_of_jump(since_ms, &recording);
        }
        recording
    }

    /// The game counts a step's time before it jumps, so the start is that much nearer to the last.
    fn memory_of_jump(&self, since_ms: u32, scene: &Recording) -> Memory {
        let command = self.command(self.clock.frames().next_ms(), Side::Right, false);
        let first_step_ms = logged(scene, &command)
            .steps
            .first()
            .map_or(0, |ms| ms.round() as u32);
        let mut memory = Memory::default();
        memory.since_jump_ms = since_ms.saturating_sub(first_step_ms);
        memory.jump_timer_ms =
            (self.rules.double_jump_ms as u32).saturating_sub(memory.since_jump_ms);
        memory
    }

    pub(crate) fn with_keys(self, keys: Keys) -> Self {
        Self { keys, ..self }
    }

    pub(crate) fn with_heading(self, heading: f64) -> Self {
        Self { heading, ..self }
    }

    /// Moving along +x at this speed.
    pub(crate) fn along_x(self, start_speed: f64) -> Self {
        Self {
            heading: 0.0,
            start_speed,
            ..self
        }
    }

    /// The keys held for a frame, facing along the heading.
    pub(crate) fn command(&self, ms: f64, side: Side, jump: bool) -> Command {
        let profile = self.profile();
        let (values, crouches) = match self.gait {
            Gait::Run => (profile.run_keys, false),
            Gait::Walk => (profile.walk_keys, false),
            Gait::Crouch => (profile.run_keys, profile.has_crouch),
        };
        let strafe = match side {
            Side::Right => values.right,
            Side::Left => values.left,
        };
        let (forward, right) = match self.keys {
            Keys::Forward => (values.forward, 0),
            Keys::Diagonal => (values.forward, strafe),
            Keys::Strafe => (0, strafe),
            Keys::None => (0, 0),
        };
        let has_jump_button = profile.button == Some(Button::Jump);
        let up = if jump && !has_jump_button {
            values.up
        } else if crouches {
            -values.up
        } else {
            0
        };
        Command {
            ms,
            forward,
            right,
            up,
            pitch: 0,
            yaw: self.wire_yaw(self.heading),
            jump: match profile.button {
                Some(Button::Sprint) => self.sprint,
                _ => jump && has_jump_button,
            },
        }
    }

    /// Resting on the floor at x = y = 0, moving along it at the start speed.
    pub(crate) fn start(&self) -> Start {
        let profile = self.profile();
        let (sin, cos) = libm::sincos(self.heading);
        let (rise, run) = libm::sincos(self.slope);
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
                self.floor + Profile::ORIGIN_HEIGHT + above_floor as f32,
            ),
            velocity: vector([cos * run, sin * run, rise].map(|part| part * self.start_speed)),
            on_ground: run > 0.7,
            jump_spent: false,
            knockback_ms: self.knockback_ms,
        }
    }

    pub(crate) fn world(&self) -> Vec<Brush> {
        let mut floor = if self.slope == 0.0 {
            plain(self.floor)
        } else {
            self.ramp()
        };
        if self.surface == Surface::Slick {
            floor.material = Material::Slick;
        }
        if self.surface == Surface::Edge {
            let (sin, cos) = libm::sincos(self.heading - self.key_angle());
            floor.cuts.push(Plane {
                normal: vector([-sin, cos, 0.0]),
                distance: -OVERHANG,
            });
        }
        let water = self.surface.water_depth().map(|depth| Brush {
            material: Material::Water,
            ..plain(self.floor + depth)
        });
        [floor].into_iter().chain(water).collect()
    }

    fn ramp(&self) -> Brush {
        let (sin, cos) = libm::sincos(self.heading);
        let (rise, run) = libm::sincos(self.slope);
        let top = Plane {
            normal: vector([-cos * rise, -sin * rise, run]),
            distance: self.floor * run as f32,
        };
        Brush {
            cuts: vec![top],
            ..plain(f32::MAX)
        }
    }

    /// Whether a command of this length might meet a slope or water, where the aim can decide
    /// more than the push.
    pub(crate) fn is_near_slope_or_water(&self, body: &Body, ms: f64) -> bool {
        let fastest = body.velocity.length() + self.rules.run_speed() + 100.0;
        let travel = f64::from(fastest) * ms / 1000.0;
        let [x, y, z] = body.origin.to_array().map(f64::from);
        let feet = z - f64::from(self.floor + Profile::ORIGIN_HEIGHT);
        let (sin, cos) = libm::sincos(self.heading);
        let ground = (x * cos + y * sin) * libm::tan(self.slope);
        let is_near_water = self
            .surface
            .swimming_depth()
            .is_some_and(|depth| feet < f64::from(depth) + travel);
        is_near_water || (self.slope != 0.0 && feet - ground < 2.0 * travel + 64.0)
    }
}

fn logged(scene: &Recording, command: &Command) -> Log {
    let mut log = Log::default();
    scene.simulation().peek_observed(command, &mut log);
    log
}

fn vector(parts: [f64; 3]) -> Vec3 {
    parts.map(|part| part as f32).into()
}
