//! CPM's three ways of holding the keys, compared for gain and for turn rate.

use hangtime_core::Rule;
use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Columns, Fill, Panel, Unit};
use hangtime_lab::{Keys, Setup, SmoothAir, Work};

use super::measure::Row;
use crate::views::answer::Chart;
use crate::views::shared::axes::axis;
use crate::views::shared::marks::named_rect;
use crate::views::shared::words::{listed, speed};

struct Way {
    keys: Keys,
    label: &'static str,
    /// The names of its columns, for the gain and for the turn rate.
    columns: [&'static str; 2],
}

const WAYS: [Way; 3] = [
    Way {
        keys: Keys::Diagonal,
        label: "Forward and strafe",
        columns: ["diagonal_gain", "diagonal_turn_rate"],
    },
    Way {
        keys: Keys::Strafe,
        label: "Strafe alone",
        columns: ["strafe_gain", "strafe_turn_rate"],
    },
    Way {
        keys: Keys::Forward,
        label: "Forward alone",
        columns: ["forward_gain", "forward_turn_rate"],
    },
];
/// The parts of a way's row, in usual rows' heights: its name, each bar, and the gap below.
const NAME_HEIGHT: f32 = 0.45;
const BAR_HEIGHT: f32 = 0.45;
const GAP_HEIGHT: f32 = 0.2;

/// With rounding off.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Holding {
    /// At the best aim.
    gain: f64,
    /// The most degrees a second that lose no speed.
    turn_rate: f64,
}

/// In the order of [`WAYS`].
pub(super) type Holdings = [Holding; 3];

/// `None` in a game whose air is the same for all the keys.
pub(super) fn measure(setup: &Setup, work: &Work) -> Option<Holdings> {
    let holding = |keys| {
        let mut setup = *setup;
        setup.keys = keys;
        let mut air = SmoothAir::new(&setup, work);
        let turn = air.fastest_turn(setup.runway.start_speed);
        Holding {
            gain: air.best(setup.runway.start_speed).gain,
            turn_rate: turn.map_or(0.0, |turn| turn.hand.turn_rate.to_degrees()),
        }
    };
    setup
        .profile()
        .has(Rule::AirControl)
        .then(|| WAYS.map(|way| holding(way.keys)))
}

/// Series that differ only in their keys have one comparison between them.
fn distinct<'a>(rows: &'a [Row]) -> Vec<(&'a Row<'a>, Holdings)> {
    let mut distinct: Vec<(&Row, Holdings)> = Vec::new();
    for row in rows {
        let is_new = |holdings: &Holdings| distinct.iter().all(|(_, known)| known != holdings);
        distinct.extend(row.holdings.filter(is_new).map(|holdings| (row, holdings)));
    }
    distinct
}

pub(super) fn charts(rows: &[Row]) -> Vec<Chart> {
    let distinct = distinct(rows);
    if distinct.is_empty() {
        return Vec::new();
    }
    let bars = |name: &str, x_axis: Axis, value: fn(&Holding) -> f64| {
        let names = WAYS.map(|way| way.label.into());
        let values = distinct
            .iter()
            .flat_map(|(_, holdings)| holdings)
            .map(value);
        let x_axis = x_axis.spanning(0.0, values.fold(1.0, f64::max) * 1.05);
        let mut panel = Panel::new(x_axis, Axis::of_rows(name, names.into()));
        panel.height = NAME_HEIGHT + BAR_HEIGHT * distinct.len() as f32 + GAP_HEIGHT;
        let thickness = BAR_HEIGHT / panel.height;
        for (place, (row, holdings)) in distinct.iter().enumerate() {
            for (way, value) in holdings.iter().map(value).enumerate() {
                let top = way as f32 + NAME_HEIGHT / panel.height + thickness * place as f32;
                let whose = if distinct.len() > 1 {
                    format!("{}: ", row.series.label)
                } else {
                    String::new()
                };
                let name = whose + &prose(value, 0);
                let y = [top, top + thickness];
                panel.marks.push(named_rect(
                    &name,
                    row.series.ink(),
                    Fill::Outlined,
                    [0.0, value as f32],
                    y,
                ));
            }
        }
        panel
    };
    let gains = bars(
        "Which keys gain most",
        axis("Best gain", Unit::Gain),
        |holding| holding.gain,
    );
    let turn_axis = axis("Fastest turn that loses no speed", Unit::DegreesPerSecond);
    let turns = bars("Which keys turn fastest", turn_axis, |holding| {
        holding.turn_rate
    });
    vec![Chart::new("keys", gains), Chart::new("turn", turns)]
}

pub(super) fn clause(rows: &[Row]) -> Option<String> {
    match distinct(rows)[..] {
        [] => None,
        [(row, holdings)] => Some(all_ways(rows, row, holdings)),
        _ => held_ways(rows),
    }
}

/// Several comparisons would be too many numbers, so each series gives only its own keys' turn.
fn held_ways(rows: &[Row]) -> Option<String> {
    let turn = |row: &Row| {
        let way = WAYS.iter().position(|way| way.keys == row.setup.keys)?;
        let rate = prose(row.holdings?[way].turn_rate, 0);
        Some(format!("{rate}°/s {}", row.series.circumstance))
    };
    let turns = listed(rows.iter().filter_map(turn));
    (!turns.is_empty()).then(|| format!("the fastest turn that loses no speed is {turns}"))
}

fn all_ways(rows: &[Row], row: &Row, holdings: Holdings) -> String {
    let [diagonal, strafe, forward] = holdings;
    let is_of_all = rows.iter().all(|row| row.holdings.is_some());
    let whose = if is_of_all && row.setup.keys == Keys::None {
        "with keys down, ".into()
    } else if is_of_all {
        String::new()
    } else {
        format!("{}, ", row.series.circumstance)
    };
    format!(
        "{whose}both keys together gain at best {} each second, strafe alone {} and forward alone \
         {}; without losing speed, they turn at up to {}°/s",
        speed(diagonal.gain, 0),
        prose(strafe.gain, 0),
        prose(forward.gain, 0),
        listed(holdings.map(|holding| prose(holding.turn_rate, 0)))
    )
}

pub(super) fn with_columns<'a, 'b>(mut table: Columns<&'a Row<'b>>) -> Columns<&'a Row<'b>> {
    for (way, Way { label, columns, .. }) in WAYS.into_iter().enumerate() {
        let [gain, turn_rate] = columns;
        let heading = |what| format!("{label}: {what}");
        table = table
            .column(gain, &heading("best gain"), Unit::Gain, |row| {
                Some(row.holdings?[way].gain)
            })
            .decimals(1)
            .column(
                turn_rate,
                &heading("fastest turn"),
                Unit::DegreesPerSecond,
                |row| Some(row.holdings?[way].turn_rate),
            )
            .decimals(1);
    }
    table
}
