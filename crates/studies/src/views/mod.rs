//! The views. A new one is a module and a line in [`VIEWS`].

mod angle;
mod gain;
mod hops;
mod jump;
mod overbounce;
mod reach;
pub(crate) mod recording;
mod remainder;
mod run;
mod shared;
mod sweep;

use crate::job::Pending;
use crate::study::{Answer, Question};

pub static VIEWS: &[View] = &[
    jump::VIEW,
    sweep::VIEW,
    gain::VIEW,
    angle::VIEW,
    run::VIEW,
    hops::VIEW,
    reach::VIEW,
    overbounce::VIEW,
    remainder::VIEW,
];

pub struct View {
    pub name: &'static str,
    pub tab: &'static str,
    pub question: &'static str,
    /// Paragraphs, for a reader who has never heard of velocity snapping.
    pub why: &'static [&'static str],
    /// The first is what the view's tab opens when there are no settings to carry over.
    pub examples: &'static [Example],
    /// The x axis when the link has no `min` and `max`; `None` fits the curves.
    pub(crate) range: Option<[f64; 2]>,
    pub(crate) range_limits: [f64; 2],
    pub(crate) narrowest_range: f64,
    pub(crate) study: for<'a> fn(&'a Question) -> Pending<'a, Answer>,
}

#[derive(serde::Serialize)]
pub struct Example {
    /// The name of its pre-rendered page. Articles link to it, so it never changes.
    pub slug: &'static str,
    pub label: &'static str,
    pub link: &'static str,
}

const ANY_RANGE: [f64; 2] = [-1e7, 1e7];
