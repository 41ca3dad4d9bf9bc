use std::ops::RangeInclusive;

use super::advice::Advice;
use super::measure::Curve;
use super::settings::Measure;
use crate::views::shared::rates::Rates;

/// How one series' measure depends on the frame rate.
#[derive(Debug, PartialEq)]
pub(super) enum Finding {
    /// There is no such measure at any of the rates.
    Nothing,
    /// `pmove_fixed` makes every step this long. The readings differ only by where a frame ends.
    Fixed {
        ms: u32,
        readings: RangeInclusive<f64>,
    },
    /// Every rate that is compared gives the same.
    Flat(Level),
    Ranked {
        best: Level,
        next: Option<Level>,
        advice: Option<Advice>,
        /// The rates that were compared, if a reader would otherwise take others to be among them.
        among: Option<RangeInclusive<f64>>,
    },
}

/// One value, and all the rates that give it.
#[derive(Debug, PartialEq)]
pub(super) struct Level {
    pub value: f64,
    pub rates: Vec<Rates>,
}

impl Finding {
    pub fn of(curve: &Curve, measure: Measure, is_zoomed: bool) -> Self {
        let ranking = curve.ranking(measure);
        let level = |place: usize| {
            let tier = ranking.get(place)?;
            Some(Level {
                value: tier.value,
                rates: Rates::runs_of(tier.members.iter().map(|reading| reading.fps as u32)),
            })
        };
        let Some(best) = level(0) else {
            return Self::Nothing;
        };
        if let Some(ms) = curve.fixed_step_ms(measure) {
            let readings = ranking[ranking.len() - 1].value..=best.value;
            return Self::Fixed { ms, readings };
        }
        let contenders = curve.contenders();
        let is_flat = ranking[0].members.len() == contenders.len() && curve.advised().is_none();
        if is_flat || contenders.len() == 1 {
            return Self::Flat(best);
        }
        let next = level(1);
        let [first, last] = [contenders[0].fps, contenders[contenders.len() - 1].fps];
        let least_named = Some(next.as_ref().unwrap_or(&best).value);
        let mut left_out = curve.rates().iter().take_while(|it| it.fps < first);
        let could_mislead = is_zoomed || left_out.any(|reading| reading.plotted() >= least_named);
        Self::Ranked {
            best,
            next,
            advice: curve.advice,
            among: could_mislead.then_some(first..=last),
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::Sweep;
    use super::*;
    use crate::views::Question;

    fn finding(settings: &str) -> Finding {
        let question = Question::of(&format!("view=sweep&{settings}"));
        let sweep = finish(Sweep::measure(&question));
        Finding::of(&sweep.curves[0], sweep.measure, false)
    }

    /// The hundredths of a level's value, with its rates.
    fn read(level: &Level) -> (f64, Vec<String>) {
        (
            (100.0 * level.value).round(),
            level.rates.iter().map(Rates::to_string).collect(),
        )
    }

    #[test]
    fn the_best_and_the_next_best_have_all_their_rates() {
        let Finding::Ranked {
            best, next, advice, ..
        } = finding("")
        else {
            panic!("the caps are not ranked");
        };
        assert_eq!(read(&best), (5459.0, vec!["251–333".into()]));
        assert_eq!(read(&next.unwrap()), (4856.0, vec!["201–250".into()]));
        assert!(matches!(advice, Some(Advice::Set(caps)) if caps.to_type == 333.0));
    }

    #[test]
    fn a_rate_that_makes_no_difference_is_not_ranked() {
        assert!(matches!(
            finding("pmove_fixed=1"),
            Finding::Fixed { ms: 8, .. }
        ));
        assert!(matches!(finding("min=112&max=125"), Finding::Flat(_)));
        assert_eq!(finding("spectator=1&max=30"), Finding::Nothing);
        assert!(matches!(
            finding("game=openarena"),
            Finding::Ranked { advice: None, .. }
        ));
    }
}
