//! Markdown as the site shows it.

use hangtime_figure::escape;
use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd};

/// A column's alignment is dropped: it would be an inline style, which a content policy may forbid.
pub fn parse(text: &str) -> Vec<Event<'_>> {
    let mut events: Vec<_> = Parser::new_ext(text, Options::ENABLE_TABLES).collect();
    for event in &mut events {
        if let Event::Start(Tag::Table(alignments)) = event {
            alignments.fill(Alignment::None);
        }
    }
    events
}

/// The words from here to the end of the element that they are in.
pub fn words(events: &[Event]) -> String {
    let mut depth = 0;
    let mut words = String::new();
    for event in events {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) if depth == 0 => break,
            Event::End(_) => depth -= 1,
            Event::Text(text) | Event::Code(text) => words += text,
            Event::SoftBreak => words.push(' '),
            _ => {}
        }
    }
    words
}

/// The words of the first heading.
pub fn title(events: &[Event]) -> String {
    words_of_first(events, |tag| matches!(tag, Tag::Heading { .. }))
}

/// The words of the first paragraph.
pub fn lead(events: &[Event]) -> String {
    words_of_first(events, |tag| matches!(tag, Tag::Paragraph))
}

fn words_of_first(events: &[Event], is_wanted: fn(&Tag) -> bool) -> String {
    let start = events
        .iter()
        .position(|event| matches!(event, Event::Start(tag) if is_wanted(tag)));
    start.map_or_else(String::new, |start| words(&events[start + 1..]))
}

/// Headings get the ids that GitHub gives them, and a table too wide for the page scrolls.
pub fn html(events: &[Event]) -> String {
    let mut shown = Vec::new();
    let mut section = String::new();
    let mut tables = 0;
    for (index, event) in events.iter().enumerate() {
        let mut event = event.clone();
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => {
                section = words(&events[index + 1..]);
                *id = Some(anchor(&section).into());
            }
            Event::Start(Tag::Table(_)) => {
                tables += 1;
                let name = escape::html(&format!("Table {tables}: {section}"));
                let start =
                    format!("<section class=\"scroller\" tabindex=\"0\" aria-label=\"{name}\">");
                shown.push(Event::Html(start.into()));
            }
            _ => {}
        }
        let ends_table = event == Event::End(TagEnd::Table);
        shown.push(event);
        shown.extend(ends_table.then(|| Event::Html("</section>\n".into())));
    }
    let mut html = String::from("<div class=\"prose\">\n");
    pulldown_cmark::html::push_html(&mut html, shown.into_iter());
    html + "</div>\n"
}

fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    let kept: String = heading.chars().filter(is_kept).collect();
    kept.to_lowercase().replace(' ', "-")
}
