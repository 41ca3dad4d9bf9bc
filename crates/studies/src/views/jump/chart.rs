use hangtime_figure::number::fixed;
use hangtime_figure::{Line, Mark, Panel, Unit};
use hangtime_lab::Setup;

use super::measure::{Jumps, Row};
use super::place;
use super::settings::Against;
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, time_axis, zoomable};
use crate::views::shared::formulas;
use crate::views::shared::ideal::{ideal_apex, ideal_seconds};
use crate::views::shared::marks::{curve, point, value_label};
use crate::views::shared::mishaps::MAX_RUN_SECONDS;
use crate::views::shared::projections::points_of;

const IDEAL_ARC_PIECES: u32 = 64;

pub(super) fn arcs(jumps: &Jumps) -> Chart {
    let mut panel = match &jumps.stage {
        Some(stage) => place::panel(&jumps.rows, stage),
        None => on_axes(jumps),
    };
    let mut behind = Vec::new();
    // The sentence compares a jump with the ideal arc only where there is no other jump.
    if let [only] = &jumps.rows[..] {
        behind.extend(ideal_arc(&only.setup, jumps.against));
        panel.formula = (!behind.is_empty()).then(|| formulas::ideal_arc(&only.setup));
    }
    for (row, spread) in jumps.rows.iter().zip(&jumps.spreads) {
        behind.extend(spread.band(row.series));
    }
    panel.marks = [behind, peak_labels(jumps), panel.marks].concat();
    Chart::of_tracks("arc", panel, jumps.projection)
}

fn on_axes(jumps: &Jumps) -> Panel {
    let x_axis = match jumps.against {
        Against::Distance => axis("Distance", Unit::Units).starting_at(0.0),
        Against::Time => time_axis(),
    };
    let mut panel = zoomable(x_axis, axis("Height", Unit::Units));
    for Row { series, jump, .. } in &jumps.rows {
        panel.marks.push(Mark::Line(Line {
            // Otherwise the label on its peak names it.
            named: jump.apex_step.is_none(),
            ..curve(series, points_of(&jump.track, jumps.projection))
        }));
    }
    panel
}

/// The first label gets the best place, above its peak, so the highest peak goes first.
fn peak_labels(jumps: &Jumps) -> Vec<Mark> {
    let mut apexes = Vec::new();
    let mut labels = Vec::new();
    for Row { series, jump, .. } in &jumps.rows {
        let Some(step) = jump.apex_step else { continue };
        let apex = jump.track.height(step);
        let peak = (jumps.projection)(&jump.track, step);
        let rank = apexes.partition_point(|&higher| higher >= apex);
        apexes.insert(rank, apex);
        labels.insert(rank, value_label(series, peak, &fixed(apex, 2)));
    }
    labels
}

fn ideal_arc(setup: &Setup, against: Against) -> Option<Mark> {
    let apex = ideal_apex(setup)?;
    let seconds = ideal_seconds(setup);
    let length = match against {
        Against::Distance => seconds * setup.runway.start_speed,
        Against::Time => seconds,
    };
    if !setup.is_ballistic() || seconds > MAX_RUN_SECONDS || length <= 0.0 {
        return None;
    }
    let points = (0..=IDEAL_ARC_PIECES).map(|index| {
        let share = f64::from(index) / f64::from(IDEAL_ARC_PIECES);
        point(share * length, 4.0 * apex * share * (1.0 - share))
    });
    Some(Mark::Line(Line::reference("ideal arc", points.collect())))
}
