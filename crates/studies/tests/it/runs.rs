//! The runs behind the figures: recorded, inspected and replayed.

use crate::common::{column, recording, rows};
use hangtime_studies::study;

#[test]
fn every_yes_is_a_recording_that_ends_on_the_far_platform() {
    for game in [
        "quake3",
        "quake",
        "quakeworld",
        "quake2",
        "cpm",
        "quakelive",
        "et",
    ] {
        for pilot in [
            "straight",
            "textbook",
            "turn&circle=1",
            "best",
            "best&circle=1",
        ] {
            let task = format!("view=reach&game={game}&pilot={pilot}&ledge=16");
            let widest = column(&task, "widest_gap")[0];
            let run = recording(&format!("{task}&gap={widest}"));
            let [near, far] = [0, 1].map(|index| &run.world.brushes()[index]);
            let end = run.replay().last().unwrap();
            assert!(
                (f64::from(far.min.x - near.max.x) - widest).abs() < 0.001,
                "{task}"
            );
            assert!(
                end.on_ground
                    && end.origin.x + run.game.profile().half_width.max(16.0) >= far.min.x
                    && (end.origin.z - 40.0).abs() < 0.5,
                "{task}"
            );
            assert_eq!(
                rows(&format!("{task}&gap={}", widest + 1.0))[0]["reachable"],
                false,
                "{task}"
            );
        }
    }
}

#[test]
fn strafing_goes_further_and_best_is_never_worse() {
    for settings in [
        "",
        "fps=333",
        "fps=60&ledge=32",
        "game=quakeworld",
        "game=quake2",
        "snap=none",
    ] {
        let gaps = column(
            &format!(
                "view=reach&pilot=straight,textbook,best,textbook,best&circle=0,0,0,1,1&{settings}"
            ),
            "widest_gap",
        );
        assert!(
            gaps[0] < gaps[1] && gaps[1] <= gaps[2] && gaps[1] < gaps[3] && gaps[3] <= gaps[4],
            "{settings}: {gaps:?}"
        );
    }
}

#[test]
fn a_ledge_right_at_the_edge_is_reached_from_further_back() {
    assert_eq!(column("view=reach&gap=0,16", "highest_ledge"), [66.0, 66.0]);
}

#[test]
fn a_circle_jump_stays_within_the_published_bounds() {
    let hop = &rows("view=hops&hops=1&circle=1&snap=none")[0];
    assert!((405.0..415.0).contains(&hop["takeoff_speed"].as_f64().unwrap()));
    assert!((540.0..=585.0).contains(&hop["landing_speed"].as_f64().unwrap()));
}

#[test]
fn a_late_hop_on_a_kept_fall_is_labelled_an_overbounce() {
    let hop = &rows("view=hops&fps=142&late=1&hops=2&pilot=straight")[1];
    assert_eq!(hop["note"], "overbounce");
    assert!(hop["takeoff_speed"].as_f64() > Some(380.0));
}

#[test]
fn the_bands_are_the_drops_that_keep_their_fall() {
    for settings in [
        "fps=333",
        "fps=144&clock=display&drop=jump",
        "gravity=300&snap=none",
        "game=quakeworld",
    ] {
        let bands = rows(&format!("view=overbounce&max=64&{settings}"));
        for height in (1..256).map(|quarters| f64::from(quarters) / 4.0) {
            let banded = bands.iter().any(|band| {
                band["low"].as_f64() <= Some(height) && Some(height) <= band["high"].as_f64()
            });
            let fall = study(&format!("view=overbounce&max=1&height={height}&{settings}"))
                .unwrap()
                .recording(0)
                .unwrap();
            let landing = fall.replay().find(|body| body.on_ground).unwrap();
            assert_eq!(landing.velocity.z < 0.0, banded, "{settings} from {height}");
        }
    }
}

#[test]
fn only_what_an_engine_could_make_is_recorded() {
    assert!(recording("game=quake").start.on_ground);
    assert_eq!(recording("clock=ideal").commands.len(), 90);
    assert_eq!(
        recording("game=eliteforce&slope=10&surface=water1&knockback_ms=50&jitter=2")
            .rules
            .speed,
        250.0
    );
    for (link, reason) in [
        ("clock=ideal&fps=144", "clock=ideal"),
        ("clock=ideal&fps=10", "clock=ideal"),
        ("game=quake2&snap=none", "always rounds"),
        ("view=gain", "no single run"),
    ] {
        assert!(
            study(link)
                .unwrap()
                .recording(0)
                .unwrap_err()
                .to_string()
                .contains(reason),
            "{link}"
        );
    }
}

#[test]
fn the_stages_come_in_each_game_s_order_and_add_up_to_its_step() {
    for (game, names) in [
        (
            "quake3",
            &[
                "Jump",
                "Friction",
                "Push",
                "Gravity",
                "Collision",
                "Rounding",
            ][..],
        ),
        (
            "quake2",
            &[
                "Jump",
                "Friction",
                "Push",
                "Gravity",
                "Collision",
                "Rounding",
            ],
        ),
        (
            "quakeworld",
            &["Jump", "Friction", "Push", "Gravity", "Collision"],
        ),
        (
            "quake",
            &["Friction", "Push", "Jump", "Gravity", "Collision"],
        ),
    ] {
        let hops = study(&format!("view=hops&hops=2&game={game}")).unwrap();
        assert_eq!(
            hops.inspect(0, 1)
                .unwrap()
                .stages
                .iter()
                .map(|stage| stage.name)
                .collect::<Vec<_>>(),
            names
        );
        for (index, body) in hops.recording(0).unwrap().replay().enumerate() {
            assert_eq!(
                hops.inspect(0, index + 1)
                    .unwrap()
                    .stages
                    .last()
                    .unwrap()
                    .after,
                body.velocity.to_array().map(f64::from)
            );
        }
    }
}

#[test]
fn the_last_of_a_swimmer_s_drift_is_drawn_as_rest() {
    let drift = study("view=run&game=quakeworld&surface=water2&heading=37").unwrap();
    let report = drift.inspect(0, drift.runs()[0].steps).unwrap();
    let speed = report.stages[0].before[0];
    assert!(0.0 < speed && speed < 1e-38, "{speed}");
    let velocity = &report.diagrams[0].marks[0];
    assert!(
        matches!(
            velocity,
            hangtime_figure::Mark::Arrow { to: [0.0, 0.0], .. }
        ),
        "{velocity:?}"
    );
}

#[test]
fn jitter_has_a_band_and_follows_its_seed() {
    let apexes = column("jitter=3&seed=1,1,2", "apex");
    assert!(apexes[0] == apexes[1] && apexes[1] != apexes[2]);
    assert!(
        crate::common::figure("jitter=3").panels[0]
            .marks
            .iter()
            .any(|mark| matches!(mark, hangtime_figure::Mark::Band { .. }))
    );
}
