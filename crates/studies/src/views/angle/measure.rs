//! Angles are in degrees here.

use hangtime_core::Snap;
use hangtime_figure::{HeadedTable, Unit};
use hangtime_lab::{RoundedAir, Setup, SmoothAir, Work};

use crate::settings::Series;
use crate::views::question::Question;
use crate::views::shared::table::table_of;

const SMOOTH_SAMPLES: u32 = 120;
const STAIR_SAMPLES: u32 = 720;
const ZONE_HEADINGS: u32 = 45;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub setup: Setup,
    pub best_angle: Option<f64>,
    pub best_gain: f64,
    pub push_from: Option<f64>,
    pub full_from: Option<f64>,
    pub loss_from: Option<f64>,
    pub rounded_angle: Option<f64>,
    pub rounded_gain: Option<f64>,
    /// With rounding off.
    pub smooth: Vec<Sample>,
    /// As the game gives it. It is empty if that would look the same.
    pub stairs: Vec<Sample>,
}

pub(super) struct Sample {
    pub angle: f64,
    pub gain: f64,
}

/// Gain over heading and view yaw, strafing right.
pub(super) struct SnapZones {
    pub first_view: f64,
    /// For each heading from the lowest, one for each degree of view.
    pub gains: Vec<f64>,
}

impl SnapZones {
    /// The zones repeat every quarter turn of heading.
    pub const HEADING_SPAN: f64 = 90.0;
    /// The wish runs from a right angle behind the lowest heading up to the highest.
    pub const VIEW_SPAN: u32 = 180;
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
    let speed = setup.start_speed;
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
        push_from: degrees(zones.push_from),
        full_from: degrees(zones.full_from),
        loss_from: degrees(zones.loss_from),
        rounded_angle: rounded_best.and_then(|best| degrees(best.angle)),
        rounded_gain: rounded_best.map(|best| best.gain),
        smooth: Vec::new(),
        stairs: stairs(question, &setup, &mut rounded),
    };
    for angle in smooth_angles(question, &row) {
        let gain = smooth.at_angle(speed, angle.to_radians());
        row.smooth.push(Sample { angle, gain });
    }
    row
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
    if setup.rules.snap == Snap::None && !has_coarse_yaws {
        return Vec::new();
    }
    let angles = evenly_spaced(question, STAIR_SAMPLES);
    let radians: Vec<_> = angles.iter().map(|angle| angle.to_radians()).collect();
    let gains = air.at_angles(setup.start_speed, setup.heading, &radians);
    let samples = angles.into_iter().zip(gains);
    samples
        .map(|(angle, gain)| Sample { angle, gain })
        .collect()
}

/// A game that doesn't round has none.
pub(super) async fn snap_zones(setup: &Setup, work: &Work) -> Option<SnapZones> {
    if setup.rules.snap == Snap::None {
        return None;
    }
    let first_view = (setup.key_angle().to_degrees() - 90.0).round();
    let yaw = |column| setup.wire_yaw((first_view + f64::from(column) + 0.5).to_radians());
    let yaws: Vec<_> = (0..SnapZones::VIEW_SPAN).map(yaw).collect();
    let mut air = RoundedAir::new(setup, work);
    let mut gains = Vec::new();
    for row in 0..ZONE_HEADINGS {
        let heading = (f64::from(row) + 0.5) * SnapZones::HEADING_SPAN / f64::from(ZONE_HEADINGS);
        gains.extend(air.at_yaws(setup.start_speed, heading.to_radians(), &yaws));
        work.pause().await;
    }
    Some(SnapZones { first_view, gains })
}

pub(super) fn table(rows: &[Row]) -> HeadedTable {
    table_of(rows, |row| row.series)
        .column("at_speed", "Speed", Unit::UnitsPerSecond, |row| {
            row.setup.start_speed
        })
        .decimals(1)
        .column("best_angle", "Best angle", Unit::Degrees, |row| {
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
        .finish()
}
