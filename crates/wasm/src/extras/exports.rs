//! A figure as text to take elsewhere.

use hangtime_core::Game;
use hangtime_figure::{FormulaMarkup, Headings, Site, SnippetMarkup, TableMarkup};
use wasm_bindgen::prelude::*;

use super::named;
use crate::chart::figure::{Figure, ShownFootnote};
use crate::study::js::{JsResult, error, to_js};

/// Where a game has a rule, or how else that is known.
#[wasm_bindgen(unchecked_return_type = "ShownFootnote")]
pub fn footnote(game: &str, rule: &str) -> JsResult<JsValue> {
    let mut games = Game::ALL.iter().copied();
    let known = games.find(|known| known.profile().name == game);
    let footnote = known.and_then(|game| hangtime_sources::footnote(game, rule));
    let footnote =
        footnote.ok_or_else(|| error(format!("no source is listed for {rule} in {game}")))?;
    to_js(&ShownFootnote::of(&footnote))
}

#[wasm_bindgen]
impl Figure {
    pub fn table(&self, format: &str, headings: &str, site: Option<String>) -> JsResult<String> {
        let site: Option<Site> = site.map(|site| site.parse()).transpose().map_err(error)?;
        let markup = named("format", format, TableMarkup::NAMED)?;
        let headings = named("headings", headings, Headings::NAMED)?;
        Ok(self.figure.table_linked_to(site.as_ref(), markup, headings))
    }

    pub fn snippet(&self, format: &str, site: &str, sliders: Vec<String>) -> JsResult<String> {
        let kind = named("format", format, SnippetMarkup::NAMED)?;
        let sliders: Vec<_> = sliders.iter().map(String::as_str).collect();
        Ok(self
            .figure
            .snippet_in(kind, &site.parse().map_err(error)?, &sliders))
    }

    /// Its formulas, with a blank line between.
    pub fn formulas(&self, format: &str) -> JsResult<String> {
        let markup = named("format", format, FormulaMarkup::NAMED)?;
        let formulas = self.figure.formulas().into_iter();
        Ok(Vec::from_iter(formulas.map(|formula| formula.written_in(markup))).join("\n"))
    }

    pub fn address(&self, site: &str) -> JsResult<String> {
        Ok(site
            .parse::<Site>()
            .map_err(error)?
            .explorer(&self.figure.link))
    }

    pub fn svg(&self, width: f64, site: Option<String>) -> JsResult<String> {
        let site: Option<Site> = site.map(|site| site.parse()).transpose().map_err(error)?;
        Ok(hangtime_charts::svg(&self.figure, width, site.as_ref()))
    }
}
