//! The conditions of an experiment: the game, its rules, its clock and the player's hands.

use hangtime_core::{Button, Buttons, Command, Game, Profile, Rules};

use crate::clock::{Client, Clock, ClockKind};
use crate::keys::{Gait, Keys, Side};
use crate::runway::Runway;
use crate::yaw::wire_yaw;

/// No game splits a command of this length or less, unless its step is fixed.
const MAX_WHOLE_MS: u32 = 50;

/// The conditions of an experiment. Start from [`Setup::new`] and change what differs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// The game's rules.
    pub rules: Rules,
    /// The way that the player looks and travels at the start, anticlockwise from +x.
    pub heading: f64,
    /// The keys that are held, unless a pilot chooses others.
    pub keys: Keys,
    /// Running, walking or crouching.
    pub gait: Gait,
    /// The jump key stays down in the air.
    pub hold_jump: bool,
    /// The sprint button is down, in a game that has one.
    pub sprint: bool,
    /// The scene that [`Self::scene`] makes, for a measure that is given no other.
    pub runway: Runway,
    clock: Clock,
}

impl Setup {
    /// The game as it ships, at its usual frame cap, running along +x on a level floor.
    pub fn new(game: Game) -> Self {
        let profile = game.profile();
        Self {
            rules: profile.rules,
            heading: 0.0,
            runway: Runway::level(Self::run_speed_of(profile, &profile.rules, true)),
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
        match self.profile().steps_in_air {
            true => self.profile().step_height(&self.rules),
            false => 0.0,
        }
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

    /// The nearest yaw that the game's wire can carry.
    pub fn wire_yaw(&self, radians: f64) -> i32 {
        wire_yaw(self.profile(), radians)
    }

    /// How far right of the view the keys point, when strafing right.
    pub fn key_angle(&self) -> f64 {
        let keys = self.command(0.0, Side::Right, false);
        libm::atan2(keys.right.into(), keys.forward.into())
    }

    /// About how many steps the game makes of a command, and never less than one.
    pub(crate) fn steps_in(&self, ms: f64) -> u64 {
        if self.rules.exact_steps {
            return 1;
        }
        let longest = self.rules.fixed_step_ms().unwrap_or(MAX_WHOLE_MS);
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

    pub(crate) fn with_keys(self, keys: Keys) -> Self {
        Self { keys, ..self }
    }

    pub(crate) fn with_heading(self, heading: f64) -> Self {
        Self { heading, ..self }
    }

    /// Moving along +x at this speed.
    pub(crate) fn along_x(mut self, start_speed: f64) -> Self {
        self.runway.start_speed = start_speed;
        self.with_heading(0.0)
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
            buttons: Buttons {
                jump: jump && has_jump_button,
                sprint: self.sprint && profile.button == Some(Button::Sprint),
                attack: false,
            },
        }
    }
}
