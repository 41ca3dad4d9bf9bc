//! One recording's check, with its cause or its limits.

use hangtime_recording::{Comparison, Recording, Verdict, unnoticed_changes};

use crate::topic::Topic;
use crate::{usage, words};

/// What one recording shows of the port that made its states.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Whether they are the game's.
    pub verdict: Verdict,
    /// The verdict in words, with the cause of a difference.
    pub words: String,
    /// For a match: the rules that this recording can't tell.
    pub caveat: Option<String>,
}

impl Finding {
    /// Checks it, and then tries it under other rules.
    pub fn of(recording: &Recording, comparison: Comparison) -> Self {
        let verdict = recording.check(comparison);
        let mut words = match &verdict {
            Verdict::Differs(difference) => {
                let cause = recording.explain(comparison);
                let mut sentences = vec![words::of_difference(difference, &cause, recording)];
                sentences.extend(words::of_tolerance(comparison));
                sentences.join(" ")
            }
            _ => verdict.in_words(comparison),
        };
        words.extend(recording.note_on_map().map(|note| format!(" {note}")));
        let mut limits = Vec::new();
        if let Verdict::Matches { steps: 1.. } = verdict {
            limits.extend(unnoticed(recording, comparison));
            limits.extend(unmet(recording));
        }
        Self {
            verdict,
            words,
            caveat: (!limits.is_empty()).then(|| limits.join(" ")),
        }
    }
}

fn unnoticed(recording: &Recording, comparison: Comparison) -> Option<String> {
    let changes = unnoticed_changes(&[recording], comparison);
    (!changes.is_empty()).then(|| {
        let changes = words::listed(changes, "or");
        format!("This file can't tell every rule: it also matches with {changes}.")
    })
}

/// These have no number to change.
fn unmet(recording: &Recording) -> Option<String> {
    let used = usage::in_all(&usage::topics_by_command(recording));
    let topics = [Topic::Sliding, Topic::Steps, Topic::Water];
    let unmet: Vec<_> = topics.into_iter().filter(|&each| !used.has(each)).collect();
    let names = words::listed(unmet.iter().map(|topic| topic.name()), "or");
    (!unmet.is_empty()).then(|| format!("The run has no {names}."))
}
