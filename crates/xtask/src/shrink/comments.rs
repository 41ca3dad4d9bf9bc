/// JavaScript or CSS without indentation, type casts and the comments that fill whole lines. It
/// reads no syntax, so a string that spans lines would not be safe; the site has none.
pub fn without_comments(source: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for line in source.lines().map(str::trim) {
        let opens =
            line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        if in_comment || opens {
            in_comment = !line.ends_with("*/");
        } else if !line.is_empty() && !line.starts_with("//") {
            let mut parts = line.split("/** @type ");
            kept.extend(parts.next());
            kept.extend(parts.filter_map(|cast| Some(cast.split_once("*/")?.1.trim_start())));
            kept.push('\n');
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comment_lines_and_casts_go() {
        let source =
            "// a\n/**\n * b\n */\n  f(\"//\");\n\n  /** c */\n  /** @type {D} */ (d).e();\n* {}\n";
        assert_eq!(
            super::without_comments(source),
            "f(\"//\");\n(d).e();\n* {}\n"
        );
    }
}
