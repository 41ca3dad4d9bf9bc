//! Picking from lists of numbers.

use std::ops::RangeInclusive;

/// The whole numbers in a range, from 0 up.
pub fn whole_numbers(range: RangeInclusive<f64>) -> impl DoubleEndedIterator<Item = f64> {
    let (min, max) = range.into_inner();
    (min.ceil() as u32..=max.floor() as u32).map(f64::from)
}

/// The item with the greatest value, and that value; the first on a tie.
pub fn greatest<T>(
    items: impl IntoIterator<Item = T>,
    value: impl Fn(&T) -> Option<f64>,
) -> Option<(T, f64)> {
    let valued = items
        .into_iter()
        .filter_map(|item| value(&item).map(|value| (item, value)));
    valued.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The same for the least value.
pub fn least<T>(
    items: impl IntoIterator<Item = T>,
    value: impl Fn(&T) -> Option<f64>,
) -> Option<(T, f64)> {
    let (item, negated) = greatest(items, |item| Some(-value(item)?))?;
    Some((item, -negated))
}
