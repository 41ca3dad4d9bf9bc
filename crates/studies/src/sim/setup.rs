//! A series' settings as the engine needs them: a world, a start, and keys.

use std::f64::consts::TAU;

use hangtime_core::{Body, Brush, Command, Game, Material, Plane, Profile, Rules, Start, Vec3};
use hangtime_recording::Recording;

use super::{Clock, ClockKind};
use crate::series::Series;

/// Beside a drop the origin overhangs by this much, so that Quake's probe finds no floor.
const OVERHANG: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Surface {
    Normal,
    Slick,
    Edge,
    Water { depth: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keys {
    Forward,
    Diagonal,
    Strafe,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Gait {
    Run,
    Walk,
    Crouch,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Right,
    Left,
}

impl Side {
    /// Which way an angle turns toward this side; anticlockwise is positive.
    pub fn sign(self) -> f64 {
        if self == Self::Right { -1.0 } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setup {
    pub game: Game,
    pub rules: Rules,
    pub clock: Clock,
    pub start_speed: f64,
    /// In radians, as is the slope.
    pub heading: f64,
    pub slope: f64,
    pub floor: f32,
    pub surface: Surface,
    pub keys: Keys,
    pub hold_jump: bool,
    gait: Gait,
    knockback_ms: u32,
}

/// A block from `from_x` to `to_x` with its top at `top`, and otherwise as large as any world.
pub(crate) fn slab(from_x: f32, to_x: f32, top: f32) -> Brush {
    const FAR: f32 = 1_048_576.0;
    Brush::solid(
        Vec3::new(from_x.max(-FAR), -FAR, -FAR),
        Vec3::new(to_x.min(FAR), FAR, top.min(FAR)),
    )
}

impl Setup {
    pub fn of(series: &Series) -> Self {
        let kind = match series.word("clock") {
            "display" => ClockKind::Display,
            "ideal" => ClockKind::Ideal,
            _ => ClockKind::Cap,
        };
        let (game, jitter, seed) = (
            series.game,
            series.number("jitter"),
            series.number("seed") as u64,
        );
        Self {
            game,
            rules: series.rules(),
            clock: Clock {
                game,
                kind,
                fps: series.number("fps"),
                jitter,
                seed,
            },
            start_speed: series.number("start_speed"),
            heading: series.number("heading").to_radians(),
            slope: series.number("slope").to_radians(),
            floor: series.number("floor") as f32,
            surface: match series.word("surface") {
                "slick" => Surface::Slick,
                "edge" => Surface::Edge,
                // Each depth gives the same water level in every game.
                "water1" => Surface::Water { depth: 10.0 },
                "water2" => Surface::Water { depth: 36.0 },
                "water3" => Surface::Water { depth: 256.0 },
                _ => Surface::Normal,
            },
            keys: match series.word("keys") {
                "diagonal" => Keys::Diagonal,
                "strafe" => Keys::Strafe,
                "none" => Keys::None,
                _ => Keys::Forward,
            },
            hold_jump: series.flag("hold_jump"),
            gait: match series.word("gait") {
                "walk" => Gait::Walk,
                "crouch" => Gait::Crouch,
                _ => Gait::Run,
            },
            knockback_ms: series.number("knockback_ms") as u32,
        }
    }

    pub fn profile(&self) -> &'static Profile {
        self.game.profile()
    }

    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock, ..self }
    }

    pub fn at_fps(self, fps: f64) -> Self {
        self.with_clock(Clock { fps, ..self.clock })
    }

    pub fn with_keys(self, keys: Keys) -> Self {
        Self { keys, ..self }
    }

    /// On the spot, at this speed along this heading.
    pub fn facing(self, heading: f64, start_speed: f64) -> Self {
        Self {
            heading,
            start_speed,
            ..self
        }
    }

    /// The gravity that the game really uses.
    pub fn gravity(&self) -> f64 {
        let gravity = f64::from(self.rules.gravity);
        if self.profile().whole_rules.contains(&"gravity") {
            gravity.trunc()
        } else {
            gravity
        }
    }

    /// Whether a jump is a plain arc: level, dry, and under gravity.
    pub fn is_ballistic(&self) -> bool {
        let floats = matches!(self.surface, Surface::Water { depth } if depth > 10.0)
            || self.rules.flight
            || self.rules.spectator;
        self.slope == 0.0 && self.gravity() > 0.0 && !floats
    }

    /// Whether a command of this length might meet a slope or water, where the aim can decide
    /// more than the push.
    pub fn is_in_rough(&self, body: &Body, ms: f64) -> bool {
        let travel =
            f64::from(body.velocity.length() + self.rules.run_speed() + 100.0) * ms / 1000.0;
        let (x, y, z) = (
            f64::from(body.origin.x),
            f64::from(body.origin.y),
            f64::from(body.origin.z),
        );
        let feet = z - f64::from(self.floor + Profile::ORIGIN_HEIGHT);
        let (sin, cos) = libm::sincos(self.heading);
        let ground = (x * cos + y * sin) * libm::tan(self.slope);
        let wet = matches!(self.surface, Surface::Water { depth } if depth > 10.0 && feet < f64::from(depth) + travel);
        wet || (self.slope != 0.0 && feet - ground < 2.0 * travel + 64.0)
    }

    /// Resting on the floor at x = y = 0, moving along it at the start speed.
    pub fn start(&self) -> Start {
        let profile = self.profile();
        let ((sin, cos), (rise, run)) = (libm::sincos(self.heading), libm::sincos(self.slope));
        // On a ramp the box rests on its uphill corner.
        let corner = f64::from(profile.half_width) * (sin.abs() + cos.abs()) * rise.abs();
        let above_floor = (corner + f64::from(profile.stand_off)) / run;
        Start {
            origin: Vec3::new(
                0.0,
                0.0,
                self.floor + Profile::ORIGIN_HEIGHT + above_floor as f32,
            ),
            velocity: vector([cos * run, sin * run, rise].map(|part| part * self.start_speed)),
            on_ground: run > 0.7,
            jump_spent: false,
            knockback_ms: self.knockback_ms,
        }
    }

    pub fn world(&self) -> Vec<Brush> {
        let mut floor = slab(
            f32::MIN,
            f32::MAX,
            if self.slope == 0.0 {
                self.floor
            } else {
                f32::MAX
            },
        );
        if self.slope != 0.0 {
            let ((sin, cos), (rise, run)) = (libm::sincos(self.heading), libm::sincos(self.slope));
            floor.cuts.push(Plane {
                normal: vector([-cos * rise, -sin * rise, run]),
                distance: self.floor * run as f32,
            });
        }
        match self.surface {
            Surface::Normal => {}
            Surface::Slick => floor.material = Material::Slick,
            Surface::Edge => {
                let keys = self.command(0.0, Side::Right, false);
                let (sin, cos) = libm::sincos(
                    self.heading - libm::atan2(keys.right.into(), keys.forward.into()),
                );
                floor.cuts.push(Plane {
                    normal: vector([-sin, cos, 0.0]),
                    distance: -OVERHANG as f32,
                });
            }
            Surface::Water { depth } => {
                return vec![
                    floor,
                    Brush {
                        material: Material::Water,
                        ..slab(f32::MIN, f32::MAX, self.floor + depth)
                    },
                ];
            }
        }
        vec![floor]
    }

    /// A run that has yet to begin, in this world.
    pub fn recording_in(&self, world: Vec<Brush>) -> Recording {
        Recording::new(self.game, self.rules, world, self.start())
    }

    /// The keys held for a frame, facing along the heading.
    pub fn command(&self, ms: f64, side: Side, jump: bool) -> Command {
        let profile = self.profile();
        let values = if self.gait == Gait::Walk {
            profile.walk_keys
        } else {
            profile.run_keys
        };
        let strafe = if side == Side::Right {
            values.right
        } else {
            values.left
        };
        Command {
            ms,
            forward: if matches!(self.keys, Keys::Forward | Keys::Diagonal) {
                values.forward
            } else {
                0
            },
            right: if matches!(self.keys, Keys::Strafe | Keys::Diagonal) {
                strafe
            } else {
                0
            },
            up: match (jump, self.gait) {
                _ if profile.jump_button => 0,
                (true, _) => values.up,
                (false, Gait::Crouch) => -values.up,
                (false, _) => 0,
            },
            pitch: 0,
            yaw: wire_yaw(profile, self.heading),
            jump: jump && profile.jump_button,
        }
    }
}

fn vector(parts: [f64; 3]) -> Vec3 {
    parts.map(|part| part as f32).into()
}

pub(super) fn yaw_count(profile: &Profile) -> i32 {
    profile.wire_angle.end() - profile.wire_angle.start() + 1
}

/// The nearest yaw that the wire can carry.
pub(crate) fn wire_yaw(profile: &Profile, radians: f64) -> i32 {
    let (first, count) = (*profile.wire_angle.start(), yaw_count(profile));
    ((radians / TAU * f64::from(count)).round() as i32 - first).rem_euclid(count) + first
}

pub(super) fn yaw_radians(profile: &Profile, yaw: i32) -> f64 {
    f64::from(yaw) * TAU / f64::from(yaw_count(profile))
}
