//! What a figure's data are, as an encyclopedia would put it under a picture or over a table.

use hangtime_core::Evidence;
use hangtime_figure::Figure;
use hangtime_links::common::{PANEL, STEP};
use hangtime_links::how_checked;

use super::link::Link;
use crate::views::{Question, conditions_in_full};

/// `subject` takes the place of the view's own, for the figure. The link's `caveats` go along,
/// since a bare plot and a table have no sentence to carry them.
pub(super) fn write(
    figure: &mut Figure,
    link: &Link,
    question: &Question,
    subject: Option<String>,
    caveats: &[String],
) {
    let subjects = &link.view().subjects;
    let panel = question
        .get(&PANEL)
        .filter(|id| figure.panel_index(id).is_some());
    let of_panel = subjects
        .panels
        .iter()
        .find(|(id, _)| Some(*id) == panel.as_deref());
    let of_whole = subject.as_deref().unwrap_or(subjects.figure);
    let of_figure = of_panel.map_or(of_whole, |(_, subject)| subject);
    let of_step = format!(
        "The stages of step {} of a run",
        question.get(&STEP).unwrap_or(1)
    );
    let [of_figure, of_table] = match link.query.is_step_alone() {
        true => [&*of_step; 2],
        false => [of_figure, subjects.table.unwrap_or(of_whole)],
    };

    let mut conditions = conditions_in_full(question, subjects.said);
    if !caveats.is_empty() {
        conditions += &format!(" ({})", caveats.join("; "));
    }
    figure.caption = format!("{of_figure} {conditions}.");
    figure.table.caption = format!("{of_table} {conditions}.");
    // A picture says this in its footer.
    let all = &question.series;
    if all
        .iter()
        .any(|series| series.profile().evidence != Evidence::Source)
    {
        figure.table.caption += &format!(" {}.", how_checked(all));
    }
}
