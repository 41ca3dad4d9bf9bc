//! Picking from lists of numbers.

use std::ops::RangeInclusive;

use hangtime_figure::number::fixed;

/// A least and a greatest, moved apart to take in a value.
pub fn widened([low, high]: [f64; 2], value: f64) -> [f64; 2] {
    [low.min(value), high.max(value)]
}

/// The whole numbers in a range, from 0 up.
pub fn whole_numbers(range: RangeInclusive<f64>) -> impl DoubleEndedIterator<Item = f64> {
    let (min, max) = range.into_inner();
    (min.ceil() as u32..=max.floor() as u32).map(f64::from)
}

/// A range's whole numbers, and one beyond each broken end, so that a curve reaches the plot's edges.
pub fn whole_numbers_around(range: RangeInclusive<f64>) -> impl DoubleEndedIterator<Item = f64> {
    whole_numbers(range.start().floor()..=range.end().ceil())
}

/// Up to `most` items that stand for all, each with how many it stands for. There must be some.
pub fn samples<T>(all: &[T], most: usize) -> impl Iterator<Item = (&T, u64)> {
    all.chunks(all.len().div_ceil(most))
        .map(|alike| (&alike[alike.len() / 2], alike.len() as u64))
}

/// Things whose values read the same, which a sentence must call a tie.
pub struct Tier<T> {
    /// The greatest of those values.
    pub value: f64,
    /// In their first order.
    pub members: Vec<T>,
}

/// The items that have values, from the greatest down, as they read with this many decimals.
pub fn tiers<T>(
    items: impl IntoIterator<Item = T>,
    decimals: usize,
    value: impl Fn(&T) -> Option<f64>,
) -> Vec<Tier<T>> {
    let mut tiers: Vec<(f64, Tier<T>)> = Vec::new();
    for item in items {
        let Some(value) = value(&item) else { continue };
        let shown = fixed(value, decimals).parse().unwrap_or(value);
        let place = tiers.partition_point(|(higher, _)| *higher > shown);
        match tiers.get_mut(place) {
            Some((known, tier)) if *known == shown => {
                tier.value = tier.value.max(value);
                tier.members.push(item);
            }
            _ => tiers.insert(
                place,
                (
                    shown,
                    Tier {
                        value,
                        members: vec![item],
                    },
                ),
            ),
        }
    }
    tiers.into_iter().map(|(_, tier)| tier).collect()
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

/// The first item that has the least value, and that value.
pub fn least<T>(
    items: impl IntoIterator<Item = T>,
    value: impl Fn(&T) -> Option<f64>,
) -> Option<(T, f64)> {
    let (item, negated) = greatest(items, |item| Some(-value(item)?))?;
    Some((item, -negated))
}
