//! Seeded properties of placement, over plots of level curves, labelled points and stray lines.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const MAX_MARGIN: f64 = 120.0;
/// The bit of every line that no label names.
const STRAY: Things = 1 << 31;

#[derive(Debug)]
struct Case {
    plot: Area,
    requests: Vec<LabelRequest>,
    lines: Vec<([Spot; 2], Things)>,
    fixed: Vec<Area>,
}

impl Case {
    fn placed(&self) -> Placement {
        let mut grid = OccupancyGrid::new(self.plot);
        for (ends, thing) in &self.lines {
            grid.add_line(ends, *thing, 0);
        }
        place(&self.requests, &grid, &self.fixed)
    }

    /// Whether a label would fit right above an anchor, with nothing but its own curve anywhere near.
    fn has_room(&self, request: &LabelRequest, [x, y]: Spot, places: &[Place]) -> bool {
        let half = request.width / 2.0;
        let near = Area::between([x - half, y], [x + half, y - TEXT_HEIGHT]).grown(25.0);
        let is_in_the_way = |(ends, thing): &([Spot; 2], Things)| {
            thing & request.strangers != 0 && !near.clip(ends).is_empty()
        };
        let extents = places.iter().flat_map(|place| {
            let stretches = place.leader.windows(2);
            stretches
                .map(|ends| Area::between(ends[0], ends[1]))
                .chain([place.area])
        });
        let mut points = self.requests.iter().map(LabelRequest::end);
        is_within(near, self.plot)
            && !self.lines.iter().any(is_in_the_way)
            && !extents
                .chain(self.fixed.clone())
                .any(|taken| taken.overlaps(&near))
            && !points.any(|point| point != [x, y] && near.contains(point))
    }
}

fn is_within(inner: Area, outer: Area) -> bool {
    outer.contains([inner.left, inner.top]) && outer.contains([inner.right, inner.bottom])
}

/// Sizes are in pixels, and spots are shares of the plot.
fn case() -> impl Strategy<Value = Case> {
    let spot = || [0.0..1.0, 0.0..1.0];
    let label = (0..6_usize, spot(), 10.0..200.0_f64);
    let size = [100.0..900.0, 60.0..420.0];
    let parts = (
        size,
        vec(label, 1..12),
        vec([spot(), spot()], 0..4),
        vec(spot(), 0..3),
    );
    parts.prop_map(
        |([width, height], labels, strays, fixed): (Spot, _, _, _)| {
            let pixel = |[x, y]: Spot| [x * width, y * height];
            let text_at = |spot| Area::at(pixel(spot)).grown(8.0);
            let mut case = Case {
                plot: Area::between([0.0, 0.0], [width, height]),
                requests: Vec::new(),
                lines: strays.iter().map(|ends| (ends.map(pixel), STRAY)).collect(),
                fixed: fixed.into_iter().map(text_at).collect(),
            };
            for (index, (kind, spot, text_width)) in labels.into_iter().enumerate() {
                let [x, y] = pixel(spot);
                let end = [width, y];
                let name = |is_main| Role::Name { end, is_main };
                let of_lines = [name(true), name(false), Role::Rule];
                let role =
                    [of_lines, [Role::NamedValue, Role::Remark, Role::Number]].concat()[kind];
                let mut anchors = vec![[x, y]];
                if of_lines.contains(&role) {
                    case.lines.push(([[0.0, y], end], 1 << index));
                    anchors.push([width / 2.0, y]);
                }
                let lines = (text_width / (MAX_MARGIN - MARGIN_GAP - 1.0)).ceil();
                case.requests.push(LabelRequest {
                    role,
                    subject: (!matches!(role, Role::Remark | Role::Number)).then_some(index),
                    width: text_width,
                    wrapped: Some((text_width / lines, lines as usize)),
                    anchors,
                    strangers: !(1 << index),
                });
            }
            case
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_label_overlaps_another(case in case()) {
        let mut taken = case.fixed.clone();
        for Place { area, .. } in case.placed().places {
            prop_assert!(!taken.iter().any(|other| other.overlaps(&area)), "{area:?}");
            taken.push(area);
        }
    }

    /// The layout leaves 7 pixels over a plot, and more on its other sides.
    #[test]
    fn no_label_leaves_the_picture(case in case()) {
        let Placement { places, margin } = case.placed();
        prop_assert!(margin <= MAX_MARGIN);
        let mut picture = case.plot.grown(7.0);
        picture.right = picture.right.max(case.plot.right + margin);
        for place in places {
            prop_assert!(is_within(place.area, picture), "{place:?}");
        }
    }

    #[test]
    fn each_label_is_placed_once_unless_it_has_no_room(case in case()) {
        let places = case.placed().places;
        for (index, request) in case.requests.iter().enumerate() {
            let count = places.iter().filter(|place| place.request == index).count();
            let has_room = |&anchor: &Spot| case.has_room(request, anchor, &places);
            let is_rightly_dropped = count == 0 && !request.anchors.iter().any(has_room);
            prop_assert!(count == 1 || is_rightly_dropped, "{request:?}");
        }
    }
}
