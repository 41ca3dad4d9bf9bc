//! How often the human pilot makes a leap, once they have practised it.

use super::super::jumper::Technique;
use super::plan::Plan;
use super::{Leap, LeapRun, LeapSearch};
use crate::human::Human;
use crate::setup::Setup;
use crate::style::Style;

/// A way of leaping is practised with so many seeds. They follow those that are counted, so that none is both.
const PRACTICE_TRIES: usize = 12;
/// The sizes of the changes that are made to a plan, in units.
const CHANGES: [f32; 4] = [16.0, 8.0, 4.0, 2.0];
const MAX_CHANGES_OF_A_SIZE: usize = 3;
/// A miss by more than this is beyond any practice.
const MAX_PRACTISED_MISS: f32 = 96.0;

/// A plan, and how it is flown.
#[derive(Clone, Copy)]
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
    /// After a whole search by the human pilot: finds the way that lands most often, and runs it with each of
    /// [`Human::TRIES`] seeds. The first of those becomes the search's best.
    pub async fn practise(&mut self, leap: &Leap<'_>) -> Vec<LeapRun> {
        if let Some(walk) = self.best.as_ref().filter(|run| run.is_a_walk()) {
            return vec![walk.clone(); Human::TRIES];
        }
        let mut best: Option<(Score, Way)> = None;
        for way in self.ways(leap).await {
            if best.is_none_or(|(score, _)| score.misses > 0) {
                let practised = leap.improved(way).await;
                best = [best, practised].into_iter().flatten().reduce(better);
            }
        }
        let mut runs = Vec::new();
        let Some((_, way)) = best else { return runs };
        for (setup, style) in leap.setup.human_tries() {
            runs.extend(leap.try_once(way, &setup, style).await);
        }
        self.is_plain_instead = !way.strafes;
        self.best = runs.first().cloned().or(self.best.take());
        runs
    }

    /// From the easiest, since nobody strafes where a plain run will do.
    async fn ways(&mut self, leap: &Leap<'_>) -> Vec<Way> {
        if self.plain.is_none() {
            self.plain = Some(Box::new(Self::by_plain_run(leap).await));
        }
        let plain = self.plain.as_ref().and_then(|plain| plain.best.as_ref());
        let way = |plan, strafes, circles| Way {
            plan,
            strafes,
            circles,
        };
        let landed = plain.filter(|run| run.landing.is_some());
        let mut ways = Vec::from_iter(landed.map(|run| way(run.plan, false, false)));
        let own = self.best.iter().map(|run| run.plan);
        ways.extend(own.map(|plan| way(plan, true, self.technique.circles)));
        // A circle jump needs room, and can overshoot.
        ways.extend(plain.map(|run| way(run.plan, true, false)));
        ways
    }
}

fn better(one: (Score, Way), other: (Score, Way)) -> (Score, Way) {
    if other.0 < one.0 { other } else { one }
}

impl Leap<'_> {
    /// There is none if there is no room for it.
    async fn improved(&self, way: Way) -> Option<(Score, Way)> {
        let mut best = (self.score(way).await?, way);
        for size in CHANGES {
            for _ in 0..MAX_CHANGES_OF_A_SIZE {
                let (score, way) = best;
                if score.misses == 0 || score.mean_miss > MAX_PRACTISED_MISS {
                    return Some(best);
                }
                for plan in way.plan.nearby(size) {
                    let other = Way { plan, ..way };
                    best = self
                        .score(other)
                        .await
                        .map_or(best, |score| better(best, (score, other)));
                }
                if best.0 == score {
                    break;
                }
            }
        }
        Some(best)
    }

    async fn score(&self, way: Way) -> Option<Score> {
        let (mut misses, mut sum) = (0, 0.0);
        for (setup, style) in self
            .setup
            .human_seeds()
            .skip(Human::TRIES)
            .take(PRACTICE_TRIES)
        {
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
