//! The least change to a map by which every player makes a leap.

use hangtime_core::Vec3;

use super::super::jumper::Flying;
use super::plan::Plan;
use super::{Leap, LeapSearch};

/// A greater change would be another map.
const MAX_UNITS: u8 = 96;
/// Those who missed must land with this much less, so that a mend doesn't rest on a hair.
const SPARE: f32 = 0.25;
/// A player tries so many of their own nearest misses, beside the lines by which the others landed.
const OWN_PLANS: usize = 3;

/// A change to the far side of a leap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mend {
    /// Which way it is moved.
    pub shift: Shift,
    /// How far.
    pub units: u8,
}

/// Which way the far side of a leap is moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// Down.
    Lower,
    /// Toward the take-off.
    Nearer,
    /// Away from the take-off, for a pad that throws some too far.
    Further,
}

impl Mend {
    /// Each player has their leap, between the same ends, and their finished search of it. All of them have
    /// landed, step by step, with the mend that is given.
    pub async fn find(tries: &[(Leap<'_>, LeapSearch)]) -> Option<Self> {
        let ends = tries.first()?.0.ends;
        let shifts: &[Shift] = if ends.is_from_a_pad {
            &[Shift::Nearer, Shift::Further, Shift::Lower]
        } else if ends.is_a_ledge() {
            &[Shift::Lower]
        } else {
            &[Shift::Nearer, Shift::Lower]
        };
        let mut mends = Vec::new();
        for &shift in shifts {
            mends.extend(Self::least(shift, tries).await);
        }
        mends.into_iter().min_by_key(|mend| mend.units)
    }

    async fn least(shift: Shift, tries: &[(Leap<'_>, LeapSearch)]) -> Option<Self> {
        let is_enough = async |units| {
            let is_enough = Self { shift, units }.serves(tries);
            tries[0].0.work.pause().await;
            is_enough
        };
        // Too much can be as bad as too little, so the first that serves is sought from below.
        let (mut too_little, mut units) = (0, 1);
        while !is_enough(units).await {
            if units == MAX_UNITS {
                return None;
            }
            (too_little, units) = (units, (2 * units).min(units + 16).min(MAX_UNITS));
        }
        while units - too_little > 1 {
            match too_little.midpoint(units) {
                middle if is_enough(middle).await => units = middle,
                middle => too_little = middle,
            }
        }
        Some(Self { shift, units })
    }

    fn serves(self, tries: &[(Leap, LeapSearch)]) -> bool {
        let landed = tries.iter().filter(|(_, search)| search.has_landed());
        let lines: Vec<Plan> = landed
            .flat_map(|(_, it)| &it.best)
            .map(|run| run.plan)
            .collect();
        let lands = |(leap, search): &(Leap, LeapSearch)| {
            let plans = search
                .nearest(OWN_PLANS)
                .into_iter()
                .chain(lines.iter().copied());
            plans.flat_map(|plan| self.versions_of(plan)).any(|plan| {
                let run = leap.attempt_moved(plan, search.technique, self.offset_in(leap, search));
                run.is_some_and(|run| run.landing.is_some() && run.dodge.is_none())
            })
        };
        // Those who missed are the likelier to fail, and so go first.
        let (landed, missed): (Vec<_>, Vec<_>) = tries.iter().partition(|(_, it)| it.has_landed());
        missed.into_iter().chain(landed).all(lands)
    }

    /// A run that landed before may now overshoot, unless it jumps sooner or brakes.
    fn versions_of(self, plan: Plan) -> impl Iterator<Item = Plan> {
        let sooner = Plan {
            early: plan.early + f32::from(self.units),
            ..plan
        };
        let is_a_run = plan.manner.jumps && plan.manner.flying == Flying::Ahead;
        let others = [sooner, plan.with(plan.manner.flying(Flying::Braking))];
        [plan]
            .into_iter()
            .chain(others.into_iter().filter(move |_| is_a_run))
    }

    /// How the player must be moved, for the same effect.
    fn offset_in(self, leap: &Leap, search: &LeapSearch) -> Vec3 {
        let ahead = leap.ends.near.bearing.vector();
        let direction = match self.shift {
            Shift::Lower => Vec3::AXES[2],
            Shift::Nearer => ahead,
            Shift::Further => ahead * -1.0,
        };
        let spare = if search.has_landed() { 0.0 } else { SPARE };
        direction * (f32::from(self.units) - spare)
    }
}
