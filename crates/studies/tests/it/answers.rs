//! Links whose answers are easy to get wrong, with the right ones.

use crate::common::{assert_says, column, figure, picture_text, row, rows};
use hangtime_figure::{Headings, SnippetMarkup, TableMarkup};
use serde_json::{Value, json};

#[test]
fn the_next_best_rate_is_the_next_best() {
    assert_says(
        "view=sweep&measure=ledge&min=130&max=333",
        "The next best is 66, at 201–250 fps.",
    );
    assert_says(
        "view=sweep&max=270",
        "The next best is 48.56, at 201–250 fps.",
    );
}

#[test]
fn a_tie_is_called_a_tie() {
    assert_says(
        "view=sweep&pmove_fixed=1",
        "the frame rate makes no difference",
    );
    assert_says(
        "view=sweep&min=112&max=125",
        "the frame rate makes no difference",
    );
    assert_says(
        "fps=60,125,333&pmove_fixed=1",
        "a tie, though the one jump reads from 48.51 to 48.53",
    );
    assert_says(
        "fps=60,120,125",
        "48.53 units, a tie at 120 fps and at 125 fps.",
    );
}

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
fn a_no_holds_only_for_its_pilot() {
    assert_says(
        "view=reach&gap=510&pilot=best&circle=1&fps=333",
        "With this pilot, no frame rate",
    );
    assert_says("view=reach&gap=281", "not with this pilot, 1 unit short.");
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
fn chains_are_compared_at_the_same_hop() {
    assert_says(
        "view=hops&game=quake3,quake2",
        "Hop 8 lands at 1,130 units/s in Quake III and 995 units/s in Quake II.",
    );
}

#[test]
fn a_comparison_says_what_its_series_share_once() {
    assert_says(
        "view=overbounce&fps=60,125,333",
        "from 0 to 512 units, 18 overbounce. At 125 fps, 33 overbounce.",
    );
    assert_says(
        "view=angle&fps=60,125&cm_per_turn=30",
        "turn at 376°/s (31.3 cm/s) to follow",
    );
    assert_says("view=angle&cm_per_turn=30,60", "at 60 cm a turn)");
    assert_says(
        "view=reach&fps=60,125&gap=300",
        "not with this pilot, 38 units short. At 125 fps: 20 units short.",
    );
}

#[test]
fn compared_chains_name_a_pilot_that_ignores_rounding() {
    let names_it = |link| figure(link).sentence.contains("no account of rounding");
    assert!(names_it("view=hops&fps=125,333"));
    assert!(!names_it("view=hops&fps=125,333&hops=1&pilot=best"));
    assert!(!names_it("view=hops&game=quake,quakeworld"));
}

#[test]
fn a_run_counts_the_steps_that_the_game_takes() {
    for fps in [30, 60, 125, 333] {
        let link = format!("view=run&fps={fps}&pmove_fixed=1");
        assert_says(&link, "steps every 8 ms");
        assert_says(&link, "in 19 steps (0.152 s), and stops in 44 steps");
    }
    for no_push in ["keys=none", "accelerate=0"] {
        assert_says(
            &format!("view=run&start_speed=320&{no_push}"),
            "stops in 44 steps",
        );
    }
}

#[test]
fn what_does_not_exist_is_null_and_the_sentence_says_why() {
    let jump = &["apex", "air_ms", "distance", "ledge"][..];
    for (link, nulls, why) in [
        (
            "view=run&surface=slick&snap=none&fps=60",
            &["top_speed", "steps_to_top", "ms_to_top"][..],
            "still rising after 20 s",
        ),
        ("view=run&keys=none", &["steps_to_stop"], "never moves"),
        ("surface=water2", jump, "swims"),
        ("fps=1", jump, "over within one frame"),
        ("spectator=1", jump, "flies"),
        ("slope=60", jump, "too steep"),
        (
            "game=quake2&gravity=100&floor=4000",
            jump,
            "limit of Quake II's coordinates",
        ),
        (
            "view=hops&jump_velocity=0",
            &["takeoff_speed", "landing_speed"],
            "no jump",
        ),
        (
            "view=hops&surface=water3&hops=1",
            &["landing_speed"],
            "swims",
        ),
        (
            "view=reach&gravity=400&fps=1000",
            &["margin"],
            "never comes down",
        ),
        ("jump_velocity=0", jump, "no upward speed"),
        ("game=quake&surface=water3", &["air_ms", "ledge"], "afloat"),
    ] {
        let row = row(link);
        assert!(
            nulls.iter().all(|name| row.get(name) == Some(&Value::Null)),
            "{link}: {row}"
        );
        assert_says(link, why);
    }
}

#[test]
fn the_classic_table_needs_rounding_to_nearest() {
    assert_says("view=remainder", "sign is backwards");
    for settings in ["game=quake", "snap=none", "snap=truncate", "game=quake2"] {
        let sentence = figure(&format!("view=remainder&{settings}")).sentence;
        assert!(
            sentence.contains("doesn't apply") && !sentence.contains("backwards"),
            "{sentence}"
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
    assert_says(link, "safe in every case is 257.");
    assert_says(
        "view=overbounce&game=quake2&floor=-4000&height=300",
        "never reaches the floor",
    );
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
        assert!(
            export.contains("a tie at 125 fps (runs at 72 fps) and at 333 fps (runs at 72 fps)")
        );
        assert!(export.contains("Quake stops at 72 fps"));
    }
    assert!(picture_text(link, 880.0).contains("333 fps (runs at 72 fps): 43.70"));
    assert_eq!(rows(link)[2]["series"], "333 fps");
    assert_says("gravity=799.5", "uses 799.");
}

#[test]
fn a_range_with_nothing_in_it_says_so() {
    for link in ["min=5000&max=6000", "view=run&min=30", "view=hops&max=-1"] {
        assert_says(link, "Nothing is in the range");
    }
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
