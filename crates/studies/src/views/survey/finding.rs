//! What a survey has come to, in terms of a link's series.

use hangtime_core::Vec3;
use hangtime_lab::{
    Access, Course, Findings, JumpKind, LeapVerdict, Means, Setup, TooLarge, UnfairJump, Worth,
};
use hangtime_links::Series;
use hangtime_links::common::{KEYS, PILOT};
use hangtime_map::{Item, ItemKind, Map};

use crate::views::question::Question;
use crate::views::shared::in_map::setup_in;
use crate::views::{course, leap};

/// An item that is further than this from a jump is no help in finding it.
const MAX_LANDMARK_DISTANCE: f32 = 512.0;

#[derive(Default)]
pub(super) struct Finding<'a> {
    /// From the one that is worth most.
    pub jumps: Vec<Jump<'a>>,
    /// Those that only some can get to come first, and then the most sought after. There are none until it is whole.
    pub items: Vec<ItemWays<'a>>,
    /// Whether the survey has ended.
    pub is_whole: bool,
}

pub(super) struct Jump<'a> {
    /// From 1.
    pub number: usize,
    pub verdict: LeapVerdict,
    pub worth: Worth,
    pub makers: Vec<&'a Series>,
    pub losers: Vec<&'a Series>,
    /// Those to which it is the only way, the best first.
    pub items: Vec<Item>,
    /// The nearest item that a player would know the place by.
    pub landmark: Option<Item>,
    pub leap_link: String,
    pub course_link: Option<String>,
}

pub(super) struct ItemWays<'a> {
    pub item: Item,
    /// Each series' easiest way to it, if one was found.
    pub ways: Vec<(&'a Series, Option<Access>)>,
}

/// Why there is no survey.
#[derive(Clone, Copy)]
pub(super) enum Lack<'a> {
    /// This one's game has maps of another format.
    Format(&'a Series),
    /// These two have players of different sizes, who don't share their ground.
    Size([&'a Series; 2]),
    Spawn,
    TooLarge(TooLarge),
}

impl<'a> Lack<'a> {
    pub fn of(all: &'a [Series], map: &Map) -> Option<Self> {
        let size = |series: &Series| (series.profile().half_width, series.profile().box_height);
        let unfit = all.iter().find(|series| !series.profile().moves_in_maps());
        let other = all.iter().find(|series| size(series) != size(&all[0]));
        (unfit.map(Self::Format))
            .or(other.map(|other| Self::Size([&all[0], other])))
            .or(map.entities.spawns.is_empty().then_some(Self::Spawn))
    }
}

impl<'a> Finding<'a> {
    pub fn of(question: &'a Question, map: &Map, findings: &Findings) -> Self {
        let numbered = findings.jumps.iter().zip(1..);
        let mut finding = Self {
            jumps: numbered
                .map(|(jump, number)| Jump::new(number, jump, question, map))
                .collect(),
            items: Vec::new(),
            is_whole: findings.access.is_some(),
        };
        if let Some(access) = &findings.access {
            let ways_to = |(index, &item)| ItemWays {
                item,
                ways: question
                    .series
                    .iter()
                    .zip(access)
                    .map(|(series, all)| (series, all[index]))
                    .collect(),
            };
            finding
                .items
                .extend(map.entities.items.iter().enumerate().map(ways_to));
            finding
                .items
                .sort_by_key(|it| (!it.is_unfair(), it.item.kind));
        }
        finding
    }

    pub fn unfair_items(&self) -> impl Iterator<Item = &ItemWays<'a>> {
        self.items.iter().filter(|it| it.is_unfair())
    }
}

impl<'a> Jump<'a> {
    fn new(number: usize, jump: &UnfairJump, question: &'a Question, map: &Map) -> Self {
        let UnfairJump { verdict, worth } = jump.clone();
        let (makers, losers) = question
            .series
            .iter()
            .partition(|series| verdict.makes[series.index]);
        let all = &map.entities.items;
        let distance = |item: &&Item| (item.position - landing_of(&verdict)).length() as u32;
        let landmarks = all.iter().filter(|item| item.kind != ItemKind::Supply);
        let opening = |(series, course): (&Series, &Course)| {
            let setup = setup_in(map, series);
            course::Opening {
                course: course.clone(),
                start_speed: Setup::run_speed_of(setup.profile(), &setup.rules, setup.sprint),
                pilot: series.get(&PILOT),
                keys: series.get(&KEYS),
            }
        };
        let link_to_course = |courses: &Vec<Course>| {
            let openings = Vec::from_iter(question.series.iter().zip(courses).map(opening));
            course::link_under(map.entities.gravity, question, &openings)
        };
        Self {
            number,
            makers,
            losers,
            items: match &worth {
                Worth::Items(indexes) => indexes.iter().map(|&index| all[index]).collect(),
                _ => Vec::new(),
            },
            landmark: landmarks
                .min_by_key(distance)
                .filter(|it| distance(it) as f32 <= MAX_LANDMARK_DISTANCE)
                .copied(),
            leap_link: leap::link_to(question, verdict.places, verdict.kind == JumpKind::Pad),
            course_link: verdict.courses.as_ref().map(link_to_course),
            verdict,
            worth,
        }
    }

    /// Whether it changes where players can go, or how soon; or is a pad, which players trust.
    pub fn matters(&self) -> bool {
        self.worth > Worth::Place
    }

    /// It is rounded down, since a player cuts corners that the survey's way round doesn't.
    pub fn seconds_saved(&self) -> Option<f64> {
        match self.worth {
            Worth::ShortCut { saved_ms } => Some(f64::from(saved_ms / 1000)),
            _ => None,
        }
    }
}

impl<'a> ItemWays<'a> {
    /// Whether a way to it was found for some series, and for others none.
    pub fn is_unfair(&self) -> bool {
        (1..self.ways.len()).contains(&self.shut_out().len())
    }

    /// The series for which no way was found.
    pub fn shut_out(&self) -> Vec<&'a Series> {
        let without = self.ways.iter().filter(|(_, way)| way.is_none());
        without.map(|&(series, _)| series).collect()
    }

    /// The series for which a way was found.
    pub fn let_in(&self) -> Vec<&'a Series> {
        let with = self.ways.iter().filter(|(_, way)| way.is_some());
        with.map(|&(series, _)| series).collect()
    }

    /// The series whose only way is by a mover.
    pub fn carried(&self) -> Vec<&'a Series> {
        let by_mover = self
            .ways
            .iter()
            .filter(|(_, way)| way.is_some_and(|it| it.means == Means::Mover));
        by_mover.map(|&(series, _)| series).collect()
    }
}

pub(super) fn landing_of(verdict: &LeapVerdict) -> Vec3 {
    verdict.places[1].map(|part| part as f32).into()
}
