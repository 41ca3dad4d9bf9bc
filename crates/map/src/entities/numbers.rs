//! Numbers as the game's bytecode reads them. It knows no exponents, and doesn't round correctly.

use hangtime_core::Vec3;

/// The game would overflow beyond this, and no place in a map is near it.
const MAX_MAGNITUDE: f32 = 1e9;

pub(super) fn scalar(mut text: &[u8]) -> f32 {
    let sign = sign(&mut text);
    magnitude(&mut text) * sign
}

/// A number that begins with its point is 0, and is never got past.
pub(super) fn vector(mut text: &[u8]) -> Vec3 {
    let mut next = || {
        let sign = sign(&mut text);
        if text.starts_with(b".") {
            0.0
        } else {
            magnitude(&mut text) * sign
        }
    };
    Vec3::new(next(), next(), next())
}

fn sign(text: &mut &[u8]) -> f32 {
    *text = &text[text.iter().take_while(|&&byte| byte <= b' ').count()..];
    let is_negative = text.starts_with(b"-");
    if let [b'-' | b'+', rest @ ..] = text {
        *text = rest;
    }
    if is_negative { -1.0 } else { 1.0 }
}

/// It also takes the character that ends the number.
fn magnitude(text: &mut &[u8]) -> f32 {
    let mut value = 0.0_f32;
    let mut place = None;
    while let Some(&byte) = text.split_off_first() {
        let digit = f32::from(byte.wrapping_sub(b'0'));
        match (byte, place) {
            (b'0'..=b'9', None) => value = value * 10.0 + digit,
            (b'0'..=b'9', Some(worth)) => {
                value += digit * worth;
                place = Some(worth * 0.1);
            }
            (b'.', None) => place = Some(0.1_f32),
            _ => break,
        }
    }
    value.min(MAX_MAGNITUDE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exponent_begins_the_next_number() {
        assert_eq!(scalar(b"-1.4e-014"), -1.4);
        assert_eq!(vector(b"448 2.9e-05 16"), Vec3::new(448.0, 2.9, -5.0));
    }

    #[test]
    fn a_leading_point_stops_a_vector_but_not_a_scalar() {
        assert_eq!(scalar(b" .5"), 0.5);
        assert_eq!(vector(b"8 .5 16"), Vec3::new(8.0, 0.0, 0.0));
        assert_eq!(vector(b"+8"), Vec3::new(8.0, 0.0, 0.0));
    }
}
