use hangtime_core::{Command, Simulation, Start, Vec3, World};
use proptest::prelude::*;
use proptest::sample::select;

use super::player::Scene;
use crate::common::{assert_column, column, row};

#[test]
fn perfect_strafing_starts_from_a_velocity_that_the_game_can_hold() {
    let link = "view=gain&fps=60,125,333,1000&min=495&max=505";
    assert_column(link, "gain_mean", "216 240 305 0");
    assert_column("view=gain&fps=333&min=475&max=485", "gain_mean", "307");
    let sweep = "view=sweep&measure=gain_mean&start_speed=500&min=999&max=1000";
    assert_column(sweep, "gain_mean", "0 0");
}

proptest! {
    #![proptest_config(super::seeded(12))]

    #[test]
    fn the_best_gain_is_that_of_trying_every_yaw_from_a_whole_velocity(
        game in select(&["quake3", "cpm", "trepidation"][..]),
        fps in select(&[60, 125, 250, 333, 1000][..]),
        tens in 10..150,
        heading in 0..360,
    ) {
        let conditions = format!("game={game}&fps={fps}&heading={heading}");
        let speed = f64::from(tens * 10);
        let Scene { recording, frame_ms } = Scene::of(&conditions);
        let (sin, cos) = f64::from(heading).to_radians().sin_cos();
        let whole = |share: f64| ((speed * share) as f32).round_ties_even();
        let velocity = Vec3::new(whole(cos), whole(sin), 0.0);
        let start = Start { velocity, ..Start::default() };
        let flyer = Simulation::new(recording.game, &recording.rules, &World::default(), &start);
        let after = |yaw| {
            let command = Command { ms: frame_ms, forward: 127, right: 127, yaw, ..Command::default() };
            flyer.peek(&command).velocity.level_length()
        };
        let top = (0..65_536).map(after).fold(0.0, f64::max);
        let best = (top - velocity.level_length()) * 1000.0 / frame_ms;

        let link = format!("view=gain&{conditions}&min={}&max={}", speed - 5.0, speed + 5.0);
        let gain = |name| column(&link, name)[0];
        prop_assert!((gain("gain_heading") - best).abs() < 1e-3, "{link}: {best}");
        prop_assert!(gain("gain_min") - 1e-3 <= best && best <= gain("gain_max") + 1e-3);
        for (view, name) in [("angle", "rounded_gain"), ("vectors", "speed_after")] {
            let claim = row(&format!("view={view}&{conditions}&start_speed={speed}"))[name].as_f64();
            let most = if view == "angle" { best } else { top };
            prop_assert!(claim.unwrap() <= most + 1e-3, "{view}&{conditions}: {claim:?}");
        }
    }
}
