//! A user's recording, beside the game's replay of it. It has no link, so it is not in the list.

mod chart;
mod measure;
mod words;

use hangtime_figure::Figure;
use hangtime_lab::Work;
use hangtime_links::how_it_was_checked;
use hangtime_recording::{Comparison, Recording, Verdict};

use super::answer::Answer;
use measure::Replay;

pub(crate) struct Checked {
    /// It has the title and the series.
    pub figure: Figure,
    pub answer: Answer,
    /// The name of its one run.
    pub label: &'static str,
    pub verdict: Verdict,
    pub first_difference: Option<usize>,
}

pub(crate) async fn study(recording: Recording, comparison: Comparison, work: &Work) -> Checked {
    let title = words::title(&recording.about_in_brief());
    let replay = Replay::measure(recording, comparison, work).await;
    let mut figure = Figure::default();
    for curve in chart::curves(&replay) {
        figure = figure.with_series(curve.id, curve.label, curve.ink);
    }
    figure.title = title;
    let checked = how_it_was_checked(replay.in_game.game().profile().evidence);
    figure.settings = format!("{} · Movement: {checked}", replay.game_label());
    Checked {
        figure,
        label: replay.game_label(),
        first_difference: replay.step_at_fault(),
        answer: Answer {
            sentence: words::sentence(&replay),
            charts: chart::charts(&replay),
            table: replay.table(),
            notes: replay.finding.caveat.into_iter().map(Into::into).collect(),
            tracks: vec![Some(replay.in_game)],
            ..Answer::default()
        },
        verdict: replay.finding.verdict,
    }
}
