//! A figure's motion as a looping GIF. Whoever has a rasteriser draws the frames, and this writes them.

use std::borrow::Cow;
use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use hangtime_figure::{Figure, Theme};

use crate::palette::Palette;

/// A GIF's width, unless another is asked for. MediaWiki animates a thumbnail only up to 12.5 million
/// pixels in all its frames, which a jump at this width stays within.
pub const GIF_WIDTH: f64 = 600.0;
/// A GIF counts its time in hundredths of a second.
const FRAME_CENTISECONDS: f32 = 4.0;
const STILL_CENTISECONDS: u16 = 150;
/// A longer motion keeps its true speed, and has fewer frames a second.
const MAX_FRAMES: f32 = 400.0;
/// The colour of a pixel that is as it was in the last frame.
const UNCHANGED: u8 = u8::MAX;

/// One frame of a GIF.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Shot {
    /// The time of the motion that it shows, or `None` for the still picture.
    pub seconds: Option<f32>,
    /// How long it is shown for.
    pub centiseconds: u16,
}

/// Why there is no GIF.
#[derive(Debug, thiserror::Error)]
pub enum GifError {
    /// Nothing in the figure moves.
    #[error("nothing moves in this figure, so it has no GIF; its picture can be a PNG or an SVG")]
    NoMotion,
    /// The picture has more pixels across or down than a GIF can.
    #[error("the picture is too large for a GIF")]
    TooLarge,
    /// The encoder failed.
    #[error(transparent)]
    Encoding(#[from] gif::EncodingError),
}

/// The frames of a figure's GIF. The still picture is the first, which is all that some viewers show.
pub fn shots(figure: &Figure) -> Result<Vec<Shot>, GifError> {
    let [start, end] = figure.motion().ok_or(GifError::NoMotion)?;
    let length = 100.0 * (end - start);
    let centiseconds = FRAME_CENTISECONDS.max((length / MAX_FRAMES).ceil());
    let moving = (0..(length / centiseconds).ceil() as u16).map(|frame| Shot {
        seconds: Some(start + f32::from(frame) * centiseconds / 100.0),
        centiseconds: centiseconds as u16,
    });
    let still = Shot {
        seconds: None,
        centiseconds: STILL_CENTISECONDS,
    };
    Ok([still].into_iter().chain(moving).collect())
}

/// A GIF being written. Its colours are the theme's own, so that they never flicker.
pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    colours: Vec<[u8; 3]>,
    /// The nearest of `colours` to each colour that has been met.
    nearest: HashMap<[u8; 3], u8>,
    /// The last frame, as indexes of `colours`.
    shown: Vec<u8>,
}

impl GifWriter {
    /// For frames of this many pixels across and down.
    pub fn new(figure: &Figure, across: u32, down: u32) -> Result<Self, GifError> {
        let (Ok(across), Ok(down)) = (across.try_into(), down.try_into()) else {
            return Err(GifError::TooLarge);
        };
        let has_floors = figure.panels.iter().any(|panel| panel.model.is_some());
        let colours = Palette::of(figure.theme == Theme::Dark).blends(UNCHANGED.into(), has_floors);
        let mut table = colours.concat();
        table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), across, down, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            size: [across, down],
            colours,
            nearest: HashMap::new(),
            shown: vec![UNCHANGED; usize::from(across) * usize::from(down)],
        })
    }

    /// Adds a frame, given as opaque RGBA. Only the pixels that have changed are written.
    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> Result<(), GifError> {
        let mut changes = Vec::with_capacity(self.shown.len());
        for run in rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            let [red, green, blue, _] = run[0];
            changes.resize(changes.len() + run.len(), self.index_of([red, green, blue]));
        }
        for (change, shown) in changes.iter_mut().zip(&mut self.shown) {
            if std::mem::replace(shown, *change) == *change {
                *change = UNCHANGED;
            }
        }
        let [width, height] = self.size;
        Ok(self.encoder.write_frame(&Frame {
            width,
            height,
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(changes),
            ..Frame::default()
        })?)
    }

    /// The file.
    pub fn finish(self) -> Result<Vec<u8>, GifError> {
        Ok(self.encoder.into_inner()?)
    }

    fn index_of(&mut self, colour: [u8; 3]) -> u8 {
        let distance = |other: &[u8; 3]| -> u32 {
            let channels = colour.iter().zip(other);
            channels
                .map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2))
                .sum()
        };
        *self.nearest.entry(colour).or_insert_with(|| {
            let indexed = (0..UNCHANGED).zip(&self.colours);
            indexed
                .min_by_key(|(_, other)| distance(other))
                .map_or(0, |(index, _)| index)
        })
    }
}
