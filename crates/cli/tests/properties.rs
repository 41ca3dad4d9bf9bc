//! Seeded properties of the whole path from a link to a picture. `PROPTEST_CASES` runs more.

use hangtime_figure::{Cell, Figure, Mark};
use hangtime_studies::{Job, Link, Progress, VIEWS};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

/// Each setting with ordinary values and the ends of its range.
const SETTINGS: [(&str, &str); 38] = [
    (
        "game",
        "quake3 quakeworld quake quake2 trepidation eliteforce",
    ),
    ("fps", "1 7 14.5 60 125 144 1000 10000"),
    ("clock", "cap display ideal"),
    ("jitter", "0.3 100"),
    ("seed", "0 9007199254740991"),
    ("measure", "air_ms distance ledge gain"),
    ("against", "time"),
    ("drop", "jump"),
    ("height", "0 0.1 315 4096"),
    ("gap", "0 31 8192"),
    ("ledge", "-2048 -0.5 40 2048"),
    ("pilot", "straight textbook turn best"),
    ("turn_rate", "0 3600"),
    ("hops", "1 50"),
    ("late", "1 1000"),
    ("circle", "1"),
    ("gravity", "-10000 -1 0 0.5 100 10000"),
    ("snap", "nearest truncate none"),
    ("speed", "0 0.5 10000"),
    ("jump_velocity", "0 5 10000"),
    ("friction", "0 1000"),
    ("stop_speed", "0 10000"),
    ("accelerate", "0 10000"),
    ("air_accelerate", "0 10000"),
    ("accelerate_rule", "proper"),
    ("powerup", "haste scout"),
    ("flight", "1"),
    ("spectator", "1"),
    ("pmove_fixed", "1"),
    ("start_speed", "0 0.000001 4095"),
    ("heading", "-360 33.3"),
    ("floor", "-4000 4000"),
    ("surface", "slick edge water1 water2 water3"),
    ("slope", "-60 -10 44 60"),
    ("knockback_ms", "10000"),
    ("keys", "none strafe diagonal"),
    ("gait", "walk crouch"),
    ("hold_jump", "1"),
];

fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |count| count.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..ProptestConfig::default()
    }
}

fn allowed_link() -> impl Strategy<Value = String> {
    let pairs = subsequence(SETTINGS.to_vec(), 0..9).prop_flat_map(|settings| {
        let pair = |(name, values): (&'static str, &'static str)| {
            let value = || select(values.split(' ').chain(["default"]).collect::<Vec<_>>());
            let takes_list = !matches!(name, "measure" | "against");
            (value(), value(), any::<bool>()).prop_map(
                move |(first, second, is_list)| match is_list && takes_list {
                    true => format!("{name}={first},{second}"),
                    false => format!("{name}={first}"),
                },
            )
        };
        settings.into_iter().map(pair).collect::<Vec<_>>()
    });
    (
        select(VIEWS.iter().map(|view| view.name).collect::<Vec<_>>()),
        pairs,
        "\\PC{0,12}",
    )
        .prop_map(|(view, pairs, title)| {
            let range = match view {
                "sweep" | "remainder" => "&min=118&max=121",
                "gain" => "&min=310&max=330",
                _ => "",
            };
            let title: String = title.bytes().map(|byte| format!("%{byte:02x}")).collect();
            format!(
                "view={view}&{}{range}&step=2&title={title}",
                pairs.join("&")
            )
        })
}

/// The figure, or its preview if the whole would make this test slow. Every slice must return.
fn quick_figure(link: Link) -> Option<Figure> {
    let (mut job, mut figure) = (Job::new(link), None);
    for _ in 0..40 {
        match job.advance(50_000).ok()? {
            Progress::Done(study) => return Some(study.figure),
            Progress::Working { preview, .. } => {
                figure = preview.map(|preview| *preview).or(figure)
            }
        }
    }
    figure
}

fn assert_sound(figure: &Figure, width: f64) {
    let svg = hangtime_charts::svg(
        &Figure {
            title: String::new(),
            link: String::new(),
            ..figure.clone()
        },
        width,
        None,
    );
    assert!(
        svg.ends_with("</svg>\n")
            && !svg.contains("NaN")
            && !svg.contains("inf ")
            && !svg.contains("2147483"),
        "{}",
        figure.link
    );
    assert!(
        figure.sentence.ends_with('.'),
        "{}: {}",
        figure.link,
        figure.sentence
    );
    for row in &figure.table.rows {
        assert_eq!(row.len(), figure.table.columns.len());
        assert!(
            row.iter()
                .all(|cell| !matches!(cell, Cell::Number(value) if !value.is_finite()))
        );
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn any_allowed_settings_give_finite_numbers_and_draw_at_any_size(text in allowed_link(), width in 0.0..3000.0) {
        if let Some(figure) = quick_figure(text.parse().unwrap()) {
            assert_sound(&figure, width);
        }
    }

    #[test]
    fn settings_survive_writing_and_reading(text in allowed_link()) {
        let link: Link = text.parse().unwrap();
        let written = link.to_string();
        prop_assert!(written.chars().all(|letter| letter.is_ascii_alphanumeric() || "=&,._-%".contains(letter)));
        let controls = |link: &Link| {
            let controls = serde_json::to_value(link.controls()).unwrap();
            let values: Vec<_> = controls["settings"].as_array().unwrap().iter().map(|setting| setting["values"].clone()).collect();
            (controls["link"].clone(), controls["series"].clone(), values)
        };
        prop_assert_eq!(controls(&written.parse().unwrap()), controls(&link));
    }

    #[test]
    fn any_text_gives_a_figure_or_a_message_whose_fix_works(
        text in "((view|fps|game|min|max|focus|title|clock|gravity|\\PC{0,3})[=,&#?%]?(jump|sweep|quake2|ideal|-?[0-9]{0,5}(e9)?|%[0-9a-f]{2}|\\PC{0,3})[&,]?){0,6}"
    ) {
        match text.parse::<Link>() {
            Ok(link) => quick_figure(link).iter().for_each(|figure| assert_sound(figure, 400.0)),
            Err(refusal) => prop_assert!(refusal.fix.unwrap().link.parse::<Link>().is_ok(), "{}", refusal.message),
        }
    }

    #[test]
    fn any_axes_and_points_draw(ends in any::<[Option<f64>; 4]>(), points in any::<Vec<[f32; 2]>>(), log in any::<bool>(), width in any::<f64>()) {
        let mut figure = hangtime_studies::study("fps=20").unwrap().figure;
        let panel = &mut figure.panels[0];
        [panel.x.min, panel.x.max, panel.y.min, panel.y.max] = ends;
        panel.x.log = log;
        if let Some(Mark::Line(line)) = panel.marks.get_mut(1) {
            line.points = points;
        }
        assert_sound(&figure, width);
    }
}
