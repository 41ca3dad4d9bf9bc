use hangtime_figure::{HeadedTable, Unit};
use hangtime_lab::{AirControl, Ending, Flight, JumpPad, Setup, Spread, Work};

use super::settings::{LAND_AT, pad_of};
use crate::settings::Series;
use crate::views::question::Question;
use crate::views::shared::table::table_of;

/// A unit's change of target moves a landing by less than this.
const NEAR_ENOUGH: f64 = 8.0;

pub(super) struct Landings<'a> {
    pub rows: Vec<Row<'a>>,
    /// `None` unless everyone lands, and at one height.
    pub catch: Option<Catch>,
    /// For several series with one pad: the target that centres that stretch on `land_at`.
    pub target_for_all: Option<f64>,
}

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub pad: JumpPad,
    /// From the middle, with no keys. `None` if the game has no such pad.
    pub flight: Option<Flight>,
    pub spread: Option<Spread>,
    /// The landings of a player who holds back, which may be on the pad, and of one who strafes.
    pub held_back: Option<f64>,
    pub strafed: Option<f64>,
    pub solved: Option<Solved>,
}

/// The target for `land_at`, and where it really lands the player.
#[derive(Clone, Copy)]
pub(super) struct Solved {
    pub target_x: f64,
    pub distance: f64,
}

/// The stretch of floor, in whole units, under every landing of every series.
#[derive(Clone, Copy)]
pub(super) struct Catch {
    pub from: f64,
    pub to: f64,
    /// The nearest that a raised platform can begin and be in the way of no climb.
    pub clear_from: Option<f64>,
}

impl Catch {
    fn of(spreads: impl IntoIterator<Item = Option<Spread>>) -> Option<Self> {
        let spreads: Vec<_> = spreads.into_iter().collect::<Option<_>>()?;
        spreads.into_iter().reduce(Spread::with).map(|all| Self {
            from: all.nearest.floor(),
            to: all.furthest.ceil(),
            clear_from: all.clear_from,
        })
    }

    pub fn length(&self) -> f64 {
        self.to - self.from
    }

    /// The nearest that it could begin, if it is in the way of some climbs as it is.
    pub fn must_begin_at(&self) -> Option<f64> {
        self.clear_from.filter(|&clear| clear > self.from)
    }
}

impl<'a> Landings<'a> {
    pub async fn measure(question: &'a Question) -> Self {
        let work = &question.work;
        let mut rows = Vec::new();
        for series in &question.series {
            rows.push(Row::measure(series, work).await);
            work.progress(rows.len(), question.series.len());
        }
        let is_one_floor = rows.iter().all(|row| row.pad.ledge == rows[0].pad.ledge);
        Self {
            catch: Catch::of(rows.iter().map(|row| row.spread)).filter(|_| is_one_floor),
            target_for_all: target_for_all(&rows, work).await,
            rows,
        }
    }

    pub fn table(&self) -> HeadedTable {
        let (catch, units) = (self.catch, Unit::Units);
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
                row.spread.map(|spread| spread.nearest)
            })
            .decimals(1)
            .column("distance_max", "Furthest landing", units, |row| {
                row.spread.map(|spread| spread.furthest)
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
                catch.map(|catch| catch.length())
            })
            .decimals(0)
            .column("clear_from", "Nearest edge that is cleared", units, |row| {
                row.spread?.clear_from
            })
            .decimals(0)
            .column("solved_target_x", "Target distance to use", units, |row| {
                row.solved.map(|solved| solved.target_x)
            })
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
    async fn measure(series: &'a Series, work: &Work) -> Self {
        let (pad, setup) = (pad_of(series), series.setup());
        let mut row = Self {
            series,
            pad,
            flight: None,
            spread: None,
            held_back: None,
            strafed: None,
            solved: None,
        };
        if !series.profile().has_launches() || !pad.can_be_aimed(&setup) {
            return row;
        }
        let fly = async |control| pad.fly(&setup, 0.0, control, work).await;
        let flight = fly(AirControl::None).await;
        if flight.distance.is_some() {
            row.spread = pad.spread(&setup, work).await;
            let back = fly(AirControl::HoldBack).await;
            let is_level_with_pad = back.falls_back && pad.ledge == 0.0;
            let on_the_pad = is_level_with_pad.then(|| back.track.progress(back.track.steps()));
            row.held_back = back.distance.or(on_the_pad);
            row.strafed = fly(AirControl::Strafe).await.distance;
        }
        // A flight that never ends would never end with any other target either.
        if let Some(land_at) = series.get(&LAND_AT)
            && flight.track.ending() == Ending::Finished
        {
            row.solved = solve(pad, &setup, land_at, work).await;
        }
        row.flight = Some(flight);
        row
    }

    pub fn distance(&self) -> Option<f64> {
        self.flight.as_ref()?.distance
    }
}

async fn solve(pad: JumpPad, setup: &Setup, land_at: f64, work: &Work) -> Option<Solved> {
    let landing = async |pad: JumpPad| pad.fly(setup, 0.0, AirControl::None, work).await.distance;
    let (target_x, distance) = pad.target_for(land_at, landing).await?;
    Some(Solved { target_x, distance })
}

async fn target_for_all(rows: &[Row<'_>], work: &Work) -> Option<f64> {
    let aim = |row: &Row| (row.pad, row.series.get(&LAND_AT));
    let (pad, land_at) = aim(&rows[0]);
    if rows.len() == 1
        || rows
            .iter()
            .any(|row| aim(row) != (pad, land_at) || row.solved.is_none())
    {
        return None;
    }
    let land_at = land_at?;
    let middle = async |pad: JumpPad| {
        let mut spreads = Vec::new();
        for row in rows {
            spreads.push(pad.spread(&row.series.setup(), work).await);
        }
        Catch::of(spreads).map(|catch| catch.from.midpoint(catch.to))
    };
    let (target_x, found) = pad.target_for(land_at, middle).await?;
    ((found - land_at).abs() <= NEAR_ENOUGH).then_some(target_x)
}
