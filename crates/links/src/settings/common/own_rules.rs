//! The rules that set one game apart. Like the shared ones, they reach the engine with no other code.

use hangtime_core::{Mod, Rule};

use super::rules::{choice, flag, number};
use crate::settings::Aspect::{self, Air, Floor, Keys, Terrain};
use crate::settings::{Choice, Place, Series, Setting, SettingRef};

const CPM: Place = Place::More("CPM");
const QUAKE_LIVE: Place = Place::More("Quake Live");
const ENEMY_TERRITORY: Place = Place::More("Enemy Territory");

pub(super) static SETTINGS: &[SettingRef] = &[
    &flag(Rule::Overbounce, "Overbounce")
        .help("Whether a landing that keeps its fall turns it into new speed.")
        .common(&[Floor]),
    &number(Rule::GravityModifier, "Gravity modifier", 0.0, 100.0)
        .aliases(&["g_gravitymodifier"])
        .help("What OpenArena multiplies gravity by.")
        .slider(0.5..=1.5, 0.005)
        .common(&[Floor]),
    &number(Rule::SlickAccelerate, "Slick acceleration", 0.0, 10_000.0)
        .help("CPM's push on slick ground, and after a hit.")
        .slider(0.0..=30.0, 0.1)
        .common(&[Terrain, Keys])
        .place(CPM),
    &number(Rule::AirBrake, "Air brake", 0.0, 10_000.0)
        .help("CPM's push in the air against the motion.")
        .slider(0.0..=10.0, 0.1)
        .common(&[Keys])
        .place(CPM),
    &number(Rule::StrafeAccelerate, "Strafe acceleration", 0.0, 10_000.0)
        .help("CPM's push in the air with a strafe key alone.")
        .slider(0.0..=150.0, 1.0)
        .common(&[Keys])
        .place(CPM),
    &number(Rule::StrafeSpeed, "Strafe speed", 0.0, 10_000.0)
        .help("The most that a strafe key alone wishes for in CPM's air.")
        .unit("units/s")
        .slider(0.0..=100.0, 1.0)
        .common(&[Keys])
        .place(CPM),
    &number(Rule::AirControl, "Air control", 0.0, 10_000.0)
        .help("How hard forward alone turns the motion in CPM's air; 0 is off.")
        .slider(0.0..=300.0, 1.0)
        .common(&[Keys])
        .place(CPM),
    &jump_speed(Rule::DoubleJump, "Double jump")
        .help("The extra upward speed of CPM's double jump.")
        .place(CPM),
    &jump_time(Rule::DoubleJumpMs, "Double jump within")
        .help("How soon after the last a jump must come to be a double one.")
        .place(CPM),
    &flag(Rule::RampJump, "Ramp jump")
        .help("Whether CPM's jump adds to upward speed, instead of replacing it.")
        .common(&[Floor, Air])
        .place(CPM),
    &number(Rule::StepHeight, "Step height", 0.0, 128.0)
        .aliases(&["pmove_stepheight"])
        .help("The highest step in Quake Live.")
        .unit("units")
        .slider(0.0..=40.0, 1.0)
        .common(&[Floor, Air])
        .place(QUAKE_LIVE),
    &jump_speed(Rule::ChainJump, "Chain jump")
        .aliases(&["pmove_chainjumpvelocity"])
        .help("The extra upward speed of a Quake Live jump that comes at once after another.")
        .place(QUAKE_LIVE),
    &jump_time(Rule::ChainJumpMs, "Chain jump fades in")
        .aliases(&["pmove_jumpvelocitytimethreshold"])
        .help("The time over which a chain jump's extra speed fades.")
        .place(QUAKE_LIVE),
    &jump_time(Rule::JumpDelayMs, "Jump delay")
        .aliases(&["pmove_jumptimedeltamin"])
        .help("The least time between jumps in Quake Live.")
        .place(QUAKE_LIVE),
    &flag(Rule::AutoHop, "Auto hop")
        .aliases(&["pmove_autohop"])
        .help("Whether a held jump key jumps again in Quake Live.")
        .common(&[Floor, Air])
        .place(QUAKE_LIVE),
    &flag(Rule::StepJump, "Step jump")
        .aliases(&["pmove_stepjump"])
        .help("Whether a step in Quake Live's air can be a jump.")
        .common(&[Floor, Air])
        .place(QUAKE_LIVE),
    &number(Rule::AirStepFriction, "Air step friction", 0.0, 1.0)
        .aliases(&["pmove_airstepfriction"])
        .help("The share of speed that a rising step costs in Quake Live.")
        .slider(0.0..=0.2, 0.01)
        .common(&[Floor, Air])
        .place(QUAKE_LIVE),
    &flag(Rule::NoFatigue, "No fatigue")
        .aliases(&["nofatigue"])
        .help("Keeps Enemy Territory's stamina full, as trick-jump servers do.")
        .in_sentences(|is_on| {
            String::from(if is_on {
                "with no fatigue"
            } else {
                "with fatigue"
            })
        })
        .phrased(|is_on| (!is_on).then(|| "fatigue".into()))
        .common(&[Floor, Keys])
        .place(ENEMY_TERRITORY),
    &MOD,
    &FIXED_PHYSICS,
    &Setting::<u32>::number(
        Rule::FixedPhysicsFps.key(),
        "Fixed physics rate",
        30.0..=333.0,
    )
    .rule(Rule::FixedPhysicsFps)
    .aliases(&["g_fixedphysicsfps"])
    .help("The frame rate whose jump fixed physics gives to all.")
    .unit("fps")
    .slider(30.0..=333.0, 1.0)
    .acts_when(has_fixed_physics)
    .common(&[Floor])
    .place(ENEMY_TERRITORY),
];

static MOD: Setting<Mod> = choice(Rule::Mod, "Mod")
    .help("Whose game code Enemy Territory runs: that of 2.60, or of ET: Legacy.")
    .common(&[Aspect::Series])
    .place(ENEMY_TERRITORY);

impl Choice for Mod {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Etmain, Self::Legacy].into_iter()
    }

    fn word(self) -> &'static str {
        self.name()
    }

    fn label(self) -> &'static str {
        if self == Self::Legacy {
            "Legacy mod"
        } else {
            "2.60 game code"
        }
    }
}

static FIXED_PHYSICS: Setting<bool> = flag(Rule::FixedPhysics, "Fixed physics")
    .aliases(&["g_fixedphysics"])
    .help("Under mod=legacy, rounds nothing, and adds the height that rounding would have given.")
    .acts_when(|series| series.get(&MOD) == Mod::Legacy)
    .common(&[Aspect::Series])
    .place(ENEMY_TERRITORY);

pub(super) fn has_fixed_physics(series: &Series) -> bool {
    FIXED_PHYSICS.moves(series) && series.get(&FIXED_PHYSICS)
}

const fn jump_speed(rule: Rule, label: &'static str) -> Setting<f64> {
    number(rule, label, 0.0, 10_000.0)
        .unit("units/s")
        .slider(0.0..=300.0, 1.0)
        .common(&[Floor, Air])
}

const fn jump_time(rule: Rule, label: &'static str) -> Setting<u32> {
    Setting::number(rule.key(), label, 0.0..=10_000.0)
        .rule(rule)
        .unit("ms")
        .slider(0.0..=1000.0, 1.0)
        .common(&[Floor, Air])
}
