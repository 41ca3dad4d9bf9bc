//! Writes demos. It shares no table with the reader, so each checks the other.

use std::sync::LazyLock;

use hangtime_core::Body;

/// Each symbol's word, first bit first.
static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let rows = include_str!("../../../../../tests/demos/huffman.csv").lines();
    rows.skip(1)
        .map(|row| row.split(',').nth(2).unwrap())
        .collect()
});

const PLAYER: &str = "32 r r 8 r r r r 16 r r 8 16 16 8 4 8 8 8 16 10 4 16 10 \
                      16 16 16 8 8 8 8 8 8 8 8 16 16 12 8 8 8 5 r r r r 10 16";
const ENTITY: &str = "32 r r r r r r r r 10 r 8 8 8 8 10 8 19 10 8 8 r 32 8 r r r 24 16 8 10 8 8 \
                      r r r 8 r 32 32 32 r r r r 32 r r r 32 16";

pub const QUAKE3: &str = r"\mapname\flat\gamename\baseq3";
pub const DEFRAG: &str = r"\mapname\flat\gamename\defrag\defrag_gametype\5\df_promode\";

#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    pub command_time: i32,
    pub body: Body,
    pub yaw: f32,
    pub wish_eighths: u8,
    pub pm_type: u8,
    pub pm_flags: u32,
    pub pm_time: u32,
    pub teleported: bool,
    pub client: u8,
    pub keys: [i8; 3],
    pub stats: [u16; 16],
}

#[derive(Default)]
pub struct Message {
    bytes: Vec<u8>,
    bits: usize,
}

impl Message {
    pub fn flag(&mut self, bit: bool) {
        self.bytes.resize(self.bits / 8 + 1, 0);
        self.bytes[self.bits / 8] |= u8::from(bit) << (self.bits % 8);
        self.bits += 1;
    }

    pub fn number(&mut self, width: u32, value: u32) {
        (0..width % 8).for_each(|bit| self.flag(value >> bit & 1 == 1));
        for shift in (width % 8..width).step_by(8) {
            let word = WORDS[(value >> shift & 255) as usize];
            word.bytes().for_each(|digit| self.flag(digit == b'1'));
        }
    }

    fn field(&mut self, kind: &str, value: u32) {
        let real = f32::from_bits(value);
        let is_small = (-4096.0..4096.0).contains(&real) && (real as i32 as f32).to_bits() == value;
        match kind.parse() {
            Ok(width) => self.number(width, value),
            Err(_) if is_small => {
                self.flag(false);
                self.number(13, (real + 4096.0) as u32);
            }
            Err(_) => {
                self.flag(true);
                self.number(32, value);
            }
        }
    }

    fn string(&mut self, text: &str) {
        text.bytes()
            .chain([0])
            .for_each(|byte| self.number(8, byte.into()));
    }
}

pub struct Writer {
    pub bytes: Vec<u8>,
    /// How many entities move in each snapshot, and how many fields each has changed.
    pub entities: (u32, usize),
    protocol: u32,
    player_kinds: Vec<&'static str>,
    entity_kinds: Vec<&'static str>,
    messages: u32,
    commands: u32,
    last_fields: Option<Vec<u32>>,
}

impl Writer {
    pub fn new(protocol: u32) -> Self {
        let mut player: Vec<_> = PLAYER.split_whitespace().collect();
        let mut entity: Vec<_> = ENTITY.split_whitespace().collect();
        if protocol >= 73 {
            entity.insert(9, "32");
            entity.insert(46, "32");
        }
        if protocol >= 90 {
            player[19] = "24";
            player.extend(["32", "1"]);
            entity.extend(["32", "1"]);
        }
        if protocol == 91 {
            player.insert(42, "8");
            player.extend(["32", "32", "8", "8", "8", "8", "8"]);
            entity.extend(["16", "16", "8"]);
        }
        Self {
            bytes: Vec::new(),
            entities: (1, entity.len()),
            protocol,
            player_kinds: player,
            entity_kinds: entity,
            messages: 0,
            commands: 0,
            last_fields: None,
        }
    }

    /// A message of one item.
    pub fn item(&mut self, kind: u32, fill: impl FnOnce(&Self, &mut Message)) -> &mut Self {
        let mut message = Message::default();
        message.number(32, 0);
        message.number(8, kind);
        fill(self, &mut message);
        message.number(8, 8);
        self.messages += 1;
        self.bytes.extend(self.messages.to_le_bytes());
        self.bytes
            .extend((message.bytes.len() as u32).to_le_bytes());
        self.bytes.extend(message.bytes);
        self
    }

    pub fn gamestate(&mut self, server: &str, system: &str, names: &[&str]) -> &mut Self {
        self.last_fields = None;
        self.item(2, |writer, message| {
            message.number(32, writer.commands);
            let first_client = if writer.protocol >= 73 { 529 } else { 544 };
            let clients = (first_client..).zip(names.iter().map(|name| format!(r"n\{name}\t\0")));
            let server = format!(r"\protocol\{}{server}", writer.protocol);
            for (index, text) in [(0, server), (1, system.into())].into_iter().chain(clients) {
                message.number(8, 3);
                message.number(16, index);
                message.string(&text);
            }
            message.number(8, 4);
            writer.entity(message, 0);
            message.number(8, 8);
            message.number(32, 0);
            message.number(32, 0);
        })
    }

    pub fn command(&mut self, text: &str) -> &mut Self {
        self.commands += 1;
        self.last_fields = None;
        self.item(5, |writer, message| {
            message.number(32, writer.commands);
            message.string(text);
        })
    }

    /// It is written as changes to the message before, if that was a snapshot.
    pub fn snapshot(&mut self, state: &State) -> &mut Self {
        let fields = self.fields_of(state);
        let last = self.last_fields.replace(fields.clone());
        self.item(7, |writer, message| {
            message.number(32, state.command_time as u32);
            for byte in [last.is_some().into(), 0, 1, 255, fields.len() as u32] {
                message.number(8, byte);
            }
            for (place, &value) in fields.iter().enumerate() {
                let has_changed = value != last.as_ref().map_or(0, |last| last[place]);
                message.flag(has_changed);
                if has_changed {
                    message.field(writer.player_kinds[place], value);
                }
            }
            message.flag(true);
            message.flag(true);
            message.number(16, 0xffff);
            state
                .stats
                .iter()
                .for_each(|&stat| message.number(16, stat.into()));
            (0..3).for_each(|_| message.flag(false));
            (0..writer.entities.0).for_each(|number| writer.entity(message, number));
            message.number(10, 1023);
        })
    }

    pub fn snapshots(&mut self, states: &[State]) -> &mut Self {
        states.iter().fold(self, Self::snapshot)
    }

    pub fn end(&mut self) -> Vec<u8> {
        [&self.bytes[..], &[255; 8]].concat()
    }

    fn fields_of(&self, state: &State) -> Vec<u32> {
        let Body {
            origin,
            velocity,
            on_ground,
        } = state.body;
        let mut fields = vec![0; self.player_kinds.len()];
        let reals = [origin.to_array(), velocity.to_array()].concat();
        for (place, real) in [1, 2, 9, 4, 5, 10].into_iter().zip(reals) {
            fields[place] = real.to_bits();
        }
        fields[0] = state.command_time as u32;
        fields[6] = state.yaw.to_bits();
        fields[12] = state.pm_time;
        fields[15] = state.wish_eighths.into();
        fields[19] = state.pm_flags;
        fields[20] = if on_ground { 1022 } else { 1023 };
        fields[22] = if state.teleported { 4 } else { 0 };
        fields[24] = 800;
        fields[25] = 320;
        fields[34] = state.pm_type.into();
        fields[40] = state.client.into();
        if self.protocol == 91 {
            fields[55..].copy_from_slice(&state.keys.map(|key| (key as u8).into()));
        }
        fields
    }

    fn entity(&self, message: &mut Message, number: u32) {
        message.number(10, number);
        message.flag(false);
        message.flag(true);
        message.number(8, self.entities.1 as u32);
        for (place, kind) in (1..).zip(&self.entity_kinds[..self.entities.1]) {
            message.flag(true);
            message.flag(true);
            message.field(
                kind,
                (self.messages + number * place).wrapping_mul(0x9e37_79b9),
            );
        }
    }
}
