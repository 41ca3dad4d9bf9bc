//! Where everything goes, at one width. Margins are sized from the measured text.

use hangtime_figure::{Axis, Figure, Ink, PICTURE_WIDTH, Panel, Point};

use crate::geometry::{Area, Spot};
use crate::labels::Labels;
use crate::legend::Swatch;
use crate::model::{self, Pick};
use crate::motion;
use crate::page::Page;
use crate::plot::Plot;
use crate::sizer::Sizer;
use crate::text::{Font, Typesetter};

/// How far the plots can be squeezed or stretched to fit a height, and still be read.
const MIN_STRETCH: f64 = 0.45;
const MAX_STRETCH: f64 = 2.0;
/// A row of bars holds a line of text, which would be parted from its bar or run into it.
const STRETCH_OF_BARS: [f64; 2] = [0.85, 1.15];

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
    stretch_limits: [f64; 2],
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
            let allowed = stretch.clamp(last.stretch_limits[0], last.stretch_limits[1]);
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
            least: at(self.stretch_limits[0]),
            usual: at(1.0),
            most: at(self.stretch_limits[1]),
        }
    }

    fn plots_height(&self) -> f64 {
        let rows = self
            .plots
            .chunk_by(|one, next| one.area.top == next.area.top);
        rows.map(|row| row[0].area.bottom - row[0].area.top).sum()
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
            stretch_limits: match figure.panels.iter().any(Panel::is_plain_bars) {
                true => STRETCH_OF_BARS,
                false => [MIN_STRETCH, MAX_STRETCH],
            },
        };
        let mut page = Page::new(figure, layout, margin, typesetter);
        if frame == Frame::Picture {
            page.head();
        }
        let sizer = Sizer {
            figure,
            left: page.left,
            right: page.right,
            stretch,
            frame,
            typesetter,
        };
        page.panels(sizer.plots());
        if frame == Frame::Picture {
            page.foot();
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

    /// The pin or the floor of a map that is at a pixel.
    pub fn pick(&self, figure: &Figure, pointer: [f64; 2]) -> Option<Pick> {
        let mut panels = figure.panels.iter().zip(&self.plots);
        let (panel, plot) = panels.find(|(_, plot)| plot.area.contains(pointer))?;
        model::pick(&model::View::new(panel.model.as_ref()?, plot), pointer)
    }

    /// The point of a panel at a pixel.
    pub fn values(&self, panel: usize, [x, y]: [f64; 2]) -> Option<[f64; 2]> {
        self.plots
            .get(panel)
            .map(|plot| [plot.x.value(x), plot.y.value(y)])
    }
}
