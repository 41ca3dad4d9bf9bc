//! CPM and Quake Live. These figures come from a separate model that was fitted to the games' demos.

use crate::common::{
    JUMP, assert_column, assert_prints, assert_row, column, measured, row, rows, story,
};
use hangtime_core::Game;
use hangtime_lab::{Keys, Setup, SmoothAir, Work};
use serde_json::json;

#[test]
fn single_double_and_chain_jumps() {
    for (link, printed) in [
        ("game=cpm", "48.528 720 66"),
        ("game=cpm&since_jump_ms=392", "91.165 992 109"),
        ("game=cpm&since_jump_ms=400", "48.528 720 66"),
        ("game=cpm&snap=none", "45.562 680 63"),
        ("game=cpm&snap=none&since_jump_ms=200", "85.562 928 103"),
        ("game=cpma", "47.266 688 65"),
        ("game=cpma&since_jump_ms=200", "90.246 952 108"),
        ("game=quakelive", "47.266 688 69"),
        ("game=quakelive&fps=250", "47.266 688 69"),
        ("game=quakelive&fps=250&since_jump_ms=100", "82.354 908 104"),
        ("game=quakelive&fps=250&since_jump_ms=300", "63.600 800 85"),
        ("game=quakelive&step_height=18", "47.266 688 65"),
    ] {
        assert_row(link, JUMP, printed);
    }
    assert_column(
        "game=cpm,cpma,ql,ql&fps=250&since_jump_ms=200,200,100,300",
        "boosted_speed",
        "370 380 363 319",
    );
}

#[test]
fn a_stronger_jump_is_held_against_an_ideal_arc_of_its_own_speed() {
    assert_row(
        "game=cpm&snap=none&since_jump_ms=200",
        &["extra_height"],
        "0.00",
    );
}

#[test]
fn starting_and_stopping() {
    let link = "view=run&game=cpm,quakelive,quakelive&fps=125,125,250";
    assert_column(link, "steps_to_top", "11 19 39");
    assert_column(link, "steps_to_stop", "44 45 90");
}

#[test]
fn circling_on_the_ground() {
    let link = "view=hops&game=quake3,cpm&snap=none&hops=1&late=1000&step=1000";
    let study = hangtime_studies::study(link).unwrap();
    for (series, printed) in ["409.7", "496.5"].into_iter().enumerate() {
        let stages = study.inspect(series, 1000).unwrap().stages;
        let [x, y, _] = stages.last().unwrap().after;
        assert_prints(&json!(x.hypot(y)), printed, link);
    }
}

#[test]
fn gain_with_each_way_of_holding_the_keys() {
    for expected in measured("cpm-gains") {
        let speed: u32 = expected["speed"].parse().unwrap();
        let link = format!(
            "view=gain&game=cpm&keys={}&min={speed}&max={}",
            expected["keys"],
            speed + 10
        );
        let printed = ["angle", "best", "mean"].map(|name| expected[name].as_str());
        assert_row(
            &link,
            &["angle", "gain_heading", "gain_textbook"],
            &printed.join(" "),
        );
        assert_row(
            &format!("{link}&snap=none"),
            &["gain_heading"],
            &expected["smooth"],
        );
    }
}

#[test]
fn strafe_alone_gains_more_only_at_low_speeds() {
    for (held, speed) in [(0, 140), (1, 172)] {
        let link = format!(
            "view=angle&game=cpm&hold_jump={held}&start_speed={},{}",
            speed - 1,
            speed + 1
        );
        let strafe = column(&link, "strafe_gain");
        let diagonal = column(&link, "diagonal_gain");
        assert!(strafe[0] > diagonal[0] && strafe[1] < diagonal[1], "{link}");
    }
}

#[test]
fn turn_rates() {
    for expected in measured("cpm-turns") {
        let [keys, speed] = [&expected["keys"], &expected["speed"]];
        assert_row(
            &format!("view=angle&game=cpm&keys={keys}&start_speed={speed}"),
            &["best_turn_rate", &format!("{keys}_turn_rate")],
            &format!("{} {}", expected["textbook"], expected["most"]),
        );
        let mut setup = Setup::new(Game::Cpm);
        setup.keys = match keys.as_str() {
            "diagonal" => Keys::Diagonal,
            "strafe" => Keys::Strafe,
            _ => Keys::Forward,
        };
        let turn = SmoothAir::new(&setup, &Work::default()).fastest_turn(speed.parse().unwrap());
        // One is acos(−8.4 / 320), which is 91.504°, and is given as 91.
        let error = turn.unwrap().angle.to_degrees() - expected["angle"].parse::<f64>().unwrap();
        assert!(error.abs() < 0.505, "{keys} {speed}: {error}");
    }
}

#[test]
fn at_a_crawl_the_brake_is_the_best_push() {
    let row = row("view=gain&game=cpm&fps=30&snap=none&min=10&max=20");
    assert_prints(&row["angle"], "90.00", "angle");
    let [formula, searched] = ["gain", "gain_heading"].map(|name| row[name].as_f64().unwrap());
    assert!((formula - searched).abs() < 0.1, "{formula} {searched}");
}

#[test]
fn ten_hops() {
    for (link, printed) in [
        (
            "game=cpm",
            "490.2 620.2 729.1 813.1 909.2 982.0 1060.8 1130.4 1188.9 1251.9",
        ),
        (
            "game=cpm&keys=strafe",
            "409.7 481.9 543.9 600.7 654.3 701.9 746.7 787.7 829.6 870.2",
        ),
        (
            "game=cpm&keys=forward",
            "497.2 627.3 735.1 828.2 911.8 988.6 1060.0 1129.4 1189.9 1256.5",
        ),
        (
            "game=cpm&snap=none",
            "490.3 615.0 718.3 808.5 889.4 963.6 1032.4 1096.9 1157.7 1215.6",
        ),
        (
            "game=cpm&snap=none&keys=strafe",
            "405.1 475.1 536.1 590.8 640.9 687.3 730.8 771.8 810.7 847.9",
        ),
        (
            "game=cpm&snap=none&keys=forward",
            "490.0 614.5 717.8 807.9 888.9 962.9 1031.8 1096.2 1157.0 1214.7",
        ),
        (
            "game=quakelive",
            "491.9 617.6 721.7 812.5 894.0 968.6 1037.8 1102.7 1164.0 1222.1",
        ),
        (
            "game=quakelive&fps=250",
            "492.4 618.1 722.1 812.7 894.1 968.6 1037.7 1102.4 1163.4 1221.2",
        ),
    ] {
        assert_column(&format!("view=hops&{link}"), "landing_speed", printed);
    }
}

#[test]
fn the_inspector_names_what_only_these_games_do() {
    for (link, words) in [
        (
            "game=cpm&since_jump_ms=200&step=1",
            "double jump: coming so soon after the last adds 100.",
        ),
        (
            "game=cpm&slope=20&step=1",
            "ramp jump: it keeps the 109.45 of upward speed",
        ),
        (
            "game=quakelive&since_jump_ms=100&step=1",
            "chain jump: coming so soon after the last adds 88.",
        ),
        (
            "view=hops&game=cpm&keys=forward&step=20",
            "Air control turns the motion",
        ),
        (
            "view=hops&game=cpm&keys=strafe&step=20",
            "A strafe key alone",
        ),
        (
            "view=reach&game=cpm&gap=48&ledge=24&step=8",
            "Still rising, the player meets an edge and steps up",
        ),
    ] {
        assert!(story(link).contains(words), "{link}: {}", story(link));
    }
    assert!(!story("game=quake3&slope=20&step=1").contains("ramp"));
}

#[test]
fn nothing_overbounces_with_overbounce_off() {
    for rules in ["game=quakelive", "game=cpma", "game=cpm&overbounce=0"] {
        let link = format!("view=overbounce&{rules}");
        assert!(rows(&link).is_empty());
    }
    assert_eq!(
        column("view=overbounce&game=cpm", "low"),
        column("view=overbounce", "low")
    );
    assert!(!rows("view=overbounce&game=quakelive&overbounce=1").is_empty());
}
