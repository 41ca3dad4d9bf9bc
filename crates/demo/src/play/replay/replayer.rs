//! Looking for the commands that lead from one snapshot to the next.

use hangtime_core::{Vec3, World};
use hangtime_lab::Work;

use super::commands::{Reading, Unseen, readings_in_map, readings_of};
use super::engine::{Engine, start_at, start_of};
use super::search::{self, Setting};
use crate::demo::Contact;
use crate::demo::pair::Pair;
use crate::play::causes::strongest_air_push;
use crate::play::movement::Movement;
use crate::play::vertical::{Steps, all_steps, exact_steps};

/// A search over more steps than this would take long, and would prove little.
const MAX_SEARCHED_STEPS: i64 = 17;
/// After this many steps of the game, a pair's other cuts and readings are left unsearched.
const MAX_STEPS_A_PAIR: u64 = 150_000;
/// CPM's air control, in units/s².
const STRONGEST_AIR_CONTROL: f64 = 4800.0;

pub(in crate::play) struct Replayer<'a> {
    movement: &'a Movement,
    empty: Engine<'a>,
    in_map: Option<Engine<'a>>,
    work: &'a Work,
}

impl<'a> Replayer<'a> {
    pub fn new(movement: &'a Movement, map: Option<&World>, work: &'a Work) -> Self {
        Self {
            movement,
            empty: Engine::new(movement, &World::default(), work),
            in_map: map.map(|world| Engine::new(movement, world, work)),
            work,
        }
    }

    /// Whether some commands give the pair in an empty world.
    pub fn replays_untouched(&mut self, pair: Pair) -> bool {
        let movement = self.movement;
        let turning = if movement.has_air_control() {
            STRONGEST_AIR_CONTROL
        } else {
            0.0
        };
        let setting = Setting::Empty {
            strongest: strongest_air_push(pair.after, movement) + turning,
        };
        let all = unseen(pair, free_cuts(pair, movement), &readings_of(pair));
        finds(&all, setting, movement, &mut self.empty, self.work)
    }

    /// Whether some commands give the pair against what it met in the map.
    pub fn replays_touching(&mut self, pair: Pair, contact: Contact) -> bool {
        let all = unseen(pair, cuts(pair, self.movement), &readings_in_map(pair));
        let Some(engine) = &mut self.in_map else {
            return false;
        };
        engine.obey(pair.after);
        match contact {
            Contact::Pad => all.iter().any(|it| engine.joins_by_pad(pair, it.guess())),
            _ => finds(&all, Setting::InMap, self.movement, engine, self.work),
        }
    }

    /// The first step of the likeliest commands that the map changes: where it starts, and how it would have moved.
    pub fn first_hindered_move(&mut self, pair: Pair) -> Option<(Vec3, Vec3)> {
        let (in_map, empty) = (self.in_map.as_mut()?, &mut self.empty);
        for engine in [&mut *in_map, empty] {
            engine.obey(pair.after);
        }
        let all = unseen(pair, cuts(pair, self.movement), &readings_in_map(pair));
        let miss = |it: &&Unseen| {
            let start = start_of(pair, 0.0);
            (in_map.run(&start, it.guess()).origin - pair.after.origin)
                .length()
                .to_bits()
        };
        let likeliest = all.iter().min_by_key(miss)?;
        let (mut body, mut elapsed_ms) = (pair.before.body(), 0.0);
        for command in likeliest.guess() {
            let start = start_at(pair, elapsed_ms, body.origin, body.velocity);
            let free = empty.run(&start, [command]);
            if in_map.run(&start, [command]) != free {
                return Some((body.origin, free.origin - body.origin));
            }
            (body, elapsed_ms) = (free, elapsed_ms + command.ms);
        }
        None
    }
}

fn free_cuts(pair: Pair, movement: &Movement) -> Vec<Steps> {
    exact_steps(pair, movement.likely_step_ms(), movement.is_snapped()).collect()
}

/// Those that give the pair's fall. If none does, something has broken it, and any may be right.
fn cuts(pair: Pair, movement: &Movement) -> Vec<Steps> {
    let free = Some(free_cuts(pair, movement)).filter(|cuts| !cuts.is_empty());
    free.unwrap_or_else(|| all_steps(pair, movement.likely_step_ms()).collect())
}

fn unseen<'a>(pair: Pair<'a>, cuts: Vec<Steps>, readings: &[Reading]) -> Vec<Unseen<'a>> {
    let with_each_reading = |steps| {
        readings
            .iter()
            .map(move |&keys| Unseen { pair, steps, keys })
    };
    cuts.into_iter().flat_map(with_each_reading).collect()
}

fn finds(
    all: &[Unseen],
    setting: Setting,
    movement: &Movement,
    engine: &mut Engine,
    work: &Work,
) -> bool {
    let Some(&Unseen { pair, .. }) = all.first() else {
        return false;
    };
    engine.obey(pair.after);
    if all.iter().any(|unseen| engine.joins(pair, unseen.guess())) {
        return true;
    }
    // Without rounding no two yaws give one velocity, so the states would multiply with each step.
    if !movement.is_snapped() {
        return false;
    }
    let budget = work.spent() + MAX_STEPS_A_PAIR;
    let mut searched = all
        .iter()
        .take_while(|_| work.spent() < budget)
        .filter(|unseen| (2..=MAX_SEARCHED_STEPS).contains(&unseen.steps.count));
    searched.any(|unseen| search::finds(unseen, setting, engine))
}
