//! A player who knows nothing of how the views work out their answers.

use hangtime_core::{Body, Brush, Button, Buttons, Command, Profile, Server, Vec3, World};
use hangtime_recording::Recording;
use hangtime_studies::Link;

use crate::common::column;

pub const FAR: f32 = 30_000.0;

/// Solid from `from_x` to `to_x`, and from far below up to `top`.
pub fn block(from_x: f32, to_x: f32, top: f32) -> Brush {
    Brush::solid(Vec3::new(from_x, -FAR, -FAR), Vec3::new(to_x, FAR, top))
}

/// A link's game and rules, with a player at rest at the origin. Its clock must be even.
#[derive(Clone)]
pub struct Scene {
    pub recording: Recording,
    pub frame_ms: f64,
}

impl Scene {
    pub fn of(conditions: &str) -> Self {
        let link = format!("view=jump&start_speed=0&{conditions}");
        Self {
            recording: link.parse::<Link>().unwrap().recording(),
            frame_ms: column(&link, "step_ms")[0],
        }
    }

    pub fn profile(&self) -> &'static Profile {
        self.recording.game.profile()
    }

    pub fn player(&self, world: Vec<Brush>, x: f32) -> Player {
        self.player_at(world, x, 0.0)
    }

    pub fn player_at(&self, world: impl Into<World>, x: f32, y: f32) -> Player {
        let mut recording = self.recording.clone();
        recording.world = world.into();
        recording.start.origin.x = x;
        recording.start.origin.y = y;
        Player {
            server: recording.server(),
            profile: self.profile(),
            floor_z: recording.start.origin.z,
            frame_ms: self.frame_ms,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Hands {
    pub forward: bool,
    pub right: bool,
    pub jump: bool,
    pub fire: bool,
    pub yaw_degrees: f64,
    pub pitch_degrees: f64,
}

#[derive(Clone)]
pub struct Player {
    server: Server,
    profile: &'static Profile,
    floor_z: f32,
    pub frame_ms: f64,
}

impl Player {
    pub fn body(&self) -> Body {
        self.server.player().body()
    }

    /// How far the feet are above where they began.
    pub fn height(&self) -> f32 {
        self.body().origin.z - self.floor_z
    }

    pub fn stands_at(&self, height: f32) -> bool {
        self.body().on_ground && (self.height() - height).abs() < 0.5
    }

    pub fn step(&mut self, hands: Hands) -> Body {
        let Profile {
            run_keys: keys,
            button,
            wire_angle,
            ..
        } = self.profile;
        let count = wire_angle.end() - wire_angle.start() + 1;
        let wire = |degrees: f64| {
            let turned = (degrees / 360.0 * f64::from(count)).round() as i32;
            (turned - wire_angle.start()).rem_euclid(count) + wire_angle.start()
        };
        let has_jump_button = *button == Some(Button::Jump);
        self.server.step(&Command {
            ms: self.frame_ms,
            forward: keys.forward * i16::from(hands.forward),
            right: keys.right * i16::from(hands.right),
            up: keys.up * i16::from(hands.jump && !has_jump_button),
            buttons: Buttons {
                jump: hands.jump,
                sprint: true,
                attack: hands.fire,
            },
            yaw: wire(hands.yaw_degrees),
            pitch: wire(hands.pitch_degrees),
        })
    }
}
