//! What a demo is, in words.

use hangtime_demo::{Ending, Part, Physics, Step, StepEvidence, Stop, TimedRun};
use hangtime_figure::number::{fixed, prose};
use hangtime_figure::{Figure, Note, escape};

use super::changes;
use super::file::File;
use super::subject::Subject;
use crate::views::shared::words::{counted, speed};

pub(super) fn overview(subject: &Subject) -> String {
    let Subject { play, name, .. } = subject;
    let jumps = match play.jumps.len() {
        0 => "no jumps".into(),
        count => counted(count, "jump"),
    };
    let top_speed = play.fastest().speed();
    let running = match prose(top_speed, 0).as_str() {
        "0" => "never moves across the ground".into(),
        _ => format!("has a top speed of {}", speed(top_speed, 0)),
    };
    let mut sentences = vec![
        format!("This is {}, on {}.", game(subject.part()), subject.map()),
        format!(
            "In {} of play, {name} makes {jumps} and {running}.",
            duration(subject.player.playing_ms)
        ),
    ];
    sentences.extend(play.timed_run.map(timer));
    sentences.push(step(play.step, subject.part()));
    sentences.join(" ")
}

/// The figure of a demo in which nobody plays.
pub(super) fn nobody(file: &File) -> Figure {
    let sentence = format!(
        "This is {}, on {}. It has {}, \
             but only of a spectator, a dead player or a scoreboard, so there is no movement to show.",
        game(&file.demo.parts[0]),
        file.map_of(0),
        counted(file.demo.snapshots.len(), "snapshot")
    );
    Figure {
        title: "Nobody plays in this demo".into(),
        sentence,
        settings: format!("From {}", file.short_name()),
        notes: file_notes(file).into_iter().map(Note::from).collect(),
        ..Figure::default()
    }
}

/// The line under a picture.
pub(super) fn source(subject: &Subject) -> String {
    let mut parts = vec![
        format!("From {}", subject.file.short_name()),
        game(subject.part()),
    ];
    parts.extend(subject.play.step.map(|step| match step.evidence {
        StepEvidence::Fixed | StepEvidence::Regular | StepEvidence::Vertical { .. } => {
            format!("{} ms steps", step.ms)
        }
        _ => format!("probably {} ms steps", step.ms),
    }));
    parts.extend(
        subject
            .play
            .is_in_its_map()
            .then(|| "checked against its map".into()),
    );
    if matches!(
        subject.file.demo.stop.ending,
        Ending::Truncated | Ending::Corrupt(_)
    ) {
        parts.push("a damaged file, read in part".into());
    }
    parts.join(" · ")
}

/// "DeFRaG with CPM physics".
fn game(part: &Part) -> String {
    let name = match part.game.as_str() {
        _ if part.physics == Physics::QuakeLive => return "Quake Live".into(),
        "baseq3" | "" => "Quake III".into(),
        "baseoa" => "OpenArena".into(),
        "defrag" => "DeFRaG".into(),
        "cpma" => "CPMA".into(),
        "osp" => "OSP".into(),
        other => format!("the mod {}", escape::one_line(other)),
    };
    format!("{name} with {}", changes::physics_name(part.physics))
}

fn timer(run: TimedRun) -> String {
    match run.time_ms {
        Some(ms) if run.is_exact => format!("The DeFRaG time is {} s.", fixed(ms / 1000.0, 3)),
        Some(ms) => format!(
            "The DeFRaG time is about {} s, measured between snapshots, since no exact one was found.",
            fixed(ms / 1000.0, 2)
        ),
        None if run.finish_ms.is_some() => {
            "The DeFRaG run finishes, but its start is not in the demo.".into()
        }
        None => "The DeFRaG timer starts, but the run is not finished.".into(),
    }
}

fn step(step: Option<Step>, part: &Part) -> String {
    let Some(step) = step else {
        return "The length of the game's steps, and so the frame rate, can't be told from this demo.".into();
    };
    let ms = step.ms;
    let caps = match step.caps().map(|caps| caps.into_inner()) {
        Some((lowest, highest)) if lowest < highest => {
            format!("as any com_maxfps from {lowest} to {highest} gives")
        }
        Some((only, _)) => format!("as com_maxfps {only} gives"),
        None => String::new(),
    };
    let any_rate = match part.stated_cap {
        Some(cap) => format!("so the player's com_maxfps, {cap}, had no effect on jumps"),
        None => "so the frame rate had no effect on jumps".into(),
    };
    match step.evidence {
        StepEvidence::Fixed => {
            format!("The steps are {ms} ms, fixed by the server (pmove_fixed), {any_rate}.")
        }
        StepEvidence::Regular if part.is_synchronous => {
            format!(
                "The steps are {ms} ms, fixed by the server (g_synchronousClients), {any_rate}."
            )
        }
        StepEvidence::Regular => format!(
            "Nearly every snapshot is {ms} ms after the last, so the steps are probably that long, \
             and fixed by the server."
        ),
        StepEvidence::Vertical {
            exact,
            of,
            runner_up,
        } => format!(
            "The steps are {ms} ms, {caps}. \
             That is reliable: with that step {} of {} in the air fall exactly as recorded, \
             against {} with the next best.",
            prose(exact as f64, 0),
            counted(of, "snapshot"),
            prose(runner_up as f64, 0)
        ),
        StepEvidence::LastBits { clock_ms } => {
            let timing = match clock_ms {
                Some(hinted) if hinted == ms => ", and on the times between snapshots".into(),
                Some(hinted) => format!("; the times between snapshots alone suggest {hinted} ms"),
                None => String::new(),
            };
            format!(
                "The steps are probably {ms} ms, {caps}. This game doesn't round its speeds, \
             so that rests on their last digits{timing}."
            )
        }
        StepEvidence::Clock => format!(
            "The steps are probably {ms} ms, {caps}. \
             That is only a hint, from the times between snapshots."
        ),
    }
}

/// "12.1 s", or "15 min 3 s".
pub(super) fn duration(ms: f64) -> String {
    match (ms / 1000.0).round() as u64 {
        ..120 => format!("{} s", prose(ms / 1000.0, 1)),
        seconds => format!("{} min {} s", seconds / 60, seconds % 60),
    }
}

pub(crate) fn file_notes(file: &File) -> Vec<String> {
    let demo = &file.demo;
    let Stop {
        ending,
        byte,
        of_bytes,
        ..
    } = demo.stop;
    let place = format!(
        "at byte {} of {}, {} in",
        prose(byte as f64, 0),
        prose(of_bytes as f64, 0),
        duration(demo.snapshots[demo.snapshots.len() - 1].ms)
    );
    let before = counted(demo.snapshots.len(), "snapshot");
    let mut notes = Vec::from_iter(match ending {
        Ending::Marker => None,
        Ending::NoMarker => Some(format!(
            "The file has no end marker, as when the game quits while recording. \
             It stops {place}, and all of it was read."
        )),
        Ending::Truncated => Some(format!(
            "The file is truncated: it stops inside the block that begins {place}. \
             Everything before that is shown: {before}."
        )),
        Ending::Corrupt(fault) => Some(format!(
            "The file is corrupt {place}: {fault}. Everything before that is shown: {before}."
        )),
    });
    if demo.lost_snapshots > 0 {
        notes.push(format!(
            "Part of the file is missing, so {} that built on it can't be shown.",
            counted(demo.lost_snapshots, "snapshot")
        ));
    }
    notes.extend(demo.misnamed_as.map(|named| {
        let protocol = demo.protocol;
        format!(
            "The file has been renamed .dm_{named}, but it is of protocol {protocol}, \
             and was read as that."
        )
    }));
    notes.extend(changes::notes(demo));
    notes
}

pub(super) fn player_notes(subject: &Subject) -> Vec<String> {
    let mut notes = Vec::new();
    let demo = &subject.file.demo;
    let others = demo.players.len() - 1;
    if others > 0 {
        let noun = if demo.parts.len() == 1 {
            "player"
        } else {
            "part"
        };
        let scope = match changes::what_sets_apart(demo, subject.player.part) {
            Some(physics) => format!("with {physics}"),
            None => "on this map".into(),
        };
        notes.push(format!(
            "This is only {}'s play {scope}. The demo has {} too.",
            subject.name,
            counted(others, &format!("other {noun}"))
        ));
    }
    if let Some(Err(fault)) = &subject.file.maps[subject.place] {
        notes.push(format!(
            "The map {} is left out, since {fault}",
            subject.map()
        ));
    }
    if subject.part().physics == Physics::Unknown {
        notes.push(
            "The mod doesn't say how it moves, \
             so its jumps and steering are judged by Quake III's rules."
                .into(),
        );
    }
    notes
}

/// "57%".
pub(super) fn percent(share: f64) -> String {
    format!("{}%", prose(100.0 * share, 0))
}

/// "3.25 s".
pub(super) fn moment(ms: f64) -> String {
    format!("{} s", prose(ms / 1000.0, 2))
}
