use hangtime_core::Game;
use hangtime_lab::{Clock, ClockKind, Keys, Runner, Setup, Side, Style, Work};
use proptest::prelude::*;

use super::player::{FAR, Hands, Scene, block};
use crate::common::{assert_row, column, row};

/// The first few seconds of a clock.
fn frames(clock: Clock) -> Vec<f64> {
    let work = Work::default();
    let mut runner = Runner::new(&Setup::new(Game::Quake3).with_clock(clock), &work);
    let mut pilot = Style::Straight.pilot(Keys::None, 0.0);
    for _ in 0..400 {
        runner.fly(&mut *pilot, Side::Right, false);
    }
    let track = runner.into_track();
    let commands = &track.recording().unwrap().commands;
    commands.iter().map(|command| command.ms).collect()
}

/// Whether a player who falls from this height is thrown back up.
fn bounces(scene: &Scene, height: f64, frames: &[f64]) -> bool {
    let mut player = scene.player(vec![block(-FAR, FAR, -height as f32)], 0.0);
    frames.iter().any(|&ms| {
        player.frame_ms = ms;
        player.step(Hands::default()).velocity.z > 100.0
    })
}

fn assert_borne_out(conditions: &str, height: f64, phases: &[Vec<f64>]) {
    let link = format!("view=overbounce&{conditions}&height={height}");
    let scene = Scene::of("");
    let unlucky = |height| {
        phases
            .iter()
            .filter(|it| bounces(&scene, height, it))
            .count()
    };
    let row = row(&link);
    assert_eq!(row["overbounce_phases"], unlucky(height), "{link}");
    assert_eq!(row["overbounces"], unlucky(height) > 0, "{link}");
    assert_eq!(unlucky(row["nearest_safe"].as_f64().unwrap()), 0, "{link}");
}

proptest! {
    #![proptest_config(super::seeded(8))]

    #[test]
    fn a_live_clock_is_fallen_from_in_every_phase(halves in 60..800) {
        let phase = |seed| {
            let mut clock = Clock::new(Game::Quake3, ClockKind::Live, 125.0);
            clock.seed = seed;
            frames(clock)
        };
        assert_borne_out("clock=live", f64::from(halves) / 2.0, &Vec::from_iter((0..150).map(phase)));
    }

    #[test]
    fn a_display_is_fallen_from_on_every_frame_of_its_pattern(height in 30..400_i32) {
        let all = frames(Clock::new(Game::Quake3, ClockKind::Display, 144.0));
        let phases: Vec<_> = (0..18).map(|first| all[first..].to_vec()).collect();
        assert_borne_out("clock=display&fps=144", height.into(), &phases);
    }
}

#[test]
fn a_fall_can_begin_on_either_step_of_a_split_frame() {
    // At 10 fps a frame is a step of 66 ms and one of 34.
    let steps = [66.0, 34.0].repeat(20);
    let phases = [steps.clone(), steps[1..].to_vec()];
    assert!(bounces(&Scene::of(""), 64.0, &phases[1]));
    for height in [64.0, 87.0, 100.0] {
        assert_borne_out("fps=10", height, &phases);
    }
}

#[test]
fn a_height_is_safe_only_in_all_phases() {
    assert_row(
        "view=overbounce&clock=live&height=184",
        &["nearest_safe"],
        "185",
    );
    let jittered = "view=overbounce&jitter=1&height=184";
    assert!(column(jittered, "nearest_safe")[0].is_nan());
}

#[test]
fn the_verdict_beside_each_band_names_the_height_that_it_is_about() {
    let study = hangtime_studies::study("view=overbounce&height=184").unwrap();
    let mut headings = study.figure.table.columns.iter();
    let verdict = headings.find(|it| it.name == "overbounces").unwrap();
    assert_eq!(verdict.heading, "A drop of 184 overbounces");
}
