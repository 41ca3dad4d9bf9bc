//! From the entities' text to what the game makes of each (`G_SpawnEntitiesFromString`).

use std::iter::successors;

use hangtime_core::{Rules, Trigger, Vec3, facing};
use rustc_hash::FxHashMap;

use super::order::sort_as_filed;
use super::text::{Entity, entities};
use super::{Entities, Item, Solid, SolidKind, Spawn, Zone};
use crate::collision::{Collision, Mask, Shape};
use crate::error::{Read, damaged};
use crate::limits;
use crate::placed::Placed;

const USUAL_LIP: f32 = 8.0;
const USUAL_BOB: f32 = 32.0;
/// A train is followed round no more of its corners than this.
const MAX_CORNERS: usize = 64;
/// A `trigger_hurt` of this many points kills at one touch.
const FATAL_POINTS: i32 = 100;
const MAX_TITLE_LETTERS: usize = 80;
const ITEM: Shape = Shape::new(
    Vec3::new(-15.0, -15.0, -15.0),
    Vec3::new(15.0, 15.0, 15.0),
    Mask::SOLID,
);
const ITEM_FALL: f32 = 4096.0;
/// A bit of `spawnflags`: an open door, a hanging item, a teleporter for spectators, a bob along x.
const FIRST_FLAG: i32 = 1;
/// A bob along y.
const SECOND_FLAG: i32 = 2;
const SPAWN_CLASSES: [&str; 6] = [
    "info_player_deathmatch",
    "info_player_start",
    "team_CTF_redplayer",
    "team_CTF_blueplayer",
    "team_CTF_redspawn",
    "team_CTF_bluespawn",
];
const DROPPED_CLASSES: [&str; 4] = ["info_null", "func_group", "light", "misc_model"];

impl Entities {
    pub(crate) fn read(lump: &[u8], collision: &Collision) -> Read<Self> {
        let all = entities(lump)?;
        let kept: Vec<_> = all.iter().filter(|entity| is_kept(entity)).collect();
        let mut spawner = Spawner {
            collision,
            by_name: FxHashMap::default(),
            placed_parts: 0,
            spawned: Self {
                title: title(
                    all.first()
                        .and_then(|world| world.text("message"))
                        .unwrap_or_default(),
                ),
                gravity: all.first().and_then(|world| world.number("gravity")),
                count: all.len(),
                ..Self::default()
            },
        };
        for &entity in &kept {
            if let Some(name) = entity.get("targetname") {
                spawner
                    .by_name
                    .entry(name.to_ascii_lowercase())
                    .or_insert(Named::new(entity))
                    .add(entity);
            }
        }
        for entity in &kept {
            spawner.spawn(entity)?;
        }
        let mut spawned = spawner.spawned;
        let world = collision.models[0].bounds;
        sort_as_filed(&mut spawned.solids, world, |solid| solid.placed.link_box);
        sort_as_filed(&mut spawned.triggers, world, |(placed, _)| placed.link_box);
        let solids: Vec<_> = spawned.solids.iter().map(|solid| solid.placed).collect();
        spawned.items = kept
            .iter()
            .filter_map(|entity| dropped_item(entity, collision, &solids))
            .collect();
        Ok(spawned)
    }
}

/// The entities that have one `targetname`.
struct Named<'a> {
    /// Where one is needed the game draws lots, and here it is this one.
    first: &'a Entity<'a>,
    /// What firing them all does to a player.
    effect: Option<Zone>,
}

impl<'a> Named<'a> {
    fn new(first: &'a Entity<'a>) -> Self {
        Self {
            first,
            effect: None,
        }
    }

    fn add(&mut self, entity: &Entity) {
        match entity.class() {
            "target_kill" => self.effect = Some(Zone::Kills),
            "target_push" | "target_teleporter" => self.effect = self.effect.or(Some(Zone::Moves)),
            _ => {}
        }
    }
}

struct Spawner<'a> {
    collision: &'a Collision,
    by_name: FxHashMap<Vec<u8>, Named<'a>>,
    /// How many brushes and patches the models that have been placed come to.
    placed_parts: usize,
    spawned: Entities,
}

impl<'a> Spawner<'a> {
    fn spawn(&mut self, entity: &Entity) -> Read<()> {
        let class = entity.class();
        if SPAWN_CLASSES.contains(&class) {
            let (origin, angles) = (entity.origin(), entity.angles());
            self.spawned.spawns.push(Spawn { origin, angles });
        }
        let Some(placed) = self.model_of(entity)? else {
            return Ok(());
        };
        if let Some((stops, kind)) = self.stops(entity, placed) {
            let at = |origin| Placed::new(self.collision, placed.model, origin);
            if kind != SolidKind::Fixed {
                let boxes = stops.iter().map(|&stop| at(stop).link_box);
                self.spawned.travels.push(boxes.collect());
            }
            let placed = at(stops[0]);
            self.spawned.solids.push(Solid { placed, kind });
        } else if let Some(trigger) = self.trigger(entity, placed) {
            self.spawned.triggers.push((placed, trigger));
        } else if let Some(zone) = self.zone(entity) {
            self.spawned.zones.push((placed, zone));
        }
        Ok(())
    }

    fn model_of(&mut self, entity: &Entity) -> Read<Option<Placed>> {
        let Some([b'*', digits @ ..]) = entity.get("model") else {
            return Ok(None);
        };
        let number = super::numbers::scalar(digits);
        let Some(model) = self
            .collision
            .models
            .get(number as usize)
            .filter(|_| number >= 0.0)
        else {
            return damaged(format!(
                "an entity has the model *{number}, but there are {}",
                self.collision.models.len()
            ));
        };
        self.placed_parts += model.group.brushes.len() + model.group.patches.len();
        limits::PLACED.check(self.placed_parts)?;
        Ok(Some(Placed::new(
            self.collision,
            number as usize,
            entity.origin(),
        )))
    }

    fn targets_of(&self, entity: &Entity) -> Option<&Named<'a>> {
        self.by_name
            .get(&entity.get("target")?.to_ascii_lowercase())
    }

    /// Where a solid model stands while nothing moves, and then each other place that it goes to. Any other
    /// model gives `None`.
    fn stops(
        &self,
        entity: &Entity,
        Placed { model, origin, .. }: Placed,
    ) -> Option<(Vec<Vec3>, SolidKind)> {
        let bounds = self.collision.models[model].bounds;
        let size = bounds.max.map(|side| side + 1.0) - bounds.min.map(|side| side - 1.0);
        let lip = entity.number("lip").unwrap_or(USUAL_LIP);
        Some(match entity.class() {
            "func_static" | "func_button" => (vec![origin], SolidKind::Fixed),
            "func_door" => {
                let direction = direction_of(entity.angles());
                let open = origin + direction * (direction.map(f32::abs).dot(size) - lip);
                match entity.has_flag(FIRST_FLAG) {
                    true => (vec![open, origin], SolidKind::Door),
                    false => (vec![origin, open], SolidKind::Door),
                }
            }
            "func_plat" => {
                let lowered = origin.raised(-entity.number("height").unwrap_or(size.z - lip));
                (vec![lowered, origin], SolidKind::Mover)
            }
            "func_bobbing" => {
                let axis = [FIRST_FLAG, SECOND_FLAG]
                    .iter()
                    .position(|&flag| entity.has_flag(flag));
                let swing =
                    Vec3::AXES[axis.unwrap_or(2)] * entity.number("height").unwrap_or(USUAL_BOB);
                (
                    vec![origin, origin + swing, origin - swing],
                    SolidKind::Mover,
                )
            }
            "func_rotating" | "func_pendulum" => (vec![origin], SolidKind::Mover),
            "func_train" if entity.get("target").is_some() => (
                self.corners_of(entity).unwrap_or(vec![origin]),
                SolidKind::Mover,
            ),
            _ => return None,
        })
    }

    /// A train's, from the first until it comes round.
    fn corners_of(&self, train: &Entity) -> Option<Vec<Vec3>> {
        let next = |entity: &Entity| Some(self.targets_of(entity)?.first);
        let mut corners = Vec::new();
        for corner in successors(Some(next(train)?), |corner| next(corner)).take(MAX_CORNERS) {
            if corners.contains(&corner.origin()) {
                break;
            }
            corners.push(corner.origin());
        }
        Some(corners)
    }

    fn trigger(&self, entity: &Entity, Placed { link_box, .. }: Placed) -> Option<Trigger> {
        let target = self.targets_of(entity)?.first;
        let trigger = match entity.class() {
            "trigger_push" => Trigger::Pad {
                centre: (link_box.min + link_box.max) * 0.5,
                target: target.origin(),
            },
            "trigger_teleport" if !entity.has_flag(FIRST_FLAG) => {
                let [pitch, yaw, _] = target.angles();
                Trigger::Teleporter {
                    exit: target.origin(),
                    pitch,
                    yaw,
                }
            }
            _ => return None,
        };
        trigger.velocity(Rules::QUAKE3.gravity).map(|_| trigger)
    }

    fn zone(&self, entity: &Entity) -> Option<Zone> {
        match entity.class() {
            "trigger_hurt" if entity.integer("dmg") >= FATAL_POINTS => Some(Zone::Kills),
            "trigger_hurt" => Some(Zone::Hurts),
            "trigger_multiple" => self.targets_of(entity)?.effect,
            _ => None,
        }
    }
}

fn is_kept(entity: &Entity) -> bool {
    let is_for_other_games = entity
        .text("gametype")
        .is_some_and(|games| !games.contains("ffa"));
    let is_barred = entity.integer("notfree") != 0 || entity.integer("notq3a") != 0;
    !is_for_other_games && !is_barred && !DROPPED_CLASSES.contains(&entity.class())
}

/// The way that a door opens (`G_SetMovedir`).
fn direction_of(angles: [f32; 3]) -> Vec3 {
    match angles {
        [0.0, -1.0, 0.0] => Vec3::new(0.0, 0.0, 1.0),
        [0.0, -2.0, 0.0] => Vec3::new(0.0, 0.0, -1.0),
        [pitch, yaw, _] => facing(pitch, yaw),
    }
}

/// An item where it lands. The game drops one that starts in a wall (`FinishSpawningItem`).
fn dropped_item(entity: &Entity, collision: &Collision, solids: &[Placed]) -> Option<Item> {
    let item = Item::of_class(entity.class(), entity.origin())?;
    if entity.has_flag(FIRST_FLAG) {
        return Some(item);
    }
    let (from, to) = (item.position, item.position.raised(-ITEM_FALL));
    let hit = collision.sweep(solids, &ITEM, from, to);
    (!hit.starts_inside).then(|| Item {
        position: hit.sweep.end(from, to),
        ..item
    })
}

/// On one line, and without the colour codes, which are a caret and the character after it.
fn title(message: String) -> String {
    let mut letters = message
        .replace("\\n", " ")
        .chars()
        .collect::<Vec<_>>()
        .into_iter();
    let mut plain = String::new();
    while let Some(letter) = letters.next() {
        match letter {
            '^' => _ = letters.next(),
            _ if letter.is_control() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    let line = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    line.chars().take(MAX_TITLE_LETTERS).collect()
}
