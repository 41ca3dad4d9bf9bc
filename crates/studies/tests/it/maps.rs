//! The views of a map and of a leap.

use std::fs::File;
use std::io::BufReader;

use hangtime_core::{Command, Trigger, Vec3};
use hangtime_map::{Block, Draft, Entry, Maps, Mask, own_draft};
use hangtime_recording::{Comparison, Recording, Verdict};
use hangtime_studies::{Refusal, Study};
use serde_json::{Value, json};

use crate::common::{
    figure, maps_with, notes, picture_text, refusal, row, rows, rows_of, study_among,
};
use crate::debian::archives;

const LEDGE: &str = "view=leap&from=256:144:24&to=256:352:88";
const GAP: &str = "view=leap&from=288:-64:24&to=784:-64:24";

/// Debian's maps, unless they are missing.
pub fn real_maps() -> Option<Maps> {
    let mut maps = Maps::default();
    for path in archives() {
        let open = move || BufReader::new(File::open(&path).unwrap());
        for entry in Entry::all_in(open(), "").unwrap() {
            let open = open.clone();
            maps.add(&entry.name.clone(), move || entry.read_from(open()));
        }
    }
    maps.get("kaos2").is_ok().then_some(maps)
}

pub fn values(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

/// A series' recording starts at rest, passes through its row's places, and leaves the player at `to`.
#[track_caller]
pub fn assert_proved(study: &Study, series: usize, maps: &Maps) {
    let (row, link) = (&rows_of(&study.figure)[series], &study.figure.link);
    let written = study.recording(series).unwrap().to_json().unwrap();
    let recording = Recording::read_among(written.as_bytes(), maps).unwrap();
    assert!(
        matches!(
            recording.check(Comparison::default()),
            Verdict::Matches { .. }
        ),
        "{link}"
    );
    assert_eq!(recording.start.velocity.length(), 0.0, "{link}");

    let mut server = recording.server();
    let bodies: Vec<_> = recording
        .commands
        .iter()
        .map(|command| server.step(command))
        .collect();
    for name in ["takeoff", "landing"] {
        let place =
            ["x", "y", "z"].map(|axis| row[format!("{name}_{axis}")].as_f64().unwrap() as f32);
        let mut origins = bodies
            .iter()
            .map(|body| body.origin)
            .chain([recording.start.origin]);
        assert!(
            origins.any(|origin| (origin - place.into()).length() < 0.02),
            "{link}: {name}"
        );
    }
    let idle = Command {
        ms: recording.commands[0].ms,
        ..Command::default()
    };
    let end = (0..200).map(|_| server.step(&idle)).last().unwrap();
    let to = link
        .split('&')
        .find_map(|pair| pair.strip_prefix("to="))
        .unwrap();
    let to = Vec3::from([0, 1, 2].map(|axis| to.split(':').nth(axis).unwrap().parse().unwrap()));
    let left = to - end.origin;
    assert!(
        end.on_ground && left.flat().length() <= 32.0 && (-19.0..36.0).contains(&left.z),
        "{link}"
    );
}

#[test]
fn our_own_map_has_its_row_and_its_items() {
    let expected = json!({
        "map": "hangtime", "title": "The Practice Yard", "gravity": 800, "brushes": 17, "patches": 1, "facets": 4,
        "spawns": 2, "items": 5, "pads": 1, "teleporters": 1,
    });
    assert_eq!(row("view=map&map=HangTime.bsp"), expected);
    assert_eq!(
        row("view=map&list=items"),
        json!({ "item": "item_armor_body", "x": 256, "y": 352, "z": 79.125 })
    );
}

#[test]
fn our_own_ledge_needs_125_fps_and_its_gap_needs_that_or_strafing() {
    for (link, grades) in [
        (LEDGE, ["nothing found", "plain run", "plain run"]),
        (GAP, ["strafing", "plain run", "plain run"]),
    ] {
        let study = hangtime_studies::study(&format!("{link}&fps=60,125,333")).unwrap();
        let rows = rows_of(&study.figure);
        assert_eq!(values(&rows, "reachable"), json!([false, true, true]));
        assert_eq!(values(&rows, "grade"), json!(grades));
        for series in [1, 2] {
            assert_proved(&study, series, &Maps::default());
        }
    }
}

#[test]
fn the_offer_of_a_harder_technique_lands() {
    let offer = figure(&format!("{GAP}&fps=60,125"))
        .notes
        .remove(0)
        .offer
        .unwrap();
    let study = hangtime_studies::study(&offer.link).unwrap();
    assert_eq!(
        values(&rows_of(&study.figure), "reachable"),
        json!([true, true])
    );
    assert_proved(&study, 0, &Maps::default());
}

#[test]
fn a_no_says_what_was_tried() {
    let details = figure(&format!("{LEDGE}&fps=60")).details.join(" ");
    assert!(
        details.contains("runs missed by a plain run, by strafing and by a circle jump"),
        "{details}"
    );
    assert!(
        details.contains("within 128 units of the line"),
        "{details}"
    );
}

/// A floor with these on it, and a leap along it.
fn leap_past(blocks: &[Block], settings: &str) -> (Study, Maps) {
    let floor = Block::solid([-512.0, -512.0, -64.0], [512.0, 512.0, 0.0]);
    let maps = maps_with(&Draft {
        blocks: [&[floor], blocks].concat(),
        ..Draft::default()
    });
    (
        study_among(
            &format!("view=leap&map=made&from=-200:0:24&to=200:0:24&{settings}"),
            &maps,
        ),
        maps,
    )
}

#[test]
fn a_pillar_is_walked_round_and_a_long_wall_is_no_leap() {
    let wall = |half_width: f32| Block::solid([-16.0, -half_width, 0.0], [16.0, half_width, 256.0]);
    for fps in [20, 125, 1000] {
        let (study, maps) = leap_past(&[wall(48.0)], &format!("fps={fps}"));
        assert!(study.figure.sentence.contains("only a walk"), "{fps}");
        assert_proved(&study, 0, &maps);
    }
    let sentence = |half_width| leap_past(&[wall(half_width)], "").0.figure.sentence;
    assert!(sentence(384.0).contains("no way was found") && sentence(384.0).contains("on foot"));
    assert!(sentence(512.0).contains("no way was found") && !sentence(512.0).contains("on foot"));
}

#[test]
fn a_floor_that_runs_on_under_another_is_dropped_to_and_climbed_from() {
    let floor = Block::solid([-1024.0, -512.0, -64.0], [1024.0, 512.0, 0.0]);
    let balcony = Block::solid([-256.0, -128.0, 58.0], [0.0, 128.0, 60.0]);
    let maps = maps_with(&Draft {
        blocks: vec![floor, balcony],
        ..Draft::default()
    });
    for below in ["60:0:24", "-100:20:24"] {
        for places in [
            format!("from=-128:0:84&to={below}"),
            format!("from={below}&to=-128:0:84"),
        ] {
            let study = study_among(&format!("view=leap&map=made&{places}"), &maps);
            let row = &rows_of(&study.figure)[0];
            assert_eq!(row["grade"], "plain run", "{places}");
            assert!(row["takeoff_x"].as_f64().unwrap().abs() < 300.0, "{places}");
            assert_proved(&study, 0, &maps);
        }
    }
}

#[test]
fn wading_through_lava_is_no_leap() {
    let pool = |contents| Block {
        contents,
        ..Block::solid([-180.0, -512.0, 0.0], [180.0, 512.0, 8.0])
    };
    let is_reachable =
        |contents| rows_of(&leap_past(&[pool(contents)], "").0.figure)[0]["reachable"].clone();
    assert_eq!([Mask(0x20), Mask::BURNING].map(is_reachable), [true, false]);
}

#[test]
fn the_ramp_beside_a_ledge_is_told_of_and_is_not_the_climb() {
    let Some(maps) = real_maps() else { return };
    for from in ["-352:784:273", "-352:770:273"] {
        let link = format!("view=leap&map=wrackdm17&fps=60,125&from={from}&to=-400:782:337");
        let figure = study_among(&link, &maps).figure;
        assert_eq!(
            values(&rows_of(&figure), "reachable"),
            json!([false, true]),
            "{link}"
        );
        assert!(figure.sentence.contains("on foot"), "{link}");
    }
}

#[test]
fn a_player_who_can_strafe_makes_whatever_a_plain_run_does() {
    let Some(maps) = real_maps() else { return };
    let study = study_among(
        "view=leap&map=wrackdm17&from=-1471:-802:505&to=-1736:-938:537&pilot=best",
        &maps,
    );
    assert_proved(&study, 0, &maps);
}

#[test]
fn an_awkward_way_on_foot_is_found_at_every_rate() {
    let Some(maps) = real_maps() else { return };
    for (way, map, from, to) in [
        (
            "up a narrow ramp",
            "am_spacecont",
            "768:577:156.1",
            "793:663:188.1",
        ),
        (
            "up a narrow ramp",
            "am_spacecont",
            "1282:-247:28.1",
            "1432:-103:60.1",
        ),
        (
            "out of a crawl space",
            "am_spacecont",
            "87:237:-415.9",
            "-78:139:-419.9",
        ),
        (
            "round a tight corner",
            "oacmpdm10",
            "-239:2328:56.1",
            "-234:2594:40.1",
        ),
        (
            "over a pad's corner",
            "oacmpdm10",
            "-764:3315:44.1",
            "-841:3266:40.1",
        ),
    ] {
        let link = format!("view=leap&map={map}&from={from}&to={to}&fps=30,125,333");
        let study = study_among(&link, &maps);
        for (series, row) in rows_of(&study.figure).iter().enumerate() {
            assert_eq!(row["grade"], "plain run", "{way}: {link}");
            assert_proved(&study, series, &maps);
        }
    }
}

#[test]
fn a_place_that_is_no_floor_gets_its_cause() {
    for (from, cause) in [
        ("", "needs a place to jump from"),
        ("256:352:0", "is in a wall"),
        ("520:-64:24", "has no floor under it"),
        ("880:-64:40", "in a teleporter"),
    ] {
        let link = format!("view=leap&from={from}&to=784:-64:24");
        assert!(
            figure(&link).sentence.contains(cause),
            "{}",
            figure(&link).sentence
        );
        assert_eq!(row(&link)["reachable"], Value::Null);
    }
}

#[test]
fn a_leap_from_a_pad_is_its_flight_which_steering_may_save() {
    let link = "view=leap&from=-64:-256:40&to=-64:-736:216&fps=60,125";
    let study = hangtime_studies::study(link).unwrap();
    let grades = values(&rows_of(&study.figure), "grade");
    assert_eq!(grades, json!(["no keys", "no keys"]));
    assert_proved(&study, 1, &Maps::default());

    let beside = "view=leap&from=-64:-256:40&to=256:0:24";
    assert_proved(
        &hangtime_studies::study(beside).unwrap(),
        0,
        &Maps::default(),
    );
    let idle = row(&format!("{beside}&keys=none"));
    assert_eq!(
        [&idle["reachable"], &idle["grade"]],
        [&json!(false), &json!("steering")]
    );
}

#[test]
fn a_position_is_read_as_the_game_and_an_editor_write_it() {
    for from in [
        "256 144 24",
        "(256 144 24)",
        "256, 144, 24",
        "256%3A144%3A24.0",
    ] {
        assert_eq!(
            figure(&format!("view=leap&from={from}&to=256:352:88")).link,
            figure(LEDGE).link
        );
    }
    assert!(
        refusal("view=leap&from=256:144")
            .to_string()
            .contains("x, y and z")
    );
}

#[test]
fn each_game_is_trusted_as_far_as_it_was_measured() {
    let sentence = |game| figure(&format!("{LEDGE}&game={game}")).sentence;
    assert!(sentence("et").contains("close, not exact"));
    assert!(!sentence("quake3").contains("close"));
    for game in ["quake", "quakeworld", "quake2"] {
        assert!(sentence(game).contains("have another format"));
    }
    assert!(picture_text(&format!("{LEDGE}&game=cpm"), 880.0).contains("not measured in CPM"));
}

#[test]
fn a_missing_map_is_named_and_another_file_gets_a_note() {
    assert_eq!(
        refusal("view=map&map=Q3DM17"),
        Refusal::MissingMap("q3dm17".into())
    );
    let note = figure("view=map&sha256=0000").notes.remove(0);
    assert!(note.text.contains("another file named hangtime"));
    assert_eq!(notes(&note.offer.unwrap().link), "");
}

#[test]
fn a_title_stays_text_and_a_map_sets_the_gravity() {
    let mut draft = own_draft();
    draft.entities = draft
        .entities
        .replace("Yard\"", "<script>&\"\n\"gravity\" \"400\"");
    let maps = maps_with(&draft);
    let svg = hangtime_charts::svg(&study_among("view=map&map=made", &maps).figure, 880.0, None);
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script"));
    let leap = study_among(&format!("{LEDGE}&map=made&fps=60"), &maps);
    assert!(leap.figure.sentence.contains("gravity of 400"));
    assert_proved(&leap, 0, &maps);
}

#[test]
fn a_map_with_nothing_in_it_is_drawn() {
    let wall = Draft {
        blocks: vec![Block::solid([0.0; 3], [1.0; 3])],
        ..Default::default()
    };
    for link in [
        "view=map",
        "view=map&list=pads",
        "view=map&list=items",
        LEDGE,
    ] {
        let figure = study_among(&format!("{link}&map=made"), &maps_with(&wall)).figure;
        assert!(!hangtime_charts::svg(&figure, 880.0, None).contains("NaN"));
    }
}

#[test]
fn a_pad_lands_where_its_row_says() {
    let map = Maps::default().get("hangtime").unwrap();
    let Trigger::Pad { centre, .. } = map
        .entities
        .triggers
        .iter()
        .find(|it| matches!(it.1, Trigger::Pad { .. }))
        .unwrap()
        .1
    else {
        unreachable!()
    };
    for (row, ms) in rows("view=map&list=pads&fps=60,125,333")
        .iter()
        .zip([16, 8, 3])
    {
        let file = json!({
            "game": "quake3", "map": "hangtime", "triggers": true,
            "start": { "origin": [centre.x, centre.y, 28.125] }, "commands": vec![[ms, 0, 0, 0, 0, 0]; 600],
        });
        let recording = Recording::read(file.to_string().as_bytes()).unwrap();
        let mut server = recording.server();
        let mut bodies = recording
            .commands
            .iter()
            .map(|command| server.step(command));
        let landing = bodies
            .find(|body| body.on_ground && body.origin.z > 200.0)
            .unwrap();
        assert_eq!(row["misses"], false);
        assert!(
            (row["landing_y"].as_f64().unwrap() - f64::from(landing.origin.y)).abs() < 0.01,
            "{row} {landing:?}"
        );
    }
}

#[test]
fn the_railgun_pads_of_wrackdm17_overshoot_at_125_fps() {
    let Some(maps) = real_maps() else { return };
    let rows = rows_of(&study_among("view=map&map=wrackdm17&list=pads&fps=60,125", &maps).figure);
    let missed = rows.iter().filter(|row| row["misses"] == true);
    let missed: Vec<_> = missed
        .map(|row| json!([row["pad"], row["series"]]))
        .collect();
    assert_eq!(missed, [json!([1, "125 fps"]), json!([4, "125 fps"])]);
}

/// Each was found by brute force with id's code, at these frame rates.
pub const KNOWN_JUMPS: [(&str, &str, &str, &str); 14] = [
    ("wrackdm17", "-624:560:273", "-801:383:281", "333"),
    ("wrackdm17", "-352:784:273", "-370:784:337", "125,333"),
    ("wrackdm17", "512:800:273", "407:798:337", "125,333"),
    ("wrackdm17", "880:-448:505", "787:-541:575", "333"),
    ("kaos2", "-48:-320:25", "-48:-60:25", "333"),
    ("kaos2", "80:-544:25", "180.8:-481:97", "333"),
    ("kaos2", "448:-496:-103", "433:-377:-31", "333"),
    ("pxlfan", "64:544:345", "247.3:360.7:345", "333"),
    ("pxlfan", "240:160:697", "240:-115:697", "333"),
    ("pxlfan", "-544:-48:345", "-358.6:-233.4:345", "333"),
    ("pxlfan", "544:256:697", "302.7:302.2:697", "125,333"),
    ("oa_dm5", "384:-864:137", "198.4:-687.2:153", "333"),
    ("oa_dm5", "960:-688:153", "1034:-688:217", "125,333"),
    ("oa_dm5", "608:-720:153", "608:-881.3:217", "333"),
];

#[test]
fn known_jumps_of_real_maps_are_found() {
    let Some(maps) = real_maps() else { return };
    for (map, from, to, rates) in KNOWN_JUMPS {
        let link = format!("view=leap&map={map}&from={from}&to={to}&fps={rates}");
        let study = study_among(&link, &maps);
        for (series, row) in rows_of(&study.figure).iter().enumerate() {
            assert_eq!(row["reachable"], true, "{link}");
            assert_proved(&study, series, &maps);
        }
    }
}
