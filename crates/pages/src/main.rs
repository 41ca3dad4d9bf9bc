//! `hangtime-pages DIST VERSION [SITE]` pre-renders the built-in examples into `DIST/examples`. A static
//! host can't vary a link card with the query, so these are the pages that get their own.
//!
//! It is apart from the xtask so that the xtask needn't be rebuilt whenever a study changes.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use clap::Parser;
use hangtime_charts::PICTURE_WIDTH;
use hangtime_figure::{Figure, Site, escape};
use hangtime_studies::{Example, VIEWS, View};

const PNG_SCALE: f32 = 1.5;
/// The explorer has the rest.
const MOST_ROWS: usize = 100;

#[derive(Parser)]
struct Arguments {
    /// The built site
    dist: PathBuf,
    /// The name of its folder of scripts and styles
    version: String,
    /// Its public address
    site: Option<Site>,
}

fn main() -> Result<()> {
    let Arguments {
        dist,
        version,
        site,
    } = Arguments::parse();
    let folder = dist.join("examples");
    fs::create_dir_all(&folder)?;
    let template = &include_str!("page.html").replace("%VERSION%", &version);

    std::thread::scope(|scope| {
        let folder = &folder;
        let site = site.as_ref();
        let render_all = |view: &'static View| {
            scope.spawn(move || {
                view.examples
                    .iter()
                    .try_for_each(|example| render(view, example, template, folder, site))
            })
        };
        let threads: Vec<_> = VIEWS.iter().map(render_all).collect();
        threads.into_iter().try_for_each(|thread| {
            thread
                .join()
                .map_err(|_| Error::msg("an example panicked"))?
        })
    })?;
    fs::write(folder.join("index.html"), index(template))?;
    fs::write(
        dist.join("LICENSE-DejaVu.txt"),
        hangtime_charts::font_licence(),
    )?;
    if let Some(site) = site {
        // The explorer has no `og:url`, which would send every shared link to its bare address.
        let own_address = format!(
            "<meta name=\"hangtime-site\" content=\"{}\">",
            site.file("")
        );
        give_address(&dist.join("index.html"), &site, &own_address)?;
        let url = format!(
            "<meta property=\"og:url\" content=\"{}\">",
            site.file("figures.html")
        );
        give_address(&dist.join("figures.html"), &site, &url)?;
    }
    Ok(())
}

/// Gives a page one more tag, and its link card's image the whole address that cards need.
fn give_address(page: &Path, site: &Site, tag: &str) -> Result<()> {
    let image = "<meta property=\"og:image\" content=\"";
    let whole = format!("{tag}\n    {image}{}", site.file(""));
    Ok(fs::write(
        page,
        fs::read_to_string(page)?.replacen(image, &whole, 1),
    )?)
}

fn render(
    view: &View,
    example: &Example,
    template: &str,
    folder: &Path,
    site: Option<&Site>,
) -> Result<()> {
    let figure = hangtime_studies::study(example.link)?.figure;
    let png = hangtime_charts::png(
        &hangtime_charts::svg(&figure, PICTURE_WIDTH, site),
        PNG_SCALE,
    )?;
    let slug = example.slug;
    fs::write(folder.join(format!("{slug}.png")), png)?;

    let [title, sentence, link] = [
        &format!("{} · {}", example.label, figure.title),
        &figure.sentence,
        &figure.link,
    ]
    .map(|text| escape::html(text));
    // Link cards need whole addresses. Without the site's, a relative one is the best there is.
    let address =
        |file: String| site.map_or(file.clone(), |site| site.file(&format!("examples/{file}")));
    let mut head = format!(
        "<meta name=\"description\" content=\"{sentence}\">\n\
         <meta name=\"twitter:card\" content=\"summary_large_image\">\n"
    );
    let image = address(format!("{slug}.png"));
    let tags = [
        ("type", "article"),
        ("site_name", "Hangtime"),
        ("title", &title),
        ("description", &sentence),
        ("image", &image),
        ("image:alt", &sentence),
    ];
    let url = site.map(|_| address(format!("{slug}.html")));
    for (property, content) in tags
        .into_iter()
        .chain(url.as_deref().map(|url| ("url", url)))
    {
        head += &format!("<meta property=\"og:{property}\" content=\"{content}\">\n");
    }
    let notes = paragraphs(figure.notes.iter().map(|note| note.text.as_str()));
    let body = format!(
        "<h1>{title}</h1>\n<p class=\"lead\">{sentence}</p>\n{notes}\
         <p><a class=\"button primary\" href=\"../?{link}\">Open in the explorer</a></p>\n\
         <img src=\"{slug}.png\" alt=\"{sentence}\" width=\"{PICTURE_WIDTH}\">\n\
         <h2>Why this happens</h2>\n{}<h2>Table</h2>\n{}",
        paragraphs(view.why.iter().copied()),
        table(&figure)
    );
    Ok(fs::write(
        folder.join(format!("{slug}.html")),
        page(template, &title, &head, &body),
    )?)
}

fn paragraphs<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    texts
        .map(|text| format!("<p>{}</p>\n", escape::html(text)))
        .collect()
}

fn table(figure: &Figure) -> String {
    let table = &figure.table;
    let row = |tag: &str, cells: Vec<String>| {
        let class = |column| {
            if table.is_text(column) {
                " class=\"text\""
            } else {
                ""
            }
        };
        let cells: String = cells
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("<{tag}{}>{}</{tag}>", class(column), escape::html(cell)))
            .collect();
        format!("<tr>{cells}</tr>\n")
    };
    let head = row(
        "th",
        table
            .columns
            .iter()
            .map(|column| column.name.clone())
            .collect(),
    );
    let body: String = table
        .shown_rows()
        .take(MOST_ROWS)
        .map(|cells| row("td", cells))
        .collect();
    let rest = if table.rows.len() > MOST_ROWS {
        format!("<p>The explorer has all {} rows.</p>\n", table.rows.len())
    } else {
        String::new()
    };
    format!(
        "<section class=\"scroller\" tabindex=\"0\" aria-label=\"Table\"><table>\n\
         <thead>{head}</thead>\n<tbody>\n{body}</tbody></table></section>\n{rest}"
    )
}

fn index(template: &str) -> String {
    let mut body = "<h1>Examples</h1>\n<p class=\"lead\">Each of these pages reads without \
        JavaScript, and has its own link card.</p>\n"
        .to_string();
    for view in VIEWS {
        let item = |example: &Example| {
            format!(
                "<li><a href=\"{}.html\">{}</a></li>\n",
                example.slug,
                escape::html(example.label)
            )
        };
        body += &format!(
            "<h2>{}</h2>\n<ul>\n{}</ul>\n",
            escape::html(view.question),
            view.examples.iter().map(item).collect::<String>()
        );
    }
    page(template, "Examples", "", &body)
}

fn page(template: &str, title: &str, head: &str, body: &str) -> String {
    template
        .replace("%TITLE%", title)
        .replace("<!-- head -->", head)
        .replace("<!-- body -->", body)
}
