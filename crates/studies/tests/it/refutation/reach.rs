use hangtime_figure::{Headings, TableMarkup};
use proptest::prelude::*;
use proptest::sample::select;

use super::player::{FAR, Hands, Scene, block};
use crate::common::{assert_row, column, figure, notes, recording, row};

const GAMES: &[&str] = &[
    "game=quake3",
    "game=quake3&pmove_fixed=1",
    "game=cpm",
    "game=cpm&pmove_fixed=1",
    "game=quakelive",
    "game=openarena",
    "game=quakeworld",
    "game=quake",
    "game=quake2",
];
const RATES: &[u32] = &[30, 43, 60, 76, 125, 250, 333];

/// Runs at the gap, jumps at many moments, and from then on does as `in_the_air` says for each second.
fn is_crossed(scene: &Scene, gap: f64, ledge: f64, in_the_air: impl Fn(f64) -> Hands) -> bool {
    let [gap, ledge] = [gap as f32, ledge as f32];
    let forward = Hands {
        forward: true,
        ..Hands::default()
    };
    (0..8_u8).any(|offset| {
        let world = vec![block(-FAR, 0.0, 0.0), block(gap, FAR, ledge)];
        let mut runner = scene.player(world, -400.0 - 0.61 * f32::from(offset));
        while runner.body().on_ground && runner.body().origin.x < gap {
            if runner.body().origin.x > -24.0 {
                let mut jumper = runner.clone();
                jumper.step(Hands {
                    jump: true,
                    ..forward
                });
                let mut seconds = 0.0;
                while !jumper.body().on_ground
                    && jumper.height() > ledge.min(0.0) - 64.0
                    && seconds < 20.0
                {
                    seconds += scene.frame_ms / 1000.0;
                    jumper.step(in_the_air(seconds));
                }
                if jumper.stands_at(ledge) && jumper.body().origin.x > gap - 17.0 {
                    return true;
                }
            }
            runner.step(forward);
        }
        false
    })
}

fn holding_forward(_seconds: f64) -> Hands {
    Hands {
        forward: true,
        ..Hands::default()
    }
}

fn tapping_jump(seconds: f64) -> Hands {
    Hands {
        jump: (0.5..0.6).contains(&seconds),
        ..holding_forward(seconds)
    }
}

#[track_caller]
fn assert_proved(link: &str, gap: f64, ledge: f64) {
    let recording = recording(&format!("{link}&gap={gap}&ledge={ledge}"));
    let end = recording.replay().last().unwrap();
    let rise = f64::from(end.origin.z - recording.start.origin.z);
    let [near, far] = recording.world.brushes() else {
        panic!("{link} has no gap");
    };
    assert!(end.on_ground && (rise - ledge).abs() < 0.5, "{link}");
    assert!(
        (f64::from(far.min.x - near.max.x) - gap).abs() < 0.001,
        "{link}"
    );
    assert!(end.origin.x > far.min.x - 16.1, "{link}");
}

proptest! {
    #![proptest_config(super::seeded(24))]

    #[test]
    fn the_widest_gap_is_crossed_and_a_runner_crosses_no_wider(
        game in select(GAMES), fps in select(RATES), ledge in -64..40,
    ) {
        let (conditions, ledge) = (format!("{game}&fps={fps}"), f64::from(ledge));
        let link = format!("view=reach&{conditions}");
        let widest = column(&format!("{link}&gap=64&ledge={ledge}"), "widest_gap")[0];
        assert_proved(&link, widest, ledge);
        let scene = Scene::of(&conditions);
        prop_assert!(is_crossed(&scene, widest - 16.0, ledge, holding_forward), "{link}");
        prop_assert!(!is_crossed(&scene, widest + 1.0, ledge, holding_forward), "{link}");
    }

    #[test]
    fn a_circle_jump_goes_further_than_a_plain_run_at_every_rate(
        game in select(GAMES), fps in 20..400, pilot in select(&["straight", "textbook"][..]),
    ) {
        let link = format!("view=reach&{game}&fps={fps}&pilot={pilot}");
        let widest = column(&format!("{link}&gap=200&circle=0,1"), "widest_gap");
        prop_assert!(widest[1] > widest[0], "{link}: {widest:?}");
        assert_proved(&format!("{link}&circle=1"), widest[1], 0.0);
        let rates = &row(&format!("{link}&gap=200&circle=1"))["frame_rates"];
        prop_assert!(!rates.as_str().unwrap().contains(','), "{link}: {rates}");
    }
}

proptest! {
    #![proptest_config(super::seeded(10))]

    #[test]
    fn no_easier_way_crosses_a_gap_than_its_grade(
        game in select(&["game=quake3", "game=cpm", "game=trepidation", "game=quakeworld"][..]),
        gap in 250..400,
        handicap in select(&["", "&gait=walk", "&hold_jump=1", "&start_speed=100"][..]),
    ) {
        const GRADES: [&str; 6] =
            ["plain run", "air jumps", "strafing", "circle jump", "perfect run", "nothing found"];
        let link = format!("view=reach&{game}&gap={gap}");
        let grade = &row(&format!("{link}{handicap}"))["grade"];
        let is_harder_than = |easier| GRADES.iter().skip_while(|&&it| it != easier).skip(1).any(|it| grade == it);
        let (scene, gap) = (Scene::of(game), f64::from(gap));
        prop_assert!(!(is_harder_than("plain run") && is_crossed(&scene, gap, 0.0, holding_forward)), "{link}");
        prop_assert!(!(is_harder_than("air jumps") && is_crossed(&scene, gap, 0.0, tapping_jump)), "{link}");
        if is_harder_than("strafing") {
            let pilots = "pilot=best,best,best,textbook,textbook,turn&keys=diagonal,forward,strafe,forward,strafe,strafe";
            let widest = column(&format!("{link}&{pilots}"), "widest_gap");
            prop_assert!(widest.iter().all(|&widest| widest < gap), "{link}: {widest:?}");
        }
    }
}

#[test]
fn a_circle_jump_is_pressed_on_the_platform_in_a_frame_that_runs_a_step() {
    assert_row(
        "view=reach&pmove_fixed=1&fps=333&circle=1",
        &["widest_gap"],
        "349",
    );
    assert_row(
        "view=reach&game=cpm&circle=1&fps=43",
        &["widest_gap"],
        "387",
    );
}

#[test]
fn quake_jumps_further_from_before_its_edge_friction() {
    let link = "view=reach&game=quake&circle=1";
    assert_row(&format!("{link}&gap=240&ledge=-32"), &["widest_gap"], "347");
    assert_proved(link, 304.0, -32.0);
    assert_proved(link, 347.0, -32.0);
}

#[test]
fn quake_can_still_jump_a_step_after_leaving_the_edge() {
    assert_row("view=reach&game=quake", &["widest_gap"], "247");
    assert!(is_crossed(
        &Scene::of("game=quake"),
        246.0,
        0.0,
        holding_forward
    ));
}

#[test]
fn a_grade_tries_every_set_of_keys_and_the_games_air_jumps() {
    assert_eq!(row("view=reach&game=cpm&gap=364")["grade"], "strafing");
    assert_eq!(
        row("view=reach&game=trepidation&gap=450")["grade"],
        "air jumps"
    );
    assert!(is_crossed(
        &Scene::of("game=trepidation"),
        450.0,
        0.0,
        tapping_jump
    ));
    assert_eq!(
        notes("view=reach&ledge=280&gap=64&weapon=rocket"),
        "weapon has no effect on this view."
    );
}

#[test]
fn a_jump_that_depends_on_the_clocks_phase_says_how_often_it_is_made() {
    let seeds = "view=reach&clock=live&gap=278&seed=1,20,40,60,80,100,120,140";
    let rows = crate::common::rows(seeds);
    assert!(rows.iter().any(|row| row["reachable"] == false));
    assert!(rows.iter().all(|row| row["grade"] == "plain run"));
}

#[test]
fn gaps_by_ledge_name_their_technique_in_every_format() {
    let study = hangtime_studies::study("view=reach&by_ledge=1&fps=333").unwrap();
    for &(name, markup) in TableMarkup::NAMED {
        assert!(
            study
                .figure
                .table_in(markup, Headings::Names)
                .contains("a plain run"),
            "{name}"
        );
        let words = study.figure.table_in(markup, Headings::Words);
        let is_headed = words.contains("None makes, by a plain run");
        assert!(is_headed || markup == TableMarkup::Json, "{name}");
    }
    assert_eq!(
        figure("view=reach&by_ledge=1&pilot=best&circle=1").title,
        "How wide a gap is crossed by a circle jump and strafing at the best yaw?"
    );
}

#[test]
fn a_cap_that_cnq3_ignores_is_not_a_rate_that_makes_it() {
    let rates = &row("view=reach&game=cpm&client=cnq3&gap=200")["frame_rates"];
    assert_eq!(rates, "60–250");
}

#[test]
fn a_perfect_run_from_a_fast_start_does_without_a_run_up() {
    let widest = column(
        "view=reach&start_speed=600&pilot=optimal&circle=0,1",
        "widest_gap",
    );
    assert_eq!(widest[0], widest[1]);
}

#[test]
fn a_perfect_run_up_is_found_where_a_frame_is_several_steps() {
    let link = "view=reach&pmove_fixed=1&fps=30&gap=401";
    assert_eq!(row(link)["grade"], "perfect run");
    let perfect = format!("{link}&pilot=optimal&circle=1");
    assert_row(&perfect, &["widest_gap"], "414");
}
