//! What every view says of the human pilot, whose answer is a share of tries and never a plain no.

use hangtime_core::{Family, Game};
use hangtime_figure::{Columns, Offer, Unit};
use hangtime_lab::Human;
use hangtime_links::common::{CIRCLE, PILOT, Piloting, is_human};
use hangtime_links::{Series, SettingRef, SettingType};

use super::grade::Grade;
use super::parts::Part;
use super::prose::Prose;
use crate::views::question::Question;

/// "in 62 of 100 tries", after a lead such as "the player finishes".
pub fn share(lead: &str, made: usize) -> Part {
    let unit = format!(" of {} tries", Human::TRIES);
    Part::amount(&format!("{lead} in"), made as f64, made.to_string(), &unit)
}

/// Whom an answer is about. Where the pilots differ, each series names its own.
pub fn who(all: &[Series]) -> &'static str {
    match all.iter().all(is_human) {
        true => "a regular player",
        false => "the player",
    }
}

/// The setting that [`who`] tells of, if it does.
pub fn said(all: &[Series]) -> Option<SettingRef> {
    all.iter().all(is_human).then_some(&PILOT)
}

/// "62 of 100 land", for a chart that shows one of the tries.
pub fn tally(made: usize, verb: &str, is_shown_made: bool) -> String {
    let miss = if made > 0 && !is_shown_made {
        "misses, but "
    } else {
        ""
    };
    format!("{miss}{made} of {} {verb}", Human::TRIES)
}

/// Says where the pilot comes from, if any series has it. `made` are the counts of tries that succeed.
pub fn tell<'a>(text: &mut Prose<'a>, all: &'a [Series], made: impl IntoIterator<Item = usize>) {
    if made.into_iter().any(|made| made == 0) {
        text.caveat("a share of 0 doesn't make it impossible for people");
    }
    for series in all.iter().filter(|series| is_human(series)) {
        text.detail(
            "the regular player is a model of one practised DeFRaG player, fitted to 735 of their flights; \
             people on a map that they have rehearsed do better",
        );
        let setup = series.setup();
        let step_ms = setup
            .rules
            .fixed_step_ms()
            .map_or(setup.clock().step_ms(), f64::from);
        if step_ms != 8.0 || !matches!(series.game, Game::Quake3 | Game::Cpm) {
            text.detail("that player was measured only at 125 fps, in VQ3 and CPM, and is taken to play alike here");
        }
    }
}

/// The same jump by the human pilot, where a grade leaves open how hard its strafing is.
pub fn offer(
    question: &Question,
    mut grades: impl Iterator<Item = Option<Grade>>,
) -> Option<Offer> {
    let can_ask = |series: &Series| !is_human(series) && series.profile().family == Family::Quake3;
    let is_strafed = grades.any(|grade| matches!(grade, Some(Grade::Strafing | Grade::Circle)));
    (is_strafed && question.series.iter().all(can_ask)).then(|| Offer {
        label: "How often does a regular player land it?".into(),
        link: question.link_with(|query| {
            query.clear(&[&PILOT, &CIRCLE]);
            query.put(&PILOT, None, Piloting::Human.to_value());
            query.clear_unused();
        }),
    })
}

/// Adds `tries` and `tries_made`, if any series is human.
pub fn with_tries<Row>(
    table: Columns<Row>,
    any: bool,
    made: impl Fn(&Row) -> Option<usize>,
) -> Columns<Row> {
    if !any {
        return table;
    }
    table
        .column("tries", "Tries", Unit::None, |row| {
            made(row).map(|_| Human::TRIES)
        })
        .column("tries_made", "Tries that make it", Unit::None, &made)
}
