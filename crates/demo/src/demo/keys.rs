//! The movement keys, as each kind of demo tells them.

use hangtime_core::Command;

const FULL: i8 = 127;

/// The moves of a command, each from −127 to 127.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// Less than 0 is back.
    pub forward: i8,
    /// Less than 0 is left.
    pub right: i8,
    /// More than 0 is jump, and less is crouch.
    pub up: i8,
}

impl Keys {
    /// DeFRaG has a bit for each key, and not its strength.
    pub(crate) fn of_defrag(bits: i16) -> Self {
        let held = |bit: i16| if bits & bit == 0 { 0 } else { FULL };
        Self {
            forward: held(1) - held(2),
            right: held(16) - held(8),
            up: held(32) - held(64),
        }
    }

    /// Every demo has the wish's direction, in eighths of a turn to the left of the view. It can't
    /// show that no key is held.
    pub(crate) fn of_direction(eighths: u8) -> Self {
        const FORWARD: [i8; 8] = [1, 1, 0, -1, -1, -1, 0, 1];
        const RIGHT: [i8; 8] = [0, -1, -1, -1, 0, 1, 1, 1];
        let direction = usize::from(eighths) % 8;
        Self {
            forward: FORWARD[direction] * FULL,
            right: RIGHT[direction] * FULL,
            up: 0,
        }
    }

    pub(crate) fn with_jump(self) -> Self {
        Self { up: FULL, ..self }
    }

    pub(crate) fn with_crouch(self) -> Self {
        Self { up: -FULL, ..self }
    }

    pub(crate) fn held_in(self, command: Command) -> Command {
        Command {
            forward: self.forward.into(),
            right: self.right.into(),
            up: self.up.into(),
            ..command
        }
    }

    pub(crate) fn is_strafe_alone(self) -> bool {
        self.forward == 0 && self.right != 0
    }
}
