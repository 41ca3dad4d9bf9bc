//! A program written against an earlier release of the libraries must keep working. This one uses
//! what has since been replaced, and writes out the structs that a new field would break.

#![expect(deprecated)]

use hangtime_core::{Command, Game, Profile, RuleValue, Rules, Snap, Start, Vec3};
use hangtime_figure::{
    Axis, Column, Figure, Ink, Line, Mark, Panel, Site, Snippet, Stroke, Table, TableFormat, Theme,
};
use hangtime_recording::Comparison;
use hangtime_studies::{Link, Refusal};

#[test]
fn rules_are_still_known_by_their_keys() {
    let quake2 = Game::Quake2.profile();
    let keys = [
        "gravity",
        "speed",
        "friction",
        "stop_speed",
        "accelerate",
        "air_accelerate",
    ];
    assert_eq!(quake2.rule_keys, keys);
    assert_eq!(quake2.whole_rules, ["gravity"]);
    assert!(Game::QuakeWorld.profile().jump_button && !quake2.jump_button);
    assert_eq!(Profile::BOX_HEIGHT, quake2.box_height);

    let rules = quake2.rules;
    assert_eq!(Rules::words("snap"), ["nearest", "truncate", "none"]);
    assert_eq!(rules.get("speed"), Some(RuleValue::Number(300.0)));
    assert_eq!(rules.get("exact_steps"), None);
    assert_eq!(
        rules
            .try_with("snap", RuleValue::Word("none"))
            .unwrap()
            .snap,
        Snap::None
    );
    assert_eq!(rules.try_with("snap", RuleValue::Flag(true)), None);
}

#[test]
fn errors_are_still_text() {
    let tolerance: Result<_, &str> = Comparison::try_new(-1.0);
    assert_eq!(tolerance, Err("tolerance must be a number, 0 or more"));
    let site: Result<Site, String> = "example.org".parse();
    assert!(site.unwrap_err().contains("must be an address"));
    let png: Result<_, String> = hangtime_charts::try_png("no picture", 1.0);
    assert!(png.is_err());
    assert_eq!(
        Refusal::from("Why not.".to_string()).to_string(),
        "Why not."
    );
}

#[test]
fn a_recording_is_still_written_field_by_field() {
    let mut recording = "".parse::<Link>().unwrap().recording();
    recording.start = Start {
        origin: Vec3::ZERO,
        velocity: Vec3::ZERO,
        on_ground: false,
        jump_spent: false,
        knockback_ms: 0,
    };
    recording.commands = vec![Command {
        ms: 8.0,
        forward: 1,
        right: 2,
        up: 3,
        pitch: 4,
        yaw: 5,
        jump: false,
    }];
    let written: [Result<String, String>; 2] = [recording.try_to_json(), recording.try_to_csv()];
    let [json, csv] = written.map(Result::unwrap);
    assert!(json.contains("[8, 1, 2, 3, 4, 5]") && csv.contains("1,8,1,2,3,4,5,"));
}

#[test]
fn a_figure_is_still_written_field_by_field() {
    let axis = Axis {
        name: "x".into(),
        unit: String::new(),
        min: None,
        max: None,
        log: false,
        rows: Vec::new(),
    };
    let line = Line {
        label: "my curve".into(),
        ink: Ink::Series(0),
        stroke: Stroke::Main,
        points: vec![[0.0, 0.0], [1.0, 1.0]],
        dots: false,
        named: false,
    };
    let panel = Panel {
        x: axis.clone(),
        y: axis,
        height: 1.0,
        zoomable: false,
        equal_scale: false,
        bare: false,
        marks: vec![Mark::Line(line)],
    };
    let column = Column {
        name: "apex".into(),
        decimals: 2,
    };
    let figure = Figure {
        title: String::new(),
        sentence: String::new(),
        settings: String::new(),
        link: String::new(),
        notes: Vec::new(),
        theme: Theme::Auto,
        panels: vec![panel],
        markers: Vec::new(),
        table: Table {
            columns: vec![column],
            ..Table::default()
        },
    };
    assert!(hangtime_charts::svg(&figure, 400.0, None).contains("my curve"));
}

#[test]
fn a_link_still_crosses_threads_and_panics() {
    let link: Link = "view=hops".parse().unwrap();
    let name = std::thread::spawn(|| std::panic::catch_unwind(move || link.view().name));
    assert_eq!(name.join().unwrap().unwrap(), "hops");
}

#[test]
fn tables_and_snippets_are_still_written_by_their_first_lists() {
    let figure = hangtime_studies::study("view=jump").unwrap().figure;
    let [_, (_, csv), ..]: [(&str, TableFormat); 6] = TableFormat::NAMED;
    assert!(figure.table_as(csv).starts_with("series,step_ms,"));
    let [.., (_, template)]: [(&str, Snippet); 7] = Snippet::NAMED;
    let site = "https://example.org/".parse().unwrap();
    assert_eq!(
        figure.snippet(template, &site),
        "{{Hangtime|link=view=jump}}\n"
    );
}
