use hangtime_core::KeptFall;
use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Fill, Ink, Mark, Panel, Point, Unit};
use hangtime_lab::Track;

use super::measure::{Luck, NEARBY, Row, ShownBand, Tested, bounce_step};
use super::words::verdict;
use crate::views::answer::{Chart, Projection};
use crate::views::question::Question;
use crate::views::shared::axes::{axis, time_axis, zoomable};
use crate::views::shared::marks::{dot, label, named_curve, named_rect, point, rect};
use crate::views::shared::numbers::least;
use crate::views::shared::projections::{height_by_time, points_of, speed_by_time};

/// How many whole heights are labelled, shared among the series.
const MAX_LABELLED: usize = 240;
/// In a wider range, the bands between whole heights would make a barcode of it.
const MAX_SPAN_IN_FULL: f64 = 64.0;
/// Where bars start and end in their row, from its top.
const TALL_BAR: [f32; 2] = [0.55, 0.92];
const SHORT_BAR: [f32; 2] = [0.75, 0.92];
const BAR_OF_LUCK: [f32; 2] = [0.3, 0.95];
/// A bar for a smaller share of a clock's phases would not be seen.
const MIN_SHARE: f32 = 0.04;

/// The tested height comes first, since it is what was asked.
pub(super) fn charts(question: &Question, rows: &[Row]) -> Vec<Chart> {
    let Some(near) = neighbours(rows) else {
        return vec![bands(question, rows), falls(rows)];
    };
    let moves = |track: &Track| track.speed(0) > 0.0;
    let height = axis("The tested drop: height", Unit::Units);
    let speed = axis("The tested drop: forward speed", Unit::UnitsPerSecond).starting_at(0.0);
    let mut charts = vec![near];
    charts.extend(drops(rows, "height", height, height_by_time, &|track| {
        !moves(track)
    }));
    charts.extend(drops(rows, "speed", speed, speed_by_time, &moves));
    charts.push(bands(question, rows));
    charts
}

fn height_axis() -> Axis {
    axis("Height from floor to floor", Unit::Units)
}

fn row_axis(name: &str, rows: &[Row]) -> Axis {
    Axis::of_rows(
        name,
        rows.iter().map(|row| row.series.label.clone()).collect(),
    )
}

/// A tile for each whole height around the tested one.
fn neighbours(rows: &[Row]) -> Option<Chart> {
    let heights = || {
        rows.iter()
            .filter_map(|row| Some(row.tested.as_ref()?.height.round()))
    };
    let low = (heights().reduce(f64::min)? - NEARBY).max(1.0);
    let high = heights().reduce(f64::max)? + NEARBY;
    let x_axis = height_axis().spanning(low - 0.5, high + 0.5);
    let mut panel = Panel::new(
        x_axis,
        row_axis("The heights around it; solid red is one to avoid", rows),
    );
    panel.height = 1.8;
    for row in rows {
        let Some(tested) = &row.tested else { continue };
        let y = TALL_BAR.map(|share| row.series.index as f32 + share);
        for &(whole, overbounces) in &tested.neighbours {
            let (ink, fill) = match overbounces {
                true => (Ink::Bad, Fill::Solid),
                false if whole == tested.height => (Ink::Good, Fill::Outlined),
                false => (Ink::Guide, Fill::Tint),
            };
            let x = [whole as f32 - 0.48, whole as f32 + 0.48];
            panel
                .marks
                .push(named_rect(&whole.to_string(), ink, fill, x, y));
        }
        panel.marks.push(verdict_label(row, tested, y[0]));
    }
    Some(Chart::new("near", panel))
}

fn verdict_label(row: &Row, tested: &Tested, y: f32) -> Mark {
    let ink = if tested.overbounces == Some(true) {
        Ink::Bad
    } else {
        Ink::Good
    };
    let text = format!("a drop of {} {}", prose(tested.height, 3), verdict(row));
    label(ink, [tested.height as f32, y], text)
}

fn bands(question: &Question, rows: &[Row]) -> Chart {
    let is_in_full = question.max - question.min <= MAX_SPAN_IN_FULL
        || rows.iter().all(|row| row.wholes().is_empty());
    let bounces = |row: &Row| row.series.profile().kept_fall == KeptFall::Overbounce;
    let verb = if rows.iter().all(bounces) {
        "overbounce"
    } else {
        "land with the fall's speed intact"
    };
    let name = if rows.iter().any(|row| row.luck.is_some()) {
        format!("Whole heights that {verb}; a full bar means every time")
    } else if is_in_full {
        format!("Heights that {verb}; a tall bar has a whole height in it")
    } else {
        format!("Whole heights that {verb}")
    };
    let mut panel = zoomable(height_axis(), row_axis(&name, rows));
    let has_luck = rows.iter().any(|row| row.luck.is_some());
    panel.height = if has_luck { 3.2 } else { 1.6 };
    for row in rows {
        let ink = row.series.ink();
        let top = row.series.index as f32;
        panel.marks.extend(match &row.luck {
            Some(luck) => bars_of_luck(row, luck),
            None => bars_of_bands(row, is_in_full),
        });
        let mut wholes = row.wholes();
        // Where numbers compete for room, the tested one must win.
        let is_tested = |whole: &f64| {
            row.tested
                .as_ref()
                .is_some_and(|tested| tested.height == *whole)
        };
        if let Some(place) = wholes.iter().position(is_tested) {
            wholes[..=place].rotate_right(1);
        }
        let (most, label_top) = match row.luck {
            Some(_) => (MAX_LABELLED / 4, top + BAR_OF_LUCK[0]),
            None => (MAX_LABELLED, top + TALL_BAR[0]),
        };
        if wholes.len() * rows.len() <= most {
            let name = |whole: f64| label(ink, [whole as f32, label_top], whole.to_string());
            panel.marks.extend(wholes.into_iter().map(name));
        }
    }
    Chart::new("bands", panel)
}

fn bars_of_bands(row: &Row, is_in_full: bool) -> Vec<Mark> {
    let bar = |band: &ShownBand| {
        let bar = match band.wholes.is_empty() {
            true => SHORT_BAR,
            false => TALL_BAR,
        };
        let x = [band.low as f32, band.high as f32];
        let y = bar.map(|share| row.series.index as f32 + share);
        rect(row.series.ink(), Fill::Solid, x, y)
    };
    let shown = row.bands.iter();
    let shown = shown.filter(|band| is_in_full || !band.wholes.is_empty());
    shown.map(bar).collect()
}

fn bars_of_luck(row: &Row, luck: &Luck) -> Vec<Mark> {
    let [top, bottom] = BAR_OF_LUCK.map(|share| row.series.index as f32 + share);
    let bar = |&(whole, count): &(f64, usize)| {
        let share = (count as f32 / luck.phases as f32).max(MIN_SHARE);
        let x = [whole as f32 - 0.4, whole as f32 + 0.4];
        let y = [bottom - share * (bottom - top), bottom];
        rect(row.series.ink(), Fill::Solid, x, y)
    };
    let every_time = rect(Ink::Guide, Fill::Tint, [f32::MIN, f32::MAX], [top, bottom]);
    let bars = luck.wholes.iter().map(bar);
    [every_time].into_iter().chain(bars).collect()
}

/// How much speed there is to keep, with a dot at each whole height that keeps it.
fn falls(rows: &[Row]) -> Chart {
    let y_axis = axis(
        "Falling speed on landing; a dot marks each of those heights",
        Unit::UnitsPerSecond,
    );
    let mut panel = zoomable(height_axis(), y_axis.starting_at(0.0));
    panel.height = 0.55;
    for row in rows {
        let fall = &row.free_fall;
        let at = |step| point(-fall.height(step), f64::from(-fall.body(step).velocity.z));
        let points: Vec<Point> = (0..=fall.steps())
            .map(at)
            .filter(|&[depth, speed]| depth >= 0.0 && speed > 0.0)
            .collect();
        for whole in row.wholes().into_iter().take(MAX_LABELLED) {
            let nearest = least(&points, |[depth, _]| {
                Some((f64::from(*depth) - whole).abs())
            });
            panel
                .marks
                .extend(nearest.map(|(&at, _)| dot(row.series.ink(), at)));
        }
        panel.marks.push(named_curve(row.series, points));
    }
    Chart::new("fall", panel)
}

/// `None` if there would be no curve.
fn drops(
    rows: &[Row],
    id: &'static str,
    y_axis: Axis,
    projection: Projection,
    is_shown: &dyn Fn(&Track) -> bool,
) -> Option<Chart> {
    let curve = |row: &Row| {
        let track = &row.tested.as_ref()?.track;
        let mut marks = vec![named_curve(row.series, points_of(track, projection))];
        let bounce = bounce_step(track).map(|step| projection(track, step));
        marks.extend(bounce.map(|at| label(row.series.ink(), at, "the overbounce")));
        is_shown(track).then_some(marks)
    };
    let panel = Panel {
        height: 0.5,
        marks: rows.iter().filter_map(curve).flatten().collect(),
        ..Panel::new(time_axis(), y_axis)
    };
    (!panel.marks.is_empty()).then(|| Chart::of_tracks(id, panel, projection))
}
