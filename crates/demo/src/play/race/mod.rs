//! Two plays of one map, compared by when each passed the same place.

mod routes;
mod sections;
mod stop;

use super::Play;
use crate::demo::pair::{Pair, distance};
use routes::{Routes, SAME_PLACE};
pub use sections::{Parting, Section};
use stop::before_the_final_stop;

/// Two plays, lined up. Every lead is the first's, and giving them in the other order only changes its sign.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// Whether they are lined up at the timer's start. Otherwise it is at the first movement.
    pub is_timed: bool,
    /// Each one's DeFRaG time, if they are lined up at the timer's start and it finishes.
    pub times_ms: [Option<f64>; 2],
    /// Where each starts, on its own clock of [`crate::Snapshot::ms`].
    pub starts_ms: [f64; 2],
    /// Where each finishes, or its snapshots end.
    pub ends_ms: [f64; 2],
    /// Whether a run has no finish and ends by stopping, which is no part of the race.
    pub omits_a_stop: bool,
    /// Along the winner's route. If both finish, the last is the finish.
    pub leads: Vec<Lead>,
    /// Where the routes differ and meet again, if only at the finish.
    pub partings: Vec<Parting>,
    /// From the start to the finish, or else to the last place that both pass. There are none if
    /// they share no route to speak of.
    pub sections: Vec<Section>,
}

/// How the race stood at one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// When the winner was there, from their start.
    pub ms: f64,
    /// The place.
    pub origin: [f64; 3],
    /// How much later the second was there than the first; none where their routes differ.
    pub lead_ms: Option<f64>,
}

impl Race {
    /// There is none if either never moves.
    pub fn of(plays: [&Play; 2]) -> Option<Self> {
        let timed = plays.map(Play::timer_start_ms);
        let is_timed = timed.iter().all(Option::is_some);
        let [first, second] = if is_timed {
            timed
        } else {
            plays.map(Play::first_movement_ms)
        };
        let starts_ms = [first?, second?];
        let runs = plays.map(|play| play.timed_run.filter(|_| is_timed).unwrap_or_default());
        let ends_ms = [0, 1].map(|side| {
            let snapshots = &plays[side].snapshots;
            let last_ms = snapshots[snapshots.len() - 1].ms;
            runs[side].finish_ms.unwrap_or(last_ms)
        });
        let times_ms = runs.map(|run| run.time_ms);
        let whole = [0, 1].map(|side| plays[side].between(starts_ms[side], ends_ms[side]));
        let raced = [0, 1].map(|side| match times_ms[side] {
            Some(_) => whole[side],
            None => before_the_final_stop(whole[side]),
        });
        let routes = Routes::of(raced, starts_ms)?;

        let (winner, mut leads) = match times_ms {
            [Some(first), Some(second)] => to_the_finish(&routes, [first, second]),
            _ => while_both_last(&routes),
        };
        if winner == 1 {
            // Subtracting from zero never gives minus zero.
            let all = leads.iter_mut().filter_map(|lead| lead.lead_ms.as_mut());
            all.for_each(|ms| *ms = 0.0 - *ms);
        }
        let (partings, sections) = sections::along(&leads);
        Some(Self {
            is_timed,
            times_ms,
            starts_ms,
            ends_ms,
            omits_a_stop: raced.map(<[_]>::len) != whole.map(<[_]>::len),
            leads,
            partings,
            sections,
        })
    }

    /// The first's lead at the end, which is the sum of what it gains in each section.
    pub fn margin_ms(&self) -> Option<f64> {
        Some(self.sections.last()?.lead_ms)
    }

    /// Whether the routes part for good.
    pub fn ends_apart(&self) -> bool {
        self.leads.last().is_none_or(|lead| lead.lead_ms.is_none())
    }
}

/// The winner's side and leads. The finish is a place that both pass, whatever their routes.
fn to_the_finish(routes: &Routes, times_ms: [f64; 2]) -> (usize, Vec<Lead>) {
    let order = times_ms[0].total_cmp(&times_ms[1]);
    let winner = usize::from(order.then_with(|| routes.order()).is_gt());
    let mut leads = routes.leads_of(winner, true);
    let finish = leads.last().map(|&last| Lead {
        ms: times_ms[winner],
        lead_ms: Some(times_ms[1 - winner] - times_ms[winner]),
        ..last
    });
    // The timer can stop before the snapshot that shows it, which still tells whether routes differ.
    leads.retain(|lead| lead.ms < times_ms[winner] || lead.lead_ms.is_none());
    leads
        .iter_mut()
        .for_each(|lead| lead.ms = lead.ms.min(times_ms[winner]));
    leads.extend(finish);
    (winner, leads)
}

/// The winner and the leads of a race with no finish, where only matching the routes shows them.
fn while_both_last(routes: &Routes) -> (usize, Vec<Lead>) {
    let leads_of = |side| (side, without_a_mere_touch(routes.leads_of(side, false)));
    let is_behind = |leads: &[Lead]| {
        let last = leads.iter().rev().find_map(|lead| lead.lead_ms);
        last.is_some_and(|ms| ms < 0.0)
    };
    let (side, leads) = leads_of(usize::from(routes.order().is_gt()));
    let other = is_behind(&leads).then(|| leads_of(1 - side));
    let confirmed = other.filter(|(_, leads)| !is_behind(leads));
    confirmed.unwrap_or((side, leads))
}

/// Routes that only begin together, or only cross, say nothing of who is faster.
fn without_a_mere_touch(mut leads: Vec<Lead>) -> Vec<Lead> {
    let is_shared = |lead: &Lead| lead.lead_ms.is_some();
    let shared = leads.windows(2).filter(|leg| leg.iter().all(is_shared));
    let length: f64 = shared
        .map(|leg| distance(leg[0].origin, leg[1].origin))
        .sum();
    if length < SAME_PLACE && !leads.iter().all(is_shared) {
        leads.iter_mut().for_each(|lead| lead.lead_ms = None);
    }
    leads
}

impl Play {
    /// When its DeFRaG timer starts. If the recording began later, that is run back from the finish.
    pub fn timer_start_ms(&self) -> Option<f64> {
        let run = self.timed_run?;
        run.start_ms.or_else(|| Some(run.finish_ms? - run.time_ms?))
    }

    /// It is run back from the first snapshot with any speed, at the rate that a run starts.
    pub fn first_movement_ms(&self) -> Option<f64> {
        let index = self.snapshots.iter().position(|it| it.speed() > 0.0)?;
        let moving = &self.snapshots[index];
        let rules = self.rules_at(moving);
        let since_ms = 1000.0 * moving.speed() / f64::from(rules.accelerate * rules.speed);
        let most_ms = Pair::ending_at(&self.snapshots, index).map_or(0, |pair| pair.ms());
        Some(moving.ms - since_ms.min(most_ms as f64))
    }
}
