use super::measure::Curve;

/// What one series gains each second, at the speed that is quoted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    /// At the best aim that the game can send, on average over the directions of travel.
    Gains(f64),
    /// Every push is rounded away, though the formula gives this.
    RoundedAway { formula: f64 },
    /// The best with rounding is not known, or not yet.
    ByFormula(f64),
}

impl Finding {
    pub fn of(curve: &Curve) -> Self {
        let quoted = curve.quoted();
        match quoted.best {
            None => Self::ByFormula(quoted.gain),
            Some(best) if curve.rounds() && best.greatest == 0.0 && quoted.gain > 0.0 => {
                Self::RoundedAway {
                    formula: quoted.gain,
                }
            }
            Some(best) => Self::Gains(best.mean),
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::{complete, without_rounding};
    use super::*;
    use crate::views::Question;

    #[test]
    fn rounding_helps_until_it_swallows_the_push() {
        let question = Question::of("view=gain&fps=125,1000&min=490&max=510");
        let mut curves = finish(without_rounding(&question));
        assert!(
            matches!(Finding::of(&curves[0]), Finding::ByFormula(gain) if gain.round() == 204.0)
        );
        finish(complete(curves.iter_mut().collect(), &question.work));
        assert!(matches!(Finding::of(&curves[0]), Finding::Gains(gain) if gain.round() == 240.0));
        assert!(matches!(
            Finding::of(&curves[1]),
            Finding::RoundedAway { .. }
        ));
    }
}
