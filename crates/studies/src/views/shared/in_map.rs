//! What the views of a map have in common, beside its picture.

use hangtime_core::{Family, Vec3};
use hangtime_figure::number::short;
use hangtime_figure::{Columns, Note, Offer, Unit};
use hangtime_lab::Setup;
use hangtime_links::common::SHA256;
use hangtime_links::{Series, Value};
use hangtime_map::{Map, SolidKind, Zone};

use super::prose::Prose;
use super::words::counted;
use crate::views::question::Question;

/// This much of a checksum tells any two versions of a map apart.
pub const CHECKSUM_DIGITS: usize = 8;

pub fn setup_in(map: &Map, series: &Series) -> Setup {
    let mut setup = series.setup();
    setup.rules = map.imposed_on(setup.rules);
    setup
}

/// The note for a link that was made with another file of this name.
pub fn note_of_other_file(question: &Question, map: &Map) -> Option<Note> {
    let asked = question.get(&SHA256)?.trim().to_ascii_lowercase();
    let own = Value::Text(map.sha256[..CHECKSUM_DIGITS].into());
    (!map.sha256.starts_with(&asked)).then(|| Note {
        text: format!(
            "This link was made with another file named {}, so its places may have moved.",
            map.name
        ),
        offer: Some(Offer {
            label: "Use this one".into(),
            link: question.link_with(|query| query.put(&SHA256, None, Some(own))),
        }),
    })
}

/// For a game that can't move in a map.
pub fn other_format(series: &Series) -> String {
    format!(
        "this map can't be played, since those of {} have another format",
        series.game_name()
    )
}

/// What is left out of a map, and how far its movement can be trusted.
pub fn tell_of_limits<'a>(prose: &mut Prose<'a>, map: &Map, all: &'a [Series]) {
    for series in all
        .iter()
        .filter(|series| series.profile().family == Family::Wolfenstein)
    {
        prose.caveat_of(series, "close, not exact");
    }
    let entities = &map.entities;
    if let Some(gravity) = entities
        .gravity
        .filter(|&gravity| all.iter().any(|it| it.profile().rules.gravity != gravity))
    {
        prose.caveat(&format!(
            "at the map's gravity of {}",
            short(gravity.into(), 2)
        ));
    }
    let solids = |kind| {
        entities
            .solids
            .iter()
            .filter(|solid| solid.kind == kind)
            .count()
    };
    let relayed = entities
        .zones
        .iter()
        .filter(|(_, zone)| *zone == Zone::Moves)
        .count();
    let parts = [
        (solids(SolidKind::Door), "door", "left open"),
        (solids(SolidKind::Mover), "mover", "held still"),
        (
            relayed,
            "trigger",
            "left out, for pushing or teleporting by way of another entity",
        ),
    ];
    let parts = parts.into_iter().filter(|(count, ..)| *count > 0);
    let parts = parts.map(|(count, noun, state)| {
        format!(
            "{} {} {state}",
            counted(count, noun),
            if count == 1 { "is" } else { "are" }
        )
    });
    let said = super::words::listed(parts);
    if !said.is_empty() {
        prose.detail(&format!("here {said}"));
    }
}

/// Adds a column for each of a position's x, y and z. `name` and `heading` come before the letter.
pub fn with_position<Row>(
    mut table: Columns<Row>,
    name: &str,
    heading: &str,
    position: impl Fn(&Row) -> Option<Vec3>,
) -> Columns<Row> {
    for (axis, letter) in ["x", "y", "z"].into_iter().enumerate() {
        let part = |row: &Row| position(row).map(|at| f64::from(at.to_array()[axis]));
        let heading = format!("{heading} {letter}");
        table = table
            .column(
                &format!("{name}{letter}"),
                heading.trim(),
                Unit::Units,
                part,
            )
            .decimals(2);
    }
    table
}
