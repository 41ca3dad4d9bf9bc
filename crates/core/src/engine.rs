use crate::launch::Launchable;
use crate::{Body, Brush, Command, Game, Memory, Observer, Rules, Start};

/// One game's movement, with its rules and its prepared world. It never changes once made.
pub(crate) trait Engine: Send + Sync + 'static {
    type State: Copy + Send + Sync;

    fn new(game: Game, rules: &Rules, world: &[Brush]) -> Self;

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

    fn memory(_state: &Self::State) -> Memory {
        Memory::default()
    }

    fn set_memory(_state: &mut Self::State, _memory: &Memory) {}

    /// Only Quake III's engine has launches.
    fn launchable(_state: &mut Self::State) -> Option<Launchable<'_>> {
        None
    }

    /// Drops whatever the state has cached about the world.
    fn forget_world(_state: &mut Self::State) {}
}
