//! Turns `equations.tex` into MathML, so that no page has to download a reader of TeX.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, RenderConfig, Storage, push_mathml};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=equations.tex");
    let config = RenderConfig {
        display_mode: DisplayMode::Block,
        ..RenderConfig::default()
    };
    let text = fs::read_to_string("equations.tex")?;
    let lines = text.lines().filter(|line| !line.starts_with('%'));
    let mut constants = String::new();
    for (name, tex) in lines.filter_map(|line| line.split_once(' ')) {
        let storage = Storage::new();
        let events = Parser::new(tex, &storage).collect::<Result<Vec<_>, _>>()?;
        let mut mathml = String::new();
        push_mathml(
            &mut mathml,
            events.into_iter().map(Ok::<_, std::fmt::Error>),
            config,
        )?;
        constants += &format!("const {name}: [&str; 2] = [{tex:?}, {mathml:?}];\n");
    }
    let written = Path::new(&env::var("OUT_DIR")?).join("equations.rs");
    Ok(fs::write(written, constants)?)
}
