//! A port's states, in a file apart from the recording that they answer.

use crate::json::{Node, ReadError, excerpt};
use crate::layout::Layout;
use crate::read::{decoded, keys, states};
use crate::{MAX_BYTES, Recording, STATE_COLUMNS, launches, table};

/// Whether a file is a table of states, and so no recording by itself.
pub fn is_table(bytes: &[u8]) -> bool {
    // Only the first lines are looked at.
    let text = table_text(&bytes[..bytes.len().min(1 << 16)]);
    !is_json(&text) && Layout::find(&text).is_some()
}

impl Recording {
    /// Replaces its states and damage with those of another file: a table such as
    /// [`Self::to_csv`] writes, or this recording as JSON, of which nothing else is used.
    pub fn read_states(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        let text = table_text(&bytes[..bytes.len().min(MAX_BYTES)]);
        if bytes.len() > MAX_BYTES || is_json(&text) || text.trim().is_empty() {
            return self.read_json_states(&decoded(bytes)?);
        }
        let layout = Layout::find(&text).ok_or_else(|| {
            ReadError::whole(format!(
                "this is neither JSON nor a table with the columns {}. It begins: {}",
                STATE_COLUMNS.join(", "),
                excerpt(text.trim_start())
            ))
        })?;
        table::read(&layout, self)
    }

    fn read_json_states(&mut self, text: &str) -> Result<(), ReadError> {
        let file = Node::root(text)?.object("a recording", &keys())?;
        let states = states(file.require("states")?)?;
        self.damage = file.get("damage").map(launches::damage).transpose()?;
        self.states = Some(states);
        Ok(())
    }
}

/// Only a table's notes can be other than ASCII, so damage to them does no harm.
fn table_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}
