//! Where everything goes, from the top down. Margins are sized from the measured text.

use hangtime_figure::{Axis, Figure, Ink, Mark, Panel, Point, Stroke};

use crate::geometry::{Area, Spot};
use crate::scale::{Scale, extent};
use crate::text::{Font, Typesetter, wrap};

/// The width of a picture that stands alone.
pub const PICTURE_WIDTH: f64 = 880.0;
pub(crate) const SWATCH_WIDTH: f64 = 30.0;
pub(crate) const Y_TICK_SPACING: f64 = 42.0;
const ROW_HEIGHT: f64 = 44.0;
/// Room for half of the last tick's text.
const RIGHT_MARGIN: f64 = 18.0;
/// How far the plots can be squeezed or stretched to fit a height, and still be read.
const LEAST_STRETCH: f64 = 0.45;
const MOST_STRETCH: f64 = 2.0;

/// What is drawn round the panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// The charts alone, for a page that shows the words itself.
    Bare,
    /// With the title, the sentence and the settings, to stand alone.
    Picture,
}

/// Where each part of a figure goes, at one width.
pub struct Layout {
    /// In layout pixels.
    pub width: f64,
    /// What the figure needs at that width.
    pub height: f64,
    pub(crate) captions: Vec<Caption>,
    pub(crate) swatches: Vec<(Spot, Swatch)>,
    pub(crate) plots: Vec<Plot>,
    /// The plots' heights over their usual ones.
    stretch: f64,
}

/// The heights that a figure can have at one width, in layout pixels.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Heights {
    /// With its plots squeezed.
    pub least: f64,
    /// As [`Layout::new`] makes it.
    pub usual: f64,
    /// With its plots stretched.
    pub most: f64,
}

/// A line of text, placed by the middle of its left edge.
pub(crate) struct Caption {
    pub text: String,
    pub at: Spot,
    pub font: Font,
    pub muted: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Swatch {
    Line(Ink, Stroke),
    Band(Ink),
    Gains,
    Losses,
}

pub(crate) struct Plot {
    pub area: Area,
    pub x: Scale,
    pub y: Scale,
}

impl Plot {
    #[inline(always)]
    pub fn spot(&self, [x, y]: Point) -> Spot {
        [self.x.pixel(x.into()), self.y.pixel(y.into())]
    }
}

pub(crate) fn axis_title(axis: &Axis) -> String {
    if axis.unit.is_empty() {
        axis.name.clone()
    } else {
        format!("{} ({})", axis.name, axis.unit)
    }
}

impl Layout {
    /// The width is held to 120 to 8192.
    pub fn new(figure: &Figure, width: f64, frame: Frame, typesetter: &dyn Typesetter) -> Self {
        Self::stretched(figure, width, 1.0, frame, typesetter)
    }

    /// The same, with its plots squeezed or stretched to make it as near this height as they can.
    pub fn of_height(
        figure: &Figure,
        width: f64,
        height: f64,
        frame: Frame,
        typesetter: &dyn Typesetter,
    ) -> Self {
        let usual = Self::new(figure, width, frame, typesetter);
        // Each plot's height is rounded, perhaps up.
        let spare = height - usual.height - usual.plots.len() as f64;
        let stretch = 1.0 + spare / usual.plots_height();
        if !stretch.is_finite() {
            return usual;
        }
        Self::stretched(
            figure,
            width,
            stretch.clamp(LEAST_STRETCH, MOST_STRETCH),
            frame,
            typesetter,
        )
    }

    /// The heights that the figure can have at this width.
    pub fn heights(&self) -> Heights {
        let plots = self.plots_height();
        let at = |stretch: f64| (self.height + plots * (stretch / self.stretch - 1.0)).round();
        Heights {
            least: at(LEAST_STRETCH),
            usual: at(1.0),
            most: at(MOST_STRETCH),
        }
    }

    fn plots_height(&self) -> f64 {
        self.plots
            .iter()
            .map(|plot| plot.area.bottom - plot.area.top)
            .sum()
    }

    fn stretched(
        figure: &Figure,
        width: f64,
        stretch: f64,
        frame: Frame,
        typesetter: &dyn Typesetter,
    ) -> Self {
        let width = if width.is_finite() {
            width.clamp(120.0, 8192.0)
        } else {
            PICTURE_WIDTH
        };
        let margin = if frame == Frame::Picture {
            (width / 30.0).min(24.0).round()
        } else {
            0.0
        };
        let layout = Self {
            width,
            height: margin,
            captions: Vec::new(),
            swatches: Vec::new(),
            plots: Vec::new(),
            stretch,
        };
        let mut page = Page {
            layout,
            left: margin,
            right: width - margin,
            typesetter,
        };
        if frame == Frame::Picture {
            page.paragraph(&figure.title, Font::TITLE, false, 3.0);
            page.paragraph(&figure.sentence, Font::SENTENCE, true, 12.0);
        }
        page.legend(&line_keys(figure));
        page.panels(&figure.panels);
        if frame == Frame::Picture {
            page.layout.height += 6.0;
            page.paragraph(
                &format!("Hangtime · {}", figure.settings),
                Font::SMALL,
                true,
                margin * 0.6,
            );
        }
        Self {
            height: page.layout.height.max(1.0).ceil(),
            ..page.layout
        }
    }

    /// A panel's plot, without its axes' text.
    pub fn area(&self, panel: usize) -> Option<Area> {
        self.plots.get(panel).map(|plot| plot.area)
    }

    /// The pixel of a point of a panel.
    pub fn spot(&self, panel: usize, point: Point) -> Option<[f64; 2]> {
        self.plots.get(panel).map(|plot| plot.spot(point))
    }

    /// The point of a panel at a pixel.
    pub fn values(&self, panel: usize, [x, y]: [f64; 2]) -> Option<[f64; 2]> {
        self.plots
            .get(panel)
            .map(|plot| [plot.x.value(x), plot.y.value(y)])
    }
}

/// Each label once, main lines first.
fn line_keys(figure: &Figure) -> Vec<(String, Swatch)> {
    let mut keys: Vec<(String, Swatch)> = Vec::new();
    for main in [true, false] {
        for mark in figure.panels.iter().flat_map(|panel| &panel.marks) {
            let (label, swatch) = match mark {
                Mark::Line(line) if (line.stroke == Stroke::Main) == main => {
                    (&line.label, Swatch::Line(line.ink, line.stroke))
                }
                Mark::Band { ink, label, .. } if !main => (label, Swatch::Band(*ink)),
                _ => continue,
            };
            match keys.iter_mut().find(|(known, _)| known == label) {
                Some((_, known @ Swatch::Band(_))) if *known != swatch => {
                    *known = Swatch::Band(Ink::Guide)
                }
                None if !label.is_empty() => keys.push((label.clone(), swatch)),
                _ => {}
            }
        }
    }
    keys
}

/// A layout being filled. Its height so far is where the next thing goes.
struct Page<'a> {
    layout: Layout,
    left: f64,
    right: f64,
    typesetter: &'a dyn Typesetter,
}

impl Page<'_> {
    fn lines_from(&mut self, left: f64, text: &str, font: Font, muted: bool) {
        for text in wrap(text, font, self.right - left, self.typesetter) {
            self.layout.captions.push(Caption {
                text,
                at: [left, self.layout.height + font.line_height() / 2.0],
                font,
                muted,
            });
            self.layout.height += font.line_height();
        }
    }

    fn paragraph(&mut self, text: &str, font: Font, muted: bool, gap_after: f64) {
        self.lines_from(self.left, text, font, muted);
        self.layout.height += gap_after;
    }

    fn legend(&mut self, keys: &[(String, Swatch)]) {
        let mut x = self.left;
        let mut row_top = self.layout.height;
        for (label, swatch) in keys {
            let width = SWATCH_WIDTH + 6.0 + self.typesetter.width(label, Font::PLAIN);
            if x > self.left && x + width > self.right {
                (x, row_top) = (self.left, self.layout.height + 1.0);
            }
            self.layout.height = row_top;
            self.layout
                .swatches
                .push(([x, row_top + Font::PLAIN.line_height() / 2.0], *swatch));
            self.lines_from(x + SWATCH_WIDTH + 6.0, label, Font::PLAIN, false);
            x += width + 16.0;
        }
        self.layout.height += if keys.is_empty() { 0.0 } else { 8.0 };
    }

    fn panels(&mut self, panels: &[Panel]) {
        let usual_height = ((self.right - self.left) * 0.46).clamp(240.0, 420.0);
        let mut plots: Vec<Plot> = panels
            .iter()
            .map(|panel| self.unplaced_plot(panel, usual_height))
            .collect();
        // One left margin for all, so that panels with the same x line up.
        let ticks = panels
            .iter()
            .zip(&plots)
            .filter(|(panel, _)| !panel.bare && panel.y.rows.is_empty())
            .flat_map(|(_, plot)| plot.y.ticks(Y_TICK_SPACING));
        let gutter = ticks
            .map(|(_, text)| self.typesetter.width(&text, Font::SMALL) + 9.0)
            .fold(10.0, f64::max);

        for (panel, plot) in panels.iter().zip(&mut plots) {
            let (left, right) = if panel.bare {
                (self.left, self.right)
            } else {
                ((self.left + gutter).ceil(), self.right - RIGHT_MARGIN)
            };
            if !panel.bare {
                self.paragraph(&axis_title(&panel.y), Font::STRONG, true, 7.0);
            }
            for mark in &panel.marks {
                if let Mark::Cells(cells) = mark {
                    let greatest = hangtime_figure::number::prose(cells.greatest().into(), 0);
                    self.legend(&[
                        (format!("0 to {greatest} {}", cells.unit), Swatch::Gains),
                        ("loss".into(), Swatch::Losses),
                    ]);
                }
            }
            let top = self.layout.height;
            plot.area = Area {
                left,
                top,
                right: right.max(left + 10.0),
                bottom: top + plot.area.bottom,
            };
            (plot.x.from, plot.x.to) = (left, plot.area.right);
            (plot.y.from, plot.y.to) = (top + plot.y.from, top + plot.y.to);
            equalise(panel, plot);
            self.layout.height = plot.area.bottom + if panel.bare { 0.0 } else { 48.0 };
        }
        self.layout.plots = plots;
    }

    fn unplaced_plot(&self, panel: &Panel, usual_height: f64) -> Plot {
        let asked = [
            panel.x.min.unwrap_or(f64::MIN),
            panel.x.max.unwrap_or(f64::MAX),
        ];
        let [across, up] = extent(panel, asked);
        let rows = panel.y.rows.len() as f64;
        let weight = f64::from(panel.height).clamp(0.1, 4.0) * self.layout.stretch;
        let x = Scale {
            to: self.right - self.left - 50.0,
            ..Scale::fitting(&panel.x, across, [0.02, 0.02])
        };
        let y = if rows > 0.0 {
            Scale {
                min: 0.0,
                max: rows,
                log: false,
                from: 0.0,
                to: (rows * ROW_HEIGHT * weight).round(),
            }
        } else {
            Scale {
                from: (usual_height * weight).round(),
                to: 0.0,
                ..Scale::fitting(&panel.y, up, [0.06, 0.12])
            }
        };
        let mut plot = Plot {
            area: Area {
                bottom: y.from.max(y.to),
                ..Area::default()
            },
            x,
            y,
        };
        // Only y for now: its ticks decide the margin, and the margin decides x.
        if panel.equal_scale && x.units_a_pixel() > y.units_a_pixel() {
            plot.y = y.widened_to(x.units_a_pixel());
        }
        plot
    }
}

fn equalise(panel: &Panel, plot: &mut Plot) {
    if panel.equal_scale {
        let units_a_pixel = plot.x.units_a_pixel().max(plot.y.units_a_pixel());
        (plot.x, plot.y) = (
            plot.x.widened_to(units_a_pixel),
            plot.y.widened_to(units_a_pixel),
        );
    }
}
