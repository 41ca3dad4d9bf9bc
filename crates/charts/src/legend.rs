//! What a panel's legend holds: only what has no name where it is drawn.

use hangtime_figure::{FloorKind, Ink, Mark, Panel, PanelKind, PinKind, Stroke, number};

use crate::model;
use crate::motion::ZONES;

const SWATCH_WIDTH: f64 = 30.0;
const SMALL_SWATCH_WIDTH: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Swatch {
    Line(Ink, Stroke),
    Band(Ink),
    Zone(Ink),
    Gains,
    Losses,
    Heights,
    Floor(FloorKind),
    Pin(PinKind),
}

impl Swatch {
    pub fn width(self) -> f64 {
        match self {
            Self::Floor(_) | Self::Pin(_) => SMALL_SWATCH_WIDTH,
            _ => SWATCH_WIDTH,
        }
    }
}

/// Each label once, main lines first. `known` are those that the reader has met already.
pub(crate) fn keys(panel: &Panel, known: &[String]) -> Vec<(String, Swatch)> {
    if panel.kind == PanelKind::Overhead {
        return ZONES
            .map(|(name, ink)| (name.into(), Swatch::Zone(ink)))
            .into();
    }
    let mut keys = panel.model.as_deref().map(model::keys).unwrap_or_default();
    for main in [true, false] {
        for mark in &panel.marks {
            let (label, swatch) = match mark {
                // A rule without a label beside it is outside the plot.
                Mark::Line(line) if line.as_rule().is_some() => continue,
                Mark::Line(line) if (line.stroke == Stroke::Main) == main => {
                    (&line.label, Swatch::Line(line.ink, line.stroke))
                }
                Mark::Band { ink, label, .. } if !main => (label, Swatch::Band(*ink)),
                Mark::Cells(cells) if !main => {
                    let greatest = number::prose(cells.greatest().into(), 0);
                    keys.push((format!("0 to {greatest} {}", cells.unit), Swatch::Gains));
                    keys.push(("loss".into(), Swatch::Losses));
                    continue;
                }
                _ => continue,
            };
            match keys.iter_mut().find(|(listed, _)| listed == label) {
                Some((_, Swatch::Band(ink) | Swatch::Line(ink, Stroke::Thin))) => *ink = Ink::Guide,
                None if !label.is_empty() && !known.contains(label) => {
                    keys.push((label.clone(), swatch));
                }
                _ => {}
            }
        }
    }
    keys
}
