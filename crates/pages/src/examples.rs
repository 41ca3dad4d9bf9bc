//! A page for each built-in example, and a gallery of them. A static host can't vary a link card with
//! the query, so these are the figures that get their own.

use anyhow::{Context, Error, Result};
use hangtime_charts::{PICTURE_WIDTH, Raster, svg};
use hangtime_figure::escape;
use hangtime_studies::{Example, Link, Study, VIEWS, View};

use crate::figures;
use crate::folder::{Folder, Page};

const PNG_SCALE: f32 = 1.5;
const LEAD: &str = "Figures to start from. Each has a page that reads without JavaScript, and opens in the explorer.";

pub fn write(folder: &Folder) -> Result<()> {
    let sections: Result<String> = std::thread::scope(|scope| {
        let start = |view| scope.spawn(move || write_view(folder, view));
        let threads: Vec<_> = VIEWS.iter().map(start).collect();
        let panicked = |_| Error::msg("an example panicked");
        threads
            .into_iter()
            .map(|thread| thread.join().map_err(panicked)?)
            .collect()
    });
    folder.write_index("Examples", LEAD, &sections?)
}

/// Returns the view's section of the gallery.
fn write_view(folder: &Folder, view: &View) -> Result<String> {
    let mut cards = String::new();
    for example in view.examples {
        let study = hangtime_studies::study(example.link)?;
        write_example(folder, example, &study)?;
        let caption = format!("<b>{}</b>", escape::html(example.label));
        cards += &figures::card(folder, example.slug, &study, &caption)?;
    }
    let question = escape::html(view.question);
    Ok(format!(
        "<h2>{question}</h2>\n<ul class=\"gallery\">\n{cards}</ul>\n"
    ))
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
    let table = figures::table(study);
    let body = format!(
        "<h1>{heading}</h1>\n<p class=\"lead\">{sentence}</p>\n{picture}{details}{notes}\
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
