//! Draws any figure with `plotters`, on any backend. It knows no physics and no particular view.
//!
//! A [`Layout`] is made first, since a figure's height follows from its width and its text.

#![warn(missing_docs)]

mod axes;
mod geometry;
mod labels;
mod layout;
mod legend;
mod marks;
mod palette;
mod pen;
mod placement;
mod plot;
#[cfg(feature = "png")]
mod png;
mod readout;
mod scale;
mod sizer;
mod svg;
mod text;

use hangtime_figure::Figure;
use plotters::prelude::{DrawingBackend, IntoDrawingArea};

pub use geometry::Area;
pub use layout::{Frame, Heights, Layout, PICTURE_WIDTH};
pub use palette::Palette;
pub use pen::SUBPIXELS;
#[cfg(feature = "png")]
pub use png::{Png, PngError, font_licence, png};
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

/// The backend must measure [`SUBPIXELS`] times the layout's size.
pub fn draw<B: DrawingBackend>(figure: &Figure, layout: &Layout, style: &Style, backend: B) {
    let area = backend.into_drawing_area();
    paint(
        figure,
        layout,
        &pen::Pen {
            surface: &area,
            style,
            dashed: &layout.dashed,
        },
    );
}

fn paint(figure: &Figure, layout: &Layout, pen: &pen::Pen) {
    pen.fill(
        Area {
            left: 0.0,
            top: 0.0,
            right: layout.width,
            bottom: layout.height,
        },
        pen.style.palette.background.into(),
    );
    axes::draw_captions(layout, pen);
    for (index, (panel, plot)) in figure.panels.iter().zip(&layout.plots).enumerate() {
        if !panel.bare {
            axes::draw_axes(panel, plot, pen);
        }
        marks::draw_marks(panel, plot, pen);
        layout.labels[index].draw(plot.area.top, pen);
        for marker in figure.markers.iter().filter(|marker| marker.panel == index) {
            marks::draw_marker(marker, plot, pen);
        }
    }
}
