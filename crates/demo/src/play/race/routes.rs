//! Two routes through one map, matched place by place.

use std::cmp::Ordering;

use super::Lead;
use crate::demo::Snapshot;
use crate::demo::pair::distance;

/// Each route is cut into about this many pieces, so that matching them takes a fixed time.
const MAX_WAYPOINTS: usize = 1000;
/// Routes further apart than this have parted.
pub(super) const SAME_PLACE: f64 = 192.0;
/// Routes that go on to part have begun to once they draw apart by this much for each unit travelled.
const MIN_FORK_SLOPE: f64 = 0.1;
const MIN_SPACING: f64 = 4.0;
/// Height counts for little, or two players would seem apart whenever they jump out of step.
const HEIGHT_WEIGHT: f64 = 0.2;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Waypoint {
    ms: f64,
    origin: [f64; 3],
    /// With its height weighted.
    place: [f64; 3],
    /// Whether the player moved here from the one before, and was not teleported.
    is_linked: bool,
}

pub(super) struct Routes {
    sides: [Vec<Waypoint>; 2],
    /// How far apart two waypoints can be, and still be of one place.
    reach: f64,
}

impl Routes {
    /// There are none if either never moves.
    pub fn of(runs: [&[Snapshot]; 2], starts_ms: [f64; 2]) -> Option<Self> {
        let longest = route_length(runs[0]).max(route_length(runs[1]));
        let spacing = (longest / MAX_WAYPOINTS as f64).max(MIN_SPACING);
        let sides = [0, 1].map(|side| waypoints(runs[side], starts_ms[side], spacing));
        let reach = SAME_PLACE.max(spacing);
        let both_move = sides.iter().all(|side| side.len() >= 2);
        both_move.then_some(Self { sides, reach })
    }

    /// An order that depends on the routes alone, and not on which was given first.
    pub fn order(&self) -> Ordering {
        let [first, second] = &self.sides;
        first.partial_cmp(second).unwrap_or(Ordering::Equal)
    }

    /// How far one side is ahead at each of its waypoints.
    pub fn leads_of(&self, side: usize, both_finish: bool) -> Vec<Lead> {
        let [ours, theirs] = [side, 1 - side].map(|side| &self.sides[side][..]);
        let matches = matches(ours, theirs, both_finish);
        let passings: Vec<_> = matches
            .chunk_by(|one, next| one.0 == next.0)
            .map(|cells| {
                let place = ours[cells[0].0].place;
                let apart = |their: &usize| distance(theirs[*their].place, place);
                let all = cells.iter().map(|&(_, their)| their);
                let nearest = all.min_by(|one, other| apart(one).total_cmp(&apart(other)));
                passing(theirs, nearest.unwrap_or(cells[0].1), place)
            })
            .collect();

        let mut has_parted: Vec<_> = passings.iter().map(|at| at.apart > self.reach).collect();
        // They may leave our route and come back to the same place, so that all of ours is near theirs.
        for &(our, their) in &matches {
            has_parted[our] |= passing(ours, our, theirs[their].place).apart > self.reach;
        }
        widen_to_forks(&mut has_parted, ours, &passings);

        // Just past the end of their route it is still near, but they never came by.
        let their_end = theirs[theirs.len() - 1];
        let is_past_their_end = |our: usize| {
            let Passing { apart, ms } = passings[our];
            !both_finish && !has_parted[our] && ms >= their_end.ms && apart > 0.0
        };
        let last = (0..passings.len()).rfind(|&our| !is_past_their_end(our));

        let places = ours.iter().zip(passings).zip(has_parted);
        let places = places.take(last.map_or(0, |our| our + 1));
        let lead = |((point, passing), has_parted): ((&Waypoint, Passing), bool)| Lead {
            ms: point.ms,
            origin: point.origin,
            lead_ms: (!has_parted).then_some(passing.ms - point.ms),
        };
        places.map(lead).collect()
    }
}

/// Just past a fork the other route is still near, but its nearest point stays behind, which would
/// read as time lost. So each parting is widened to where the routes stop drawing together.
fn widen_to_forks(has_parted: &mut [bool], ours: &[Waypoint], passings: &[Passing]) {
    let draws_in = |from: usize, to: usize| {
        let travelled = distance(ours[from].place, ours[to].place);
        passings[from].apart - passings[to].apart > MIN_FORK_SLOPE * travelled
    };
    let inner = 1..has_parted.len().saturating_sub(1);
    for place in inner.clone() {
        has_parted[place] |= has_parted[place - 1] && draws_in(place, place + 1);
    }
    for place in inner.rev() {
        has_parted[place] |= has_parted[place + 1] && draws_in(place, place - 1);
    }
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

/// Which of our waypoints answer to which of theirs, in order. Neither route may go backward,
/// so one that crosses itself is not confused: this is dynamic time warping. Unless both finish, the
/// match ends with whichever route ends first.
fn matches(ours: &[Waypoint], theirs: &[Waypoint], both_finish: bool) -> Vec<(usize, usize)> {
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

    let backward = std::iter::successors(Some(end), |&cell| cheapest_before(&costs, cell));
    let mut cells: Vec<_> = backward.collect();
    cells.reverse();
    cells
}

/// How near a route comes to a place, and when.
#[derive(Clone, Copy)]
struct Passing {
    apart: f64,
    ms: f64,
}

/// It is looked for on either side of one of the route's waypoints.
fn passing(route: &[Waypoint], near: usize, place: [f64; 3]) -> Passing {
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
        Passing {
            apart: distance(spot, place),
            ms: from.ms + share * (to.ms - from.ms),
        }
    });
    let at_waypoint = Passing {
        apart: distance(route[near].place, place),
        ms: route[near].ms,
    };
    along_legs.fold(at_waypoint, |best, next| {
        if next.apart < best.apart { next } else { best }
    })
}
