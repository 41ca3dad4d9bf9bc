//! Finding every way that each player has, outward from the spawn points.

use hangtime_core::{Geometry, Vec3};
use hangtime_map::Spawn;

use super::super::jumper::Jumper;
use super::super::pads::entries as entries_of;
use super::super::place::{MapPlace, STRIDE};
use super::arc::Arc;
use super::ground::{Ground, TileId, TooLarge, nearest};
use super::launch;
use super::lead::{Lead, Made};
use super::scout::{Line, Scout};
use super::spot::Entry;
use super::traveller::{Player, Traveller};
use super::ways::{Access, Effort, Form, Hop, Node, Span};
use crate::work::Work;

/// So many tiles are scouted in a round.
const TILES_A_ROUND: usize = 256;
const GLANCED: usize = 48;
/// An item that a player has no way to is jumped at from so many of their tiles, the nearest first.
const GRABS: usize = 24;
/// No jump is aimed at an item from further than this.
const MAX_GRAB: f32 = 768.0;
/// An item is picked up from this far away, each way.
const ITEM_REACH: f32 = 36.0;

pub(super) struct Atlas {
    pub ground: Ground,
    pub travellers: Vec<Traveller>,
    /// Each pad and teleporter that has been got to, in that order.
    pub entries: Vec<Entry>,
    /// How many of the tiles, and of the entries, have been scouted.
    scouted: [usize; 2],
    /// The movers that have yet to be got to, each with its index and the lines from its top.
    movers: Vec<(usize, Vec<Line>)>,
    /// The widest of all the players' arcs.
    pub arc: Arc,
}

impl Atlas {
    /// With the ground that can be walked to from the spawn points.
    pub async fn begin(place: MapPlace, players: &[Player], work: &Work) -> Result<Self, TooLarge> {
        let travellers = Vec::from_iter(players.iter().map(|&it| Traveller::new(it, work)));
        let arc = Arc::over(
            travellers
                .iter()
                .flat_map(|it| &it.skills)
                .map(|it| &it.arc),
        );
        let map = place.world().map().clone();
        let movers = work.each(&map.entities.travels, async |stops, work| {
            let scout = Scout {
                place: &place,
                arc: &arc,
                work,
            };
            Vec::from_iter(stops.iter().flat_map(|&stop| scout.off_mover(stop)))
        });
        let mut atlas = Self {
            movers: movers.await.into_iter().enumerate().collect(),
            ground: Ground::new(place, arc.ledge),
            travellers,
            entries: Vec::new(),
            scouted: [0; 2],
            arc,
        };
        for spawn in &map.entities.spawns {
            let (place, origin) = (&atlas.ground.place, spawn.origin.raised(Spawn::LIFT));
            if let Ok(floor) = place
                .floor_or_pad_under(origin)
                .or_else(|unfit| place.trigger_at(origin).map(|_| origin).ok_or(unfit))
            {
                let node = atlas.node_at(floor, work).await?;
                atlas.add_for_all(Node::Start, node, [floor; 2]);
            }
        }
        Ok(atlas)
    }

    /// The share of the known ground that has been scouted.
    pub fn progress(&self) -> f64 {
        self.scouted[0] as f64 / self.ground.tiles.len().max(1) as f64
    }

    /// Tries a few ledges that are too high for some of the players. Those are the quickest to find.
    pub async fn glance(&mut self, work: &Work) -> Result<(), TooLarge> {
        let (place, arc) = (&self.ground.place, &self.arc);
        let ledges = self.travellers.iter().map(|it| it.best_arc().ledge);
        let for_all = ledges.fold(f32::MAX, f32::min);
        let up_from = async |&tile: &TileId, work: &Work| {
            let mut lines = Scout { place, arc, work }.up_from(&self.ground.tiles[tile]);
            lines.retain(|line| line.rise() > for_all);
            Lead::all_from(Node::Tile(tile), lines)
        };
        let leads = work
            .each(&Vec::from_iter(0..self.ground.tiles.len()), up_from)
            .await;
        self.follow(leads.into_iter().flatten().take(GLANCED).collect(), work)
            .await
    }

    /// Scouts some more, and steps what that finds. It gives whether there was anything left to scout.
    pub async fn advance(&mut self, work: &Work) -> Result<bool, TooLarge> {
        self.board_movers(work).await?;
        let [tiles_done, entries_done] = self.scouted;
        let tiles = Vec::from_iter((tiles_done..self.ground.tiles.len()).take(TILES_A_ROUND));
        // The ground under a pad's flights is best known by then, and fewer of them are needed.
        let entries = match tiles.is_empty() {
            true => self.entries[entries_done..].to_vec(),
            false => Vec::new(),
        };
        self.scouted = [tiles_done + tiles.len(), entries_done + entries.len()];
        let (place, arc) = (&self.ground.place, &self.arc);
        let off_tile = async |&tile: &TileId, work: &Work| {
            let lines = Scout { place, arc, work }.off_tile(&self.ground.tiles[tile]);
            Lead::all_from(Node::Tile(tile), lines)
        };
        let off_trigger = async |&(trigger, entry): &Entry, work: &Work| {
            let entry = entries_of(place, trigger)
                .filter(|_| place.is_on_a_pad(entry))
                .map_or(entry, |all| all[0]);
            let mut lines = Vec::new();
            for Traveller { player, .. } in &self.travellers {
                let setup = &player.setup;
                lines.extend(launch::lines_from(entry, Jumper { place, setup, work }).await);
            }
            Lead::all_from(Node::Trigger(trigger), lines)
        };
        let mut leads = work.each(&tiles, off_tile).await;
        leads.extend(work.each(&entries, off_trigger).await);
        self.follow(leads.into_iter().flatten().collect(), work)
            .await?;
        Ok(!tiles.is_empty() || !entries.is_empty())
    }

    /// Jumps at each item that a player has no way to, which may hang in the air or lie near a ledge's edge.
    pub async fn grab_items(&mut self, work: &Work) -> Result<(), TooLarge> {
        let map = self.ground.place.world().map().clone();
        let mut leads = Vec::new();
        for traveller in &self.travellers {
            let reach = traveller.ways.reach(&self.ground, Access::STEPPED);
            let items = map.entities.items.iter().enumerate();
            for (index, item) in items.filter(|(index, _)| !reach.contains(&Node::Item(*index))) {
                let tiles =
                    (0..self.ground.tiles.len()).filter(|&it| reach.contains(&Node::Tile(it)));
                let from_tiles = tiles.filter_map(|tile| {
                    Some((Node::Tile(tile), self.line_at(item.position, tile)?))
                });
                let mut lines = Vec::from_iter(from_tiles);
                lines.sort_by_key(|(_, line)| (line.goal - line.take_off).length() as i32);
                lines.truncate(GRABS);
                let entries = self
                    .entries
                    .iter()
                    .filter(|(it, _)| reach.contains(&Node::Trigger(*it)));
                let lead = |from, lines| Lead {
                    from,
                    lines,
                    item: Some(index),
                };
                leads.extend(lines.into_iter().map(|(from, line)| lead(from, vec![line])));
                let (place, setup) = (&self.ground.place, &traveller.player.setup);
                leads.extend(entries.map(|&entry| {
                    let lines =
                        launch::lines_at(item.position, entry, Jumper { place, setup, work });
                    lead(Node::Trigger(entry.0), lines)
                }));
                work.spend(self.ground.tiles.len() as u64 / 16);
                work.pause().await;
            }
        }
        self.follow(leads, work).await
    }

    /// Tries each of these hops again, for those who have nothing like it, between all the ground near its ends.
    pub async fn try_harder(
        &mut self,
        hops: impl Iterator<Item = Hop>,
        work: &Work,
    ) -> Result<(), TooLarge> {
        let mut leads = Vec::new();
        for hop in hops {
            let span = Span::of(&self.ground, &hop);
            let origins = |node| match node {
                Node::Tile(tile) => self.ground.tiles[tile].origins.as_slice(),
                _ => &[],
            };
            let goals = span
                .ends()
                .flat_map(origins)
                .filter(|goal| goal.z >= span.lowest);
            let goals = Vec::from_iter(goals.copied().chain([hop.end]));
            for from in span.starts() {
                // Height is worth more than distance, so the highest take-off is tried beside the nearest.
                let highest = origins(from)
                    .iter()
                    .copied()
                    .max_by(|one, other| one.z.total_cmp(&other.z));
                for take_off in highest
                    .into_iter()
                    .chain(nearest(origins(from).iter().copied(), hop.end))
                {
                    let goal = nearest(goals.iter().copied(), take_off).unwrap_or(hop.end);
                    // A spot can be most of a stride from its brink, on each side.
                    let lines = vec![Line::toward(take_off, goal).slackened(2.0 * STRIDE)];
                    leads.push(Lead {
                        from,
                        lines,
                        item: None,
                    });
                }
            }
            work.spend(goals.len() as u64);
            work.pause().await;
        }
        self.follow(leads, work).await
    }

    /// Its goal is the lowest place from which an item is picked up, as if that were a floor to step onto.
    fn line_at(&self, item: Vec3, tile: TileId) -> Option<Line> {
        let tile = &self.ground.tiles[tile];
        if (tile.middle - item).flat().length() > MAX_GRAB {
            return None;
        }
        let goal = item.raised(self.ground.place.step_height - ITEM_REACH);
        let line = Line::toward(nearest(tile.origins.iter().copied(), goal)?, goal)
            .slackened(1.5 * ITEM_REACH);
        let is_wet = self.ground.place.world().is_water(line.take_off);
        (is_wet || self.arc.reach(line.rise()) >= Some(line.distance)).then_some(line)
    }

    async fn follow(&mut self, leads: Vec<Lead>, work: &Work) -> Result<(), TooLarge> {
        for batch in Lead::in_batches(leads) {
            let try_lead = async |lead: &Lead, work: &Work| {
                lead.try_for(&self.travellers, &self.ground, work).await
            };
            let results = work.each(&batch, try_lead).await;
            for (lead, made) in batch.iter().zip(results) {
                for made in made {
                    self.add(lead.from, made, work).await?;
                }
            }
        }
        Ok(())
    }

    async fn add(&mut self, from: Node, made: Made, work: &Work) -> Result<(), TooLarge> {
        let Made {
            player,
            to,
            effort,
            success,
        } = made;
        let to = match to {
            Some(item @ Node::Item(_)) => item,
            _ => self.node_at(success.end, work).await?,
        };
        self.travellers[player].ways.add(Hop {
            from,
            to,
            take_off: success.take_off,
            end: success.end,
            seconds: success.seconds,
            effort,
            form: match to {
                Node::Tile(_) if !success.has_swum => Form::Leap,
                _ => Form::Direct,
            },
        });
        Ok(())
    }

    /// The trigger that a player touches, or else the tile that they stand on. Either may be new.
    pub async fn node_at(&mut self, origin: Vec3, work: &Work) -> Result<Node, TooLarge> {
        let place = &self.ground.place;
        if let Some(trigger) = place.trigger_at(origin).filter(|_| place.has_triggers) {
            self.enter((trigger, origin));
            return Ok(Node::Trigger(trigger));
        }
        let known = self.ground.tiles.len();
        let tile = self.ground.explore(origin, work).await?;
        for new in known..self.ground.tiles.len() {
            self.furnish(new);
        }
        Ok(Node::Tile(tile))
    }

    /// Notes the triggers and the items that can be walked into from a new tile.
    fn furnish(&mut self, id: TileId) {
        let tile = &self.ground.tiles[id];
        let items = self
            .ground
            .place
            .world()
            .map()
            .entities
            .items
            .iter()
            .enumerate();
        let near =
            items.filter(|(_, item)| (item.position - tile.middle).length() < 4.0 * ITEM_REACH);
        let touched =
            near.filter(|(_, item)| tile.origins.iter().any(|&it| item.is_touched_from(it)));
        let (items, middle) = (Vec::from_iter(touched.map(|(index, _)| index)), tile.middle);
        tile.triggers
            .clone()
            .into_iter()
            .for_each(|entry| self.enter(entry));
        for item in items {
            self.add_for_all(Node::Tile(id), Node::Item(item), [middle; 2]);
        }
    }

    fn enter(&mut self, entry: Entry) {
        if self.entries.iter().all(|(known, _)| *known != entry.0) {
            self.entries.push(entry);
        }
    }

    /// A mover is taken to carry anyone between all the ground that is within a jump of its travel.
    async fn board_movers(&mut self, work: &Work) -> Result<(), TooLarge> {
        let ledge = self.arc.ledge;
        let can_board = move |line: &Line| line.rise() >= -ledge;
        let is_reached = |(_, lines): &mut (usize, Vec<Line>)| {
            lines
                .iter()
                .any(|line| can_board(line) && self.ground.tile_at(line.goal).is_some())
        };
        for (index, lines) in Vec::from_iter(self.movers.extract_if(.., is_reached)) {
            let (mover, mut joined) = (Node::Mover(index), Vec::new());
            for line in lines {
                let node = self.node_at(line.goal, work).await?;
                if !joined.contains(&node) {
                    joined.push(node);
                    self.add_for_all(mover, node, [line.take_off, line.goal]);
                    if can_board(&line) {
                        self.add_for_all(node, mover, [line.goal, line.take_off]);
                    }
                }
            }
        }
        Ok(())
    }

    /// A way that needs no stepping, and takes as long as a run between its ends.
    fn add_for_all(&mut self, from: Node, to: Node, [take_off, end]: [Vec3; 2]) {
        for Traveller { ways, .. } in &mut self.travellers {
            ways.add(Hop {
                from,
                to,
                take_off,
                end,
                seconds: (end - take_off).length() / ways.run_speed,
                effort: Effort::Plain,
                form: Form::Direct,
            });
        }
    }
}
