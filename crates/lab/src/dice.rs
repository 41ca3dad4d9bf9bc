//! Random numbers that are the same everywhere.

/// SplitMix64. Links fix this generator for ever.
#[derive(Clone)]
pub(crate) struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// From 0 up to 1: the top 53 bits, over 2⁵³.
    pub fn roll(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Up to this much either side of 0, and more often little than much.
    pub fn around_zero(&mut self, most: f64) -> f64 {
        (self.roll() - self.roll()) * most
    }
}
