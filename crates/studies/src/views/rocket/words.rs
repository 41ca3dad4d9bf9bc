use hangtime_figure::number::prose as number;

use super::finding::{Finding, Mishap};
use super::measure::{Jumps, Row, with_jumps};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::naming::games;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::weapons::{WEAPON, missile};
use crate::views::shared::words::{amount, shared};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    panels: &[
        (
            "pitch",
            "The height of a blast-assisted jump at each pitch of the shot",
        ),
        (
            "delay",
            "The height of a blast-assisted jump at each delay of the shot",
        ),
    ],
    ..Subjects::of("A jump that a blast assists")
};

pub(super) fn wording(question: &Question, rows: &[Row]) -> Wording {
    let jumped: Vec<_> = with_jumps(rows).collect();
    if jumped.is_empty() {
        return Wording::plain(format!(
            "Quake III's rules of blasts do not apply to {}",
            games(&question.series)
        ));
    }
    let mut prose = Prose::about(question, &[&WEAPON]);
    let lead = match shared(rows.iter().map(|row| row.plan.launches.weapon)) {
        Some(weapon) => format!("a jump with {} rises", missile(weapon)),
        None => "a jump rises".into(),
    };
    let answer = prose.naming.join(rows.iter().map(|row| match &row.jumps {
        Some(jumps) => Part::amount(&lead, jumps.highest.apex, apex_range(jumps), " units"),
        None => Part::clause("Quake III's rules of blasts do not apply"),
    }));
    if jumped.iter().any(|(_, jumps)| has_range(jumps)) {
        prose.caveat("depending on the server's timing");
    }
    say_wall(&mut prose, &jumped);
    for &(row, jumps) in &jumped {
        if let Some(mishap) = Finding::of(jumps).mishap {
            prose.caveat_of(row.series, clause(mishap));
        }
        prose.any_early_ending(row.series, &jumps.own.track);
    }
    if let [(_, jumps)] = jumped[..] {
        say_drawn(&mut prose, jumps);
    }
    prose.any_shared_clock();
    prose.answer(&answer)
}

/// "320 to 390", or one number where the phase makes no difference.
pub(super) fn apex_range(jumps: &Jumps) -> String {
    let Finding {
        lowest, highest, ..
    } = Finding::of(jumps);
    match has_range(jumps) {
        true => format!("{} to {}", number(lowest, 0), number(highest, 0)),
        false => number(lowest, 0),
    }
}

fn has_range(jumps: &Jumps) -> bool {
    number(jumps.lowest.apex, 0) != number(jumps.highest.apex, 0)
}

fn say_drawn(prose: &mut Prose, Jumps { own, .. }: &Jumps) {
    if let (Some(distance), 1..) = (own.distance, own.damage) {
        prose.detail(&format!(
            "the jump that is drawn rises {}, lands {} away and costs {} of health",
            number(own.apex, 0),
            amount(distance, 0, "unit"),
            amount(own.damage.into(), 0, "point")
        ));
    }
}

/// The one that stops every series.
fn say_wall<'a>(prose: &mut Prose<'a>, jumped: &[(&Row<'a>, &Jumps)]) {
    for (row, _) in jumped {
        if row.series.setup().jumps_in_the_air() {
            prose.detail_of(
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
    prose.detail(&clause);
}

fn clause(mishap: Mishap) -> &'static str {
    match mishap {
        Mishap::BlastTooFar => "the blast is too far away to push the player",
        Mishap::JumpLost => "the blast comes before the jump, which is lost",
        Mishap::JumpLostAtTimes => "at times the blast comes before the jump, which is lost",
        Mishap::Grounded => "the player is on the ground for the blast, so the jump adds nothing",
    }
}
