//! A row for each run, or for each thing that happens in one.

use hangtime_figure::{Cell, Table, Unit};
use hangtime_lab::{Incident, IncidentKind, Leaving, Obstacle, Track};

use super::measure::{Row, Run, runs};
use super::words::stretches;
use crate::views::shared::human::with_tries;
use crate::views::shared::table::table_of;

const SPEED: Unit = Unit::UnitsPerSecond;

pub(super) fn of_runs(rows: &[Row]) -> Table {
    let of = |value: fn(&Run) -> Cell| move |row: &&Row| row.run.as_ref().map_or(Cell::Null, value);
    let mut table = table_of(rows, |row| row.series)
        .column(
            "finishes",
            "Finishes",
            Unit::None,
            of(|run| run.failure.is_none().into()),
        )
        .column(
            "time_ms",
            "Time",
            Unit::Milliseconds,
            of(|run| run.ms().into()),
        )
        .decimals(1)
        .column(
            "end_speed",
            "Speed at the end",
            SPEED,
            of(|run| run.end_speed().into()),
        )
        .decimals(2)
        .column(
            "apex",
            "Greatest rise",
            Unit::Units,
            of(|run| run.own.apex().into()),
        )
        .decimals(2)
        .column(
            "damage",
            "Health lost",
            Unit::None,
            of(|run| run.damage.map(f64::from).into()),
        )
        .column(
            "takeoffs",
            "Take-offs that finish",
            Unit::Units,
            of(|run| {
                let found = run.take_offs.as_ref().map(stretches).unwrap_or_default();
                Some(&*found.join(", "))
                    .filter(|text| !text.is_empty())
                    .into()
            }),
        )
        .column(
            "best_takeoff",
            "Best take-off",
            Unit::Units,
            of(|run| run.best_take_off().map(|best| best.at).into()),
        )
        .column(
            "best_end_speed",
            "Its speed at the end",
            SPEED,
            of(|run| run.best_take_off().map(|best| best.arrival.speed).into()),
        )
        .decimals(2);
    let has_tries = runs(rows).any(|(_, run)| run.tries.is_some());
    table = with_tries(table, has_tries, |row| row.run.as_ref()?.tries_made());
    if runs(rows).any(|(_, run)| run.luck.is_some()) {
        table = table
            .column(
                "phases",
                "Phases tried",
                Unit::None,
                of(|run| run.luck.as_ref().map(|luck| luck.tried).into()),
            )
            .column(
                "phases_made",
                "Phases that finish",
                Unit::None,
                of(|run| run.luck.as_ref().map(|luck| luck.finished).into()),
            )
            .column(
                "apex_min",
                "Their least rise",
                Unit::Units,
                of(|run| apexes(run).map(|[least, _]| least).into()),
            )
            .decimals(2)
            .column(
                "apex_max",
                "Their greatest rise",
                Unit::Units,
                of(|run| apexes(run).map(|[_, most]| most).into()),
            )
            .decimals(2);
    }
    table.finish()
}

fn apexes(run: &Run) -> Option<[f64; 2]> {
    let luck = run.luck.as_ref()?;
    (luck.finished > 0).then_some(luck.apexes)
}

struct Event<'a> {
    row: &'a Row<'a>,
    run: &'a Run,
    incident: &'a Incident,
}

impl Event<'_> {
    /// A value of the state at which it is placed.
    fn state(&self, value: fn(&Track, usize) -> f64) -> f64 {
        value(&self.run.own.track, place_of(self.incident))
    }
}

/// The step whose end is an incident's time and place. A take-off is where its step begins.
pub(super) fn place_of(incident: &Incident) -> usize {
    match incident.kind {
        IncidentKind::TakeOff(_) => incident.step - 1,
        _ => incident.step,
    }
}

pub(super) fn of_events(rows: &[Row]) -> Table {
    let events = runs(rows).flat_map(|(row, run)| {
        run.incidents
            .iter()
            .map(move |incident| Event { row, run, incident })
    });
    table_of(events, |event| event.row.series)
        .column("event", "Event", Unit::None, |event| {
            name(event.incident.kind)
        })
        .column("time_ms", "Time", Unit::Milliseconds, |event| {
            event.state(Track::ms)
        })
        .decimals(1)
        .column("x", "x", Unit::Units, |event| event.state(Track::progress))
        .decimals(2)
        .column("z", "Height of the feet", Unit::Units, |event| {
            event.state(Track::height)
        })
        .decimals(2)
        .column("speed_before", "Speed before", SPEED, |event| {
            event.incident.before.level_length()
        })
        .decimals(1)
        .column("speed_after", "Speed after", SPEED, |event| {
            event.incident.after.level_length()
        })
        .decimals(1)
        .column("vz_before", "Upward before", SPEED, |event| {
            f64::from(event.incident.before.z)
        })
        .decimals(1)
        .column("vz_after", "Upward after", SPEED, |event| {
            f64::from(event.incident.after.z)
        })
        .decimals(1)
        .column("damage", "Health lost", Unit::None, |event| {
            event.run.damage.and(Some(f64::from(event.incident.damage)))
        })
        .column("kind", "Kind", Unit::None, |event| variety(event.incident))
        .column("step", "Step", Unit::None, |event| event.incident.step)
        .finish()
}

fn name(kind: IncidentKind) -> &'static str {
    match kind {
        IncidentKind::TakeOff(_) => "take-off",
        IncidentKind::Landing { .. } => "landing",
        IncidentKind::Wall(_) => "wall",
        IncidentKind::Step { .. } => "step",
        IncidentKind::Skim(_) => "skim",
        IncidentKind::Overbounce => "overbounce",
        IncidentKind::Blast => "blast",
    }
}

fn variety(incident: &Incident) -> Option<&'static str> {
    Some(match incident.kind {
        IncidentKind::TakeOff(leaving) => match leaving {
            Leaving::Jump => "jump",
            Leaving::RampJump => "ramp jump",
            Leaving::DoubleJump => "double jump",
            Leaving::ChainJump => "chain jump",
            Leaving::Ramp => "off a ramp",
            Leaving::Blast => "by a blast",
            Leaving::Edge => "over an edge",
        },
        IncidentKind::Landing { glances: true } => "glancing",
        IncidentKind::Wall(obstacle) | IncidentKind::Skim(obstacle) => match obstacle {
            Obstacle::Wall => "upright",
            Obstacle::SteepRamp => "steep ramp",
            Obstacle::Ceiling => "ceiling",
        },
        _ => return None,
    })
}
