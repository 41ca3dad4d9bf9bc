//! Where speed went.

use super::Play;
use super::best::{Best, efficiency};
use super::causes::{Cause, cause_of};
use crate::demo::Snapshot;
use crate::demo::pair::{Pair, pairs};

/// The speed that was lost in part of a play, and that steering failed to gain.
#[derive(Clone, Debug, PartialEq)]
pub struct Losses {
    /// One for each cause that the game has.
    pub totals: Vec<Loss>,
    /// Each stretch in which one cause cost speed, the worst first.
    pub moments: Vec<Moment>,
    /// As [`crate::Jump::efficiency`], over all free flight.
    pub efficiency: Option<f64>,
}

/// What one cause cost in all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    /// What it was.
    pub cause: Cause,
    /// In units/s. A shortfall is less than 0 where rounding beat the textbook.
    pub speed: f64,
}

/// An unbroken stretch in which one cause cost speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// What it was, and how much.
    pub loss: Loss,
    /// Its first snapshot.
    pub from: Snapshot,
    /// Its last snapshot.
    pub to: Snapshot,
}

impl Play {
    /// From one moment to another, on the clock of [`Snapshot::ms`].
    pub fn losses(&self, from_ms: f64, to_ms: f64) -> Losses {
        use Cause::{Ground, Push, Shortfall, Steering, StrafeKeyAlone, Surface, Wall};
        let mut accounts =
            Vec::from([Wall, Ground, Surface, Push, Steering, Shortfall].map(Account::new));
        accounts.extend(
            self.movement
                .has_air_control()
                .then(|| Account::new(StrafeKeyAlone)),
        );
        let mut judged = Vec::new();
        let mut best = Best::new(&self.movement);
        for pair in pairs(self.between(from_ms, to_ms)) {
            let [before, after] = [pair.before.speed(), pair.after.speed()];
            let cause = cause_of(pair, &self.movement);
            let steered = best.judge(pair);
            judged.extend(steered);
            let speed_with = |gain: f64| (before * before + gain).sqrt();
            for account in &mut accounts {
                let cost = match account.total.cause {
                    // Any fall in speed is charged to steering, so it is not counted again here.
                    Shortfall => {
                        steered.map(|steered| speed_with(steered.best) - after.max(before))
                    }
                    StrafeKeyAlone => steered
                        .filter(|steered| steered.best < steered.best_of_any)
                        .map(|steered| speed_with(steered.best_of_any) - speed_with(steered.best)),
                    own => (own == cause && after < before).then_some(before - after),
                };
                account.charge(pair, cost);
            }
        }
        let totals = accounts.iter().map(|account| account.total).collect();
        let mut moments: Vec<_> = accounts
            .into_iter()
            .flat_map(|account| account.moments)
            .collect();
        moments.retain(|moment| moment.loss.speed > 0.0);
        moments.sort_by(|one, other| other.loss.speed.total_cmp(&one.loss.speed));
        Losses {
            totals,
            moments,
            efficiency: efficiency(judged),
        }
    }
}

struct Account {
    total: Loss,
    moments: Vec<Moment>,
    /// Whether the last moment goes on.
    is_open: bool,
}

impl Account {
    fn new(cause: Cause) -> Self {
        Self {
            total: Loss { cause, speed: 0.0 },
            moments: Vec::new(),
            is_open: false,
        }
    }

    fn charge(&mut self, pair: Pair, cost: Option<f64>) {
        let Some(speed) = cost else {
            // No time passes while the server waits for a command, and that ends nothing.
            self.is_open &= pair.ms() == 0;
            return;
        };
        self.total.speed += speed;
        match self.moments.last_mut() {
            Some(moment) if self.is_open && moment.to.ms == pair.before.ms => {
                moment.loss.speed += speed;
                moment.to = *pair.after;
            }
            _ => self.moments.push(Moment {
                loss: Loss {
                    speed,
                    ..self.total
                },
                from: *pair.before,
                to: *pair.after,
            }),
        }
        self.is_open = true;
    }
}
