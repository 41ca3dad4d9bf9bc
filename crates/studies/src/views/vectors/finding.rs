use hangtime_lab::AirStep;

use super::measure::{VISIBLE, apart, control_turn, length};

/// What one step in the air does to the speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Finding {
    pub before: f64,
    /// `None` if the limit leaves no room for one.
    pub push: Option<f64>,
    /// The speed after the push, and then after any rounding.
    pub pushed: f64,
    pub after: f64,
    /// How many degrees CPM's air control turns the motion.
    pub control_turn: Option<f64>,
}

impl Finding {
    pub fn of(step: &AirStep) -> Self {
        Self {
            before: length(step.before),
            push: Some(apart(step.before, step.pushed)).filter(|&push| push >= VISIBLE),
            pushed: length(step.pushed),
            after: length(step.after),
            control_turn: control_turn(step),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::measure::steps;
    use super::*;
    use crate::views::Question;

    fn finding(settings: &str) -> Finding {
        let question = Question::of(&format!("view=vectors&start_speed=500&{settings}"));
        Finding::of(&steps(&question)[0].step.unwrap())
    }

    #[test]
    fn only_a_wish_that_is_wide_enough_gets_a_push() {
        let hundredths = |value: Option<f64>| value.map(|value| (100.0 * value).round());
        assert_eq!(finding("wish_angle=30").push, None);
        assert_eq!(hundredths(finding("").push), Some(256.0));
        assert_eq!(finding("").control_turn, None);
        assert_eq!(
            hundredths(finding("game=cpm&keys=forward").control_turn),
            Some(135.0)
        );
    }
}
