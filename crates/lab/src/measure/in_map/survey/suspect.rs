//! Jumps that some players have been seen to make and others have not, and what each is worth.

use rustc_hash::FxHashSet;

use super::atlas::Atlas;
use super::traveller::Traveller;
use super::ways::{Access, Form, Hop, Node, Span};
use crate::work::Work;

/// A jump that saves less than this is no short cut.
const MIN_SAVING_MS: u32 = 1000;
/// Finding the time of the way round costs about as much as this many steps of the game.
const WORTH_COST: u64 = 200;

/// What a jump gives those who make it, from the least.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    /// The others' ways are still being found.
    Unknown,
    /// The others get there about as soon, or it is a perch that leads nowhere.
    Nothing,
    /// A place that the others have no way to from there, with no item of its own.
    Place,
    /// A pad's platform, which the others miss unless they steer.
    Platform,
    /// The others' best way from its take-off takes this much longer.
    ShortCut {
        /// By running, with no strafing.
        saved_ms: u32,
    },
    /// From its take-off the others have no way back to most of the map.
    WayOut,
    /// It is a pad that usually kills these players, unless they steer.
    Life(Vec<usize>),
    /// The others have no way to these items. The best comes first.
    Items(Vec<usize>),
}

impl Worth {
    pub(super) fn is_nearly(&self, better: &Self) -> bool {
        match (self, better) {
            (Self::ShortCut { saved_ms }, Self::ShortCut { saved_ms: most }) => {
                saved_ms + MIN_SAVING_MS >= *most
            }
            _ => self == better,
        }
    }

    /// Greater for the better, where the items of `map` are compared by their kinds.
    pub(super) fn rank(&self, atlas: &Atlas) -> (u8, u32) {
        let items = &atlas.ground.place.world().map().entities.items;
        match self {
            Self::Unknown | Self::Nothing => (0, 0),
            Self::Place => (1, 0),
            Self::Platform => (2, 0),
            Self::ShortCut { saved_ms } => (3, *saved_ms),
            Self::WayOut => (4, 0),
            Self::Life(_) => (5, 0),
            Self::Items(all) => (6, u32::MAX - items[all[0]].kind as u32),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Suspect {
    pub hop: Hop,
    /// Whether each player has a hop like it.
    pub makes: Vec<bool>,
    /// Whether it is a pad's flight with no keys held.
    pub coasts: bool,
    pub worth: Worth,
}

/// What each player can get to from a spawn point.
pub(super) struct Reach(Vec<FxHashSet<Node>>);

impl Reach {
    pub fn of(atlas: &Atlas) -> Self {
        let ways = atlas.travellers.iter().map(|it| &it.ways);
        Self(
            ways.map(|it| it.reach(&atlas.ground, Access::ANY))
                .collect(),
        )
    }

    pub fn has(&self, player: usize, node: Node) -> bool {
        self.0[player].contains(&node)
    }
}

impl Suspect {
    /// Every hop that a player who can get to it has, and another has nothing like. Its worth is yet to be found.
    pub fn all(atlas: &Atlas, reach: &Reach) -> Vec<Self> {
        let suspect = |(player, hop): (usize, &Hop)| {
            let makes = makers(atlas, hop);
            (reach.has(player, hop.from) && makes[player] && makes.contains(&false)).then_some(
                Self {
                    hop: *hop,
                    makes,
                    coasts: false,
                    worth: Worth::Nothing,
                },
            )
        };
        let travellers = atlas.travellers.iter().enumerate();
        let hops =
            travellers.flat_map(|(player, it)| it.ways.hops.iter().map(move |hop| (player, hop)));
        hops.filter(|(_, hop)| hop.form == Form::Leap)
            .filter_map(suspect)
            .collect()
    }

    /// Whether it is worth settling. Steering takes a pad's flight to countless places, so that counts only if it
    /// leads to an item.
    pub fn is_of_note(&self, atlas: &Atlas) -> bool {
        let is_a_jump = matches!(self.hop.from, Node::Tile(_));
        self.is_vital() || is_a_jump && self.losers_are_outjumped(atlas).any(|is| is)
    }

    /// Whether it can be listed as it stands. Where a player fails who jumps further than one who succeeds, the cause
    /// is nearly always luck with a tiny foothold.
    pub fn is_credible(&self, atlas: &Atlas) -> bool {
        self.is_vital() || self.losers_are_outjumped(atlas).all(|is| is)
    }

    pub fn leads_to_items(&self) -> bool {
        matches!(self.worth, Worth::Items(_))
    }

    fn is_vital(&self) -> bool {
        self.coasts || self.leads_to_items()
    }

    fn losers_are_outjumped(&self, atlas: &Atlas) -> impl Iterator<Item = bool> {
        let those_who = move |makes| {
            let all = atlas.travellers.iter().zip(&self.makes);
            all.filter(move |(_, own)| **own == makes)
                .map(|(traveller, _)| traveller)
        };
        let rise = self.hop.end.z - self.hop.take_off.z;
        those_who(false).map(move |loser| those_who(true).all(|maker| !loser.outjumps(maker, rise)))
    }

    /// The most that it is worth against any player who fails.
    pub fn appraise(&self, atlas: &Atlas, reach: &Reach, work: &Work) -> Worth {
        let losers = (0..self.makes.len()).filter(|&player| !self.makes[player]);
        let worths = losers.map(|loser| self.worth_against(loser, atlas, reach, work));
        worths
            .chain([self.worth.clone()])
            .max_by_key(|worth| worth.rank(atlas))
            .unwrap_or(Worth::Nothing)
    }

    fn worth_against(&self, loser: usize, atlas: &Atlas, reach: &Reach, work: &Work) -> Worth {
        let (ground, hop) = (&atlas.ground, &self.hop);
        work.spend(WORTH_COST);
        let ways = &atlas.travellers[loser].ways;
        let is_closed = move |node: &Node| !reach.has(loser, *node);
        if is_closed(&hop.to) {
            // Where the take-off is closed too, some earlier jump may be all that bars the way.
            let mut onward = ways.reach_from(ground, hop.from, Access::ANY, is_closed);
            if onward.any(|node| node == hop.to) {
                return Worth::Nothing;
            }
            let makers = atlas
                .travellers
                .iter()
                .zip(&self.makes)
                .filter(|(_, makes)| **makes);
            let beyond = makers.flat_map(|(maker, _)| {
                maker
                    .ways
                    .reach_from(ground, hop.to, Access::ANY, is_closed)
            });
            let mut items = Vec::from_iter(beyond.filter_map(|node| match node {
                Node::Item(item) => Some(item),
                _ => None,
            }));
            let all = &ground.place.world().map().entities.items;
            items.sort_by_key(|&item| (all[item].kind, item));
            items.dedup();
            return if items.is_empty() {
                Worth::Place
            } else {
                Worth::Items(items)
            };
        } else if is_closed(&hop.from) {
            return Worth::Nothing;
        }
        match ways.seconds_saved_by(ground, hop) {
            None if 2 * ways
                .reach_from(ground, hop.from, Access::ANY, |_| true)
                .count()
                < reach.0[loser].len() =>
            {
                Worth::WayOut
            }
            None => Worth::Place,
            Some(seconds) => match (seconds * 1000.0) as u32 {
                ..MIN_SAVING_MS => Worth::Nothing,
                saved_ms => Worth::ShortCut { saved_ms },
            },
        }
    }
}

/// Whether each player has a hop like this one, or can walk it.
pub(super) fn makers(atlas: &Atlas, hop: &Hop) -> Vec<bool> {
    let span = Span::of(&atlas.ground, hop);
    let is_a_walk = span.is_a_walk(&atlas.ground);
    let has_one = |it: &Traveller| {
        let is_high_enough = !span.has_a_ramp || it.best_arc().ledge >= hop.end.z - hop.take_off.z;
        is_high_enough && it.ways.effort_over(&span).is_some()
    };
    atlas
        .travellers
        .iter()
        .map(|it| is_a_walk || has_one(it))
        .collect()
}
