//! The items of a message, and what is remembered from one message to the next.

use std::collections::BTreeMap;

use super::bits::Bits;
use super::blocks::Block;
use super::configstrings::{Configstrings, SERVER_SETTINGS};
use super::layout::Layout;
use super::state::State;
use crate::demo::pair::Pair;
use crate::demo::{Demo, Fault, Part, PrintedTime, Snapshot, Stop, is_timer_plain, players_in};

// The kinds of item.
const PADDING: u8 = 1;
const GAMESTATE: u8 = 2;
const CONFIGSTRING: u8 = 3;
const BASELINE: u8 = 4;
const COMMAND: u8 = 5;
const SNAPSHOT: u8 = 7;
const END: u8 = 8;
/// Voice comes after all that matters in a message.
const VOICE: [u8; 2] = [9, 10];

const CONFIGSTRINGS: u16 = 1024;
const MAX_COMMAND_BYTES: usize = 1023;
const MAX_CONFIGSTRING_BYTES: usize = 8191;
const MAX_AREA_BYTES: u8 = 32;
const ENTITY_NUMBER_BITS: u8 = 10;
const NO_MORE_ENTITIES: u32 = 1023;
const RESTART_FLAG: u8 = 4;
/// A snapshot is written as changes to one of this many before it.
const REMEMBERED: usize = 32;

pub(super) struct Reader {
    protocol: u32,
    layout: Layout,
    /// What the first server settings say, which is known before the layout matters.
    pub stated_protocol: Option<u32>,
    pub parts: Vec<Part>,
    pub snapshots: Vec<Snapshot>,
    lost_snapshots: usize,
    /// Each state with the number of its message.
    remembered: Vec<Option<(i32, State)>>,
    /// The server repeats a command until it is acknowledged.
    latest_command: i32,
    configstrings: Configstrings,
    is_timer_plain: bool,
    printed_times: Vec<PrintedTime>,
    /// By gamestate and client: the first name that each was seen playing under.
    seen_names: BTreeMap<(usize, u8), String>,
}

impl Reader {
    pub fn new(protocol: u32, layout: Layout) -> Self {
        Self {
            protocol,
            layout,
            stated_protocol: None,
            parts: Vec::new(),
            snapshots: Vec::new(),
            lost_snapshots: 0,
            remembered: vec![None; REMEMBERED],
            latest_command: 0,
            configstrings: Configstrings::new(layout.is_quake_live),
            is_timer_plain: false,
            printed_times: Vec::new(),
            seen_names: BTreeMap::new(),
        }
    }

    pub fn into_demo(self, stop: Stop) -> Demo {
        let name_of = |gamestate, client| {
            let name = self.seen_names.get(&(gamestate, client));
            name.cloned().unwrap_or_default()
        };
        Demo {
            protocol: self.protocol,
            misnamed_as: None,
            players: players_in(&self.snapshots, &self.parts, &self.printed_times, name_of),
            parts: self.parts,
            snapshots: self.snapshots,
            lost_snapshots: self.lost_snapshots,
            stop,
        }
    }

    pub fn read_message(&mut self, block: &Block) -> Result<(), Fault> {
        let bits = &mut Bits::new(block.message);
        let _acknowledged = bits.integer()?;
        loop {
            match bits.byte()? {
                PADDING => {}
                GAMESTATE => self.read_gamestate(bits)?,
                COMMAND => self.read_command(bits)?,
                SNAPSHOT => self.read_snapshot(bits, block.number)?,
                kind if kind == END || VOICE.contains(&kind) => return Ok(()),
                kind => return Err(Fault::NoSuchItem(kind)),
            }
        }
    }

    fn read_gamestate(&mut self, bits: &mut Bits) -> Result<(), Fault> {
        self.latest_command = bits.integer()?;
        self.remembered.fill(None);
        self.configstrings = Configstrings::new(self.layout.is_quake_live);
        loop {
            match bits.byte()? {
                CONFIGSTRING => {
                    let (index, text) = read_configstring(bits)?;
                    self.configstrings.set(index, &text);
                    if index == SERVER_SETTINGS {
                        self.note_protocol();
                    }
                }
                BASELINE => {
                    bits.unsigned(ENTITY_NUMBER_BITS)?;
                    self.layout.skip_entity(bits)?;
                }
                END => break,
                kind => return Err(Fault::NoSuchItem(kind)),
            }
        }
        let _recorder = bits.integer()?;
        let _checksum = bits.integer()?;
        let gamestate = self.parts.last().map_or(0, |part| part.gamestate + 1);
        self.parts.push(self.present_part(gamestate));
        Ok(())
    }

    fn note_protocol(&mut self) {
        let stated = self.configstrings.server().number("protocol");
        let stated = stated.filter(|&number| number > 0);
        self.stated_protocol = self.stated_protocol.or(stated.map(|number| number as u32));
    }

    fn read_command(&mut self, bits: &mut Bits) -> Result<(), Fault> {
        let number = bits.integer()?;
        let command = bits.string(MAX_COMMAND_BYTES)?;
        if number > self.latest_command {
            self.latest_command = number;
            self.configstrings.obey(&command);
            let printed = PrintedTime::in_command(&command, self.snapshots.len());
            self.printed_times.extend(printed);
        }
        Ok(())
    }

    fn read_snapshot(&mut self, bits: &mut Bits, number: i32) -> Result<(), Fault> {
        let part = self.parts.last().ok_or(Fault::NoGamestate)?;
        let (gamestate, is_defrag) = (part.gamestate, part.is_defrag);
        let server_time = bits.integer()?;
        let base = self.base(number, bits.byte()?);
        let flags = bits.byte()?;
        skip_areas(bits)?;
        let mut state = base.unwrap_or(State::ZERO);
        state.read_changes(bits, self.layout)?;
        while bits.unsigned(ENTITY_NUMBER_BITS)? != NO_MORE_ENTITIES {
            self.layout.skip_entity(bits)?;
        }
        if base.is_none() {
            self.lost_snapshots += 1;
            return Ok(());
        }
        self.remembered[slot_of(number)] = Some((number, state));
        if self.configstrings.take_news() {
            self.follow_settings(gamestate);
        }
        self.keep(Snapshot {
            gamestate,
            part: self.parts.len() - 1,
            server_time,
            restart_bit: flags & RESTART_FLAG != 0,
            timer: state.timer(self.is_timer_plain),
            ..state.snapshot(self.layout, is_defrag)
        });
        Ok(())
    }

    fn present_part(&self, gamestate: usize) -> Part {
        let all = &self.configstrings;
        Part::new(gamestate, self.protocol, all.server(), all.system())
    }

    /// Begins a part if the physics have changed. One that has no snapshot yet is replaced.
    fn follow_settings(&mut self, gamestate: usize) {
        let all = &self.configstrings;
        self.is_timer_plain = is_timer_plain(all.server(), all.system());
        let present = self.present_part(gamestate);
        let last = self.parts.len() - 1;
        if present.moves_as(&self.parts[last]) {
            return;
        }
        if self.snapshots.last().map(|snapshot| snapshot.part) != Some(last) {
            self.parts.pop();
        }
        self.parts.push(present);
    }

    /// The state that a snapshot is written as changes to, unless the file lacks it.
    fn base(&self, number: i32, messages_back: u8) -> Option<State> {
        if messages_back == 0 {
            return Some(State::ZERO);
        }
        let wanted = number.wrapping_sub(messages_back.into());
        let (held, state) = self.remembered[slot_of(wanted)]?;
        (held == wanted).then_some(state)
    }

    fn keep(&mut self, mut snapshot: Snapshot) {
        if let Some(before) = self.snapshots.last() {
            let pair = Pair {
                before,
                after: &snapshot,
            };
            let is_linked = pair.is_unbroken();
            let elapsed_ms = if is_linked {
                pair.ms()
            } else {
                pair.server_ms()
            };
            snapshot.is_linked = is_linked;
            snapshot.ms = before.ms + elapsed_ms as f64;
        }
        let name = self.configstrings.name_of(snapshot.client);
        if snapshot.is_playing && !name.is_empty() {
            let seen = self.seen_names.entry((snapshot.gamestate, snapshot.client));
            seen.or_insert_with(|| name.into());
        }
        self.snapshots.push(snapshot);
    }
}

fn slot_of(number: i32) -> usize {
    number.rem_euclid(REMEMBERED as i32) as usize
}

fn read_configstring(bits: &mut Bits) -> Result<(usize, Vec<u8>), Fault> {
    match bits.unsigned(16)? as u16 {
        index @ CONFIGSTRINGS.. => Err(Fault::SettingIndex(index)),
        index => Ok((index.into(), bits.string(MAX_CONFIGSTRING_BYTES)?)),
    }
}

fn skip_areas(bits: &mut Bits) -> Result<(), Fault> {
    let count = bits.byte()?;
    if count > MAX_AREA_BYTES {
        return Err(Fault::AreaMask(count));
    }
    (0..count).try_for_each(|_| bits.byte().map(drop))
}
