//! Runs over drawn ground.

use hangtime_core::Game;
use hangtime_lab::{Departure, Fall, Gait, Setup, Work, finish};
use serde_json::{Value, json};

use crate::common::{assert_column, assert_row, cap_for, column, figure, recording, row, rows};

const LEDGE: &str = "view=course&ground=-64:0_256:0_256:64_448:64";
const STEEP_RAMP: &str =
    "view=course&ground=-64:0_256:0_456:240_2048:240&jump_at=0&start_speed=800";
const SKIM: &str =
    "view=course&ground=-64:0_400:0:slick_400:40_432:40_608:0:none_672:0&start_speed=500";

/// Each event's name, with its kind if it has one.
fn events(link: &str) -> Vec<String> {
    let told = |row: &Value| match (row["event"].as_str().unwrap(), row["kind"].as_str()) {
        (event, Some(kind)) => format!("{event}: {kind}"),
        (event, None) => event.into(),
    };
    rows(&format!("{link}&list=events"))
        .iter()
        .map(told)
        .collect()
}

fn cells(link: &str, name: &str) -> Value {
    rows(link).iter().map(|row| row[name].clone()).collect()
}

#[test]
fn it_gives_what_recordings_of_the_same_ground_do() {
    assert_row(STEEP_RAMP, &["apex"], "264.3");
    let bounce = "view=course&start_z=250&start_speed=100&keys=none&finish=120";
    assert_row(bounce, &["end_speed"], "362");
    assert_eq!(events(bounce), ["landing", "overbounce"]);
}

#[test]
fn a_ledge_of_64_parts_60_fps_from_125() {
    let link = format!("{LEDGE}&fps=60,125&jump_at=136");
    assert_eq!(cells(&link, "finishes"), json!([false, true]));
    assert_eq!(cells(&link, "takeoffs"), json!([null, "98 to 240"]));
}

#[test]
fn on_a_level_floor_a_jump_is_that_of_the_jump_view_in_every_game() {
    for game in Game::ALL {
        for clock in [
            "fps=43",
            "fps=125",
            "fps=333&pmove_fixed=1",
            "fps=144&clock=display",
        ] {
            let conditions = format!("game={}&{clock}", game.profile().name);
            let course = format!("view=course&{conditions}&jump_at=0&finish=160");
            let jump = format!("view=jump&{conditions}");
            assert_eq!(row(&course)["apex"], row(&jump)["apex"], "{conditions}");
        }
    }
}

#[test]
fn each_jump_is_made_once_and_as_soon_as_the_game_allows() {
    let take_offs = |conditions: &str| {
        let link = format!("view=course&ground=-64:0_900:0&jump_at=0_0&list=events&{conditions}");
        let all = rows(&link);
        let jumps = all.iter().filter(|row| row["event"] == "take-off");
        Vec::from_iter(jumps.map(|row| row["time_ms"].as_f64().unwrap()))
    };
    assert_eq!(take_offs("fps=125"), [0.0, 720.0]);
    // Only one frame in eight runs a step, and a key that is down in another does nothing.
    assert_eq!(take_offs("fps=1000&pmove_fixed=1"), [0.0, 720.0]);
    assert_eq!(take_offs("game=et"), [0.0, 856.0]);
}

#[test]
fn a_skim_keeps_the_speed_that_the_same_wall_otherwise_takes() {
    let skims = format!("{SKIM}&jump_at=0_360&finish=432");
    assert_eq!(
        events(&skims),
        [
            "take-off: jump",
            "landing",
            "take-off: jump",
            "skim: upright"
        ]
    );
    assert_row(&skims, &["end_speed"], "500");
    let strikes = format!("{SKIM}&jump_at=360&finish=400");
    assert_eq!(events(&strikes)[..2], ["take-off: jump", "wall: upright"]);
    assert_eq!(
        column(&format!("{strikes}&list=events"), "speed_after")[..2],
        [500.0, 1.0]
    );
}

#[test]
fn steps_ramps_and_ceilings_are_told_apart_in_every_game() {
    for game in Game::ALL {
        let of = |place: &str| events(&format!("view=course&game={}&{place}", game.profile().name));
        assert_eq!(
            of("ground=-64:0_64:0_64:16_128:16_128:32_192:32"),
            ["step", "step"],
            "{game:?}"
        );
        assert_eq!(
            of("ground=-64:0_64:0_64:32_192:32"),
            ["wall: upright"],
            "{game:?}"
        );
        assert_eq!(
            of("ground=-64:0_64:0_320:32&finish=256"),
            [""; 0],
            "{game:?}"
        );
        assert_eq!(
            of("ground=-64:0_64:0_64:-32_400:-32"),
            ["take-off: over an edge", "landing"],
            "{game:?}"
        );
        let under_a_roof = of("jump_at=0&ceiling=-64:90_384:90&finish=100");
        assert_eq!(
            under_a_roof[..2],
            ["take-off: jump", "wall: ceiling"],
            "{game:?}"
        );
    }
    assert_eq!(
        events(STEEP_RAMP),
        ["take-off: jump", "wall: steep ramp", "landing"]
    );
}

#[test]
fn a_ramp_adds_to_a_jump_in_cpm_and_the_earlier_games() {
    for (game, kind) in [
        ("quake3", "jump"),
        ("cpm", "ramp jump"),
        ("quake2", "ramp jump"),
        ("quake", "ramp jump"),
    ] {
        let link = format!("view=course&game={game}&ground=-64:0_128:0_256:64_640:64&jump_at=200");
        assert_eq!(events(&link)[0], format!("take-off: {kind}"));
    }
}

#[test]
fn a_start_on_a_ramp_is_that_of_a_slope() {
    for game in ["quake3", "et", "quakeworld"] {
        let course =
            format!("view=course&game={game}&ground=-512:-256_512:256&jump_at=0&finish=100");
        let slope = format!(
            "view=jump&game={game}&slope={}",
            0.5_f64.atan().to_degrees()
        );
        let [course, slope] = [course, slope].map(|link| recording(&link).start);
        assert!((course.origin - slope.origin).length() < 0.001, "{game}");
        assert!(
            (course.velocity - slope.velocity).length() < 0.001,
            "{game}"
        );
    }
}

#[test]
fn water_slows_a_run_and_slick_ground_keeps_its_speed() {
    assert_column("view=course&water=-10,10,40", "end_speed", "320 267 160");
    let link = "view=course&ground=-64:0_384:0,-64:0_384:0:slick&start_speed=600";
    assert_column(link, "end_speed", "320 600");
}

#[test]
fn a_rocket_is_that_of_the_rocket_view() {
    let course = row("view=course&start_speed=0&keys=none&jump_at=0&fire_at=0&ground=-512:0_512:0");
    let rocket = row("view=rocket");
    assert!((course["apex"].as_f64().unwrap() - rocket["apex"].as_f64().unwrap()).abs() < 0.001);
    // A course counts the fall that follows too.
    assert_eq!([&course["damage"], &rocket["damage"]], [50, 45]);
}

#[test]
fn a_burst_fires_as_fast_as_the_weapon_reloads() {
    let link = "view=course&ground=-64:0_16:0_16:256_128:256&jump_at=0&fire_at=0&weapon=plasma&pitch=65&start_speed=0";
    let commands = recording(&format!("{link}&burst=5")).commands;
    let shots = commands
        .iter()
        .enumerate()
        .filter(|(_, it)| it.buttons.attack);
    assert_eq!(
        Vec::from_iter(shots.map(|(index, _)| 8 * index)),
        [0, 104, 200, 304, 400]
    );
    assert_eq!(
        cells(&format!("{link}&burst=5,14"), "finishes"),
        json!([false, true])
    );
}

#[test]
fn what_is_not_known_of_a_game_is_null() {
    let drop = "view=course&ground=-64:300_64:300_64:0_640:0&game=quake3,openarena,et,cpm,quakelive,quake2,rtcw";
    assert_eq!(
        cells(drop, "damage"),
        json!([5, 5, 10, null, null, null, null])
    );
    let shot = rows("view=course&fire_at=0&game=quake3,quake");
    assert_eq!(shot[0]["finishes"], true);
    let values = shot[1].as_object().unwrap().iter();
    assert!(
        values
            .filter(|(name, _)| *name != "series")
            .all(|(_, value)| value.is_null())
    );
    assert!(figure("view=course&fire_at=0&game=et").panels.is_empty());
}

/// Each is a step's length, and the greatest whole drops that cost nothing and only 5, standing and then crouched.
const SAFE_DROPS: [(&str, [i32; 4]); 6] = [
    ("3", [300, 450, 149, 224]),
    ("4", [266, 400, 133, 199]),
    ("8", [266, 400, 133, 200]),
    ("11", [244, 366, 122, 183]),
    ("13", [260, 390, 129, 194]),
    ("16", [246, 369, 123, 184]),
];

/// The damage of walking off a drop of this height, and off one that is a unit higher.
fn damage_around(height: i32, conditions: &str) -> Vec<f64> {
    let grounds = [height, height + 1].map(|z| format!("-64:{z}_64:{z}_64:0_800:0"));
    column(
        &format!("view=course&{conditions}&ground={}", grounds.join(",")),
        "damage",
    )
}

#[test]
fn quake_3s_falls_cost_what_its_rule_says() {
    for (ms, drops) in SAFE_DROPS {
        let cases = [
            (Gait::Run, 0),
            (Gait::Run, 5),
            (Gait::Crouch, 0),
            (Gait::Crouch, 5),
        ];
        for ((gait, points), height) in cases.into_iter().zip(drops) {
            let word = if gait == Gait::Run { "run" } else { "crouch" };
            let conditions = format!("fps={}&gait={word}", cap_for(ms));
            assert_eq!(
                damage_around(height, &conditions),
                [points, points + 5].map(f64::from),
                "{conditions}"
            );
            let mut setup = Setup::new(Game::Quake3).at_fps(cap_for(ms));
            setup.gait = gait;
            let fall = Fall::new(&setup, Departure::Fall);
            assert_eq!(
                finish(fall.greatest_drop_costing(points, &Work::default())),
                Some(height),
                "{conditions}"
            );
        }
    }
}

#[test]
fn enemy_territorys_falls_cost_more_and_kill() {
    let costs = [0.0, 10.0, 15.0, 25.0, 50.0, 100.0];
    for game in ["game=et", "game=etlegacy"] {
        for (height, costs) in [258, 320, 386, 446, 513].into_iter().zip(costs.windows(2)) {
            assert_eq!(damage_around(height, game), costs, "{game} {height}");
        }
    }
    let link = "view=course&game=et&start_z=513,514&ground=-64:0_640:0";
    assert_eq!(cells(link, "finishes"), json!([true, false]));
}

#[test]
fn water_softens_a_fall() {
    assert_column(
        "view=course&start_z=450&ground=-64:0_640:0&water=-10,10",
        "damage",
        "10 0",
    );
}

#[test]
fn every_example_has_a_recording_that_replays() {
    let course = hangtime_studies::VIEWS
        .iter()
        .find(|view| view.name == "course");
    for example in course.unwrap().examples {
        assert!(!recording(example.link).commands.is_empty());
        assert!(
            cells(example.link, "finishes")
                .as_array()
                .unwrap()
                .contains(&json!(true)),
            "{}",
            example.link
        );
    }
}

#[test]
fn reach_lands_from_the_take_off_that_keeps_the_most_speed() {
    assert_row(
        "view=reach&ledge=44&gap=128&start_speed=500",
        &["landing_speed"],
        "500",
    );
}

#[test]
fn reachs_gap_as_a_course_has_the_same_verdicts() {
    for conditions in [
        "fps=60,125,333&gap=272",
        "fps=60,125,333&gap=128&ledge=64",
        "gap=280,281",
        "game=quake,quakeworld,quake2,et&gap=240&ledge=-16",
        "game=quake&gap=247",
        "gap=350&pilot=straight,textbook",
        "gap=0&ledge=66&floor=100",
    ] {
        let link = format!("view=reach&{conditions}");
        let course = figure(&link).related.remove(0).link;
        assert_eq!(
            cells(&course, "finishes"),
            cells(&link, "reachable"),
            "{link} as {course}"
        );
        assert!(
            figure(&course)
                .notes
                .iter()
                .all(|note| note.offer.is_some()),
            "{course}"
        );
    }
}

#[test]
fn an_overbounce_gives_the_same_speed_as_a_course() {
    for conditions in [
        "fps=125",
        "fps=60",
        "fps=333",
        "game=cpm",
        "game=et",
        "fps=125&drop=jump",
        "fps=60&pmove_fixed=1&floor=64",
    ] {
        let range = format!("view=overbounce&{conditions}&min=150&max=250");
        let band = rows(&range)
            .into_iter()
            .find(|row| !row["whole_height"].is_null())
            .unwrap();
        let offers = figure(&format!("{range}&height={}", band["whole_height"])).related;
        let bounce_of = |link: &str| {
            let all = rows(&format!("{link}&list=events"));
            all.into_iter().find(|row| row["event"] == "overbounce")
        };
        let running = bounce_of(&offers.last().unwrap().link).unwrap();
        assert_eq!(
            running["speed_after"], band["bounce_forward"],
            "{conditions}"
        );
        if let [still, _] = &offers[..] {
            assert_eq!(
                bounce_of(&still.link).unwrap()["vz_after"],
                band["bounce_up"],
                "{conditions}"
            );
        }
    }
}

#[test]
fn a_wall_with_nothing_behind_it_is_still_a_wall() {
    for ground in [
        "0:0_256:0_256:64",
        "0:0_256:0_256:64_256:0_400:0",
        "0:0_256:0_256:64_300:64:none_400:64",
    ] {
        assert_eq!(
            events(&format!("view=course&ground={ground}")),
            ["wall: upright"],
            "{ground}"
        );
    }
    assert_eq!(
        events("view=course&ceiling=0:100_200:100_200:20"),
        ["wall: upright"]
    );
}

#[test]
fn a_strafing_pilot_keeps_to_the_course_and_costs_little() {
    for place in [
        "ground=-64:0_167:0_244:-120_288:0_398:0",
        "ground=-64:0_256:0_256:70_448:70&jump_at=136",
    ] {
        for pilot in ["textbook", "best"] {
            let link = format!("view=course&game=etlegacy,quake3&pilot={pilot}&{place}");
            let run = recording(&link);
            let sideways = run.replay().map(|body| body.origin.y.abs());
            assert!(sideways.fold(0.0, f32::max) < 200.0, "{link}");
            let mut task = hangtime_studies::Source::new(&link, Vec::new())
                .unwrap()
                .task();
            let is_done = |_| {
                matches!(
                    task.advance(1_000_000),
                    Ok(hangtime_studies::Progress::Done(_))
                )
            };
            assert!((0..8).any(is_done), "{link}");
        }
    }
}

#[test]
fn shivers_and_near_misses_are_no_events() {
    for (place, absent) in [
        (
            "game=openarena&fps=43&ground=-64:0_220:0_220:45_298:45:slick_298:-305_440:-305&jump_at=94",
            "take-off: off a ramp",
        ),
        (
            "game=quake2&fps=125&ground=-64:0_220:0_298:-136_386:0_464:0_533:-53_599:0_755:0:slick&jump_at=207",
            "overbounce",
        ),
        (
            "game=openarena&fps=20&water=-4&ground=-64:0_189:0_398:-20:none_541:-20&jump_at=109",
            "skim: upright",
        ),
        ("ground=-64:0_107:0_145:93_313:93&jump_at=109", "step"),
        (
            "fps=333&ceiling=80:112_300:102&ground=-64:0_135:0_135:53_257:53&jump_at=48",
            "overbounce",
        ),
        (
            "game=quake2&fps=60&pilot=textbook&ground=-64:0_135:0_174:109_372:109&jump_at=51",
            "step",
        ),
    ] {
        let all = events(&format!("view=course&{place}"));
        assert!(
            all.len() < 12 && !all.contains(&absent.into()),
            "{place}: {all:?}"
        );
    }
}
