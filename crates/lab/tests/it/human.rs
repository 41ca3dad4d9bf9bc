//! The human pilot, against the figures of the model that was fitted to real runs.

use hangtime_core::Game;
use hangtime_lab::{Chain, Human, Plan, Setup, Style, Work, finish};

/// After 3, 5 and 10 hops.
fn landing_speeds(seed: u64) -> [f64; 3] {
    let mut setup = Setup::new(Game::Quake3);
    setup.runway.start_speed = Human::circle_jump_speed(setup.profile(), &setup.rules);
    let plan = Plan::new(Style::Human { seed }, 10);
    let chain = finish(Chain::fly(&setup, &plan, &Work::default(), &|_| {}));
    [2, 4, 9].map(|hop| chain.track.speed(chain.hops[hop].landing_step.unwrap()))
}

#[test]
fn the_first_seed_lands_at_the_models_speeds() {
    let speeds = landing_speeds(1).map(|speed| format!("{speed:.1}"));
    assert_eq!(speeds, ["615.0", "728.3", "958.0"]);
}

#[test]
fn a_thousand_seeds_have_the_models_mean() {
    let all = Vec::from_iter((1..=1000).map(landing_speeds));
    let mean = |hop: usize| (all.iter().map(|speeds| speeds[hop]).sum::<f64>() / 1000.0).round();
    assert_eq!([0, 1, 2].map(mean), [630.0, 749.0, 1006.0]);
}
