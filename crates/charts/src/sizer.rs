//! The size of each panel's plot, with the margins that they share.

use hangtime_figure::{Figure, Panel, PanelKind};

use crate::geometry::Area;
use crate::labels::Labels;
use crate::layout::Frame;
use crate::motion;
use crate::plot::{Plot, Y_TICK_SPACING};
use crate::scale::{Scale, extent};
use crate::text::{Font, Typesetter};

const ROW_HEIGHT: f64 = 44.0;
const MIN_MULTIPLE_WIDTH: f64 = 250.0;
const MIN_PLACE_HEIGHT: f64 = 150.0;
/// The most height that a place with a handle has, over its width. More would be only sky.
const MAX_PLACE_SHAPE: f64 = 0.6;
/// A map's height over its width, and the least and the most that this may come to. It holds still as the map turns.
const MAP_SHAPE: f64 = 0.68;
const MAP_HEIGHTS: [f64; 2] = [300.0, 1200.0];
/// Room for half of the last tick's text.
pub(crate) const RIGHT_MARGIN: f64 = 18.0;
/// The most of a figure's width that names in the margin may take, as a share and in pixels.
const MAX_MARGIN: [f64; 2] = [0.31, 170.0];

/// What decides the plots' sizes.
pub(crate) struct Sizer<'a> {
    pub figure: &'a Figure,
    pub left: f64,
    pub right: f64,
    /// The plots' heights over their usual ones.
    pub stretch: f64,
    pub frame: Frame,
    pub typesetter: &'a dyn Typesetter,
}

impl Sizer<'_> {
    /// Each plot, with its top at 0, and its labels. They have the same margins, so that those with the same x line up.
    pub fn plots(&self) -> Vec<(Plot, Labels)> {
        let panels = &self.figure.panels;
        let extents: Vec<_> = panels.iter().map(extent).collect();
        let with_margins = |gutter: f64, margin: f64| -> Vec<Plot> {
            let left = (self.left + gutter).ceil();
            let right = (self.right - margin).max(left + 10.0);
            let plot = |(index, &extent): (usize, _)| {
                let sides = self.column_of(index, gutter).unwrap_or([left, right]);
                self.plot(&panels[index], extent, sides)
            };
            let mut plots: Vec<_> = extents.iter().enumerate().map(plot).collect();
            if let [first, rest @ ..] = &mut plots[..]
                && panels[0].leads_x
            {
                let followers = rest.iter_mut().zip(&panels[1..]);
                for (plot, _) in followers.filter(|(_, panel)| panel.zoomable) {
                    plot.x = first.x;
                }
            }
            plots
        };
        let labelled = |margin: f64, max_margin: f64| -> Vec<(Plot, Labels)> {
            // The ticks decide the gutter, but can themselves depend on the plot's width.
            let gutter = self.gutter(&with_margins(32.0, margin));
            let label = |(panel, plot): (&Panel, Plot)| {
                // A margin that came and went would move the scale under what is being dragged.
                let may_narrow = !panel.has_handle() && !panels[0].leads_x;
                let max_margin = if panel.kind == PanelKind::Chart && may_narrow {
                    max_margin
                } else {
                    0.0
                };
                let labels = Labels::of(panel, &plot, max_margin, self.typesetter);
                (plot, labels)
            };
            panels
                .iter()
                .zip(with_margins(gutter, margin))
                .map(label)
                .collect()
        };
        let [share, pixels] = MAX_MARGIN;
        let plots = labelled(RIGHT_MARGIN, pixels.min(share * (self.right - self.left)));
        match plots
            .iter()
            .map(|(_, labels)| labels.margin)
            .fold(0.0, f64::max)
        {
            0.0 => plots,
            margin => labelled(margin.max(RIGHT_MARGIN), margin),
        }
    }

    /// The sides of a panel that is one of some small multiples. They stand abreast if there is room.
    fn column_of(&self, index: usize, gutter: f64) -> Option<[f64; 2]> {
        let panels = &self.figure.panels;
        panels[index].multiple.as_ref()?;
        let place = index - self.figure.panel_index(&panels[index].id)?;
        let columns = ((self.right - self.left) / MIN_MULTIPLE_WIDTH)
            .clamp(1.0, 2.0)
            .floor();
        let width = (self.right - self.left) / columns;
        let left = self.left + width * (place as f64 % columns);
        Some([
            (left + gutter).ceil(),
            (left + width - RIGHT_MARGIN).max(left + gutter + 10.0),
        ])
    }

    /// The room that the y ticks need.
    fn gutter(&self, plots: &[Plot]) -> f64 {
        // Ticks that gained a digit would otherwise move a place that is being drawn.
        let is_editable = self.figure.panels.iter().any(|panel| panel.is_editable);
        let mut widest = if is_editable {
            self.typesetter.width("0,000", Font::SMALL)
        } else {
            1.0
        };
        for (panel, plot) in self.figure.panels.iter().zip(plots) {
            if panel.has_y_scale() && panel.kind == PanelKind::Chart {
                for (_, text) in plot.y.ticks(Y_TICK_SPACING) {
                    widest = widest.max(self.typesetter.width(&text, Font::SMALL));
                }
            }
        }
        widest + 9.0
    }

    fn usual_height(&self, panel: &Panel) -> f64 {
        // A phone has height to spare, and a thumbnail beside an article's text has none.
        let least = if self.frame == Frame::Picture {
            190.0
        } else {
            240.0
        };
        let ordinary = match panel.y.rows.len() {
            0 => ((self.right - self.left) * 0.46).clamp(least, 420.0),
            rows => rows as f64 * ROW_HEIGHT,
        };
        ordinary * f64::from(panel.height).clamp(0.1, 4.0)
    }

    /// A place is no taller than what is in it, unless it has a handle, under which it must hold still.
    fn own_height(&self, panel: &Panel, width: f64, [x, y]: [Scale; 2]) -> f64 {
        let usual = self.usual_height(panel);
        // A thumbnail's labels need more sky than a place that is small only while the page is narrow.
        let least_place = MIN_PLACE_HEIGHT
            + if self.frame == Frame::Picture {
                35.0
            } else {
                0.0
            };

        match panel.kind {
            PanelKind::Overhead => motion::overhead_height(panel, width),
            PanelKind::Place if !panel.has_handle() => {
                usual.min(least_place.max(width * (y.max - y.min) / (x.max - x.min)))
            }
            PanelKind::Place => usual.min(width * MAX_PLACE_SHAPE),
            PanelKind::Map => {
                (width * MAP_SHAPE).clamp(MAP_HEIGHTS[0].min(width), MAP_HEIGHTS[1])
                    * f64::from(panel.height)
            }
            PanelKind::Chart | PanelKind::Diagram => usual,
        }
    }

    /// An aspect is the lead plot's, and the others with a scale keep their share of its height.
    fn height(&self, panel: &Panel, width: f64, scales: [Scale; 2]) -> f64 {
        let lead = &self.figure.panels[self.figure.lead_panel().unwrap_or(0)];
        let height = match self.figure.aspect {
            Some(aspect) if panel.has_y_scale() == lead.has_y_scale() => {
                (width / aspect * self.usual_height(panel) / self.usual_height(lead))
                    .clamp(20.0, 16_384.0)
            }
            _ => self.own_height(panel, width, scales),
        };
        (height * self.stretch).round()
    }

    fn plot(&self, panel: &Panel, [across, up]: [[f64; 2]; 2], sides: [f64; 2]) -> Plot {
        let [left, right] = match panel.kind {
            PanelKind::Chart => sides,
            PanelKind::Place if panel.leads_x && self.figure.panels.len() > 1 => sides,
            PanelKind::Diagram | PanelKind::Place | PanelKind::Map | PanelKind::Overhead => {
                [self.left, self.right]
            }
        };
        let mut x = Scale::fitting(&panel.x, across, [0.02, 0.02]).between(left, right);
        let y = Scale::fitting(&panel.y, up, [0.06, 0.12]);
        let height = self.height(panel, right - left, [x, y]);
        let mut y = match panel.y.rows.len() {
            0 => y.between(height, 0.0),
            rows => Scale::of_rows(rows).between(0.0, height),
        };
        if panel.equal_scale {
            let units_a_pixel = x.units_a_pixel().max(y.units_a_pixel());
            x = x.widened_to(units_a_pixel);
            match panel.kind {
                // Spare room in a place is sky, and not more ground.
                PanelKind::Place => y.max = y.min + units_a_pixel * height,
                _ => y = y.widened_to(units_a_pixel),
            }
        }
        Plot {
            area: Area::between([left, 0.0], [right, height]),
            x,
            y,
        }
    }
}
