//! What a player's hands hold.

/// The movement keys that are down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// Forward alone.
    Forward,
    /// Forward and a strafe key.
    Diagonal,
    /// A strafe key alone.
    Strafe,
    /// None at all.
    None,
}

/// Which strafe key is down, or which way a turn goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Clockwise, from above.
    Right,
    /// Anticlockwise.
    Left,
}

impl Side {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
        }
    }

    /// Which way an angle turns toward this side; anticlockwise is positive.
    pub(crate) fn sign(self) -> f64 {
        match self {
            Self::Right => -1.0,
            Self::Left => 1.0,
        }
    }
}

/// How hard the keys ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// At full value.
    Run,
    /// With the walk key down.
    Walk,
    /// At full value, with the crouch key down.
    Crouch,
}
