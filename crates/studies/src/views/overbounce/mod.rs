//! Which drops overbounce.

mod as_course;
mod chart;
mod finding;
mod measure;
mod place;
mod settings;
mod table;
mod why;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules;
use super::view::{Example, Group, Phases, View};
use finding::Finding;

pub(super) const VIEW: View = View {
    name: "overbounce",
    tab: "Overbounce",
    question: "Which drops overbounce?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::FALL],
    examples: &[
        Example {
            slug: "overbounce-fall-jump",
            label: "Falling and jumping",
            link: "view=overbounce&drop=fall,jump",
        },
        Example {
            slug: "overbounce-315",
            label: "A jump from 315 units",
            link: "view=overbounce&drop=jump&height=315",
        },
        Example {
            slug: "overbounce-vertical",
            label: "Bouncing back up",
            link: "view=overbounce&height=260&min=200&max=320",
        },
        Example {
            slug: "overbounce-frame-rates",
            label: "Three frame rates",
            link: "view=overbounce&fps=60,125,333&max=256",
        },
    ],
    group: Group::LevelDesign,
    form: settings::FORM,
    phases: Phases::All,
};

pub(super) async fn study(question: &Question) -> Answer {
    let rows = measure::drops(question).await;
    let applies = rows.iter().any(|row| Finding::of(row) != Finding::Never);
    let (mut charts, mut related) = (Vec::new(), Vec::new());
    if applies {
        let drops = place::drops(&rows, &question.work).await;
        related = as_course::offers(question, &drops);
        charts.extend(place::side_view(&drops));
        charts.extend(chart::charts(question, &rows));
    }
    Answer {
        subject: rows[0]
            .tested
            .is_some()
            .then(|| "A drop, tested for an overbounce,".into()),
        wording: words::wording(question, &rows),
        related,
        charts,
        table: table::table(&rows),
        tracks: rows
            .into_iter()
            .map(|row| Some(row.tested?.track))
            .collect(),
        ..Answer::default()
    }
}
