//! A query as the page's controls need it. The page knows no setting by heart.

use hangtime_figure::number::short;
use hangtime_figure::{Note, Offer};
use hangtime_lab::Clock;
use hangtime_links::common::{CAMERA, FOCUS, FPS, STEP, THEME};
use hangtime_links::{
    AnySetting, Choice, Control, MAX_SERIES, Place, Query, Series, SettingRef, StartingPoint,
    ViewEntry, how_checked,
};
use serde::Serialize;

use super::link::Link;
use super::notes::Notes;
use crate::views::{GRAMMAR, VIEWS, View};

/// All that the page shows of a query before its figure is worked out. It is only for serializing.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Controls {
    link: String,
    /// The link without the inspector's place or the camera, which change no number.
    study_link: String,
    /// The link with any unknown names, which an edit keeps.
    typed_link: String,
    /// The link with the settings that are being kept for other views.
    kept_link: String,
    warnings: Vec<Note>,
    /// The notes that offer another link. Unlike the study's own, these keep all of this one.
    offering: Vec<Note>,
    /// How the games' movement was checked.
    checked: String,
    view: &'static str,
    /// The name of the map that it needs.
    map: Option<String>,
    /// If its figure is of a map: a link that says only where that is seen from.
    camera: Option<String>,
    question: &'static str,
    theme: &'static str,
    why: Vec<&'static str>,
    examples: Vec<Offer>,
    starting_points: Vec<StartingPoint>,
    tabs: Vec<Tab>,
    series: Vec<SeriesSummary>,
    can_add_series: bool,
    settings: Vec<Control>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Tab {
    view: &'static str,
    /// The part of the site's navigation that it is in.
    group: &'static str,
    label: &'static str,
    link: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct SeriesSummary {
    label: String,
    /// What the frame rate really becomes.
    clock: Option<String>,
}

impl Controls {
    /// The controls that any query has. A figure of a file has no others.
    pub fn of(query: &Query) -> Self {
        Self::of_series(query, &query.series())
    }

    fn of_series(query: &Query, all: &[Series]) -> Self {
        let settings = query.grammar.settings.iter();
        let acting = settings.filter(|setting| all.iter().any(|series| setting.moves(series)));
        // A view's own settings come straight after the game and the frame rate.
        let (first, rest): (Vec<&SettingRef>, Vec<_>) =
            acting.partition(|setting| matches!(setting.place, Place::Main | Place::OWN));
        Self {
            link: query.to_string(),
            study_link: study_link(query, &all[0]),
            typed_link: query.with_strays(),
            camera: CAMERA[0].is_in(all[0].scope).then(|| camera_link(query)),
            warnings: query.warnings(),
            view: query.view().name,
            theme: all[0].get(&THEME).word(),
            series: all.iter().map(summary).collect(),
            settings: first
                .into_iter()
                .chain(rest)
                .map(|&setting| Control::of(setting, query, all))
                .collect(),
            ..Self::default()
        }
    }
}

impl Link {
    /// The link that its figure is worked out from. It is that of its controls, and much quicker to get.
    pub fn study_link(&self) -> String {
        study_link(&self.query, &self.query.unlabelled_series(0))
    }

    /// What the page's controls should show.
    pub fn controls(&self) -> Controls {
        self.controls_after(self)
    }

    /// The page's controls, with tabs that also carry what an earlier link had and this view has
    /// no use for.
    pub fn controls_after(&self, earlier: &Self) -> Controls {
        let kept = self.query.keeping(&earlier.query);
        let view = self.view();
        let all = self.query.series();
        let mut offering = Notes::of(self, &all).about_the_answer;
        offering.retain(|note| note.offer.is_some());
        let is_bare = kept.is_bare();
        let tabs = VIEWS
            .iter()
            .zip(&GRAMMAR.views)
            .filter(|(other, _)| is_offered_from(view, other));
        Controls {
            kept_link: kept.to_string(),
            offering,
            checked: how_checked(&all),
            question: view.question,
            map: self.map(),
            why: self.why_for(&all),
            examples: examples(view, &all[0]),
            starting_points: GRAMMAR.starting_points(&all),
            tabs: tabs
                .map(|(view, entry)| tab(&self.query, (!is_bare).then_some(&kept), view, entry))
                .collect(),
            can_add_series: all.len() < MAX_SERIES,
            ..Controls::of_series(&self.query, &all)
        }
    }
}

/// The navigation has the views of the present group, and the first of each other.
fn is_offered_from(present: &View, other: &View) -> bool {
    let first = VIEWS.iter().find(|view| view.group == other.group);
    other.group == present.group || first.is_some_and(|first| first.name == other.name)
}

fn camera_link(query: &Query) -> String {
    let given = CAMERA
        .iter()
        .filter(|setting| !query.list(setting).is_empty());
    given.fold("view=map".into(), |link, setting| {
        format!("{link}&{}", query.written_pair(setting))
    })
}

/// A query without the inspector's place or the camera, which change no number.
fn study_link(query: &Query, first: &Series) -> String {
    let mut uninspected = query.clone();
    if STEP.is_in(first.scope) && !query.is_step_alone() {
        uninspected.clear(&[&STEP, &FOCUS]);
    } else if query.grammar.find(STEP.name).is_some() && !query.is_step_alone() {
        uninspected.clear(&[&STEP]);
    }
    for setting in CAMERA.iter().filter(|setting| setting.is_in(first.scope)) {
        uninspected.clear(&[setting]);
    }
    uninspected.to_string()
}

/// With nothing at all to carry or keep, another view opens on its first example.
fn tab(present: &Query, kept: Option<&Query>, view: &View, entry: &ViewEntry) -> Tab {
    let link = if present.view().name == view.name {
        present.with_strays()
    } else if let Some(kept) = kept {
        kept.in_view(entry).to_string()
    } else {
        view.examples[0].link.into()
    };
    Tab {
        view: view.name,
        group: view.group.name(),
        label: view.tab,
        link,
    }
}

/// A view's examples in the reader's theme, which comes last in a written link.
fn examples(view: &View, series: &Series) -> Vec<Offer> {
    let theme = if THEME.is_changed(series) {
        format!("&{}={}", THEME.name, series.get(&THEME).word())
    } else {
        String::new()
    };
    let examples = view.examples.iter().map(|example| Offer {
        label: example.label.into(),
        link: format!("{}{theme}", example.link),
    });
    examples.collect()
}

fn summary(series: &Series) -> SeriesSummary {
    SeriesSummary {
        label: series.label.clone(),
        clock: FPS
            .is_in(series.scope)
            .then(|| clock_summary(&series.clock())),
    }
}

/// "Really 125 fps, in steps of 8 ms".
fn clock_summary(clock: &Clock) -> String {
    let (real, step) = (short(clock.real_fps(), 1), short(clock.step_ms(), 2));
    match real == short(clock.fps, 1) {
        true => format!("In steps of {step} ms"),
        false => format!("Really {real} fps, in steps of {step} ms"),
    }
}

#[cfg(test)]
mod tests {
    use hangtime_core::Game;
    use hangtime_lab::ClockKind;

    use super::*;

    #[test]
    fn each_limiter_makes_its_own_step() {
        for (game, fps, expected) in [
            (Game::Quake3, 120.0, "Really 125 fps, in steps of 8 ms"),
            (Game::Quake3, 0.0, "Really 1000 fps, in steps of 1 ms"),
            (Game::Quake2, 120.0, "Really 111.1 fps, in steps of 9 ms"),
            (Game::Quake2, 2.0, "In steps of 200 ms"),
            (Game::QuakeWorld, 125.0, "Really 72 fps, in steps of 13 ms"),
            (Game::QuakeWorld, 10.0, "Really 30 fps, in steps of 33 ms"),
            (Game::Quake, 125.0, "Really 72 fps, in steps of 13.89 ms"),
            (Game::Quake, 5.0, "In steps of 100 ms"),
        ] {
            assert_eq!(
                clock_summary(&Clock::new(game, ClockKind::Cap, fps)),
                expected
            );
        }
    }
}
