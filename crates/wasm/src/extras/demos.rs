//! Reading demos.

use hangtime_demo::{MAX_BYTES, Play, ReadError, Snapshot};
use hangtime_map::name_of;
use hangtime_studies::{DemoFile, DemoTable};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::files::OpenFile;
use super::maps::MapSet;
use super::named;
use crate::chart::figure::Figure;
use crate::study::js::{JsResult, error, to_js, with_property};
use crate::study::task::Task;

/// Refuses a demo by its length, before it is loaded.
#[wasm_bindgen(js_name = checkDemoLength)]
pub fn check_demo_length(bytes: f64) -> JsResult<()> {
    match bytes > MAX_BYTES as f64 {
        true => Err(error(ReadError::TooLarge)),
        false => Ok(()),
    }
}

/// A task that gives an `OpenFile`, whose summary is a `DemoSummary` with its players' `traces`.
#[wasm_bindgen(js_name = openDemo)]
pub fn open_demo(bytes: Vec<u8>, name: String) -> Task {
    Task::of(DemoFile::open(bytes, name), |demo| {
        OpenFile::new(demo, summary)
    })
}

/// A figure that has only a table of a whole demo.
#[wasm_bindgen(js_name = demoTable)]
pub fn demo_table(demo: &OpenFile, name: &str, maps: &MapSet) -> JsResult<Figure> {
    let kind = named("table", name, DemoTable::NAMED)?;
    let placed = demo.get::<DemoFile>()?.among(&maps.0);
    Ok(Figure::of(placed.table(kind)))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct DemoSummary {
    players: Vec<DemoPlayer>,
    /// The place of the player who is seen longest.
    main_player: Option<usize>,
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct DemoPlayer {
    label: String,
    /// The name of their map, as a link would have it.
    map: String,
    jumps: usize,
    has_keys: bool,
    /// Where a race would line them up: at the first if both have one, and otherwise at the second.
    timer_start_ms: Option<f64>,
    first_movement_ms: Option<f64>,
}

fn summary(open: &OpenFile) -> JsResult<JsValue> {
    let demo = open.get::<DemoFile>()?;
    let labelled = demo
        .player_labels()
        .into_iter()
        .zip(demo.plays())
        .zip(demo.map_names());
    let summary = to_js(&DemoSummary {
        players: labelled
            .map(|((label, play), map)| DemoPlayer {
                label,
                map: name_of(map),
                jumps: play.jumps.len(),
                has_keys: play.has_keys(),
                timer_start_ms: play.timer_start_ms(),
                first_movement_ms: play.first_movement_ms(),
            })
            .collect(),
        main_player: demo.main_player(),
        notes: demo.notes(),
    })?;
    let traces: js_sys::Array = demo.plays().iter().map(trace).collect();
    Ok(with_property(summary, "traces", &traces))
}

/// For each of a player's snapshots: its seconds, x, y and speed, and 1 if it is linked to the last.
fn trace(play: &Play) -> js_sys::Float32Array {
    let values = |state: &Snapshot| {
        let seconds = (state.ms / 1000.0) as f32;
        [
            seconds,
            state.origin.x,
            state.origin.y,
            state.speed() as f32,
            state.is_linked.into(),
        ]
    };
    let values: Vec<_> = play.snapshots.iter().flat_map(values).collect();
    values[..].into()
}
