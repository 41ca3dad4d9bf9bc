//! What a reader should be told about a link, whatever its view.

use hangtime_core::{FrameTime, Rule};
use hangtime_figure::number::short;
use hangtime_figure::{Note, Offer};
use hangtime_lab::{ClockKind, Keys, Surface};

use super::link::Link;
use crate::settings::common::{CLOCK, FPS, SURFACE};
use crate::settings::{Aspect, Choice, FASTEST_FPS, Series, SettingRef, Value};
use crate::views::BAND_SEEDS;

#[derive(Default)]
pub(super) struct Notes {
    /// About the link's text. The figure means the same without them.
    pub remarks: Vec<Note>,
    /// These change what the figure means. The first sentence of each says enough alone.
    pub caveats: Vec<Note>,
}

impl Notes {
    pub fn of(link: &Link, all: &[Series]) -> Self {
        let mut notes = Self {
            remarks: link.query.warnings(),
            caveats: Vec::new(),
        };
        for series in all {
            for &setting in &link.query.grammar.settings {
                notes.check_heeded(setting, series, all);
            }
            let caveats = [
                preset(series),
                ideal_clock(series),
                slow_motion(series),
                shared_aim(series),
                jitter(link, series),
                idle_edge(series),
            ];
            let caveats = caveats.into_iter().flatten().map(Note::from);
            for caveat in overruled(link, series, all).into_iter().chain(caveats) {
                add(&mut notes.caveats, caveat);
            }
        }
        notes
    }

    /// What goes at the end of the figure's sentence, and so wherever the figure goes.
    pub fn for_the_sentence(&self) -> String {
        let brief = |note: &Note| match note.text.split_once(". ") {
            Some((first, _)) => format!(" {first}."),
            None => format!(" {}", note.text),
        };
        self.caveats.iter().map(brief).collect()
    }

    pub fn into_list(self) -> Vec<Note> {
        [self.remarks, self.caveats].concat()
    }

    /// Notes a value in the link that this series doesn't use as given.
    fn check_heeded(&mut self, setting: SettingRef, series: &Series, all: &[Series]) {
        let given = setting.given(series);
        let Some(given) = given.filter(|&given| setting.default(series).as_ref() != Some(given))
        else {
            return;
        };
        let profile = series.profile();
        let game = series.game_name();
        let pair = format!("{}={given}", setting.name);
        let is_whole = setting
            .rule
            .is_some_and(|rule| profile.whole.contains(&rule));
        if !setting.is_in(series.scope) {
            add(
                &mut self.remarks,
                format!("{} has no effect on this view.", setting.name),
            );
        } else if setting.is_lacked_by(series) || !setting.game_has(profile, given) {
            let text =
                format!("The setting {pair} does not apply to {game}, which has no such rule.");
            add(&mut self.caveats, text);
        } else if !setting.takes(series, given) || !setting.moves(series) {
            // One value for all the series is often meant for only some of them.
            let uses_it = |other: &Series| {
                other.game == series.game && setting.value(other).as_ref() == Some(given)
            };
            if !all.iter().any(uses_it) {
                let text = format!("{pair} does not apply to {game} with these settings.");
                add(&mut self.remarks, text);
            }
        } else if let Value::Number(number) = given
            && is_whole
            && number.fract() != 0.0
        {
            let whole = Value::Number(number.trunc());
            add(
                &mut self.caveats,
                format!("{game} drops the fraction of {pair} and uses {whole}."),
            );
        }
    }
}

fn add(notes: &mut Vec<Note>, note: impl Into<Note>) {
    let note = note.into();
    if !notes.contains(&note) {
        notes.push(note);
    }
}

/// A limiter that won't give the frame rate asked for.
fn overruled(link: &Link, series: &Series, all: &[Series]) -> Option<Note> {
    let clock = series.clock();
    let [slowest, fastest] = if FPS.is_in(series.scope) {
        series.enforced_fps()?;
        [series.asked_fps(); 2]
    } else {
        // A view without a frame rate has them all along its x axis.
        let [min, max] = link.query.range();
        [min?, max?]
    };
    let game = series.game_name();
    let (lowest_cap, highest_cap) = series.profile().limiter.fps.clone().into_inner();
    if clock.kind != ClockKind::Cap || highest_cap >= FASTEST_FPS {
        let text = "No frame is shorter than 1 ms, so anything above 1000 fps runs as 1000.";
        return (fastest > FASTEST_FPS).then(|| text.to_string().into());
    }
    let text = if fastest > highest_cap {
        format!("{game} stops at {highest_cap} fps, whatever is asked for.")
    } else if slowest < lowest_cap {
        format!("{game} obeys no cap below {lowest_cap} fps.")
    } else {
        return None;
    };
    let offer = lift_limit(link, series, all);
    Some(Note { text, offer })
}

/// For the series of this game alone, since another game's steps would change.
fn lift_limit(link: &Link, limited: &Series, all: &[Series]) -> Option<Offer> {
    let is_lifted = |series: &&Series| {
        let clock = series.clock();
        series.game == limited.game && clock.kind == ClockKind::Cap && clock.fps > 0.0
    };
    let mut query = link.query.clone();
    let display = Value::Word(ClockKind::Display.word());
    for series in all.iter().filter(is_lifted) {
        query.put(&CLOCK, Some(series.index), Some(display.clone()));
    }
    (CLOCK.is_in(limited.scope) && all.iter().any(|series| is_lifted(&series))).then(|| Offer {
        label: "Lift the limit with clock=display".into(),
        link: query.with_strays(),
    })
}

fn preset(series: &Series) -> Option<String> {
    series.profile().modelled_on?;
    Some(format!(
        "{} is only modelled on Quake III. It is meant for jumps and strafing on open ground, and \
         its crouching, stairs, powerups and classes differ.",
        series.game_name()
    ))
}

fn ideal_clock(series: &Series) -> Option<String> {
    let clock = series.clock();
    if clock.kind != ClockKind::Ideal
        || series.profile().limiter.frame_time == FrameTime::Fractional
    {
        return None;
    }
    let mut real = clock;
    real.kind = ClockKind::Display;
    let real_ms = real.step_ms();
    let is_real_too = FPS.is_in(series.scope)
        && clock.jitter == 0.0
        && real_ms.fract() == 0.0
        && real_ms == clock.step_ms()
        && !series.setup().with_clock(real).splits_frames();
    (!is_real_too).then(|| {
        format!(
            "Ideal steps are a textbook's, which {} can't take. No engine does it but Quake's: \
             the others step in whole milliseconds.",
            series.game_name()
        )
    })
}

fn slow_motion(series: &Series) -> Option<String> {
    let clock = series.clock();
    let longest_ms = series.profile().limiter.longest_ms;
    let is_slowed = FPS.is_in(series.scope)
        && clock.fps >= 1.0
        && 1000.0 / clock.fps > longest_ms
        && clock.step_ms() == longest_ms;
    is_slowed.then(|| {
        let game = series.game_name();
        let longest = short(longest_ms, 0);
        format!("{game} counts no frame as more than {longest} ms, so the game slows down.")
    })
}

fn shared_aim(series: &Series) -> Option<String> {
    let setup = series.setup();
    let strafes = series.view_has(Aspect::Strafing)
        && setup.keys != Keys::Forward
        && setup.keys != Keys::None;
    (strafes && setup.rules.fixed_step_ms().is_some() && setup.splits_frames()).then(|| {
        "Under pmove_fixed a slow frame is several steps with one aim, so it strafes less well."
            .into()
    })
}

fn jitter(link: &Link, series: &Series) -> Option<String> {
    let clock = series.clock();
    (clock.jitter > 0.0).then(|| {
        let mut note = format!("With jitter, the figures are for seed {}.", clock.seed);
        if link.view().has_seed_band {
            note += &format!(" The band spans {BAND_SEEDS} seeds from it.");
        }
        note
    })
}

fn idle_edge(series: &Series) -> Option<String> {
    let is_idle =
        series.get(&SURFACE) == Surface::Edge && !series.profile().has(Rule::EdgeFriction);
    is_idle.then(|| {
        format!(
            "{} probes for a drop with the whole player, so running beside one adds no friction. \
             Only heading over it does.",
            series.game_name()
        )
    })
}
