//! One try at a leap: the run-up, the flight, and the walk on to the second place.

use hangtime_core::{Body, Start, Vec3};

use super::super::jumper::{Flight, Flying, Pace, Technique};
use super::plan::Plan;
use super::{Leap, LeapRun};
use crate::bearing::Bearing;
use crate::runner::Runner;
use crate::yaw::direction_of;

const MAX_FLIGHT_MS: f64 = 6000.0;
const MAX_PAD_FLIGHT_MS: f64 = 12_000.0;
/// A player who comes down on neither side runs on for this long, in case it is a lip of the far one.
const RUN_ON_MS: f64 = 300.0;
/// A player who is falling this far below the far side has missed it.
const MISS_DEPTH: f32 = 32.0;
/// A walker who is this far below both sides has fallen off.
const FALL_DEPTH: f32 = 64.0;
/// A player who stops this near the second place, and within a step of its height, is there.
const THERE: [f32; 2] = [32.0, 18.5];

impl<'a> Leap<'a> {
    /// `None` if there is no room for the plan's run-up.
    pub(super) fn attempt(&self, plan: Plan, technique: Technique) -> Option<LeapRun> {
        self.attempt_moved(plan, technique, Vec3::ZERO)
    }

    /// The same, with the player moved by an offset once they are in the air. That is as if all but the take-off
    /// had been moved the other way. Unless it is zero, the run's track begins there.
    pub(super) fn attempt_moved(
        &self,
        plan: Plan,
        technique: Technique,
        offset: Vec3,
    ) -> Option<LeapRun> {
        let mut runner = self.approach(&plan, technique)?;
        let (take_off, from) = (runner.steps(), runner.body().origin);
        let (place, start) = (&self.ends.place, runner.track.body(0).origin);
        let mut flight = Flight::new(
            self.jumper(),
            plan.manner,
            technique.style,
            self.ends.far.place,
        );
        if offset != Vec3::ZERO {
            runner = self.moved_in_the_air(runner, &mut flight, offset)?;
        }
        let (mut miss, first) = (f32::MAX, runner.steps());
        let landing = self.fly(&mut runner, flight, &mut miss).filter(|&step| {
            // A hop along a floor that joins the two sides is no leap, and nor is one that starts on the far side.
            let is_a_leap = !place.can_walk(from, runner.track.body(step).origin)
                && !place.can_walk(start, self.ends.far.place);
            // Jumps are tried on a walk only when it has failed, as one does that grazes a pad.
            let saves_a_walk = self.ends.is_a_walk() && start == self.ends.near.place;
            (is_a_leap || saves_a_walk || self.ends.is_from_a_pad)
                && self.finish(&mut runner).is_some()
        });
        let flight = landing.map(|landing| &runner.track.bodies()[first..=landing]);
        Some(LeapRun {
            dodge: flight.and_then(|flight| self.ends.dodge_in(from, flight)),
            track: runner.into_track(),
            take_off,
            landing,
            plan,
            miss,
        })
    }

    /// The walk from the first place to the second, if there is nothing to leap and it works out.
    pub(super) fn walk(&self, mut plan: Plan) -> Option<LeapRun> {
        let (corners, from) = (self.ends.walk.as_ref()?, self.ends.near.place);
        plan.manner.yaw = direction_of(corners[0] - from);
        plan.manner.flying = Flying::Never;
        let runner = [Pace::RUNNING, Pace::CAREFUL]
            .into_iter()
            .find_map(|pace| {
                let mut runner = self.jumper().resting_at(from, plan.manner.yaw);
                self.follow(&mut runner, corners, pace)?;
                Some(runner)
            })?;
        Some(LeapRun {
            take_off: 0,
            landing: Some(runner.steps()),
            track: runner.into_track(),
            plan,
            miss: 0.0,
            dodge: None,
        })
    }

    /// A player whose next frame is the jump.
    fn approach(&self, plan: &Plan, technique: Technique) -> Option<Runner<'a>> {
        let (jumper, place, near) = (self.jumper(), &self.ends.place, &self.ends.near);
        let Plan { early, manner, .. } = *plan;
        let ahead = Bearing::new(manner.yaw).vector();
        if self.ends.is_from_a_pad {
            return Some(jumper.resting_at(near.place, manner.yaw));
        } else if early < 0.0 && !technique.circles {
            let runner = jumper.run_up(near.place, near.place + ahead * -early, manner.yaw)?;
            let [lowest, highest] = near.heights();
            let is_safe = |body: &Body| {
                (lowest..=highest).contains(&body.origin.z) && !place.is_hazard(body.origin)
            };
            return runner.track.bodies().iter().all(is_safe).then_some(runner);
        }
        let edge = plan
            .aside
            .map_or(near.place, |aside| near.edge(place, aside));
        let take_off = place.walk_within(edge, ahead * -early, near.heights()).end;
        match early == 0.0 {
            true => jumper.approach_edge(take_off, &manner, technique),
            false => jumper.approach(take_off, &manner, technique),
        }
    }

    fn moved_in_the_air(
        &self,
        mut runner: Runner<'a>,
        flight: &mut Flight,
        offset: Vec3,
    ) -> Option<Runner<'a>> {
        let place = &self.ends.place;
        let end_ms = runner.elapsed_ms() + MAX_FLIGHT_MS;
        while runner.body().on_ground || place.is_on_a_pad(runner.body().origin) {
            let command = flight.command(&runner);
            self.jumper().ride(&mut runner, command)?;
            if runner.elapsed_ms() > end_ms {
                return None;
            }
        }
        let start = runner.player().as_start();
        let origin = start.origin + offset;
        let mut scene = place.scene(origin, false);
        scene.start = Start { origin, ..start };
        let is_free = place.slide(start.origin, origin) == origin;
        is_free.then(|| Runner::in_scene(self.setup, scene, self.work))
    }

    /// Gives the step that ends on the far side, if one does. `miss` is lowered to how near it comes to that.
    fn fly(&self, runner: &mut Runner, mut flight: Flight, miss: &mut f32) -> Option<usize> {
        let ends = self.ends;
        let [lowest, _] = ends.far.heights();
        let (jumper, rides) = (self.jumper(), ends.is_from_a_pad);
        let end_ms = runner.elapsed_ms()
            + if rides {
                MAX_PAD_FLIGHT_MS
            } else {
                MAX_FLIGHT_MS
            };
        let (mut has_flown, mut ground_ms) = (false, 0.0);
        while runner.elapsed_ms() < end_ms {
            let was_airborne = !runner.body().on_ground;
            let (command, ms) = (flight.command(runner), runner.ms);
            let body = match rides {
                true => jumper.ride(runner, command)?,
                false => jumper.step(runner, command)?,
            };
            *miss = miss.min(ends.distance_to_marks(body.origin));
            has_flown |= !body.on_ground;
            let has_fallen = body.origin.z < lowest - MISS_DEPTH && body.velocity.z <= 0.0;
            // One who is thrown may yet fall onto another pad.
            if has_fallen && has_flown && !rides {
                return None;
            } else if body.on_ground {
                ground_ms += ms;
                let is_over = ground_ms > RUN_ON_MS;
                if has_flown
                    && (was_airborne || is_over)
                    && ends.far.way_from(&ends.place, body.origin).is_some()
                {
                    return Some(runner.steps());
                } else if is_over {
                    return None;
                }
            }
        }
        None
    }

    /// Takes a player who has landed on the far side to its place. It is `None` if they don't get there.
    fn finish(&self, runner: &mut Runner) -> Option<()> {
        let landing = runner.body().origin;
        let corners = self.ends.far.way_from(&self.ends.place, landing)?;
        self.follow(runner, &corners, Pace::RUNNING)
    }

    fn follow(&self, runner: &mut Runner, corners: &[Vec3], pace: Pace) -> Option<()> {
        let (jumper, ends, [across, up]) = (self.jumper(), self.ends, THERE);
        let lowest = ends.near.heights()[0].min(ends.far.heights()[0]) - FALL_DEPTH;
        for &corner in corners {
            jumper.walk_to(runner, corner, pace, lowest)?;
        }
        let left = ends.far.place - jumper.stop(runner)?;
        (left.flat().length() <= across && left.z.abs() <= up).then_some(())
    }
}
