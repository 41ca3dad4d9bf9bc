//! Any long work, in slices.

use hangtime_studies::Progress;
use wasm_bindgen::prelude::*;

use super::js::{JsResult, encode, refused};

/// Work under way. Freeing it cancels it.
#[wasm_bindgen]
pub struct Task {
    task: hangtime_studies::Task<JsValue>,
    /// How much of the present stage is done, from 0 to 1.
    #[wasm_bindgen(readonly)]
    pub fraction: f64,
    preview: JsValue,
}

impl Task {
    /// Wraps a task, whose result JavaScript gets as the object that `wrap` makes of it.
    pub(crate) fn of<T: 'static, Object: Into<JsValue>>(
        task: hangtime_studies::Task<T>,
        wrap: impl FnOnce(T) -> Object + 'static,
    ) -> Self {
        Self {
            task: task.map(|result| wrap(result).into()),
            fraction: 0.0,
            preview: JsValue::UNDEFINED,
        }
    }
}

#[wasm_bindgen]
impl Task {
    /// Runs for about this many steps. It gives nothing until the task is done, and then its result.
    pub fn advance(&mut self, steps: u32) -> JsResult<JsValue> {
        match self.task.advance(steps).map_err(refused)? {
            Progress::Done(result) => Ok(result),
            Progress::Working { fraction, preview } => {
                self.fraction = fraction;
                self.preview = preview.map_or(Ok(JsValue::UNDEFINED), |figure| encode(&*figure))?;
                Ok(JsValue::UNDEFINED)
            }
        }
    }

    /// The quick part of a figure, if the last slice finished it.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array | undefined")]
    pub fn preview(&self) -> JsValue {
        self.preview.clone()
    }
}
