//! Times every view from every starting point and game, on every client and clock.
//!
//! It prints a line for each link, with its milliseconds first. An argument keeps only the links
//! that contain it.

use std::collections::BTreeSet;
use std::time::Instant;

use hangtime_studies::{Link, VIEWS};
use serde_json::Value;

/// What the page's own controls add to a view, and that makes it much more work.
const HEAVY_FORMS: [&str; 3] = ["sweep&rows=bands", "sweep&rows=best", "reach&by_ledge=1"];

fn main() {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let conditions = conditions();
    for view in VIEWS.iter().map(|view| view.name).chain(HEAVY_FORMS) {
        let links = conditions.iter().map(|rest| format!("view={view}&{rest}"));
        for link in links.filter(|link| link.contains(&wanted)) {
            let began = Instant::now();
            if let Err(refusal) = hangtime_studies::study(&link) {
                panic!("{link}: {refusal}");
            }
            println!("{} {link}", began.elapsed().as_millis());
        }
    }
}

/// They are read from the page's controls, so that a new game or client is timed too.
fn conditions() -> BTreeSet<String> {
    let games = choices("", "game").into_iter();
    let mut origins: BTreeSet<_> = games.map(|game| format!("game={game}")).collect();
    origins.extend(starting_points());
    let mut conditions = BTreeSet::new();
    for origin in origins {
        conditions.insert(format!("{origin}&clock=ideal"));
        let mut clients = vec![String::new()];
        let others = choices(&origin, "client").into_iter();
        clients.extend(others.map(|client| format!("&client={client}")));
        for client in clients {
            let clocks = choices(&origin, "clock").into_iter();
            for clock in clocks.filter(|clock| clock != "ideal") {
                conditions.insert(format!("{origin}{client}&clock={clock}"));
            }
            conditions.insert(format!("{origin}{client}&vsync=144"));
        }
    }
    conditions
}

fn controls(link: &str) -> Value {
    let link: Link = link.parse().expect("the link is valid");
    serde_json::to_value(link.controls()).expect("controls are plain data")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().expect("it is text")
}

/// The words that a setting can take in a link.
fn choices(link: &str, name: &str) -> Vec<String> {
    let controls = controls(link);
    let named = items(&controls["settings"]).filter(|control| control["name"] == name);
    let choices = named.flat_map(|control| items(&control["choices"]));
    choices.map(|choice| text(&choice[0]).into()).collect()
}

fn starting_points() -> Vec<String> {
    let spelled = |point: &Value| {
        let pair = |change: &Value| format!("{}={}", text(&change[0]), text(&change[1]));
        Vec::from_iter(items(&point["changes"]).map(pair)).join("&")
    };
    items(&controls("")["startingPoints"])
        .map(spelled)
        .collect()
}
