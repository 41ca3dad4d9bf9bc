//! The crate's modules use one another in one direction only.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 4] = ["settings", "link", "views", "job"];

fn sources_in(folder: &Path) -> Vec<(String, String)> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            sources.extend(sources_in(&path));
        } else {
            sources.push((
                path.display().to_string(),
                fs::read_to_string(path).unwrap(),
            ));
        }
    }
    sources
}

#[test]
fn no_layer_uses_a_later_one() {
    for (index, layer) in LAYERS.into_iter().enumerate() {
        let allowed = [&["refusal"], &LAYERS[..=index]].concat();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(layer);
        for (path, source) in sources_in(&folder) {
            for used in source.split("crate::").skip(1) {
                let module = used
                    .split(|letter: char| !letter.is_alphabetic())
                    .next()
                    .unwrap();
                assert!(allowed.contains(&module), "{path} uses crate::{module}");
            }
        }
    }
}
