//! Acceleration, the one rule that all the games share.

use crate::Vec3;

/// What the keys ask of one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Push {
    /// The wish direction: a unit vector, or zero with no key down.
    pub direction: Vec3,
    /// The speed that the keys ask for.
    pub wish_speed: f32,
    /// The speed along the wish at which the push stops: the wish speed, but 30 in Quake's air.
    pub limit: f32,
    /// The most that one step can add.
    pub amount: f32,
}

impl Push {
    /// A push that is limited by the wish speed itself.
    #[inline]
    pub(crate) fn new(direction: Vec3, wish_speed: f32, amount: f32) -> Self {
        Self {
            direction,
            wish_speed,
            limit: wish_speed,
            amount,
        }
    }

    /// Quake's air rule: as strong as on the ground, but only up to 30 along the wish.
    pub(crate) fn air_capped(self) -> Self {
        Self {
            limit: self.limit.min(30.0),
            ..self
        }
    }

    /// Pushes until the speed *along the wish* reaches the limit (`PM_Accelerate`). Limiting that
    /// part, not the whole speed, is why strafing gains.
    #[inline]
    pub fn apply(&self, velocity: Vec3) -> Vec3 {
        let room = self.limit - velocity.dot(self.direction);
        if room <= 0.0 {
            return velocity;
        }
        velocity
            + self.direction
                * if self.amount < room {
                    self.amount
                } else {
                    room
                }
    }
}
