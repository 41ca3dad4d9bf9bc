//! Values at points too close together to have a label each: they stand as a list, with a line to each.

use super::beside::{Finder, Try};
use super::request::{LabelRequest, Place, Role, TEXT_HEIGHT};
use crate::geometry::{self, Area};

/// Points that are further apart than this are no cluster.
const MAX_SPREAD: f64 = 110.0;
const ROW_HEIGHT: f64 = TEXT_HEIGHT + 2.0;

/// The places of all the named values, from the highest point down, if they are a cluster and fit.
pub(super) fn places(requests: &[LabelRequest], finder: &Finder) -> Option<Vec<Place>> {
    let mut members: Vec<usize> = Vec::new();
    for (index, request) in requests.iter().enumerate() {
        if request.role == Role::NamedValue {
            let rank =
                members.partition_point(|&other| requests[other].end()[1] <= request.end()[1]);
            members.insert(rank, index);
        }
    }
    let [first, _, ..] = members[..] else {
        return None;
    };
    let points = || members.iter().map(|&index| requests[index].end());
    if points().any(|point| geometry::distance(point, requests[first].end()) > MAX_SPREAD) {
        return None;
    }
    let widths = members.iter().map(|&index| requests[index].width);
    let list = LabelRequest {
        width: widths.fold(0.0, f64::max),
        anchors: vec![
            [0, 1]
                .map(|axis| points().map(|point| point[axis]).sum::<f64>() / members.len() as f64),
        ],
        ..requests[first].clone()
    };
    let height = ROW_HEIGHT * members.len() as f64;
    let whole = finder
        .find_of_height(first, &list, height, &Try::APART, &[])?
        .area;
    let place = |(row, &index): (usize, &usize)| {
        let top = whole.top + ROW_HEIGHT * row as f64;
        let area = Area::between([whole.left, top], [whole.right, top + TEXT_HEIGHT]);
        let point = requests[index].end();
        let side = if point[0] < area.middle()[0] {
            area.left
        } else {
            area.right
        };
        Place {
            request: index,
            area,
            leader: vec![point, [side, area.middle()[1]]],
            covers: false,
            is_in_margin: false,
        }
    };
    Some(members.iter().enumerate().map(place).collect())
}
