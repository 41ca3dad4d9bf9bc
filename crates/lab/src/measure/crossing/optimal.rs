//! Adding the best sequences of yaws to a crossing's flights.

use super::{BEST_LEANS, Crossing};
use crate::optimal::{Leap, Method, Scripted};
use crate::run_up::Circling;
use crate::style::Style;

/// What is tried beside the best style's own leans, where no search applies.
const OTHER_LEANS: [f64; 3] = [0.1, 0.25, 2.0];
/// How far the end of a run-up is turned off the line for those trials, in degrees.
const RUN_UP_ANGLES: [f64; 3] = [0.0, 4.0, -4.0];

pub(super) struct Optimiser {
    /// `None` where the search does not apply.
    leap: Option<Leap>,
    /// The ledges that have been searched for.
    ledges: Vec<f64>,
}

/// For a crossing that was planned in the best style. Flights are only added, so that no answer
/// can get worse.
impl Crossing<'_> {
    /// Adds the run that goes furthest to this ledge. `progress` is told how much is done, from 0 to 1.
    pub async fn optimise_gap(&mut self, ledge: f64, progress: &dyn Fn(f64)) -> Method {
        self.prepare().await;
        let Some(Optimiser {
            leap: Some(leap),
            ledges,
        }) = &mut self.optimiser
        else {
            return Method::Trials;
        };
        if !ledges.contains(&ledge) {
            ledges.push(ledge);
            if let Some(route) = leap.furthest(ledge, self.work, progress).await {
                let beyond = self.leaning(&route.run_up, BEST_LEANS[0]);
                let mut pilot = Scripted::new(&route, beyond);
                self.add_flight(&route.run_up, &mut pilot, 0.0).await;
                // It is tried first, so that it is the run that is shown.
                self.flights.rotate_right(1);
            }
        }
        Method::Search
    }

    /// Adds runs to ever higher ledges across this gap, until one fails.
    pub async fn optimise_ledge(&mut self, gap: f64) {
        self.prepare().await;
        while let Some(highest) = self.highest_ledge(gap).await
            && self.is_made_optimally(gap, f64::from(highest + 1)).await
            && self.highest_ledge(gap).await > Some(highest)
        {}
    }

    /// Whether any run that can be found lands. It searches only if the answer is in doubt.
    pub async fn is_made_optimally(&mut self, gap: f64, ledge: f64) -> bool {
        if self.cross(gap, ledge).await.is_some() {
            return true;
        }
        self.prepare().await;
        let leap = self
            .optimiser
            .as_ref()
            .and_then(|optimiser| optimiser.leap.as_ref());
        if leap.is_none_or(|leap| leap.bound(ledge) >= gap) {
            self.optimise_gap(ledge, &|_| {}).await;
        }
        self.cross(gap, ledge).await.is_some()
    }

    async fn prepare(&mut self) {
        if self.optimiser.is_some() {
            return;
        }
        let run_up = self.run_up(Circling::long(&self.setup));
        let run_up = run_up.unless_it_slows(&self.setup, self.work);
        self.add_plain(&run_up, Style::Textbook).await;
        let rehearsal = &self.flights[self.flights.len() - 1].track;
        let leap = Leap::new(run_up, rehearsal, self.chasm.across, self.work).await;
        if leap
            .as_ref()
            .is_none_or(|leap| self.circle && !leap.chooses_run_up())
        {
            self.add_trials(Circling::fastest(&self.setup)).await;
            // In a frame of several steps on the ground, the best style would try every yaw.
            if self.circle && self.setup.steps_in(self.setup.clock().step_ms()) == 1 {
                self.add_trials(Circling::wandering(&self.setup)).await;
            }
        }
        self.optimiser = Some(Optimiser {
            leap,
            ledges: Vec::new(),
        });
    }

    async fn add_trials(&mut self, circling: Circling) {
        let run_up = self.run_up(circling);
        let run_up = run_up.unless_it_slows(&self.setup, self.work);
        if run_up.steps() == 0 {
            for run_up in run_up.at_an_edge(self.chasm.across, self.work) {
                self.add_leaning(&run_up, &OTHER_LEANS).await;
                if self.circle {
                    self.add_leaning(&run_up, &BEST_LEANS).await;
                }
            }
            return;
        }
        for degrees in RUN_UP_ANGLES {
            let direction = self.setup.heading + degrees.to_radians();
            let turned = run_up.turned_to(direction, circling, self.work);
            for run_up in turned.at_an_edge(self.chasm.across, self.work) {
                self.add_leaning(&run_up, &BEST_LEANS).await;
            }
        }
    }
}
