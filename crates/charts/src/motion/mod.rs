//! A panel's movers, at one moment.

mod overhead;
mod side;

use hangtime_figure::{Figure, Mover, Panel, PanelKind, Stroke};

use crate::geometry;
use crate::pen::Pen;
use crate::plot::Plot;
pub(crate) use overhead::{ZONE_OPACITY, ZONES, overhead_height, tiles};
pub(crate) use side::box_of;

/// Whether its movers draw its main curves as they go.
pub(crate) fn has_trails(panel: &Panel) -> bool {
    panel.kind == PanelKind::Place && !panel.movers.is_empty()
}

/// The players of a still picture. Its curves need no dots.
pub(crate) fn draw_still(figure: &Figure, panel: &Panel, plot: &Plot, pen: &Pen) {
    if panel.kind != PanelKind::Chart {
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
        side::draw_blast(mover, seconds, plot, pen);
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
    for mover in &panel.movers {
        let moment = mover.at(seconds_of(mover));
        let spot = plot.spot(moment.at);
        let is_drawn =
            panel.kind == PanelKind::Place && side::draw_player(mover, moment, plot, pen);
        if !is_drawn && plot.area.grown(1.0).contains(spot) {
            pen.dot(spot, 6.5, pen.style.palette.background.into());
            pen.dot(spot, 5.0, pen.colour(mover.ink).into());
        }
    }
}
