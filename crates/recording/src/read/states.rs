//! A port's states, in a file apart from the recording that they answer.

use super::error::{ReadError, excerpt};
use super::json::Node;
use super::layout::Layout;
use super::recording::{check_length, keys, states};
use super::{launches, syntax, table};
use crate::{Recording, STATE_COLUMNS};

/// Whether a file is a table of states, and so no recording by itself.
pub fn is_table(bytes: &[u8]) -> bool {
    // Only the first lines are looked at.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1 << 16)]);
    !is_json(&text) && Layout::find(&with_plain_line_breaks(&text)).is_some()
}

impl Recording {
    /// Replaces its states and damage with those of another file: a table such as
    /// [`Self::to_csv`] writes, or this recording as JSON, of which nothing else is used.
    pub fn read_states(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        check_length(bytes)?;
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        if is_json(&text) || text.trim().is_empty() {
            return self.read_json_states(&text);
        }
        let text = with_plain_line_breaks(&text);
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

fn with_plain_line_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn is_json(text: &str) -> bool {
    let text = text.trim_start_matches(syntax::BYTE_ORDER_MARK);
    text.trim_start().starts_with(['{', '['])
}
