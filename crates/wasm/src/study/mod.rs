//! Computing a figure, and what that needs. Both builds have this.

pub(crate) mod js;
mod panics;
pub(crate) mod source;
pub(crate) mod task;

pub(crate) use panics::report_panics;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
