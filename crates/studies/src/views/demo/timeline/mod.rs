//! A play through time: its speed, its keys and its path.

pub(super) mod curve;
pub(super) mod keys;
pub(super) mod path;

use hangtime_demo::{Jump, Snapshot};
use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Figure, Line, Mark, Panel, Stroke, Unit};

use super::subject::Subject;
use super::{PLAYER_INK, SECOND_INK, tables, words};
use crate::views::shared::axes::{axis, zoomable};
use crate::views::shared::marks::{label, line, point};

/// With more in view than this, dots would hide the curve.
const MAX_DOTTED_JUMPS: usize = 60;
/// A tick is this share of the top speed high.
const TICK_HEIGHT: f64 = 0.04;

/// The part of a play that is shown.
pub(super) struct Window<'a> {
    pub ms: [f64; 2],
    /// With one more on either side, so that lines reach the edges.
    pub snapshots: &'a [Snapshot],
    /// The moment that its axis counts from.
    pub zero_ms: f64,
    name: &'static str,
}

impl<'a> Window<'a> {
    /// `seconds` are the ends that were asked for.
    pub fn of(
        all: &'a [Snapshot],
        usual_ms: [f64; 2],
        seconds: [Option<f64>; 2],
        zero_ms: f64,
    ) -> Self {
        let ms = [0, 1]
            .map(|end| seconds[end].map_or(usual_ms[end], |seconds| zero_ms + 1000.0 * seconds));
        let first = all.partition_point(|snapshot| snapshot.ms < ms[0]);
        let end = all
            .partition_point(|snapshot| snapshot.ms <= ms[1])
            .max(first);
        let reaches_on =
            |index: usize| usize::from(all.get(index).is_some_and(|next| next.is_linked));
        let snapshots = &all[first.saturating_sub(reaches_on(first))..end + reaches_on(end)];
        Self {
            ms,
            snapshots,
            zero_ms,
            name: "Time",
        }
    }

    /// With another name on its axis.
    pub fn called(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub fn seconds(&self, ms: f64) -> f64 {
        (ms - self.zero_ms) / 1000.0
    }

    pub fn axis(&self) -> Axis {
        axis(self.name, Unit::Seconds).spanning(self.seconds(self.ms[0]), self.seconds(self.ms[1]))
    }

    /// Anything shorter is less than a pixel wide.
    pub fn finest_ms(&self) -> f64 {
        (self.ms[1] - self.ms[0]) / 1000.0
    }

    pub fn has(&self, ms: f64) -> bool {
        (self.ms[0]..=self.ms[1]).contains(&ms)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Part {
    Speed,
    Keys,
    Path,
}

pub(super) fn figure(subject: &Subject, seconds: [Option<f64>; 2], parts: &[Part]) -> Figure {
    let window = subject.window(subject.play.whole_ms(), seconds);
    let title = format!("{} on {}", subject.name, subject.map());
    let mut figure = subject.figure(title, words::overview(subject));
    figure.notes = subject.notes();
    if window.snapshots.is_empty() {
        figure.notes.push(
            format!(
                "{} is not playing in the time that the chart shows.",
                subject.name
            )
            .into(),
        );
    }
    for part in parts {
        let (id, panel) = match part {
            Part::Speed => {
                let speed = speed_panel(subject, &window);
                ("speed", Some(with_jumps(speed, subject, &window)))
            }
            Part::Keys => ("keys", keys::panel(&window)),
            Part::Path => ("path", Some(path::by_speed(subject.play, &window))),
        };
        if let Some(panel) = panel {
            figure = figure.with_panel(id, panel);
        }
    }
    figure.with_table(tables::jumps_of(subject))
}

pub(super) fn speed_axis() -> Axis {
    axis("Horizontal speed", Unit::UnitsPerSecond).starting_at(0.0)
}

pub(super) fn speed_panel(subject: &Subject, window: &Window) -> Panel {
    let mut panel = zoomable(window.axis(), speed_axis());
    let run_speed = subject.play.snapshots[0].run_speed;
    let name = format!("running, {run_speed}");
    panel
        .marks
        .push(Mark::Line(Line::level(&name, run_speed.into())));
    let run = subject.play.timed_run.unwrap_or_default();
    for (name, ms) in [("start", run.start_ms), ("finish", run.finish_ms)] {
        let seen = ms.filter(|&ms| window.has(ms));
        panel
            .marks
            .extend(seen.map(|ms| Mark::Line(Line::upright(name, window.seconds(ms)))));
    }
    let points = curve::against_time(window.snapshots, window.zero_ms, Snapshot::speed);
    panel.marks.push(line(
        &subject.name,
        PLAYER_INK,
        curve::stroke_for(window.snapshots),
        points,
    ));
    panel
}

fn with_jumps(mut panel: Panel, subject: &Subject, window: &Window) -> Panel {
    let fastest = subject.play.fastest();
    if window.has(fastest.ms) && fastest.speed() >= 1.0 {
        let text = format!("top speed {}", prose(fastest.speed(), 0));
        panel.marks.push(label(
            PLAYER_INK,
            point(window.seconds(fastest.ms), fastest.speed()),
            text,
        ));
    }
    let numbered = (1..).zip(&subject.play.jumps);
    let seen: Vec<(usize, &Jump)> = numbered.filter(|(_, jump)| window.has(jump.ms)).collect();
    if seen.len() > MAX_DOTTED_JUMPS {
        let top = window
            .snapshots
            .iter()
            .map(Snapshot::speed)
            .fold(0.0, f64::max);
        let mut moments: Vec<_> = seen.iter().map(|(_, jump)| jump.ms).collect();
        moments.dedup_by(|next, last| *next - *last < window.finest_ms());
        let tick = |ms: f64| {
            [Some(0.0), Some(top * TICK_HEIGHT), None].map(|y| point(window.seconds(ms), y))
        };
        let ticks = moments.into_iter().flat_map(tick);
        panel
            .marks
            .push(line("jumps", SECOND_INK, Stroke::Thin, ticks.collect()));
        return panel;
    }
    for (place, &(number, jump)) in seen.iter().enumerate() {
        let text = if place == 0 {
            format!("jump {number}")
        } else {
            number.to_string()
        };
        panel.marks.push(label(
            SECOND_INK,
            point(window.seconds(jump.ms), jump.speed),
            text,
        ));
    }
    panel
}
