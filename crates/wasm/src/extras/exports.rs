//! A figure as text to take elsewhere.

use hangtime_figure::{Headings, Site, SnippetMarkup, TableMarkup};
use wasm_bindgen::prelude::*;

use super::named;
use crate::chart::figure::Figure;
use crate::study::js::{JsResult, error};

#[wasm_bindgen]
impl Figure {
    pub fn table(&self, format: &str, headings: &str) -> JsResult<String> {
        let markup = named("format", format, TableMarkup::NAMED)?;
        let headings = named("headings", headings, Headings::NAMED)?;
        Ok(self.figure.table_in(markup, headings))
    }

    pub fn snippet(&self, format: &str, site: &str, sliders: Vec<String>) -> JsResult<String> {
        let kind = named("format", format, SnippetMarkup::NAMED)?;
        let sliders: Vec<_> = sliders.iter().map(String::as_str).collect();
        Ok(self
            .figure
            .snippet_in(kind, &site.parse().map_err(error)?, &sliders))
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
