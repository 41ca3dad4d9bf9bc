use crate::launchable::Launchable;
use crate::{Body, Command, Game, Observer, Rules, Start, World};

/// One game's movement, with its rules and its hold on a world. It never changes once made.
pub(crate) trait Engine: Send + Sync + 'static {
    type State: Copy + Send + Sync;

    fn new(game: Game, rules: &Rules, world: &World) -> Self;

    fn start(&self, start: &Start) -> Self::State;

    fn advance<O: Observer + ?Sized>(
        &self,
        state: &mut Self::State,
        command: &Command,
        observer: &mut O,
    );

    fn body(state: &Self::State) -> Body;

    /// Whether the jump key must be released before it jumps again.
    fn jump_spent(state: &Self::State) -> bool;

    /// The height of the player's box while they crouch, or `None` while they stand.
    fn crouched_height(&self, _state: &Self::State) -> Option<f32> {
        None
    }

    /// Writes the timers and the stamina that the game has into a start.
    fn save(_state: &Self::State, _start: &mut Start) {}

    /// Only Quake III's engine has launches.
    fn launchable(_state: &mut Self::State) -> Option<Launchable<'_>> {
        None
    }

    /// Drops whatever the state has cached about the world.
    fn forget_world(_state: &mut Self::State) {}
}
