//! What must hold of any study.

use hangtime_figure::{Cell, Figure, Mark, Panel, PanelKind};

use crate::{Link, Study};

pub fn assert_draws(figure: &Figure, width: f64) {
    let untitled = Figure {
        title: String::new(),
        link: String::new(),
        ..figure.clone()
    };
    let svg = hangtime_charts::svg(&untitled, width, None);
    let link = &figure.link;
    assert!(svg.ends_with("</svg>\n"), "{link}");
    // The last is what plotters makes of a coordinate that is out of range.
    for fault in ["NaN", "inf ", "2147483"] {
        assert!(!svg.contains(fault), "{link}: {fault}");
    }
}

pub fn assert_sound(study: &Study) {
    let figure = &study.figure;
    let link = &figure.link;
    assert!(
        figure.sentence.ends_with('.'),
        "{link}: {}",
        figure.sentence
    );
    assert_no_nan(link, &figure.sentence);
    assert_no_nan(link, &figure.details.join(" "));
    assert_no_nan(link, &figure.settings);
    figure
        .panels
        .iter()
        .for_each(|panel| assert_finite_panel(link, panel));
    for row in &figure.table.rows {
        assert_eq!(row.len(), figure.table.columns.len(), "{link}");
        let is_bad = |cell: &Cell| matches!(cell, Cell::Number(value) if !value.is_finite());
        assert!(!row.iter().any(is_bad), "{link}");
    }
    assert_named(study);
    assert_finite_runs(study);
}

fn assert_no_nan(link: &str, text: &str) {
    let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    assert!(
        !words.any(|word| word == "NaN" || word == "inf"),
        "{link}: {text}"
    );
}

fn assert_finite_panel(link: &str, panel: &Panel) {
    let ends = [panel.x.min, panel.x.max, panel.y.min, panel.y.max];
    assert!(ends.into_iter().flatten().all(f64::is_finite), "{link}");
    for mark in &panel.marks {
        match mark {
            // A y of NaN is how a line says that it has no value there.
            Mark::Line(line) => {
                let is_point_or_gap = |[x, y]: &[f32; 2]| x.is_finite() && !y.is_infinite();
                assert!(line.points.iter().all(is_point_or_gap), "{link}");
                assert_no_nan(link, &line.label);
            }
            other => assert_no_nan(link, &format!("{other:?}")),
        }
    }
    for mover in &panel.movers {
        assert_no_nan(link, &format!("{mover:?}"));
        assert!(!mover.moments.is_empty(), "{link}");
        assert!(
            mover.moments.is_sorted_by_key(|moment| moment.seconds),
            "{link}"
        );
    }
}

fn assert_named(study: &Study) {
    let figure = &study.figure;
    let link = &figure.link;
    for (index, id) in figure.panels.iter().map(|panel| &panel.id).enumerate() {
        let is_multiple = figure.panels[index].multiple.is_some();
        assert!(
            is_multiple || figure.panel_index(id) == Some(index),
            "{link}: {id} twice"
        );
        let asked = format!("{}&panel={id}", link.split('&').next().unwrap());
        assert!(
            figure.panels[index].kind == PanelKind::Diagram || asked.parse::<Link>().is_ok(),
            "{asked}"
        );
    }
    assert!(!figure.series.is_empty(), "{link}");
}

/// A table would show NaN as a value that doesn't exist, so it is looked for at its source.
fn assert_finite_runs(study: &Study) {
    let link = &study.figure.link;
    for (series, steps) in study.runs().iter().map(|run| run.steps).enumerate() {
        if steps == 0 {
            continue;
        }
        let track = study.track_with_step(series, steps).unwrap();
        let vectors = track
            .bodies()
            .iter()
            .flat_map(|body| [body.origin, body.velocity]);
        assert!(
            vectors
                .flat_map(|vector| vector.to_array())
                .all(f32::is_finite),
            "{link}"
        );
        let report = study.inspect(series, steps).unwrap();
        assert!(
            report.rounding_error.into_iter().all(f64::is_finite),
            "{link}"
        );
        assert_no_nan(link, &report.story);
        for panel in &report.diagrams {
            assert_finite_panel(link, panel);
        }
    }
}
