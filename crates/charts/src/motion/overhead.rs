//! A player from above, in a tile that follows them: the keys, the crosshair, the velocity and the speed.

use hangtime_figure::{Hands, HeldKeys, Ink, Look, Moment, Mover, Panel, Point, Zones, number};

use crate::geometry::{self, Area, Spot};
use crate::marks::draw_arrow;
use crate::palette::Paint;
use crate::pen::{Align, Pen};
use crate::text::{Font, wrap};

/// What each zone gives the crosshair, in the order of [`Zones::edges`].
pub(crate) const ZONES: [(&str, Ink); 3] = [
    ("no push", Ink::Guide),
    ("gains speed", Ink::Good),
    ("brakes", Ink::Bad),
];
pub(crate) const ZONE_OPACITY: f64 = 0.4;

/// A panel's `height` scales the first two.
const MIN_TILE_WIDTH: f64 = 160.0;
const MAX_TILE_HEIGHT: f64 = 250.0;
const MIN_TILE_HEIGHT: f64 = 190.0;
const GAP: f64 = 8.0;
const PADDING: f64 = 8.0;
/// The ring's radius, as a share of the tile's shorter side, and in the game's units.
const RING: f64 = 0.34;
const RING_UNITS: f64 = 130.0;
/// The side of the floor's squares, in the game's units.
const FLOOR_SQUARE: f64 = 128.0;
/// A smaller ring has no room for words round it.
const MIN_WORDED_RADIUS: f64 = 65.0;
/// The velocity's arrow grows with the speed, and is half as long as it can be at this one.
const HALF_ARROW_SPEED: f64 = 200.0;
const KEY: f64 = 15.0;
/// The jump key may be down for one frame, which is too short to be seen.
const JUMP_GLOW_SECONDS: f32 = 0.1;

fn columns(panel: &Panel, width: f64) -> usize {
    let most = ((width + GAP) / (MIN_TILE_WIDTH * f64::from(panel.height) + GAP)).max(1.0) as usize;
    let count = panel.movers.len().max(1);
    // Rows are filled evenly.
    count.div_ceil(count.div_ceil(most))
}

pub(crate) fn overhead_height(panel: &Panel, width: f64) -> f64 {
    let columns = columns(panel, width);
    let most = MAX_TILE_HEIGHT * f64::from(panel.height);
    let tile = (0.58 * width / columns as f64)
        .min(most)
        .max(MIN_TILE_HEIGHT);
    panel.movers.len().div_ceil(columns) as f64 * (tile + GAP) - GAP
}

/// One for each mover.
pub(crate) fn tiles(panel: &Panel, area: Area) -> impl Iterator<Item = Area> {
    let count = panel.movers.len();
    let columns = columns(panel, area.width());
    let width = (area.width() + GAP) / columns as f64;
    let height = (area.height() + GAP) / count.div_ceil(columns) as f64;
    (0..count).map(move |index| {
        let left = area.left + width * (index % columns) as f64;
        let top = area.top + height * (index / columns) as f64;
        Area::between([left, top], [left + width - GAP, top + height - GAP])
    })
}

/// The view of one player, who is always in its middle.
struct Tile<'a> {
    area: Area,
    radius: f64,
    /// Where the player is, in the game's units.
    at: Point,
    pen: &'a Pen<'a>,
}

pub(super) fn draw_tile(mover: &Mover, seconds: f32, area: Area, pen: &Pen) {
    let moment = mover.at(seconds);
    let Look::Above(hands) = moment.look else {
        return;
    };
    let tile = Tile {
        area,
        radius: RING * area.width().min(area.height()).max(1.0),
        at: moment.at,
        pen,
    };
    tile.floor();
    let trail = Vec::from_iter(mover.trail_until(seconds).map(|point| tile.spot(point)));
    for piece in area.clip(&trail) {
        pen.path(
            &geometry::simplified(&piece),
            Paint(pen.colour(mover.ink), 0.55),
            2.0,
        );
    }
    if let Some(zones) = hands.zones {
        tile.zones(zones);
    }
    tile.player(mover, hands);
    tile.crosshair(hands.yaw.into());
    let jump = shows_jump(mover, seconds);
    tile.keys(HeldKeys { jump, ..hands.keys }, mover.ink);
    tile.heading(mover, hands);
}

fn shows_jump(mover: &Mover, seconds: f32) -> bool {
    let moments = mover.until(seconds);
    let since = moments[moments.len() - 1].seconds - JUMP_GLOW_SECONDS;
    let is_down = |moment: &Moment| matches!(moment.look, Look::Above(hands) if hands.keys.jump);
    let first = moments.partition_point(|moment| moment.seconds <= since);
    let is_press =
        |place: usize| is_down(&moments[place]) && (place == 0 || !is_down(&moments[place - 1]));
    is_down(&moments[moments.len() - 1]) || (first..moments.len()).any(is_press)
}

impl Tile<'_> {
    fn pixels_a_unit(&self) -> f64 {
        self.radius / RING_UNITS
    }

    fn spot(&self, [x, y]: Point) -> Spot {
        let [across, down] = self.area.middle();
        let scale = self.pixels_a_unit();
        [
            across + f64::from(x - self.at[0]) * scale,
            down - f64::from(y - self.at[1]) * scale,
        ]
    }

    /// The spot in a direction from the player, at a share of the ring's radius.
    fn toward(&self, angle: f64, share: f64) -> Spot {
        let (sin, cos) = libm::sincos(angle);
        let [x, y] = self.area.middle();
        [x + cos * share * self.radius, y - sin * share * self.radius]
    }

    fn floor(&self) {
        let Self { area, pen, .. } = self;
        let paint = pen.style.palette.grid.into();
        let spacing = (FLOOR_SQUARE * self.pixels_a_unit()).max(8.0);
        let lines = |origin: f64, from: f64, to: f64| {
            let first = origin + ((from - origin) / spacing).ceil() * spacing;
            (0..((to - first) / spacing).ceil() as u16)
                .map(move |index| first + f64::from(index) * spacing)
        };
        let [origin_x, origin_y] = self.spot([0.0; 2]);
        for x in lines(origin_x, area.left, area.right) {
            pen.path(&[[x, area.top], [x, area.bottom]], paint, 1.0);
        }
        for y in lines(origin_y, area.top, area.bottom) {
            pen.path(&[[area.left, y], [area.right, y]], paint, 1.0);
        }
        pen.path(
            &area.grown(-0.5).outline(),
            Paint(pen.colour(Ink::Guide), 0.35),
            1.0,
        );
    }

    fn zones(&self, Zones { wish, edges, best }: Zones) {
        const PIECES: u8 = 16;
        let pen = self.pen;
        for (ends, (_, ink)) in edges.windows(2).zip(ZONES) {
            let angle = |piece: u8| {
                f64::from(ends[0] + (ends[1] - ends[0]) * f32::from(piece) / f32::from(PIECES))
            };
            let outer = (0..=PIECES).map(|piece| self.toward(angle(piece), 1.1));
            let inner = (0..=PIECES)
                .rev()
                .map(|piece| self.toward(angle(piece), 0.9));
            pen.polygon(
                &Vec::from_iter(outer.chain(inner)),
                Paint(pen.colour(ink), ZONE_OPACITY),
            );
        }
        let tick = [0.82, 1.18].map(|share| self.toward(best.into(), share));
        pen.path(&tick, pen.colour(Ink::Good).into(), 2.5);
        draw_arrow(
            [self.area.middle(), self.toward(wish.into(), 0.42)],
            Ink::Guide,
            pen,
        );
        self.word("push", self.toward(wish.into(), 0.62), Ink::Guide);
    }

    fn player(&self, mover: &Mover, hands: Hands) {
        let pen = self.pen;
        let middle = self.area.middle();
        let body = Area::at(middle).grown(f64::from(mover.half_width) * self.pixels_a_unit());
        pen.polygon(&body.outline(), Paint(pen.colour(mover.ink), 0.35));
        pen.path(&body.outline(), pen.colour(mover.ink).into(), 1.5);
        let [x, y] = hands.velocity.map(f64::from);
        let (motion, speed) = (libm::atan2(y, x), speed_of(hands));
        let tip = self.toward(motion, 0.85 * speed / (speed + HALF_ARROW_SPEED));
        draw_arrow([middle, tip], mover.ink, pen);
        // Its name goes on the side that is not being pushed to.
        let side = hands.zones.map_or(-1.0, |zones| {
            f64::from(zones.edges[3] - zones.edges[0]).signum()
        });
        self.word(
            "velocity",
            self.toward(motion - side * 0.6, 0.62),
            mover.ink,
        );
    }

    fn crosshair(&self, yaw: f64) {
        let pen = self.pen;
        let palette = pen.style.palette;
        let [x, y] = self.toward(yaw, 1.0);
        pen.path(
            &[self.area.middle(), [x, y]],
            Paint(palette.text, 0.35),
            1.0,
        );
        for (colour, width) in [(palette.background, 4.5), (palette.text, 2.0)] {
            pen.path(&[[x - 7.0, y], [x + 7.0, y]], colour.into(), width);
            pen.path(&[[x, y - 7.0], [x, y + 7.0]], colour.into(), width);
        }
        let [across, down] = self.toward(yaw, 1.3);
        self.word(
            "crosshair",
            [across + 22.0 * libm::cos(yaw), down],
            Ink::Guide,
        );
    }

    fn word(&self, text: &str, at: Spot, ink: Ink) {
        let half = self.pen.width_of(text, Font::SMALL) / 2.0;
        let fits = self.area.left + half < at[0] && at[0] < self.area.right - half;
        if self.radius >= MIN_WORDED_RADIUS && fits {
            self.pen
                .text(text, at, Align::Centre, Font::SMALL, self.pen.colour(ink));
        }
    }

    fn keys(&self, keys: HeldKeys, ink: Ink) {
        let Self { area, pen, .. } = self;
        let palette = pen.style.palette;
        let key = |name: &str, [column, row, span]: [f64; 3], is_down: bool| {
            let pitch = KEY + 2.0;
            let [left, bottom] = [
                area.left + PADDING + column * pitch,
                area.bottom - PADDING - row * pitch,
            ];
            let cap = Area::between([left, bottom - KEY], [left + span * pitch - 2.0, bottom]);
            let [fill, text] = match is_down {
                true => [pen.colour(ink), palette.background],
                false => [palette.grid, palette.muted],
            };
            pen.fill(cap, fill.into());
            pen.text(name, cap.middle(), Align::Centre, Font::SMALL, text);
        };
        key("A", [0.0, 1.0, 1.0], keys.left);
        key("W", [1.0, 1.0, 1.0], keys.forward);
        key("D", [2.0, 1.0, 1.0], keys.right);
        key("jump", [0.0, 0.0, 3.0], keys.jump);
    }

    fn heading(&self, mover: &Mover, hands: Hands) {
        let Self { area, pen, .. } = self;
        let left = area.left + PADDING;
        let lines = wrap(
            &mover.label,
            Font::STRONG,
            area.width() - 2.0 * PADDING,
            pen.style.typesetter,
        );
        let mut y = area.top + PADDING + 6.0;
        for line in lines.iter().take(2) {
            pen.text(
                line,
                [left, y],
                Align::Left,
                Font::STRONG,
                pen.colour(mover.ink),
            );
            y += Font::STRONG.line_height();
        }
        let speed = format!("{} units/s", number::prose(speed_of(hands), 0));
        let font = if self.radius < MIN_WORDED_RADIUS {
            Font::STRONG
        } else {
            Font::READING
        };
        pen.text(
            &speed,
            [left, y + (font.size - Font::STRONG.size) / 2.0],
            Align::Left,
            font,
            pen.style.palette.text,
        );
    }
}

fn speed_of(hands: Hands) -> f64 {
    geometry::distance([0.0; 2], hands.velocity.map(f64::from))
}
