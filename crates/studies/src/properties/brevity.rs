//! What must hold of any figure's sentence, whatever it says. Each view's `finding` tests that.

use hangtime_figure::Figure;
use hangtime_links::Aspect;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::generate::allowed_link;
use super::{config, quick_study};
use crate::Link;

const MAX_MEDIAN_WORDS: usize = 25;
/// No more than one sentence in twenty is longer.
const MAX_USUAL_WORDS: usize = 45;

/// An author's own names can hold anything, so the link must have none.
fn assert_well_formed(figure: &Figure, link: &Link) {
    let Figure {
        sentence, details, ..
    } = figure;
    let context = format!("{link}: {sentence} {details:?}");
    for text in details.iter().chain([sentence]) {
        assert!(!text.starts_with(char::is_lowercase), "{context}");
        assert!(text.ends_with('.') && !text.contains(". "), "{context}");
        for fault in [
            " 1 units",
            " 1 steps",
            " 1 hops",
            " 1 frames",
            " -0 ",
            "  ",
            " ,",
        ] {
            assert!(!text.contains(fault), "{context}");
        }
    }
    // A list of games may be too long to name.
    for series in link
        .query
        .series()
        .iter()
        .filter(|it| it.view_has(Aspect::Series))
    {
        assert!(sentence.contains(series.game_name()), "{context}");
    }
}

#[test]
fn an_answer_is_one_short_sentence_that_names_its_games() {
    let mut runner = TestRunner::new(config());
    let mut lengths = Vec::new();
    for _ in 0..config().cases {
        let text = allowed_link().new_tree(&mut runner).unwrap().current();
        let link: Link = text.parse().unwrap();
        let link = link.with_setting("label", None, "").unwrap();
        let Ok(study) = quick_study(link.clone()) else {
            continue;
        };
        assert_well_formed(&study.figure, &link);
        lengths.push(study.figure.sentence.split(' ').count());
    }
    lengths.sort();
    let [median, usual] = [50, 95].map(|percent| lengths[lengths.len() * percent / 100]);
    println!(
        "{} sentences: a median of {median} words, and 95% within {usual}",
        lengths.len()
    );
    assert!(lengths.len() * 4 > config().cases as usize * 3);
    assert!(median <= MAX_MEDIAN_WORDS && usual <= MAX_USUAL_WORDS);
}
