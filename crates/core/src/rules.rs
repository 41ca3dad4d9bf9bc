//! The tunables of all the games, and their names in links and recordings.

/// How the velocity is rounded after each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snap {
    /// To the nearest whole number, ties to even.
    Nearest,
    /// Toward zero: to whole numbers in Quake III; to eighths, the origin too, in Quake II.
    Truncate,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Powerup {
    None,
    Haste,
    Scout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccelerateRule {
    /// What the games ship: only the speed along the wish is limited.
    Quake2,
    /// The alternative that id left disabled: steer the whole velocity toward the wish.
    Proper,
}

/// Start from a game's [`crate::Profile::rules`] and change what differs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    pub gravity: f32,
    pub speed: f32,
    pub friction: f32,
    pub stop_speed: f32,
    pub accelerate: f32,
    /// A rate in Quake III; in Quake II only a switch.
    pub air_accelerate: f32,
    pub edge_friction: f32,
    pub jump_velocity: f32,
    pub powerup: Powerup,
    pub flight: bool,
    pub spectator: bool,
    pub snap: Snap,
    pub pmove_fixed: bool,
    pub pmove_msec: f32,
    pub accelerate_rule: AccelerateRule,
    /// Runs each command as one step of exactly its length, fraction and all, as textbooks
    /// assume. It has no key, since no game has it.
    pub exact_steps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleValue<'a> {
    Number(f32),
    Flag(bool),
    Word(&'a str),
}

const SNAPS: [&str; 3] = ["nearest", "truncate", "none"];
const POWERUPS: [&str; 3] = ["none", "haste", "scout"];
const ACCELERATE_RULES: [&str; 2] = ["quake2", "proper"];

impl Snap {
    pub fn name(self) -> &'static str {
        SNAPS[self as usize]
    }
}

impl Rules {
    pub(crate) const QUAKE3: Self = Self {
        gravity: 800.0,
        speed: 320.0,
        friction: 6.0,
        stop_speed: 100.0,
        accelerate: 10.0,
        air_accelerate: 1.0,
        edge_friction: 1.0,
        jump_velocity: 270.0,
        powerup: Powerup::None,
        flight: false,
        spectator: false,
        snap: Snap::Nearest,
        pmove_fixed: false,
        pmove_msec: 8.0,
        accelerate_rule: AccelerateRule::Quake2,
        exact_steps: false,
    };

    /// The words that a rule takes; none for a number or a flag.
    pub fn words(key: &str) -> &'static [&'static str] {
        match key {
            "snap" => &SNAPS,
            "powerup" => &POWERUPS,
            "accelerate_rule" => &ACCELERATE_RULES,
            _ => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<RuleValue<'static>> {
        let mut copy = *self;
        let word = match key {
            "snap" => self.snap as usize,
            "powerup" => self.powerup as usize,
            "accelerate_rule" => self.accelerate_rule as usize,
            _ => {
                let number = copy
                    .number_mut(key)
                    .map(|number| RuleValue::Number(*number));
                return number.or_else(|| copy.flag_mut(key).map(|flag| RuleValue::Flag(*flag)));
            }
        };
        Some(RuleValue::Word(Self::words(key)[word]))
    }

    /// These rules with one changed, or `None` if there is no such key or it takes no such value.
    pub fn try_with(mut self, key: &str, value: RuleValue) -> Option<Self> {
        match value {
            RuleValue::Number(number) => *self.number_mut(key)? = number,
            RuleValue::Flag(flag) => *self.flag_mut(key)? = flag,
            RuleValue::Word(word) => {
                let index = Self::words(key).iter().position(|known| *known == word)?;
                match key {
                    "snap" => self.snap = [Snap::Nearest, Snap::Truncate, Snap::None][index],
                    "powerup" => {
                        self.powerup = [Powerup::None, Powerup::Haste, Powerup::Scout][index]
                    }
                    _ => {
                        self.accelerate_rule =
                            [AccelerateRule::Quake2, AccelerateRule::Proper][index]
                    }
                }
            }
        }
        Some(self)
    }

    /// The length of every step under `pmove_fixed`.
    pub fn fixed_step_ms(&self) -> Option<u32> {
        (self.pmove_fixed && !self.exact_steps).then(|| (self.pmove_msec as u32).clamp(8, 33))
    }

    /// The speed of a run, after powerups.
    pub fn run_speed(&self) -> f32 {
        match self.powerup {
            _ if self.spectator => 400.0,
            Powerup::None => self.speed,
            Powerup::Haste => (self.speed.trunc() * 1.3).trunc(),
            Powerup::Scout => (self.speed.trunc() * 1.5).trunc(),
        }
    }

    fn number_mut(&mut self, key: &str) -> Option<&mut f32> {
        Some(match key {
            "gravity" => &mut self.gravity,
            "speed" => &mut self.speed,
            "friction" => &mut self.friction,
            "stop_speed" => &mut self.stop_speed,
            "accelerate" => &mut self.accelerate,
            "air_accelerate" => &mut self.air_accelerate,
            "edge_friction" => &mut self.edge_friction,
            "jump_velocity" => &mut self.jump_velocity,
            "pmove_msec" => &mut self.pmove_msec,
            _ => return None,
        })
    }

    fn flag_mut(&mut self, key: &str) -> Option<&mut bool> {
        Some(match key {
            "flight" => &mut self.flight,
            "spectator" => &mut self.spectator,
            "pmove_fixed" => &mut self.pmove_fixed,
            _ => return None,
        })
    }
}
