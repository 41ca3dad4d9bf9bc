//! The weapons whose blasts can throw their owner.

/// A weapon that fires a missile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    /// The rocket launcher.
    Rocket,
    /// The plasma gun.
    Plasma,
    /// The BFG10K.
    Bfg,
    /// The grenade launcher.
    Grenade,
}

/// What a game can change about the rocket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rocket {
    /// How fast it flies.
    pub speed: f32,
    /// What the horizontal part of its blast's push is multiplied by.
    pub side_push: f32,
}

impl Rocket {
    /// Quake III's own.
    pub const QUAKE3: Self = Self {
        speed: 900.0,
        side_push: 1.0,
    };
}

impl Weapon {
    /// Every one.
    pub const ALL: &[Self] = &[Self::Rocket, Self::Plasma, Self::Bfg, Self::Grenade];

    /// Its word in links and recordings.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rocket => "rocket",
            Self::Plasma => "plasma",
            Self::Bfg => "bfg",
            Self::Grenade => "grenade",
        }
    }

    /// The time from one shot to the next.
    pub fn reload_ms(self, has_haste: bool) -> u32 {
        let (plain, hasted) = match self {
            Self::Rocket | Self::Grenade => (800, 615),
            Self::Plasma => (100, 76),
            Self::Bfg => (200, 153),
        };
        if has_haste { hasted } else { plain }
    }

    /// How long after the shot a missile blasts, if nothing has set it off.
    pub fn life_ms(self) -> u32 {
        match self {
            Self::Rocket => 15_000,
            Self::Plasma | Self::Bfg => 10_000,
            Self::Grenade => 2_500,
        }
    }

    /// How far from a blast its points have fallen to nothing.
    pub fn blast_radius(self) -> f32 {
        self.splash().1
    }

    pub(super) fn side_push(self, rocket: Rocket) -> f32 {
        match self {
            Self::Rocket => rocket.side_push,
            Self::Plasma | Self::Bfg | Self::Grenade => 1.0,
        }
    }

    pub(super) fn speed(self, rocket: Rocket) -> f32 {
        match self {
            Self::Rocket => rocket.speed,
            Self::Plasma | Self::Bfg => 2000.0,
            Self::Grenade => 700.0,
        }
    }

    /// A blast's points at its centre, and the distance at which they have fallen to nothing.
    pub(super) fn splash(self) -> (f32, f32) {
        match self {
            Self::Rocket | Self::Bfg => (100.0, 120.0),
            Self::Plasma => (15.0, 20.0),
            Self::Grenade => (100.0, 150.0),
        }
    }
}
