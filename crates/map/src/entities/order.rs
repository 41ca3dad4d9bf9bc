//! The order in which the server meets models, which breaks ties between them (`SV_AreaEntities`).

use hangtime_core::Bounds;

/// The server halves the world this many times.
const CUTS: usize = 4;

/// Sorts things that are in the order of the entity text. `link_box` gives each one's box.
pub(super) fn sort_as_filed<T>(things: &mut [T], world: Bounds, link_box: impl Fn(&T) -> Bounds) {
    things.reverse();
    things.sort_by_key(|thing| sector(Bounds::around(world.min, world.max), link_box(thing)));
}

/// For each cut: 1 above it, 2 below it, and 0 from the first one that the box touches.
fn sector(world: Bounds, filed: Bounds) -> [u8; CUTS] {
    let [mut min, mut max, low, high] =
        [world.min, world.max, filed.min, filed.max].map(|corner| corner.to_array());
    let mut path = [0; CUTS];
    for half in &mut path {
        let axis = usize::from(max[0] - min[0] <= max[1] - min[1]);
        let cut = 0.5 * (max[axis] + min[axis]);
        if low[axis] > cut {
            (*half, min[axis]) = (1, cut);
        } else if high[axis] < cut {
            (*half, max[axis]) = (2, cut);
        } else {
            break;
        }
    }
    path
}
