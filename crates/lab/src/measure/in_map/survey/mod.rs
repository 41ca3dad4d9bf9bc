//! Finding every jump in a map that some players make and others don't.
//!
//! - `ground` finds where a player can walk, outward from the spawn points.
//! - `scout` and `launch` shortlist the lines that may lead elsewhere, and `lead` steps them for each player.
//! - `atlas` gathers those into each player's `ways`, until no new ground is found.
//! - `suspect` picks the hops that not everyone has and ranks them; `gather` and `places` keep one for each place.
//! - `verdict` settles each by the whole search of a leap, and `scramble` then tries to refute those that matter.
//!
//! Work is shared out in batches that don't depend on the number of cores, so results are the same everywhere.

mod arc;
mod atlas;
mod attempt;
mod coasting;
mod gather;
mod ground;
mod launch;
mod lead;
mod places;
mod scout;
mod scramble;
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
use places::Places;
pub use suspect::Worth;
use suspect::{Reach, Suspect};
pub use traveller::Player;
pub use verdict::{JumpKind, Verdict};
pub use ways::{Access, Effort, Means};
use ways::{Hop, Node};

/// So many of a jump's take-offs are put to a leap's search, before it is given up as one that no link can show.
const MAX_TRIALS: usize = 3;
/// So many suspects are settled in the first batch. Each later batch is twice the last, up to the second figure or
/// else a third of what is left, since all the suspects are reviewed after each.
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
    /// The same, of those that have been scrambled for.
    scrambled: FxHashSet<[u32; 6]>,
    /// Those that have been confirmed, from the one that is worth most.
    listed: Vec<Suspect>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Glancing,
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

/// What a survey has found.
#[derive(Clone, Debug)]
pub struct Findings {
    /// Whom it compares.
    pub players: Vec<Player>,
    /// From the one that is worth most.
    pub jumps: Vec<UnfairJump>,
    /// Once it is done: for each player, and each of the map's items, the easiest way there that was found.
    pub access: Option<Vec<Vec<Option<Access>>>>,
}

impl Survey {
    /// The players must all be of one size. The lowest step among them is what counts as a walk.
    pub async fn begin(map: &Arc<Map>, players: &[Player], work: &Work) -> Result<Self, TooLarge> {
        let places = players.iter().map(|it| MapPlace::new(map, &it.setup));
        let place = places.min_by(|one, other| one.step_height.total_cmp(&other.step_height));
        Ok(Self {
            atlas: Atlas::begin(place.expect("a survey has a player"), players, work).await?,
            stage: Stage::Glancing,
            pads: Vec::new(),
            verdicts: FxHashMap::default(),
            scrambled: FxHashSet::default(),
            listed: Vec::new(),
        })
    }

    /// Does the next part of the work, after which there may be more jumps.
    pub async fn advance(&mut self, work: &Work) -> Result<(), TooLarge> {
        match self.stage {
            Stage::Glancing => {
                self.atlas.glance(work).await?;
                self.settle(2, work).await?;
                if self.listed.is_empty() {
                    self.pads = coasting::suspects(&self.atlas, work).await;
                    self.settle(2, work).await?;
                }
                self.stage = Stage::Exploring;
            }
            Stage::Exploring if self.atlas.advance(work).await? => {
                work.show_progress(ATLAS_SHARE * self.atlas.progress());
                // One that is settled early gives a reader something to look at.
                if self.listed.is_empty() {
                    self.settle(1, work).await?;
                }
            }
            Stage::Exploring => {
                self.atlas.grab_items(work).await?;
                self.pads = coasting::suspects(&self.atlas, work).await;
                self.stage = Stage::Settling(BATCH[0]);
            }
            Stage::Settling(batch) => {
                let left = self.settle(batch, work).await?;
                let done = self.verdicts.len() as f64;
                work.show_progress(
                    ATLAS_SHARE + (1.0 - ATLAS_SHARE) * done / (done + left as f64).max(1.0),
                );
                self.stage = match left {
                    0 if !self.scramble(work).await => Stage::Done,
                    _ => Stage::Settling((2 * batch).min(BATCH[1].max(left / 3))),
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

    /// How many jumps have been found so far.
    pub fn count(&self) -> usize {
        self.listed.len()
    }

    /// What has been found so far.
    pub fn findings(&self) -> Findings {
        let travellers = self.atlas.travellers.iter();
        let access = travellers
            .clone()
            .map(|it| it.ways.access_to_items(&self.atlas.ground));
        let jump_of = |suspect: &Suspect| {
            Some(UnfairJump {
                verdict: self.confirmed(suspect)?.clone(),
                worth: match self.stage {
                    Stage::Glancing | Stage::Exploring => Worth::Unknown,
                    Stage::Settling(_) | Stage::Done => suspect.worth.clone(),
                },
            })
        };
        Findings {
            players: travellers.map(|it| it.player).collect(),
            jumps: self.listed.iter().filter_map(jump_of).collect(),
            access: self.is_done().then(|| access.collect()),
        }
    }

    /// Settles up to so many suspects, the best first, and lists the jumps afresh. It gives how many were open.
    async fn settle(&mut self, count: usize, work: &Work) -> Result<usize, TooLarge> {
        let mut batch = self.review(work).await;
        let open = batch.len();
        batch.truncate(count);
        let jumps = batch.iter().filter(|it| !it.coasts).map(|it| it.hop);
        self.atlas.try_harder(jumps, work).await?;
        for suspect in batch.iter_mut().filter(|it| !it.coasts) {
            suspect.makes = suspect::makers(&self.atlas, &suspect.hop);
        }
        batch.retain(|suspect| suspect.makes.contains(&false));
        let verdict_on =
            async |suspect: &Suspect, work: &Work| Verdict::on(suspect, &self.atlas, work).await;
        for (suspect, verdict) in batch.iter().zip(work.each(&batch, verdict_on).await) {
            let makers = verdict.iter().flat_map(|it| it.makes.iter().enumerate());
            for (player, _) in makers.filter(|&(player, &makes)| makes && !suspect.makes[player]) {
                self.atlas.travellers[player].learn(suspect.hop);
            }
            self.verdicts.insert(key_of(suspect), verdict);
        }
        if open > 0 {
            self.review(work).await;
        }
        Ok(open)
    }

    /// Those who fail a jump that gains something try anything for it, once. It gives whether they found any new way.
    async fn scramble(&mut self, work: &Work) -> bool {
        let is_due = |suspect: &&Suspect| {
            matches!(suspect.hop.from, Node::Tile(_))
                && suspect.worth > Worth::Nothing
                && self.scrambled.insert(key_of(suspect))
        };
        scramble::for_losers(self.listed.iter().filter(is_due), &mut self.atlas, work).await
    }

    /// Lists the jumps that are settled, and gives a suspect for each of the others.
    async fn review(&mut self, work: &Work) -> Vec<Suspect> {
        let (atlas, reach) = (&self.atlas, Reach::of(&self.atlas));
        let mut suspects = Suspect::all(atlas, &reach);
        suspects.extend(self.pads.iter().cloned());
        let appraised = async |suspect: &Suspect, work: &Work| Suspect {
            worth: suspect.appraise(atlas, &reach, work),
            ..suspect.clone()
        };
        let mut suspects = work.each(&suspects, appraised).await;
        suspects.retain(|suspect| suspect.is_of_note(atlas));
        let (mut open, mut listed, mut places) = (Vec::new(), Vec::new(), Places::default());
        for members in gather::into_jumps(suspects, atlas) {
            let (best, is_served) = (&members[0], places.serve(&members[0]));
            // A take-off that was settled early stands for the jump, unless a much better one has turned up.
            let confirmed = members.iter().find(|it| self.confirmed(it).is_some());
            let is_settled = confirmed.is_some_and(|it| it.worth.is_nearly(&best.worth));
            let mut trials = members.iter().take(MAX_TRIALS);
            let untried = trials.find(|it| !is_settled && !self.verdicts.contains_key(&key_of(it)));
            // Any of the ways to an item may be one that all can take, so each is tried.
            open.extend(
                untried
                    .filter(|_| !is_served || best.leads_to_items())
                    .cloned(),
            );
            if is_served || confirmed.is_none() && untried.is_none() {
                continue;
            }
            listed.extend(confirmed.cloned());
            places.add(&members, atlas, &reach);
        }
        listed.sort_by_key(|it: &Suspect| Reverse(it.worth.rank(atlas)));
        self.listed = listed;
        open
    }

    fn confirmed(&self, suspect: &Suspect) -> Option<&Verdict> {
        let verdict = self.verdicts.get(&key_of(suspect))?.as_ref()?;
        let agrees = verdict.makes == suspect.makes || suspect.coasts && verdict.is_unfair();
        (agrees && suspect.is_credible(&self.atlas)).then_some(verdict)
    }
}

fn key_of(suspect: &Suspect) -> [u32; 6] {
    let Hop { take_off, end, .. } = suspect.hop;
    [take_off.x, take_off.y, take_off.z, end.x, end.y, end.z].map(f32::to_bits)
}
