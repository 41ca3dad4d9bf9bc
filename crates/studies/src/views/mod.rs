//! The views. Each is a folder, and a line in [`VIEWS`]:
//!
//! - `settings`: which of the common settings it has, and its own
//! - `measure`: its experiments, and the table of their results
//! - `finding`: what those results come to, as a type. Its tests say what is true
//! - `chart`: the results as panels
//! - `words`: the finding as one sentence and its details, and what its captions call the data.
//!   Their wording is kept in a snapshot
//! - `why`: the explanation, with the games that each paragraph concerns
//! - `mod`: its name and examples, and the order in which the others are called

mod answer;
mod question;
mod shared;
mod view;
mod why;

mod angle;
mod compare;
pub(crate) mod course;
pub(crate) mod demo;
mod gain;
mod hops;
mod jump;
mod leap;
mod map;
mod overbounce;
mod pad;
mod reach;
pub(crate) mod recording;
mod remainder;
mod rocket;
mod rounding;
mod run;
mod survey;
mod sweep;
mod vectors;

use std::sync::LazyLock;

use hangtime_links::{Choice, Grammar, Place, Setting, common};

pub(crate) use answer::{Answer, Chart, Projection};
pub(crate) use leap::FROM;
pub(crate) use question::Question;
pub(crate) use shared::conditions::conditions_in_full;
pub use shared::in_map::CHECKSUM_DIGITS;
pub(crate) use shared::in_map::{note_of_other_file, other_format, setup_in};
pub(crate) use shared::marks::room_for;
pub(crate) use shared::words::{counted, listed};
pub(crate) use shared::{motion, rules, weapons};
pub use view::{Example, Group, View};
pub(crate) use view::{MapStudyFn, Pending, Phases, StudyFn};

macro_rules! views {
    (anywhere: [$($view:ident,)+] in_maps: [$($in_map:ident,)+]) => {
        /// Every view, in the order of the page's tabs. The first is the default.
        pub static VIEWS: &[View] = &[$($view::VIEW,)+ $($in_map::VIEW),+];

        /// The study of each view that needs no map. They come first in [`VIEWS`].
        pub(crate) static STUDIES: &[StudyFn] = &[$(|question| Box::pin($view::study(question))),+];

        /// The study of any other view, by its index in [`VIEWS`].
        pub(crate) fn study_in_map(index: usize) -> MapStudyFn {
            let studies: &[MapStudyFn] = &[$(|question, map| Box::pin($in_map::study(question, map))),+];
            studies[index - STUDIES.len()]
        }
    };
}

views! {
    anywhere: [
        jump,
        sweep,
        rounding,
        remainder,
        angle,
        gain,
        vectors,
        hops,
        run,
        reach,
        course,
        overbounce,
        pad,
        rocket,
        compare,
    ]
    in_maps: [
        map,
        survey,
        leap,
    ]
}

pub(crate) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let forms = VIEWS.iter().map(|view| (view.name, &view.form));
    Grammar::new(
        &VIEW,
        forms,
        [common::LEADING, common::TRAILING],
        &common::GAME,
    )
});

static VIEW: Setting<&View> = Setting::choice("view", "View")
    .help("The question that the figure answers.")
    .presentation()
    .whole_figure()
    .common(&[])
    .place(Place::Elsewhere);

impl Choice for &'static View {
    fn all() -> impl Iterator<Item = Self> {
        VIEWS.iter()
    }

    fn word(self) -> &'static str {
        self.name
    }

    fn label(self) -> &'static str {
        self.tab
    }

    fn nicknames(self) -> &'static [&'static str] {
        self.form.nicknames
    }
}
