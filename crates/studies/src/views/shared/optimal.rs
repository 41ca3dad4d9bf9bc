//! What can be said for the optimal pilot's runs.

use hangtime_figure::{Columns, Unit};
use hangtime_lab::Method;
use hangtime_links::Series;
use hangtime_links::common::is_optimal;

use super::prose::Prose;
use super::words::circumstances;

pub const WHY: &str = "The perfect run chooses all its yaws together, where the best yaw looks one step ahead. \
    It gives up speed early to reach a heading that rounding favours. It may look anywhere on every step, so \
    it shows what the game allows, and not what a player can do.";

/// `searches` has every series, with its method once its search is done.
pub fn tell<'a>(text: &mut Prose, searches: impl Iterator<Item = (&'a Series, Option<Method>)>) {
    let optimal: Vec<_> = searches.filter(|(series, _)| is_optimal(series)).collect();
    if optimal.is_empty() {
        return;
    }
    if optimal.iter().any(|(_, method)| method.is_none()) {
        return text
            .say("the perfect run is still being searched for, so the best yaw stands in for it");
    }
    text.say(
        "the perfect run is the best found, not proved the best, and no hand can turn like that",
    );
    let mut say_where = |holds: fn(&Series, Option<Method>) -> bool, clause: &str| {
        let some = optimal
            .iter()
            .filter(|&&(series, method)| holds(series, method));
        let some: Vec<_> = some.map(|&(series, _)| series).collect();
        if some.len() == optimal.len() {
            text.say(&format!("here {clause}"));
        } else if !some.is_empty() {
            text.say(&format!("{}, {clause}", circumstances(some)));
        }
    };
    say_where(
        |_, method| method == Some(Method::Trials),
        "the full search does not apply, so it is only the best of several tries",
    );
    say_where(
        |series, method| method == Some(Method::Search) && series.clock().is_uneven(),
        "the steps are uneven, so the search is less thorough, and the run fits only these very frames",
    );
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
