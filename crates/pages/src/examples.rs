//! A page for each built-in example, and a gallery of them. A static host can't vary a link card with
//! the query, so these are the figures that get their own.

use anyhow::{Context, Error, Result};
use hangtime_charts::{Raster, svg};
use hangtime_figure::{PICTURE_WIDTH, escape};
use hangtime_studies::{Example, Link, Study, VIEWS, View};

use crate::figures;
use crate::folder::{Folder, Page};

const PNG_SCALE: f32 = 1.5;
const LEAD: &str = "Figures to start from. Each has a page that reads without JavaScript, and opens in the explorer.";

/// The gallery opens with these, which each look different.
const LEADING: [&str; 12] = [
    "jump-60-125-333",
    "angle-500",
    "reach-272",
    "sweep-apex",
    "pad-frame-rates",
    "vectors-500",
    "overbounce-frame-rates",
    "gain-frame-rates",
    "rocket-pitch",
    "rounding-125",
    "remainder-table",
    "compare-all",
];

/// An example, and what the gallery shows of it.
struct Entry {
    slug: &'static str,
    /// Only a leading example has one.
    card: Option<String>,
    link: String,
}

pub fn write(folder: &Folder) -> Result<()> {
    let views: Result<Vec<Vec<Entry>>> = std::thread::scope(|scope| {
        let start = |view| scope.spawn(move || write_view(folder, view));
        let threads: Vec<_> = VIEWS.iter().map(start).collect();
        let panicked = |_| Error::msg("an example panicked");
        threads
            .into_iter()
            .map(|thread| thread.join().map_err(panicked)?)
            .collect()
    });
    let views = views?;
    let mut body = String::from("<ul class=\"gallery\">\n");
    for slug in LEADING {
        let entry = views.iter().flatten().find(|entry| entry.slug == slug);
        let card = entry.and_then(|entry| entry.card.as_ref());
        body += card.with_context(|| format!("there is no example {slug}"))?;
    }
    body += "</ul>\n<h2>Every example</h2>\n";
    for (view, entries) in VIEWS.iter().zip(&views) {
        let links: String = entries.iter().map(|entry| entry.link.as_str()).collect();
        body += &format!(
            "<h3>{}</h3>\n<ul class=\"example-list\">\n{links}</ul>\n",
            escape::html(view.question)
        );
    }
    folder.write_index("Examples", LEAD, &body)
}

fn write_view(folder: &Folder, view: &View) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for example @ &Example { slug, label, .. } in view.examples {
        let study = hangtime_studies::study(example.link)?;
        write_example(folder, example, &study)?;
        let [question, label] = [view.question, label].map(escape::html);
        let card = || {
            figures::card(
                folder,
                slug,
                &study,
                &format!("<b>{question}</b> <span>{label}</span>"),
            )
        };
        entries.push(Entry {
            slug,
            card: LEADING.contains(&slug).then(card).transpose()?,
            link: format!("<li><a href=\"{slug}.html\">{label}</a></li>\n"),
        });
    }
    Ok(entries)
}

fn write_example(folder: &Folder, example: &Example, study: &Study) -> Result<()> {
    let figure = &study.figure;
    let image = format!("{}.png", example.slug);
    let svg = svg(figure, PICTURE_WIDTH, folder.site);
    folder.write(&image, Raster::png(&svg, PNG_SCALE)?.bytes)?;

    // The page has the words as text, so its picture needn't repeat them.
    let wordless = figures::without_words(study);
    let picture = figures::picture(folder, example.slug, &wordless)?;

    let title = format!("{} · {}", example.label, figure.title);
    let [heading, sentence, link] =
        [&title, &figure.sentence, &figure.link].map(|text| escape::html(text));
    let notes = paragraphs(figure.notes.iter().map(|note| note.text.as_str()));
    let details = paragraphs(figure.details.iter().map(String::as_str));
    let why = paragraphs(example.link.parse::<Link>()?.why().into_iter());
    let formulas = figures::formulas(figure);
    let table = figures::table(study);
    let body = format!(
        "<h1>{heading}</h1>\n<p class=\"lead\">{sentence}</p>\n{picture}{details}{notes}{formulas}\
         <p class=\"row\"><a class=\"button primary\" href=\"../?{link}\">Open in the explorer</a>\n\
         <a class=\"button\" href=\"{image}\" download>Download the PNG</a></p>\n\
         <h2>Why this happens</h2>\n{why}<h2>Table</h2>\n{table}"
    );
    let page = Page {
        title: &title,
        description: &figure.sentence,
        image: Some(&image),
        body: &body,
    };
    folder.write_page(example.slug, &page)
}

fn paragraphs<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    texts
        .map(|text| format!("<p>{}</p>\n", escape::html(text)))
        .collect()
}
