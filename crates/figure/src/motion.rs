//! What moves in a figure. All its movers share one clock, on which their runs begin at 0.

use serde::{Deserialize, Serialize};

use crate::{Figure, Ink, Point};

/// A player, or a point of a curve, through time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mover {
    /// Its colour.
    pub ink: Ink,
    /// Written on its tile, in a panel that is seen from above.
    pub label: String,
    /// Half the width of a player's box.
    pub half_width: f32,
    /// In order of time. There is at least one.
    pub moments: Vec<Moment>,
    /// The time at which a still picture shows it.
    pub still: f32,
    /// It leaves a trail from 0 until this time. What follows only shows how it comes to rest.
    pub trail_end: f32,
    /// Its missiles, as they blow up.
    pub blasts: Vec<Blast>,
}

/// A missile that blows up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    /// When.
    pub seconds: f32,
    /// Where.
    pub at: Point,
    /// How far its push reaches.
    pub radius: f32,
}

/// A mover at the end of one stepped frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// On the figure's clock. A run-up is before 0.
    pub seconds: f32,
    /// In its panel's units. From the side, it is the middle of the feet.
    pub at: Point,
    /// How it is drawn.
    pub look: Look,
}

/// How a mover is drawn at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Look {
    /// A point on a curve.
    Dot,
    /// A player from the side.
    Side(Stance),
    /// A player from above.
    Above(Hands),
}

/// What can be seen of a player from the side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    /// The height of the box.
    pub height: f32,
    /// The speed over the ground, or `None` in the air.
    pub pace: Option<f32>,
    /// Whether the player looks toward the lower x.
    pub faces_left: bool,
}

/// What a player is doing, as seen from above. Angles are in radians, anticlockwise from +x.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hands {
    /// The level part of the velocity.
    pub velocity: Point,
    /// Where the crosshair is.
    pub yaw: f32,
    /// The keys that are down.
    pub keys: HeldKeys,
    /// `None` while the keys push nowhere.
    pub zones: Option<Zones>,
}

/// Which keys are down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldKeys {
    /// Forward.
    pub forward: bool,
    /// Strafe left.
    pub left: bool,
    /// Strafe right.
    pub right: bool,
    /// Jump.
    pub jump: bool,
}

/// What each other place of the crosshair would get.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zones {
    /// The way that the keys push now.
    pub wish: f32,
    /// The yaws between which there is no push, a gain and a loss, in turn.
    pub edges: [f32; 4],
    /// The yaw that gains most.
    pub best: f32,
}

impl Mover {
    /// One with no name or size, whose still picture and whose trail are at its end.
    pub fn new(ink: Ink, moments: Vec<Moment>) -> Self {
        let end = moments.last().map_or(0.0, |last| last.seconds);
        Self {
            ink,
            label: String::new(),
            half_width: 0.0,
            moments,
            still: end,
            trail_end: end,
            blasts: Vec::new(),
        }
    }

    /// This one, further along the x axis.
    pub fn shifted(mut self, by: f32) -> Self {
        let places = self.moments.iter_mut().map(|moment| &mut moment.at);
        for [x, _] in places.chain(self.blasts.iter_mut().map(|blast| &mut blast.at)) {
            *x += by;
        }
        self
    }

    /// Where its trail goes.
    pub fn trail(&self) -> Vec<Point> {
        self.trail_until(self.trail_end).collect()
    }

    /// Where it has been from 0 until a time.
    pub fn trail_until(&self, seconds: f32) -> impl Iterator<Item = Point> {
        let moments = self
            .until(seconds)
            .iter()
            .copied()
            .chain([self.at(seconds)]);
        moments
            .filter(|moment| moment.seconds >= 0.0)
            .map(|moment| moment.at)
    }

    /// Its moments up to a time, of which there is at least the first.
    pub fn until(&self, seconds: f32) -> &[Moment] {
        let count = self
            .moments
            .partition_point(|moment| moment.seconds <= seconds);
        &self.moments[..count.max(1)]
    }

    /// Its last moment before a time, moved along the straight line to the next. Before its first
    /// and after its last it stays put.
    pub fn at(&self, seconds: f32) -> Moment {
        let past = self.until(seconds);
        let last = past[past.len() - 1];
        let Some(next) = self
            .moments
            .get(past.len())
            .filter(|_| seconds > last.seconds)
        else {
            return last;
        };
        let share = (seconds - last.seconds) / (next.seconds - last.seconds);
        Moment {
            seconds,
            at: [0, 1].map(|axis| last.at[axis] + (next.at[axis] - last.at[axis]) * share),
            ..last
        }
    }
}

impl Figure {
    /// The first and the last time at which anything moves, or `None` if nothing does.
    pub fn motion(&self) -> Option<[f32; 2]> {
        let movers = self.panels.iter().flat_map(|panel| &panel.movers);
        let spans = movers.filter_map(|mover| {
            Some([
                mover.moments.first()?.seconds,
                mover.moments.last()?.seconds,
            ])
        });
        let whole = spans.reduce(|[start, end], [from, to]| [start.min(from), end.max(to)]);
        whole.filter(|[start, end]| start < end)
    }

    /// This figure for a film: only the panels in which something moves, and no handles.
    pub fn moving_part(&self) -> Self {
        let mut part = self.clone();
        part.panels.retain(|panel| !panel.movers.is_empty());
        part.panels
            .iter_mut()
            .for_each(|panel| panel.still_framing = None);
        part.ready_for_print();
        part.markers.clear();
        part.inspected_seconds = None;
        part
    }

    /// The time at which a still picture shows a mover: that of the inspected step, or else its own.
    pub fn still_seconds(&self, mover: &Mover) -> f32 {
        self.inspected_seconds.unwrap_or(mover.still)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mover_goes_straight_between_its_moments_and_rests_outside_them() {
        let moment = |seconds, at| Moment {
            seconds,
            at,
            look: Look::Dot,
        };
        let mover = Mover::new(
            Ink::Guide,
            vec![moment(0.0, [0.0, 0.0]), moment(2.0, [8.0, -4.0])],
        );
        let places = [-1.0, 0.0, 0.5, 2.0, 9.0].map(|seconds| mover.at(seconds).at);
        assert_eq!(
            places,
            [
                [0.0, 0.0],
                [0.0, 0.0],
                [2.0, -1.0],
                [8.0, -4.0],
                [8.0, -4.0]
            ]
        );
    }
}
