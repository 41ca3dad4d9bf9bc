use hangtime_core::Start;

use super::measure::Row;
use crate::views::shared::mishaps::NoJump;
use crate::views::shared::numbers::greatest;

/// A chain that ends under this share of its best speed has not simply built up.
const DECAYED: f64 = 0.9;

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

/// The last hop that all the series land, from 1. One that leaves the world has fewer.
pub(super) fn compared_hop(rows: &[Row]) -> Option<usize> {
    let last_landing = |row: &Row| {
        Some(
            row.hops()
                .rfind(|hop| hop.landing_speed().is_some())?
                .number,
        )
    };
    rows.iter().filter_map(last_landing).min()
}

pub(super) fn findings(rows: &[Row]) -> Vec<Finding> {
    let hop = compared_hop(rows).unwrap_or(1);
    let finding = |row: &Row| match row.hops().nth(hop - 1).and_then(|hop| hop.landing_speed()) {
        Some(speed) => Finding::Lands { hop, speed },
        None if row.hops().any(|hop| hop.hop.is_jump) => Finding::NoLanding,
        None => Finding::NoJump(NoJump::of(&row.series.setup(), &row.chain.track)),
    };
    rows.iter().map(finding).collect()
}

/// The number and the landing speed of the fastest hop, if the chain then loses much of that.
pub(super) fn earlier_peak(row: &Row) -> Option<(usize, f64)> {
    let last = row.hops().rev().find_map(|hop| hop.landing_speed())?;
    let (hop, peak) = greatest(row.hops(), |hop| hop.landing_speed())?;
    (last < DECAYED * peak).then_some((hop.number, peak))
}

/// The most speed that a landing on a slope takes, which is gone before the landing speed is read.
pub(super) fn loss_to_the_slope(row: &Row) -> Option<f64> {
    let track = &row.chain.track;
    let landings = row.chain.hops.iter().filter_map(|hop| hop.landing_step);
    let losses = landings.map(|step| track.speed(step - 1) - track.speed(step));
    losses
        .reduce(f64::max)
        .filter(|&loss| loss >= 1.0 && row.series.setup().runway.slope != 0.0)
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

    #[test]
    fn a_chain_that_decays_or_climbs_tells_of_its_losses() {
        let losses = |link| {
            let question = crate::views::Question::of(link);
            let row = &finish(super::super::measure::chains(&question))[0];
            (
                earlier_peak(row).map(|(hop, _)| hop),
                loss_to_the_slope(row).map(|loss| loss > 30.0),
            )
        };
        assert_eq!(losses("view=hops"), (None, None));
        assert_eq!(losses("view=hops&game=et"), (Some(3), None));
        assert_eq!(losses("view=hops&slope=10").1, Some(true));
    }
}
