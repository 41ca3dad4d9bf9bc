//! All that is not data: captions, the legend, the grid, the ticks and the scale bar.

use hangtime_figure::{Ink, Panel};

use crate::geometry::Area;
use crate::layout::Layout;
use crate::legend::Swatch;
use crate::marks::BAND_OPACITY;
use crate::model;
use crate::motion::ZONE_OPACITY;
use crate::palette::{Paint, Palette};
use crate::pen::{Align, Pen};
use crate::plot::{Plot, Y_TICK_SPACING};
use crate::text::Font;

pub(crate) fn draw_captions(layout: &Layout, pen: &Pen) {
    let palette = pen.style.palette;
    for caption in &layout.captions {
        pen.text(
            &caption.text,
            caption.at,
            Align::Left,
            caption.font,
            if caption.muted {
                palette.muted
            } else {
                palette.text
            },
        );
    }
    for &([x, y], swatch) in &layout.swatches {
        let patch = |from: f64, to: f64| Area {
            left: x + swatch.width() * from,
            top: y - 5.0,
            right: x + swatch.width() * to,
            bottom: y + 5.0,
        };
        match swatch {
            Swatch::Line(ink, stroke) => {
                pen.curve(&[[x + 1.5, y], [x + swatch.width() - 1.0, y]], ink, stroke)
            }
            Swatch::Band(ink) => {
                pen.fill(patch(0.0, 1.0), Paint(pen.colour(ink), BAND_OPACITY * 1.3))
            }
            Swatch::Zone(ink) => pen.fill(patch(0.3, 1.0), Paint(pen.colour(ink), ZONE_OPACITY)),
            Swatch::Losses => pen.fill(patch(0.0, 1.0), palette.heat(-1.0).into()),
            Swatch::Gains | Swatch::Heights => {
                let colour = if swatch == Swatch::Gains {
                    Palette::heat
                } else {
                    Palette::height
                };
                for tenth in (0..10).map(|index| f64::from(index) / 10.0) {
                    pen.fill(
                        patch(tenth, tenth + 0.1),
                        colour(palette, tenth + 0.05).into(),
                    );
                }
            }
            Swatch::Floor(kind) => pen.fill(patch(0.0, 1.0), model::paint_of(kind, 0.5, palette)),
            Swatch::Pin(kind) => model::draw_pin(kind, patch(0.0, 1.0).middle(), 1.0, pen),
        }
    }
}

pub(crate) fn draw_axes(panel: &Panel, plot: &Plot, pen: &Pen) {
    let area = plot.area;
    let palette = pen.style.palette;
    let rule = Paint(pen.colour(Ink::Guide), 0.55);
    if panel.y.rows.is_empty() {
        for (value, text) in plot.y.ticks(Y_TICK_SPACING) {
            let y = plot.y.pixel(value);
            pen.hairline(
                [area.left, y],
                [area.right, y],
                if text == "0" {
                    rule
                } else {
                    palette.grid.into()
                },
            );
            pen.text(
                &text,
                [area.left - 7.0, y],
                Align::Right,
                Font::SMALL,
                palette.muted,
            );
        }
    }

    let widest = [plot.x.min, plot.x.max]
        .map(|end| pen.width_of(&hangtime_figure::number::prose(end, 1), Font::SMALL));
    let mut free_from = f64::MIN;
    for (value, text) in plot.x.ticks(widest[0].max(widest[1]).max(24.0) + 24.0) {
        let x = plot.x.pixel(value);
        let half = pen.width_of(&text, Font::SMALL) / 2.0;
        pen.hairline([x, area.bottom], [x, area.bottom + 4.0], rule);
        if panel.has_y_scale() {
            pen.hairline([x, area.top], [x, area.bottom], palette.grid.into());
        }
        let middle = x.max(half).min(area.right + 17.0 - half);
        if middle - half > free_from {
            pen.text(
                &text,
                [middle, area.bottom + 13.0],
                Align::Centre,
                Font::SMALL,
                palette.muted,
            );
            free_from = middle + half + 5.0;
        }
    }
    pen.hairline([area.left, area.bottom], [area.right, area.bottom], rule);
}

/// The room that a scale bar takes under its place.
pub(crate) const SCALE_BAR_HEIGHT: f64 = 30.0;
const MAX_SCALE_BAR_WIDTH: f64 = 120.0;

/// Its length is a power of two, as a mapper's grid is.
pub(crate) fn draw_scale_bar(panel: &Panel, plot: &Plot, pen: &Pen) {
    let longest = MAX_SCALE_BAR_WIDTH.min(plot.area.width() / 3.0) * plot.x.units_a_pixel();
    let units = f64::from(1_u32 << (longest as u32).max(1).ilog2());
    let [left, y] = [plot.area.left + 1.0, plot.area.bottom + 12.0];
    let right = left + units / plot.x.units_a_pixel();
    let muted = pen.style.palette.muted;
    pen.path(
        &[[left, y - 4.0], [left, y], [right, y], [right, y - 4.0]],
        muted.into(),
        1.0,
    );
    let text = panel.x.with_unit(&hangtime_figure::number::prose(units, 0));
    pen.text(
        &text,
        [right + 7.0, y - 1.0],
        Align::Left,
        Font::SMALL,
        muted,
    );
}
