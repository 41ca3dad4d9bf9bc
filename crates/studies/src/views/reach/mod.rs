//! Whether a gap can be crossed.

mod as_course;
mod by_ledge;
mod chart;
mod finding;
mod grade;
mod measure;
mod settings;
mod strips;
mod task;
mod technique;
mod tries;
mod why;
mod words;

use hangtime_links::common::is_optimal;

use super::answer::Answer;
use super::question::Question;
use super::shared::{human, rules};
use super::view::{Example, Group, Phases, View};
use by_ledge::ByLedge;
use measure::Reach;
use settings::BY_LEDGE;

pub(super) const VIEW: View = View {
    name: "reach",
    tab: "Reach",
    question: "Can I make this jump?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::JUMP, rules::LEDGE, rules::AIR_PUSH],
    examples: &[
        Example {
            slug: "reach-272",
            label: "A 272-unit gap",
            link: "view=reach&fps=60,125&gap=272",
        },
        Example {
            slug: "reach-ledge",
            label: "A 64-unit ledge",
            link: "view=reach&fps=60,125,333&gap=128&ledge=64",
        },
        Example {
            slug: "reach-pilots",
            label: "Strafing across",
            link: "view=reach&gap=350&pilot=straight,textbook,best",
        },
        Example {
            slug: "reach-human",
            label: "How often a player lands it",
            link: "view=reach&gap=355&pilot=human",
        },
        Example {
            slug: "reach-circle",
            label: "A circle jump",
            link: "view=reach&gap=400&pilot=textbook&circle=0,1",
        },
        Example {
            slug: "reach-optimal",
            label: "Only a perfect run",
            link: "view=reach&gap=425&pilot=best,optimal&circle=1",
        },
        Example {
            slug: "reach-diagonal",
            label: "A gap turned by 45°",
            link: "view=reach&gap=440&pilot=best&circle=1&heading=0,45",
        },
        Example {
            slug: "reach-by-ledge",
            label: "Gaps by ledge, for a mapping guide",
            link: "view=reach&fps=60,125,250,333&by_ledge=1",
        },
        Example {
            slug: "reach-cpm-step",
            label: "CPM's rising step",
            link: "view=reach&game=quake3,cpm&gap=48&ledge=24&max=250&focus=2&step=8&panel=side",
        },
        Example {
            slug: "reach-quakelive",
            label: "Quake Live's step height",
            link: "view=reach&game=quakelive&gap=128&ledge=68&step_height=18,22",
        },
        Example {
            slug: "reach-qss",
            label: "A block that 100 fps misses",
            link: "view=reach&game=quake&fps=72,100,144&client=qss&gap=128&ledge=64&gravity=550",
        },
    ],
    group: Group::LevelDesign,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question) -> Answer {
    let mut reach = Reach::measure(question).await;
    let work = &question.work;
    let searches = question.series.iter().any(is_optimal);
    if searches {
        question.preview(answer(question, &reach)).await;
        reach.optimise(work).await;
    }
    question.preview(answer(question, &reach)).await;
    reach.judge(work).await;
    if question.get(&BY_LEDGE) {
        work.begin_stage();
        reach.by_ledge = Some(ByLedge::measure(&reach.rows, work).await);
    }
    if searches {
        question.preview(answer(question, &reach)).await;
    }
    work.begin_stage();
    strips::try_rates(&mut reach.strips, work).await;
    let mut answer = answer(question, &reach);
    answer
        .related
        .push(as_course::offer(question, &reach.rows).await);
    answer.related.extend(human::offer(
        question,
        reach.rows.iter().map(|row| row.grade),
    ));
    let missing = reach.rows.iter().filter(|row| !row.is_reachable);
    answer.misses = missing.map(|row| row.series.index).collect();
    if reach.by_ledge.is_some() {
        answer.attempts = reach.rows.iter().map(words::attempt).collect();
    }
    answer.tracks = reach.rows.into_iter().map(|row| Some(row.track)).collect();
    answer
}

fn answer(question: &Question, reach: &Reach) -> Answer {
    Answer {
        title: question
            .get(&BY_LEDGE)
            .then(|| words::title_by_ledge(&question.series)),
        wording: words::wording(question, reach),
        charts: [
            Some(chart::side_view(reach)),
            tries::chart(&reach.rows),
            chart::frame_rates(reach),
        ]
        .into_iter()
        .flatten()
        .collect(),
        table: match &reach.by_ledge {
            Some(by_ledge) => by_ledge.table(&reach.rows),
            None => reach.table(),
        },
        ..Answer::default()
    }
}
