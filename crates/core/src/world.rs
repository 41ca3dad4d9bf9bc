//! A world, and the questions that movement asks of it.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Bounds, Brush, Contents, Profile, Trigger, Vec3};

/// What a kind of world must answer. A list of brushes is one, and [`World::new`] takes any other.
pub trait Geometry: Any + Send + Sync {
    /// Readies the world for sweeps of one mover. A [`World`] asks once for each, and keeps it.
    fn sweeper(&self, mover: Mover) -> Box<dyn Sweeper>;

    /// What is at a point.
    fn contents(&self, point: Vec3) -> Contents;

    /// Whether a point is in water.
    fn is_water(&self, point: Vec3) -> bool;

    /// Nothing solid is higher than this.
    fn top(&self) -> f32;

    /// Whether there may be water in a region. A no must be certain, since short cuts rest on it.
    fn has_water_in(&self, region: Bounds) -> bool;

    /// Whether there may be a solid surface in a region that is neither level nor upright. A no must
    /// be certain, since short cuts rest on it.
    fn has_slope_in(&self, region: Bounds) -> bool;

    /// Its own pads and teleporters, in the order that a [`crate::Server`] tests them.
    fn triggers(&self) -> &[Trigger] {
        &[]
    }

    /// Whether a player's box touches the one of [`Self::triggers`] that has this index.
    fn touches(&self, _trigger: usize, _player: Bounds) -> bool {
        false
    }

    /// The world as plain brushes, if that is all that it is. Quake, QuakeWorld and Quake II collide
    /// in ways of their own, and only with these.
    fn brushes(&self) -> Option<&[Brush]> {
        None
    }
}

/// Moves one mover through a world, as Quake III's engine does (`CM_BoxTrace`).
pub trait Sweeper: Send + Sync {
    /// How far an origin gets from one point toward another. If they are equal, it only tests
    /// whether the mover is stuck there.
    fn sweep(&self, from: Vec3, to: Vec3) -> Sweep;
}

/// What is swept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mover {
    /// A player, standing or crouched.
    Player(PlayerBox),
    /// A point that goes nowhere if it starts inside something.
    Missile,
    /// The line of sight from a blast.
    Sight,
}

/// A player's shape. Its bottom is [`Profile::ORIGIN_HEIGHT`] below the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerBox {
    /// From the origin to each side.
    pub half_width: f32,
    /// From the feet to the top.
    pub height: f32,
    /// Whether it has round ends where it meets a slope.
    pub is_capsule: bool,
}

/// What a sweep met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    /// The share of the move that is free, from 0 to 1.
    pub fraction: f32,
    /// The normal of the surface that ended the move, or else zero.
    pub normal: Vec3,
    /// What is special about that surface.
    pub surface: SurfaceFlags,
    /// Whether the whole move is inside something solid.
    pub stuck: bool,
}

/// What is special about a surface, in the lowest bits of those that a map has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SurfaceFlags(pub u8);

impl SurfaceFlags {
    /// An ordinary surface.
    pub const NONE: Self = Self(0);
    /// No landing on it hurts.
    pub const NO_DAMAGE: Self = Self(0x01);
    /// It has no friction.
    pub const SLICK: Self = Self(0x02);
    /// It is drawn as sky, and is as solid as any other.
    pub const SKY: Self = Self(0x04);
    /// A missile that hits it vanishes without a blast.
    pub const NO_IMPACT: Self = Self(0x10);

    /// Whether it has a flag.
    #[inline]
    pub fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }
}

impl Sweep {
    /// A sweep stops this far short of a surface.
    pub const STAND_OFF: f32 = 0.125;

    /// A move that meets nothing.
    pub const CLEAR: Self = Self {
        fraction: 1.0,
        normal: Vec3::ZERO,
        surface: SurfaceFlags::NONE,
        stuck: false,
    };

    /// Where the move ends.
    #[inline]
    pub fn end(&self, from: Vec3, to: Vec3) -> Vec3 {
        if self.fraction == 1.0 {
            to
        } else {
            from.toward(to, self.fraction)
        }
    }
}

/// A place to move in. Clones share it, and with it all that a game has prepared of it.
#[derive(Clone)]
pub struct World(Arc<Shared>);

struct Shared {
    geometry: Box<dyn Geometry>,
    /// Only making a player locks this, and never a step.
    prepared: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

impl World {
    /// A world of any kind. One of brushes can also be made with `from` or `collect`.
    pub fn new(geometry: impl Geometry) -> Self {
        Self(Arc::new(Shared {
            geometry: Box::new(geometry),
            prepared: Mutex::default(),
        }))
    }

    /// The answers to its questions.
    #[inline]
    pub fn geometry(&self) -> &dyn Geometry {
        &*self.0.geometry
    }

    /// Its geometry, if that is of this kind.
    pub fn of_kind<Kind: Geometry>(&self) -> Option<&Kind> {
        (self.geometry() as &dyn Any).downcast_ref()
    }

    /// Its brushes, or none if it is not a plain list of them.
    pub fn brushes(&self) -> &[Brush] {
        self.geometry().brushes().unwrap_or_default()
    }

    /// How far a mover's origin gets from one point toward another.
    pub fn sweep(&self, mover: Mover, from: Vec3, to: Vec3) -> Sweep {
        self.hull(mover).sweep(from, to)
    }

    pub(crate) fn hull(&self, mover: Mover) -> Arc<Hull> {
        let make = || Hull {
            mover,
            // A unit is more than a sweep's stand-off.
            skyline: self.geometry().top() + Profile::ORIGIN_HEIGHT + 1.0,
            sweeper: self.geometry().sweeper(mover),
        };
        self.prepared(|hull| hull.mover == mover, make)
    }

    /// The form of this world that suits a caller, which is made the first time that it is wanted.
    pub(crate) fn prepared<T: Any + Send + Sync>(
        &self,
        suits: impl Fn(&T) -> bool,
        make: impl FnOnce() -> T,
    ) -> Arc<T> {
        let mut forms = self
            .0
            .prepared
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let mut of_this_type = forms.iter().flat_map(|form| Arc::clone(form).downcast());
        of_this_type.find(|form| suits(form)).unwrap_or_else(|| {
            let form = Arc::new(make());
            forms.push(form.clone());
            form
        })
    }
}

/// Lists of brushes are compared. Any other world equals only its own clones.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|world| world.geometry().brushes());
        Arc::ptr_eq(&self.0, &other.0) || (own.is_some() && own == others)
    }
}

impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("World").field(&self.brushes()).finish()
    }
}

/// A world as one mover meets it.
pub(crate) struct Hull {
    mover: Mover,
    /// An origin above this is clear of everything, and the world needn't be asked.
    skyline: f32,
    sweeper: Box<dyn Sweeper>,
}

impl Hull {
    #[inline(always)]
    pub fn sweep(&self, from: Vec3, to: Vec3) -> Sweep {
        if from.z > self.skyline && to.z > self.skyline {
            return Sweep::CLEAR;
        }
        self.sweeper.sweep(from, to)
    }

    /// Touching counts as stuck.
    #[inline(never)]
    pub fn is_stuck(&self, origin: Vec3) -> bool {
        self.sweep(origin, origin).stuck
    }
}
