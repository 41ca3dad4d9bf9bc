//! How a series flies, in words. A gap means nothing without it.

use hangtime_lab::Style;
use hangtime_links::common::{GAIT, KEYS, START_SPEED};
use hangtime_links::{AnySetting, Series};

use super::task::Task;
use crate::views::shared::words::speed;

/// "a plain run", or "a circle jump and strafing at the best yaw". It can follow "by".
pub(super) fn of(series: &Series) -> String {
    let task = Task::of(series);
    let strafing = match task.style {
        _ if task.is_optimal => "perfect strafing",
        Style::Straight => "no strafing",
        Style::Textbook => "strafing at the textbook angle",
        Style::Turn { .. } => "strafing with a steady turn",
        Style::Best => "strafing at the best yaw",
        Style::Human { .. } => "a regular player's strafing",
    };
    let mut words = vec![match (task.circle, task.style) {
        (false, Style::Straight) => "a plain run".into(),
        (false, _) | (_, Style::Human { .. }) => strafing.into(),
        (true, _) => format!("a circle jump and {strafing}"),
    }];
    let hands: [&dyn AnySetting; 2] = [&KEYS, &GAIT];
    let changed = hands.into_iter().filter(|it| it.is_changed(series));
    words.extend(changed.filter_map(|setting| setting.own_circumstance(series)));
    // A walk or a crouch starts at a run's speed all the same, which its reader would not expect.
    if START_SPEED.is_changed(series) || GAIT.is_changed(series) {
        words.push(format!("from {}", speed(task.setup.runway.start_speed, 1)));
    }
    words.join(" ")
}

/// The techniques of all the series, each once.
pub(super) fn of_all<'a>(all: impl IntoIterator<Item = &'a Series>) -> String {
    let mut distinct = Vec::new();
    for technique in all.into_iter().map(of) {
        if !distinct.contains(&technique) {
            distinct.push(technique);
        }
    }
    distinct.join(" or by ")
}
