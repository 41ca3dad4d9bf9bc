//! A race cut into stretches, whose gains add up to its margin.

use super::Lead;

const SECTIONS: u8 = 10;

/// A tenth of the winner's time. One that would end where the routes differ, and so have no lead,
/// ends where they part instead, and the next lasts until they meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Section {
    /// Its ends, from the winner's start.
    pub ms: [f64; 2],
    /// The first's lead at its end, in whole ms.
    pub lead_ms: f64,
    /// How much of that is new.
    pub gained_ms: f64,
    /// Whether the routes differ in any of it.
    pub has_parting: bool,
}

/// A stretch in which the routes differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parting {
    /// Where they part and where they meet, from the winner's start.
    pub ms: [f64; 2],
    /// The first's lead at those moments.
    pub lead_ms: [f64; 2],
}

/// A moment at which the lead is known.
#[derive(Clone, Copy, Default)]
struct Known {
    ms: f64,
    lead_ms: f64,
}

pub(super) fn along(leads: &[Lead]) -> (Vec<Parting>, Vec<Section>) {
    // They start level.
    let mut last = Known::default();
    let mut known = vec![last];
    let mut partings = Vec::new();
    let mut is_apart = false;
    for &Lead { ms, lead_ms, .. } in leads {
        if let Some(lead_ms) = lead_ms {
            partings.extend(is_apart.then_some(Parting {
                ms: [last.ms, ms],
                lead_ms: [last.lead_ms, lead_ms],
            }));
            last = Known { ms, lead_ms };
            known.push(last);
        }
        is_apart = lead_ms.is_none();
    }
    if known.len() == 1 {
        return (partings, Vec::new());
    }

    let mut before = Known::default();
    let section = |ms: f64| {
        let lead_ms = whole(lead_at(&known, ms));
        let from = std::mem::replace(&mut before, Known { ms, lead_ms });
        let overlaps = |parting: &Parting| parting.ms[0] < ms && from.ms < parting.ms[1];
        Section {
            ms: [from.ms, ms],
            lead_ms,
            gained_ms: lead_ms - from.lead_ms,
            has_parting: partings.iter().any(overlaps),
        }
    };
    let sections = ends_ms(last.ms, &partings)
        .into_iter()
        .map(section)
        .collect();
    (partings, sections)
}

fn ends_ms(whole_ms: f64, partings: &[Parting]) -> Vec<f64> {
    let mut ends = Vec::new();
    for tenth in 1..SECTIONS {
        let ms = f64::from(tenth) / f64::from(SECTIONS) * whole_ms;
        match partings
            .iter()
            .find(|apart| apart.ms[0] < ms && ms < apart.ms[1])
        {
            Some(parting) => ends.extend(parting.ms),
            None => ends.push(ms),
        }
    }
    ends.retain(|&ms| ms > 0.0);
    ends.push(whole_ms);
    ends.sort_by(f64::total_cmp);
    ends.dedup();
    ends
}

/// Between two places it changes evenly, as it does while the winner stands still.
fn lead_at(known: &[Known], ms: f64) -> f64 {
    let next = known.partition_point(|moment| moment.ms <= ms).max(1);
    let before = known[next - 1];
    known.get(next).map_or(before.lead_ms, |after| {
        let share = (ms - before.ms) / (after.ms - before.ms);
        before.lead_ms + share * (after.lead_ms - before.lead_ms)
    })
}

/// So that the figures add up as they are shown. Adding zero turns minus zero into zero.
fn whole(ms: f64) -> f64 {
    ms.round() + 0.0
}
