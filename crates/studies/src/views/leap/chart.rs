use std::sync::Arc;

use hangtime_core::{Bounds, Profile, Vec3};
use hangtime_figure::{Camera, Ink, Mark, Model, Mover, Path, PinKind, Position, Stroke, Unit};
use hangtime_lab::{LeapRun, Track};
use hangtime_map::{Map, MapWorld, Slice};

use super::measure::Row;
use crate::views::answer::Chart;
use crate::views::question::Question;
use crate::views::shared::axes::axis;
use crate::views::shared::human;
use crate::views::shared::marks::{curve, value_label};
use crate::views::shared::motion::{place, player, shown_steps};
use crate::views::shared::projections::{from_the_side, highest_step, points_of};
use crate::views::shared::scenery::{USUAL_TILT, feet, model_of, panel_of, remark, show_whole};

/// So much of the map round the runs is in the picture, to place them by.
const SURROUNDINGS: f32 = 100.0;
/// The leap runs to the right and this far away from the reader, so that the face of a ledge is seen.
const ASKEW_DEGREES: f32 = 35.0;
/// Floors more than this above the higher place would only hide it.
const CUT_ABOVE: f32 = 48.0;
/// A player is a little narrower than this.
const STANDING_ROOM: f32 = 38.0;
/// A miss is shown until it is this far below both places.
const MAX_FALL: f32 = 72.0;

/// So many of a human's other tries are drawn, each through so many points.
const DRAWN_TRIES: usize = 19;
const POINTS_A_TRY: usize = 30;

pub(super) fn charts(question: &Question, map: &Arc<Map>, rows: &[Row]) -> Vec<Chart> {
    let mut model = model_of(map);
    let places = rows
        .iter()
        .map(|row| row.places)
        .max_by_key(|places| places.iter().flatten().count())
        .unwrap_or_default();
    let runs: Vec<_> = rows
        .iter()
        .filter_map(|row| Some((row, row.run()?)))
        .collect();
    let lead = runs
        .iter()
        .find(|(row, run)| row.series.index == question.focus().index && run.landing.is_some());
    let lead = lead
        .or(runs.iter().find(|(_, run)| run.landing.is_some()))
        .or(runs.first());
    let named = places.into_iter().zip(["from", "to"]);
    model.pins.splice(
        0..0,
        named.filter_map(|(at, name)| Some(remark(Ink::Text, feet(at?), name.into()))),
    );
    let (Some(&(_, lead)), [Some(from), Some(to)]) = (lead, places) else {
        show_whole(&mut model, map);
        return vec![Chart::new("map", panel_of(model))];
    };
    let lowest = from.z.min(to.z) - MAX_FALL;
    let shown: Vec<_> = runs
        .iter()
        .scan(0_u8, |landers, &(row, run)| {
            let shown = Shown::new(row, run, lowest, *landers);
            *landers += u8::from(run.landing.is_some());
            Some(shown)
        })
        .collect();
    let origins = shown
        .iter()
        .flat_map(|it| it.track.bodies())
        .map(|body| body.origin);
    let bounds: Bounds = origins.chain([from, to]).map(Bounds::at).collect();
    let start = lead.track.body(lead.take_off).origin;
    let lines = [
        lead.track.body(step_on_far_side(lead, 0)).origin - start,
        to - from,
    ];
    let line = lines
        .map(Vec3::flat)
        .into_iter()
        .find(|line| line.length() > 8.0);
    let line = line.map_or(Vec3::AXES[0], Vec3::unit);
    let is_near =
        |at: Position| (Vec3::from(at) - from).length() < (to - from).length() + 3.0 * SURROUNDINGS;
    model.pins.retain(|pin| match pin.kind {
        PinKind::Spawn | PinKind::Supply => false,
        PinKind::Pad | PinKind::Teleporter => is_near(pin.at),
        _ => true,
    });
    add_runs(&mut model, &shown);
    frame(&mut model, bounds, line, from.z.max(to.z));
    let mut map_panel = panel_of(model);
    map_panel.height = 0.72;
    vec![
        Chart::new("map", map_panel),
        side_view(map, &shown, start, line, [from, to]),
    ]
}

/// Where a still picture has a player who has landed: well onto the floor, and beyond so many others.
fn step_on_far_side(run: &LeapRun, others: u8) -> usize {
    let (track, end) = (&run.track, run.track.steps());
    let landing = run.landing.unwrap_or(end);
    let walked = |step: usize| {
        (track.body(step).origin - track.body(landing).origin)
            .flat()
            .length()
    };
    let room = STANDING_ROOM * (0.5 + f32::from(others));
    (landing..end)
        .find(|&step| walked(step) >= room)
        .unwrap_or(end)
}

/// As much of a run as is shown.
struct Shown<'a> {
    row: &'a Row<'a>,
    track: Track,
    /// The step at which a still picture has it.
    still: usize,
    outcome: &'static str,
}

impl<'a> Shown<'a> {
    fn new(row: &'a Row<'a>, run: &LeapRun, lowest: f32, earlier_landers: u8) -> Self {
        let mut track = run.track.clone();
        let fallen = track
            .bodies()
            .iter()
            .position(|body| body.origin.z < lowest);
        track.truncate(
            fallen
                .filter(|_| run.landing.is_none())
                .unwrap_or(usize::MAX),
        );
        let to = row.places[1].unwrap_or_default();
        let apex = highest_step(&track, run.take_off.min(track.steps()));
        let is_too_low = track.body(apex).origin.z < to.z;
        let last_in_sight = (apex..=track.steps())
            .take_while(|&step| track.body(step).origin.z > to.z - 24.0)
            .last();
        let (still, outcome) = match run.landing {
            Some(_) if row.is_a_walk() => (track.steps(), "walks"),
            Some(_) => (step_on_far_side(run, earlier_landers), "lands"),
            None if is_too_low => (apex, "too low"),
            None => (last_in_sight.unwrap_or(apex), "misses"),
        };
        Self {
            row,
            track,
            still,
            outcome,
        }
    }

    fn mover(&self, track: &Track) -> Mover {
        Mover {
            still: track.seconds(self.still) as f32,
            ..player(self.row.series, track, from_the_side)
        }
    }
}

fn add_runs(model: &mut Model, shown: &[Shown]) {
    for run in shown {
        let (series, track) = (run.row.series, &run.track);
        let steps = shown_steps(track.steps(), track.seconds(track.steps()));
        let points: Vec<_> = steps.map(|step| feet(track.body(step).origin)).collect();
        let tally = run
            .row
            .tries_made()
            .filter(|_| !run.row.is_a_walk())
            .map(|made| human::tally(made, "land", run.row.landed().is_some()));
        let name = format!(
            "{}: {}",
            series.label,
            tally.as_deref().unwrap_or(run.outcome)
        );
        model.paths.extend(other_tries(run.row));
        model.pins.insert(
            series.index.min(model.pins.len()),
            remark(series.ink(), feet(track.body(run.still).origin), name),
        );
        model.players.push((run.mover(track), points.clone()));
        model.paths.push(Path {
            label: series.label.clone(),
            ink: series.ink(),
            stroke: Stroke::Main,
            points,
        });
    }
}

/// The flights of a few of a human's tries, which show how they spread.
fn other_tries(row: &Row) -> impl Iterator<Item = Path> {
    let flight = |run: &LeapRun| {
        let steps = run.take_off..=run.landing.unwrap_or(run.track.steps());
        let stride = steps.clone().count().div_ceil(POINTS_A_TRY).max(1);
        let some = steps.clone().step_by(stride).chain([*steps.end()]);
        Path {
            label: String::new(),
            ink: row.series.ink(),
            stroke: Stroke::Thin,
            points: some.map(|step| feet(run.track.body(step).origin)).collect(),
        }
    };
    row.tries
        .iter()
        .flatten()
        .skip(1)
        .take(DRAWN_TRIES)
        .map(flight)
}

fn frame(model: &mut Model, bounds: Bounds, line: Vec3, highest: f32) {
    let middle = (bounds.min + bounds.max) * 0.5;
    let radius = (bounds.max - bounds.min).flat().length() / 2.0 + SURROUNDINGS;
    let round = (0..12_u8).map(|twelfth| {
        let (sin, cos) = libm::sincosf(f32::from(twelfth) * 30_f32.to_radians());
        [middle.x + radius * cos, middle.y + radius * sin]
    });
    let heights = [bounds.min.z - Profile::ORIGIN_HEIGHT, bounds.max.z];
    model.subject = round
        .flat_map(|[x, y]| -> [Position; 2] { heights.map(|z| [x, y, z]) })
        .collect();
    model.heights[0] = model.heights[0].max(heights[0] - 3.0 * SURROUNDINGS);
    model.usual = Camera {
        turn: Some((ASKEW_DEGREES - libm::atan2f(line.y, line.x).to_degrees()).round()),
        tilt: Some(USUAL_TILT - 15.0),
        cut: Some((highest - Profile::ORIGIN_HEIGHT + CUT_ABOVE).round()),
        ..Camera::default()
    };
}

fn side_view(map: &Arc<Map>, shown: &[Shown], start: Vec3, line: Vec3, places: [Vec3; 2]) -> Chart {
    let profile = shown[0].row.series.profile();
    let in_slice = |run: &Shown| {
        let mut track = run.track.clone().measured_along(start, line);
        // A miss that glances off to one side would seem to fall through the ground that is drawn.
        let is_aside = |&step: &usize| {
            (track.sideways(step) - track.sideways(run.still)).abs()
                > f64::from(profile.half_width) / 2.0
        };
        track.truncate(
            (run.still..=track.steps())
                .find(is_aside)
                .unwrap_or(usize::MAX),
        );
        track
    };
    let tracks: Vec<_> = shown.iter().map(in_slice).collect();
    let points = tracks
        .iter()
        .flat_map(|track| points_of(track, from_the_side));
    let Bounds { min, max } = points
        .map(|[x, z]| Bounds::at(Vec3::new(x, 0.0, z)))
        .collect();
    let floor = start.z - Profile::ORIGIN_HEIGHT - profile.stand_off;
    let x = [min.x - 48.0, max.x + 64.0];
    let z = [
        min.z.min(places[1].z - start.z) - 24.0,
        max.z.max(places[1].z - start.z) + profile.box_height + 16.0,
    ];
    let span =
        |[low, high]: [f32; 2], name| axis(name, Unit::Units).spanning(low.into(), high.into());
    let mut panel = place(
        span(x, "Distance from the take-off"),
        span(z, "Height of the feet"),
    );
    panel.height = 0.6;
    // A wide plot shows more than its runs, to each side and above.
    let reach = 4.0 * (x[1] - x[0]).max(z[1] - z[0]);
    let slice = Slice {
        origin: start,
        direction: line,
        half_width: profile.half_width - 1.0,
        along: [x[0] - reach, x[1] + reach],
        heights: [floor + z[0] - 8.0, floor + z[1] + reach],
    };
    for rings in MapWorld::explored(map).section(&slice) {
        let lowered = |ring: Vec<[f32; 2]>| ring.into_iter().map(|[x, z]| [x, z - floor]).collect();
        panel
            .marks
            .push(Mark::Ground(rings.into_iter().map(lowered).collect()));
    }
    for (run, track) in shown.iter().zip(&tracks) {
        let series = run.row.series;
        panel
            .marks
            .push(Mark::Line(curve(series, points_of(track, from_the_side))));
        panel.marks.push(value_label(
            series,
            from_the_side(track, run.still),
            run.outcome,
        ));
        panel.movers.push(run.mover(track));
    }
    Chart::new("side", panel)
}
