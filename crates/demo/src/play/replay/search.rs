//! Searching for the yaws between two snapshots.
//!
//! A step's effect doesn't depend on where it starts, and rounding leaves few velocities. So the
//! velocities are mapped first, and places are followed only along the ways that end at the right one.
//! Against a wall that is only nearly so, and each way that comes close is tried in full.

use std::collections::BTreeSet;

use hangtime_core::{Body, Command, Vec3};

use super::commands::Unseen;
use super::engine::{Engine, start_at};
use crate::play::causes::LEVEL_ROUNDING;

/// The most velocities that are kept after any one step.
const MAX_VELOCITIES: usize = 72;
/// The most places that are tried for one pair.
const MAX_PLACES: usize = 2000;

/// Against a wall, a step's shift may be off by this much for starting from another place.
const WALL_SLACK: f64 = 0.02;

/// Where a search is run.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    Empty {
        /// The most that the keys can change the velocity in a second.
        strongest: f64,
    },
    InMap,
}

/// The velocities that a player can have before one step.
type Layer = Vec<Node>;

struct Node {
    /// In a map, the first place at which this velocity was found. Otherwise it is zero.
    origin: Vec3,
    velocity: Vec3,
    moves: Vec<Move>,
    /// The least and the most that the remaining steps can add to x, and to y. There is none if
    /// they can't end at the right velocity.
    still_to_go: Option<[[f64; 2]; 2]>,
}

#[derive(Clone, Copy)]
struct Move {
    command: Command,
    shift: [f32; 2],
    /// A place in the next layer.
    leads_to: usize,
}

/// Whether any of the commands that may have been sent give the pair, bit for bit.
pub(super) fn finds(unseen: &Unseen, setting: Setting, engine: &mut Engine) -> bool {
    let pair = unseen.pair;
    let mut layers = map_velocities(unseen, setting, engine);
    bound_the_rest(&mut layers, pair.after.velocity);
    let [start, goal] = [pair.before, pair.after].map(|end| [end.origin.x, end.origin.y]);
    // A wall along one axis leaves the other as exact as ever. Across it, the player ends with next to no speed.
    let [x, y, _] = pair.after.motion().map(|speed| speed.abs() < 4.0);
    let is_loose = [x || !y, y || !x].map(|is| is && matches!(setting, Setting::InMap));
    let mut walk = Walk {
        layers: &layers,
        goal,
        slack: is_loose.map(|is| if is { WALL_SLACK } else { 0.0 }),
        joins: &mut |commands| engine.joins(pair, commands.iter().copied()),
        tried: BTreeSet::new(),
        commands: Vec::new(),
    };
    walk.arrives(0, start)
}

fn map_velocities(unseen: &Unseen, setting: Setting, engine: &mut Engine) -> Vec<Layer> {
    let (pair, mut elapsed_ms) = (unseen.pair, 0.0);
    let (strongest, is_in_map) = match setting {
        Setting::Empty { strongest } => (strongest, false),
        Setting::InMap => (f64::MAX, true),
    };
    let node_at = |Body {
                       origin, velocity, ..
                   }| Node {
        origin: if is_in_map { origin } else { Vec3::ZERO },
        velocity,
        moves: Vec::new(),
        still_to_go: None,
    };
    let guesses: Vec<_> = unseen.guess().collect();
    let mut layers = Vec::new();
    let mut layer = vec![node_at(pair.before.body())];
    for (step, &guess) in guesses.iter().enumerate() {
        let later = &guesses[step + 1..];
        let reach: f64 = later
            .iter()
            .map(|command| strongest * command.ms / 1000.0 + LEVEL_ROUNDING)
            .sum();
        let commands = if later.is_empty() {
            vec![guess]
        } else {
            unseen.others_than(guess)
        };
        let mut next: Layer = Vec::new();
        for node in &mut layer {
            for &command in &commands {
                let body = engine.run(
                    &start_at(pair, elapsed_ms, node.origin, node.velocity),
                    [command],
                );
                let known = next
                    .iter()
                    .position(|known| known.velocity == body.velocity);
                let leads_to = known.unwrap_or(next.len());
                let is_in_reach =
                    (body.velocity - unseen.pair.after.velocity).level_length() <= reach;
                if !is_in_reach || leads_to == MAX_VELOCITIES {
                    continue;
                }
                next.extend(known.is_none().then(|| node_at(body)));
                let shift = [body.origin.x - node.origin.x, body.origin.y - node.origin.y];
                node.moves.push(Move {
                    command,
                    shift,
                    leads_to,
                });
            }
        }
        elapsed_ms += guess.ms;
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers.push(layer);
    layers
}

fn bound_the_rest(layers: &mut [Layer], last_velocity: Vec3) {
    let mut later: Option<&Layer> = None;
    for layer in layers.iter_mut().rev() {
        for node in layer.iter_mut() {
            let Some(later) = later else {
                node.still_to_go = (node.velocity == last_velocity).then_some([[0.0; 2]; 2]);
                continue;
            };
            let by_move = node.moves.iter().filter_map(|step| {
                let rest = later[step.leads_to].still_to_go?;
                Some([0, 1].map(|axis| rest[axis].map(|end| end + f64::from(step.shift[axis]))))
            });
            node.still_to_go = by_move.reduce(|one, other| {
                [0, 1].map(|axis| {
                    [
                        one[axis][0].min(other[axis][0]),
                        one[axis][1].max(other[axis][1]),
                    ]
                })
            });
        }
        later = Some(layer);
    }
}

struct Walk<'a> {
    layers: &'a [Layer],
    goal: [f32; 2],
    /// How far from the goal, in x and in y, a way may end and still be right.
    slack: [f64; 2],
    /// Whether some commands give the pair, when they are run in full.
    joins: &'a mut dyn FnMut(&[Command]) -> bool,
    /// Each is a step, a node and the bits of a place.
    tried: BTreeSet<(usize, usize, [u32; 2])>,
    commands: Vec<Command>,
}

impl Walk<'_> {
    fn arrives(&mut self, node: usize, place: [f32; 2]) -> bool {
        let step = self.commands.len();
        let steps_left = self.layers.len() - 1 - step;
        let Node {
            moves, still_to_go, ..
        } = &self.layers[step][node];
        let Some(still_to_go) = still_to_go else {
            return false;
        };
        if steps_left == 0 {
            let is_there =
                |axis: usize| f64::from((place[axis] - self.goal[axis]).abs()) <= self.slack[axis];
            return is_there(0) && is_there(1) && (self.joins)(&self.commands);
        }
        let is_in_reach = |axis: usize| {
            let [goal, place] = [self.goal[axis], place[axis]].map(f64::from);
            // Each addition can be off by half of the last bit.
            let slack = steps_left as f64 * goal.abs().max(place.abs()) * f64::from(f32::EPSILON)
                + self.slack[axis];
            let [least, most] = still_to_go[axis];
            (least - slack..=most + slack).contains(&(goal - place))
        };
        let may_try = is_in_reach(0) && is_in_reach(1) && self.tried.len() < MAX_PLACES;
        if !may_try || !self.tried.insert((step, node, place.map(f32::to_bits))) {
            return false;
        }
        for &Move {
            command,
            shift,
            leads_to,
        } in moves
        {
            self.commands.push(command);
            if self.arrives(leads_to, [place[0] + shift[0], place[1] + shift[1]]) {
                return true;
            }
            self.commands.pop();
        }
        false
    }
}
