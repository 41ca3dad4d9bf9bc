//! A printed formula, worked with its printed values, gives the line that it is printed for.

use hangtime_core::Game;
use hangtime_figure::{Formula, FormulaMarkup, Panel};

use crate::common::{column, figure, rows};

fn panel(link: &str) -> Panel {
    figure(link).panels.remove(0)
}

fn value(formula: &Formula, letter: &str) -> f64 {
    let (_, meaning) = formula
        .symbols
        .iter()
        .find(|(known, _)| known == letter)
        .unwrap();
    meaning.split(' ').nth(2).unwrap().parse().unwrap()
}

fn gain(formula: &Formula, v: f64, seconds: f64) -> f64 {
    let [a, w, l] = ["A", "w", "L"].map(|letter| value(formula, letter));
    let p = (a * w * seconds).min(l);
    ((v * v + 2.0 * p * v.min(l - p) + p * p).sqrt() - v) / seconds
}

#[test]
fn the_strafing_formulas_give_the_table_in_every_game() {
    let games = Game::ALL
        .iter()
        .map(|game| format!("game={}", game.profile().name));
    let others = [
        "hold_jump=1",
        "game=cpm&keys=strafe",
        "fps=333&pmove_fixed=1",
    ]
    .map(String::from);
    for settings in games.chain(others) {
        let link = format!("view=gain&min=290&max=370&{settings}");
        let shown = figure(&link);
        let [of_gain, of_angle] = shown.formulas()[..] else {
            panic!("{link} lacks a formula");
        };
        for row in rows(&link) {
            let [v, tabled, degrees] =
                ["at_speed", "gain", "angle"].map(|name| row[name].as_f64().unwrap());
            assert!(
                (gain(of_gain, v, value(of_gain, "Δt")) - tabled).abs() < 0.5,
                "{link} at {v}"
            );
            let cosine = (value(of_angle, "L") - value(of_angle, "p")) / v;
            assert!(
                (cosine.min(1.0).acos().to_degrees() - degrees).abs() < 0.1,
                "{link} at {v}"
            );
        }
    }
}

#[test]
fn the_sweeps_formula_leaves_the_step_open() {
    let link = "view=sweep&measure=gain&start_speed=500&min=125&max=250";
    let formula = panel(link).formula.unwrap();
    let tabled = column(link, "gain");
    assert!((gain(&formula, value(&formula, "v"), 0.008) - tabled[0]).abs() < 0.05);
    assert!((gain(&formula, value(&formula, "v"), 0.004) - tabled[125]).abs() < 0.05);
}

#[test]
fn a_line_is_called_a_formula_only_if_one_gives_it() {
    let labels = |panel: &Panel| Vec::from_iter(panel.lines().map(|line| line.label.clone()));
    let usual = panel("view=gain&min=300&max=400");
    assert!(labels(&usual).contains(&"formula".into()) && usual.formula.is_some());
    let proper = panel("view=gain&min=300&max=400&accelerate_rule=proper");
    assert_eq!(labels(&proper), ["without rounding", "125 fps"]);
    assert_eq!(proper.formula, None);
}

#[test]
fn the_arcs_formulas_give_their_lines() {
    let points = |panel: &Panel, label: &str| {
        let line = panel.lines().find(|line| line.label == label).unwrap();
        Vec::from_iter(line.points.iter().map(|point| point.map(f64::from)))
    };
    let jump = panel("game=cpm&since_jump_ms=200&gravity=600");
    let [u, g] = ["u", "g"].map(|letter| value(jump.formula.as_ref().unwrap(), letter));
    assert_eq!([u, g], [370.0, 600.0]);
    for [x, z] in points(&jump, "ideal arc") {
        let t = x / 320.0;
        assert!((u * t - g * t * t / 2.0 - z).abs() < 1e-3);
    }
    let pad = panel("view=pad");
    let [far, high, rise] =
        ["X", "Z", "R"].map(|letter| value(pad.formula.as_ref().unwrap(), letter));
    for [x, z] in points(&pad, "as aimed") {
        assert!((high - rise * (x / far - 1.0).powi(2) - z).abs() < 1e-3);
    }
}

#[test]
fn a_formula_is_written_with_its_letters() {
    let formula = panel("view=sweep&min=100&max=130").formula.unwrap();
    assert_eq!(
        formula.written_in(FormulaMarkup::Wikitext),
        ":<math>h = \\frac{u^2}{2 g}</math>\nwhere ''h'' is the height; \
         ''u'' = 270 units/s is the jump velocity; ''g'' = 800 units/s² is gravity.\n"
    );
    assert!(
        formula
            .written_in(FormulaMarkup::Html)
            .starts_with("<math display=\"block\"><mi>h</mi><mo>=</mo><mfrac>")
    );
}
