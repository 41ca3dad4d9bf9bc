use hangtime_core::Start;

use super::measure::Row;
use crate::views::shared::mishaps::NoJump;

/// What one series' chain builds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Finding {
    /// The speed on landing from this hop, counted from 1.
    Lands {
        hop: usize,
        speed: f64,
    },
    NoLanding,
    NoJump(NoJump),
}

/// Each is at the last hop that all the series land, since one that leaves the world has fewer.
pub(super) fn findings(rows: &[Row]) -> Vec<Finding> {
    let last_landing = |row: &Row| {
        Some(
            row.hops()
                .rfind(|hop| hop.landing_speed().is_some())?
                .number,
        )
    };
    let hop = rows.iter().filter_map(last_landing).min().unwrap_or(1);
    let finding = |row: &Row| match row.hops().nth(hop - 1).and_then(|hop| hop.landing_speed()) {
        Some(speed) => Finding::Lands { hop, speed },
        None if row.hops().any(|hop| hop.hop.is_jump) => Finding::NoLanding,
        None => Finding::NoJump(NoJump::of(&row.series.setup(), &row.chain.track)),
    };
    rows.iter().map(finding).collect()
}

/// When the stamina runs out, by the number of a hop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exhaustion {
    Before(usize),
    During(usize),
}

impl Exhaustion {
    pub fn of(row: &Row) -> Option<Self> {
        let is_spent = |&stamina: &u32| stamina <= Start::SPENT_STAMINA;
        let step = row.staminas.iter().position(is_spent)?;
        let hop = row
            .hops()
            .find(|hop| hop.hop.landing_step.is_none_or(|landing| step <= landing))?;
        Some(match step < hop.hop.takeoff_step {
            true => Self::Before(hop.number),
            false => Self::During(hop.number),
        })
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::chains;
    use super::*;
    use crate::views::Question;

    fn found<T>(settings: &str, of: fn(&[Row]) -> T) -> T {
        of(&finish(chains(&Question::of(&format!(
            "view=hops&{settings}"
        )))))
    }

    #[test]
    fn chains_are_compared_at_the_last_hop_that_all_land() {
        let landed = |finding| match finding {
            Finding::Lands { hop, speed } => (hop, f64::round(speed)),
            other => panic!("{other:?}"),
        };
        let both = found("game=quake3,quake2", findings)
            .into_iter()
            .map(landed);
        assert_eq!(Vec::from_iter(both), [(8, 1130.0), (8, 995.0)]);
    }

    #[test]
    fn a_chain_with_no_hop_has_its_cause() {
        assert_eq!(
            found("surface=water3&hops=1", findings),
            [Finding::NoJump(NoJump::Swims)]
        );
        assert_eq!(
            found("jump_velocity=0", findings),
            [Finding::NoJump(NoJump::NoLift)]
        );
    }

    #[test]
    fn stamina_runs_out_only_where_there_is_fatigue() {
        let exhaustion = |settings| found(settings, |rows| Exhaustion::of(&rows[0]));
        assert_eq!(exhaustion("game=et"), Some(Exhaustion::Before(4)));
        assert_eq!(exhaustion("game=et&no_fatigue=1"), None);
    }
}
