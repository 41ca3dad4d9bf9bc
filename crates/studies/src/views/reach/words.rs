use hangtime_figure::number::prose;

use super::measure::{HIGHEST_FPS, LOWEST_FPS, Rates, Reach, Row};
use crate::views::shared::words::{counted, cut_short, listed};

pub(super) const WHY: &[&str] = &[
    "A gap can be wider than the jump is long. The player is a box 30 units wide in Quake III, \
     and needs only a sliver of it on each platform.",
    "Quake III and Quake II also step up 18 units in mid-air, just as on stairs. You can arrive \
     below the far platform and still end up on it.",
    "Every yes here is a run that was stepped to a landing, with the game's own collision. A no \
     only means that this pilot didn't make it: strafing, or a circle jump, goes further. Drag \
     the corner of the far platform to try another.",
];

/// More ranges of frame rate than this are left to the table.
const MOST_LISTED: usize = 8;

pub(super) fn sentence(reach: &Reach) -> String {
    let mut sentences = Vec::new();
    for row in &reach.rows {
        sentences.push(format!("{}: {}.", row.series.label, verdict(row)));
        sentences.extend(cut_short(row.series, &row.track));
    }
    if let [strip] = &reach.strips[..] {
        sentences.extend(strip.rates.as_deref().map(frame_rates));
    }
    sentences.join(" ")
}

fn verdict(row: &Row) -> String {
    let gap = row.task.gap;
    match row.widest_gap {
        Some(widest) if row.is_reachable => {
            let spare = prose((widest - gap).max(0.0), 1);
            format!("yes, with {spare} units to spare")
        }
        Some(widest) if widest < gap => {
            let short = prose(gap - widest, 1);
            format!("not with this pilot, {short} units short")
        }
        Some(_) => "not with this pilot".into(),
        None => "not with this pilot, which can't land on this ledge across any gap".into(),
    }
}

fn frame_rates(rates: &[Rates]) -> String {
    match rates.len() {
        0 => format!("No frame rate from {LOWEST_FPS} to {HIGHEST_FPS} makes it."),
        1..=MOST_LISTED => {
            let rates = listed(rates.iter().map(Rates::to_string));
            format!("It can be made at {rates} fps.")
        }
        count => {
            let ranges = counted(count, "range");
            format!("It can be made in {ranges} of frame rate, listed in the table.")
        }
    }
}
