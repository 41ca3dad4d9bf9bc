//! Crossing a gap in a game that can jump in mid-air.

use hangtime_core::{Simulation, Start};

use crate::bearing::Bearing;
use crate::keys::{Keys, Side};
use crate::log::Log;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;
use crate::world::{floor_before, floor_beyond};

impl Setup {
    /// Whether the jump key works with no floor under the player.
    pub fn jumps_in_the_air(&self) -> bool {
        let flyer = Simulation::new(self.game(), &self.rules, &[], &Start::default());
        let press = self.command(self.clock().step_ms(), Side::Right, true);
        let mut log = Log::default();
        flyer.peek_observed(&press, &mut log);
        log.has_jump()
    }
}

/// A run that holds forward, and jumps again whenever it is falling below the far platform.
/// It is `None` unless that lands. The track measures from the near edge.
pub async fn cross_by_air_jumps(setup: &Setup, gap: f64, ledge: f64, work: &Work) -> Option<Track> {
    let setup = setup.with_keys(Keys::Forward);
    let across = Bearing::new(setup.heading);
    let edge = across.half_length(setup.profile()) + 1.0;
    let near = floor_before(edge, across, setup.floor);
    let far = floor_beyond(edge + gap, across, setup.floor + ledge as f32);
    let mut runner = Runner::in_scene(&setup, setup.recording_in(vec![near, far]), work);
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
