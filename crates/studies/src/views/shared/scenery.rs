//! A map as a figure's model: its floors, and pins for what its entities put there.

use std::sync::Arc;

use hangtime_core::{Bounds, Profile, Trigger, Vec3};
use hangtime_figure::{
    Axis, Camera, Floor, FloorKind, Ink, Model, Panel, PanelKind, Pin, PinKind, Position, Rim, Unit,
};
use hangtime_map::{self as map, Edge, ItemKind, Map, Placed};

use super::axes::axis;
use super::numbers::greatest;

/// The second is for a map that is long from south to north, since a picture is wider than it is high.
const USUAL_TURNS: [f32; 2] = [25.0, -65.0];
/// Floors more than this above every spawn point, item and arc are most often roofs.
const CUT_ABOVE_PLAY: f32 = 48.0;
pub const USUAL_TILT: f32 = 50.0;
const SURROUNDINGS: f32 = 160.0;
/// A deadly shape that covers more than this share of the floors' box is the void under a map in space.
const MAX_DEADLY_SHARE: f32 = 0.3;

/// An item's middle is this far under the origin of a player who stands on it.
const ITEM_BELOW_ORIGIN: f32 = 9.0;

/// With no camera or subject yet.
pub fn model_of(map: &Arc<Map>) -> Model {
    let floors = map.floors().iter().filter(|floor| !is_void(map, floor));
    let ground: Bounds = ground_of(map).collect();
    Model {
        floors: floors.map(floor).collect(),
        pins: pins(map),
        heights: if ground == Bounds::NOWHERE {
            [0.0; 2]
        } else {
            [ground.min.z, ground.max.z]
        },
        ..Model::default()
    }
}

/// The same, without the spawn points and supplies that would crowd a figure's own marks.
pub fn model_with_landmarks(map: &Arc<Map>) -> Model {
    let mut model = model_of(map);
    model
        .pins
        .retain(|pin| !matches!(pin.kind, PinKind::Spawn | PinKind::Supply));
    model
}

/// Points a model's camera at all of the map that is played in.
pub fn show_whole(model: &mut Model, map: &Map) {
    let entities = &map.entities;
    let spawns = entities.spawns.iter().map(|spawn| spawn.origin);
    let items = entities.items.iter().map(|item| item.position);
    let aims = entities.triggers.iter().map(|(_, trigger)| match *trigger {
        Trigger::Pad { target, .. } => target,
        Trigger::Teleporter { exit, .. } => exit,
    });
    let highest = spawns
        .chain(items)
        .chain(aims)
        .map(|at| at.z)
        .reduce(f32::max);
    let cut = highest
        .map_or(model.heights[1], |z| z + CUT_ABOVE_PLAY)
        .min(model.heights[1])
        .ceil();
    let shown = model
        .floors
        .iter()
        .flat_map(|floor| &floor.rings[0])
        .filter(|(at, _)| at[2] <= cut);
    let with_side = |&([x, y, z], rim): &(Position, Rim)| {
        [[x, y, z], [x, y, z - f32::from(rim.unwrap_or_default()[0])]]
    };
    let pins = model.pins.iter().map(|pin| pin.at);
    model.subject = outermost(&Vec::from_iter(shown.flat_map(with_side).chain(pins)));
    choose_camera(model, cut);
}

/// Points a model's camera at some places, with a little of what is round them.
pub fn show_round(model: &mut Model, places: impl Iterator<Item = Position>) {
    let outer = outermost(&Vec::from_iter(places));
    let highest = outer
        .iter()
        .fold(f32::MIN, |highest, at| highest.max(at[2]));
    let around = |[x, y, z]: Position| {
        [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]]
            .map(|[dx, dy]| [x + SURROUNDINGS * dx, y + SURROUNDINGS * dy, z])
    };
    model.subject = outer.into_iter().flat_map(around).collect();
    choose_camera(model, (highest + 8.0).ceil());
}

fn choose_camera(model: &mut Model, cut: f32) {
    let [usual, turned] = USUAL_TURNS.map(|turn| Camera {
        turn: Some(turn),
        tilt: Some(USUAL_TILT),
        cut: Some(cut),
        ..Camera::default()
    });
    let depth = |camera: Camera| {
        let seen = model
            .subject
            .iter()
            .map(|&at| camera.projection().point(at)[1]);
        seen.clone().fold(f32::MIN, f32::max) - seen.fold(f32::MAX, f32::min)
    };
    model.usual = if depth(turned) < 0.85 * depth(usual) {
        turned
    } else {
        usual
    };
}

/// Those that stand furthest out, from one side or another. A picture that holds them holds nearly all.
fn outermost(points: &[Position]) -> Vec<Position> {
    let mut kept = vec![points.first().copied().unwrap_or_default()];
    for turn in (0..360_u16).step_by(15) {
        for tilt in [-150.0, -120.0, 30.0, 60.0, Camera::PLAN] {
            let projection = Camera {
                turn: Some(turn.into()),
                tilt: Some(tilt),
                ..Camera::default()
            }
            .projection();
            let highest = greatest(points, |&&at| Some(projection.point(at)[1].into()));
            kept.extend(highest.map(|(&at, _)| at).filter(|at| !kept.contains(at)));
        }
    }
    kept
}

pub fn panel_of(model: Model) -> Panel {
    let mut panel = Panel {
        kind: PanelKind::Map,
        equal_scale: true,
        model: Some(Box::new(model)),
        ..Panel::new(axis("", Unit::Units), Axis::default())
    };
    panel.look(&Camera::default());
    panel
}

/// The box round each floor that can be stood on.
pub fn ground_of(map: &Arc<Map>) -> impl Iterator<Item = Bounds> {
    let ground = map
        .floors()
        .iter()
        .filter(|floor| floor.kind < map::FloorKind::Water);
    ground.map(map::Floor::bounds)
}

/// Whether a floor is the top of the void. Drawn, it would lie under the whole picture.
pub fn is_void(map: &Arc<Map>, floor: &map::Floor) -> bool {
    let area = |Bounds { min, max }| (max.x - min.x) * (max.y - min.y);
    floor.kind == map::FloorKind::Hurt
        && area(floor.bounds()) > MAX_DEADLY_SHARE * area(ground_of(map).collect())
}

pub fn middle_of(placed: &Placed) -> Vec3 {
    (placed.link_box.min + placed.link_box.max) * 0.5
}

/// Where a player's feet are.
pub fn feet(origin: Vec3) -> Position {
    origin.raised(-Profile::ORIGIN_HEIGHT).to_array()
}

pub fn remark(ink: Ink, at: Position, name: String) -> Pin {
    Pin {
        kind: PinKind::Remark,
        at,
        name,
        brief: String::new(),
        label: Some(ink),
        link: None,
    }
}

fn floor(floor: &map::Floor) -> Floor {
    let corner = |corner: &map::Corner| {
        let rim = match corner.edge {
            Edge::Seam => None,
            Edge::Wall => Some([0; 2]),
            Edge::Drop(depth) => Some(depth),
        };
        (corner.at.to_array(), rim)
    };
    Floor {
        kind: match floor.kind {
            map::FloorKind::Ground => FloorKind::Ground,
            map::FloorKind::Slick => FloorKind::Slick,
            map::FloorKind::Mover => FloorKind::Mover,
            map::FloorKind::Water => FloorKind::Water,
            map::FloorKind::Lava | map::FloorKind::Hurt => FloorKind::Deadly,
        },
        normal: floor.normal.to_array(),
        rings: floor
            .rings
            .iter()
            .map(|ring| ring.iter().map(corner).collect())
            .collect(),
    }
}

/// Each is a little above its floor, where a player who stood there would have their knees or their middle.
fn pins(map: &Map) -> Vec<Pin> {
    let pin = |kind, at: Vec3, name: &str| Pin {
        kind,
        at: at.to_array(),
        name: name.into(),
        brief: String::new(),
        label: None,
        link: None,
    };
    let mut items = map.entities.items.clone();
    items.sort_by_key(|item| item.kind);
    let mut pins = Vec::from_iter(items.iter().map(|item| match item.kind {
        ItemKind::Supply => pin(PinKind::Supply, item.position, item.name),
        _ => Pin {
            brief: item.brief.into(),
            label: Some(Ink::Text),
            ..pin(PinKind::Item, item.position, item.name)
        },
    }));
    let mut pads = 0;
    for (placed, trigger) in &map.entities.triggers {
        let at = Vec3 {
            z: middle_of(placed)
                .z
                .min(placed.link_box.min.z + Profile::ORIGIN_HEIGHT),
            ..middle_of(placed)
        };
        pins.push(match trigger {
            Trigger::Pad { .. } => {
                pads += 1;
                Pin {
                    brief: pads.to_string(),
                    ..pin(PinKind::Pad, at, &format!("Pad {pads}"))
                }
            }
            Trigger::Teleporter { .. } => pin(PinKind::Teleporter, at, "Teleporter"),
        });
    }
    let spawns = map.entities.spawns.iter();
    pins.extend(spawns.map(|spawn| {
        pin(
            PinKind::Spawn,
            spawn.origin.raised(-ITEM_BELOW_ORIGIN),
            "Spawn point",
        )
    }));
    pins
}
