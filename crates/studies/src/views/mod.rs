//! The views. Each is a folder, and a line in [`VIEWS`]:
//!
//! - `settings`: which of the common settings it has, and its own
//! - `measure`: its experiments, and the table of their results
//! - `chart`: those results as panels
//! - `words`: those results as a sentence, and the explanation
//! - `mod`: its name and examples, and the order in which the others are called

mod answer;
mod question;
mod shared;
mod view;

mod angle;
pub(crate) mod demo;
mod gain;
mod hops;
mod jump;
mod overbounce;
mod pad;
mod reach;
pub(crate) mod recording;
mod remainder;
mod rocket;
mod rounding;
mod run;
mod sweep;
mod vectors;

use std::sync::LazyLock;

use hangtime_links::{Choice, Grammar, Place, Setting, common};

pub(crate) use answer::{Answer, Chart, Projection};
pub(crate) use question::Question;
pub(crate) use shared::words::counted;
pub use view::{Example, Group, View};
pub(crate) use view::{Pending, Phases, StudyFn};

/// A view's study is not in its [`View`], so that a build can list every view and link only some.
macro_rules! views {
    ($($view:ident: $loads:ident,)+) => {
        /// Every view, in the order of the page's tabs. The first is the default.
        pub static VIEWS: &[View] = &[$($view::VIEW),+];
        /// For each view.
        pub(crate) static STUDIES: &[StudyFn] = &[$(|question| Box::pin($view::study(question))),+];
        /// The same, with only those that are in the page's first download.
        pub(crate) static EARLY_STUDIES: &[Option<StudyFn>] =
            &[$($loads(|question| Box::pin($view::study(question)))),+];
    };
}

views! {
    jump: early,
    sweep: early,
    rounding: early,
    remainder: late,
    gain: early,
    angle: late,
    vectors: late,
    hops: late,
    run: late,
    reach: late,
    overbounce: late,
    pad: late,
    rocket: late,
}

const fn early(study: StudyFn) -> Option<StudyFn> {
    Some(study)
}

const fn late(_study: StudyFn) -> Option<StudyFn> {
    None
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
