//! `hangtime-minify FILE...` minifies ES modules in place.
//!
//! It is apart from the xtask so that `cargo xtask serve` needn't wait for its library to build.

use std::{env, fs};

use anyhow::{Context, Result, bail};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::mangler::Mangler;
use oxc::parser::Parser;
use oxc::span::SourceType;

fn main() -> Result<()> {
    for path in env::args_os().skip(1) {
        let source = fs::read_to_string(&path)?;
        let script = minified(&source).with_context(|| path.display().to_string())?;
        fs::write(path, script)?;
    }
    Ok(())
}

/// It shortens names and drops comments, but rewrites no syntax, which an older browser might lack.
fn minified(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("{error}");
    }
    let names = Mangler::new().build(&parsed.program);
    let writer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(Some(names.scoping))
        .with_private_member_mappings(Some(names.class_private_mappings));
    Ok(writer.build(&parsed.program).code)
}
