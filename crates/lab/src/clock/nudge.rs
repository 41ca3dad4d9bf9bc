//! How a live Quake III client follows the server: at each snapshot it shifts its own clock.

/// What a real client settles into. They add up to nothing.
const NUDGES_MS: [f64; 3] = [1.0, 1.0, -2.0];

#[derive(Clone)]
pub(super) struct Nudges {
    snapshot_ms: f64,
    until_snapshot_ms: f64,
    next: usize,
    /// A clock never runs backward, so what a short frame can't give up is taken from later ones.
    owed_ms: f64,
}

impl Nudges {
    /// How many seeds in a row give every phase: each first nudge, at each whole millisecond.
    pub fn phases(snapshot_ms: u32) -> u64 {
        NUDGES_MS.len() as u64 * u64::from(snapshot_ms)
    }

    pub fn new(snapshot_ms: u32, seed: u64) -> Self {
        let snapshot_ms = u64::from(snapshot_ms.max(1));
        let turns = NUDGES_MS.len() as u64;
        Self {
            snapshot_ms: snapshot_ms as f64,
            until_snapshot_ms: (snapshot_ms - seed / turns % snapshot_ms) as f64,
            next: (seed % turns) as usize,
            owed_ms: 0.0,
        }
    }

    /// A frame's length on the shifted clock, which may be 0.
    pub fn shift(&mut self, ms: f64) -> f64 {
        let mut shifted = ms - self.owed_ms;
        self.until_snapshot_ms -= ms;
        // However many snapshots come within one frame, the client looks at the time once.
        if self.until_snapshot_ms <= 0.0 {
            self.until_snapshot_ms = self.snapshot_ms + self.until_snapshot_ms % self.snapshot_ms;
            shifted += NUDGES_MS[self.next];
            self.next = (self.next + 1) % NUDGES_MS.len();
        }
        self.owed_ms = (-shifted).max(0.0);
        shifted.max(0.0)
    }
}
