//! Reading a link, computing its figure and drawing it. Both builds have this.

mod canvas;
pub(crate) mod figure;
pub(crate) mod js;
pub(crate) mod link;
mod panics;
pub(crate) mod study;

pub(crate) use panics::report_panics;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
