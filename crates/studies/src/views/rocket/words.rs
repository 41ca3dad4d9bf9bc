use hangtime_figure::number::prose as number;
use hangtime_links::Series;

use super::measure::{Jumps, Row, with_jumps};
use super::settings::missile;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{amount, listed};

pub(super) const WHY: &[&str] = &[
    "A jump sets the upward speed and a blast adds to it, so the jump has to come first. The sooner \
     the blast follows, the nearer the player is to it, and the harder it pushes.",
    "Missiles move only in the server's frames, 20 times a second by default. A shot at the feet \
     blasts in the next of them, up to 50 ms later, and a player can neither see nor choose how long \
     that will be. That wait is the server's phase. The line is one phase, and the band spans them all.",
    "A grenade blasts 2.5 s after the shot, so a grenade jump needs a delay of about −2440 ms.",
    "For a ledge that a well-timed jump always reaches, build below the lowest figure. The wall that \
     stops it is for the best aim, timing and luck, and counts the game's step up in mid-air. A second \
     shot at the wall itself goes higher still.",
];

pub(super) fn sentence(all: &[Series], rows: &[Row]) -> String {
    let mut prose = Prose::with_clock(all);
    let jumped: Vec<_> = with_jumps(rows).collect();
    match jumped[..] {
        [] => {}
        [(row, jumps)] => say_one(&mut prose, row, jumps),
        _ => say_several(&mut prose, &jumped),
    }
    if jumped.iter().any(|(_, jumps)| has_range(jumps)) {
        prose.say("the range comes from the server's phase, which the player can't choose");
    }
    say_wall(&mut prose, &jumped);
    for &(row, jumps) in &jumped {
        if let Some(mishap) = mishap(jumps) {
            prose.say_of(row.series, mishap);
        }
        prose.any_early_ending(row.series, &jumps.own.track);
    }
    for row in rows.iter().filter(|row| row.jumps.is_none()) {
        prose.say_of(row.series, "no jump is drawn");
    }
    prose.finish()
}

/// "320 to 390", or one number where the phase makes no difference.
pub(super) fn apex_range(jumps: &Jumps) -> String {
    let [lowest, highest] = [&jumps.lowest, &jumps.highest].map(|jump| number(jump.apex, 0));
    if lowest == highest {
        lowest
    } else {
        format!("{lowest} to {highest}")
    }
}

fn has_range(jumps: &Jumps) -> bool {
    number(jumps.lowest.apex, 0) != number(jumps.highest.apex, 0)
}

fn say_one(prose: &mut Prose, row: &Row, jumps: &Jumps) {
    let missile = missile(row.plan.launches.weapon);
    let mut clause = format!("a jump with {missile} rises {} units", apex_range(jumps));
    if !has_range(jumps) {
        clause += " at every phase of the server";
    }
    prose.say_of(row.series, &clause);
    let own = &jumps.own;
    if let (Some(distance), 1..) = (own.distance, own.damage) {
        prose.say(&format!(
            "the one drawn rises {}, lands {} away and costs {} of health",
            number(own.apex, 0),
            amount(distance, 0, "unit"),
            amount(own.damage.into(), 0, "point")
        ));
    }
}

fn say_several(prose: &mut Prose, jumped: &[(&Row, &Jumps)]) {
    let weapon_of = |index: usize| jumped[index].0.plan.launches.weapon;
    let subject = match (1..jumped.len()).all(|index| weapon_of(index) == weapon_of(0)) {
        true => format!("a jump with {}", missile(weapon_of(0))),
        false => "a jump".into(),
    };
    let each = jumped.iter().enumerate().map(|(index, (row, jumps))| {
        let unit = if index == 0 { " units" } else { "" };
        format!("{}{unit} {}", apex_range(jumps), row.series.circumstance)
    });
    prose.say(&format!("{subject} rises {}", listed(each)));
}

/// The one that stops every series.
fn say_wall(prose: &mut Prose, jumped: &[(&Row, &Jumps)]) {
    for (row, _) in jumped {
        if row.series.setup().jumps_in_the_air() {
            prose.say_of(
                row.series,
                "no wall stops a player, who can jump again in mid-air",
            );
        }
    }
    let walls: Option<Vec<_>> = jumped.iter().map(|(_, jumps)| jumps.wall).collect();
    let Some(wall) = walls.into_iter().flatten().reduce(f64::max) else {
        return;
    };
    let whose = if jumped.len() > 1 {
        ", in any of these cases"
    } else {
        ""
    };
    let mut clause = format!(
        "no jump with one shot from level ground gets onto a wall of {}{whose}",
        amount(wall, 0, "unit")
    );
    let doubled = jumped
        .iter()
        .filter_map(|(_, jumps)| jumps.wall_after_a_jump);
    if let Some(higher) = doubled.reduce(f64::max).filter(|&higher| higher > wall) {
        clause += &format!(
            "; where a stair allows a double jump, the wall must be {}",
            number(higher, 0)
        );
    }
    prose.say(&clause);
}

fn mishap(jumps: &Jumps) -> Option<&'static str> {
    let best = &jumps.highest;
    let is_grounded = |step| best.track.body(step).on_ground;
    if best.damage == 0 && jumps.own.damage == 0 {
        Some("the blast is too far away to push the player")
    } else if best.loses_jump {
        Some("the blast comes before the jump, which is lost")
    } else if best.blast_step.is_some_and(is_grounded) {
        Some("the player is on the ground when the blast comes, so the jump adds nothing to it")
    } else if jumps.lowest.loses_jump {
        Some("at some phases the blast comes before the jump, which is then lost")
    } else {
        None
    }
}
