use hangtime_core::Snap;

use super::measure::RoundedJump;

/// What the errors of one series' jump add up to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    Errs {
        /// They come from ET: Legacy's fixed physics, which stands in for rounding.
        is_fixed_physics: bool,
        /// The upward speed that they add over the jump.
        sum: f64,
        /// The gravity that would do the same with no errors.
        gravity: f64,
    },
    /// Nothing is rounded.
    Exact,
    /// No step ends in free fall.
    NoFall,
}

impl Finding {
    pub fn of(jump: &RoundedJump) -> Self {
        let is_fixed_physics = jump.setup.rules.has_fixed_physics();
        let last = jump.in_free_fall().next_back();
        match last.and_then(|last| Some((last.error_sum, last.gravity?))) {
            None => Self::NoFall,
            Some(_) if jump.setup.rules.snap == Snap::None && !is_fixed_physics => Self::Exact,
            Some((sum, gravity)) => Self::Errs {
                is_fixed_physics,
                sum,
                gravity,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::jumps;
    use super::*;
    use crate::views::Question;

    fn finding(settings: &str) -> Finding {
        Finding::of(&finish(jumps(&Question::of(&format!("view=rounding&{settings}"))))[0])
    }

    #[test]
    fn errors_add_up_to_another_gravity() {
        for (settings, expected) in [
            ("fps=125", (750.0, false)),
            ("fps=142", (857.0, false)),
            ("game=etlegacy&fps=250", (750.0, true)),
        ] {
            let Finding::Errs {
                gravity,
                is_fixed_physics,
                ..
            } = finding(settings)
            else {
                panic!("{settings} has no errors");
            };
            assert_eq!((gravity.round(), is_fixed_physics), expected, "{settings}");
        }
        assert_eq!(finding("game=quake"), Finding::Exact);
        assert_eq!(finding("fps=1"), Finding::NoFall);
    }
}
