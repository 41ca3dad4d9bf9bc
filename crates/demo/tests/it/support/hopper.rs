//! A player who hops across a plain at the textbook angle, as a server would see them.

use hangtime_core::{Brush, Command, Game, Simulation, Start, Vec3};

use super::writer::State;

#[derive(Clone, Copy)]
pub struct Hopper {
    pub game: Game,
    pub step_ms: i32,
    pub snapshot_ms: i32,
    /// Whether the client shifts its clock at each snapshot, as a live one does.
    pub is_nudged: bool,
    /// With only a strafe key, and not forward too.
    pub strafe_alone: bool,
    /// The first direction of travel, in radians.
    pub heading: f64,
    pub seconds: i32,
}

impl Hopper {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            step_ms: 8,
            snapshot_ms: 33,
            is_nudged: true,
            strafe_alone: false,
            heading: 0.3,
            seconds: 6,
        }
    }

    pub fn states(&self) -> Vec<State> {
        let floor = Brush::solid(Vec3::new(-1e5, -1e5, -64.0), Vec3::new(1e5, 1e5, 0.0));
        let (sin, cos) = self.heading.sin_cos();
        let start = Start {
            origin: Vec3::new(0.0, 0.0, 24.125),
            velocity: Vec3::new(330.0 * cos as f32, 330.0 * sin as f32, 0.0),
            on_ground: true,
            ..Start::default()
        };
        let mut player = Simulation::new(
            self.game,
            &self.game.profile().rules,
            &vec![floor].into(),
            &start,
        );
        let mut states = vec![State {
            body: player.body(),
            ..State::default()
        }];
        let mut time = 0;
        let mut side = 1;
        for snapshot in 1..=self.seconds * 1000 / self.snapshot_ms {
            let mut nudge = [1, 1, -2][snapshot as usize % 3] * i32::from(self.is_nudged);
            let mut command = Command::default();
            let mut has_jumped = false;
            while time < snapshot * self.snapshot_ms {
                if player.body().on_ground {
                    side = -side;
                    has_jumped = true;
                }
                command = self.command(&player, self.step_ms + std::mem::take(&mut nudge), side);
                player.step(&command);
                time += command.ms as i32;
            }
            let eighths = if self.strafe_alone { 2 } else { 1 };
            states.push(State {
                command_time: time,
                body: player.body(),
                yaw: f32::from(command.yaw as i16) * (360.0 / 65536.0),
                wish_eighths: if side > 0 { 8 - eighths } else { eighths },
                pm_flags: if has_jumped { 2 } else { 0 },
                keys: [command.forward, command.right, command.up].map(|key| key as i8),
                stats: defrag_stats(&command),
                ..State::default()
            });
        }
        states
    }

    /// `side` is 1 for right, and −1 for left.
    fn command(&self, player: &Simulation, ms: i32, side: i16) -> Command {
        let body = player.body();
        let is_capped = self.strafe_alone && self.game == Game::Cpm;
        let (limit, push) = if is_capped {
            (30.0, 2.1)
        } else {
            (320.0, 0.32)
        };
        let room: f64 = limit - push * f64::from(self.step_ms);
        let off_motion = (room / body.velocity.level_length()).min(1.0).acos();
        let off_view = if self.strafe_alone { 90.0_f64 } else { 45.0 }.to_radians();
        let motion = f64::from(body.velocity.y).atan2(body.velocity.x.into());
        let yaw = motion + f64::from(side) * (off_view - off_motion);
        Command {
            ms: ms.into(),
            forward: if self.strafe_alone { 0 } else { 127 },
            right: 127 * side,
            up: if body.on_ground { 127 } else { 0 },
            yaw: (yaw / std::f64::consts::TAU * 65536.0).round() as i32 & 0xffff,
            ..Command::default()
        }
    }
}

pub fn defrag_stats(command: &Command) -> [u16; 16] {
    let held = [
        (command.forward > 0, 1),
        (command.right < 0, 8),
        (command.right > 0, 16),
        (command.up > 0, 32),
    ];
    let mut stats = [0; 16];
    stats[13] = held
        .iter()
        .map(|&(is_held, bit)| u16::from(is_held) * bit)
        .sum();
    stats
}
