use hangtime_lab::Ending;

use super::measure::Row;

/// Whether one series' own technique gets across.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    /// The gap could be this much wider.
    Made { spare: f64 },
    /// The gap would have to be this much narrower.
    Short { by: f64 },
    /// Wider gaps are crossed, but not this one.
    Missed,
    /// The ledge is not landed on across any gap.
    TooHigh,
    /// The player is still in the air when time is up.
    NeverDown,
}

impl Finding {
    pub fn of(row: &Row) -> Self {
        match (row.is_reachable, row.margin()) {
            (true, spare) => Self::Made {
                spare: spare.unwrap_or(0.0),
            },
            (false, Some(margin)) => Self::Short { by: -margin },
            (false, None) if row.track.ending() == Ending::OutOfTime => Self::NeverDown,
            (false, None) if row.widest_gap.is_some() => Self::Missed,
            (false, None) => Self::TooHigh,
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::Reach;
    use super::*;
    use crate::views::Question;

    fn findings(settings: &str) -> Vec<Finding> {
        let question = Question::of(&format!("view=reach&{settings}"));
        finish(Reach::measure(&question))
            .rows
            .iter()
            .map(Finding::of)
            .collect()
    }

    #[test]
    fn a_verdict_has_its_margin() {
        assert_eq!(
            findings("fps=60,125&gap=272"),
            [Finding::Short { by: 10.0 }, Finding::Made { spare: 8.0 }]
        );
        assert_eq!(
            findings("gap=280,281"),
            [Finding::Made { spare: 0.0 }, Finding::Short { by: 1.0 }]
        );
    }

    #[test]
    fn a_miss_without_a_margin_has_its_cause() {
        assert_eq!(findings("gap=64&ledge=67"), [Finding::TooHigh]);
        assert_eq!(findings("gravity=400&fps=1000"), [Finding::NeverDown]);
    }
}
