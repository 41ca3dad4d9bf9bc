//! Where a jump pad lands a player.

mod aim;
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
use measure::Landings;

pub(super) const VIEW: View = View {
    name: "pad",
    tab: "Jump pad",
    question: "Where does this jump pad land a player?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::PAD, &["gravity"], rules::AIR_PUSH],
    examples: &[
        Example {
            slug: "pad-frame-rates",
            label: "One pad, three frame rates",
            link: "view=pad&fps=60,125,333",
        },
        Example {
            slug: "pad-solve",
            label: "Aim at a platform",
            link: "view=pad&fps=60,125,250,333&ledge=128&land_at=320",
        },
        Example {
            slug: "pad-long",
            label: "A long, low throw",
            link: "view=pad&fps=60,125,333&target_x=768&target_z=192",
        },
        Example {
            slug: "pad-pmove-fixed",
            label: "Evened out by pmove_fixed",
            link: "view=pad&fps=60,125,333&pmove_fixed=1",
        },
    ],
    group: Group::LevelDesign,
    form: settings::FORM,
    phases: Phases::All,
};

pub(super) async fn study(question: &Question) -> Answer {
    let landings = Landings::measure(question).await;
    let mut answer = Answer {
        wording: words::wording(question, &landings),
        notes: words::offer_of_target(question, &landings)
            .into_iter()
            .collect(),
        charts: chart::charts(&landings),
        table: landings.table(),
        ..Answer::default()
    };
    let missing = landings.rows.iter().filter(|row| row.distance().is_none());
    answer.misses = missing.map(|row| row.series.index).collect();
    let flights = landings.rows.into_iter().map(|row| row.flight);
    answer.tracks = flights.map(|flight| Some(flight?.track)).collect();
    answer
}
