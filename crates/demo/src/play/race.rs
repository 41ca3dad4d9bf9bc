//! Two plays of one map, compared by when each passed the same place.

use super::Play;
use crate::demo::Snapshot;
use crate::demo::pair::{Pair, distance};

/// Each route is cut into about this many pieces, so that matching them takes a fixed time.
const MOST_WAYPOINTS: usize = 1000;
/// Routes further apart than this have parted.
const SAME_PLACE: f64 = 192.0;
const LEAST_SPACING: f64 = 4.0;
/// Height counts for little, or two players would seem apart whenever they jump out of step.
const HEIGHT_WEIGHT: f64 = 0.2;

/// Two plays, lined up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Race {
    /// Whether they are lined up at the timer's start. Otherwise it is at the first movement.
    pub is_timed: bool,
    /// Where each starts, on its own clock of [`Snapshot::ms`].
    pub starts_ms: [f64; 2],
    /// Where each finishes, or its snapshots end.
    pub ends_ms: [f64; 2],
    /// Along the first's route.
    pub leads: Vec<Lead>,
}

/// How the race stood at one place.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lead {
    /// When the first was there, from its start.
    pub ms: f64,
    /// The place.
    pub origin: [f64; 3],
    /// How much later the second was there; none if it never came near.
    pub lead_ms: Option<f64>,
}

#[derive(Clone, Copy)]
struct Waypoint {
    ms: f64,
    origin: [f64; 3],
    /// With its height weighted.
    place: [f64; 3],
    /// Whether the player moved here from the one before, and was not teleported.
    is_linked: bool,
}

impl Race {
    /// There is none if either never moves.
    pub fn of(plays: [&Play; 2]) -> Option<Self> {
        let timed = plays.map(|play| play.timed_run?.start_ms);
        let is_timed = timed.iter().all(Option::is_some);
        let [first, second] = if is_timed {
            timed
        } else {
            plays.map(first_movement_ms)
        };
        let starts_ms = [first?, second?];
        let finishes = plays.map(|play| play.timed_run?.finish_ms.filter(|_| is_timed));
        let ends_ms = [0, 1].map(|side| {
            let snapshots = &plays[side].snapshots;
            finishes[side].unwrap_or(snapshots[snapshots.len() - 1].ms)
        });
        let runs = [0, 1].map(|side| plays[side].between(starts_ms[side], ends_ms[side]));
        let longest = route_length(runs[0]).max(route_length(runs[1]));
        let spacing = (longest / MOST_WAYPOINTS as f64).max(LEAST_SPACING);
        let [ours, theirs] = [0, 1].map(|side| waypoints(runs[side], starts_ms[side], spacing));
        if ours.len() < 2 || theirs.len() < 2 {
            return None;
        }
        let both_finish = finishes.iter().all(Option::is_some);
        let lead_at = |(point, near): (&Waypoint, usize)| {
            let (apart, their_ms) = passing(&theirs, near, point.place);
            Lead {
                ms: point.ms,
                origin: point.origin,
                lead_ms: (apart <= SAME_PLACE.max(spacing)).then_some(their_ms - point.ms),
            }
        };
        let leads = ours
            .iter()
            .zip(matches(&ours, &theirs, both_finish))
            .map(lead_at)
            .collect();
        Some(Self {
            is_timed,
            starts_ms,
            ends_ms,
            leads,
        })
    }
}

/// It is run back from the first snapshot with any speed, at the rate that a run starts.
fn first_movement_ms(play: &Play) -> Option<f64> {
    let index = play
        .snapshots
        .iter()
        .position(|snapshot| snapshot.speed() > 0.0)?;
    let moving = &play.snapshots[index];
    let rules = play.rules_at(moving);
    let since_ms = 1000.0 * moving.speed() / f64::from(rules.accelerate * rules.speed);
    let most_ms = Pair::ending_at(&play.snapshots, index).map_or(0, |pair| pair.ms());
    Some(moving.ms - since_ms.min(most_ms as f64))
}

fn weighted(snapshot: &Snapshot) -> [f64; 3] {
    let [x, y, z] = snapshot.place();
    [x, y, z * HEIGHT_WEIGHT]
}

/// A teleport counts as the least distance that is noticed.
fn leg(before: &Snapshot, after: &Snapshot) -> f64 {
    let length = distance(weighted(before), weighted(after));
    if after.is_linked {
        length
    } else {
        length.min(SAME_PLACE)
    }
}

fn route_length(run: &[Snapshot]) -> f64 {
    run.windows(2).map(|pair| leg(&pair[0], &pair[1])).sum()
}

/// The first snapshot, those that are about `spacing` apart, and the last that has moved.
fn waypoints(run: &[Snapshot], start_ms: f64, spacing: f64) -> Vec<Waypoint> {
    let last_move = run
        .windows(2)
        .rposition(|pair| pair[0].origin != pair[1].origin);
    let run = &run[..last_move.map_or(0, |place| place + 2)];
    let mut points = Vec::new();
    let mut covered = 0.0;
    let mut is_linked = false;
    for (index, snapshot) in run.iter().enumerate() {
        covered += run[..index]
            .last()
            .map_or(spacing, |before| leg(before, snapshot));
        is_linked &= snapshot.is_linked;
        if covered >= spacing || index == run.len() - 1 {
            points.push(Waypoint {
                ms: snapshot.ms - start_ms,
                origin: snapshot.place(),
                place: weighted(snapshot),
                is_linked,
            });
            (covered, is_linked) = (0.0, true);
        }
    }
    points
}

/// For each of our waypoints, the one of theirs that answers to it. Neither route may go backward,
/// so one that crosses itself is not confused: this is dynamic time warping. Unless both finish, the
/// match ends with whichever route ends first.
fn matches(ours: &[Waypoint], theirs: &[Waypoint], both_finish: bool) -> Vec<usize> {
    let apart = |(our, their): (usize, usize)| distance(ours[our].place, theirs[their].place);
    let mut costs = vec![vec![0.0; theirs.len()]; ours.len()];
    let cheapest_before = |costs: &[Vec<f64>], (our, their): (usize, usize)| {
        let before = [(1, 1), (1, 0), (0, 1)].into_iter();
        let cells =
            before.filter_map(|(up, left)| our.checked_sub(up).zip(their.checked_sub(left)));
        cells.min_by(|one, other| costs[one.0][one.1].total_cmp(&costs[other.0][other.1]))
    };
    for cell in (0..ours.len()).flat_map(|our| (0..theirs.len()).map(move |their| (our, their))) {
        let so_far = cheapest_before(&costs, cell).map_or(0.0, |(our, their)| costs[our][their]);
        costs[cell.0][cell.1] = so_far + apart(cell);
    }

    let corner = (ours.len() - 1, theirs.len() - 1);
    let edges = (0..corner.0)
        .map(|our| (our, corner.1))
        .chain((0..=corner.1).map(|their| (corner.0, their)));
    let mean_cost = |&(our, their): &(usize, usize)| costs[our][their] / (our + their + 1) as f64;
    let open_end = edges.min_by(|one, other| mean_cost(one).total_cmp(&mean_cost(other)));
    let end = open_end.filter(|_| !both_finish).unwrap_or(corner);

    let mut nearest: Vec<Option<usize>> = vec![None; end.0 + 1];
    for (our, their) in std::iter::successors(Some(end), |&cell| cheapest_before(&costs, cell)) {
        if nearest[our].is_none_or(|known| apart((our, their)) <= apart((our, known))) {
            nearest[our] = Some(their);
        }
    }
    nearest.into_iter().flatten().collect()
}

/// How near a route comes to a place on either side of one of its waypoints, and when.
fn passing(route: &[Waypoint], near: usize, place: [f64; 3]) -> (f64, f64) {
    let legs = route[near.saturating_sub(1)..route.len().min(near + 2)].windows(2);
    let along_legs = legs.filter(|leg| leg[1].is_linked).map(|leg| {
        let [from, to] = [leg[0], leg[1]];
        let dot = |end: [f64; 3]| -> f64 {
            (0..3)
                .map(|axis| (end[axis] - from.place[axis]) * (to.place[axis] - from.place[axis]))
                .sum()
        };
        let share = (dot(place) / dot(to.place).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        let spot =
            [0, 1, 2].map(|axis| from.place[axis] + share * (to.place[axis] - from.place[axis]));
        (distance(spot, place), from.ms + share * (to.ms - from.ms))
    });
    let at_waypoint = (distance(route[near].place, place), route[near].ms);
    along_legs.fold(
        at_waypoint,
        |best, next| if next.0 < best.0 { next } else { best },
    )
}
