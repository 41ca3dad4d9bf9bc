//! A figure as text to take elsewhere.

use hangtime_figure::{Site, Snippet, TableFormat};
use wasm_bindgen::prelude::*;

use super::named;
use crate::chart::figure::Figure;
use crate::chart::js::{Outcome, error};

#[wasm_bindgen(js_name = pictureWidth)]
pub fn picture_width() -> f64 {
    hangtime_charts::PICTURE_WIDTH
}

#[wasm_bindgen]
impl Figure {
    pub fn table(&self, format: &str) -> Outcome<String> {
        Ok(self
            .figure
            .table_as(named("format", format, &TableFormat::NAMED)?))
    }

    pub fn snippet(&self, format: &str, site: &str) -> Outcome<String> {
        Ok(self.figure.snippet(
            named("format", format, &Snippet::NAMED)?,
            &site.parse().map_err(error)?,
        ))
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
