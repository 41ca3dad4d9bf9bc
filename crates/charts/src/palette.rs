//! Colours and dashes. Series colours stay apart for colour-blind readers and are dark enough
//! (or light enough) to set text in; dashes tell series apart where no label can.

use hangtime_figure::{Ink, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub u32);

/// A colour with an opacity.
#[derive(Clone, Copy)]
pub(crate) struct Paint(pub Colour, pub f64);

impl Colour {
    /// What a surface that is turned from the light is mixed with.
    pub const SHADOW: Self = Self(0x10141f);

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        let from = self.channels();
        let to = other.channels();
        let [red, green, blue] = [0, 1, 2].map(|index| {
            (f64::from(from[index]) * (1.0 - share) + f64::from(to[index]) * share) as u8
        });
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self(colour, 1.0)
    }
}

/// A theme's colours.
pub struct Palette {
    pub(crate) background: Colour,
    pub(crate) text: Colour,
    pub(crate) muted: Colour,
    pub(crate) grid: Colour,
    /// What the edge of a floor is mixed with.
    pub(crate) rim: Colour,
    /// From the lowest floor to the highest. They are pale or dull, so that any ink shows on them.
    heights: [u32; 5],
    series: [u32; 8],
    /// Good, middling and bad.
    verdicts: [u32; 3],
    /// From no gain to the greatest.
    ramp: [u32; 4],
    /// From little to much. Each stands out more from the background than the last.
    shades: [u32; Ink::SHADES as usize],
}

impl Palette {
    /// Dark on white.
    pub const LIGHT: Self = Self {
        background: Colour(0xffffff),
        text: Colour(0x1b2028),
        muted: Colour(0x5b6472),
        grid: Colour(0xe6e9ee),
        rim: Colour(0x1b2028),
        heights: [0x8e9cc4, 0x8fbccb, 0xa9d4b4, 0xdde3a6, 0xfbe9c4],
        series: [
            0x0b62c4, 0xc74a08, 0x007a5e, 0xa13d94, 0x8c6500, 0x0c7489, 0x5d50d6, 0x3d434d,
        ],
        verdicts: [0x0d7d55, 0xb07d00, 0xc2352b],
        ramp: [0xf0f6f4, 0x94d6bd, 0x2b93b5, 0x14336e],
        shades: [0xdcae3c, 0xe8743c, 0xc93a6b, 0x80279a, 0x1c1866],
    };

    /// Light on dark.
    pub const DARK: Self = Self {
        background: Colour(0x171b22),
        text: Colour(0xe9ecf1),
        muted: Colour(0x9da7b6),
        grid: Colour(0x2a303b),
        rim: Colour(0xc9d2e0),
        heights: [0x333a66, 0x2d5570, 0x3a6e68, 0x64804f, 0x998a5c],
        series: [
            0x62b0ff, 0xff9a5c, 0x41d3a5, 0xf096e0, 0xeac54f, 0x67d8ea, 0xaea6ff, 0xd0d5dd,
        ],
        verdicts: [0x45c992, 0xe5b93c, 0xff7d72],
        ramp: [0x1c232d, 0x22598a, 0x2fa8a0, 0xe3f59b],
        shades: [0x5560c9, 0xa65ad0, 0xea6c92, 0xfba65c, 0xf8f29a],
    };

    /// The dark palette or the light one.
    pub fn of(dark: bool) -> &'static Self {
        if dark { &Self::DARK } else { &Self::LIGHT }
    }

    pub(crate) fn colour(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Shade(step) => Colour(self.shades[usize::from(step)]),
            Ink::Series(index) => Colour(self.series[usize::from(index) % self.series.len()]),
            Ink::Text => self.text,
            Ink::Guide => self.muted,
            Ink::Water => Colour(self.series[5]),
            Ink::Good => Colour(self.verdicts[0]),
            Ink::Middling => Colour(self.verdicts[1]),
            Ink::Bad => Colour(self.verdicts[2]),
        }
    }

    /// At most `most` colours: the background, even steps from it to the colour of each ink, and perhaps those of floors.
    #[cfg(feature = "gif")]
    pub(crate) fn blends(&self, most: usize, has_floors: bool) -> Vec<[u8; 3]> {
        let inks = self
            .series
            .iter()
            .chain(&self.verdicts)
            .map(|&ink| Colour(ink));
        let inks: Vec<_> = inks.chain([self.text, self.muted]).collect();
        let mut colours = vec![self.background, self.grid];
        for step in (0..=20_u8).filter(|_| has_floors) {
            let floor = self.height(f64::from(step) / 20.0);
            colours.extend(
                [0.0, 0.12, 0.27, 0.45].map(|darkness| floor.toward(Colour::SHADOW, darkness)),
            );
            colours.push(floor.toward(self.rim, 0.55));
        }
        let steps = (most - colours.len()) / inks.len();
        for ink in inks {
            colours.extend(
                (1..=steps).map(|step| self.background.toward(ink, step as f64 / steps as f64)),
            );
        }
        colours.into_iter().map(Colour::channels).collect()
    }

    /// As CSS writes it.
    pub fn css(&self, ink: Ink) -> String {
        format!("#{:06x}", self.colour(ink).0)
    }

    /// The colour of a cell whose value is this share of the greatest. Losses are all one tint.
    pub(crate) fn heat(&self, share: f64) -> Colour {
        if share < 0.0 {
            return self.background.toward(self.colour(Ink::Bad), 0.22);
        }
        along(&self.ramp, share)
    }

    /// The colour of a floor that is this share of the way from the lowest to the highest.
    pub(crate) fn height(&self, share: f64) -> Colour {
        along(&self.heights, share.max(0.0))
    }
}

fn along(ramp: &[u32], share: f64) -> Colour {
    let place = share.min(0.9999) * (ramp.len() - 1) as f64;
    Colour(ramp[place as usize]).toward(Colour(ramp[place as usize + 1]), place.fract())
}

/// Lengths of ink and of gap, in turn. Empty is solid.
pub(crate) fn dashes(ink: Ink, stroke: Stroke) -> &'static [f64] {
    const PATTERNS: [&[f64]; 8] = [
        &[],
        &[13.0, 5.0],
        &[5.0, 5.0],
        &[14.0, 5.0, 1.0, 5.0],
        &[26.0, 6.0],
        &[1.5, 4.5],
        &[10.0, 5.0, 1.0, 5.0, 1.0, 5.0],
        &[20.0, 5.0, 6.0, 5.0],
    ];
    match (stroke, ink) {
        (Stroke::Dotted, _) => &[1.0, 4.5],
        (Stroke::Main, Ink::Series(index)) => PATTERNS[usize::from(index) % PATTERNS.len()],
        _ => &[],
    }
}
