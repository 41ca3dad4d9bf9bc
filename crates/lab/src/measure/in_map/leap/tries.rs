//! How often the human pilot makes a leap, once they have practised it.

use super::super::jumper::{Flying, Manner, Technique};
use super::plan::Plan;
use super::{Leap, LeapRun, LeapSearch};
use crate::human::Human;
use crate::setup::Setup;
use crate::style::Style;

/// Practice has seeds that no link can have. So every link finds the same way, and counts none of its practice.
const FIRST_PRACTICE_SEED: u64 = 1 << 60;
const PRACTICE_TRIES: usize = 16;
/// So many of each search's nearest misses are practised, and so many of all the ways are then improved.
const LEADS: usize = 3;
const IMPROVED: usize = 3;
/// The sizes of the changes that are made to a plan, in units.
const CHANGES: [f32; 4] = [16.0, 8.0, 4.0, 2.0];
const MAX_CHANGES_OF_A_SIZE: usize = 3;
/// A miss by more than this is beyond any practice.
const MAX_PRACTISED_MISS: f32 = 96.0;

/// A plan, and how it is flown.
#[derive(Clone, Copy, PartialEq)]
struct Way {
    plan: Plan,
    strafes: bool,
    circles: bool,
}

/// How a way went in practice. Less is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Score {
    misses: usize,
    mean_miss: f32,
}

impl LeapSearch {
    /// For the human pilot, in place of [`Self::complete`]: finds the way that lands most often, and runs it with
    /// each of [`Human::TRIES`] seeds. The first of those becomes the search's best.
    pub async fn practise(&mut self, leap: &Leap<'_>) -> Vec<LeapRun> {
        if let Some(walk) = self.best.as_ref().filter(|run| run.is_a_walk()) {
            return vec![walk.clone(); Human::TRIES];
        }
        let mut runs = Vec::new();
        let Some(way) = leap.best_way(self.technique.circles).await else {
            return runs;
        };
        for (setup, style) in leap.setup.human_tries() {
            runs.extend(leap.try_once(way, &setup, style).await);
        }
        self.is_plain_instead = !way.strafes;
        self.best = runs.first().cloned();
        runs
    }

    /// The plans of its best run, and of its nearest misses.
    fn leads(&self) -> impl Iterator<Item = Plan> {
        let best = self.best.iter().map(|run| run.plan);
        best.chain(self.nearest(LEADS))
    }
}

impl Leap<'_> {
    fn practice_tries(&self) -> impl Iterator<Item = (Setup, Style)> {
        let seeds = self.setup.human_seeds_from(FIRST_PRACTICE_SEED);
        seeds.take(PRACTICE_TRIES)
    }

    /// There is none if no way has room.
    async fn best_way(&self, may_circle: bool) -> Option<Way> {
        let (setup, human) = self.practice_tries().next()?;
        let leap = Leap {
            setup: &setup,
            ..*self
        };
        let plain = LeapSearch::by_plain_run(&leap).await;
        let mut scored = Vec::new();
        // From the easiest, since nobody strafes where a plain run will do. A circle jump needs room, and can overshoot.
        for (strafes, circles) in [(false, false), (true, false), (true, true)] {
            let mut plans = Vec::from_iter(plain.leads());
            if circles && !may_circle {
                break;
            } else if strafes {
                let mut search = LeapSearch::new(Technique {
                    style: human,
                    circles,
                });
                search.glance(&leap).await;
                search.follow(&leap, &plain).await;
                plans.splice(0..0, search.leads());
                plans.extend(plans.clone().into_iter().flat_map(aimed_off));
            }
            for way in plans.into_iter().map(|plan| Way {
                plan,
                strafes,
                circles,
            }) {
                if scored.iter().all(|&(_, known)| known != way) {
                    match self.score(way).await {
                        Some(Score { misses: 0, .. }) => return Some(way),
                        score => scored.extend(score.map(|score| (score, way))),
                    }
                }
            }
        }
        // A crouch or a plain run can come nearest in every try, and still never land.
        let can_improve = |way: &Way| way.strafes && way.plan.manner.flying == Flying::Ahead;
        scored.retain(|(score, way)| can_improve(way) || score.misses < PRACTICE_TRIES);
        scored.sort_by_key(|(score, _)| (score.misses, score.mean_miss.to_bits()));
        let mut improved = Vec::new();
        for &start in scored.iter().take(IMPROVED) {
            improved.push(self.improved(start).await);
        }
        improved.into_iter().reduce(better).map(|(_, way)| way)
    }

    async fn improved(&self, mut best: (Score, Way)) -> (Score, Way) {
        for size in CHANGES {
            for _ in 0..MAX_CHANGES_OF_A_SIZE {
                let (score, way) = best;
                if score.misses == 0 || score.mean_miss > MAX_PRACTISED_MISS {
                    return best;
                }
                for plan in way.plan.nearby(size) {
                    let other = Way { plan, ..way };
                    let score = self.score(other).await;
                    best = score.map_or(best, |score| better(best, (score, other)));
                }
                if best.0 == score {
                    break;
                }
            }
        }
        best
    }

    /// There is none if there is no room for its run-up.
    async fn score(&self, way: Way) -> Option<Score> {
        let (mut misses, mut sum) = (0, 0.0);
        for (setup, style) in self.practice_tries() {
            let run = self.try_once(way, &setup, style).await?;
            if run.landing.is_none() {
                misses += 1;
                sum += run.miss;
            }
        }
        Some(Score {
            misses,
            mean_miss: sum / PRACTICE_TRIES as f32,
        })
    }

    /// A run that gets there by a lesser climb has not made this leap.
    async fn try_once(&self, way: Way, setup: &Setup, human: Style) -> Option<LeapRun> {
        let technique = Technique {
            style: if way.strafes { human } else { Style::Straight },
            circles: way.circles,
        };
        let mut run = Leap { setup, ..*self }.attempt(way.plan, technique)?;
        run.landing = run.landing.filter(|_| run.dodge.is_none());
        self.work.pause().await;
        Some(run)
    }
}

/// The same take-off, strafed, on lines that allow for the pilot's swerve to the right.
fn aimed_off(plan: Plan) -> [Plan; 3] {
    [0.0_f64, 4.0, 8.0].map(|degrees| {
        plan.with(Manner {
            yaw: plan.manner.yaw + degrees.to_radians(),
            ..plan.manner.flying(Flying::Ahead)
        })
    })
}

fn better(one: (Score, Way), other: (Score, Way)) -> (Score, Way) {
    if other.0 < one.0 { other } else { one }
}
