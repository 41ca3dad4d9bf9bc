use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike if they share runs of this many bytes.
const RUN: usize = 6;
/// How many of the functions just placed the next is compared with.
const MEMORY: usize = 10;

/// The same module with its functions in another order. Gzip looks back only 32 kB, so it finds
/// far more to share when like functions are neighbours.
pub fn with_like_functions_together(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                imported = imports
                    .into_imports()
                    .flatten()
                    .filter(|import| matches!(import.ty, TypeRef::Func(_)))
                    .count();
            }
            Payload::CodeSectionEntry(body) => bodies.push(&wasm[body.range()]),
            _ => {}
        }
    }
    let order = by_likeness(&bodies);
    let mut new_index: Vec<u32> = (0..(imported + order.len()) as u32).collect();
    for (place, &old) in order.iter().enumerate() {
        new_index[imported + old] = (imported + place) as u32;
    }
    let mut module = wasm_encoder::Module::new();
    Reorder { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let reordered = module.finish();
    wasmparser::validate(&reordered)?;
    Ok(reordered)
}

/// Greedily: next comes the function that shares most of its runs with the last few.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&index) {
                holders.push(index);
            }
        }
    }
    // For each function, how many runs it shares with each other one. Common runs say nothing.
    let mut shared = vec![vec![0_u32; bodies.len()]; bodies.len()];
    for holders in holders.values().filter(|holders| holders.len() < 40) {
        holders
            .iter()
            .for_each(|&one| holders.iter().for_each(|&other| shared[one][other] += 1));
    }
    let (mut order, mut left): (Vec<usize>, Vec<usize>) = (Vec::new(), (0..bodies.len()).collect());
    while let Some(place) = (0..left.len()).max_by_key(|&place| {
        let runs: u32 = order
            .iter()
            .rev()
            .take(MEMORY)
            .map(|&placed| shared[placed][left[place]])
            .sum();
        runs as usize * 1000 / (bodies[left[place]].len() + 50)
    }) {
        order.push(left.remove(place));
    }
    order
}

struct Reorder {
    order: Vec<usize>,
    new_index: Vec<u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, reencode::Error> {
        Ok(self.new_index[old as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), reencode::Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .iter()
            .for_each(|&old| _ = out.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        out: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), reencode::Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(out, bodies[old].clone()))
    }
}
