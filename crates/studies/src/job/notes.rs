//! What a reader should be told about a link, whatever its view.

use hangtime_core::{Evidence, Rocket, Rule};
use hangtime_figure::{Note, Offer};
use hangtime_lab::{Keys, Surface};
use hangtime_links::common::{CLIENT, GAME, GAMES, SURFACE, rules_of};
use hangtime_links::{Aspect, Series, SettingRef, Value};

use super::clock_notes;
use super::link::Link;
use crate::views::{listed, weapons};

/// Of more settings than this that don't apply, a sentence gives only the number.
const MAX_NAMED_SETTINGS: usize = 2;

#[derive(Default)]
pub(super) struct Notes {
    /// The figure means the same without these.
    about_the_link: Vec<Note>,
    pub about_the_answer: Vec<Note>,
    briefs: Vec<String>,
    /// Each setting that some series' game doesn't have, with its name, as "clock=live".
    ignored: Vec<(&'static str, String)>,
    /// The names of those games, if the link has others too.
    ignoring_games: Vec<String>,
}

/// A note on an answer.
pub(super) struct Caveat {
    pub note: Note,
    /// The same in a few words, if the answer would mislead without it.
    pub brief: Option<String>,
}

impl Caveat {
    /// One that the sentence must carry.
    pub fn new(brief: &str, note: impl Into<Note>) -> Self {
        Self {
            note: note.into(),
            brief: Some(brief.into()),
        }
    }

    /// One that only explains why the answer is as it is.
    pub fn aside(note: impl Into<Note>) -> Self {
        Self {
            note: note.into(),
            brief: None,
        }
    }
}

impl Notes {
    pub fn of(link: &Link, all: &[Series]) -> Self {
        let mut notes = Self {
            about_the_link: link.query.warnings(),
            ..Self::default()
        };
        notes.about_the_link.extend(game_for_games(link));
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
            let of_the_clock = clock_notes::caveats(link, series, all);
            for caveat in of_the_clock.chain(caveats.into_iter().flatten()) {
                notes.add_caveat(caveat);
            }
        }
        notes
    }

    /// What goes at the end of the figure's sentence, and so wherever the figure goes.
    pub fn caveats(&self) -> Vec<String> {
        let ignored = match self.ignored.len() {
            0 => None,
            1..=MAX_NAMED_SETTINGS => {
                Some(listed(self.ignored.iter().map(|(_, pair)| pair.clone())))
            }
            count => Some(format!("{count} settings")),
        };
        let ignoring = ignored.map(|ignored| match &self.ignoring_games[..] {
            [] => format!("ignoring {ignored}"),
            [game] => format!("{game} ignores {ignored}"),
            _ => format!("some games ignore {ignored}"),
        });
        self.briefs.iter().cloned().chain(ignoring).collect()
    }

    pub fn into_list(self) -> Vec<Note> {
        [self.about_the_link, self.about_the_answer].concat()
    }

    fn ignore(&mut self, name: &'static str, value: &Value, series: &Series, all: &[Series]) {
        if self.ignored.iter().all(|(known, _)| *known != name) {
            self.ignored.push((name, format!("{name}={value}")));
        }
        if all.iter().any(|other| other.game != series.game) {
            add(&mut self.ignoring_games, series.game_name().into());
        }
    }

    fn add_caveat(&mut self, Caveat { note, brief }: Caveat) {
        add(&mut self.about_the_answer, note);
        if let Some(brief) = brief {
            add(&mut self.briefs, brief);
        }
    }

    /// Notes a value in the link that this series doesn't use as given.
    fn check_heeded(&mut self, setting: SettingRef, series: &Series, all: &[Series]) {
        let Some(given) = setting.given(series) else {
            return;
        };
        if setting.name == GAME.name && series.view_has(Aspect::Games) {
            return;
        }
        // Even at its default, as in weapon=rocket, another view's setting is asked for in vain.
        if !setting.is_in(series.scope) {
            let text = format!("{} has no effect on this view.", setting.name);
            return add(&mut self.about_the_link, text.into());
        }
        if setting.default(series).as_ref() == Some(given) {
            return;
        }
        if setting.name == CLIENT.name && clock_notes::unfit_client(series).is_some() {
            return self.ignore(setting.name, given, series, all);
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
            add(&mut self.about_the_answer, text.into());
            self.ignore(setting.name, given, series, all);
        } else if !setting.takes(series, given) || !setting.moves(series) {
            // One value for all the series is often meant for only some of them.
            let uses_it = |other: &Series| {
                other.game == series.game && setting.value(other).as_ref() == Some(given)
            };
            if !all.iter().any(uses_it) {
                let text =
                    format!("{pair} does not apply in this view, to {game} with these settings.");
                add(&mut self.about_the_link, text.into());
            }
        } else if let Value::Number(number) = given
            && is_whole
            && number.fract() != 0.0
        {
            let whole = Value::Number(number.trunc());
            self.add_caveat(Caveat::aside(format!(
                "{game} drops the fraction of {pair} and uses {whole}."
            )));
        }
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// Everywhere else games are chosen with `game`, so that is what people type.
fn game_for_games(link: &Link) -> Option<Note> {
    let given = link
        .query
        .list(&GAME)
        .iter()
        .flatten()
        .map(Value::to_string);
    let words = given.collect::<Vec<_>>().join(",");
    if words.is_empty() || !GAMES.is_in(&link.query.view().scope) {
        return None;
    }
    let mut meant = link.query.with(&[(&GAMES, &words)], None).ok()?;
    meant.clear(&[&GAME]);
    Some(Note {
        text: "game has no effect on this view, which chooses its rows with games.".into(),
        offer: Some(Offer {
            label: format!("Use games={words}"),
            link: meant.with_strays(),
        }),
    })
}

fn unmeasured(series: &Series) -> Option<Caveat> {
    let game = series.game_name();
    (series.profile().evidence == Evidence::Unchecked).then(|| {
        let note = format!(
            "{game} is only modelled on Quake III. It is meant for jumps and strafing on open ground, \
             and its crouching, stairs, powerups and classes differ."
        );
        Caveat::new(&format!("{game} is only modelled"), note)
    })
}

fn shared_aim(series: &Series) -> Option<Caveat> {
    let setup = series.setup();
    let strafes = series.view_has(Aspect::Strafing)
        && setup.keys != Keys::Forward
        && setup.keys != Keys::None;
    let note =
        "Under pmove_fixed a slow frame is several steps with one aim, so it strafes less well.";
    (strafes && setup.rules.fixed_step_ms().is_some() && setup.splits_frames())
        .then(|| Caveat::aside(note.to_string()))
}

fn idle_edge(series: &Series) -> Option<Caveat> {
    let is_idle =
        series.get(&SURFACE) == Surface::Edge && !series.profile().has(Rule::EdgeFriction);
    is_idle.then(|| {
        Caveat::aside(format!(
            "{} probes for a drop with the whole player, so running beside one adds no friction. \
             Only heading over it does.",
            series.game_name()
        ))
    })
}

fn is_thrown(series: &Series) -> bool {
    series.view_has(Aspect::Launches) || weapons::fires(series)
}

fn foreign_launches(series: &Series) -> Option<Caveat> {
    let profile = series.profile();
    let is_foreign =
        is_thrown(series) && profile.has_launches() && !profile.has_measured_launches();
    let rest = match profile.rocket == Rocket::QUAKE3 {
        true => ". They were measured only there, and this game's weapons may differ.",
        false => {
            ", with a faster rocket that pushes harder sideways. That rocket is fitted to demos."
        }
    };
    let game = series.game_name();
    is_foreign.then(|| {
        Caveat::new(
            "by Quake III's rules",
            format!("In {game}, pads and blasts follow rules borrowed from Quake III{rest}"),
        )
    })
}

fn slow_launches(series: &Series) -> Option<Caveat> {
    const MAX_MEASURED_MS: f64 = 100.0;
    let launches = is_thrown(series) && series.profile().has_launches();
    let note = "Pads and blasts were not measured below 10 fps. A real server cuts very long frames short.";
    (launches && series.clock().step_ms() > MAX_MEASURED_MS)
        .then(|| Caveat::new("not measured below 10 fps", note.to_string()))
}
