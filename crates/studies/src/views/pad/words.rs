use hangtime_figure::number::prose as number;

use super::measure::{Catch, Landings, Row};
use super::settings::LAND_AT;
use crate::settings::Series;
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
    "The stretch that catches all is measured to the player's middle, so it has half a player's width \
     to spare at each end. To shorten it, make the pad narrower or the throw shorter.",
    "Air control is flown from the middle of the pad with the game's own acceleration: holding back all \
     the way, or strafing at the textbook angle. A player who uses the rounding can go a little further.",
];

pub(super) fn sentence(all: &[Series], landings: &Landings) -> String {
    let mut prose = Prose::with_clock(all);
    let rows = &landings.rows;
    say_landings(&mut prose, rows);
    for row in rows {
        if let Some(trouble) = trouble(row) {
            prose.say_of(row.series, &trouble);
        }
    }
    if let Some(catch) = landings.catch {
        say_catch(&mut prose, catch);
    }
    say_targets(&mut prose, landings);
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
        prose.say_of(
            row.series,
            &format!("the pad lands a player {distance} from its middle"),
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
        return is_mixed.then(|| "some who step on at the pad's edge don't get there".into());
    }
    Some(if let Some(ending) = early_ending(&flight.track) {
        format!("the flight {ending}")
    } else if flight.falls_back {
        "the player comes down on the pad again".into()
    } else if flight.apex == 0.0 {
        "the pad is too weak to lift the player".into()
    } else if flight.apex <= row.pad.ledge.into() {
        let apex = amount(flight.apex, 2, "unit");
        format!("the player rises only {apex}, which is not above the ledge")
    } else {
        "the throw is too short to reach the other floor".into()
    })
}

fn say_catch(prose: &mut Prose, catch: Catch) {
    let [from, to] = [catch.from, catch.to].map(|end| number(end, 0));
    let length = amount(catch.length(), 0, "unit");
    let who = if prose.is_single() {
        "a player"
    } else {
        "them all"
    };
    prose.say(&match catch.must_begin_at() {
        None => format!(
            "a floor from {from} to {to}, {length} long, catches {who} with no keys held, wherever they step on"
        ),
        Some(edge) => format!(
            "by where they step on, players land from {from} to {to}, but a platform that begins before {} \
             is in the way of some as they climb",
            number(edge, 0)
        ),
    });
}

fn say_targets(prose: &mut Prose, landings: &Landings) {
    let land_at = |row: &Row| row.series.get(&LAND_AT).map(|x| number(x, 3));
    if let (Some(target), Some(x)) = (landings.target_for_all, land_at(&landings.rows[0])) {
        let target = number(target, 0);
        return prose.say(&format!(
            "to centre their landings on {x}, make the target distance {target}"
        ));
    }
    for row in landings.rows.iter().filter(|row| row.flight.is_some()) {
        let Some(x) = land_at(row) else { continue };
        let advice = match row.solved {
            Some(solved) => format!(
                "a target distance of {} comes nearest to {x}, and lands at {}",
                number(solved.target_x, 0),
                number(solved.distance, 0)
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
