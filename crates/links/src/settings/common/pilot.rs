//! Who aims. A view that has a pilot lists these among its own settings.

use hangtime_core::Family;
use hangtime_lab::Style;

use super::clock::SEED;
use crate::choices;
use crate::settings::{Aspect, Series, Setting};

#[derive(Clone, Copy, PartialEq)]
pub enum Piloting {
    Straight,
    Human,
    Textbook,
    Turn,
    Best,
    Optimal,
}

choices!(Piloting {
    Straight => ("straight", "Straight ahead"),
    Human => ("human", "A regular player"),
    Textbook => ("textbook", "Textbook angle"),
    Turn => ("turn", "Steady turn"),
    Best => ("best", "Best yaw"),
    Optimal => ("optimal", "Perfect run"),
});

pub static PILOT: Setting<Piloting> = Setting::choice("pilot", "Technique")
    .help("How the player aims. The regular player is a model of one real one, and the rest are beyond any hand.")
    .in_sentences(|pilot| {
        String::from(match pilot {
            Piloting::Straight => "with no strafing",
            Piloting::Human => "with a regular player's strafing",
            Piloting::Textbook => "with the textbook angle",
            Piloting::Turn => "with a steady turn",
            Piloting::Best => "with the best yaw",
            Piloting::Optimal => "with a perfect run",
        })
    })
    .derived("textbook", |_| Piloting::Textbook)
    .exists_in(|game, pilot| pilot != Piloting::Human || game.family == Family::Quake3)
    .allows(|series, pilot| match pilot {
        Piloting::Optimal => !(series.view_has(Aspect::Drawing) || series.view_has(Aspect::Map)),
        Piloting::Human => series.view_has(Aspect::Tries),
        _ => true,
    })
    .rank(7);

pub static TURN_RATE: Setting<f64> = Setting::number("turn_rate", "Turn rate", 0.0..=3600.0)
    .help("How fast a steady turn moves the mouse.")
    .unit("°/s")
    .slider(0.0..=360.0, 1.0)
    .usually(90.0)
    .acts_when(|series| series.get(&PILOT) == Piloting::Turn)
    .rank(8);

pub static CIRCLE: Setting<bool> = Setting::flag("circle", "Circle jump")
    .help("Strafe on the ground before the first jump: for 0.4 s, or as a perfect run likes. A regular player takes off at their usual speed.")
    .derived("1 for a regular player; otherwise 0", is_human)
    .in_sentences(|circles| {
        String::from(match circles {
            true => "with a circle jump",
            false => "with no circle jump",
        })
    })
    .rank(11);

pub fn is_human(series: &Series) -> bool {
    PILOT.is_in(series.scope) && series.get(&PILOT) == Piloting::Human
}

pub fn is_optimal(series: &Series) -> bool {
    PILOT.is_in(series.scope) && series.get(&PILOT) == Piloting::Optimal
}

/// The optimal pilot starts from the best style's run, and then improves on it.
pub fn style_of(series: &Series) -> Style {
    match series.get(&PILOT) {
        Piloting::Straight => Style::Straight,
        Piloting::Human => Style::Human {
            seed: series.get(&SEED),
        },
        Piloting::Textbook => Style::Textbook,
        Piloting::Turn => Style::Turn {
            radians_a_second: series.get(&TURN_RATE).to_radians(),
        },
        Piloting::Best | Piloting::Optimal => Style::Best,
    }
}
