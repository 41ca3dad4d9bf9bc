//! Faults in the last bit: a constant of the wrong width, and what a file's digits show.

use std::fmt;

use hangtime_core::{FrameTime, Game, Width, Widths};

use crate::{Recording, state_values};

/// A number with fewer digits than this can always be read as a 32-bit float.
const TELLING_DIGITS: usize = 8;

/// A port's constants, beside the game's. It displays as the formulas that differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arithmetic {
    game: Game,
    in_game: Widths,
    pub in_port: Widths,
}

impl Arithmetic {
    /// The arithmetic of a port that is right about this recording.
    pub fn of(recording: &Recording) -> Self {
        let widths = recording.game.profile().widths(&recording.rules);
        Self {
            game: recording.game,
            in_game: widths,
            in_port: widths,
        }
    }

    /// With each constant of the other width, and then both.
    pub fn mistakes(self) -> [Self; 3] {
        let other = |width| match width {
            Width::Single => Width::Double,
            Width::Double => Width::Single,
        };
        let Widths { seconds, radians } = self.in_game;
        [
            (other(seconds), radians),
            (seconds, other(radians)),
            (other(seconds), other(radians)),
        ]
        .map(|(seconds, radians)| Self {
            in_port: Widths { seconds, radians },
            ..self
        })
    }

    fn formulas(self, widths: Widths) -> [&'static str; 2] {
        let seconds = match widths.seconds {
            Width::Single => "ms × f32(0.001)",
            Width::Double if self.game.profile().limiter.frame_time == FrameTime::Fractional => {
                "f32(ms) / 1000"
            }
            Width::Double => "f32(ms × 0.001)",
        };
        let radians = match widths.radians {
            Width::Single => "degrees × f32(π/180)",
            Width::Double => "f32(degrees × π/180)",
        };
        [seconds, radians]
    }
}

impl fmt::Display for Arithmetic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let in_port = self.formulas(self.in_port).into_iter();
        let pairs = in_port.zip(self.formulas(self.in_game));
        let differing = pairs.filter(|(in_port, in_game)| in_port != in_game);
        let words: Vec<_> = differing
            .map(|(in_port, in_game)| format!("{in_port} in place of the game's {in_game}"))
            .collect();
        out.write_str(&words.join(", and "))
    }
}

impl Recording {
    /// Whether each value of its states could be a 32-bit float, printed in full.
    pub fn could_be_32_bit(&self) -> bool {
        self.values_in_file()
            .all(|value| is_rounded_from(value, value as f32))
    }

    /// Whether neither doubles nor too few digits can be why its states are not the game's.
    pub(crate) fn is_surely_32_bit(&self) -> bool {
        let in_game = self.replay().flat_map(|body| state_values(&body));
        let mut pairs = self.values_in_file().zip(in_game);
        self.could_be_32_bit()
            && (self.values_in_file()).any(|value| digits(value) >= TELLING_DIGITS)
            && !pairs.all(|(in_file, in_game)| is_rounded_from(in_file, in_game))
    }

    fn values_in_file(&self) -> impl Iterator<Item = f64> {
        self.states.iter().flatten().flatten().copied()
    }
}

/// Whether a float gives this number when it is printed to as many digits.
fn is_rounded_from(number: f64, float: f32) -> bool {
    let magnitude = match number {
        0.0 => 0.0,
        _ => number.abs().log10().floor(),
    };
    let last_digit = 10_f64.powf(magnitude + 1.0 - digits(number) as f64);
    // A little over a half, since a tie may be rounded either way.
    (number - f64::from(float)).abs() <= 0.501 * last_digit
}

/// The significant digits of the shortest decimal that is this number.
fn digits(number: f64) -> usize {
    let text = format!("{number:e}");
    let mantissa = text.bytes().take_while(|&letter| letter != b'e');
    mantissa.filter(u8::is_ascii_digit).count()
}
