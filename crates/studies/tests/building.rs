//! A mapper's questions: the perfect run, grades, jump pads and weapon jumps.

mod common;

use common::{assert_column, assert_row, assert_says, column, figure, recording, row, rows};
use hangtime_figure::TableMarkup;

#[test]
fn the_perfect_run_beats_the_best_yaw_and_says_what_it_is() {
    let hops = "view=hops&fps=333&pilot=best,optimal";
    let speeds = column(hops, "landing_speed");
    assert_eq!(
        [speeds[9], speeds[19]].map(|speed| format!("{speed:.2}")),
        ["1656.97", "2220.18"]
    );
    assert_says(
        hops,
        "the best found, not proved the best, and no hand can turn like that",
    );
    let gap = "view=reach&fps=333&circle=1&gap=514&pilot=optimal,best";
    assert_column(gap, "widest_gap", "514 506");
    assert_eq!(recording(gap).states.unwrap().last().unwrap()[6], 1.0);
}

#[test]
fn where_the_search_does_not_hold_it_says_so_and_is_no_worse() {
    for case in [
        "snap=none",
        "game=quakeworld",
        "game=quake2",
        "game=cpm&keys=forward",
        "slope=10",
        "slope=-10",
    ] {
        let link = format!("view=hops&hops=2&pilot=best,optimal&{case}");
        let speeds = column(&link, "landing_speed");
        assert!(
            speeds[speeds.len() - 1] >= speeds[speeds.len() / 2 - 1],
            "{link}: {speeds:?}"
        );
        assert_says(&link, "the full search does not apply");
    }
    assert_says(
        "view=hops&hops=1&pilot=optimal&clock=display&fps=144",
        "the steps are uneven",
    );
}

#[test]
fn a_gap_is_graded_by_the_easiest_way_across() {
    for (gap, grade, clause) in [
        (280, "plain run", "a plain run makes it"),
        (281, "strafing", "it needs strafing"),
        (400, "circle jump", "it needs a circle jump"),
        (425, "perfect run", "only a perfect run makes it"),
        (440, "nothing found", "nothing found makes it"),
    ] {
        let link = format!("view=reach&gap={gap}");
        assert_eq!(row(&link)["grade"], grade, "{link}");
        assert_says(&link, clause);
    }
}

#[test]
fn a_gap_turned_by_45_degrees_is_crossed_wider() {
    assert_column(
        "view=reach&pilot=optimal&circle=1&heading=0,45",
        "widest_gap",
        "425 443",
    );
}

#[test]
fn the_least_speed_makes_the_jump_and_one_less_does_not() {
    for case in [
        "gap=300",
        "gap=200&ledge=48&fps=60",
        "gap=400&pilot=best",
        "gap=380&pilot=optimal",
    ] {
        let least = column(&format!("view=reach&{case}"), "least_speed")[0];
        let at = |speed: f64| row(&format!("view=reach&{case}&start_speed={speed}"));
        assert_eq!(at(least)["reachable"], true, "{case}");
        assert_eq!(at(least - 1.0)["reachable"], false, "{case}");
        assert!(at(least - 1.0)["landing_speed"].is_null(), "{case}");
    }
    assert_row("view=reach", &["landing_speed"], "320.00");
}

#[test]
fn the_gaps_by_ledge_are_those_of_asking_about_each() {
    let link = "view=reach&fps=60,333&by_ledge=1";
    for row in rows(link) {
        let asked = rows(&format!("view=reach&fps=60,333&ledge={}", row["ledge"]));
        assert_eq!(row["widest_gap_1"], asked[0]["widest_gap"]);
        assert_eq!(row["widest_gap_2"], asked[1]["widest_gap"]);
        assert_eq!(row["widest_for_all"], asked[0]["widest_gap"]);
        assert_eq!(
            row["narrowest_for_none"].as_f64(),
            asked[1]["widest_gap"].as_f64().map(|gap| gap + 1.0)
        );
    }
}

#[test]
fn a_label_in_a_heading_stays_text() {
    let figure = figure("view=reach&by_ledge=1&label=%3Cb%3E%7C%5B%5Bx%5D%5D");
    for markup in [
        TableMarkup::Html,
        TableMarkup::Wikitext,
        TableMarkup::Markdown,
    ] {
        let table = figure.table_in(markup);
        assert!(!table.contains("<b>|[[x]]"), "{table}");
    }
}
