//! The text in and beside a plot: what its marks ask for, and drawing it where it was placed.

mod obstacles;
mod requests;

use hangtime_figure::{Fill, Ink, Line, Mark, Panel, PanelKind, Rule};

use crate::geometry::{Area, Spot};
use crate::palette::Paint;
use crate::pen::{Align, Pen};
use crate::placement::{Placement, TEXT_HEIGHT, place};
use crate::plot::Plot;
use crate::sizer::RIGHT_MARGIN;
use crate::text::{Font, Typesetter, fitted, wrap};
use obstacles::Obstacles;
use requests::Wording;

/// A panel's text. Its y is from the top of the plot.
pub(crate) struct Labels {
    placed: Vec<Placed>,
    /// The label of each curve that has been named.
    pub named: Vec<String>,
    /// The inks of curves that would hide another, were they solid.
    pub hiding: Vec<Ink>,
    /// The room that its names would like to the right of the plot, or 0.
    pub margin: f64,
}

struct Placed {
    text: String,
    area: Area,
    align: Align,
    font: Font,
    tone: Tone,
    /// A line from what it names.
    leader: Vec<Spot>,
    /// It lies over marks, and needs a backing.
    covers: bool,
}

#[derive(Clone, Copy)]
enum Tone {
    Ink(Ink),
    Text,
    Background,
}

impl From<Ink> for Tone {
    fn from(ink: Ink) -> Self {
        Self::Ink(ink)
    }
}

impl Placed {
    fn new(text: &str, area: Area, font: Font, tone: Tone) -> Self {
        Self {
            text: text.into(),
            area,
            align: Align::Centre,
            font,
            tone,
            leader: Vec::new(),
            covers: false,
        }
    }

    fn from_left(text: &str, area: Area, font: Font, tone: Tone) -> Self {
        Self {
            align: Align::Left,
            ..Self::new(text, area, font, tone)
        }
    }
}

impl Labels {
    /// The plot's top is at 0. Names may take up to `max_margin` to its right.
    pub fn of(panel: &Panel, plot: &Plot, max_margin: f64, typesetter: &dyn Typesetter) -> Self {
        let obstacles = Obstacles::of(panel, plot);
        let wordings = requests::of(panel, plot, &obstacles);
        let request = |wording: &Wording| wording.request(&wordings, max_margin, typesetter);
        let requests: Vec<_> = wordings.iter().map(request).collect();
        let mut placed = fixed_text(panel, plot, typesetter);
        let fixed: Vec<_> = placed.iter().map(|label| label.area).collect();
        let Placement { places, margin } = place(&requests, &obstacles.grid, &fixed);

        let mut named = Vec::new();
        for mut place in places {
            let wording = &wordings[place.request];
            let Wording {
                text, font, ink, ..
            } = *wording;
            named.extend(wording.subject.map(String::from));
            if !place.is_in_margin {
                placed.push(Placed {
                    leader: place.leader,
                    covers: place.covers || panel.model.is_some(),
                    ..Placed::new(text, place.area, font, ink.into())
                });
                continue;
            }
            let mut area = place.area;
            for line in wording
                .margin_lines(max_margin, typesetter)
                .unwrap_or_default()
            {
                area.bottom = area.top + TEXT_HEIGHT;
                placed.push(Placed {
                    leader: std::mem::take(&mut place.leader),
                    ..Placed::from_left(&line, area, font, ink.into())
                });
                area.top = area.bottom;
            }
        }
        Self {
            placed,
            named,
            hiding: obstacles.hiding,
            margin,
        }
    }

    /// Draws them on a plot whose top is at this y.
    pub fn draw(&self, top: f64, pen: &Pen) {
        let palette = pen.style.palette;
        let lowered = |[x, y]: Spot| [x, y + top];
        for label in &self.placed {
            let colour = match label.tone {
                Tone::Ink(ink) => pen.colour(ink),
                Tone::Text => palette.text,
                Tone::Background => palette.background,
            };
            let Area { left, right, .. } = label.area;
            let [upper, lower] = [label.area.top + top, label.area.bottom + top];
            if !label.leader.is_empty() {
                let leader: Vec<_> = label.leader.iter().copied().map(lowered).collect();
                pen.path(&leader, Paint(colour, 0.55), 0.8);
            }
            if label.covers {
                let backing = Area::between([left, upper], [right, lower]);
                pen.fill(backing, Paint(palette.background, 0.8));
            }
            let x = match label.align {
                Align::Left => left,
                Align::Centre => (left + right) / 2.0,
                Align::Right => right,
            };
            let at = [x, (upper + lower) / 2.0];
            pen.text(&label.text, at, label.align, label.font, colour);
        }
    }
}

/// A place's remark, the names of rows, and what is written in rectangles. These have no choice of place.
fn fixed_text(panel: &Panel, plot: &Plot, typesetter: &dyn Typesetter) -> Vec<Placed> {
    let line_at = |left: f64, right: f64, middle: f64| {
        Area::between([left, middle - 6.0], [right, middle + 6.0])
    };
    let upright = |line: &Line| match line.as_rule()? {
        Rule::Upright(x) => Some(plot.x.pixel(x.into())),
        Rule::Level(_) => None,
    };
    let rule_across = |area: Area| {
        panel
            .lines()
            .filter_map(upright)
            .find(|&x| area.left < x && x < area.right)
    };
    let mut placed = Vec::new();
    // A place's remark is in its sky, so that the ground holds still as the remark comes and goes.
    let remark = if panel.kind == PanelKind::Place {
        &panel.remark
    } else {
        ""
    };
    for (row, line) in (0_u8..).zip(wrap(remark, Font::SMALL, plot.area.width(), typesetter)) {
        let Area { left, top, .. } = plot.area;
        let right = left + typesetter.width(&line, Font::SMALL);
        let area = line_at(
            left,
            right,
            top + 6.0 + Font::SMALL.line_height() * f64::from(row),
        );
        placed.push(Placed {
            covers: true,
            ..Placed::from_left(&line, area, Font::SMALL, Ink::Guide.into())
        });
    }
    for (row, name) in panel.y.rows.iter().enumerate() {
        if !name.is_empty() {
            let left = plot.area.left + 2.0;
            let (name, font) = fitted(name, plot.area.width() + RIGHT_MARGIN, typesetter);
            let right = left + typesetter.width(&name, font);
            let area = line_at(left, right, plot.y.pixel(row as f64) + 9.0);
            placed.push(Placed {
                covers: rule_across(area).is_some(),
                ..Placed::from_left(&name, area, font, Tone::Text)
            });
        }
    }
    for mark in &panel.marks {
        let Mark::Rect {
            fill, x, y, label, ..
        } = mark
        else {
            continue;
        };
        if label.is_empty() {
            continue;
        }
        let mut seen = plot.area.overlap(plot.rectangle(*x, *y));
        // A line would strike the text through, so that keeps to the wider side of it.
        match rule_across(seen) {
            Some(x) if x - seen.left > seen.right - x => seen.right = x,
            Some(x) => seen.left = x,
            None => {}
        }
        let middle = (seen.top + seen.bottom) / 2.0;
        let (y, tone) = match fill {
            Fill::Solid => (middle, Tone::Background),
            Fill::Tint | Fill::Outlined => (middle.max(seen.bottom - 11.0), Ink::Guide.into()),
        };
        // Where "name: value" is too wide, the name alone may fit.
        let name = label.split(':').next().unwrap_or_default();
        let width_of = |text: &str| typesetter.width(text, Font::SMALL);
        let fits = |text: &&str| width_of(text) + 4.0 <= seen.width();
        if let Some(text) = [label, name].into_iter().find(fits) {
            let [x, half] = [(seen.left + seen.right) / 2.0, width_of(text) / 2.0];
            let area = line_at(x - half, x + half, y);
            placed.push(Placed::new(text, area, Font::SMALL, tone));
        }
    }
    placed
}
