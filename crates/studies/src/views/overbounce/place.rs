//! One drop from the side: the tested one, or else one that overbounces.

use hangtime_figure::number::prose;
use hangtime_figure::{Ink, Mark, Mover, Panel, Unit};
use hangtime_lab::{Departure, Keys, Outline, Track, Work};

use super::measure::{Row, bounce_step, fall_of};
use super::settings::DROP;
use crate::views::answer::Chart;
use crate::views::shared::axes::axis;
use crate::views::shared::ground;
use crate::views::shared::marks::{add_distinct, curve, label, room_for, value_label};
use crate::views::shared::motion::{COAST_MS, lane_width, place, player};
use crate::views::shared::numbers::least;
use crate::views::shared::projections::{height_by_distance, highest_step};

/// With no height to test, the one that is shown is the nearest to this that overbounces.
const USUAL_HEIGHT: f64 = 256.0;
const TOWER_WIDTH: f32 = 48.0;

pub(super) struct ShownDrop<'a> {
    pub row: &'a Row<'a>,
    pub height: f64,
    /// It goes on through the bounce.
    track: Track,
    /// The step that turns the fall into new speed.
    bounce: Option<usize>,
}

impl ShownDrop<'_> {
    /// The time to the first landing, or else to the end.
    pub fn landing_seconds(&self) -> f64 {
        let track = &self.track;
        let has_landed = |&step: &usize| track.body(step).on_ground || track.height(step) < 1.0;
        let landing = (1..track.steps()).find(has_landed);
        track.seconds(landing.unwrap_or(track.steps()))
    }
}

pub(super) async fn drops<'a>(rows: &'a [Row<'a>], work: &Work) -> Vec<ShownDrop<'a>> {
    let is_any_tested = rows.iter().any(|row| row.tested.is_some());
    let wholes = rows.iter().flat_map(Row::wholes).filter(|_| !is_any_tested);
    let example = least(wholes, |whole| Some((whole - USUAL_HEIGHT).abs()));
    let mut drops = Vec::new();
    for row in rows {
        let (height, track) = match (&row.tested, example) {
            (Some(tested), _) => (tested.height, tested.track.clone()),
            (None, Some((height, _))) => (height, fall_of(row.series).drop(height, work).await),
            (None, None) => continue,
        };
        let bounce = bounce_step(&track);
        // A bounce takes as long to go up as the fall took to come down.
        let rise_ms = bounce.map_or(0.0, |step| track.ms(step));
        let track = track
            .followed(&row.series.setup(), Keys::None, rise_ms.max(COAST_MS), work)
            .await;
        drops.push(ShownDrop {
            row,
            height,
            track,
            bounce,
        });
    }
    drops
}

pub(super) fn side_view(drops: &[ShownDrop]) -> Option<Chart> {
    let highest = drops.iter().map(|drop| drop.height).reduce(f64::max)?;
    let lane = match drops
        .iter()
        .any(|drop| drop.row.series.get(&DROP) == Departure::Fall)
    {
        true => lane_width(highest as f32, drops.len()) + TOWER_WIDTH,
        false => 0.0,
    };
    let mut panel = place(axis("Distance", Unit::Units), axis("Height", Unit::Units));
    panel.height = 0.75;
    panel.marks.extend(ground::floor(&Outline::level(0.0)));
    let mut named = Vec::new();
    for (index, drop) in drops
        .iter()
        .enumerate()
        .filter(|(_, drop)| drop.height > 0.0)
    {
        if !named.contains(&drop.height) {
            let at = [
                lane * index as f32 + edge(drop) - TOWER_WIDTH,
                drop.height as f32,
            ];
            panel.marks.push(label(
                Ink::Guide,
                at,
                format!("a drop of {}", prose(drop.height, 3)),
            ));
            named.push(drop.height);
        }
    }
    for (index, drop) in drops.iter().enumerate() {
        add_drop(&mut panel, drop, lane * index as f32);
    }
    Some(Chart::new("side", panel))
}

/// The x at which the upper floor ends, which is behind the player's heels.
fn edge(drop: &ShownDrop) -> f32 {
    -drop.row.series.profile().half_width
}

fn add_drop(panel: &mut Panel, drop: &ShownDrop, start: f32) {
    let ShownDrop { row, track, .. } = drop;
    let [left, right] = [-TOWER_WIDTH, 0.0].map(|x| start + edge(drop) + x);
    let top = drop.height as f32;
    add_distinct(panel, ground::block([left, right], top));

    let mover = Mover {
        still: track.seconds(still_step(drop)) as f32,
        ..player(row.series, track, height_by_distance).shifted(start)
    };
    let end = mover.at(f32::MAX).at[0] + TOWER_WIDTH;
    let peak = mover
        .moments
        .iter()
        .map(|moment| moment.at[1])
        .fold(top, f32::max);
    panel.marks.extend([
        room_for(&[
            [left - TOWER_WIDTH, 0.0],
            [end, peak + row.series.profile().box_height],
        ]),
        Mark::Line(curve(row.series, mover.trail())),
        value_label(row.series, mover.at(mover.still).at, &outcome(drop)),
    ]);
    panel.movers.push(mover);
}

/// A bounce straight up is shown on its way, and all else at its end.
fn still_step(ShownDrop { track, bounce, .. }: &ShownDrop) -> usize {
    let rising = bounce.filter(|&step| track.body(step).velocity.z > 0.0);
    rising.map_or(track.steps(), |first| {
        first.midpoint(highest_step(track, first))
    })
}

fn outcome(
    ShownDrop {
        row, track, bounce, ..
    }: &ShownDrop,
) -> String {
    let phase = if row.luck.is_some() {
        ", this time"
    } else {
        ""
    };
    let what = match bounce {
        Some(step) if track.body(*step).velocity.z > 0.0 => "bounces",
        Some(_) => "shoots forward",
        None if track.last().on_ground => "lands",
        None => "is still falling",
    };
    format!("{what}{phase}")
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure;
    use super::*;
    use crate::views::Question;

    #[test]
    fn a_player_is_seen_to_bounce_just_where_the_height_overbounces() {
        for (departure, height) in ["fall", "jump"]
            .into_iter()
            .flat_map(|it| (250..275).map(move |height| (it, height)))
        {
            let question = Question::of(&format!(
                "view=overbounce&fps=60,125,333&drop={departure}&height={height}&max=1"
            ));
            let rows = finish(measure::drops(&question));
            for drop in finish(drops(&rows, &question.work)) {
                let overbounces = drop.row.tested.as_ref().unwrap().overbounces;
                assert_eq!(
                    Some(drop.bounce.is_some()),
                    overbounces,
                    "{departure} {height}"
                );
            }
        }
    }
}
