//! Names in a column to the right of a plot, each level with its curve or as near as can be.

use super::wishes::Wish;
use super::{Placed, TEXT_HEIGHT};
use crate::geometry::Area;
use crate::text::{Typesetter, wrap};

/// From the plot to the text, where each line bends toward its name.
const GAP: f64 = 12.0;
const MAX_LINES: usize = 3;
const BETWEEN_NAMES: f64 = 3.0;

pub(super) struct Column<'a> {
    /// From the top.
    entries: Vec<Entry<'a>>,
    /// What it needs to the right of the plot.
    pub width: f64,
}

struct Entry<'a> {
    wish: &'a Wish<'a>,
    lines: Vec<String>,
}

impl Entry<'_> {
    fn height(&self) -> f64 {
        self.lines.len() as f64 * TEXT_HEIGHT + BETWEEN_NAMES
    }
}

impl<'a> Column<'a> {
    /// `None` if the names don't fit this width, or the plot's height.
    pub fn of(
        names: &[&'a Wish<'a>],
        most_width: f64,
        plot: Area,
        typesetter: &dyn Typesetter,
    ) -> Option<Self> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut widest = 0.0_f64;
        for &wish in names {
            let lines = wrap(wish.text, wish.font, most_width - GAP + 0.01, typesetter);
            let breaks_a_word = lines.join(" ") != wish.text;
            if lines.len() > MAX_LINES || breaks_a_word {
                return None;
            }
            for line in &lines {
                widest = widest.max(typesetter.width(line, wish.font));
            }
            let place = entries.partition_point(|above| above.wish.end()[1] <= wish.end()[1]);
            entries.insert(place, Entry { wish, lines });
        }
        let height: f64 = entries.iter().map(Entry::height).sum();
        (height <= plot.height()).then_some(Self {
            entries,
            width: (widest + GAP).ceil(),
        })
    }

    pub fn place(&self, plot: Area) -> Vec<Placed> {
        let left = plot.right + GAP;
        let mut placed = Vec::new();
        for (Entry { wish, lines }, mut top) in self.entries.iter().zip(self.tops(plot)) {
            let [x, y] = wish.end();
            let middle = top + lines.len() as f64 * TEXT_HEIGHT / 2.0;
            let mut leader = vec![[x, y], [plot.right + 2.0, y], [left - 3.0, middle]];
            for line in lines {
                let area = Area::between([left, top], [left, top + TEXT_HEIGHT]);
                placed.push(Placed {
                    leader: std::mem::take(&mut leader),
                    ..Placed::from_left(line, area, wish.font, wish.ink.into())
                });
                top += TEXT_HEIGHT;
            }
        }
        placed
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
                top: entry.wish.end()[1] - (height - BETWEEN_NAMES) / 2.0,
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
