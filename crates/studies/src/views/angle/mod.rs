//! Where to point, and the gain of every other aim.

mod chart;
mod finding;
mod holdings;
mod hopping;
mod measure;
mod settings;
mod strip;
mod why;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules;
use super::view::{Example, Group, Phases, View};

pub(super) const VIEW: View = View {
    name: "angle",
    tab: "Aim",
    question: "Where do I aim?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::AIR_PUSH],
    examples: &[
        Example {
            slug: "angle-500",
            label: "At 500 units/s",
            link: "view=angle&cm_per_turn=30&start_speed=500",
        },
        Example {
            slug: "angle-speeds",
            label: "320, 400 and 500",
            link: "view=angle&start_speed=320,400,500",
        },
        Example {
            slug: "angle-333",
            label: "Snap zones at 333 fps",
            link: "view=angle&fps=333&start_speed=600",
        },
        Example {
            slug: "angle-quakeworld",
            label: "QuakeWorld's right angle",
            link: "view=angle&game=quakeworld&min=75&max=105",
        },
        Example {
            slug: "angle-cpm",
            label: "CPM's three ways to steer",
            link: "view=angle&game=cpm&start_speed=500",
        },
        Example {
            slug: "angle-cpm-frame-rates",
            label: "CPM's turn by frame rate",
            link: "view=angle&game=cpm&fps=60,125,333&start_speed=500&keys=forward&panel=turn",
        },
    ],
    group: Group::Strafe,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question) -> Answer {
    let rows = measure::aims(question).await;
    let focus = &rows[question.focus().index];
    let mut charts = Vec::from_iter(hopping::chart(&rows, &question.work).await);
    charts.extend([strip::strips(question, &rows, focus), chart::gains(&rows)]);
    charts.extend(holdings::charts(&rows));
    Answer {
        wording: words::wording(question, &rows),
        charts,
        table: measure::table(&rows),
        ..Answer::default()
    }
}
