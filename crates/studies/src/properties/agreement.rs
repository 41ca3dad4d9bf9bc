//! Views that measure the same thing give the same answer.

use hangtime_figure::{Cell, Figure};
use proptest::prelude::*;
use proptest::sample::select;

use super::config;

/// Conditions that people play in, and that every view has.
fn conditions() -> impl Strategy<Value = (String, u32)> {
    let games = select(vec![
        "quake3",
        "quake3&air_accelerate=0",
        "quake3&pmove_fixed=1",
        "quake2",
        "quake",
        "quakeworld",
        "cpm",
        "cpma",
        "quakelive",
        "openarena",
        "et",
        "etlegacy",
        "rtcw",
    ]);
    let rates = select(vec![20, 30, 43, 60, 76, 90, 125, 142, 250, 333, 500]);
    (games, 700..1200, 100..1500, rates).prop_map(|(game, gravity, speed, fps)| {
        (
            format!("game={game}&gravity={gravity}&start_speed={speed}"),
            fps,
        )
    })
}

fn figure(link: String) -> Figure {
    crate::study(&link).unwrap().figure
}

fn column(figure: &Figure, name: &str) -> Vec<Cell> {
    let table = &figure.table;
    let index = table.columns.iter().position(|column| column.name == name);
    table
        .rows
        .iter()
        .map(|row| row[index.unwrap()].clone())
        .collect()
}

fn first(figure: &Figure, name: &str) -> Cell {
    column(figure, name).remove(0)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: config().cases / 10, ..config() })]

    #[test]
    fn a_jump_is_the_same_in_every_view((rules, fps) in conditions()) {
        let jump = figure(format!("view=jump&{rules}&fps={fps}"));
        for measure in ["apex", "air_ms", "distance", "ledge"] {
            let sweep = figure(format!("view=sweep&{rules}&measure={measure}&min={fps}&max={}", fps + 1));
            prop_assert_eq!(first(&sweep, measure), first(&jump, measure));
        }
        let rounding = figure(format!("view=rounding&{rules}&fps={fps}"));
        prop_assert!(column(&rounding, "height").contains(&first(&jump, "apex")));
        let hop = figure(format!("view=hops&{rules}&fps={fps}&hops=1&pilot=straight"));
        prop_assert_eq!(first(&hop, "distance"), first(&jump, "distance"));
        let reach = figure(format!("view=reach&{rules}&fps={fps}&gap=0"));
        prop_assert_eq!(first(&reach, "highest_ledge"), first(&jump, "ledge"));
    }

    #[test]
    fn a_narrower_gap_is_never_harder(
        (rules, fps) in conditions(),
        pilot in select(vec!["straight", "textbook", "turn&circle=1"]),
        ledge in -64..70,
        shares in [0.0..0.1, 0.1..0.5, 0.5..1.0],
    ) {
        let task = format!("view=reach&{rules}&fps={fps}&pilot={pilot}&ledge={ledge}");
        let Cell::Number(widest) = first(&figure(task.clone()), "widest_gap") else { return Ok(()) };
        let gaps = shares.map(|share: f64| (widest * share).floor().to_string()).join(",");
        let tried = figure(format!("{task}&gap={gaps},{widest},{}", widest + 1.0));
        prop_assert_eq!(column(&tried, "reachable"), [true, true, true, true, false].map(Cell::Flag));
    }

    #[test]
    fn the_best_strafe_is_the_same_in_every_view((rules, fps) in conditions(), tens in 10..150) {
        let (game, _) = rules.split_once("&gravity").unwrap();
        let speed = 10 * tens;
        let gain = figure(format!("view=gain&{game}&fps={fps}&min={speed}&max={}", speed + 10));
        let aim = figure(format!("view=angle&{game}&fps={fps}&start_speed={speed}"));
        prop_assert_eq!(first(&gain, "gain"), first(&aim, "best_gain"));
        prop_assert_eq!(first(&gain, "angle"), first(&aim, "best_angle"));
        let arrows = figure(format!("view=vectors&{game}&fps={fps}&start_speed={speed}"));
        // The arrows are of one step, where a frame under pmove_fixed has several.
        if !game.contains("pmove_fixed") {
            prop_assert_eq!(first(&arrows, "wish_angle"), first(&aim, "best_angle"));
        }
        let range = format!("min={fps}&max={}", fps + 1);
        let sweep = figure(format!("view=sweep&{game}&start_speed={speed}&keys=diagonal&measure=gain_mean&{range}"));
        let [Cell::Number(swept), Cell::Number(mean)] = [&sweep, &gain].map(|it| first(it, "gain_mean")) else {
            panic!("{game} has no mean");
        };
        // The two add up the same gains in another order.
        prop_assert!((swept - mean).abs() <= 1e-12 * mean.abs(), "{swept} {mean}");
    }
}
