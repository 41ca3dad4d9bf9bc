//! Figures of a user's demo. They have no link that could be shared, so they are not in the list
//! of views. A query of their own grammar picks one, and carries an author's choices.

mod changes;
mod coach;
mod file;
mod habits;
mod in_map;
mod jump;
mod losses;
mod race;
mod replay;
mod settings;
mod subject;
mod tables;
mod timeline;
mod words;
mod yardstick;

use hangtime_figure::{Figure, Ink};
use hangtime_lab::Work;
use hangtime_links::Query;
use hangtime_links::common::choices_of;

use crate::refusal::Refusal;
pub(crate) use file::File;
pub(crate) use settings::GRAMMAR;
use settings::{DemoView, JUMP, PLAYER, VIEW, ZERO};
use subject::Subject;
pub use tables::DemoTable;
use timeline::Part::{Keys, Path, Speed};
pub(crate) use words::file_notes;

const PLAYER_INK: Ink = Ink::Series(0);
/// The ink of the jumps, the engine, or a rival.
const SECOND_INK: Ink = Ink::Series(1);

/// The figure of one demo that a query asks for, or with `other` the race of the two.
pub(crate) async fn study(
    query: &Query,
    file: &File,
    other: Option<&File>,
    work: &Work,
) -> Result<Figure, Refusal> {
    let mut figure = figure(query, file, other, work).await?;
    // Views through time have cut their lines to these ends already.
    if let [only] = &mut figure.panels[..]
        && !only.equal_scale
    {
        let [min, max] = query.range();
        only.x.min = min.or(only.x.min);
        only.x.max = max.or(only.x.max);
    }
    Ok(figure)
}

/// Reads a query for two demos. It is of their race, and so is any fix that it is offered.
pub(crate) fn read_race(text: &str) -> Result<Query, Refusal> {
    let query = Query::read_as(&GRAMMAR, text, "race")?;
    match query.view().name {
        "race" => Ok(query),
        view => Err(format!("view={view} is a figure of one demo, and two were given.").into()),
    }
}

async fn figure(
    query: &Query,
    file: &File,
    other: Option<&File>,
    work: &Work,
) -> Result<Figure, Refusal> {
    let asked = query.unlabelled_series(0);
    let subject_of = |file, series| {
        let series = query.unlabelled_series(series);
        Subject::of(file, series.get(&PLAYER), series.own_label())
    };
    let Some(mut subject) = subject_of(file, 0)? else {
        return Ok(words::nobody(file));
    };
    subject.zero_ms = 1000.0 * asked.get(&ZERO);
    let seconds = query.range();
    Ok(match asked.get(&VIEW) {
        DemoView::Overview => timeline::figure(&subject, seconds, &[Speed, Keys, Path]),
        DemoView::Speed => timeline::figure(&subject, seconds, &[Speed, Keys]),
        DemoView::Path => timeline::figure(&subject, seconds, &[Path]),
        DemoView::Map => in_map::figure(&subject, seconds)?,
        DemoView::Jump => {
            let wants_height = choices_of(&asked).panel.as_deref() == Some(jump::HEIGHT_PANEL);
            jump::figure(
                &subject,
                subject.coaching(work).await,
                asked.get(&JUMP),
                wants_height,
            )?
        }
        DemoView::Coach => coach::figure(&subject, subject.coaching(work).await),
        DemoView::Losses => losses::totals(&subject),
        DemoView::Moments => losses::moments(&subject, seconds),
        DemoView::Replay => replay::figure(&subject, subject.replays(work).await),
        DemoView::Race => {
            let other = other.ok_or_else(|| "A race needs two demos.".to_string())?;
            let rival = subject_of(other, 1)?;
            let rival = rival.ok_or_else(|| format!("Nobody plays in {}.", other.short_name()))?;
            race::figure([&subject, &rival], seconds)?
        }
    })
}

/// A sentence for each player, or else one that says that nobody plays.
pub(crate) fn sentences(file: &File) -> Vec<String> {
    if file.plays.is_empty() {
        return vec![words::nobody(file).sentence];
    }
    let subjects =
        (1..=file.plays.len()).filter_map(|number| Subject::of(file, Some(number), None).ok()?);
    subjects.map(|subject| words::overview(&subject)).collect()
}
