//! A player's states through time, wherever they came from.

use hangtime_core::{Body, Command, Game, Takeoff, Vec3};
use hangtime_recording::{RecordedState, Recording};

use crate::bearing::Bearing;
use crate::log::Log;
use crate::work::Work;
use crate::yaw::{direction_of, turn_between};

/// Why a track stops where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It is complete.
    Finished,
    /// It reached [`crate::Runner::MAX_MS`].
    OutOfTime,
    /// The next step would have passed the limit of the game's coordinates.
    OutOfWorld,
}

/// A player's states through time. Step 0 is the start.
///
/// A track that was stepped here also has the [`Recording`] that steps it again. One that was
/// only watched, and built with [`Track::push`], has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    game: Game,
    bodies: Vec<Body>,
    times_ms: Vec<f64>,
    /// The point that heights and distances are measured from.
    pub(crate) datum: Vec3,
    /// The direction that [`Self::progress`] is measured in.
    pub(crate) bearing: Bearing,
    pub(crate) ending: Ending,
    pub(crate) recording: Option<Recording>,
}

impl Track {
    /// A track that has only its start, from which heights and distances are measured.
    pub fn new(game: Game, start: Body) -> Self {
        Self {
            game,
            bodies: vec![start],
            times_ms: vec![0.0],
            datum: start.origin,
            bearing: Bearing::ALONG_X,
            ending: Ending::Finished,
            recording: None,
        }
    }

    /// Adds the state `ms` after the last. No command led to it, so the track has no recording
    /// from then on.
    pub fn push(&mut self, ms: f64, body: Body) {
        self.times_ms.push(self.ms(self.steps()) + ms);
        self.bodies.push(body);
        self.recording = None;
    }

    /// What the game does with a recording's commands.
    pub async fn replay(recording: Recording, work: &Work) -> Self {
        let mut server = recording.server();
        let mut track = Self::new(recording.game, server.player().body());
        for command in &recording.commands {
            track.push(command.ms, server.step(command));
            work.spend(2 + recording.world.brushes().len() as u64 / 16);
            work.progress(track.steps(), recording.commands.len());
            work.pause().await;
        }
        track.recording = Some(recording);
        track
    }

    /// What a recording's own states say happened, as far as it has both commands and states.
    pub fn as_recorded(recording: &Recording) -> Self {
        let mut track = Self::new(recording.game, recording.simulation().body());
        let states = recording.states.iter().flatten();
        for (command, state) in recording.commands.iter().zip(states) {
            track.push(command.ms, body_of(state));
        }
        track
    }

    /// Drops all that follows a step.
    pub fn truncate(&mut self, last: usize) {
        let last = last.min(self.steps());
        self.bodies.truncate(last + 1);
        self.times_ms.truncate(last + 1);
        if let Some(recording) = &mut self.recording {
            recording.commands.truncate(last);
        }
    }

    /// Measures distances from an edge that is square to a bearing, and this far along it.
    pub(crate) fn measure_from(&mut self, edge: f64, across: Bearing) {
        self.datum.x = (edge * across.x) as f32;
        self.datum.y = (edge * across.y) as f32;
        self.bearing = across;
    }

    /// This track, with its heights and its progress measured from a point and in a level direction.
    pub fn measured_along(self, datum: Vec3, direction: Vec3) -> Self {
        Self {
            datum,
            bearing: Bearing::new(direction_of(direction)),
            ..self
        }
    }

    /// Whose movement it is.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Why it stops where it does.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The world, the start and the commands that make it, if they are known.
    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    pub(crate) fn commands(&self) -> &[Command] {
        self.recording()
            .map_or(&[], |recording| &recording.commands)
    }

    /// The number of the last step. The methods that take a step panic beyond it.
    pub fn steps(&self) -> usize {
        self.bodies.len() - 1
    }

    /// The start, and then the state after each step.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// The state after a step.
    pub fn body(&self, step: usize) -> Body {
        self.bodies[step]
    }

    /// The state at the end.
    pub fn last(&self) -> Body {
        self.body(self.steps())
    }

    /// The time from the start to the end of a step.
    pub fn ms(&self, step: usize) -> f64 {
        self.times_ms[step]
    }

    /// The seconds from the start to the end of a step.
    pub fn seconds(&self, step: usize) -> f64 {
        self.ms(step) / 1000.0
    }

    /// Where the player is, from the start or from the landmark that a measure names.
    pub fn offset(&self, step: usize) -> Vec3 {
        self.body(step).origin - self.datum
    }

    /// The upward part of [`Self::offset`].
    pub fn height(&self, step: usize) -> f64 {
        f64::from(self.body(step).origin.z) - f64::from(self.datum.z)
    }

    /// The horizontal length of [`Self::offset`].
    pub fn distance(&self, step: usize) -> f64 {
        self.offset(step).level_length()
    }

    /// The part of [`Self::offset`] that is along +x, or across the gap if there is one.
    pub fn progress(&self, step: usize) -> f64 {
        self.bearing.along(self.offset(step))
    }

    /// How far the player is to the left of the line that [`Self::progress`] is along.
    pub fn sideways(&self, step: usize) -> f64 {
        self.bearing.leftward(self.offset(step))
    }

    /// The horizontal speed.
    pub fn speed(&self, step: usize) -> f64 {
        self.body(step).velocity.level_length()
    }

    /// How far anticlockwise the motion turns from one step to a later one.
    pub fn turn(&self, from: usize, to: usize) -> f64 {
        let pairs = self.bodies[from..=to].windows(2);
        pairs
            .map(|pair| turn_between(pair[0].velocity, pair[1].velocity))
            .sum()
    }

    /// The stamina at the start, and after each step. A track without a recording has none.
    pub fn staminas(&self) -> Vec<u32> {
        let Some(recording) = &self.recording else {
            return Vec::new();
        };
        let mut server = recording.server();
        let mut staminas = vec![server.player().as_start().stamina];
        for command in &recording.commands {
            server.step(command);
            staminas.push(server.player().as_start().stamina);
        }
        staminas
    }

    /// Runs the commands again, and shows `each` the number of every step up to `last` with what
    /// the engine reported. A track without a recording has nothing to show.
    pub fn observe(&self, last: usize, each: &mut dyn FnMut(usize, &Log)) {
        let Some(recording) = &self.recording else {
            return;
        };
        let mut server = recording.server();
        let mut log = Log::default();
        for (step, command) in (1..=last).zip(&recording.commands) {
            server.step_observed(command, log.cleared());
            log.events.extend(server.events());
            each(step, &log);
        }
    }

    /// The jump that its first step makes, with the velocity just after it, before gravity has acted.
    pub fn takeoff(&self) -> Option<(Takeoff, Vec3)> {
        let mut first = None;
        self.observe(1, &mut |_, log| {
            first = log
                .takeoffs()
                .next()
                .map(|(takeoff, entry)| (takeoff, entry.after));
        });
        first
    }
}

fn body_of(state: &RecordedState) -> Body {
    let [x, y, z, vx, vy, vz, on_ground] = state.map(|value| value as f32);
    Body {
        origin: Vec3::new(x, y, z),
        velocity: Vec3::new(vx, vy, vz),
        on_ground: on_ground != 0.0,
    }
}
