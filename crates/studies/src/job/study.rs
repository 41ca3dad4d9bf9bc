//! A finished study.

use hangtime_core::{Game, Rule};
use hangtime_figure::{Figure, Ink, Marker, Panel};
use hangtime_lab::Track;
use hangtime_recording::{Recording, Verdict};
use serde::Serialize;

use super::thin::thin;
use super::zoom;
use crate::refusal::Refusal;
use crate::views::{Answer, Projection, motion};

/// A figure, and the runs behind it.
#[derive(Default)]
pub struct Study {
    /// The answer.
    pub figure: Figure,
    /// For a study of a recording: how its states compare with the game's.
    pub verdict: Option<Verdict>,
    /// For a survey: how many items only some of the series can get to.
    pub unfair_items: Option<usize>,
    /// The series (from 0) and the step to inspect: the link's, or a recording's first difference.
    pub inspected: Option<(usize, usize)>,
    /// Each series' track. It is empty in a view that has no runs.
    pub(super) tracks: Vec<Option<Track>>,
    pub(super) attempts: Vec<String>,
    pub(super) misses: Vec<usize>,
    /// The id and the projection of each panel that plots the runs.
    pub(super) projections: Vec<(String, Projection)>,
}

/// What a reader needs to know of a series' run before inspecting or downloading it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Run<'a> {
    /// The series' label.
    pub label: &'a str,
    /// The number of steps, which is 0 for a series that is no run.
    pub steps: usize,
    /// How long those steps take.
    pub seconds: f64,
    /// What the run tries, where the figure tells of other attempts too.
    pub attempt: Option<&'a str>,
    /// Whether the run fails at what the link asks.
    pub misses: bool,
}

impl Study {
    /// Puts an answer into a figure that has its title and its series, showing this range of x.
    pub(super) fn of(mut figure: Figure, mut answer: Answer, range: [Option<f64>; 2]) -> Self {
        zoom::apply(&mut answer.charts, range);
        let mut projections = Vec::new();
        for mut chart in answer.charts {
            thin(&mut chart.panel);
            if let Some(projection) = chart.projection {
                add_dots(&mut chart.panel, &answer.tracks, projection);
            }
            let id = chart.panel.id.clone();
            projections.extend(chart.projection.map(|projection| (id, projection)));
            figure.panels.push(chart.panel);
        }
        figure.table = answer.table;
        figure.sentence = answer.wording.sentence();
        figure.details = answer.wording.details;
        figure.notes = answer.notes;
        figure.related = answer.related;
        Self {
            figure,
            verdict: answer.verdict,
            unfair_items: answer.unfair_items,
            inspected: answer.inspected,
            tracks: answer.tracks,
            attempts: answer.attempts,
            misses: answer.misses,
            projections,
        }
    }

    /// Each series' run. There are none in a view that has no runs.
    pub fn runs(&self) -> Vec<Run<'_>> {
        let run = |series: usize| Run {
            label: &self.figure.series[series].label,
            steps: self.track(series).map_or(0, Track::steps),
            seconds: self
                .track(series)
                .map_or(0.0, |track| track.seconds(track.steps())),
            attempt: self.attempts.get(series).map(String::as_str),
            misses: self.misses(series),
        };
        (0..self.tracks.len()).map(run).collect()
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
                self.figure.series[series].label, self.figure.link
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
        let count = self.figure.series.len();
        if series >= count {
            return Err(Refusal::NoSuchSeries { series, count });
        }
        let track = self.track(series).ok_or(Refusal::NoRun)?;
        let steps = track.steps();
        if !(1..=steps).contains(&step) {
            return Err(Refusal::NoSuchStep {
                step,
                steps,
                label: self.figure.series[series].label.clone(),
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

/// Where a view has put no players, a dot follows each curve of a run.
fn add_dots(panel: &mut Panel, tracks: &[Option<Track>], projection: Projection) {
    if !panel.movers.is_empty() {
        return;
    }
    for (series, track) in tracks.iter().enumerate() {
        let ink = Ink::Series(series as u8);
        if let Some(track) = track
            .as_ref()
            .filter(|_| panel.lines().any(|line| line.ink == ink))
        {
            panel.movers.push(motion::dot_on(ink, track, projection));
        }
    }
}
