//! Reading a link. It forgives whatever chat, wikis and people do to one, but replaces no value.

use hangtime_figure::Note;
use percent_encoding::percent_decode_str;

use super::check::{Checker, MOST_REPORTED};
use super::grammar::Grammar;
use super::query::Query;
use crate::refusal::{Cause, Refusal};
use crate::settings::{Declaration, Kind, MOST_SERIES, excerpt, nearest};

const MOST_BYTES: usize = 16_384;

impl Query {
    /// Takes a whole address or only its query.
    pub fn read(grammar: &'static Grammar, text: &str) -> Result<Self, Refusal> {
        if text.len() > MOST_BYTES {
            return Err(Cause::LinkTooLong {
                bytes: text.len(),
                most: MOST_BYTES,
            }
            .into());
        }
        let mut checker = Checker::new(Self::new(grammar));
        for pair in query_of(text)
            .split('&')
            .filter(|pair| !pair.trim().is_empty())
        {
            let (name, value) = match pair.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (pair, None),
            };
            let name = decode(name).unwrap_or_else(|| name.into());
            let name = name.trim().to_ascii_lowercase();
            if let Some(setting) = grammar.find(&name) {
                read_list(&mut checker, setting, value);
            } else if !is_tracker(&name) && checker.query.warnings.len() < MOST_REPORTED {
                checker.query.warnings.push(unknown_name(grammar, &name));
            }
        }
        checker.finish()
    }
}

fn query_of(text: &str) -> String {
    let mut text = text.trim();
    let first_equals = text.find('=').unwrap_or(text.len());
    match text[..first_equals].rfind(['?', '#']) {
        Some(mark) => text = &text[mark + 1..],
        None if text[..first_equals].contains("://") => text = "",
        None => {}
    }
    // What follows a later `#` is either more settings or an anchor in the page.
    let mut parts = text.split('#');
    let mut query = parts.next().unwrap_or_default().to_string();
    for part in parts.filter(|part| part.contains('=')) {
        query = format!("{query}&{part}");
    }
    while query.contains("&amp;") {
        query = query.replace("&amp;", "&");
    }
    query
}

fn decode(text: &str) -> Option<String> {
    let spaced = text.replace('+', " ");
    percent_decode_str(&spaced)
        .decode_utf8()
        .ok()
        .map(Into::into)
}

fn is_tracker(name: &str) -> bool {
    name.starts_with("utm_") || matches!(name, "fbclid" | "gclid")
}

fn unknown_name(grammar: &Grammar, name: &str) -> Note {
    let names: Vec<_> = grammar
        .settings
        .iter()
        .map(|setting| setting.name)
        .collect();
    let guess = nearest(name, &names, usize::MAX).unwrap_or_default();
    let name = excerpt(name);
    format!("\"{name}\" is not a setting, so it is ignored. The nearest is {guess}.").into()
}

/// `text` is `None` for a bare name.
fn read_list(checker: &mut Checker, setting: &Declaration, text: Option<&str>) {
    let name = setting.name;
    if !checker.query.list(setting).is_empty() {
        let message = format!("{name} is given twice. Give it once; a list is written {name}=a,b.");
        return checker.fault(setting, message);
    }
    let bare = if matches!(setting.kind, Kind::Flag) {
        "1"
    } else {
        ""
    };
    let Some(text) = decode(text.unwrap_or(bare)) else {
        let allowed = setting.kind.allowed();
        let message = format!("{name} is not percent-encoded UTF-8: it must be {allowed}.");
        return checker.fault(setting, message);
    };
    let mut items: Vec<&str> = match setting.kind {
        Kind::Text { .. } => vec![&text],
        _ => text.split(',').collect(),
    };
    if items.len() > 1 && !setting.takes_list {
        let list = excerpt(&text);
        let allowed = setting.kind.allowed();
        let message = format!("{name} can't be the list \"{list}\": it must be {allowed}.");
        checker.fault(setting, message);
        items.truncate(1);
    }
    if items.len() > MOST_SERIES {
        let count = items.len();
        let message =
            format!("{name} has {count} values, but a list may have {MOST_SERIES} at most.");
        checker.fault(setting, message);
        items.truncate(MOST_SERIES);
    }
    let values = items.iter().map(|item| checker.read_value(setting, item));
    *checker.query.list_mut(setting) = values.collect();
}
