//! A figure's table as text.

use crate::prose::{Prose, note_name, wiki_ref};
use crate::{Cell, Column, Figure, Footnote, Headings, Site, Table, escape, number};

/// Decimals in CSV and JSON: finer than a 32-bit float at the sizes that the games work with.
const DATA_DECIMALS: usize = 6;

/// A way of writing a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The table as text, ending in a line break. JSON is for programs alone, and always has names.
    /// A link to another figure is only its query.
    pub fn table_in(&self, markup: TableMarkup, headings: Headings) -> String {
        self.table_linked_to(None, markup, headings)
    }

    /// The same, where links to other figures lead to a site.
    pub fn table_linked_to(
        &self,
        site: Option<&Site>,
        markup: TableMarkup,
        headings: Headings,
    ) -> String {
        let headings = if markup == TableMarkup::Json {
            Headings::Names
        } else {
            headings
        };
        let caption = match (&*self.table.caption, headings) {
            ("", Headings::Names) => self.title.clone(),
            ("", Headings::Words) => format!("{} · {}", self.title, self.settings),
            (own, _) => own.into(),
        };
        write(
            &Escaped::of(&self.table, &caption, site, markup, headings),
            markup,
        )
    }
}

fn write(table: &Escaped, markup: TableMarkup) -> String {
    let lines = match markup {
        TableMarkup::Text => text(table),
        TableMarkup::Csv => table.all_rows().map(|row| row.join(",")).collect(),
        TableMarkup::Json => json(table),
        TableMarkup::Markdown => markdown(table),
        TableMarkup::Wikitext => wikitext(table),
        TableMarkup::DokuWiki => dokuwiki(table),
        TableMarkup::Html => html(table),
    };
    lines.join("\n") + "\n"
}

/// A table's texts, ready for one markup. A format sees nothing else, so it can't forget to escape.
struct Escaped {
    caption: String,
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    is_text: Vec<bool>,
    /// The footnotes, in a markup that lists them after the table.
    notes: Vec<String>,
}

impl Escaped {
    fn of(
        table: &Table,
        caption: &str,
        site: Option<&Site>,
        markup: TableMarkup,
        headings: Headings,
    ) -> Self {
        let escape = match markup {
            TableMarkup::Text => escape::one_line,
            TableMarkup::Csv => escape::csv,
            TableMarkup::Json => escape::json,
            TableMarkup::Markdown => escape::markdown,
            TableMarkup::Wikitext => escape::wikitext,
            TableMarkup::DokuWiki => escape::dokuwiki,
            TableMarkup::Html => escape::html,
        };
        let heading = |column: &Column| match markup {
            TableMarkup::Csv => escape(
                &column
                    .title(headings)
                    .replace('°', "deg")
                    .replace('²', "^2"),
            ),
            _ => escape(&column.title(headings)),
        };
        let mut rows: Vec<Vec<String>> = match markup {
            TableMarkup::Csv => data_rows(table, "", escape),
            TableMarkup::Json => data_rows(table, "null", escape),
            _ => {
                let escaped = |row: Vec<String>| row.iter().map(|cell| escape(cell)).collect();
                table.shown_rows(headings).map(escaped).collect()
            }
        };
        let mut notes = Vec::new();
        for (index, row) in rows.iter_mut().enumerate() {
            for (text, cell) in row.iter_mut().zip(&table.rows[index]) {
                if let Cell::Link { label, query } = cell {
                    let address = site.map(|site| site.explorer(query));
                    *text = match (&address, prose_of(markup)) {
                        (Some(address), Some(prose)) => prose.link(label, address),
                        _ => escape(address.as_ref().unwrap_or(query)),
                    };
                }
            }
            if table.marked.contains(&index) {
                *row = row.iter().map(|cell| in_bold(cell, markup)).collect();
            }
            for (cell, column) in row.iter_mut().zip(&table.columns) {
                if let Some(footnote) = column.footnote(index) {
                    *cell += &mark_of(footnote, markup, &mut notes);
                }
            }
        }
        let columns = 0..table.columns.len();
        Self {
            caption: escape(caption),
            headings: table.columns.iter().map(heading).collect(),
            rows,
            is_text: columns.map(|column| table.is_text(column)).collect(),
            notes,
        }
    }

    /// The headings, and then the rows.
    fn all_rows(&self) -> impl Iterator<Item = &Vec<String>> {
        std::iter::once(&self.headings).chain(&self.rows)
    }
}

fn prose_of(markup: TableMarkup) -> Option<Prose> {
    match markup {
        TableMarkup::Text | TableMarkup::Csv | TableMarkup::Json => None,
        TableMarkup::Markdown => Some(Prose::Markdown),
        TableMarkup::Wikitext => Some(Prose::Wikitext),
        TableMarkup::DokuWiki => Some(Prose::DokuWiki),
        TableMarkup::Html => Some(Prose::Html),
    }
}

fn in_bold(cell: &str, markup: TableMarkup) -> String {
    // Bold needs something to enclose, and in Markdown must touch it.
    let text = cell.trim();
    match markup {
        _ if text.is_empty() => cell.into(),
        TableMarkup::Text | TableMarkup::Csv | TableMarkup::Json => cell.into(),
        TableMarkup::Markdown | TableMarkup::DokuWiki => format!("**{text}**"),
        TableMarkup::Wikitext => format!("'''{text}'''"),
        TableMarkup::Html => format!("<strong>{text}</strong>"),
    }
}

/// What follows a value that has a footnote. A markup that lists them apart adds it to `notes`, once.
fn mark_of(footnote: &Footnote, markup: TableMarkup, notes: &mut Vec<String>) -> String {
    let mut listed = |prose| {
        let note = footnote.written_in(prose);
        let earlier = notes.iter().position(|earlier| *earlier == note);
        let mark = (note_name(&note), earlier.unwrap_or(notes.len()) + 1);
        notes.extend(earlier.is_none().then_some(note));
        mark
    };
    match markup {
        TableMarkup::Text | TableMarkup::Csv | TableMarkup::Json => String::new(),
        TableMarkup::Wikitext => wiki_ref(&footnote.written_in(Prose::Wikitext)),
        TableMarkup::DokuWiki => format!("(({}))", footnote.written_in(Prose::DokuWiki)),
        TableMarkup::Markdown => format!("[^{}]", listed(Prose::Markdown).0),
        TableMarkup::Html => {
            let (name, number) = listed(Prose::Html);
            format!("<sup><a href=\"#{name}\">[{number}]</a></sup>")
        }
    }
}

/// The rows for a program, which is given numbers and flags as they are.
fn data_rows(table: &Table, null: &str, escape: fn(&str) -> String) -> Vec<Vec<String>> {
    let data = |(cell, column): (&Cell, &Column)| match cell {
        Cell::Null => null.into(),
        Cell::Number(value) if column.decimals == Column::EXACT => value.to_string(),
        Cell::Number(value) => number::short(*value, DATA_DECIMALS),
        Cell::Flag(flag) => flag.to_string(),
        Cell::Text(text) | Cell::Choice { name: text, .. } | Cell::Link { query: text, .. } => {
            escape(text)
        }
    };
    let row = |row: &Vec<Cell>| row.iter().zip(&table.columns).map(data).collect();
    table.rows.iter().map(row).collect()
}

fn text(table: &Escaped) -> Vec<String> {
    let mut lines = vec![String::new(); table.rows.len() + 1];
    for (column, &is_text) in table.is_text.iter().enumerate() {
        let widths = table.all_rows().map(|row| row[column].chars().count());
        let width = widths.max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(table.all_rows()) {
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

fn json(table: &Escaped) -> Vec<String> {
    let mut lines = vec!["[".to_string()];
    for (index, row) in table.rows.iter().enumerate() {
        let fields = table.headings.iter().zip(row);
        let fields: Vec<_> = fields
            .map(|(name, value)| format!("{name}: {value}"))
            .collect();
        let is_last = index + 1 == table.rows.len();
        let comma = if is_last { "" } else { "," };
        lines.push(format!("  {{{}}}{comma}", fields.join(", ")));
    }
    lines.push("]".into());
    lines
}

fn between_bars(cells: &[String]) -> String {
    format!("| {} |", cells.join(" | "))
}

fn markdown(table: &Escaped) -> Vec<String> {
    let rule = |&is_text: &bool| if is_text { "---" } else { "---:" }.to_string();
    let rules: Vec<_> = table.is_text.iter().map(rule).collect();
    let rows = [&table.headings, &rules].into_iter().chain(&table.rows);
    let mut lines: Vec<_> = rows.map(|row| between_bars(row)).collect();
    let defined = |note: &String| format!("\n[^{}]: {note}", note_name(note));
    lines.extend(table.notes.iter().map(defined));
    lines
}

fn wikitext(table: &Escaped) -> Vec<String> {
    let mut lines = vec![
        "{| class=\"wikitable sortable\"".into(),
        format!("|+ {}", table.caption),
        format!("! {}", table.headings.join(" !! ")),
    ];
    for row in &table.rows {
        // The space after the bar keeps a negative number from starting a new row.
        lines.push(format!("|-\n| {}", row.join(" || ")));
    }
    lines.push("|}".into());
    lines
}

fn dokuwiki(table: &Escaped) -> Vec<String> {
    let mut lines = vec![format!("^ {} ^", table.headings.join(" ^ "))];
    lines.extend(table.rows.iter().map(|row| between_bars(row)));
    lines
}

/// `align` is old, but a content policy or a forum that drops `style` keeps it.
fn html(table: &Escaped) -> Vec<String> {
    let row = |tag: &str, cells: &[String]| {
        let cell = |(text, &is_text): (&String, &bool)| {
            let side = if is_text { "left" } else { "right" };
            format!("<{tag} align=\"{side}\">{text}</{tag}>")
        };
        let cells: String = cells.iter().zip(&table.is_text).map(cell).collect();
        format!("    <tr>{cells}</tr>")
    };
    let mut lines = vec![
        "<table>".into(),
        format!("  <caption>{}</caption>", table.caption),
        "  <thead>".into(),
        row("th", &table.headings),
        "  </thead>\n  <tbody>".into(),
    ];
    lines.extend(table.rows.iter().map(|cells| row("td", cells)));
    lines.push("  </tbody>\n</table>".into());
    if !table.notes.is_empty() {
        let item = |note: &String| format!("  <li id=\"{}\">{note}</li>\n", note_name(note));
        let items: String = table.notes.iter().map(item).collect();
        lines.push(format!("<ol>\n{items}</ol>"));
    }
    lines
}
