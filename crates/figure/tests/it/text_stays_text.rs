//! Any text, as a caption, a heading or a cell, reads back as that text from every table format.

use hangtime_figure::{Figure, Headings, Table, TableMarkup, Unit, escape};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use pulldown_cmark::{Event, Options, Parser, Tag};

/// Pieces that mean something in one of the formats, with bars between.
const PIECES: &str = "a|B|é|7| |\t|\n|\r|^|!!|*|**|_|__|`|~~~~|\\|'|'''|\"|<b>|</td>|&amp;|&|[[|]]|{{|}}|\
                      [a](b)|%|%%|<nowiki>|</nowiki>|((|))|(|)|/|//|--|-|–|...|:|:::|http://a.b|\
                      mailto:a|www.a.b|=|+|@|＝|;|,|$|#|°";

fn text() -> impl Strategy<Value = String> {
    let pieces: Vec<_> = PIECES.split('|').chain(["|", "||"]).collect();
    prop::collection::vec(prop::sample::select(pieces), 0..6).prop_map(|pieces| pieces.concat())
}

/// A figure with two columns, and its texts as they should read: the headings, and then one row.
fn figure() -> impl Strategy<Value = (Figure, Vec<Vec<String>>)> {
    [text(), text(), text(), text(), text()].prop_map(|[title, left, right, one, other]| {
        // JSON needs its two names to differ.
        let right = right + "2";
        let table = Table::of([()])
            .column(&left, "", Unit::None, |()| one.as_str())
            .column(&right, "", Unit::None, |()| other.as_str())
            .finish();
        let figure = Figure {
            title,
            table,
            ..Figure::default()
        };
        (figure, vec![vec![left, right], vec![one, other]])
    })
}

/// Every markup puts a cell on one line, and ignores the spaces round it.
fn as_shown(text: &str) -> String {
    escape::one_line(text).trim().into()
}

fn all_as_shown(rows: &[Vec<String>]) -> Vec<Vec<String>> {
    let row = |row: &Vec<String>| row.iter().map(|cell| as_shown(cell)).collect();
    rows.iter().map(row).collect()
}

fn read_markdown(written: &str) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
    for event in Parser::new_ext(written, options) {
        match event {
            Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(Vec::new()),
            Event::Start(Tag::TableCell) => rows.last_mut().unwrap().push(String::new()),
            Event::Text(text) => *rows.last_mut().unwrap().last_mut().unwrap() += &text,
            Event::Start(Tag::Table(_)) | Event::End(_) => {}
            markup => panic!("{markup:?} in {written}"),
        }
    }
    rows
}

/// The text of an element that must have no others inside it.
fn text_of(element: roxmltree::Node) -> String {
    assert!(element.children().all(|child| child.is_text()));
    as_shown(element.text().unwrap_or_default())
}

fn read_wikitext_cell(cell: &str) -> String {
    let markup = ["|", "!", "[", "{", "''", "~~~", "__", "://", "mailto:a"];
    assert!(!markup.iter().any(|markup| cell.contains(markup)), "{cell}");
    let element = format!("<cell>{cell}</cell>");
    text_of(roxmltree::Document::parse(&element).unwrap().root_element())
}

/// As DokuWiki does, it takes whichever way of switching markup off opens first.
fn read_dokuwiki_row(mut rest: &str, bar: char) -> Vec<String> {
    let markup = ["**", "//", "__", "''", "((", "--", "...", "www.", ":", "|"];
    let mut cells: Vec<String> = Vec::new();
    while let Some(letter) = rest.chars().next() {
        let mut unformatted = [("%%", "%%"), ("<nowiki>", "</nowiki>")].into_iter();
        if let Some((open, close)) = unformatted.find(|(open, _)| rest.starts_with(open)) {
            let (text, after) = rest[open.len()..].split_once(close).unwrap();
            *cells.last_mut().unwrap() += text;
            rest = after;
            continue;
        }
        if letter == bar {
            cells.push(String::new());
        } else {
            let is_markup = markup.iter().any(|markup| rest.starts_with(markup));
            assert!(!is_markup && !"^<[{\\~".contains(letter), "{rest}");
            cells.last_mut().unwrap().push(letter);
        }
        rest = &rest[letter.len_utf8()..];
    }
    assert_eq!(cells.pop().unwrap(), "");
    cells.iter().map(|cell| as_shown(cell)).collect()
}

fn read_csv(written: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true);
    let reader = reader.delimiter(delimiter).from_reader(written.as_bytes());
    reader.into_deserialize().map(Result::unwrap).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn in_markdown((figure, texts) in figure()) {
        let read = read_markdown(&figure.table_in(TableMarkup::Markdown, Headings::Names));
        prop_assert_eq!(all_as_shown(&read), all_as_shown(&texts));
    }

    #[test]
    fn in_html((figure, texts) in figure()) {
        let written = figure.table_in(TableMarkup::Html, Headings::Names);
        let document = roxmltree::Document::parse(&written).unwrap();
        let all = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
        let read: Vec<Vec<_>> = all("tr").map(|row| row.children().map(text_of).collect()).collect();
        prop_assert_eq!(read, all_as_shown(&texts));
        prop_assert_eq!(text_of(all("caption").next().unwrap()), as_shown(&figure.title));
    }

    #[test]
    fn in_wikitext((figure, texts) in figure()) {
        let written = figure.table_in(TableMarkup::Wikitext, Headings::Names);
        let [_, caption, head, "|-", row, "|}"] = written.lines().collect::<Vec<_>>()[..] else {
            panic!("{written}");
        };
        let cells = |line: &str, bars| line[1..].split(bars).map(read_wikitext_cell).collect();
        let read: Vec<Vec<_>> = vec![cells(head, "!!"), cells(row, "||")];
        prop_assert_eq!(read, all_as_shown(&texts));
        prop_assert_eq!(read_wikitext_cell(&caption[2..]), as_shown(&figure.title));
    }

    #[test]
    fn in_dokuwiki((figure, texts) in figure()) {
        let written = figure.table_in(TableMarkup::DokuWiki, Headings::Names);
        let rows = written.lines().zip(['^', '|', '|']);
        let read: Vec<_> = rows.map(|(line, bar)| read_dokuwiki_row(line, bar)).collect();
        prop_assert_eq!(read, all_as_shown(&texts));
    }

    #[test]
    fn in_json((figure, texts) in figure()) {
        let read: serde_json::Value = serde_json::from_str(&figure.table_in(TableMarkup::Json, Headings::Names)).unwrap();
        for (name, cell) in texts[0].iter().zip(&texts[1]) {
            prop_assert_eq!(&read[0][name], cell);
        }
    }

    #[test]
    fn in_a_terminal((figure, _) in figure()) {
        let controls = figure.table_in(TableMarkup::Text, Headings::Names).replace(|letter: char| !letter.is_control(), "");
        prop_assert_eq!(controls, "\n\n");
    }

    #[test]
    fn in_a_spreadsheet_that_splits_at_commas_or_semicolons((figure, texts) in figure()) {
        let written = figure.table_in(TableMarkup::Csv, Headings::Names);
        for cell in [read_csv(&written, b','), read_csv(&written, b';')].concat().concat() {
            prop_assert!(!cell.trim_start().starts_with(['=', '+', '-', '@', '＝']), "{written}");
        }
        // But for the apostrophes, and the letters that are put into ASCII, nothing changes.
        let plainly = |rows: &[Vec<String>]| {
            let plain = |cell: &String| cell.replace('\'', "").replace('–', "-").replace('°', "deg");
            rows.concat().iter().map(|cell| as_shown(&plain(cell))).collect::<Vec<_>>()
        };
        prop_assert_eq!(plainly(&read_csv(&written, b',')), plainly(&texts));
    }
}

#[test]
fn an_ordinary_heading_is_written_as_it_is() {
    for heading in ["step_ms", "Gravity (units/s²)", "Angle (°)", "Share (%)"] {
        for escape in [escape::markdown, escape::wikitext, escape::dokuwiki] {
            assert_eq!(escape(heading), heading);
        }
    }
}
