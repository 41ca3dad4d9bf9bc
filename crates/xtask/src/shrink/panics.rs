//! In WebAssembly a panic's message goes nowhere, yet its text, its source location and the code
//! that formats it are all downloaded. Stable Rust has no switch for that.

use walrus::ir::{Instr, InstrSeq, Unreachable, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, Function, FunctionId, Module};

/// Functions that only format a message and abort.
const PANICS: [&str; 6] = [
    "core::panicking::",
    "slice_error_fail",
    "slice_index_fail",
    "unwrap_failed",
    "expect_failed",
    "raw_vec::handle_error",
];
/// Formatters that only the standard library's panic messages use.
const THEIR_FORMATTERS: [&str; 3] = ["<char as core", "<f64 as core", "Range<usize> as core"];

/// Makes each panic trap at once, and drops what only panics used.
pub fn drop_panic_messages(module: &mut Module) {
    let is_named = |function: &Function, parts: &[&str]| {
        function
            .name
            .as_ref()
            .is_some_and(|name| parts.iter().any(|part| name.contains(part)))
    };
    let mut trap = Trap(
        module
            .funcs
            .iter()
            .filter(|function| is_named(function, &PANICS))
            .map(Function::id)
            .collect(),
    );
    let is_formatter = |function: &&Function| {
        is_named(function, &THEIR_FORMATTERS) && is_named(function, &["fmt::Debug>::fmt"])
    };
    let formatters: Vec<_> = module
        .funcs
        .iter()
        .filter(is_formatter)
        .map(Function::id)
        .collect();
    for (id, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut trap, function, function.entry_block());
        // Their addresses are taken, so they can be emptied but not removed.
        if formatters.contains(&id) {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);

    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(address)),
            ..
        } = data.kind
        {
            blank_locations(&mut data.value, address as usize);
        }
    }
}

struct Trap(Vec<FunctionId>);

impl VisitorMut for Trap {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let is_panic = |instruction: &Instr| matches!(instruction, Instr::Call(call) if self.0.contains(&call.func));
        let Some(call) = block
            .instrs
            .iter()
            .position(|(instruction, _)| is_panic(instruction))
        else {
            return;
        };
        block.instrs.truncate(call);
        while matches!(
            block.instrs.last(),
            Some((Instr::Const(_) | Instr::LocalGet(_), _))
        ) {
            block.instrs.pop();
        }
        block
            .instrs
            .push((Unreachable {}.into(), Default::default()));
    }
}

/// Zeroes each `Location` in data that is loaded at `address`: the address and length of a name
/// that ends in `.rs`, then a line and a column.
fn blank_locations(data: &mut [u8], address: usize) {
    let word = |data: &[u8], at: usize| {
        u32::from_le_bytes([data[at], data[at + 1], data[at + 2], data[at + 3]]) as usize
    };
    let mut dead = Vec::new();
    for at in (0..data.len().saturating_sub(15)).filter(|at| (address + at).is_multiple_of(4)) {
        let Some(start) = word(data, at).checked_sub(address) else {
            continue;
        };
        let name = start..start + word(data, at + 4);
        if data
            .get(name.start..=name.end)
            .is_some_and(|name| name.ends_with(b".rs\0") && name.len() < 200)
        {
            dead.extend([at..at + 16, name]);
        }
    }
    dead.into_iter().for_each(|range| data[range].fill(0));
}
