//! What is in a map, and where its pads land.

mod chart;
mod measure;
mod table;
mod why;
mod words;

use std::sync::Arc;

use hangtime_links::Aspect::*;
use hangtime_links::Form;
use hangtime_map::Map as CompiledMap;

use super::answer::Answer;
use super::question::Question;
use super::shared::list::{LIST, List};
use super::shared::rules;
use super::view::{Example, Group, Phases, View};
use measure::Pad;

pub(super) const VIEW: View = View {
    name: "map",
    tab: "Map",
    question: "What is in this map?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::PAD],
    examples: &[
        Example {
            slug: "map-yard",
            label: "Our own small map",
            link: "view=map&fps=60,125,333",
        },
        Example {
            slug: "map-pads",
            label: "Where its pad lands",
            link: "view=map&fps=60,125,333&list=pads",
        },
        Example {
            slug: "map-plan",
            label: "Its plan, and its items",
            link: "view=map&list=items&turn=0&tilt=90",
        },
    ],
    group: Group::Maps,
    form: Form {
        aspects: &[Clock, FrameRate, Floor, Map],
        own: &[&LIST],
        defaults: || vec![LIST.at(List::Summary)],
        featured: &["list"],
        panels: &[("map", "The map")],
        ..Form::BARE
    },
    phases: Phases::One,
};

pub(super) async fn study(question: &Question, map: &Arc<CompiledMap>) -> Answer {
    if Pad::indexes(map).next().is_some() {
        question.preview(answer(question, map, &[])).await;
    }
    answer(question, map, &Pad::measure_all(question, map).await)
}

fn answer(question: &Question, map: &Arc<CompiledMap>, pads: &[Pad]) -> Answer {
    let list = question.get(&LIST);
    Answer {
        title: Some(words::title(map, list)),
        subject: Some(words::subject(map, list)),
        wording: words::wording(question, map, pads),
        charts: vec![chart::overview(map, pads, list)],
        table: match list {
            List::Pads => table::of_pads(pads),
            List::Items => table::of_items(map),
            _ => table::of_map(map, &question.series[0]),
        },
        ..Answer::default()
    }
}
