//! Maps' names, from those of their files.

/// The name that links have for a map's file, or for a name as people type it. It is in lower case,
/// with no folder and no ending, and without the number that a browser gives a second download.
pub fn name_of(path: &str) -> String {
    let file = path
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or(path)
        .trim()
        .to_ascii_lowercase();
    let stem = [".bsp", ".pk3"]
        .iter()
        .find_map(|ending| file.rsplit_once(ending));
    let stem = stem.map_or(&*file, |(stem, _)| stem);
    let copied = stem
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('));
    let original =
        copied.filter(|(name, number)| !name.is_empty() && number.parse::<u32>().is_ok());
    original.map_or(stem, |(name, _)| name).trim().into()
}

#[cfg(test)]
mod tests {
    use super::name_of;

    #[test]
    fn a_file_is_known_however_it_was_saved() {
        for path in [
            "q3dm17",
            "Maps\\Q3DM17.BSP",
            "q3dm17 (1).bsp",
            "q3dm17(2).bsp",
            "q3dm17.bsp.txt",
            " maps/q3dm17.pk3 ",
        ] {
            assert_eq!(name_of(path), "q3dm17", "{path}");
        }
        assert_eq!(name_of("run-v1.2(beta).bsp"), "run-v1.2(beta)");
    }
}
