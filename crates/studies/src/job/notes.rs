//! What a reader should be told about a link, whatever its view.

use hangtime_core::{Evidence, Rocket, Rule};
use hangtime_figure::Note;
use hangtime_lab::{Keys, Surface};
use hangtime_links::common::{CLIENT, SURFACE, rules_of};
use hangtime_links::{Aspect, Series, SettingRef, Value};

use super::clock_notes;
use super::link::Link;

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
                unmeasured(series),
                shared_aim(series),
                idle_edge(series),
                foreign_launches(series),
                slow_launches(series),
            ];
            let caveats = caveats.into_iter().flatten().map(Note::from);
            for caveat in clock_notes::caveats(link, series, all).chain(caveats) {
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
        let Some(given) = setting.given(series) else {
            return;
        };
        // Even at its default, as in weapon=rocket, another view's setting is asked for in vain.
        if !setting.is_in(series.scope) {
            let text = format!("{} has no effect on this view.", setting.name);
            return add(&mut self.remarks, text);
        }
        if setting.default(series).as_ref() == Some(given) {
            return;
        }
        if setting.name == CLIENT.name && clock_notes::unfit_client(series).is_some() {
            return;
        }
        let profile = series.profile();
        let game = series.game_name();
        let pair = format!("{}={given}", setting.name);
        // OpenArena drops the fraction only after multiplying.
        let is_multiplied =
            |rule| rule == Rule::Gravity && rules_of(series).gravity_modifier != 1.0;
        let is_whole = setting
            .rule
            .is_some_and(|rule| profile.whole.contains(&rule) && !is_multiplied(rule));
        if setting.is_lacked_by(series) || !setting.game_has(profile, given) {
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

fn unmeasured(series: &Series) -> Option<String> {
    (series.profile().evidence == Evidence::Unchecked).then(|| {
        format!(
            "{} is only modelled on Quake III. It is meant for jumps and strafing on open ground, \
             and its crouching, stairs, powerups and classes differ.",
            series.game_name()
        )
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

fn foreign_launches(series: &Series) -> Option<String> {
    let game = series.game_name();
    let is_foreign = series.view_has(Aspect::Launches) && !series.profile().has_measured_launches();
    is_foreign.then(|| match series.profile().has_launches() {
        true if series.profile().rocket != Rocket::QUAKE3 => format!(
            "In {game}, pads and blasts follow rules borrowed from Quake III, with a faster rocket \
             that pushes harder sideways. That rocket is fitted to demos."
        ),
        true => format!(
            "In {game}, pads and blasts follow rules borrowed from Quake III. They were measured only \
             there, and this game's weapons may differ."
        ),
        false => format!("Quake III's rules of pads and blasts do not apply to {game}."),
    })
}

fn slow_launches(series: &Series) -> Option<String> {
    const MAX_MEASURED_MS: f64 = 100.0;
    let launches = series.view_has(Aspect::Launches) && series.profile().has_launches();
    (launches && series.clock().step_ms() > MAX_MEASURED_MS).then(|| {
        "Pads and blasts were not measured below 10 fps. A real server cuts very long frames short.".into()
    })
}
