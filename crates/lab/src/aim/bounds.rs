//! Interval arithmetic on the push: a box that holds every velocity that an arc of yaws can leave.

use hangtime_core::{Push, Snap, Vec3};

/// A generous bound on what 32-bit arithmetic does to a direction.
const DIRECTION_NOISE: f64 = 1.5e-6;
/// A generous bound on what 32-bit arithmetic does to a value, as a share of it.
pub(super) const VALUE_NOISE: f64 = 5e-7;
/// Half the diagonal of a cell is the most that rounding to nearest can add to a speed.
const MAX_ROUNDING_GAIN: f64 = 0.71;

/// An x and a y.
type Pair = [f64; 2];

/// The yaws from `first`, `width` of them, with the wish direction at either end.
#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub first: i32,
    pub width: i32,
    pub from: Pair,
    pub to: Pair,
    /// The cosine of half the arc's angle.
    pub half_cos: f64,
}

impl Arc {
    pub fn halves(&self) -> [Self; 2] {
        let middle = self.middle();
        let half = Self {
            width: self.width / 2,
            half_cos: (0.5 + 0.5 * self.half_cos).sqrt(),
            ..*self
        };
        [
            Self { to: middle, ..half },
            Self {
                first: self.first + half.width,
                from: middle,
                ..half
            },
        ]
    }

    fn middle(&self) -> Pair {
        let scale = 0.5 / self.half_cos;
        [
            (self.from[0] + self.to[0]) * scale,
            (self.from[1] + self.to[1]) * scale,
        ]
    }

    fn chord(&self) -> f64 {
        length(self.to[0] - self.from[0], self.to[1] - self.from[1])
    }

    /// How far a direction in the arc can be from its chord.
    fn bulge(&self) -> f64 {
        1.0 - self.half_cos + DIRECTION_NOISE
    }
}

/// One step's push, as a bound needs it.
pub(super) struct StepPush {
    pub push: Push,
    /// The most that it adds within a right angle of the motion, and beyond. Only CPM's differ.
    pub amounts: [f64; 2],
    /// The strength of CPM's turn after the push; 0 for none.
    pub air_control: f64,
    /// The horizontal length of the wish direction.
    pub level: f64,
    pub vertical_speed: f64,
    /// How the step then rounds.
    pub snap: Snap,
    /// Whether the push is all that changes the velocity, to the last bit, as in open air.
    pub is_alone: bool,
}

/// The velocity is between `low` and `high`, and its length is at most `speed`.
#[derive(Clone, Copy)]
pub(super) struct Bound {
    pub low: Pair,
    pub high: Pair,
    speed: f64,
}

impl Bound {
    /// Before any push.
    pub fn at(velocity: Vec3) -> Self {
        let point = [f64::from(velocity.x), f64::from(velocity.y)];
        Self {
            low: point,
            high: point,
            speed: length(point[0], point[1]),
        }
    }

    #[inline(always)]
    pub fn is_one_velocity(&self) -> bool {
        self.low[0] == self.high[0] && self.low[1] == self.high[1]
    }

    /// For one that has been rounded to multiples of `unit`: its velocities, if it has just two.
    #[inline(always)]
    pub fn as_two_velocities(&self, unit: f64) -> Option<[Self; 2]> {
        let span = (self.high[0] - self.low[0]) + (self.high[1] - self.low[1]);
        let at = |point| Self {
            low: point,
            high: point,
            ..*self
        };
        (span == unit).then(|| [at(self.low), at(self.high)])
    }

    /// One that holds all that either does.
    pub fn with(&self, other: &Self) -> Self {
        let [low, high] = [self.low, self.high];
        Self {
            low: [least(low[0], other.low[0]), least(low[1], other.low[1])],
            high: [most(high[0], other.high[0]), most(high[1], other.high[1])],
            speed: most(self.greatest_speed(), other.greatest_speed()),
        }
    }

    pub fn holds(&self, velocity: Vec3) -> bool {
        (self.low[0]..=self.high[0]).contains(&f64::from(velocity.x))
            && (self.low[1]..=self.high[1]).contains(&f64::from(velocity.y))
    }

    #[inline(always)]
    pub fn greatest_speed(&self) -> f64 {
        let Self { low, high, speed } = *self;
        least(
            speed,
            length(most(-low[0], high[0]), most(-low[1], high[1])),
        )
    }

    /// After the usual push.
    #[inline]
    pub fn pushed(&self, arc: &Arc, step: &StepPush) -> Self {
        let [x, y] = self.centre();
        let radius = 0.5 * (self.high[0] - self.low[0] + self.high[1] - self.low[1]);
        let speed = length(x, y);
        let limit = f64::from(step.push.limit);
        let bulge = arc.bulge();

        // The speed along the wish, which decides how much of the push fits.
        let along_from = x * arc.from[0] + y * arc.from[1];
        let along_to = x * arc.to[0] + y * arc.to[1];
        let slack = speed * bulge + radius + limit * VALUE_NOISE;
        let along_low = least(along_from, along_to) - slack;
        let along_high = most(along_from, along_to) + slack;

        let [usual, braking] = step.amounts;
        let ahead = if along_high >= 0.0 { usual } else { braking };
        let can_brake = along_low < 0.0 && speed + radius > 0.0;
        let behind = if can_brake { braking } else { usual };
        let amount = most(ahead, behind);

        let room = limit - step.vertical_speed * f64::from(step.push.direction.z);
        let push_at = |along: f64, amount: f64| {
            least(amount, most(0.0, room - along * step.level)) * step.level
        };
        let weakest = push_at(along_high, least(ahead, behind));
        let strongest = push_at(along_low, amount);
        let is_untouched = strongest == 0.0 && radius == 0.0;
        let noise = if is_untouched {
            0.0
        } else {
            (speed + 2.0 * amount) * VALUE_NOISE
        };

        let spread = |axis: usize| {
            let low = least(arc.from[axis], arc.to[axis]) - bulge;
            let high = most(arc.from[axis], arc.to[axis]) + bulge;
            let low = self.low[axis] + least(weakest * low, strongest * low);
            let high = self.high[axis] + most(weakest * high, strongest * high);
            if !step.is_alone {
                return [low - noise, high + noise];
            }
            // Rounding the sum as the game does settles a push that ends just halfway between two
            // whole numbers, as hundreds of yaws near an axis can.
            let push_noise = 2.0 * strongest * VALUE_NOISE;
            [
                f64::from((low - push_noise) as f32),
                f64::from((high + push_noise) as f32),
            ]
        };
        let [[low_x, high_x], [low_y, high_y]] = [spread(0), spread(1)];
        let fastest = least(self.speed, speed + radius);
        let gain = |push: f64| push * (2.0 * least(along_high, fastest) + push);
        let squared = fastest * fastest + most(gain(weakest), gain(strongest));
        Self {
            low: [low_x, low_y],
            high: [high_x, high_y],
            speed: most(0.0, squared).sqrt() + noise + 1e-9,
        }
    }

    /// After the "proper" rule, which steers the whole velocity toward the wish.
    #[inline(never)]
    pub fn steered(&self, arc: &Arc, step: &StepPush) -> Self {
        let [x, y] = self.centre();
        let wish_speed = f64::from(step.push.wish_speed);
        let amount = f64::from(step.push.amount);

        // From the velocity to the wish at the middle of the arc.
        let reach = wish_speed * step.level * 0.5;
        let gap_x = reach * (arc.from[0] + arc.to[0]) - x;
        let gap_y = reach * (arc.from[1] + arc.to[1]) - y;
        let gap_z = wish_speed * f64::from(step.push.direction.z) - step.vertical_speed;
        let gap = length(length(gap_x, gap_y), gap_z);

        let spread = wish_speed * (0.5 * arc.chord() + arc.bulge());
        let share = |distance: f64| {
            if distance > amount {
                amount / distance
            } else {
                1.0
            }
        };
        let radius = spread * share(gap - spread) + (length(x, y) + 2.0 * amount) * VALUE_NOISE;
        let x = x + gap_x * share(gap);
        let y = y + gap_y * share(gap);
        Self {
            low: [x - radius, y - radius],
            high: [x + radius, y + radius],
            speed: length(x, y) + radius,
        }
    }

    /// After CPM's air control, which turns the velocity toward the wish and keeps its length.
    ///
    /// The turn, in radians, changes by at most `strength / speed` for each radian that the wish
    /// or the velocity moves, and by less than that for a like share of the speed.
    #[inline(never)]
    pub fn turned(&self, arc: &Arc, strength: f64) -> Self {
        let [x, y] = self.centre();
        let speed = length(x, y);
        let radius = length(self.high[0] - x, self.high[1] - y);
        let noise = 2.0 * (speed + radius + strength) * VALUE_NOISE;
        let greatest = self.greatest_speed() + 2.0 * (speed + radius) * VALUE_NOISE;
        let slowest = speed - radius;
        if slowest <= 0.0 {
            return Self {
                low: [-greatest; 2],
                high: [greatest; 2],
                speed: greatest,
            };
        }

        let [wish_x, wish_y] = arc.middle();
        let per_speed = 1.0 / speed;
        let cosine = most(0.0, (x * wish_x + y * wish_y) * per_speed);
        let pull = strength * cosine * cosine;
        let pulled = [x + wish_x * pull, y + wish_y * pull];
        let scale = speed / length(pulled[0], pulled[1]);

        let half_angle = 0.5 * arc.chord() / arc.half_cos + DIRECTION_NOISE;
        let per_slowest = 1.0 / slowest;
        let moved = half_angle + 2.0 * radius * per_slowest;
        let spread = radius + speed * strength * per_slowest * moved + noise;
        // The speed is kept, so nearly all of that spread is sideways.
        let lengthways = radius + noise + 0.5 * spread * spread * per_speed;
        let [x, y] = [pulled[0] * scale, pulled[1] * scale];
        let reach_x = least(
            spread,
            (x.abs() * lengthways + y.abs() * spread) * per_speed,
        );
        let reach_y = least(
            spread,
            (y.abs() * lengthways + x.abs() * spread) * per_speed,
        );
        Self {
            low: [x - reach_x, y - reach_y],
            high: [x + reach_x, y + reach_y],
            speed: greatest,
        }
    }

    /// After rounding to multiples of `unit`.
    #[inline(always)]
    pub fn rounded(&self, snap: Snap, unit: f64) -> Self {
        match snap {
            Snap::None => *self,
            Snap::Nearest => Self {
                low: nearest(self.low),
                high: nearest(self.high),
                speed: self.speed + MAX_ROUNDING_GAIN,
            },
            Snap::Truncate => {
                let cut = |[x, y]: Pair| [(x / unit).trunc() * unit, (y / unit).trunc() * unit];
                Self {
                    low: cut(self.low),
                    high: cut(self.high),
                    speed: self.speed,
                }
            }
        }
    }

    #[inline(always)]
    fn centre(&self) -> Pair {
        [
            0.5 * (self.low[0] + self.high[0]),
            0.5 * (self.low[1] + self.high[1]),
        ]
    }
}

// Not `map` or `round_ties_even`, each of which is a call in some builds.
#[inline]
fn nearest([x, y]: Pair) -> Pair {
    // Doubles of this size are whole, so the addition rounds, ties to even.
    const WHOLE: f64 = 6_755_399_441_055_744.0;
    [(x + WHOLE) - WHOLE, (y + WHOLE) - WHOLE]
}

// Unlike `f64::min` and `max`, these are single instructions in WebAssembly.
#[inline]
fn least(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
fn most(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline]
fn length(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}
