//! PNGs and the frames of GIFs are rendered from the SVG, with a bundled font so that they are the same everywhere.
//! Only text that it can't set falls back to the system's fonts.

use std::collections::BTreeSet;

use hangtime_figure::Figure;
use resvg::usvg::fontdb::Database;
use resvg::{tiny_skia, usvg};

use crate::gif::{GifError, GifWriter, shots};
use crate::{Layer, svg};

/// The terms of the bundled DejaVu font, which must go wherever it does.
pub fn font_licence() -> &'static str {
    include_str!("../LICENSE-DejaVu")
}

/// Why there is no PNG or GIF.
#[derive(Debug, thiserror::Error)]
pub enum RasterError {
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
    /// The figure has no GIF.
    #[error(transparent)]
    Gif(#[from] GifError),
}

/// A rendered picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster {
    /// The file.
    pub bytes: Vec<u8>,
    /// The letters that no font has, which are drawn as boxes. Each is here once.
    pub missing: String,
}

impl Raster {
    /// Renders an SVG as a PNG. `scale` is image pixels to an SVG pixel.
    pub fn png(svg: &str, scale: f32) -> Result<Self, RasterError> {
        let tree = legible(svg)?;
        let bytes = rendered(&tree, scale)?.encode_png();
        Ok(Self {
            bytes: bytes.map_err(|error| RasterError::Encoding(error.to_string()))?,
            missing: missing_letters(tree.root()).into_iter().collect(),
        })
    }

    /// A figure's motion as a looping GIF, whose bytes depend only on the figure and the width.
    pub fn gif(figure: &Figure, width: f64) -> Result<Self, RasterError> {
        let figure = &figure.moving_part();
        let shots = shots(figure)?;
        let layout = svg::layout_of(figure, width);
        let tree_of = |layer| legible(&svg::document(figure, &layout, layer, ""));
        let still = tree_of(Layer::Still)?;
        let backdrop = rendered(&tree_of(Layer::Backdrop)?, 1.0)?;
        let mut writer = GifWriter::new(figure, backdrop.width(), backdrop.height())?;
        for shot in shots {
            let frame = match shot.seconds {
                None => rendered(&still, 1.0)?,
                Some(seconds) => {
                    let mut frame = backdrop.clone();
                    let motion = tree_of(Layer::Motion(seconds))?;
                    resvg::render(
                        &motion,
                        tiny_skia::Transform::identity(),
                        &mut frame.as_mut(),
                    );
                    frame
                }
            };
            writer.add(frame.data(), shot.centiseconds)?;
        }
        Ok(Self {
            bytes: writer.finish()?,
            missing: missing_letters(still.root()).into_iter().collect(),
        })
    }
}

/// An SVG, set in the bundled font unless that lacks some of its letters.
fn legible(svg: &str) -> Result<usvg::Tree, RasterError> {
    let tree = typeset(svg, bundled_fonts)?;
    match missing_letters(tree.root()).is_empty() {
        true => Ok(tree),
        false => typeset(svg, all_fonts),
    }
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

fn typeset(svg: &str, fonts: fn() -> Database) -> Result<usvg::Tree, RasterError> {
    let resolvers = usvg::Resolvers {
        font: &usvg::FontdbResolver::new(fonts),
        ..usvg::Resolvers::default()
    };
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(|error| RasterError::NotSvg(error.to_string()))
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

fn rendered(tree: &usvg::Tree, scale: f32) -> Result<tiny_skia::Pixmap, RasterError> {
    let size = tree
        .size()
        .to_int_size()
        .scale_by(scale)
        .ok_or(RasterError::Empty)?;
    let mut pixels =
        tiny_skia::Pixmap::new(size.width(), size.height()).ok_or(RasterError::TooLarge)?;
    resvg::render(
        tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    Ok(pixels)
}
