use hangtime_figure::{
    Choices, Figure, Headings, Site, SnippetMarkup, Table, TableMarkup, Unit, escape,
};

const HOSTILE: &str = "=</svg><script>a]]b{{c|\"d'\n%%e";

fn figure() -> Figure {
    let table = Table::of([("a, b", Some(-48.528)), ("=1+1", None)])
        .column("series", "Series", Unit::None, |row| row.0)
        .column("apex", "Height", Unit::Units, |row| row.1)
        .decimals(2)
        .column("lands", "Lands", Unit::None, |row| row.1.is_some())
        .finish();
    Figure {
        title: HOSTILE.into(),
        sentence: "It peaks.".into(),
        caption: HOSTILE.into(),
        link: "view=jump&fps=60,125".into(),
        table,
        ..Figure::default()
    }
}

fn snippet(kind: SnippetMarkup) -> String {
    figure().snippet_in(
        kind,
        &"https://example.org/hang time/index.html?x"
            .parse()
            .unwrap(),
        &[],
    )
}

#[test]
fn tables_come_out_in_every_format() {
    let table = |format| figure().table_in(format, Headings::Names);
    assert_eq!(
        table(TableMarkup::Csv),
        "series,apex,lands\n\"a, b\",-48.528,true\n'=1+1,,false\n"
    );
    assert_eq!(
        table(TableMarkup::Text),
        "series    apex  lands\na, b    -48.53    yes\n=1+1         –     no\n"
    );
    assert_eq!(
        table(TableMarkup::DokuWiki),
        "^ series ^ apex ^ lands ^\n| a, b | -48.53 | yes |\n| %%=1+1%% | – | no |\n"
    );
    assert!(
        table(TableMarkup::Markdown).contains("| --- | ---: | ---: |\n| a, b | -48.53 | yes |\n")
    );
    assert!(table(TableMarkup::Wikitext).contains("|-\n| a, b || -48.53 || yes\n"));
    let rows: serde_json::Value = serde_json::from_str(&table(TableMarkup::Json)).unwrap();
    assert_eq!(
        rows[1],
        serde_json::json!({"series": "=1+1", "apex": null, "lands": false})
    );
}

#[test]
fn a_marked_row_is_bold_in_each_format_that_has_bold() {
    let table = |advised| Figure {
        table: Table::of([("Slow", 60.0), ("Fast ", 125.0)])
            .column("series", "Series", Unit::None, |row| row.0)
            .column("cap", "Cap", Unit::None, |row| row.1)
            .marking(|row| row.1 == advised)
            .finish(),
        ..Figure::default()
    };
    let (marked, unmarked) = (table(125.0), table(0.0));
    assert_eq!(marked.table.marked, [1]);
    for (markup, rows) in [
        (
            TableMarkup::Markdown,
            "| Slow | 60 |\n| **Fast** | **125** |",
        ),
        (
            TableMarkup::DokuWiki,
            "| Slow | 60 |\n| **Fast** | **125** |",
        ),
        (
            TableMarkup::Wikitext,
            "| Slow || 60\n|-\n| '''Fast''' || '''125'''",
        ),
        (
            TableMarkup::Html,
            "<td align=\"right\"><strong>125</strong></td>",
        ),
    ] {
        assert!(
            marked.table_in(markup, Headings::Names).contains(rows),
            "{markup:?}"
        );
    }
    for markup in [TableMarkup::Text, TableMarkup::Csv, TableMarkup::Json] {
        assert_eq!(
            marked.table_in(markup, Headings::Names),
            unmarked.table_in(markup, Headings::Names)
        );
    }
}

#[test]
fn a_mark_outlasts_an_authors_choice_of_columns() {
    let table = Table::of([60.0, 125.0])
        .column("cap", "Cap", Unit::None, |&cap| cap)
        .column("step_ms", "Step", Unit::Milliseconds, |cap| 1000.0 / cap)
        .marking(|&cap| cap == 125.0);
    let choices = Choices {
        columns: vec!["step_ms".into()],
        ..Choices::default()
    };
    let figure = Figure::default().with_table(table.finish());
    let figure = figure.shaped(&choices).unwrap();
    assert_eq!(
        figure.table_in(TableMarkup::Markdown, Headings::Words),
        "| Step (ms) |\n| ---: |\n| 17 |\n| **8** |\n"
    );
}

#[test]
fn a_title_or_a_caption_stays_text_in_every_snippet() {
    let wikitext = "&#61;&lt;/svg&gt;&lt;script&gt;a&#93;&#93;b&#123;&#123;c&#124;&quot;d&#39; %%e";
    for kind in [
        SnippetMarkup::MediaWiki,
        SnippetMarkup::Ref,
        SnippetMarkup::FilePage,
    ] {
        assert!(snippet(kind).contains(wikitext));
    }
    assert!(
        figure()
            .table_in(TableMarkup::Wikitext, Headings::Names)
            .contains(wikitext)
    );
    assert!(
        snippet(SnippetMarkup::Markdown).contains(r#"\=\</svg\>\<script\>a\]\]b\{\{c\|\"d' %%e"#)
    );
    assert!(
        snippet(SnippetMarkup::DokuWiki)
            .contains("%%=</svg><script>a]]b{{c|\"d' %%<nowiki>%</nowiki><nowiki>%</nowiki>%%e%%")
    );
    for kind in [SnippetMarkup::Html, SnippetMarkup::Iframe] {
        assert!(snippet(kind).contains("=&lt;/svg&gt;&lt;script&gt;a]]b{{c|&quot;d&#39; %%e"));
    }
    assert_eq!(escape::csv("=cmd|\"x\"\n"), "\"'=cmd|\"\"x\"\" \"");
}

#[test]
fn snippets_link_back_to_the_site() {
    for kind in [
        SnippetMarkup::MediaWiki,
        SnippetMarkup::DokuWiki,
        SnippetMarkup::Markdown,
    ] {
        assert!(snippet(kind).contains("https://example.org/hang%20time/?view=jump&fps=60,125"));
        assert!(snippet(kind).contains(&format!("{}.png", figure().file_stem())));
    }
    assert_eq!(
        snippet(SnippetMarkup::Template),
        "{{Hangtime|link=view=jump&fps=60,125}}\n"
    );
}

#[test]
fn a_site_is_a_web_address() {
    for address in ["example.org", "javascript://x", "https://", "https://a\"b/"] {
        assert!(
            address
                .parse::<Site>()
                .unwrap_err()
                .contains("must be an address"),
            "{address}"
        );
    }
}

#[test]
fn html_and_bbcode_keep_text_as_text() {
    let html = figure().table_in(TableMarkup::Html, Headings::Names);
    assert!(html.contains("<caption>=&lt;/svg&gt;&lt;script&gt;"));
    assert!(html.contains(r#"<td align="left">a, b</td><td align="right">-48.53</td>"#));
    let forum = snippet(SnippetMarkup::BbCode);
    assert!(forum.contains("a］］b") && forum.contains(".png[/img][/url]"));
}

#[test]
fn a_frame_has_room_for_a_slider_for_each_series() {
    let figure = Figure {
        link: "view=jump&fps=43,60,76,85,125,250,333,500".into(),
        ..Figure::default()
    };
    let site: Site = "https://example.org/".parse().unwrap();
    let frame = |slider| figure.snippet_in(SnippetMarkup::Iframe, &site, &[slider]);
    assert!(frame("gravity").contains("height=\"490\""));
    assert!(frame("fps").contains("height=\"700\""));
}
