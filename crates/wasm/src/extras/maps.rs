//! Finding the maps in a file, and holding some for links and recordings to name.

use std::rc::Rc;

use hangtime_map::{Entry, Listing, MapWorld, Maps, Mask, Packing, Pieces, Shape};
use hangtime_studies::CHECKSUM_DIGITS;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::study::js::{JsResult, error, to_js};
use crate::study::source::Source;

/// A .bsp or a .pk3, of which only what is asked for is loaded.
#[wasm_bindgen]
pub struct MapFile(Pieces);

/// Either the ranges of the file that must be added, or its maps.
#[derive(Default, Serialize, Tsify)]
struct MapListing {
    wants: Vec<[u64; 2]>,
    maps: Vec<MapEntry>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MapEntry {
    name: String,
    range: [u64; 2],
    is_deflated: bool,
    /// Its length and its CRC-32 once it is unpacked, or nothing.
    check: Vec<u64>,
    /// Why it must not be loaded.
    refusal: Option<String>,
}

impl From<Entry> for MapEntry {
    fn from(entry: Entry) -> Self {
        Self {
            refusal: entry.check_length().err().map(|fault| fault.to_string()),
            range: [entry.range.start, entry.range.end],
            is_deflated: entry.packing.is_deflated,
            check: entry
                .packing
                .check
                .map_or(Vec::new(), |(length, crc)| vec![length, crc.into()]),
            name: entry.name,
        }
    }
}

#[wasm_bindgen]
impl MapFile {
    #[wasm_bindgen(constructor)]
    pub fn new(length: f64) -> Self {
        Self(Pieces::new(length as u64))
    }

    pub fn add(&mut self, offset: f64, bytes: Vec<u8>) {
        self.0.add(offset as u64, bytes);
    }

    #[wasm_bindgen(unchecked_return_type = "MapListing")]
    pub fn list(&mut self, file_name: &str) -> JsResult<JsValue> {
        let mut listing = MapListing::default();
        match self.0.list(file_name).map_err(error)? {
            Listing::Wants(ranges) => listing
                .wants
                .extend(ranges.into_iter().map(|range| [range.start, range.end])),
            Listing::Done(entries) => listing.maps.extend(entries.into_iter().map(MapEntry::from)),
        }
        to_js(&listing)
    }
}

/// Maps by name. It begins with the project's own.
#[wasm_bindgen]
#[derive(Default)]
pub struct MapSet(pub(super) Maps);

#[wasm_bindgen]
impl MapSet {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a `MapEntry`, with the bytes of its range. It is not read until it is needed.
    pub fn add(&mut self, name: &str, bytes: Vec<u8>, is_deflated: bool, check: &[f64]) {
        let check = check
            .first_chunk()
            .map(|&[length, crc]| (length as u64, crc as u32));
        let entry = Entry {
            name: name.into(),
            range: 0..bytes.len() as u64,
            packing: Packing { is_deflated, check },
        };
        self.0.add(name, move || entry.read(&bytes));
    }

    pub fn extend(&mut self, others: &Self) {
        self.0.extend(&others.0);
    }

    /// Reads a map, and gives its SHA-256.
    pub fn read(&self, name: &str) -> JsResult<String> {
        let map = self
            .0
            .get(name)
            .map_err(|fault| error(format!("{name}: {fault}")))?;
        Ok(map.sha256.clone())
    }

    /// Sweeps a box through a map, with all its solid models in place or none, so that a test can hold this
    /// build to the measured sweeps. `path` is the start, the end and the box's corners. It gives the fraction,
    /// the end and the normal.
    pub fn sweep(
        &self,
        name: &str,
        has_solids: bool,
        mask: u32,
        path: &[f32],
    ) -> JsResult<Vec<f32>> {
        let map = self.0.get(name).map_err(error)?;
        let [from, to, min, max] = [0, 1, 2, 3].map(|index| path.as_chunks::<3>().0[index].into());
        let solids = map.entities.solids.iter().filter(|_| has_solids);
        let world = MapWorld::new(
            &map,
            &Vec::from_iter(solids.map(|solid| solid.placed)),
            false,
        );
        let sweep = world
            .trace(&Shape::new(min, max, Mask(mask)), from, to)
            .sweep;
        Ok([
            &[sweep.fraction][..],
            &sweep.end(from, to).to_array(),
            &sweep.normal.to_array(),
        ]
        .concat())
    }

    /// As much of a SHA-256 as a link has.
    #[wasm_bindgen(js_name = checksumDigits)]
    pub fn checksum_digits() -> usize {
        CHECKSUM_DIGITS
    }
}

#[wasm_bindgen]
impl Source {
    #[wasm_bindgen(js_name = addMaps)]
    pub fn add_maps(&mut self, maps: &MapSet) {
        self.files.push(Rc::new(maps.0.clone()));
    }
}
