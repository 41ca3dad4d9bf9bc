//! Reading a link. It forgives whatever chat, wikis and people do to one, but replaces no value.

use percent_encoding::percent_decode_str;

use super::check::Checker;
use super::grammar::Grammar;
use super::stray::Stray;
use super::values::Query;
use crate::error::LinkError;
use crate::settings::{
    Declaration, Kind, MAX_SERIES, SettingRef, Switch, Value, excerpt, is_list_of_outlines,
    read_marks, without_punctuation,
};

const MAX_BYTES: usize = 16_384;

impl Query {
    /// Takes a whole address or only its query.
    pub fn read(grammar: &'static Grammar, text: &str) -> Result<Self, LinkError> {
        Self::read_unchecked(grammar, text)?.finish()
    }

    /// Reads a query that is of `view` unless it names another.
    pub fn read_as(
        grammar: &'static Grammar,
        text: &str,
        view: &'static str,
    ) -> Result<Self, LinkError> {
        let mut checker = Self::read_unchecked(grammar, text)?;
        let named = checker.query.list_mut(grammar.view_setting);
        if named.iter().all(Option::is_none) {
            *named = vec![Some(Value::Word(view))];
        }
        checker.finish()
    }

    fn read_unchecked(grammar: &'static Grammar, text: &str) -> Result<Checker, LinkError> {
        if text.len() > MAX_BYTES {
            return Err(LinkError::TooLong {
                bytes: text.len(),
                limit: MAX_BYTES,
            });
        }
        let mut checker = Checker::new(Self::new(grammar));
        let query = query_of(text);
        let pairs = query.split('&').filter(|pair| !pair.trim().is_empty());
        let pairs: Vec<_> = pairs.map(name_and_value).collect();
        let is_recoded = !query.contains(',') && has_encoded_list(grammar, &pairs);
        for (name, value) in pairs {
            if let Some((setting, switch)) = grammar.find_or_switch(&name) {
                read_list(&mut checker, setting, switch, value, is_recoded);
            } else if !is_tracker(&name) && (!name.is_empty() || value.is_some()) {
                let value = value.map(|value| decode(value).unwrap_or_else(|| value.into()));
                checker.query.strays.push(Stray { name, value });
            }
        }
        Ok(checker)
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

fn name_and_value(pair: &str) -> (String, Option<&str>) {
    let (name, value) = match pair.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (pair, None),
    };
    let name = decode(name).unwrap_or_else(|| name.into());
    (without_punctuation(&name).to_ascii_lowercase(), value)
}

/// Whether some program has encoded a list's commas, and so those between labels too.
fn has_encoded_list(grammar: &Grammar, pairs: &[(String, Option<&str>)]) -> bool {
    pairs.iter().any(|(name, value)| {
        let has_no_text = |setting: SettingRef| {
            !matches!(
                setting.kind,
                Kind::Text { .. } | Kind::Marks | Kind::Outline
            )
        };
        grammar.find(name).is_some_and(has_no_text)
            && value
                .and_then(decode)
                .is_some_and(|list| list.contains(','))
    })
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

/// `text` is `None` for a bare name.
pub(super) fn read_list(
    checker: &mut Checker,
    setting: &Declaration,
    switch: Option<&Switch>,
    text: Option<&str>,
    is_recoded: bool,
) {
    let name = setting.name;
    let bare = if matches!(setting.kind, Kind::Flag) || switch.is_some() {
        "1"
    } else {
        ""
    };
    let raw = text.unwrap_or(bare);
    let Some(text) = decode(raw) else {
        let allowed = setting.kind.allowed();
        let message = format!("{name} is not percent-encoded UTF-8: it must be {allowed}.");
        return checker.fault(setting, message);
    };
    // A comma that is encoded is part of a label.
    let pieces: Vec<_> = raw.split(',').filter_map(decode).collect();
    let pieces: Vec<_> = pieces.iter().map(String::as_str).collect();
    let items: Vec<&str> = match setting.kind {
        Kind::Text { .. } if setting.takes_list && is_recoded => text.split(',').collect(),
        Kind::Text { .. } if setting.takes_list => pieces.clone(),
        Kind::Text { .. } => vec![&text],
        Kind::Outline if !is_list_of_outlines(without_punctuation(&text)) => vec![&text],
        kind if kind.is_itself_a_list() => vec![&text],
        _ => items_of(checker, setting, &text),
    };
    if items.len() > 1 && !setting.takes_list {
        let list = excerpt(&text);
        let allowed = setting.kind.allowed();
        let message = format!("{name} can't be the list \"{list}\": it must be {allowed}.");
        checker.fault(setting, message);
    }
    let most = if setting.takes_list { MAX_SERIES } else { 1 };
    if setting.takes_list && items.len() > most {
        let count = items.len();
        checker.fault(
            setting,
            format!("{name} has {count} values, but a list may have {most} at most."),
        );
    }
    let values = items.iter().take(most).map(|&item| match setting.kind {
        _ if let Some(switch) = switch => checker.read_switch(setting, switch, item),
        Kind::Marks if raw.contains(':') => checker.accept(setting, item, read_marks(&pieces)),
        // With a capital it is a name like any other.
        Kind::Text { .. } if setting.takes_list && item.trim() == "default" => None,
        _ => checker.read_value(setting, item),
    });
    let values: Vec<_> = values.collect();

    let earlier = checker.query.list(setting);
    if !earlier.is_empty() && *earlier == values {
        return;
    }
    if !earlier.is_empty() {
        let advice = if setting.takes_list {
            format!("; a list is written {name}=a,b")
        } else {
            String::new()
        };
        let also = switch.map_or(String::new(), |switch| format!(", once as {}", switch.name));
        checker.fault(
            setting,
            format!("{name} is given twice{also}. Give it once{advice}."),
        );
    }
    let list = checker.query.list_mut(setting);
    if list.iter().all(Option::is_none) {
        list.clear();
    }
    list.extend(values);
    list.truncate(most);
}

fn items_of<'a>(checker: &mut Checker, setting: &Declaration, text: &'a str) -> Vec<&'a str> {
    let name = setting.name;
    let text = without_punctuation(text);
    let split = |text: &'a str, separators: &[char]| -> Vec<&'a str> {
        let items = text.split(separators).map(str::trim);
        items.filter(|item| !item.is_empty()).collect()
    };
    let items = split(text, &[',', ';']);
    let pieces = split(text, &[',', ';', ' ', '/', '|']);
    let is_number = |piece: &&str| piece.parse::<f64>().is_ok();
    let is_thousands =
        |piece: &&str| piece.len() == 3 && piece.starts_with('0') && piece.parse::<u32>().is_ok();
    let typed = excerpt(text);
    if items.is_empty() {
        vec![text]
    } else if !setting.takes_list || !matches!(setting.kind, Kind::Number(_)) {
        items
    } else if pieces.iter().skip(1).any(is_thousands) {
        let doubt =
            format!("{name}={typed} is read as a list. For one number, leave out the comma.");
        checker
            .query
            .doubts
            .extend((items.len() > 1).then_some(doubt));
        items
    } else if pieces.len() > items.len() && pieces.iter().all(is_number) {
        checker.fault(
            setting,
            format!("{name} can't be \"{typed}\": a list is written with commas."),
        );
        pieces
    } else {
        items
    }
}
