//! What can be said for the optimal pilot's runs.

use hangtime_figure::{Columns, Unit};
use hangtime_lab::Method;
use hangtime_links::Series;
use hangtime_links::common::is_optimal;

use super::prose::Prose;
use crate::views::why::Why;

pub const WHY: Why = Why::when(
    is_optimal,
    "The perfect run chooses all its yaws together, where the best yaw looks one step ahead. It gives up \
     speed early to reach a heading that rounding favours. It may look anywhere on every step, so it shows \
     what the game allows, and not what a player can do.",
);

/// `searches` has every series, with its method once its search is done.
pub fn tell<'a>(
    text: &mut Prose<'a>,
    searches: impl Iterator<Item = (&'a Series, Option<Method>)>,
) {
    for (series, method) in searches.filter(|(series, _)| is_optimal(series)) {
        let Some(method) = method else {
            text.caveat("the best yaw stands in until the perfect run is found");
            continue;
        };
        text.caveat("the perfect run is the best found, not proved the best");
        text.detail("no hand can turn like the perfect run");
        match method {
            Method::Trials => text.detail_of(
                series,
                "the full search does not apply, so the run is only the best of several tries",
            ),
            Method::Search if series.clock().is_uneven() => text.detail_of(
                series,
                "the steps are uneven, so the search is less thorough, and the run fits only these very frames",
            ),
            Method::Search => {}
        }
    }
}

/// Adds a column, if any row has been searched for.
pub fn with_search<Row>(
    table: Columns<Row>,
    is_wanted: bool,
    method: impl Fn(&Row) -> Option<Method>,
) -> Columns<Row> {
    if !is_wanted {
        return table;
    }
    table.column("search", "Perfect run", Unit::None, |row| {
        method(row).map(|method| match method {
            Method::Search => "best found by search",
            Method::Trials => "best of several tries",
        })
    })
}
