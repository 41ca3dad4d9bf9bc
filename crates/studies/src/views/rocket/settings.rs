use hangtime_lab::WeaponJump;
use hangtime_links::Aspect::*;
use hangtime_links::{Form, Series, Setting};

use crate::views::shared::weapons::{
    KNOCKBACK, PITCH, QUAD, SERVER_MS, SERVER_PHASE, WEAPON, launches_of,
};

pub(super) const FORM: Form = Form {
    aspects: &[Clock, FrameRate, Floor, Air, Launches, Focus, Inspector],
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

static DELAY_MS: Setting<f64> = Setting::number("delay_ms", "Delay", -3000.0..=1000.0)
    .help(
        "The time from the jump to the shot, to the nearest frame. Negative if the shot is first.",
    )
    .unit("ms")
    .slider(-120.0..=400.0, 1.0)
    .phrased(|ms| Some(format!("delay {ms} ms")));

pub(super) fn plan_of(series: &Series) -> WeaponJump {
    WeaponJump {
        launches: launches_of(series),
        pitch: series.get(&PITCH).to_radians(),
        delay_ms: series.get(&DELAY_MS),
    }
}
