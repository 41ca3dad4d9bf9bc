//! PNGs are rendered from the SVG, with a bundled font so that they are the same everywhere.
//! Only text that it can't set falls back to the system's fonts.

use std::collections::BTreeSet;

use resvg::usvg::fontdb::Database;
use resvg::{tiny_skia, usvg};

/// The terms of the bundled DejaVu font, which must go wherever it does.
pub fn font_licence() -> &'static str {
    include_str!("../LICENSE-DejaVu")
}

/// Why an SVG gave no PNG.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PngError {
    /// The text is not an SVG, for this reason.
    #[error("{0}")]
    NotSvg(String),
    /// At this scale it has no pixels.
    #[error("the picture has no size")]
    Empty,
    /// At this scale it has more pixels than an image can hold.
    #[error("the picture is too large")]
    TooLarge,
    /// The encoder failed, for this reason.
    #[error("{0}")]
    Encoding(String),
}

/// A rendered picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Png {
    /// The file.
    pub bytes: Vec<u8>,
    /// The letters that no font has, which are drawn as boxes. Each is here once.
    pub missing: String,
}

impl Png {
    /// Renders an SVG. `scale` is image pixels to an SVG pixel.
    pub fn of(svg: &str, scale: f32) -> Result<Self, PngError> {
        let mut tree = typeset(svg, bundled_fonts)?;
        if !missing_letters(tree.root()).is_empty() {
            tree = typeset(svg, all_fonts)?;
        }
        Ok(Self {
            bytes: encode(&tree, scale)?,
            missing: missing_letters(tree.root()).into_iter().collect(),
        })
    }
}

/// The bytes of [`Png::of`].
pub fn png(svg: &str, scale: f32) -> Result<Vec<u8>, PngError> {
    Png::of(svg, scale).map(|png| png.bytes)
}

fn bundled_fonts() -> Database {
    let mut fonts = Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    fonts
}

fn all_fonts() -> Database {
    let mut fonts = bundled_fonts();
    fonts.load_system_fonts();
    fonts
}

fn typeset(svg: &str, fonts: fn() -> Database) -> Result<usvg::Tree, PngError> {
    let resolvers = usvg::Resolvers {
        font: &usvg::FontdbResolver::new(fonts),
        ..usvg::Resolvers::default()
    };
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(|error| PngError::NotSvg(error.to_string()))
}

fn missing_letters(group: &usvg::Group) -> BTreeSet<char> {
    let mut letters = BTreeSet::new();
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => letters.extend(missing_letters(group)),
            usvg::Node::Text(text) => {
                let glyphs = text
                    .layouted()
                    .iter()
                    .flat_map(|span| &span.positioned_glyphs);
                // A font's first glyph is its box for a letter that it lacks.
                let boxes = glyphs.filter(|glyph| glyph.id.0 == 0);
                letters.extend(boxes.flat_map(|glyph| glyph.text.chars()));
            }
            usvg::Node::Path(_) | usvg::Node::Image(_) => {}
        }
    }
    letters
}

fn encode(tree: &usvg::Tree, scale: f32) -> Result<Vec<u8>, PngError> {
    let size = tree
        .size()
        .to_int_size()
        .scale_by(scale)
        .ok_or(PngError::Empty)?;
    let mut pixels =
        tiny_skia::Pixmap::new(size.width(), size.height()).ok_or(PngError::TooLarge)?;
    resvg::render(
        tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    pixels
        .encode_png()
        .map_err(|error| PngError::Encoding(error.to_string()))
}
