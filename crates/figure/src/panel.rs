//! Axes and marks. Coordinates are in the axes' units.

use serde::{Deserialize, Serialize};

use crate::{Formula, Model, Mover};

/// An x and a y.
pub type Point = [f32; 2];

/// One plot, with its two axes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    /// Its name in a link, by which an author picks it.
    pub id: String,
    /// The axis along the bottom.
    pub x: Axis,
    /// The axis up the side.
    pub y: Axis,
    /// The plot's height, 1 being that of an ordinary chart. A panel of rows sizes itself.
    pub height: f32,
    /// The link's `min` and `max` are this panel's x range.
    pub zoomable: bool,
    /// A unit is as long on one axis as on the other.
    pub equal_scale: bool,
    /// It and the panels under it have one x scale, which is its own, so that they line up.
    pub leads_x: bool,
    /// A page lets its reader redraw the place in it.
    pub is_editable: bool,
    /// What is drawn round and behind its marks.
    pub kind: PanelKind,
    /// What a reader would miss in it, such as curves that coincide. It is written over the plot.
    pub remark: String,
    /// That of its line that was not stepped.
    pub formula: Option<Formula>,
    /// Its title, if it is one of several small panels with the same id and axes.
    pub multiple: Option<String>,
    /// Closer ends for a still picture, where the axes leave room for a drag or a run-up.
    pub still_framing: Option<Framing>,
    /// What a map shows. It is drawn under the marks.
    pub model: Option<Box<Model>>,
    /// Later marks are drawn over earlier ones.
    pub marks: Vec<Mark>,
    /// They are drawn over the marks.
    pub movers: Vec<Mover>,
}

/// What a panel shows, and how high it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Framing {
    /// The ends of its x axis.
    pub x: [f64; 2],
    /// The ends of its y axis.
    pub y: [f64; 2],
    /// As [`Panel::height`].
    pub height: f32,
}

/// What is drawn round and behind a panel's marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PanelKind {
    /// Axes and a grid. Its movers are dots.
    #[default]
    Chart,
    /// Nothing.
    Diagram,
    /// A scale bar, for ground and players that are seen from the side.
    Place,
    /// A scale bar, for a [`Model`] that is seen from above.
    Map,
    /// A tile for each mover, which follows it from above. It has no marks.
    Overhead,
}

impl Panel {
    /// About how much wider than high a plot of the ordinary height is.
    pub const USUAL_ASPECT: f64 = 2.2;

    /// An empty panel of the ordinary height.
    pub fn new(x: Axis, y: Axis) -> Self {
        Self {
            x,
            y,
            height: 1.0,
            ..Self::default()
        }
    }

    /// This panel under the name that a link knows it by.
    pub fn with_id(self, id: &str) -> Self {
        Self {
            id: id.into(),
            ..self
        }
    }

    /// Whether its y is a quantity that a reader can see the scale of.
    pub fn has_y_scale(&self) -> bool {
        matches!(self.kind, PanelKind::Chart | PanelKind::Place) && self.y.rows.is_empty()
    }

    /// Whether its movers are players at a true size.
    pub fn has_players(&self) -> bool {
        matches!(self.kind, PanelKind::Place | PanelKind::Map)
    }

    /// Readies it for a range that is asked for. A place becomes a chart, since it can't keep one scale both ways.
    pub fn free_the_axes(&mut self) {
        self.still_framing = None;
        if self.kind == PanelKind::Place {
            self.kind = PanelKind::Chart;
            self.equal_scale = false;
        }
    }

    /// Whether anything in it can be dragged.
    pub fn has_handle(&self) -> bool {
        let is_handle = |mark: &Mark| matches!(mark, Mark::Handle { .. });
        self.is_editable || self.marks.iter().any(is_handle)
    }

    /// Whether it is only bars from zero, at most one to a row. Their rows' names give their values.
    pub fn is_plain_bars(&self) -> bool {
        let is_a_bar = |mark: &Mark| match mark {
            Mark::Rect { x, label, .. } => x[0] == 0.0 && label.is_empty(),
            _ => false,
        };
        let mut data = self
            .marks
            .iter()
            .filter(|mark| !matches!(mark, Mark::Line(line) if line.as_rule().is_some()));
        (1..=self.y.rows.len()).contains(&data.clone().count()) && data.all(is_a_bar)
    }

    /// The marks that are lines.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Line(line) => Some(line),
            _ => None,
        })
    }
}

/// What a direction of a panel measures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    /// The quantity.
    pub name: String,
    /// Its unit, which may be empty.
    pub unit: String,
    /// An end that is `None` fits the marks.
    pub min: Option<f64>,
    /// The other end.
    pub max: Option<f64>,
    /// Equal ratios are equally long.
    pub log: bool,
    /// For a y axis of named rows, from the top. Row `n` spans `n` to `n + 1`.
    pub rows: Vec<String>,
}

impl Axis {
    /// An axis that fits the marks.
    pub fn new(name: &str, unit: &str) -> Self {
        Self {
            name: name.into(),
            unit: unit.into(),
            ..Self::default()
        }
    }

    /// A y axis of named rows.
    pub fn of_rows(name: &str, rows: Vec<String>) -> Self {
        Self {
            rows,
            ..Self::new(name, "")
        }
    }

    /// With both ends fixed.
    pub fn spanning(self, min: f64, max: f64) -> Self {
        Self {
            min: Some(min),
            max: Some(max),
            ..self
        }
    }

    /// With its low end fixed.
    pub fn starting_at(self, min: f64) -> Self {
        Self {
            min: Some(min),
            ..self
        }
    }

    /// A number on this axis, with its unit: "64 units", "5°".
    pub fn with_unit(&self, number: &str) -> String {
        match self.unit.as_str() {
            "" | "°" => format!("{number}{}", self.unit),
            unit => format!("{number} {unit}"),
        }
    }

    /// With equal ratios equally long.
    pub fn logarithmic(self) -> Self {
        Self { log: true, ..self }
    }
}

/// A colour by its meaning. The theme chooses the shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    /// Each series has a dash pattern too, for where a label can't tell its curve apart.
    Series(u8),
    /// A step of a scale from little (0) to much, for colouring a line by a value.
    Shade(u8),
    /// For words that must be read over scenery.
    Text,
    /// For a reference or for scenery.
    Guide,
    /// For water and ice.
    Water,
    /// For a gain or a yes.
    Good,
    /// For something between.
    Middling,
    /// For a loss or a fault.
    Bad,
}

impl Ink {
    /// How many steps [`Self::Shade`] has.
    pub const SHADES: u8 = 5;
}

/// How much a line stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    /// What the figure is about.
    Main,
    /// A lighter companion of a main line.
    Thin,
    /// Something to compare with, such as a formula.
    Dotted,
}

/// How a rectangle is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fill {
    /// In the ink itself.
    Solid,
    /// In a faint wash of it.
    Tint,
    /// Tinted, with a border.
    Outlined,
}

/// Something drawn in a panel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    /// A curve.
    Line(Line),
    /// Each point is an x, a low y and a high y.
    Band {
        /// Its colour.
        ink: Ink,
        /// In order of x.
        points: Vec<[f32; 3]>,
        /// For the legend.
        label: String,
    },
    /// It may run off the axes, and never widens them.
    Rect {
        /// Its colour.
        ink: Ink,
        /// How it is painted.
        fill: Fill,
        /// Its left and right.
        x: [f32; 2],
        /// Its bottom and top.
        y: [f32; 2],
        /// Written inside it, if there is room.
        label: String,
    },
    /// The outline of something solid, from the side, and then those of any holes in it, which wind the other way.
    /// It may run off the axes, and never widens them.
    Ground(Vec<Vec<Point>>),
    /// A heat map.
    Cells(Cells),
    /// A vector.
    Arrow {
        /// Its colour.
        ink: Ink,
        /// Its tail.
        from: Point,
        /// Its head.
        to: Point,
        /// Written beside it.
        label: String,
    },
    /// A point with text beside it. Where labels compete for room, earlier ones win. Text that
    /// begins with the label of a curve in the same ink names that curve.
    Label {
        /// Its colour.
        ink: Ink,
        /// The point.
        at: Point,
        /// With none, there is only a dot.
        text: String,
    },
    /// A point that can be dragged. Its x and y are the values of these two settings or, where the
    /// second is empty, the first is its angle about the origin in degrees.
    Handle {
        /// The point.
        at: Point,
        /// The names that the two settings have in a link.
        settings: [String; 2],
    },
}

impl Mark {
    /// Its colour, unless it has none of its own.
    pub fn ink(&self) -> Option<Ink> {
        match *self {
            Self::Line(Line { ink, .. })
            | Self::Band { ink, .. }
            | Self::Rect { ink, .. }
            | Self::Arrow { ink, .. }
            | Self::Label { ink, .. } => Some(ink),
            Self::Ground(_) | Self::Cells(_) | Self::Handle { .. } => None,
        }
    }
}

/// A curve through points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// For the legend and the values under the pointer. A line without one is in neither.
    pub label: String,
    /// Its colour.
    pub ink: Ink,
    /// How much it stands out.
    pub stroke: Stroke,
    /// A point that is not finite breaks the line.
    pub points: Vec<Point>,
    /// Draw a dot at each point, when they can be told apart.
    pub dots: bool,
    /// Write the label beside the curve, and in the legend only if there is no room there.
    pub named: bool,
}

impl Line {
    /// Without dots, and named only in the legend.
    pub fn new(label: &str, ink: Ink, stroke: Stroke, points: Vec<Point>) -> Self {
        Self {
            label: label.into(),
            ink,
            stroke,
            points,
            dots: false,
            named: false,
        }
    }

    /// A thin grey line right across a panel, at this y.
    pub fn level(label: &str, y: f64) -> Self {
        Self::reference(label, vec![[f32::MIN, y as f32], [f32::MAX, y as f32]])
    }

    /// A thin grey line from the bottom of a panel to its top, at this x.
    pub fn upright(label: &str, x: f64) -> Self {
        Self::reference(label, vec![[x as f32, f32::MIN], [x as f32, f32::MAX]])
    }

    /// A thin grey curve to compare with, named where it lies.
    pub fn reference(label: &str, points: Vec<Point>) -> Self {
        Self {
            named: true,
            ..Self::new(label, Ink::Guide, Stroke::Thin, points)
        }
    }

    /// Where it is, if [`Self::level`] or [`Self::upright`] made it.
    pub fn as_rule(&self) -> Option<Rule> {
        match self.points[..] {
            [[f32::MIN, y], [f32::MAX, _]] => Some(Rule::Level(y)),
            [[x, f32::MIN], [_, f32::MAX]] => Some(Rule::Upright(x)),
            _ => None,
        }
    }
}

/// A straight line from one edge of a panel to the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    /// At this y.
    Level(f32),
    /// At this x.
    Upright(f32),
}

/// A grid of values, coloured by sign and size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cells {
    /// What the values are.
    pub name: String,
    /// The values' unit.
    pub unit: String,
    /// The grid's left and right.
    pub x: [f32; 2],
    /// The grid's bottom and top.
    pub y: [f32; 2],
    /// How many values a row has.
    pub columns: usize,
    /// Row by row, from the low y.
    pub values: Vec<f32>,
}

impl Cells {
    /// The greatest value, or 0 if none is above that.
    pub fn greatest(&self) -> f32 {
        self.values.iter().fold(
            0.0,
            |greatest, &value| if value > greatest { value } else { greatest },
        )
    }
}

/// Where the inspected step is in one panel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    /// Its place in [`crate::Figure::panels`].
    pub panel: usize,
    /// The colour of its series.
    pub ink: Ink,
    /// The point.
    pub at: Point,
}
