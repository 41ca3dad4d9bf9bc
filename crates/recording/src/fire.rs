//! The attack button, as a file lists it.

use std::ops::RangeInclusive;

use hangtime_core::Command;

/// The commands, counted from 1, in which the attack button is down. They ascend.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fire(pub(crate) Vec<RangeInclusive<usize>>);

impl Fire {
    pub(crate) fn in_commands(commands: &[Command]) -> Self {
        let mut presses = Vec::new();
        let mut done = 0;
        for alike in commands.chunk_by(|a, b| a.buttons.attack == b.buttons.attack) {
            let numbers = done + 1..=done + alike.len();
            presses.extend(alike[0].buttons.attack.then_some(numbers));
            done += alike.len();
        }
        Self(presses)
    }

    /// These presses and then the later ones. Two that touch become one.
    pub(crate) fn followed_by(mut self, Self(later): Self) -> Self {
        for press in later {
            match self.0.last_mut() {
                Some(last) if last.end() + 1 == *press.start() => {
                    *last = *last.start()..=*press.end();
                }
                _ => self.0.push(press),
            }
        }
        self
    }

    /// What is left of the presses after this many commands.
    pub(crate) fn after(&self, commands: usize) -> Self {
        let left = self.0.iter().filter(|press| *press.end() > commands);
        let rest =
            |press: &RangeInclusive<usize>| *press.start().max(&(commands + 1))..=*press.end();
        Self(left.map(rest).collect())
    }

    /// Whether the button is down in a command, counted from 1.
    pub(crate) fn is_down(&self, command: usize) -> bool {
        let next = self.0.partition_point(|press| *press.end() < command);
        self.0
            .get(next)
            .is_some_and(|press| press.contains(&command))
    }
}
