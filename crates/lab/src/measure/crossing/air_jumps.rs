//! Crossing a gap in a game that can jump in mid-air.

use crate::bearing::Bearing;
use crate::keys::Keys;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// A run that holds forward, and jumps again whenever it is falling below the far platform.
/// It is `None` unless that lands. The track measures from the near edge.
pub async fn cross_by_air_jumps(setup: &Setup, gap: f64, ledge: f64, work: &Work) -> Option<Track> {
    let setup = setup.with_keys(Keys::Forward);
    let across = Bearing::new(setup.heading);
    let edge = across.half_length(setup.profile()) + 1.0;
    let ground = setup.two_floors(edge, gap, ledge).floor_along(across);
    let mut runner = Runner::in_scene(&setup, setup.scene_of(ground), work);
    runner.track.measure_from(edge, across);
    let mut jumps = true;
    loop {
        let body = runner.go_straight(jumps)?;
        let below_top = ledge - runner.track.height(runner.steps());
        if body.on_ground {
            let is_across = across.along(body.origin) > gap;
            return (is_across && below_top.abs() < 0.5).then(|| runner.into_track());
        }
        jumps = body.velocity.z <= 0.0 && below_top > 0.0 && !runner.player().jump_spent();
        work.pause().await;
    }
}
