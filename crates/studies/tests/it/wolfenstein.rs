//! Enemy Territory, ET: Legacy and Return to Castle Wolfenstein, as measured on their own code.

use crate::common::{
    JUMP, assert_column, assert_prints, assert_row, assert_unrounded_gain, cap_for, column,
    measured, row, rows, story,
};
use hangtime_core::{Command, Game};
use hangtime_lab::{Keys, RoundedAir, Setup, Work};
use serde_json::json;

/// On id's limiter, whose steps are all of one length.
fn stepping(game: &str, ms: &str) -> String {
    format!("game={game}&client=id&fps={}", cap_for(ms))
}

#[test]
fn jumps_at_every_step() {
    for expected in measured("et-jumps") {
        let printed = ["apex", "air_ms", "ledge"]
            .map(|name| expected[name].as_str())
            .join(" ");
        let alike: &[&str] = match expected["game"].as_str() {
            "et" => &["et", "et&sprint=0", "rtcw", "etlegacy&fixed_physics=0"],
            _ => &["etlegacy"],
        };
        for game in alike {
            assert_row(&stepping(game, &expected["ms"]), JUMP, &printed);
        }
    }
}

#[test]
fn each_rate_of_fixed_physics() {
    for (rates, ledges, apexes) in [
        (
            "30,33,40,60,71,100",
            "64 63 63 63 64 63",
            "46.246 45.562 45.562 45.562 46.371 45.562",
        ),
        (
            "120,125,200,250,333",
            "66 66 63 66 72",
            "48.528 48.528 45.562 48.528 54.454",
        ),
    ] {
        let link = format!("game=etlegacy&g_fixedphysicsfps={rates}");
        assert_column(&link, "apex", apexes);
        assert_column(&link, "ledge", ledges);
        assert_column(&format!("{link}&fps=200"), "ledge", ledges);
    }
}

#[test]
fn running_speeds() {
    for (settings, printed) in [
        ("sprint=0", "256.00 256.00"),
        ("sprint=1", "352.00 352.00"),
        ("sprint=0&keys=diagonal", "255.97 256.00"),
        ("keys=diagonal", "352.14 352.00"),
        ("sprint=0&gait=walk", "129.00 129.01"),
        ("gait=walk", "177.00 177.39"),
        ("sprint=0&gait=crouch", "80.00 80.00"),
        ("gait=crouch", "80.00 80.00"),
        ("surface=water1", "267.00 266.67"),
        ("surface=water3", "160 160"),
    ] {
        assert_column(
            &format!("view=run&game=et,etlegacy&{settings}"),
            "top_speed",
            printed,
        );
    }
    let link = "view=run&game=et,et,etlegacy,etlegacy&sprint=0,1,0,1";
    assert_column(link, "steps_to_top", "19 20 20 19");
    assert_column(link, "steps_to_stop", "40 46 40 47");
    assert_column(
        "view=angle&game=et&sprint=1,0",
        "at_speed",
        "352.000 256.000",
    );
}

#[test]
fn stamina_lasts_four_seconds_and_refills_by_the_frame_rate() {
    for (game, refills) in [
        (
            "et",
            "25.0 37.5 25.0 31.25 29.2 25.0 27.5 27.1 25.0 26.2 25.8",
        ),
        (
            "etlegacy",
            "25.0 30.0 25.0 27.5 26.7 25.0 26.0 25.8 25.0 25.5 25.3",
        ),
    ] {
        for (ms, refill) in "2 3 4 5 7 8 11 13 16 23 33"
            .split(' ')
            .zip(refills.split(' '))
        {
            let link = format!("view=run&{}", stepping(game, ms));
            let row = row(&link);
            let seconds = |name: &str| row[name].as_f64().unwrap() / 1000.0;
            assert_prints(&json!(seconds("refill_ms")), refill, &link);
            assert!(
                (3.985..4.005).contains(&seconds("sprint_ms")),
                "{link}: {row}"
            );
        }
    }
    assert!(
        row("view=run&game=et&no_fatigue=1")
            .get("sprint_ms")
            .is_none()
    );
}

#[test]
fn no_hop_is_perfect() {
    for (ms, second_jump_ms, speed) in [
        ("1", 850.0, "96"),
        ("3", 852.0, "464"),
        ("8", 856.0, "260"),
        ("13", 858.0, "226"),
    ] {
        let conditions = format!("{}&keys=none&start_speed=600", stepping("et", ms));
        let second = &rows(&format!("view=hops&hops=2&{conditions}"))[1];
        assert_prints(&second["takeoff_speed"], speed, ms);
        let air_ms = column(&conditions, "air_ms")[0];
        assert_eq!(
            air_ms + second["ground_ms"].as_f64().unwrap(),
            second_jump_ms
        );
    }
    assert_eq!(
        rows("view=hops&game=et&fps=333&pmove_fixed=1")[1]["note"],
        "jump delay"
    );
}

#[test]
fn strafe_gain() {
    for (sprint, speed, ms, legacy, etmain) in [
        (0, 500, "8", "130.4 59.48 130.1", "125.5 133.9"),
        (1, 500, "8", "246.3 45.71 245.9", "250.5 254.9"),
        (1, 800, "8", "154.1 64.12 153.7", "125.7 159.1"),
        (1, 500, "1", "247.6 45.32 244.7", "0 0"),
        (1, 500, "2", "247.4 45.37 245.9", "0.5 310.2"),
        (1, 500, "3", "247.2 45.42 246.2", "333.7 262.9"),
        (1, 500, "4", "247.1 45.48 246.3", "250.2 208.5"),
        (1, 500, "13", "245.4 45.99 245.2", "232.0 245.2"),
        (1, 500, "23", "243.6 46.54 243.5", "262.4 243.7"),
    ] {
        let link = |game| {
            format!(
                "view=gain&{}&sprint={sprint}&min={speed}&max={}",
                stepping(game, ms),
                speed + 10
            )
        };
        assert_unrounded_gain(&link("etlegacy"), legacy);
        assert_row(&link("et"), &["gain_heading", "gain_textbook"], etmain);
    }
    // At the run speed itself, which is no multiple of 10.
    for (game, printed) in [
        (Game::EtLegacy, ["254.0", "349.2"]),
        (Game::EnemyTerritory, ["250.2", "375.2"]),
    ] {
        for (speed, printed) in [256.0, 352.0].into_iter().zip(printed) {
            let mut setup = Setup::new(game);
            setup.keys = Keys::Diagonal;
            setup.sprint = speed == 352.0;
            let best = RoundedAir::new(&setup, &Work::default()).best(speed, 0.0);
            assert_prints(&json!(best), printed, "best");
        }
    }
    let mean = "view=sweep&game=etlegacy,etlegacy,et,et&sprint=0,1,0,1&measure=gain&keys=diagonal&min=124.5&max=125.5";
    assert_column(mean, "gain_textbook", "253.9 349.1 261.7 362.2");
}

#[test]
fn a_fall_bounces_only_forward_and_a_long_one_not_at_all() {
    let deepest = |game| {
        *column(&format!("view=overbounce&game={game}&max=500"), "high")
            .last()
            .unwrap()
    };
    assert!(deepest("et") < 259.0 && deepest("rtcw") < 259.0 && deepest("quake3") > 490.0);
    assert!(column("view=overbounce&game=rtcw&min=260&max=700", "high").is_empty());
    let landing = story("view=overbounce&game=et&height=300&step=112");
    assert!(landing.contains("stops the player dead"), "{landing}");
}

#[test]
fn the_capsule_starts_at_rest_on_a_slope() {
    for slope in [-40, 15, 45] {
        let link = format!("view=run&game=et&keys=none&slope={slope}&heading=30");
        let player = link.parse::<hangtime_studies::Link>().unwrap().recording();
        let body = player.simulation().step(&Command {
            ms: 8.0,
            ..Default::default()
        });
        assert!(
            body.on_ground && body.origin == player.start.origin,
            "{link}"
        );
    }
}
