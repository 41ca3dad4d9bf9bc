//! The rules that several games share. A setting in this list reaches the engine with no other code.

use std::ops::RangeInclusive;

use hangtime_core::{AccelerateRule, Powerup, Rule, Rules, Snap};
use hangtime_lab::ClockKind;

use super::clock::{self, CLOCK};
use super::own_rules;
use crate::choices;
use crate::settings::Aspect::{self, Air, Floor, Flying, Keys};
use crate::settings::{Choice, Place, Series, Setting, SettingRef, Switch};

const GROUP: Place = Place::More("Rules");

const FIXED_STEPS_MS: RangeInclusive<f64> =
    *Rules::PMOVE_MSEC.start() as f64..=*Rules::PMOVE_MSEC.end() as f64;

pub(super) static SETTINGS: &[SettingRef] = &[
    &number(Rule::Gravity, "Gravity", -10_000.0, 10_000.0)
        .aliases(&["g_gravity", "sv_gravity"])
        .help("How fast a fall speeds up. A map sets its own.")
        .unit("units/s²")
        .slider(100.0..=1600.0, 1.0)
        .acts_when(super::map::is_outside_maps)
        .common(&[Floor]),
    &choice::<Snap>(Rule::Snap, "Rounding")
        .help(
            "How velocity is rounded after each step. Quake II truncates to eighths; \
               none turns that off too.",
        )
        .switches(&[Switch {
            name: "pmove_float",
            off: "nearest",
            on: "none",
        }])
        .in_every_game()
        .acts_when(|series| {
            series.profile().snaps.len() > 1 && !own_rules::has_fixed_physics(series)
        })
        .exists_in(|game, snap| game.snaps.contains(&snap))
        .phrased(snap_phrase)
        .common(&[Aspect::Series]),
    &number(Rule::Speed, "Run speed", 0.0, 10_000.0)
        .aliases(&["g_speed", "sv_maxspeed"])
        .help("The speed that the keys wish for.")
        .unit("units/s")
        .slider(100.0..=800.0, 1.0)
        .common(&[Keys]),
    &number(Rule::JumpVelocity, "Jump velocity", 0.0, 10_000.0)
        .aliases(&["pmove_jumpvelocity"])
        .help("The upward speed that a jump sets.")
        .unit("units/s")
        .slider(100.0..=600.0, 1.0)
        .common(&[Floor, Air]),
    &number(Rule::Friction, "Friction", 0.0, 1000.0)
        .help("The share of speed that the ground takes each second.")
        .slider(0.0..=12.0, 0.1)
        .common(&[Floor, Keys]),
    &number(Rule::StopSpeed, "Stop speed", 0.0, 10_000.0)
        .help("Below this speed, friction acts as if at it.")
        .unit("units/s")
        .slider(0.0..=320.0, 1.0)
        .common(&[Floor, Keys]),
    &number(Rule::EdgeFriction, "Edge friction", 0.0, 100.0)
        .help("What friction is multiplied by beside a drop.")
        .slider(0.0..=6.0, 0.1)
        .common(&[Floor, Keys]),
    &number(Rule::Accelerate, "Acceleration", 0.0, 10_000.0)
        .help("The push on the ground, and before Quake III in the air too.")
        .slider(0.0..=30.0, 0.1)
        .acts_when(|series| series.view_has(Floor) || series.profile().rules.air_accelerate == 0.0)
        .common(&[Keys]),
    &number(Rule::AirAccelerate, "Air acceleration", 0.0, 10_000.0)
        .help(
            "The push in the air. In Quake II it is only a switch: 0 gives a push of 1, and \
               anything else QuakeWorld's air rule.",
        )
        .slider(0.0..=10.0, 0.1)
        .common(&[Keys]),
    &choice::<AccelerateRule>(Rule::AccelerateRule, "Acceleration rule")
        .help("The rule that ships, or the one that id left disabled.")
        .in_sentences(|rule| {
            String::from(match rule {
                AccelerateRule::Quake2 => "under the rule as shipped",
                AccelerateRule::Proper => "under the proper rule",
            })
        })
        .common(&[Keys]),
    &choice::<Powerup>(Rule::Powerup, "Powerup")
        .help("Haste multiplies the run speed by 1.3, and Scout by 1.5.")
        .common(&[Keys]),
    &flag(Rule::Flight, "Flight")
        .help("The Flight powerup.")
        .common(&[Flying]),
    &flag(Rule::Spectator, "Spectator")
        .help("A free-flying spectator.")
        .in_sentences(|spectates| {
            String::from(match spectates {
                true => "as a spectator",
                false => "as a player",
            })
        })
        .common(&[Flying]),
    &PMOVE_FIXED,
    &Setting::<u32>::number(Rule::PmoveMsec.key(), "pmove_msec", FIXED_STEPS_MS)
        .rule(Rule::PmoveMsec)
        .help("The step under pmove_fixed.")
        .unit("ms")
        .slider(FIXED_STEPS_MS, 1.0)
        .acts_when(|series| series.get(&PMOVE_FIXED))
        .common(&[Aspect::Clock])
        .place(clock::GROUP),
];

static PMOVE_FIXED: Setting<bool> = flag(Rule::PmoveFixed, "pmove_fixed")
    .help("Makes every step pmove_msec long, whatever the frame rate.")
    .acts_when(|series| series.get(&CLOCK) != ClockKind::Ideal)
    .common(&[Aspect::Clock])
    .place(clock::GROUP);

choices!(Snap {
    Nearest => "To nearest",
    Truncate => "Toward zero",
    None => "No rounding",
});

choices!(AccelerateRule {
    Quake2 => "As shipped",
    Proper => "Proper rule",
});

choices!(Powerup {
    None => "No powerup",
    Haste => "Haste",
    Scout => "Scout",
});

/// The game's rules, with the series' changes.
pub fn rules_of(series: &Series) -> Rules {
    let mut rules = series.profile().rules;
    for setting in SETTINGS
        .iter()
        .chain(own_rules::SETTINGS)
        .filter(|setting| setting.given(series).is_some())
    {
        if let Some((rule, value)) = setting.rule.zip(setting.value(series)) {
            rules
                .set(rule, value.as_rule())
                .expect("a setting has the type of its rule");
        }
    }
    rules
}

pub(super) const fn number(rule: Rule, label: &'static str, min: f64, max: f64) -> Setting<f64> {
    Setting::number(rule.key(), label, min..=max)
        .rule(rule)
        .place(GROUP)
}

pub(super) const fn flag(rule: Rule, label: &'static str) -> Setting<bool> {
    Setting::flag(rule.key(), label).rule(rule).place(GROUP)
}

pub(super) const fn choice<T: Choice>(rule: Rule, label: &'static str) -> Setting<T> {
    Setting::choice(rule.key(), label).rule(rule).place(GROUP)
}

fn snap_phrase(snap: Snap) -> Option<String> {
    match snap {
        Snap::Nearest => Some("Rounding to nearest".into()),
        Snap::Truncate => Some("Rounding toward zero".into()),
        Snap::None => None,
    }
}
