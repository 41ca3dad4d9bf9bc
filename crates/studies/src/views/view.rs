//! What a view is.

use std::pin::Pin;
use std::sync::Arc;

use hangtime_links::{Form, SettingRef};
use hangtime_map::Map;
use serde::Serialize;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules::Rules;
use super::why::Why;

/// Work that pauses between slices, and ends in a `T`.
pub(crate) type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

pub(crate) type StudyFn = for<'a> fn(&'a Question) -> Pending<'a, Answer>;

pub(crate) type MapStudyFn = for<'a> fn(&'a Question, &'a Arc<Map>) -> Pending<'a, Answer>;

/// One question, answered with a chart, a table and a sentence.
pub struct View {
    /// Its name in a link.
    pub name: &'static str,
    /// Its name on the page's tab.
    pub tab: &'static str,
    /// The title of its figures, unless a link gives another.
    pub question: &'static str,
    /// Links that are worth a look. The first is what the view's tab opens when there are no settings to carry over.
    pub examples: &'static [Example],
    /// The part of the site's navigation that it is in.
    pub group: Group,
    pub(crate) why: &'static [Why],
    pub(crate) subjects: Subjects,
    /// The rules that its answers rest on, besides the rounding and the clock.
    pub(crate) rests_on: &'static [Rules],
    pub(crate) form: Form,
    pub(crate) phases: Phases,
}

/// What a view's data are, as a caption begins. The game and the settings follow.
pub(crate) struct Subjects {
    pub figure: &'static str,
    /// Where it is not the figure's.
    pub table: Option<&'static str>,
    /// By their ids, for those that show something else when they are chosen alone.
    pub panels: &'static [(&'static str, &'static str)],
    /// The settings that these tell of, or that need no telling.
    pub said: &'static [SettingRef],
}

impl Subjects {
    pub const fn of(figure: &'static str) -> Self {
        Self {
            figure,
            table: None,
            panels: &[],
            said: &[],
        }
    }
}

/// Which seeds of a live clock, or of jitter, a view's answer covers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Phases {
    /// Only the link's own seed.
    One,
    /// The link's own seed, with a band in the chart for the others.
    Band,
    /// Every seed, though the chart draws one.
    All,
}

/// Views that answer one kind of reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// How high and how far, and why.
    Jump,
    /// Gaining speed.
    Strafe,
    /// What to build.
    LevelDesign,
    /// Real maps.
    Maps,
    /// How the games differ.
    Games,
}

impl Group {
    /// The group's name in the navigation.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jump => "Jump",
            Self::Strafe => "Strafe",
            Self::LevelDesign => "Level design",
            Self::Maps => "Maps",
            Self::Games => "Games",
        }
    }
}

/// A link that is worth a look.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Example {
    /// The name of its pre-rendered page. Articles link to it, so it never changes.
    pub slug: &'static str,
    /// A few words for it.
    pub label: &'static str,
    /// The link, in its written form.
    pub link: &'static str,
}
