//! One jump of a demo: its strafing where it has any, and otherwise its height.

mod height;
mod strafing;

use hangtime_demo::{Coaching, Jump};
use hangtime_figure::Figure;
use hangtime_figure::number::{fixed, prose};

use super::subject::Subject;
use super::tables;
use super::words::percent;
use crate::refusal::Refusal;
use crate::views::shared::words::{amount, counted, speed};

pub(super) const HEIGHT_PANEL: &str = "height";

/// `number` is from 1. A strafed jump's height is drawn only if its panel is asked for.
pub(super) fn figure(
    subject: &Subject,
    coaching: &Coaching,
    number: usize,
    wants_height: bool,
) -> Result<Figure, Refusal> {
    let Subject { play, name, .. } = subject;
    let jump = play.jumps.get(number - 1).ok_or_else(|| {
        format!(
            "There is no jump {number}: {name} makes {}.",
            counted(play.jumps.len(), "jump")
        )
    })?;
    let title = format!("Jump {number}, at {}", subject.moment(jump.ms));
    let figure = subject.figure(title, what_it_did(jump));
    let mut figure = height::add_to(figure, subject, jump);
    match strafing::of(subject, coaching, jump) {
        Some(strafed) if !wants_height => {
            figure.details = strafed.details();
            let rise = std::mem::replace(&mut figure.sentence, strafed.sentence());
            figure.details.push(rise);
            figure.panels = strafed.panels();
            figure.series[1].label = strafing::BEST.into();
            figure.notes.clear();
            figure.spare_panels.push(HEIGHT_PANEL.into());
        }
        Some(strafed) => {
            figure.spare_panels = strafed.panels().into_iter().map(|it| it.id).collect()
        }
        None => figure.details.extend(jump.efficiency.map(steering)),
    }
    Ok(figure.with_table(tables::jumps_of(subject)))
}

fn what_it_did(jump: &Jump) -> String {
    let rising = match jump.apex {
        Some(apex) => format!(" and rises {} units", fixed(apex, 2)),
        None => ", and its free flight ends before its top".into(),
    };
    let mut sentence = format!("It takes off at {}{rising}.", speed(jump.speed, 0));
    if let Some((ms, distance)) = jump.air_ms.zip(jump.distance) {
        sentence += &match prose(distance, 0).as_str() {
            "0" => format!(" It lands on the spot after {} ms.", prose(ms, 0)),
            _ => format!(
                " It lands {} away after {} ms.",
                amount(distance, 0, "unit"),
                prose(ms, 0)
            ),
        };
    }
    if jump.overbounces {
        sentence += " That landing is an overbounce, which throws the player back up.";
    }
    if jump.is_unusual {
        sentence += " Its upward speed is not that of a plain jump: a double jump, a ramp, a ceiling or a hit can do that.";
    }
    sentence
}

fn steering(efficiency: f64) -> String {
    match percent(efficiency) {
        share if share.starts_with('-') => "Its steering loses speed.".into(),
        share => format!("Its steering gains {share} of what the best angle would."),
    }
}
