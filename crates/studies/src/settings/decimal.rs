//! Decimal text to the nearest `f64`. `str::parse` does the same with a table that would be a
//! twentieth of the page's download.

/// Digits past this many decimals are dropped; 10²¹ still leaves a quotient of 58 bits.
const MOST_DECIMALS: i32 = 21;

/// Takes `12`, `-0.5`, `.5` or `1e3`, in lower case. A number beyond 10³⁸ is refused.
pub(super) fn read_decimal(text: &str) -> Option<f64> {
    let (digits, exponent) = text
        .split_once('e')
        .map_or(Some((text, 0)), |(digits, power)| {
            Some((digits, power.parse::<i8>().ok()?))
        })?;
    let unsigned = digits.strip_prefix(['-', '+']).unwrap_or(digits);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    if whole.len() + fraction.len() == 0 {
        return None;
    }
    // The power of ten of the last digit kept.
    let mut power = i32::from(exponent) + whole.len() as i32;
    let mut mantissa = 0_u128;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = digit.to_digit(10)?;
        if power > -MOST_DECIMALS {
            mantissa = mantissa.checked_mul(10)?.checked_add(digit.into())?;
            power -= 1;
        }
    }
    let size = if mantissa == 0 {
        0.0
    } else if power >= 0 {
        mantissa.checked_mul(10_u128.checked_pow(power as u32)?)? as f64
    } else {
        let (shift, divisor) = (mantissa.leading_zeros(), 10_u128.pow(power.unsigned_abs()));
        let scaled = mantissa << shift;
        // A remainder is kept as the lowest bit, so that only a true tie rounds as one.
        ((scaled / divisor) | u128::from(!scaled.is_multiple_of(divisor))) as f64
            / (1_u128 << shift) as f64
    };
    Some(if digits.starts_with('-') { -size } else { size })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::read_decimal;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_the_standard_library(text in "[-+]?[0-9]{0,12}(\\.[0-9]{0,18})?(e[-+]?[0-3])?|[-+.0-9ax]{0,5}") {
            prop_assert_eq!(read_decimal(&text), text.parse::<f64>().ok());
        }
    }
}
