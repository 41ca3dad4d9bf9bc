//! Names in a column to the right of a plot, each level with its curve or as near as can be.

use super::request::{LabelRequest, Place, TEXT_HEIGHT};
use crate::geometry::{Area, Spot};

/// From the plot to the text, where each line bends toward its name.
pub(crate) const MARGIN_GAP: f64 = 12.0;
const BETWEEN_NAMES: f64 = 3.0;

pub(super) struct Column {
    /// From the top.
    entries: Vec<Entry>,
    /// What it needs to the right of the plot.
    pub width: f64,
}

struct Entry {
    request: usize,
    end: Spot,
    width: f64,
    text_height: f64,
}

impl Entry {
    fn height(&self) -> f64 {
        self.text_height + BETWEEN_NAMES
    }
}

impl Column {
    /// A column of the requests of these indexes, if each can be wrapped and all fit the plot's height.
    pub fn of(requests: &[LabelRequest], names: &[usize], plot: Area) -> Option<Self> {
        let mut entries: Vec<Entry> = Vec::new();
        for &request in names {
            let (width, lines) = requests[request].wrapped?;
            let end = requests[request].end();
            let entry = Entry {
                request,
                end,
                width,
                text_height: lines as f64 * TEXT_HEIGHT,
            };
            entries.insert(
                entries.partition_point(|above| above.end[1] <= end[1]),
                entry,
            );
        }
        let height: f64 = entries.iter().map(Entry::height).sum();
        let widest = entries.iter().map(|entry| entry.width).fold(0.0, f64::max);
        (height <= plot.height()).then_some(Self {
            entries,
            width: (widest + MARGIN_GAP).ceil(),
        })
    }

    pub fn places(&self, plot: Area) -> Vec<Place> {
        let left = plot.right + MARGIN_GAP;
        let place = |(entry, top): (&Entry, f64)| {
            let middle = top + entry.text_height / 2.0;
            Place {
                request: entry.request,
                area: Area::between([left, top], [left + entry.width, top + entry.text_height]),
                leader: vec![
                    entry.end,
                    [plot.right + 2.0, entry.end[1]],
                    [left - 3.0, middle],
                ],
                covers: false,
                is_in_margin: true,
            }
        };
        self.entries
            .iter()
            .zip(self.tops(plot))
            .map(place)
            .collect()
    }

    /// Names that would overlap make one block, which is centred on their curves.
    fn tops(&self, plot: Area) -> Vec<f64> {
        struct Block {
            top: f64,
            height: f64,
            count: f64,
        }
        let inside = |block: &Block| block.top.min(plot.bottom + 6.0 - block.height).max(-6.0);
        let mut blocks: Vec<Block> = Vec::new();
        for entry in &self.entries {
            let height = entry.height();
            let mut block = Block {
                top: entry.end[1] - (height - BETWEEN_NAMES) / 2.0,
                height,
                count: 1.0,
            };
            while let Some(above) =
                blocks.pop_if(|above| inside(above) + above.height > inside(&block))
            {
                let count = above.count + block.count;
                let tops = above.top * above.count + (block.top - above.height) * block.count;
                block = Block {
                    top: tops / count,
                    height: above.height + block.height,
                    count,
                };
            }
            blocks.push(block);
        }
        let mut entries = self.entries.iter();
        let mut tops = Vec::new();
        for block in &blocks {
            let mut top = inside(block);
            for entry in entries.by_ref().take(block.count as usize) {
                tops.push(top);
                top += entry.height();
            }
        }
        tops
    }
}
