//! How a panel's curves lie to each other, as the eye would judge it.

use hangtime_figure::{Ink, Line, Panel, PanelKind, Point, Stroke};

/// How many values of x two curves are compared at.
const SAMPLES: usize = 96;
/// Curves that are apart by less than these shares of the y range are the same, or look it.
const SAME: f32 = 1e-4;
const HIDDEN: f32 = 0.007;
/// One is clearly above another from this share on.
const CLEAR: f32 = 0.02;
/// Curves that look the same for this share of their length partly coincide.
const MIN_SHARED_LENGTH: f32 = 0.6;

/// How closely two curves coincide, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Partly,
    Nearly,
    Exactly,
}

/// Lines, by their indexes, and how alike they are.
pub(super) type Group = (Vec<usize>, Likeness);

/// The curves of a panel's series, in the range that it shows.
pub(super) struct Curves<'a> {
    pub lines: Vec<&'a Line>,
    /// The least x and y, and the greatest.
    pub corners: [Point; 2],
    /// Each line's y at the same values of x. It is empty for a line that turns back.
    samples: Vec<Vec<f32>>,
    y_range: f32,
    /// In a place, players who have landed alike are brought to rest apart.
    ignores_ends: bool,
}

impl<'a> Curves<'a> {
    pub fn of(panel: &'a Panel) -> Self {
        let is_of_a_series = |line: &&Line| {
            line.stroke == Stroke::Main
                && matches!(line.ink, Ink::Series(_))
                && !line.label.is_empty()
        };
        let lines: Vec<_> = panel.lines().filter(is_of_a_series).collect();
        let in_view =
            panel.x.min.unwrap_or(f64::MIN) as f32..=panel.x.max.unwrap_or(f64::MAX) as f32;
        let mut corners = [[f32::MAX; 2], [f32::MIN; 2]];
        for point in lines.iter().flat_map(|line| &line.points) {
            if in_view.contains(&point[0]) && point[1].is_finite() {
                corners[0] = [0, 1].map(|axis| corners[0][axis].min(point[axis]));
                corners[1] = [0, 1].map(|axis| corners[1][axis].max(point[axis]));
            }
        }
        let [[left, bottom], [right, top]] = corners;
        let x_at = |index: usize| {
            let share = (index as f32 + 0.5) / SAMPLES as f32;
            match panel.x.log {
                true => left * libm::powf(right / left, share),
                false => left + (right - left) * share,
            }
        };
        let sampled = |line: &&Line| match line.points.is_sorted_by_key(|point| point[0]) {
            true => (0..SAMPLES)
                .map(|index| y_at(&line.points, x_at(index)))
                .collect(),
            false => Vec::new(),
        };
        let end = |own: Option<f64>, fitted| own.map_or(fitted, |end| end as f32);
        Self {
            samples: lines.iter().map(sampled).collect(),
            y_range: end(panel.y.max, top) - end(panel.y.min, bottom),
            ignores_ends: panel.kind == PanelKind::Place,
            lines,
            corners,
        }
    }

    /// The lines in groups that are at least this alike.
    pub fn groups(&self, least: Likeness) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for index in 0..self.lines.len() {
            let with = |members: &[usize]| {
                members
                    .iter()
                    .map(|&other| self.likeness(index, other))
                    .min()?
            };
            let all = groups.iter_mut().map(|group| (with(&group.0), group));
            match all
                .filter(|(likeness, _)| *likeness >= Some(least))
                .max_by_key(|(likeness, _)| *likeness)
            {
                Some((Some(likeness), group)) => {
                    group.0.push(index);
                    group.1 = group.1.min(likeness);
                }
                _ => groups.push((vec![index], Likeness::Exactly)),
            }
        }
        groups
    }

    /// How often two lines clearly change places.
    pub fn crossings(&self, one: usize, other: usize) -> usize {
        let heights = self.samples[one].iter().zip(&self.samples[other]);
        let clear = heights
            .map(|(y, other)| y - other)
            .filter(|gap| gap.abs() > CLEAR * self.y_range);
        let mut sides: Vec<_> = clear.map(|gap| gap > 0.0).collect();
        sides.dedup();
        sides.len().saturating_sub(1)
    }

    fn likeness(&self, one: usize, other: usize) -> Option<Likeness> {
        if self.lines[one].points == self.lines[other].points {
            return Some(Likeness::Exactly);
        }
        let gaps: Vec<_> = self.gaps(one, other).collect();
        let count = gaps.len();
        let within = |share: f32| {
            let is_within = |gap: &&f32| gap.abs() <= share * self.y_range;
            gaps.iter().filter(is_within).count()
        };
        let last_y = |line: usize| self.lines[line].points.last().map_or(0.0, |[_, y]| *y);
        let end_apart = (last_y(one) - last_y(other)).abs() > CLEAR * self.y_range;
        // A player who stops at a wall is alike as far as they go, while another climbs it.
        let may_be_whole = !(self.ignores_ends && end_apart);
        match within(HIDDEN) {
            0 => None,
            _ if may_be_whole && within(SAME) == count => Some(Likeness::Exactly),
            // At a corner or an end, curves that are all but the same can part for a moment.
            hidden if may_be_whole && hidden * 20 >= count * 19 => Some(Likeness::Nearly),
            hidden => {
                (hidden as f32 >= MIN_SHARED_LENGTH * count as f32).then_some(Likeness::Partly)
            }
        }
    }

    /// How far one line is above another, across them, wherever either is. Where only one is, that is NaN.
    fn gaps(&self, one: usize, other: usize) -> impl Iterator<Item = f32> {
        let (ys, others) = (&self.samples[one], &self.samples[other]);
        let gap = move |(index, (y, other)): (usize, (&f32, &f32))| {
            let missing = usize::from(y.is_nan()) + usize::from(other.is_nan());
            let rise = ys.get(index + 1).map_or(0.0, |next| next - y) / self.y_range;
            let slope = rise * SAMPLES as f32 / Panel::USUAL_ASPECT as f32;
            // `max` drops the NaN at a line's end.
            let steepness = libm::hypotf(1.0, slope).max(1.0);
            (missing < if self.ignores_ends { 1 } else { 2 }).then_some((y - other) / steepness)
        };
        ys.iter().zip(others).enumerate().filter_map(gap)
    }
}

/// NaN beyond the line's ends.
fn y_at(points: &[Point], x: f32) -> f32 {
    let next = points.partition_point(|point| point[0] < x);
    match points.get(next.wrapping_sub(1)..=next) {
        Some(&[from, to]) => from[1] + (to[1] - from[1]) * (x - from[0]) / (to[0] - from[0]),
        _ => f32::NAN,
    }
}
