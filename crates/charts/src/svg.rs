//! A figure as an SVG that stands alone and passes a wiki's upload checks: no script, no style
//! sheet, no embedded font.

use hangtime_figure::{Figure, Site, Theme, escape};
use plotters::prelude::SVGBackend;

use crate::{Font, Frame, Layer, Layout, Palette, SUBPIXELS, Style, Typesetter};

/// DejaVu Sans' widths from the space to the tilde, in hundredths of an em. Most other fonts are
/// narrower, so text laid out with these fits in whichever a viewer has.
const WIDTHS: [u8; 95] = [
    32, 40, 46, 84, 64, 95, 78, 27, 39, 39, 50, 84, 32, 36, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64,
    64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 69, 70, 77, 63, 58, 77, 75, 29, 29, 66, 56, 86, 75,
    79, 60, 79, 69, 63, 61, 73, 68, 99, 69, 61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55, 63, 62, 35,
    63, 63, 28, 28, 58, 28, 97, 63, 61, 63, 63, 41, 52, 39, 63, 59, 82, 59, 59, 52, 64, 34, 64, 84,
];

struct DejaVu;

impl Typesetter for DejaVu {
    fn family(&self) -> &str {
        "DejaVu Sans, Verdana, sans-serif"
    }

    fn width(&self, text: &str, font: Font) -> f64 {
        let of = |letter: char| {
            WIDTHS
                .get((letter as usize).wrapping_sub(32))
                .map_or(if letter < '\u{2100}' { 68 } else { 104 }, |&width| {
                    width.into()
                })
        };
        f64::from(text.chars().map(of).sum::<u32>()) / 100.0
            * font.size
            * if font.bold { 1.14 } else { 1.0 }
    }

    fn size_factor(&self) -> f64 {
        // The SVG backend divides every size by this.
        1.24
    }
}

/// The picture, whose bytes depend only on the figure and the width. `site` completes the link in the
/// description.
pub fn svg(figure: &Figure, width: f64, site: Option<&Site>) -> String {
    let mut figure = figure.clone();
    figure.ready_for_print();
    let figure = &figure;
    let layout = layout_of(figure, width);
    let description = match site {
        // A figure of the user's own file has no link.
        _ if figure.link.is_empty() => figure.sentence.clone(),
        Some(site) => format!("{} {}", figure.sentence, site.explorer(&figure.link)),
        None => format!("{} ?{}", figure.sentence, figure.link),
    };
    let [title, description] = [&figure.title, &description].map(|text| escape::html(text));
    let words = format!("<title>{title}</title>\n<desc>{description}</desc>");
    document(figure, &layout, Layer::Still, &words)
}

pub(crate) fn layout_of(figure: &Figure, width: f64) -> Layout {
    Layout::new(figure, width, None, Frame::Picture, &DejaVu)
}

/// One layer as an SVG, with some markup before its shapes.
pub(crate) fn document(figure: &Figure, layout: &Layout, layer: Layer, preface: &str) -> String {
    let style = Style {
        palette: Palette::of(figure.theme == Theme::Dark),
        typesetter: &DejaVu,
        pixel_ratio: 1.0,
    };
    let [across, down] = [layout.width, layout.height].map(|length| (length * SUBPIXELS) as u32);
    let mut drawn = String::new();
    crate::draw(
        figure,
        layout,
        layer,
        &style,
        SVGBackend::with_string(&mut drawn, (across, down)),
    );
    let shapes = drawn.split_once('>').map_or("", |(_, shapes)| shapes);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
         viewBox=\"0 0 {across} {down}\" role=\"img\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         {preface}{shapes}",
        layout.width, layout.height
    )
}
