//! How often the human pilot gets across.

use hangtime_figure::{Line, Mark, Panel, Unit};
use hangtime_lab::{Human, Work};

use super::measure::Row;
use super::task::Task;
use crate::views::answer::Chart;
use crate::views::shared::axes::axis;
use crate::views::shared::marks::{add_distinct, curve, point, value_label};

pub(super) struct Tries {
    pub made: usize,
    /// Of each try that gets onto the ledge across any gap.
    pub widest_gaps: Vec<f64>,
}

impl Tries {
    /// Each has the take-off that suits it best.
    pub async fn of(task: Task, work: &Work) -> Self {
        let (mut made, mut widest_gaps) = (0, Vec::new());
        for (setup, style) in task.setup.human_tries() {
            let spent_before = work.spent();
            let crossing = Task {
                setup,
                style,
                ..task
            }
            .plan(task.ledge, work)
            .await;
            let is_made = crossing.cross(task.gap, task.ledge).await.is_some();
            let widest = crossing.widest_gap(task.ledge).await.map(f64::from);
            made += usize::from(is_made);
            let at_least = is_made.then(|| task.gap.floor());
            widest_gaps.extend(widest.into_iter().chain(at_least).reduce(f64::max));
            work.foresee((work.spent() - spent_before) * Human::TRIES as u64);
        }
        Self { made, widest_gaps }
    }

    /// The least and the greatest of the widest gaps.
    pub fn band(&self) -> Option<[f64; 2]> {
        let gaps = self.widest_gaps.iter().copied();
        Some([gaps.clone().reduce(f64::min)?, gaps.reduce(f64::max)?])
    }
}

/// The share of tries that cross each width. There is none unless some try crosses some gap.
pub(super) fn chart(rows: &[Row]) -> Option<Chart> {
    const MARGIN: f64 = 12.0;
    let tried = rows
        .iter()
        .filter_map(|row| Some((row, row.tries.as_ref()?)));
    let widths = tried
        .clone()
        .filter_map(|(_, tries)| tries.band())
        .flatten();
    let least = (widths.clone().reduce(f64::min)? - MARGIN).max(0.0);
    let most = widths.fold(0.0, f64::max) + MARGIN;
    let mut panel = Panel::new(
        axis("Width of the gap", Unit::Units).spanning(least, most),
        axis("Tries that land", Unit::Percent).spanning(0.0, 104.0),
    );
    panel.height = 0.55;
    let percent = |count: usize| 100.0 * count as f64 / Human::TRIES as f64;
    for (row, Tries { made, widest_gaps }) in tried {
        let at = |gap: i32| {
            let crossing = widest_gaps.iter().filter(|&&widest| widest >= gap.into());
            point(gap.into(), percent(crossing.count()))
        };
        let is_in_sight = (least..=most).contains(&row.task.gap);
        panel.marks.push(Mark::Line(Line {
            named: !is_in_sight,
            ..curve(row.series, (least as i32..=most as i32).map(at).collect())
        }));
        if is_in_sight {
            add_distinct(
                &mut panel,
                [Mark::Line(Line::upright("this gap", row.task.gap))],
            );
            let at = point(row.task.gap, percent(*made));
            panel
                .marks
                .push(value_label(row.series, at, &format!("{}%", percent(*made))));
        }
    }
    Some(Chart::new("tries", panel))
}
