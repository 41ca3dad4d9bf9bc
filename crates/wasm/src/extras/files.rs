//! Telling a user's files apart, and holding one that has been read.

use std::any::Any;
use std::rc::Rc;

use hangtime_files::FileKind;
use hangtime_studies::File;
use wasm_bindgen::prelude::*;

use crate::chart::link::KINDS;
use crate::study::js::{JsResult, error};
use crate::study::source::Source;

fn name_of(kind: FileKind) -> Option<String> {
    let (name, _) = KINDS.into_iter().find(|(_, known)| *known == kind)?;
    Some(name.into())
}

/// The kind of a dropped file, from its name and some bytes at each end, if any page opens it.
#[wasm_bindgen(js_name = kindOfDropped)]
pub fn kind_of_dropped(name: &str, start: &[u8], end: &[u8]) -> Option<String> {
    name_of(FileKind::of_dropped(name, start, end)?)
}

/// The kind of a file within a folder, if it is worth opening.
#[wasm_bindgen(js_name = kindInFolder)]
pub fn kind_in_folder(path: &str) -> Option<String> {
    name_of(FileKind::in_folder(path)?)
}

/// A file that has been read, for sources to use.
#[wasm_bindgen]
pub struct OpenFile {
    file: Rc<dyn File>,
    summarise: fn(&OpenFile) -> JsResult<JsValue>,
}

impl OpenFile {
    pub(super) fn new(file: impl File, summarise: fn(&Self) -> JsResult<JsValue>) -> Self {
        let file = Rc::new(file);
        Self { file, summarise }
    }

    pub(super) fn get<T: File>(&self) -> JsResult<Rc<T>> {
        let file = (Rc::clone(&self.file) as Rc<dyn Any>).downcast();
        file.map_err(|_| error("That is another kind of file."))
    }
}

#[wasm_bindgen]
impl OpenFile {
    /// What the page needs to know of the file. Each kind has its own.
    pub fn summary(&self) -> JsResult<JsValue> {
        (self.summarise)(self)
    }
}

#[wasm_bindgen]
impl Source {
    pub fn add(&mut self, open: &OpenFile) {
        self.files.push(Rc::clone(&open.file));
    }
}
