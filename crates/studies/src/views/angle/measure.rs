//! Angles are in degrees here.

use hangtime_core::Snap;
use hangtime_figure::{Table, Unit};
use hangtime_lab::{BestAngle, RoundedAir, Setup, SmoothAir};
use hangtime_links::Series;

use super::holdings::{self, Holdings};
use super::settings::CM_PER_TURN;
use crate::views::question::Question;
use crate::views::shared::table::table_of;

const SMOOTH_SAMPLES: u32 = 120;
const STAIR_SAMPLES: u32 = 720;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub setup: Setup,
    pub best_angle: Option<f64>,
    pub best_gain: f64,
    pub advice: Option<Advice>,
    pub push_from: Option<f64>,
    pub full_from: Option<f64>,
    pub loss_from: Option<f64>,
    pub rounded_angle: Option<f64>,
    pub rounded_gain: Option<f64>,
    pub holdings: Option<Holdings>,
    /// With rounding off.
    pub smooth: Vec<Sample>,
    /// As the game gives it. It is empty if that would look the same.
    pub stairs: Vec<Sample>,
}

pub(super) struct Sample {
    pub angle: f64,
    pub gain: f64,
}

/// The best angle in the player's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Advice {
    pub crosshair: f64,
    /// What keeps the crosshair that far off the motion.
    pub turn_rate: f64,
    /// That, and the widening of the best angle as the speed grows.
    pub chasing_turn_rate: f64,
}

impl Row<'_> {
    /// The centimetres a second that make this many degrees a second, if the mouse is known.
    pub fn mouse_speed(&self, turn_rate: f64) -> Option<f64> {
        Some(turn_rate / 360.0 * self.series.get(&CM_PER_TURN)?)
    }

    /// How far the wish is from the crosshair, which the keys decide.
    pub fn key_angle(&self) -> f64 {
        let exact = self.best_angle.zip(self.advice);
        exact.map_or(0.0, |(wish, advice)| wish - advice.crosshair)
    }
}

pub(super) async fn aims(question: &Question) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for series in &question.series {
        rows.push(aim(question, series));
        question.work.pause().await;
    }
    rows
}

fn aim<'a>(question: &Question, series: &'a Series) -> Row<'a> {
    let setup = series.setup();
    let speed = setup.runway.start_speed;
    let mut smooth = SmoothAir::new(&setup, &question.work);
    let mut rounded = RoundedAir::new(&setup, &question.work);
    let best = smooth.best(speed);
    let zones = smooth.zones(speed);
    let rounded_best = best
        .angle
        .map(|angle| rounded.best_near(speed, setup.heading, angle));
    let degrees = |angle: Option<f64>| angle.map(f64::to_degrees);
    let mut row = Row {
        series,
        setup,
        best_angle: degrees(best.angle),
        best_gain: best.gain,
        advice: advice(&setup, best, &mut smooth),
        push_from: degrees(zones.push_from),
        full_from: degrees(zones.full_from),
        loss_from: degrees(zones.loss_from),
        rounded_angle: rounded_best.and_then(|best| degrees(best.angle)),
        rounded_gain: rounded_best.map(|best| best.gain),
        holdings: holdings::measure(&setup, &question.work),
        smooth: Vec::new(),
        stairs: stairs(question, &setup, &mut rounded),
    };
    for angle in smooth_angles(question, &row) {
        let gain = smooth.at_angle(speed, angle.to_radians());
        row.smooth.push(Sample { angle, gain });
    }
    row
}

fn advice(setup: &Setup, best: BestAngle, air: &mut SmoothAir) -> Option<Advice> {
    let angle = best.angle?;
    let hand = air.hand(setup.runway.start_speed, angle);
    let seconds = setup.clock().step_ms() / 1000.0;
    let next_angle = air
        .best((setup.runway.start_speed + best.gain * seconds).max(0.0))
        .angle?;
    Some(Advice {
        crosshair: hand.crosshair.to_degrees(),
        turn_rate: hand.turn_rate.to_degrees(),
        chasing_turn_rate: (hand.turn_rate + (next_angle - angle) / seconds).to_degrees(),
    })
}

fn evenly_spaced(question: &Question, pieces: u32) -> Vec<f64> {
    let span = question.max - question.min;
    let angle = |index| question.min + span * f64::from(index) / f64::from(pieces);
    (0..=pieces).map(angle).collect()
}

/// Even samples would cut the curve's corners, so those are added, with its steep rise.
fn smooth_angles(question: &Question, row: &Row) -> Vec<f64> {
    let rise = |from: f64| (0..48).map(move |quarters| from + f64::from(quarters) / 4.0);
    let rise = row.push_from.into_iter().flat_map(rise);
    let corners = rise.chain(row.best_angle).chain(row.full_from);
    let mut angles = evenly_spaced(question, SMOOTH_SAMPLES);
    for corner in corners.flat_map(|angle| [angle, -angle]) {
        if (question.min..question.max).contains(&corner) {
            angles.insert(angles.partition_point(|&angle| angle < corner), corner);
        }
    }
    angles
}

fn stairs(question: &Question, setup: &Setup, air: &mut RoundedAir) -> Vec<Sample> {
    let has_coarse_yaws = setup.profile().wire_angle.clone().count() < STAIR_SAMPLES as usize;
    if setup.rules.rounding() == Snap::None && !has_coarse_yaws {
        return Vec::new();
    }
    let angles = evenly_spaced(question, STAIR_SAMPLES);
    let radians: Vec<_> = angles.iter().map(|angle| angle.to_radians()).collect();
    let gains = air.at_angles(setup.runway.start_speed, setup.heading, &radians);
    let samples = angles.into_iter().zip(gains);
    samples
        .map(|(angle, gain)| Sample { angle, gain })
        .collect()
}

pub(super) fn table(rows: &[Row]) -> Table {
    let mut table = table_of(rows, |row| row.series)
        .column("at_speed", "Speed", Unit::UnitsPerSecond, |row| {
            row.setup.runway.start_speed
        })
        .decimals(1)
        .column("best_angle", "Best wish angle", Unit::Degrees, |row| {
            row.best_angle
        })
        .decimals(2)
        .column("best_gain", "Best gain", Unit::Gain, |row| row.best_gain)
        .decimals(1)
        .column("push_from", "Push from", Unit::Degrees, |row| row.push_from)
        .decimals(2)
        .column("full_from", "Full push from", Unit::Degrees, |row| {
            row.full_from
        })
        .decimals(2)
        .column("loss_from", "Loss from", Unit::Degrees, |row| row.loss_from)
        .decimals(2)
        .column(
            "rounded_angle",
            "Best angle with rounding",
            Unit::Degrees,
            |row| row.rounded_angle,
        )
        .decimals(1)
        .column(
            "rounded_gain",
            "Best gain with rounding",
            Unit::Gain,
            |row| row.rounded_gain,
        )
        .decimals(1)
        .column(
            "crosshair_angle",
            "Crosshair off the motion",
            Unit::Degrees,
            |row| Some(row.advice?.crosshair),
        )
        .decimals(2)
        .column(
            "best_turn_rate",
            "Turn rate",
            Unit::DegreesPerSecond,
            |row| Some(row.advice?.turn_rate),
        )
        .decimals(1)
        .column(
            "mouse_cm_s",
            "Mouse speed",
            Unit::CentimetresPerSecond,
            |row| row.mouse_speed(row.advice?.turn_rate),
        )
        .decimals(2)
        .column(
            "chasing_turn_rate",
            "Turn rate as the angle widens",
            Unit::DegreesPerSecond,
            |row| Some(row.advice?.chasing_turn_rate),
        )
        .decimals(1);
    if rows.iter().any(|row| row.holdings.is_some()) {
        table = holdings::with_columns(table);
    }
    if rows
        .iter()
        .any(|row| row.series.get(&CM_PER_TURN).is_some())
    {
        table = table
            .column(
                "chasing_mouse_cm_s",
                "Mouse speed as the angle widens",
                Unit::CentimetresPerSecond,
                |row| row.mouse_speed(row.advice?.chasing_turn_rate),
            )
            .decimals(2);
    }
    table.finish()
}
