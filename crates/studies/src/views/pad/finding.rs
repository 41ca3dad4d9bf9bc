use hangtime_lab::Ending;

use super::measure::Row;

/// What the pad does to one series' player, who starts in its middle and holds no keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    Lands {
        distance: f64,
        /// The flight peaks below the floor, and gets onto it by the game's step up in mid-air.
        steps_up: bool,
    },
    /// The game has no pads of Quake III's kind.
    NoPads,
    /// The game can't aim a pad without gravity.
    NoGravity,
    /// The game can't aim at a target below the trigger's centre.
    TargetTooLow,
    /// The flight runs out of time, or leaves the world.
    CutShort,
    FallsBack,
    TooWeak,
    /// The flight peaks at this height, too far below the floor.
    TooLow {
        apex: f64,
    },
    TooShort,
}

impl Finding {
    pub fn of(row: &Row) -> Self {
        let Some(flight) = &row.flight else {
            return match row.series.setup().rules.gravity > 0.0 {
                _ if !row.series.profile().has_launches() => Self::NoPads,
                true => Self::TargetTooLow,
                false => Self::NoGravity,
            };
        };
        let is_below = flight.apex <= row.pad.ledge.into();
        match flight.distance {
            Some(distance) => Self::Lands {
                distance,
                steps_up: is_below,
            },
            None if flight.track.ending() != Ending::Finished => Self::CutShort,
            None if flight.falls_back => Self::FallsBack,
            None if flight.apex == 0.0 => Self::TooWeak,
            None if is_below => Self::TooLow { apex: flight.apex },
            None => Self::TooShort,
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::Landings;
    use super::*;
    use crate::views::Question;

    fn finding(settings: &str) -> Finding {
        let question = Question::of(&format!("view=pad&{settings}"));
        Finding::of(&finish(Landings::measure(&question)).rows[0])
    }

    #[test]
    fn a_pad_that_lands_nobody_has_its_cause() {
        for (settings, cause) in [
            ("game=quakeworld", Finding::NoPads),
            ("gravity=0", Finding::NoGravity),
            ("target_z=4", Finding::TargetTooLow),
            ("target_x=0", Finding::FallsBack),
            ("pad_height=1&target_x=22&ledge=-64", Finding::TooShort),
        ] {
            assert_eq!(finding(settings), cause, "{settings}");
        }
        assert!(matches!(finding("ledge=300"), Finding::TooLow { apex } if apex.floor() == 273.0));
    }

    #[test]
    fn a_floor_just_above_the_peak_is_stepped_onto() {
        assert!(matches!(
            finding("ledge=280"),
            Finding::Lands { steps_up: true, .. }
        ));
        assert!(matches!(
            finding("ledge=200"),
            Finding::Lands {
                steps_up: false,
                ..
            }
        ));
    }
}
