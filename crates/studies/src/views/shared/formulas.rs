//! The formulas of the lines that stepped curves are compared with. `equations.tex` has their TeX.

use hangtime_figure::number::short;
use hangtime_figure::{Equation, Formula, Point};
use hangtime_lab::{AirStep, JumpPad, Setup};
use hangtime_links::Series;

use super::ideal::jump_speed;

include!(concat!(env!("OUT_DIR"), "/equations.rs"));

/// A formula is a line's if it comes this near each of so many of its points.
const TOLERANCE: f64 = 0.01;
const CHECKED_POINTS: usize = 24;

pub fn ideal_arc(setup: &Setup) -> Formula {
    let [jump, gravity] = of_a_jump(setup);
    let symbols = [
        free("z", "the height"),
        free("t", "the time since the jump"),
        jump,
        gravity,
    ];
    formula("The ideal arc", &[IDEAL_ARC], &symbols)
}

/// Without a setup, its constants are left open.
pub fn ideal_height(setup: Option<&Setup>) -> Formula {
    let [jump, gravity] = setup.map_or_else(
        || [free("u", "the jump velocity"), free("g", "gravity")],
        of_a_jump,
    );
    formula(
        "The ideal height",
        &[IDEAL_HEIGHT],
        &[free("h", "the height"), jump, gravity],
    )
}

fn of_a_jump(setup: &Setup) -> [Symbol; 2] {
    [
        known("u", jump_speed(setup), " units/s", "the jump velocity"),
        known("g", setup.gravity(), " units/s²", "gravity"),
    ]
}

pub fn aimed_arc(pad: JumpPad) -> Formula {
    let rise = pad.target_z - pad.height / 2.0;
    let symbols = [
        free("z", "the height"),
        free("x", "the distance from the middle of the pad"),
        known(
            "X",
            pad.target_x.into(),
            " units",
            "the distance of the target",
        ),
        known("Z", pad.target_z.into(), " units", "its height"),
        known(
            "R",
            rise.into(),
            " units",
            "its height above the centre of the trigger",
        ),
    ];
    formula("The arc as aimed", &[AIMED_ARC], &symbols)
}

/// The constants of the push in the air, as a setup's step has them.
pub struct AirPush {
    /// In wish speeds a second.
    pub rate: f64,
    pub wish_speed: f64,
    /// The speed along the wish at which it stops.
    pub limit: f64,
}

impl AirPush {
    /// With no key down there is none.
    pub fn of(setup: &Setup) -> Option<Self> {
        let step @ AirStep { push, .. } = AirStep::fly(setup, None)?;
        Some(Self {
            rate: step.acceleration(),
            wish_speed: push.wish_speed.into(),
            limit: push.limit.into(),
        })
    }

    /// `STRAFE_GAIN`.
    pub fn gain(&self, speed: f64, seconds: f64) -> f64 {
        let push = self.push(seconds);
        let squared = speed * speed + 2.0 * push * speed.min(self.limit - push) + push * push;
        (squared.sqrt() - speed) / seconds
    }

    /// `BEST_ANGLE`.
    pub fn degrees(&self, speed: f64, seconds: f64) -> f64 {
        libm::acos(((self.limit - self.push(seconds)) / speed).min(1.0)).to_degrees()
    }

    /// `PUSH`.
    fn push(&self, seconds: f64) -> f64 {
        (self.rate * self.wish_speed * seconds).min(self.limit)
    }

    /// Whichever of the speed and the step is the chart's x is left open.
    pub fn gain_formula(
        &self,
        series: &Series,
        speed: Option<f64>,
        seconds: Option<f64>,
    ) -> Formula {
        let gain = free("G", "the speed that is gained each second");
        let name = name_for(series, "Strafe gain before rounding");
        formula(
            &name,
            &[STRAFE_GAIN, PUSH],
            &self.symbols(gain, speed, seconds),
        )
    }

    pub fn angle_formula(&self, series: &Series, seconds: f64) -> Formula {
        let angle = free("θ", "the angle between the push and the motion");
        let name = name_for(series, "The best angle");
        formula(
            &name,
            &[BEST_ANGLE, PUSH],
            &self.symbols(angle, None, Some(seconds)),
        )
    }

    fn symbols(&self, result: Symbol, speed: Option<f64>, seconds: Option<f64>) -> [Symbol; 7] {
        let symbol = |letter, value: Option<f64>, unit, meaning| match value {
            Some(value) => known(letter, value, unit, meaning),
            None => free(letter, meaning),
        };
        [
            result,
            symbol("v", speed, " units/s", "the speed"),
            symbol(
                "p",
                seconds.map(|seconds| self.push(seconds)),
                " units/s",
                "the push of one step",
            ),
            symbol("Δt", seconds, " s", "the length of a step"),
            known("A", self.rate, "", "the air acceleration"),
            known("w", self.wish_speed, " units/s", "the wish speed"),
            known(
                "L",
                self.limit,
                " units/s",
                "the speed along the wish at which the push stops",
            ),
        ]
    }
}

/// Among several series, a formula's name says whose constants it has.
fn name_for(series: &Series, name: &str) -> String {
    match series.count {
        1 => name.into(),
        _ => format!("{name} for {}", series.label),
    }
}

/// How long a setup's steps are, on average.
pub fn step_seconds(setup: &Setup) -> f64 {
    let fixed = setup.rules.fixed_step_ms().map(f64::from);
    fixed.unwrap_or_else(|| setup.clock().step_ms()) / 1000.0
}

/// Whether a formula gives a line. Some rules and clocks make one that it doesn't.
pub fn gives(line: &[Point], y_at: &dyn Fn(f64) -> f64) -> bool {
    let checked = line
        .iter()
        .step_by(line.len().div_ceil(CHECKED_POINTS).max(1));
    let mut points = checked
        .map(|point| point.map(f64::from))
        .filter(|[_, y]| !y.is_nan())
        .peekable();
    points.peek().is_some()
        && points.all(|[x, y]| (y_at(x) - y).abs() <= TOLERANCE * y.abs().max(10.0))
}

type Symbol = (String, String);

fn free(letter: &str, meaning: &str) -> Symbol {
    (letter.into(), format!(" is {meaning}"))
}

fn known(letter: &str, value: f64, unit: &str, meaning: &str) -> Symbol {
    let decimals = if value.abs() < 1.0 { 6 } else { 2 };
    (
        letter.into(),
        format!(" = {}{unit} is {meaning}", short(value, decimals)),
    )
}

fn formula(name: &str, equations: &[[&str; 2]], symbols: &[Symbol]) -> Formula {
    let equation = |&[tex, mathml]: &[&str; 2]| Equation {
        tex: tex.into(),
        mathml: mathml.into(),
    };
    Formula {
        name: name.into(),
        equations: equations.iter().map(equation).collect(),
        symbols: symbols.into(),
    }
}
