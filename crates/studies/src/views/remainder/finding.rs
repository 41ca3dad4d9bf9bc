use hangtime_core::Snap;

use super::measure::Curve;

/// How the classic table fares against one series' stepped jumps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    /// On the table's own clock, the jump is below the ideal arc at `lower` of the `listed` rates.
    Tested {
        lower: usize,
        listed: usize,
    },
    /// The table is about rounding to nearest, and this game's rounding is another.
    OtherRounding(Snap),
    NoRateListed,
    NoJump,
}

impl Finding {
    pub fn of(curve: &Curve) -> Self {
        let listed = curve.listed().count();
        let apexes = || curve.listed().filter_map(|(rate, _)| rate.on_ideal);
        match curve.series.setup().rules.rounding() {
            Snap::Nearest if listed == 0 => Self::NoRateListed,
            Snap::Nearest if apexes().count() == 0 => Self::NoJump,
            Snap::Nearest => Self::Tested {
                lower: apexes().filter(|apex| apex.extra < 0.0).count(),
                listed,
            },
            other => Self::OtherRounding(other),
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::curves;
    use super::*;
    use crate::views::Question;

    fn finding(settings: &str) -> Finding {
        Finding::of(&finish(curves(&Question::of(&format!("view=remainder&{settings}"))))[0])
    }

    #[test]
    fn the_table_is_judged_only_where_velocity_is_rounded_to_nearest() {
        assert!(matches!(finding(""), Finding::Tested { lower, listed } if lower == listed));
        assert_eq!(finding("game=quake"), Finding::OtherRounding(Snap::None));
        assert_eq!(
            finding("game=quake2"),
            Finding::OtherRounding(Snap::Truncate)
        );
        assert_eq!(finding("min=124&max=125"), Finding::NoRateListed);
    }
}
