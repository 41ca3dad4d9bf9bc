//! A figure as something to cite, and as a file that a wiki describes.

use serde::{Deserialize, Serialize};

use crate::prose::Prose;
use crate::{Code, Figure, Site, VERSION, escape};

/// As much of a commit's hash as people quote.
const SHORT_HASH: usize = 7;

/// What an answer rests on in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Basis {
    /// The game's name.
    pub game: String,
    /// How its movement was checked, to follow that name.
    pub evidence: String,
    /// The functions and constants that decide the answer. A game whose source is closed has none.
    pub code: Vec<Code>,
}

impl Basis {
    fn written_in(&self, prose: Prose) -> String {
        let game = prose.text(&self.game);
        if self.code.is_empty() {
            return format!("{game} movement: {}.", prose.text(&self.evidence));
        }
        let named = |code: &Code| match prose {
            Prose::Plain => format!("{} at {}", code.symbol, code.place()),
            _ => prose.link(&code.symbol, &code.address()),
        };
        let mut repositories: Vec<String> = Vec::new();
        for Code {
            repository, commit, ..
        } in &self.code
        {
            let at_commit = format!("{repository}, commit {}", &commit[..SHORT_HASH]);
            if !repositories.contains(&at_commit) {
                repositories.push(at_commit);
            }
        }
        let names = Vec::from_iter(self.code.iter().map(named)).join(", ");
        format!("{game} source: {names} ({}).", repositories.join("; "))
    }
}

impl Figure {
    /// The title, the version, the link and what the answer rests on, on one line.
    pub(crate) fn citation_in(&self, prose: Prose, site: &Site) -> String {
        let address = site.explorer(&self.readers_link());
        let work = format!("Hangtime {VERSION}");
        let work = match prose {
            Prose::Plain => format!("{work}, <{address}>"),
            _ => prose.link(&work, &address),
        };
        let title = prose.text(self.title.trim());
        let stop = if title.ends_with(['?', '!', '.']) {
            ""
        } else {
            "."
        };
        let basis = self
            .basis
            .iter()
            .map(|basis| format!(" {}", basis.written_in(prose)));
        format!("\"{title}{stop}\" {work}.{}", String::from_iter(basis))
    }

    /// Wikitext with no template, since few wikis have the same ones.
    pub(crate) fn file_page(&self, site: &Site) -> String {
        let [caption, sentence, settings] =
            [&self.caption, &self.sentence, &self.settings].map(|text| escape::wikitext(text));
        let basis = self
            .basis
            .iter()
            .map(|basis| format!("** {}\n", basis.written_in(Prose::Wikitext)));
        format!(
            "== Summary ==\n\
             * Description: {caption} {sentence}\n\
             * Source: {}\n\
             * Method: Drawn by Hangtime {VERSION}, which steps the game's movement a frame at a time. \
             It is not a screenshot.\n\
             {}\
             * Settings: {settings}\n\
             * Corrections: {}\n",
            Prose::Wikitext.link("This figure in Hangtime", &site.explorer(&self.link)),
            String::from_iter(basis),
            Prose::Wikitext.link("Hangtime's changelog", &site.file("manual/CHANGELOG.html")),
        )
    }
}
