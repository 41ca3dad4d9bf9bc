//! What a label asks for, as geometry alone.

use super::grid::Things;
use crate::geometry::{Area, Spot};

pub(crate) const TEXT_HEIGHT: f64 = 14.0;

#[derive(Clone, Debug)]
pub(crate) struct LabelRequest {
    pub role: Role,
    /// Which curve or rule it names. Requests with one number here name the same thing.
    pub subject: Option<usize>,
    /// The width of its text on one line.
    pub width: f64,
    /// The width and the number of its lines, if it can be wrapped to stand in the margin.
    pub wrapped: Option<(f64, usize)>,
    /// The spots that it may stand beside, best first. There is at least one.
    pub anchors: Vec<Spot>,
    /// It must not stand near these, or it could be taken for theirs.
    pub strangers: Things,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// The name of a curve, which is last seen at `end`.
    Name { end: Spot, is_main: bool },
    /// The name of a curve with a value, at one of its points.
    NamedValue,
    /// Words about a point or an arrow.
    Remark,
    /// A bare number, which is clear only right above its point.
    Number,
    /// The name of a line from edge to edge.
    Rule,
}

impl LabelRequest {
    /// Where a line to the margin would start.
    pub fn end(&self) -> Spot {
        match self.role {
            Role::Name { end, .. } => end,
            Role::NamedValue | Role::Remark | Role::Number | Role::Rule => self.anchors[0],
        }
    }
}

/// Where a label goes.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    /// The index of its request.
    pub request: usize,
    pub area: Area,
    /// A line from what it names, if it stands apart from that.
    pub leader: Vec<Spot>,
    /// It lies over marks, and needs a backing.
    pub covers: bool,
    /// It is wrapped, and stands to the right of the plot.
    pub is_in_margin: bool,
}
