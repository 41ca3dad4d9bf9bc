//! Plotters' canvas backend, made smooth and sharp: it is told that the canvas is many times
//! larger than it is, and the context's transform scales that back down to device pixels.

use std::cell::Cell;

use hangtime_charts::{Font, Frame, Layer, Layout, Palette, SUBPIXELS, Style, Typesetter};
use hangtime_figure::Figure;
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::study::js::{JsResult, error};

const FAMILY: &str = "system-ui, sans-serif";
/// Phones refuse a canvas with more pixels than this.
const MAX_PIXELS: f64 = 16e6;

/// A figure's layout, and how it is put on a canvas.
pub(crate) struct Sheet {
    pub layout: Layout,
    pub palette: &'static Palette,
    pixel_ratio: f64,
}

impl Sheet {
    /// The canvas only measures the text.
    pub fn new(
        figure: &Figure,
        canvas: &HtmlCanvasElement,
        [width, pixel_ratio]: [f64; 2],
        height: Option<f64>,
        frame: Frame,
        palette: &'static Palette,
    ) -> JsResult<Self> {
        let context = context_of(canvas)?;
        let layout = Layout::new(figure, width, height, frame, &ContextText::of(&context));
        let most = (MAX_PIXELS / (layout.width * layout.height)).sqrt();
        Ok(Self {
            layout,
            palette,
            pixel_ratio: pixel_ratio.max(0.25).min(most),
        })
    }

    /// Draws over whatever the canvas holds. It is first given the figure's size, unless it is for the motion.
    pub fn paint(&self, figure: &Figure, layer: Layer, canvas: HtmlCanvasElement) -> JsResult<()> {
        let Self {
            layout,
            palette,
            pixel_ratio,
        } = self;
        let [across, down] =
            [layout.width, layout.height].map(|length| (length * pixel_ratio).round() as u32);
        if !matches!(layer, Layer::Motion(_)) && (canvas.width(), canvas.height()) != (across, down)
        {
            canvas.set_width(across);
            canvas.set_height(down);
        }
        let context = context_of(&canvas)?;
        let scale = pixel_ratio / SUBPIXELS;
        context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0)?;
        context.set_line_cap("round");
        context.set_line_join("round");
        let typesetter = ContextText::of(&context);
        let backend = Enlarged {
            inner: CanvasBackend::with_canvas_object(canvas).ok_or_else(no_context)?,
            size: [layout.width, layout.height]
                .map(|length| (length * SUBPIXELS) as u32)
                .into(),
            text: &typesetter,
            run: None,
        };
        let style = Style {
            palette,
            typesetter: &typesetter,
            pixel_ratio: *pixel_ratio,
        };
        hangtime_charts::draw(figure, layout, layer, &style, backend);
        Ok(())
    }
}

fn context_of(canvas: &HtmlCanvasElement) -> JsResult<CanvasRenderingContext2d> {
    Ok(canvas
        .get_context("2d")?
        .ok_or_else(no_context)?
        .unchecked_into())
}

fn no_context() -> JsValue {
    error("This canvas has no 2D context.")
}

struct ContextText<'a> {
    context: &'a CanvasRenderingContext2d,
    /// The context's font, which is slow to set, if it is known.
    font: Cell<Option<Font>>,
}

impl<'a> ContextText<'a> {
    fn of(context: &'a CanvasRenderingContext2d) -> Self {
        Self {
            context,
            font: Cell::new(None),
        }
    }
}

impl Typesetter for ContextText<'_> {
    fn family(&self) -> &str {
        FAMILY
    }

    fn width(&self, text: &str, font: Font) -> f64 {
        if self.font.replace(Some(font)) != Some(font) {
            self.context.set_font(&format!(
                "{} {}px {FAMILY}",
                if font.bold { "bold" } else { "normal" },
                font.size * SUBPIXELS
            ));
        }
        self.context
            .measure_text(text)
            .map_or(0.0, |metrics| metrics.width() / SUBPIXELS)
    }
}

/// Plotters writes out and parses a colour for every shape, and a chart can have thousands of
/// dashes or cells. So it draws the first of a run of like shapes, and the rest reuse its style.
struct Enlarged<'a> {
    inner: CanvasBackend,
    size: (u32, u32),
    text: &'a ContextText<'a>,
    run: Option<Run>,
}

#[derive(Clone, Copy, PartialEq)]
struct Run {
    rgb: (u8, u8, u8),
    alpha: f64,
    /// The width of lines, which are stroked together when the run ends. Rectangles have none.
    line_width: Option<u32>,
}

impl Run {
    fn of(colour: BackendColor, line_width: Option<u32>) -> Option<Self> {
        (colour.alpha > 0.0).then_some(Self {
            rgb: colour.rgb,
            alpha: colour.alpha,
            line_width,
        })
    }
}

impl Enlarged<'_> {
    fn begin(&mut self, next: Option<Run>) -> &mut CanvasBackend {
        if std::mem::replace(&mut self.run, next).is_some_and(|run| run.line_width.is_some()) {
            self.text.context.stroke();
        }
        &mut self.inner
    }
}

impl Drop for Enlarged<'_> {
    fn drop(&mut self) {
        self.begin(None);
    }
}

type Drawn = Result<(), DrawingErrorKind<<CanvasBackend as DrawingBackend>::ErrorType>>;

impl DrawingBackend for Enlarged<'_> {
    type ErrorType = <CanvasBackend as DrawingBackend>::ErrorType;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, point: BackendCoord, colour: BackendColor) -> Drawn {
        self.begin(None).draw_pixel(point, colour)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
        fill: bool,
    ) -> Drawn {
        let run = Run::of(style.color(), None).filter(|_| fill);
        if run.is_none() || run != self.run {
            return self.begin(run).draw_rect(from, to, style, fill);
        }
        let [x, y, width, height] = [from.0, from.1, to.0 - from.0, to.1 - from.1].map(f64::from);
        self.text.context.fill_rect(x, y, width, height);
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        let context = self.text.context;
        let run = Run::of(style.color(), Some(style.stroke_width()));
        if run.is_none() || run != self.run {
            self.begin(run).draw_path(path, style)?;
            context.begin_path();
            return Ok(());
        }
        for (index, (x, y)) in path.into_iter().enumerate() {
            if index == 0 {
                context.move_to(x.into(), y.into())
            } else {
                context.line_to(x.into(), y.into())
            }
        }
        Ok(())
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        self.begin(None).fill_polygon(path, style)
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        centre: BackendCoord,
        radius: u32,
        style: &S,
        fill: bool,
    ) -> Drawn {
        self.begin(None).draw_circle(centre, radius, style, fill)
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        self.text.font.set(None);
        self.begin(None).draw_text(text, style, at)
    }
}
