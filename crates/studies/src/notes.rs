//! What a reader should be told about a link, whatever its view.

use hangtime_core::FrameTime;
use hangtime_figure::number::short;
use hangtime_figure::{Note, Offer};

use crate::link::Link;
use crate::series::Series;
use crate::settings::{SETTINGS, Setting, Value};
use crate::sim::{Clock, ClockKind, Setup, Surface};

pub(crate) fn of(link: &Link, all: &[Series]) -> Vec<Note> {
    let mut notes = link.warnings.clone();
    for series in all {
        let mut own: Vec<Note> = SETTINGS
            .iter()
            .filter_map(|setting| unheeded(series, setting, all))
            .map(Note::from)
            .collect();
        own.extend(overruled(link, series));
        own.extend(caveats(series).into_iter().map(Note::from));
        for note in own {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    notes
}

/// A value in the link that this series doesn't use as given.
fn unheeded(series: &Series, setting: &Setting, all: &[Series]) -> Option<String> {
    let given = series
        .given(setting)
        .filter(|given| series.default(setting).as_ref() != Some(given))?;
    let (pair, game) = (format!("{}={given}", setting.name), series.profile().label);
    if !setting.is_in(series.view) {
        return Some(format!("{} has no effect on this view.", setting.name));
    }
    let is_allowed = (setting.allows)(series, given);
    if series.lacks_rule(setting) || (!is_allowed && setting.name != "keys") {
        return Some(format!(
            "{pair} does not apply to {game}, which has no such rule."
        ));
    }
    if !is_allowed || !(setting.acts)(series) {
        // One value for all the series is often meant for only some of them.
        let serves_another = all
            .iter()
            .any(|other| other.game == series.game && other.value(setting).as_ref() == Some(given));
        return (!serves_another)
            .then(|| format!("{pair} does not apply to {game} with these settings."));
    }
    match given {
        Value::Number(number)
            if number.fract() != 0.0 && series.profile().whole_rules.contains(&setting.name) =>
        {
            Some(format!(
                "{game} drops the fraction of {pair} and uses {}.",
                number.trunc()
            ))
        }
        _ => None,
    }
}

/// A limiter that won't give the frame rate asked for.
fn overruled(link: &Link, series: &Series) -> Option<Note> {
    let (clock, profile) = (Setup::of(series).clock, series.profile());
    let limits = &profile.limiter.fps;
    let asked = match link.range() {
        _ if Setting::named("fps").is_in(series.view) => {
            Some([clock.fps; 2]).filter(|_| clock.fps > 0.0)?
        }
        // A view without a frame rate has them all along its x axis.
        [Some(min), Some(max)] => [min, max],
        _ => return None,
    };
    let text = if clock.kind != ClockKind::Cap || *limits.end() >= 1000.0 {
        return (asked[1] > 1000.0).then(|| {
            "No frame is shorter than 1 ms, so anything above 1000 fps runs as 1000."
                .to_string()
                .into()
        });
    } else if asked[1] > *limits.end() {
        format!(
            "{} stops at {} fps, whatever is asked for.",
            profile.label,
            limits.end()
        )
    } else if asked[0] < *limits.start() {
        format!(
            "{} obeys no cap below {} fps.",
            profile.label,
            limits.start()
        )
    } else {
        return None;
    };
    let unlocked = link
        .try_with("clock", None, "display")
        .ok()
        .filter(|_| Setting::named("clock").is_in(series.view));
    Some(Note {
        text,
        offer: unlocked.map(|link| Offer {
            label: "Lift the limit with clock=display".into(),
            link: link.to_string(),
        }),
    })
}

fn caveats(series: &Series) -> Vec<String> {
    let (setup, profile) = (Setup::of(series), series.profile());
    let (clock, game) = (setup.clock, profile.label);
    let has_fps = Setting::named("fps").is_in(series.view);
    let mut caveats = Vec::new();
    if profile.modelled_on.is_some() {
        caveats.push(format!(
            "{game} is a preset modelled on Quake III, meant for jumps and strafing on open ground. Its crouching, stairs, powerups and classes differ."
        ));
    }
    let real_steps = Clock {
        kind: ClockKind::Display,
        ..clock
    }
    .step_ms();
    let is_wire_length = has_fps
        && clock.jitter == 0.0
        && real_steps.fract() == 0.0
        && real_steps == clock.step_ms()
        && real_steps <= 50.0;
    if clock.kind == ClockKind::Ideal
        && profile.limiter.frame_time != FrameTime::Fractional
        && !is_wire_length
    {
        caveats
            .push(format!("clock=ideal is a textbook's clock. No engine does it: {game} steps in whole milliseconds."));
    }
    if has_fps
        && clock.fps >= 1.0
        && 1000.0 / clock.fps > profile.limiter.longest_ms
        && clock.step_ms() == profile.limiter.longest_ms
    {
        caveats.push(format!(
            "{game} counts no frame as more than {} ms, so the game slows down.",
            short(profile.limiter.longest_ms, 0)
        ));
    }
    if clock.jitter > 0.0 {
        let band = if matches!(series.view.name, "jump" | "sweep" | "run" | "hops") {
            " The band spans 32 seeds from it."
        } else {
            ""
        };
        caveats.push(format!(
            "With jitter, the figures are for seed {}.{band}",
            clock.seed
        ));
    }
    if setup.surface == Surface::Edge && !profile.rule_keys.contains(&"edge_friction") {
        caveats.push(format!("{game} probes for a drop with the whole player, so running beside one adds no friction. Only heading over it does."));
    }
    caveats
}

/// "Quake III (VQ3) · fps 60, 125 · gravity 400": the games, then whatever differs from the defaults.
pub(crate) fn changed_settings(all: &[Series]) -> String {
    let mut parts = Vec::new();
    for setting in SETTINGS
        .iter()
        .filter(|setting| !matches!(setting.name, "view" | "title" | "theme" | "min" | "max"))
    {
        let is_game = setting.name == "game";
        if is_game
            || all
                .iter()
                .any(|series| series.value(setting) != series.default(setting))
        {
            let spelled = |series: &Series| match series.value(setting) {
                _ if is_game => series.phrase(setting),
                Some(value) if series.is_moved_by(setting) => value.to_string(),
                _ => "–".into(),
            };
            let mut values: Vec<_> = all.iter().map(spelled).collect();
            if values.iter().all(|value| *value == values[0]) {
                values.truncate(1);
            }
            parts.push(if is_game {
                values.join(", ")
            } else {
                format!("{} {}", setting.name, values.join(", "))
            });
        }
    }
    parts.join(" · ")
}
