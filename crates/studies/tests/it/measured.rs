//! Figures measured on the games' own code, out of the views.

use crate::common::{assert_prints, cap_for, column, measured, row, rows};
use serde_json::json;

#[test]
fn quake3_jumps_at_every_step_and_snap_rule() {
    for expected in measured("quake3-jumps") {
        let link = format!(
            "view=jump&fps={}&snap={}",
            cap_for(&expected["ms"]),
            expected["snap"]
        );
        let row = row(&link);
        assert_prints(&row["step_ms"], &expected["ms"], &link);
        for name in ["apex", "air_ms", "ledge"] {
            assert_prints(&row[name], &expected[name], &format!("{link} {name}"));
        }
    }
}

#[test]
fn the_jump_at_125_fps_in_full() {
    let row = row("view=jump&fps=120");
    for (name, printed) in [
        ("distance", "230.4"),
        ("frames_to_apex", "45"),
        ("extra_velocity", "18.00"),
        ("extra_height", "2.97"),
    ] {
        assert_prints(&row[name], printed, name);
    }
}

#[test]
fn the_sweep_agrees_with_single_jumps() {
    for clock in ["cap", "display", "ideal"] {
        for measure in ["apex", "air_ms", "distance", "ledge"] {
            let swept = column(
                &format!("view=sweep&clock={clock}&measure={measure}&min=139&max=146"),
                measure,
            );
            assert_eq!(
                swept,
                column(
                    &format!("view=jump&clock={clock}&fps=139,140,141,142,143,144,145,146"),
                    measure
                )
            );
        }
    }
    assert_eq!(rows("view=sweep").len(), 981);
}

#[test]
fn quake3_strafe_gain() {
    for (settings, speed, [gain, angle, heading, textbook]) in [
        ("", 320, ["317.5", "7.3", "375.2", "315.8"]),
        ("", 400, ["254.3", "37.48", "250.6", "251.8"]),
        ("", 500, ["203.6", "50.59", "250.5", "203.5"]),
        ("hold_jump=1", 320, ["211.9", "35.91", "250.2", "215.8"]),
        ("fps=71", 320, ["315.6", "9.60", "286.7", "303.6"]),
    ] {
        let link = format!("view=gain&min={speed}&max={}&{settings}", speed + 10);
        let row = row(&link);
        for (name, printed) in [
            ("gain", gain),
            ("angle", angle),
            ("gain_heading", heading),
            ("gain_textbook", textbook),
        ] {
            assert_prints(&row[name], printed, &format!("{link} {name}"));
        }
        assert!(
            row["gain_min"].as_f64() <= row["gain_heading"].as_f64()
                && row["gain_heading"].as_f64() <= row["gain_max"].as_f64()
        );
    }
    for (speed, printed) in [(320, "317.4"), (400, "254.0"), (500, "203.3")] {
        assert_prints(
            &row(&format!("view=gain&snap=none&min={speed}&max=510"))["gain_textbook"],
            printed,
            "unrounded mean",
        );
    }
}

#[test]
fn the_zones_are_where_the_geometry_puts_them() {
    let row = row("view=angle&start_speed=500");
    for (name, along) in [
        ("push_from", 320.0),
        ("full_from", 317.44),
        ("best_angle", 317.44),
        ("loss_from", -1.28),
    ] {
        assert_prints(
            &row[name],
            &format!("{:.2}", f64::acos(along / 500.0).to_degrees()),
            name,
        );
    }
    assert_eq!(
        column("view=angle&start_speed=100,320", "push_from"),
        [0.0, 0.0]
    );
    assert_eq!(
        crate::common::row("view=angle&game=quakeworld")["best_angle"],
        json!(90)
    );
}

#[test]
fn quake3_starts_and_stops() {
    for (link, name, printed) in [
        ("", "steps_to_top", "19"),
        ("", "steps_to_stop", "44"),
        ("snap=none", "steps_to_top", "19"),
        ("snap=none", "steps_to_stop", "45"),
        ("fps=71", "ms_to_top", "154"),
        ("fps=71", "ms_to_stop", "364"),
        ("fps=30", "ms_to_top", "165"),
        ("fps=30", "ms_to_stop", "363"),
        ("keys=strafe", "top_speed", "320.00"),
        ("keys=diagonal", "top_speed", "319.61"),
        ("keys=diagonal&snap=none", "top_speed", "320.00"),
        ("gait=walk", "top_speed", "161.00"),
        ("gait=walk&snap=none", "top_speed", "161.26"),
        ("gait=crouch", "top_speed", "80.00"),
        ("powerup=haste", "top_speed", "416.00"),
        ("powerup=scout", "top_speed", "480.00"),
        ("spectator=1", "top_speed", "400.00"),
        ("surface=water3", "top_speed", "160.00"),
        ("game=eliteforce", "top_speed", "250.00"),
    ] {
        assert_prints(
            &row(&format!("view=run&{link}"))[name],
            printed,
            &format!("{link} {name}"),
        );
    }
    assert_eq!(row("view=run&surface=slick")["steps_to_stop"], json!(null));
}

#[test]
fn the_older_games_start_and_stop() {
    let link = "view=run&game=quake,quakeworld,quake2";
    assert_eq!(column(link, "steps_to_top"), [10.0, 10.0, 13.0]);
    assert_eq!(column(link, "steps_to_stop"), [39.0, 42.0, 29.0]);
    for (keys, printed) in [
        ("gait=walk", "200"),
        ("gait=walk&keys=diagonal", "320"),
        ("gait=walk&keys=strafe", "320"),
    ] {
        for row in rows(&format!("view=run&game=quake,quakeworld&{keys}")) {
            assert_prints(&row["top_speed"], printed, keys);
        }
    }
    assert_eq!(
        column("view=run&game=quake&surface=edge", "steps_to_stop"),
        column("view=run&game=quake&friction=8", "steps_to_stop")
    );
    assert_eq!(
        column("view=jump&game=quake,quakeworld", "ledge"),
        [43.0, 43.0]
    );
}

#[test]
fn quake_and_quakeworld_jump_hop_and_gain() {
    for expected in measured("quake-jumps") {
        let link = format!(
            "game={}&fps={}&clock=display",
            expected["game"], expected["fps"]
        );
        let jump = row(&format!("view=jump&{link}"));
        assert_prints(&jump["apex"], &expected["apex"], &link);
        assert_prints(
            &json!(jump["air_ms"].as_f64().unwrap() / 1000.0),
            &expected["air_s"],
            &link,
        );
        let hops = rows(&format!("view=hops&hops=2&keys=none&late=0,1&{link}"));
        assert_prints(
            &hops[1]["cost_percent"],
            &expected["hop_loss_percent"],
            &link,
        );
        assert_prints(
            &hops[3]["cost_percent"],
            &expected["late_loss_percent"],
            &link,
        );
        assert_eq!(
            hops[1]["note"] == "swallowed",
            expected["swallowed"] == "yes",
            "{link}"
        );
        assert_prints(
            &row(&format!("view=gain&keys=forward&min=320&max=330&{link}"))["gain_heading"],
            &expected["gain"],
            &link,
        );
    }
}

#[test]
fn quakeworld_swallows_hops_at_these_steps_and_no_others() {
    let swallows = |ms: &u32| {
        rows(&format!(
            "view=hops&game=quakeworld&hops=2&clock=display&fps={}",
            cap_for(&ms.to_string())
        ))[1]["note"]
            == "swallowed"
    };
    let expected = [
        1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 14, 15, 16, 21, 24, 25, 27, 28, 32, 42, 45, 48,
    ];
    assert_eq!((1..=50).filter(swallows).collect::<Vec<_>>(), expected);
}

#[test]
fn quake2_jumps_above_and_below_zero() {
    for expected in measured("quake2-jumps") {
        let link = format!(
            "game=quake2&fps={}&floor={}",
            1000.0 / (expected["ms"].parse::<f64>().unwrap() - 0.01),
            expected["floor"]
        );
        let jump = row(&format!("view=jump&{link}"));
        assert_prints(&jump["step_ms"], &expected["ms"], &link);
        assert_eq!(
            jump["apex"].as_f64(),
            expected["apex"].parse().ok(),
            "{link}"
        );
        assert_prints(&jump["air_ms"], &expected["air_ms"], &link);
        let second_hop = &rows(&format!("view=hops&hops=2&pilot=straight&{link}"))[1];
        assert_eq!(
            second_hop["note"] == "landing timer",
            expected["landing_timer"] == "yes",
            "{link}"
        );
    }
}

#[test]
fn quake2_strafe_gain() {
    let link = "view=gain&game=quake2&keys=forward&fps=250,125,90,63,31&min=300&max=310";
    for (switch, gains) in [
        (0, ["281", "297", "292", "289", "288"]),
        (1, ["215", "178", "125", "94", "45"]),
    ] {
        for (row, printed) in rows(&format!("{link}&air_accelerate={switch}"))
            .iter()
            .step_by(2)
            .zip(gains)
        {
            assert_prints(&row["gain_heading"], printed, "gain");
        }
    }
}

#[test]
fn ten_hops_by_each_pilot() {
    let rows = rows("view=hops&fps=125,333,125,333&pilot=textbook,textbook,best,best");
    for (series, printed) in ["1252", "971", "1399.79", "1656.97"]
        .into_iter()
        .enumerate()
    {
        assert_prints(
            &rows[10 * series + 9]["landing_speed"],
            printed,
            "tenth landing",
        );
    }
}

#[test]
fn the_classic_table_in_all_its_rows() {
    let computed = rows("view=remainder");
    let printed = measured("classic-fps-table");
    assert_eq!((computed.len(), printed.len()), (83, 83));
    for (row, expected) in computed.iter().zip(printed) {
        for (name, value) in &expected {
            assert_eq!(
                row[name].as_f64(),
                value.parse().ok(),
                "{name} at {}",
                expected["fps"]
            );
        }
    }
    let lucky = computed.iter().find(|row| row["fps"] == 120).unwrap();
    assert_prints(&lucky["apex_cap"], "48.53", "cap");
    assert!(lucky["apex_ideal"].as_f64().unwrap() < 45.0);
}

#[test]
fn the_widest_gaps_and_the_highest_ledge() {
    assert_eq!(
        column(
            "view=reach&fps=125,60,333,125,125&ledge=0,0,0,32,-64",
            "widest_gap"
        ),
        [280.0, 262.0, 308.0, 242.0, 334.0]
    );
    assert_eq!(column("view=reach&gap=128", "highest_ledge"), [66.0]);
    let edge = rows("view=reach&gap=280,281");
    assert_eq!(
        [&edge[0]["reachable"], &edge[1]["reachable"]],
        [true, false]
    );
}

#[test]
fn the_whole_heights_that_overbounce() {
    let falling = [
        1, 2, 3, 7, 8, 14, 19, 28, 33, 51, 65, 81, 108, 150, 182, 186, 199, 217, 226, 245, 250,
        255, 260, 265, 270, 275, 296, 346, 406, 464, 498, 505, 512,
    ];
    let jumping = [
        7, 14, 19, 27, 38, 41, 44, 47, 50, 53, 66, 94, 113, 117, 121, 155, 173, 187, 237, 286, 309,
        315, 339, 345, 370, 429, 499,
    ];
    for (drop, expected) in [("fall", &falling[..]), ("jump", &jumping[..])] {
        let bands = rows(&format!("view=overbounce&drop={drop}"));
        let covered = |height: &i32| {
            bands.iter().any(|band| {
                band["low"].as_f64() <= Some((*height).into())
                    && Some((*height).into()) <= band["high"].as_f64()
            })
        };
        assert_eq!(
            (1..=512).filter(covered).collect::<Vec<_>>(),
            expected,
            "{drop}"
        );
    }
}
