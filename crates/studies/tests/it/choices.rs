//! An author's choices, in every view.

use crate::common::{figure, panel_ids, picture_text, rows};
use hangtime_charts::{Font, Frame, Layout, Typesetter};
use hangtime_figure::{Headings, Rule, TableMarkup};
use hangtime_studies::{Link, VIEWS, study};

/// A quick link of each view that has series.
fn every_view() -> impl Iterator<Item = String> {
    VIEWS
        .iter()
        .filter(|view| view.name != "compare")
        .map(|view| {
            let rest = match view.name {
                "gain" => "&min=490&max=520",
                "map" => "&list=pads",
                "leap" => "&from=256:144:24&to=256:352:88",
                _ => "",
            };
            format!("view={}{rest}", view.name)
        })
}

fn is_of_a_map(link: &str) -> bool {
    link.parse::<Link>().unwrap().map().is_some()
}

struct Monospace;

impl Typesetter for Monospace {
    fn family(&self) -> &str {
        "monospace"
    }

    fn width(&self, text: &str, font: Font) -> f64 {
        text.chars().count() as f64 * font.size * 0.6
    }

    fn size_factor(&self) -> f64 {
        1.0
    }
}

#[test]
fn labels_name_the_series_in_the_chart_the_sentence_and_the_table() {
    // A survey draws only the series that differ, and so has a test of its own.
    for view in every_view().filter(|view| view != "view=survey") {
        let link = format!("{view}&speed=320,400&gravity=800,700&label=Default,Tuned");
        let figure = study(&link).unwrap().figure;
        assert_eq!(figure.series[1].label, "Tuned", "{link}");
        assert!(
            figure.sentence.contains("Tuned"),
            "{link}: {}",
            figure.sentence
        );
        assert_eq!(rows(&link)[0]["series"], "Default", "{link}");
        let text = picture_text(&format!("{link}&subtitle=none"), 880.0);
        assert!(
            text.contains("Default") && text.contains("Tuned"),
            "{link}: {text}"
        );
    }
}

#[test]
fn a_label_can_hold_a_comma_and_default_keeps_its_own() {
    let link = "view=jump&fps=60,125&label=default,Tuned%2C%20%3Cb%3E";
    let names: Vec<_> = rows(link).iter().map(|row| row["series"].clone()).collect();
    assert_eq!(names, ["60 fps", "Tuned, <b>"]);
    assert_eq!(figure(link).link, link);
    assert!(picture_text(link, 880.0).contains("Tuned, &lt;b&gt;: 48.53"));
}

#[test]
fn a_subtitle_replaces_the_sentence_on_the_picture_alone() {
    for view in every_view() {
        let sentence = figure(&view).sentence;
        let start: String = sentence.chars().take(20).collect();
        assert!(picture_text(&view, 880.0).contains(&start), "{view}");
        for (subtitle, shown) in [("Mine", true), ("none", false)] {
            let link = format!("{view}&subtitle={subtitle}");
            let text = picture_text(&link, 880.0);
            assert_eq!(
                (text.contains(subtitle), text.contains(&start)),
                (shown, false),
                "{link}"
            );
            assert_eq!(figure(&link).sentence, sentence);
        }
    }
}

#[test]
fn any_panel_can_stand_alone() {
    for view in every_view() {
        let whole = study(&view).unwrap();
        for panel in &whole.figure.panels {
            let id = &panel.id;
            let alone = figure(&format!("{view}&panel={id}"));
            assert_eq!(alone.panels.len(), 1);
            assert_eq!(
                alone.panels[0].marks.len(),
                panel.marks.len(),
                "{view} {id}"
            );
            assert_eq!(alone.table, whole.figure.table);
        }
    }
    let refusal = "view=gain&panel=arc".parse::<Link>().err().unwrap();
    assert!(refusal.to_string().contains("gain, angle"), "{refusal}");
}

#[test]
fn the_lead_panel_takes_the_range_the_lines_and_the_aspect() {
    for view in every_view().filter(|view| !is_of_a_map(view)) {
        let link = format!("{view}&y_min=-5&y_max=70&mark_y=46:Crate,64&mark_x=500:Here&aspect=3");
        let figure = study(&link).unwrap().figure;
        let lead = figure.lead_panel().unwrap();
        let panel = &figure.panels[lead];
        assert_eq!(
            [panel.y.min, panel.y.max],
            [Some(-5.0), Some(70.0)],
            "{link}"
        );
        let is_crate = |line: &hangtime_figure::Line| {
            line.label == "Crate" && line.as_rule() == Some(Rule::Level(46.0))
        };
        assert!(panel.lines().any(is_crate), "{link}");
        let mut lines = figure.panels.iter().flat_map(|panel| panel.lines());
        assert!(
            lines.any(|line| line.as_rule() == Some(Rule::Upright(500.0))),
            "{link}"
        );
        assert!(picture_text(&link, 880.0).contains("Crate"), "{link}");

        let layout = Layout::new(&figure, 880.0, None, Frame::Picture, &Monospace);
        let area = layout.area(lead).unwrap();
        let aspect = (area.right - area.left) / (area.bottom - area.top);
        assert!((aspect - 3.0).abs() < 0.02, "{link}: {aspect}");
    }
}

#[test]
fn columns_are_kept_in_the_order_asked() {
    for view in every_view() {
        let whole = figure(&view).table;
        let last = whole.columns.last().unwrap();
        let first = &whole.columns[0].name;
        let kept = figure(&format!("{view}&columns={},{first}", last.name)).table;
        assert_eq!(kept.columns, [last.clone(), whole.columns[0].clone()]);
        assert_eq!(kept.rows[0][0], *whole.rows[0].last().unwrap());
    }
    let refusal = study("view=jump&columns=apex,hieght").err().unwrap();
    assert!(refusal.to_string().contains("\"hieght\""), "{refusal}");
    assert_eq!(
        refusal.fix().cloned().unwrap().link,
        "view=jump&columns=apex"
    );
}

#[test]
fn a_table_for_people_has_units_and_stands_alone() {
    let link = "view=sweep&vsync=144&rows=best&min=120&columns=cap,apex,gain_mean";
    let figure = study(link).unwrap().figure;
    assert_eq!(
        figure.table_in(TableMarkup::Wikitext, Headings::Words),
        "{| class=\"wikitable sortable\"\n\
         |+ Jump height at each frame rate in Quake III with vsync at 144 Hz.\n\
         ! Cap to type !! Jump height (units) !! Best strafe gain at 320 units/s (units/s per second)\n\
         |-\n| '''125''' || '''48.53''' || '''376'''\n|-\n| 144 || 42.66 || 355\n|}\n"
    );
    assert!(
        figure
            .table_in(TableMarkup::Csv, Headings::Names)
            .starts_with("cap,apex,gain_mean\n125,48.528,")
    );
}

#[test]
fn a_step_is_a_figure_of_its_own() {
    let link = "view=jump&step=23&panel=step";
    assert!(picture_text(link, 880.0).contains("upward speed 131.60 is rounded"));
    assert_eq!(rows(link).last().unwrap()["vz"], 132);
}

#[test]
fn every_curve_of_a_crowded_jump_is_named_once() {
    let link = "view=jump&fps=60,125,142,333&subtitle=none";
    for width in [360.0, 880.0] {
        let text = picture_text(link, width);
        for name in [
            "60 fps: 44.89",
            "125 fps: 48.53",
            "142 fps: 42.59",
            "333 fps: 54.59",
        ] {
            assert!(text.contains(name), "{width}: {text}");
        }
        assert_eq!(text.matches(" fps").count(), 5, "{text}");
    }
}

#[test]
fn a_series_added_to_a_comparison_of_games_is_another_game() {
    let link: Link = "view=gain&game=quake3,quakeworld".parse().unwrap();
    assert_eq!(
        link.with_series_added(0).to_string(),
        "view=gain&game=quake3,quakeworld,quake"
    );
}

#[test]
fn a_figure_knows_just_the_panels_that_can_be_chosen() {
    let sorted = |mut ids: Vec<String>| {
        ids.sort();
        ids
    };
    let others = [
        "view=hops&game=et&late=1",
        "view=run&game=et",
        "view=angle&game=cpm",
        "view=overbounce&height=184",
    ];
    for link in every_view().chain(others.map(String::from)) {
        let whole = figure(&link);
        let known = sorted([panel_ids(&whole), whole.spare_panels].concat());
        let controls = serde_json::to_value(link.parse::<Link>().unwrap().controls()).unwrap();
        let mut settings = controls["settings"].as_array().unwrap().iter();
        let panel = settings.find(|setting| setting["name"] == "panel").unwrap();
        for choice in &panel["choices"].as_array().unwrap()[1..] {
            let id = choice[0].as_str().unwrap().to_string();
            let alone = figure(&format!("{link}&panel={id}"));
            let is_shown = alone.panels.iter().all(|shown| shown.id.starts_with(&id));
            assert_eq!(known.contains(&id), is_shown, "{link}: {id}");
            let mut still_known = [panel_ids(&alone), alone.spare_panels].concat();
            still_known.retain(|id| known.contains(id));
            assert_eq!(sorted(still_known), known, "{link}: {id}");
        }
    }
}

#[test]
fn choosing_another_table_starts_with_all_its_columns() {
    for (link, name, value, edited) in [
        (
            "view=reach&columns=series,gap",
            "by_ledge",
            "1",
            "view=reach&by_ledge=1",
        ),
        (
            "view=reach&by_ledge=1&columns=ledge",
            "by_ledge",
            "0",
            "view=reach",
        ),
        (
            "view=jump&columns=apex",
            "panel",
            "step",
            "view=jump&panel=step",
        ),
        (
            "view=jump&panel=step&columns=vz",
            "panel",
            "arc",
            "view=jump&panel=arc",
        ),
        (
            "view=jump&columns=apex",
            "panel",
            "arc",
            "view=jump&panel=arc&columns=apex",
        ),
    ] {
        let link: Link = link.parse().unwrap();
        assert_eq!(
            link.with_setting(name, None, value).unwrap().to_string(),
            edited
        );
    }
}
