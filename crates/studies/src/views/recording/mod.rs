//! A user's recording, beside the game's replay of it. It has no link, so it is not in the list.

mod chart;
mod measure;
mod settings;
mod words;

use hangtime_figure::Figure;
use hangtime_lab::Work;
use hangtime_links::how_it_was_checked;
use hangtime_recording::{Comparison, Recording};

use super::answer::{Answer, Wording};
use measure::Replay;
pub(crate) use settings::{FILE, GRAMMAR};

/// The answer, and a figure that has only the words and the series that a link would give it.
pub(crate) async fn study(
    recording: Recording,
    comparison: Comparison,
    work: &Work,
) -> (Figure, Answer) {
    let title = words::title(&recording.about_in_brief());
    let replay = Replay::measure(recording, comparison, work).await;
    let mut figure = Figure::default();
    for curve in chart::curves(&replay) {
        figure = figure.with_series(curve.id, curve.label, curve.ink);
    }
    figure.title = title;
    let checked = how_it_was_checked(replay.in_game.game().profile().evidence);
    figure.settings = format!("{} · Movement: {checked}", replay.game_label());
    let answer = Answer {
        wording: Wording::plain(words::answer(&replay)),
        charts: chart::charts(&replay),
        table: replay.table(),
        inspected: replay.step_at_fault().map(|step| (0, step)),
        notes: replay.finding.caveat.into_iter().map(Into::into).collect(),
        verdict: Some(replay.finding.verdict),
        tracks: vec![Some(replay.in_game)],
        ..Answer::default()
    };
    (figure, answer)
}
