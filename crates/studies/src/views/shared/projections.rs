//! The ways of plotting a track.

use hangtime_figure::Point;
use hangtime_lab::Track;

use super::numbers::greatest;
use crate::views::answer::Projection;

pub fn points_of(track: &Track, projection: Projection) -> Vec<Point> {
    (0..=track.steps())
        .map(|step| projection(track, step))
        .collect()
}

/// The step at which a track is highest, from step `first` on.
pub fn highest_step(track: &Track, first: usize) -> usize {
    let top = greatest(first..=track.steps(), |&step| Some(track.height(step)));
    top.map_or(first, |(step, _)| step)
}

pub fn height_by_time(track: &Track, step: usize) -> Point {
    [track.seconds(step) as f32, track.height(step) as f32]
}

pub fn height_by_distance(track: &Track, step: usize) -> Point {
    [track.distance(step) as f32, track.height(step) as f32]
}

pub fn speed_by_time(track: &Track, step: usize) -> Point {
    [track.seconds(step) as f32, track.speed(step) as f32]
}

pub fn from_above(track: &Track, step: usize) -> Point {
    let offset = track.offset(step);
    [offset.x, offset.y]
}

pub fn from_the_side(track: &Track, step: usize) -> Point {
    [track.progress(step) as f32, track.offset(step).z]
}
