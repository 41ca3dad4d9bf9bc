//! What a demo's figures tell a player to practise.

use std::rc::Rc;

use hangtime_core::Game;
use hangtime_figure::{Figure, Look, Mover};
use hangtime_lab::Skill;
use serde_json::Value;

use crate::common::{panel_ids, rows_of};
use crate::demos::{assert_says, figure, recorded, study, written};
use crate::support::hopper::Hopper;
use crate::support::runs::{demo_of, on_a_plain};
use crate::support::writer::{DEFRAG, State};
use hangtime_studies::DemoFile;

const SLOPPY: &str = "sloppy-bot.dm_68";

fn lessons(figure: &Figure) -> Vec<Value> {
    let mut rows = rows_of(figure);
    rows.retain(|row| !row["finding"].is_null());
    rows
}

#[test]
fn three_faults_are_priced_and_each_leads_to_a_jump_that_shows_it() {
    let file = recorded(SLOPPY);
    let coach = figure(&file, "view=coach");
    assert_says(&coach, "if the same route works at that speed");
    assert_eq!(rows_of(&coach).len(), 12);
    let lessons = lessons(&coach);
    let findings = Vec::from_iter(lessons.iter().map(|row| &row["finding"]));
    let expected = [
        "You hold jump in the air: about 0.3 s",
        "You aim too wide: about 0.07 s",
        "You are slow to change sides: about 0.05 s",
    ];
    assert_eq!(findings, expected);
    for (lesson, label) in lessons
        .iter()
        .zip(["jump held", "too wide", "changing sides"])
    {
        let jump = figure(&file, &format!("view=jump&jump={}", lesson["jump"]));
        assert!(
            format!("{:?}", jump.panels[1].marks).contains(label),
            "{label}"
        );
    }
    assert!(coach.details[0].ends_with("VQ3 runs of one regular player."));
}

#[test]
fn a_jump_is_played_beside_one_that_starts_alike_and_gains_the_best() {
    let file = recorded(SLOPPY);
    let jump = figure(&file, "view=jump&jump=2");
    assert_eq!(panel_ids(&jump), ["above", "aim", "keys"]);
    let gain = |mover: &Mover| {
        let [first, last] = [0, mover.moments.len() - 1].map(|end| match mover.moments[end].look {
            Look::Above(hands) => hands.velocity[0].powi(2) + hands.velocity[1].powi(2),
            _ => panic!("not from above"),
        });
        f64::from(last - first)
    };
    let [own, best] = &jump.panels[0].movers[..] else {
        panic!("two play")
    };
    assert_eq!(own.moments[0].at, best.moments[0].at);
    let efficiency = file.plays()[0].jumps[1].efficiency.unwrap();
    assert!((gain(own) / gain(best) - efficiency).abs() < 0.01);
    assert_eq!(
        panel_ids(&figure(&file, "view=jump&jump=2&panel=height")),
        ["height"]
    );
}

#[test]
fn without_recorded_keys_no_jump_is_given_a_cause() {
    let file = recorded("q3-125fps.dm_68");
    let coach = figure(&file, "view=coach");
    assert!(coach.notes[0].text.contains("doesn't record the keys"));
    let lessons = lessons(&coach);
    assert_eq!(lessons[0]["cause"], "no_key");
    assert!(lessons.iter().all(|row| row["seconds"].is_null()));
    let jump = figure(&file, "view=jump&jump=7");
    assert_eq!(
        jump.sentence,
        "Its steering gains 67% of what the best angle would."
    );
}

#[test]
fn nothing_is_prescribed_for_a_turn_for_good_strafing_or_for_no_flight() {
    let turning = Hopper {
        strafe_alone: true,
        is_nudged: false,
        ..Hopper::new(Game::Cpm)
    };
    let turning = written(
        68,
        [&format!("{DEFRAG}1"), r"\pmove_fixed\1", "one"],
        &turning.states(),
    );
    let good = Skill {
        bias: 0.0,
        noise: 0.0,
        switch_ms: 0.0,
        hold_ms: 0.0,
        ..Skill::REGULAR
    };
    let good = demo_of(&on_a_plain(good, 1, 3000.0), ["flat", "one"], 2);
    let good = Rc::new(DemoFile::read(&good, "good.dm_68").unwrap());
    let still = written(68, [DEFRAG, "", "one"], &[State::default()]);
    for (file, words) in [
        (&turning, "no fault"),
        (&good, "no fault"),
        (&still, "no strafing to judge"),
    ] {
        let coach = figure(file, "view=coach");
        assert_says(&coach, words);
        assert!(lessons(&coach).is_empty() && coach.panels.is_empty());
    }
    let jump = figure(&turning, "view=jump&jump=2");
    assert!(
        jump.details
            .concat()
            .contains("strafe key alone is no fault")
    );
    assert!(!jump.sentence.contains("gives up"));
}

#[test]
fn zero_moves_every_time_of_a_figure_alike() {
    let file = recorded(SLOPPY);
    for view in ["overview", "coach", "moments"] {
        let [plain, moved] =
            ["", "&zero=0.5"].map(|zero| figure(&file, &format!("view={view}{zero}")));
        let [first, second] =
            [&plain, &moved].map(|it| rows_of(it)[0]["seconds"].as_f64().unwrap());
        assert!((first - second - 0.5).abs() < 0.011, "{view}");
    }
    assert_eq!(
        figure(&file, "view=jump&jump=2&zero=0.008").title,
        "Jump 2, at 0.72 s"
    );
    let speed = &figure(&file, "view=speed&zero=1&min=-1&max=0").panels[0];
    let points = &speed.lines().last().unwrap().points;
    assert_eq!(points[0].map(f32::round), [-1.0, 388.0]);
}

#[test]
fn a_race_plays_both_runs_on_its_own_clock() {
    let race = study(
        &recorded(SLOPPY),
        &recorded("regular-bot.dm_68"),
        "view=race",
    )
    .figure;
    let ends = race.panels[0]
        .movers
        .iter()
        .map(|it| [it.moments[0].seconds, it.still]);
    assert_eq!(Vec::from_iter(ends), [[0.0, 2.48], [0.0, 2.368]]);
}

#[test]
fn a_cause_that_took_nothing_has_no_bar() {
    let losses = figure(&recorded(SLOPPY), "view=losses");
    assert_eq!(losses.panels[0].y.rows, ["Not gained in the air: 279"]);
    assert_eq!(rows_of(&losses).len(), 6);
}

#[test]
fn a_held_crouch_key_is_not_called_jump() {
    let mut states = Hopper {
        is_nudged: false,
        ..Hopper::new(Game::Quake3)
    }
    .states();
    states.iter_mut().for_each(|state| state.stats[13] |= 64);
    let file = written(
        68,
        [&format!("{DEFRAG}0"), r"\pmove_fixed\1", "one"],
        &states,
    );
    assert_says(&figure(&file, "view=coach"), "holding crouch");
    assert_says(&figure(&file, "view=jump&jump=2"), "holding crouch");
}

#[test]
fn a_late_hop_is_told_with_the_speed_that_it_cost() {
    let late = Skill {
        late_chance: 1.0,
        ..Skill::REGULAR
    };
    let track = on_a_plain(late, 1, 1000.0);
    let file = Rc::new(DemoFile::read(&demo_of(&track, ["flat", "one"], 1), "late.dm_68").unwrap());
    let landing = (1..).find(|&step| track.body(step).on_ground).unwrap();
    let take_off = (landing..)
        .find(|&step| !track.body(step).on_ground)
        .unwrap();
    let loss = track.speed(landing - 1) - track.speed(take_off);
    assert_says(
        &figure(&file, "view=jump&jump=2"),
        &format!("the ground has taken {loss:.0} units/s"),
    );
}
