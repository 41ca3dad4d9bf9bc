//! The places that have a jump listed, so that a lesser one to the same place is left out.

use rustc_hash::FxHashMap;

use super::atlas::Atlas;
use super::suspect::{Reach, Suspect};
use super::ways::{Node, Span};

/// For each tile, who makes each of the jumps that lead to it.
#[derive(Default)]
pub(super) struct Places(FxHashMap<Node, Vec<Vec<bool>>>);

impl Places {
    /// A jump leads to the tiles near its landings. Where some players can't get there at all, it leads to all that
    /// can be walked to from them.
    pub fn add(&mut self, members: &[Suspect], atlas: &Atlas, reach: &Reach) {
        let (ground, best) = (&atlas.ground, &members[0]);
        let mut place = Vec::new();
        for member in members {
            place.extend(Span::of(ground, &member.hop).ends());
        }
        if let Node::Tile(tile) = best.hop.to
            && (0..best.makes.len()).any(|player| !reach.has(player, best.hop.to))
        {
            place.extend(ground.walks_from(tile).map(Node::Tile));
        }
        for node in place {
            let jumps = self.0.entry(node).or_default();
            if !jumps.contains(&best.makes) {
                jumps.push(best.makes.clone());
            }
        }
    }

    /// Whether all who make a jump have a listed one to the same place. A pad that needs steering is always listed.
    pub fn serve(&self, suspect: &Suspect) -> bool {
        let mut jumps = self.0.get(&suspect.hop.to).into_iter().flatten();
        !suspect.coasts
            && jumps.any(|makes| {
                makes
                    .iter()
                    .zip(&suspect.makes)
                    .all(|(listed, own)| listed >= own)
            })
    }
}
