//! The ground that players have got to, and where they can walk on it. It is found on a grid of spots, which
//! are gathered into tiles.

use hangtime_core::Vec3;
use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::FxHashMap;

use super::super::place::{MapPlace, STRIDE};
use super::spot::{self, COMPASS, Entry, Footing, Onward};
use crate::work::Work;

/// A tile is at most this many spots each way.
const SPOTS_A_SIDE: i32 = 4;
const OPEN_SPOTS: usize = 10;
/// No more ground than this is surveyed. It is 256 million square units.
pub const MAX_SPOTS: usize = 1_000_000;
/// Looking round one spot costs about as much as this many steps of the game.
const SPOT_COST: u64 = 6;
/// Places on a level are near each other if a walk of about this length joins them.
const NEAR: f32 = 160.0;

/// A map has more ground than can be surveyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl TooLarge {
    /// The most ground that a survey takes, in square units.
    pub const MAX_AREA: f64 = MAX_SPOTS as f64 * (STRIDE * STRIDE) as f64;
}

pub(super) type TileId = usize;

pub(super) struct Ground {
    pub place: MapPlace,
    pub tiles: Vec<Tile>,
    spots: Vec<Spot>,
    /// The spots over each square of the grid.
    columns: FxHashMap<[i32; 2], Vec<usize>>,
    /// The highest ledge that any of the players can jump onto.
    ledge: f32,
}

/// A place to stand. There is one for each floor in a square of the grid.
struct Spot {
    origin: Vec3,
    footing: Footing,
    tile: TileId,
}

/// Spots that are joined, close together, and on one level.
#[derive(Default)]
pub(super) struct Tile {
    /// The spot that is nearest to its middle.
    pub middle: Vec3,
    pub origins: Vec<Vec3>,
    /// The z of its highest spot.
    pub top: f32,
    /// Those that a stride leads to.
    pub neighbours: Vec<TileId>,
    /// The pads and teleporters that a stride leads into.
    pub triggers: Vec<Entry>,
    /// Its spots from which a jump may lead somewhere new, each with a bit for every such point of the compass.
    pub edges: Vec<(Vec3, u8)>,
}

/// What is round one spot.
#[derive(Default)]
struct Surroundings {
    joined: Vec<usize>,
    triggers: Vec<Entry>,
    edges: u8,
}

impl Ground {
    pub fn new(place: MapPlace, ledge: f32) -> Self {
        Self {
            place,
            tiles: Vec::new(),
            spots: Vec::new(),
            columns: FxHashMap::default(),
            ledge,
        }
    }

    /// The tile that a standing player is on, if that ground is known.
    pub fn tile_at(&self, origin: Vec3) -> Option<TileId> {
        let [x, y] = square_of(origin);
        let beside = COMPASS.iter().filter_map(|[across, along]| {
            self.spot_in([x + across, y + along], origin.z)
                .filter(|&spot| self.place.can_walk(origin, self.spots[spot].origin))
        });
        let spot = self
            .spot_in([x, y], origin.z)
            .into_iter()
            .chain(beside)
            .next()?;
        Some(self.spots[spot].tile)
    }

    /// The same. If the ground is new, all that can be walked to from there is added.
    pub async fn explore(&mut self, origin: Vec3, work: &Work) -> Result<TileId, TooLarge> {
        if let Some(tile) = self.tile_at(origin) {
            return Ok(tile);
        }
        let first = self.add_spot(origin);
        let mut found = Vec::new();
        while first + found.len() < self.spots.len() {
            if self.spots.len() > MAX_SPOTS {
                return Err(TooLarge);
            }
            found.push(self.look_round(first + found.len()));
            work.spend(SPOT_COST);
            work.pause().await;
        }
        self.add_tiles(first, &found);
        Ok(self.spots[first].tile)
    }

    /// A tile, and those on its level that a short walk leads to.
    pub fn near(&self, tile: TileId) -> Vec<TileId> {
        let middle = self.tiles[tile].middle;
        self.spread(tile, |other| {
            let offset = other.middle - middle;
            offset.flat().length() <= NEAR && offset.z.abs() <= self.place.step_height + 0.5
        })
    }

    /// The same on any level.
    pub fn within_a_short_walk(&self, tile: TileId) -> Vec<TileId> {
        let middle = self.tiles[tile].middle;
        self.spread(tile, |other| {
            (other.middle - middle).flat().length() <= NEAR
        })
    }

    /// Every tile that a walk of any length leads to.
    pub fn walks_from(&self, tile: TileId) -> impl Iterator<Item = TileId> {
        bfs_reach(tile, |&tile| self.tiles[tile].neighbours.iter().copied())
    }

    /// Whether no stride leads higher from a place on a tile.
    pub fn is_a_top(&self, tile: TileId, z: f32) -> bool {
        let mut around = self.tiles[tile].neighbours.iter().chain([&tile]);
        around.all(|&other| self.tiles[other].top < z + 1.0)
    }

    fn spread(&self, start: TileId, is_allowed: impl Fn(&Tile) -> bool) -> Vec<TileId> {
        let (mut found, mut done) = (vec![start], 0);
        while let Some(&tile) = found.get(done) {
            for &other in &self.tiles[tile].neighbours {
                if !found.contains(&other) && is_allowed(&self.tiles[other]) {
                    found.push(other);
                }
            }
            done += 1;
        }
        found
    }

    fn spot_in(&self, square: [i32; 2], z: f32) -> Option<usize> {
        let is_level =
            |&spot: &usize| (self.spots[spot].origin.z - z).abs() <= self.place.step_height;
        self.columns.get(&square)?.iter().copied().find(is_level)
    }

    fn add_spot(&mut self, origin: Vec3) -> usize {
        let spot = self.spots.len();
        let (_, ceiling) = self.place.sweep(
            origin,
            origin.raised((self.ledge - self.place.crouched_height()).max(1.0)),
        );
        self.spots.push(Spot {
            origin,
            footing: Footing {
                z: origin.z,
                is_covered: ceiling.is_some(),
            },
            tile: TileId::MAX,
        });
        self.columns
            .entry(square_of(origin))
            .or_default()
            .push(spot);
        spot
    }

    fn look_round(&mut self, spot: usize) -> Surroundings {
        let origin = self.spots[spot].origin;
        let [x, y] = square_of(origin);
        let is_on_a_rim = |line: i32, step: i32| {
            line.div_euclid(SPOTS_A_SIDE) != (line + step).div_euclid(SPOTS_A_SIDE)
        };
        let mut found = Surroundings::default();
        let mut around = [None; COMPASS.len()];
        // The diagonals come last, and are needed only beside an obstacle, or between the corners of tiles.
        for point in [0, 2, 4, 6, 1, 3, 5, 7] {
            let [across, along] = COMPASS[point];
            let is_hemmed = [point + 7, point + 1]
                .iter()
                .any(|&it| around[it % 8].is_none());
            if point % 2 == 1 && !is_hemmed && !(is_on_a_rim(x, across) && is_on_a_rim(y, along)) {
                continue;
            }
            let square = [x + across, y + along];
            match spot::toward(&self.place, origin, middle_of(square, origin.z), point) {
                Onward::Floor(next) => {
                    let known = self.spot_in(square_of(next), next.z);
                    let other = known.unwrap_or_else(|| self.add_spot(next));
                    around[point] = Some(self.spots[other].footing);
                    found.joined.push(other);
                }
                Onward::Trigger(trigger) => found.triggers.push(trigger),
                Onward::Blocked => {}
            }
        }
        found.edges = spot::edges(self.spots[spot].footing, &around);
        found
    }

    /// `found` is for each spot from the `first` on.
    fn add_tiles(&mut self, first: usize, found: &[Surroundings]) {
        for seed in first..self.spots.len() {
            if self.spots[seed].tile == TileId::MAX {
                let members = self.gather(seed, |spot| &found[spot - first].joined);
                let origins = members.iter().map(|&spot| self.spots[spot].origin);
                self.tiles.push(Tile::of(origins.collect()));
            }
        }
        for (spot, surroundings) in (first..).zip(found) {
            let Spot { origin, tile, .. } = self.spots[spot];
            for other in surroundings.joined.iter().map(|&it| self.spots[it].tile) {
                if other != tile && !self.tiles[tile].neighbours.contains(&other) {
                    self.tiles[tile].neighbours.push(other);
                    self.tiles[other].neighbours.push(tile);
                }
            }
            let tile = &mut self.tiles[tile];
            tile.triggers.extend(&surroundings.triggers);
            tile.triggers.dedup_by_key(|(trigger, _)| *trigger);
            if surroundings.edges != 0 {
                tile.edges.push((origin, surroundings.edges));
            }
        }
    }

    /// Gives the next tile a seed, and the spots that belong with that.
    fn gather<'a>(&mut self, seed: usize, joined: impl Fn(usize) -> &'a [usize]) -> Vec<usize> {
        let block_of = |origin| square_of(origin).map(|line| line.div_euclid(SPOTS_A_SIDE));
        let (own, tile) = (self.spots[seed].origin, self.tiles.len());
        self.spots[seed].tile = tile;
        let (mut members, mut done) = (vec![seed], 0);
        while let Some(&member) = members.get(done) {
            for &other in joined(member) {
                let spot = &mut self.spots[other];
                let is_level = (spot.origin.z - own.z).abs() <= self.place.step_height;
                if spot.tile == TileId::MAX && is_level && block_of(spot.origin) == block_of(own) {
                    spot.tile = tile;
                    members.push(other);
                }
            }
            done += 1;
        }
        members
    }
}

impl Tile {
    /// Whether there is room to move about on it, as there is not on a trim or a post.
    pub fn is_open(&self) -> bool {
        self.origins.len() >= OPEN_SPOTS
    }

    fn of(origins: Vec<Vec3>) -> Self {
        let sum = origins.iter().fold(Vec3::ZERO, |sum, &origin| sum + origin);
        let mean = sum * (1.0 / origins.len() as f32);
        Self {
            middle: nearest(origins.iter().copied(), mean).unwrap_or(mean),
            top: origins
                .iter()
                .fold(f32::MIN, |top, origin| top.max(origin.z)),
            origins,
            ..Self::default()
        }
    }
}

pub(super) fn nearest(places: impl Iterator<Item = Vec3>, to: Vec3) -> Option<Vec3> {
    places.min_by(|&one, &other| (one - to).length().total_cmp(&(other - to).length()))
}

/// Squares have their middles on multiples of a stride, as the middles of most doorways are.
fn square_of(origin: Vec3) -> [i32; 2] {
    [origin.x, origin.y].map(|part| (part / STRIDE + 0.5).floor() as i32)
}

fn middle_of([x, y]: [i32; 2], z: f32) -> Vec3 {
    Vec3::new(x as f32 * STRIDE, y as f32 * STRIDE, z)
}
