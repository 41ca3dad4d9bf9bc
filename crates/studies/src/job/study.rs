//! A finished study.

use hangtime_core::{Game, Rule};
use hangtime_figure::{Figure, Ink, Marker};
use hangtime_lab::Track;
use hangtime_recording::{Recording, Verdict};

use crate::refusal::Refusal;
use crate::views::Projection;

/// A figure, and the runs behind it.
pub struct Study {
    /// The answer.
    pub figure: Figure,
    /// For a study of a recording: how its states compare with the game's.
    pub verdict: Option<Verdict>,
    /// The series (from 0) and the step to inspect: the link's, or a recording's first difference.
    pub inspected: Option<(usize, usize)>,
    /// For each series, or empty in a view that has no runs.
    pub(super) tracks: Vec<Option<Track>>,
    pub(super) attempts: Vec<String>,
    pub(super) misses: Vec<usize>,
    pub(super) labels: Vec<String>,
    /// With its id, for each panel that plots the runs.
    pub(super) projections: Vec<(String, Projection)>,
}

impl Study {
    /// A figure with no runs behind it.
    pub(super) fn without_runs(figure: Figure) -> Self {
        let labels = figure.series.iter().map(|series| series.label.clone());
        Self {
            labels: labels.collect(),
            figure,
            verdict: None,
            inspected: None,
            tracks: Vec::new(),
            attempts: Vec::new(),
            misses: Vec::new(),
            projections: Vec::new(),
        }
    }

    /// The label and the number of steps of each series that is a run. It is 0 for one that isn't.
    pub fn run_lengths(&self) -> Vec<(&str, usize)> {
        let lengths = self
            .tracks
            .iter()
            .map(|track| track.as_ref().map_or(0, Track::steps));
        self.labels
            .iter()
            .map(String::as_str)
            .zip(lengths)
            .collect()
    }

    /// What the run of a series (from 0) tries, where the figure tells of other attempts too.
    pub fn attempt(&self, series: usize) -> Option<&str> {
        self.attempts.get(series).map(String::as_str)
    }

    /// Whether the run of a series (from 0) fails at what the link asks, as one that falls short.
    pub fn misses(&self, series: usize) -> bool {
        self.misses.contains(&series)
    }

    /// The run behind a series (from 0), if the game's own engine could make it.
    pub fn recording(&self, series: usize) -> Result<Recording, Refusal> {
        let track = self.track_with_step(series, 1)?;
        let mut recording = track.recording().ok_or(Refusal::NoRun)?.clone();
        let game = recording.game;
        let profile = game.profile();
        let snap = recording.rules.snap;
        if snap != profile.rules.snap && !profile.has(Rule::Snap) {
            return Err(Refusal::AlwaysRounds { game, snap });
        }
        if self.verdict.is_none() {
            let outcome = if self.misses(series) {
                ", which misses"
            } else {
                ""
            };
            recording.about = format!(
                "{}{outcome}, from {}",
                self.labels[series], self.figure.link
            );
        }
        // A preset is recorded as its game with other rules, but no rule can give it another rocket.
        let is_the_same =
            |base: &Game| !recording.fires() || base.profile().rocket == profile.rocket;
        recording.game = profile.modelled_on.filter(is_the_same).unwrap_or(game);
        let was_ideal = std::mem::take(&mut recording.rules.exact_steps);
        if !was_ideal || recording.has_wire_lengths() {
            // Most games find the floor by themselves, and then the key would only puzzle a port.
            for on_ground in [false, recording.start.on_ground] {
                recording.start.on_ground = on_ground;
                if recording.replay().eq(track.bodies()[1..].iter().copied()) {
                    return Ok(recording);
                }
            }
        }
        Err(Refusal::IdealSteps { game })
    }

    pub(crate) fn track_with_step(&self, series: usize, step: usize) -> Result<&Track, Refusal> {
        let count = self.labels.len();
        let label = self
            .labels
            .get(series)
            .ok_or(Refusal::NoSuchSeries { series, count })?;
        let track = self.track(series).ok_or(Refusal::NoRun)?;
        let steps = track.steps();
        if !(1..=steps).contains(&step) {
            return Err(Refusal::NoSuchStep {
                step,
                steps,
                label: label.clone(),
            });
        }
        Ok(track)
    }

    /// Where a step is in each panel that plots its run.
    pub(super) fn markers(&self, series: usize, step: usize) -> Vec<Marker> {
        let ink = Ink::Series(series as u8);
        let marker = |(id, projection): &(String, Projection)| {
            let panel = self.figure.panel_index(id)?;
            let at = projection(self.track(series)?, step);
            Some(Marker { panel, ink, at })
        };
        self.projections.iter().filter_map(marker).collect()
    }

    fn track(&self, series: usize) -> Option<&Track> {
        self.tracks.get(series)?.as_ref()
    }
}
