//! Axes and marks. Coordinates are in the axes' units.

use serde::{Deserialize, Serialize};

pub type Point = [f32; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    pub x: Axis,
    pub y: Axis,
    /// The plot's height, 1 being that of an ordinary chart. A panel of rows sizes itself.
    pub height: f32,
    /// The link's `min` and `max` are this panel's x range.
    pub zoomable: bool,
    /// A unit is as long on one axis as on the other.
    pub equal_scale: bool,
    /// A diagram, without axes or grid.
    pub bare: bool,
    /// Later marks are drawn over earlier ones.
    pub marks: Vec<Mark>,
}

impl Panel {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self {
            x,
            y,
            height: 1.0,
            ..Self::default()
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.marks.iter().filter_map(|mark| match mark {
            Mark::Line(line) => Some(line),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub name: String,
    pub unit: String,
    /// An end that is `None` fits the marks.
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub log: bool,
    /// For a y axis of named rows, from the top. Row `n` spans `n` to `n + 1`.
    pub rows: Vec<String>,
}

impl Axis {
    pub fn new(name: &str, unit: &str) -> Self {
        Self {
            name: name.into(),
            unit: unit.into(),
            ..Self::default()
        }
    }

    pub fn of_rows(name: &str, rows: Vec<String>) -> Self {
        Self {
            rows,
            ..Self::new(name, "")
        }
    }

    pub fn spanning(self, min: f64, max: f64) -> Self {
        Self {
            min: Some(min),
            max: Some(max),
            ..self
        }
    }

    pub fn starting_at(self, min: f64) -> Self {
        Self {
            min: Some(min),
            ..self
        }
    }

    pub fn logarithmic(self) -> Self {
        Self { log: true, ..self }
    }
}

/// A colour by its meaning. The theme chooses the shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    /// Each series has a dash pattern too.
    Series(u8),
    Guide,
    Good,
    Middling,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stroke {
    Main,
    /// A lighter companion of a main line.
    Thin,
    /// Something to compare with, such as a formula.
    Dotted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fill {
    Solid,
    Tint,
    /// Tinted, with a border.
    Outlined,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Line(Line),
    /// Each point is an x, a low y and a high y.
    Band {
        ink: Ink,
        points: Vec<[f32; 3]>,
        label: String,
    },
    /// It may run off the axes, and never widens them.
    Rect {
        ink: Ink,
        fill: Fill,
        x: [f32; 2],
        y: [f32; 2],
        label: String,
    },
    Cells(Cells),
    Arrow {
        ink: Ink,
        from: Point,
        to: Point,
        label: String,
    },
    /// A point with text beside it. Where labels compete for room, earlier ones win.
    Label {
        ink: Ink,
        at: Point,
        text: String,
    },
    /// A point that can be dragged. Its x and y are the values of these two settings.
    Handle {
        at: Point,
        settings: [String; 2],
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// For the legend and the values under the pointer. A line without one is in neither.
    pub label: String,
    pub ink: Ink,
    pub stroke: Stroke,
    /// A point that is not finite breaks the line.
    pub points: Vec<Point>,
    /// Draw a dot at each point, when they can be told apart.
    pub dots: bool,
    /// Write the label beside the curve too.
    pub named: bool,
}

impl Line {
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
}

/// A grid of values, coloured by sign and size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cells {
    pub name: String,
    pub unit: String,
    pub x: [f32; 2],
    pub y: [f32; 2],
    pub columns: usize,
    /// Row by row, from the low y.
    pub values: Vec<f32>,
}

impl Cells {
    pub fn greatest(&self) -> f32 {
        self.values.iter().fold(
            0.0,
            |greatest, &value| if value > greatest { value } else { greatest },
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    pub panel: usize,
    pub ink: Ink,
    pub at: Point,
}
