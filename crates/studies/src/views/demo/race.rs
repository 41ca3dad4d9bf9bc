//! Two demos of one map: who is ahead, and where it was won.

use hangtime_demo::{Lead, Race, Snapshot};
use hangtime_figure::number::fixed;
use hangtime_figure::{
    Axis, Draft, Fill, Ink, Line, Mark, Note, Panel, Point, Stroke, Table, Unit,
};

use super::subject::Subject;
use super::timeline::{Window, curve, path, speed_axis};
use super::words::{file_notes, moment};
use super::{PLAYER_INK, SECOND_INK};
use crate::refusal::Refusal;
use crate::settings::excerpt;
use crate::views::shared::axes::{axis, zoomable};
use crate::views::shared::marks::{label, named_line, point, rect};

const SECTIONS: u8 = 10;
/// Less than this can't be told from snapshots.
const LEVEL_MS: f64 = 5.0;
const INKS: [Ink; 2] = [PLAYER_INK, SECOND_INK];

/// A tenth of the first demo's time.
struct Section {
    ms: [f64; 2],
    /// At its end.
    lead_ms: f64,
    gained_ms: f64,
    /// Its middle, from above.
    place: Point,
}

struct Contest<'a> {
    subjects: [&'a Subject<'a>; 2],
    names: [String; 2],
    race: Race,
    sections: Vec<Section>,
}

pub(super) fn figure(subjects: [&Subject; 2], seconds: [Option<f64>; 2]) -> Result<Draft, Refusal> {
    let [map, other_map] = subjects.map(Subject::map);
    if !map.eq_ignore_ascii_case(&other_map) {
        return Err(format!(
            "These demos are of different maps, {map} and {other_map}, so they can't be compared."
        )
        .into());
    }
    let race = Race::of(subjects.map(|subject| subject.play));
    let race = race.ok_or_else(|| {
        "In one of these demos the player never moves, so they can't be compared.".to_string()
    })?;
    let contest = Contest {
        subjects,
        names: names_of(subjects),
        sections: sections_of(&race),
        race,
    };

    let mut draft = Draft::default();
    for (id, (name, ink)) in ["1", "2"].into_iter().zip(contest.names.iter().zip(INKS)) {
        draft = draft.series(id, name, ink);
    }
    let [first, second] = subjects.map(|subject| subject.file.short_name());
    draft.figure.title = format!("Who is ahead on {map}?");
    draft.figure.sentence = contest.in_words();
    draft.figure.settings = format!("From {first} and {second}");
    draft.figure.notes = contest.notes();
    let leader = format!("Lead of {}", contest.names[0]);
    let table = Table::of(&contest.sections)
        .column("from", "From", Unit::Seconds, |section| {
            section.ms[0] / 1000.0
        })
        .decimals(2)
        .column("to", "To", Unit::Seconds, |section| section.ms[1] / 1000.0)
        .decimals(2)
        .column(
            "gained_ms",
            "The first demo gains",
            Unit::Milliseconds,
            |section| section.gained_ms,
        )
        .column("lead_ms", "Its lead then", Unit::Milliseconds, |section| {
            section.lead_ms
        });
    Ok(draft
        .panel("lead", contest.lead_panel(&leader, seconds))
        .panel("speed", contest.speed_panel(seconds))
        .panel("path", contest.path_panel(seconds))
        .table(table.finish()))
}

/// The players' names if they differ, and otherwise their files'.
fn names_of(subjects: [&Subject; 2]) -> [String; 2] {
    let by_file = |subject: &Subject| {
        let name = subject.file.short_name();
        excerpt(name.rsplit_once(".dm_").map_or(&name, |(stem, _)| stem))
    };
    let choices = [
        subjects.map(|subject| subject.name.clone()),
        subjects.map(|subject| {
            if subject.has_own_label {
                subject.name.clone()
            } else {
                by_file(subject)
            }
        }),
    ];
    let distinct = choices.into_iter().find(|[one, other]| one != other);
    distinct.unwrap_or_else(|| ["the first", "the second"].map(String::from))
}

fn sections_of(race: &Race) -> Vec<Section> {
    let known = |lead: &Lead| Some((*lead, lead.lead_ms?));
    let known: Vec<_> = race.leads.iter().filter_map(known).collect();
    let Some(&(last, _)) = known.last().filter(|_| known.len() > usize::from(SECTIONS)) else {
        return Vec::new();
    };
    let at = |ms: f64| {
        known[known
            .partition_point(|(lead, _)| lead.ms <= ms)
            .saturating_sub(1)]
    };
    let mut earlier_lead_ms = 0.0;
    let section = |place: u8| {
        let ms = [place, place + 1].map(|edge| f64::from(edge) / f64::from(SECTIONS) * last.ms);
        let lead_ms = at(ms[1]).1;
        let [x, y, _] = at((ms[0] + ms[1]) / 2.0).0.origin;
        let gained_ms = lead_ms - std::mem::replace(&mut earlier_lead_ms, lead_ms);
        Section {
            ms,
            lead_ms,
            gained_ms,
            place: point(x, y),
        }
    };
    (0..SECTIONS).map(section).collect()
}

impl Contest<'_> {
    /// Both DeFRaG times, if both runs finish.
    fn times_ms(&self) -> Option<[f64; 2]> {
        let [first, second] = self.subjects.map(|subject| subject.play.timed_run?.time_ms);
        first
            .zip(second)
            .filter(|_| self.race.is_timed)
            .map(Into::into)
    }

    /// The side that ends ahead, and by how much. There is none where they are level.
    fn winner(&self) -> Option<(usize, f64)> {
        let (lead_ms, least_ms) = match self.times_ms() {
            Some([first, second]) => (second - first, 1.0),
            None => (self.sections.last()?.lead_ms, LEVEL_MS),
        };
        (lead_ms.abs() >= least_ms).then_some((usize::from(lead_ms < 0.0), lead_ms.abs()))
    }

    /// Where the winner gains most, and how much.
    fn best_section(&self) -> Option<(&Section, f64)> {
        let sign = [1.0, -1.0][self.winner()?.0];
        let gains = self
            .sections
            .iter()
            .map(|section| (section, sign * section.gained_ms));
        gains
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .filter(|&(_, ms)| ms >= LEVEL_MS)
    }

    fn in_words(&self) -> String {
        let start = if self.race.is_timed {
            "the timer's start"
        } else {
            "their first movement"
        };
        let is_exact = |subject: &&Subject| subject.play.timed_run.is_some_and(|run| run.is_exact);
        let (about, decimals) = if self.subjects.iter().all(is_exact) {
            ("", 3)
        } else {
            ("about ", 2)
        };
        let seconds = |ms: f64| format!("{} s", fixed(ms / 1000.0, decimals));
        let result = match (self.times_ms(), self.winner(), self.sections.last()) {
            (Some(times), Some((side, ms)), _) => format!(
                "{} wins by {about}{}, in {} against {}",
                self.names[side],
                seconds(ms),
                seconds(times[side]),
                seconds(times[1 - side])
            ),
            (Some([time, _]), None, _) => format!("both finish in {about}{}", seconds(time)),
            (None, Some((side, ms)), Some(last)) => format!(
                "{} is {} ahead at the last place that both pass, {} in",
                self.names[side],
                moment(ms),
                moment(last.ms[1])
            ),
            (None, None, Some(last)) => format!(
                "they are level at the last place that both pass, {} in",
                moment(last.ms[1])
            ),
            (None, _, None) => "they take different routes, so neither is ahead".into(),
        };
        let place = self.best_section().map(|(section, ms)| {
            let [from, to] = section.ms.map(moment);
            format!(" The most, {}, is won between {from} and {to}.", moment(ms))
        });
        format!(
            "Lined up at {start}, {result}.{}",
            place.unwrap_or_default()
        )
    }

    fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for subject in self.subjects {
            let named = |note| format!("{}: {note}", subject.file.short_name());
            notes.extend(file_notes(subject.file).into_iter().map(named));
        }
        let [first, second] = self.subjects.map(|subject| subject.part().physics);
        if first != second {
            notes.push("The two demos have different physics, so this is no fair race.".into());
        }
        if !self.sections.is_empty() && self.race.leads.iter().any(|lead| lead.lead_ms.is_none()) {
            notes.push("The lead has a gap wherever the two routes part.".into());
        }
        notes.into_iter().map(Note::from).collect()
    }

    /// A side's run, of which `seconds` are from its start.
    fn window(&self, side: usize, seconds: [Option<f64>; 2]) -> Window<'_> {
        let usual_ms = [self.race.starts_ms[side], self.race.ends_ms[side]];
        let own = seconds.map(|end| end.map(|end| end + usual_ms[0] / 1000.0));
        Window::of(
            self.subjects[side].play.between(usual_ms[0], usual_ms[1]),
            usual_ms,
            own,
        )
    }

    fn time_axis(&self, [min, max]: [Option<f64>; 2]) -> Axis {
        let [first, second] =
            [0, 1].map(|side| self.race.ends_ms[side] - self.race.starts_ms[side]);
        axis("Time from the start", Unit::Seconds).spanning(
            min.unwrap_or(0.0),
            max.unwrap_or(first.max(second) / 1000.0),
        )
    }

    fn lead_panel(&self, name: &str, seconds: [Option<f64>; 2]) -> Panel {
        let mut panel = zoomable(self.time_axis(seconds), axis(name, Unit::Seconds));
        panel.height = 0.6;
        if let Some((section, _)) = self.best_section() {
            let span = section.ms.map(|ms| (ms / 1000.0) as f32);
            panel
                .marks
                .push(rect(Ink::Guide, Fill::Tint, span, [-1e6, 1e6]));
        }
        let of_lead = |lead: &Lead| point(lead.ms / 1000.0, lead.lead_ms.map(|ms| ms / 1000.0));
        panel.marks.push(Mark::Line(Line::level("level", 0.0)));
        let points = self.race.leads.iter().map(of_lead).collect();
        panel
            .marks
            .push(named_line("lead", PLAYER_INK, Stroke::Main, points));
        panel
    }

    fn speed_panel(&self, seconds: [Option<f64>; 2]) -> Panel {
        let mut panel = zoomable(self.time_axis(seconds), speed_axis());
        panel.height = 0.6;
        for side in [0, 1] {
            let snapshots = self.window(side, seconds).snapshots;
            let points = curve::against_time(snapshots, self.race.starts_ms[side], Snapshot::speed);
            panel.marks.push(self.curve(side, snapshots, points));
        }
        panel
    }

    fn path_panel(&self, seconds: [Option<f64>; 2]) -> Panel {
        let mut panel = path::panel("The paths from above: the map's y");
        panel.height = 0.7;
        for side in [0, 1] {
            let snapshots = self.window(side, seconds).snapshots;
            panel
                .marks
                .push(self.curve(side, snapshots, path::plain(snapshots)));
        }
        panel.marks.extend(
            self.best_section()
                .map(|(section, _)| label(Ink::Guide, section.place, "most won here")),
        );
        panel
    }

    fn curve(&self, side: usize, snapshots: &[Snapshot], points: Vec<Point>) -> Mark {
        let stroke = curve::stroke_for(snapshots);
        named_line(&self.names[side], INKS[side], stroke, points)
    }
}
