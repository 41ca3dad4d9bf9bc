//! Finding the few boxes of a list that a short move can meet.

use crate::{Bounds, Vec3};

/// The strips repeat after this many, so that a world of any size needs no more.
const STRIPS: usize = 64;
/// Floats of this size are 32 apart, so adding it leaves a strip's number in the lowest bits.
const TO_STRIPS: f32 = 402_653_184.0;
const MAX_PLACE: f32 = 1e8;
/// A move is short if it goes less far than this over the ground.
const SHORT: f32 = 16.0;

/// For each strip of x and of y, a bit for each box that is within a short move of it.
pub(super) struct Nearby {
    by_x: [u64; STRIPS],
    by_y: [u64; STRIPS],
    /// The square of the longest move that it can answer for. With more boxes than bits, that is none.
    limit: f32,
}

impl Nearby {
    pub fn of(boxes: impl ExactSizeIterator<Item = Bounds>) -> Self {
        let mut nearby = Self {
            by_x: [0; STRIPS],
            by_y: [0; STRIPS],
            limit: SHORT * SHORT * f32::from(boxes.len() <= u64::BITS as usize),
        };
        for (place, Bounds { min, max }) in (0..u64::BITS).zip(boxes) {
            mark(&mut nearby.by_x, [min.x, max.x], 1 << place);
            mark(&mut nearby.by_y, [min.y, max.y], 1 << place);
        }
        nearby
    }

    /// A bit for each box that a move may meet, from the lowest. It is `None` where any may be met.
    #[inline(always)]
    pub fn to_a_move(&self, from: Vec3, to: Vec3) -> Option<u64> {
        let [x, y] = [to.x - from.x, to.y - from.y];
        (x * x + y * y < self.limit)
            .then(|| self.by_x[strip(from.x) % STRIPS] & self.by_y[strip(from.y) % STRIPS])
    }
}

/// It never falls as the place rises, within [`MAX_PLACE`] of the origin.
#[inline(always)]
fn strip(place: f32) -> usize {
    (place + TO_STRIPS).to_bits() as usize
}

fn mark(strips: &mut [u64; STRIPS], [low, high]: [f32; 2], bit: u64) {
    let (first, last) = (strip(low - SHORT), strip(high + SHORT));
    if low.abs().max(high.abs()) < MAX_PLACE && last < first + STRIPS {
        (first..=last).for_each(|each| strips[each % STRIPS] |= bit);
    } else {
        strips.iter_mut().for_each(|each| *each |= bit);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn no_box_that_a_move_touches_is_left_out(
            scale in prop::sample::select(&[1.0_f32, 100.0, 1e4, 1e8][..]),
            corner in prop::array::uniform2(-50.0_f32..50.0),
            size in prop::array::uniform2(0.0_f32..30.0),
            from_far_corner: bool,
            offset in prop::array::uniform2(-16.0_f32..16.0),
            travel in prop::array::uniform2(-16.0_f32..16.0),
        ) {
            let level = |[x, y]: [f32; 2]| Vec3::new(x, y, 0.0);
            let min = level(corner) * scale;
            let max = min + level(size) * scale;
            let from = if from_far_corner { max } else { min } + level(offset);
            let (to, bounds) = (from + level(travel), Bounds { min, max });
            let near = Nearby::of([bounds].into_iter()).to_a_move(from, to);
            prop_assert!(near != Some(0) || Bounds::spanning(from, to).misses(&bounds));
        }
    }
}
