//! Jumping from one platform to another.
//!
//! A pilot first flies the jump with no far platform. Each attempt then replays those commands
//! between the real platforms, from one take-off point, and holds forward once something has
//! slowed it.

use std::f64::consts::TAU;

use hangtime_core::Brush;

use super::greatest;
use crate::job::Work;
use crate::sim::{Ending, Goal, Keys, Pilot, Run, Runner, Setup, Side, Style, direction_of, slab};

pub(crate) const DEEPEST_LEDGE: f64 = -2048.0;
/// The least of the player's box that is on the platform at take-off.
const TOEHOLD: f64 = 1.0 / 64.0;
const TAKE_OFF_SPACING: f64 = 0.125;
/// How far off the line a steady turn lets the motion swing before it changes sides.
const TURN_SWING: f64 = TAU / 72.0;
/// Greedy steps can't see ahead, so `best` flies once for speed and once for the line.
const BEST_LEANS: [f64; 2] = [0.5, 8.0];

pub(crate) struct Crossing<'a> {
    flights: Vec<Flight<'a>>,
}

impl<'a> Crossing<'a> {
    /// Flies far enough down to judge ledges as low as `deepest`.
    pub async fn plan(
        setup: &Setup,
        style: Style,
        circle: bool,
        deepest: f64,
        work: &'a Work,
    ) -> Self {
        let styles = match style {
            // With the textbook flight among its choices, `best` can never do worse.
            Style::Best(_) => BEST_LEANS
                .iter()
                .map(|&lean| Style::Best(Goal { lean }))
                .chain([Style::Textbook])
                .collect(),
            _ => vec![style],
        };
        let mut flights = Vec::new();
        for style in styles {
            flights.push(Flight::fly(*setup, style, circle, deepest, work).await);
        }
        Self { flights }
    }

    /// A run that lands on the far platform, if any does.
    pub async fn cross(&self, gap: f64, ledge: f64) -> Option<Run> {
        for flight in &self.flights {
            if let Some(run) = flight.cross(gap, ledge).await {
                return Some(run);
            }
        }
        None
    }

    /// The run that comes nearest, to show when none lands.
    pub fn best_try(&self, gap: f64, ledge: f64) -> Run {
        let farthest = self.flights.iter().reduce(|best, flight| {
            if flight.reach(ledge) > best.reach(ledge) {
                flight
            } else {
                best
            }
        });
        let flight = farthest.unwrap_or(&self.flights[0]);
        flight
            .attempt(gap, ledge, flight.latest_take_off(gap, ledge))
            .0
    }

    pub async fn widest_gap(&self, ledge: f64) -> Option<i32> {
        let mut widest = None;
        // Each flight is searched alone, so that adding one can only widen the answer.
        for flight in &self.flights {
            let (low, high) = (
                widest.map_or(0, |gap| gap + 1),
                flight.reach(ledge).floor().max(-1.0) as i32,
            );
            widest = greatest(low, high, &mut |gap| {
                Box::pin(flight.lands(gap.into(), ledge))
            })
            .await
            .or(widest);
        }
        widest
    }

    pub async fn highest_ledge(&self, gap: f64) -> Option<i32> {
        let mut highest = None;
        for flight in &self.flights {
            let (low, high) = (
                highest.map_or(DEEPEST_LEDGE as i32, |ledge| ledge + 1),
                flight.ceiling(gap).max(DEEPEST_LEDGE - 1.0).floor() as i32,
            );
            highest = greatest(low, high, &mut |ledge| {
                Box::pin(flight.lands(gap, ledge.into()))
            })
            .await
            .or(highest);
        }
        highest
    }

    /// How many steps the longest flight has.
    pub fn length(&self) -> usize {
        self.flights
            .iter()
            .map(|flight| flight.run.steps())
            .max()
            .unwrap_or(0)
    }
}

struct Flight<'a> {
    setup: Setup,
    run: Run,
    /// How many commands come before the jump.
    run_up: usize,
    /// The x of the near platform's edge, for the latest take-off.
    edge: f64,
    step_travel: f64,
    work: &'a Work,
}

fn near_platform(setup: &Setup, edge: f64) -> Brush {
    slab(f32::MIN, edge as f32, setup.floor)
}

impl<'a> Flight<'a> {
    async fn fly(
        mut setup: Setup,
        style: Style,
        circle: bool,
        deepest: f64,
        work: &'a Work,
    ) -> Self {
        let mut take_off_x = 0.0;
        if circle {
            // Rehearse the run-up, to start it at the heading that makes it end toward the gap.
            let rehearse = |setup: &Setup| {
                let mut runner = Runner::new(setup.recording_in(setup.world()), &setup.clock, work);
                Pilot::new(*setup, style).run_up(&mut runner);
                runner.body()
            };
            setup.heading = -direction_of(rehearse(&setup).velocity);
            take_off_x = rehearse(&setup).origin.x.into();
        }
        let edge = take_off_x - f64::from(setup.profile().half_width) + TOEHOLD;
        let mut runner = Runner::new(
            setup.recording_in(vec![near_platform(&setup, edge)]),
            &setup.clock,
            work,
        );
        let mut pilot = Pilot::new(setup, style);
        if circle {
            pilot.run_up(&mut runner);
        }
        let run_up = runner.run.steps();
        let step_travel = runner.body().velocity.level_length()
            * runner
                .ms
                .max(setup.rules.fixed_step_ms().unwrap_or(0).into())
            / 1000.0;

        let lowest = deepest - f64::from(setup.profile().air_step) - 2.0;
        let mut side = Side::Right;
        loop {
            let drift = direction_of(runner.body().velocity);
            if drift.abs()
                > if matches!(style, Style::Turn { .. }) {
                    TURN_SWING
                } else {
                    0.0
                }
            {
                side = if drift > 0.0 { Side::Right } else { Side::Left };
            }
            let command = pilot.command(
                &runner,
                side,
                runner.run.steps() == run_up || setup.hold_jump,
            );
            let Some(body) = runner.step(command) else {
                break;
            };
            if body.on_ground
                || (body.velocity.z < 0.0 && runner.run.height(runner.run.steps()) < lowest)
            {
                break;
            }
            work.pause().await;
        }
        Self {
            setup,
            run: runner.run,
            run_up,
            edge,
            step_travel,
            work,
        }
    }

    /// For each step of the jump: the highest ledge that it could get onto, and the widest gap
    /// that it could span. Both are a little generous. A flight that never falls has none.
    fn limits(&self) -> impl Iterator<Item = (f64, f64)> {
        let (profile, run) = (self.setup.profile(), &self.run);
        let falls = run.ending == Ending::Finished || run.bodies[run.steps()].velocity.z < 0.0;
        (self.run_up..if falls { run.steps() } else { 0 }).map(move |step| {
            let ledge = run.height(step).max(run.height(step + 1))
                + f64::from(profile.air_step + profile.stand_off)
                + 0.01;
            (
                ledge,
                f64::from(run.bodies[step + 1].origin.x + profile.half_width) + 0.25 - self.edge,
            )
        })
    }

    fn reach(&self, ledge: f64) -> f64 {
        self.work.spend(self.run.steps() as u64 / 16);
        self.limits()
            .filter(|limit| limit.0 >= ledge)
            .fold(f64::MIN, |widest, limit| widest.max(limit.1))
    }

    fn ceiling(&self, gap: f64) -> f64 {
        self.limits()
            .filter(|limit| limit.1 >= gap)
            .fold(f64::MIN, |highest, limit| highest.max(limit.0))
    }

    /// Before a gap narrower than the player, the far platform's wall is in the way of the last moment.
    fn latest_take_off(&self, gap: f64, ledge: f64) -> f64 {
        let overlap =
            2.0 * f64::from(self.setup.profile().half_width) + 2.0 * TAKE_OFF_SPACING - gap;
        if ledge > 0.0 { overlap.max(0.0) } else { 0.0 }
    }

    /// Tries take-offs from the last moment back through one step's travel.
    async fn cross(&self, gap: f64, ledge: f64) -> Option<Run> {
        let latest = self.latest_take_off(gap, ledge);
        let earliest = (latest + self.step_travel).min(self.reach(ledge) - gap);
        for back in (0..)
            .map(|index| latest + f64::from(index) * TAKE_OFF_SPACING)
            .take_while(|&back| back <= earliest)
        {
            if let (run, true) = self.attempt(gap, ledge, back) {
                return Some(run);
            }
            self.work.pause().await;
        }
        None
    }

    async fn lands(&self, gap: f64, ledge: f64) -> bool {
        self.cross(gap, ledge).await.is_some()
    }

    /// Takes off `back` units before the last moment. Returns the run and whether it landed.
    fn attempt(&self, gap: f64, ledge: f64, back: f64) -> (Run, bool) {
        let (setup, profile, edge) = (&self.setup, self.setup.profile(), self.edge + back);
        let far = slab((edge + gap) as f32, f32::MAX, setup.floor + ledge as f32);
        let far_edge = far.min.x;
        let mut runner = Runner::new(
            setup.recording_in(vec![near_platform(setup, edge), far]),
            &setup.clock,
            self.work,
        );
        runner.run.datum.x = edge as f32;
        let straight = setup
            .with_keys(if setup.keys == Keys::None {
                Keys::None
            } else {
                Keys::Forward
            })
            .facing(0.0, 0.0);
        let mut on_plan = true;
        loop {
            let step = runner.run.steps();
            on_plan &= step < self.run.steps()
                && (step <= self.run_up || runner.run.speed(step) > self.run.speed(step) - 1.0);
            let command = if on_plan {
                self.run.recording.commands[step]
            } else {
                straight.command(runner.ms, Side::Right, setup.hold_jump)
            };
            let Some(body) = runner.step(command) else {
                return (runner.run, false);
            };
            let below_top = ledge - runner.run.height(step + 1);
            if step >= self.run_up && body.on_ground {
                return (
                    runner.run,
                    body.origin.x + profile.half_width >= far_edge && below_top.abs() < 0.5,
                );
            }
            if body.velocity.z < 0.0 && below_top > f64::from(profile.air_step) + 1.0 {
                return (runner.run, false);
            }
        }
    }
}
