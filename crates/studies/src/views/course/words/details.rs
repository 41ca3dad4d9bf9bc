//! What else there is to say of each run.

use hangtime_figure::number::{prose, short};
use hangtime_figure::{Note, Offer};
use hangtime_lab::{Failure, IncidentKind, Paving};
use hangtime_links::{Choice, Series, SettingType};

use crate::views::course::finding::Highlight;
use crate::views::course::measure::{Luck, Row, Run, runs};
use crate::views::course::settings::GROUND;
use crate::views::question::Question;
use crate::views::shared::naming::games;
use crate::views::shared::prose::Prose;
use crate::views::shared::weapons::fires;
use crate::views::shared::words::{amount, span, speed};

/// Of more series than this, what the table has too is left to it.
const MAX_DETAILED_SERIES: usize = 3;
/// What a player has, without armour or a bonus.
const FULL_HEALTH: u32 = 100;
/// A player who passes the finish higher than this above the ground is more than hopping.
const MAX_HOP: f64 = 64.0;

pub(super) fn tell<'a>(text: &mut Prose<'a>, rows: &[Row<'a>]) {
    for (row, run) in runs(rows) {
        ending(text, row, run);
        bounce(text, row.series, run);
        harm(text, row.series, run);
        luck(text, row.series, run);
        omissions(text, row, run);
        start(text, row, run);
    }
    let unknown = runs(rows).filter(|(_, run)| run.damage.is_none());
    let unknown: Vec<_> = unknown.map(|(row, _)| row.series.clone()).collect();
    if !unknown.is_empty() {
        text.detail(&format!(
            "what hurts a player in {} isn't known here, so no damage is given",
            games(&unknown)
        ));
    }
}

/// A run ends at the finish's x, whatever would come next.
fn ending<'a>(text: &mut Prose<'a>, row: &Row<'a>, run: &Run) {
    let track = &run.own.track;
    text.any_early_ending(row.series, track);
    if run.failure.is_some() || track.last().on_ground {
        return;
    }
    let (finish, reach) = (
        row.course.finish,
        f64::from(row.series.profile().half_width),
    );
    let below = row
        .course
        .ground
        .solids_within([finish - reach, finish + reach]);
    let floor = below.map(|solid| solid.height_at(finish)).reduce(f64::max);
    match floor.map(|floor| track.height(track.steps()) - floor) {
        None => text.caveat_of(
            row.series,
            "the finish is passed in the air, over no ground",
        ),
        Some(height) if height > MAX_HOP => text.caveat_of(
            row.series,
            "the finish is passed in the air, before the landing",
        ),
        Some(_) => {}
    }
}

fn bounce<'a>(text: &mut Prose<'a>, series: &'a Series, run: &Run) {
    let first = run
        .incidents
        .iter()
        .find(|it| Highlight::of(it, run) == Some(Highlight::Overbounce));
    if let Some([before, after]) =
        first.map(|it| [it.before, it.after].map(|velocity| velocity.level_length()))
        && after > 0.0
    {
        text.detail_of(
            series,
            &format!(
                "the overbounce takes the speed from {} to {}",
                prose(before, 0),
                speed(after, 0)
            ),
        );
    }
}

/// A jump or a shot that the link has, and the run hasn't where it says.
fn omissions<'a>(text: &mut Prose<'a>, row: &Row<'a>, run: &Run) {
    let first_of_the_last =
        |places: &[f64], count: usize| places.get(places.len() - count).map(|&x| short(x, 3));
    if let Some(x) = first_of_the_last(&row.course.jumps_at, run.own.jumps_left) {
        text.detail_of(
            row.series,
            &format!(
                "the jump at x = {x} is never made, since the player doesn't stand there or beyond"
            ),
        );
    }
    if let Some(x) = first_of_the_last(&row.course.shots.at, run.own.shots_left) {
        text.detail_of(
            row.series,
            &format!("the shot at x = {x} is never fired, since the run ends first"),
        );
    }
    let track = &run.own.track;
    let jumps = run
        .incidents
        .iter()
        .filter(|it| matches!(it.kind, IncidentKind::TakeOff(leaving) if leaving.is_a_jump()));
    let mut made = row
        .course
        .jumps_at
        .iter()
        .zip(jumps.map(|jump| track.progress(jump.step - 1)));
    let box_width = 2.0 * f64::from(row.series.profile().half_width);
    if let Some((&asked, x)) = made.find(|&(&asked, x)| asked > 0.0 && x > asked + box_width) {
        text.detail_of(
            row.series,
            &format!(
                "the jump at x = {} has to wait until x = {}",
                short(asked, 3),
                short(x, 0)
            ),
        );
    }
}

fn luck<'a>(text: &mut Prose<'a>, series: &'a Series, run: &Run) {
    let Some(Luck {
        tried,
        finished,
        overbounced,
        speeds,
        apexes,
    }) = run.luck
    else {
        return;
    };
    if (1..tried).contains(&finished) {
        text.caveat_of(
            series,
            &format!("it is down to luck, and {finished} of {tried} phases finish"),
        );
    }
    text.detail("a phase is where among the frames of the server, or of an uneven clock, a run begins, which a player can't choose");
    if series.count > MAX_DETAILED_SERIES {
        return;
    }
    // After a blast, the landing is a detail too many.
    if (1..tried).contains(&overbounced) && !fires(series) {
        text.detail_of(
            series,
            &format!("there is an overbounce in {overbounced} of {tried} phases"),
        );
    }
    let whose = match finished == tried {
        true => format!("all {tried} phases"),
        false => format!("the {finished} of {tried} phases that finish"),
    };
    text.detail_of(
        series,
        &match finished {
            0 => format!("none of {tried} phases finishes"),
            _ => format!(
                "over {whose}, the player rises {} units and ends at {} units/s",
                span(apexes, 0),
                span(speeds, 0)
            ),
        },
    );
}

fn harm<'a>(text: &mut Prose<'a>, series: &'a Series, run: &Run) {
    let Some(damage) = run.damage else { return };
    let from_falls: u32 = run.hurtful_landings().map(|it| it.damage).sum();
    if run.failure != Some(Failure::Killed) {
        for (points, cause) in [
            (from_falls, "falling costs"),
            (damage - from_falls, "blasts cost"),
        ] {
            if points > 0 && series.count <= MAX_DETAILED_SERIES {
                text.detail_of(series, &format!("{cause} {points} health, with no armour"));
            }
        }
        if damage >= FULL_HEALTH {
            text.caveat_of(series, "it takes more than 100 health to survive");
        }
    }
    if let Some(drop) = run.free_drop {
        text.detail_of(
            series,
            &format!(
                "a drop of up to {} costs nothing, if it is walked off",
                amount(drop.into(), 0, "unit")
            ),
        );
    }
}

/// A player can stand by a toe on something that is drawn beside x = 0, which would be a surprise.
fn start<'a>(text: &mut Prose<'a>, row: &Row<'a>, run: &Run) {
    let (track, ground) = (&run.own.track, &row.course.ground);
    let under = ground
        .solids_within([0.0; 2])
        .map(|solid| solid.height_at(0.0));
    let lift = track.height(0) - under.fold(f64::MIN, f64::max);
    if row.course.start_z.is_none() && lift > 2.0 * f64::from(row.series.profile().half_width) {
        text.detail_of(
            row.series,
            "the player's box reaches the higher ground beside x = 0, so they start on that",
        );
    }
}

/// A point names the stretch that leads to it, which people easily take for the one that follows.
pub fn note_of_idle_paving(question: &Question) -> Option<Note> {
    let series = question.focus();
    let mut ground = series.get(&GROUND);
    let [first, second] = ground.corners.first_chunk_mut()?;
    if first.paving == Paving::Solid || second.paving != Paving::Solid {
        return None;
    }
    let text = format!(
        "The first point's :{} does nothing, since a point says what the stretch that leads to it is.",
        first.paving.word()
    );
    std::mem::swap(&mut first.paving, &mut second.paving);
    let is_its_own = question
        .series
        .iter()
        .any(|other| other.get(&GROUND) != series.get(&GROUND));
    let offer = Offer {
        label: "Put it on the second".into(),
        link: question.link_with(|query| {
            query.put(
                &GROUND,
                is_its_own.then_some(series.index),
                ground.to_value(),
            )
        }),
    };
    Some(Note {
        text,
        offer: Some(offer),
    })
}
