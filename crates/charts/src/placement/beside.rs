//! Finding a label a place beside what it names.

use super::grid::{OccupancyGrid, Things};
use super::request::{LabelRequest, Place, Role, TEXT_HEIGHT};
use crate::geometry::{self, Area, Spot};

/// Which way from its point a label may lie, best first.
const DIRECTIONS: [[f64; 2]; 8] = [
    [0.0, -1.0],
    [1.0, -1.0],
    [-1.0, -1.0],
    [0.0, 1.0],
    [1.0, 0.0],
    [-1.0, 0.0],
    [1.0, 1.0],
    [-1.0, 1.0],
];
/// A label this far from its point touches it.
const TOUCHING: f64 = 5.0;
/// From this far, a line leads to it.
const LED: f64 = 20.0;

/// One way of looking for a place.
#[derive(Clone, Copy)]
pub(super) struct Try {
    distance: f64,
    /// How far off other curves it must be. With `None` it may cover them.
    clearance: Option<f64>,
    directions: &'static [[f64; 2]],
    /// Whether its line may cross another curve.
    may_cross: bool,
}

impl Try {
    const fn clear(distance: f64, clearance: f64) -> Self {
        Self {
            distance,
            clearance: Some(clearance),
            directions: &DIRECTIONS,
            may_cross: false,
        }
    }

    const fn across(distance: f64) -> Self {
        Self {
            may_cross: true,
            ..Self::clear(distance, 5.0)
        }
    }

    const fn aside(distance: f64) -> Self {
        Self {
            directions: &[[-1.0, -1.0], [1.0, -1.0], [-1.0, 0.0], [1.0, 0.0]],
            ..Self::across(distance)
        }
    }

    /// Touching its own curve and no other.
    pub const TOUCHING: [Self; 3] = [
        Self::clear(TOUCHING, 14.0),
        Self::clear(TOUCHING, 6.0),
        Self::clear(2.0 * TOUCHING, 11.0),
    ];
    /// In open space, at the end of a line.
    pub const LED: [Self; 2] = [Self::clear(LED, 8.0), Self::clear(36.0, 8.0)];
    /// In open space, at the end of a line across other curves.
    pub const LED_ACROSS: [Self; 4] = [
        Self::across(LED),
        Self::across(36.0),
        Self::across(56.0),
        Self::across(80.0),
    ];
    /// To one side, so that lines can fan out to it.
    pub const APART: [Self; 3] = [Self::aside(28.0), Self::aside(48.0), Self::aside(76.0)];
    /// Over whatever is there.
    pub const ANYWHERE: [Self; 2] = [
        Self::clear(TOUCHING, 0.0),
        Self {
            clearance: None,
            ..Self::clear(TOUCHING, 0.0)
        },
    ];
    /// Right above its point.
    pub const ABOVE: [Self; 1] = [Self {
        directions: &[DIRECTIONS[0]],
        ..Self::clear(TOUCHING, 0.0)
    }];
}

pub(super) struct Finder<'a> {
    pub grid: &'a OccupancyGrid,
    /// The areas of text that has no choice of place.
    pub fixed: &'a [Area],
    /// The points that have labels of their own.
    pub points: &'a [Spot],
}

impl Finder<'_> {
    /// The first place that one of the tries finds for the request of this index, off the others.
    pub fn find(
        &self,
        index: usize,
        request: &LabelRequest,
        tries: &[Try],
        others: &[Place],
    ) -> Option<Place> {
        self.find_of_height(index, request, TEXT_HEIGHT, tries, others)
    }

    /// As [`Self::find`], for text of several lines.
    pub fn find_of_height(
        &self,
        index: usize,
        request: &LabelRequest,
        height: f64,
        tries: &[Try],
        others: &[Place],
    ) -> Option<Place> {
        let size = [request.width + 4.0, height];
        let taken = || {
            self.fixed
                .iter()
                .chain(others.iter().map(|other| &other.area))
        };
        for way in tries {
            for &anchor in &request.anchors {
                for &direction in way.directions {
                    let area = self.area(anchor, direction, way.distance, size);
                    let leader = [anchor, area.nearest(anchor)];
                    let is_struck = |other: &Area| !other.clip(&leader).is_empty();
                    if self.is_free(area, request, way.clearance, others)
                        && (way.distance < LED || !taken().any(is_struck))
                        && !self.is_by_another_point(area, anchor, way.clearance)
                        && (way.may_cross || !self.crosses(leader, request))
                    {
                        return Some(Place {
                            request: index,
                            area,
                            leader: if way.distance < LED {
                                Vec::new()
                            } else {
                                leader.into()
                            },
                            covers: way.clearance.is_none(),
                            is_in_margin: false,
                        });
                    }
                }
            }
        }
        None
    }

    /// Whether a label could be taken for that of a point other than its own.
    fn is_by_another_point(&self, area: Area, own: Spot, clearance: Option<f64>) -> bool {
        let Some(clearance) = clearance else {
            return false;
        };
        let near = area.grown(clearance.min(TOUCHING + 1.0));
        let is_another = |point: Spot| geometry::distance(point, own) > 3.0 * TOUCHING;
        let mut points = self.points.iter().copied();
        points.any(|point| near.contains(point) && is_another(point))
    }

    /// Whether another curve runs between a point and its label.
    fn crosses(&self, [from, to]: [Spot; 2], request: &LabelRequest) -> bool {
        let length = geometry::distance(from, to);
        let shares = (3..length as u32 / 2).map(|sample| 2.0 * f64::from(sample) / length);
        let mut spots = shares.map(|share| geometry::along(from, to, share));
        spots.any(|spot| self.grid.has(Area::at(spot).grown(1.0), request.strangers))
    }

    fn area(&self, anchor: Spot, direction: [f64; 2], distance: f64, size: [f64; 2]) -> Area {
        let [width, height] = size;
        let is_slanted = direction[0] * direction[1] != 0.0;
        let distance = if is_slanted { distance * 0.7 } else { distance };
        let [mut left, top] = [0, 1].map(|axis| {
            anchor[axis] + direction[axis] * (distance + size[axis] / 2.0) - size[axis] / 2.0
        });
        // Above or below its point, a label slides sideways to stay in the plot.
        if direction[0] == 0.0 {
            left = left
                .min(self.grid.plot.right - width)
                .max(self.grid.plot.left);
        }
        Area::between([left, top], [left + width, top + height])
    }

    fn is_free(
        &self,
        area: Area,
        request: &LabelRequest,
        clearance: Option<f64>,
        others: &[Place],
    ) -> bool {
        let bounds = self.grid.plot.grown(3.0);
        let is_clear = |clearance: f64| {
            !self.grid.has(area.grown(-1.5), Things::MAX)
                && !self.grid.has(area.grown(clearance), request.strangers)
        };
        // Two numbers close together would read as one.
        let gap = if request.role == Role::Number {
            5.0
        } else {
            0.0
        };
        let spaced = Area {
            left: area.left - gap,
            right: area.right + gap,
            ..area
        };
        bounds.contains([area.left, area.top])
            && bounds.contains([area.right, area.bottom])
            && !self.fixed.iter().any(|fixed| fixed.overlaps(&spaced))
            && !others.iter().any(|other| reaches_into(other, spaced))
            && clearance.is_none_or(is_clear)
    }
}

/// Whether a label's text, or the first stretch of its line, reaches into an area.
fn reaches_into(label: &Place, area: Area) -> bool {
    let is_led_through = |ends: &[Spot]| Area::between(ends[0], ends[1]).overlaps(&area);
    label.area.overlaps(&area) || label.leader.get(..2).is_some_and(is_led_through)
}
