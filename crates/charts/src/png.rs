//! PNGs are rendered from the SVG, with a bundled font so that they are the same everywhere.

use resvg::{tiny_skia, usvg};

/// The terms of the bundled DejaVu font, which must go wherever it does.
pub fn font_licence() -> &'static str {
    include_str!("../LICENSE-DejaVu")
}

/// `scale` is image pixels to an SVG pixel.
pub fn try_png(svg: &str, scale: f32) -> Result<Vec<u8>, String> {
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
        .map_err(|error| error.to_string())?;
    let size = tree
        .size()
        .to_int_size()
        .scale_by(scale)
        .ok_or("the picture has no size")?;
    let mut pixels =
        tiny_skia::Pixmap::new(size.width(), size.height()).ok_or("the picture is too large")?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixels.as_mut(),
    );
    pixels.encode_png().map_err(|error| error.to_string())
}
