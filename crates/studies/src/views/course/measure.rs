use hangtime_figure::Point;
use hangtime_lab::{
    Best, Course, CourseRun, Departure, Failure, Fall, Human, Incident, IncidentKind, Setup,
    TakeOffs, Track, Work,
};
use hangtime_links::Series;

use super::settings::{FIND_JUMP, course_of};
use crate::views::shared::marks::point;
use crate::views::shared::numbers::widened;
use crate::views::shared::seeds::Spread;
use crate::views::shared::weapons::fires;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub course: Course,
    /// `None` if it has shots, and the game's weapons aren't known.
    pub run: Option<Run>,
}

pub(super) struct Run {
    pub own: CourseRun,
    pub incidents: Vec<Incident>,
    /// `None` if it finishes.
    pub failure: Option<Failure>,
    /// The health that falls and blasts cost, in a game whose rule is known.
    pub damage: Option<u32>,
    /// Only a human has them. The rest of the run is the first of these.
    pub tries: Option<Tries>,
    /// The rest are `None` until they have been looked into, and where there is nothing to find.
    pub take_offs: Option<TakeOffs>,
    pub luck: Option<Luck>,
    /// The greatest whole drop that costs no health, for a run that a fall hurts.
    pub free_drop: Option<i32>,
}

/// What comes of the human pilot's seeds.
pub(super) struct Tries {
    pub finished: usize,
    /// The least and the greatest, of the tries that finish.
    pub speeds: [f64; 2],
    pub seconds: [f64; 2],
    /// Of the speed along x, over the same tries.
    pub spread: Spread,
}

/// What comes of the phases of the clock and of the server, which a player can't choose.
pub(super) struct Luck {
    pub tried: usize,
    pub finished: usize,
    pub overbounced: usize,
    /// The least and the greatest, of the runs that finish.
    pub speeds: [f64; 2],
    pub apexes: [f64; 2],
}

impl<'a> Row<'a> {
    pub async fn measure(series: &'a Series, work: &Work) -> Self {
        let course = course_of(series);
        let run = match fires(series) && !series.profile().has_launches() {
            true => None,
            false => Some(Run::measure(&course, &series.setup(), work).await),
        };
        Self {
            series,
            course,
            run,
        }
    }

    pub fn finishes(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.failure.is_none())
    }

    pub fn fails(&self) -> bool {
        self.run.is_some() && !self.finishes()
    }

    /// Whether it has a jump, or might finish with one.
    pub fn needs_a_jump(&self) -> bool {
        !self.course.jumps_at.is_empty() || self.fails()
    }

    /// The place among its jumps, from 0, of the one whose take-offs are searched.
    pub fn sought_jump(&self) -> usize {
        (self.series.get(&FIND_JUMP) - 1).min(self.course.jumps_at.len())
    }

    /// What takes other runs than its own.
    pub async fn look_further(&mut self, wants_a_jump: bool, work: &Work) {
        let (setup, jump) = (self.series.setup(), self.sought_jump());
        let Some(run) = &mut self.run else { return };
        if wants_a_jump {
            run.take_offs = Some(self.course.take_offs(jump, &setup, work).await);
        }
        if run.tries.is_none() {
            run.luck = Luck::measure(
                &self.course,
                setup,
                run.own.shots_left < self.course.shots.at.len(),
                work,
            )
            .await;
        }
        if run.damage.is_some() && run.hurtful_landings().next().is_some() {
            let fall = Fall::new(&setup, Departure::Fall);
            run.free_drop = fall.greatest_drop_costing(0, work).await;
        }
    }
}

impl Run {
    async fn measure(course: &Course, setup: &Setup, work: &Work) -> Self {
        let own = course.run(setup, work).await;
        let mut incidents = own.track.incidents();
        let is_known = setup.profile().has_known_fall_damage();
        if !is_known {
            incidents.iter_mut().for_each(|it| it.damage = 0);
        }
        Self {
            failure: course.failure(&own, &incidents, setup, work).await,
            damage: is_known.then(|| incidents.iter().map(|it| it.damage).sum()),
            tries: match course.style.is_human() {
                true => Some(Tries::measure(course, setup, work).await),
                false => None,
            },
            own,
            incidents,
            take_offs: None,
            luck: None,
            free_drop: None,
        }
    }

    pub fn hurtful_landings(&self) -> impl Iterator<Item = &Incident> {
        let hurts =
            |it: &&Incident| it.damage > 0 && matches!(it.kind, IncidentKind::Landing { .. });
        self.incidents.iter().filter(hurts)
    }

    pub fn tries_made(&self) -> Option<usize> {
        self.tries.as_ref().map(|tries| tries.finished)
    }

    pub fn best_take_off(&self) -> Option<Best> {
        self.take_offs.as_ref()?.best()
    }

    pub fn end_speed(&self) -> f64 {
        self.own.track.speed(self.own.track.steps())
    }

    pub fn ms(&self) -> f64 {
        self.own.track.ms(self.own.track.steps())
    }
}

impl Tries {
    async fn measure(course: &Course, setup: &Setup, work: &Work) -> Self {
        let mut tries = Self {
            finished: 0,
            speeds: [f64::MAX, f64::MIN],
            seconds: [f64::MAX, f64::MIN],
            spread: Spread::up_to(course.finish as f32),
        };
        let mut course = course.clone();
        for (setup, style) in setup.human_tries() {
            course.style = style;
            let spent_before = work.spent();
            let run = course.run(&setup, work).await;
            work.foresee((work.spent() - spent_before) * Human::TRIES as u64);
            if let Some(arrival) = run.arrival() {
                tries.finished += 1;
                tries.speeds = widened(tries.speeds, arrival.speed);
                tries.seconds = widened(tries.seconds, arrival.ms / 1000.0);
                tries.spread.add_track(&run.track, speed_by_distance);
            }
        }
        tries
    }
}

pub(super) fn speed_by_distance(track: &Track, step: usize) -> Point {
    point(track.progress(step), track.speed(step))
}

impl Luck {
    /// `None` where there is only one phase. Where both the clock and the server have several, they go round together.
    async fn measure(course: &Course, setup: Setup, has_fired: bool, work: &Work) -> Option<Self> {
        let setups = setup.in_phases_that_differ();
        let mut course = course.clone();
        let launches = course.shots.launches.clone();
        let server_phases = if has_fired { launches.server_ms } else { 1 };
        let tried = Some(setups.len().max(server_phases as usize)).filter(|&count| count > 1)?;
        let mut luck = Self {
            tried,
            finished: 0,
            overbounced: 0,
            speeds: [f64::MAX, f64::MIN],
            apexes: [f64::MAX, f64::MIN],
        };
        for index in 0..tried {
            course.shots.launches.server_phase =
                (launches.server_phase + index as u32) % launches.server_ms;
            let spent_before = work.spent();
            let run = course.run(&setups[index % setups.len()], work).await;
            if index == 0 {
                work.foresee((work.spent() - spent_before) * tried as u64);
            }
            luck.overbounced += usize::from(run.track.has_overbounce());
            if let Some(arrival) = run.arrival() {
                luck.finished += 1;
                luck.speeds = widened(luck.speeds, arrival.speed);
                luck.apexes = widened(luck.apexes, run.apex());
            }
        }
        Some(luck)
    }
}

pub(super) fn runs<'a, 'b>(
    rows: &'a [Row<'b>],
) -> impl Iterator<Item = (&'a Row<'b>, &'a Run)> + Clone {
    rows.iter().filter_map(|row| Some((row, row.run.as_ref()?)))
}
