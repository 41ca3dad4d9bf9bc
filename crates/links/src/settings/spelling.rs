//! Guessing which known word a misspelt one stands for.

/// How much of a word is compared, since the cost grows with its length.
const MAX_COMPARED: usize = 40;

/// A known word, and how far a typed one is from it.
pub struct Guess<T> {
    /// What the word stands for.
    pub meaning: T,
    /// Whether a slip of the fingers would explain the difference.
    pub is_typo: bool,
}

/// A guess for each known word, the likeliest first.
pub fn guesses<T>(
    typed: &str,
    known: impl IntoIterator<Item = (impl AsRef<str>, T)>,
) -> Vec<Guess<T>> {
    let typed: String = typed.chars().take(MAX_COMPARED).collect();
    // Two edits would turn a short word into almost any other.
    let most_edits = if typed.len() <= 3 { 1 } else { 2 };
    let mut ranked = Vec::new();
    for (word, meaning) in known {
        let edits = strsim::osa_distance(&typed, word.as_ref());
        // "quak2" is one edit from both "quake" and "quake2", but only one has all its letters.
        let rank = (edits, letters_left_over(&typed, word.as_ref()));
        let is_typo = edits <= most_edits && edits < word.as_ref().len();
        let place = ranked.partition_point(|(earlier, _)| *earlier <= rank);
        ranked.insert(place, (rank, Guess { meaning, is_typo }));
    }
    ranked.into_iter().map(|(_, guess)| guess).collect()
}

/// How many of the typed letters remain once each letter of the word has taken its twin.
fn letters_left_over(typed: &str, word: &str) -> usize {
    let mut left: Vec<_> = typed.chars().collect();
    for letter in word.chars() {
        if let Some(twin) = left.iter().position(|&typed| typed == letter) {
            left.swap_remove(twin);
        }
    }
    left.len()
}
