//! Names in a link that are not settings. They are most often misspelt ones, so they are kept.

use hangtime_figure::{Note, Offer};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::check::{Checker, MAX_REPORTED};
use super::read::read_list;
use super::values::Query;
use crate::settings::{Kind, excerpt, guesses};

/// All but what a written link uses.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b',');

/// Both parts are decoded.
#[derive(Clone)]
pub(super) struct Stray {
    pub name: String,
    pub value: Option<String>,
}

impl Stray {
    fn written(&self) -> String {
        match &self.value {
            Some(value) => format!("{}={}", encoded(&self.name), encoded(value)),
            None => encoded(&self.name),
        }
    }
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// A link in which a stray has been given a setting's name.
struct Respelling {
    name: &'static str,
    /// Whether the setting took the stray's value as it was.
    fits: bool,
    offer: Offer,
}

impl Query {
    /// The written form, followed by the strays. It is what an offer to the reader should link to.
    pub fn with_strays(&self) -> String {
        let strays = self
            .strays
            .iter()
            .map(|stray| format!("&{}", stray.written()));
        self.to_string() + &strays.collect::<String>()
    }

    /// A note on each of the first few strays, which offers the name that was likely meant, and one on
    /// each doubt.
    pub fn warnings(&self) -> Vec<Note> {
        let strays = (0..self.strays.len().min(MAX_REPORTED)).map(|index| self.warning(index));
        let doubts = self.doubts.iter().cloned().map(Note::from);
        strays.chain(doubts).collect()
    }

    fn warning(&self, index: usize) -> Note {
        let typed = &self.strays[index].name;
        let guesses = guesses(typed, self.grammar.all_names().map(|name| (name, name)));
        let typos = guesses.iter().filter(|guess| guess.is_typo);
        let respellings = typos.filter_map(|guess| self.respelt(index, guess.meaning));
        // The value tells apart names that are alike, such as `gap` and `game`.
        let (nearest, offer) = match respellings.min_by_key(|respelling| !respelling.fits) {
            Some(Respelling { name, offer, .. }) => (name, offer),
            None => (guesses[0].meaning, self.without(index)),
        };
        let typed = excerpt(typed);
        Note {
            text: format!(
                "\"{typed}\" is not a setting, so it is ignored. The nearest is {nearest}."
            ),
            offer: Some(offer),
        }
    }

    fn without(&self, index: usize) -> Offer {
        let mut rest = self.clone();
        rest.strays.remove(index);
        Offer {
            label: "Remove it".into(),
            link: rest.with_strays(),
        }
    }

    /// The stray's value replaces any that the setting has, and is mended if it must be. `None` if
    /// nothing is left of it.
    fn respelt(&self, index: usize, name: &'static str) -> Option<Respelling> {
        let (setting, switch) = self.grammar.find_or_switch(name)?;
        // Not from the written form, which leaves out what is a default only in the wrong view or game.
        let mut checker = Checker::new(self.clone());
        let stray = checker.query.strays.remove(index);
        checker.query.clear(&[setting]);
        let value = stray.value.as_deref().map(encoded);
        read_list(&mut checker, setting, switch, value.as_deref(), false);
        // Nearly any word could be a map's name, which outside a map is no sign of what was meant.
        let is_idle_name = matches!(setting.kind, Kind::Map) && !setting.is_in(&self.view().scope);
        let fits = checker.is_faultless() && !is_idle_name;
        let mended = checker.mended();
        let has_value = mended.list(setting).iter().any(Option::is_some);
        has_value.then(|| Respelling {
            name,
            fits,
            offer: Offer {
                label: format!("Use {}", excerpt(&mended.written_pair(setting))),
                link: mended.with_strays(),
            },
        })
    }
}
