//! Trying plans until one lands: the obvious ones, then many, then small changes to the nearest misses.

use hangtime_core::Vec3;

use super::super::jumper::Technique;
use super::plan::Plan;
use super::{Leap, LeapRun};
use crate::keys::Keys;

/// So many of the plain run's nearest misses are tried again by each other technique.
const SHORTLIST: usize = 10;
/// So many of a technique's nearest misses are improved on.
const REFINED: usize = 3;
/// The sizes of the changes that are made to those, in units.
const CHANGES: [f32; 4] = [8.0, 4.0, 2.0, 1.0];
const MAX_CHANGES_OF_A_SIZE: usize = 4;
/// A miss by more than this is beyond any small change.
const MAX_REFINED_MISS: f32 = 96.0;

/// What has been tried of one leap by one technique, and the best of it.
pub struct LeapSearch {
    /// How the player moves.
    pub technique: Technique,
    /// The run that lands, or else the nearest miss.
    pub best: Option<LeapRun>,
    /// The take-off and the foothold of a run that got there, but by less of a climb than was asked for.
    pub detour: Option<[Vec3; 2]>,
    /// The search by a plain run, once another technique has needed it to start from.
    pub plain: Option<Box<Self>>,
    /// Whether the run that lands is a plain one, since its own technique only spoils it.
    pub is_plain_instead: bool,
    /// Each plan that has been tried, with its miss if there was room to run it.
    tried: Vec<(Plan, Option<f32>)>,
}

impl LeapSearch {
    /// Nothing has been tried yet.
    pub fn new(technique: Technique) -> Self {
        Self {
            technique,
            best: None,
            detour: None,
            plain: None,
            is_plain_instead: false,
            tried: Vec::new(),
        }
    }

    /// Whether a run has landed.
    pub fn has_landed(&self) -> bool {
        self.best.as_ref().is_some_and(|run| run.landing.is_some())
    }

    /// How many runs have been stepped.
    pub fn runs(&self) -> usize {
        self.tried.iter().filter(|(_, miss)| miss.is_some()).count()
    }

    /// Tries the few plans that most leaps are made by.
    pub async fn glance(&mut self, leap: &Leap<'_>) {
        if leap.ends.is_from_a_pad {
            return self.ride(leap).await;
        }
        let plans = Plan::obvious(leap.ends);
        if let Some(run) = leap.walk(plans[0]) {
            self.best = Some(run);
            self.tried.push((plans[0], Some(0.0)));
        } else if self.technique == Technique::PLAIN {
            self.try_all(leap, plans).await;
        } else {
            self.try_all(leap, self.variants(plans[0])).await;
        }
    }

    /// Tries all the rest, after a glance.
    pub async fn complete(&mut self, leap: &Leap<'_>) {
        if self.has_landed() {
            return;
        } else if self.technique == Technique::PLAIN {
            return self.exhaust(leap).await;
        }
        let plain = Self::by_plain_run(leap).await;
        self.follow(leap, &plain).await;
        if plain.has_landed() && !self.has_landed() {
            self.best.clone_from(&plain.best);
            self.is_plain_instead = true;
        }
        self.plain = Some(Box::new(plain));
    }

    /// The whole search by a plain run.
    pub async fn by_plain_run(leap: &Leap<'_>) -> Self {
        let mut plain = Self::new(Technique::PLAIN);
        plain.glance(leap).await;
        plain.exhaust(leap).await;
        plain
    }

    /// Of the runs that these have landed, the one on whose line most of them land, and then the one that took the most finding.
    pub fn best_to_share(tries: &[(&Leap, &Self)]) -> Option<LeapRun> {
        let landed = || tries.iter().filter(|(_, search)| search.has_landed());
        let sharers = |plan: Plan| {
            let runs = landed().filter_map(|(leap, it)| leap.attempt(plan, it.technique));
            runs.filter(|run| run.landing.is_some() && run.dodge.is_none())
                .count()
        };
        let runs = landed().filter_map(|(_, search)| Some((search.best.as_ref()?, search.runs())));
        let (best, _) = runs.max_by_key(|(run, count)| (sharers(run.plan), *count))?;
        Some(best.clone())
    }

    /// From a pad there are few plans, and a glance tries them all. With no keys there is one.
    async fn ride(&mut self, leap: &Leap<'_>) {
        let mut plans = Plan::thrown(leap.ends);
        if leap.setup.keys == Keys::None {
            plans.truncate(1);
        }
        for plan in plans {
            self.try_all(leap, self.variants(plan)).await;
        }
    }

    async fn exhaust(&mut self, leap: &Leap<'_>) {
        if leap.ends.is_from_a_pad {
            return;
        }
        self.try_all(leap, Plan::wide(leap.ends)).await;
        self.try_all(leap, Plan::fanned(leap.ends)).await;
        self.refine(leap).await;
    }

    /// Tries all the rest for another technique, starting from where a plain run came nearest.
    pub async fn follow(&mut self, leap: &Leap<'_>, plain: &Self) {
        if leap.ends.is_from_a_pad {
            return;
        }
        let obvious = Plan::obvious(leap.ends)
            .into_iter()
            .filter(|plan| plan.aside == Some(0.0) && plan.manner.is_full_speed());
        let leads = plain
            .best
            .iter()
            .map(|run| run.plan)
            .chain(plain.nearest(SHORTLIST))
            .chain(obvious);
        let plans: Vec<_> = leads.flat_map(|plan| self.variants(plan)).collect();
        self.try_all(leap, plans).await;
        self.refine(leap).await;
    }

    /// Tries the line by which another search landed, so that the two can be watched side by side. That run
    /// is kept, unless it misses where one of its own has landed.
    pub fn copy(&mut self, leap: &Leap<'_>, landed: &LeapRun) {
        if !landed.is_a_walk()
            && !self.is_plain_instead
            && !leap.ends.is_from_a_pad
            && !self.best.as_ref().is_some_and(LeapRun::is_a_walk)
            && let Some(run) = self.attempt(leap, landed.plan)
            && (run.landing.is_some() || !self.has_landed())
        {
            self.best = Some(run);
        }
    }

    /// A detour is noted, and is no run of this leap.
    fn attempt(&mut self, leap: &Leap<'_>, plan: Plan) -> Option<LeapRun> {
        let run = leap.attempt(plan, self.technique)?;
        self.detour = self.detour.or(run.dodge);
        run.dodge.is_none().then_some(run)
    }

    fn variants(&self, plan: Plan) -> Vec<Plan> {
        let manners = plan.manner.by(self.technique);
        manners.into_iter().map(|it| plan.with(it)).collect()
    }

    /// The plans of the nearest misses, the nearest first.
    pub(super) fn nearest(&self, count: usize) -> Vec<Plan> {
        let mut misses: Vec<_> = self
            .tried
            .iter()
            .filter_map(|&(plan, miss)| Some((plan, miss?)))
            .collect();
        // A miss is never negative, so its bits are in its order.
        misses.sort_by_key(|(_, miss)| miss.to_bits());
        misses
            .into_iter()
            .take(count)
            .map(|(plan, _)| plan)
            .collect()
    }

    async fn refine(&mut self, leap: &Leap<'_>) {
        for mut plan in self.nearest(REFINED) {
            let mut miss = self.miss_of(leap, plan).await;
            for size in CHANGES
                .into_iter()
                .filter(|_| {
                    self.best
                        .as_ref()
                        .is_some_and(|run| run.miss < MAX_REFINED_MISS)
                })
                .collect::<Vec<_>>()
            {
                for _ in 0..MAX_CHANGES_OF_A_SIZE {
                    let before = plan;
                    for other in before.nearby(size) {
                        let other_miss = self.miss_of(leap, other).await;
                        if other_miss < miss {
                            (plan, miss) = (other, other_miss);
                        }
                    }
                    if plan == before {
                        break;
                    }
                }
            }
            self.try_all(leap, plan.other_moves()).await;
        }
    }

    async fn try_all(&mut self, leap: &Leap<'_>, plans: Vec<Plan>) {
        for plan in plans {
            self.miss_of(leap, plan).await;
        }
    }

    /// Runs a plan, unless that has been done or a run has landed.
    async fn miss_of(&mut self, leap: &Leap<'_>, plan: Plan) -> f32 {
        let known = self.tried.iter().find(|(tried, _)| *tried == plan);
        if self.has_landed() || known.is_some() {
            return known.and_then(|(_, miss)| *miss).unwrap_or(f32::MAX);
        }
        let run = self.attempt(leap, plan);
        let miss = run.as_ref().map(|run| run.miss);
        self.tried.push((plan, miss));
        if let Some(run) = run
            && (run.landing.is_some() || self.best.as_ref().is_none_or(|best| run.miss < best.miss))
        {
            self.best = Some(run);
        }
        leap.work.pause().await;
        miss.unwrap_or(f32::MAX)
    }
}
