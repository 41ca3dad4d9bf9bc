//! An author's choices, which shape any figure in the same way.

use serde::{Deserialize, Serialize};

use crate::{Axis, Camera, Column, Figure, Line, Mark, Marker, Panel, PanelKind, number};

/// An axis that is widened for a reference line leaves this share of itself beyond the line.
const ROOM_BEYOND: f64 = 0.08;

/// What an author asks of a figure. The default asks nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// Stands in the question's place. An empty one leaves the title off the figure.
    pub title: Option<String>,
    /// The figure's caption, and its table's.
    pub caption: Option<String>,
    /// The picture's width.
    pub width: Option<f64>,
    /// Stands in the sentence's place on a picture. An empty one leaves it out.
    pub subtitle: Option<String>,
    /// The id of the one panel to show.
    pub panel: Option<String>,
    /// The ends of the y axis of [`Figure::lead_panel`].
    pub y_range: [Option<f64>; 2],
    /// Upright lines, in the panels that can be zoomed, or else in the first.
    pub marks_x: Vec<Reference>,
    /// Level lines, in the lead panel.
    pub marks_y: Vec<Reference>,
    /// The lead panel's width over its height.
    pub aspect: Option<f64>,
    /// Where a map is seen from.
    pub camera: Camera,
    /// The names of the table's columns, in order. With none, it keeps them all.
    pub columns: Vec<String>,
}

/// A value that an author marks with a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reference {
    /// In its axis' units.
    pub value: f64,
    /// With none, the line is named by its value.
    pub label: String,
}

/// [`Choices::columns`] names some that the table doesn't have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this table has no column {}", unknown.join(", "))]
pub struct UnknownColumns {
    /// The names that it lacks.
    pub unknown: Vec<String>,
    /// The names that it has.
    pub known: Vec<String>,
}

impl Figure {
    /// The figure as its author wants it. A choice that it has no place for gets a note.
    pub fn shaped(mut self, choices: &Choices) -> Result<Self, UnknownColumns> {
        self.keep_columns(&choices.columns)?;
        // A view that doesn't apply has no panels, and has said why.
        if !self.panels.is_empty() {
            if let Some(id) = &choices.panel {
                self.keep_panel(id);
            }
            self.look(&choices.camera);
            self.shape_y(choices);
            self.mark_x(&choices.marks_x);
        }
        self.reword(choices);
        self.aspect = choices.aspect;
        self.width = choices.width;
        Ok(self)
    }

    fn reword(&mut self, choices: &Choices) {
        match choices.title.as_deref() {
            None => {}
            Some("") => self.hides_title = true,
            Some(title) => {
                self.title = title.into();
                // A table has no other place for it.
                if !self.table.caption.is_empty() {
                    self.table.caption = format!("{title} · {}", self.table.caption);
                }
            }
        }
        self.subtitle.clone_from(&choices.subtitle);
        if let Some(caption) = &choices.caption {
            self.caption.clone_from(caption);
            self.table.caption.clone_from(caption);
        }
    }

    fn keep_columns(&mut self, names: &[String]) -> Result<(), UnknownColumns> {
        if names.is_empty() {
            return Ok(());
        }
        let table = &mut self.table;
        let mut indexes = Vec::new();
        let mut unknown = Vec::new();
        for name in names {
            match table.columns.iter().position(|column| column.name == *name) {
                Some(index) => indexes.push(index),
                None => unknown.push(name.clone()),
            }
        }
        if !unknown.is_empty() {
            let name_of = |column: &Column| column.name.clone();
            let known = table.columns.iter().map(name_of).collect();
            return Err(UnknownColumns { unknown, known });
        }
        for row in &mut table.rows {
            *row = picked(row, &indexes);
        }
        let kept = picked(&table.columns, &indexes);
        table.spare_columns = std::mem::replace(&mut table.columns, kept);
        table
            .spare_columns
            .retain(|column| !names.contains(&column.name));
        Ok(())
    }

    fn keep_panel(&mut self, id: &str) {
        let Some(kept) = self.panel_index(id) else {
            return self.note(format!(
                "With these settings there is no panel \"{id}\", so all are shown."
            ));
        };
        let panel = self.panels.remove(kept);
        // Alone, it needn't leave room for the others.
        let height = if panel.has_y_scale() {
            1.0
        } else {
            panel.height
        };
        let others = std::mem::replace(&mut self.panels, vec![Panel { height, ..panel }]);
        self.spare_panels
            .extend(others.into_iter().map(|other| other.id));
        self.markers.retain(|marker| marker.panel == kept);
        for Marker { panel, .. } in &mut self.markers {
            *panel = 0;
        }
    }

    fn shape_y(&mut self, choices: &Choices) {
        let [min, max] = choices.y_range;
        if min.or(max).is_none() && choices.marks_y.is_empty() {
            return;
        }
        let Some(lead) = self.lead_panel() else {
            return self.note("This panel has no y scale to limit or to mark.".into());
        };
        let panel = &mut self.panels[lead];
        for mark in &choices.marks_y {
            widen(&mut panel.y, mark.value);
            let line = Line::level(&name_of(mark, &panel.y), mark.value);
            panel.marks.push(Mark::Line(line));
        }
        let axis = &mut panel.y;
        // The view's own end gives way where it would be on the wrong side of the author's.
        axis.min = min.or(axis.min.filter(|&own| max.is_none_or(|max| own < max)));
        axis.max = max.or(axis.max.filter(|&own| min.is_none_or(|min| own > min)));
        let axis = axis.clone();
        if min.or(max).is_some() {
            panel.equal_scale = false;
            panel.free_the_axes();
        }
        self.note_unseen(&choices.marks_y, &axis);
    }

    fn mark_x(&mut self, marks: &[Reference]) {
        let panels = &mut self.panels;
        let first = panels.iter().position(|panel| panel.zoomable).unwrap_or(0);
        let scaled = panels
            .get(first)
            .filter(|panel| !matches!(panel.kind, PanelKind::Overhead | PanelKind::Map));
        let Some(axis) = scaled.map(|panel| panel.x.clone()) else {
            return;
        };
        for (index, panel) in panels.iter_mut().enumerate() {
            if index == first || panel.zoomable {
                let line = |mark| Mark::Line(Line::upright(&name_of(mark, &axis), mark.value));
                panel.marks.extend(marks.iter().map(line));
            }
        }
        self.note_unseen(marks, &axis);
    }

    fn note_unseen(&mut self, marks: &[Reference], axis: &Axis) {
        for &Reference { value, .. } in marks {
            if axis.min.is_some_and(|min| value < min) || axis.max.is_some_and(|max| value > max) {
                let value = axis.with_unit(&number::prose(value, 6));
                self.note(format!("The line at {value} is outside the chart."));
            }
        }
    }

    fn note(&mut self, text: String) {
        self.notes.push(text.into());
    }
}

fn picked<T: Clone>(all: &[T], indexes: &[usize]) -> Vec<T> {
    indexes.iter().map(|&index| all[index].clone()).collect()
}

fn name_of(mark: &Reference, axis: &Axis) -> String {
    if mark.label.is_empty() {
        axis.with_unit(&number::prose(mark.value, 6))
    } else {
        crate::escape::one_line(&mark.label)
    }
}

/// An end that fits the marks takes the line in by itself.
fn widen(axis: &mut Axis, value: f64) {
    let room = |other_end: Option<f64>| (value - other_end.unwrap_or(value)) * ROOM_BEYOND;
    let [below, above] = [room(axis.max), room(axis.min)];
    axis.min = axis
        .min
        .map(|min| if value < min { value + below } else { min });
    axis.max = axis
        .max
        .map(|max| if value > max { value + above } else { max });
}
