//! A figure's table as text.

use crate::{Cell, Column, Figure, Outline, Table, escape, number};

/// Decimals in CSV and JSON: finer than a 32-bit float at the sizes that the games work with.
const DATA_DECIMALS: usize = 6;

/// A way of writing a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableMarkup {
    /// Lined up with spaces, for a terminal.
    Text,
    /// For spreadsheets, with more decimals than a reader is shown.
    Csv,
    /// A list of objects, with the same decimals as CSV.
    Json,
    /// As GitHub reads it.
    Markdown,
    /// For MediaWiki.
    Wikitext,
    /// In DokuWiki's own syntax.
    DokuWiki,
    /// A `<table>`, for any page.
    Html,
}

impl TableMarkup {
    /// Each with its name on the command line and in the API.
    pub const NAMED: &[(&str, Self)] = &[
        ("text", Self::Text),
        ("csv", Self::Csv),
        ("json", Self::Json),
        ("markdown", Self::Markdown),
        ("wikitext", Self::Wikitext),
        ("dokuwiki", Self::DokuWiki),
        ("html", Self::Html),
    ];
}

impl Figure {
    /// The table as text, under its columns' names. It ends in a line break.
    pub fn table_in(&self, markup: TableMarkup) -> String {
        write(&self.table, &self.title, markup)
    }

    /// The same as [`Table::in_words`] has it, and any caption also gives the settings. JSON is
    /// for programs alone, and keeps its names.
    pub fn table_in_words(&self, markup: TableMarkup, outline: &Outline) -> String {
        if markup == TableMarkup::Json {
            return self.table_in(markup);
        }
        let table = self.table.clone().in_words(&outline.columns);
        write(
            &table,
            &format!("{} · {}", self.title, self.settings),
            markup,
        )
    }
}

fn write(table: &Table, title: &str, markup: TableMarkup) -> String {
    let lines = match markup {
        TableMarkup::Text => text(table),
        TableMarkup::Csv => csv(table),
        TableMarkup::Json => json(table),
        TableMarkup::Markdown => markdown(table),
        TableMarkup::Wikitext => wikitext(table, title),
        TableMarkup::DokuWiki => dokuwiki(table),
        TableMarkup::Html => html(table, title),
    };
    lines.join("\n") + "\n"
}

/// These are the views' own text, and have no markup in them.
fn names(table: &Table) -> Vec<String> {
    table
        .columns
        .iter()
        .map(|column| column.name.clone())
        .collect()
}

/// The rows as a reader sees them, each cell escaped, between these three separators.
fn marked_up(
    table: &Table,
    [open, between, close]: [&str; 3],
    escape: fn(&str) -> String,
) -> Vec<String> {
    let line = |row: &Vec<String>| {
        row.iter()
            .map(|cell| escape(cell))
            .collect::<Vec<_>>()
            .join(between)
    };
    table
        .shown_rows()
        .map(|row| format!("{open}{}{close}", line(&row)))
        .collect()
}

fn data(cell: &Cell, column: &Column, null: &str, escape: fn(&str) -> String) -> String {
    match cell {
        Cell::Null => null.into(),
        Cell::Number(value) if column.decimals == Column::EXACT => value.to_string(),
        Cell::Number(value) => number::short(*value, DATA_DECIMALS),
        Cell::Flag(flag) => flag.to_string(),
        Cell::Text(text) => escape(text),
    }
}

fn text(table: &Table) -> Vec<String> {
    let rows = [vec![names(table)], table.shown_rows().collect()].concat();
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..table.columns.len() {
        let width = rows
            .iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0);
        let is_text = table.is_text(column);
        for (line, row) in lines.iter_mut().zip(&rows) {
            let cell = &row[column];
            *line += &if is_text {
                format!("{cell:width$}  ")
            } else {
                format!("{cell:>width$}  ")
            };
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

fn csv(table: &Table) -> Vec<String> {
    let line = |row: &Vec<Cell>| {
        row.iter()
            .zip(&table.columns)
            .map(|(cell, column)| data(cell, column, "", escape::csv))
            .collect::<Vec<_>>()
            .join(",")
    };
    let in_ascii = |name: &String| escape::csv(&name.replace('°', "deg").replace('²', "^2"));
    let head: Vec<_> = names(table).iter().map(in_ascii).collect();
    std::iter::once(head.join(","))
        .chain(table.rows.iter().map(line))
        .collect()
}

fn json(table: &Table) -> Vec<String> {
    let mut lines = vec!["[".to_string()];
    for (index, row) in table.rows.iter().enumerate() {
        let fields = table.columns.iter().zip(row);
        let fields = fields.map(|(column, cell)| {
            format!(
                "\"{}\": {}",
                column.name,
                data(cell, column, "null", escape::json)
            )
        });
        let comma = if index + 1 < table.rows.len() {
            ","
        } else {
            ""
        };
        lines.push(format!(
            "  {{{}}}{comma}",
            fields.collect::<Vec<_>>().join(", ")
        ));
    }
    lines.push("]".into());
    lines
}

fn markdown(table: &Table) -> Vec<String> {
    let rules: Vec<_> = (0..table.columns.len())
        .map(|column| if table.is_text(column) { "---" } else { "---:" })
        .collect();
    let head = vec![
        format!("| {} |", names(table).join(" | ")),
        format!("| {} |", rules.join(" | ")),
    ];
    [
        head,
        marked_up(table, ["| ", " | ", " |"], escape::markdown),
    ]
    .concat()
}

fn wikitext(table: &Table, title: &str) -> Vec<String> {
    let head = vec![
        "{| class=\"wikitable sortable\"".into(),
        format!("|+ {}", escape::wikitext(title)),
        format!("! {}", names(table).join(" !! ")),
    ];
    // The space after the bar keeps a negative number from starting a new row.
    [
        head,
        marked_up(table, ["|-\n| ", " || ", ""], escape::wikitext),
        vec!["|}".into()],
    ]
    .concat()
}

fn dokuwiki(table: &Table) -> Vec<String> {
    [
        vec![format!("^ {} ^", names(table).join(" ^ "))],
        marked_up(table, ["| ", " | ", " |"], escape::dokuwiki),
    ]
    .concat()
}

/// `align` is old, but a content policy or a forum that drops `style` keeps it.
fn html(table: &Table, title: &str) -> Vec<String> {
    let side = |column| {
        if table.is_text(column) {
            "left"
        } else {
            "right"
        }
    };
    let sides: Vec<_> = (0..table.columns.len()).map(side).collect();
    let row = |tag: &str, cells: Vec<String>| {
        let cell = |(text, side): (&String, _)| {
            format!("<{tag} align=\"{side}\">{}</{tag}>", escape::html(text))
        };
        let cells: String = cells.iter().zip(&sides).map(cell).collect();
        format!("    <tr>{cells}</tr>")
    };
    let mut lines = vec![
        "<table>".into(),
        format!("  <caption>{}</caption>", escape::html(title)),
        "  <thead>".into(),
        row("th", names(table)),
        "  </thead>\n  <tbody>".into(),
    ];
    lines.extend(table.shown_rows().map(|cells| row("td", cells)));
    lines.push("  </tbody>\n</table>".into());
    lines
}
