//! How high and how far a jump goes.

mod chart;
mod finding;
mod ledge;
mod measure;
mod place;
mod settings;
mod stage;
mod why;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules;
use super::view::{Example, Group, Phases, View};
use finding::Finding;

pub(super) const VIEW: View = View {
    name: "jump",
    tab: "Arc",
    question: "How high does a jump go?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::JUMP, rules::LEDGE],
    examples: &[
        Example {
            slug: "jump-60-125-333",
            label: "60, 125 and 333 fps",
            link: "view=jump&fps=60,125,333",
        },
        Example {
            slug: "jump-why-125",
            label: "Why 125 fps jumps higher",
            link: "view=jump&snap=nearest,none",
        },
        Example {
            slug: "jump-four-games",
            label: "Four games",
            link: "view=jump&game=quake3,quakeworld,quake,quake2",
        },
        Example {
            slug: "jump-quake2-floor",
            label: "Quake II below zero",
            link: "view=jump&game=quake2&fps=125&floor=0,-1024",
        },
        Example {
            slug: "jump-hang",
            label: "Hang for 91 seconds",
            link: "view=jump&fps=1000&against=time&snap=truncate",
        },
        Example {
            slug: "jump-live",
            label: "What a real client gets",
            link: "view=jump&clock=cap,live&min=70&max=160&y_min=44&y_max=50&label=Steady%20steps,Real%20client",
        },
        Example {
            slug: "jump-cpm-double",
            label: "CPM's double jump",
            link: "view=jump&game=cpm&since_jump_ms=default,200&focus=2&step=1&panel=arc",
        },
        Example {
            slug: "jump-cpm-ramp",
            label: "CPM's ramp jump",
            link: "view=jump&game=quake3,cpm&slope=20&focus=2&step=1&panel=arc",
        },
        Example {
            slug: "jump-openarena",
            label: "OpenArena's four choices",
            link: "view=jump&game=openarena&snap=none,nearest,nearest,nearest&pmove_fixed=0,0,1,1&pmove_msec=11,11,8,11&label=Accurate,Framerate%20dependent,Fixed%20125Hz,Fixed%2091Hz",
        },
        Example {
            slug: "jump-q2pro",
            label: "Why 120 is 125 in Q2PRO",
            link: "view=jump&game=quake2&fps=120&client=id,q2pro",
        },
    ],
    group: Group::Jump,
    form: settings::FORM,
    phases: Phases::Band,
};

pub(super) async fn study(question: &Question) -> Answer {
    let jumps = measure::jumps(question).await;
    let has_a_jump = jumps
        .rows
        .iter()
        .any(|row| !matches!(Finding::of(row), Finding::NoJump(_)));
    Answer {
        wording: words::wording(question, &jumps),
        notes: Vec::from_iter(words::missing_ledge(question, &jumps)),
        charts: Vec::from_iter(has_a_jump.then(|| chart::arcs(&jumps))),
        table: measure::table(&jumps.rows),
        tracks: jumps
            .rows
            .into_iter()
            .map(|row| Some(row.jump.track))
            .collect(),
        ..Answer::default()
    }
}
