//! Telling when a player has stopped for good.

use hangtime_core::Vec3;

use crate::track::Track;

/// A player is idle who stays this near to one spot, and gets less than this much further.
const SPOT_RADIUS: f32 = 24.0;
const MIN_HEADWAY: f32 = 0.1;
/// They have stopped once they are idle for this long on the ground, or for this long off it.
const GROUNDED_PATIENCE_MS: f64 = 600.0;
const PATIENCE_MS: f64 = 6000.0;
/// So has one who keeps moving, as to and fro in a pit, but gets no further for this long.
const MAX_WANDER_MS: f64 = 20_000.0;
/// A player on the ground with more vertical speed than this is about to bounce, or to be thrown.
const MAX_SETTLED_SPEED: f32 = 10.0;
/// A player who presses against a steep ramp shivers by less than this.
const SHIVER: f32 = 1.0;

#[derive(Default)]
pub(super) struct Headway {
    /// The step on which the player last did anything new.
    last_news: usize,
    /// The step on which they last got further, or had a shot to wait for.
    last_gain: usize,
    furthest: f32,
}

impl Headway {
    /// Takes in a track's last step. `is_armed` says that a shot may yet move the player.
    pub fn note(&mut self, track: &Track, is_armed: bool) {
        let origin = track.last().origin;
        let is_further = origin.x > self.furthest + MIN_HEADWAY;
        if is_further {
            self.furthest = origin.x;
        }
        if is_further || is_armed {
            self.last_gain = track.steps();
        }
        if is_further || is_armed || apart(origin, track.body(self.last_news).origin) > SPOT_RADIUS
        {
            self.last_news = track.steps();
        }
    }

    /// A player whose jump is due is given longer, since the game may make them wait for it.
    pub fn has_stopped(&self, track: &Track, is_jump_due: bool) -> bool {
        let since = |step| track.ms(track.steps()) - track.ms(step);
        let body = track.last();
        let is_settled =
            body.on_ground && body.velocity.z.abs() < MAX_SETTLED_SPEED && !is_jump_due;
        let patience = if is_settled {
            GROUNDED_PATIENCE_MS
        } else {
            PATIENCE_MS
        };
        since(self.last_news) > patience || since(self.last_gain) > MAX_WANDER_MS
    }

    /// The step from which a stopped player only stands or shivers.
    pub fn last_of_note(&self, track: &Track) -> usize {
        let end = track.last();
        let first_of_the_last = |holds: &dyn Fn(usize) -> bool| {
            let steps = (self.last_news.max(1)..=track.steps()).rev();
            steps.take_while(|&step| holds(step)).last()
        };
        let still = first_of_the_last(&|step| track.body(step) == end);
        let shivering =
            first_of_the_last(&|step| apart(track.body(step).origin, end.origin) < SHIVER);
        let grounded = shivering
            .and_then(|first| (first..track.steps()).find(|&step| track.body(step).on_ground));
        // One step more shows what has stopped them.
        let exact = still.filter(|&step| step < track.steps());
        exact
            .or(grounded.map(|step| step + 1))
            .unwrap_or(track.steps())
    }
}

/// As seen from the side.
fn apart(one: Vec3, other: Vec3) -> f32 {
    Vec3 {
        y: 0.0,
        ..one - other
    }
    .length()
}
