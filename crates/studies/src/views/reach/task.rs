//! One crossing, and the runs that try it.

use hangtime_lab::{Crossing, Setup, Style, Work};

use super::settings::GAP;
use crate::settings::Series;
use crate::settings::common::{CIRCLE, LEDGE, is_optimal, style_of};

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
            circle: series.get(&CIRCLE),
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
        let mut crossing = self.plan(self.ledge, work).await;
        if self.is_optimal {
            return crossing.is_made_optimally(self.gap, self.ledge).await;
        }
        crossing.cross(self.gap, self.ledge).await.is_some()
    }
}
