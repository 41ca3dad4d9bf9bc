//! A figure as text to take elsewhere.

use hangtime_figure::{Site, SnippetMarkup, TableMarkup};
use wasm_bindgen::prelude::*;

use super::named;
use crate::chart::figure::Figure;
use crate::chart::js::{Outcome, error, refused};
use crate::chart::link;

#[wasm_bindgen(js_name = pictureWidth)]
pub fn picture_width() -> f64 {
    hangtime_charts::PICTURE_WIDTH
}

#[wasm_bindgen]
impl Figure {
    pub fn table(&self, format: &str) -> Outcome<String> {
        Ok(self
            .figure
            .table_in(named("format", format, TableMarkup::NAMED)?))
    }

    pub fn snippet(&self, format: &str, site: &str, sliders: Vec<String>) -> Outcome<String> {
        let kind = named("format", format, SnippetMarkup::NAMED)?;
        let sliders: Vec<_> = sliders.iter().map(String::as_str).collect();
        Ok(self
            .figure
            .snippet_in(kind, &site.parse().map_err(error)?, &sliders))
    }

    /// A theme changes no number, so the figure needn't be worked out again.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, theme: &str) -> Outcome<()> {
        let link = link::parse(&self.figure.link)?;
        let link = link.try_with("theme", None, theme).map_err(refused)?;
        self.figure.theme = link.theme();
        self.figure.link = link.to_string();
        Ok(())
    }

    pub fn address(&self, site: &str) -> Outcome<String> {
        Ok(site
            .parse::<Site>()
            .map_err(error)?
            .explorer(&self.figure.link))
    }

    pub fn svg(&self, width: f64, site: Option<String>) -> Outcome<String> {
        let site: Option<Site> = site.map(|site| site.parse()).transpose().map_err(error)?;
        Ok(hangtime_charts::svg(&self.figure, width, site.as_ref()))
    }
}
