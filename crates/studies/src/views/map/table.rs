use hangtime_figure::{Cell, Table, Unit};
use hangtime_links::Series;
use hangtime_map::Map;

use super::measure::Pad;
use crate::views::shared::in_map::{setup_in, with_position};

pub(super) fn of_map(map: &Map, series: &Series) -> Table {
    let entities = &map.entities;
    let pads = Pad::indexes(map).count();
    let mut table = Table::of([()])
        .column("map", "Map", Unit::None, |_| &*map.name)
        .column("title", "Title", Unit::None, |_| &*entities.title)
        .column("gravity", "Gravity", Unit::Gravity, |_| {
            f64::from(setup_in(map, series).rules.gravity)
        })
        .decimals(2);
    for (name, heading, count) in [
        ("brushes", "Brushes", map.counts.brushes),
        ("patches", "Curves", map.patches().len()),
        ("facets", "Their facets", map.facets()),
        ("spawns", "Spawn points", entities.spawns.len()),
        ("items", "Items", entities.items.len()),
        ("pads", "Jump pads", pads),
        ("teleporters", "Teleporters", entities.triggers.len() - pads),
    ] {
        table = table.column(name, heading, Unit::None, |_| count);
    }
    table.finish()
}

pub(super) fn of_items(map: &Map) -> Table {
    let table =
        Table::of(&map.entities.items).column("item", "Item", Unit::None, |item| Cell::Choice {
            name: item.class.into(),
            label: item.name.into(),
        });
    with_position(table, "", "", |item| Some(item.position)).finish()
}

pub(super) fn of_pads(pads: &[Pad]) -> Table {
    let rows = pads
        .iter()
        .flat_map(|pad| pad.throws.iter().map(move |throw| (pad, throw)));
    let table = Table::of(rows)
        .column("pad", "Pad", Unit::None, |(pad, _)| pad.number)
        .column("series", "Series", Unit::None, |(_, throw)| {
            &*throw.series.name
        })
        .column("outcome", "With no keys", Unit::None, |(_, throw)| {
            throw.outcome()
        })
        .column("misses", "Misses the platform", Unit::None, |(_, throw)| {
            throw.misses()
        })
        .column(
            "lands_percent",
            "Starts that land",
            Unit::Percent,
            |(_, throw)| 100.0 * throw.share_landing(),
        );
    let table = with_position(table, "landing_", "Landing", |(_, throw)| {
        Some(throw.usual().landing)
    });
    with_position(table, "", "Pad", |(pad, _)| Some(pad.middle)).finish()
}
