//! Reading a link. It forgives whatever chat, wikis and people do to one, but replaces no value.

use std::str::FromStr;

use hangtime_figure::{Note, Offer};
use percent_encoding::percent_decode_str;

use super::{Link, MOST_SERIES, Refusal};
use crate::settings::{Kind, SETTINGS, Setting, Value, excerpt, nearest};

const MOST_BYTES: usize = 16_384;
const MOST_REPORTED: usize = 8;

impl FromStr for Link {
    type Err = Refusal;

    /// Takes a whole address or only its query.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.len() > MOST_BYTES {
            return Err(format!(
                "The link is {} bytes long, but the limit is {MOST_BYTES}.",
                text.len()
            )
            .into());
        }
        let mut reader = Reader {
            link: Self::empty(),
            faults: Vec::new(),
            mended: Vec::new(),
        };
        let mut unknown = Vec::new();
        for pair in query_of(text)
            .split('&')
            .filter(|pair| !pair.trim().is_empty())
        {
            let (name, value) = pair
                .split_once('=')
                .map_or((pair, None), |(name, value)| (name, Some(value)));
            let name = decode(name)
                .unwrap_or_else(|| name.into())
                .trim()
                .to_ascii_lowercase();
            match Setting::find(&name) {
                Some(setting) => reader.read_list(setting, value),
                None if name.starts_with("utm_") || matches!(name.as_str(), "fbclid" | "gclid") => {
                }
                None => unknown.push(name),
            }
        }
        reader.link.warnings = unknown
            .iter()
            .take(MOST_REPORTED)
            .map(|name| unknown_name(name))
            .collect();
        reader.finish()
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
    percent_decode_str(&text.replace('+', " "))
        .decode_utf8()
        .ok()
        .map(Into::into)
}

fn unknown_name(name: &str) -> Note {
    let names: Vec<_> = SETTINGS.iter().map(|setting| setting.name).collect();
    let guess = nearest(name, &names, usize::MAX).unwrap_or_default();
    format!(
        "\"{}\" is not a setting, so it is ignored. The nearest is {guess}.",
        excerpt(name)
    )
    .into()
}

/// Reads on past a fault, mending `link`, so that all faults are named and one fix covers them.
pub(super) struct Reader {
    pub link: Link,
    pub faults: Vec<String>,
    pub mended: Vec<&'static Setting>,
}

impl Reader {
    fn fault(&mut self, setting: &'static Setting, message: String) {
        if !self.faults.contains(&message) {
            self.faults.push(message);
        }
        if self.mended.iter().all(|known| known.name != setting.name) {
            self.mended.push(setting);
        }
    }

    pub fn read_value(&mut self, setting: &'static Setting, text: &str) -> Option<Value> {
        setting.read(text).unwrap_or_else(|bad| {
            self.fault(setting, bad.message);
            bad.nearest
        })
    }

    fn read_list(&mut self, setting: &'static Setting, text: Option<&str>) {
        let name = setting.name;
        if !self.link.list(setting).is_empty() {
            return self.fault(
                setting,
                format!("{name} is given twice. Give it once; a list is written {name}=a,b."),
            );
        }
        let bare = if matches!(setting.kind, Kind::Flag) {
            "1"
        } else {
            ""
        };
        let Some(text) = decode(text.unwrap_or(bare)) else {
            return self.fault(
                setting,
                format!(
                    "{name} is not percent-encoded UTF-8: it must be {}.",
                    setting.allowed()
                ),
            );
        };
        let mut items: Vec<&str> = if matches!(setting.kind, Kind::Text { .. }) {
            vec![&text]
        } else {
            text.split(',').collect()
        };
        if items.len() > 1 && !setting.takes_list {
            self.fault(
                setting,
                format!(
                    "{name} can't be the list \"{}\": it must be {}.",
                    excerpt(&text),
                    setting.allowed()
                ),
            );
            items.truncate(1);
        }
        if items.len() > MOST_SERIES {
            self.fault(
                setting,
                format!(
                    "{name} has {} values, but a list may have {MOST_SERIES} at most.",
                    items.len()
                ),
            );
            items.truncate(MOST_SERIES);
        }
        *self.link.list_mut(setting) = items
            .into_iter()
            .map(|item| self.read_value(setting, item))
            .collect();
    }

    /// Checks the settings against each other.
    pub fn finish(mut self) -> Result<Link, Refusal> {
        self.check_lengths();
        self.check_series();
        self.check_range();
        if self.faults.is_empty() {
            return Ok(self.link);
        }
        let link = self.link.to_string();
        let label = match self.mended.as_slice() {
            [setting] => match link
                .split('&')
                .find(|pair| pair.split('=').next() == Some(setting.name))
            {
                Some(pair) => format!("Use {}", excerpt(pair)),
                None => format!("Use the default {}", setting.name),
            },
            _ => "Mend these and keep the rest".into(),
        };
        self.faults.truncate(MOST_REPORTED);
        Err(Refusal {
            message: self.faults.join(" "),
            fix: Some(Offer { label, link }),
        })
    }

    fn check_lengths(&mut self) {
        let mut lists = SETTINGS
            .iter()
            .filter(|setting| self.link.list(setting).len() > 1)
            .collect::<Vec<_>>()
            .into_iter();
        let Some(first) = lists.next() else { return };
        let count = self.link.list(first).len();
        for setting in lists {
            let length = self.link.list(setting).len();
            if length != count {
                let (name, other) = (setting.name, first.name);
                self.fault(
                    setting,
                    format!("{name} has {length} values but {other} has {count}: lists must be equally long."),
                );
                self.link.list_mut(setting).resize(count, None);
            }
        }
    }

    fn check_series(&mut self) {
        let count = self.link.series_count();
        for series in (0..count)
            .map(|index| self.link.unlabelled_series(index))
            .collect::<Vec<_>>()
        {
            let mut refuse = |name: &str, allowed: &str, mended: Option<f64>| {
                let (setting, value) = (Setting::named(name), series.number(name));
                self.fault(
                    setting,
                    format!("{name} can't be \"{value}\": it must be {allowed}."),
                );
                self.link
                    .put(setting, Some(series.index), mended.map(Value::Number));
            };
            let fps = series.number("fps");
            if fps < 1.0 && (fps != 0.0 || series.word("clock") != "cap") {
                refuse(
                    "fps",
                    "from 1 to 10000, or 0 (uncapped) under clock=cap",
                    None,
                );
            }
            let fastest = f64::from(series.profile().coordinate_limit) - 1.0;
            if series.number("start_speed") > fastest {
                refuse(
                    "start_speed",
                    &format!("from 0 to {fastest} in {}", series.profile().label),
                    Some(fastest),
                );
            }
            if series.index == 0 && series.number("focus") > count as f64 {
                refuse("focus", &format!("a series from 1 to {count}"), None);
            }
        }
    }

    fn check_range(&mut self) {
        let view = self.link.view();
        let [low, high] = view.range_limits;
        for (name, end) in ["min", "max"].into_iter().zip(self.link.range()) {
            if let Some(end) = end.filter(|end| !(low..=high).contains(end)) {
                let setting = Setting::named(name);
                self.fault(
                    setting,
                    format!(
                        "{name} can't be \"{end}\": in view={} it must be from {low} to {high}.",
                        view.name
                    ),
                );
                self.link
                    .put(setting, None, Some(Value::Number(end.clamp(low, high))));
            }
        }
        if let [Some(min), Some(max)] = self.link.range()
            && max - min < view.narrowest_range
        {
            let message = format!(
                "min is {min} and max is {max}, but max must be at least {} more than min.",
                view.narrowest_range
            );
            for setting in ["min", "max"].map(Setting::named) {
                self.fault(setting, message.clone());
                self.link.put(setting, None, None);
            }
        }
    }
}
