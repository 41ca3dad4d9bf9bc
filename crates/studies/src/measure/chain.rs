//! A chain of hops.

use hangtime_core::{KeptFall, Stage};

use crate::job::Work;
use crate::sim::{Pilot, Run, Runner, Setup, Side, Style};

/// A landing with more downward speed than this has kept its fall.
const KEPT_FALL_SPEED: f32 = -100.0;

pub(crate) struct Plan {
    pub style: Style,
    pub hops: usize,
    pub late: usize,
    pub circle: bool,
}

pub(crate) struct Hop {
    /// The first grounded state before it, the jump command, and the first grounded state after.
    pub grounded_step: usize,
    pub takeoff_step: usize,
    pub landing_step: Option<usize>,
    /// The horizontal speed that friction took between landing and leaving.
    pub landing_cost: f64,
    /// What came of a landing before it that kept its downward speed.
    pub oddity: Option<&'static str>,
}

pub(crate) struct Chain {
    pub run: Run,
    pub hops: Vec<Hop>,
}

impl Chain {
    /// `progress` is told the milliseconds flown so far.
    pub async fn fly(setup: &Setup, plan: &Plan, work: &Work, progress: &dyn Fn(f64)) -> Self {
        let runner = Runner::new(setup.recording_in(setup.world()), &setup.clock, work);
        let mut hopper = Hopper {
            setup,
            plan,
            runner,
            pilot: Pilot::new(*setup, plan.style),
            hops: Vec::new(),
            progress,
        };
        if plan.circle {
            hopper.pilot.run_up(&mut hopper.runner);
        }
        while hopper.hops.len() < plan.hops && hopper.hop().await.is_some() {}

        let Hopper {
            runner: Runner { run, .. },
            mut hops,
            ..
        } = hopper;
        run.observe(run.steps(), &mut |step, log| {
            if let Some(hop) = hops
                .iter_mut()
                .find(|hop| hop.grounded_step < step && step <= hop.takeoff_step)
            {
                hop.landing_cost += log
                    .of(Stage::Friction)
                    .map(|entry| entry.before.level_length() - entry.after.level_length())
                    .sum::<f64>();
            }
        });
        Self { run, hops }
    }
}

struct Hopper<'a> {
    setup: &'a Setup,
    plan: &'a Plan,
    runner: Runner<'a>,
    pilot: Pilot,
    hops: Vec<Hop>,
    progress: &'a dyn Fn(f64),
}

impl Hopper<'_> {
    /// `None` once the run has ended.
    async fn hop(&mut self) -> Option<()> {
        let side = if self.hops.len().is_multiple_of(2) {
            Side::Right
        } else {
            Side::Left
        };
        let (grounded_step, landing) = (self.runner.run.steps(), self.runner.body());
        for _ in 0..self.plan.late {
            self.step(side, false).await?;
        }
        // The key is released while it is spent, and held while the game refuses it.
        loop {
            let (before, spent) = (self.runner.body(), self.runner.simulation.jump_spent());
            let presses = before.on_ground && !spent;
            self.step(side, presses).await?;
            if presses && (self.runner.simulation.jump_spent() || !self.runner.body().on_ground) {
                break;
            }
        }
        let takeoff_step = self.runner.run.steps();
        let waited = takeoff_step - grounded_step - 1;
        let oddity = match self.setup.profile().kept_fall {
            _ if landing.velocity.z > KEPT_FALL_SPEED || self.setup.slope != 0.0 => None,
            KeptFall::Overbounce if self.plan.late > 0 => Some("overbounce"),
            KeptFall::SwallowsJump if waited == 0 => Some("swallowed"),
            KeptFall::DelaysJump if waited > self.plan.late => Some("landing timer"),
            _ => None,
        };
        self.hops.push(Hop {
            grounded_step,
            takeoff_step,
            landing_step: None,
            landing_cost: 0.0,
            oddity,
        });

        while !self.runner.body().on_ground {
            // A held key has to be up for the landing, or the next hop would be a frame late.
            let holds = self.setup.hold_jump
                && !self
                    .runner
                    .simulation
                    .peek(&self.setup.command(self.runner.ms, side, true))
                    .on_ground;
            self.step(side, holds).await?;
        }
        self.hops.last_mut()?.landing_step = Some(self.runner.run.steps());
        Some(())
    }

    async fn step(&mut self, side: Side, jump: bool) -> Option<()> {
        let command = self.pilot.command(&self.runner, side, jump);
        self.runner.step(command)?;
        (self.progress)(self.runner.elapsed_ms());
        self.runner.work.pause().await;
        Some(())
    }
}
