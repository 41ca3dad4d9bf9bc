//! Names in a link that are not settings. They are most often misspelt ones, so they are kept.

use hangtime_figure::{Note, Offer};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::check::MOST_REPORTED;
use super::query::Query;
use crate::settings::{excerpt, nearest};

/// All but what a written link uses.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b',');
/// A name that is further than this from any setting's is no slip of the fingers.
const MOST_SLIPS: usize = 2;

/// Both parts are decoded.
#[derive(Clone)]
pub(super) struct Stray {
    pub name: String,
    pub value: Option<String>,
}

impl Stray {
    fn written(&self) -> String {
        let encoded = |text| utf8_percent_encode(text, ESCAPED).to_string();
        match &self.value {
            Some(value) => format!("{}={}", encoded(&self.name), encoded(value)),
            None => encoded(&self.name),
        }
    }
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
        let names: Vec<_> = self
            .grammar
            .settings
            .iter()
            .map(|setting| setting.name)
            .collect();
        let warning = |(index, stray): (usize, &Stray)| {
            let guess = nearest(&stray.name, &names, usize::MAX).unwrap_or_default();
            let name = excerpt(&stray.name);
            let meant = nearest(&stray.name, &names, MOST_SLIPS);
            Note {
                text: format!(
                    "\"{name}\" is not a setting, so it is ignored. The nearest is {guess}."
                ),
                offer: meant
                    .and_then(|meant| self.respelt(index, meant))
                    .or_else(|| Some(self.without(index))),
            }
        };
        let strays = self.strays.iter().enumerate().take(MOST_REPORTED);
        let doubts = self.doubts.iter().cloned().map(Note::from);
        strays.map(warning).chain(doubts).collect()
    }

    fn without(&self, index: usize) -> Offer {
        let mut rest = self.clone();
        rest.strays.remove(index);
        Offer {
            label: "Remove it".into(),
            link: rest.with_strays(),
        }
    }

    /// `None` if the link would then be a bad one.
    fn respelt(&self, index: usize, name: &str) -> Option<Offer> {
        let mut renamed = self.clone();
        renamed.strays[index].name = name.into();
        let mended = Self::read(self.grammar, &renamed.with_strays()).ok()?;
        Some(Offer {
            label: format!("Use {}", excerpt(&renamed.strays[index].written())),
            link: mended.with_strays(),
        })
    }
}
