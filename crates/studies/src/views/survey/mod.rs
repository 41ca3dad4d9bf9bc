//! Every jump in a map that some series make and others don't.

mod chart;
mod finding;
mod table;
mod why;
mod words;

use std::sync::Arc;

use hangtime_lab::{Findings, Player, Survey, Technique, TooLarge};
use hangtime_links::Aspect::*;
use hangtime_links::common::{CIRCLE, PILOT, Piloting, TURN_RATE, style_of};
use hangtime_links::{Form, Series};
use hangtime_map::Map as CompiledMap;

use super::answer::Answer;
use super::question::Question;
use super::shared::in_map::setup_in;
use super::shared::list::{LIST, List};
use super::shared::rules;
use super::view::{Example, Group, Phases, View};
use finding::{Finding, Lack};

pub(super) const VIEW: View = View {
    name: "survey",
    tab: "Survey",
    question: "Which jumps depend on the frame rate?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::JUMP, rules::LEDGE, rules::AIR_PUSH, rules::PAD],
    examples: &[
        Example {
            slug: "survey-yard",
            label: "What 60 fps can't do in our map",
            link: "view=survey&fps=60,125,333",
        },
        Example {
            slug: "survey-items",
            label: "Who gets each item, with strafing",
            link: "view=survey&fps=60,125,333&pilot=textbook&list=items",
        },
    ],
    group: Group::Maps,
    form: Form {
        aspects: &[Clock, FrameRate, Floor, Keys, Strafing, Air, Map],
        own: &[&LIST, &PILOT, &TURN_RATE, &CIRCLE],
        defaults: || vec![LIST.at(List::Jumps), PILOT.at(Piloting::Straight)],
        rates: &[60.0, 125.0, 333.0],
        featured: &["list", "pilot"],
        panels: &[("map", "The map")],
        ..Form::BARE
    },
    phases: Phases::One,
};

pub(super) async fn study(question: &Question, map: &Arc<CompiledMap>) -> Answer {
    let finding = match Lack::of(&question.series, map) {
        Some(lack) => Err(lack),
        None => survey(question, map).await.map_err(Lack::TooLarge),
    };
    match finding {
        Ok(finding) => answer(question, map, &finding),
        Err(lack) => Answer {
            wording: words::of_lack(question, map, lack),
            ..answer(question, map, &Finding::default())
        },
    }
}

/// The map is shown at once, and again whenever its jumps change. A reader who comes back from one of them waits for nothing.
async fn survey<'a>(
    question: &'a Question,
    map: &Arc<CompiledMap>,
) -> Result<Finding<'a>, TooLarge> {
    let work = &question.work;
    let players = players_of(question, map);
    if let Some(known) = map.kept.find(|it: &Findings| it.players == players) {
        return Ok(Finding::of(question, map, &known));
    }
    question
        .preview(answer(question, map, &Finding::default()))
        .await;
    let mut survey = Survey::begin(map, &players, work).await?;
    let mut shown = 0;
    while !survey.is_done() {
        if std::mem::replace(&mut shown, survey.count()) != shown {
            let so_far = Finding::of(question, map, &survey.findings());
            question.show_so_far(answer(question, map, &so_far)).await;
        }
        survey.advance(work).await?;
    }
    let findings = Arc::new(survey.findings());
    map.kept.add(Arc::clone(&findings));
    Ok(Finding::of(question, map, &findings))
}

fn players_of(question: &Question, map: &CompiledMap) -> Vec<Player> {
    let player = |series: &Series| Player {
        setup: setup_in(map, series),
        technique: Technique {
            style: style_of(series),
            circles: series.get(&CIRCLE),
        },
    };
    question.series.iter().map(player).collect()
}

/// Whether any two series differ in a way that counts in this map.
fn is_comparison(question: &Question, map: &CompiledMap) -> bool {
    let players = players_of(question, map);
    players.iter().any(|player| *player != players[0])
}

fn answer(question: &Question, map: &Arc<CompiledMap>, finding: &Finding) -> Answer {
    let list = question.get(&LIST);
    Answer {
        title: Some(words::title(question, map, list)),
        subject: Some(words::subject(map, list)),
        wording: words::wording(question, map, finding),
        charts: vec![chart::overview(question, map, finding)],
        table: match list {
            List::Items => table::of_items(finding),
            _ => table::of_jumps(question, finding),
        },
        unfair_items: (finding.is_whole && is_comparison(question, map))
            .then(|| finding.unfair_items().count()),
        ..Answer::default()
    }
}
