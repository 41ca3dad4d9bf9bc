//! The tunables of all the games. Each is declared once, in the list below.

mod values;

use std::ops::RangeInclusive;

use crate::Widths;
use values::RuleType;
pub use values::{AccelerateRule, Mod, Powerup, RuleValue, Snap};

/// Makes a field of [`Rules`] and a variant of [`Rule`] from each line.
macro_rules! rules {
    ($($(#[$doc:meta])+ $rule:ident => $field:ident $(as $key:literal)?: $type:ty = $usual:expr,)+) => {
        /// Start from a game's [`crate::Profile::rules`] and change what differs.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Rules {
            $($(#[$doc])+ pub $field: $type,)+
            /// Runs each command as one step of exactly its length, fraction and all, as
            /// textbooks assume. It is no [`Rule`], since no game has it.
            pub exact_steps: bool,
            /// Takes the place of the game's own, to see whether a port has them wrong. It is no
            /// [`Rule`] either.
            pub widths: Option<Widths>,
        }

        /// Names a field of [`Rules`], for code that treats them all alike.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule {
            $($(#[$doc])+ $rule,)+
        }

        impl Rule {
            /// Every rule of every game.
            pub const ALL: &[Self] = &[$(Self::$rule),+];

            /// Its name in links and recordings.
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$rule => [$($key,)? stringify!($field)][0],)+
                }
            }

            /// The words that it takes; none for a number or a flag.
            pub const fn words(self) -> &'static [&'static str] {
                match self {
                    $(Self::$rule => <$type>::WORDS,)+
                }
            }
        }

        impl Rules {
            /// The rules of Quake III as it ships.
            pub const QUAKE3: Self = Self {
                $($field: $usual,)+
                exact_steps: false,
                widths: None,
            };

            /// One rule's value.
            pub fn value(&self, rule: Rule) -> RuleValue<'static> {
                match rule {
                    $(Rule::$rule => self.$field.to_value(),)+
                }
            }

            pub(crate) fn copy(&mut self, rule: Rule, from: &Self) {
                match rule {
                    $(Rule::$rule => self.$field = from.$field,)+
                }
            }

            /// Changes one rule, if it takes such a value.
            pub fn set(&mut self, rule: Rule, value: RuleValue) -> Result<(), RuleError> {
                let wrong = RuleError { rule };
                match rule {
                    $(Rule::$rule => self.$field = <$type>::from_value(value).ok_or(wrong)?,)+
                }
                Ok(())
            }
        }
    };
}

// Each value is Quake III's, or else that of the game that has the rule.
rules! {
    /// How fast a fall speeds up, in units/s².
    Gravity => gravity: f32 = 800.0,
    /// The speed that the keys wish for.
    Speed => speed: f32 = 320.0,
    /// The share of speed that the ground takes each second.
    Friction => friction: f32 = 6.0,
    /// Below this speed, friction acts as if at it.
    StopSpeed => stop_speed: f32 = 100.0,
    /// The push on the ground, and before Quake III in the air too.
    Accelerate => accelerate: f32 = 10.0,
    /// The push in the air: a rate in Quake III; in Quake II only a switch.
    AirAccelerate => air_accelerate: f32 = 1.0,
    /// What friction is multiplied by beside a drop.
    EdgeFriction => edge_friction: f32 = 1.0,
    /// The upward speed that a jump sets.
    JumpVelocity => jump_velocity: f32 = 270.0,
    /// A powerup that changes the run speed.
    Powerup => powerup: Powerup = Powerup::None,
    /// The Flight powerup.
    Flight => flight: bool = false,
    /// A free-flying spectator.
    Spectator => spectator: bool = false,
    /// How the velocity is rounded after each step.
    Snap => snap: Snap = Snap::Nearest,
    /// Makes every step `pmove_msec` long, whatever the frame rate.
    PmoveFixed => pmove_fixed: bool = false,
    /// The step under `pmove_fixed`, which the game holds to 8 to 33 ms.
    PmoveMsec => pmove_msec: f32 = 8.0,
    /// What the push limits.
    AccelerateRule => accelerate_rule: AccelerateRule = AccelerateRule::Quake2,
    /// Whether a landing that keeps its fall turns it into new speed.
    Overbounce => overbounce: bool = true,
    /// CPM's push on slick ground, and after a hit.
    SlickAccelerate => slick_accelerate: f32 = 15.0,
    /// CPM's push in the air when the wish is against the motion.
    AirBrake => air_brake: f32 = 2.5,
    /// CPM's push in the air with a strafe key alone.
    StrafeAccelerate => strafe_accelerate: f32 = 70.0,
    /// The most that a strafe key alone wishes for in CPM's air.
    StrafeSpeed => strafe_speed: f32 = 30.0,
    /// How hard forward or back alone turns the motion in CPM's air; 0 is off.
    AirControl => air_control: f32 = 150.0,
    /// The extra upward speed of CPM's double jump.
    DoubleJump => double_jump: f32 = 100.0,
    /// How soon after the last a jump must come to be a double one.
    DoubleJumpMs => double_jump_ms: f32 = 400.0,
    /// Whether CPM's jump adds to upward speed, instead of replacing it.
    RampJump => ramp_jump: bool = true,
    /// The highest step in Quake Live.
    StepHeight => step_height: f32 = 22.0,
    /// The extra upward speed of a Quake Live jump that comes at once after another.
    ChainJump => chain_jump: f32 = 110.0,
    /// The time over which that fades.
    ChainJumpMs => chain_jump_ms: f32 = 500.0,
    /// The least time between jumps in Quake Live.
    JumpDelayMs => jump_delay_ms: f32 = 50.0,
    /// Whether a held jump key jumps again in Quake Live.
    AutoHop => auto_hop: bool = true,
    /// Whether a step in Quake Live's air can be a jump.
    StepJump => step_jump: bool = true,
    /// The share of horizontal speed that a rising step costs in Quake Live.
    AirStepFriction => air_step_friction: f32 = 0.03,
    /// What OpenArena multiplies gravity by.
    GravityModifier => gravity_modifier: f32 = 1.0,
    /// Keeps Enemy Territory's stamina full.
    NoFatigue => no_fatigue: bool = false,
    /// Whose game code Enemy Territory runs. Its key is `mod`.
    Mod => game_mod as "mod": Mod = Mod::Etmain,
    /// Under [`Mod::Legacy`], rounds nothing, and adds the height that rounding would have given.
    FixedPhysics => fixed_physics: bool = false,
    /// The frame rate whose height that is, which the game holds to 30 to 333.
    FixedPhysicsFps => fixed_physics_fps: f32 = 125.0,
}

/// A rule was given a value of the wrong kind, or a word that it doesn't have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} takes no such value", rule.key())]
pub struct RuleError {
    /// The rule that was left as it was.
    pub rule: Rule,
}

impl Rules {
    /// The lengths that `pmove_msec` is held to.
    pub const PMOVE_MSEC: RangeInclusive<u32> = 8..=33;

    /// The length of every step under `pmove_fixed`.
    pub fn fixed_step_ms(&self) -> Option<u32> {
        let (shortest, longest) = Self::PMOVE_MSEC.into_inner();
        (self.pmove_fixed && !self.exact_steps)
            .then(|| (self.pmove_msec as u32).clamp(shortest, longest))
    }

    /// Whether ET: Legacy's fixed physics takes the place of rounding.
    pub fn has_fixed_physics(&self) -> bool {
        self.fixed_physics && self.game_mod == Mod::Legacy
    }

    /// How the velocity is really rounded.
    pub fn rounding(&self) -> Snap {
        if self.has_fixed_physics() {
            Snap::None
        } else {
            self.snap
        }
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
}
