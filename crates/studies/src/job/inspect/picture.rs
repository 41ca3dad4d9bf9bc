//! The inspected step in a study's own figure, so that it is exported with it or by itself.

use hangtime_figure::{Table, Unit};
use hangtime_links::Series;

use super::{StageReport, StepReport};
use crate::job::study::Study;

const COMPONENTS: [[&str; 3]; 2] = [["vx_before", "vy_before", "vz_before"], ["vx", "vy", "vz"]];

impl StepReport {
    /// A row for each stage, with the velocity before and after it.
    pub fn table(&self) -> Table {
        let mut columns = Table::of(&self.stages)
            .column("stage", "Stage", Unit::None, |stage| stage.name)
            .column("ms", "Step", Unit::Milliseconds, |stage| stage.ms)
            .decimals(3);
        let velocities = [
            |stage: &StageReport| stage.before,
            |stage: &StageReport| stage.after,
        ];
        for (names, velocity) in COMPONENTS.into_iter().zip(velocities) {
            for (axis, name) in names.into_iter().enumerate() {
                let heading = name.replace('_', " ");
                columns = columns
                    .column(name, &heading, Unit::UnitsPerSecond, |stage| {
                        velocity(stage)[axis]
                    })
                    .decimals(3);
            }
        }
        columns.finish()
    }
}

impl Study {
    /// Marks the step on the curves, and draws it under them.
    pub(in crate::job) fn show_under(&mut self, report: StepReport) {
        self.figure.markers = report.markers;
        self.figure.inspected_seconds = Some(report.seconds as f32);
        for (index, panel) in report.diagrams.into_iter().enumerate() {
            let id = format!("step{}", index + 1);
            self.figure.panels.push(panel.with_id(&id));
        }
    }

    /// Makes the step the whole figure: its diagrams, its story and its stages.
    pub(in crate::job) fn show_only(&mut self, mut report: StepReport, series: &Series) {
        self.figure.table = report.table();
        let game = series.game_name();
        let whose = match &series.circumstance {
            circumstance if circumstance.contains(game) => circumstance.clone(),
            circumstance => format!("in {game} {circumstance}"),
        };
        self.figure.sentence = format!("This is step {} {whose}. {}", report.step, report.story);
        self.figure.details.clear();
        let others = self.figure.panels.drain(..).map(|panel| panel.id);
        self.figure.spare_panels.extend(others);
        report.markers.clear();
        for panel in &mut report.diagrams {
            panel.height *= 1.3;
        }
        self.show_under(report);
    }
}
