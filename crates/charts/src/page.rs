//! Filling a layout from the top down: its words, and its plots with their headings.

use hangtime_figure::{Figure, Panel, PanelKind, Stroke, VERSION};

use crate::axes::SCALE_BAR_HEIGHT;
use crate::labels::Labels;
use crate::layout::{Caption, Layout, axis_title};
use crate::legend::{self, Swatch};
use crate::plot::Plot;
use crate::text::{Font, Typesetter, wrap};

/// The room under a chart's plot that its ticks' numbers take.
const TICKS_HEIGHT: f64 = 22.0;

/// A narrower picture has a smaller title and sentence.
const MIN_LARGE_TYPE_WIDTH: f64 = 420.0;

/// A layout being filled. Its height so far is where the next thing goes.
pub(crate) struct Page<'a> {
    pub layout: Layout,
    pub left: f64,
    pub right: f64,
    figure: &'a Figure,
    /// The labels of the curves that have been named so far.
    known: Vec<String>,
    typesetter: &'a dyn Typesetter,
}

impl<'a> Page<'a> {
    pub fn new(
        figure: &'a Figure,
        layout: Layout,
        margin: f64,
        typesetter: &'a dyn Typesetter,
    ) -> Self {
        Self {
            left: margin,
            right: layout.width - margin,
            layout,
            figure,
            known: match &figure.series[..] {
                // It has nothing to be told apart from.
                [only] => vec![only.label.clone()],
                _ => Vec::new(),
            },
            typesetter,
        }
    }

    /// A picture's title and sentence.
    pub fn head(&mut self) {
        let [title, sentence] = match self.layout.width < MIN_LARGE_TYPE_WIDTH {
            true => [Font::READING, Font::PLAIN],
            false => [Font::TITLE, Font::SENTENCE],
        };
        let top = self.layout.height;
        self.paragraph(self.figure.shown_title(), title, false, 0.0);
        self.layout.height += if self.layout.height > top { 3.0 } else { 0.0 };
        self.paragraph(self.figure.shown_subtitle(), sentence, true, 0.0);
        self.layout.height += if self.layout.height > top { 12.0 } else { 0.0 };
    }

    /// A picture's version and settings.
    pub fn foot(&mut self) {
        self.layout.height += 6.0;
        let text = format!("Hangtime {VERSION} · {}", self.figure.settings);
        self.paragraph(&text, Font::SMALL, true, self.left * 0.6);
    }

    /// Each panel has a plot, whose top is at 0.
    pub fn panels(&mut self, plots: Vec<(Plot, Labels)>) {
        let (mut plots, labels): (Vec<_>, Vec<_>) = plots.into_iter().unzip();
        let panels = &self.figure.panels;
        let mut first = 0;
        for row in plots.chunk_by_mut(|one, next| one.area.right <= next.area.left) {
            let these = first..first + row.len();
            for index in these.clone() {
                let is_further_multiple = panels[index].multiple.is_some()
                    && self.figure.panel_index(&panels[index].id) != Some(index);
                self.head_panel(&panels[index], &labels[index], is_further_multiple);
            }
            self.row(&panels[these], row);
            first += row.len();
        }
        self.layout.plots = plots;
        self.layout.labels = labels;
    }

    /// Small multiples share the heading of their first.
    fn head_panel(&mut self, panel: &Panel, labels: &Labels, shares_heading: bool) {
        self.layout.dashed.extend(&labels.hiding);
        self.known.extend_from_slice(&labels.named);
        if panel.multiple.is_some() {
            let curves = panel.lines().filter(|line| line.stroke == Stroke::Main);
            self.known.extend(curves.map(|line| line.label.clone()));
        }
        if shares_heading {
            return;
        }
        let keys = legend::keys(panel, &self.known);
        for (label, swatch) in &keys {
            self.known.push(label.clone());
            if let Swatch::Line(ink, Stroke::Main) = swatch {
                self.layout.dashed.push(*ink);
            }
        }
        let title = match panel.kind {
            PanelKind::Chart | PanelKind::Diagram => axis_title(&panel.y),
            PanelKind::Place | PanelKind::Map => String::new(),
            PanelKind::Overhead => panel.y.name.clone(),
        };
        self.heading(&title, &keys);
        if panel.kind != PanelKind::Place {
            self.paragraph(&panel.remark, Font::SMALL, true, 0.0);
        }
        self.layout.height += 7.0;
    }

    /// Plots that stand abreast, with what is written over and under each.
    fn row(&mut self, panels: &[Panel], plots: &mut [Plot]) {
        let start = self.layout.height;
        let mut top = start;
        for (panel, plot) in panels.iter().zip(&*plots) {
            if let Some(title) = &panel.multiple {
                self.layout.height = start;
                self.lines_between(
                    [plot.area.left, plot.area.right],
                    title,
                    Font::STRONG,
                    false,
                );
                top = top.max(self.layout.height + 3.0);
            }
        }
        let mut end = top;
        for (panel, plot) in panels.iter().zip(plots) {
            plot.lower(top);
            self.layout.height = plot.area.bottom;
            match panel.kind {
                PanelKind::Chart => self.title_x_axis(panel, plot),
                PanelKind::Diagram => {}
                PanelKind::Place | PanelKind::Map => self.layout.height += SCALE_BAR_HEIGHT,
                PanelKind::Overhead => self.layout.height += 14.0,
            }
            end = end.max(self.layout.height);
        }
        self.layout.height = end;
    }

    /// It is centred under its plot, as far as the page's edges allow.
    fn title_x_axis(&mut self, panel: &Panel, plot: &Plot) {
        let room = match panel.multiple {
            Some(_) => plot.area.width(),
            None => self.right - self.left,
        };
        let middle = (plot.area.left + plot.area.right) / 2.0;
        self.layout.height += TICKS_HEIGHT;
        for line in wrap(&axis_title(&panel.x), Font::STRONG, room, self.typesetter) {
            let width = self.typesetter.width(&line, Font::STRONG);
            let left = (middle - width / 2.0)
                .min(self.right - width)
                .max(self.left);
            self.line(left, line, Font::STRONG, true);
        }
        self.layout.height += 11.0;
    }

    fn line(&mut self, left: f64, text: String, font: Font, muted: bool) {
        self.layout.captions.push(Caption {
            text,
            at: [left, self.layout.height + font.line_height() / 2.0],
            font,
            muted,
        });
        self.layout.height += font.line_height();
    }

    fn lines_between(&mut self, [left, right]: [f64; 2], text: &str, font: Font, muted: bool) {
        for line in wrap(text, font, right - left, self.typesetter) {
            self.line(left, line, font, muted);
        }
    }

    fn paragraph(&mut self, text: &str, font: Font, muted: bool, gap_after: f64) {
        self.lines_between([self.left, self.right], text, font, muted);
        self.layout.height += gap_after;
    }

    /// A panel's title, with its legend on the same line if that has room.
    fn heading(&mut self, title: &str, keys: &[(String, Swatch)]) {
        let width_of = |(label, swatch): &(String, Swatch)| {
            swatch.width() + 6.0 + self.typesetter.width(label, Font::PLAIN)
        };
        let widths: Vec<_> = keys.iter().map(width_of).collect();
        let all_keys = widths.iter().map(|width| width + 16.0).sum::<f64>() - 16.0;
        let mut row_top = self.layout.height;
        let mut x = self.right - all_keys;
        self.paragraph(title, Font::STRONG, true, 0.0);
        if !keys.is_empty() && x < self.left + self.typesetter.width(title, Font::STRONG) + 24.0 {
            x = self.left;
            row_top = self.layout.height + 2.0;
        }
        for ((label, swatch), width) in keys.iter().zip(widths) {
            if x > self.left && x + width > self.right + 0.5 {
                x = self.left;
                row_top = self.layout.height + 1.0;
            }
            self.layout.height = row_top;
            let middle = row_top + Font::PLAIN.line_height() / 2.0;
            self.layout.swatches.push(([x, middle], *swatch));
            self.lines_between(
                [x + swatch.width() + 5.0, self.right],
                label,
                Font::PLAIN,
                false,
            );
            x += width + 16.0;
        }
    }
}
