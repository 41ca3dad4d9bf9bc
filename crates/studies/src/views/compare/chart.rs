use hangtime_core::Evidence;
use hangtime_figure::Ink;
use hangtime_figure::number::fixed;

use super::finding::{Rank, Ranking};
use super::measure::Row;
use crate::views::answer::Chart;
use crate::views::shared::axes::axis;
use crate::views::shared::bars::{self, Bar};

pub(super) fn bars(Ranking { quantity, ranks }: &Ranking, remark: String) -> Chart {
    let bar = |row: &Row, rank: &Rank| {
        let is_unchecked = row.setup.profile().evidence == Evidence::Unchecked;
        let aside = match quantity.is_stepped() {
            _ if is_unchecked => " (not measured)".into(),
            true => format!(" at {} fps", row.setup.clock().fps),
            false => String::new(),
        };
        Bar {
            name: format!(
                "{}{aside}: {}",
                row.name(),
                fixed(rank.value, quantity.decimals())
            ),
            ink: if is_unchecked {
                Ink::Guide
            } else {
                Ink::Series(0)
            },
            length: Some(rank.value),
        }
    };
    let all = ranks
        .iter()
        .flat_map(|rank| rank.members.iter().map(|row| bar(row, rank)));
    let longest = ranks.first().map_or(1.0, |rank| rank.value);
    let scale = axis(&quantity.heading(), quantity.unit()).spanning(0.0, longest);
    let mut panel = bars::panel("", scale, &all.collect::<Vec<_>>());
    panel.height = 0.78;
    panel.zoomable = true;
    panel.remark = remark;
    Chart::new("bars", panel)
}
