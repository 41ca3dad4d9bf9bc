//! The wording of answers, as a snapshot. What they find is tested by type, in each view's `finding`.
//!
//! To add a link, give it a line in `wording.txt`. `UPDATE_EXPECT=1` accepts the new words.

use expect_test::expect_file;
use hangtime_studies::Link;

use crate::common::figure;

#[test]
fn answers_read_as_they_did() {
    let links = include_str!("wording.txt")
        .lines()
        .filter_map(|line| line.strip_prefix('?'));
    let mut text = String::new();
    for link in links {
        let figure = figure(link);
        text += &format!("?{link}\n{}\n", figure.sentence);
        text.extend(figure.details.iter().map(|detail| format!("- {detail}\n")));
        text.extend(figure.notes.iter().map(|note| format!("! {}\n", note.text)));
        text += "\n";
    }
    expect_file!["wording.txt"].assert_eq(&text);
}

#[test]
fn why_tells_of_no_other_game_than_the_one_that_is_chosen() {
    let why = |link: String| link.parse::<Link>().unwrap().why().join(" ");
    for view in hangtime_studies::VIEWS {
        let of_quake3 = why(format!("view={}", view.name));
        assert!(!of_quake3.is_empty(), "{}", view.name);
        for other in [
            "QuakeWorld",
            "Quake II ",
            "CPM",
            "stamina",
            "air control swings",
        ] {
            assert!(!of_quake3.contains(other), "{}: {other}", view.name);
        }
    }
    assert!(!why("game=quake".into()).contains("snapping"));
    assert!(why("game=quake,quake3".into()).contains("snapping"));
    assert!(why("view=hops&game=et".into()).contains("stamina"));
}

#[test]
fn a_view_that_does_not_apply_says_so_once_and_draws_nothing() {
    for link in [
        "view=pad&game=quake",
        "view=rocket&game=quake2,quakeworld",
        "view=overbounce&game=quakelive",
        "view=vectors&keys=none",
    ] {
        let figure = figure(link);
        assert!(
            figure.panels.is_empty() && figure.details.is_empty() && figure.notes.is_empty(),
            "{link}"
        );
    }
}
