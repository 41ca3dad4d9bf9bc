//! The suite's own recordings.

use std::collections::BTreeMap;
use std::error::Error;

use hangtime_core::Game;
use hangtime_recording::Recording;
use serde_json::value::RawValue;

use crate::fingerprint::fingerprint;
use crate::topic::{Topic, Topics};
use crate::{archive, usage};

/// Every recording of the suite, as a zip with a folder for each game.
pub static ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/recordings.zip"));

/// These are small enough for a program that doesn't carry the archive.
static FINGERPRINTS: &[u64] = &include!(concat!(env!("OUT_DIR"), "/fingerprints.rs"));

/// Whether a file is one of the suite's, as it was handed out.
pub(crate) fn is_untouched(file: &[u8]) -> bool {
    FINGERPRINTS.contains(&fingerprint(file))
}

/// One of the suite's recordings.
#[derive(Clone, Debug)]
pub struct Test {
    /// Its path in the archive, such as `quake3/stairs.json`.
    pub name: String,
    /// The file, with the game's states.
    pub json: String,
    /// The same, read.
    pub recording: Recording,
    topics: Topics,
}

impl Test {
    /// From the simplest up.
    pub fn all() -> Vec<Self> {
        Self::in_archive(ARCHIVE).expect("the suite's own archive is sound")
    }

    /// Every test in a copy of [`ARCHIVE`], for a program that is not to carry one.
    pub fn in_archive(bytes: &[u8]) -> Result<Vec<Self>, Box<dyn Error>> {
        let mut tests = Vec::new();
        for (name, bytes) in archive::unpack(bytes, |_| true)? {
            let bytes = bytes?;
            let recording = Recording::read(&bytes)?;
            tests.push(Self {
                name,
                json: String::from_utf8(bytes)?,
                topics: usage::in_all(&usage::topics_by_command(&recording)),
                recording,
            });
        }
        tests.sort_by_key(|test| test.topics);
        Ok(tests)
    }

    /// One game's tests. A preset has the tests of the game that it is modelled on.
    pub fn of_game(game: Game) -> Vec<Self> {
        let game = game.profile().modelled_on.unwrap_or(game);
        let mut tests = Self::all();
        tests.retain(|test| test.recording.game == game);
        tests
    }

    /// The parts of the movement that a port needs to pass it, from the simplest up.
    pub fn topics(&self) -> impl Iterator<Item = Topic> + use<> {
        self.topics.iter()
    }

    /// The file as a port is given it: without `states` or `damage`, and otherwise to the letter.
    pub fn question(&self) -> String {
        let fields: BTreeMap<&str, &RawValue> =
            serde_json::from_str(&self.json).unwrap_or_default();
        let mut fields: Vec<_> = fields.into_iter().collect();
        fields.retain(|(key, _)| !["states", "damage"].contains(key));
        // Each value is a slice of the file, so this restores the file's order.
        fields.sort_by_key(|(_, value)| value.get().as_ptr());
        let lines = fields
            .iter()
            .map(|(key, value)| format!("  \"{key}\": {value}"));
        format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"))
    }
}
