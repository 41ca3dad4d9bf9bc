//! What an article takes from a figure: a picture of its size, a caption and a citation.

use hangtime_figure::{Figure, Headings, Mark, SnippetMarkup, TableMarkup, VERSION};
use hangtime_studies::VIEWS;

use crate::common::{figure, picture_text, refusal};

fn snippet(link: &str, kind: SnippetMarkup) -> String {
    figure(link).snippet_in(kind, &"https://example.org/".parse().unwrap(), &[])
}

fn quick_links() -> impl Iterator<Item = String> {
    let range = |name| {
        if name == "gain" {
            "&min=490&max=520"
        } else {
            ""
        }
    };
    VIEWS
        .iter()
        .map(move |view| format!("view={}{}", view.name, range(view.name)))
}

#[test]
fn a_snippet_asks_for_the_width_that_its_picture_is_laid_out_for() {
    use SnippetMarkup::*;
    for (kind, thumbnail, wide) in [
        (MediaWiki, "|thumb|300px|", "|thumb|center|880px|"),
        (DokuWiki, ".png?300|", ".png?880|"),
        (Html, "width=\"300\"", "width=\"880\""),
        (Markdown, "width=\"300\"", "[!["),
    ] {
        assert!(snippet("width=300", kind).contains(thumbnail), "{kind:?}");
        assert!(snippet("", kind).contains(wide), "{kind:?}");
    }
    for (width, mended) in [(239, 240), (2001, 2000)] {
        let fix = refusal(&format!("width={width}")).fix().cloned();
        assert_eq!(fix.unwrap().link, format!("view=jump&width={mended}"));
    }
}

#[test]
fn a_bare_plot_keeps_its_footer_and_leads_back_to_the_whole_answer() {
    let link = "view=run&gait=walk&title=none&subtitle=none&caption=Mine&width=300";
    let text = picture_text(link, 300.0);
    assert!(text.starts_with("Speed (units/s)"), "{text}");
    assert!(
        text.contains(&format!(
            "Hangtime {VERSION} · Quake III (VQ3) · fps 125 · gait walk"
        )),
        "{text}"
    );
    let ending = "|Mine Source: [https://example.org/?view=run&gait=walk Hangtime].]]\n";
    assert!(snippet(link, SnippetMarkup::MediaWiki).ends_with(ending));
    assert!(
        snippet(link, SnippetMarkup::Citation).starts_with("\"How quickly do I start and stop?\"")
    );
    assert!(
        snippet(link, SnippetMarkup::FilePage).contains(&format!("[https://example.org/?{link} "))
    );
}

#[test]
fn a_caption_changes_no_files_name_and_a_size_does() {
    let stem = |link| figure(link).file_stem();
    assert_eq!(stem("caption=Mine"), stem(""));
    assert_ne!(stem("width=300"), stem(""));
}

#[test]
fn no_picture_has_a_handle() {
    for link in ["view=vectors", "view=reach", "view=pad"] {
        let live = figure(link);
        let is_handle = |mark: &Mark| matches!(mark, Mark::Handle { .. });
        let mut stripped = live.clone();
        stripped.panels[0].marks.retain(|mark| !is_handle(mark));
        assert_ne!(stripped, live);
        let svg = |figure: &Figure| hangtime_charts::svg(figure, 560.0, None);
        assert_eq!(svg(&live), svg(&stripped), "{link}");
        assert!(
            !live
                .moving_part()
                .panels
                .iter()
                .any(|panel| panel.has_handle()),
            "{link}"
        );
    }
}

#[test]
fn every_caption_is_a_statement_in_other_words_than_the_pictures() {
    for link in quick_links() {
        let whole = figure(&link);
        let alone = whole
            .panels
            .iter()
            .map(|panel| figure(&format!("{link}&panel={}", panel.id)));
        for shown in alone.chain([whole.clone()]) {
            for caption in [&shown.caption, &shown.table.caption] {
                assert!(
                    caption.ends_with('.') && !caption.contains('?'),
                    "{caption}"
                );
                assert!(
                    caption.contains(" in Quake III") || caption.contains(" in 13 games"),
                    "{caption}"
                );
                assert!(
                    !shown.sentence.contains(caption.trim_end_matches('.')),
                    "{caption}"
                );
            }
        }
    }
}

#[test]
fn a_caption_has_the_settings_and_what_changes_their_meaning() {
    for (link, caption) in [
        (
            "fps=60,125&gravity=400",
            "The arc of a jump in Quake III at 60 and 125 fps with gravity 400.",
        ),
        (
            "gravity=400,800",
            "The arc of a jump in Quake III at 125 fps with gravity 400 and 800.",
        ),
        (
            "game=quake2,quake3",
            "The arc of a jump in Quake II and Quake III (90 and 125 fps respectively).",
        ),
        (
            "game=quake&fps=333",
            "The arc of a jump in Quake at 333 fps (runs at 72 fps).",
        ),
        (
            "game=quake3,cpm&fps=60,125&label=A,B",
            "The arc of a jump for A (Quake III at 60 fps) and B (CPM at 125 fps).",
        ),
        (
            "game=ef",
            "The arc of a jump in Elite Force at 125 fps (Elite Force is only modelled).",
        ),
        (
            "view=hops&panel=path",
            "The path of a hopping player in Quake III at 125 fps.",
        ),
    ] {
        assert_eq!(figure(link).caption, caption);
    }
    let html = |link| figure(link).table_in(TableMarkup::Html, Headings::Words);
    assert!(html("caption=Mine").contains("<caption>Mine</caption>"));
    assert!(
        html("title=Mine")
            .contains("<caption>Mine · The height and length of a jump in Quake III at 125 fps.<")
    );
    assert!(html("game=cpm").contains("at 125 fps. Movement: fitted to real demos"));
}

#[test]
fn a_citation_has_the_title_the_version_the_link_and_the_source() {
    assert_eq!(
        snippet(
            "view=vectors&snap=none&clock=ideal",
            SnippetMarkup::Citation
        ),
        format!(
            "\"Why does strafing gain speed?\" Hangtime {VERSION}, \
             <https://example.org/?view=vectors&clock=ideal&snap=none>. Quake III source: \
             PM_Accelerate at bg_pmove.c:247, pm_airaccelerate at bg_pmove.c:40, \
             PM_CmdScale at bg_pmove.c:308, g_speed at g_main.c:142 \
             (id-Software/Quake-III-Arena, commit dbe4ddb).\n"
        )
    );
    for link in quick_links() {
        let reference = snippet(&link, SnippetMarkup::Ref);
        assert!(reference.starts_with("<ref>") && reference.ends_with("</ref>\n"));
        assert!(
            reference.contains("https://github.com/id-Software/Quake-III-Arena/blob/"),
            "{link}"
        );
    }
}

#[test]
fn a_citation_names_only_what_the_answer_rests_on() {
    for (link, has, lacks) in [
        ("", "Sys_SnapVector", "PM_Accelerate"),
        ("snap=truncate", "PM_CheckJump", "Sys_SnapVector"),
        ("client=ioquake3", "PM_CheckJump", "Com_Frame"),
        ("view=run&surface=water3", "pm_swimScale", "PM_CheckJump"),
        ("view=rocket&game=quake", "Hangtime", "source"),
        ("game=quake", "PlayerJump", "Quake III"),
        (
            "game=cpm",
            "CPM movement: fitted to real demos",
            "PM_CheckJump",
        ),
        (
            "view=sweep&measure=gain&min=100&max=130",
            "PM_Accelerate",
            "PM_CheckJump",
        ),
        (
            "view=pad&game=openarena",
            "borrow from the Quake III source: AimAtTarget",
            "G_Damage",
        ),
        (
            "view=compare&games=quake2&bars=friction",
            "pm_friction",
            "PM_CheckJump",
        ),
    ] {
        let citation = snippet(link, SnippetMarkup::Citation);
        assert!(
            citation.contains(has) && !citation.contains(lacks),
            "{citation}"
        );
    }
}
