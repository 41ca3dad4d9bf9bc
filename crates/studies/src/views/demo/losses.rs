//! Where speed went: by cause, and the worst moments.

use hangtime_demo::{Cause, Loss, Losses, Moment};
use hangtime_figure::number::prose;
use hangtime_figure::{Cell, Figure, Ink, Table, Unit};

use super::habits;
use super::subject::Subject;
use super::timeline::speed_panel;
use super::words::percent;
use crate::views::shared::axes::axis;
use crate::views::shared::bars::{self, Bar};
use crate::views::shared::marks::{label, point};
use crate::views::shared::words::speed;

const MAX_MOMENTS: usize = 10;
/// A moment that costs less is rounding.
const MIN_MOMENT: f64 = 1.0;

/// A smaller loss in all has no cause worth naming.
const MIN_SHARED_OUT: f64 = 10.0;

struct Names {
    /// For programs.
    id: &'static str,
    /// For a table or a bar.
    label: &'static str,
    /// It follows "loses 40 units/s".
    phrase: &'static str,
}

/// In its map, a graze is known for what it is.
fn names(cause: Cause, subject: &Subject) -> Names {
    let [id, label, phrase] = match cause {
        // Its touches are only those that the map has.
        Cause::Wall if subject.play.is_in_its_map() => [
            "wall",
            "Walls, doors and players",
            "to walls, doors and players",
        ],
        Cause::Wall => ["wall", "Walls", "to walls"],
        Cause::Ground => ["ground", "Ground friction and braking", "on the ground"],
        Cause::Surface => [
            "surface",
            "Slopes, ceilings and water",
            "to slopes, ceilings and water",
        ],
        Cause::Push => ["push", "Jump pads and hits", "to jump pads and hits"],
        Cause::Shortfall => ["shortfall", "Not gained in the air", "in the air"],
        Cause::StrafeKeyAlone => [
            "strafe_key",
            "Not gained: turning with a strafe key alone",
            "by turning with a strafe key alone",
        ],
        Cause::Steering if subject.play.is_in_its_map() => {
            ["steering", "Braking in the air", "by braking in the air"]
        }
        Cause::Steering => [
            "steering",
            "Braking or grazing in the air",
            "by braking or grazing in the air",
        ],
    };
    Names { id, label, phrase }
}

fn is_loss(cause: Cause) -> bool {
    !matches!(cause, Cause::Shortfall | Cause::StrafeKeyAlone)
}

fn ink_of(cause: Cause) -> Ink {
    if is_loss(cause) {
        Ink::Bad
    } else {
        Ink::Middling
    }
}

/// The part of a play that is judged.
struct Judged {
    ms: [f64; 2],
    /// "During the timed run".
    when: &'static str,
    losses: Losses,
}

impl Judged {
    fn of(subject: &Subject) -> Self {
        let ms = subject.play.judged_ms();
        let when = match subject.play.finished_ms() {
            Some(_) => "During the timed run",
            None => "Over the whole play",
        };
        Self {
            ms,
            when,
            losses: subject.play.losses(ms[0], ms[1]),
        }
    }
}

pub(super) fn totals(subject: &Subject) -> Figure {
    let judged = Judged::of(subject);
    let totals = &judged.losses.totals;
    let bar = |loss: &Loss| Bar {
        name: format!(
            "{}: {}",
            names(loss.cause, subject).label,
            prose(loss.speed, 0)
        ),
        ink: ink_of(loss.cause),
        length: Some(loss.speed),
    };
    let most = totals.iter().map(|loss| loss.speed).fold(1.0, f64::max);
    let scale = axis("Speed, added up", Unit::UnitsPerSecond).spanning(0.0, most * 1.03);
    let bars = Vec::from_iter(totals.iter().filter(|loss| loss.speed >= 0.5).map(bar));
    let table = Table::of(totals)
        .column("cause", "Kind", Unit::None, |loss| {
            names(loss.cause, subject).id
        })
        .column("description", "Cause", Unit::None, |loss| {
            names(loss.cause, subject).label
        })
        .column("speed", "Speed", Unit::UnitsPerSecond, |loss| loss.speed);
    let mut figure = subject.figure(
        "Where did the speed go?".into(),
        totals_in_words(subject, &judged),
    );
    if !bars.is_empty() {
        figure = figure.with_panel("losses", bars::panel("What took it", scale, &bars));
    }
    figure.with_table(table.finish())
}

fn totals_in_words(subject: &Subject, judged: &Judged) -> String {
    let Judged { when, losses, .. } = judged;
    let name = &subject.name;
    let lost = losses.totals.iter().filter(|loss| is_loss(loss.cause));
    let sum: f64 = lost.clone().map(|loss| loss.speed).sum();
    match lost.max_by(|one, other| one.speed.total_cmp(&other.speed)) {
        Some(worst) if sum >= MIN_SHARED_OUT => format!(
            "{when}, {name} loses {} in all, {} of it {}.",
            speed(sum, 0),
            percent(worst.speed / sum),
            names(worst.cause, subject).phrase
        ),
        _ if sum >= 0.5 => format!("{when}, {name} loses only {}.", speed(sum, 0)),
        _ => format!("{when}, {name} loses no speed."),
    }
}

pub(super) fn moments(subject: &Subject, seconds: [Option<f64>; 2]) -> Figure {
    let Judged { ms, when, losses } = Judged::of(subject);
    let costly = losses
        .moments
        .iter()
        .filter(|moment| moment.loss.speed >= MIN_MOMENT);
    let worst: Vec<(usize, &Moment)> = (1..).zip(costly).take(MAX_MOMENTS).collect();
    // What was not gained has a habit behind it, which recorded keys show.
    let doing = |moment: &Moment| {
        let is_shortfall = moment.loss.cause == Cause::Shortfall;
        let strafing =
            is_shortfall.then(|| subject.play.strafing([moment.from.ms, moment.to.ms]))?;
        let split = strafing.split?;
        Some(habits::names(*split.shown().first()?, &split).doing)
    };
    let sentence = match worst.first() {
        Some((_, worst @ Moment { loss, from, .. })) => format!(
            "{when}, the costliest moment begins at {}, when {} {} {} {}.",
            subject.moment(from.ms),
            subject.name,
            if is_loss(loss.cause) {
                "loses"
            } else {
                "misses out on"
            },
            speed(loss.speed, 0),
            doing(worst).map_or(names(loss.cause, subject).phrase.into(), |doing| format!(
                "mainly by {doing}"
            ))
        ),
        None => format!("{when}, no moment costs any speed."),
    };
    let mut panel = speed_panel(subject, &subject.window(ms, seconds));
    for &(rank, Moment { loss, from, .. }) in &worst {
        let text = if rank == 1 {
            "1, the worst".into()
        } else {
            rank.to_string()
        };
        panel.marks.push(label(
            ink_of(loss.cause),
            point(subject.seconds(from.ms), from.speed()),
            text,
        ));
    }
    let table = Table::of(worst)
        .column("rank", "Rank", Unit::None, |&(rank, _)| rank)
        .column("seconds", "At", Unit::Seconds, |(_, moment)| {
            subject.seconds(moment.from.ms)
        })
        .decimals(2)
        .column("length_ms", "For", Unit::Milliseconds, |(_, moment)| {
            moment.to.ms - moment.from.ms
        })
        .column("speed", "Cost", Unit::UnitsPerSecond, |(_, moment)| {
            moment.loss.speed
        })
        .column("description", "Cause", Unit::None, |(_, moment)| {
            let label = names(moment.loss.cause, subject).label;
            Cell::Text(doing(moment).map_or(label.into(), |doing| {
                format!("Not gained, mainly by {doing}")
            }))
        });
    let figure = subject.figure("The worst moments".into(), sentence);
    figure.with_panel("speed", panel).with_table(table.finish())
}
