//! What happens to a player in a run.

use hangtime_core::{EventKind, KeptFall, Vec3};

use super::stride::Stride;
use crate::track::Track;

/// A floor gives a landing less upward speed than this.
const MIN_RISE: f32 = 1.0;
/// A player who is wedged, or who presses against a steep ramp, shivers by less than this.
const SHIVER: f32 = 3.0;
/// A blow that takes less speed than this, where the last was, is only more of that one.
const MAX_ECHO: f32 = 50.0;

/// Something that happens to a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Incident {
    /// What it is.
    pub kind: IncidentKind,
    /// The step in which it happens or begins.
    pub step: usize,
    /// The velocity before it.
    pub before: Vec3,
    /// The velocity after it.
    pub after: Vec3,
    /// The health that it costs, with no armour.
    pub damage: u32,
}

/// The kinds of [`Incident`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IncidentKind {
    /// The player leaves the ground.
    TakeOff(Leaving),
    /// The player comes down on ground that can be stood on.
    Landing {
        /// The game doesn't count them as on it, and they fly on.
        glances: bool,
    },
    /// The player strikes something that can't be stood on, and it takes speed.
    Wall(Obstacle),
    /// The player is lifted onto an edge.
    Step {
        /// How far.
        height: f32,
    },
    /// Something holds the player back while a timer runs, and takes no speed.
    Skim(Obstacle),
    /// A fall is turned into new speed.
    Overbounce,
    /// One of the player's missiles blows up within reach of them.
    Blast,
}

/// How a player leaves the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leaving {
    /// By a plain jump.
    Jump,
    /// By a jump that is added to the upward speed that a ramp has given.
    RampJump,
    /// By a jump that gains from coming soon after the last.
    DoubleJump,
    /// By Quake Live's kind of that.
    ChainJump,
    /// By running up a ramp.
    Ramp,
    /// Thrown by a blast.
    Blast,
    /// The ground falls away.
    Edge,
}

impl Leaving {
    /// Whether it is by the jump key.
    pub fn is_a_jump(self) -> bool {
        !matches!(self, Self::Ramp | Self::Blast | Self::Edge)
    }
}

/// A surface that can't be stood on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It is upright.
    Wall,
    /// It slopes too steeply.
    SteepRamp,
    /// It faces down.
    Ceiling,
}

impl Track {
    /// All that happens in it, in order. A track without a recording has nothing to tell.
    pub fn incidents(&self) -> Vec<Incident> {
        let Some(recording) = self.recording() else {
            return Vec::new();
        };
        let profile = self.game().profile();
        let box_heights: Vec<_> = self.poses().iter().map(|pose| pose.box_height).collect();
        let mut watch = Watch::default();
        self.observe(self.steps(), &mut |step, log| {
            watch.add(&Stride {
                step,
                before: self.body(step - 1),
                after: self.body(step),
                log,
                world: &recording.world,
                profile,
                box_height: box_heights[step],
                jump_velocity: recording.rules.jump_velocity,
            });
        });
        let mut told = Vec::new();
        for incident in watch.incidents {
            self.add_unless_a_shiver(&mut told, incident);
        }
        told
    }

    /// Whether any step of it turns a fall into new speed.
    pub fn has_overbounce(&self) -> bool {
        let mut is_found = false;
        if self.game().profile().kept_fall == KeptFall::Overbounce {
            self.observe(self.steps(), &mut |_, log| {
                is_found |= log.overbounce().is_some()
            });
        }
        is_found
    }

    /// A slight blow where the last was is left out, and so is a hop that goes nowhere, with its take-off.
    fn add_unless_a_shiver(&self, told: &mut Vec<Incident>, incident: Incident) {
        let is_near = |step: usize| {
            (self.body(step).origin - self.body(incident.step).origin).length() < SHIVER
        };
        let is_slight = (incident.after - incident.before).length() < MAX_ECHO;
        match incident.kind {
            IncidentKind::Wall(_) if is_slight => {
                let last = told.iter().rfind(|earlier| earlier.kind == incident.kind);
                let here = self.progress(incident.step);
                if last.is_some_and(|last| self.progress(last.step) > here - f64::from(SHIVER)) {
                    return;
                }
            }
            IncidentKind::Landing { .. } => {
                let is_a_shiver = |last: &mut Incident| {
                    matches!(
                        last.kind,
                        IncidentKind::TakeOff(Leaving::Ramp | Leaving::Edge)
                    ) && (last.step..incident.step).all(is_near)
                };
                if told.pop_if(is_a_shiver).is_some() {
                    return;
                }
            }
            _ => {}
        }
        told.push(incident);
    }
}

#[derive(Default)]
struct Watch {
    incidents: Vec<Incident>,
    /// The index of the wall or the skim whose surface is still being touched.
    contact: Option<usize>,
}

impl Watch {
    fn add(&mut self, stride: &Stride) {
        let Stride {
            before, after, log, ..
        } = *stride;
        if log.steps.is_empty() {
            return self.add_blasts(stride);
        }
        // A command of several steps can land and then bounce.
        let bounce = log
            .overbounce()
            .filter(|_| stride.profile.kept_fall == KeptFall::Overbounce);
        let bounces = bounce.is_some();
        let lands = !before.on_ground && (after.on_ground || bounces || log.fall_damage > 0);
        let leaves = before.on_ground && !after.on_ground && !bounces;
        let unaided = leaves.then(|| match stride.own_velocity().z > MIN_RISE {
            true if self.has_just(stride, IncidentKind::Blast) => Leaving::Blast,
            true => Leaving::Ramp,
            false => Leaving::Edge,
        });
        if let Some(leaving) = stride.jump().or(unaided) {
            self.note(stride, IncidentKind::TakeOff(leaving));
        }
        if let Some(height) = stride.step_height() {
            self.note(stride, IncidentKind::Step { height });
        }
        self.add_contact(stride);
        if lands
            || (stride.glances() && !self.has_just(stride, IncidentKind::Landing { glances: true }))
        {
            self.note(stride, IncidentKind::Landing { glances: !lands })
                .damage = log.fall_damage;
        }
        if let Some(velocity) = bounce {
            self.note(stride, IncidentKind::Overbounce).after = velocity;
        }
        self.add_blasts(stride);
    }

    fn add_contact(&mut self, stride: &Stride) {
        let touched = || stride.touched();
        let hindrance = stride.hindrance();
        let Some(index) = self.contact else {
            if let Some(kind) = hindrance {
                self.contact = Some(self.incidents.len());
                self.note(stride, kind);
            }
            return;
        };
        let earlier = &mut self.incidents[index];
        let (IncidentKind::Wall(obstacle) | IncidentKind::Skim(obstacle)) = earlier.kind else {
            return;
        };
        let is_the_same =
            |kind| [IncidentKind::Wall(obstacle), IncidentKind::Skim(obstacle)].contains(&kind);
        match hindrance {
            // A skim lasts only until the surface takes the speed after all.
            Some(kind) if is_the_same(kind) && earlier.kind == IncidentKind::Skim(obstacle) => {
                (earlier.kind, earlier.after) = (kind, stride.own_velocity());
            }
            _ if touched().any(|(other, _)| other == obstacle)
                && hindrance.is_none_or(is_the_same) => {}
            // A player who slides up a steep ramp drifts off it and back, which is no new blow.
            _ if obstacle == Obstacle::SteepRamp
                && stride.is_gentle_flight()
                && hindrance.is_none_or(is_the_same) => {}
            _ => {
                self.contact = None;
                self.add_contact(stride);
            }
        }
    }

    fn add_blasts(&mut self, stride: &Stride) {
        for event in &stride.log.events {
            if let EventKind::Blast {
                damage: damage @ 1..,
                ..
            } = event.kind
            {
                let blast = self.note(stride, IncidentKind::Blast);
                (blast.before, blast.after, blast.damage) = (event.before, event.after, damage);
            }
        }
    }

    /// Whether the last incident is of this kind, and no more than a frame that moved nobody ago.
    fn has_just(&self, stride: &Stride, kind: IncidentKind) -> bool {
        let is_it = |last: &Incident| last.kind == kind && last.after == stride.before.velocity;
        self.incidents.last().is_some_and(is_it)
    }

    fn note(&mut self, stride: &Stride, kind: IncidentKind) -> &mut Incident {
        let index = self.incidents.len();
        self.incidents.push(Incident {
            kind,
            step: stride.step,
            before: stride.before.velocity,
            after: stride.own_velocity(),
            damage: 0,
        });
        &mut self.incidents[index]
    }
}
