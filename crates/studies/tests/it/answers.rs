//! Links whose answers are easy to get wrong, with the right ones.

use crate::common::{assert_row, column, figure, picture_text, row, rows};
use hangtime_figure::{Headings, SnippetMarkup, TableMarkup};
use serde_json::{Value, json};

#[test]
fn take_off_is_tried_further_back() {
    for link in ["game=quake2&gap=64&ledge=48", "fps=1000&gap=0&ledge=33"] {
        assert_eq!(
            row(&format!("view=reach&{link}"))["reachable"],
            true,
            "{link}"
        );
    }
    let narrow = "air_accelerate=0&gravity=1036&start_speed=112&fps=20";
    assert_eq!(column(narrow, "ledge"), [53.0]);
    let fast = "air_accelerate=0&start_speed=1109";
    assert_eq!(column(&format!("view=jump&{fast}"), "ledge"), [66.0]);
    assert_eq!(
        column(&format!("view=reach&gap=0&{fast}"), "highest_ledge"),
        [66.0]
    );
}

#[test]
fn a_landing_costs_the_speed_that_is_really_lost() {
    let late = rows("view=hops&late=2");
    assert_eq!(
        [&late[0]["landing_cost"], &late[0]["cost_percent"]],
        [&Value::Null; 2]
    );
    crate::common::assert_prints(&late[1]["landing_cost"], "14.0", "late");
    assert_eq!(
        column("view=hops&pilot=straight&late=100&hops=2", "landing_cost")[1],
        0.0
    );
    let bounced = &rows("view=hops&late=1&fps=500")[1];
    assert_eq!(
        [&bounced["note"], &bounced["landing_cost"]],
        [&json!("overbounce"), &json!(0)]
    );
}

#[test]
fn a_run_counts_the_steps_that_the_game_takes() {
    for fps in [30, 60, 125, 333] {
        let link = format!("view=run&fps={fps}&pmove_fixed=1");
        assert_row(
            &link,
            &["steps_to_top", "ms_to_top", "steps_to_stop"],
            "19 152 44",
        );
    }
    for no_push in ["keys=none", "accelerate=0"] {
        assert_row(
            &format!("view=run&start_speed=320&{no_push}"),
            &["steps_to_stop"],
            "44",
        );
    }
}

#[test]
fn what_does_not_exist_is_null() {
    let jump = &["apex", "air_ms", "distance", "ledge"][..];
    for (link, nulls) in [
        (
            "view=run&surface=slick&snap=none&fps=60",
            &["top_speed", "steps_to_top", "ms_to_top"][..],
        ),
        ("view=run&keys=none", &["steps_to_stop"]),
        ("surface=water2", jump),
        ("fps=1", jump),
        ("spectator=1", jump),
        ("slope=60", jump),
        ("game=quake2&gravity=100&floor=4000", jump),
        (
            "view=hops&jump_velocity=0",
            &["takeoff_speed", "landing_speed"],
        ),
        ("view=hops&surface=water3&hops=1", &["landing_speed"]),
        ("view=reach&gravity=400&fps=1000", &["margin"]),
        ("jump_velocity=0", jump),
        ("game=quake&surface=water3", &["air_ms", "ledge"]),
    ] {
        let row = row(link);
        assert!(
            nulls.iter().all(|name| row.get(name) == Some(&Value::Null)),
            "{link}: {row}"
        );
    }
}

#[test]
fn a_label_gives_no_sign_to_nothing() {
    assert!(picture_text("view=remainder", 880.0).contains("8 ms: +2.97"));
    assert!(picture_text("view=remainder&snap=none", 880.0).contains("8 ms: 0.00"));
}

#[test]
fn the_suggested_height_is_safe_in_every_series() {
    let link = "view=overbounce&fps=125,333&height=256";
    assert!(
        column(link, "nearest_safe_all")
            .iter()
            .all(|&height| height == 257.0)
    );
    assert_eq!(column(link, "nearest_safe").last(), Some(&255.0));
}

#[test]
fn a_note_that_changes_the_meaning_goes_wherever_the_figure_does() {
    let link = "game=quake&fps=60,125,333";
    let figure = figure(link);
    let site = "https://example.org/".parse().unwrap();
    for export in [
        figure.sentence.clone(),
        figure.snippet_in(SnippetMarkup::MediaWiki, &site, &[]),
    ] {
        assert!(export.contains("333 fps (runs at 72 fps)"), "{export}");
    }
    assert!(picture_text(link, 880.0).contains("333 fps (runs at 72 fps): 43.70"));
    assert_eq!(rows(link)[2]["series"], "333 fps");
}

#[test]
fn a_range_with_nothing_in_it_says_so() {
    assert!(figure("min=100&max=100.01").notes.is_empty());
}

#[test]
fn a_narrow_range_has_a_curve_from_edge_to_edge_and_only_its_own_rows() {
    for (view, min, max, count) in [
        ("gain", 323.0, 337.0, 1),
        ("sweep", 124.5, 125.5, 1),
        ("remainder", 119.5, 120.5, 1),
    ] {
        let figure = figure(&format!("view={view}&min={min}&max={max}"));
        let line = figure.panels.last().unwrap().lines().last().unwrap();
        assert!(
            line.points[0][0] <= min && max <= line.points.last().unwrap()[0],
            "{view}"
        );
        assert_eq!(figure.table.rows.len(), count, "{view}");
    }
}

#[test]
fn a_csv_has_nothing_that_a_spreadsheet_could_decode_wrongly() {
    let csv = figure("view=reach&gap=272").table_in(TableMarkup::Csv, Headings::Names);
    assert!(
        csv.is_ascii() && csv.contains("\"72-76, 112-125, 201-333\""),
        "{csv}"
    );
}
