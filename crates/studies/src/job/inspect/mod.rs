//! One command of a track, stage by stage, as the engine's own observer reported it.

mod diagram;
mod launches;
mod picture;
mod words;

use hangtime_core::{Event, Vec3};
use hangtime_figure::{Marker, Panel};
use hangtime_lab::{Entry, Log};
use serde::Serialize;

use super::study::Study;
use crate::refusal::Refusal;

/// One command of a run, stage by stage.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StepReport {
    /// The step's number, from 1.
    pub step: usize,
    /// The time at the command's end.
    pub seconds: f64,
    /// The command in words.
    pub input: String,
    /// The stages, in the game's order. Shots, triggers and blasts follow the last step.
    pub stages: Vec<StageReport>,
    /// What rounding has added to each component of the velocity, up to and including this step.
    pub rounding_error: [f64; 3],
    /// What this step shows, for someone who has never seen the code.
    pub story: String,
    /// Where the command leaves the player.
    pub origin: [f64; 3],
    /// Whether the command leaves the player grounded.
    pub on_ground: bool,
    /// The velocity, the wish and the push from above, and the rounding on a number line.
    #[serde(skip)]
    pub diagrams: Vec<Panel>,
    /// Where this step is in the study's figure.
    #[serde(skip)]
    pub markers: Vec<Marker>,
}

/// What one stage did to the velocity.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StageReport {
    /// Which step of a split command, from 1.
    pub piece: usize,
    /// The length of the step that the stage is in.
    pub ms: f64,
    /// The stage, for a reader.
    pub name: &'static str,
    /// The velocity that the stage met.
    pub before: [f64; 3],
    /// The velocity that the stage left.
    pub after: [f64; 3],
    /// For a push: the speed wished for.
    pub wish_speed: Option<f64>,
    /// For a push: the speed along the wish at which it stops.
    pub limit: Option<f64>,
}

impl Study {
    /// Reports on one step of a series' run. `series` counts from 0 and `step` from 1.
    pub fn inspect(&self, series: usize, step: usize) -> Result<StepReport, Refusal> {
        let track = self.track_with_step(series, step)?;
        let recording = track.recording().ok_or(Refusal::NoRun)?;
        let mut rounding_error = [0.0; 3];
        let mut last = Log::default();
        track.observe(step, &mut |observed, log| {
            for (sum, error) in rounding_error.iter_mut().zip(log.rounding_error()) {
                *sum += error;
            }
            if observed == step {
                last = log.clone();
            }
        });
        let body = track.body(step);
        let stages = last
            .entries
            .iter()
            .filter_map(|entry| stage_report(entry, &last));
        let events = last.events.iter().map(|event| event_report(event, &last));
        Ok(StepReport {
            step,
            seconds: track.seconds(step),
            input: words::input(&recording.commands[step - 1]),
            stages: stages.chain(events).collect(),
            rounding_error,
            story: words::story(&last, rounding_error[2]),
            origin: wide(body.origin),
            on_ground: body.on_ground,
            diagrams: diagram::panels(&last, track.game().profile(), step),
            markers: self.markers(series, step),
        })
    }
}

fn stage_report(entry: &Entry, log: &Log) -> Option<StageReport> {
    Some(StageReport {
        piece: entry.step + 1,
        ms: log.steps[entry.step],
        name: words::stage_name(entry.stage)?,
        before: wide(entry.before),
        after: wide(entry.after),
        wish_speed: entry.push().map(|push| push.wish_speed.into()),
        limit: entry.push().map(|push| push.limit.into()),
    })
}

fn event_report(event: &Event, log: &Log) -> StageReport {
    StageReport {
        piece: log.steps.len().max(1),
        ms: log.steps.last().copied().unwrap_or(0.0),
        name: launches::name(event),
        before: wide(event.before),
        after: wide(event.after),
        wish_speed: None,
        limit: None,
    }
}

fn wide(vector: Vec3) -> [f64; 3] {
    vector.to_array().map(f64::from)
}
