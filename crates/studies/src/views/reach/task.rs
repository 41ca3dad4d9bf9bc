//! One crossing, and the runs that try it.

use hangtime_lab::{Crossing, Setup, Style, Work, narrow};
use hangtime_links::common::{
    CIRCLE, LEDGE, START_SPEED, fastest_start, is_human, is_optimal, style_of,
};
use hangtime_links::{AnySetting, Series};

use super::settings::GAP;

/// Rounding lets a speed through where the next one up fails, so this many are tried below an edge.
const SPEEDS_PAST_AN_EDGE: i32 = 6;

/// Everything that decides a crossing.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Task {
    pub setup: Setup,
    pub style: Style,
    pub is_optimal: bool,
    pub circle: bool,
    pub gap: f64,
    pub ledge: f64,
}

impl Task {
    pub fn of(series: &Series) -> Self {
        Self {
            setup: series.setup(),
            style: style_of(series),
            is_optimal: is_optimal(series),
            // A human's circle jump is only a start speed, which a link can replace.
            circle: series.get(&CIRCLE) && !(is_human(series) && START_SPEED.is_changed(series)),
            gap: series.get(&GAP),
            ledge: series.get(&LEDGE),
        }
    }

    pub fn at_fps(self, fps: u32) -> Self {
        Self {
            setup: self.setup.at_fps(fps.into()),
            ..self
        }
    }

    /// Without the optimal pilot's search.
    pub async fn plan<'a>(&self, deepest: f64, work: &'a Work) -> Crossing<'a> {
        Crossing::plan(&self.setup, self.style, self.circle, deepest, work).await
    }

    pub async fn foresee(&self, deepest: f64, work: &Work) -> u64 {
        Crossing::foresee(&self.setup, self.style, deepest, work).await
    }

    pub async fn is_made(&self, work: &Work) -> bool {
        if self.style == Style::Best || self.circle {
            let sketch = Crossing::sketch(&self.setup, self.style, self.circle, self.ledge, work);
            if sketch.await.cross(self.gap, self.ledge).await.is_some() {
                return true;
            }
        }
        let mut crossing = self.plan(self.ledge, work).await;
        if self.is_optimal {
            return crossing.is_made_optimally(self.gap, self.ledge).await;
        }
        crossing.cross(self.gap, self.ledge).await.is_some()
    }

    /// For a clock whose steps are uneven: in how many of its phases it is made, and of how many.
    pub async fn phases_that_make_it(&self, work: &Work) -> Option<[usize; 2]> {
        let phases = self.in_its_phases();
        if phases.len() == 1 || self.is_optimal {
            return None;
        }
        let mut made = 0;
        for task in &phases {
            made += usize::from(task.is_made(work).await);
        }
        Some([made, phases.len()])
    }

    pub async fn is_made_in_some_phase(&self, work: &Work) -> bool {
        for task in self.in_its_phases() {
            if task.is_made(work).await {
                return true;
            }
        }
        false
    }

    /// The task in each phase of its clock, with its own phase first.
    fn in_its_phases(&self) -> Vec<Self> {
        let tried = self.setup.in_phases_that_differ().into_iter();
        tried.map(|setup| Self { setup, ..*self }).collect()
    }

    /// The least whole start speed that makes it, found by halving.
    pub async fn least_speed(&self, work: &Work) -> Option<f64> {
        let is_made_from = async |speed: i32| {
            let mut task = *self;
            task.setup.runway.start_speed = speed.into();
            task.is_made(work).await
        };
        if is_made_from(0).await {
            return Some(0.0);
        }
        let fastest = fastest_start(self.setup.profile()) as i32;
        let mut failed = 0;
        let mut made = (self.setup.runway.start_speed.ceil() as i32).max(1);
        while !is_made_from(made).await {
            if made >= fastest {
                return None;
            }
            (failed, made) = (made, (2 * made).min(fastest));
        }
        failed = narrow(failed, made, async |speed| !is_made_from(speed).await).await;
        made = failed + 1;
        // Each would be a search of its own for the optimal pilot.
        while !self.is_optimal && failed > 1 && made - failed < SPEEDS_PAST_AN_EDGE {
            failed -= 1;
            if is_made_from(failed).await {
                made = failed;
            }
        }
        Some(made.into())
    }
}
