use hangtime_core::{Launches, Weapon};
use hangtime_lab::WeaponJump;
use hangtime_links::Aspect::{self, Air, Clock, Floor, Focus, FrameRate, Inspector};
use hangtime_links::{Form, Objection, Place, Series, Setting};

const SERVER: Place = Place::More("The server");
/// [`WeaponJump::STEEPEST_PITCH`] in degrees, to the nearest that gives the same aim.
pub(super) const PITCH_LIMIT: f64 = 87.89;

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock,
        FrameRate,
        Floor,
        Air,
        Aspect::Launches,
        Focus,
        Inspector,
    ],
    own: &[
        &WEAPON,
        &PITCH,
        &DELAY_MS,
        &QUAD,
        &KNOCKBACK,
        &SERVER_MS,
        &SERVER_PHASE,
    ],
    nicknames: &["rocketjump"],
    featured: &["pitch", "delay_ms"],
    panels: &[
        ("side", "From the side"),
        ("height", "Height over time"),
        ("pitch", "Height by pitch"),
        ("delay", "Height by delay"),
    ],
    ..Form::BARE
};

pub(super) static WEAPON: Setting<Weapon> = Setting::choice("weapon", "Weapon")
    .help("What is fired at the floor, once.")
    .in_sentences(|weapon| format!("with {}", missile(weapon)));

pub(super) fn missile(weapon: Weapon) -> String {
    match weapon {
        Weapon::Plasma => "a plasma shot".into(),
        Weapon::Bfg => "a BFG shot".into(),
        other => format!("a {}", other.name()),
    }
}

pub(super) static PITCH: Setting<f64> = Setting::number("pitch", "Pitch", 0.0..=90.0)
    .help("How far below level the player looks. The game stops at 87.89°.")
    .unit("°")
    .slider(0.0..=90.0, 1.0)
    .usually(PITCH_LIMIT);

static DELAY_MS: Setting<f64> = Setting::number("delay_ms", "Delay", -3000.0..=1000.0)
    .help(
        "The time from the jump to the shot, to the nearest frame. Negative if the shot is first.",
    )
    .unit("ms")
    .slider(-120.0..=400.0, 1.0)
    .phrased(|ms| Some(format!("delay {ms} ms")));

static QUAD: Setting<bool> = Setting::flag("quad", "Quad Damage")
    .help("Triples the blast's damage, and its push up to a limit.")
    .phrased(|has_quad| Some(String::from(if has_quad { "Quad" } else { "no Quad" })))
    .in_sentences(|has_quad| {
        String::from(if has_quad {
            "with Quad"
        } else {
            "without Quad"
        })
    });

static KNOCKBACK: Setting<f64> = Setting::number("knockback", "Blast push", 0.0..=10_000.0)
    .aliases(&["g_knockback"])
    .help("g_knockback: how hard each point of damage pushes.")
    .slider(0.0..=2000.0, 10.0)
    .usually(1000.0)
    .place(SERVER);

static SERVER_MS: Setting<u32> = Setting::number("server_ms", "Server frame", 1.0..=100.0)
    .help("The time between the server's frames: 1000 / sv_fps, rounded down.")
    .unit("ms")
    .slider(1.0..=100.0, 1.0)
    .usually(50.0)
    .phrased(|ms| Some(format!("{ms} ms server frames")))
    .place(SERVER);

static SERVER_PHASE: Setting<u32> = Setting::number("server_phase", "Server phase", 0.0..=99.0)
    .help("How long before the start the server's last frame ran. A player can't choose it.")
    .unit("ms")
    .slider(0.0..=49.0, 1.0)
    .objects(beyond_the_frame)
    .place(SERVER);

fn beyond_the_frame(series: &Series, phase: u32) -> Option<Objection> {
    let last = series.get(&SERVER_MS) - 1;
    (phase > last).then(|| Objection {
        allowed: format!("a whole number from 0 to {last}, which is less than server_ms"),
        mended: Some(last.into()),
    })
}

pub(super) fn plan_of(series: &Series) -> WeaponJump {
    WeaponJump {
        launches: Launches {
            weapon: series.get(&WEAPON),
            quad: series.get(&QUAD),
            knockback: series.get(&KNOCKBACK) as f32,
            server_ms: series.get(&SERVER_MS),
            server_phase: series.get(&SERVER_PHASE),
            ..Launches::default()
        },
        pitch: series.get(&PITCH).to_radians(),
        delay_ms: series.get(&DELAY_MS),
    }
}
