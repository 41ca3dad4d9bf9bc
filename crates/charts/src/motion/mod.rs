//! A panel's movers, at one moment.

mod overhead;
mod side;

use hangtime_figure::{Figure, Mover, Panel, PanelKind, Stroke};

use crate::geometry::{self, Spot};
use crate::pen::Pen;
use crate::plot::Plot;
pub(crate) use overhead::{ZONE_OPACITY, ZONES, overhead_height, tiles};
pub(crate) use side::box_of;

pub(crate) const DOT_RADIUS: f64 = 6.5;
/// Players who are fewer pixels apart than this would hide each other.
const SAME_SPOT: f64 = 2.0;

/// Whether its movers draw its main curves as they go.
pub(crate) fn has_trails(panel: &Panel) -> bool {
    panel.has_players() && !panel.movers.is_empty()
}

/// The players of a still picture. Its curves need no dots.
pub(crate) fn draw_still(figure: &Figure, panel: &Panel, plot: &Plot, pen: &Pen) {
    if panel.kind != PanelKind::Chart {
        for blast in panel.movers.iter().flat_map(|mover| &mover.blasts) {
            side::draw_blast(blast, None, plot, pen);
        }
        draw_movers(panel, plot, &|mover| figure.still_seconds(mover), pen);
    }
}

pub(crate) fn draw_moving(panel: &Panel, plot: &Plot, seconds: f32, pen: &Pen) {
    for mover in panel.movers.iter().filter(|_| has_trails(panel)) {
        let trail = mover.trail_until(seconds.min(mover.trail_end));
        let trail = Vec::from_iter(trail.map(|point| plot.spot(point)));
        for piece in plot.area.clip(&trail) {
            pen.curve(&geometry::simplified(&piece), mover.ink, Stroke::Main);
        }
        for blast in &mover.blasts {
            side::draw_blast(blast, Some(seconds), plot, pen);
        }
    }
    draw_movers(panel, plot, &|_| seconds, pen);
}

fn draw_movers(panel: &Panel, plot: &Plot, seconds_of: &dyn Fn(&Mover) -> f32, pen: &Pen) {
    if panel.kind == PanelKind::Overhead {
        for (mover, tile) in panel.movers.iter().zip(tiles(panel, plot.area)) {
            overhead::draw_tile(mover, seconds_of(mover), tile, pen);
        }
        return;
    }
    let moments = Vec::from_iter(panel.movers.iter().map(|mover| mover.at(seconds_of(mover))));
    let spots = Vec::from_iter(moments.iter().map(|moment| plot.spot(moment.at)));
    for (index, (mover, &moment)) in panel.movers.iter().zip(&moments).enumerate() {
        let spot = spots[index];
        let is_drawn = panel.has_players()
            && side::draw_player(mover, moment, weight(&spots, index), plot, pen);
        if !is_drawn && plot.area.grown(1.0).contains(spot) {
            pen.dot(spot, DOT_RADIUS, pen.style.palette.background.into());
            pen.dot(spot, DOT_RADIUS - 1.5, pen.colour(mover.ink).into());
        }
    }
}

/// How thickly a player is drawn, from 1 down. Of those at one spot each is thinner than the last, so that all show.
fn weight(spots: &[Spot], index: usize) -> f64 {
    let count_with_it = |some: &[Spot]| {
        let others = some
            .iter()
            .filter(|&&other| geometry::distance(other, spots[index]) < SAME_SPOT);
        others.count() as f64
    };
    count_with_it(&spots[index..]) / count_with_it(spots).max(1.0)
}
