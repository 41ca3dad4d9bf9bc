//! Jumping from one platform to another, along +x.

use super::flight::Flight;
use super::search::greatest;
use crate::aim::Goal;
use crate::keys::Side;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::Style;
use crate::track::Track;
use crate::work::Work;

/// Greedy steps can't see ahead, so the best style flies once for speed and once for the line.
const BEST_GOALS: [Goal; 2] = [Goal { lean: 0.5 }, Goal { lean: 8.0 }];

/// A jump off a platform, to be tried against any gap and ledge.
///
/// A gap is measured between the platforms' edges, and a ledge is how far the far one is above the
/// near one. The tracks that it gives measure from the near edge.
pub struct Crossing<'a> {
    flights: Vec<Flight<'a>>,
}

impl<'a> Crossing<'a> {
    /// No lower ledge is searched for.
    pub const DEEPEST_LEDGE: f64 = -2048.0;

    /// Flies far enough down to judge ledges as low as `deepest`. With `circle`, the player first
    /// strafes on the ground for 0.4 s.
    pub async fn plan(
        setup: &Setup,
        style: Style,
        circle: bool,
        deepest: f64,
        work: &'a Work,
    ) -> Self {
        let fly = async |style, goal| Flight::fly(*setup, style, goal, circle, deepest, work).await;
        let mut flights = Vec::new();
        if style == Style::Best {
            for goal in BEST_GOALS {
                flights.push(fly(style, Some(goal)).await);
            }
        }
        // With the textbook flight among its choices, the best style can never do worse.
        flights.push(fly(without_search(style), None).await);
        Self { flights }
    }

    /// About how many steps [`Self::plan`] and one attempt take. Only the cheap flight is flown.
    pub async fn foresee(setup: &Setup, style: Style, deepest: f64, work: &Work) -> u64 {
        let plain = without_search(style);
        let frames = Flight::fly(*setup, plain, None, false, deepest, work)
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
            a_frame += BEST_GOALS.len() as u64 * cost_of_a_frame(style);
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
            let low = highest.map_or(Self::DEEPEST_LEDGE as i32, |ledge| ledge + 1);
            let high = flight.ceiling(gap).max(Self::DEEPEST_LEDGE - 1.0).floor() as i32;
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
