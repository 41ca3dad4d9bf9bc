//! The server's settings and the players' names, which come with each map and change by the server's commands.

use crate::demo::Settings;

pub(super) const SERVER_SETTINGS: usize = 0;
const SYSTEM_SETTINGS: usize = 1;
const CLIENTS: usize = 64;
/// A long configstring comes in pieces, and no game sends one longer than this.
const MAX_BYTES: usize = 16_384;

pub(super) struct Configstrings {
    server: Vec<u8>,
    system: Vec<u8>,
    has_new_settings: bool,
    /// The configstring of client 0.
    first_index: usize,
    names: [String; CLIENTS],
    /// The index and the text of a configstring that is still coming.
    unfinished: Option<(usize, Vec<u8>)>,
}

impl Configstrings {
    pub fn new(is_quake_live: bool) -> Self {
        Self {
            server: Vec::new(),
            system: Vec::new(),
            has_new_settings: false,
            first_index: if is_quake_live { 529 } else { 544 },
            names: [const { String::new() }; CLIENTS],
            unfinished: None,
        }
    }

    pub fn server(&self) -> Settings<'_> {
        Settings(&self.server)
    }

    pub fn system(&self) -> Settings<'_> {
        Settings(&self.system)
    }

    /// Whether either of those was sent since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_new_settings)
    }

    pub fn name_of(&self, client: u8) -> &str {
        self.names
            .get(usize::from(client))
            .map_or("", String::as_str)
    }

    pub fn set(&mut self, index: usize, text: &[u8]) {
        match index {
            SERVER_SETTINGS => (self.server, self.has_new_settings) = (text.into(), true),
            SYSTEM_SETTINGS => (self.system, self.has_new_settings) = (text.into(), true),
            _ => {
                if let Some(name) = self.names.get_mut(index.wrapping_sub(self.first_index)) {
                    *name = Settings(text).text("n").unwrap_or_default();
                }
            }
        }
    }

    /// Chat, scores and all else but configstrings are passed over.
    pub fn obey(&mut self, command: &[u8]) {
        let Some((verb, index, text)) = parts_of(command) else {
            return;
        };
        match verb {
            "cs" => self.set(index, text),
            "bcs0" => self.unfinished = Some((index, text.into())),
            "bcs1" => self.unfinished = self.continued(index, text).map(|whole| (index, whole)),
            "bcs2" => {
                if let Some(whole) = self.continued(index, text) {
                    self.set(index, &whole);
                }
            }
            _ => {}
        }
    }

    fn continued(&mut self, index: usize, piece: &[u8]) -> Option<Vec<u8>> {
        let (started, mut text) = self.unfinished.take()?;
        text.extend(piece);
        (started == index && text.len() <= MAX_BYTES).then_some(text)
    }
}

/// Splits `verb 12 "text"`.
fn parts_of(command: &[u8]) -> Option<(&str, usize, &[u8])> {
    let mut quoted = command.split(|&byte| byte == b'"');
    let mut words = str::from_utf8(quoted.next()?).ok()?.split_whitespace();
    Some((words.next()?, words.next()?.parse().ok()?, quoted.next()?))
}
