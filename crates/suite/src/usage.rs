//! Which topics each command of a recording brings into play, from what the game does with it.

use hangtime_core::{AccelerateRule, Body, Command, EventKind, Powerup, Stage, Takeoff};
use hangtime_lab::{Entry, Log};
use hangtime_recording::Recording;

use crate::surroundings::Surroundings;
use crate::topic::{Topic, Topics};

/// A smaller rise or gain can come of a slope, or of rounding.
const SUDDEN: f32 = 1.0;

/// For each command.
pub(crate) fn topics_by_command(recording: &Recording) -> Vec<Topics> {
    let mut server = recording.server();
    let mut before = server.player().body();
    let mut elapsed_ms = 0.0;
    let mut all = Vec::new();
    for command in &recording.commands {
        let mut log = Log::default();
        let after = server.step_observed(command, &mut log);
        // Most recordings leave it to the first step to find the floor.
        before.on_ground |= all.is_empty() && before.velocity.z == 0.0 && after.on_ground;
        let moved = Move {
            recording,
            command,
            before,
            after,
            log,
        };
        let events = server.events();
        // A teleporter's leap passes through nothing.
        let mut topics = match events
            .iter()
            .any(|event| event.kind == EventKind::Teleporter)
        {
            true => Topics::default(),
            false => moved.topics(),
        };
        topics.add_if(Topic::Launches, !events.is_empty());
        let is_knocked_back = elapsed_ms < f64::from(recording.start.knockback_ms);
        topics.add_if(Topic::Slick, is_knocked_back);
        all.push(topics);
        elapsed_ms += command.ms;
        before = after;
    }
    all
}

pub(crate) fn in_all(by_command: &[Topics]) -> Topics {
    by_command
        .iter()
        .copied()
        .fold(Topics::default(), Topics::union)
}

struct Move<'a> {
    recording: &'a Recording,
    command: &'a Command,
    before: Body,
    after: Body,
    log: Log,
}

impl Move<'_> {
    fn topics(&self) -> Topics {
        let Recording {
            game, rules, world, ..
        } = self.recording;
        let profile = game.profile();
        let near = Surroundings::between(self.before.origin, self.after.origin, world, profile);
        let flies = rules.flight || rules.spectator;
        let swims = near.water && !self.after.on_ground;

        let mut topics = match flies || swims {
            true => Topics::default(),
            false => self.on_foot(),
        };
        let drags = self.before.on_ground && self.log.of(Stage::Friction).any(slows);
        topics.add_if(Topic::Friction, drags);
        topics.add_if(Topic::Rounding, self.log.roundings().any(acts));
        topics.add_if(Topic::Sliding, near.obstacle || self.is_deflected());
        topics.add_if(Topic::Steps, near.obstacle && self.rises_suddenly());
        topics.add_if(Topic::Water, near.water);
        topics.add_if(Topic::Crouching, profile.has_crouch && self.command.up < 0);
        topics.add_if(Topic::Slick, near.slick);
        let is_retimed = self.log.steps.len() != 1 || rules.fixed_step_ms().is_some();
        topics.add_if(Topic::Timing, is_retimed);
        topics.add_if(Topic::Flying, flies);
        topics.add_if(Topic::Extras, self.has_extras(swims));
        topics
    }

    fn on_foot(&self) -> Topics {
        let mut topics = Topics::default();
        let mut is_grounded = self.before.on_ground;
        topics.add_if(Topic::Falling, !(is_grounded && self.after.on_ground));
        for entry in &self.log.entries {
            match entry.stage {
                Stage::Jump(_) => is_grounded &= !acts(entry),
                Stage::Friction if slows(entry) => {
                    is_grounded = true;
                    topics.add_if(Topic::Friction, true);
                }
                // One that adds nothing counts, since it is the limit that stops it.
                Stage::Push(push, _) if push.wish_speed > 0.0 => {
                    topics.add_if(Topic::GroundPush, is_grounded);
                    topics.add_if(Topic::AirPush, !is_grounded);
                }
                _ => {}
            }
        }
        topics
    }

    /// A floor only stops a fall. This also catches what is met and left within one command.
    fn is_deflected(&self) -> bool {
        self.log.collisions().any(|Entry { before, after, .. }| {
            let bounces = before.z < 0.0 && after.z > SUDDEN - before.z / 2.0;
            let bumps = before.z > 0.0 && after.z < before.z - SUDDEN && !self.after.on_ground;
            bounces || bumps || (*after - *before).level_length() > SUDDEN.into()
        })
    }

    /// By more than any upward speed that it had could account for.
    fn rises_suddenly(&self) -> bool {
        let speeds = self.log.entries.iter().map(|entry| entry.after.z);
        let fastest = speeds.fold(self.before.velocity.z.max(0.0), f32::max);
        let seconds = self.log.steps.iter().sum::<f64>() as f32 / 1000.0;
        self.after.origin.z - self.before.origin.z > fastest * seconds + SUDDEN
    }

    fn has_extras(&self, swims: bool) -> bool {
        let rules = &self.recording.rules;
        let is_extra = |entry: &Entry| match entry.stage {
            Stage::Jump(takeoff) => takeoff != Takeoff::PLAIN,
            Stage::JumpTooSoon | Stage::HardLanding { .. } | Stage::FixedPhysics => true,
            _ => false,
        };
        let is_mid_air = !swims && !self.before.on_ground && self.before.velocity.z != 0.0;
        rules.powerup != Powerup::None
            || rules.accelerate_rule != AccelerateRule::Quake2
            || self.command.buttons.sprint
            || (is_mid_air && self.log.takeoffs().any(|(_, entry)| acts(entry)))
            || self.log.entries.iter().any(is_extra)
    }
}

fn slows(entry: &Entry) -> bool {
    entry.after.level_length() < entry.before.level_length()
}

fn acts(entry: &Entry) -> bool {
    entry.after != entry.before
}
