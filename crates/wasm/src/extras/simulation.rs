//! A player, one command at a time.

use hangtime_core::Server;
use hangtime_recording::{Recording, state_values};
use wasm_bindgen::prelude::*;

use super::maps::MapSet;
use crate::study::js::{JsResult, error, parse, refused};

#[wasm_bindgen]
pub struct Simulation {
    recording: Recording,
    server: Server,
    commands_run: usize,
    notes: Vec<String>,
}

impl From<Recording> for Simulation {
    fn from(recording: Recording) -> Self {
        Self {
            server: recording.server(),
            commands_run: 0,
            notes: Vec::from_iter(recording.note_on_map()),
            recording,
        }
    }
}

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(link: &str, maps: &MapSet) -> JsResult<Simulation> {
        let link = parse(link)?;
        let mut notes: Vec<_> = link.notes().into_iter().map(|note| note.text).collect();
        if link.series_count() > 1 {
            notes.push("A simulation is of one series, so only the link's first is used.".into());
        }
        Ok(Self {
            notes,
            ..link.recording_among(&maps.0).map_err(refused)?.into()
        })
    }

    /// For a recording that a program has just made, in which line numbers mean nothing.
    #[wasm_bindgen(js_name = ofRecording)]
    pub fn of_recording(json: &str, maps: &MapSet) -> JsResult<Simulation> {
        let read = Recording::read_among(json.as_bytes(), &maps.0);
        Ok(read.map_err(|fault| error(fault.cause))?.into())
    }

    pub fn notes(&self) -> Vec<String> {
        self.notes.clone()
    }

    /// What the game's one button does, if it has one.
    #[wasm_bindgen(getter)]
    pub fn button(&self) -> Option<String> {
        Some(self.recording.game.profile().button?.name().into())
    }

    /// Runs a command, given as a recording lists it.
    pub fn step(&mut self, command: &str) -> JsResult<()> {
        let read = self.recording.read_command(command);
        let mut command = read.map_err(|fault| error(fault.cause))?;
        self.commands_run += 1;
        command.buttons.attack = self.recording.fires_in(self.commands_run);
        self.server.step(&command);
        Ok(())
    }

    /// The state, as a recording lists it.
    pub fn state(&self) -> Vec<f32> {
        state_values(&self.server.player().body()).into()
    }

    /// The points that blasts cost the player after the last command.
    pub fn damage(&self) -> u32 {
        self.server.damage()
    }

    /// Starts afresh and runs all of the recording's commands.
    pub fn replay(&mut self) {
        self.server = self.recording.server();
        self.commands_run = self.recording.commands.len();
        for command in &self.recording.commands {
            self.server.step(command);
        }
    }
}
