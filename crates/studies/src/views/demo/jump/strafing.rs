//! A jump's aim against the best angle, with its keys, and its flight beside the best.

use hangtime_demo::{Coaching, Habit, Jump, Slice, Strafing};
use hangtime_figure::{Fill, Ink, Look, Moment, Mover, Panel, Point, Stroke, Unit};

use super::steering;
use crate::views::demo::coach::MIN_FLIGHT_MS;
use crate::views::demo::subject::Subject;
use crate::views::demo::timeline::curve::BREAK;
use crate::views::demo::timeline::{Window, keys};
use crate::views::demo::{PLAYER_INK, SECOND_INK, habits, yardstick};
use crate::views::shared::axes::axis;
use crate::views::shared::marks::{label, named_line, point, rect};
use crate::views::shared::motion::{seen_from_above, tiles};
use crate::views::shared::words::speed;

pub(super) const BEST: &str = "the best angle";
const SHADING: &str = "Red is a fault, and grey is a turn";
/// A long fall is drawn with no more slices than this.
const MAX_POINTS: usize = 1000;

pub(super) struct Strafed<'a> {
    subject: &'a Subject<'a>,
    coaching: &'a Coaching,
    jump: &'a Jump,
    efficiency: f64,
    strafing: Strafing,
    ms: [f64; 2],
}

/// There is none for a jump that is too slow or too short to judge. Without the keys, it must be seen to strafe.
pub(super) fn of<'a>(
    subject: &'a Subject,
    coaching: &'a Coaching,
    jump: &'a Jump,
) -> Option<Strafed<'a>> {
    let efficiency = jump.efficiency?;
    let ms = subject.play.span_of(jump);
    let strafing = subject.play.strafing(ms);
    let is_steered = |slice: &Slice| slice.pushes || slice.habit == Habit::StrafeKey;
    let judged_ms: f64 = strafing.slices.iter().map(Slice::length_ms).sum();
    let shows_strafing = strafing.split.is_some() || strafing.slices.iter().any(is_steered);
    (judged_ms >= MIN_FLIGHT_MS && shows_strafing).then_some(Strafed {
        subject,
        coaching,
        jump,
        efficiency,
        strafing,
        ms,
    })
}

impl Strafed<'_> {
    pub fn sentence(&self) -> String {
        let faults = self
            .strafing
            .split
            .and_then(|split| habits::shown(&split, true));
        let faults = faults.map(|faults| format!("It gives up speed by {faults}."));
        let parts = [self.late_hop(), Some(steering(self.efficiency)), faults];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    /// The flight's own figures begin after it, and so don't show its cost.
    fn late_hop(&self) -> Option<String> {
        let mut hop = self
            .strafing
            .slices
            .iter()
            .filter(|it| it.habit == Habit::Ground);
        let ends = [hop.clone().next()?.ms[0], hop.next_back()?.ms[1]];
        let snapshots = self.subject.play.between(ends[0], ends[1]);
        let loss = snapshots.first()?.speed() - snapshots.last()?.speed();
        (loss >= 1.0).then(|| {
            format!(
                "It takes off late, after the ground has taken {}.",
                speed(loss, 0)
            )
        })
    }

    pub fn details(&self) -> Vec<String> {
        let rank = yardstick::among_flights(self.efficiency, self.jump.speed, self.subject.part());
        let mut details = Vec::from_iter(rank.map(|rank| format!("That gain {rank}.")));
        details.extend(self.strafing.split.as_ref().and_then(habits::excuse));
        details.extend(self.coaching.beat.map(habits::style));
        if self.strafing.split.is_none() {
            details.push("The keys are guessed, since this demo doesn't record them. So no cause is given for one jump.".into());
        }
        details
    }

    pub fn panels(&self) -> Vec<Panel> {
        let snapshots = &self.subject.play.snapshots;
        let window = Window::of(snapshots, self.ms, [None; 2], self.jump.ms)
            .called("Time since the take-off");
        let panels = [
            ("above", self.above()),
            ("aim", Some(self.aim(&window))),
            ("keys", keys::panel(&window)),
        ];
        let named = |(id, panel): (&str, Option<Panel>)| Some(panel?.with_id(id));
        panels.into_iter().filter_map(named).collect()
    }

    /// It plays the longest part of the flight that nothing touches.
    fn above(&self) -> Option<Panel> {
        let slices = &self.strafing.slices;
        let first_ms = self.subject.play.snapshots[self.jump.flight.start].ms;
        let airborne = &slices[slices.partition_point(|slice| slice.ms[0] < first_ms)..];
        let unbroken = airborne.chunk_by(follows).max_by_key(|run| run.len())?;
        let mut flights = self.subject.play.beside_the_best(unbroken)?;
        for pose in flights.iter_mut().flatten() {
            pose.seconds += (unbroken[0].ms[0] - self.jump.ms) / 1000.0;
        }
        let who = [(self.subject.name.as_str(), PLAYER_INK), (BEST, SECOND_INK)];
        let profile = self.subject.play.game().profile();
        let movers = flights
            .iter()
            .zip(who)
            .map(|(poses, (name, ink))| seen_from_above(name, ink, profile, poses));
        Some(tiles(
            "From above, after the same take-off",
            movers.collect::<Option<_>>()?,
        ))
    }

    fn aim(&self, window: &Window) -> Panel {
        let slices = &self.strafing.slices;
        let seconds = |slice: &Slice| window.seconds((slice.ms[0] + slice.ms[1]) / 2.0);
        let aim_of = |slice: &Slice| slice.angle.map(|angle| angle.abs().to_degrees());
        let curve = |degrees: &dyn Fn(&Slice) -> Option<f64>| -> Vec<Point> {
            let piece = |run: &[Slice]| {
                let some = run.iter().step_by(slices.len().div_ceil(MAX_POINTS));
                Vec::from_iter(some.map(|slice| point(seconds(slice), degrees(slice))))
            };
            Vec::from_iter(slices.chunk_by(follows).map(piece)).join(&BREAK)
        };
        let widest = slices.iter().filter_map(aim_of).fold(90.0, f64::max);
        let degrees = axis("Angle from the motion to the keys' push", Unit::Degrees)
            .spanning(0.0, widest * 1.03);
        let mut panel = Panel::new(window.axis(), degrees);
        panel.height = 0.8;
        panel.leads_x = true;

        let split = self.strafing.split.unwrap_or_default();
        for habit in split.shown() {
            let ink = if habit.is_fault() {
                Ink::Bad
            } else {
                Ink::Guide
            };
            // A push that is a hair too narrow is lost, which the curve can't show. Too wide a one it does.
            let is_marked =
                |it: &Slice| it.habit == habit && !(habit == Habit::Narrow && it.pushes);
            let runs = slices
                .chunk_by(|one, next| is_marked(one) == is_marked(next) && follows(one, next));
            let runs = runs.filter(|run| is_marked(&run[0]));
            for run in runs.clone().filter(|_| habit != Habit::Wide) {
                let ends =
                    [run[0].ms[0], run[run.len() - 1].ms[1]].map(|ms| window.seconds(ms) as f32);
                panel.marks.push(rect(ink, Fill::Tint, ends, [0.0, 360.0]));
                panel.remark = SHADING.into();
            }
            let middle = runs
                .max_by_key(|run| run.len())
                .map(|run| &run[run.len() / 2]);
            let place = middle.or_else(|| slices.iter().find(|it| it.habit == habit));
            panel.marks.extend(place.map(|slice| {
                let at = point(seconds(slice), aim_of(slice).unwrap_or(0.0));
                label(ink, at, habits::names(habit, &split).label)
            }));
        }
        let best = curve(&|slice| Some(slice.best_angle.to_degrees()));
        panel
            .marks
            .push(named_line(BEST, SECOND_INK, Stroke::Main, best));
        let name = &self.subject.name;
        panel
            .marks
            .push(named_line(name, PLAYER_INK, Stroke::Main, curve(&aim_of)));
        panel.movers.extend(dot_along(&curve(&aim_of)));
        panel
    }
}

/// The curve's x is the time.
fn dot_along(curve: &[Point]) -> Option<Mover> {
    let drawn = curve.iter().filter(|[_, y]| y.is_finite());
    let moments = Vec::from_iter(drawn.map(|&at| Moment {
        seconds: at[0],
        at,
        look: Look::Dot,
    }));
    (!moments.is_empty()).then(|| Mover::new(PLAYER_INK, moments))
}

fn follows(one: &Slice, next: &Slice) -> bool {
    one.ms[1] == next.ms[0]
}
