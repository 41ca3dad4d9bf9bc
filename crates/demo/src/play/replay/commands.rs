//! The commands that may have come between two snapshots. Only the last one's angles are known.

use hangtime_core::Command;

use crate::demo::Keys;
use crate::demo::pair::Pair;
use crate::play::vertical::{Build, Steps};

/// How many yaws are tried for a step, and how many degrees they reach beyond the snapshots' own.
const SPREAD: (u32, f64) = (33, 1.0);
/// Where only one yaw is unknown, there is time for about every one that the wire can carry.
const FINE_SPREAD: (u32, f64) = (1025, 2.0);

/// The keys at a pair's start and at its end.
pub(super) type Reading = [Keys; 2];

/// Without the keys themselves, the wish's direction leaves open whether jump was held, or anything.
pub(super) fn readings_of(pair: Pair) -> Vec<Reading> {
    let likely = [pair.before, pair.after].map(|end| end.likely_keys());
    match pair.after.keys {
        Some(_) => vec![likely],
        None => vec![likely, likely.map(Keys::with_jump), [Keys::default(); 2]],
    }
}

/// In a map the size of the box matters too, and a crouch without recorded keys is most often a held one.
pub(super) fn readings_in_map(pair: Pair) -> Vec<Reading> {
    let readings = readings_of(pair);
    let crouching = |reading: &Reading| reading.map(Keys::with_crouch);
    match pair.after.is_crouched() && pair.after.keys.is_none() {
        true => readings
            .iter()
            .map(crouching)
            .chain(readings.clone())
            .collect(),
        false => readings,
    }
}

/// One way of cutting a pair into steps, with one reading of its keys.
pub(super) struct Unseen<'a> {
    pub pair: Pair<'a>,
    pub steps: Steps,
    pub keys: Reading,
}

impl Unseen<'_> {
    /// The mouse moves evenly, and the last keys are held throughout.
    pub fn guess(&self) -> impl Iterator<Item = Command> {
        let mut elapsed_ms = 0;
        self.steps.lengths_ms().map(move |ms| {
            elapsed_ms += ms;
            let share = elapsed_ms as f64 / self.pair.ms() as f64;
            let [pitch, yaw] = [0, 1].map(|axis| {
                let (first, turn) = self.turn(axis);
                wire_angle(first + turn * share)
            });
            let command = Command {
                ms: engine_ms(ms, self.steps.build),
                pitch,
                yaw,
                ..Command::default()
            };
            self.keys[1].held_in(command)
        })
    }

    /// What may have been sent in place of one command of the guess.
    pub fn others_than(&self, guess: Command) -> Vec<Command> {
        let (first, turn) = self.turn(1);
        let (count, margin) = if self.steps.count == 2 {
            FINE_SPREAD
        } else {
            SPREAD
        };
        let lowest = first + turn.min(0.0) - margin;
        let spacing = (turn.abs() + 2.0 * margin) / f64::from(count - 1);
        let spread = (0..count).map(|place| wire_angle(lowest + spacing * f64::from(place)));
        let yaws = [guess.yaw, wire_angle(first)].into_iter().chain(spread);
        let keys = if self.keys[0] == self.keys[1] {
            &self.keys[1..]
        } else {
            &self.keys
        };
        let with_each = |yaw| {
            keys.iter()
                .map(move |&keys| keys.held_in(Command { yaw, ..guess }))
        };
        yaws.flat_map(with_each).collect()
    }

    /// The first snapshot's pitch (0) or yaw (1), and the short way round to the second's.
    fn turn(&self, axis: usize) -> (f64, f64) {
        let [first, last] =
            [self.pair.before, self.pair.after].map(|end| f64::from(end.view[axis]));
        (first, (last - first + 180.0).rem_euclid(360.0) - 180.0)
    }
}

fn wire_angle(degrees: f64) -> i32 {
    (degrees * 65536.0 / 360.0).round() as i32 & 0xffff
}

/// The engine turns ms into seconds as bytecode does. A native build's seconds are those of the
/// float next to the whole number.
fn engine_ms(ms: i64, build: Build) -> f64 {
    let whole = ms as f32;
    let mut near = [whole, whole.next_down(), whole.next_up()].into_iter();
    let fitting = near.find(|near| near * 0.001 == build.seconds(ms));
    fitting.unwrap_or(whole).into()
}
