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

    /// Whether the button is down in a command, counted from 1.
    pub fn is_down(&self, command: usize) -> bool {
        let next = self.0.partition_point(|press| *press.end() < command);
        self.0
            .get(next)
            .is_some_and(|press| press.contains(&command))
    }
}
