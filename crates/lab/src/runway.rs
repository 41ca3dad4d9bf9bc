//! The one endless floor that an experiment has unless it is given other ground.

/// No game looks for ground further below the feet than this.
pub(crate) const GROUND_REACH: f64 = 2.0;

/// One endless floor, and how the player starts on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Runway {
    /// The speed at the start, along the floor.
    pub start_speed: f64,
    /// How steeply the floor rises along the heading.
    pub slope: f64,
    /// The z of the floor under the start.
    pub floor: f32,
    /// What the floor is like.
    pub surface: Surface,
    /// The time without friction at the start, as after a hit.
    pub knockback_ms: u32,
    /// The time from an earlier jump to the first step's, for a double or a chain jump.
    pub since_jump_ms: Option<u32>,
}

impl Runway {
    /// Level, dry and at z = 0, with a rested player.
    pub fn level(start_speed: f64) -> Self {
        Self {
            start_speed,
            slope: 0.0,
            floor: 0.0,
            surface: Surface::Normal,
            knockback_ms: 0,
            since_jump_ms: None,
        }
    }
}

/// What the floor is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Dry and solid.
    Normal,
    /// Without friction.
    Slick,
    /// With a drop beside the player's path.
    Edge,
    /// Under water of level 1.
    AnkleDeep,
    /// Under water of level 2, in which the player swims.
    WaistDeep,
    /// Under water of level 3.
    Underwater,
}

impl Surface {
    /// Each depth gives the same water level in every game.
    pub(crate) fn water_depth(self) -> Option<f32> {
        match self {
            Self::Normal | Self::Slick | Self::Edge => None,
            Self::AnkleDeep => Some(10.0),
            Self::WaistDeep => Some(36.0),
            Self::Underwater => Some(256.0),
        }
    }
}
