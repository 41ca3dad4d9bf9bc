//! Phrases that several views use.

use hangtime_figure::number::{fixed, prose, short};

/// "a, b and c", with semicolons if the items have commas of their own.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match &items[..] {
        [] | [_] => items.concat(),
        [rest @ .., last] if items.iter().any(|item| item.contains(", ")) => {
            format!("{}; and {last}", rest.join("; "))
        }
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}

/// The value that every item has, if they all have the same.
pub fn shared<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = items.into_iter();
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}

/// The items that have each key, in the order that the keys first come.
pub fn grouped<K: PartialEq, T>(items: impl IntoIterator<Item = (K, T)>) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for (key, item) in items {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, members)) => members.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}

/// "3 steps".
pub fn counted(count: usize, noun: &str) -> String {
    amount(count as f64, 0, noun)
}

/// "2.5 units", or "1 unit".
pub fn amount(value: f64, decimals: usize, noun: &str) -> String {
    let number = prose(value, decimals);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// "320 units/s", or "1 unit/s".
pub fn speed(value: f64, decimals: usize) -> String {
    amount(value, decimals, "unit") + "/s"
}

/// "adds 317 units/s each second", or what a gain does that is none or a loss.
pub fn gaining(gain: f64, decimals: usize) -> String {
    if prose(gain, decimals) == "0" {
        return "adds no speed".into();
    }
    let verb = if gain > 0.0 { "adds" } else { "loses" };
    format!("{verb} {} each second", speed(gain.abs(), decimals))
}

/// "+2.97", "-0.67" or "0.00".
pub fn signed(value: f64, decimals: usize) -> String {
    let number = fixed(value, decimals);
    let is_positive = value > 0.0 && number != fixed(0.0, decimals);
    format!("{}{number}", if is_positive { "+" } else { "" })
}

/// "jump at 200", "jumps at 100 then 300", "5 jumps" or "no jump".
pub fn places_phrase(places: &[f64], noun: &str) -> String {
    let at = Vec::from_iter(places.iter().map(|&x| short(x, 3))).join(" then ");
    match places.len() {
        0 => format!("no {noun}"),
        1 => format!("{noun} at {at}"),
        2 | 3 => format!("{noun}s at {at}"),
        count => counted(count, noun),
    }
}

/// That, as part of a sentence: "with a jump at 200".
pub fn with_places(places: &[f64], noun: &str) -> String {
    let article = if places.len() == 1 { "a " } else { "" };
    format!("with {article}{}", places_phrase(places, noun))
}

/// "870 to 1,130", or one number.
pub fn span(ends: [f64; 2], decimals: usize) -> String {
    match ends.map(|end| prose(end, decimals)) {
        [low, high] if low == high => low,
        [low, high] => format!("{low} to {high}"),
    }
}
