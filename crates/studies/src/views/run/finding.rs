use hangtime_lab::Ending;

use super::measure::Row;

/// How one series starts and stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    Settles {
        speed: f64,
        start: Start,
        stop: Stop,
    },
    /// The speed is still changing when the keys are let go.
    Unsettled {
        is_rising: bool,
    },
    NeverMoves,
}

/// How the settled speed is come by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Start {
    Speeds {
        ms: f64,
    },
    Slows {
        ms: f64,
    },
    /// It is the start speed, and the keys keep it up.
    Holds,
    /// It is the start speed, and no key pushes.
    Coasts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stop {
    After {
        ms: f64,
    },
    Never,
    /// The run is cut short first.
    Unseen,
}

impl Finding {
    pub fn of(row: &Row) -> Self {
        let Some(sprint) = row.moving() else {
            return Self::NeverMoves;
        };
        let is_rising = sprint.top_speed >= sprint.track.speed(0);
        if !sprint.settles {
            return Self::Unsettled { is_rising };
        }
        let ms = sprint.ms_to_top();
        Self::Settles {
            speed: sprint.top_speed,
            start: match (sprint.top_step, sprint.release_step) {
                (0, 0) => Start::Coasts,
                (0, _) => Start::Holds,
                _ if is_rising => Start::Speeds { ms },
                _ => Start::Slows { ms },
            },
            stop: match sprint.ms_to_stop() {
                Some(ms) => Stop::After { ms },
                None if sprint.track.ending() == Ending::Finished => Stop::Never,
                None => Stop::Unseen,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::sprints;
    use super::*;
    use crate::views::Question;

    fn finding(settings: &str) -> Finding {
        Finding::of(&finish(sprints(&Question::of(&format!("view=run&{settings}"))))[0])
    }

    #[test]
    fn a_run_has_its_start_and_its_stop() {
        let settles = |start| Finding::Settles {
            speed: 320.0,
            start,
            stop: Stop::After { ms: 352.0 },
        };
        assert_eq!(finding(""), settles(Start::Speeds { ms: 152.0 }));
        assert_eq!(finding("start_speed=320"), settles(Start::Holds));
        assert_eq!(finding("start_speed=320&keys=none"), settles(Start::Coasts));
    }

    #[test]
    fn a_run_with_no_top_speed_has_its_cause() {
        assert_eq!(finding("keys=none"), Finding::NeverMoves);
        assert_eq!(
            finding("surface=slick&snap=none&fps=60"),
            Finding::Unsettled { is_rising: true }
        );
    }
}
