//! When each key was down.

use hangtime_demo::Keys;
use hangtime_figure::{Axis, Fill, Ink, Panel};

use super::Window;
use crate::views::demo::{PLAYER_INK, SECOND_INK};
use crate::views::shared::axes::zoomable;
use crate::views::shared::marks::rect;

/// A key's name, and whether it is down.
type Key = (&'static str, fn(Keys) -> bool);

const KEYS: [Key; 6] = [
    ("Forward", |keys| keys.forward > 0),
    ("Back", |keys| keys.forward < 0),
    ("Left", |keys| keys.right < 0),
    ("Right", |keys| keys.right > 0),
    ("Jump", |keys| keys.up > 0),
    ("Crouch", |keys| keys.up < 0),
];

/// A key that is never down has no row. There is no panel for a demo that doesn't record them.
pub fn panel(window: &Window) -> Option<Panel> {
    window.snapshots.first()?.keys?;
    let mut used = Vec::from(KEYS.map(|(name, is_down)| (name, spans(window, is_down))));
    used.retain(|(_, spans)| !spans.is_empty());
    let rows = Vec::from_iter(used.iter().map(|(name, _)| name.to_string()));
    let rows = Some(rows).filter(|rows| !rows.is_empty())?;
    let mut panel = zoomable(window.axis(), Axis::of_rows("Keys held", rows));
    panel.height = 0.6;
    let seconds = |ms: f64| window.seconds(ms) as f32;
    for (row, (name, spans)) in (0_u8..).zip(used) {
        let ink = if name == "Jump" {
            SECOND_INK
        } else {
            PLAYER_INK
        };
        let [lane, band] =
            [[0.04, 0.96], [0.68, 0.96]].map(|ends| ends.map(|share| f32::from(row) + share));
        panel
            .marks
            .push(rect(Ink::Guide, Fill::Tint, window.ms.map(seconds), lane));
        for span in spans {
            panel
                .marks
                .push(rect(ink, Fill::Solid, span.map(seconds), band));
        }
    }
    Some(panel)
}

/// A snapshot has the keys of the command that led to it.
fn spans(window: &Window, is_down: fn(Keys) -> bool) -> Vec<[f64; 2]> {
    let mut spans: Vec<[f64; 2]> = Vec::new();
    let pairs = window.snapshots.windows(2);
    for pair in pairs.filter(|pair| pair[1].is_linked && pair[1].keys.is_some_and(is_down)) {
        match spans.last_mut() {
            Some([_, end]) if pair[0].ms - *end <= window.finest_ms() => *end = pair[1].ms,
            _ => spans.push([pair[0].ms, pair[1].ms]),
        }
    }
    spans
}
