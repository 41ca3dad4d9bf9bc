//! Finding every jump in a map that some players make and others don't.
//!
//! - `ground` finds where a player can walk, outward from the spawn points.
//! - `scout` and `launch` shortlist the lines that may lead elsewhere, and `lead` steps them for each player.
//! - `atlas` gathers those into each player's `ways`, until no new ground is found.
//! - `suspect` picks the hops that not everyone has, and ranks them.
//! - `verdict` settles each by the whole search of a leap.
//!
//! Work is shared out in batches that don't depend on the number of cores, so results are the same everywhere.

mod arc;
mod atlas;
mod attempt;
mod coasting;
mod ground;
mod launch;
mod lead;
mod scout;
mod spot;
mod suspect;
mod traveller;
mod verdict;
mod ways;

use std::cmp::Reverse;
use std::sync::Arc;

use hangtime_map::Map;
use rustc_hash::{FxHashMap, FxHashSet};

use super::place::MapPlace;
use crate::work::Work;
use atlas::Atlas;
pub use ground::TooLarge;
pub use suspect::Worth;
use suspect::{Reach, Suspect};
pub use traveller::Player;
pub use verdict::{JumpKind, Verdict};
pub use ways::{Access, Effort, Means};
use ways::{Hop, Node, Span};

/// So many of a jump's take-offs are put to a leap's search, before it is given up as one that no link can show.
const MAX_TRIALS: usize = 3;
/// So many suspects are settled in the first batch. Each later batch is twice the last, up to the second figure.
const BATCH: [usize; 2] = [4, 64];
/// The share of the progress that the finding of ways is given.
const ATLAS_SHARE: f64 = 0.5;

/// A survey under way.
pub struct Survey {
    atlas: Atlas,
    stage: Stage,
    /// The pads that some miss with no keys.
    pads: Vec<Suspect>,
    /// By the take-off and the end of each suspect that has been tried.
    verdicts: FxHashMap<[u32; 6], Option<Verdict>>,
    jumps: Vec<UnfairJump>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Exploring,
    /// With the size of the next batch.
    Settling(usize),
    Done,
}

/// A jump or a pad that some players make and others don't.
#[derive(Clone, Debug)]
pub struct UnfairJump {
    /// Who makes it, and how it might be mended.
    pub verdict: Verdict,
    /// What they gain by it.
    pub worth: Worth,
}

impl Survey {
    /// The players must all be of one size. The lowest step among them is what counts as a walk.
    pub async fn begin(map: &Arc<Map>, players: &[Player], work: &Work) -> Result<Self, TooLarge> {
        let places = players.iter().map(|it| MapPlace::new(map, &it.setup));
        let place = places.min_by(|one, other| one.step_height.total_cmp(&other.step_height));
        Ok(Self {
            atlas: Atlas::begin(place.expect("a survey has a player"), players, work).await?,
            stage: Stage::Exploring,
            pads: Vec::new(),
            verdicts: FxHashMap::default(),
            jumps: Vec::new(),
        })
    }

    /// Does the next part of the work, after which there may be more jumps.
    pub async fn advance(&mut self, work: &Work) -> Result<(), TooLarge> {
        match self.stage {
            Stage::Exploring if self.atlas.advance(work).await? => {
                work.show_progress(ATLAS_SHARE * self.atlas.progress());
                // One that is settled early gives a reader something to look at.
                if self.jumps.is_empty() {
                    self.settle(1, work).await;
                }
            }
            Stage::Exploring => {
                self.atlas.grab_items(work).await?;
                let suspect_of = async |&(pad, _): &_, work: &Work| {
                    coasting::suspect_of(pad, &self.atlas, work).await
                };
                self.pads = work
                    .each(&self.atlas.entries, suspect_of)
                    .await
                    .into_iter()
                    .flatten()
                    .collect();
                self.stage = Stage::Settling(BATCH[0]);
            }
            Stage::Settling(batch) => {
                let left = self.settle(batch, work).await;
                let done = self.verdicts.len() as f64;
                work.show_progress(
                    ATLAS_SHARE + (1.0 - ATLAS_SHARE) * done / (done + left as f64).max(1.0),
                );
                self.stage = match left {
                    0 => Stage::Done,
                    _ => Stage::Settling(BATCH[1].min(2 * batch)),
                };
            }
            Stage::Done => {}
        }
        Ok(())
    }

    /// Whether all has been found that will be.
    pub fn is_done(&self) -> bool {
        self.stage == Stage::Done
    }

    /// Those that have been found so far, from the one that is worth most.
    pub fn jumps(&self) -> &[UnfairJump] {
        &self.jumps
    }

    /// For each player, and each of the map's items: the easiest way to it that has been found.
    pub fn access_to_items(&self) -> Vec<Vec<Option<Access>>> {
        let ground = &self.atlas.ground;
        let items = 0..ground.place.world().map().entities.items.len();
        let of_player = |ways: &ways::Ways| {
            let reaches = Vec::from_iter(Access::all().map(|it| (it, ways.reach(ground, it))));
            let easiest = |item| {
                Some(
                    reaches
                        .iter()
                        .find(|(_, it)| it.contains(&Node::Item(item)))?
                        .0,
                )
            };
            items.clone().map(easiest).collect()
        };
        self.atlas
            .travellers
            .iter()
            .map(|it| of_player(&it.ways))
            .collect()
    }

    /// Settles up to so many suspects, the best first, and lists the jumps afresh. It gives how many were open.
    async fn settle(&mut self, count: usize, work: &Work) -> usize {
        let open = self.review(work).await;
        let batch = &open[..count.min(open.len())];
        let verdict_on =
            async |suspect: &Suspect, work: &Work| Verdict::on(suspect, &self.atlas, work).await;
        for (suspect, verdict) in batch.iter().zip(work.each(batch, verdict_on).await) {
            let makes = verdict.iter().flat_map(|it| &it.makes);
            for ((traveller, &makes), &was_seen) in self
                .atlas
                .travellers
                .iter_mut()
                .zip(makes)
                .zip(&suspect.makes)
            {
                if makes && !was_seen {
                    let effort = traveller.skills[traveller.skills.len() - 1].effort;
                    traveller.ways.add(Hop {
                        effort,
                        is_a_leap: false,
                        ..suspect.hop
                    });
                }
            }
            self.verdicts.insert(key_of(suspect), verdict);
        }
        if !batch.is_empty() {
            self.review(work).await;
        }
        open.len()
    }

    /// Lists the jumps that are settled, and gives a suspect for each of the others.
    async fn review(&mut self, work: &Work) -> Vec<Suspect> {
        let (atlas, reach) = (&self.atlas, Reach::of(&self.atlas));
        let mut suspects = Suspect::all(atlas, &reach);
        suspects.extend(self.pads.iter().cloned());
        let appraise = async |suspect: &Suspect, work: &Work| suspect.appraise(atlas, &reach, work);
        let worths = work.each(&suspects, appraise).await;
        suspects
            .iter_mut()
            .zip(worths)
            .for_each(|(suspect, worth)| suspect.worth = worth);
        suspects.retain(|it| {
            it.coasts || matches!(it.hop.from, Node::Tile(_)) || matches!(it.worth, Worth::Items(_))
        });
        let (mut open, mut jumps) = (Vec::new(), Vec::new());
        let mut served: Vec<(Vec<bool>, FxHashSet<Node>)> = Vec::new();
        for members in Suspect::into_jumps(suspects, atlas) {
            let best = &members[0];
            let is_served = served.iter().any(|(makes, place)| {
                place.contains(&best.hop.to)
                    && makes
                        .iter()
                        .zip(&best.makes)
                        .all(|(easier, own)| easier >= own)
            });
            let verdict_of = |it: &Suspect| self.verdicts.get(&key_of(it));
            let confirmed = members.iter().find_map(|it| {
                let verdict = verdict_of(it)?.as_ref().filter(|verdict| {
                    verdict.makes == it.makes || it.coasts && verdict.is_unfair()
                })?;
                Some((it, verdict))
            });
            let untried = members
                .iter()
                .take(MAX_TRIALS)
                .find(|it| verdict_of(it).is_none());
            match (confirmed, untried) {
                (None, Some(suspect)) if !is_served || matches!(best.worth, Worth::Items(_)) => {
                    open.push(suspect.clone())
                }
                _ if is_served => continue,
                (Some((suspect, verdict)), _) => jumps.push(UnfairJump {
                    verdict: verdict.clone(),
                    worth: suspect.worth.clone(),
                }),
                _ => continue,
            }
            served.push((best.makes.clone(), place_of(&members, atlas, &reach)));
        }
        jumps.sort_by_key(|it: &UnfairJump| Reverse(it.worth.rank(atlas)));
        self.jumps = jumps;
        open
    }
}

/// The tiles that a jump leads to: those near its landings, and all that it opens to players who fail it.
fn place_of(members: &[Suspect], atlas: &Atlas, reach: &Reach) -> FxHashSet<Node> {
    let (ground, best) = (&atlas.ground, &members[0]);
    let mut place = FxHashSet::from_iter(
        members
            .iter()
            .flat_map(|it| Span::of(ground, &it.hop).ends().collect::<Vec<_>>()),
    );
    let is_closed = (0..best.makes.len()).any(|player| !reach.has(player, best.hop.to));
    if let (true, Node::Tile(tile)) = (is_closed, best.hop.to) {
        place.extend(ground.walks_from(tile).map(Node::Tile));
    }
    place
}

fn key_of(suspect: &Suspect) -> [u32; 6] {
    let Hop { take_off, end, .. } = suspect.hop;
    [take_off.x, take_off.y, take_off.z, end.x, end.y, end.z].map(f32::to_bits)
}
