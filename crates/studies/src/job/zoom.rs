//! Showing part of an axis.

use hangtime_figure::{Figure, Line, Note, Offer, Panel, Stroke};
use hangtime_links::common::{MAX, MIN, Y_MAX, Y_MIN};

use super::link::Link;
use crate::views::Chart;

pub(super) fn apply(charts: &mut [Chart], [min, max]: [Option<f64>; 2]) {
    for chart in charts.iter_mut().filter(|chart| chart.panel.zoomable) {
        let x = &mut chart.panel.x;
        x.min = min.or(x.min);
        x.max = max.or(x.max);
        if min.or(max).is_some() {
            chart.panel.free_the_axes();
        }
    }
}

/// A view with a usual range measures what is in it, and its own words say if that is nothing.
pub(super) fn nothing_in_range(link: &Link, figure: &Figure) -> Option<Note> {
    let series = link.query.unlabelled_series(0);
    let x_range = match link.view().form.x.usual {
        Some(_) => [None; 2],
        None => link.query.range(),
    };
    let y_range = [series.get(&Y_MIN), series.get(&Y_MAX)];
    let zoomed = figure.panels.iter().filter(|panel| panel.zoomable);
    let lead = figure.lead_panel().map(|lead| &figure.panels[lead]);
    if !all_miss(zoomed.collect(), 0, x_range) && !all_miss(Vec::from_iter(lead), 1, y_range) {
        return None;
    }
    let mut whole = link.query.clone();
    whole.clear(&[&MIN, &MAX, &Y_MIN, &Y_MAX]);
    Some(Note {
        text: "Nothing is in the range that the chart shows.".into(),
        offer: Some(Offer {
            label: "Show it all".into(),
            link: whole.with_strays(),
        }),
    })
}

/// Whether these panels have curves, and none has an x (0) or a y (1) in the range.
fn all_miss(panels: Vec<&Panel>, axis: usize, [min, max]: [Option<f64>; 2]) -> bool {
    let is_seen = |line: &&Line| {
        let mut values = line.points.iter().map(|point| f64::from(point[axis]));
        values
            .clone()
            .any(|value| min.is_none_or(|min| value > min))
            && values.any(|value| max.is_none_or(|max| value < max))
    };
    let lines = panels.into_iter().flat_map(Panel::lines);
    let curves: Vec<_> = lines.filter(|line| line.stroke == Stroke::Main).collect();
    min.or(max).is_some() && !curves.is_empty() && !curves.iter().any(is_seen)
}
