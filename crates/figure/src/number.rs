//! Numbers as text, the same way everywhere.

/// With exactly this many decimals, and never "-0".
pub fn fixed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    match text.strip_prefix('-') {
        Some(zero) if zero.bytes().all(|digit| matches!(digit, b'0' | b'.')) => zero.into(),
        _ => text,
    }
}

/// With at most this many decimals: "8", "6.94".
pub fn short(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if text.contains('.') {
        text.trim_end_matches('0').trim_end_matches('.').into()
    } else {
        text
    }
}

/// As [`short`], with commas between thousands, for sentences.
pub fn prose(value: f64, decimals: usize) -> String {
    let mut text = short(value, decimals);
    let first_digit = usize::from(text.starts_with('-'));
    let mut group_end = text.find('.').unwrap_or(text.len());
    while group_end > first_digit + 3 {
        group_end -= 3;
        text.insert(group_end, ',');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_lose_idle_zeros_and_signs() {
        assert_eq!(
            [
                fixed(-0.001, 2),
                fixed(-0.5, 2),
                short(10.0, 2),
                short(100.0, 0)
            ],
            ["0.00", "-0.50", "10", "100"]
        );
        assert_eq!(
            [prose(1399.79, 2), prose(-999.0, 0), prose(-1234567.0, 1)],
            ["1,399.79", "-999", "-1,234,567"]
        );
    }
}
