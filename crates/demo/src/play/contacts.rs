//! Putting a play in its map, and finding what the player met there.

use hangtime_core::{Bounds, Mover, PlayerBox, Profile, Sweep, Sweeper, Trigger, Vec3, World};
use hangtime_lab::Work;

use super::causes::{Cause, inferred_cause};
use super::movement::Movement;
use super::replay::Replayer;
use super::{Play, jumps};
use crate::demo::pair::Pair;
use crate::demo::{Contact, Event, Snapshot};

/// A map is the demo's if it has a floor under this share of the snapshots that stand on one.
const MIN_FITTING_SHARE: f64 = 0.9;
/// A flight strays from the straight line between two snapshots by less than this.
const MARGIN: f32 = 2.0;
/// A player who has run into a wall is within this of it.
const AGAINST: f32 = 0.3;

/// A map, as the player of one game meets it.
struct Place<'a> {
    world: &'a World,
    profile: &'static Profile,
    /// For a player who stands, and one who crouches.
    players: [Box<dyn Sweeper>; 2],
    /// For one with a margin all round.
    padded: Box<dyn Sweeper>,
}

impl Play {
    /// The same play, with what it met. It is `None` if the player stands where this world has no floor, as in
    /// another version of the map.
    pub async fn in_world(&self, world: &World, work: &Work) -> Option<Self> {
        let place = Place::new(world, self.game().profile());
        let standing = self.snapshots.iter().filter(|it| it.is_on_the_world());
        let fitting = standing.clone().filter(|it| place.has_floor_under(it));
        if (fitting.count() as f64) < MIN_FITTING_SHARE * standing.count() as f64 {
            return None;
        }
        let mut replayer = Replayer::new(&self.movement, Some(world), work);
        let mut snapshots = self.snapshots.clone();
        for (index, snapshot) in snapshots.iter_mut().enumerate() {
            let pair = Pair::ending_at(&self.snapshots, index).filter(Pair::is_brief);
            snapshot.contact = pair.map(|pair| match pair.is_in_air() {
                _ if pair.has(Event::JumpPad) => Contact::Pad,
                true => place.contact_in_air(pair, &self.movement, &mut replayer),
                false => place.contact_on_ground(pair, &self.movement),
            });
            work.spend(4);
            work.progress(index, self.snapshots.len());
            work.pause().await;
        }
        Some(Self {
            jumps: jumps::among(&snapshots, &self.movement),
            snapshots,
            world: Some(world.clone()),
            ..*self
        })
    }

    /// Whether it has been put in its map.
    pub fn is_in_its_map(&self) -> bool {
        self.world.is_some()
    }
}

impl<'a> Place<'a> {
    fn new(world: &'a World, profile: &'static Profile) -> Self {
        let sweeper = |margin: f32, height: f32| {
            world.geometry().sweeper(Mover::Player(PlayerBox {
                half_width: profile.half_width + margin,
                height: height + 2.0 * margin,
                is_capsule: profile.is_capsule,
            }))
        };
        Self {
            world,
            profile,
            players: [profile.box_height, Snapshot::CROUCHED_HEIGHT]
                .map(|height| sweeper(0.0, height)),
            padded: sweeper(MARGIN, profile.box_height),
        }
    }

    fn sweep(&self, player: &Snapshot, from: Vec3, offset: Vec3) -> Sweep {
        self.players[usize::from(player.is_crouched())].sweep(from, from + offset)
    }

    fn has_floor_under(&self, snapshot: &Snapshot) -> bool {
        let sweep = self.sweep(snapshot, snapshot.origin, Vec3::new(0.0, 0.0, -1.0));
        sweep.fraction < 1.0 && !sweep.stuck
    }

    fn contact_in_air(&self, pair: Pair, movement: &Movement, replayer: &mut Replayer) -> Contact {
        let (geometry, ends) = (self.world.geometry(), [pair.before, pair.after]);
        let ankles = |end: &&Snapshot| end.origin.raised(1.0 - Profile::ORIGIN_HEIGHT);
        let is_free = inferred_cause(pair, movement) == Cause::Steering;
        if !is_free && self.meets_a_pad(pair) {
            return Contact::Pad;
        } else if ends.iter().any(|end| geometry.is_water(ankles(end))) {
            return Contact::Water;
        }
        let [from, to] = ends.map(|end| end.origin.raised(-MARGIN));
        let is_clear = |(from, to)| self.padded.sweep(from, to).fraction == 1.0;
        if [(from, from), (from, to), (to, to)]
            .into_iter()
            .all(is_clear)
        {
            return Contact::Nothing;
        }
        let Some((origin, offset)) = replayer.first_hindered_move(pair) else {
            return Contact::Nothing;
        };
        // The commands are a guess, which may graze what the real ones just missed.
        if is_free && replayer.replays_untouched(pair) {
            return Contact::Nothing;
        }
        // Of several surfaces, the one that took the speed matters most. And one that is already touched may act on
        // a move that would not have met it.
        let is_stopped = pair.after.speed() < 0.9 * pair.before.speed();
        let level = is_stopped.then(|| pair.before.velocity.flat() * pair.seconds() as f32);
        let moves = level
            .into_iter()
            .chain([offset, Vec3::new(0.0, 0.0, -AGAINST)]);
        let mut sweeps = moves.map(|it| self.sweep(pair.before, origin, it));
        let met = sweeps.find(|it| it.fraction < 1.0 && !it.stuck);
        met.map_or(Contact::Nothing, |sweep| surface_facing(sweep.normal))
    }

    /// It is a wall's only if that took most of the speed that was lost, since friction acts too.
    fn contact_on_ground(&self, pair: Pair, movement: &Movement) -> Contact {
        let Pair { before, after } = pair;
        let (velocity, step) = (
            before.velocity.flat(),
            self.profile.step_height(&movement.rules),
        );
        let lifted = self.sweep(before, before.origin, Vec3::new(0.0, 0.0, step));
        let lifted = lifted.end(before.origin, before.origin.raised(step));
        let wall_from = |origin| {
            let Sweep { normal, .. } = self.sweep(before, origin, velocity * pair.seconds() as f32);
            let left = (velocity - normal * velocity.dot(normal)).level_length();
            let is_the_cause =
                before.speed() - left > ((before.speed() - after.speed()) / 2.0).max(0.0);
            (normal != Vec3::ZERO && surface_facing(normal) == Contact::Wall && is_the_cause)
                .then_some(normal)
        };
        let is_against =
            |normal: Vec3| self.sweep(after, after.origin, normal * -AGAINST).fraction < 1.0;
        // A stair is usually stepped over, but stops a player as a wall does now and then.
        let is_abrupt = inferred_cause(pair, movement) == Cause::Wall;
        match wall_from(lifted).is_some_and(is_against)
            || is_abrupt && wall_from(before.origin).is_some()
        {
            true => Contact::Wall,
            false => Contact::Nothing,
        }
    }

    /// Whether the player's box touches one, anywhere that it might have been.
    fn meets_a_pad(&self, pair: Pair) -> bool {
        let (geometry, side) = (self.world.geometry(), self.profile.half_width);
        let unthrown = pair.before.origin + pair.before.velocity * pair.seconds() as f32;
        let path: Bounds = [pair.before.origin, pair.after.origin, unthrown]
            .map(Bounds::at)
            .into_iter()
            .collect();
        let min = path.min - Vec3::new(side, side, Profile::ORIGIN_HEIGHT);
        let max =
            path.max + Vec3::new(side, side, self.profile.box_height - Profile::ORIGIN_HEIGHT);
        let mut triggers = geometry.triggers().iter().enumerate();
        triggers.any(|(index, it)| {
            matches!(it, Trigger::Pad { .. }) && geometry.touches(index, Bounds { min, max })
        })
    }
}

/// A wall may lean a little, or overhang a good deal.
fn surface_facing(normal: Vec3) -> Contact {
    match normal.z {
        ..-0.7 => Contact::Ceiling,
        ..0.1 => Contact::Wall,
        ..0.99 => Contact::Slope,
        _ => Contact::Floor,
    }
}
