//! Replaying only the fall between two snapshots. It needs no keys, angles or map, so it can tell
//! how long the steps were.

use crate::demo::pair::{Pair, air_pairs};
use crate::demo::{Part, Snapshot};

/// What a client adds to one step for each snapshot, to keep its clock with the server's.
const NUDGES_MS: [i64; 3] = [0, 1, -2];

/// Whether the game rounds the velocity. Without any flight it can't be told.
///
/// A game that doesn't round has whole numbers too, when 50 ms steps each take 40 from the upward
/// speed of a player who runs along an axis. So it takes flight at a slant to overrule the settings.
pub(super) fn is_snapped(snapshots: &[Snapshot], parts: &[Part]) -> Option<bool> {
    let looks_snapped = |pair: &Pair| {
        let [x, y, z] = pair.after.motion();
        [x, y, z].iter().all(|speed| speed.fract() == 0.0)
            && (parts[pair.after.part].should_snap() || (x != 0.0 && y != 0.0))
    };
    let all = air_pairs(snapshots).count();
    (all > 0).then(|| 2 * air_pairs(snapshots).filter(looks_snapped).count() > all)
}

/// Game code gets one of two lengths in seconds for a step, which can differ in the last bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Build {
    Bytecode,
    Native,
}

impl Build {
    pub fn seconds(self, ms: i64) -> f32 {
        match self {
            Self::Bytecode => ms as f32 * 0.001,
            Self::Native => (ms as f64 * 0.001) as f32,
        }
    }
}

/// One way in which the time between two snapshots may have been cut into steps.
#[derive(Clone, Copy)]
pub(super) struct Steps {
    pub count: i64,
    pub build: Build,
    usual_ms: i64,
    nudged_ms: i64,
    /// Which step is the nudged one.
    nudged: i64,
}

impl Steps {
    pub fn lengths_ms(self) -> impl Iterator<Item = i64> {
        let length = move |step| {
            if step == self.nudged {
                self.nudged_ms
            } else {
                self.usual_ms
            }
        };
        (0..self.count).map(length)
    }

    fn falls_as(self, pair: Pair, is_snapped: bool) -> bool {
        let gravity = f32::from(pair.after.gravity);
        let mut height = pair.before.origin.z;
        let mut rising = pair.before.velocity.z;
        for seconds in self.lengths_ms().map(|ms| self.build.seconds(ms)) {
            let fallen = rising - gravity * seconds;
            height += seconds * ((rising + fallen) * 0.5);
            rising = if is_snapped {
                fallen.round_ties_even()
            } else {
                fallen
            };
        }
        height == pair.after.origin.z && rising == pair.after.velocity.z
    }

    /// A quick test that spares trying each place for the nudge. A rounded step loses a whole
    /// number, which is in doubt only near a half, or from a speed that was not yet whole.
    fn may_fall_as(self, pair: Pair) -> bool {
        let fall = f64::from(pair.before.velocity.z) - f64::from(pair.after.velocity.z);
        let [least, most] = [-0.02, 0.02].map(|doubt| {
            let of_step =
                |ms| (f64::from(pair.after.gravity) * ms as f64 / 1000.0 + 0.5 + doubt).floor();
            of_step(self.usual_ms) * (self.count - 1) as f64 + of_step(self.nudged_ms)
        });
        (least - 1.5..=most + 1.5).contains(&fall)
    }
}

/// Each way of cutting a pair's time that gives its height and upward speed, bit for bit.
pub(super) fn exact_steps(
    pair: Pair,
    step_ms: u32,
    is_snapped: bool,
) -> impl Iterator<Item = Steps> {
    let cuts = cuts_where(pair, step_ms, move |steps| {
        !is_snapped || steps.may_fall_as(pair)
    });
    cuts.filter(move |steps| steps.falls_as(pair, is_snapped))
}

/// Each way of cutting it, for a pair whose fall something has broken.
pub(super) fn all_steps(pair: Pair, step_ms: u32) -> impl Iterator<Item = Steps> {
    cuts_where(pair, step_ms, |_| true)
}

fn cuts_where(
    pair: Pair,
    step_ms: u32,
    is_likely: impl Fn(Steps) -> bool,
) -> impl Iterator<Item = Steps> {
    let usual_ms = i64::from(step_ms);
    let with_nudge = move |nudge: i64| {
        let steps = Steps {
            count: (pair.ms() - nudge) / usual_ms,
            build: Build::Bytecode,
            usual_ms,
            nudged_ms: usual_ms + nudge,
            nudged: 0,
        };
        let fits =
            steps.count >= 1 && steps.nudged_ms >= 1 && steps.count * usual_ms + nudge == pair.ms();
        (fits && is_likely(steps)).then_some(steps)
    };
    let in_each_build = |steps: Steps| {
        let differs = |ms| Build::Bytecode.seconds(ms) != Build::Native.seconds(ms);
        let native = Steps {
            build: Build::Native,
            ..steps
        };
        let matters = differs(steps.usual_ms) || differs(steps.nudged_ms);
        [steps].into_iter().chain(matters.then_some(native))
    };
    let in_each_order = |steps: Steps| {
        let places = if steps.nudged_ms == steps.usual_ms {
            1
        } else {
            steps.count
        };
        (0..places).map(move |nudged| Steps { nudged, ..steps })
    };
    NUDGES_MS
        .into_iter()
        .filter_map(with_nudge)
        .flat_map(in_each_build)
        .flat_map(in_each_order)
}

pub(super) fn is_exact(pair: Pair, step_ms: u32, is_snapped: bool) -> bool {
    exact_steps(pair, step_ms, is_snapped).next().is_some()
}
