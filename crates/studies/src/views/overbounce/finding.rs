use hangtime_core::KeptFall;

use super::measure::Row;

/// What one series' drops do.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Finding {
    /// No landing keeps its fall, in this game or under these rules.
    Never,
    /// The one height that the link asks about.
    Tested { height: f64, landing: Landing },
    /// The whole heights in range that keep their fall, and whether any height in range does.
    Heights { wholes: Vec<f64>, has_any: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Landing {
    /// The fall ends before it has dropped that far.
    Unreached,
    Safe,
    KeepsFall,
    /// It keeps its fall in this percentage of an uneven clock's phases.
    ByLuck(f64),
}

/// What a landing that keeps its fall leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effect {
    Overbounce,
    /// The game has only the forward overbounce, and this drop is straight down.
    OverbounceIfMoving,
    SwallowsJump,
    KeepsSpeed,
}

impl Finding {
    pub fn of(row: &Row) -> Self {
        let profile = row.series.profile();
        if !row.series.setup().rules.overbounce || profile.kept_fall == KeptFall::Impossible {
            return Self::Never;
        }
        let Some(tested) = &row.tested else {
            let wholes = row.wholes();
            let has_any = !wholes.is_empty() || !row.bands.is_empty();
            return Self::Heights { wholes, has_any };
        };
        Self::Tested {
            height: tested.height,
            landing: match tested.overbounces {
                None => Landing::Unreached,
                Some(false) => Landing::Safe,
                Some(true) => row.percent().map_or(Landing::KeepsFall, Landing::ByLuck),
            },
        }
    }
}

impl Effect {
    pub fn of(row: &Row) -> Self {
        match row.series.profile().kept_fall {
            KeptFall::Overbounce if row.would_need_to_move() => Self::OverbounceIfMoving,
            KeptFall::Overbounce | KeptFall::Impossible => Self::Overbounce,
            KeptFall::SwallowsJump => Self::SwallowsJump,
            KeptFall::DelaysJump => Self::KeepsSpeed,
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::drops;
    use super::*;
    use crate::views::Question;

    fn found<T>(settings: &str, of: fn(&Row) -> T) -> T {
        of(&finish(drops(&Question::of(&format!("view=overbounce&{settings}"))))[0])
    }

    fn landing(settings: &str) -> Landing {
        match found(settings, Finding::of) {
            Finding::Tested { landing, .. } => landing,
            other => panic!("{settings}: {other:?}"),
        }
    }

    #[test]
    fn a_tested_height_is_safe_or_not_or_a_matter_of_luck() {
        assert_eq!(landing("drop=jump&height=315"), Landing::KeepsFall);
        assert_eq!(landing("drop=jump&height=314"), Landing::Safe);
        assert_eq!(
            landing("clock=live&height=183"),
            Landing::ByLuck(100.0 * 82.0 / 150.0)
        );
        assert_eq!(
            landing("game=quake2&floor=-4000&height=300"),
            Landing::Unreached
        );
    }

    #[test]
    fn whole_heights_are_counted() {
        for (fps, count) in [(60, 18), (125, 33)] {
            let finding = found(&format!("fps={fps}"), Finding::of);
            assert!(matches!(finding, Finding::Heights { wholes, .. } if wholes.len() == count));
        }
    }

    #[test]
    fn games_differ_in_what_a_kept_fall_does() {
        for game in ["quakelive", "cpma", "quake"] {
            assert_eq!(found(&format!("game={game}"), Finding::of), Finding::Never);
        }
        assert_eq!(found("game=et", Effect::of), Effect::OverbounceIfMoving);
        assert_eq!(found("game=et&drop=jump", Effect::of), Effect::Overbounce);
        assert_eq!(found("game=quakeworld", Effect::of), Effect::SwallowsJump);
    }
}
