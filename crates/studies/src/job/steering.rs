//! A round of hops that the reader steers, beside a ghost on the best angle.

use hangtime_figure::number::prose;
use hangtime_figure::{Figure, Ink, Mover, Panel};
use hangtime_lab::{Pose, Practice};

use super::link::Link;
use crate::views::motion::{from_above, is_jump, overhead};

/// Two players with the same game, clock, keys and start.
pub struct Round {
    reader: Player,
    ghost: Player,
    figure: Figure,
}

struct Player {
    practice: Practice,
    last: Pose,
}

impl Link {
    /// A round with the settings of a series (from 0), or of the last if there is no such series.
    pub fn round(&self, series: usize) -> Round {
        let all = self.query.series();
        let series = &all[series.min(all.len() - 1)];
        let player = || {
            let mut practice = Practice::new(&series.setup());
            let last = practice.step_on_best_angle();
            Player { practice, last }
        };
        let [reader, ghost] = [player(), player()];
        let mover = |label: &str, ink| Mover {
            label: label.into(),
            half_width: series.profile().half_width,
            ..Mover::new(ink, vec![from_above(&reader.last, false)])
        };
        let movers = vec![
            mover("You", series.ink()),
            mover("A ghost, on the best angle", Ink::Guide),
        ];
        let title = format!(
            "{} at {} fps",
            series.game_name(),
            prose(series.clock().real_fps(), 1)
        );
        let panel = Panel {
            height: 1.5,
            ..overhead(&title, [series], movers)
        };
        Round {
            figure: Figure::default().with_panel("above", panel),
            reader,
            ghost,
        }
    }
}

impl Round {
    /// How long it lasts.
    pub const SECONDS: f64 = 15.0;

    /// The two players, as far as they have come.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The way that the reader looks now, anticlockwise from +x. It starts on the best angle.
    pub fn yaw(&self) -> f64 {
        self.reader.last.yaw
    }

    /// Steps both players up to a time. The reader's crosshair goes evenly from where it was to `yaw`.
    pub fn run_until(&mut self, seconds: f64, yaw: f64) {
        let (start, from) = (self.reader.practice.seconds(), self.yaw());
        let (sin, cos) = libm::sincos(yaw - from);
        let turn = libm::atan2(sin, cos);
        let end = seconds.min(Self::SECONDS);
        let movers = &mut self.figure.panels[0].movers;
        self.ghost
            .run_until(end, &mut movers[1], &mut Practice::step_on_best_angle);
        self.reader.run_until(end, &mut movers[0], &mut |practice| {
            let share = (practice.next_seconds() - start) / (end - start);
            practice.step_looking(from + turn * share.min(1.0))
        });
    }

    /// How the reader has done so far.
    pub fn sentence(&self) -> String {
        let [own, best] = [&self.reader, &self.ghost]
            .map(|player| prose(player.last.body.velocity.level_length(), 0));
        let seconds = prose(self.reader.practice.seconds(), 0);
        format!("After {seconds} s you are at {own} units/s, and the ghost is at {best}.")
    }
}

impl Player {
    /// However many frames that takes, the mover gains one moment.
    fn run_until(
        &mut self,
        seconds: f64,
        mover: &mut Mover,
        step: &mut dyn FnMut(&mut Practice) -> Pose,
    ) {
        let (before, mut jumps) = (self.last.seconds, false);
        while self.practice.seconds() < seconds {
            self.last = step(&mut self.practice);
            jumps |= is_jump(&self.last.command);
        }
        if self.last.seconds > before {
            mover.moments.push(from_above(&self.last, jumps));
        }
    }
}
