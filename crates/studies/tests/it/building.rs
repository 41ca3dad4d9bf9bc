//! A mapper's questions: the perfect run, grades, jump pads and weapon jumps.

use crate::common::{
    assert_column, assert_row, column, figure, notes, picture_text, recording, row, rows,
};
use hangtime_figure::{Headings, TableMarkup};

#[test]
fn the_perfect_run_beats_the_best_yaw_and_says_what_it_is() {
    let hops = "view=hops&fps=333&pilot=best,optimal";
    let speeds = column(hops, "landing_speed");
    assert_eq!(
        [speeds[9], speeds[19]].map(|speed| format!("{speed:.2}")),
        ["1656.97", "2220.18"]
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
    }
}

#[test]
fn a_gap_is_graded_by_the_easiest_way_across() {
    for (gap, grade) in [
        (280, "plain run"),
        (281, "strafing"),
        (400, "circle jump"),
        (425, "perfect run"),
        (440, "nothing found"),
    ] {
        let link = format!("view=reach&gap={gap}");
        assert_eq!(row(&link)["grade"], grade, "{link}");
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
        let table = figure.table_in(markup, Headings::Names);
        assert!(!table.contains("<b>|[[x]]"), "{table}");
    }
}

#[test]
fn one_pad_lands_each_frame_rate_elsewhere_and_one_floor_catches_all() {
    let link = "view=pad&fps=60,125,333";
    assert_column(link, "distance", "506.46 552.97 623.06");
    assert_column(link, "apex", "248.21 273.70 309.83");
    assert_column(link, "distance_min", "459.46 505.97 576.06");
    assert_eq!(recording(link).launches.pads.len(), 1);
}

#[test]
fn a_solved_target_lands_where_it_says() {
    let solved = row("view=pad&fps=333&ledge=96&land_at=700");
    let built = row(&format!(
        "view=pad&fps=333&ledge=96&target_x={}",
        solved["solved_target_x"]
    ));
    assert_eq!(built["distance"], solved["solved_distance"]);
    assert!((built["distance"].as_f64().unwrap() - 700.0).abs() < 2.0);

    let target = column("view=pad&fps=60,125,333&land_at=400", "target_x_for_all")[0];
    let built = format!("view=pad&fps=60,125,333&target_x={target}");
    let middle = column(&built, "catch_from")[0].midpoint(column(&built, "catch_to")[0]);
    assert!((middle - 400.0).abs() < 2.0);
}

#[test]
fn a_pad_that_lands_no_one_has_no_distance() {
    for case in [
        "target_x=0",
        "target_z=4",
        "gravity=0",
        "ledge=300",
        "pad_height=1&target_x=22&ledge=-64",
    ] {
        let link = format!("view=pad&{case}");
        assert!(row(&link)["distance"].is_null(), "{link}");
    }
}

#[test]
fn a_rocket_jump_is_always_given_as_a_range() {
    let names = ["apex", "apex_min", "apex_max", "distance", "damage"];
    assert_row("view=rocket", &names, "320.21 320.21 390.05 12.83 45");
    assert_row(
        "view=rocket&pitch=90",
        &names,
        "320.21 320.21 390.05 12.83 45",
    );
    assert_row(
        "view=rocket&pitch=60",
        &["apex", "distance", "damage"],
        "265.10 294.53 42",
    );
    assert_eq!(recording("view=rocket").damage, Some(vec![(7, 45)]));
}

#[test]
fn a_phase_must_lie_within_the_servers_frame() {
    let refusal = hangtime_studies::study("view=rocket&server_ms=25&server_phase=25")
        .err()
        .unwrap();
    assert!(refusal.to_string().contains("from 0 to 24"), "{refusal}");
}

#[test]
fn other_games_borrow_the_rules_of_launches_or_go_without() {
    for view in ["pad", "rocket"] {
        assert_eq!(notes(&format!("view={view}")), "");
        let without = format!("view={view}&game=quakeworld");
        assert!(row(&without)["apex"].is_null());
    }
}

#[test]
fn curves_that_would_pass_the_limit_of_work_are_refused() {
    let link = "view=rocket&fps=1000,900,800,700,600,500&quad=1&knockback=10000&server_ms=100";
    let refusal = hangtime_studies::study(link).err().unwrap();
    assert!(
        refusal.to_string().contains("more than the limit"),
        "{refusal}"
    );
}

#[test]
fn a_pad_and_its_floor_are_named_on_a_phone() {
    let text = picture_text("view=pad&fps=60,125,333&panel=side&subtitle=none", 366.0);
    assert!(text.contains("catches all"), "{text}");
    assert!(text.contains(" pad target"), "{text}");
}
