//! Two demos of one map: who is ahead, and where it was won.

mod words;

use hangtime_demo::{Lead, Parting, Race, Section, Snapshot};
use hangtime_figure::{
    Axis, Figure, Fill, Ink, Line, Look, Mark, Moment, Mover, Panel, Point, Stroke, Table, Unit,
};

use super::subject::Subject;
use super::timeline::{Window, curve, path, speed_axis};
use super::{PLAYER_INK, SECOND_INK};
use crate::refusal::Refusal;
use crate::views::shared::axes::{axis, zoomable};
use crate::views::shared::marks::{label, named_line, point, rect};
use words::Names;

/// Less than this can't be told from snapshots.
const LEVEL_MS: f64 = 5.0;
/// A time that is measured between snapshots is often a step of 8 ms out.
const LEVEL_ESTIMATES_MS: f64 = 9.0;
/// A long race is played with no more moments than this.
const MAX_MOMENTS: usize = 3000;
const INKS: [Ink; 2] = [PLAYER_INK, SECOND_INK];

struct Contest<'a> {
    subjects: [&'a Subject<'a>; 2],
    names: Names,
    race: Race,
}

pub(super) fn figure(
    subjects: [&Subject; 2],
    seconds: [Option<f64>; 2],
) -> Result<Figure, Refusal> {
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
        names: Names::of(subjects),
        race,
    };

    let mut figure = Figure::default();
    for (id, (name, ink)) in ["1", "2"]
        .into_iter()
        .zip(contest.names.each.iter().zip(INKS))
    {
        figure = figure.with_series(id, name, ink);
    }
    let [first, second] = subjects.map(|subject| subject.file.short_name());
    figure.title = format!("Who is ahead on {map}?");
    figure.sentence = words::sentence(&contest);
    figure.settings = format!("From {first} and {second}");
    figure.notes = words::notes(&contest);
    let leader = format!("Lead of {}", contest.names.each[0]);
    let table = Table::of(&contest.race.sections)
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
        })
        .column("same_route", "Same route", Unit::None, |section| {
            !section.has_parting
        });
    Ok(figure
        .with_panel("path", contest.path_panel(seconds))
        .with_panel("lead", contest.lead_panel(&leader, seconds))
        .with_panel("speed", contest.speed_panel(seconds))
        .with_table(table.finish()))
}

impl Contest<'_> {
    /// Both DeFRaG times, if both runs finish.
    fn times_ms(&self) -> Option<[f64; 2]> {
        let [first, second] = self.race.times_ms;
        Some([first?, second?])
    }

    fn are_times_exact(&self) -> bool {
        let is_exact = |subject: &&Subject| subject.play.timed_run.is_some_and(|run| run.is_exact);
        self.subjects.iter().all(is_exact)
    }

    /// The side that ends ahead, and by how much. There is none where they are level.
    fn winner(&self) -> Option<(usize, f64)> {
        let least_ms = match self.times_ms() {
            Some(_) if self.are_times_exact() => 1.0,
            Some(_) => LEVEL_ESTIMATES_MS,
            None => LEVEL_MS,
        };
        let lead_ms = self.race.margin_ms()?;
        (lead_ms.abs() >= least_ms).then_some((usize::from(lead_ms < 0.0), lead_ms.abs()))
    }

    /// Where the winner gains most, and how much.
    fn best_section(&self) -> Option<(&Section, f64)> {
        let sign = [1.0, -1.0][self.winner()?.0];
        let gains = self
            .race
            .sections
            .iter()
            .map(|section| (section, sign * section.gained_ms));
        gains
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .filter(|&(_, ms)| ms >= LEVEL_MS)
    }

    /// A side's run, of which `seconds` are from its start.
    fn window(&self, side: usize, seconds: [Option<f64>; 2]) -> Window<'_> {
        let usual_ms = [self.race.starts_ms[side], self.race.ends_ms[side]];
        let run = self.subjects[side].play.between(usual_ms[0], usual_ms[1]);
        Window::of(run, usual_ms, seconds, usual_ms[0])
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
        if !self.race.partings.is_empty() {
            let points = self.race.partings.iter().flat_map(bridge).collect();
            let bridges = named_line("routes differ", Ink::Guide, Stroke::Dotted, points);
            panel.marks.push(bridges);
        }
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
            let window = self.window(side, seconds);
            let points = curve::against_time(window.snapshots, window.zero_ms, Snapshot::speed);
            panel.marks.push(self.curve(side, window.snapshots, points));
            let at = |it: &Snapshot| point(window.seconds(it.ms), it.speed());
            panel.movers.extend(runner(INKS[side], &window, at));
        }
        panel
    }

    fn path_panel(&self, seconds: [Option<f64>; 2]) -> Panel {
        let mut panel = path::panel("The paths from above: the map's y");
        panel.height = 0.6;
        for side in [0, 1] {
            let window = self.window(side, seconds);
            let points = path::plain(window.snapshots);
            panel.marks.push(self.curve(side, window.snapshots, points));
            panel
                .movers
                .extend(runner(INKS[side], &window, path::from_above));
        }
        if let Some((section, _)) = self.best_section() {
            let middle_ms = (section.ms[0] + section.ms[1]) / 2.0;
            let middle = self.race.leads.iter().find(|lead| lead.ms >= middle_ms);
            let place = middle.map(|lead| point(lead.origin[0], lead.origin[1]));
            panel
                .marks
                .extend(place.map(|at| label(Ink::Guide, at, "most won here")));
        }
        panel
    }

    fn curve(&self, side: usize, snapshots: &[Snapshot], points: Vec<Point>) -> Mark {
        let stroke = curve::stroke_for(snapshots);
        named_line(&self.names.each[side], INKS[side], stroke, points)
    }
}

/// A dot that goes through a run, on the race's clock.
fn runner(ink: Ink, window: &Window, at: impl Fn(&Snapshot) -> Point) -> Option<Mover> {
    let last = window.snapshots.len().checked_sub(1)?;
    let moment = |place: usize| Moment {
        seconds: window.seconds(window.snapshots[place].ms) as f32,
        at: at(&window.snapshots[place]),
        look: Look::Dot,
    };
    let stride = last.div_ceil(MAX_MOMENTS).max(1);
    Some(Mover::new(
        ink,
        (0..last)
            .step_by(stride)
            .chain([last])
            .map(moment)
            .collect(),
    ))
}

/// A line across a gap in the lead, and a break after it.
fn bridge(parting: &Parting) -> [Point; 3] {
    let [from, to] = parting.ms.map(|ms| ms / 1000.0);
    let [before, after] = parting.lead_ms.map(|ms| ms / 1000.0);
    [point(from, before), point(to, after), point(to, None)]
}
