//! What a table has a row for, in the views that offer a choice.

use hangtime_links::{Aspect, Setting, choices};

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    Runs,
    Events,
    Summary,
    Pads,
    Items,
    Jumps,
}

choices!(List {
    Runs => ("runs", "Each run"),
    Events => ("events", "Each event"),
    Summary => ("summary", "The whole map"),
    Pads => ("pads", "Each jump pad"),
    Items => ("items", "Each item"),
    Jumps => ("jumps", "Each jump"),
});

pub static LIST: Setting<List> = Setting::choice("list", "Table of")
    .help("What the table has a row for: runs or events on a course; summary, pads or items in a map; \
         and jumps or items in a survey.")
    .allows(|series, list| match list {
        List::Runs | List::Events => !series.view_has(Aspect::Map),
        List::Summary | List::Pads => series.view_has(Aspect::Map) && !series.view_has(Aspect::Strafing),
        List::Items => series.view_has(Aspect::Map),
        List::Jumps => series.view_has(Aspect::Map) && series.view_has(Aspect::Strafing),
    })
    .presentation()
    .whole_figure()
    .resets(&["columns"]);
