//! Lines in layout pixels: clipped, simplified and dashed.

pub(crate) type Spot = [f64; 2];

/// A line may stray this far from its points.
const TOLERANCE: f64 = 0.1;

/// A rectangle, in layout pixels from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Area {
    /// The x of its left edge.
    pub left: f64,
    /// The y of its top edge.
    pub top: f64,
    /// The x of its right edge.
    pub right: f64,
    /// The y of its bottom edge.
    pub bottom: f64,
}

impl Area {
    pub(crate) fn between([x0, y0]: Spot, [x1, y1]: Spot) -> Self {
        Self {
            left: x0.min(x1),
            top: y0.min(y1),
            right: x0.max(x1),
            bottom: y0.max(y1),
        }
    }

    pub(crate) fn at(spot: Spot) -> Self {
        Self::between(spot, spot)
    }

    /// The part of another that is in this one, which has no size if they are apart.
    pub(crate) fn overlap(&self, other: Self) -> Self {
        Self::between(
            self.nearest([other.left, other.top]),
            self.nearest([other.right, other.bottom]),
        )
    }

    pub(crate) fn width(&self) -> f64 {
        self.right - self.left
    }

    pub(crate) fn height(&self) -> f64 {
        self.bottom - self.top
    }

    pub(crate) fn grown(&self, by: f64) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    #[inline(always)]
    pub(crate) fn contains(&self, [x, y]: Spot) -> bool {
        self.left <= x && x <= self.right && self.top <= y && y <= self.bottom
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.left <= other.right
            && other.left <= self.right
            && self.top <= other.bottom
            && other.top <= self.bottom
    }

    pub(crate) fn nearest(&self, [x, y]: Spot) -> Spot {
        [
            x.max(self.left).min(self.right),
            y.max(self.top).min(self.bottom),
        ]
    }

    /// The part of a segment that is inside (Liang–Barsky).
    fn clip_segment(&self, from: Spot, to: Spot) -> Option<[Spot; 2]> {
        let mut enter = 0.0_f64;
        let mut leave = 1.0_f64;
        for (axis, low, high) in [(0, self.left, self.right), (1, self.top, self.bottom)] {
            let start = from[axis];
            let run = to[axis] - from[axis];
            if !run.is_finite() || (run == 0.0 && (start < low || start > high)) {
                return None;
            }
            if run != 0.0 {
                let first = (low - start) / run;
                let second = (high - start) / run;
                (enter, leave) = (enter.max(first.min(second)), leave.min(first.max(second)));
            }
        }
        (enter <= leave).then(|| [enter, leave].map(|share| self.nearest(along(from, to, share))))
    }

    /// The pieces of a line that are inside. Plotters would clamp the rest into a false flat line.
    pub(crate) fn clip(&self, spots: &[Spot]) -> Vec<Vec<Spot>> {
        let mut pieces = Vec::new();
        let mut piece = Vec::with_capacity(spots.len());
        for pair in spots.windows(2) {
            let starts_inside = self.contains(pair[0]);
            let ends_inside = self.contains(pair[1]);
            let segment = if starts_inside && ends_inside {
                Some([pair[0], pair[1]])
            } else {
                self.clip_segment(pair[0], pair[1])
            };
            if let Some([from, to]) = segment {
                if piece.is_empty() {
                    piece.push(from);
                }
                piece.push(to);
            }
            if !ends_inside && !piece.is_empty() {
                pieces.push(std::mem::take(&mut piece));
            }
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
        pieces
    }

    /// The part of a polygon that is inside (Sutherland–Hodgman).
    pub(crate) fn clip_polygon(&self, corners: &[Spot]) -> Vec<Spot> {
        let edges = [
            (0, self.left, 1.0),
            (0, self.right, -1.0),
            (1, self.top, 1.0),
            (1, self.bottom, -1.0),
        ];
        let mut corners = corners.to_vec();
        for (axis, edge, inward) in edges {
            let depth = |spot: Spot| (spot[axis] - edge) * inward;
            let mut kept = Vec::new();
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                kept.extend((depth(from) >= 0.0).then_some(from));
                if depth(from) * depth(to) < 0.0 {
                    kept.push(along(from, to, depth(from) / (depth(from) - depth(to))));
                }
            }
            corners = kept;
        }
        corners
    }

    /// Its corners, with the first again at the end.
    pub(crate) fn outline(&self) -> [Spot; 5] {
        let Self {
            left,
            top,
            right,
            bottom,
        } = *self;
        [
            [left, bottom],
            [left, top],
            [right, top],
            [right, bottom],
            [left, bottom],
        ]
    }

    pub(crate) fn middle(&self) -> Spot {
        [
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        ]
    }
}

/// One polygon for some closed rings. Each hole is reached from the first corner and left by the same way, which
/// fills nothing.
pub(crate) fn with_holes(rings: &[Vec<Spot>]) -> Vec<Spot> {
    let mut polygon = rings.first().cloned().unwrap_or_default();
    for hole in rings.iter().skip(1) {
        polygon.extend(hole.iter().chain(rings[0].first()));
    }
    polygon
}

pub(crate) fn along(from: Spot, to: Spot, share: f64) -> Spot {
    [
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
    ]
}

#[inline(always)]
pub(crate) fn distance(from: Spot, to: Spot) -> f64 {
    ((to[0] - from[0]) * (to[0] - from[0]) + (to[1] - from[1]) * (to[1] - from[1])).sqrt()
}

pub(crate) fn area_within(corners: &[Spot]) -> f64 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let twice: f64 = edges.map(|([x0, y0], [x1, y1])| x0 * y1 - x1 * y0).sum();
    twice.abs() / 2.0
}

pub(crate) fn length(spots: &[Spot]) -> f64 {
    spots
        .windows(2)
        .map(|pair| distance(pair[0], pair[1]))
        .sum()
}

/// Where many points share a column of pixels, keeps only the first, last, highest and lowest.
pub(crate) fn by_column(spots: impl Iterator<Item = Spot>, pixel_ratio: f64) -> Vec<Spot> {
    let mut kept: Vec<Spot> = Vec::new();
    let mut column = f64::NAN;
    let mut low = [f64::NAN; 2];
    let mut high = [f64::NAN; 2];
    let mut last = [f64::NAN; 2];
    let mut low_is_first = true;
    for spot in spots.chain([[f64::NAN; 2]]) {
        let next_column = (spot[0] * pixel_ratio).floor() + spot[1] * 0.0;
        if next_column == column {
            if spot[1] < low[1] {
                (low, low_is_first) = (spot, false);
            } else if spot[1] > high[1] {
                (high, low_is_first) = (spot, true);
            }
        } else {
            for extreme in if low_is_first {
                [low, high, last]
            } else {
                [high, low, last]
            } {
                if !column.is_nan()
                    && kept
                        .last()
                        .is_some_and(|known| known[0] != extreme[0] || known[1] != extreme[1])
                {
                    kept.push(extreme);
                }
            }
            kept.push(spot);
            (column, low, high) = (next_column, spot, spot);
        }
        last = spot;
    }
    kept.pop();
    kept
}

/// Drops the points that a straight stretch passes through anyway (Reumann–Witkam).
pub(crate) fn simplified(spots: &[Spot]) -> Vec<Spot> {
    let mut kept = vec![spots[0]];
    let mut direction = None::<Spot>;
    let mut reached = 0.0;
    for pair in spots.windows(2) {
        let anchor = kept[kept.len() - 1];
        let offset = [pair[1][0] - anchor[0], pair[1][1] - anchor[1]];
        if let Some([x, y]) = direction {
            let forward = offset[0] * x + offset[1] * y;
            if forward >= reached && (offset[0] * y - offset[1] * x).abs() <= 2.0 * TOLERANCE {
                reached = forward;
                continue;
            }
            kept.push(pair[0]);
        }
        let anchor = kept[kept.len() - 1];
        reached = distance(anchor, pair[1]);
        direction = (reached > TOLERANCE).then(|| {
            [
                (pair[1][0] - anchor[0]) / reached,
                (pair[1][1] - anchor[1]) / reached,
            ]
        });
    }
    kept.push(spots[spots.len() - 1]);
    kept
}

/// Calls `stroke` with each dash. Plotters' backends have no dashes of their own.
pub(crate) fn dash(spots: &[Spot], pattern: &[f64], stroke: &mut dyn FnMut(&[Spot])) {
    let mut phase = 0;
    let mut left = pattern[0];
    let mut piece = vec![spots[0]];
    for pair in spots.windows(2) {
        let total = distance(pair[0], pair[1]);
        let mut covered = 0.0;
        while total - covered > left {
            covered += left;
            let turn = along(pair[0], pair[1], covered / total);
            if phase % 2 == 0 {
                piece.push(turn);
                stroke(&piece);
            }
            piece.clear();
            piece.push(turn);
            phase = (phase + 1) % pattern.len();
            left = pattern[phase];
        }
        left -= total - covered;
        piece.push(pair[1]);
    }
    if phase % 2 == 0 {
        stroke(&piece);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_leaves_the_plot_is_cut_and_not_flattened() {
        let plot = Area {
            left: 0.0,
            top: 0.0,
            right: 10.0,
            bottom: 10.0,
        };
        let pieces = plot.clip(&[
            [0.0, 0.0],
            [4.0, 20.0],
            [6.0, 20.0],
            [10.0, 0.0],
            [f64::NAN; 2],
            [1.0, 1.0],
        ]);
        assert_eq!(
            pieces,
            [[[0.0, 0.0], [2.0, 10.0]], [[8.0, 10.0], [10.0, 0.0]]]
        );
    }

    #[test]
    fn a_slope_that_leaves_the_plot_keeps_its_angle() {
        let plot = Area::between([0.0; 2], [10.0; 2]);
        let mut seen = plot.clip_polygon(&[[-20.0, 25.0], [20.0, -15.0], [20.0, 25.0]]);
        seen.dedup();
        assert_eq!(
            seen,
            [
                [0.0, 5.0],
                [5.0, 0.0],
                [10.0, 0.0],
                [10.0, 10.0],
                [0.0, 10.0]
            ]
        );
    }

    #[test]
    fn thinning_keeps_corners_and_spikes() {
        assert_eq!(
            simplified(&[[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [2.0, 5.0], [2.0, 1.0]]),
            [[0.0, 0.0], [2.0, 0.0], [2.0, 5.0], [2.0, 1.0]]
        );
        let column = [
            [0.1, 1.0],
            [0.2, 9.0],
            [0.3, 2.0],
            [0.4, -3.0],
            [0.5, 0.0],
            [0.6, 1.0],
            [1.0, 1.0],
        ];
        assert_eq!(
            by_column(column.into_iter(), 1.0),
            [[0.1, 1.0], [0.2, 9.0], [0.4, -3.0], [0.6, 1.0], [1.0, 1.0]]
        );
    }
}
