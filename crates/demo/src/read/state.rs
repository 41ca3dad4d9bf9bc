//! The player's state as it is sent: numbered fields, each message giving those that changed.

use hangtime_core::Vec3;

use super::bits::Bits;
use super::layout::{Layout, MAX_PLAYER_FIELDS, read_field};
use crate::demo::{Event, Fault, Keys, Snapshot, TimerBits};

// The places of the fields that are used.
const COMMAND_TIME: usize = 0;
const ORIGIN: [usize; 3] = [1, 2, 9];
const VELOCITY: [usize; 3] = [4, 5, 10];
const PITCH: usize = 7;
const YAW: usize = 6;
const PM_TIME: usize = 12;
const EVENT_COUNT: usize = 13;
const WISH_EIGHTHS: usize = 15;
const EVENTS: [usize; 2] = [16, 18];
const PM_FLAGS: usize = 19;
const GROUND: usize = 20;
const ENTITY_FLAGS: usize = 22;
const GRAVITY: usize = 24;
const RUN_SPEED: usize = 25;
const PM_TYPE: usize = 34;
const CLIENT: usize = 40;
/// Protocol 91 has the keys, and one more field before the roll.
const ROLL: usize = 42;
const KEYS: [usize; 3] = [55, 56, 57];

// Indexes among the player's stats.
const HEALTH: usize = 0;
const DEFRAG_TIMER: [usize; 2] = [7, 8];
const DEFRAG_TIMER_BITS: usize = 12;
const DEFRAG_KEYS: usize = 13;

const PLAYING: u32 = 0;
const SPECTATING: u32 = 2;
const FOLLOWING_FLAG: u32 = 4096;
const TELEPORT_FLAG: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct State {
    fields: [u32; MAX_PLAYER_FIELDS],
    stats: [u32; 16],
}

impl State {
    pub const ZERO: Self = Self {
        fields: [0; MAX_PLAYER_FIELDS],
        stats: [0; 16],
    };

    pub fn read_changes(&mut self, bits: &mut Bits, layout: Layout) -> Result<(), Fault> {
        let count = bits.byte()?;
        let widths = layout.player.get(..count.into());
        let widths = widths.ok_or(Fault::PlayerFields(count))?;
        for (field, &width) in self.fields.iter_mut().zip(widths) {
            if bits.flag()? {
                *field = read_field(bits, width)?;
            }
        }
        if bits.flag()? {
            read_array(bits, 16, &mut self.stats)?;
            // Scores, ammunition and powerups.
            for width in [16, 16, 32] {
                read_array(bits, width, &mut [0; 16])?;
            }
        }
        Ok(())
    }

    /// With all that the state alone says.
    pub fn snapshot(&self, layout: Layout, is_defrag: bool) -> Snapshot {
        let Self { fields, stats } = self;
        let real = |place: usize| f32::from_bits(fields[place]);
        let has_keys = layout.player.len() == MAX_PLAYER_FIELDS;
        let [forward, right, up] = KEYS.map(|place| fields[place] as i8);
        let stats13 = stats[DEFRAG_KEYS] as i16;
        let event = |place: usize| match (fields[place], layout.is_quake_live) {
            (14, false) | (10, true) => Event::Jump,
            (13, false) | (9, true) => Event::JumpPad,
            _ => Event::Other,
        };
        // Only damage gives a NaN or an infinity, and nothing can be measured from one.
        let is_sound = ORIGIN
            .iter()
            .chain(&VELOCITY)
            .all(|&place| real(place).is_finite());
        Snapshot {
            client: fields[CLIENT] as u8,
            command_time: fields[COMMAND_TIME] as i32,
            is_playing: is_sound && self.is_playing(layout),
            origin: Vec3::from(ORIGIN.map(real)),
            velocity: Vec3::from(VELOCITY.map(real)),
            view: [PITCH, YAW, ROLL + usize::from(has_keys)].map(real),
            keys: match has_keys {
                true => Some(Keys { forward, right, up }),
                false => is_defrag.then(|| Keys::of_defrag(stats13)),
            },
            gravity: fields[GRAVITY] as u16,
            run_speed: fields[RUN_SPEED] as u16,
            ground: fields[GROUND] as u16,
            pm_type: fields[PM_TYPE] as u8,
            pm_flags: fields[PM_FLAGS],
            pm_time: fields[PM_TIME] as i16,
            stats13,
            wish_eighths: fields[WISH_EIGHTHS] as u8,
            teleport_bit: fields[ENTITY_FLAGS] & TELEPORT_FLAG != 0,
            events: EVENTS.map(event),
            event_count: fields[EVENT_COUNT] as u16,
            ..Snapshot::default()
        }
    }

    /// Quake Live marks a followed player as a spectator, dead or alive.
    fn is_playing(&self, layout: Layout) -> bool {
        let is_followed = self.fields[PM_FLAGS] & FOLLOWING_FLAG != 0;
        match self.fields[PM_TYPE] {
            PLAYING => true,
            SPECTATING => layout.is_quake_live && is_followed && self.stats[HEALTH] as i16 > 0,
            _ => false,
        }
    }

    pub fn timer(&self, is_plain: bool) -> TimerBits {
        let has = |bit: u32| self.stats[DEFRAG_TIMER_BITS] & bit != 0;
        let [high, low] = DEFRAG_TIMER.map(|place| self.stats[place]);
        TimerBits {
            is_running: has(2),
            start_bit: has(4),
            finish_bit: has(8),
            ms: is_plain.then_some(high << 16 | low),
        }
    }
}

fn read_array(bits: &mut Bits, width: u8, array: &mut [u32; 16]) -> Result<(), Fault> {
    let changed = if bits.flag()? { bits.unsigned(16)? } else { 0 };
    for (place, element) in array.iter_mut().enumerate() {
        if changed >> place & 1 == 1 {
            *element = bits.unsigned(width)?;
        }
    }
    Ok(())
}
