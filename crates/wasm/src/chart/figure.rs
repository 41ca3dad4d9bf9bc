//! A finished figure: its words, its exports, and its drawing.

use hangtime_charts::{Area, Frame, Heights, Layer, Layout, Palette};
use hangtime_figure::{
    Cell, Column, Footnote, Formula, Headings, Ink, Mark, Note, Offer, PanelKind,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::Sheet;
use super::map::MapDrawing;
use crate::study::js::{JsResult, decode, to_js};

#[wasm_bindgen(js_name = seriesColour)]
pub fn series_colour(series: u8, dark: bool) -> String {
    Palette::of(dark).css(Ink::Series(series))
}

#[wasm_bindgen]
pub struct Figure {
    pub(crate) figure: hangtime_figure::Figure,
    /// How the figure was last laid out.
    sheet: Option<Sheet>,
    held_ends: Option<[f64; 4]>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Words<'a> {
    title: &'a str,
    hides_title: bool,
    caption: &'a str,
    /// The width of its picture.
    width: f64,
    sentence: &'a str,
    details: &'a [String],
    /// What is shown in the sentence's place.
    subtitle: &'a str,
    link: &'a str,
    notes: &'a [Note],
    related: &'a [Offer],
    formulas: Vec<&'a Formula>,
    file_stem: String,
    dark: bool,
    /// The first and the last second of its motion.
    motion: Option<[f32; 2]>,
    /// Whether what moves is players, and not only dots on curves.
    has_players: bool,
    /// Whether it shows hops that the reader could steer.
    can_steer: bool,
    /// The ids of the panels on show, and then of the others that could be.
    panels: Vec<&'a str>,
    spare_panels: &'a [String],
    /// The name and the heading of each of the table's columns, and then of those left out.
    columns: Vec<(&'a str, String)>,
    spare_columns: Vec<(&'a str, String)>,
}

/// Some of a table's rows, as a reader sees them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TablePage<'a> {
    total_rows: usize,
    columns: Vec<TableColumn<'a>>,
    rows: Vec<Vec<String>>,
    /// For each cell of the page.
    footnotes: Vec<Vec<Option<ShownFootnote<'a>>>>,
    /// For each cell of the page: the query that it links to.
    links: Vec<Vec<Option<&'a str>>>,
    /// For each row of the page: whether the sentence advises it.
    marked: Vec<bool>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TableColumn<'a> {
    name: &'a str,
    heading: String,
    /// Whether the column says what the marked rows advise, or why.
    is_advice: bool,
    is_text: bool,
}

#[derive(Serialize, Tsify)]
pub(crate) struct ShownFootnote<'a> {
    game: &'a str,
    brief: &'a str,
    /// All of it, as plain text.
    text: String,
    /// What it says besides the game and the place.
    remark: &'a str,
    /// The function, variable or constant, and the address of its line.
    code: Option<(&'a str, String)>,
}

impl<'a> ShownFootnote<'a> {
    pub fn of(footnote: &'a Footnote) -> Self {
        let code = footnote.code.as_ref();
        Self {
            game: &footnote.game,
            brief: &footnote.brief,
            text: footnote.plain(),
            remark: &footnote.text,
            code: code.map(|code| (&*code.symbol, code.address())),
        }
    }
}

/// A drawn figure's size, and where it can be dragged.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Drawing<'a> {
    width: f64,
    height: f64,
    heights: Heights,
    /// Nothing moves below this y.
    motion_bottom: f64,
    zoomable: Vec<Zoomable>,
    handles: Vec<Handle<'a>>,
    editable: Option<Editable>,
    map: Option<MapDrawing>,
}

/// The panel in which a reader can redraw the place.
#[derive(Serialize, Tsify)]
struct Editable {
    area: Area,
    /// The values at its left and right, and at its bottom and top.
    x: [f64; 2],
    y: [f64; 2],
}

impl Editable {
    fn of(figure: &hangtime_figure::Figure, layout: &Layout) -> Option<Self> {
        let panel = figure.panels.iter().position(|panel| panel.is_editable)?;
        let area = layout.area(panel)?;
        let low = layout.values(panel, [area.left, area.bottom])?;
        let high = layout.values(panel, [area.right, area.top])?;
        let [x, y] = [0, 1].map(|axis| [low[axis], high[axis]]);
        Some(Self { area, x, y })
    }
}

#[derive(Serialize, Tsify)]
struct Zoomable {
    panel: usize,
    area: Area,
    /// Whether its x axis can be zoomed, and its y.
    axes: [bool; 2],
}

#[derive(Serialize, Tsify)]
struct Handle<'a> {
    panel: usize,
    spot: [f64; 2],
    /// The names of the settings that its x and y are.
    settings: &'a [String; 2],
}

impl<'a> Drawing<'a> {
    fn of(figure: &'a hangtime_figure::Figure, layout: &Layout) -> Self {
        let mut zoomable = Vec::new();
        let mut handles = Vec::new();
        for (panel, plotted) in figure.panels.iter().enumerate() {
            let axes = [plotted.zoomable, figure.lead_panel() == Some(panel)];
            if let Some(area) = layout.area(panel).filter(|_| axes.contains(&true)) {
                zoomable.push(Zoomable { panel, area, axes });
            }
            for mark in &plotted.marks {
                if let Mark::Handle { at, settings } = mark
                    && let Some(spot) = layout.spot(panel, *at)
                {
                    handles.push(Handle {
                        panel,
                        spot,
                        settings,
                    });
                }
            }
        }
        Self {
            width: layout.width,
            height: layout.height,
            heights: layout.heights(),
            motion_bottom: layout.motion_bottom(figure),
            zoomable,
            handles,
            editable: Editable::of(figure, layout),
            map: MapDrawing::of(figure, layout),
        }
    }
}

fn with_held_ends(
    figure: &hangtime_figure::Figure,
    ends: [f64; 4],
) -> Option<hangtime_figure::Figure> {
    let mut held = figure.clone();
    let panel = held.panels.iter_mut().find(|panel| panel.is_editable)?;
    [panel.x.min, panel.x.max, panel.y.min, panel.y.max] = ends.map(Some);
    Some(held)
}

fn named(columns: &[Column]) -> Vec<(&str, String)> {
    let columns = columns.iter();
    columns
        .map(|column| (column.name.as_str(), column.title(Headings::Words)))
        .collect()
}

impl Figure {
    pub(crate) fn of(figure: hangtime_figure::Figure) -> Self {
        Self {
            figure,
            sheet: None,
            held_ends: None,
        }
    }

    pub(super) fn layout(&self) -> Option<&Layout> {
        Some(&self.sheet.as_ref()?.layout)
    }

    fn paint_layer(&self, canvas: HtmlCanvasElement, layer: Layer) -> JsResult<()> {
        let paint = |sheet: &Sheet| sheet.paint(&self.figure, layer, canvas);
        self.sheet.as_ref().map_or(Ok(()), paint)
    }

    /// The table's rows of these indexes.
    fn page_of(&self, indexes: &[usize]) -> JsResult<JsValue> {
        let table = &self.figure.table;
        let columns = table.columns.iter().enumerate();
        let columns = columns.map(|(index, column)| TableColumn {
            name: &column.name,
            heading: column.title(Headings::Words),
            is_advice: table.advice_columns.contains(&column.name),
            is_text: table.is_text(index),
        });
        let rows = table.shown_rows_at(indexes.iter().copied(), Headings::Words);
        let footnotes = |&row: &usize| {
            let cells = table.columns.iter().map(|column| column.footnote(row));
            cells
                .map(|footnote| footnote.map(ShownFootnote::of))
                .collect()
        };
        let links = |&row: &usize| table.rows[row].iter().map(Cell::link).collect();
        let is_marked = |index| table.marked.contains(index);
        to_js(&TablePage {
            total_rows: table.rows.len(),
            columns: columns.collect(),
            rows: rows.collect(),
            footnotes: indexes.iter().map(footnotes).collect(),
            links: indexes.iter().map(links).collect(),
            marked: indexes.iter().map(is_marked).collect(),
        })
    }
}

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> JsResult<Figure> {
        Ok(Self::of(decode(bytes)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Words")]
    pub fn words(&self) -> JsResult<JsValue> {
        let figure = &self.figure;
        let has_panel = |kind| figure.panels.iter().any(|panel| panel.kind == kind);
        to_js(&Words {
            motion: figure.motion(),
            has_players: [PanelKind::Place, PanelKind::Overhead, PanelKind::Map]
                .into_iter()
                .any(has_panel),
            can_steer: has_panel(PanelKind::Overhead) && !figure.link.is_empty(),
            title: &figure.title,
            hides_title: figure.hides_title,
            caption: &figure.caption,
            width: figure.picture_width(),
            sentence: &figure.sentence,
            details: &figure.details,
            subtitle: figure.shown_subtitle(),
            panels: figure.panels.iter().map(|panel| &*panel.id).collect(),
            spare_panels: &figure.spare_panels,
            columns: named(&figure.table.columns),
            spare_columns: named(&figure.table.spare_columns),
            link: &figure.link,
            notes: &figure.notes,
            related: &figure.related,
            formulas: figure.formulas(),
            file_stem: figure.file_stem(),
            dark: figure.theme == hangtime_figure::Theme::Dark,
        })
    }

    #[wasm_bindgen(js_name = tablePage, unchecked_return_type = "TablePage")]
    pub fn table_page(&self, first: usize, count: usize) -> JsResult<JsValue> {
        let indexes = (first..self.figure.table.rows.len()).take(count);
        self.page_of(&indexes.collect::<Vec<_>>())
    }

    /// Only the rows that the sentence advises.
    #[wasm_bindgen(js_name = markedRows, unchecked_return_type = "TablePage")]
    pub fn marked_rows(&self) -> JsResult<JsValue> {
        self.page_of(&self.figure.table.marked)
    }

    /// The place of the first advised row in the whole table, or 0 if there are none.
    #[wasm_bindgen(js_name = firstMarkedRow)]
    pub fn first_marked_row(&self) -> usize {
        self.figure.table.marked.first().copied().unwrap_or(0)
    }

    /// Marks the inspected step, at the place and the time that `Study.inspect` gave.
    pub fn mark(&mut self, markers: &[u8], seconds: f32) -> JsResult<()> {
        self.figure.markers = decode(markers)?;
        self.figure.inspected_seconds = Some(seconds);
        Ok(())
    }

    pub fn unmark(&mut self) {
        self.figure.markers.clear();
        self.figure.inspected_seconds = None;
    }

    /// Four numbers stand in for the ends of the editable panel's x and y, until it is given none.
    #[wasm_bindgen(js_name = holdEnds)]
    pub fn hold_ends(&mut self, ends: &[f64]) {
        self.held_ends = ends.try_into().ok();
    }

    /// Decides where everything goes, with the canvas' fonts. A `picture` has its title and settings
    /// too, and loses its handles for good.
    #[wasm_bindgen(js_name = layOut, unchecked_return_type = "Drawing")]
    pub fn lay_out(
        &mut self,
        canvas: &HtmlCanvasElement,
        width: f64,
        pixel_ratio: f64,
        dark: bool,
        picture: bool,
        height: Option<f64>,
    ) -> JsResult<JsValue> {
        let frame = if picture { Frame::Picture } else { Frame::Bare };
        if picture {
            self.figure.ready_for_print();
        }
        let held = self
            .held_ends
            .and_then(|ends| with_held_ends(&self.figure, ends));
        let sheet = Sheet::new(
            held.as_ref().unwrap_or(&self.figure),
            canvas,
            [width, pixel_ratio],
            height,
            frame,
            Palette::of(dark),
        )?;
        let drawing = Drawing::of(&self.figure, &sheet.layout);
        self.sheet = Some(sheet);
        to_js(&drawing)
    }

    /// Sizes the canvas' pixels, and draws the still picture as it was last laid out.
    pub fn paint(&self, canvas: HtmlCanvasElement) -> JsResult<()> {
        self.paint_layer(canvas, Layer::Still)
    }

    /// As `paint`, for all that stays put while the figure plays.
    #[wasm_bindgen(js_name = paintBackdrop)]
    pub fn paint_backdrop(&self, canvas: HtmlCanvasElement) -> JsResult<()> {
        self.paint_layer(canvas, Layer::Backdrop)
    }

    /// Draws what moves over whatever the canvas holds, and leaves its size alone.
    #[wasm_bindgen(js_name = paintMotion)]
    pub fn paint_motion(&self, canvas: HtmlCanvasElement, seconds: f32) -> JsResult<()> {
        self.paint_layer(canvas, Layer::Motion(seconds))
    }

    /// The pixel of a point of a panel.
    pub fn spot(&self, panel: usize, x: f32, y: f32) -> Option<Vec<f64>> {
        self.layout()?.spot(panel, [x, y]).map(Vec::from)
    }

    /// The pixel of the first player in a panel that is seen from above.
    #[wasm_bindgen(js_name = firstPlayer)]
    pub fn first_player(&self, panel: usize) -> Option<Vec<f64>> {
        self.layout()?
            .first_player(&self.figure, panel)
            .map(Vec::from)
    }

    /// The point of a panel at a pixel.
    pub fn values(&self, panel: usize, x: f64, y: f64) -> Option<Vec<f64>> {
        self.layout()?.values(panel, [x, y]).map(Vec::from)
    }

    #[wasm_bindgen(unchecked_return_type = "Readout | null")]
    pub fn readout(&self, x: f64, y: f64) -> JsResult<JsValue> {
        let readout = |sheet: &Sheet| sheet.layout.readout(&self.figure, sheet.palette, [x, y]);
        to_js(&self.sheet.as_ref().and_then(readout))
    }

    #[wasm_bindgen(js_name = trackLengths)]
    pub fn track_lengths(&self) -> Vec<u32> {
        let lengths = self
            .layout()
            .map(|layout| layout.track_lengths(&self.figure));
        lengths.unwrap_or_default()
    }

    #[wasm_bindgen(js_name = readoutAt, unchecked_return_type = "Readout | null")]
    pub fn readout_at(&self, track: usize, stop: usize) -> JsResult<JsValue> {
        let readout = |sheet: &Sheet| {
            sheet
                .layout
                .readout_at(&self.figure, sheet.palette, track, stop)
        };
        to_js(&self.sheet.as_ref().and_then(readout))
    }
}
