//! A stretch of flight as the player made it, and as the best angle would have.

use hangtime_core::{Command, Launches, Simulation, Snap, Start, World};
use hangtime_lab::{Frame, Keys, Pilot, Pose, Runner, Scene, Side, Steering, Style, Work};

use super::{Habit, Slice};
use crate::demo::Snapshot;
use crate::play::Play;

impl Play {
    /// The player at each snapshot of some slices in a row, and then one who starts as they do and holds the best
    /// angle on the same sides, without rounding. Times are from the first slice's start.
    pub fn beside_the_best(&self, slices: &[Slice]) -> Option<[Vec<Pose>; 2]> {
        let [from_ms, to_ms] = [slices.first()?.ms[0], slices.last()?.ms[1]];
        let snapshots = self.between(from_ms, to_ms);
        let first = snapshots.first()?;
        let slice_at = |ms: f64| {
            let later = slices.partition_point(|slice| slice.ms[1] < ms);
            &slices[later.min(slices.len() - 1)]
        };

        let (world, mut setup) = (World::from(Vec::new()), self.movement.setup_at(first));
        let mut player = Simulation::new(self.game(), &setup.rules, &world, &Start::default());
        let pose = |snapshot: &Snapshot| {
            let keys = snapshot.keys.unwrap_or(slice_at(snapshot.ms).keys);
            let command = Command {
                ms: self.movement.likely_step_ms().into(),
                yaw: setup.wire_yaw(f64::from(snapshot.view[1]).to_radians()),
                ..Command::default()
            };
            player.restart(&snapshot.body().into());
            Pose::meeting(
                &player,
                (snapshot.ms - from_ms) / 1000.0,
                keys.held_in(command),
            )
        };
        let own = snapshots.iter().map(pose).collect();

        setup.rules.snap = Snap::None;
        let scene = Scene {
            world,
            start: first.body().into(),
            launches: Launches::default(),
        };
        let work = Work::default();
        let mut runner = Runner::in_scene(&setup, scene, &work);
        let mut side = slices.iter().find_map(side_of).unwrap_or(Side::Right);
        let step_ms = f64::from(self.movement.likely_step_ms());
        for step in 0..((to_ms - from_ms) / step_ms).round() as u32 {
            let slice = slice_at(from_ms + step_ms * (f64::from(step) + 0.5));
            side = side_of(slice).unwrap_or(side);
            runner.fly(&mut Ghost(slice.habit == Habit::StrafeKey), side, false);
        }
        Some([own, runner.into_track().poses()])
    }
}

fn side_of(slice: &Slice) -> Option<Side> {
    (slice.pushes || slice.habit == Habit::StrafeKey).then(|| match slice.pushes_left() {
        true => Side::Left,
        false => Side::Right,
    })
}

/// It holds the textbook angle, with a strafe key alone if this is true.
struct Ghost(bool);

impl Pilot for Ghost {
    fn steer(&mut self, frame: &Frame) -> Steering {
        let keys = if self.0 { Keys::Strafe } else { Keys::Diagonal };
        Style::Textbook.pilot(keys, 0.0).steer(frame)
    }
}
