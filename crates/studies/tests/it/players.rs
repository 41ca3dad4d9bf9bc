//! The answers that a player acts on: what to type, where to point, and why.

use crate::common::{assert_prints, column, figure, picture_text, row, rows};

#[test]
fn the_mean_gain_rises_with_the_frame_rate_where_the_formula_does_not() {
    for (fps, mean) in [(60, "216"), (125, "240"), (333, "305")] {
        let at_500 = row(&format!("view=gain&fps={fps}&min=500&max=510"));
        assert_prints(&at_500["gain_mean"], mean, "the mean");
        assert!((at_500["gain"].as_f64().unwrap() - 204.0).abs() < 2.0);
    }
}

#[test]
fn quakes_gain_at_a_crawl_does_not_flatten_the_chart() {
    let figure = figure("view=gain&game=quake3,quake&max=600");
    assert_eq!(figure.panels[0].y.max, Some(450.0));
}

#[test]
fn a_cap_faster_than_the_display_runs_at_the_displays_rate() {
    let apexes = |link| column(link, "apex");
    assert_eq!(
        apexes("fps=333,0&vsync=144"),
        apexes("fps=144,144&clock=display&gravity=800,800")
    );
    assert_eq!(apexes("fps=125&vsync=144"), apexes("fps=125"));
}

#[test]
fn bands_cover_every_cap_once_and_agree_with_their_caps() {
    let bands = rows("view=sweep&rows=bands&min=60&max=400");
    let each = rows("view=sweep&min=60&max=400");
    let mut caps = each.iter();
    for band in &bands {
        let [low, high] = ["fps_low", "fps_high"].map(|end| band[end].as_u64().unwrap());
        for (fps, cap) in (low..=high).zip(&mut caps) {
            assert_eq!(cap["fps"], fps);
            assert_eq!(
                [&cap["apex"], &cap["step_ms"]],
                [&band["apex"], &band["step_ms"]]
            );
        }
    }
    assert!(caps.next().is_none());
    let of_125 = bands.iter().find(|band| band["cap"] == 125).unwrap();
    assert_eq!(
        [&of_125["fps_low"], &of_125["ledge"], &of_125["air_ms"]],
        [112, 66, 720]
    );
    assert_eq!(rows("view=sweep").len(), 981);
}

#[test]
fn bands_reach_down_to_one_frame_a_second() {
    assert_eq!(row("view=sweep&rows=bands&min=1")["step_ms"], 1000);
}

#[test]
fn the_sentence_names_the_cap_to_type_and_when_it_does_not_matter() {
    let link = "view=sweep&vsync=144&rows=best&min=60";
    assert_eq!(column(link, "cap"), [62.0, 66.0, 71.0, 76.0, 125.0, 144.0]);
    assert_eq!(column("view=sweep&rows=best&max=60", "cap"), [43.0, 55.0]);
    assert_eq!(column("view=sweep&rows=best&max=21", "cap"), [20.0, 21.0]);
}

#[test]
fn the_crosshair_is_off_the_wish_by_the_keys_angle() {
    let link = "view=angle&start_speed=500&cm_per_turn=36";
    let aim = row(link);
    assert_prints(&aim["best_angle"], "50.59", link);
    assert_prints(&aim["crosshair_angle"], "5.59", link);
    assert_prints(&aim["best_turn_rate"], "28.2", link);
    assert_prints(&aim["mouse_cm_s"], "2.82", link);
    assert!(picture_text(link, 880.0).contains("aim here: 5.6°"));

    let with = |keys| row(&format!("view=angle&start_speed=500&keys={keys}"));
    assert_prints(&with("forward")["crosshair_angle"], "50.59", link);
    assert_prints(&with("strafe")["crosshair_angle"], "-39.41", link);
    assert!(with("forward")["mouse_cm_s"].is_null());
}

#[test]
fn a_crossing_is_labelled_with_its_margin_and_any_step_up() {
    let compared = picture_text("view=reach&fps=125,142&gap=270", 880.0);
    assert!(compared.contains("125 fps: 10 to spare"));
    assert!(compared.contains("142 fps: 19 short"));
    assert!(picture_text("view=reach", 344.0).contains("125 fps: 24 to spare"));
    assert!(picture_text("view=reach&gap=225&ledge=40", 880.0).contains("steps up, 5 to spare"));
    assert!(!picture_text("view=reach&gap=100&ledge=40", 880.0).contains("steps up"));
}

#[test]
fn a_picture_gives_its_frame_rates_even_at_their_defaults() {
    let settings = |link| {
        figure(link)
            .settings
            .replace(" · Movement: bit for bit with the original code", "")
    };
    assert_eq!(
        settings("view=run&game=quake,quake2"),
        "Quake, Quake II · fps 72, 90"
    );
    assert_eq!(settings("view=sweep&max=30"), "Quake III (VQ3)");
}

#[test]
fn rounding_adds_up_to_another_gravity() {
    let steps = rows("view=rounding");
    assert_eq!(steps.len(), 90);
    for (name, printed) in [("vz_exact", "263.60"), ("vz", "264.00"), ("error", "0.40")] {
        assert_prints(&steps[0][name], printed, name);
    }
    assert_prints(&steps[44]["error_sum"], "18.0", "at the apex");
    assert_prints(&steps[44]["height"], "48.528", "at the apex");
}

#[test]
fn a_push_comes_only_where_the_speed_along_the_wish_is_under_the_limit() {
    let link = "view=vectors&start_speed=500&wish_angle=30,default,120";
    let steps = rows(link);
    let expected = [
        ["433.01", "0.00", "500.00", "500.00"],
        ["317.44", "2.56", "501.63", "502.00"],
        ["-250.00", "2.56", "498.72", "499.00"],
    ];
    for (step, values) in steps.iter().zip(expected) {
        for (name, printed) in ["along", "push", "speed_exact", "speed_after"]
            .iter()
            .zip(values)
        {
            assert_prints(&step[name], printed, name);
        }
    }
    assert_eq!(
        picture_text(link, 880.0).matches("velocity: 500").count(),
        1
    );
    let step = row("view=vectors&game=quakeworld&start_speed=400");
    assert_prints(&step["push"], "30.00", "QuakeWorld");
}

#[test]
fn rounding_and_vectors_have_an_answer_in_every_game() {
    for game in hangtime_core::Game::ALL {
        let game = game.profile().name;
        assert!(rows(&format!("view=rounding&game={game}")).len() > 40);
        let link = format!("view=vectors&game={game}&start_speed=500");
        assert!(column(&link, "speed_exact")[0] > 500.0, "{link}");
    }
}
