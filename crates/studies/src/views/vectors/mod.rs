//! One step in the air, as arrows.

mod chart;
mod finding;
mod measure;
mod settings;
mod why;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules;
use super::view::{Example, Group, Phases, View};

pub(super) const VIEW: View = View {
    name: "vectors",
    tab: "Why it works",
    question: "Why does strafing gain speed?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::AIR_PUSH],
    examples: &[
        Example {
            slug: "vectors-500",
            label: "The best wish at 500 units/s",
            link: "view=vectors&start_speed=500",
        },
        Example {
            slug: "vectors-too-narrow",
            label: "Too near the motion",
            link: "view=vectors&wish_angle=30&start_speed=500",
        },
        Example {
            slug: "vectors-quakeworld",
            label: "QuakeWorld's limit of 30",
            link: "view=vectors&game=quakeworld&start_speed=400",
        },
        Example {
            slug: "vectors-cpm",
            label: "CPM's air control",
            link: "view=vectors&game=cpm&start_speed=500&keys=forward",
        },
    ],
    group: Group::Strafe,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question) -> Answer {
    let rows = measure::steps(question);
    Answer {
        wording: words::wording(question, &rows),
        charts: match rows.iter().any(|row| row.step.is_some()) {
            true => vec![chart::whole(&rows), chart::tip(&rows)],
            false => Vec::new(),
        },
        table: measure::table(&rows),
        ..Answer::default()
    }
}
