//! Turns the two tables into a Rust array, so that no page has to download a reader of CSV.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let mut entries = String::new();
    for file in ["rules.csv", "more-rules.csv"] {
        println!("cargo::rerun-if-changed={file}");
        for row in csv::Reader::from_path(file)?.deserialize() {
            let [
                game,
                rule,
                _value,
                repository,
                commit,
                path,
                line,
                symbol,
                note,
            ]: [String; 9] = row?;
            let line = line.parse::<u16>().ok();
            entries += &format!(
                "Entry {{ game: {game:?}, rule: {rule:?}, file: &[{repository:?}, {commit:?}, {path:?}], \
                 line: {line:?}, symbol: {symbol:?}, note: {note:?} }},\n"
            );
        }
    }
    let written = Path::new(&env::var("OUT_DIR")?).join("entries.rs");
    Ok(fs::write(written, format!("[{entries}]"))?)
}
