//! One measure against the frame rate.

mod chart;
mod measure;
mod peaks;
mod settings;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::view::{Example, Group, View};
use measure::Sweep;

pub(super) const VIEW: View = View {
    name: "sweep",
    tab: "Best frame rate",
    question: "Which frame rate is best?",
    why: words::WHY,
    examples: &[
        Example {
            slug: "sweep-apex",
            label: "Jump height",
            link: "view=sweep",
        },
        Example {
            slug: "sweep-clocks",
            label: "The three clocks",
            link: "view=sweep&clock=cap,display,ideal&max=500",
        },
        Example {
            slug: "sweep-ledge",
            label: "Highest ledge",
            link: "view=sweep&measure=ledge",
        },
        Example {
            slug: "sweep-games",
            label: "Games without limiters",
            link: "view=sweep&game=quake3,quake2,quake&clock=display",
        },
    ],
    group: Group::Jump,
    form: settings::FORM,
    has_seed_band: true,
    study: |question| Box::pin(study(question)),
};

async fn study(question: &Question) -> Answer {
    let mut sweep = Sweep::measure(question).await;
    if sweep.seed_count() > 0 {
        question.preview(answer(question, &sweep)).await;
        sweep.add_seeds(&question.work).await;
    }
    answer(question, &sweep)
}

fn answer(question: &Question, sweep: &Sweep) -> Answer {
    Answer {
        sentence: words::sentence(&question.series, sweep),
        charts: vec![chart::staircases(question, sweep)],
        table: sweep.table(),
        ..Answer::default()
    }
}
