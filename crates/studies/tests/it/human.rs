//! `pilot=human`: its band and its share of tries are those of its seeds, each asked for alone.

use crate::common::{column, figure, notes, panel_ids, row, rows};

const LEAP: &str = "view=leap&fps=60&speed=250&from=288:-64:24&to=784:-64:24";

#[test]
fn a_chain_starts_from_a_circle_jump_unless_the_link_says_otherwise() {
    let first = |settings: &str| {
        column(
            &format!("view=hops&pilot=human&{settings}"),
            "takeoff_speed",
        )[0]
    };
    let speeds = ["", "game=cpm", "circle=0", "start_speed=500"].map(first);
    assert_eq!(speeds.map(f64::round), [388.0, 445.0, 320.0, 500.0]);
    assert_eq!(
        column("view=hops&pilot=human", "landing_speed")[9].round(),
        958.0
    );
}

#[test]
fn a_chains_band_spans_its_seeds() {
    let link = "view=hops&pilot=human&hops=2";
    let each = (1..=100).map(|seed| column(&format!("{link}&seed={seed}"), "landing_speed")[1]);
    let band = ["landing_min", "landing_max"].map(|name| column(link, name)[1]);
    let each = Vec::from_iter(each);
    let ends = [f64::min, f64::max].map(|pick| each.iter().copied().reduce(pick).unwrap());
    assert_eq!(band, ends);
}

#[test]
fn a_share_counts_the_seeds_that_make_it() {
    for (link, verdict) in [
        ("view=reach&gap=366", "reachable"),
        (
            "view=course&ground=-64:0_256:0_570:0:none_700:0&jump_at=266",
            "finishes",
        ),
        (LEAP, "reachable"),
    ] {
        let link = format!("{link}&pilot=human");
        let made = |seed: u64| {
            row(&format!("{link}&seed={seed}"))["tries_made"]
                .as_i64()
                .unwrap()
        };
        let makes = |seed: u64| i64::from(row(&format!("{link}&seed={seed}"))[verdict] == true);
        assert!((10..90).contains(&made(1)), "{link}: {}", made(1));
        // Each later seed drops one try, and adds one.
        for seed in 1..=6 {
            assert_eq!(
                made(seed + 1) - made(seed),
                makes(seed + 100) - makes(seed),
                "{link}"
            );
        }
    }
}

#[test]
fn a_leap_is_not_strafed_where_a_run_will_do() {
    let made = |link: &str| column(&format!("{link}&pilot=human"), "tries_made");
    assert_eq!(
        made("view=leap&fps=60,125&from=256:144:24&to=256:352:88"),
        [0.0, 100.0]
    );
}

#[test]
fn a_jump_that_no_try_makes_is_never_called_impossible() {
    for link in [
        "view=reach&gap=400",
        "view=course&ground=-64:0_256:0_656:0:none_900:0&jump_at=266",
        "view=leap&from=256:352:88&to=-500:352:120",
    ] {
        let figure = figure(&format!("{link}&pilot=human"));
        for words in ["in 0 of 100 tries", "doesn't make it impossible"] {
            assert!(figure.sentence.contains(words), "{}", figure.sentence);
        }
        assert!(
            figure
                .details
                .concat()
                .contains("one practised DeFRaG player")
        );
    }
    assert_eq!(
        panel_ids(&figure("view=reach&gap=400&pilot=human")),
        ["side", "tries"]
    );
}

#[test]
fn a_grade_is_the_same_whoever_is_asked_about() {
    for gap in [270, 300, 355, 400] {
        let grades = rows(&format!("view=reach&gap={gap}&pilot=human,straight"));
        assert_eq!(
            grades[0]["grade"],
            row(&format!("view=reach&gap={gap}"))["grade"]
        );
    }
}

#[test]
fn it_is_offered_only_where_the_data_bear_on_the_game() {
    for link in [
        "view=hops&game=quakeworld",
        "view=hops&game=et",
        "view=survey",
    ] {
        assert!(
            notes(&format!("{link}&pilot=human")).contains("pilot=human does not apply"),
            "{link}"
        );
    }
}

#[test]
fn a_band_is_of_the_hop_that_the_sentence_compares() {
    let link = "view=hops&pilot=human&game=quake2,quake3";
    let [least, most] =
        ["landing_min", "landing_max"].map(|name| column("view=hops&pilot=human", name)[7]);
    let sentence = figure(link).sentence;
    assert!(
        sentence.contains(&format!("reach {least:.0} to {most:.0}")),
        "{sentence}"
    );
}

#[test]
fn a_surveys_links_leave_out_the_pilot_that_it_ignores() {
    assert_eq!(rows("view=survey&pilot=human"), rows("view=survey"));
}

#[test]
fn a_jump_that_needs_strafing_offers_to_ask_a_regular_player() {
    let offered = |link: &str| {
        figure(link)
            .related
            .into_iter()
            .map(|it| it.link)
            .find(|it| it.contains("human"))
    };
    let link = "view=reach&gap=350&pilot=textbook,best&circle=1";
    assert_eq!(offered(link).unwrap(), "view=reach&gap=350&pilot=human");
    assert_eq!(offered("view=reach&gap=200"), None);
    assert!(offered("view=leap&fps=60&from=288:-64:24&to=784:-64:24").is_some());
}
