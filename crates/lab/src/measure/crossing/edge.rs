//! Ending a run-up at a platform's edge.

use hangtime_core::Brush;

use crate::bearing::Bearing;
use crate::keys::{Keys, Side};
use crate::measure::search::first;
use crate::run_up::RunUp;
use crate::runner::Runner;
use crate::work::Work;

/// The least of the player's box that is on the platform at take-off.
const TOEHOLD: f64 = 1.0 / 64.0;
/// Every game is a little lenient at an edge, but by less than this.
const MIN_LATENESS: f64 = 0.25;
/// Quake brakes a player over the last 32 units before a drop, so it can pay to jump this much sooner.
const MARGINS: [f64; 5] = [0.0, 8.0, 16.0, 24.0, 32.5];
/// Braking moves the end of a run-up, and with it the edge, which settles after this many tries.
const REHEARSALS: usize = 3;

impl RunUp {
    /// How far across the platform's edge is.
    pub(super) fn edge(&self, across: Bearing) -> f64 {
        self.edge_for(across.along(self.end().origin), across)
    }

    pub(super) fn platform(&self, across: Bearing) -> Vec<Brush> {
        self.setup.brink(self.edge(across)).floor_along(across)
    }

    /// Itself, and any others that the game's way with an edge could make better.
    pub(super) fn at_an_edge(self, across: Bearing, work: &Work) -> Vec<Self> {
        let mut others = Vec::from_iter(self.past_edge(across, work));
        if self.is_braked_by_edge(across, work) {
            others.extend(MARGINS.map(|margin| self.short_of_edge(margin, across, work)));
        }
        [self].into_iter().chain(others).collect()
    }

    fn edge_for(&self, take_off: f64, across: Bearing) -> f64 {
        take_off - across.half_length(self.setup.profile()) + TOEHOLD + self.margin
    }

    fn replayed_in<'a>(&self, world: Vec<Brush>, work: &'a Work) -> Runner<'a> {
        let mut runner = Runner::in_scene(&self.setup, self.setup.scene_of(world), work);
        runner.follow(self.commands());
        runner
    }

    /// Quake grounds a player for a whole step that only begins on the floor, so the jump can come
    /// from beyond the edge. `None` in a game that doesn't.
    fn past_edge(&self, across: Bearing, work: &Work) -> Option<Self> {
        let mut late = match self.steps() {
            0 => self.with_a_step_on_the_ground(work),
            _ => self.clone(),
        };
        let last_step = late.track.body(late.steps().checked_sub(1)?).origin;
        let travel = across.along(late.end().origin - last_step);
        let falls = |toeholds: i64| {
            let edge = late.edge(across) - toeholds as f64 * TOEHOLD;
            let platform = late.setup.brink(edge).floor_along(across);
            !late.replayed_in(platform, work).body().on_ground
        };
        let least = (MIN_LATENESS / TOEHOLD) as i64;
        let too_late = first(least, (travel / TOEHOLD) as i64 + 1, &falls);
        late.margin = -TOEHOLD * (too_late - 1) as f64;
        (too_late > least).then_some(late)
    }

    /// It holds forward, unless that would add to the speed that was asked for.
    fn with_a_step_on_the_ground(&self, work: &Work) -> Self {
        let holding = |keys| {
            let ms = self.setup.clock().frames().next_ms();
            let command = self.setup.with_keys(keys).command(ms, Side::Right, false);
            Self::of(&self.setup, [command], work)
        };
        let running = holding(Keys::Forward);
        let gain = running.end().velocity.level_length() - self.setup.runway.start_speed;
        match self.setup.keys == Keys::None || gain > 0.01 {
            true => holding(Keys::None),
            false => running,
        }
    }

    fn is_braked_by_edge(&self, across: Bearing, work: &Work) -> bool {
        let take_off_speed = |world| {
            let take_off = self.replayed_in(world, work).go_straight(true);
            take_off.map_or(0.0, |body| body.velocity.level_length())
        };
        take_off_speed(self.platform(across)) < take_off_speed(self.setup.brushes()) - 1.0
    }

    fn short_of_edge(&self, margin: f64, across: Bearing, work: &Work) -> Self {
        let mut run_up = Self {
            margin,
            ..self.clone()
        };
        let Some(circling) = self.circling else {
            return run_up;
        };
        for _ in 0..REHEARSALS {
            // The start is turned so that it still ends the way that this one does.
            let turn = self.facing() - run_up.facing();
            let mut setup = run_up.setup;
            setup.heading += turn;
            let take_off = Bearing::new(across.radians - turn).along(run_up.end().origin);
            let platform = setup
                .brink(run_up.edge_for(take_off, across))
                .floor_along(across);
            run_up = Self {
                margin,
                ..Self::circling_in(platform, &setup, circling, work)
            };
        }
        run_up
    }
}
