//! One measure against the frame rate.

mod advice;
mod bands;
mod caps;
mod chart;
mod finding;
mod measure;
mod peaks;
mod reading;
mod settings;
mod trial;
mod why;
mod words;

use hangtime_links::Choice;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules;
use super::view::{Example, Group, Phases, View};
use bands::Band;
use measure::Sweep;
use settings::{ROWS, Rows};

pub(super) const VIEW: View = View {
    name: "sweep",
    tab: "Best frame rate",
    question: "Which frame rate is best?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::JUMP, rules::LEDGE],
    examples: &[
        Example {
            slug: "sweep-apex",
            label: "Jump height",
            link: "view=sweep&rows=bands",
        },
        Example {
            slug: "sweep-144",
            label: "Caps for a 144 Hz display",
            link: "view=sweep&vsync=144&rows=best&min=60&max=250",
        },
        Example {
            slug: "sweep-gain",
            label: "Strafe gain",
            link: "view=sweep&measure=gain_mean&rows=bands&start_speed=500",
        },
        Example {
            slug: "sweep-clocks",
            label: "The three clocks",
            link: "view=sweep&clock=cap,display,ideal&max=500",
        },
        Example {
            slug: "sweep-ledge",
            label: "Highest ledge",
            link: "view=sweep&measure=ledge&rows=bands",
        },
        Example {
            slug: "sweep-games",
            label: "Games without limiters",
            link: "view=sweep&game=quake3,quake2,quake&clock=display",
        },
    ],
    group: Group::Jump,
    form: settings::FORM,
    phases: Phases::Band,
};

pub(super) async fn study(question: &Question) -> Answer {
    let mut sweep = Sweep::measure(question).await;
    let rows = question.get(&ROWS);
    let mut bands = Vec::new();
    if rows != Rows::Each {
        bands = bands::of(&sweep);
        question.preview(answer(question, &sweep, &bands)).await;
        bands::read_the_rest(&mut bands, &sweep, &question.work).await;
    }
    if rows == Rows::Best {
        bands = bands::worth_typing(&bands, &sweep);
    }
    if sweep.seed_count() > 0 {
        question.preview(answer(question, &sweep, &bands)).await;
        sweep.add_seeds(&question.work).await;
    }
    answer(question, &sweep, &bands)
}

fn answer(question: &Question, sweep: &Sweep, bands: &[Band]) -> Answer {
    Answer {
        subject: Some(format!("{} at each frame rate", sweep.measure.label())),
        rests_on: sweep
            .measure
            .is_of_strafing()
            .then(|| rules::AIR_PUSH.into()),
        wording: words::wording(question, sweep),
        charts: vec![chart::staircases(question, sweep)],
        table: match question.get(&ROWS) {
            Rows::Each => sweep.table(question),
            Rows::Bands | Rows::Best => bands::table(question, sweep, bands),
        },
        ..Answer::default()
    }
}
