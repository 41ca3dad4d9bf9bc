//! Where everything goes, from the top down. Margins are sized from the measured text.

use hangtime_figure::{Axis, Figure, Ink, Panel, PanelKind, Point, Stroke};

use crate::axes::SCALE_BAR_HEIGHT;
use crate::geometry::{Area, Spot};
use crate::labels::Labels;
use crate::legend::{self, SWATCH_WIDTH, Swatch};
use crate::motion;
use crate::plot::Plot;
use crate::sizer::Sizer;
use crate::text::{Font, Typesetter, wrap};

/// The width of a picture that stands alone.
pub const PICTURE_WIDTH: f64 = 880.0;
/// How far the plots can be squeezed or stretched to fit a height, and still be read.
const MIN_STRETCH: f64 = 0.45;
const MAX_STRETCH: f64 = 2.0;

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
    /// The text in and beside each plot.
    pub(crate) labels: Vec<Labels>,
    /// The series that colour and a label don't tell apart.
    pub(crate) dashed: Vec<Ink>,
    /// The plots' heights over their usual ones.
    stretch: f64,
}

/// The heights that a figure can have at one width, in layout pixels.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Heights {
    /// With its plots squeezed.
    pub least: f64,
    /// With its plots as they are when no height is asked for.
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

pub(crate) fn axis_title(axis: &Axis) -> String {
    if axis.unit.is_empty() {
        axis.name.clone()
    } else {
        format!("{} ({})", axis.name, axis.unit)
    }
}

impl Layout {
    /// The width is held to 120 to 8192. Given a height, the plots are squeezed or stretched to
    /// come as near it as they can.
    pub fn new(
        figure: &Figure,
        width: f64,
        height: Option<f64>,
        frame: Frame,
        typesetter: &dyn Typesetter,
    ) -> Self {
        let stretched = |by| Self::stretched(figure, width, by, frame, typesetter);
        let usual = stretched(1.0);
        let Some(height) = height else { return usual };
        let fitted = |last: &Self| {
            // Each plot's height is rounded, perhaps up.
            let spare = height - last.height - last.plots.len() as f64;
            let stretch = last.stretch + spare / usual.plots_height();
            let allowed = stretch.clamp(MIN_STRETCH, MAX_STRETCH);
            (stretch.is_finite() && allowed != last.stretch).then(|| stretched(allowed))
        };
        let Some(mut layout) = fitted(&usual) else {
            return usual;
        };
        // Names that no longer fit in a squeezed plot go to a legend, which takes room too.
        while layout.height > height
            && let Some(tighter) = fitted(&layout)
        {
            layout = tighter;
        }
        layout
    }

    /// The heights that the figure can have at this width.
    pub fn heights(&self) -> Heights {
        let plots = self.plots_height();
        let at = |stretch: f64| (self.height + plots * (stretch / self.stretch - 1.0)).round();
        Heights {
            least: at(MIN_STRETCH),
            usual: at(1.0),
            most: at(MAX_STRETCH),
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
            labels: Vec::new(),
            dashed: Vec::new(),
            stretch,
        };
        let mut page = Page {
            layout,
            left: margin,
            right: width - margin,
            known: match &figure.series[..] {
                // It has nothing to be told apart from.
                [only] => vec![only.label.clone()],
                _ => Vec::new(),
            },
            typesetter,
        };
        if frame == Frame::Picture {
            page.paragraph(&figure.title, Font::TITLE, false, 3.0);
            page.paragraph(figure.shown_subtitle(), Font::SENTENCE, true, 12.0);
        }
        let sizer = Sizer {
            figure,
            left: page.left,
            right: page.right,
            stretch,
            typesetter,
        };
        for (panel, (plot, labels)) in figure.panels.iter().zip(sizer.plots()) {
            page.panel(panel, plot, labels);
        }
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

    /// The y below which nothing moves.
    pub fn motion_bottom(&self, figure: &Figure) -> f64 {
        let last = figure
            .panels
            .iter()
            .rposition(|panel| !panel.movers.is_empty());
        let area = last.and_then(|panel| self.area(panel));
        area.map_or(0.0, |area| {
            (area.bottom + motion::DOT_RADIUS + 2.0)
                .ceil()
                .min(self.height)
        })
    }

    /// The pixel of the first player in a panel that is seen from above.
    pub fn first_player(&self, figure: &Figure, panel: usize) -> Option<[f64; 2]> {
        let mut tiles = motion::tiles(figure.panels.get(panel)?, self.area(panel)?);
        tiles.next().map(|tile| tile.middle())
    }

    /// The point of a panel at a pixel.
    pub fn values(&self, panel: usize, [x, y]: [f64; 2]) -> Option<[f64; 2]> {
        self.plots
            .get(panel)
            .map(|plot| [plot.x.value(x), plot.y.value(y)])
    }
}

/// A layout being filled. Its height so far is where the next thing goes.
struct Page<'a> {
    layout: Layout,
    left: f64,
    right: f64,
    /// The labels of the curves that have been named so far.
    known: Vec<String>,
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

    /// A panel's title, with its legend on the same line if that has room.
    fn heading(&mut self, title: &str, keys: &[(String, Swatch)]) {
        let width_of = |label: &str| SWATCH_WIDTH + 6.0 + self.typesetter.width(label, Font::PLAIN);
        let widths: Vec<_> = keys.iter().map(|(label, _)| width_of(label)).collect();
        let all_keys = widths.iter().map(|width| width + 16.0).sum::<f64>() - 16.0;
        let mut row_top = self.layout.height;
        let mut x = self.right - all_keys;
        self.lines_from(self.left, title, Font::STRONG, true);
        if !keys.is_empty() && x < self.left + self.typesetter.width(title, Font::STRONG) + 24.0 {
            x = self.left;
            row_top = self.layout.height + 2.0;
        }
        for ((label, swatch), width) in keys.iter().zip(widths) {
            if x > self.left && x + width > self.right + 0.5 {
                x = self.left;
                row_top = self.layout.height + 1.0;
            }
            self.layout.height = row_top;
            let middle = row_top + Font::PLAIN.line_height() / 2.0;
            self.layout.swatches.push(([x, middle], *swatch));
            self.lines_from(x + SWATCH_WIDTH + 5.0, label, Font::PLAIN, false);
            x += width + 16.0;
        }
        self.layout.height += 7.0;
    }

    fn panel(&mut self, panel: &Panel, mut plot: Plot, labels: Labels) {
        self.known.extend_from_slice(&labels.named);
        let keys = legend::keys(panel, &self.known);
        for (label, swatch) in &keys {
            self.known.push(label.clone());
            if let Swatch::Line(ink, Stroke::Main) = swatch {
                self.layout.dashed.push(*ink);
            }
        }
        self.layout.dashed.extend(&labels.hiding);
        let (title, room_below) = match panel.kind {
            PanelKind::Chart => (axis_title(&panel.y), 50.0),
            PanelKind::Diagram => (axis_title(&panel.y), 0.0),
            PanelKind::Place => (String::new(), SCALE_BAR_HEIGHT),
            PanelKind::Overhead => (panel.y.name.clone(), 14.0),
        };
        self.heading(&title, &keys);
        plot.lower(self.layout.height);
        self.layout.height = plot.area.bottom + room_below;
        self.layout.plots.push(plot);
        self.layout.labels.push(labels);
    }
}
