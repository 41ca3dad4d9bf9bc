use hangtime_core::{JumpBonus, Takeoff};
use hangtime_figure::{Table, Unit};
use hangtime_lab::{Jump, Setup, Track, Until};
use hangtime_links::Series;

use super::ledge::Ledge;
use super::settings::{AGAINST, Against};
use super::stage::Stage;
use crate::views::answer::Projection;
use crate::views::question::Question;
use crate::views::shared::ideal::ideal_apex;
use crate::views::shared::projections::{height_by_distance, height_by_time};
use crate::views::shared::seeds::Spread;
use crate::views::shared::table::table_of;

pub(super) struct Jumps<'a> {
    pub rows: Vec<Row<'a>>,
    pub against: Against,
    pub projection: Projection,
    /// For each row.
    pub spreads: Vec<Spread>,
    /// `None` where the arcs are drawn on axes.
    pub stage: Option<Stage>,
}

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub setup: Setup,
    pub jump: Jump,
    pub ledge: Option<f64>,
    pub boost: Option<Boost>,
    /// The lowest apex and the highest, over the phases of a live clock.
    pub apex_range: Option<[f64; 2]>,
}

/// A jump that is stronger than the plain one.
pub(super) struct Boost {
    /// "double", "ramp" or "chain", for each that it is.
    pub kinds: Vec<&'static str>,
    pub upward_speed: f64,
}

fn boost(track: &Track) -> Option<Boost> {
    let kinds = |takeoff: Takeoff| {
        let bonus = takeoff.bonus.map(|bonus| match bonus {
            JumpBonus::Double(_) => "double",
            JumpBonus::Chain(_) => "chain",
        });
        takeoff.carried.map(|_| "ramp").into_iter().chain(bonus)
    };
    let boost = track.takeoff().map(|(takeoff, velocity)| Boost {
        kinds: kinds(takeoff).collect(),
        upward_speed: velocity.z.into(),
    });
    boost.filter(|boost| !boost.kinds.is_empty())
}

impl Jumps<'_> {
    pub fn ledge(&self) -> Option<&Ledge> {
        self.stage.as_ref()?.ledge.as_ref()
    }
}

impl Row<'_> {
    /// The apex less the ideal arc's.
    pub fn extra_height(&self) -> Option<f64> {
        Some(self.jump.apex()? - ideal_apex(&self.setup)?)
    }
}

pub(super) async fn jumps(question: &Question) -> Jumps<'_> {
    let work = &question.work;
    let mut rows = Vec::new();
    for series in &question.series {
        let setup = series.setup();
        let jump = Jump::fly(&setup, Until::Landing, work).await;
        let ledge = jump.ledge(&setup, work).await;
        rows.push(Row {
            series,
            setup,
            boost: boost(&jump.track),
            apex_range: None,
            jump,
            ledge,
        });
    }

    let goes_nowhere = |track: &Track| track.distance(track.steps()) < 1.0;
    let against = if rows.iter().any(|row| goes_nowhere(&row.jump.track)) {
        Against::Time
    } else {
        question.get(&AGAINST)
    };
    let projection = match against {
        Against::Distance => height_by_distance,
        Against::Time => height_by_time,
    };
    let mut spreads = Vec::new();
    for row in &mut rows {
        let mut spread = Spread::along(&row.jump.track, projection);
        for setup in row.setup.at_every_seed() {
            let jump = Jump::fly(&setup, Until::Landing, work).await;
            spread.add_track(&jump.track, projection);
            if let Some(apex) = jump.apex().filter(|_| setup.clock().phases() > 0) {
                let [lowest, highest] = row.apex_range.unwrap_or([apex; 2]);
                row.apex_range = Some([lowest.min(apex), highest.max(apex)]);
            }
        }
        spreads.push(spread);
    }
    let stage = match against {
        Against::Distance => Stage::of(question, &rows).await,
        Against::Time => None,
    };
    Jumps {
        stage,
        rows,
        against,
        projection,
        spreads,
    }
}

pub(super) fn table(rows: &[Row]) -> Table {
    let mut table = table_of(rows, |row| row.series)
        .column("step_ms", "Step", Unit::Milliseconds, |row| {
            row.setup.clock().step_ms()
        })
        .decimals(2)
        .column("real_fps", "True frame rate", Unit::Fps, |row| {
            row.setup.clock().real_fps()
        })
        .decimals(1)
        .column("apex", "Height", Unit::Units, |row| row.jump.apex())
        .decimals(3)
        .column("air_ms", "Air time", Unit::Milliseconds, |row| {
            row.jump.air_ms()
        })
        .decimals(1)
        .column("distance", "Distance", Unit::Units, |row| {
            row.jump.distance()
        })
        .decimals(2)
        .column("ledge", "Highest ledge", Unit::Units, |row| row.ledge)
        .column("frames_to_apex", "Frames to the peak", Unit::None, |row| {
            row.jump.apex_step
        })
        .column(
            "extra_velocity",
            "Upward speed from rounding",
            Unit::UnitsPerSecond,
            |row| row.jump.extra_velocity(),
        )
        .decimals(2)
        .column(
            "extra_height",
            "Height over the ideal arc",
            Unit::Units,
            |row| row.extra_height(),
        )
        .decimals(3);
    if rows.iter().any(|row| row.boost.is_some()) {
        table = table
            .column(
                "boosted_speed",
                "Boosted take-off",
                Unit::UnitsPerSecond,
                |row| Some(row.boost.as_ref()?.upward_speed),
            )
            .decimals(1);
    }
    if rows.iter().any(|row| row.apex_range.is_some()) {
        table = table
            .column(
                "apex_min",
                "Height in the worst phase",
                Unit::Units,
                |row| Some(row.apex_range?[0]),
            )
            .decimals(3)
            .column("apex_max", "Height in the best phase", Unit::Units, |row| {
                Some(row.apex_range?[1])
            })
            .decimals(3);
    }
    table.finish()
}
