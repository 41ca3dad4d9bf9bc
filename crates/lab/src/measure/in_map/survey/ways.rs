//! Every way that is known from one place to another, for each player.

use hangtime_core::Vec3;
use pathfinding::directed::bfs::bfs_reach;
use pathfinding::directed::dijkstra::dijkstra_reach;
use rustc_hash::{FxHashMap, FxHashSet};

use super::ground::{Ground, TileId};

/// What a hop leads to is looked for within this time of its end.
const SOON_MS: u32 = 1500;

/// Somewhere that a player can be. Each has its index in the ground, or among the map's entities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Node {
    /// It leads to every spawn point.
    Start,
    Tile(TileId),
    Trigger(usize),
    Mover(usize),
    Item(usize),
}

/// The hardest thing that a way asks of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Running, jumping, swimming, and steering in the air.
    Plain,
    /// Strafing in the air.
    Strafing,
    /// A circle jump.
    Circle,
}

/// What a way needs of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Means {
    /// Only its floors and its water.
    Foot,
    /// A pad or a teleporter.
    Trigger,
    /// A lift, a train or the like. Those are not stepped, so the way is only likely.
    Mover,
}

/// How a player gets somewhere from a spawn point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// What it needs of the map.
    pub means: Means,
    /// What it needs of the player.
    pub effort: Effort,
}

impl Access {
    pub(super) const ANY: Self = Self {
        means: Means::Mover,
        effort: Effort::Circle,
    };

    pub(super) const STEPPED: Self = Self {
        means: Means::Trigger,
        effort: Effort::Circle,
    };

    /// From the easiest. A way that has been stepped comes before any that needs a mover.
    fn all() -> impl Iterator<Item = Self> {
        let efforts = [Effort::Plain, Effort::Strafing, Effort::Circle].into_iter();
        let by = |means| move |effort| Self { means, effort };
        let stepped = efforts
            .clone()
            .flat_map(move |it| [by(Means::Foot)(it), by(Means::Trigger)(it)]);
        stepped.chain(efforts.map(by(Means::Mover)))
    }
}

/// One player's way between two nodes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hop {
    pub from: Node,
    pub to: Node,
    pub take_off: Vec3,
    /// Where the player comes to rest, or touches what it leads to.
    pub end: Vec3,
    /// From the take-off to the end.
    pub seconds: f32,
    pub effort: Effort,
    pub form: Form,
}

/// How a hop gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// By a jump or a pad's flight, which a leap can show.
    Leap,
    /// By any other one move.
    Direct,
    /// By several, and so it is a way round a jump between its ends.
    Roundabout,
}

/// One player's ways, besides walking.
pub(super) struct Ways {
    pub hops: Vec<Hop>,
    /// The indexes of those that start at each node.
    leaving: FxHashMap<Node, Vec<usize>>,
    pub run_speed: f32,
}

/// The two ends of a jump, each with the tiles that are near it.
pub(super) struct Span {
    from: Vec<Node>,
    to: Vec<Node>,
    /// A hop that ends lower than this is a lesser climb.
    pub lowest: f32,
    /// Whether a short walk leads up this climb too. A jump may then glance up that, and prove nothing of the ledge.
    pub has_a_ramp: bool,
}

impl Span {
    pub fn new(ground: &Ground, [from, to]: [Node; 2], [take_off, end]: [Vec3; 2]) -> Self {
        let near = |node| match node {
            Node::Tile(tile) => ground.near(tile).into_iter().map(Node::Tile).collect(),
            other => vec![other],
        };
        // Halfway up some stairs, a lower stair is as good. At the top of a ledge, a ramp to it is another way.
        let (is_a_climb, has_a_ramp) = match (from, to) {
            (Node::Tile(foot), Node::Tile(top))
                if end.z - take_off.z > ground.place.step_height && ground.is_a_top(top, end.z) =>
            {
                (true, ground.within_a_short_walk(top).contains(&foot))
            }
            _ => (false, false),
        };
        Self {
            from: near(from),
            to: near(to),
            lowest: if is_a_climb { end.z - 1.0 } else { f32::MIN },
            has_a_ramp,
        }
    }

    pub fn of(ground: &Ground, hop: &Hop) -> Self {
        Self::new(ground, [hop.from, hop.to], [hop.take_off, hop.end])
    }

    /// Whether a short walk does as well.
    pub fn is_a_walk(&self, ground: &Ground) -> bool {
        let enters = |node: &Node| match *node {
            Node::Tile(tile) => {
                let mut triggers = ground.tiles[tile].triggers.iter();
                triggers.any(|&(trigger, _)| self.to[0] == Node::Trigger(trigger))
            }
            _ => false,
        };
        let is_shared = |node: &Node| self.lowest == f32::MIN && self.to.contains(node);
        self.from.iter().any(|node| enters(node) || is_shared(node))
    }

    pub fn starts(&self) -> impl Iterator<Item = Node> {
        self.from.iter().copied()
    }

    pub fn ends(&self) -> impl Iterator<Item = Node> {
        self.to.iter().copied()
    }

    pub fn ends_near(&self, hop: &Hop) -> bool {
        self.to.contains(&hop.to) && hop.end.z >= self.lowest
    }
}

impl Ways {
    pub fn new(run_speed: f32) -> Self {
        Self {
            hops: Vec::new(),
            leaving: FxHashMap::default(),
            run_speed: run_speed.max(1.0),
        }
    }

    pub fn add(&mut self, hop: Hop) {
        self.leaving
            .entry(hop.from)
            .or_default()
            .push(self.hops.len());
        self.hops.push(hop);
    }

    /// The least effort by which a hop goes from near one end of a span to near the other.
    pub fn effort_over(&self, span: &Span) -> Option<Effort> {
        let hops = span.from.iter().flat_map(|&node| self.hops_from(node));
        hops.filter(|hop| hop.form != Form::Roundabout && span.ends_near(hop))
            .map(|hop| hop.effort)
            .min()
    }

    /// All that the player can get to from a spawn point, with no more than this.
    pub fn reach(&self, ground: &Ground, most: Access) -> FxHashSet<Node> {
        self.reach_from(ground, Node::Start, most, |_| true)
            .collect()
    }

    /// The easiest way to each of the map's items.
    pub fn access_to_items(&self, ground: &Ground) -> Vec<Option<Access>> {
        let reaches = Vec::from_iter(Access::all().map(|most| (most, self.reach(ground, most))));
        let easiest = |item| {
            Some(
                reaches
                    .iter()
                    .find(|(_, reach)| reach.contains(&Node::Item(item)))?
                    .0,
            )
        };
        (0..ground.place.world().map().entities.items.len())
            .map(easiest)
            .collect()
    }

    /// All that the player can get to from any node, by way of those that are allowed.
    pub fn reach_from<'a>(
        &'a self,
        ground: &'a Ground,
        start: Node,
        most: Access,
        is_allowed: impl Fn(&Node) -> bool + Copy + 'a,
    ) -> impl Iterator<Item = Node> + 'a {
        bfs_reach(start, move |&node| {
            self.onward(ground, node, most)
                .map(|(next, _)| next)
                .filter(is_allowed)
        })
    }

    /// The most time that having a hop would save, on the way from its start to any item or open ground that is soon
    /// got to after it. A perch that leads nowhere saves none. It is `None` if there is no other way to one of those.
    pub fn seconds_saved_by(&self, ground: &Ground, hop: &Hop) -> Option<f32> {
        let by_time = |start: &Node| {
            dijkstra_reach(start, |&node| {
                let ways = self.onward(ground, node, Access::ANY);
                ways.map(|(next, seconds)| (next, (seconds * 1000.0) as u32))
            })
        };
        let is_worth_going_to = |node: &Node| match *node {
            Node::Tile(tile) => ground.tiles[tile].is_open(),
            other => matches!(other, Node::Item(_)),
        };
        let soon = by_time(&hop.to).take_while(|it| it.total_cost <= SOON_MS);
        let mut goals = FxHashMap::from_iter(
            soon.filter(|it| is_worth_going_to(&it.node))
                .map(|it| (it.node, it.total_cost)),
        );
        let (mut ways_round, mut most_ms) = (by_time(&hop.from), 0);
        while !goals.is_empty() {
            let next = ways_round.next()?;
            if let Some(ms_after) = goals.remove(&next.node) {
                most_ms = most_ms.max(next.total_cost.saturating_sub(ms_after));
            }
        }
        Some(most_ms as f32 / 1000.0 - self.seconds_of(ground, hop))
    }

    fn hops_from(&self, node: Node) -> impl Iterator<Item = &Hop> {
        let indexes = self.leaving.get(&node).into_iter().flatten();
        indexes.map(|&index| &self.hops[index])
    }

    /// Each node that is one walk or one hop away, and the seconds that it takes.
    fn onward<'a>(
        &'a self,
        ground: &'a Ground,
        node: Node,
        most: Access,
    ) -> impl Iterator<Item = (Node, f32)> + 'a {
        let tile = match node {
            Node::Tile(tile) => Some(&ground.tiles[tile]),
            _ => None,
        };
        let walks = tile.into_iter().flat_map(move |tile| {
            let to_tile = move |&other: &TileId| {
                let length = (ground.tiles[other].middle - tile.middle).flat().length();
                (Node::Tile(other), length / self.run_speed)
            };
            let to_triggers = tile
                .triggers
                .iter()
                .map(|&(it, _)| (Node::Trigger(it), 0.0));
            tile.neighbours.iter().map(to_tile).chain(to_triggers)
        });
        let hops = self
            .hops_from(node)
            .filter(move |hop| hop.effort <= most.effort);
        let hops = hops.map(move |hop| (hop.to, self.seconds_of(ground, hop)));
        walks.chain(hops).filter(move |(next, _)| match next {
            Node::Trigger(_) => most.means >= Means::Trigger,
            Node::Mover(_) => most.means >= Means::Mover,
            _ => true,
        })
    }

    /// With the walks from the middle of one tile, and to that of the other.
    fn seconds_of(&self, ground: &Ground, hop: &Hop) -> f32 {
        let walk = |node, place: Vec3| match node {
            Node::Tile(tile) => (ground.tiles[tile].middle - place).flat().length(),
            _ => 0.0,
        };
        hop.seconds + (walk(hop.from, hop.take_off) + walk(hop.to, hop.end)) / self.run_speed
    }
}
