//! CPM's three ways of holding the keys, compared for gain and for turn rate.

use hangtime_core::Rule;
use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Columns, Fill, Panel, Unit};
use hangtime_lab::{Keys, Setup, SmoothAir, Work};

use super::measure::Row;
use crate::settings::Choice;
use crate::views::answer::Chart;
use crate::views::shared::axes::axis;
use crate::views::shared::marks::named_rect;
use crate::views::shared::words::{listed, speed};

/// Each with the names of its two columns.
const WAYS: [(Keys, &str, &str); 3] = [
    (Keys::Diagonal, "diagonal_gain", "diagonal_turn_rate"),
    (Keys::Strafe, "strafe_gain", "strafe_turn_rate"),
    (Keys::Forward, "forward_gain", "forward_turn_rate"),
];
/// Where the bars of one way start and end in its row, from its top.
const BARS: [f32; 2] = [0.4, 0.92];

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
        let turn = air.fastest_turn(setup.start_speed);
        Holding {
            gain: air.best(setup.start_speed).gain,
            turn_rate: turn.map_or(0.0, |turn| turn.hand.turn_rate.to_degrees()),
        }
    };
    setup
        .profile()
        .has(Rule::AirControl)
        .then(|| WAYS.map(|(keys, ..)| holding(keys)))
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
        let names = WAYS.map(|(keys, ..)| keys.label().into());
        let values = distinct
            .iter()
            .flat_map(|(_, holdings)| holdings)
            .map(value);
        let x_axis = x_axis.spanning(0.0, values.fold(1.0, f64::max) * 1.05);
        let mut panel = Panel::new(x_axis, Axis::of_rows(name, names.into()));
        panel.height = 0.5 + 0.55 * distinct.len() as f32;
        let thickness = (BARS[1] - BARS[0]) / distinct.len() as f32;
        for (place, (row, holdings)) in distinct.iter().enumerate() {
            for (way, value) in holdings.iter().map(value).enumerate() {
                let top = way as f32 + BARS[0] + thickness * place as f32;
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
        axis("Speed gained at the best aim", Unit::Gain),
        |holding| holding.gain,
    );
    let turn_axis = axis("Fastest turn that loses no speed", Unit::DegreesPerSecond);
    let turns = bars("Which keys turn fastest", turn_axis, |holding| {
        holding.turn_rate
    });
    vec![
        Chart::new("keys_gain", gains),
        Chart::new("keys_turn", turns),
    ]
}

/// Where there is one comparison to tell.
pub(super) fn clause(rows: &[Row]) -> Option<String> {
    let [(row, holdings)] = distinct(rows)[..] else {
        return None;
    };
    let [diagonal, strafe, forward] = holdings;
    let is_of_all = rows.iter().all(|row| row.holdings.is_some());
    let whose = if is_of_all {
        String::new()
    } else {
        format!("{}, ", row.series.circumstance)
    };
    Some(format!(
        "{whose}both keys together gain at best {} each second, strafe alone {} and forward alone \
         {}; without losing speed, they turn at up to {}°/s",
        speed(diagonal.gain, 0),
        prose(strafe.gain, 0),
        prose(forward.gain, 0),
        listed(holdings.map(|holding| prose(holding.turn_rate, 0)))
    ))
}

pub(super) fn with_columns<'a, 'b>(mut table: Columns<&'a Row<'b>>) -> Columns<&'a Row<'b>> {
    for (way, (keys, gain, turn_rate)) in WAYS.into_iter().enumerate() {
        let heading = |what| format!("{}: {what}", keys.label());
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
