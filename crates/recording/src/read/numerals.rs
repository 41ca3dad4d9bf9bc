//! Numbers as spreadsheets and `printf` write them.

/// What stands before a number's fraction. The other mark can then only part thousands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The mark that this number proves. `1,234` proves neither.
    pub fn shown_by(cell: &str) -> Option<Self> {
        let number = tidied(cell);
        let last = number.chars().rfind(|letter| ['.', ','].contains(letter))?;
        let mark = if last == '.' {
            Self::Point
        } else {
            Self::Comma
        };
        (!is_in_thousands(&number, last) && mark.read(cell).is_some()).then_some(mark)
    }

    /// The number, if it is one that 32 bits can hold.
    pub fn read(self, cell: &str) -> Option<f64> {
        let (decimal, thousands) = match self {
            Self::Point => ('.', ','),
            Self::Comma => (',', '.'),
        };
        let number = tidied(cell);
        let (whole, fraction) = number.split_at(number.find(decimal).unwrap_or(number.len()));
        if whole.contains(thousands) && !is_in_thousands(whole, thousands) {
            return None;
        }
        let plain = whole.replace(thousands, "") + &fraction.replacen(decimal, ".", 1);
        let value = plain.parse().ok();
        value
            .or_else(|| hexf_parse::parse_hexf64(&plain, false).ok())
            .filter(|&value| (value as f32).is_finite())
    }
}

/// With a plain minus sign, and without the spaces or apostrophes that part thousands.
fn tidied(cell: &str) -> String {
    cell.replace('−', "-")
        .replace(['\u{a0}', '\u{202f}', ' ', '\'', '’'], "")
}

fn is_in_thousands(number: &str, mark: char) -> bool {
    let is_digits = |group: &str| group.bytes().all(|digit| digit.is_ascii_digit());
    let mut groups = number.trim_start_matches(['-', '+']).split(mark);
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len())
        && is_digits(first)
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group))
}
