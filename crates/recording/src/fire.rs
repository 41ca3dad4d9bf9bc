//! The attack button, as a file lists it.

use std::ops::RangeInclusive;

use hangtime_core::Command;

/// The commands, counted from 1, in which the attack button is down. They ascend.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fire(pub(crate) Vec<RangeInclusive<usize>>);

impl Fire {
    /// The presses of these commands, and then the `later` ones.
    pub(crate) fn of(commands: &[Command], later: &Self) -> Self {
        let numbered = commands.iter().zip(1..);
        let singles = numbered.filter(|(command, _)| command.buttons.attack);
        let singles = singles.map(|(_, number)| number..=number);
        let mut presses: Vec<RangeInclusive<usize>> = Vec::new();
        for press in singles.chain(later.after(commands.len()).0) {
            let joined = presses.pop_if(|last| last.end() + 1 == *press.start());
            presses.push(*joined.as_ref().unwrap_or(&press).start()..=*press.end());
        }
        Self(presses)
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
