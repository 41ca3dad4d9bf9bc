//! PNGs are rendered from the SVG, with a bundled font so that they are the same everywhere.

use resvg::{tiny_skia, usvg};

/// The terms of the bundled DejaVu font, which must go wherever it does.
pub fn font_licence() -> &'static str {
    include_str!("../LICENSE-DejaVu")
}

/// Why an SVG gave no PNG.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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

/// Renders an SVG. `scale` is image pixels to an SVG pixel.
pub fn png(svg: &str, scale: f32) -> Result<Vec<u8>, PngError> {
    let fonts = usvg::FontdbResolver::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        fonts
    });
    let resolvers = usvg::Resolvers {
        font: &fonts,
        ..usvg::Resolvers::default()
    };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(|error| PngError::NotSvg(error.to_string()))?;
    let size = tree
        .size()
        .to_int_size()
        .scale_by(scale)
        .ok_or(PngError::Empty)?;
    let mut pixels =
        tiny_skia::Pixmap::new(size.width(), size.height()).ok_or(PngError::TooLarge)?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    pixels
        .encode_png()
        .map_err(|error| PngError::Encoding(error.to_string()))
}

/// As [`png`], with the error as text.
#[deprecated = "use `png`"]
pub fn try_png(svg: &str, scale: f32) -> Result<Vec<u8>, String> {
    png(svg, scale).map_err(|error| error.to_string())
}
