use hangtime_core::{Button, Evidence, Game, Rule};
use hangtime_figure::Unit;
use hangtime_figure::number::prose;
use hangtime_lab::Setup;
use hangtime_links::common::STRAFING_SPEED;

use super::finding::{Rank, Ranking};
use super::measure::Row;
use super::settings::Quantity;
use crate::views::answer::Wording;
use crate::views::shared::words::{amount, counted, grouped, listed, shared, speed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    table: Some("Player movement"),
    ..Subjects::of("Player movement")
};

/// With more values than this, a sentence gives only the greatest and the least.
const MAX_RANKS: usize = 3;
/// Of more games than this with one value, it names the best known and counts the rest.
const MAX_NAMED: usize = 2;

pub(super) fn wording(ranking: &Ranking, rows: &[Row]) -> Wording {
    let Ranking { quantity, ranks } = ranking;
    let subject = subject(*quantity);
    let first = |rank: &Rank| with_unit(*quantity, rank.value);
    let bare = |rank: &Rank| prose(rank.value, quantity.decimals());
    let (answer, told) = match &ranks[..] {
        [only] if rows.len() > MAX_NAMED => (
            format!("{subject} {} in all {} games", first(only), rows.len()),
            vec![only],
        ),
        [top, .., bottom] if ranks.len() > MAX_RANKS => {
            let [greatest, least] = [top, bottom].map(|rank| names(&rank.members));
            let text = format!(
                "{subject} from {} in {least} to {} in {greatest}",
                first(bottom),
                bare(top)
            );
            (text, vec![top, bottom])
        }
        _ => {
            let parts = ranks.iter().enumerate().map(|(place, rank)| {
                let value = if place == 0 { first(rank) } else { bare(rank) };
                format!("{value} in {}", names(&rank.members))
            });
            (
                format!("{subject} {}", Vec::from_iter(parts).join("; ")),
                ranks.iter().collect(),
            )
        }
    };
    let told: Vec<_> = told
        .into_iter()
        .flat_map(|rank| named(&rank.members))
        .collect();
    let mut caveats = Vec::from_iter(quantity.is_stepped().then(|| rate(rows)));
    caveats.extend(conditions(*quantity, &told));
    let unchecked = told
        .iter()
        .filter(|row| row.setup.profile().evidence == Evidence::Unchecked);
    caveats.extend(unchecked.map(|row| format!("{} is only modelled", row.name())));
    Wording {
        answer,
        caveats,
        details: [
            sprinters(rows),
            strafe_keys(rows),
            slow_clock(*quantity, rows),
        ]
        .into_iter()
        .flatten()
        .collect(),
    }
}

/// The sentence, up to its first number.
fn subject(quantity: Quantity) -> String {
    let at_speed = speed(STRAFING_SPEED, 0);
    String::from(match quantity {
        Quantity::GainMean => {
            return format!("At {at_speed}, the best aim with forward and strafe adds");
        }
        Quantity::Gain => return format!("By the formula, strafing at {at_speed} adds"),
        Quantity::Apex => "A jump rises",
        Quantity::Ledge => "The highest ledge for one jump is",
        Quantity::WidestGap => "The widest gap for one straight jump is",
        Quantity::Speed => "The speed setting is",
        Quantity::Gravity => "Gravity is",
        Quantity::JumpVelocity => "A jump leaves level ground at",
        Quantity::Friction => "Friction is",
        Quantity::StopSpeed => "The stop speed is",
        Quantity::Accelerate => "Ground acceleration is",
        Quantity::AirAccelerate => "Air acceleration is",
        Quantity::AirCap => "The limit of the air push is",
        Quantity::StepHeight => "The highest step is",
    })
}

fn with_unit(quantity: Quantity, value: f64) -> String {
    match quantity.unit() {
        Unit::None => prose(value, 0),
        Unit::Units => amount(value, quantity.decimals(), "unit"),
        Unit::Gain => speed(value, 0) + " each second",
        unit => format!("{} {}", prose(value, 0), unit.symbol()),
    }
}

/// Those that a sentence names: all of a few, or else the best known.
fn named<'a>(rows: &[&'a Row]) -> Vec<&'a Row> {
    if rows.len() <= MAX_NAMED {
        return rows.into();
    }
    let best_known = rows.iter().find(|row| row.setup.game() == Game::Quake3);
    vec![best_known.unwrap_or(&rows[0])]
}

fn names(rows: &[&Row]) -> String {
    match named(rows)[..] {
        [one] if rows.len() > 1 => {
            format!("{} and {}", one.name(), counted(rows.len() - 1, "other"))
        }
        _ => all_names(rows),
    }
}

/// "RTCW and Enemy Territory while sprinting", for each condition that any of these has.
fn conditions(quantity: Quantity, rows: &[&Row]) -> Vec<String> {
    let each = rows
        .iter()
        .filter_map(|&row| Some((row.condition(quantity)?, row)));
    grouped(each)
        .into_iter()
        .map(|(condition, whose)| format!("{} {condition}", all_names(&whose)))
        .collect()
}

/// What the bars would mislead without.
pub(super) fn remark(quantity: Quantity, rows: &[Row]) -> String {
    let keys = quantity.keys().map(|keys| format!("All {keys}"));
    let parts = keys
        .into_iter()
        .chain(conditions(quantity, &Vec::from_iter(rows)));
    Vec::from_iter(parts).join("; ")
}

fn all_names(rows: &[&Row]) -> String {
    listed(rows.iter().map(|row| row.name().into()))
}

fn rate(rows: &[Row]) -> String {
    match shared(rows.iter().map(|row| row.setup.clock().fps)) {
        Some(fps) => format!("at {fps} fps"),
        None => "each at its usual frame rate".into(),
    }
}

fn sprinters(rows: &[Row]) -> Option<String> {
    let sprints = |row: &&Row| row.setup.profile().button == Some(Button::Sprint);
    let whose: Vec<_> = rows.iter().filter(sprints).collect();
    let setup = whose.first()?.setup;
    let [run, sprint] =
        [false, true].map(|sprint| Setup::run_speed_of(setup.profile(), &setup.rules, sprint));
    Some(format!(
        "In {} nobody moves at the speed setting: a run is {}, and the sprint that is stepped here is {sprint}.",
        all_names(&whose),
        speed(run, 0)
    ))
}

fn strafe_keys(rows: &[Row]) -> Option<String> {
    let has_rule = |row: &&Row| row.setup.profile().has(Rule::StrafeAccelerate);
    let whose: Vec<_> = rows.iter().filter(has_rule).collect();
    let rules = whose.first()?.setup.rules;
    Some(format!(
        "In {}, a strafe key alone has an air acceleration of {}, with a limit of {}.",
        all_names(&whose),
        prose(rules.strafe_accelerate.into(), 0),
        speed(rules.strafe_speed.into(), 0)
    ))
}

/// A game that drops the fraction of each command has fewer seconds than the wall's clock.
fn slow_clock(quantity: Quantity, rows: &[Row]) -> Option<String> {
    let row = rows
        .iter()
        .find(|row| row.pace() < 1.0 && quantity.unit() == Unit::Gain)?;
    Some(format!(
        "{}'s clock runs {}% slow, so in a real second it gains {}.",
        row.name(),
        prose(100.0 * (1.0 - row.pace()), 0),
        speed(row.value(quantity)? * row.pace(), 0)
    ))
}
