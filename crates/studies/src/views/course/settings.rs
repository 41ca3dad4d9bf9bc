use hangtime_lab::{Corner, Course, Outline, Overlap, Paving, Shots};
use hangtime_links::Aspect::*;
use hangtime_links::common::{PILOT, Piloting, TURN_RATE, style_of};
use hangtime_links::{Form, Kind, MAX_COORDINATE, Objection, Series, Setting, Value};

use crate::views::shared::list::LIST;
use crate::views::shared::weapons::{
    FIRE_AT, KNOCKBACK, PITCH, QUAD, SERVER_MS, SERVER_PHASE, WEAPON, fires, launches_of,
};
use crate::views::shared::words::{amount, places_phrase, with_places};

/// Ground that is short of the start is carried this far past it.
const MENDED_REACH: f64 = 64.0;

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Floor, Keys, Strafing, Air, StartSpeed, Drawing, Tries, Focus, Inspector,
    ],
    own: &[
        &GROUND,
        &START_Z,
        &CEILING,
        &WATER,
        &FINISH,
        &JUMP_AT,
        &FIND_JUMP,
        &FIRE_AT,
        &WEAPON,
        &PITCH,
        &SHOT_YAW,
        &BURST,
        &QUAD,
        &KNOCKBACK,
        &SERVER_MS,
        &SERVER_PHASE,
        &PILOT,
        &TURN_RATE,
        &LIST,
    ],
    defaults: || vec![PILOT.at(Piloting::Straight)],
    featured: &["ground", "jump_at", "start_speed", "pitch", "list"],
    panels: &[("side", "From the side"), ("speed", "Speed")],
    ..Form::BARE
};

pub(super) static GROUND: Setting<Outline> = Setting::of_kind("ground", "Ground", Kind::Outline)
    .help("The floor from the side, as points x:z. Two with one x make a wall. There is none beyond its ends.")
    .derived("`-64:0_384:0`", |_| Outline::platform(-64.0, 384.0, 0.0))
    .objects(short_of_the_start)
    .phrased(|_| Some("drawn ground".into()))
    .rank(12);

pub(super) static START_Z: Setting<Option<f64>> = coordinate("start_z", "Start height")
    .help("The height of the feet at the start, which is at x = 0. Without it, the player stands on the ground.")
    .slider(0.0..=512.0, 1.0)
    .stand_in(|series| course_of(series).standing_height(&series.setup()))
    .objects(no_room_below)
    .phrased(|z| Some(start_phrase(z)))
    .in_sentences(start_phrase)
    .rank(13);

pub(super) static CEILING: Setting<Option<Outline>> =
    Setting::of_kind("ceiling", "Ceiling", Kind::Outline)
        .help("A ceiling, written as the ground is.")
        .objects(no_room_above)
        .phrased(|ceiling| {
            Some(String::from(if ceiling.is_some() {
                "a ceiling"
            } else {
                "no ceiling"
            }))
        })
        .rank(13);

pub(super) static WATER: Setting<Option<f64>> = coordinate("water", "Water level")
    .help("The height of a water surface. All that is below it is flooded.")
    .slider(-256.0..=256.0, 1.0)
    .phrased(|z| Some(z.map_or("no water".into(), |z| format!("water at {z}"))))
    .rank(13);

pub(super) static FINISH: Setting<Option<f64>> = coordinate("finish", "Finish")
    .help("The x at which the run ends. Without it, that of the ground's last point.")
    .slider(0.0..=2048.0, 1.0)
    .stand_in(|series| Some(course_of(series).finish))
    .rank(13);

pub(super) static JUMP_AT: Setting<Vec<f64>> = Setting::of_kind(
    "jump_at",
    "Jumps at",
    Kind::Places,
)
.help("The player jumps once for each, on the first grounded frame that starts at or past it.")
.phrased(|places: Vec<f64>| Some(places_phrase(&places, "jump")))
.in_sentences(|places| with_places(&places, "jump"))
.rank(14);

pub(super) static FIND_JUMP: Setting<usize> = Setting::number("find_jump", "Jump to find", 1.0..=200.0)
    .help("The jump, counted from the left, whose take-offs are searched. One beyond the last is a further jump.")
    .usually(1.0)
    .presentation()
    .whole_figure()
    .rank(14);

pub(super) static SHOT_YAW: Setting<f64> =
    Setting::number("shot_yaw", "Shot's yaw", -360.0..=360.0)
        .help("Which way a shot is aimed, anticlockwise from +x: 180 is straight behind.")
        .unit("°")
        .slider(0.0..=180.0, 1.0)
        .acts_when(fires);

pub(super) static BURST: Setting<u32> = Setting::number("burst", "Shots in a row", 1.0..=200.0)
    .help("How many shots are fired from each place on, as fast as the weapon allows.")
    .slider(1.0..=40.0, 1.0)
    .usually(1.0)
    .acts_when(fires);

fn start_phrase(z: Option<f64>) -> String {
    match z {
        None => "from the ground".into(),
        Some(0.0) => "from z = 0".into(),
        Some(z) => format!("from a height of {z}"),
    }
}

const fn coordinate(name: &'static str, label: &'static str) -> Setting<Option<f64>> {
    Setting::number(name, label, -MAX_COORDINATE..=MAX_COORDINATE).unit("units")
}

pub(crate) fn course_of(series: &Series) -> Course {
    let plain = Course::over(series.get(&GROUND));
    Course {
        ground: plain.ground.with_thin_walls(),
        ceiling: series
            .get(&CEILING)
            .map(|line| line.flipped().with_thin_walls().flipped()),
        water: series.get(&WATER),
        start_z: series.get(&START_Z),
        jumps_at: series.get(&JUMP_AT),
        shots: Shots {
            at: series.get(&FIRE_AT),
            burst: series.get(&BURST),
            pitch: series.get(&PITCH).to_radians(),
            yaw: series.get(&SHOT_YAW).to_radians(),
            launches: launches_of(series),
        },
        finish: series.get(&FINISH).unwrap_or(plain.finish),
        style: style_of(series),
    }
}

fn overlap(series: &Series) -> Option<Overlap> {
    let is_drawn = series.view_has(Drawing);
    is_drawn.then(|| course_of(series).overlap(&series.setup()))?
}

/// Its fix carries the nearer end on to the start.
fn short_of_the_start(series: &Series, mut ground: Outline) -> Option<Objection> {
    let (first, last) = (*ground.corners.first()?, *ground.corners.last()?);
    if overlap(series)? != Overlap::NoGround || (first.x..=last.x).contains(&0.0) {
        return None;
    }
    match first.x > 0.0 {
        true => ground.corners.insert(
            0,
            Corner {
                x: -MENDED_REACH,
                ..first
            },
        ),
        false => ground = ground.then(MENDED_REACH, last.z, Paving::Solid),
    }
    Some(Objection {
        cause: "it doesn't reach x = 0, where the player starts".into(),
        mended: Some(Value::Outline(ground)),
    })
}

fn no_room_below(series: &Series, _: Option<f64>) -> Option<Objection> {
    let (cause, mended) = match overlap(series)? {
        Overlap::NoGround => {
            let corners = series.get(&GROUND).corners;
            let behind = corners.iter().rfind(|corner| corner.x <= 0.0);
            let cause = "the player starts at x = 0, where there is no ground to stand on";
            (cause.into(), behind.unwrap_or(&corners[0]).z)
        }
        Overlap::Ground { standing } => {
            let height = (standing - 0.001).ceil();
            (
                format!(
                    "that is inside the ground, which holds the player's feet at {} at x = 0",
                    amount(standing, 2, "unit")
                ),
                height,
            )
        }
        Overlap::Ceiling { .. } => return None,
    };
    let mended = Some(Value::Number(mended.min(MAX_COORDINATE)));
    Some(Objection { cause, mended })
}

/// Its fix raises the whole ceiling, and so keeps its shape.
fn no_room_above(series: &Series, ceiling: Option<Outline>) -> Option<Objection> {
    let ceiling = ceiling?;
    let Overlap::Ceiling { depth } = overlap(series)? else {
        return None;
    };
    let lift = depth.floor() + 1.0;
    let raised = Some(ceiling.raised(lift)).filter(|raised| raised.heights()[1] <= MAX_COORDINATE);
    Some(Objection {
        cause: format!(
            "at x = 0 the player starts inside it, and it would have to be {} higher",
            amount(lift, 0, "unit")
        ),
        mended: raised.map(Value::Outline),
    })
}
