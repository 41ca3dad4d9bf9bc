//! Every number in the guide is a cell of the figure that it links to, or a setting of a figure that
//! its own section shows or links to.

use std::fs;
use std::path::Path;

use hangtime_figure::{Cell, Table, number};
use pulldown_cmark::{Event, Tag};

use super::ARTICLES;
use crate::markdown;

/// "1,024.5" in "at 1,024.5 units."
fn numbers_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter))
        .map(|word| word.trim_matches(['.', ',']).replace(',', ""))
        .filter(|word| !word.is_empty())
}

/// The value that "apex where fps=125 and step=2" picks. It must be the same in every such row.
fn pick(table: &Table, place: &str) -> Result<f64, String> {
    let index = |name: &str| {
        let found = table.columns.iter().position(|column| column.name == name);
        found.ok_or(format!("there is no column {name}"))
    };
    let (column, conditions) = place.split_once(" where ").unwrap_or((place, ""));
    let column = index(column)?;
    let mut rows: Vec<_> = table.rows.iter().collect();
    for (name, value) in conditions
        .split(" and ")
        .filter_map(|pair| pair.split_once('='))
    {
        let (column, wanted) = (index(name)?, Cell::Number(value.parse().unwrap()));
        rows.retain(|row| row[column] == wanted);
    }
    rows.dedup_by_key(|row| &row[column]);
    match rows[..] {
        [row] if let Cell::Number(value) = row[column] => Ok(value),
        _ => Err(format!("{place} is not one number")),
    }
}

fn check_measured(written: &str, link: &str, place: &str) -> Result<(), String> {
    let study = hangtime_studies::study(link).map_err(|refusal| refusal.to_string())?;
    let decimals = written.split_once('.').map_or(0, |(_, part)| part.len());
    let measured = number::prose(pick(&study.figure.table, place)?, decimals);
    if measured == written {
        Ok(())
    } else {
        Err(format!("{link} gives {measured}, not {written}"))
    }
}

fn faults_in_section(events: &[Event]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut settings = Vec::new();
    let mut bare = Vec::new();
    let mut is_measured = false;
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::Start(Tag::Link {
                dest_url, title, ..
            }) if !title.is_empty() => {
                is_measured = true;
                let written = markdown::words(&events[index + 1..]);
                faults.extend(check_measured(&written, dest_url, title).err());
            }
            Event::End(_) => is_measured = false,
            Event::Text(text) | Event::Code(text) if !is_measured => bare.extend(numbers_in(text)),
            _ => {}
        }
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
            let values = dest_url.split(['=', ',', '&', ':']);
            settings.extend(values.map(String::from));
        }
    }
    bare.retain(|number| !settings.contains(number));
    faults.extend(bare.iter().map(|number| format!("nothing checks {number}")));
    faults
}

fn faults_in(text: &str) -> Vec<String> {
    let sections = text.split("\n## ").map(markdown::parse);
    sections
        .flat_map(|events| faults_in_section(&events))
        .collect()
}

#[test]
fn every_number_in_the_guide_is_checked() {
    let guide = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../guide");
    let entries = fs::read_dir(&guide).unwrap().flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    assert_eq!(files.count(), ARTICLES.len());
    for stem in ARTICLES {
        let text = fs::read_to_string(guide.join(format!("{stem}.md"))).unwrap();
        assert_eq!(faults_in(&text), [""; 0], "in {stem}.md");
    }
}

#[test]
fn a_wrong_or_unsourced_number_is_a_fault() {
    assert!(faults_in("125 fps rises [48.5](?fps=125 \"apex\") units.").is_empty());
    assert_eq!(
        faults_in("It rises [48.4](?fps=125 \"apex\") units, 3.6 more."),
        ["?fps=125 gives 48.5, not 48.4", "nothing checks 3.6"]
    );
    assert_eq!(
        faults_in("[48.5](?fps=125,333 \"apex\")"),
        ["apex is not one number"]
    );
}
