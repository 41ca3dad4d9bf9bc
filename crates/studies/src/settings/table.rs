//! Every setting, in the order that links are written and controls are shown.

use super::Place::{Elsewhere, Main, More};
use super::Views::{Except, Only};
use super::{Kind, Range, Setting, Slider, Usual, Value};
use crate::series::Series;

const ROW: Setting = Setting {
    name: "",
    aliases: &[],
    label: "",
    help: "",
    unit: "",
    kind: Kind::Flag,
    default: Usual::First,
    views: Except(&[]),
    acts: |_| true,
    allows: |_, _| true,
    takes_list: true,
    place: Main,
};
const WHOLE_FIGURE: Setting = Setting {
    takes_list: false,
    default: Usual::Absent,
    place: Elsewhere,
    ..ROW
};
const CLOCK: Setting = Setting {
    views: Except(&["remainder"]),
    place: More("Clock"),
    ..ROW
};
const RULE: Setting = Setting {
    default: Usual::Rule,
    views: STEERED,
    place: More("Rules"),
    ..ROW
};
const SCENE: Setting = Setting {
    views: Only(&["jump", "sweep", "run", "hops"]),
    place: More("Start and ground"),
    ..ROW
};
const HANDS: Setting = Setting {
    views: STEERED,
    place: More("Keys"),
    ..ROW
};
const PILOT: Setting = Setting {
    views: Only(&["hops", "reach"]),
    ..ROW
};

/// The views in which keys move the player.
const STEERED: super::Views = Except(&["remainder", "overbounce"]);
const ON_THE_GROUND: super::Views = Except(&["remainder", "overbounce", "gain", "angle"]);
const WITHOUT_LANDINGS: super::Views = Only(&["jump", "sweep", "gain", "angle", "run"]);

const fn number(min: f64, max: f64, [from, to, step]: [f64; 3]) -> Kind {
    Kind::Number(Range {
        min,
        max,
        whole: false,
        slider: Some(Slider {
            min: from,
            max: to,
            step,
        }),
    })
}

const fn whole(min: f64, max: f64, [from, to]: [f64; 2]) -> Kind {
    Kind::Number(Range {
        min,
        max,
        whole: true,
        slider: Some(Slider {
            min: from,
            max: to,
            step: 1.0,
        }),
    })
}

const fn typed(min: f64, max: f64, whole: bool) -> Kind {
    Kind::Number(Range {
        min,
        max,
        whole,
        slider: None,
    })
}

fn is_strafing(series: &Series) -> bool {
    matches!(series.view.name, "gain" | "angle")
}

fn flies_straight(series: &Series) -> bool {
    Setting::named("pilot").is_in(series.view) && series.word("pilot") == "straight"
}

#[rustfmt::skip]
pub(crate) static SETTINGS: &[Setting] = &[
    Setting { name: "view", label: "View", help: "The question that the figure answers.",
        kind: Kind::View, default: Usual::First, ..WHOLE_FIGURE },
    Setting { name: "game", label: "Game", help: "Whose movement is run.", kind: Kind::Game, ..ROW },
    Setting { name: "fps", aliases: &["com_maxfps", "cl_maxfps"], label: "Frame rate", unit: "fps",
        help: "From 1 up; 0 is uncapped, under clock=cap only.",
        kind: number(0.0, 10_000.0, [20.0, 500.0, 1.0]),
        default: Usual::Derived("125; 72 in Quake and QuakeWorld; 90 in Quake II", |series| Value::Number(series.profile().limiter.default_fps)),
        views: Except(&["sweep", "remainder"]), ..ROW },
    Setting { name: "clock", label: "Clock", help: "How the frame rate becomes steps.",
        kind: Kind::Choice(&[("cap", "Frame cap"), ("display", "True frame rate"), ("ideal", "Ideal steps")]), place: Main, ..CLOCK },
    Setting { name: "jitter", label: "Jitter", unit: "ms", help: "Each frame is late by a random part of this.",
        kind: number(0.0, 100.0, [0.0, 8.0, 0.1]), default: Usual::Number(0.0), ..CLOCK },
    Setting { name: "seed", label: "Seed", help: "Which random frames the jitter gives.",
        kind: typed(0.0, 9_007_199_254_740_991.0, true), default: Usual::Number(1.0), acts: |series| series.number("jitter") > 0.0, ..CLOCK },
    Setting { name: "measure", label: "Measure", help: "What is plotted against the frame rate.",
        kind: Kind::Choice(&[("apex", "Jump height"), ("air_ms", "Air time"), ("distance", "Jump distance"), ("ledge", "Highest ledge"), ("gain", "Strafe gain")]),
        takes_list: false, views: Only(&["sweep"]), ..ROW },
    Setting { name: "against", label: "Plot against", help: "The x axis. A jump that goes nowhere is always plotted against time.",
        kind: Kind::Choice(&[("distance", "Distance"), ("time", "Time")]), takes_list: false, views: Only(&["jump"]), ..ROW },
    Setting { name: "drop", label: "Drop", help: "How the player leaves the upper floor.",
        kind: Kind::Choice(&[("fall", "Fall from rest"), ("jump", "Jump")]), views: Only(&["overbounce"]), ..ROW },
    Setting { name: "height", label: "Height to test", unit: "units", help: "One drop to look at, from floor to floor.",
        kind: number(0.0, 4096.0, [1.0, 512.0, 1.0]), default: Usual::Absent, views: Only(&["overbounce"]), ..ROW },
    Setting { name: "gap", label: "Gap", unit: "units", help: "The distance between the platforms' edges.",
        kind: number(0.0, 8192.0, [0.0, 640.0, 1.0]), default: Usual::Number(256.0), views: Only(&["reach"]), ..ROW },
    Setting { name: "ledge", label: "Ledge", unit: "units", help: "How far the far platform is above the near one.",
        kind: number(-2048.0, 2048.0, [-128.0, 96.0, 1.0]), default: Usual::Number(0.0), views: Only(&["reach"]), ..ROW },
    Setting { name: "pilot", label: "Pilot", help: "How the player aims.",
        kind: Kind::Choice(&[("straight", "Straight ahead"), ("textbook", "Textbook angle"), ("turn", "Steady turn"), ("best", "Best yaw")]),
        default: Usual::Derived("textbook; straight in reach", |series| Value::Word(if series.view.name == "reach" { "straight" } else { "textbook" })), ..PILOT },
    Setting { name: "turn_rate", label: "Turn rate", unit: "°/s", help: "How fast pilot=turn moves the mouse.",
        kind: number(0.0, 3600.0, [0.0, 360.0, 1.0]), default: Usual::Number(90.0), acts: |series| series.word("pilot") == "turn", ..PILOT },
    Setting { name: "hops", label: "Hops", help: "How many jumps are chained.",
        kind: whole(1.0, 50.0, [1.0, 50.0]), default: Usual::Number(10.0), views: Only(&["hops"]), ..ROW },
    Setting { name: "late", label: "Late by", unit: "frames", help: "Frames spent on the ground before each hop.",
        kind: whole(0.0, 1000.0, [0.0, 10.0]), default: Usual::Number(0.0), views: Only(&["hops"]), ..ROW },
    Setting { name: "circle", label: "Circle jump", help: "Strafe on the ground for 0.4 s before the first jump.", ..PILOT },

    Setting { name: "gravity", aliases: &["g_gravity", "sv_gravity"], label: "Gravity", unit: "units/s²", help: "How fast a fall speeds up.",
        kind: number(-10_000.0, 10_000.0, [100.0, 1600.0, 1.0]), views: Except(&["gain", "angle"]), place: Main, ..RULE },
    Setting { name: "snap", label: "Rounding", help: "How velocity is rounded after each step. Quake II truncates to eighths; none turns that off too.",
        kind: Kind::Choice(&[("nearest", "To nearest"), ("truncate", "Toward zero"), ("none", "No rounding")]), views: Except(&[]), place: Main,
        acts: |series| series.profile().snaps.len() > 1,
        allows: |series, value| series.profile().snaps.iter().any(|snap| *value == Value::Word(snap.name())), ..RULE },
    Setting { name: "speed", aliases: &["g_speed", "sv_maxspeed"], label: "Run speed", unit: "units/s", help: "The speed that the keys wish for.",
        kind: number(0.0, 10_000.0, [100.0, 800.0, 1.0]), ..RULE },
    Setting { name: "jump_velocity", label: "Jump velocity", unit: "units/s", help: "The upward speed that a jump sets.",
        kind: number(0.0, 10_000.0, [100.0, 600.0, 1.0]), views: Except(&["gain", "angle", "run"]), ..RULE },
    Setting { name: "friction", label: "Friction", help: "The share of speed that the ground takes each second.",
        kind: number(0.0, 1000.0, [0.0, 12.0, 0.1]), views: ON_THE_GROUND, ..RULE },
    Setting { name: "stop_speed", label: "Stop speed", unit: "units/s", help: "Below this speed, friction acts as if at it.",
        kind: number(0.0, 10_000.0, [0.0, 320.0, 1.0]), views: ON_THE_GROUND, ..RULE },
    Setting { name: "edge_friction", label: "Edge friction", help: "What friction is multiplied by beside a drop.",
        kind: number(0.0, 100.0, [0.0, 6.0, 0.1]), views: ON_THE_GROUND, ..RULE },
    Setting { name: "accelerate", label: "Acceleration", help: "The push on the ground, and before Quake III in the air too.",
        kind: number(0.0, 10_000.0, [0.0, 30.0, 0.1]), acts: |series| !is_strafing(series) || series.profile().rules.air_accelerate == 0.0, ..RULE },
    Setting { name: "air_accelerate", label: "Air acceleration", help: "The push in the air. In Quake II, anything but 0 selects QuakeWorld's air rule.",
        kind: number(0.0, 10_000.0, [0.0, 10.0, 0.1]), ..RULE },
    Setting { name: "accelerate_rule", label: "Acceleration rule", help: "The rule that ships, or the one that id left disabled.",
        kind: Kind::Choice(&[("quake2", "As shipped"), ("proper", "Proper rule")]), ..RULE },
    Setting { name: "powerup", label: "Powerup", help: "Haste multiplies the run speed by 1.3, and Scout by 1.5.",
        kind: Kind::Choice(&[("none", "No powerup"), ("haste", "Haste"), ("scout", "Scout")]), ..RULE },
    Setting { name: "flight", label: "Flight", help: "The Flight powerup.", views: WITHOUT_LANDINGS, ..RULE },
    Setting { name: "spectator", label: "Spectator", help: "A free-flying spectator.", views: WITHOUT_LANDINGS, ..RULE },
    Setting { name: "pmove_fixed", label: "pmove_fixed", help: "Makes every step pmove_msec long, whatever the frame rate.",
        default: Usual::Rule, acts: |series| series.word("clock") != "ideal", ..CLOCK },
    Setting { name: "pmove_msec", label: "pmove_msec", unit: "ms", help: "The step under pmove_fixed.",
        kind: whole(8.0, 33.0, [8.0, 33.0]), default: Usual::Rule, acts: |series| series.flag("pmove_fixed"), ..CLOCK },

    Setting { name: "start_speed", label: "Start speed", unit: "units/s", help: "The speed at the start. Quake II holds less than 4096.",
        kind: number(0.0, 10_000.0, [0.0, 1500.0, 1.0]), views: Except(&["gain", "remainder", "overbounce"]), place: Main,
        default: Usual::Derived("the run speed; 0 in run", |series| Value::Number(if series.view.name == "run" { 0.0 } else { series.rules().run_speed().into() })), ..SCENE },
    Setting { name: "heading", label: "Heading", unit: "°", help: "The direction of travel, anticlockwise from +x.",
        kind: number(-360.0, 360.0, [0.0, 90.0, 1.0]), default: Usual::Number(0.0), views: Except(&["remainder", "overbounce", "reach"]), ..SCENE },
    Setting { name: "floor", label: "Floor height", unit: "units", help: "The z of the starting floor, which changes a Quake II jump.",
        kind: number(-4000.0, 4000.0, [-2048.0, 2048.0, 8.0]), default: Usual::Number(0.0), views: Except(&["gain", "angle"]), ..SCENE },
    Setting { name: "surface", label: "Surface", help: "The floor. An edge runs beside the player's path.",
        kind: Kind::Choice(&[("normal", "Normal floor"), ("slick", "Slick"), ("edge", "Beside a drop"), ("water1", "Ankle-deep water"), ("water2", "Waist-deep water"), ("water3", "Under water")]),
        allows: |series, value| match value {
            Value::Word("slick") => series.profile().has_slick,
            Value::Word("edge") => series.profile().rules.edge_friction != 1.0,
            _ => true,
        }, ..SCENE },
    Setting { name: "slope", label: "Slope", unit: "°", help: "A ramp that rises along the heading.",
        kind: number(-60.0, 60.0, [-45.0, 45.0, 1.0]), default: Usual::Number(0.0), ..SCENE },
    Setting { name: "knockback_ms", label: "Knockback", unit: "ms", help: "The time without friction after a hit.",
        kind: whole(0.0, 10_000.0, [0.0, 200.0]), default: Usual::Number(0.0), acts: |series| series.profile().has_knockback, ..SCENE },
    Setting { name: "keys", label: "Keys", help: "The movement keys held. A straight pilot holds forward, or none.",
        kind: Kind::Choice(&[("forward", "Forward"), ("diagonal", "Forward and strafe"), ("strafe", "Strafe only"), ("none", "No keys")]),
        default: Usual::Derived("diagonal when strafing; otherwise forward", |series| {
            let strafes = is_strafing(series) || (Setting::named("pilot").is_in(series.view) && !flies_straight(series));
            Value::Word(if strafes { "diagonal" } else { "forward" })
        }),
        allows: |series, value| !flies_straight(series) || matches!(value, Value::Word("forward" | "none")), ..HANDS },
    Setting { name: "gait", label: "Gait", help: "Running, walking or crouching.",
        kind: Kind::Choice(&[("run", "Running"), ("walk", "Walking"), ("crouch", "Crouching")]),
        allows: |series, value| *value != Value::Word("crouch") || !series.profile().jump_button, ..HANDS },
    Setting { name: "hold_jump", label: "Jump held", help: "Keep the jump key down in the air.", views: Except(&["remainder", "overbounce", "run"]), ..HANDS },

    Setting { name: "min", label: "From", help: "The start of the x axis.", kind: typed(-1e7, 1e7, false), ..WHOLE_FIGURE },
    Setting { name: "max", label: "To", help: "The end of the x axis.", kind: typed(-1e7, 1e7, false), ..WHOLE_FIGURE },
    Setting { name: "focus", label: "Series in focus", help: "The series, from 1, that the inspector and the snap zones show.",
        kind: typed(1.0, 8.0, true), default: Usual::Number(1.0), views: Except(&["sweep", "gain", "remainder"]), place: More("Figure"), ..WHOLE_FIGURE },
    Setting { name: "step", label: "Step", help: "The inspector's step, from 1.",
        kind: typed(1.0, 1_000_000.0, true), views: Except(&["sweep", "gain", "angle", "remainder"]), ..WHOLE_FIGURE },
    Setting { name: "title", label: "Title", help: "Replaces the view's question.", kind: Kind::Text { most_letters: 200 }, place: More("Figure"), ..WHOLE_FIGURE },
    Setting { name: "theme", label: "Theme", help: "Light or dark. An image is light unless told otherwise.",
        kind: Kind::Choice(&[("auto", "Automatic"), ("light", "Light"), ("dark", "Dark")]), default: Usual::First, place: More("Figure"), ..WHOLE_FIGURE },
];
