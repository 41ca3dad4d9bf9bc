//! Who aims where.

use hangtime_core::Command;

use super::{Aim, Goal, Keys, Log, Runner, Setup, Side, wire_yaw};
use crate::series::Series;

/// By then a turn on the ground has built all but a fraction of the speed that it ever will.
const RUN_UP_MS: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Straight,
    /// The ideal angle for each step's own wish speed, on the nearest wire yaw.
    Textbook,
    /// A steady turn, as a hand makes it.
    Turn {
        radians_a_second: f64,
    },
    Best(Goal),
}

impl Style {
    pub fn of(series: &Series) -> Self {
        match series.word("pilot") {
            "textbook" => Self::Textbook,
            "turn" => Self::Turn {
                radians_a_second: series.number("turn_rate").to_radians(),
            },
            "best" => Self::Best(Goal::SPEED),
            _ => Self::Straight,
        }
    }
}

pub(crate) struct Pilot {
    setup: Setup,
    style: Style,
    /// Where a pilot that doesn't aim each step is looking, in radians.
    facing: f64,
    log: Log,
}

impl Pilot {
    pub fn new(setup: Setup, style: Style) -> Self {
        Self {
            setup,
            style,
            facing: setup.heading,
            log: Log::default(),
        }
    }

    /// The command for the runner's next frame.
    pub fn command(&mut self, runner: &Runner, side: Side, jump: bool) -> Command {
        if let Style::Turn { radians_a_second } = self.style {
            self.facing += side.sign() * radians_a_second * runner.ms / 1000.0;
        }
        let keys = Command {
            yaw: wire_yaw(self.setup.profile(), self.facing),
            ..self.setup.command(runner.ms, side, jump)
        };
        if matches!(self.style, Style::Straight | Style::Turn { .. }) {
            return keys;
        }
        runner.work.spend(3);
        let Some(aim) = Aim::probe(&runner.simulation, keys, &mut self.log) else {
            return keys;
        };
        let yaw = match self.style {
            Style::Best(goal) if self.setup.is_in_rough(&runner.body(), runner.ms) => {
                aim.best_of_all_yaws(goal, runner.work).yaw
            }
            Style::Best(goal) => aim.best_yaw(goal, runner.work).yaw,
            _ => aim.textbook_yaw(side),
        };
        Command { yaw, ..keys }
    }

    /// The start of a circle jump: turning right on the ground at the textbook angle, whoever
    /// flies the rest. Returns `None` if the run ends first.
    pub fn run_up(&mut self, runner: &mut Runner) -> Option<()> {
        let keys = if self.style == Style::Straight {
            Keys::Diagonal
        } else {
            self.setup.keys
        };
        let mut turner = Self::new(self.setup.with_keys(keys), Style::Textbook);
        while runner.elapsed_ms() < RUN_UP_MS {
            runner.step(turner.command(runner, Side::Right, false))?;
        }
        self.facing = super::direction_of(runner.body().velocity);
        Some(())
    }
}
