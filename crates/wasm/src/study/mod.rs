//! Computing a figure, and what that needs. Every build has this.

pub(crate) mod job;
pub(crate) mod js;
mod panics;

pub(crate) use panics::report_panics;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
