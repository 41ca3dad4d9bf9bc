//! What a player carries over from before a run, beyond a [`crate::Start`].

/// The timers and the stamina that some games keep. Each game has those of
/// [`crate::Profile::remembers`], and ignores the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    /// What is left of Quake III's landing timer.
    pub timer_ms: u32,
    /// What is left of CPM's time for a double jump.
    pub jump_timer_ms: u32,
    /// Whether CPM's last jump was a double one, and its time is not yet over.
    pub double_jumped: bool,
    /// Quake Live's time since the last jump, up to [`Self::LONG_AGO_MS`].
    pub since_jump_ms: u32,
    /// What is left for sprinting in the Wolfenstein games, up to [`Self::FULL_STAMINA`].
    pub stamina: u32,
}

impl Memory {
    /// No time since a jump is counted past this.
    pub const LONG_AGO_MS: u32 = 100_000;
    /// A full bar.
    pub const FULL_STAMINA: u32 = 20_000;
    /// With no more than this, the sprint button adds no speed.
    pub const SPENT_STAMINA: u32 = 50;
}

/// A rested player, with no timer running.
impl Default for Memory {
    fn default() -> Self {
        Self {
            timer_ms: 0,
            jump_timer_ms: 0,
            double_jumped: false,
            since_jump_ms: Self::LONG_AGO_MS,
            stamina: Self::FULL_STAMINA,
        }
    }
}

/// Names a field of [`Memory`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remembered {
    /// [`Memory::timer_ms`].
    Timer,
    /// [`Memory::jump_timer_ms`].
    JumpTimer,
    /// [`Memory::double_jumped`].
    DoubleJumped,
    /// [`Memory::since_jump_ms`].
    SinceJump,
    /// [`Memory::stamina`].
    Stamina,
}
