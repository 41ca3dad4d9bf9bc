//! A player's style of strafing, by the keys that they push with.

use super::slices::Slice;

/// A side with less pushing than this shows no style.
const MIN_PUSHING_MS: f64 = 1000.0;

/// A style of strafing without air control. None of them is a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Forward and a strafe key, on both sides.
    Full,
    /// A strafe key alone on one side.
    Half,
    /// A strafe key alone on both.
    Inverted,
}

/// For each side: the time spent pushing, and how much of that was without forward.
#[derive(Default)]
pub(super) struct Tally([[f64; 2]; 2]);

impl Tally {
    pub fn count(&mut self, slices: &[Slice]) {
        for slice in slices.iter().filter(|slice| slice.pushes) {
            let [pushing, alone] = &mut self.0[usize::from(slice.pushes_left())];
            *pushing += slice.length_ms();
            *alone += slice.length_ms() * f64::from(slice.keys.forward == 0);
        }
    }

    pub fn beat(&self) -> Option<Beat> {
        if self.0.iter().any(|&[pushing, _]| pushing < MIN_PUSHING_MS) {
            return None;
        }
        Some(match self.0.map(|[pushing, alone]| alone > pushing / 2.0) {
            [false, false] => Beat::Full,
            [true, true] => Beat::Inverted,
            _ => Beat::Half,
        })
    }
}
