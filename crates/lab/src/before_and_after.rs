//! The moments before and after a measure's run, for showing it.

use hangtime_core::Vec3;

use crate::keys::Keys;
use crate::runner::Runner;
use crate::scene::Scene;
use crate::setup::Setup;
use crate::track::{Ending, Track};
use crate::work::Work;

impl Setup {
    /// A run along the runway for this long. It is `None` unless it keeps the start's velocity, and so
    /// could have led up to that start.
    pub fn approach(&self, ms: f64, work: &Work) -> Option<Track> {
        let mut runner = Runner::new(&self.with_keys(Keys::Forward), work);
        let start = runner.body();
        while runner.elapsed_ms() < ms {
            runner.go_straight(false)?;
        }
        let end = runner.body();
        let is_steady = end.on_ground && (end.velocity - start.velocity).length() < 1.0;
        (is_steady && start.velocity.level_length() > 0.0).then(|| runner.into_track())
    }
}

impl Track {
    /// This run and what follows it in the same scene, with these keys held: for `ms` more, or until the
    /// player is at rest. `setup` is the one that it was run with.
    pub async fn followed(&self, setup: &Setup, keys: Keys, ms: f64, work: &Work) -> Self {
        let Some(recording) = self.recording().filter(|_| self.ending == Ending::Finished) else {
            return self.clone();
        };
        let scene = Scene {
            world: recording.world.clone(),
            start: recording.start,
            launches: recording.launches.clone(),
        };
        let mut runner = Runner::in_scene(&setup.with_keys(keys), scene, work);
        (runner.track.datum, runner.track.bearing) = (self.datum, self.bearing);
        runner.follow(self.commands().iter().copied());
        let end_ms = runner.elapsed_ms() + ms;
        while runner.elapsed_ms() < end_ms
            && let Some(body) = runner.go_straight(false)
            && !(body.on_ground && body.velocity == Vec3::default())
        {
            work.pause().await;
        }
        runner.into_track()
    }
}
