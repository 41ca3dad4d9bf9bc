use hangtime_figure::number::prose as number;
use hangtime_figure::{Note, Offer};
use hangtime_links::{Series, Value};

use super::measure::{Floor, Landings, Row};
use super::settings::{LAND_AT, TARGET_X};
use crate::views::question::Question;
use crate::views::shared::numbers::{greatest, least};
use crate::views::shared::prose::{Prose, early_ending};
use crate::views::shared::words::{amount, listed};

pub(super) const WHY: &[&str] = &[
    "A jump pad is a trigger with a target. The game gives the player the speed that would carry a \
     thrown stone from the trigger's centre to peak at the target, so on level ground the landing is \
     about twice as far away as the target.",
    "The aim assumes the true gravity, but rounding changes the gravity that a player feels: 750 at \
     125 fps and 667 at 333 fps, against the 800 that is set. Weaker gravity makes a longer flight. \
     The arc also starts wherever the player last touches the trigger, so a wide pad scatters its landings.",
    "A player with no keys held slides on after landing, and further still after an overbounce. The floor \
     that catches all was built, and holds each until they stop. It is measured to the player's middle, \
     so it has some room to spare. To shorten it, make the pad narrower or the throw shorter.",
    "Air control is flown from the middle of the pad with the game's own acceleration: holding back all \
     the way, or strafing at the textbook angle. A player who uses the rounding can go a little further.",
];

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

pub(super) fn sentence(all: &[Series], landings: &Landings) -> String {
    let mut prose = Prose::with_clock(all);
    let rows = &landings.rows;
    say_targets(&mut prose, landings);
    say_landings(&mut prose, rows);
    for row in rows {
        if let Some(trouble) = trouble(row) {
            prose.say_of(row.series, &trouble);
        }
    }
    if let Some(floor) = &landings.floor {
        let is_uneven = all.iter().any(|series| series.setup().has_uneven_steps());
        say_floor(&mut prose, floor, is_uneven);
    }
    say_air_control(&mut prose, rows);
    prose.finish()
}

fn say_landings(prose: &mut Prose, rows: &[Row]) {
    let landed: Vec<_> = rows
        .iter()
        .filter_map(|row| Some((row, row.distance()?)))
        .collect();
    if let [(row, distance)] = landed[..] {
        let distance = amount(distance, 0, "unit");
        let how = match row
            .flight
            .as_ref()
            .is_some_and(|it| it.apex <= row.pad.ledge.into())
        {
            true => ", by stepping up in mid-air",
            false => "",
        };
        prose.say_of(
            row.series,
            &format!("the pad lands a player {distance} from its middle{how}"),
        );
    } else if !landed.is_empty() {
        let each = landed.iter().enumerate().map(|(index, (row, distance))| {
            let unit = if index == 0 { " units away" } else { "" };
            format!("{}{unit} {}", number(*distance, 0), row.series.circumstance)
        });
        prose.say(&format!("the pad lands a player {}", listed(each)));
    }
}

fn trouble(row: &Row) -> Option<String> {
    if !row.series.profile().has_launches() {
        return Some("no flight is drawn".into());
    }
    let Some(flight) = &row.flight else {
        return Some(match row.series.setup().rules.gravity > 0.0 {
            true => {
                "the game can't aim the pad: its target must be above the trigger's centre".into()
            }
            false => "the game can't aim a pad without gravity".into(),
        });
    };
    if flight.distance.is_some() {
        let is_mixed = row.spread.is_none();
        return is_mixed.then(|| match row.series.setup().has_uneven_steps() {
            true => "some fall back on the pad or miss the floor, by where they step on or by their clock's phase".into(),
            false => "some who step on at the pad's edge fall back on it or miss the floor".into(),
        });
    }
    Some(if let Some(ending) = early_ending(&flight.track) {
        format!("the flight {ending}")
    } else if flight.falls_back {
        "the player comes down on the pad again".into()
    } else if flight.apex == 0.0 {
        "the pad is too weak to lift the player".into()
    } else if flight.apex <= row.pad.ledge.into() {
        let apex = amount(flight.apex, 2, "unit");
        format!(
            "the player rises only {apex}, and doesn't get onto the ledge, even by stepping up in mid-air"
        )
    } else {
        "the throw is too short to reach the other floor".into()
    })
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
    prose.say(&match catch {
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

fn say_targets(prose: &mut Prose, landings: &Landings) {
    let land_at = |row: &Row| row.series.get(&LAND_AT).map(|x| number(x, 3));
    if let (Some(target), Some(x)) = (landings.target_for_all, land_at(&landings.rows[0])) {
        let target = number(target, 0);
        return prose.say(&format!(
            "to centre the floor that they need on {x}, make the target distance {target}"
        ));
    }
    for row in landings.rows.iter().filter(|row| row.flight.is_some()) {
        let Some(x) = land_at(row) else { continue };
        let advice = match row.solved {
            Some(solved) => format!(
                "to land nearest to {x}, make the target distance {}",
                number(solved.target_x, 0)
            ),
            None => format!("no target distance lands the player at {x}"),
        };
        prose.say_of(row.series, &advice);
    }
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
    prose.say(&format!(
        "in the air, strafing can carry the landing to {}, and holding back {back}",
        number(strafed, 0)
    ));
}
