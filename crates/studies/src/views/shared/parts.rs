//! Each series' part in an answer, and the one clause that they make together.

use hangtime_links::Series;

use super::naming::Naming;
use super::numbers::{greatest, least};
use super::words::{grouped, listed};

/// Of more results than this, a sentence gives only the least and the greatest.
const MAX_RESULTS: usize = 4;

/// What is said of one series.
pub enum Part {
    /// "a jump rises" "48.53" " units". Series with the same lead share it, and the unit.
    Amount {
        lead: String,
        /// What it is ranked by.
        value: f64,
        number: String,
        unit: String,
    },
    /// "there is no jump".
    Clause(String),
    /// "for distance" and what to do for it. Series with the same purpose share it.
    For(String, Box<Part>),
}

impl Part {
    /// `unit` has its own leading space, if it needs one.
    pub fn amount(lead: &str, value: f64, number: String, unit: &str) -> Self {
        let unit = match number.as_str() {
            "1" => unit.replacen("units", "unit", 1),
            _ => unit.into(),
        };
        Self::Amount {
            lead: lead.into(),
            value,
            number,
            unit,
        }
    }

    pub fn clause(clause: &str) -> Self {
        Self::Clause(clause.into())
    }

    pub fn for_purpose(self, purpose: &str) -> Self {
        Self::For(purpose.into(), Box::new(self))
    }
}

/// One result of [`Part::Amount`], with the series that have it.
struct Reading<'a> {
    value: f64,
    number: &'a str,
    unit: &'a str,
    whose: Vec<&'a Series>,
}

impl Naming<'_> {
    /// "a jump rises 44.89 units at 60 fps and 48.53 at 125 fps". There is a part for each series.
    pub fn join(self, parts: impl IntoIterator<Item = Part>) -> String {
        let parts: Vec<_> = parts.into_iter().collect();
        self.join_some(parts.iter().zip(self.all).collect())
    }

    fn join_some(self, parts: Vec<(&Part, &Series)>) -> String {
        let mut amounts = Vec::new();
        let mut clauses = Vec::new();
        let mut purposes = Vec::new();
        for (part, series) in parts {
            match part {
                Part::Amount {
                    lead,
                    value,
                    number,
                    unit,
                } => amounts.push((lead, ((&**number, &**unit), (*value, series)))),
                Part::Clause(clause) => clauses.push((clause, series)),
                Part::For(purpose, part) => purposes.push((purpose, (&**part, series))),
            }
        }
        let mut said = Vec::new();
        for (purpose, parts) in grouped(purposes) {
            said.push(format!("{purpose}, {}", self.join_some(parts)));
        }
        for (lead, results) in grouped(amounts) {
            let reading = |((number, unit), members): (_, Vec<(f64, _)>)| Reading {
                value: members[0].0,
                number,
                unit,
                whose: members.into_iter().map(|(_, series)| series).collect(),
            };
            let readings: Vec<_> = grouped(results).into_iter().map(reading).collect();
            said.push(format!("{lead} {}", self.readings(&readings)));
        }
        for (clause, whose) in grouped(clauses) {
            said.push(match whose.len() == self.all.len() && whose.len() > 1 {
                true => format!("{}, {clause}", self.after(&whose).trim_start()),
                false => self.before(&whose, clause),
            });
        }
        said.join("; ")
    }

    fn readings(self, readings: &[Reading]) -> String {
        let said = |reading: &Reading, is_first: bool| {
            let unit = if is_first { reading.unit } else { "" };
            format!("{}{unit}{}", reading.number, self.after(&reading.whose))
        };
        let value = |reading: &&Reading| Some(reading.value);
        match least(readings, value).zip(greatest(readings, value)) {
            Some(((low, _), (high, _))) if readings.len() > MAX_RESULTS => {
                format!("between {} and {}", said(low, true), said(high, false))
            }
            _ => listed(
                readings
                    .iter()
                    .enumerate()
                    .map(|(index, it)| said(it, index == 0)),
            ),
        }
    }
}
