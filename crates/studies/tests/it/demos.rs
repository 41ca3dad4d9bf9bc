//! A demo's figures and sentences.

use std::rc::Rc;

use crate::common::panel_ids;
use crate::support::bytes_of;
use crate::support::hopper::Hopper;
use crate::support::writer::{DEFRAG, QUAKE3, State, Writer};
use hangtime_core::Game;
use hangtime_figure::{Figure, Headings, Ink, Stroke, TableMarkup};
use hangtime_studies::{DemoFile, DemoTable, File, Refusal, Source, Study};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const VIEWS: [&str; 9] = [
    "overview", "speed", "path", "coach", "jump", "losses", "moments", "replay", "race",
];
const EVENTS: &str = "q3-125fps-events.dm_68";

pub fn recorded(name: &str) -> Rc<DemoFile> {
    Rc::new(DemoFile::read(&bytes_of(name), name).unwrap())
}

pub fn written(protocol: u32, [server, system, name]: [&str; 3], states: &[State]) -> Rc<DemoFile> {
    let bytes = Writer::new(protocol)
        .gamestate(server, system, &[name])
        .snapshots(states)
        .end();
    Rc::new(DemoFile::read(&bytes, &format!("{name}.dm_{protocol}")).unwrap())
}

/// The rival takes part only in a race.
fn answer(file: &Rc<DemoFile>, rival: &Rc<DemoFile>, query: &str) -> Result<Study, Refusal> {
    let mut files: Vec<Rc<dyn File>> = vec![file.clone()];
    if query.contains("view=race") {
        files.push(rival.clone());
    }
    Source::new(query, files)?.task().finish()
}

pub fn study(file: &Rc<DemoFile>, rival: &Rc<DemoFile>, query: &str) -> Study {
    answer(file, rival, query).unwrap()
}

pub fn figure(file: &Rc<DemoFile>, query: &str) -> Figure {
    study(file, file, query).figure
}

fn summary_of(file: &DemoFile) -> String {
    let figure = file.table(DemoTable::Summary);
    figure.table_in(TableMarkup::Csv, Headings::Names)
}

#[track_caller]
pub fn assert_says(figure: &Figure, words: &str) {
    assert!(figure.sentence.contains(words), "{}", figure.sentence);
}

/// A CPM run whose timer starts at its tenth snapshot, and whose player waits at the sixtieth.
fn timed_run(name: &str, wait_ms: i32) -> Rc<DemoFile> {
    let mut states = Hopper {
        is_nudged: false,
        ..Hopper::new(Game::Cpm)
    }
    .states();
    states[60..]
        .iter_mut()
        .for_each(|state| state.command_time += wait_ms);
    let time_ms = states[150].command_time - states[10].command_time;
    states[10..]
        .iter_mut()
        .for_each(|state| state.stats[12] = 6);
    for state in &mut states[150..] {
        (state.stats[12], state.stats[8]) = (12, time_ms as u16);
    }
    written(
        68,
        [&format!("{DEFRAG}1"), r"\pmove_fixed\1", name],
        &states,
    )
}

#[test]
fn the_sentence_has_the_game_the_step_and_how_sure_it_is() {
    for (file, words) in [
        (
            recorded("q3-125fps.dm_68"),
            "Quake III with VQ3 physics, on flat. In 12.1 s of play, player makes 9 jumps and has a top speed of 638 units/s.",
        ),
        (
            recorded("q3-333fps.dm_68"),
            "The steps are 3 ms, as any com_maxfps from 251 to 333 gives. That is reliable",
        ),
        (
            recorded("q3-333fps-pmove-fixed.dm_68"),
            "8 ms, fixed by the server (pmove_fixed)",
        ),
        (
            recorded("oa-125fps-pmove-float.dm_71"),
            "The steps are probably 8 ms",
        ),
        (timed_run("one", 0), "The DeFRaG time is 4.616 s."),
        (
            written(91, [QUAKE3, "", "one"], &[State::default(); 3]),
            "Quake Live, on flat. In 0 s of play, one makes no jumps and never moves",
        ),
        (
            written(68, [QUAKE3, "", "one"], &[State::default(); 3]),
            "can't be told from this demo",
        ),
        (
            written(
                68,
                [QUAKE3, "", "one"],
                &[State {
                    pm_type: 2,
                    ..State::default()
                }],
            ),
            "no movement to show",
        ),
    ] {
        assert_says(&figure(&file, ""), words);
    }
}

#[test]
fn an_offline_time_is_exact_if_it_was_printed() {
    let mut states = [State::default(); 4];
    for (state, (ms, bits)) in states.iter_mut().zip([(0, 0), (8, 6), (16, 6), (536, 12)]) {
        (state.command_time, state.stats[12]) = (ms, bits);
    }
    let printed = "print \"Time performed by ^2one^7 : ^30:520^7 (v1.91.23 beta)\n\"";
    for (command, words, cells) in [
        (printed, "time is 0.520 s.", ",520,true,"),
        ("", "time is about 0.53 s", ",528,false,"),
    ] {
        let bytes = Writer::new(68)
            .gamestate(r"\gamename\defrag\defrag_gametype\1", "", &[])
            .snapshots(&states[..3])
            .command(command)
            .snapshots(&states[3..])
            .end();
        let file = Rc::new(DemoFile::read(&bytes, "").unwrap());
        assert_says(&figure(&file, ""), words);
        assert!(summary_of(&file).contains(cells), "{}", summary_of(&file));
    }
}

#[test]
fn the_table_has_the_step_of_the_sentence() {
    // With 8 or 24 ms between snapshots, the clock alone takes a step of 4 ms for a longer one.
    for (step_ms, snapshot_ms) in [(4, 8), (4, 24), (4, 25), (8, 25), (11, 33), (3, 50)] {
        let hopper = Hopper {
            step_ms,
            snapshot_ms,
            ..Hopper::new(Game::QuakeLive)
        };
        let file = written(91, [QUAKE3, "", "one"], &hopper.states());
        assert_says(&figure(&file, ""), &format!("probably {step_ms} ms"));
        let summary = summary_of(&file);
        assert!(summary.contains(&format!(",false,{step_ms},")), "{summary}");
    }
}

#[test]
fn a_change_of_physics_is_told_and_each_side_can_be_chosen() {
    let states = Hopper::new(Game::Quake3).states();
    let bytes = Writer::new(68)
        .gamestate(&format!("{DEFRAG}0"), "", &["one"])
        .snapshots(&states[..61])
        .command(&format!("cs 0 \"{DEFRAG}1\""))
        .snapshots(&states[61..])
        .end();
    let file = Rc::new(DemoFile::read(&bytes, "").unwrap());
    assert_eq!(
        file.player_labels(),
        ["one with VQ3 physics, 2 s", "one with CPM physics, 4 s"]
    );
    assert!(file.notes()[0].contains("from VQ3 physics to CPM physics, 2 s in"));
    assert_says(&figure(&file, ""), "DeFRaG with CPM physics");
    assert_says(&figure(&file, "player=1"), "DeFRaG with VQ3 physics");
    assert!(summary_of(&file).ends_with(",1\n"));
}

#[test]
fn lines_break_where_the_play_does_and_keys_show_only_where_they_are_known() {
    let figure = study(&recorded(EVENTS), &recorded(EVENTS), "").figure;
    assert_eq!(panel_ids(&figure), ["speed", "path"]);
    let speed = figure.panels[0]
        .lines()
        .find(|line| line.stroke == Stroke::Main)
        .unwrap();
    assert_eq!(speed.points.split(|point| point[1].is_nan()).count(), 4);
    // The teleport is 5,000 units long, and no leg of the path is a hundredth of that.
    let legs = figure.panels[1]
        .lines()
        .flat_map(|line| line.points.windows(2));
    assert_eq!(
        legs.filter(|leg| (leg[1][1] - leg[0][1]).abs() > 50.0)
            .count(),
        0
    );

    let run = timed_run("one", 0);
    assert_eq!(
        panel_ids(&study(&run, &run, "").figure),
        ["speed", "keys", "path"]
    );
}

#[test]
fn a_long_play_is_thinned_and_keeps_its_top_speed() {
    let states = Hopper {
        seconds: 60,
        snapshot_ms: 8,
        is_nudged: false,
        ..Hopper::new(Game::Quake3)
    }
    .states();
    let file = written(68, [QUAKE3, "", "one"], &states);
    let figure = figure(&file, "");
    let speed = figure.panels[0]
        .lines()
        .find(|line| line.ink == Ink::Series(0))
        .unwrap();
    let top = speed
        .points
        .iter()
        .map(|point| point[1])
        .fold(0.0, f32::max);
    assert!(speed.points.len() <= 2000);
    assert_eq!(top, file.plays()[0].fastest().speed() as f32);
}

#[test]
fn a_jumps_link_gives_the_jump_that_is_laid_over_it() {
    for (file, number, link) in [
        (
            recorded("q3-333fps.dm_68"),
            4,
            "view=jump&fps=333&clock=live",
        ),
        (
            recorded("q3-333fps-pmove-fixed.dm_68"),
            1,
            "view=jump&pmove_fixed=1&start_speed=0",
        ),
        (
            recorded("oa-125fps.dm_71"),
            4,
            "view=jump&game=openarena&clock=live&snap=nearest",
        ),
        (
            timed_run("one", 0),
            1,
            "view=jump&game=cpm&pmove_fixed=1&start_speed=3",
        ),
    ] {
        let figure = figure(&file, &format!("view=jump&jump={number}&panel=height"));
        let offered = &figure.notes[0].offer.as_ref().unwrap().link;
        assert!(offered.starts_with(link), "{offered}");
        let apex = crate::common::row(offered)["apex"].as_f64().unwrap();
        assert!(
            figure
                .sentence
                .ends_with(&format!("rises {apex:.2} units.")),
            "{}",
            figure.sentence
        );
    }
}

#[test]
fn losses_name_the_wall_and_stop_at_a_runs_finish() {
    let moments =
        figure(&recorded(EVENTS), "view=moments").table_in(TableMarkup::Csv, Headings::Names);
    assert_eq!(moments.matches("Walls").count(), 1, "{moments}");
    let losses = figure(&timed_run("one", 0), "view=losses");
    assert_says(&losses, "During the timed run");
}

#[test]
fn a_race_says_who_wins_and_where() {
    let [quick, slow] = [timed_run("quick", 0), timed_run("slow", 240)];
    for [one, other] in [[&quick, &slow], [&slow, &quick]] {
        let race = study(one, other, "view=race").figure;
        assert_says(
            &race,
            "Lined up at the timer's start, quick wins by 0.240 s, in 4.616 s against 4.856 s.",
        );
        assert_says(&race, "The most, 0.24 s, is won between 1.");
    }
    assert_says(&figure(&quick, "view=race"), "both finish in 4.616 s.");
    assert_says(
        &study(&quick, &slow, "view=race&label=Hare,Tortoise").figure,
        "Hare wins",
    );

    let elsewhere = written(68, [r"\mapname\other", "", "one"], &[State::default()]);
    let refusal = answer(&quick, &elsewhere, "view=race").err().unwrap();
    assert!(
        refusal
            .to_string()
            .contains("different maps, flat and other")
    );
}

#[test]
fn an_authors_choices_shape_a_demos_figure() {
    let query =
        "title=Mine&label=Me&panel=speed&min=6&max=9&y_max=500&mark_y=400:Goal&columns=apex,jump";
    let figure = figure(&recorded("q3-125fps.dm_68"), query);
    let [panel] = &figure.panels[..] else {
        panic!("one panel was asked for")
    };
    assert_eq!(
        [panel.x.min, panel.x.max, panel.y.max],
        [6.0, 9.0, 500.0].map(Some)
    );
    assert!(panel.lines().any(|line| line.label == "Goal"));
    assert!(
        figure
            .table_in(TableMarkup::Csv, Headings::Names)
            .starts_with("apex,jump\n")
    );
    assert_eq!(figure.title, "Mine");
    assert_says(&figure, "Me makes 9 jumps");
}

#[test]
fn a_strangers_names_stay_text() {
    let name = "=^1cmd|<script>[[x]]\u{202e}";
    let server = format!(r"\mapname\{name}\gamename\{name}");
    let file = written(68, [&server, "", name], &Hopper::new(Game::Quake3).states());
    for view in VIEWS {
        let figure = study(&file, &file, &format!("view={view}")).figure;
        let svg = hangtime_charts::svg(&figure, 880.0, None);
        assert!(
            !svg.contains("<script") && !svg.contains('\u{202e}'),
            "{view}"
        );
        assert!(
            !figure.sentence.contains('^') && !figure.title.contains('^'),
            "{view}"
        );
    }
    for kind in [DemoTable::Summary, DemoTable::Jumps] {
        let figure = file.table(kind);
        let csv = figure.table_in(TableMarkup::Csv, Headings::Names);
        assert!(
            csv.contains(",'=cmd|<script>") && !csv.contains(",=") && !csv.contains("\n="),
            "{csv}"
        );
        assert!(
            !figure
                .table_in(TableMarkup::Html, Headings::Names)
                .contains("<script")
        );
        assert!(
            !figure
                .table_in(TableMarkup::Wikitext, Headings::Names)
                .contains("[[")
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(68),
        failure_persistence: None,
        ..ProptestConfig::with_cases(96)
    })]

    #[test]
    fn any_play_draws_in_any_view_and_range(
        view in prop::sample::select(&VIEWS[..]),
        range in prop::sample::select(&["", "&min=-5", "&max=-5", "&min=99", "&min=0.5&max=0.501", "&max=1"][..]),
        length in 1..60_usize,
        wild in prop::collection::vec((0..60_usize, any::<[f32; 3]>(), 0..4_u8), 0..4),
    ) {
        let mut states = Hopper { seconds: 2, ..Hopper::new(Game::Cpm) }.states();
        for (place, values, kind) in wild {
            match kind {
                0 => states[place].body.origin = values.into(),
                1 => states[place].body.velocity = values.into(),
                2 => states[place].command_time = values[0] as i32,
                _ => states[place].teleported = true,
            }
        }
        let file = written(68, [&format!("{DEFRAG}1"), "", "one"], &states[..length]);
        match answer(&file, &file, &format!("view={view}{range}")) {
            Ok(Study { figure, .. }) => {
                let svg = hangtime_charts::svg(&figure, 400.0, None);
                prop_assert!(!svg.contains("NaN") && !svg.contains(" inf"), "{}", figure.sentence);
            }
            Err(refusal) => prop_assert!(["jump", "race"].contains(&view), "{refusal}"),
        }
    }
}
