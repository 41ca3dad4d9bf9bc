//! A player at one moment, with all that a picture of them shows.

use std::f64::consts::PI;

use hangtime_core::{Body, Command, EventKind, Simulation, Vec3};

use crate::log::Log;
use crate::track::Track;
use crate::yaw::{direction_of, yaw_radians};

/// A player as a command finds them, and what that command does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The time from the start.
    pub seconds: f64,
    /// The state that the command meets.
    pub body: Body,
    /// The height of the player's box, which is less in a crouch.
    pub box_height: f32,
    /// The keys and the buttons.
    pub command: Command,
    /// The way that the player looks, anticlockwise from +x.
    pub yaw: f64,
    /// `None` if the command pushes nowhere, or the player is at rest.
    pub zones: Option<AimZones>,
    /// Where a missile blows up after the command, if one does.
    pub blast: Option<Vec3>,
}

/// What each other yaw would get, with the same keys and before any rounding. Each is a direction,
/// anticlockwise from +x. They run round from `ahead` to `behind`, on the side that is being pushed to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimZones {
    /// The way that the keys push now.
    pub wish: f64,
    /// The yaw at which the keys push along the motion.
    pub ahead: f64,
    /// The first yaw that gets any push.
    pub push_from: f64,
    /// The first yaw that gets the whole push, which is the textbook angle.
    pub full_from: f64,
    /// The first yaw that loses speed.
    pub loss_from: f64,
    /// The yaw at which the keys push against the motion.
    pub behind: f64,
}

impl Pose {
    /// Before a command has been run.
    pub(crate) fn of(player: &Simulation, seconds: f64, command: Command) -> Self {
        Self {
            seconds,
            body: player.body(),
            box_height: player.box_height(),
            command,
            yaw: yaw_radians(player.game().profile(), command.yaw),
            zones: None,
            blast: None,
        }
    }

    /// A player who is about to run a command, with its zones.
    pub fn meeting(player: &Simulation, seconds: f64, command: Command) -> Self {
        let mut log = Log::default();
        player.peek_observed(&command, &mut log);
        Self::of(player, seconds, command).having_run(&log)
    }

    /// With what the engine reported of its command.
    pub(crate) fn having_run(self, log: &Log) -> Self {
        let blast = log.events.iter().find_map(|event| match event.kind {
            EventKind::Blast { at, .. } => Some(at),
            EventKind::Shot | EventKind::Pad | EventKind::Teleporter => None,
        });
        Self {
            zones: AimZones::of(log, self.yaw),
            blast,
            ..self
        }
    }
}

impl AimZones {
    fn of(log: &Log, yaw: f64) -> Option<Self> {
        let mut pushes = log
            .entries
            .iter()
            .filter_map(|entry| Some((entry.push()?, entry)));
        let (push, entry) = pushes.find(|(push, _)| push.direction.level_length() > 0.0)?;
        let speed = Some(entry.before.level_length()).filter(|&speed| speed > 0.0)?;
        let [usual, braking] = entry.usual_and_braking().unwrap_or([push.amount; 2]);
        let [wish, motion] = [push.direction, entry.before].map(direction_of);
        let side = libm::sin(wish - motion).signum();
        let ahead = motion - (wish - yaw);
        // The yaw at which this much of the speed is along the wish.
        let with_along =
            |along: f32| ahead + side * libm::acos((f64::from(along) / speed).clamp(-1.0, 1.0));
        Some(Self {
            wish,
            ahead,
            push_from: with_along(push.limit),
            full_from: with_along((push.limit - usual).max(0.0)),
            loss_from: with_along(-push.limit.min(braking / 2.0)),
            behind: ahead + side * PI,
        })
    }
}

impl Track {
    /// A pose for the start and for the end of each step. The last has the last command again. A track
    /// without a recording, or without a step, has none.
    pub fn poses(&self) -> Vec<Pose> {
        let Some(recording) = self.recording() else {
            return Vec::new();
        };
        let mut server = recording.server();
        let mut log = Log::default();
        let mut poses = Vec::new();
        for (step, command) in recording.commands.iter().enumerate() {
            let pose = Pose::of(server.player(), self.seconds(step), *command);
            server.step_observed(command, log.cleared());
            log.events.extend(server.events());
            poses.push(pose.having_run(&log));
        }
        let end = |last: &Pose| Pose {
            zones: last.zones,
            ..Pose::of(server.player(), self.seconds(self.steps()), last.command)
        };
        poses.extend(poses.last().map(end));
        poses
    }
}
