//! The habits of strafing, in a player's words.

use hangtime_demo::{Beat, Coaching, Habit, HeldKey, Split};
use hangtime_figure::number::prose;

use super::words::percent;
use crate::views::shared::words::{counted, grouped, listed};

pub(super) struct Names {
    /// For programs.
    pub id: &'static str,
    /// For a place on a chart.
    pub label: &'static str,
    /// It follows "goes to".
    pub doing: &'static str,
}

/// `split` tells a held jump key from a held crouch key.
pub(super) fn names(habit: Habit, split: &Split) -> Names {
    let [id, label, doing] = match habit {
        Habit::Narrow => ["narrow", "too narrow to push", "aiming too narrow"],
        Habit::Wide => ["wide", "too wide", "aiming too wide"],
        Habit::Turn => ["turn", "turning", "turning and braking"],
        Habit::Switch => ["switch", "changing sides", "changing sides"],
        Habit::NoKey => ["no_key", "no strafe key", "flying with no strafe key"],
        Habit::Jump => match split.held_key() {
            HeldKey::Jump => ["jump", "jump held", "holding jump in the air"],
            HeldKey::Crouch => ["jump", "crouch held", "holding crouch in the air"],
            HeldKey::Both => [
                "jump",
                "jump or crouch held",
                "holding jump or crouch in the air",
            ],
        },
        Habit::Ground => ["ground", "late hop", "hopping late"],
        Habit::StrafeKey => ["strafe_key", "turning", "turning with a strafe key alone"],
        Habit::StrafeAim => ["strafe_aim", "turning", "turning with a strafe key alone"],
        Habit::Forward => ["forward", "steering", "steering with forward"],
        Habit::Rounding => [
            "rounding",
            "rounding",
            "the game's rounding at this heading",
        ],
        Habit::Rest => ["rest", "unexplained", "what the method can't explain"],
    };
    Names { id, label, doing }
}

/// What a player does, and what to do about it. Only a fault has them.
pub(super) fn finding_and_advice(
    habit: Habit,
    coaching: &Coaching,
) -> Option<(&'static str, String)> {
    let ms = coaching.ms_of(habit);
    let share = percent(ms / coaching.split.ms);
    Some(match habit {
        Habit::Narrow => (
            "You aim too narrow",
            "Short of the best angle the keys stop pushing. Keep the mouse moving, a little further from where you are going.".into(),
        ),
        Habit::Wide => (
            "You aim too wide",
            "Past the best angle the push turns you more and gains less. Aim a little nearer to where you are going.".into(),
        ),
        Habit::Switch => (
            "You are slow to change sides",
            format!(
                "A change takes you {} ms without a push, on average. Flick the mouse across as you swap keys.",
                prose(ms / coaching.switches as f64, 0)
            ),
        ),
        Habit::NoKey => (
            "You fly with no strafe key",
            format!("For {share} of your flight nothing pushes you. Keep a strafe key down until you land."),
        ),
        Habit::Jump => match coaching.split.held_key() {
            HeldKey::Jump => ("You hold jump in the air", "It weakens the other keys while it is down. Tap it as you land, and let go at once.".into()),
            HeldKey::Crouch => ("You hold crouch in the air", "It weakens the other keys while it is down. Hold it only where you must duck.".into()),
            HeldKey::Both => ("You hold jump or crouch in the air", "Either weakens the other keys. Tap jump as you land, and duck only where you must.".into()),
        },
        Habit::Ground => (
            "You hop late",
            format!(
                "In {} of your {}, friction gets at least one step on the ground. Press jump just before you land.",
                coaching.late_hops,
                counted(coaching.hops, "hop")
            ),
        ),
        _ => return None,
    })
}

/// "aiming too wide and changing sides": the faults that show, or else the habits that are none.
pub(super) fn shown(split: &Split, are_faults: bool) -> Option<String> {
    let some = split
        .shown()
        .into_iter()
        .filter(|it| it.is_fault() == are_faults);
    let distinct = grouped(some.map(|habit| (names(habit, split).doing, ())));
    (!distinct.is_empty()).then(|| listed(distinct.into_iter().map(|(doing, _)| doing.into())))
}

pub(super) fn excuse(split: &Split) -> Option<String> {
    Some(format!(
        "What goes to {} is no fault.",
        shown(split, false)?
    ))
}

pub(super) fn style(beat: Beat) -> String {
    let style = match beat {
        Beat::Full => "full-beat: forward and a strafe key, on both sides",
        Beat::Half => "half-beat: a strafe key alone on one side, and with forward on the other",
        Beat::Inverted => "inverted: a strafe key alone, on both sides",
    };
    format!("The style is {style}.")
}
