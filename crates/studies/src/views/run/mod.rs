//! Starting and stopping.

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
    name: "run",
    tab: "Run",
    question: "How quickly do I start and stop?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::GROUND],
    examples: &[
        Example {
            slug: "run-games",
            label: "Three games",
            link: "view=run&game=quake3,quake,quake2",
        },
        Example {
            slug: "run-gaits",
            label: "Run, walk and crouch",
            link: "view=run&gait=run,walk,crouch",
        },
        Example {
            slug: "run-surfaces",
            label: "Ice and water",
            link: "view=run&surface=normal,slick,water1,water3",
        },
        Example {
            slug: "run-edge",
            label: "Quake beside a drop",
            link: "view=run&game=quake&surface=normal,edge",
        },
        Example {
            slug: "run-et",
            label: "Enemy Territory's sprint",
            link: "view=run&game=et&sprint=1,0",
        },
    ],
    group: Group::Strafe,
    form: settings::FORM,
    phases: Phases::Band,
};

pub(super) async fn study(question: &Question) -> Answer {
    let rows = measure::sprints(question).await;
    let mut charts = vec![chart::speeds(&rows)];
    charts.extend(chart::endurance(&rows));
    Answer {
        wording: words::wording(question, &rows),
        charts,
        table: measure::table(&rows),
        tracks: rows.into_iter().map(|row| Some(row.sprint.track)).collect(),
        ..Answer::default()
    }
}
