//! Why a run of a course doesn't finish.

use super::{Course, CourseRun, End, Incident, IncidentKind, Leaving, Obstacle};
use crate::measure::search::narrow;
use crate::outline::{Outline, Paving, Stretch};
use crate::setup::Setup;
use crate::work::Work;

/// A player who gets no further than this beyond a touch has not got past what they touched.
const HEADWAY: f64 = 1.0;
/// One who strikes a gap's far side more than this much too low was never near to making it.
const MAX_NEAR_MISS: i32 = 64;

/// Why a run doesn't finish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// The player strikes a ledge in the air.
    TooLow {
        /// The x of its face.
        x: f64,
        /// The same run gets onto it if it is this much lower, and not if it is a unit higher than that.
        by: i32,
    },
    /// The player can't get past something.
    Blocked {
        /// What it is. The upright face of a ceiling is a ceiling.
        by: Obstacle,
        /// The x of the front of the player at the first touch.
        x: f64,
    },
    /// The player falls where there is no ground.
    Falls {
        /// Whether they run off an edge with a jump still to come.
        is_late: bool,
    },
    /// The player gets no further, though no one thing is in the way.
    Rests,
    /// A landing kills the player.
    Killed,
    /// The track's own [`crate::Ending`] says why.
    CutShort,
}

impl Course {
    /// `None` if the run finishes. `incidents` are its track's.
    pub async fn failure(
        &self,
        run: &CourseRun,
        incidents: &[Incident],
        setup: &Setup,
        work: &Work,
    ) -> Option<Failure> {
        let last_take_off = incidents.iter().rev().find_map(|it| match it.kind {
            IncidentKind::TakeOff(leaving) => Some(leaving),
            _ => None,
        });
        let is_late = run.jumps_left > 0 && last_take_off == Some(Leaving::Edge);
        let plainly = match run.end {
            End::Finished => return None,
            End::Killed => return Some(Failure::Killed),
            End::CutShort => return Some(Failure::CutShort),
            End::Fallen if is_late => return Some(Failure::Falls { is_late }),
            End::Fallen => Failure::Falls { is_late },
            End::Stopped => Failure::Rests,
        };
        let Some((obstacle, step)) = self.last_obstacle(run, incidents, setup) else {
            return Some(plainly);
        };
        let front = run.track.progress(step) + f64::from(setup.profile().half_width);
        let feet = run.track.height(step) + f64::from(setup.profile().stand_off);
        let is_in_the_way = |ledge: &Stretch| obstacle == Obstacle::Wall && ledge.from.z > feet;
        let Some(ledge) = self.ledge_at(front).filter(is_in_the_way) else {
            let by = if obstacle == Obstacle::Wall {
                Obstacle::Ceiling
            } else {
                obstacle
            };
            return Some(match run.end {
                End::Fallen if by != Obstacle::SteepRamp => plainly,
                _ => Failure::Blocked { by, x: front },
            });
        };
        let x = ledge.from.x;
        Some(match self.lowering_needed(run, ledge, setup, work).await {
            Some(by) if run.end == End::Stopped || by <= MAX_NEAR_MISS => Failure::TooLow { x, by },
            _ if run.end == End::Fallen => plainly,
            _ => Failure::Blocked {
                by: Obstacle::Wall,
                x,
            },
        })
    }

    /// What the player struck and never got past, with the step of the first touch.
    fn last_obstacle(
        &self,
        run: &CourseRun,
        incidents: &[Incident],
        setup: &Setup,
    ) -> Option<(Obstacle, usize)> {
        let track = &run.track;
        let furthest = run.furthest();
        let half_width = f64::from(setup.profile().half_width);
        let is_never_passed = |obstacle, x: f64| match obstacle {
            Obstacle::SteepRamp => {
                let mut touched = self
                    .ground
                    .solids_within([x + half_width - HEADWAY, x + half_width + HEADWAY]);
                touched.any(|ramp| ramp.rise() > 0.0 && furthest < ramp.to.x)
            }
            Obstacle::Wall => furthest < x + HEADWAY,
            // One that slopes down is slid along for some way before it wedges the player.
            Obstacle::Ceiling => {
                let (end, reach) = (track.steps(), half_width + HEADWAY);
                let box_ends = [-reach, reach].map(|side| track.progress(end) + side);
                let headroom = self.headroom(box_ends, track.height(end), setup.profile());
                furthest < x + HEADWAY || headroom.is_some_and(|room| room < HEADWAY)
            }
        };
        incidents
            .iter()
            .rev()
            .find_map(|incident| match incident.kind {
                IncidentKind::Wall(obstacle)
                    if is_never_passed(obstacle, track.progress(incident.step)) =>
                {
                    Some((obstacle, incident.step))
                }
                _ => None,
            })
    }

    /// The solid whose face is at about this x.
    fn ledge_at(&self, x: f64) -> Option<Stretch> {
        self.ground
            .solids()
            .find(|solid| (solid.from.x - x).abs() < HEADWAY)
    }

    /// `None` unless the player was against the ledge in the air, and its height is all that was wrong.
    async fn lowering_needed(
        &self,
        run: &CourseRun,
        ledge: Stretch,
        setup: &Setup,
        work: &Work,
    ) -> Option<i32> {
        let (track, Stretch { from: corner, .. }) = (&run.track, ledge);
        let touching = corner.x - f64::from(setup.profile().half_width);
        let is_against_it = |&step: &usize| {
            !track.body(step).on_ground && track.progress(step) > touching - HEADWAY
        };
        let heights = (0..=track.steps())
            .filter(is_against_it)
            .map(|step| track.height(step));
        let ample = (corner.z - heights.reduce(f64::max)?).ceil().max(0.0) as i32 + 1;
        let mut up_to_it = self.ground.clone();
        up_to_it.corners.truncate(
            1 + self
                .ground
                .stretches()
                .position(|stretch| stretch == ledge)?,
        );
        let still_fails = async |lowering: i32| {
            let top = corner.z - f64::from(lowering);
            let lowered = Self {
                ground: up_to_it.clone().then(corner.x, top, Paving::Solid).then(
                    Outline::FAR,
                    top,
                    Paving::Solid,
                ),
                finish: touching + HEADWAY,
                ..self.clone()
            };
            lowered.run(setup, work).await.end != End::Finished
        };
        if !still_fails(0).await || still_fails(ample).await {
            return None;
        }
        Some(narrow(0, ample, still_fails).await + 1)
    }
}
