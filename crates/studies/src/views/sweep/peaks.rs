//! Which points of a curve are worth a label.

use super::measure::Curve;
use super::reading::Reading;
use super::settings::Measure;
use crate::views::shared::numbers::greatest;

/// A shelf of this many rates on the way up to a peak is as useful to know as a peak.
const WIDE_SHELF: usize = 20;

/// The last rate of a run that has one value.
#[derive(Clone, Copy)]
pub(super) struct Peak {
    pub fps: f64,
    pub value: f64,
}

/// The best first. A curve on which the rate makes no difference has none.
pub(super) fn peaks(curve: &Curve, measure: Measure, count: usize) -> Vec<Peak> {
    let ranking = curve.ranking(measure);
    if ranking.len() < 2 || curve.fixed_step_ms(measure).is_some() {
        return Vec::new();
    }
    let readings = curve.contenders();
    let mut candidates = candidates(readings, ranking[1].value);
    let mut chosen = Vec::new();
    while chosen.len() < count
        && let Some((&peak, _)) = greatest(&candidates, |peak| Some(peak.value))
    {
        chosen.push(peak);
        // Ripples on one hill are not peaks of their own.
        let hill = (peak.fps - readings[0].fps + 20.0) / 8.0;
        candidates.retain(|other| (other.fps - peak.fps).abs() > hill);
    }
    chosen
}

/// The next best value is among them even if it is no peak, since the sentence names it.
fn candidates(readings: &[Reading], next_best: f64) -> Vec<Peak> {
    let mut candidates = Vec::new();
    let mut before = None;
    let mut levels = readings
        .chunk_by(|a, b| a.plotted() == b.plotted())
        .peekable();
    while let Some(level) = levels.next() {
        let here = level[0].plotted();
        let after = levels.peek().and_then(|next| next[0].plotted());
        let stands_out = here > before && (here > after || level.len() >= WIDE_SHELF);
        if let Some(value) = here.filter(|&value| stands_out || value == next_best) {
            let fps = level[level.len() - 1].fps;
            candidates.push(Peak { fps, value });
        }
        before = here;
    }
    candidates
}
