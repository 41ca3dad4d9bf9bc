//! What a landing costs in health (`PM_CrashLand`). It changes no movement.

use super::Variant;
use super::step::Step;
use crate::SurfaceFlags;

/// Each is an impact, and the health that a harder one costs. The hardest is first.
const FALL_DAMAGE: [(f32, u32); 2] = [(60.0, 10), (40.0, 5)];

impl<V: Variant> Step<'_, V> {
    /// The square of the speed at the moment that the fall reached this height. It is negative if
    /// the player has been lifted higher than the step's first speed could carry them.
    pub fn landing_speed_squared(&self) -> f32 {
        let risen = self.state.body.origin.z - self.entry_height;
        self.entry_fall_speed * self.entry_fall_speed - (2.0 * self.game.tuning.gravity) * risen
    }

    /// The share of an impact that the water and the floor leave.
    pub fn cushioning(&self) -> f32 {
        if self.underfoot.has(SurfaceFlags::NO_DAMAGE) {
            return 0.0;
        }
        [1.0, 0.5, 0.25, 0.0][usize::from(self.water_level.min(3))]
    }

    /// For a player who has just landed, with no armour.
    #[inline]
    pub fn fall_damage(&self) -> u32 {
        let stance = if self.state.crouched { 2.0 } else { 1.0 };
        let impact = self.landing_speed_squared() * 0.0001 * stance * self.cushioning();
        damage_of(impact, &FALL_DAMAGE)
    }
}

/// By a table of impacts and what a harder one costs, which has the hardest first.
pub(crate) fn damage_of(impact: f32, table: &[(f32, u32)]) -> u32 {
    let row = table.iter().find(|&&(least, _)| impact > least);
    row.map_or(0, |&(_, points)| points)
}
