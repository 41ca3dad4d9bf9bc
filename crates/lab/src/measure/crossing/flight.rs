//! One way of flying a jump off a platform.
//!
//! A pilot first flies it with no far platform. Each attempt then replays those commands between
//! the real platforms, from one take-off point, and holds forward once something has slowed it.

use std::iter::successors;

use hangtime_core::{Body, Family};

use crate::bearing::Bearing;
use crate::keys::{Keys, Side};
use crate::measure::takeoffs::{Arrival, TakeOffs};
use crate::pilot::Pilot;
use crate::run_up::RunUp;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::{Ending, Track};
use crate::work::Work;

/// Quake II can find ground under a box that is this far short of it.
const OVERREACH: f64 = 1.0 / 32.0;
/// Twice the distance at which a sweep stops short.
const HEIGHT_DOUBT: f64 = 0.25;
/// Take-offs are tried at multiples of this.
const TAKE_OFF_SPACING: f64 = 0.125;
/// How many take-offs are spread over the last step's travel, however long that is.
const MAX_LATE_TAKE_OFFS: usize = 128;
/// A flight of very many steps tries fewer take-offs, to cost about this much.
const STEPS_A_SEARCH: usize = 50_000;
/// A landing that is faster by no more than this is no better.
const MIN_GAIN: f64 = 1.0;

/// What is jumped over.
#[derive(Clone, Copy)]
pub(super) struct Chasm {
    pub across: Bearing,
    /// The lowest ledge that will be asked about.
    pub deepest: f64,
}

pub(super) struct Flight<'a> {
    setup: Setup,
    across: Bearing,
    pub track: Track,
    /// How many commands come before the jump.
    run_up: usize,
    /// Where the near platform's edge is, for the latest take-off.
    edge: f64,
    /// How far one step goes at take-off.
    step_travel: f64,
    work: &'a Work,
}

/// The most that one step of a flight could get onto. Both are a little generous.
struct Limit {
    ledge: f64,
    gap: f64,
}

struct Attempt {
    track: Track,
    landed: bool,
}

impl<'a> Flight<'a> {
    /// The pilot is told to change sides whenever the motion is more than `swing` off the line.
    pub async fn fly(
        run_up: &RunUp,
        pilot: &mut dyn Pilot,
        swing: f64,
        chasm: Chasm,
        work: &'a Work,
    ) -> Self {
        let setup = run_up.setup;
        let Chasm { across, deepest } = chasm;
        let edge = run_up.edge(across);
        let scene = setup.scene_of(run_up.platform(across));
        let mut runner = Runner::in_scene(&setup, scene, work);
        runner.follow(run_up.commands());
        let run_up = runner.steps();
        let step_ms = runner
            .ms
            .max(setup.rules.fixed_step_ms().unwrap_or(0).into());
        let step_travel = runner.track.speed(run_up) * step_ms / 1000.0;

        let lowest = deepest - f64::from(setup.step_height()) - 2.0;
        let mut side = Side::Right;
        loop {
            side = across.side_toward(runner.body().velocity, swing, side);
            let jump = runner.steps() == run_up || setup.hold_jump;
            let Some(body) = runner.fly(pilot, side, jump) else {
                break;
            };
            let is_too_low = body.velocity.z < 0.0 && runner.track.height(runner.steps()) < lowest;
            if body.on_ground || is_too_low {
                break;
            }
            work.pause().await;
        }
        Self {
            setup,
            across,
            track: runner.into_track(),
            run_up,
            edge,
            step_travel,
            work,
        }
    }

    pub fn steps(&self) -> usize {
        self.track.steps()
    }

    /// No wider gap can be crossed to this ledge.
    pub fn reach(&self, ledge: f64) -> f64 {
        self.work.spend(self.steps() as u64 / 16);
        let high_enough = self.limits().filter(|limit| limit.ledge >= ledge);
        high_enough.map(|limit| limit.gap).fold(f64::MIN, f64::max)
    }

    /// The same, less the part of its last step that is already too low. Only a sample of the take-offs within
    /// [`Self::reach`] is tried, and this spares stepping those of them that must fail.
    fn close_reach(&self, ledge: f64) -> f64 {
        // Quake's collision can put a player who is too low at the corner on top of it.
        if self.setup.profile().family == Family::Earlier {
            return f64::MAX;
        }
        let mut reach = f64::MIN;
        for (step, limit) in (self.run_up..).zip(self.limits()) {
            let [from, to] = [step, step + 1].map(|end| self.track.body(end));
            let fall = f64::from(from.origin.z - to.origin.z);
            let room = limit.ledge + HEIGHT_DOUBT - ledge;
            let too_low = if fall > room { 1.0 - room / fall } else { 0.0 };
            if limit.ledge >= ledge {
                reach =
                    reach.max(limit.gap - too_low * (self.front(to) - self.front(from)).max(0.0));
            }
        }
        reach
    }

    /// No higher ledge can be reached across this gap.
    pub fn ceiling(&self, gap: f64) -> f64 {
        let far_enough = self.limits().filter(|limit| limit.gap >= gap);
        far_enough.map(|limit| limit.ledge).fold(f64::MIN, f64::max)
    }

    pub async fn cross(&self, gap: f64, ledge: f64) -> Option<Track> {
        let spare = self.close_reach(ledge) - gap;
        for back in self.take_offs(gap, ledge).filter(|&back| back <= spare) {
            let attempt = self.attempt(gap, ledge, back);
            if attempt.landed {
                return Some(attempt.track);
            }
            self.work.pause().await;
        }
        None
    }

    /// The run that lands with the most speed, if that is more than `landed` has. Only a run that
    /// something has slowed can be bettered.
    pub async fn faster_than(&self, landed: &Track, gap: f64, ledge: f64) -> Option<Track> {
        let landing_speed = |track: &Track| track.speed(track.steps());
        let unhindered = self.track.speed(landed.steps().min(self.steps()));
        let to_beat = landing_speed(landed) + MIN_GAIN;
        if unhindered <= to_beat {
            return None;
        }
        let latest = self.latest_take_off(gap, ledge);
        let units = 0..=(self.reach(ledge) - gap - latest).max(0.0) as u32;
        let spans: Vec<_> = units
            .map(|sooner| [latest + f64::from(sooner); 2])
            .collect();
        let attempt = async |back| {
            let Attempt { track, landed } = self.attempt(gap, ledge, back);
            // They begin at different places, so their times say nothing.
            let (speed, ms) = (landing_speed(&track), 0.0);
            landed.then_some(Arrival { speed, ms })
        };
        let cost = self.steps() as u64 * self.setup.steps_in(self.track.ms(self.steps().min(1)));
        let best = TakeOffs::search(&spans, cost, self.work, attempt)
            .await
            .best()?;
        (best.arrival.speed > to_beat).then(|| self.attempt(gap, ledge, best.at).track)
    }

    /// How far before the last moment to take off: first through one step's travel, and then from
    /// the earliest that could arrive. That meets the far wall on the way down, where a later one
    /// can meet it while still too low, and lose its speed.
    fn take_offs(&self, gap: f64, ledge: f64) -> impl Iterator<Item = f64> {
        let latest = self.latest_take_off(gap, ledge);
        let spacings_in = |distance: f64| (distance / TAKE_OFF_SPACING + 1.0) as usize;
        let count = spacings_in(self.reach(ledge) - gap - latest);
        let late_count = spacings_in(self.step_travel).min(count);
        let frame_ms = self.track.ms(self.steps().min(1));
        let frame_steps = self.setup.steps_in(frame_ms) as usize;
        let affordable = (STEPS_A_SEARCH / (self.steps() * frame_steps).max(1)).max(2);
        let most_late = MAX_LATE_TAKE_OFFS.min(affordable);
        let late = (0..late_count).step_by(late_count.div_ceil(most_late).max(1));
        // Long steps leave narrower chances, and make each attempt cheaper.
        let step_ms = frame_ms as usize / frame_steps;
        let fineness = (8 + step_ms * step_ms / 8).min(affordable / 2);
        let growing = successors(Some(1), move |sooner| Some(sooner + 1 + sooner / fineness));
        let early = growing.map_while(move |sooner| count.checked_sub(sooner));
        let early = early.take_while(move |&index| index >= late_count);
        late.chain(early)
            .map(move |index| latest + index as f64 * TAKE_OFF_SPACING)
    }

    pub fn latest_attempt(&self, gap: f64, ledge: f64) -> Track {
        self.attempt(gap, ledge, self.latest_take_off(gap, ledge))
            .track
    }

    /// One for each step of the jump. A flight that never falls has none.
    fn limits(&self) -> impl Iterator<Item = Limit> {
        let profile = self.setup.profile();
        let track = &self.track;
        let falls = track.ending == Ending::Finished || track.last().velocity.z < 0.0;
        let end = if falls { track.steps() } else { 0 };
        (self.run_up..end).map(move |step| {
            let unseen = self.setup.unseen_rise(track.ms(step + 1) - track.ms(step));
            let height = track.height(step).max(track.height(step + 1)) + unseen;
            let front = self.front(track.body(step + 1));
            Limit {
                ledge: height + f64::from(self.setup.step_height() + profile.stand_off) + 0.01,
                gap: front + 0.25 - self.edge,
            }
        })
    }

    /// Before a gap narrower than the player, the far wall is in the way of the last moment.
    fn latest_take_off(&self, gap: f64, ledge: f64) -> f64 {
        let width = 2.0 * self.across.half_length(self.setup.profile());
        let overlap = width + 2.0 * TAKE_OFF_SPACING - gap;
        if ledge > 0.0 { overlap.max(0.0) } else { 0.0 }
    }

    /// How far across the player's leading edge is.
    fn front(&self, body: Body) -> f64 {
        self.across.along(body.origin) + self.across.half_length(self.setup.profile())
    }

    /// Takes off `back` units before the last moment.
    fn attempt(&self, gap: f64, ledge: f64, back: f64) -> Attempt {
        let setup = &self.setup;
        let edge = self.edge + back;
        let ground = setup.two_floors(edge, gap, ledge);
        let scene = setup.scene_of(ground.floor_along(self.across));
        let mut runner = Runner::in_scene(setup, scene, self.work);
        runner.track.measure_from(edge, self.across);

        let keys = if setup.keys == Keys::None {
            Keys::None
        } else {
            Keys::Forward
        };
        let straight = setup.with_keys(keys).with_heading(self.across.radians);
        let mut is_on_plan = true;
        let landed = loop {
            let step = runner.steps();
            is_on_plan &= step < self.steps()
                && (step <= self.run_up || runner.track.speed(step) > self.track.speed(step) - 1.0);
            let command = if is_on_plan {
                self.track.commands()[step]
            } else {
                straight.command(runner.ms, Side::Right, setup.hold_jump)
            };
            let Some(body) = runner.step(command) else {
                break false;
            };
            let below_top = ledge - runner.track.height(step + 1);
            if step >= self.run_up && body.on_ground {
                let is_across = self.front(body) + OVERREACH >= edge + gap;
                break is_across && below_top.abs() < 0.5;
            }
            if body.velocity.z < 0.0 && below_top > f64::from(setup.step_height()) + 1.0 {
                break false;
            }
        };
        Attempt {
            track: runner.into_track(),
            landed,
        }
    }
}
