//! Putting a wasm module's functions in the order that compresses best.
//!
//! Gzip finds repeats only within 32 kB, and wasm-bindgen leaves the functions in order of size. With
//! like functions side by side, the same code is a smaller download.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike in so far as they share runs of this many bytes.
const RUN_BYTES: usize = 5;
/// A run that more functions have than this is near at hand wherever they go.
const MAX_HOLDERS: usize = 60;
/// A function counts for less as this many bytes come after it.
const FADE_BYTES: f64 = 30_000.0;

pub fn for_compression(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                let imports = section.into_imports().flatten();
                imported = imports
                    .filter(|it| matches!(it.ty, TypeRef::Func(_)))
                    .count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut new_indexes: Vec<_> = (0..(imported + order.len()) as u32).collect();
    for (new, old) in order.iter().enumerate() {
        new_indexes[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Reordering { order, new_indexes }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The bodies' places, each followed by the one that is most like what has lately gone before.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut runs = vec![Vec::new(); bodies.len()];
    for (place, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN_BYTES) {
            let others = holders.entry(run).or_default();
            if others.last() != Some(&place) {
                others.push(place);
                runs[place].push(run);
            }
        }
    }
    let mut likeness = vec![0.0_f64; bodies.len()];
    let mut left: Vec<_> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while let Some(best) =
        (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]]))
    {
        let next = left.swap_remove(best);
        order.push(next);
        let fade = FADE_BYTES / (FADE_BYTES + bodies[next].len() as f64);
        likeness.iter_mut().for_each(|value| *value *= fade);
        let shared = runs[next].iter().map(|run| &holders[run]);
        for others in shared.filter(|others| others.len() <= MAX_HOLDERS) {
            for &other in others {
                likeness[other] += 1.0 / (others.len() * (runs[other].len() + 20)) as f64;
            }
        }
    }
    order
}

struct Reordering {
    /// The old place of each function that has a body.
    order: Vec<usize>,
    /// Each function's new index, by its old one. Imported functions come first, and keep theirs.
    new_indexes: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, reencode::Error> {
        Ok(self.new_indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), reencode::Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), reencode::Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(code, bodies[old].clone())?;
        }
        Ok(())
    }
}
