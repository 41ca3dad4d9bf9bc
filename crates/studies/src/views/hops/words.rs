use hangtime_core::Snap;
use hangtime_figure::number::prose;
use hangtime_lab::{Human, Oddity};
use hangtime_links::AnySetting;
use hangtime_links::common::{PILOT, Piloting};

use super::finding::{
    Exhaustion, Finding, compared_hop, earlier_peak, findings, loss_to_the_slope,
};
use super::measure::{MIN_COST, Row};
use super::settings::HOPS;
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{counted, listed, shared, span, speed};
use crate::views::shared::{human, optimal};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    table: Some("Each hop of a player"),
    panels: &[
        ("above", "A hopping player, seen from above,"),
        ("speed", "The speed of a hopping player"),
        ("stamina", "The stamina of a hopping player"),
        ("path", "The path of a hopping player"),
        ("cost", "The speed lost at each landing of a hopping player"),
    ],
    ..Subjects::of("A hopping player")
};

/// More odd hops than this are left to the table.
const MAX_LISTED: usize = 9;
/// A hop that turns the player by more degrees than this takes the path well off its heading.
const VEERING: f64 = 60.0;

pub(super) fn wording(question: &Question, rows: &[Row]) -> Wording {
    let mut text = Prose::about(question, &[&HOPS, &PILOT]);
    let all = &question.series;
    let pilot = shared(all.iter().map(|series| PILOT.own_circumstance(series))).flatten();
    let pilot = pilot.map_or(String::new(), |pilot| format!(" {pilot}"));
    let answer = text
        .naming
        .join(findings(rows).into_iter().map(|finding| match finding {
            Finding::Lands { hop, speed } => {
                let verb = if hop == 1 { "reaches" } else { "reach" };
                let lead = format!("{}{pilot} {verb}", counted(hop, "hop"));
                Part::amount(&lead, speed, prose(speed, 0), " units/s")
            }
            Finding::NoLanding => Part::clause("no hop lands"),
            Finding::NoJump(cause) => Part::clause(cause.clause()),
        }));
    // Without this, a slower chain at 333 fps seems to deny the gain view.
    let ignores_rounding = |row: &Row| {
        row.series.get(&PILOT) == Piloting::Textbook
            && row.series.setup().rules.rounding() != Snap::None
    };
    if rows.iter().all(ignores_rounding) {
        text.detail(
            "the textbook angle takes no account of rounding, so a better aim can gain more",
        );
    }
    if let [row] = rows {
        landing_cost(&mut text, row);
    }
    for row in rows
        .iter()
        .filter(|row| row.hops().any(|hop| hop.hop.is_jump))
    {
        for clause in [oddities(row), holdups(row), veering(row)].iter().flatten() {
            text.detail_of(row.series, clause);
        }
        if let Some((hop, peak)) = earlier_peak(row) {
            text.caveat_of(row.series, &format!("hop {hop} reaches {}", prose(peak, 0)));
        }
        if let Some([least, mean, most]) =
            compared_hop(rows).and_then(|hop| row.hops().nth(hop - 1)?.band())
        {
            let (tries, band) = (Human::TRIES, span([least, most], 0));
            text.caveat_of(
                row.series,
                &format!(
                    "{tries} tries reach {band}, and {} on average",
                    prose(mean, 0)
                ),
            );
        }
        text.any_hard_landing(row.series, &row.chain.track);
        text.any_early_ending(row.series, &row.chain.track);
    }
    human::tell(&mut text, all, []);
    optimal::tell(&mut text, rows.iter().map(|row| (row.series, row.method)));
    text.any_shared_clock();
    text.answer(&answer)
}

fn landing_cost(text: &mut Prose, row: &Row) {
    if let Some(loss) = loss_to_the_slope(row) {
        text.detail(&format!(
            "coming down on the slope takes up to {}",
            speed(loss, 0)
        ));
    }
    match row
        .hops()
        .filter_map(|hop| hop.landing_cost())
        .reduce(f64::max)
    {
        None => {}
        Some(..MIN_COST) if loss_to_the_slope(row).is_some() => {}
        Some(..MIN_COST) => text.detail("no speed is lost between a landing and the next hop"),
        Some(cost) => text.detail(&format!("the costliest landing loses {}", speed(cost, 2))),
    }
}

/// Why a path runs sideways or backwards, if it does.
fn veering(row: &Row) -> Option<String> {
    let turn = prose(row.hops().next()?.turn().filter(|&turn| turn > VEERING)?, 0);
    Some(format!(
        "the player steers only for speed, so the path curls away: the first hop alone turns {turn}°"
    ))
}

/// What the delay between jumps and the stamina do to a chain.
fn holdups(row: &Row) -> Option<String> {
    let waits = row
        .hops()
        .filter(|hop| hop.hop.was_delayed)
        .filter_map(|hop| hop.ground_ms());
    let wait = waits.reduce(f64::max).map(|ms| {
        format!(
            "the delay between jumps keeps the player on the ground for up to {} ms",
            prose(ms, 0)
        )
    });
    let clauses: Vec<_> = wait.into_iter().chain(exhaustion(row)).collect();
    (!clauses.is_empty()).then(|| clauses.join(", and "))
}

fn exhaustion(row: &Row) -> Option<String> {
    Some(match Exhaustion::of(row)? {
        Exhaustion::Before(hop) => format!("stamina runs out before hop {hop}"),
        Exhaustion::During(hop) => format!("stamina runs out in hop {hop}"),
    })
}

fn oddities(row: &Row) -> Option<String> {
    let odd: Vec<_> = row.hops().filter(|hop| hop.hop.oddity.is_some()).collect();
    let first = odd.first()?;
    let numbers = listed(odd.iter().map(|hop| hop.number.to_string()));
    let hops = match odd.len() {
        1 => format!("hop {numbers}"),
        2..=MAX_LISTED => format!("hops {numbers}"),
        _ => format!("hop {} and many more", first.number),
    };
    Some(match first.hop.oddity? {
        Oddity::Overbounce => format!("an overbounce comes before {hops}"),
        Oddity::Swallowed => format!("the fall swallows {hops}"),
        Oddity::LandingTimer => format!("the landing timer holds back {hops}"),
    })
}
