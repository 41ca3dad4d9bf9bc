//! The order of events between one command and the next.

use std::sync::Arc;

use super::blast::Blast;
use super::missile::{Missile, Outcome};
use super::triggers::{teleport, wire_angle};
use super::{Launchable, Launches, Pad, Rocket, Teleporter, Trigger, whole};
use crate::angles::{Axes, RADIANS_PER_DEGREE, Turn, wire_degrees};
use crate::{Body, Bounds, Command, Mover, Observer, Powerup, Simulation, Stage, Vec3, World};

/// A player, with what Quake III's server does round their commands: it fires the weapon, tests the
/// triggers and flies the missiles. There is no lag, and the player never dies.
///
/// ```
/// use hangtime_core::{Brush, Command, Game, Launches, Server, Simulation, Start, Vec3};
///
/// let floor = Brush::solid(Vec3::new(-512.0, -512.0, -64.0), Vec3::new(512.0, 512.0, 0.0));
/// let start = Start { origin: Vec3::new(0.0, 0.0, 24.125), ..Start::default() };
/// let rules = Game::Quake3.profile().rules;
/// let player = Simulation::new(Game::Quake3, &rules, &vec![floor].into(), &start);
/// let mut server = Server::new(player, &Launches::default());
///
/// let look_down = Command { ms: 8.0, pitch: 16000, ..Command::default() };
/// let mut jump_and_fire = Command { up: 127, ..look_down };
/// jump_and_fire.buttons.attack = true;
/// server.step(&jump_and_fire);
/// while server.damage() == 0 {
///     server.step(&look_down);
/// }
/// assert_eq!(server.player().body().velocity.z, 677.9397);
/// ```
#[derive(Clone)]
pub struct Server {
    player: Simulation,
    state: ServerState,
}

/// All that the server has beside its player.
#[derive(Clone)]
struct ServerState {
    level: Arc<Level>,
    /// The time at which the last server frame ran.
    frame_ms: i64,
    /// The time at which the last command ended.
    client_ms: f64,
    /// The time until the weapon is ready.
    weapon_ms: f64,
    /// Added to each command's yaw, since a teleporter turned the player.
    yaw_offset: i32,
    /// Where blasts look for the player.
    linked: Vec3,
    /// The oldest first.
    missiles: Vec<Missile>,
    events: Vec<Event>,
}

/// What never changes.
struct Level {
    launches: Launches,
    /// Those that act on this player, in the order that they are tested.
    triggers: Vec<LiveTrigger>,
    world: World,
    rocket: Rocket,
    reload_ms: f64,
    can_fire: bool,
}

/// A trigger, with the velocity that it gives.
struct LiveTrigger {
    trigger: Trigger,
    velocity: Vec3,
    shape: Shape,
}

enum Shape {
    /// Exact contact counts.
    Box(Bounds),
    /// The world knows it by this index.
    OfWorld(usize),
}

/// Something that happened after a command's last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// What it was.
    pub kind: EventKind,
    /// The player's velocity before it.
    pub before: Vec3,
    /// The velocity that it left.
    pub after: Vec3,
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    /// The weapon fired.
    Shot,
    /// The player touched a jump pad.
    Pad,
    /// The player touched a teleporter.
    Teleporter,
    /// A missile blew up.
    Blast {
        /// Where.
        at: Vec3,
        /// The points that it cost the player, with no armour: 0 if it missed.
        damage: u32,
    },
}

impl Server {
    /// For a player who has yet to run a command. In a game without
    /// [`crate::Profile::has_launches`] it only runs the commands.
    pub fn new(player: Simulation, launches: &Launches) -> Self {
        let rules = player.game().profile().obeyed(player.rules());
        let boxes = launches.pads.iter().map(Pad::trigger);
        let boxes = boxes.chain(launches.teleporters.iter().map(Teleporter::trigger));
        let boxes = boxes.map(|(trigger, bounds)| (trigger, Shape::Box(bounds)));
        let own = player.world().geometry().triggers().iter().copied();
        let own = own.zip((0..).map(Shape::OfWorld));
        let live = |(trigger, shape): (Trigger, Shape)| {
            let is_ignored =
                matches!(trigger, Trigger::Pad { .. }) && (rules.flight || rules.spectator);
            let velocity = trigger.velocity(rules.gravity).filter(|_| !is_ignored)?;
            Some(LiveTrigger {
                trigger,
                velocity,
                shape,
            })
        };
        let level = Level {
            triggers: own.chain(boxes).filter_map(live).collect(),
            world: player.world().clone(),
            rocket: player.game().profile().rocket,
            reload_ms: launches
                .weapon
                .reload_ms(rules.powerup == Powerup::Haste)
                .into(),
            can_fire: !rules.spectator,
            launches: launches.clone(),
        };
        let state = ServerState {
            level: Arc::new(level),
            frame_ms: -i64::from(launches.server_phase),
            client_ms: 0.0,
            weapon_ms: 0.0,
            yaw_offset: 0,
            linked: player.body().origin,
            missiles: Vec::new(),
            events: Vec::new(),
        };
        Self { player, state }
    }

    /// Runs one command, and all that follows it.
    #[inline]
    pub fn step(&mut self, command: &Command) -> Body {
        if self.state.lets_pass(command) {
            return self.player.step(command);
        }
        self.state.run(&mut self.player, command, &mut ())
    }

    /// Runs one command and all that follows it, and shows the observer each stage of its steps.
    pub fn step_observed(&mut self, command: &Command, observer: &mut dyn Observer) -> Body {
        if self.state.lets_pass(command) {
            return self.player.step_observed(command, observer);
        }
        self.state.run(&mut self.player, command, observer)
    }

    /// The player now.
    pub fn player(&self) -> &Simulation {
        &self.player
    }

    /// What it adds to each command's yaw, since a teleporter turned the player.
    pub fn yaw_offset(&self) -> i32 {
        self.state.yaw_offset
    }

    /// What followed the last command, in order.
    pub fn events(&self) -> &[Event] {
        &self.state.events
    }

    /// The points that blasts cost the player after the last command.
    pub fn damage(&self) -> u32 {
        let damage = |event: &Event| match event.kind {
            EventKind::Blast { damage, .. } => damage,
            _ => 0,
        };
        self.events().iter().map(damage).sum()
    }

    /// Whether any missile has yet to blast.
    pub fn has_missiles(&self) -> bool {
        !self.state.missiles.is_empty()
    }
}

impl ServerState {
    /// Whether a command has nothing to do with the server, which then only counts its time.
    #[inline]
    fn lets_pass(&mut self, command: &Command) -> bool {
        self.events.clear();
        let is_armed = command.buttons.attack || self.weapon_ms != 0.0 || !self.missiles.is_empty();
        let passes = !is_armed && self.level.triggers.is_empty();
        if passes {
            self.client_ms += command.ms;
        }
        passes
    }

    fn run(
        &mut self,
        player: &mut Simulation,
        command: &Command,
        observer: &mut dyn Observer,
    ) -> Body {
        // Frames with no missile in them do nothing, however many have gone by.
        let length = self.level.frame_ms();
        self.frame_ms += (self.client_ms as i64 - self.frame_ms) / length * length;
        self.client_ms += command.ms;
        let turned = Command {
            yaw: command.yaw.wrapping_add(self.yaw_offset),
            ..*command
        };
        let mut timer = WeaponTimer {
            observer,
            ms: &mut self.weapon_ms,
            reload_ms: self.level.reload_ms,
            attack: command.buttons.attack && self.level.can_fire,
            steps: 0,
            shots: 0,
        };
        player.step_observed(&turned, &mut timer);
        let WeaponTimer { steps, shots, .. } = timer;
        if let Some(mut player) = player.launchable() {
            if steps > 0 {
                for _ in 0..shots {
                    self.fire(&player, &turned);
                }
                self.linked = whole(player.body.origin);
                self.touch_triggers(&mut player, command);
            }
            self.run_frames(&mut player);
        }
        player.body()
    }

    fn fire(&mut self, player: &Launchable, command: &Command) {
        let turn = |angle| Turn::of_radians(wire_degrees(angle) * RADIANS_PER_DEGREE);
        let pitch = command.pitch.wrapping_add(*player.pitch_offset);
        let facing = Axes::new(turn(pitch), turn(command.yaw)).forward;
        let weapon = self.level.launches.weapon;
        self.missiles.push(Missile::fire(
            weapon,
            self.level.rocket,
            player,
            facing,
            self.frame_ms,
        ));
        self.events
            .push(Event::since(player.body.velocity, EventKind::Shot, player));
    }

    fn touch_triggers(&mut self, player: &mut Launchable, command: &Command) {
        let (min, max) = player.corners_at(player.body.origin);
        let before_teleports = Bounds { min, max };
        let world = self.level.world.geometry();
        let is_touched = |live: &&LiveTrigger| match live.shape {
            Shape::Box(bounds) => !before_teleports.misses(&bounds),
            Shape::OfWorld(index) => world.touches(index, before_teleports),
        };
        for live in self.level.triggers.iter().filter(is_touched) {
            let before = std::mem::replace(&mut player.body.velocity, live.velocity);
            let kind = match live.trigger {
                Trigger::Pad { .. } => EventKind::Pad,
                Trigger::Teleporter { exit, pitch, yaw } => {
                    teleport(player, exit);
                    self.yaw_offset = wire_angle(yaw).wrapping_sub(command.yaw);
                    *player.pitch_offset = wire_angle(pitch).wrapping_sub(command.pitch);
                    self.linked = player.body.origin;
                    EventKind::Teleporter
                }
            };
            self.events.push(Event::since(before, kind, player));
        }
    }

    fn run_frames(&mut self, player: &mut Launchable) {
        let Level {
            launches, world, ..
        } = &*self.level;
        let length = self.level.frame_ms();
        let client_ms = self.client_ms as i64;
        while !self.missiles.is_empty() && self.frame_ms + length <= client_ms {
            self.frame_ms += length;
            let hull = world.hull(Mover::Missile);
            self.missiles.retain_mut(|missile| {
                let at = match missile.fly(&hull, self.frame_ms, length) {
                    Outcome::Flies => return true,
                    Outcome::Vanishes => return false,
                    Outcome::Blasts(at) => at,
                };
                let before = player.body.velocity;
                let blast = Blast {
                    at,
                    launches,
                    rocket: self.level.rocket,
                    world: &world.hull(Mover::Sight),
                };
                let damage = blast.hit(player, self.linked);
                self.events.push(Event::since(
                    before,
                    EventKind::Blast { at, damage },
                    player,
                ));
                false
            });
        }
    }
}

impl Level {
    fn frame_ms(&self) -> i64 {
        self.launches.server_ms.max(1).into()
    }
}

impl Event {
    fn since(before: Vec3, kind: EventKind, player: &Launchable) -> Self {
        Self {
            kind,
            before,
            after: player.body.velocity,
        }
    }
}

/// Runs the weapon's timer in each step of a command, and passes all that it sees on.
struct WeaponTimer<'a> {
    observer: &'a mut dyn Observer,
    ms: &'a mut f64,
    reload_ms: f64,
    attack: bool,
    steps: u32,
    shots: u32,
}

impl Observer for WeaponTimer<'_> {
    fn step(&mut self, ms: f64, velocity: Vec3) {
        self.steps += 1;
        if *self.ms > 0.0 {
            *self.ms -= ms;
        }
        if *self.ms <= 0.0 {
            if self.attack {
                self.shots += 1;
                *self.ms += self.reload_ms;
            } else {
                *self.ms = 0.0;
            }
        }
        self.observer.step(ms, velocity);
    }

    fn stage(&mut self, stage: Stage, velocity: Vec3) {
        self.observer.stage(stage, velocity);
    }

    fn fall_damage(&mut self, points: u32) {
        self.observer.fall_damage(points);
    }
}
