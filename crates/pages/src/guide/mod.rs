//! The guide: articles in Markdown, in which a link to a figure has five uses.
//!
//! | written | is |
//! | --- | --- |
//! | `![chart](?LINK "fps,gravity")` | A live chart with those sliders, over a picture of it |
//! | `![steer](?LINK "game,fps")` | The same, opened on hops that the reader steers |
//! | `![table](?LINK)` | The figure's table |
//! | `![formula](?LINK)` | The formulas of its lines |
//! | `[48.53](?LINK "apex where fps=125")` | A number from its table, which a test checks |

#[cfg(test)]
mod numbers;
mod wiki_article;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use hangtime_figure::escape;
use hangtime_studies::Study;
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::folder::{Folder, Page};
use crate::{figures, markdown};

/// In the order that they are best read. Others link to these names, so they never change.
const ARTICLES: [&str; 7] = [
    "why-125",
    "why-strafing",
    "which-cap",
    "overbounce",
    "ramps-and-skims",
    "building-jumps",
    "fair-maps",
];
const LEAD: &str = "Quake's movement, explained with charts that you can play with.";
const SCRIPT: &str = "<script type=\"module\" src=\"../hangtime-chart.js\"></script>\n";

pub fn write(sources: &Path, folder: &Folder) -> Result<()> {
    let mut cards = String::new();
    for stem in ARTICLES {
        let text = fs::read_to_string(sources.join(format!("{stem}.md")))?;
        cards += &write_article(folder, stem, &text).with_context(|| format!("in {stem}.md"))?;
    }
    let example = wiki_article::STEM;
    wiki_article::write(&sources.join(example), folder)?;
    let gallery = format!(
        "<ul class=\"gallery articles\">\n{cards}</ul>\n\
         <p>For wiki authors there is <a href=\"{example}.html\">an article that was written with Hangtime</a>.</p>\n"
    );
    folder.write_index("Guide", LEAD, &gallery)
}

/// Returns its entry in the guide's index.
fn write_article(folder: &Folder, stem: &str, text: &str) -> Result<String> {
    let written = markdown::parse(text);
    let mut charts = Vec::new();
    let mut shown = Vec::new();
    let mut rest = &written[..];
    while let [event, after @ ..] = rest {
        rest = after;
        match (event, after) {
            (
                Event::Start(Tag::Paragraph),
                [
                    Event::Start(Tag::Image {
                        dest_url, title, ..
                    }),
                    Event::Text(kind),
                    Event::End(TagEnd::Image),
                    Event::End(TagEnd::Paragraph),
                    after_figure @ ..,
                ],
            ) => {
                rest = after_figure;
                let study = hangtime_studies::study(dest_url)?;
                let html = match &**kind {
                    "table" => figures::table(&study),
                    "formula" if study.figure.formulas().is_empty() => {
                        bail!("{dest_url} has no formula")
                    }
                    "formula" => figures::formulas(&study.figure),
                    "chart" | "steer" => {
                        let name = format!("{stem}-{}", charts.len() + 1);
                        let html = chart(folder, &name, &study, title, &**kind == "steer")?;
                        charts.push(study);
                        html
                    }
                    _ => bail!(
                        "a figure is a chart, a steer, a table or a formula, and not \"{kind}\""
                    ),
                };
                shown.push(Event::Html(html.into()));
            }
            (
                Event::Start(Tag::Link {
                    dest_url, title, ..
                }),
                _,
            ) if dest_url.starts_with('?') => shown.push(to_the_explorer(dest_url, title)),
            _ => shown.push(event.clone()),
        }
    }

    let [title, lead] = [markdown::title(&shown), markdown::lead(&shown)];
    let page = Page {
        title: &title,
        description: &lead,
        body: &(markdown::html(&shown) + SCRIPT),
        ..Page::default()
    };
    folder.write_page(stem, &page)?;
    let [title, lead] = [title, lead].map(|text| escape::html(&text));
    let first = charts.first().context("an article needs a chart")?;
    figures::card(
        folder,
        stem,
        first,
        &format!("<b>{title}</b> <span>{lead}</span>"),
    )
}

fn chart(
    folder: &Folder,
    stem: &str,
    study: &Study,
    sliders: &str,
    steers: bool,
) -> Result<String> {
    let steer = if steers { " steer" } else { "" };
    let picture = figures::picture(folder, stem, &study.figure)?;
    let [link, sliders] = [&study.figure.link, sliders].map(escape::html);
    Ok(format!(
        "<hangtime-chart link=\"{link}\" sliders=\"{sliders}\"{steer}>\n{picture}</hangtime-chart>\n"
    ))
}

/// The start of a link. One that names a column is a number, and is marked more quietly.
fn to_the_explorer(query: &str, column: &str) -> Event<'static> {
    let class = if column.is_empty() {
        ""
    } else {
        " class=\"measured\""
    };
    Event::InlineHtml(format!("<a{class} href=\"../{}\">", escape::html(query)).into())
}
