use hangtime_figure::{Table, Unit};
use hangtime_lab::{AirControl, Catch, Flight, JumpPad, Keys, Spread, Track, Work};
use hangtime_links::Series;

use super::aim::{self, Solved};
use super::settings::pad_of;
use crate::views::question::Question;
use crate::views::shared::motion::COAST_MS;
use crate::views::shared::table::table_of;

pub(super) struct Landings<'a> {
    pub rows: Vec<Row<'a>>,
    /// `None` unless everyone lands, and at one height.
    pub floor: Option<Floor>,
    /// For several series with one pad: the target that centres their floor on `land_at`.
    pub target_for_all: Option<f64>,
}

/// Where the players of every series land, and the floor that catches them.
pub(super) struct Floor {
    pub spread: Spread,
    pub catch: Option<Catch>,
}

pub(super) struct Row<'a> {
    pub series: &'a Series,
    /// With `land_at`, its target is the one that was found for that.
    pub pad: JumpPad,
    /// From the middle, with no keys. `None` if the game has no such pad.
    pub flight: Option<Flight>,
    /// That flight and the slide after it, where the floor goes on.
    pub slide: Option<Track>,
    pub spread: Option<Spread>,
    /// The landings of a player who holds back, which may be on the pad, and of one who strafes.
    pub held_back: Option<f64>,
    pub strafed: Option<f64>,
    /// For this series alone.
    pub solved: Option<Solved>,
}

pub(super) fn can_fly(series: &Series) -> bool {
    series.profile().has_launches() && pad_of(series).can_be_aimed(&series.setup())
}

/// `None` if any is.
pub(super) fn spread_of_all(spreads: impl IntoIterator<Item = Option<Spread>>) -> Option<Spread> {
    let spreads: Vec<_> = spreads.into_iter().collect::<Option<_>>()?;
    spreads.into_iter().reduce(Spread::with)
}

impl<'a> Landings<'a> {
    pub async fn measure(question: &'a Question) -> Self {
        let (all, work) = (&question.series, &*question.work);
        let mut solutions = Vec::new();
        for series in all {
            solutions.push(aim::for_one(series, work).await);
        }
        let target_for_all = match solutions.iter().all(Option::is_some) {
            true => aim::for_all(all, work).await,
            false => None,
        };
        work.begin_stage();
        let mut rows = Vec::new();
        for (series, solved) in all.iter().zip(solutions) {
            let mut pad = pad_of(series);
            let target_x = target_for_all.or(solved.map(|solved| solved.target_x));
            pad.target_x = target_x.map_or(pad.target_x, |x| x as f32);
            rows.push(Row::measure(series, pad, solved, work).await);
            work.progress(rows.len(), all.len());
        }
        let is_one_floor = rows.iter().all(|row| row.pad.ledge == rows[0].pad.ledge);
        let spread = spread_of_all(rows.iter().map(|row| row.spread.clone()));
        let floor = match spread.filter(|_| is_one_floor) {
            Some(spread) => Some(Floor {
                catch: spread.catch(work).await,
                spread,
            }),
            None => None,
        };
        Self {
            rows,
            floor,
            target_for_all,
        }
    }

    /// Whether any of the series' games has such pads.
    pub fn applies(&self) -> bool {
        self.rows
            .iter()
            .any(|row| row.series.profile().has_launches())
    }

    pub fn catch(&self) -> Option<Catch> {
        self.floor.as_ref()?.catch
    }

    pub fn table(&self) -> Table {
        let (catch, units) = (self.catch(), Unit::Units);
        table_of(&self.rows, |row| row.series)
            .column("apex", "Apex", units, |row| {
                row.flight.as_ref().map(|flight| flight.apex)
            })
            .column("air_ms", "Time in the air", Unit::Milliseconds, |row| {
                row.flight.as_ref()?.air_ms
            })
            .decimals(0)
            .column("distance", "Landing", units, |row| row.distance())
            .decimals(1)
            .column("distance_min", "Nearest landing", units, |row| {
                row.spread.as_ref().map(|spread| spread.nearest)
            })
            .decimals(1)
            .column("distance_max", "Furthest landing", units, |row| {
                row.spread.as_ref().map(|spread| spread.furthest)
            })
            .decimals(1)
            .column("distance_held_back", "Holding back", units, |row| {
                row.held_back
            })
            .column("distance_strafed", "Strafing", units, |row| row.strafed)
            .column("catch_from", "Floor for all: from", units, |_| {
                catch.map(|catch| catch.from)
            })
            .decimals(0)
            .column("catch_to", "Floor for all: to", units, |_| {
                catch.map(|catch| catch.to)
            })
            .decimals(0)
            .column("catch_length", "Floor for all: length", units, |_| {
                catch.map(|catch| catch.to - catch.from)
            })
            .decimals(0)
            .column("clear_from", "Nearest edge that is cleared", units, |row| {
                row.spread.as_ref()?.clear_from
            })
            .decimals(0)
            .column(
                "solved_target_x",
                "Target distance for this series alone",
                units,
                |row| row.solved.map(|solved| solved.target_x),
            )
            .decimals(0)
            .column("solved_distance", "Landing with that", units, |row| {
                row.solved.map(|solved| solved.distance)
            })
            .column("target_x_for_all", "Target distance for all", units, |_| {
                self.target_for_all
            })
            .decimals(0)
            .finish()
    }
}

impl<'a> Row<'a> {
    async fn measure(
        series: &'a Series,
        pad: JumpPad,
        solved: Option<Solved>,
        work: &Work,
    ) -> Self {
        let setup = series.setup();
        let mut row = Self {
            series,
            pad,
            flight: None,
            slide: None,
            spread: None,
            held_back: None,
            strafed: None,
            solved,
        };
        if !can_fly(series) {
            return row;
        }
        let fly = async |control| pad.fly(&setup, 0.0, control, work).await;
        let flight = fly(AirControl::None).await;
        if flight.distance.is_some() && pad.ledge <= 0.0 {
            row.slide = Some(
                flight
                    .track
                    .followed(&setup, Keys::None, COAST_MS, work)
                    .await,
            );
        }
        if flight.distance.is_some() {
            row.spread = pad.spread(&setup, work).await;
            let back = fly(AirControl::HoldBack).await;
            let is_level_with_pad = back.falls_back && pad.ledge == 0.0;
            let on_the_pad = is_level_with_pad.then(|| back.track.progress(back.track.steps()));
            row.held_back = back.distance.or(on_the_pad);
            row.strafed = fly(AirControl::Strafe).await.distance;
        }
        row.flight = Some(flight);
        row
    }

    pub fn distance(&self) -> Option<f64> {
        self.flight.as_ref()?.distance
    }
}
