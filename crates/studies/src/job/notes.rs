//! What a reader should be told about a link, whatever its view.

use hangtime_core::{FrameTime, Rule};
use hangtime_figure::number::short;
use hangtime_figure::{Note, Offer};
use hangtime_lab::{ClockKind, Surface};

use super::link::Link;
use crate::settings::common::{CLOCK, FPS, SURFACE};
use crate::settings::{Choice, Series, SettingRef, Value};
use crate::views::BAND_SEEDS;

/// No game splits a command of this length or less.
const LONGEST_WHOLE_STEP_MS: f64 = 50.0;

pub(super) fn of(link: &Link, all: &[Series]) -> Vec<Note> {
    let mut notes = link.query.warnings.clone();
    for series in all {
        let settings = link.query.grammar.settings.iter();
        let unheeded = settings.filter_map(|&setting| unheeded(setting, series, all));
        let caveats = [
            preset(series),
            ideal_clock(series),
            slow_motion(series),
            jitter(link, series),
            idle_edge(series),
        ];
        let own = unheeded
            .map(Note::from)
            .chain(overruled(link, series))
            .chain(caveats.into_iter().flatten().map(Note::from));
        for note in own {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    notes
}

/// A value in the link that this series doesn't use as given.
fn unheeded(setting: SettingRef, series: &Series, all: &[Series]) -> Option<String> {
    let given = setting.given(series)?;
    if setting.default(series).as_ref() == Some(given) {
        return None;
    }
    let profile = series.profile();
    let game = profile.label;
    let pair = format!("{}={given}", setting.name);
    if !setting.is_in(series.scope) {
        return Some(format!("{} has no effect on this view.", setting.name));
    }
    if setting.is_lacked_by(series) || !setting.game_has(profile, given) {
        return Some(format!(
            "{pair} does not apply to {game}, which has no such rule."
        ));
    }
    if !setting.takes(series, given) || !setting.moves(series) {
        // One value for all the series is often meant for only some of them.
        let uses_it = |other: &Series| {
            other.game == series.game && setting.value(other).as_ref() == Some(given)
        };
        let note = format!("{pair} does not apply to {game} with these settings.");
        return (!all.iter().any(uses_it)).then_some(note);
    }
    let is_whole = setting
        .rule
        .is_some_and(|rule| profile.whole.contains(&rule));
    match given {
        Value::Number(number) if is_whole && number.fract() != 0.0 => {
            let whole = number.trunc();
            Some(format!(
                "{game} drops the fraction of {pair} and uses {whole}."
            ))
        }
        _ => None,
    }
}

/// A limiter that won't give the frame rate asked for.
fn overruled(link: &Link, series: &Series) -> Option<Note> {
    let clock = series.clock();
    let [slowest, fastest] = if FPS.is_in(series.scope) {
        (clock.fps > 0.0).then_some([clock.fps; 2])?
    } else {
        // A view without a frame rate has them all along its x axis.
        let [min, max] = link.query.range();
        [min?, max?]
    };
    let game = series.profile().label;
    let (lowest_cap, highest_cap) = series.profile().limiter.fps.clone().into_inner();
    if clock.kind != ClockKind::Cap || highest_cap >= 1000.0 {
        let text = "No frame is shorter than 1 ms, so anything above 1000 fps runs as 1000.";
        return (fastest > 1000.0).then(|| text.to_string().into());
    }
    let text = if fastest > highest_cap {
        format!("{game} stops at {highest_cap} fps, whatever is asked for.")
    } else if slowest < lowest_cap {
        format!("{game} obeys no cap below {lowest_cap} fps.")
    } else {
        return None;
    };
    let unlocked = link.query.try_with(&CLOCK, None, ClockKind::Display.word());
    let offer = unlocked
        .ok()
        .filter(|_| CLOCK.is_in(series.scope))
        .map(|link| Offer {
            label: "Lift the limit with clock=display".into(),
            link: link.to_string(),
        });
    Some(Note { text, offer })
}

fn preset(series: &Series) -> Option<String> {
    let profile = series.profile();
    profile.modelled_on?;
    Some(format!(
        "{} is a preset modelled on Quake III, meant for jumps and strafing on open ground. Its \
         crouching, stairs, powerups and classes differ.",
        profile.label
    ))
}

fn ideal_clock(series: &Series) -> Option<String> {
    let clock = series.clock();
    let profile = series.profile();
    if clock.kind != ClockKind::Ideal || profile.limiter.frame_time == FrameTime::Fractional {
        return None;
    }
    let mut real = clock;
    real.kind = ClockKind::Display;
    let real_ms = real.step_ms();
    let is_real_too = FPS.is_in(series.scope)
        && clock.jitter == 0.0
        && real_ms.fract() == 0.0
        && real_ms == clock.step_ms()
        && real_ms <= LONGEST_WHOLE_STEP_MS;
    let note = format!(
        "clock=ideal is a textbook's clock. No engine does it: {} steps in whole milliseconds.",
        profile.label
    );
    (!is_real_too).then_some(note)
}

fn slow_motion(series: &Series) -> Option<String> {
    let clock = series.clock();
    let game = series.profile().label;
    let longest_ms = series.profile().limiter.longest_ms;
    let is_slowed = FPS.is_in(series.scope)
        && clock.fps >= 1.0
        && 1000.0 / clock.fps > longest_ms
        && clock.step_ms() == longest_ms;
    let longest = short(longest_ms, 0);
    is_slowed.then(|| {
        format!("{game} counts no frame as more than {longest} ms, so the game slows down.")
    })
}

fn jitter(link: &Link, series: &Series) -> Option<String> {
    let clock = series.clock();
    let mut note = format!("With jitter, the figures are for seed {}.", clock.seed);
    if link.view().has_seed_band {
        note += &format!(" The band spans {BAND_SEEDS} seeds from it.");
    }
    (clock.jitter > 0.0).then_some(note)
}

fn idle_edge(series: &Series) -> Option<String> {
    let profile = series.profile();
    let note = format!(
        "{} probes for a drop with the whole player, so running beside one adds no friction. \
         Only heading over it does.",
        profile.label
    );
    (series.get(&SURFACE) == Surface::Edge && !profile.has(Rule::EdgeFriction)).then_some(note)
}
