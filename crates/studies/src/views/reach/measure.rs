use hangtime_core::Stage;
use hangtime_figure::{Cell, Table, Unit};
use hangtime_lab::{Crossing, Entry, Keys, Method, Track, Work};
use hangtime_links::Series;
use hangtime_links::common::{LEDGE, is_optimal};

use super::by_ledge::ByLedge;
use super::grade::{self, Grade};
use super::strips::{self, Strip};
use super::task::Task;
use super::tries::Tries;
use crate::views::question::Question;
use crate::views::shared::human::with_tries;
use crate::views::shared::motion::{RUN_UP_MS, run_to_rest};
use crate::views::shared::optimal::with_search;
use crate::views::shared::table::table_of;

/// The side view always reaches this low, so that it holds still while the platform is dragged.
const LOWEST_SHOWN: f64 = -128.0;
/// The outline of what is reachable has this many pieces, or fewer for a flight of more steps.
const LIMIT_PIECES: usize = 40;
const LONG_FLIGHT_STEPS: usize = 4000;
/// A player who misses is followed for this long, which takes them out of the picture.
const FALL_MS: f64 = 700.0;
/// A smaller step up makes no kink that can be seen.
pub(super) const MIN_STEP: f32 = 2.0;

pub(super) struct Reach<'a> {
    pub rows: Vec<Row<'a>>,
    pub strips: Vec<Strip<'a>>,
    /// The lowest ledge that is shown.
    pub lowest: f64,
    /// If it is asked for, once it has been measured.
    pub by_ledge: Option<ByLedge>,
}

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub task: Task,
    /// How a perfect run was looked for, once it has been.
    pub method: Option<Method>,
    /// A run that lands, or else the one that comes nearest.
    pub track: Track,
    /// That run and what follows it, and a run that could lead up to it.
    pub shown: Track,
    pub run_up: Option<Track>,
    pub is_reachable: bool,
    /// Whether that run gets onto the platform by a step on the way up.
    pub steps_while_rising: bool,
    pub widest_gap: Option<f64>,
    pub highest_ledge: Option<f64>,
    /// The outline of what is reachable, from the top.
    pub limits: Vec<Limit>,
    /// Its place among the strips. Series that differ only in frame rate share one, and a human has none.
    pub strip: usize,
    /// Only a human has them. The rest of the row is the first of these.
    pub tries: Option<Tries>,
    /// The rest are `None` until they have been judged.
    pub grade: Option<Grade>,
    /// The run that earns the grade of air jumps, which no pilot flies.
    pub by_air_jumps: Option<Track>,
    /// On an uneven clock: in how many of its phases this pilot makes it, and of how many.
    pub phases: Option<[usize; 2]>,
    pub least_speed: Option<f64>,
}

/// The widest gap to one ledge.
pub(super) struct Limit {
    pub gap: f64,
    pub ledge: f64,
}

impl Row<'_> {
    pub fn tries_made(&self) -> Option<usize> {
        self.tries.as_ref().map(|tries| tries.made)
    }

    /// The widest gap less this one. It never disagrees with the run itself, as it could for a
    /// fraction of a unit, or where the game's rounding lets only a few take-offs through.
    pub fn margin(&self) -> Option<f64> {
        let margin = self.widest_gap? - self.task.gap;
        if self.is_reachable {
            Some(margin.max(0.0))
        } else {
            (margin < 0.0).then_some(margin)
        }
    }
}

impl<'a> Reach<'a> {
    pub async fn measure(question: &'a Question) -> Self {
        let below_ledges = question
            .series
            .iter()
            .map(|series| series.get(&LEDGE) - 32.0);
        let lowest = below_ledges
            .fold(LOWEST_SHOWN, f64::min)
            .max(Crossing::MIN_LEDGE);
        let mut reach = Self {
            rows: Vec::new(),
            strips: strips::of(&question.series),
            lowest,
            by_ledge: None,
        };
        let work = &question.work;
        let mut steps = strips::foresee(&reach.strips, work).await;
        for series in &question.series {
            steps += Task::of(series).foresee(Crossing::MIN_LEDGE, work).await;
            work.foresee(steps);
        }
        work.expect_parts(question.series.len());
        for series in &question.series {
            let mut crossing = Task::of(series).plan(Crossing::MIN_LEDGE, work).await;
            let row = reach.row(series, &mut crossing, None, work).await;
            reach.rows.push(row);
            work.progress(reach.rows.len(), question.series.len());
        }
        reach
    }

    /// Replaces the rows in which the best yaw stands in for a perfect run.
    pub async fn optimise(&mut self, work: &Work) {
        let all = self.rows.iter().map(|row| row.series);
        let optimal: Vec<_> = all.filter(|series| is_optimal(series)).collect();
        for (index, &series) in optimal.iter().enumerate() {
            let task = Task::of(series);
            let mut crossing = task.plan(Crossing::MIN_LEDGE, work).await;
            // The other half is the search for the highest ledge.
            let progress = |share: f64| work.progress_within(index, share / 2.0, optimal.len());
            let method = crossing.optimise_gap(task.ledge, &progress).await;
            self.rows[series.index] = self.row(series, &mut crossing, Some(method), work).await;
        }
    }

    async fn row(
        &self,
        series: &'a Series,
        crossing: &mut Crossing<'_>,
        method: Option<Method>,
        work: &Work,
    ) -> Row<'a> {
        let task = Task::of(series);
        let Task { gap, ledge, .. } = task;
        let landed = crossing.cross_keeping_speed(gap, ledge).await;
        let is_reachable = landed.is_some();
        // A crossing that was made is a floor for both answers, whatever the searches pass over.
        let at_least = |found: Option<i32>, asked: f64| {
            let made = is_reachable.then(|| asked.floor());
            found
                .map(f64::from)
                .into_iter()
                .chain(made)
                .reduce(f64::max)
        };
        let widest_gap = at_least(crossing.widest_gap(ledge).await, gap);
        let track = landed.unwrap_or_else(|| crossing.best_try(gap, ledge));
        if method.is_some() {
            crossing.optimise_ledge(gap).await;
        }
        let landed = self
            .rows
            .iter()
            .take(series.index)
            .filter(|row| row.is_reachable);
        let shown = match is_reachable {
            true => run_to_rest(&track, &task.setup, [landed.count(), series.count], work).await,
            false => track.followed(&task.setup, Keys::None, FALL_MS, work).await,
        };
        Row {
            shown,
            run_up: match task.circle {
                true => None,
                false => task.setup.approach(RUN_UP_MS, work),
            },
            series,
            task,
            method,
            is_reachable,
            steps_while_rising: is_reachable && steps_while_rising(&track),
            widest_gap,
            highest_ledge: at_least(crossing.highest_ledge(gap).await, ledge),
            limits: limits(crossing, self.lowest).await,
            track,
            strip: strips::place_of(&self.strips, task),
            tries: match task.style.is_human() {
                true => Some(Tries::of(task, work).await),
                false => None,
            },
            grade: None,
            by_air_jumps: None,
            phases: None,
            least_speed: None,
        }
    }

    /// What takes other runs than the row's own.
    pub async fn judge(&mut self, work: &Work) {
        for index in 0..self.rows.len() {
            let task = self.rows[index].task;
            let alike = || {
                self.rows
                    .iter()
                    .filter(|row| grade::are_alike(row.task, task))
            };
            let grade = match alike().find_map(|row| row.grade) {
                Some(grade) => grade,
                None => {
                    let made = alike().filter(|row| row.is_reachable || row.tries_made() > Some(0));
                    let earned = made.map(|row| Grade::of_pilot(row.task)).min();
                    Grade::of(task, earned.unwrap_or(Grade::Beyond), work).await
                }
            };
            let row = &mut self.rows[index];
            row.grade = Some(grade);
            if grade == Grade::AirJumps {
                row.by_air_jumps = grade::run_by_air_jumps(task, work).await;
            }
            if row.tries.is_none() {
                row.phases = task.phases_that_make_it(work).await;
                row.least_speed = task.least_speed(work).await;
            }
            work.progress(index + 1, self.rows.len());
        }
    }

    pub fn table(&self) -> Table {
        let speed = Unit::UnitsPerSecond;
        let has_tries = self.rows.iter().any(|row| row.tries.is_some());
        let made = if has_tries {
            "Made in this try"
        } else {
            "Made"
        };
        let mut table = table_of(&self.rows, |row| row.series)
            .column("reachable", made, Unit::None, |row| row.is_reachable)
            .column("widest_gap", "Widest gap", Unit::Units, |row| {
                row.widest_gap
            })
            .column("highest_ledge", "Highest ledge", Unit::Units, |row| {
                row.highest_ledge
            })
            .column("margin", "To spare", Unit::Units, |row| row.margin())
            .decimals(1)
            .column(
                "frame_rates",
                "Frame rates that make it",
                Unit::Fps,
                |row| self.strips.get(row.strip).map_or(Cell::Null, Strip::cell),
            )
            .column("landing_speed", "Landing speed", speed, |row| {
                row.is_reachable.then(|| row.track.speed(row.track.steps()))
            })
            .decimals(2)
            .column("least_speed", "Least start speed", speed, |row| {
                row.least_speed
            })
            .column("grade", "What it takes", Unit::None, |row| {
                row.grade.map(Grade::name)
            });
        if self.rows.iter().any(|row| row.phases.is_some()) {
            table = table
                .column("phases", "Phases tried", Unit::None, |row| {
                    row.phases.map(|[_, tried]| tried)
                })
                .column("phases_made", "Phases that make it", Unit::None, |row| {
                    row.phases.map(|[made, _]| made)
                });
        }
        table = with_tries(table, has_tries, |row| row.tries_made());
        let ends = [
            ("widest_gap_min", "The shortest try's widest gap"),
            ("widest_gap_max", "The longest try's"),
        ];
        for (end, (name, heading)) in ends.into_iter().enumerate().filter(|_| has_tries) {
            table = table.column(name, heading, Unit::Units, |row| {
                Some(row.tries.as_ref()?.band()?[end])
            });
        }
        let is_searched = self.rows.iter().any(|row| row.method.is_some());
        with_search(table, is_searched, |row| row.method).finish()
    }
}

fn steps_while_rising(track: &Track) -> bool {
    let is_one = |entry: &Entry| match entry.stage {
        Stage::Collision(Some(step)) => step.is_rising && step.height > MIN_STEP,
        _ => false,
    };
    let mut is_found = false;
    track.observe(track.steps(), &mut |_, log| {
        is_found |= log.entries.iter().any(is_one)
    });
    is_found
}

async fn limits(crossing: &Crossing<'_>, lowest: f64) -> Vec<Limit> {
    let top = crossing.highest_ledge(0.0).await.map(f64::from);
    let Some(top) = top.filter(|&top| top > lowest) else {
        return Vec::new();
    };
    let affordable = LIMIT_PIECES * LONG_FLIGHT_STEPS / crossing.steps().max(1);
    let pieces = affordable.clamp(2, LIMIT_PIECES);
    let mut limits = vec![Limit {
        gap: 0.0,
        ledge: top,
    }];
    for index in 0..=pieces {
        // The outline is a parabola on its side, so these heights are evenly spaced along it.
        let share = index as f64 / pieces as f64;
        let ledge = top - (top - lowest) * share * share;
        if let Some(gap) = crossing.widest_gap(ledge).await {
            limits.push(Limit {
                gap: gap.into(),
                ledge,
            });
        }
    }
    limits
}
