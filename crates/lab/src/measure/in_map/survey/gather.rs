//! Gathering the suspects that are one jump from different take-offs.

use std::cmp::Reverse;

use hangtime_core::Vec3;
use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::FxHashMap;

use super::atlas::Atlas;
use super::ground::Ground;
use super::suspect::{Suspect, Worth};
use super::ways::{Node, Span};

/// Landings that are further apart than this are of different jumps, unless one ledge runs between them.
const MAX_APART: f32 = 320.0;
/// Perches in a row differ by no more than these in the height of their landings, and of their take-offs.
const SAME_HEIGHT: [f32; 2] = [4.0, 32.0];

/// The best jump comes first, and so does its best take-off.
pub(super) fn into_jumps(mut suspects: Vec<Suspect>, atlas: &Atlas) -> Vec<Vec<Suspect>> {
    suspects.sort_by_key(|it| {
        let makers = it.makes.iter().filter(|&&makes| makes).count();
        let length = (it.hop.end - it.hop.take_off).flat().length();
        (
            Reverse((it.worth.rank(atlas), it.coasts, makers)),
            length as u32,
        )
    });
    let mut landing_in: FxHashMap<[i32; 2], Vec<usize>> = FxHashMap::default();
    for (index, suspect) in suspects.iter().enumerate() {
        landing_in
            .entry(square_of(suspect.hop.end))
            .or_default()
            .push(index);
    }
    let around = |at: Vec3| {
        let [x, y] = square_of(at);
        let squares = (x - 1..=x + 1).flat_map(move |x| (y - 1..=y + 1).map(move |y| [x, y]));
        squares
            .filter_map(|square| landing_in.get(&square))
            .flatten()
            .copied()
    };
    let mut is_taken = vec![false; suspects.len()];
    let mut jumps = Vec::new();
    for (first, best) in suspects.iter().enumerate() {
        if is_taken[first] {
            continue;
        }
        let fellows = |&index: &usize| {
            let (own, span) = (
                &suspects[index],
                Span::of(&atlas.ground, &suspects[index].hop),
            );
            let is_a_fellow = |other: &Suspect| {
                let is_alongside =
                    span.starts().any(|it| it == other.hop.from) && span.ends_near(&other.hop);
                // Each pad needs a mend of its own.
                other.makes == best.makes
                    && !other.coasts
                    && !own.coasts
                    && (is_alongside || are_in_a_row(best, other, &atlas.ground))
            };
            Vec::from_iter(
                around(own.hop.end).filter(|&it| !is_taken[it] && is_a_fellow(&suspects[it])),
            )
        };
        let mut members = Vec::from_iter(bfs_reach(first, fellows));
        members.sort_unstable();
        members.iter().for_each(|&member| is_taken[member] = true);
        jumps.push(members.into_iter().map(|it| suspects[it].clone()).collect());
    }
    jumps
}

/// Whether they are perches at one height, as the pieces of a trim or a railing are.
fn are_in_a_row(one: &Suspect, other: &Suspect, ground: &Ground) -> bool {
    let is_a_perch = |it: &Suspect| match [it.hop.from, it.hop.to] {
        [Node::Tile(_), Node::Tile(to)] => {
            it.worth <= Worth::Place || !it.leads_to_items() && !ground.tiles[to].is_open()
        }
        _ => false,
    };
    let apart = one.hop.end - other.hop.end;
    is_a_perch(one)
        && is_a_perch(other)
        && apart.flat().length() <= MAX_APART
        && apart.z.abs() <= SAME_HEIGHT[0]
        && (one.hop.take_off.z - other.hop.take_off.z).abs() <= SAME_HEIGHT[1]
}

fn square_of(at: Vec3) -> [i32; 2] {
    [at.x, at.y].map(|part| (part / MAX_APART).floor() as i32)
}
