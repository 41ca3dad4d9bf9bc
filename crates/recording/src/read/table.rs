//! States as a table, a row for each command.

use hangtime_core::Command;

use super::error::{Read, ReadError, excerpt};
use super::layout::{Layout, MAX_LINE_BYTES, Row, flag, plain_name};
use super::numerals::DecimalMark;
use crate::format::command_columns;
use crate::{MAX_COMMANDS, RecordedState, Recording, STATE_COLUMNS, counted};

/// A command's length may have been printed with this few decimals.
const MS_SLACK: f64 = 0.051;

/// Gives the recording the table's states, and its damage if it has that column.
pub(super) fn read(layout: &Layout, recording: &mut Recording) -> Read<()> {
    if let line @ Some(_) = layout.overlong_line() {
        let cause = format!("it is longer than the limit of {MAX_LINE_BYTES} bytes");
        return Err(ReadError { line, cause });
    }
    let mut table = Table {
        layout,
        names: column_names(layout, recording)?,
        mark: DecimalMark::Point,
    };
    let count = layout.rows().take(MAX_COMMANDS + 2).count();
    if count > MAX_COMMANDS + 1 {
        let cause = format!("the table has more rows than the limit of {MAX_COMMANDS}");
        return Err(ReadError::whole(cause));
    }
    table.mark = table.decimal_mark()?;

    // A port may count its steps from 0, or else give the start as step 0.
    let first = layout.rows().next();
    let is_from_zero = first.is_some_and(|row| table.number(&row, "step") == Ok(Some(0.0)));
    let has_start = is_from_zero && count == recording.commands.len() + 1;
    let first_step = usize::from(has_start || !is_from_zero);

    let command_names = command_columns(recording.game.profile());
    let mut states = Vec::new();
    let mut hurts = Vec::new();
    for (index, row) in layout.rows().skip(has_start.into()).enumerate() {
        table.check_width(&row)?;
        table.check_step(&row, first_step + index)?;
        states.push(table.state(&row)?);
        if let Some(command) = recording.commands.get(index) {
            table.check_command(&row, &command_names, command, recording)?;
        }
        let points = table.number(&row, "damage")?.unwrap_or(0.0);
        hurts.extend((points > 0.0).then_some((index + 1, points as u32)));
    }
    recording.damage = table.place_of("damage").map(|_| hurts);
    recording.states = Some(states);
    Ok(())
}

/// Without headings, a table has the states alone, a step before them, or all that `to_csv` writes.
fn column_names(layout: &Layout, recording: &Recording) -> Read<Vec<String>> {
    if let Some(headings) = &layout.headings {
        for column in STATE_COLUMNS {
            let name = plain_name(column);
            let fault = match headings.iter().filter(|&each| *each == name).count() {
                0 => "lack",
                1 => continue,
                _ => "repeat",
            };
            return Err(ReadError {
                line: Some(layout.line_of_headings()),
                cause: format!("the headings {fault} the column {column}"),
            });
        }
        return Ok(headings.clone());
    }
    let commands = command_columns(recording.game.profile());
    let written = [&["step"], &commands[..], &STATE_COLUMNS].concat();
    let known = [
        STATE_COLUMNS.to_vec(),
        [&["step"], &STATE_COLUMNS[..]].concat(),
        [&written[..], &["fire", "damage"]].concat(),
        written,
    ];
    let names = known.iter().find(|names| names.len() == layout.width);
    let names = names.ok_or_else(|| {
        ReadError::whole(format!(
            "a table of {} columns needs headings, among them {}",
            layout.width,
            STATE_COLUMNS.join(", ")
        ))
    })?;
    Ok(names.iter().map(|name| plain_name(name)).collect())
}

struct Table<'a> {
    layout: &'a Layout<'a>,
    names: Vec<String>,
    mark: DecimalMark,
}

impl Table<'_> {
    fn error(&self, row: &Row, cause: String) -> ReadError {
        ReadError {
            line: Some(self.layout.line_of(row)),
            cause,
        }
    }

    fn place_of(&self, column: &str) -> Option<usize> {
        let letters = || column.chars().filter(|&letter| letter != '_');
        self.names
            .iter()
            .position(|name| name.chars().eq(letters()))
    }

    fn cell<'r>(&self, row: &'r Row, column: &str) -> Option<&'r str> {
        let cell = row.cells.get(self.place_of(column)?)?;
        (!cell.is_empty()).then_some(cell)
    }

    /// The decimal mark of the first number that shows one.
    fn decimal_mark(&self) -> Read<DecimalMark> {
        let mut doubt = None;
        for row in self.layout.rows() {
            for cell in STATE_COLUMNS
                .iter()
                .filter_map(|name| self.cell(&row, name))
            {
                if let Some(mark) = DecimalMark::shown_by(cell) {
                    return Ok(mark);
                }
                if doubt.is_none() && cell.contains(',') && self.mark.read(cell).is_some() {
                    let cause = format!(
                        "the comma in {cell} could mark decimals or thousands: \
                         write decimals with a point, and thousands with nothing"
                    );
                    doubt = Some(self.error(&row, cause));
                }
            }
        }
        doubt.map_or(Ok(DecimalMark::Point), Err)
    }

    /// `None` where the table has no such column, or the cell is empty.
    fn number(&self, row: &Row, column: &str) -> Read<Option<f64>> {
        let Some(cell) = self.cell(row, column) else {
            return Ok(None);
        };
        let number = self.mark.read(cell).or_else(|| flag(cell).map(f64::from));
        let cause = || format!("{column} is {}, but must be a finite number", excerpt(cell));
        number.map(Some).ok_or_else(|| self.error(row, cause()))
    }

    fn state(&self, row: &Row) -> Read<RecordedState> {
        let mut state = [0.0; 7];
        for (value, column) in state.iter_mut().zip(STATE_COLUMNS) {
            let missing = || self.error(row, format!("the row has no {column}"));
            *value = self.number(row, column)?.ok_or_else(missing)?;
        }
        match state[6] {
            0.0 | 1.0 => Ok(state),
            other => Err(self.error(row, format!("on_ground is {other}, but must be 0 or 1"))),
        }
    }

    fn check_width(&self, row: &Row) -> Read<()> {
        if row.cells.len() <= self.names.len() {
            return Ok(());
        }
        let cause = format!(
            "the row has {}, but the table has {}. Where commas part the cells, \
             decimals need a point",
            counted(row.cells.len(), "value"),
            counted(self.names.len(), "column")
        );
        Err(self.error(row, cause))
    }

    fn check_step(&self, row: &Row, next: usize) -> Read<()> {
        match self.number(row, "step")? {
            Some(step) if step != next as f64 => {
                Err(self.error(row, format!("step is {step}, but {next} comes next")))
            }
            _ => Ok(()),
        }
    }

    /// A table of another run would otherwise only seem to differ.
    fn check_command(
        &self,
        row: &Row,
        names: &[&str],
        command: &Command,
        recording: &Recording,
    ) -> Read<()> {
        let values = [
            command.ms,
            command.forward.into(),
            command.right.into(),
            command.up.into(),
            command.pitch.into(),
            command.yaw.into(),
            (command.buttons.jump || command.buttons.sprint).into(),
        ];
        let turn = recording.game.profile().wire_angle.clone().count() as f64;
        for (&column, wanted) in names.iter().zip(values) {
            let Some(given) = self.number(row, column)? else {
                continue;
            };
            let is_same = match column {
                "ms" => (given - wanted).abs() < MS_SLACK,
                "pitch" | "yaw" => (given - wanted) % turn == 0.0,
                _ => given == wanted,
            };
            if !is_same {
                let cause = format!(
                    "{column} is {given}, but the recording has {wanted}, \
                     so this table is of another run"
                );
                return Err(self.error(row, cause));
            }
        }
        Ok(())
    }
}
