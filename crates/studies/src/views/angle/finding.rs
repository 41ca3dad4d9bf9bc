use super::measure::{Advice, Row};

/// A smaller gain would read as none.
const MIN_GAIN: f64 = 0.05;

/// Where one series should aim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    Aim {
        advice: Advice,
        /// Rounding takes the whole gain away, at any aim near this one.
        is_rounded_away: bool,
    },
    /// The keys push nowhere.
    NoPush,
    /// No aim adds speed, even before rounding.
    NoGain,
}

impl Finding {
    pub fn of(row: &Row) -> Self {
        match row.advice {
            None => Self::NoPush,
            Some(_) if row.best_gain < MIN_GAIN => Self::NoGain,
            Some(advice) => Self::Aim {
                advice,
                is_rounded_away: row.rounded_gain.is_some_and(|gain| gain < MIN_GAIN),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::aims;
    use super::*;
    use crate::views::Question;

    fn finding(settings: &str) -> Finding {
        Finding::of(&finish(aims(&Question::of(&format!("view=angle&{settings}"))))[0])
    }

    #[test]
    fn the_advice_is_the_crosshair_and_the_turn_that_follows_the_best_angle() {
        for (speed, expected) in [(500, [6.0, 47.0]), (320, [-38.0, 376.0])] {
            let Finding::Aim { advice, .. } = finding(&format!("start_speed={speed}")) else {
                panic!("there is no advice at {speed}");
            };
            assert_eq!(
                [advice.crosshair, advice.chasing_turn_rate].map(f64::round),
                expected
            );
        }
    }

    #[test]
    fn an_aim_that_gains_nothing_is_told_apart() {
        assert_eq!(finding("keys=none"), Finding::NoPush);
        let fastest = finding("start_speed=500&fps=1000");
        assert!(matches!(
            fastest,
            Finding::Aim {
                is_rounded_away: true,
                ..
            }
        ));
    }
}
