//! A figure on a page that has no JavaScript: its pictures, its formulas and its table.

use anyhow::Result;
use hangtime_charts::svg;
use hangtime_figure::{
    Figure, Footnote, Formula, FormulaMarkup, Headings, PICTURE_WIDTH, Theme, escape,
};
use hangtime_studies::Study;

use crate::folder::Folder;

/// A wide picture would shrink past reading on a phone, so that gets one laid out for its width.
const NARROW: f64 = 360.0;
const ON_A_PHONE: &str = "(max-width: 600px)";
const IN_THE_DARK: &str = "(prefers-color-scheme: dark)";
/// The explorer has the rest.
const MAX_ROWS: usize = 100;

/// Writes the figure for each width and theme, and returns the HTML that picks among them.
pub fn picture(folder: &Folder, stem: &str, figure: &Figure) -> Result<String> {
    let write = |suffix, width, theme| {
        let file = format!("{stem}{suffix}.svg");
        write_svg(folder, &file, figure, width, theme).map(|()| file)
    };
    let narrow_dark = write("-narrow-dark", NARROW, Theme::Dark)?;
    let narrow = write("-narrow", NARROW, Theme::Light)?;
    let dark = write("-dark", PICTURE_WIDTH, Theme::Dark)?;
    let light = write("", PICTURE_WIDTH, Theme::Light)?;
    Ok(format!(
        "<picture>\n\
         <source srcset=\"{narrow_dark}\" media=\"{ON_A_PHONE} and {IN_THE_DARK}\">\n\
         <source srcset=\"{narrow}\" media=\"{ON_A_PHONE}\">\n\
         <source srcset=\"{dark}\" media=\"{IN_THE_DARK}\">\n\
         <img src=\"{light}\" alt=\"{}\">\n</picture>\n",
        escape::html(&figure.sentence)
    ))
}

/// A figure with no title or sentence on its picture.
pub fn without_words(study: &Study) -> Figure {
    Figure {
        hides_title: true,
        subtitle: Some(String::new()),
        ..study.figure.clone()
    }
}

/// A gallery's entry: the figure's first panel without its words, and a caption, as one link.
pub fn card(folder: &Folder, stem: &str, study: &Study, caption: &str) -> Result<String> {
    let mut figure = without_words(study);
    figure.panels.truncate(1);
    let [light, dark] = ["", "-dark"].map(|suffix| format!("{stem}-card{suffix}.svg"));
    write_svg(folder, &light, &figure, NARROW, Theme::Light)?;
    write_svg(folder, &dark, &figure, NARROW, Theme::Dark)?;
    Ok(format!(
        "<li><a href=\"{stem}.html\">{caption}<picture>\
         <source srcset=\"{dark}\" media=\"{IN_THE_DARK}\">\
         <img src=\"{light}\" alt=\"\" loading=\"lazy\"></picture></a></li>\n"
    ))
}

fn write_svg(folder: &Folder, file: &str, figure: &Figure, width: f64, theme: Theme) -> Result<()> {
    let figure = Figure {
        theme,
        ..figure.clone()
    };
    folder.write(file, svg(&figure, width, folder.site))
}

pub fn formulas(figure: &Figure) -> String {
    let boxed = |formula: &Formula| {
        let name = escape::html(&formula.name);
        let written = formula.written_in(FormulaMarkup::Html);
        format!(
            "<section class=\"formula\" tabindex=\"0\" aria-label=\"{name}\">\n{written}</section>\n"
        )
    };
    figure.formulas().into_iter().map(boxed).collect()
}

pub fn table(study: &Study) -> String {
    let table = &study.figure.table;
    let is_text: Vec<_> = (0..table.columns.len())
        .map(|column| table.is_text(column))
        .collect();
    let row = |tag: &str, cells: Vec<String>| {
        let cell = |(text, &is_text): (&String, &bool)| {
            let class = if is_text { " class=\"text\"" } else { "" };
            format!("<{tag}{class}>{text}</{tag}>")
        };
        let cells: String = cells.iter().zip(&is_text).map(cell).collect();
        format!("<tr>{cells}</tr>\n")
    };
    let headings = table
        .columns
        .iter()
        .map(|column| escape::html(&column.title(Headings::Words)));
    let head = row("th", headings.collect());
    let rows = table.shown_rows(Headings::Words).take(MAX_ROWS);
    let with_footnotes = |(index, cells): (usize, Vec<String>)| {
        let cells = cells.iter().zip(&table.columns);
        let cells = cells.map(|(text, column)| {
            escape::html(text) + &column.footnote(index).map(footnote).unwrap_or_default()
        });
        row("td", cells.collect())
    };
    let body: String = rows.enumerate().map(with_footnotes).collect();
    let rest = if table.rows.len() > MAX_ROWS {
        format!("<p>The explorer has all {} rows.</p>\n", table.rows.len())
    } else {
        String::new()
    };
    format!(
        "<section class=\"scroller\" tabindex=\"0\" aria-label=\"Table: {}\"><table>\n\
         <thead>{head}</thead>\n<tbody>\n{body}</tbody></table></section>\n{rest}",
        escape::html(&study.figure.title)
    )
}

fn footnote(footnote: &Footnote) -> String {
    let [brief, text] = [&footnote.brief, &footnote.plain()].map(|text| escape::html(text));
    match &footnote.code {
        Some(code) => format!(
            " <a class=\"footnote\" href=\"{}\" title=\"{text}\">{brief}</a>",
            code.address()
        ),
        None => format!(" <span class=\"footnote\" title=\"{text}\">{brief}</span>"),
    }
}
