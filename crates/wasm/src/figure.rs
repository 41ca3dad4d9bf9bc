//! A finished figure: its words, its exports, and its drawing.

use hangtime_charts::{Area, Frame, Layout, Palette};
use hangtime_figure::{Ink, Mark, Note};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::{Outcome, canvas, error, to_js};

/// A series' colour and dashes.
#[wasm_bindgen(js_name = seriesStyle)]
pub fn series_style(series: u8, dark: bool) -> Outcome<JsValue> {
    to_js(&(
        Palette::of(dark).css(Ink::Series(series)),
        Palette::dashes(series),
    ))
}

#[wasm_bindgen]
pub struct Figure {
    pub(crate) figure: hangtime_figure::Figure,
    /// How it was last drawn.
    drawn: Option<(Layout, &'static Palette)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Words<'a> {
    title: &'a str,
    sentence: &'a str,
    link: &'a str,
    notes: &'a [Note],
    file_stem: String,
    dark: bool,
}

/// Where a drawn figure can be dragged.
#[derive(Serialize)]
struct Drawing<'a> {
    width: f64,
    height: f64,
    zoomable: Vec<(usize, Area)>,
    handles: Vec<(usize, [f64; 2], &'a [String; 2])>,
}

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Outcome<Figure> {
        Ok(Self {
            figure: postcard::from_bytes(bytes)
                .map_err(|_| error("These bytes are not a figure."))?,
            drawn: None,
        })
    }

    pub fn words(&self) -> Outcome<JsValue> {
        let hangtime_figure::Figure {
            title,
            sentence,
            link,
            notes,
            theme,
            ..
        } = &self.figure;
        to_js(&Words {
            title,
            sentence,
            link,
            notes,
            file_stem: self.figure.file_stem(),
            dark: *theme == hangtime_figure::Theme::Dark,
        })
    }

    /// The number of rows; each column's name and whether it is text; and some rows as a reader sees them.
    #[wasm_bindgen(js_name = tablePage)]
    pub fn table_page(&self, first: usize, count: usize) -> Outcome<JsValue> {
        let table = &self.figure.table;
        let columns: Vec<_> = table
            .columns
            .iter()
            .enumerate()
            .map(|(index, column)| (&column.name, table.is_text(index)))
            .collect();
        to_js(&(
            table.rows.len(),
            columns,
            table
                .shown_rows()
                .skip(first)
                .take(count)
                .collect::<Vec<_>>(),
        ))
    }

    /// Takes the inspected step's place from its diagram.
    #[wasm_bindgen(js_name = markLike)]
    pub fn mark_like(&mut self, diagram: &mut Figure) {
        self.figure.markers = std::mem::take(&mut diagram.figure.markers);
    }

    pub fn unmark(&mut self) {
        self.figure.markers.clear();
    }

    /// Sizes the canvas' pixels and draws on it. A `picture` has its title and settings too.
    pub fn draw(
        &mut self,
        canvas: HtmlCanvasElement,
        width: f64,
        pixel_ratio: f64,
        dark: bool,
        picture: bool,
    ) -> Outcome<JsValue> {
        let (frame, palette) = (
            if picture { Frame::Picture } else { Frame::Bare },
            Palette::of(dark),
        );
        let (layout, _) = self.drawn.insert((
            canvas::draw(&self.figure, canvas, width, pixel_ratio, frame, palette)?,
            palette,
        ));
        let mut drawing = Drawing {
            width: layout.width,
            height: layout.height,
            zoomable: Vec::new(),
            handles: Vec::new(),
        };
        for (index, panel) in self.figure.panels.iter().enumerate() {
            drawing.zoomable.extend(
                layout
                    .area(index)
                    .filter(|_| panel.zoomable)
                    .map(|area| (index, area)),
            );
            for mark in &panel.marks {
                if let Mark::Handle { at, settings } = mark {
                    drawing
                        .handles
                        .extend(layout.spot(index, *at).map(|spot| (index, spot, settings)));
                }
            }
        }
        to_js(&drawing)
    }

    /// The point of a panel at a pixel.
    pub fn values(&self, panel: usize, x: f64, y: f64) -> Option<Vec<f64>> {
        self.drawn.as_ref()?.0.values(panel, [x, y]).map(Vec::from)
    }

    pub fn readout(&self, x: f64, y: f64) -> Outcome<JsValue> {
        to_js(
            &self
                .drawn
                .as_ref()
                .and_then(|(layout, palette)| layout.readout(&self.figure, palette, [x, y])),
        )
    }

    #[wasm_bindgen(js_name = trackLengths)]
    pub fn track_lengths(&self) -> Vec<u32> {
        self.drawn
            .as_ref()
            .map(|(layout, _)| layout.track_lengths(&self.figure))
            .unwrap_or_default()
    }

    #[wasm_bindgen(js_name = readoutAt)]
    pub fn readout_at(&self, track: usize, stop: usize) -> Outcome<JsValue> {
        to_js(
            &self.drawn.as_ref().and_then(|(layout, palette)| {
                layout.readout_at(&self.figure, palette, track, stop)
            }),
        )
    }
}
