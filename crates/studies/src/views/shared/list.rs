//! What a table has a row for, in the views that offer a choice.

use hangtime_links::{Aspect, Setting, choices};

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Runs,
    Events,
    Summary,
    Pads,
    Items,
}

choices!(List {
    Runs => ("runs", "Each run"),
    Events => ("events", "Each event"),
    Summary => ("summary", "The whole map"),
    Pads => ("pads", "Each jump pad"),
    Items => ("items", "Each item"),
});

pub static LIST: Setting<List> = Setting::choice("list", "Table of")
    .help("What the table has a row for: runs or events on a course; and in a map, summary, pads or items.")
    .allows(|series, list| series.view_has(Aspect::Map) != matches!(list, List::Runs | List::Events))
    .presentation()
    .whole_figure()
    .resets(&["columns"]);
