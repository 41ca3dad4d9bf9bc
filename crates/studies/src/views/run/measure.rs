use hangtime_figure::{Table, Unit};
use hangtime_lab::{Endurance, Sprint};
use hangtime_links::Series;

use crate::views::question::Question;
use crate::views::shared::projections::speed_by_time;
use crate::views::shared::seeds::Spread;
use crate::views::shared::stamina::has_stamina;
use crate::views::shared::table::table_of;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub sprint: Sprint,
    pub spread: Spread,
    /// For a series whose keys use stamina.
    pub endurance: Option<Endurance>,
}

impl Row<'_> {
    /// The sprint, if it has a top speed.
    pub fn settled(&self) -> Option<&Sprint> {
        self.sprint.settles.then_some(&self.sprint)
    }

    /// The speed a moment after the stamina has run out.
    pub fn tired_speed(&self) -> Option<f64> {
        let endurance = self.endurance.as_ref()?;
        Some(endurance.track.speed(endurance.release_step))
    }

    /// The sprint, if there is any motion to stop.
    pub fn moving(&self) -> Option<&Sprint> {
        (self.sprint.top_speed > 0.0).then_some(&self.sprint)
    }
}

pub(super) async fn sprints(question: &Question) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for series in &question.series {
        let setup = series.setup();
        let sprint = Sprint::run(&setup, &question.work).await;
        let mut spread = Spread::along(&sprint.track, speed_by_time);
        for setup in setup.at_every_seed() {
            let other = Sprint::run(&setup, &question.work).await;
            spread.add_track(&other.track, speed_by_time);
        }
        let mut endurance = None;
        if has_stamina(&setup) {
            endurance = Endurance::run(&setup, &question.work).await;
        }
        rows.push(Row {
            series,
            endurance,
            sprint,
            spread,
        });
    }
    rows
}

pub(super) fn table(rows: &[Row]) -> Table {
    let mut table = table_of(rows, |row| row.series)
        .column("top_speed", "Top speed", Unit::UnitsPerSecond, |row| {
            Some(row.settled()?.top_speed)
        })
        .decimals(2)
        .column("steps_to_top", "Steps to top speed", Unit::None, |row| {
            Some(row.settled()?.steps_to_top())
        })
        .column("steps_to_stop", "Steps to stop", Unit::None, |row| {
            row.moving()?.steps_to_stop()
        })
        .column(
            "ms_to_top",
            "Time to top speed",
            Unit::Milliseconds,
            |row| Some(row.settled()?.ms_to_top()),
        )
        .decimals(1)
        .column("ms_to_stop", "Time to stop", Unit::Milliseconds, |row| {
            row.moving()?.ms_to_stop()
        })
        .decimals(1);
    if rows.iter().any(|row| row.endurance.is_some()) {
        table = table
            .column("sprint_ms", "Stamina lasts", Unit::Milliseconds, |row| {
                Some(row.endurance.as_ref()?.sprint_ms())
            })
            .column(
                "tired_speed",
                "Speed without it",
                Unit::UnitsPerSecond,
                |row| row.tired_speed(),
            )
            .decimals(2)
            .column("refill_ms", "It refills in", Unit::Milliseconds, |row| {
                row.endurance.as_ref()?.refill_ms()
            });
    }
    table.finish()
}
