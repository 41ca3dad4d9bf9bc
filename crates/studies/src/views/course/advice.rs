//! Where runs had better jump.

use hangtime_lab::Best;

use super::measure::{Row, Run, runs};

/// Another take-off is worth offering if it ends faster by this much, or as fast and this much sooner.
const MIN_SPEED_GAIN: f64 = 2.0;
const MIN_MS_GAIN: f64 = 50.0;

/// What the best take-off has over a run's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gain {
    Finishes,
    Speed(f64),
    Ms(f64),
}

impl Gain {
    /// `None` where no player would notice any.
    pub fn of(run: &Run) -> Option<Self> {
        let best = run.best_take_off()?.arrival;
        let Some(own) = run.own.arrival() else {
            return Some(Self::Finishes);
        };
        match (best.speed - own.speed, own.ms - best.ms) {
            (faster @ MIN_SPEED_GAIN.., _) => Some(Self::Speed(faster)),
            (-0.5.., sooner @ MIN_MS_GAIN..) => Some(Self::Ms(sooner)),
            _ => None,
        }
    }
}

/// A take-off for each series, if that would do any of them good. It is one for all if there is one
/// that is best for all that have a best. Otherwise a series that has none keeps its own.
pub(super) fn better_take_offs(rows: &[Row]) -> Option<Vec<Option<f64>>> {
    runs(rows).find_map(|(_, run)| Gain::of(run))?;
    let bests: Vec<Option<Best>> = rows
        .iter()
        .map(|row| row.run.as_ref()?.best_take_off())
        .collect();
    let stretches = bests.iter().flatten().map(|best| best.stretch);
    let [from, to] =
        stretches.reduce(|[from, to], [left, right]| [from.max(left), to.min(right)])?;
    let mut owns = bests.iter().flatten().map(|best| best.at);
    let for_all = owns
        .find(|at| (from..=to).contains(at))
        .unwrap_or(from.midpoint(to).round());
    let is_sampled =
        runs(rows).any(|(_, run)| run.take_offs.as_ref().is_some_and(|it| it.stride > 1));
    Some(match from <= to && !is_sampled {
        true => vec![Some(for_all); rows.len()],
        false => bests.iter().map(|best| Some(best.as_ref()?.at)).collect(),
    })
}
