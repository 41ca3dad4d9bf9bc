//! Turning a figure's map, and pointing at it. Neither needs the Worker.

use hangtime_charts::{Area, Layout};
use hangtime_figure::{Model, Position};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::figure::Figure;
use crate::study::js::{JsResult, parse, to_js};

/// How a map has been drawn, with all that its link left open.
#[derive(Serialize, Tsify)]
pub(super) struct MapDrawing {
    area: Area,
    turn: f32,
    tilt: f32,
    span: f64,
    centre: [f32; 3],
    cut: f32,
    /// The z of the lowest floor, and of the highest.
    heights: [f32; 2],
}

impl MapDrawing {
    pub fn of(figure: &hangtime_figure::Figure, layout: &Layout) -> Option<Self> {
        let (panel, model) = model_of(figure)?;
        let area = layout.area(panel)?;
        let [left, right] = [area.left, area.right].map(|x| layout.values(panel, [x, 0.0]));
        let middle = [
            area.left.midpoint(area.right),
            area.top.midpoint(area.bottom),
        ];
        Some(Self {
            area,
            turn: model.camera.turn?,
            tilt: model.camera.tilt?,
            span: right?[0] - left?[0],
            centre: level_with_centre(figure, layout, middle)?,
            cut: model.camera.cut?,
            heights: model.extent(),
        })
    }
}

fn model_of(figure: &hangtime_figure::Figure) -> Option<(usize, &Model)> {
    let mut panels = figure.panels.iter().enumerate();
    panels.find_map(|(index, panel)| Some((index, panel.model.as_deref()?)))
}

fn level_with_centre(
    figure: &hangtime_figure::Figure,
    layout: &Layout,
    pixel: [f64; 2],
) -> Option<Position> {
    let (panel, model) = model_of(figure)?;
    let point = layout.values(panel, pixel)?.map(|part| part as f32);
    let centre = model.camera.centre.or(model.subject.first().copied())?;
    Some(
        model
            .camera
            .projection()
            .meet(point, centre, [0.0, 0.0, 1.0]),
    )
}

#[wasm_bindgen]
impl Figure {
    /// Points the camera as a link says. It shows once the figure is laid out again.
    pub fn look(&mut self, link: &str, is_moving: bool) -> JsResult<()> {
        for model in self
            .figure
            .panels
            .iter_mut()
            .flat_map(|panel| &mut panel.model)
        {
            model.is_moving = is_moving;
        }
        self.figure.look(&parse(link)?.camera());
        Ok(())
    }

    /// The pin or the floor at a pixel.
    #[wasm_bindgen(unchecked_return_type = "Pick | null")]
    pub fn pick(&self, x: f64, y: f64) -> JsResult<JsValue> {
        to_js(
            &self
                .layout()
                .and_then(|layout| layout.pick(&self.figure, [x, y])),
        )
    }

    /// What is at a pixel, and as high as the picture's centre.
    #[wasm_bindgen(js_name = levelWithCentre)]
    pub fn level_with_centre(&self, x: f64, y: f64) -> Option<Vec<f32>> {
        level_with_centre(&self.figure, self.layout()?, [x, y]).map(Vec::from)
    }
}
