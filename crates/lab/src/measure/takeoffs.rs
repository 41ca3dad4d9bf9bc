//! Which take-offs of a jump succeed, and which of those keeps the most speed.

use crate::work::Work;

/// A search tries every take-off if that costs no more steps than this, and otherwise about this many.
const STEPS_A_SEARCH: u64 = 1_500_000;
/// However much each costs, this many are tried.
const MIN_TRIALS: u64 = 12;
/// Arrivals that differ by less than these are a tie.
const SAME_SPEED: f64 = 0.5;
const SAME_MS: f64 = 20.0;

/// How a take-off that succeeds ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    /// The horizontal speed.
    pub speed: f64,
    /// The time from the start.
    pub ms: f64,
}

/// The places from the first to the second, which all give the same take-off, or the same outcome.
pub type Span = [f64; 2];

/// What came of each take-off of one jump.
#[derive(Clone, Debug)]
pub struct TakeOffs {
    /// In order of place.
    trials: Vec<Trial>,
    /// One in this many was tried, and more only where two neighbours came out differently.
    pub stride: usize,
}

#[derive(Clone, Copy, Debug)]
struct Trial {
    span: Span,
    arrival: Option<Arrival>,
}

impl TakeOffs {
    /// `attempt` is given the end of each of `spans`, which are in order, and costs about `cost` steps.
    pub(crate) async fn search(
        spans: &[Span],
        cost: u64,
        work: &Work,
        attempt: impl AsyncFn(f64) -> Option<Arrival>,
    ) -> Self {
        let affordable = (STEPS_A_SEARCH / cost.max(1)).max(MIN_TRIALS) as usize;
        let stride = spans.len().div_ceil(affordable).max(1);
        // The indexes yet to be added, with the next one last.
        let mut ahead: Vec<_> = (0..spans.len()).rev().step_by(stride).collect();
        ahead.extend(ahead.last().filter(|&&first| first > 0).map(|_| 0));
        let mut tried: Vec<Option<Option<Arrival>>> = vec![None; spans.len()];
        let mut trials: Vec<Trial> = Vec::new();
        let mut last_index = 0;
        while let Some(&index) = ahead.last() {
            let arrival = match tried[index] {
                Some(known) => known,
                None => *tried[index].insert(attempt(spans[index][1]).await),
            };
            let differs = |last: &Trial| last.arrival.is_some() != arrival.is_some();
            if index > last_index + 1 && trials.last().is_some_and(differs) {
                ahead.push(index.midpoint(last_index));
                continue;
            }
            let span = spans[index];
            trials.push(Trial { span, arrival });
            last_index = index;
            ahead.pop();
            work.pause().await;
        }
        Self { trials, stride }
    }

    /// The furthest on that a jump can be made, whether or not it succeeds.
    pub(crate) fn last(&self) -> Option<f64> {
        Some(self.trials.last()?.span[1])
    }

    /// Each stretch of take-offs that succeed.
    pub fn stretches(&self) -> Vec<Span> {
        self.runs(&|_| true).map(span_of).collect()
    }

    /// The widest stretch of take-offs that keep the most speed and, of those, arrive soonest. With it
    /// are the take-off in its middle, and how that arrives.
    pub fn best(&self) -> Option<Best> {
        let arrivals = || self.trials.iter().filter_map(|trial| trial.arrival);
        let fastest = arrivals().map(|it| it.speed).reduce(f64::max)?;
        let is_fast = |arrival: &Arrival| arrival.speed > fastest - SAME_SPEED;
        let soonest = arrivals()
            .filter(is_fast)
            .map(|it| it.ms)
            .reduce(f64::min)?;
        let is_best = |arrival: &Arrival| is_fast(arrival) && arrival.ms < soonest + SAME_MS;
        let widest = self.runs(&is_best).max_by_key(|run| run.len())?;
        let middle = widest[widest.len() / 2];
        Some(Best {
            stretch: span_of(widest),
            at: middle.span[1],
            arrival: middle.arrival?,
        })
    }

    fn runs<'a>(
        &'a self,
        passes: &'a dyn Fn(&Arrival) -> bool,
    ) -> impl Iterator<Item = &'a [Trial]> {
        let fails = move |trial: &Trial| !trial.arrival.as_ref().is_some_and(passes);
        self.trials.split(fails).filter(|run| !run.is_empty())
    }
}

/// The take-off that keeps the most speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    /// Its place.
    pub at: f64,
    /// How it ends.
    pub arrival: Arrival,
    /// The take-offs round it that are as good.
    pub stretch: Span,
}

fn span_of(run: &[Trial]) -> Span {
    [run[0].span[0], run[run.len() - 1].span[1]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finish;

    fn search(cost: u64, speed_from: fn(f64) -> Option<f64>) -> TakeOffs {
        let spans: Vec<_> = (0..1000).map(|x| [f64::from(x); 2]).collect();
        let attempt = async |x| speed_from(x).map(|speed| Arrival { speed, ms: 0.0 });
        finish(TakeOffs::search(&spans, cost, &Work::default(), attempt))
    }

    #[test]
    fn a_costly_search_skips_take_offs_but_still_finds_each_end_exactly() {
        let speed_from = |x: f64| (x < 3.0 || (217.0..=641.0).contains(&x)).then_some(320.0);
        for (cost, stride) in [(1, 1), (50_000, 34)] {
            let found = search(cost, speed_from);
            assert_eq!(found.stride, stride);
            assert_eq!(found.stretches(), [[0.0, 2.0], [217.0, 641.0]]);
        }
    }

    #[test]
    fn the_best_is_in_the_middle_of_the_widest_stretch_that_keeps_the_most() {
        let speed_from = |x: f64| match x as u32 {
            10 => Some(500.2),
            100..=200 => Some(500.0),
            201..=900 => Some(84.0),
            _ => None,
        };
        let best = search(1, speed_from).best().unwrap();
        assert_eq!((best.at, best.stretch), (150.0, [100.0, 200.0]));
        assert_eq!(search(1, |_| None).best(), None);
    }
}
