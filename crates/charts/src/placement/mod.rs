//! Where labels go, as a pure function of geometry. It knows no figure, font or text.
//!
//! A curve's name touches that curve and no other, or else stands in the margin or in a list, with
//! a line to it. Where neither can be done, it gets no place, and is left to the legend.

mod beside;
mod grid;
mod margin;
mod request;
mod stack;
#[cfg(test)]
mod tests;

use crate::geometry::{Area, Spot};
use beside::{Finder, Try};
pub(crate) use grid::{OccupancyGrid, SQUARE, Things};
use margin::Column;
pub(crate) use margin::MARGIN_GAP;
pub(crate) use request::{LabelRequest, Place, Role, TEXT_HEIGHT};

/// Curves that end in this last share of a plot's width are named in its margin for choice.
const NEAR_THE_END: f64 = 0.15;
const MAX_LABELS: usize = 200;

/// The labels that have found a place.
#[derive(Debug, Default)]
pub(crate) struct Placement {
    pub places: Vec<Place>,
    /// The room that they take to the right of the plot, or 0.
    pub margin: f64,
}

/// Places labels in a plot whose top is at 0, off its marks and off the `fixed` text. Where two
/// want one place, the earlier has it.
pub(crate) fn place(requests: &[LabelRequest], grid: &OccupancyGrid, fixed: &[Area]) -> Placement {
    let of_points = requests.iter().filter(|request| request.anchors.len() == 1);
    let points = &Vec::from_iter(of_points.map(LabelRequest::end));
    let finder = Finder {
        grid,
        fixed,
        points,
    };
    let names = names_for_the_margin(requests, grid.plot);
    let named: Vec<_> = names.iter().map(|&index| &requests[index]).collect();
    let column = Column::of(requests, &names, grid.plot);
    let column = column.filter(|_| names.len() > 1 && !share_a_line(&named));

    let all_beside = |may_cross| {
        let mut beside = Placement::default();
        (0..requests.len()).for_each(|index| beside.add(requests, index, &finder, may_cross));
        beside
    };
    let names_all = |placement: &Placement| {
        named
            .iter()
            .all(|name| placement.names(requests, name.subject))
    };
    let (places, margin) = match column {
        Some(column) => (Some(column.places(grid.plot)), column.width),
        None => (stack::places(requests, &finder), 0.0),
    };
    let Some(places) = places else {
        return all_beside(true);
    };
    if margin == 0.0 || !end_apart(&named, grid.plot) {
        let beside = all_beside(false);
        if names_all(&beside) {
            return beside;
        }
    }
    let placed = Vec::from_iter(places.iter().map(|place| place.request));
    let mut placement = Placement { places, margin };
    for index in (0..requests.len()).filter(|index| !placed.contains(index)) {
        placement.add(requests, index, &finder, true);
    }
    placement
}

impl Placement {
    fn names(&self, requests: &[LabelRequest], subject: Option<usize>) -> bool {
        let mut places = self.places.iter();
        places.any(|place| requests[place.request].subject == subject)
    }

    /// A value's line `may_cross` other curves where there is no margin to lead it to.
    fn add(&mut self, requests: &[LabelRequest], index: usize, finder: &Finder, may_cross: bool) {
        let request = &requests[index];
        let tries: &[&[Try]] = match request.role {
            Role::Name { .. } if self.names(requests, request.subject) => &[],
            Role::Name { .. } => &[&Try::TOUCHING],
            Role::NamedValue if may_cross => &[&Try::TOUCHING, &Try::LED, &Try::LED_ACROSS],
            Role::NamedValue => &[&Try::TOUCHING, &Try::LED],
            Role::Number => &[&Try::ABOVE],
            Role::Remark => &[&Try::TOUCHING, &Try::LED, &Try::LED_ACROSS, &Try::ANYWHERE],
            Role::Rule => &[&Try::TOUCHING, &Try::ANYWHERE],
        };
        if finder.fixed.len() + self.places.len() < MAX_LABELS {
            let found = finder.find(index, request, &tries.concat(), &self.places);
            self.places.extend(found);
        }
    }
}

/// The indexes of the names that a level line could lead to the margin. There are none unless every
/// main curve's can be.
fn names_for_the_margin(requests: &[LabelRequest], plot: Area) -> Vec<usize> {
    let mut names: Vec<usize> = Vec::new();
    for (index, request) in requests.iter().enumerate() {
        let has_its_subject = |&name: &usize| requests[name].subject == request.subject;
        match request.role {
            Role::NamedValue => names.push(index),
            Role::Name { .. } if names.iter().any(has_its_subject) => {}
            Role::Name { end, .. } if is_near_the_end(end, plot) => names.push(index),
            Role::Name { is_main: true, .. } => return Vec::new(),
            Role::Name { .. } | Role::Remark | Role::Number | Role::Rule => {}
        }
    }
    names
}

/// A curve that leaves by the top or the bottom has no end to point to.
fn is_near_the_end([x, y]: Spot, plot: Area) -> bool {
    x >= plot.right - NEAR_THE_END * plot.width() && y >= plot.top - 1.0 && y <= plot.bottom + 1.0
}

/// Whether one point's line to the margin would run through another point.
fn share_a_line(names: &[&LabelRequest]) -> bool {
    let is_behind =
        |[x, y]: Spot, [other_x, other_y]: Spot| other_x > x + 12.0 && (other_y - y).abs() < 3.0;
    names
        .iter()
        .any(|name| names.iter().any(|other| is_behind(name.end(), other.end())))
}

/// Whether the curves run to the plot's right edge, and can be told apart there.
fn end_apart(names: &[&LabelRequest], plot: Area) -> bool {
    // Their weights tell a main curve's name from a thin one's.
    let is_thin = |name: &LabelRequest| matches!(name.role, Role::Name { is_main: false, .. });
    names.iter().enumerate().all(|(index, name)| {
        let is_apart = |other: &&LabelRequest| {
            is_thin(other) != is_thin(name) || (other.end()[1] - name.end()[1]).abs() > 1.5
        };
        is_near_the_end(name.end(), plot) && names[..index].iter().all(is_apart)
    })
}
