use hangtime_lab::{Ending, Outcome};

use super::measure::Row;
use crate::views::shared::ideal::ideal_seconds;
use crate::views::shared::mishaps::NoJump;

/// A jump that takes this many times as long as the ideal one, and some seconds, hangs in the air.
const HANGING: f64 = 3.0;
const MIN_HANGING_SECONDS: f64 = 2.0;

/// What one series' jump comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    Peaks {
        apex: f64,
        fall: Fall,
    },
    NoJump(NoJump),
    /// It is over within its first frame.
    Unseen,
    /// The run ends before any peak.
    StillRising,
}

/// What follows the peak.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fall {
    /// It lands as a jump should, or leaves the world first.
    Plain,
    Hangs {
        seconds: f64,
    },
    /// The player comes to rest above the ground.
    Afloat,
    /// The player is still falling when time is up.
    Endless,
}

impl Finding {
    pub fn of(Row { setup, jump, .. }: &Row) -> Self {
        let seconds = jump.air_ms().unwrap_or(0.0) / 1000.0;
        let usual = MIN_HANGING_SECONDS.max(HANGING * ideal_seconds(setup));
        let fall = match jump.outcome {
            Outcome::NoJump => return Self::NoJump(NoJump::of(setup, &jump.track)),
            Outcome::Unseen => return Self::Unseen,
            Outcome::Afloat => Fall::Afloat,
            Outcome::Falling if jump.track.ending() == Ending::OutOfTime => Fall::Endless,
            Outcome::Landed if seconds > usual && setup.is_ballistic() => Fall::Hangs { seconds },
            Outcome::Landed | Outcome::Falling | Outcome::Rising => Fall::Plain,
        };
        jump.apex()
            .map_or(Self::StillRising, |apex| Self::Peaks { apex, fall })
    }
}

/// Whether `pmove_fixed` makes all the series one jump, which their frames only read at different moments.
pub(super) fn is_one_jump(rows: &[Row]) -> bool {
    let first = &rows[0].setup;
    let is_same = |row: &Row| row.setup.at_fps(first.clock().fps) == *first;
    rows.len() > 1 && first.rules.fixed_step_ms().is_some() && rows.iter().all(is_same)
}

/// The upward speed that rounding gives back, where only rounding sets the highest jump above the lowest.
pub(super) fn rounding_gain(higher: &Row, lower: &Row) -> Option<f64> {
    let mut resnapped = lower.setup;
    resnapped.rules.snap = higher.setup.rules.snap;
    let extra = higher.jump.extra_velocity()?;
    (extra > 0.5 && resnapped == higher.setup).then_some(extra)
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::jumps;
    use super::*;
    use crate::views::Question;

    fn finding(link: &str) -> Finding {
        Finding::of(&finish(jumps(&Question::of(link))).rows[0])
    }

    fn fall(link: &str) -> Fall {
        match finding(link) {
            Finding::Peaks { fall, .. } => fall,
            other => panic!("{link}: {other:?}"),
        }
    }

    #[test]
    fn a_missing_jump_has_its_cause() {
        for (link, cause) in [
            ("surface=water2", NoJump::Swims),
            ("spectator=1", NoJump::Flies),
            ("slope=60", NoJump::TooSteep),
            ("game=quakelive&since_jump_ms=49", NoJump::TooSoon),
            ("jump_velocity=0", NoJump::NoLift),
        ] {
            assert_eq!(finding(link), Finding::NoJump(cause), "{link}");
        }
        assert_eq!(finding("fps=1"), Finding::Unseen);
        assert_eq!(finding("gravity=400&fps=1000"), Finding::StillRising);
    }

    #[test]
    fn a_fall_that_is_not_plain_is_told_apart() {
        assert_eq!(fall("fps=125"), Fall::Plain);
        assert_eq!(fall("game=quake&surface=water3"), Fall::Afloat);
        let hang = fall("fps=1000&snap=truncate");
        assert!(matches!(hang, Fall::Hangs { seconds } if seconds.round() == 91.0));
    }

    #[test]
    fn fixed_steps_make_frame_rates_one_jump() {
        let is_one = |link| is_one_jump(&finish(jumps(&Question::of(link))).rows);
        assert!(is_one("fps=60,125,333&pmove_fixed=1"));
        assert!(!is_one("fps=60,125,333"));
        assert!(!is_one("fps=60,125&pmove_fixed=1&gravity=800,700"));
    }
}
