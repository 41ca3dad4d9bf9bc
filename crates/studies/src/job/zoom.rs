//! Showing part of the x axis.

use hangtime_figure::{Line, Note, Offer};

use super::link::Link;
use crate::settings::common::{MAX, MIN};
use crate::views::Chart;

pub(super) fn apply(charts: &mut [Chart], [min, max]: [Option<f64>; 2]) {
    for chart in charts.iter_mut().filter(|chart| chart.panel.zoomable) {
        let x = &mut chart.panel.x;
        x.min = min.or(x.min);
        x.max = max.or(x.max);
    }
}

/// A view with a usual range measures what is in range, and its own words say if that is nothing.
pub(super) fn nothing_in_range(link: &Link, charts: &[Chart]) -> Option<Note> {
    let [min, max] = link.query.range();
    if link.view().form.x.usual.is_some() || min.or(max).is_none() {
        return None;
    }
    let is_seen = |line: &Line| {
        let mut xs = line.points.iter().map(|point| f64::from(point[0]));
        xs.clone().any(|x| min.is_none_or(|min| x > min))
            && xs.any(|x| max.is_none_or(|max| x < max))
    };
    let zoomed = charts.iter().filter(|chart| chart.panel.zoomable);
    if zoomed.flat_map(|chart| chart.panel.lines()).any(is_seen) {
        return None;
    }
    let mut whole = link.query.clone();
    whole.clear(&[&MIN, &MAX]);
    Some(Note {
        text: "Nothing is in the range that the chart shows.".into(),
        offer: Some(Offer {
            label: "Show it all".into(),
            link: whole.with_strays(),
        }),
    })
}
