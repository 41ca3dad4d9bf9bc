//! Seeded properties of the whole path from a link to a picture, and checks of the declarations
//! that the links are made from. `PROPTEST_CASES` runs more.

mod agreement;
mod brevity;
mod declarations;
mod generate;
mod soundness;

use hangtime_figure::{Ink, Line, Mark, Stroke};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Link, Progress, Refusal, Source, Study};
use generate::{allowed_link, mangled_link};
use soundness::{assert_draws, assert_sound};

fn config() -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(400, |count| count.parse().unwrap());
    ProptestConfig {
        cases,
        // A link that is too slow to test is replaced, and doesn't pass. Few may be.
        max_global_rejects: cases / 4,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..ProptestConfig::default()
    }
}

/// The finished study, if it takes no more than two million steps. Previews must draw too.
fn quick_study(link: Link) -> Result<Study, TestCaseError> {
    let mut task = Source::from(link).task();
    for _ in 0..40 {
        match task.advance(50_000) {
            Ok(Progress::Done(study)) => return Ok(study),
            Ok(Progress::Working { fraction, preview }) => {
                prop_assert!((0.0..=1.0).contains(&fraction));
                preview.inspect(|figure| assert_draws(figure, 400.0));
            }
            Err(Refusal::TooMuchWork { .. }) => break,
            Err(refusal) => return Err(TestCaseError::fail(refusal.to_string())),
        }
    }
    Err(TestCaseError::reject("too slow"))
}

fn values_shown(link: &Link) -> Vec<serde_json::Value> {
    let controls = serde_json::to_value(link.controls()).unwrap();
    let settings = controls["settings"].as_array().unwrap();
    let values = settings.iter().map(|setting| &setting["values"]);
    values
        .chain([&controls["link"], &controls["series"]])
        .cloned()
        .collect()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_allowed_settings_give_finite_numbers_and_draw_at_any_size(
        text in allowed_link(),
        width in 0.0..3000.0,
    ) {
        let study = quick_study(text.parse().unwrap())?;
        assert_sound(&study);
        assert_draws(&study.figure, width);
    }

    #[test]
    fn settings_survive_writing_and_reading(text in allowed_link()) {
        let link: Link = text.parse().unwrap();
        let written = link.to_string();
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "=&,._-%:".contains(letter);
        prop_assert!(written.chars().all(is_plain));
        prop_assert_eq!(values_shown(&written.parse().unwrap()), values_shown(&link));
    }

    #[test]
    fn leaving_out_unused_values_changes_no_other(text in allowed_link()) {
        let link: Link = text.parse().unwrap();
        let used: Link = link.without_unused().to_string().parse().unwrap();
        let values = |link: &Link| {
            let mut values = values_shown(link);
            values.retain(serde_json::Value::is_array);
            values
        };
        prop_assert_eq!(values(&used), values(&link));
        for note in used.notes() {
            prop_assert!(!note.text.contains("no effect on this view"), "{used}");
            prop_assert!(used.series_count() > 1 || !note.text.starts_with("The setting"), "{used}");
        }
    }

    #[test]
    fn any_text_gives_a_figure_or_a_message_whose_fix_works(text in mangled_link()) {
        let link = text.parse::<Link>().or_else(|refusal| refusal.fix().cloned().unwrap().link.parse());
        // Which columns there are is known only once there is a table, and a label may say "inf".
        let without = |link: Link, name| link.with_setting(name, None, "").unwrap();
        let study = quick_study(["columns", "label"].into_iter().fold(link.unwrap(), without))?;
        assert_sound(&study);
        assert_draws(&study.figure, 400.0);
    }

    #[test]
    fn every_tab_and_every_zoom_is_a_good_link(text in allowed_link(), from in -200.0..1200.0, span in 0.0..3.0) {
        let link: Link = text.parse().unwrap();
        let controls = serde_json::to_value(link.controls()).unwrap();
        let tabs = controls["tabs"].as_array().unwrap().iter();
        let tabs = tabs.map(|tab| tab["link"].as_str().unwrap().to_string());
        let mut zoomed = link.query;
        zoomed.zoom(from, from + span);
        for next in tabs.chain([zoomed.to_string()]) {
            prop_assert!(next.parse::<Link>().is_ok(), "{next}");
        }
    }

    #[test]
    fn any_axes_and_points_draw(
        ends in any::<[Option<f64>; 4]>(),
        points in any::<Vec<[f32; 2]>>(),
        log in any::<bool>(),
        is_place in any::<bool>(),
        width in any::<f64>(),
    ) {
        let mut figure = crate::study(if is_place { "fps=20" } else { "fps=20&against=time" }).unwrap().figure;
        let panel = &mut figure.panels[0];
        [panel.x.min, panel.x.max, panel.y.min, panel.y.max] = ends;
        panel.x.log = log;
        panel.marks.push(Mark::Ground(vec![points.clone()]));
        panel.marks.push(Mark::Line(Line::new("any", Ink::Series(0), Stroke::Main, points)));
        assert_draws(&figure, width);
    }
}
