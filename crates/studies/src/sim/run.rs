//! Stepping a player, within bounds, and keeping what happened.

use hangtime_core::{Body, Command, Simulation, Vec3};
use hangtime_figure::Point;
use hangtime_figure::number::prose;
use hangtime_recording::Recording;

use super::clock::Frames;
use super::{Clock, Log};
use crate::job::Work;

pub(crate) const LONGEST_RUN_MS: f64 = 120_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    /// The pilot had done what it came for.
    Finished,
    OutOfTime,
    OutOfWorld,
}

pub(crate) struct Run {
    pub recording: Recording,
    /// The start, then the state after each command.
    pub bodies: Vec<Body>,
    /// The time of each body.
    pub times_ms: Vec<f64>,
    pub ending: Ending,
    /// The point that heights and distances are measured from.
    pub datum: Vec3,
}

impl Run {
    pub fn steps(&self) -> usize {
        self.bodies.len() - 1
    }

    pub fn seconds(&self, step: usize) -> f64 {
        self.times_ms[step] / 1000.0
    }

    pub fn height(&self, step: usize) -> f64 {
        f64::from(self.bodies[step].origin.z) - f64::from(self.datum.z)
    }

    pub fn distance(&self, step: usize) -> f64 {
        (self.bodies[step].origin - self.datum).level_length()
    }

    pub fn speed(&self, step: usize) -> f64 {
        self.bodies[step].velocity.level_length()
    }

    pub fn height_by_time(&self, step: usize) -> Point {
        [self.seconds(step) as f32, self.height(step) as f32]
    }

    pub fn height_by_distance(&self, step: usize) -> Point {
        [self.distance(step) as f32, self.height(step) as f32]
    }

    pub fn speed_by_time(&self, step: usize) -> Point {
        [self.seconds(step) as f32, self.speed(step) as f32]
    }

    pub fn seen_from_above(&self, step: usize) -> Point {
        let offset = self.bodies[step].origin - self.datum;
        [offset.x, offset.y]
    }

    pub fn seen_from_the_side(&self, step: usize) -> Point {
        let offset = self.bodies[step].origin - self.datum;
        [offset.x, offset.z]
    }

    /// Runs the first `steps` commands again, showing `each` what the engine reported.
    pub fn observe(&self, steps: usize, each: &mut dyn FnMut(usize, &Log)) {
        let (mut simulation, mut log) = (self.recording.simulation(), Log::default());
        for (index, command) in self.recording.commands[..steps].iter().enumerate() {
            simulation.step_observed(command, log.cleared());
            each(index + 1, &log);
        }
    }

    /// Why the run was cut short, to follow a series' name.
    pub fn cut_short(&self) -> Option<String> {
        let profile = self.recording.game.profile();
        match self.ending {
            Ending::Finished => None,
            Ending::OutOfTime => Some("was followed for 120 s, the longest that any run is".into()),
            Ending::OutOfWorld => Some(format!(
                "ends after {} s at the limit of {}'s coordinates, ±{}",
                prose(self.seconds(self.steps()), 2),
                profile.label,
                prose(profile.coordinate_limit.into(), 0)
            )),
        }
    }
}

pub(crate) struct Runner<'a> {
    pub simulation: Simulation,
    pub run: Run,
    /// The length of the next frame.
    pub ms: f64,
    pub work: &'a Work,
    frames: Frames,
}

impl<'a> Runner<'a> {
    pub fn new(recording: Recording, clock: &Clock, work: &'a Work) -> Self {
        // Preparing a world costs about as much as this many steps.
        work.spend(8);
        let (simulation, mut frames) = (recording.simulation(), clock.frames());
        let start = simulation.body();
        let run = Run {
            recording,
            bodies: vec![start],
            times_ms: vec![0.0],
            ending: Ending::Finished,
            datum: start.origin,
        };
        Self {
            simulation,
            run,
            ms: frames.next_ms(),
            work,
            frames,
        }
    }

    pub fn body(&self) -> Body {
        self.run.bodies[self.run.steps()]
    }

    pub fn elapsed_ms(&self) -> f64 {
        self.run.times_ms[self.run.steps()]
    }

    /// Runs one command, or returns `None` if the run is out of time or would leave the world.
    pub fn step(&mut self, command: Command) -> Option<Body> {
        let (before, elapsed) = (self.body(), self.elapsed_ms());
        if elapsed >= LONGEST_RUN_MS && self.run.ending == Ending::Finished {
            self.run.ending = Ending::OutOfTime;
        }
        if self.run.ending != Ending::Finished {
            return None;
        }
        self.work.spend(1 + command.ms as u64 / 16);
        let body = self.simulation.step(&command);
        // Where coordinates wrap, crossing the limit shows as a leap to the far side.
        let limit = self.simulation.game().profile().coordinate_limit;
        let within = |vector: Vec3| {
            vector.x.abs() < limit && vector.y.abs() < limit && vector.z.abs() < limit
        };
        if !(within(body.origin)
            && within(body.origin - before.origin)
            && within((body.velocity - before.velocity) * 0.75))
        {
            self.run.ending = Ending::OutOfWorld;
            return None;
        }
        self.run.recording.commands.push(command);
        self.run.bodies.push(body);
        self.run.times_ms.push(elapsed + command.ms);
        self.ms = self.frames.next_ms();
        Some(body)
    }
}
