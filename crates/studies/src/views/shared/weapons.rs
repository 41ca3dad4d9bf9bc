//! The settings of a shot, and of the server that flies it.

use hangtime_core::{Launches, Weapon};
use hangtime_links::{Aspect, Kind, Objection, Place, Series, Setting};

use super::words::{places_phrase, with_places};

const SERVER: Place = Place::More("The server");
/// [`hangtime_lab::WeaponJump::STEEPEST_PITCH`] in degrees, to the nearest that gives the same aim.
pub const PITCH_LIMIT: f64 = 87.89;

pub static FIRE_AT: Setting<Vec<f64>> = Setting::of_kind("fire_at", "Shots at", Kind::Places)
    .help("The player fires on the first frame that starts at or past each, with the weapon ready.")
    .phrased(|places: Vec<f64>| Some(places_phrase(&places, "shot")))
    .in_sentences(|places| with_places(&places, "shot"))
    .rank(15);

pub static WEAPON: Setting<Weapon> = Setting::choice("weapon", "Weapon")
    .help("What is fired.")
    .in_sentences(|weapon| format!("with {}", missile(weapon)))
    .acts_when(fires);

pub fn missile(weapon: Weapon) -> String {
    match weapon {
        Weapon::Plasma => "a plasma shot".into(),
        Weapon::Bfg => "a BFG shot".into(),
        other => format!("a {}", other.name()),
    }
}

pub static PITCH: Setting<f64> = Setting::number("pitch", "Pitch", 0.0..=90.0)
    .help("How far below level the player looks. The game stops at 87.89°.")
    .unit("°")
    .slider(0.0..=90.0, 1.0)
    .usually(PITCH_LIMIT)
    .acts_when(fires);

pub static QUAD: Setting<bool> = Setting::flag("quad", "Quad Damage")
    .help("Triples the blast's damage, and its push up to a limit.")
    .phrased(|has_quad| Some(String::from(if has_quad { "Quad" } else { "no Quad" })))
    .in_sentences(|has_quad| {
        String::from(if has_quad {
            "with Quad"
        } else {
            "without Quad"
        })
    })
    .acts_when(fires);

pub static KNOCKBACK: Setting<f64> = Setting::number("knockback", "Blast push", 0.0..=10_000.0)
    .aliases(&["g_knockback"])
    .help("g_knockback: how hard each point of damage pushes.")
    .slider(0.0..=2000.0, 10.0)
    .usually(1000.0)
    .place(SERVER)
    .acts_when(fires);

pub static SERVER_MS: Setting<u32> = Setting::number("server_ms", "Server frame", 1.0..=100.0)
    .help("The time between the server's frames: 1000 / sv_fps, rounded down.")
    .unit("ms")
    .slider(1.0..=100.0, 1.0)
    .usually(50.0)
    .phrased(|ms| Some(format!("{ms} ms server frames")))
    .place(SERVER)
    .acts_when(fires);

pub static SERVER_PHASE: Setting<u32> = Setting::number("server_phase", "Server phase", 0.0..=99.0)
    .help("How long before the start the server's last frame ran. A player can't choose it.")
    .unit("ms")
    .slider(0.0..=49.0, 1.0)
    .objects(beyond_the_frame)
    .place(SERVER)
    .acts_when(fires);

fn beyond_the_frame(series: &Series, phase: u32) -> Option<Objection> {
    let last = series.get(&SERVER_MS) - 1;
    (phase > last).then(|| {
        Objection::must_be(
            &format!("a whole number from 0 to {last}, which is less than server_ms"),
            Some(last.into()),
        )
    })
}

/// Whether a series has a shot. Only on a course can it have none.
pub fn fires(series: &Series) -> bool {
    WEAPON.is_in(series.scope)
        && (!series.view_has(Aspect::Drawing) || !series.get(&FIRE_AT).is_empty())
}

pub fn launches_of(series: &Series) -> Launches {
    Launches {
        weapon: series.get(&WEAPON),
        quad: series.get(&QUAD),
        knockback: series.get(&KNOCKBACK) as f32,
        server_ms: series.get(&SERVER_MS),
        server_phase: series.get(&SERVER_PHASE),
        ..Launches::default()
    }
}
