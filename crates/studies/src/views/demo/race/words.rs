//! A race, in words.

use hangtime_demo::{Parting, Race};
use hangtime_figure::Note;
use hangtime_figure::number::fixed;
use hangtime_links::excerpt;

use super::Contest;
use crate::views::demo::subject::Subject;
use crate::views::demo::words::{file_notes, moment};

/// A start is run back from the first snapshot after it, by at most this much.
const MAX_SNAPSHOT_MS: f64 = 100.0;

/// What the two sides are called.
pub(super) struct Names {
    pub each: [String; 2],
    /// Whether they are called by their times, which a sentence then needn't repeat.
    are_times: bool,
}

impl Names {
    /// The first of these that tells them apart: the players' names, their times, their files' names.
    pub fn of(subjects: [&Subject; 2]) -> Self {
        let by_time = |subject: &Subject| {
            let run = subject.play.timed_run.unwrap_or_default();
            match (run.time_ms, run.start_ms) {
                (Some(ms), _) => format!("the {} run", seconds(ms, run.is_exact)),
                (None, Some(_)) => "the unfinished run".into(),
                (None, None) => "the untimed run".into(),
            }
        };
        let by_file = |subject: &Subject| {
            let name = subject.file.short_name();
            excerpt(name.rsplit_once(".dm_").map_or(&name, |(stem, _)| stem))
        };
        let choices = [
            (subjects.map(|subject| subject.name.clone()), false),
            (subjects.map(by_time), true),
            (subjects.map(by_file), false),
        ];
        let distinct = choices.into_iter().find(|([one, other], _)| one != other);
        let in_order = || (["the first", "the second"].map(String::from), false);
        let (each, are_times) = distinct.unwrap_or_else(in_order);
        Self { each, are_times }
    }
}

fn seconds(ms: f64, is_exact: bool) -> String {
    format!("{} s", fixed(ms / 1000.0, if is_exact { 3 } else { 2 }))
}

pub(super) fn sentence(contest: &Contest) -> String {
    let race = &contest.race;
    let start = if race.is_timed {
        "the timer's start"
    } else {
        "their first movement"
    };
    let result = match contest.times_ms() {
        Some(times_ms) => at_the_finish(contest, times_ms),
        None => at_the_last_shared_place(contest),
    };
    let mut sentences = vec![format!("Lined up at {start}, {result}.")];
    if race.ends_apart() && !race.sections.is_empty() {
        sentences.push("After that their routes differ.".into());
    } else if race.omits_a_stop && !race.sections.is_empty() {
        sentences.push("The final stop is left out.".into());
    }
    if let [Some(_), None] | [None, Some(_)] = race.times_ms {
        let side = usize::from(race.times_ms[1].is_some());
        sentences.push(format!("Only {} finishes.", contest.names.each[side]));
    }
    let best = contest.best_section();
    let is_won_apart = best.is_some_and(|(section, _)| section.has_parting);
    sentences.extend(best.map(|(section, ms)| {
        let how = if is_won_apart {
            ", where their routes differ"
        } else {
            ""
        };
        format!(
            "The most, {}, is won {}{how}.",
            moment(ms),
            between(section.ms)
        )
    }));
    sentences.extend(partings(race).filter(|_| !is_won_apart));
    sentences.join(" ")
}

fn at_the_finish(contest: &Contest, times_ms: [f64; 2]) -> String {
    let is_exact = contest.are_times_exact();
    let about = if is_exact { "" } else { "about " };
    let seconds = |ms| seconds(ms, is_exact);
    let Some((side, ms)) = contest.winner() else {
        return format!(
            "both finish in {about}{}",
            seconds(times_ms[0].min(times_ms[1]))
        );
    };
    let [winner, loser] = [side, 1 - side].map(|side| &contest.names.each[side]);
    let margin = format!("{about}{}", seconds(ms));
    if contest.names.are_times {
        return format!("{winner} beats {loser} by {margin}");
    }
    let [best, other] = [side, 1 - side].map(|side| seconds(times_ms[side]));
    format!("{winner} wins by {margin}, in {best} against {other}")
}

fn at_the_last_shared_place(contest: &Contest) -> String {
    let Some(last) = contest.race.sections.last() else {
        return "they take different routes, so neither is ahead".into();
    };
    let standing = match contest.winner() {
        Some((side, ms)) => format!("{} is {} ahead", contest.names.each[side], moment(ms)),
        None => "they are level".into(),
    };
    format!(
        "{standing} at the last place that both pass, {} in",
        moment(last.ms[1])
    )
}

fn partings(race: &Race) -> Option<String> {
    let length_ms = |parting: &Parting| parting.ms[1] - parting.ms[0];
    let all = race.partings.iter();
    let longest = all.max_by(|one, other| length_ms(one).total_cmp(&length_ms(other)))?;
    let places = match race.partings.len() {
        1 => String::new(),
        count => format!("in {count} places, for longest "),
    };
    Some(format!(
        "Their routes differ {places}{}.",
        between(longest.ms)
    ))
}

fn between(ms: [f64; 2]) -> String {
    format!("between {} and {}", moment(ms[0]), moment(ms[1]))
}

pub(super) fn notes(contest: &Contest) -> Vec<Note> {
    let mut notes = Vec::new();
    for (subject, start_ms) in contest.subjects.iter().zip(contest.race.starts_ms) {
        let named = |note| format!("{}: {note}", subject.file.short_name());
        notes.extend(file_notes(subject.file).into_iter().map(named));
        let unseen_ms = subject.play.whole_ms()[0] - start_ms;
        if unseen_ms > MAX_SNAPSHOT_MS {
            notes.push(named(format!(
                "The first {} of the run can't be compared, and count as a different route.",
                moment(unseen_ms)
            )));
        }
    }
    let [first, second] = contest.subjects.map(|subject| subject.part().physics);
    if first != second {
        notes.push("The two demos have different physics, so this is no fair race.".into());
    }
    notes.into_iter().map(Note::from).collect()
}
