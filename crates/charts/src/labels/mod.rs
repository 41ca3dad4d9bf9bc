//! The text in and beside a plot. A curve's name touches that curve and no other, or else stands in
//! the margin with a line to it. Where neither can be done, it is left to the legend.

mod beside;
mod margin;
mod room;
mod wishes;

use hangtime_figure::{Fill, Ink, Mark, Panel, Stroke};

use crate::geometry::{Area, Spot};
use crate::palette::Paint;
use crate::pen::{Align, Pen};
use crate::plot::Plot;
use crate::text::{Font, Typesetter};
use beside::{Finder, Try};
use margin::Column;
use room::Room;
use wishes::{Role, Wish};

const TEXT_HEIGHT: f64 = 14.0;
/// Curves that end in this last share of a plot's width are named in its margin for choice.
const NEAR_THE_END: f64 = 0.15;
const MAX_LABELS: usize = 200;

/// A panel's text. Its y is from the top of the plot.
#[derive(Default)]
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

    /// Whether its text, or the first stretch of its line, reaches into an area.
    fn is_in(&self, area: Area) -> bool {
        let is_led_through = |ends: &[Spot]| Area::between(ends[0], ends[1]).overlaps(&area);
        self.area.overlaps(&area) || self.leader.get(..2).is_some_and(is_led_through)
    }

    fn from_left(text: &str, area: Area, font: Font, tone: Tone) -> Self {
        Self {
            align: Align::Left,
            ..Self::new(text, area, font, tone)
        }
    }
}

impl Labels {
    /// The plot's top is at 0. Names may take up to `most_margin` to its right.
    pub fn of(panel: &Panel, plot: &Plot, most_margin: f64, typesetter: &dyn Typesetter) -> Self {
        let room = Room::of(panel, plot);
        let wishes = wishes::of(panel, plot, &room);
        let of_points = wishes.iter().filter(|wish| wish.anchors.len() == 1);
        let finder = Finder {
            plot: plot.area,
            room: &room,
            points: &Vec::from_iter(of_points.map(Wish::end)),
            typesetter,
        };
        let fixed = || Self {
            placed: fixed_text(panel, plot, typesetter),
            hiding: room.hiding.clone(),
            ..Self::default()
        };
        let (names, others) = names_for_the_margin(&wishes, plot.area);
        let column = Column::of(&names, most_margin, plot.area, typesetter);
        // A margin that came and went would move the scale under a handle that is being dragged.
        let has_handle = panel
            .marks
            .iter()
            .any(|mark| matches!(mark, Mark::Handle { .. }));
        let column = column.filter(|_| names.len() > 1 && !share_a_line(&names) && !has_handle);

        if column.is_none() || !end_apart(&names, plot.area) {
            let mut beside = fixed();
            for wish in &wishes {
                beside.add(wish, &finder, column.is_none());
            }
            let is_named = |wish: &&Wish| beside.names(wish);
            if column.is_none() || names.iter().all(is_named) {
                return beside;
            }
        }
        let mut labels = fixed();
        if let Some(column) = column {
            labels.margin = column.width;
            labels.placed.extend(column.place(plot.area));
            let curves = names.iter().filter_map(|wish| wish.curve());
            labels.named.extend(curves.map(|line| line.label.clone()));
        }
        for wish in others {
            labels.add(wish, &finder, true);
        }
        labels
    }

    fn names(&self, wish: &Wish) -> bool {
        wish.curve()
            .is_some_and(|line| self.named.contains(&line.label))
    }

    /// A value's line `may_cross` other curves where there is no margin to lead it to.
    fn add(&mut self, wish: &Wish, finder: &Finder, may_cross: bool) {
        let tries: &[&[Try]] = match wish.role {
            Role::Name(..) if self.names(wish) => &[],
            Role::Name(..) => &[&Try::TOUCHING],
            Role::NamedValue(_) if may_cross => &[&Try::TOUCHING, &Try::LED, &Try::LED_ACROSS],
            Role::NamedValue(_) => &[&Try::TOUCHING, &Try::LED],
            Role::Remark if wish.is_bare_number() => &[&Try::ABOVE],
            Role::Remark => &[&Try::TOUCHING, &Try::LED, &Try::LED_ACROSS, &Try::ANYWHERE],
            Role::Rule => &[&Try::TOUCHING, &Try::ANYWHERE],
        };
        if self.placed.len() < MAX_LABELS
            && let Some(placed) = finder.find(wish, &tries.concat(), &self.placed)
        {
            self.placed.push(placed);
            match wish.curve() {
                Some(line) => self.named.push(line.label.clone()),
                None if wish.role == Role::Rule => self.named.push(wish.text.into()),
                None => {}
            }
        }
    }

    /// `top` is that of the plot.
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
                pen.fill(backing, Paint(palette.background, 0.85));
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

/// Those that a level line could lead to the margin, if all the main curves' are; and the rest.
fn names_for_the_margin<'a>(
    wishes: &'a [Wish<'a>],
    plot: Area,
) -> (Vec<&'a Wish<'a>>, Vec<&'a Wish<'a>>) {
    let mut names: Vec<&Wish> = Vec::new();
    let mut others = Vec::new();
    for wish in wishes {
        let label = wish.curve().map(|line| &line.label);
        let is_named = |name: &&Wish| name.curve().map(|line| &line.label) == label;
        match wish.role {
            Role::NamedValue(_) => names.push(wish),
            Role::Name(..) if names.iter().any(is_named) => {}
            Role::Name(_, end) if is_near_the_end(end, plot) => names.push(wish),
            Role::Name(line, _) if line.stroke == Stroke::Main => return Default::default(),
            Role::Name(..) | Role::Remark | Role::Rule => others.push(wish),
        }
    }
    (names, others)
}

/// One that leaves by the top or the bottom has no end to point to.
fn is_near_the_end([x, y]: Spot, plot: Area) -> bool {
    x >= plot.right - NEAR_THE_END * plot.width() && y >= plot.top - 1.0 && y <= plot.bottom + 1.0
}

/// Whether one point's line to the margin would run through another point.
fn share_a_line(names: &[&Wish]) -> bool {
    let is_behind =
        |[x, y]: Spot, [other_x, other_y]: Spot| other_x > x + 12.0 && (other_y - y).abs() < 3.0;
    names
        .iter()
        .any(|name| names.iter().any(|other| is_behind(name.end(), other.end())))
}

/// Whether the curves run to the plot's right edge, and can be told apart there.
fn end_apart(names: &[&Wish], plot: Area) -> bool {
    names.iter().enumerate().all(|(index, wish)| {
        let is_apart =
            |other: &&Wish| other.font != wish.font || (other.end()[1] - wish.end()[1]).abs() > 1.5;
        is_near_the_end(wish.end(), plot) && names[..index].iter().all(is_apart)
    })
}

/// The names of rows, and what is written in rectangles. These have no choice of place.
fn fixed_text(panel: &Panel, plot: &Plot, typesetter: &dyn Typesetter) -> Vec<Placed> {
    let line_at = |left: f64, right: f64, middle: f64| {
        Area::between([left, middle - 6.0], [right, middle + 6.0])
    };
    let mut placed = Vec::new();
    for (row, name) in panel.y.rows.iter().enumerate() {
        if !name.is_empty() {
            let left = plot.area.left + 2.0;
            let right = left + typesetter.width(name, Font::PLAIN);
            let area = line_at(left, right, plot.y.pixel(row as f64) + 9.0);
            placed.push(Placed::from_left(name, area, Font::PLAIN, Tone::Text));
        }
    }
    for mark in &panel.marks {
        let Mark::Rect {
            fill, x, y, label, ..
        } = mark
        else {
            continue;
        };
        let seen = plot.area.overlap(plot.rectangle(*x, *y));
        if label.is_empty() {
            continue;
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
