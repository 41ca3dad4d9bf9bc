//! A chain of hops.

mod optimal;

use hangtime_core::{Bounds, KeptFall};

use crate::keys::Side;
use crate::log::Log;
use crate::pilot::Pilot;
use crate::run_up::{Circling, RunUp};
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::{CostEstimator, Style};
use crate::track::Track;
use crate::work::Work;

/// A landing with more downward speed than this has kept its fall.
const KEPT_FALL_SPEED: f32 = -100.0;

/// How a chain is flown. It turns right on the first hop, and changes sides on each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// How the player aims.
    pub style: Style,
    /// How many jumps are chained.
    pub hops: usize,
    /// Frames spent on the ground before each.
    pub late: usize,
    /// Strafe on the ground for 0.4 s before the first. A human starts at their circle jump's speed instead.
    pub circle: bool,
}

impl Plan {
    /// Each hop on its first grounded frame, with no run-up.
    pub fn new(style: Style, hops: usize) -> Self {
        Self {
            style,
            hops,
            late: 0,
            circle: false,
        }
    }

    fn run_up(&self, setup: &Setup, circling: Circling, work: &Work) -> RunUp {
        match self.circle && !self.style.is_human() {
            true => RunUp::circling(setup, circling, work),
            false => RunUp::none(setup, work),
        }
    }
}

/// One jump of a chain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hop {
    /// The first grounded step before it.
    pub grounded_step: usize,
    /// Whether the game made a jump of it. It makes none for a swimmer, say.
    pub is_jump: bool,
    /// The step that jumps.
    pub takeoff_step: usize,
    /// The first grounded step after it.
    pub landing_step: Option<usize>,
    /// The horizontal speed lost from the landing before it to its take-off. It is 0 if that is a
    /// gain, and for the first hop, which follows no landing.
    pub landing_cost: f64,
    /// Whether the game made it wait on the ground, because the last jump was too recent.
    pub was_delayed: bool,
    /// What came of a landing before it that kept its downward speed.
    pub oddity: Option<Oddity>,
}

/// What a landing that kept its downward speed did to the next hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// The fall became forward speed.
    Overbounce,
    /// The jump was added to the fall, and lost in it.
    Swallowed,
    /// A timer held the jump back.
    LandingTimer,
}

/// Jumps made one after another.
#[derive(Clone, Debug)]
pub struct Chain {
    /// The whole run.
    pub track: Track,
    /// Fewer than planned, if the run ends early.
    pub hops: Vec<Hop>,
}

impl Chain {
    /// Steps it. `progress` is told the milliseconds flown so far.
    pub async fn fly(setup: &Setup, plan: &Plan, work: &Work, progress: &dyn Fn(f64)) -> Self {
        let run_up = plan.run_up(setup, Circling::usual(setup, plan.style), work);
        let mut pilot = plan.style.pilot(setup.keys, run_up.facing());
        Self::fly_with(&run_up, plan, &mut *pilot, work, progress).await
    }

    /// About what the best style would fly, found cheaply. It tells `work` of the costliest steps.
    pub async fn rehearse(setup: &Setup, plan: &Plan, work: &Work) -> Self {
        let run_up = plan.run_up(setup, Circling::usual(setup, plan.style), work);
        let mut pilot = CostEstimator::new(setup.keys, run_up.facing());
        Self::fly_with(&run_up, plan, &mut pilot, work, &|_| {}).await
    }

    async fn fly_with(
        run_up: &RunUp,
        plan: &Plan,
        pilot: &mut dyn Pilot,
        work: &Work,
        progress: &dyn Fn(f64),
    ) -> Self {
        let setup = &run_up.setup;
        let mut runner = Runner::new(setup, work);
        runner.follow(run_up.commands());
        let mut hopper = Hopper {
            setup,
            plan,
            runner,
            pilot,
            wait_ms: 0.0,
            hops: Vec::new(),
            work,
            progress,
        };
        while hopper.hops.len() < plan.hops && hopper.hop().await.is_some() {}

        Self {
            track: hopper.runner.into_track(),
            hops: hopper.hops,
        }
    }
}

/// Its steps give `None` once the run has ended.
struct Hopper<'a> {
    setup: &'a Setup,
    plan: &'a Plan,
    runner: Runner<'a>,
    pilot: &'a mut dyn Pilot,
    /// How late the pilot is for the next hop.
    wait_ms: f64,
    hops: Vec<Hop>,
    work: &'a Work,
    progress: &'a dyn Fn(f64),
}

impl Hopper<'_> {
    async fn hop(&mut self) -> Option<()> {
        let side = if self.hops.len().is_multiple_of(2) {
            Side::Right
        } else {
            Side::Left
        };
        let grounded_step = self.runner.steps();
        for _ in 0..self.plan.late {
            self.step(side, false).await?;
        }
        let due_ms = self.runner.elapsed_ms() + self.wait_ms;
        while self.runner.elapsed_ms() < due_ms {
            self.step(side, false).await?;
        }
        let was_delayed = self.is_too_soon(side);
        while self.is_too_soon(side) {
            self.step(side, false).await?;
        }
        let is_jump = self.take_off(side).await?;
        self.hops.push(Hop {
            grounded_step,
            takeoff_step: self.runner.steps(),
            is_jump,
            landing_step: None,
            landing_cost: self.landing_cost(grounded_step),
            was_delayed,
            oddity: self.oddity(grounded_step, was_delayed),
        });
        self.land(side).await?;
        self.wait_ms = self.pilot.land();
        self.hops.last_mut()?.landing_step = Some(self.runner.steps());
        Some(())
    }

    fn is_too_soon(&self, side: Side) -> bool {
        self.setup
            .is_too_soon_to_jump(self.runner.player(), self.runner.ms, side)
    }

    /// The key is released while it is spent, and held while the game refuses it. Gives whether the
    /// game made a jump of it.
    async fn take_off(&mut self, side: Side) -> Option<bool> {
        loop {
            let before = self.runner.player().clone();
            let presses = before.body().on_ground && !before.jump_spent();
            self.step(side, presses).await?;
            if presses && (self.runner.player().jump_spent() || !self.runner.body().on_ground) {
                let mut log = Log::default();
                before.peek_observed(self.runner.last_command()?, &mut log);
                return Some(log.has_jump());
            }
        }
    }

    async fn land(&mut self, side: Side) -> Option<()> {
        while !self.runner.body().on_ground {
            let holds = self
                .setup
                .holds_jump_through(self.runner.player(), self.runner.ms, side);
            self.step(side, holds).await?;
        }
        Some(())
    }

    /// For the hop that has just taken off.
    fn landing_cost(&self, grounded_step: usize) -> f64 {
        if self.hops.is_empty() {
            return 0.0;
        }
        let track = &self.runner.track;
        (track.speed(grounded_step) - track.speed(track.steps())).max(0.0)
    }

    /// For the hop that has just taken off.
    fn oddity(&self, grounded_step: usize, was_delayed: bool) -> Option<Oddity> {
        let landing = self.runner.track.body(grounded_step);
        let world = self.runner.player().world().geometry();
        if landing.velocity.z > KEPT_FALL_SPEED || world.has_slope_in(Bounds::EVERYWHERE) {
            return None;
        }
        let waited = self.runner.steps() - grounded_step - 1;
        match self.setup.profile().kept_fall {
            KeptFall::Impossible => None,
            KeptFall::Overbounce => {
                let has_walked = self.plan.late > 0 || self.wait_ms > 0.0 || was_delayed;
                let can_bounce = self.setup.profile().bounces_straight_up
                    || landing.velocity.level_length() > 0.0;
                (has_walked && can_bounce && self.setup.rules.overbounce)
                    .then_some(Oddity::Overbounce)
            }
            KeptFall::SwallowsJump => (waited == 0).then_some(Oddity::Swallowed),
            KeptFall::DelaysJump => (waited > self.plan.late).then_some(Oddity::LandingTimer),
        }
    }

    async fn step(&mut self, side: Side, jump: bool) -> Option<()> {
        self.runner.fly(self.pilot, side, jump)?;
        (self.progress)(self.runner.elapsed_ms());
        self.work.pause().await;
        Some(())
    }
}
