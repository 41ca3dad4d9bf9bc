use std::sync::Arc;

use crate::engine::Engine;
use crate::launchable::Launchable;
use crate::{Body, Command, Game, Observer, Rules, Start, World};

/// A player in a world. The game is chosen once, here, and a clone costs only the player's state.
pub struct Simulation {
    game: Game,
    rules: Rules,
    world: World,
    player: Box<dyn Player>,
}

impl Simulation {
    /// A rule that the game lacks is ignored; [`crate::Profile::tunable`] lists those it has.
    pub fn new(game: Game, rules: &Rules, world: &World, start: &Start) -> Self {
        (game.profile().simulate)(game, rules, world, start)
    }

    pub(crate) fn of<E: Engine>(game: Game, rules: &Rules, world: &World, start: &Start) -> Self {
        let engine = Arc::new(E::new(game, rules, world));
        let state = engine.start(start);
        Self {
            game,
            rules: *rules,
            world: world.clone(),
            player: Box::new(Running { engine, state }),
        }
    }

    /// Runs one command. It allocates nothing.
    #[inline]
    pub fn step(&mut self, command: &Command) -> Body {
        self.player.step(command)
    }

    /// Runs one command, and shows the observer each of its stages.
    pub fn step_observed(&mut self, command: &Command, observer: &mut dyn Observer) -> Body {
        self.player.step_observed(command, observer)
    }

    /// What a command would do, without doing it.
    #[inline]
    pub fn peek(&self, command: &Command) -> Body {
        self.player.peek(command)
    }

    /// What a command would do, stage by stage, without doing it.
    pub fn peek_observed(&self, command: &Command, observer: &mut dyn Observer) -> Body {
        self.player.peek_observed(command, observer)
    }

    /// Begins afresh in the same world.
    pub fn restart(&mut self, start: &Start) {
        self.player.restart(start);
    }

    /// This player, as they are now, in another world.
    pub fn with_world(&self, world: &World) -> Self {
        Self {
            player: self.player.with_world(self.game, &self.rules, world),
            world: world.clone(),
            ..*self
        }
    }

    /// The player now.
    #[inline]
    pub fn body(&self) -> Body {
        self.player.body()
    }

    /// Whether the jump key must be released before it jumps again.
    pub fn jump_spent(&self) -> bool {
        self.player.jump_spent()
    }

    /// The height of the player's box now, which is less in a crouch.
    pub fn box_height(&self) -> f32 {
        self.player
            .crouched_height()
            .unwrap_or(self.game.profile().box_height)
    }

    /// The player now, as a start for another run. A start holds no stance, and no knockback that
    /// is under way.
    pub fn as_start(&self) -> Start {
        let mut start = Start {
            jump_spent: self.jump_spent(),
            ..self.body().into()
        };
        self.player.save(&mut start);
        start
    }

    /// The world that the player is in.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whose movement this is.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The rules that it was made with.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn launchable(&mut self) -> Option<Launchable<'_>> {
        let has_launches = self.game.profile().has_launches();
        self.player.launchable().filter(|_| has_launches)
    }
}

impl Clone for Simulation {
    fn clone(&self) -> Self {
        Self {
            player: self.player.fork(),
            world: self.world.clone(),
            ..*self
        }
    }
}

/// An [`Engine`] and its state with the game's types hidden, so that callers are compiled once.
trait Player: Send + Sync {
    fn step(&mut self, command: &Command) -> Body;
    fn step_observed(&mut self, command: &Command, observer: &mut dyn Observer) -> Body;
    fn peek(&self, command: &Command) -> Body;
    fn peek_observed(&self, command: &Command, observer: &mut dyn Observer) -> Body;
    fn restart(&mut self, start: &Start);
    fn with_world(&self, game: Game, rules: &Rules, world: &World) -> Box<dyn Player>;
    fn fork(&self) -> Box<dyn Player>;
    fn body(&self) -> Body;
    fn jump_spent(&self) -> bool;
    fn crouched_height(&self) -> Option<f32>;
    fn save(&self, start: &mut Start);
    fn launchable(&mut self) -> Option<Launchable<'_>>;
}

struct Running<E: Engine> {
    engine: Arc<E>,
    state: E::State,
}

// One copy for stepping and peeking keeps the download small.
#[inline(never)]
fn advance<E: Engine, O: Observer + ?Sized>(
    engine: &E,
    state: &mut E::State,
    command: &Command,
    observer: &mut O,
) -> Body {
    engine.advance(state, command, observer);
    E::body(state)
}

impl<E: Engine> Player for Running<E> {
    fn step(&mut self, command: &Command) -> Body {
        advance(&*self.engine, &mut self.state, command, &mut ())
    }

    fn step_observed(&mut self, command: &Command, observer: &mut dyn Observer) -> Body {
        advance(&*self.engine, &mut self.state, command, observer)
    }

    fn peek(&self, command: &Command) -> Body {
        advance(&*self.engine, &mut { self.state }, command, &mut ())
    }

    fn peek_observed(&self, command: &Command, observer: &mut dyn Observer) -> Body {
        advance(&*self.engine, &mut { self.state }, command, observer)
    }

    fn restart(&mut self, start: &Start) {
        self.state = self.engine.start(start);
    }

    fn with_world(&self, game: Game, rules: &Rules, world: &World) -> Box<dyn Player> {
        let mut state = self.state;
        E::forget_world(&mut state);
        Box::new(Self {
            engine: Arc::new(E::new(game, rules, world)),
            state,
        })
    }

    fn fork(&self) -> Box<dyn Player> {
        Box::new(Self {
            engine: Arc::clone(&self.engine),
            state: self.state,
        })
    }

    fn body(&self) -> Body {
        E::body(&self.state)
    }

    fn jump_spent(&self) -> bool {
        E::jump_spent(&self.state)
    }

    fn crouched_height(&self) -> Option<f32> {
        self.engine.crouched_height(&self.state)
    }

    fn save(&self, start: &mut Start) {
        E::save(&self.state, start);
    }

    fn launchable(&mut self) -> Option<Launchable<'_>> {
        E::launchable(&mut self.state)
    }
}
