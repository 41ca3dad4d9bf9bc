//! Reading demos, and asking for their figures.

use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use hangtime_demo::{MAX_BYTES, ReadError, Snapshot};
use hangtime_lab::Work;
use hangtime_studies::{DemoFile, DemoLink, DemoTable};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::named;
use crate::chart::figure::Figure;
use crate::chart::link::paired;
use crate::study::job::Job;
use crate::study::js::{Outcome, error, refused, to_js};

#[wasm_bindgen]
pub struct DemoReading {
    work: Rc<Work>,
    reading: Pin<Box<dyn Future<Output = Result<DemoFile, ReadError>>>>,
}

#[wasm_bindgen]
impl DemoReading {
    /// Refuses a file by its length, before it is loaded.
    #[wasm_bindgen(js_name = checkLength)]
    pub fn check_length(bytes: f64) -> Outcome<()> {
        match bytes > MAX_BYTES as f64 {
            true => Err(error(ReadError::TooLarge)),
            false => Ok(()),
        }
    }

    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, name: String) -> Self {
        let work = Rc::new(Work::default());
        let shared = Rc::clone(&work);
        let reading =
            Box::pin(async move { DemoFile::read_in_slices(&bytes, &name, &shared).await });
        Self { work, reading }
    }

    /// Runs for about this many steps, and returns the demo once it is read.
    pub fn advance(&mut self, steps: u32) -> Outcome<Option<Demo>> {
        match self.work.slice(steps.into(), self.reading.as_mut()) {
            Poll::Ready(file) => Ok(Some(Demo(file.map_err(error)?))),
            Poll::Pending => Ok(None),
        }
    }

    #[wasm_bindgen(getter)]
    pub fn fraction(&self) -> f64 {
        self.work.fraction()
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct DemoContents {
    players: Vec<DemoPlayer>,
    /// A place among them.
    main_player: Option<usize>,
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct DemoPlayer {
    label: String,
    jumps: usize,
    has_keys: bool,
}

#[wasm_bindgen]
pub struct Demo(DemoFile);

#[wasm_bindgen]
impl Demo {
    #[wasm_bindgen(unchecked_return_type = "DemoContents")]
    pub fn contents(&self) -> Outcome<JsValue> {
        let labelled = self.0.player_labels().into_iter().zip(self.0.plays());
        to_js(&DemoContents {
            players: labelled
                .map(|(label, play)| DemoPlayer {
                    label,
                    jumps: play.jumps.len(),
                    has_keys: play.snapshots[0].keys.is_some(),
                })
                .collect(),
            main_player: self.0.main_player(),
            notes: self.0.notes(),
        })
    }

    /// For each of a player's snapshots: its seconds, x, y and speed, and 1 if it is linked to the last.
    pub fn trace(&self, player: usize) -> Vec<f32> {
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
        self.0.plays()[player]
            .snapshots
            .iter()
            .flat_map(values)
            .collect()
    }

    pub fn job(&self, link: &str) -> Outcome<Job> {
        Ok(self.0.job(parse(link)?, None).into())
    }

    pub fn race(&self, link: &str, rival: &Demo) -> Outcome<Job> {
        let link = parse(link)?.as_race().map_err(refused)?;
        Ok(self.0.job(link, Some(&rival.0)).into())
    }

    /// A figure that has only a table of the whole file.
    pub fn table(&self, name: &str) -> Outcome<Figure> {
        let kind = named("table", name, DemoTable::NAMED)?;
        Ok(Figure::of(self.0.table(kind)))
    }
}

fn parse(link: &str) -> Outcome<DemoLink> {
    link.parse().map_err(refused)
}

#[wasm_bindgen(js_name = demoControls, unchecked_return_type = "DemoControls")]
pub fn demo_controls(link: &str) -> Outcome<JsValue> {
    to_js(&parse(link)?.controls())
}

/// As `withSettings`, for a demo's figure.
#[wasm_bindgen(js_name = demoWithSettings)]
pub fn demo_with_settings(
    link: &str,
    names: Vec<String>,
    values: Vec<String>,
    series: Option<usize>,
) -> Outcome<String> {
    let changed = parse(link)?.with_settings(&paired(&names, &values), series);
    Ok(changed.map_err(refused)?.to_string())
}
