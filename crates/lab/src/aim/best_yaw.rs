//! The yaw that leaves the most speed after rounding, found without trying all 65,536.
//!
//! It is a branch and bound over arcs of yaw. An arc whose bound can't beat the best so far is
//! dropped; one whose bound is a single velocity is stepped once; any other is halved. The
//! formula only steers: every candidate is stepped by the engine, and if one falls outside its
//! bound, or anything but the keys turns the velocity, all yaws are tried.

use hangtime_core::{AccelerateRule, Stage, Vec3};

use super::bounds::{Arc, Bound, VALUE_NOISE};
use super::forecast::Forecast;
use super::probe::Aim;
use crate::bearing::Bearing;
use crate::keys::Side;
use crate::log::Entry;
use crate::work::Work;

/// What is maximised: the speed, plus `lean` times the velocity along a bearing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    pub lean: f64,
    pub toward: Bearing,
}

impl Goal {
    pub const SPEED: Self = Self {
        lean: 0.0,
        toward: Bearing::ALONG_X,
    };

    fn score(self, velocity: Vec3) -> f64 {
        velocity.level_length() + self.lean * self.toward.along(velocity)
    }

    fn greatest_score(self, bound: &Bound) -> f64 {
        let most = |axis: usize, share: f64| {
            share
                * if share < 0.0 {
                    bound.low[axis]
                } else {
                    bound.high[axis]
                }
        };
        bound.greatest_speed() + self.lean * (most(0, self.toward.x) + most(1, self.toward.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Best {
    pub yaw: i32,
    pub score: f64,
}

impl Best {
    const NONE: Self = Self {
        yaw: i32::MAX,
        score: f64::MIN,
    };

    /// The lowest yaw wins a tie.
    fn is_beaten_by(self, score: f64, yaw: i32) -> bool {
        score > self.score || (score == self.score && yaw < self.yaw)
    }
}

impl Aim<'_> {
    pub fn best_yaw(&self, goal: Goal, work: &Work) -> Best {
        self.bounded_best_yaw(goal, work)
            .unwrap_or_else(|| self.best_of_all_yaws(goal, work))
    }

    /// `None` where the bound doesn't hold.
    pub fn bounded_best_yaw(&self, goal: Goal, work: &Work) -> Option<Best> {
        let mut search = Search::new(self, goal);
        let found = if self.can_be_bounded() {
            search.run()
        } else {
            None
        };
        work.spend(search.cost());
        found
    }

    pub fn best_of_all_yaws(&self, goal: Goal, work: &Work) -> Best {
        let mut search = Search::new(self, goal);
        for yaw in self.profile().wire_angle.clone() {
            search.step(yaw);
        }
        work.spend(search.cost());
        search.best
    }

    /// Whether only the keys and rounding change the horizontal velocity, from the first push on.
    pub fn can_be_bounded(&self) -> bool {
        let is_foreseen = |entry: &Entry| {
            let change = (entry.after - entry.before).level_length();
            change <= entry.before.level_length() * VALUE_NOISE / 2.0
                || matches!(entry.stage, Stage::Push(..) | Stage::AirControl { .. })
                || entry.is_rounding()
        };
        let mut entries = self
            .log
            .entries
            .iter()
            .skip_while(|entry| entry.push().is_none());
        // Then a later step's vertical speed, and with it that step's push, depends on the yaw.
        let is_proper = self.simulation.rules().accelerate_rule == AccelerateRule::Proper;
        let steers_vertically = is_proper || self.push.direction.z != 0.0;
        let has_no_bound = |entry: &Entry| {
            (is_proper && entry.usual_and_braking().is_some())
                || entry.air_control().is_some_and(|strength| strength < 0.0)
        };
        entries.all(|entry| is_foreseen(entry) && !has_no_bound(entry))
            && (self.log.steps.len() == 1 || !steers_vertically)
    }
}

struct Search<'a> {
    aim: &'a Aim<'a>,
    goal: Goal,
    forecast: Forecast,
    best: Best,
    yaws_stepped: u64,
}

impl<'a> Search<'a> {
    fn new(aim: &'a Aim<'a>, goal: Goal) -> Self {
        Self {
            aim,
            goal,
            forecast: Forecast::new(aim),
            best: Best::NONE,
            yaws_stepped: 0,
        }
    }

    /// In steps of the game.
    fn cost(&self) -> u64 {
        self.yaws_stepped * self.aim.log.steps.len() as u64 + self.forecast.cost()
    }

    /// `None` if the engine disagreed with a bound.
    fn run(&mut self) -> Option<Best> {
        // A good first guess lets most arcs be dropped at once.
        self.step(self.aim.textbook_yaw(Side::Right));
        for arc in self.forecast.first_arcs() {
            let (bound, score) = self.bound(&arc);
            self.descend(&arc, &bound, score)?;
        }
        Some(self.best)
    }

    fn step(&mut self, yaw: i32) -> Vec3 {
        self.yaws_stepped += 1;
        let velocity = self.aim.velocity_at(yaw);
        let score = self.goal.score(velocity);
        if self.best.is_beaten_by(score, yaw) {
            self.best = Best { yaw, score };
        }
        velocity
    }

    fn descend(&mut self, arc: &Arc, bound: &Bound, greatest_score: f64) -> Option<()> {
        if !self.best.is_beaten_by(greatest_score, arc.first) {
            return Some(());
        }
        if arc.width == 1 || bound.is_one_velocity() {
            return bound.holds(self.step(arc.first)).then_some(());
        }
        let [lower, upper] = arc.halves();
        let (lower_bound, lower_score) = self.bound(&lower);
        let (upper_bound, upper_score) = self.bound(&upper);
        if upper_score > lower_score {
            self.descend(&upper, &upper_bound, upper_score)?;
            self.descend(&lower, &lower_bound, lower_score)
        } else {
            self.descend(&lower, &lower_bound, lower_score)?;
            self.descend(&upper, &upper_bound, upper_score)
        }
    }

    /// What an arc can leave, and the most that it can score.
    fn bound(&mut self, arc: &Arc) -> (Bound, f64) {
        let bound = self.forecast.bound(self.aim.velocity, arc);
        (bound, self.goal.greatest_score(&bound))
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use hangtime_core::{Game, Simulation, Start, World};
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::aim::setups::{cpm_setups, setups};
    use crate::{Log, Setup};

    #[test]
    fn air_control_is_searched_without_trying_every_yaw() {
        let setup = Setup::new(Game::Cpm).along_x(500.0);
        let simulation =
            Simulation::new(Game::Cpm, &setup.rules, &World::default(), &setup.start());
        let mut log = Log::default();
        let aim = Aim::probe(
            &simulation,
            setup.command(8.0, Side::Right, false),
            &mut log,
        )
        .unwrap();
        let work = Work::default();
        aim.best_yaw(Goal::SPEED, &work);
        assert!(
            log.entries
                .iter()
                .any(|entry| entry.air_control().is_some())
        );
        assert!(work.spent() < 1000, "{}", work.spent());
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1200,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_search_finds_what_trying_every_yaw_does(
            mut setup in prop_oneof![select(setups()), select(cpm_setups())],
            ms in select(&[1.0, 3.0, 4.0, 8.0, 8.0, 13.0, 16.0, 33.0, 70.0][..]),
            speed in prop_oneof![Just(0.0), Just(320.0), 0.0..20.0, 0.0..400.0, 300.0..2500.0],
            heading in prop_oneof![Just(0.0), 0.0..TAU],
            on_ground in any::<bool>(),
            lean in select(&[0.0, 0.0, 1.0][..]),
            toward in prop_oneof![Just(0.0), 0.0..TAU],
        ) {
            setup.heading = heading;
            setup.runway.start_speed = speed;
            let world = if on_ground { setup.scene().world } else { World::default() };
            let start = Start { on_ground, ..setup.start() };
            let simulation = Simulation::new(setup.game(), &setup.rules, &world, &start);
            let command = setup.command(ms, Side::Right, setup.hold_jump);
            let mut log = Log::default();
            let aim = Aim::probe(&simulation, command, &mut log).unwrap();
            let goal = Goal { lean, toward: Bearing::new(toward) };
            let work = Work::default();
            prop_assert_eq!(aim.best_yaw(goal, &work), aim.best_of_all_yaws(goal, &work));
        }
    }
}
