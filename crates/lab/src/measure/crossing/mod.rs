//! Jumping from one platform to another, along the setup's heading.

mod air_jumps;
mod edge;
mod flight;
mod optimal;

use super::search::greatest;
use crate::aim::Goal;
use crate::bearing::Bearing;
use crate::keys::Side;
use crate::pilot::Pilot;
use crate::run_up::{Circling, RunUp};
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::{Aiming, SLIGHT_LEAN, Style};
use crate::track::Track;
use crate::work::Work;
pub use air_jumps::cross_by_air_jumps;
use flight::{Chasm, Flight};
use optimal::Optimiser;

/// Greedy steps can't see ahead, so the best style flies once for speed and once for the line.
const BEST_LEANS: [f64; 2] = [SLIGHT_LEAN, 8.0];

/// A jump off a platform, to be tried against any gap and ledge.
///
/// A gap is measured between the platforms' edges, and a ledge is how far the far one is above the
/// near one. The tracks that it gives measure from the near edge.
pub struct Crossing<'a> {
    setup: Setup,
    circle: bool,
    chasm: Chasm,
    flights: Vec<Flight<'a>>,
    /// Made when it is first needed.
    optimiser: Option<Optimiser>,
    work: &'a Work,
}

impl<'a> Crossing<'a> {
    /// No lower ledge is searched for.
    pub const MIN_LEDGE: f64 = -2048.0;

    /// Flies far enough down to judge ledges as low as `deepest`. With `circle`, the player first
    /// strafes on the ground for 0.4 s. A human starts at their circle jump's speed instead.
    pub async fn plan(
        setup: &Setup,
        style: Style,
        circle: bool,
        deepest: f64,
        work: &'a Work,
    ) -> Self {
        let mut crossing = Self::without_flights(setup, circle && !style.is_human(), deepest, work);
        let run_up = crossing.run_up(Circling::usual(setup, style));
        for run_up in run_up.at_an_edge(crossing.chasm.across, work) {
            if style == Style::Best {
                crossing.add_leaning(&run_up, &BEST_LEANS).await;
            }
            // With the textbook flight among its choices, the best style can never do worse.
            crossing.add_plain(&run_up, without_search(style)).await;
        }
        crossing
    }

    /// Only the cheapest of the flights that [`Self::plan`] has. It settles an easy gap.
    pub async fn sketch(
        setup: &Setup,
        style: Style,
        circle: bool,
        deepest: f64,
        work: &'a Work,
    ) -> Self {
        let mut crossing = Self::without_flights(setup, circle && !style.is_human(), deepest, work);
        let run_up = crossing.run_up(Circling::usual(setup, style));
        crossing.add_plain(&run_up, without_search(style)).await;
        crossing
    }

    fn without_flights(setup: &Setup, circle: bool, deepest: f64, work: &'a Work) -> Self {
        Self {
            setup: *setup,
            circle,
            chasm: Chasm {
                across: Bearing::new(setup.heading),
                deepest,
            },
            flights: Vec::new(),
            optimiser: None,
            work,
        }
    }

    fn run_up(&self, circling: Circling) -> RunUp {
        match self.circle {
            true => RunUp::lined_up(&self.setup, circling, self.work),
            false => RunUp::none(&self.setup, self.work),
        }
    }

    async fn add_flight(&mut self, run_up: &RunUp, pilot: &mut dyn Pilot, swing: f64) {
        let flight = Flight::fly(run_up, pilot, swing, self.chasm, self.work).await;
        self.flights.push(flight);
    }

    async fn add_plain(&mut self, run_up: &RunUp, style: Style) {
        let mut pilot = style.pilot(self.setup.keys, run_up.facing());
        self.add_flight(run_up, &mut *pilot, style.swing()).await;
    }

    async fn add_leaning(&mut self, run_up: &RunUp, leans: &[f64]) {
        for &lean in leans {
            self.add_flight(run_up, &mut self.leaning(run_up, lean), 0.0)
                .await;
        }
    }

    fn leaning(&self, run_up: &RunUp, lean: f64) -> Aiming {
        let toward = self.chasm.across;
        Aiming::new(
            self.setup.keys,
            run_up.facing(),
            Some(Goal { lean, toward }),
        )
    }

    /// About how many steps [`Self::plan`] and one attempt take. Only the cheap flight is flown.
    pub async fn foresee(setup: &Setup, style: Style, deepest: f64, work: &Work) -> u64 {
        let plain = without_search(style);
        let frames = Crossing::plan(setup, plain, false, deepest, work)
            .await
            .steps() as u64;
        let cost_of_a_frame = |style: Style| {
            let mut runner = Runner::new(setup, work);
            let mut pilot = style.pilot(setup.keys, setup.heading);
            runner.go_straight(true);
            let before = work.spent();
            runner.fly(&mut *pilot, Side::Right, false);
            work.spent() - before
        };
        let mut a_frame = cost_of_a_frame(plain) + setup.steps_in(setup.clock().step_ms());
        if style == Style::Best {
            a_frame += BEST_LEANS.len() as u64 * cost_of_a_frame(style);
        }
        frames * a_frame
    }

    /// A run that lands on the far platform, if any does.
    pub async fn cross(&self, gap: f64, ledge: f64) -> Option<Track> {
        for flight in &self.flights {
            if let Some(track) = flight.cross(gap, ledge).await {
                return Some(track);
            }
        }
        None
    }

    /// As [`Self::cross`], from the take-off that keeps the most speed.
    pub async fn cross_keeping_speed(&self, gap: f64, ledge: f64) -> Option<Track> {
        for flight in &self.flights {
            if let Some(track) = flight.cross(gap, ledge).await {
                return Some(
                    flight
                        .faster_than(&track, gap, ledge)
                        .await
                        .unwrap_or(track),
                );
            }
        }
        None
    }

    /// The run that comes nearest, to show when none lands.
    pub fn best_try(&self, gap: f64, ledge: f64) -> Track {
        let mut farthest = &self.flights[0];
        for flight in &self.flights[1..] {
            if flight.reach(ledge) > farthest.reach(ledge) {
                farthest = flight;
            }
        }
        farthest.latest_attempt(gap, ledge)
    }

    /// The widest whole gap that is crossed to this ledge.
    pub async fn widest_gap(&self, ledge: f64) -> Option<i32> {
        let mut widest = None;
        // Each flight is searched alone, so that adding one can only widen the answer.
        for flight in &self.flights {
            let low = widest.map_or(0, |gap| gap + 1);
            let high = flight.reach(ledge).floor().max(-1.0) as i32;
            let lands = async |gap: i32| flight.cross(gap.into(), ledge).await.is_some();
            widest = greatest(low, high, lands).await.or(widest);
        }
        widest
    }

    /// The highest whole ledge that is reached across this gap.
    pub async fn highest_ledge(&self, gap: f64) -> Option<i32> {
        let mut highest = None;
        for flight in &self.flights {
            let low = highest.map_or(Self::MIN_LEDGE as i32, |ledge| ledge + 1);
            let high = flight.ceiling(gap).max(Self::MIN_LEDGE - 1.0).floor() as i32;
            let lands = async |ledge: i32| flight.cross(gap, ledge.into()).await.is_some();
            highest = greatest(low, high, lands).await.or(highest);
        }
        highest
    }

    /// How many steps the longest flight has, which is about what one attempt costs.
    pub fn steps(&self) -> usize {
        self.flights.iter().map(Flight::steps).max().unwrap_or(0)
    }
}

fn without_search(style: Style) -> Style {
    if style == Style::Best {
        Style::Textbook
    } else {
        style
    }
}
