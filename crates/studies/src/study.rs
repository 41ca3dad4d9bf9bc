//! What a view is asked, what it answers, and the finished study.

use std::rc::Rc;

use hangtime_figure::{
    Figure, Ink, Line, Mark, Marker, Note, Panel, Point, Stroke, Table, Theme, escape,
};
use hangtime_recording::{Recording, Verdict};

use crate::job::Work;
use crate::link::{Link, Refusal};
use crate::notes;
use crate::series::Series;
use crate::settings::{Setting, Value};
use crate::sim::Run;

/// A line with more points than this is thinned, so that any figure draws at once.
const MOST_POINTS: usize = 4000;
const NO_RUN: &str = "There is no single run behind this figure.";

pub(crate) struct Question {
    pub link: Link,
    pub series: Vec<Series>,
    pub work: Rc<Work>,
}

/// Where a step of a run is in a panel.
pub(crate) type Projection = fn(&Run, usize) -> Point;

#[derive(Default)]
pub(crate) struct Answer {
    pub sentence: String,
    pub notes: Vec<Note>,
    pub panels: Vec<Panel>,
    pub table: Table,
    /// For the views of a run: each series' run, in order, and each panel that plots them.
    pub runs: Vec<Option<Run>>,
    pub projections: Vec<(usize, Projection)>,
}

/// A figure, and the runs behind it.
pub struct Study {
    pub figure: Figure,
    /// For a study of a recording: how its states compare with the game's.
    pub verdict: Option<Verdict>,
    /// The series (from 0) and the step to inspect: the link's, or a recording's first difference.
    pub inspected: Option<(usize, usize)>,
    pub(crate) runs: Vec<Option<Run>>,
    pub(crate) labels: Vec<String>,
    pub(crate) projections: Vec<(usize, Projection)>,
}

pub(crate) fn trace(run: &Run, projection: Projection) -> Vec<Point> {
    (0..=run.steps())
        .map(|step| projection(run, step))
        .collect()
}

impl Series {
    /// This series' main curve.
    pub(crate) fn curve(&self, points: Vec<Point>) -> Line {
        Line {
            named: true,
            ..Line::new(&self.label, self.ink(), Stroke::Main, points)
        }
    }

    pub(crate) fn label_at(&self, at: Point, text: String) -> Mark {
        Mark::Label {
            ink: self.ink(),
            at,
            text,
        }
    }
}

impl Question {
    pub fn new(link: Link, work: Rc<Work>) -> Self {
        Self {
            series: link.series(),
            link,
            work,
        }
    }

    pub fn is_single(&self) -> bool {
        self.series.len() == 1
    }

    /// The x range of a view that has a usual one.
    pub fn range(&self) -> [f64; 2] {
        self.link.range().map(Option::unwrap_or_default)
    }

    pub fn focus(&self) -> &Series {
        &self.series[self.series[0].number("focus") as usize - 1]
    }

    /// Shows the quick part of an answer while the rest is worked out.
    pub async fn preview(&self, answer: Answer) {
        let mut figure = self.finish(answer).figure;
        // A preview has no runs yet, which is no reason to doubt the link's step.
        figure.notes.retain(|note| !note.text.starts_with(NO_RUN));
        self.work.show(figure).await;
    }

    pub fn finish(&self, mut answer: Answer) -> Study {
        let (first, [min, max]) = (&self.series[0], self.link.range());
        for panel in answer.panels.iter_mut().filter(|panel| panel.zoomable) {
            (panel.x.min, panel.x.max) = (min.or(panel.x.min), max.or(panel.x.max));
        }
        answer.notes = [notes::of(&self.link, &self.series), answer.notes].concat();
        let mut study = Study::new(
            answer,
            self.series
                .iter()
                .map(|series| series.label.clone())
                .collect(),
        );
        let figure = &mut study.figure;
        figure.title = match first.value(Setting::named("title")) {
            Some(Value::Text(title)) => escape::one_line(&title),
            _ => self.link.view().question.into(),
        };
        for preset in self
            .series
            .iter()
            .map(Series::profile)
            .filter(|profile| profile.modelled_on.is_some())
            .take(1)
        {
            figure.sentence += &format!(" {} is only modelled on Quake III.", preset.label);
        }
        figure.settings = notes::changed_settings(&self.series);
        figure.link = self.link.to_string();
        figure.theme = match first.word("theme") {
            "light" => Theme::Light,
            "dark" => Theme::Dark,
            _ => Theme::Auto,
        };
        if let Some(step) = first.try_number("step") {
            let index = self.focus().index;
            study.inspected = Some((index, step as usize));
            match study.run(index, step as usize) {
                Ok(_) => study.figure.markers = study.markers(index, step as usize),
                Err(refusal) => study.figure.notes.push(refusal.message.into()),
            }
        }
        study
    }
}

impl Study {
    pub(crate) fn new(answer: Answer, labels: Vec<String>) -> Self {
        let Answer {
            sentence,
            notes,
            mut panels,
            table,
            runs,
            projections,
        } = answer;
        panels.iter_mut().for_each(thin);
        let figure = Figure {
            sentence,
            notes,
            panels,
            table,
            ..Figure::default()
        };
        Self {
            figure,
            verdict: None,
            inspected: None,
            runs,
            labels,
            projections,
        }
    }

    /// The label and the number of steps of each series that is a run. It is 0 for one that isn't.
    pub fn run_lengths(&self) -> Vec<(&str, usize)> {
        self.labels
            .iter()
            .zip(&self.runs)
            .map(|(label, run)| (label.as_str(), run.as_ref().map_or(0, Run::steps)))
            .collect()
    }

    /// A series' run, if it has this step.
    pub(crate) fn run(&self, series: usize, step: usize) -> Result<&Run, Refusal> {
        let Some(label) = self.labels.get(series) else {
            return Err(format!(
                "There is no series {}: this figure has {}.",
                series + 1,
                self.labels.len()
            )
            .into());
        };
        let Some(Some(run)) = self.runs.get(series) else {
            let advice =
                "Runs are behind jump, run, hops and reach, and behind overbounce with a height";
            return Err(format!("{NO_RUN} {advice}.").into());
        };
        if !(1..=run.steps()).contains(&step) {
            return Err(format!(
                "There is no step {step}: the run of {label} has {} steps.",
                run.steps()
            )
            .into());
        }
        Ok(run)
    }

    pub(crate) fn markers(&self, series: usize, step: usize) -> Vec<Marker> {
        let runs = self.runs.get(series).into_iter().flatten();
        let ink = Ink::Series(series as u8);
        runs.flat_map(|run| {
            self.projections
                .iter()
                .map(move |&(panel, project)| Marker {
                    panel,
                    ink,
                    at: project(run, step),
                })
        })
        .collect()
    }

    /// The run behind a series (from 0), if the game's own engine could make it.
    pub fn try_recording(&self, series: usize) -> Result<Recording, Refusal> {
        let run = self.run(series, 1)?;
        let mut recording = run.recording.clone();
        let (profile, ideal) = (recording.game.profile(), recording.rules.exact_steps);
        let refuse =
            |reason: String| Err(format!("No engine could make this run: {reason}.").into());
        if recording.rules.snap != profile.rules.snap && !profile.rule_keys.contains(&"snap") {
            return refuse(format!(
                "{} always rounds. Leave out snap={}",
                profile.label,
                recording.rules.snap.name()
            ));
        }
        if self.verdict.is_none() {
            recording.about = format!("{}, from {}", self.labels[series], self.figure.link);
        }
        recording.game = profile.modelled_on.unwrap_or(recording.game);
        recording.rules.exact_steps = false;
        // Most games find the floor by themselves, and then the key would only puzzle a port.
        for on_ground in [false, recording.start.on_ground] {
            recording.start.on_ground = on_ground;
            let is_whole = !ideal || recording.has_wire_lengths();
            if is_whole && recording.replay().eq(run.bodies[1..].iter().copied()) {
                return Ok(recording);
            }
        }
        refuse(format!(
            "{} can't take the steps of clock=ideal at this frame rate. Use clock=cap or clock=display",
            profile.label
        ))
    }
}

/// Keeps the points in view, and of those each stretch's lowest and highest.
fn thin(panel: &mut Panel) {
    let (min, max) = (
        panel.x.min.unwrap_or(f64::MIN),
        panel.x.max.unwrap_or(f64::MAX),
    );
    for mark in &mut panel.marks {
        let Mark::Line(line) = mark else { continue };
        if line.points.len() <= MOST_POINTS {
            continue;
        }
        let first = line
            .points
            .iter()
            .position(|point| f64::from(point[0]) >= min)
            .unwrap_or(0)
            .saturating_sub(1);
        let last = line
            .points
            .iter()
            .rposition(|point| f64::from(point[0]) <= max)
            .map_or(first, |last| last.max(first));
        let seen = &line.points[first..line.points.len().min(last + 2)];
        let stretch = seen.len().div_ceil(MOST_POINTS / 2);
        line.dots &= stretch <= 2;
        let mut kept = vec![seen[0]];
        for points in seen.chunks(stretch) {
            let extreme = |sign: f32| {
                (0..points.len()).fold(0, |best, index| {
                    if sign * points[index][1] >= sign * points[best][1] {
                        index
                    } else {
                        best
                    }
                })
            };
            let (low, high) = (extreme(-1.0), extreme(1.0));
            kept.extend([points[low.min(high)], points[low.max(high)]]);
        }
        kept.push(seen[seen.len() - 1]);
        kept.dedup();
        line.points = kept;
    }
}
