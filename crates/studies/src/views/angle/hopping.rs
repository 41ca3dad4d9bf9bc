//! Players who hop on at the best angle, from the speed that is asked about.

use hangtime_figure::Mover;
use hangtime_lab::{Practice, Work};

use super::measure::Row;
use crate::views::answer::Chart;
use crate::views::shared::motion::{overhead, pilot};

const SECONDS: f64 = 3.0;

/// A still picture shows the start, which is the moment that the other panels are about.
pub(super) async fn chart(rows: &[Row<'_>], work: &Work) -> Option<Chart> {
    let mut movers = Vec::new();
    for row in rows
        .iter()
        .filter(|row| row.advice.is_some() && row.setup.is_ballistic())
    {
        let mut practice = Practice::new(&row.setup);
        let mut poses = Vec::new();
        while practice.seconds() < SECONDS {
            poses.push(practice.step_on_best_angle());
        }
        movers.extend(pilot(row.series, &poses).map(|mover| Mover {
            still: 0.0,
            ..mover
        }));
        work.pause().await;
    }
    let title = "Hops on the best angle";
    (!movers.is_empty()).then(|| {
        Chart::new(
            "above",
            overhead(title, rows.iter().map(|row| row.series), movers),
        )
    })
}
