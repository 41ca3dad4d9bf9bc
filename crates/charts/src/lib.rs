//! Draws any figure with `plotters`, on any backend. It knows no physics and no particular view.
//!
//! A [`Layout`] is made first, since a figure's height follows from its width and its text.

#![warn(missing_docs)]

mod axes;
mod geometry;
#[cfg(feature = "gif")]
mod gif;
mod labels;
mod layout;
mod legend;
mod marks;
mod model;
mod motion;
mod page;
mod palette;
mod pen;
mod placement;
mod plot;
#[cfg(feature = "raster")]
mod raster;
mod readout;
mod scale;
mod sizer;
mod svg;
mod text;

use hangtime_figure::{Figure, PanelKind};
use plotters::prelude::{DrawingBackend, IntoDrawingArea};

pub use geometry::Area;
#[cfg(feature = "gif")]
pub use gif::{GIF_WIDTH, GifError, GifWriter, Shot, shots};
pub use layout::{Frame, Heights, Layout};
pub use model::Pick;
pub use palette::Palette;
pub use pen::SUBPIXELS;
#[cfg(feature = "raster")]
pub use raster::{Raster, RasterError, font_licence};
pub use readout::Readout;
pub use svg::svg;
pub use text::{Font, Typesetter};

/// How a figure is put on a backend.
pub struct Style<'a> {
    /// The theme's colours.
    pub palette: &'a Palette,
    /// The backend's text.
    pub typesetter: &'a dyn Typesetter,
    /// Device pixels to a layout pixel. Hairlines are put on whole device pixels.
    pub pixel_ratio: f64,
}

/// Which part of a figure is drawn. Motion is a layer of its own, so that a frame costs only what moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// The whole figure, as a still picture.
    Still,
    /// All that stays put while the figure plays.
    Backdrop,
    /// What moves, at this many seconds, with nothing behind it.
    Motion(f32),
}

/// The backend must measure [`SUBPIXELS`] times the layout's size.
pub fn draw<B: DrawingBackend>(
    figure: &Figure,
    layout: &Layout,
    layer: Layer,
    style: &Style,
    backend: B,
) {
    let pen = pen::Pen {
        surface: &backend.into_drawing_area(),
        style,
        dashed: &layout.dashed,
    };
    match layer {
        Layer::Motion(seconds) => {
            for (panel, plot) in figure.panels.iter().zip(&layout.plots) {
                motion::draw_moving(panel, plot, seconds, &pen);
            }
        }
        Layer::Still | Layer::Backdrop => paint(figure, layout, layer == Layer::Still, &pen),
    }
}

fn paint(figure: &Figure, layout: &Layout, is_still: bool, pen: &pen::Pen) {
    let whole = Area::between([0.0; 2], [layout.width, layout.height]);
    pen.fill(whole, pen.style.palette.background.into());
    axes::draw_captions(layout, pen);
    for (index, (panel, plot)) in figure.panels.iter().zip(&layout.plots).enumerate() {
        match panel.kind {
            PanelKind::Chart => axes::draw_axes(panel, plot, pen),
            PanelKind::Place | PanelKind::Map => axes::draw_scale_bar(panel, plot, pen),
            PanelKind::Diagram | PanelKind::Overhead => {}
        }
        if let Some(model) = &panel.model {
            model::View::new(model, plot).draw(pen);
        }
        marks::draw_marks(panel, plot, !is_still && motion::has_trails(panel), pen);
        if is_still {
            motion::draw_still(figure, panel, plot, pen);
        }
        marks::draw_points(panel, plot, pen);
        layout.labels[index].draw(plot.area.top, pen);
        for marker in figure.markers.iter().filter(|marker| marker.panel == index) {
            marks::draw_marker(marker, plot, pen);
        }
    }
}
