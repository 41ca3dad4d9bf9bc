//! Measurements that views are made of. Each steps the engine; formulas only say where to look.

pub(crate) mod air;
pub(crate) mod chain;
pub(crate) mod crossing;
pub(crate) mod drops;
pub(crate) mod jump;

use crate::job::Pending;

/// The greatest whole number from `low` to `high` that passes. It works down from the top in
/// growing strides, since `high` is usually a close estimate.
async fn greatest<'a>(
    low: i32,
    high: i32,
    passes: &mut dyn FnMut(i32) -> Pending<'a, bool>,
) -> Option<i32> {
    let (mut failed, mut stride) = (high + 1, 0);
    let mut passed = loop {
        if failed <= low {
            return None;
        }
        let candidate = (failed - (1 << (stride / 2))).max(low);
        if passes(candidate).await {
            break candidate;
        }
        (failed, stride) = (candidate, stride + 1);
    };
    while failed - passed > 1 {
        let middle = passed + (failed - passed) / 2;
        *(if passes(middle).await {
            &mut passed
        } else {
            &mut failed
        }) = middle;
    }
    Some(passed)
}
