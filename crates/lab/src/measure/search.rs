//! Searches over whole numbers, for tests that pass on one side of an edge.

/// The greatest number from `low` to `high` that passes. It works down from the top in growing
/// strides, since `high` is usually a close estimate.
pub(super) async fn greatest(
    low: i32,
    high: i32,
    passes: impl AsyncFn(i32) -> bool,
) -> Option<i32> {
    let mut failed = high + 1;
    let mut failures = 0;
    let passed = loop {
        if failed <= low {
            return None;
        }
        let stride = 1 << (failures / 2);
        let candidate = (failed - stride).max(low);
        if passes(candidate).await {
            break candidate;
        }
        failed = candidate;
        failures += 1;
    };
    Some(narrow(passed, failed, passes).await)
}

/// The greatest number that passes, between one taken to pass and a greater one taken to fail.
pub async fn narrow(mut passed: i32, mut failed: i32, passes: impl AsyncFn(i32) -> bool) -> i32 {
    while failed - passed > 1 {
        let middle = passed + (failed - passed) / 2;
        if passes(middle).await {
            passed = middle;
        } else {
            failed = middle;
        }
    }
    passed
}

/// The first number from `low` that passes, or else `high`.
pub(super) fn first(mut low: i64, mut high: i64, passes: &dyn Fn(i64) -> bool) -> i64 {
    if low >= high || passes(low) {
        return low;
    }
    while high - low > 1 {
        let middle = low + (high - low) / 2;
        if passes(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high
}
