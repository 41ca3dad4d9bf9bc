//! Straight jumps at a ledge: one of them, and the highest that lands.

use super::jump::step;
use super::search::greatest;
use crate::keys::Keys;
use crate::outline::Outline;
use crate::runner::Runner;
use crate::runway::Surface;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// Take-offs are tried this far to either side of the likeliest, and this far from the ledge.
const TAKE_OFF_SPAN: i32 = 200;
/// A jump of very many steps tries fewer, to cost about this much a height.
const STEPS_A_HEIGHT: usize = 2_000_000;
/// Long enough after the apex for a player who hangs in the air to drift to any ledge.
const PATIENCE_MS: f64 = 3000.0;
/// A player who stands less than this below a ledge's height is on it.
const ON_TOP: f32 = 0.5;

/// `arc` is the same jump with no ledge in its way.
pub(super) async fn highest(
    setup: &Setup,
    arc: &Track,
    apex_step: usize,
    work: &Work,
) -> Option<f64> {
    let search = LedgeSearch {
        setup: straight_at_it(setup),
        likeliest: (arc.distance(apex_step) as i32).max(1),
        most_attempts: STEPS_A_HEIGHT / apex_step.max(1),
        deadline_ms: arc.ms(apex_step) + PATIENCE_MS,
        work,
    };
    let reach = setup.profile().stand_off + setup.step_height();
    let apex = arc.height(apex_step) + setup.unseen_rise(arc.ms(1));
    let highest = (apex + f64::from(reach) + 0.001) as i32;
    let ledge = greatest(1, highest, async |height| search.reaches(height).await);
    ledge.await.map(f64::from)
}

/// One jump at a ledge, with forward held.
#[derive(Clone, Debug)]
pub struct LedgeJump {
    /// To the first command that ends on the ground, whichever ground that is.
    pub track: Track,
    /// Whether that ground is the ledge.
    pub lands: bool,
}

impl LedgeJump {
    /// Steps it. The ledge's face is `distance` from the front of the player at the take-off.
    pub async fn fly(setup: &Setup, height: f32, distance: f32, work: &Work) -> Self {
        let setup = straight_at_it(setup);
        let mut runner = runner(&setup, height, distance, work);
        while step(&mut runner, &setup).is_some_and(|body| !body.on_ground) {
            work.pause().await;
        }
        Self {
            lands: runner.body().on_ground && below_top(&runner, height) < ON_TOP,
            track: runner.into_track(),
        }
    }
}

fn straight_at_it(setup: &Setup) -> Setup {
    let mut setup = setup
        .with_keys(Keys::Forward)
        .along_x(setup.runway.start_speed);
    if setup.runway.surface == Surface::Edge {
        setup.runway.surface = Surface::Normal;
    }
    setup
}

fn runner<'a>(setup: &Setup, height: f32, distance: f32, work: &'a Work) -> Runner<'a> {
    let face = setup.profile().half_width + distance;
    let mut world = setup.brushes();
    let top = setup.above_floor(height.into());
    world.extend(Outline::platform(face.into(), Outline::FAR, top).floor());
    Runner::in_scene(setup, setup.scene_of(world), work)
}

fn below_top(runner: &Runner, height: f32) -> f32 {
    height - runner.track.offset(runner.steps()).z
}

struct LedgeSearch<'a> {
    setup: Setup,
    /// The take-off distance that meets the ledge at the apex.
    likeliest: i32,
    most_attempts: usize,
    deadline_ms: f64,
    work: &'a Work,
}

enum Attempt {
    Landed,
    Missed { covered: f32 },
}

impl LedgeSearch<'_> {
    /// Tries take-off distances outward from the likeliest, and then those close to the ledge.
    async fn reaches(&self, height: i32) -> bool {
        let outward = (0..TAKE_OFF_SPAN).flat_map(|away| [away, -1 - away]);
        let likely = outward.map(|offset| self.likeliest + offset);
        let close = 1..(self.likeliest - TAKE_OFF_SPAN).min(TAKE_OFF_SPAN + 1);
        let mut farthest = i32::MAX;
        for distance in likely.chain(close).take(self.most_attempts) {
            if !(1..=farthest).contains(&distance) {
                continue;
            }
            match self.attempt(height as f32, distance as f32) {
                Attempt::Landed => return true,
                // It fell before it came near, and would from any farther off.
                Attempt::Missed { covered } if covered + 2.0 < distance as f32 => {
                    farthest = farthest.min(covered as i32 + 2);
                }
                Attempt::Missed { .. } => {}
            }
            self.work.pause().await;
        }
        // With long steps, the only chance can be narrower than a unit.
        let mut eighths =
            (8 * (self.likeliest - 1)..8 * (self.likeliest + 2)).filter(|eighths| eighths % 8 != 0);
        eighths.any(|eighths| {
            matches!(
                self.attempt(height as f32, eighths as f32 / 8.0),
                Attempt::Landed
            )
        })
    }

    fn attempt(&self, height: f32, distance: f32) -> Attempt {
        let setup = &self.setup;
        let mut runner = runner(setup, height, distance, self.work);
        while let Some(body) = step(&mut runner, setup) {
            let below_top = below_top(&runner, height);
            if body.on_ground && below_top < ON_TOP {
                return Attempt::Landed;
            }
            let has_missed = body.velocity.z < 0.0 && below_top > setup.step_height() + 0.5;
            if body.on_ground || has_missed || runner.elapsed_ms() > self.deadline_ms {
                break;
            }
        }
        Attempt::Missed {
            covered: runner.body().origin.x,
        }
    }
}
