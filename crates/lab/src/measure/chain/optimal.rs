//! The chain that ends fastest.

use std::f64::consts::TAU;

use super::{Chain, Plan};
use crate::aim::Goal;
use crate::bearing::Bearing;
use crate::keys::Side;
use crate::optimal::{Method, Scripted, fastest};
use crate::pilot::{Frame, Pilot, Steering};
use crate::run_up::{Circling, RunUp};
use crate::setup::Setup;
use crate::short_cuts::is_level_and_dry;
use crate::style::{Aiming, Style};
use crate::work::Work;

/// Where no search applies, this many headings are each held for a whole chain.
const TRIED_HEADINGS: usize = 8;
/// Enough to cross to a heading, and little enough to gain on the way.
const TRIED_LEAN: f64 = 0.3;

impl Chain {
    /// Replaces a chain of the best style with a faster one, if any is found. `progress` is told how
    /// much of the work is done, from 0 to 1.
    pub async fn optimise(
        &mut self,
        setup: &Setup,
        plan: &Plan,
        work: &Work,
        progress: &dyn Fn(f64),
    ) -> Method {
        let run_up = plan.run_up(setup, Circling::long(setup), work);
        let run_up = run_up.unless_it_slows(setup, work);
        let textbook = || Aiming::new(setup.keys, run_up.facing(), None);
        let rehearsal = Self::fly_with(&run_up, plan, &mut textbook(), work, &|_| {}).await;
        let found = fastest(&run_up, &rehearsal.track, work, progress).await;
        self.keep_faster(rehearsal);
        if let Some((route, speed)) = found {
            let mut pilot = Scripted::new(&route, textbook());
            self.try_pilot(&route.run_up, plan, &mut pilot, work).await;
            if self.last_speed() >= speed {
                return Method::Search;
            }
        }
        self.try_headings(setup, plan, work, progress).await;
        Method::Trials
    }

    /// What rounding or a slope adds depends on the heading, and a greedy pilot never leaves a fair
    /// one for a better.
    async fn try_headings(
        &mut self,
        setup: &Setup,
        plan: &Plan,
        work: &Work,
        progress: &dyn Fn(f64),
    ) {
        // There the best style tries every yaw, which is too slow to repeat.
        let scene = setup.scene();
        let is_uneven_ground = !is_level_and_dry(&scene.world, scene.start.origin);
        let (style, circling) = match is_uneven_ground {
            true => (Style::Textbook, Circling::long(setup)),
            false => (Style::Best, Circling::wandering(setup)),
        };
        let run_up_by = |circling| {
            plan.run_up(setup, circling, work)
                .unless_it_slows(setup, work)
        };
        let run_up = run_up_by(circling);
        if plan.circle {
            for run_up in [&run_up, &run_up_by(Circling::fastest(setup))] {
                let mut pilot = style.pilot(setup.keys, run_up.facing());
                self.try_pilot(run_up, plan, &mut *pilot, work).await;
            }
        }
        // Rounding treats every eighth of a turn alike, and a slope does not.
        let sweep = if is_uneven_ground { TAU } else { TAU / 7.0 };
        for index in 0..TRIED_HEADINGS {
            let toward = Bearing::new(setup.heading + sweep * index as f64 / TRIED_HEADINGS as f64);
            let goal = (!is_uneven_ground).then_some(Goal {
                lean: TRIED_LEAN,
                toward,
            });
            let aiming = Aiming::new(setup.keys, run_up.facing(), goal);
            self.try_pilot(&run_up, plan, &mut Homing { aiming, toward }, work)
                .await;
            progress((index + 1) as f64 / TRIED_HEADINGS as f64);
        }
    }

    async fn try_pilot(&mut self, run_up: &RunUp, plan: &Plan, pilot: &mut dyn Pilot, work: &Work) {
        self.keep_faster(Self::fly_with(run_up, plan, pilot, work, &|_| {}).await);
    }

    fn keep_faster(&mut self, other: Self) {
        if other.landings() >= self.landings() && other.last_speed() > self.last_speed() {
            *self = other;
        }
    }

    fn landings(&self) -> usize {
        self.hops.iter().filter_map(|hop| hop.landing_step).count()
    }

    /// At the last landing.
    fn last_speed(&self) -> f64 {
        let landing = self.hops.iter().rev().find_map(|hop| hop.landing_step);
        landing.map_or(0.0, |step| self.track.speed(step))
    }
}

/// Strafes to whichever side turns the motion toward a bearing.
struct Homing {
    aiming: Aiming,
    toward: Bearing,
}

impl Pilot for Homing {
    fn steer(&mut self, frame: &Frame) -> Steering {
        let drift = self.toward.drift(frame.simulation.body().velocity);
        let side = if drift > 0.0 { Side::Right } else { Side::Left };
        self.aiming.steer(&Frame { side, ..*frame })
    }
}
