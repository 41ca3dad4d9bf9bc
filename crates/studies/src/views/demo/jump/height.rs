//! The height of one jump, with the engine's own laid over it.

use hangtime_demo::{Jump, Play, Snapshot};
use hangtime_figure::number::fixed;
use hangtime_figure::{Figure, Note, Offer, Panel, Stroke, Unit};
use hangtime_lab::{Until, Work, finish};
use hangtime_links::Query;

use super::HEIGHT_PANEL;
use crate::views::GRAMMAR;
use crate::views::demo::subject::Subject;
use crate::views::demo::timeline::curve;
use crate::views::demo::{PLAYER_INK, SECOND_INK};
use crate::views::shared::axes::axis;
use crate::views::shared::marks::{dot, label, line, named_line, room_for};
use crate::views::shared::projections::{height_by_time, points_of};

/// How many snapshots round a jump give the server's rate.
const NEIGHBOURS: usize = 100;
/// More would run together.
const MAX_DOTS: usize = 60;

/// The engine's plain jump, as the explorer's link to it gives it.
struct EnginesOwn {
    link: String,
    jump: hangtime_lab::Jump,
}

/// Adds the panel, and what the engine's jump does to the sentence.
pub(super) fn add_to(mut figure: Figure, subject: &Subject, jump: &Jump) -> Figure {
    let Subject { play, name, .. } = subject;
    let own = engines_own(play, jump);
    let mut panel = Panel::new(
        axis("Time since the take-off", Unit::Seconds).starting_at(0.0),
        axis("Height above the take-off", Unit::Units),
    );
    if let Some(own) = &own {
        figure.sentence += &comparison(play, &own.jump);
        let points = points_of(&own.jump.track, height_by_time);
        panel
            .marks
            .push(named_line("the engine", SECOND_INK, Stroke::Main, points));
    }
    let height = |snapshot: &Snapshot| f64::from(snapshot.origin.z) - jump.origin[2];
    let points = curve::against_time(&play.snapshots[jump.flight.clone()], jump.ms, height);
    let seen = format!("{name}'s snapshots");
    if points.len() <= MAX_DOTS {
        panel.marks.push(room_for(&points));
        panel.marks.extend(
            points
                .get(points.len() / 4)
                .map(|&at| label(PLAYER_INK, at, seen)),
        );
        panel
            .marks
            .extend(points.iter().map(|&at| dot(PLAYER_INK, at)));
    } else {
        panel
            .marks
            .push(line(&seen, PLAYER_INK, Stroke::Main, points));
    }

    figure.notes.extend(own.map(|EnginesOwn { link, .. }| Note {
        text: "The engine's jump has this game, step and speed.".into(),
        offer: Some(Offer {
            label: "Open it in the explorer".into(),
            link,
        }),
    }));
    figure
        .with_series("engine", "the engine", SECOND_INK)
        .with_panel(HEIGHT_PANEL, panel)
}

/// There is none where the demo has a value that the explorer doesn't allow.
fn engines_own(play: &Play, jump: &Jump) -> Option<EnginesOwn> {
    let rules = play.rules_at(&play.snapshots[jump.flight.start]);
    let link = format!(
        "view=jump&game={}&{}&start_speed={:.0}&gravity={}&speed={}&snap={}&jump_velocity={}",
        play.game().profile().name,
        clock_settings(play, jump),
        jump.speed,
        rules.gravity,
        rules.speed,
        rules.snap.name(),
        rules.jump_velocity
    );
    let query = Query::read(&GRAMMAR, &link).ok()?;
    let setup = query.unlabelled_series(0).setup();
    Some(EnginesOwn {
        link: query.to_string(),
        jump: finish(hangtime_lab::Jump::fly(
            &setup,
            Until::Landing,
            &Work::default(),
        )),
    })
}

fn clock_settings(play: &Play, jump: &Jump) -> String {
    let live = || format!("clock=live&snapshot_ms={}", snapshot_ms(play, jump));
    match play.step.map(|step| (step.ms, step.caps())) {
        None => live(),
        Some((_, Some(caps))) => format!("fps={}&{}", caps.end(), live()),
        Some((ms @ 8..=33, None)) => format!("pmove_fixed=1&pmove_msec={ms}&fps={}", 1000 / ms),
        Some((ms, None)) if 1000 / (1000 / ms) == ms => format!("fps={}", 1000 / ms),
        Some((ms, None)) => format!("clock=ideal&fps={:.3}", 1000.0 / f64::from(ms)),
    }
}

/// The mean time between the server's snapshots, within what a live clock takes.
fn snapshot_ms(play: &Play, jump: &Jump) -> i64 {
    let near = &play.snapshots[jump.flight.start.saturating_sub(NEIGHBOURS / 2)..];
    let linked = near
        .windows(2)
        .take(NEIGHBOURS)
        .filter(|pair| pair[1].is_linked);
    let rises = linked.map(|pair| i64::from(pair[1].server_time) - i64::from(pair[0].server_time));
    let rises: Vec<_> = rises.filter(|&rise| rise > 0).collect();
    let mean = rises.iter().sum::<i64>().checked_div(rises.len() as i64);
    mean.map_or(50, |mean| mean.clamp(5, 200))
}

fn comparison(play: &Play, own: &hangtime_lab::Jump) -> String {
    let steps = match play.step {
        Some(step) => format!("with {} ms steps", step.ms),
        None => "at 125 fps, since the real rate is unknown,".into(),
    };
    let rise = own.apex().map(|apex| {
        format!(
            " The engine's plain jump {steps} rises {} units.",
            fixed(apex, 2)
        )
    });
    rise.unwrap_or_default()
}
