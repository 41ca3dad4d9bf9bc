use hangtime_figure::number::prose as number;
use hangtime_figure::{Note, Offer};
use hangtime_links::Value;

use super::finding::Finding;
use super::measure::{Floor, Landings, Row};
use super::settings::{LAND_AT, TARGET_X};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::mishaps::early_ending;
use crate::views::shared::naming::games;
use crate::views::shared::numbers::{greatest, least};
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::amount;
use crate::views::shared::words::shared;
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    panels: &[("landings", "The landing places from a jump pad")],
    ..Subjects::of("The flight from a jump pad")
};

/// The figure is drawn with the targets for `land_at`, and this makes them the link's own.
pub(super) fn offer_of_target(question: &Question, landings: &Landings) -> Option<Note> {
    let aimed = || landings.rows.iter().filter(|row| row.solved.is_some());
    let first = aimed().next()?.pad.target_x;
    let label = match aimed().all(|row| row.pad.target_x == first) {
        true => format!("Use the target distance {first}"),
        false => "Use these target distances".into(),
    };
    let link = question.link_with(|query| {
        for row in aimed() {
            let series = Some(row.series.index);
            let target_x = Value::Number(row.pad.target_x.into());
            query.put(&TARGET_X, series, Some(target_x));
            query.put(&LAND_AT, series, None);
        }
    });
    Some(Note {
        text: "The pad is drawn with the target distance for this landing, in place of the one that is set.".into(),
        offer: Some(Offer { label, link }),
    })
}

pub(super) fn wording(question: &Question, landings: &Landings) -> Wording {
    let rows = &landings.rows;
    if !landings.applies() {
        return Wording::plain(format!(
            "Quake III's jump pads do not apply to {}",
            games(&question.series)
        ));
    }
    let mut prose = Prose::about(question, &[&LAND_AT]);
    let landed = prose.naming.join(rows.iter().map(landing));
    let answer = match targets(&prose, landings) {
        Some(targets) => {
            prose.detail(&landed);
            targets
        }
        None => landed,
    };
    match rows.iter().filter(|row| row.distance().is_some()).count() {
        0 => {}
        landed if landed == rows.len() => prose.caveat("with no keys held"),
        _ => prose.caveat("a landing is with no keys held"),
    }
    for row in rows {
        particulars(&mut prose, row);
    }
    if let Some(floor) = &landings.floor {
        let is_uneven = rows.iter().any(|row| row.series.setup().has_uneven_steps());
        say_floor(&mut prose, floor, is_uneven);
    }
    say_air_control(&mut prose, rows);
    prose.any_shared_clock();
    prose.answer(&answer)
}

fn landing(row: &Row) -> Part {
    Part::clause(&match Finding::of(row) {
        Finding::Lands { distance, .. } => {
            return Part::amount(
                "the pad's middle lands a player",
                distance,
                number(distance, 0),
                " units away",
            );
        }
        Finding::NoPads => "Quake III's jump pads do not apply".into(),
        Finding::NoGravity => "the game can't aim a pad without gravity".into(),
        Finding::TargetTooLow => {
            "the game can't aim the pad: its target must be above the trigger's centre".into()
        }
        Finding::CutShort => "the flight does not land".into(),
        Finding::FallsBack => "the player comes down on the pad again".into(),
        Finding::TooWeak => "the pad is too weak to lift the player".into(),
        Finding::TooLow { apex } => {
            format!(
                "the player rises only {}, and doesn't get onto the ledge",
                amount(apex, 2, "unit")
            )
        }
        Finding::TooShort => "the throw is too short to reach the other floor".into(),
    })
}

/// `None` unless the link says where to land, for a series that can fly.
fn targets(prose: &Prose, landings: &Landings) -> Option<String> {
    let land_at = |row: &Row| {
        Some(number(
            row.series.get(&LAND_AT).filter(|_| row.flight.is_some())?,
            3,
        ))
    };
    let first = landings.rows.iter().find_map(land_at)?;
    if let Some(target) = landings.target_for_all {
        let target = number(target, 0);
        let all = prose.naming.all;
        let whose = match shared(all.iter().map(|series| series.game)) {
            Some(_) => "that they need".into(),
            None => format!("for {}", games(all)),
        };
        return Some(format!(
            "to centre the floor {whose} on {first}, make the target distance {target}"
        ));
    }
    Some(
        prose.naming.join(
            landings
                .rows
                .iter()
                .map(|row| match (land_at(row), row.solved) {
                    (Some(x), Some(solved)) => {
                        let lead = format!("to land nearest to {x}, make the target distance");
                        Part::amount(&lead, solved.target_x, number(solved.target_x, 0), "")
                    }
                    (Some(x), None) => {
                        Part::Clause(format!("no target distance lands the player at {x}"))
                    }
                    (None, _) => landing(row),
                }),
        ),
    )
}

fn particulars<'a>(prose: &mut Prose<'a>, row: &Row<'a>) {
    let series = row.series;
    if let Some(ending) = row
        .flight
        .as_ref()
        .and_then(|flight| early_ending(&flight.track))
    {
        prose.detail_of(series, &format!("the flight {ending}"));
    }
    let Finding::Lands { steps_up, .. } = Finding::of(row) else {
        return;
    };
    if steps_up {
        prose.detail_of(
            series,
            "the player gets onto the floor by stepping up in mid-air",
        );
    }
    if row.spread.is_none() {
        prose.caveat_of(series, "some players miss");
        prose.detail_of(series, match series.setup().has_uneven_steps() {
            true => "some fall back on the pad or miss the floor, by where they step on or by their clock's phase",
            false => "some who step on at the pad's edge fall back on it or miss the floor",
        });
    }
}

fn say_floor(prose: &mut Prose, Floor { spread, catch }: &Floor, is_uneven: bool) {
    let [nearest, furthest] = [spread.nearest, spread.furthest].map(|x| number(x, 0));
    let landings = format!("by where they step on, players land from {nearest} to {furthest}");
    let who = match prose.is_single() {
        true => "a player",
        false => "them all",
    };
    let phase = if is_uneven {
        ", in any phase of the clock"
    } else {
        ""
    };
    prose.detail(&match catch {
        Some(catch) => format!(
            "a floor from {} to {}, {} long, catches {who} and holds them until they stop, with no keys \
             held and wherever they step on{phase}",
            number(catch.from, 0),
            number(catch.to, 0),
            amount(catch.to - catch.from, 0, "unit")
        ),
        None => format!(
            "{landings}, but no one platform catches them all: wherever it begins, it is out of some \
             players' reach, or in the way of some as they climb"
        ),
    });
}

fn say_air_control(prose: &mut Prose, rows: &[Row]) {
    let Some((_, strafed)) = greatest(rows, |row| row.strafed) else {
        return;
    };
    let stops_short = rows
        .iter()
        .any(|row| row.distance().is_some() && row.held_back.is_none());
    let back = match least(rows, |row| row.held_back) {
        Some((_, nearest)) if !stops_short && nearest <= -1.0 => {
            format!("can put it {} behind the pad's middle", number(-nearest, 0))
        }
        Some((_, nearest)) if !stops_short => format!("can bring it to {}", number(nearest, 0)),
        _ => "can cut the flight short of that floor".into(),
    };
    prose.detail(&format!(
        "in the air, strafing can carry the landing to {}, and holding back {back}",
        number(strafed, 0)
    ));
}
