//! What is inferred from a demo, against what is known to have happened.

use crate::support::hopper::Hopper;
use crate::support::writer::{DEFRAG, QUAKE3, State, Writer};
use crate::support::{bytes_of, cost_of, first_play, recorded};
use hangtime_core::Game;
use hangtime_demo::{Cause, Demo, Play, Race, Replayed, StepEvidence};
use hangtime_lab::{Clock, ClockKind, Jump, Setup, Until, Work, finish};
use serde_json::Value;

/// Each recorded demo's name and play, and what the server's own log says of it.
fn with_truth() -> Vec<(String, Play, Value)> {
    let truth: serde_json::Map<_, _> = serde_json::from_slice(&bytes_of("truth.json")).unwrap();
    assert_eq!(truth.len(), 10);
    let played = |(name, truth): (String, _)| (name.clone(), first_play(&recorded(&name)), truth);
    truth.into_iter().map(played).collect()
}

fn play_of(game: Game, states: &[State]) -> Play {
    let (protocol, server) = match game {
        Game::Cpm => (68, format!("{DEFRAG}1")),
        Game::QuakeLive => (91, QUAKE3.into()),
        _ => (68, QUAKE3.into()),
    };
    let bytes = Writer::new(protocol)
        .gamestate(&server, "", &[])
        .snapshots(states)
        .end();
    first_play(&Demo::read(&bytes, "").unwrap())
}

fn hopping(hopper: Hopper) -> Play {
    play_of(hopper.game, &hopper.states())
}

fn exact_share(play: &Play) -> f64 {
    let replays = finish(play.replay(&Work::default()));
    replays.count(Replayed::Exact) as f64 / replays.pairs.len() as f64
}

/// `docs/demos.md` quotes what this prints with `--nocapture`.
#[test]
fn jumps_are_near_those_that_the_server_logged() {
    let mut errors = [
        ("takeoff", 8.0),
        ("rise", 0.7),
        ("air_ms", 16.0),
        ("speed", 10.0),
    ]
    .map(|(key, worst)| (key, worst, Vec::new()));
    for (name, play, truth) in with_truth() {
        let logged = truth["jumps"].as_array().unwrap();
        assert_eq!(play.jumps.len(), logged.len(), "{name}");
        for (jump, logged) in play.jumps.iter().zip(logged) {
            let estimates = [
                Some(jump.command_time),
                jump.apex,
                jump.air_ms,
                Some(jump.speed),
            ];
            for ((key, _, errors), estimate) in errors.iter_mut().zip(estimates) {
                errors.extend(estimate.map(|value| (value - logged[*key].as_f64().unwrap()).abs()));
            }
        }
    }
    for (key, worst, mut errors) in errors {
        errors.sort_by(f64::total_cmp);
        let at = |percent: usize| errors[(errors.len() - 1) * percent / 100];
        println!(
            "{key}: {} jumps, {:.3?}",
            errors.len(),
            [50, 95, 100].map(at)
        );
        assert!(errors.len() == 84 && at(100) <= worst, "{key}: {}", at(100));
    }
}

#[test]
fn an_overbounce_is_a_landing() {
    let jumps = first_play(&recorded("q3-125fps.dm_68")).jumps;
    assert_eq!([0, 1].map(|place| jumps[place].overbounces), [true, false]);
}

#[test]
fn the_step_is_that_of_the_cap_unless_the_server_fixed_it() {
    for (name, play, truth) in with_truth() {
        let step = play.step.unwrap();
        match step.caps() {
            Some(caps) => assert!(
                caps.contains(&(truth["com_maxfps"].as_u64().unwrap() as u32)),
                "{name}"
            ),
            None => assert_eq!((step.ms, &truth["pmove_fixed"]), (8, &1.into()), "{name}"),
        }
    }
    assert_eq!(
        first_play(&recorded("q3-125fps.dm_68"))
            .step
            .unwrap()
            .caps(),
        Some(112..=125)
    );
}

#[test]
fn last_bits_tell_the_step_of_a_game_that_does_not_round() {
    for step_ms in [3, 4, 8, 11, 13, 16] {
        let step = hopping(Hopper {
            step_ms,
            ..Hopper::new(Game::QuakeLive)
        })
        .step
        .unwrap();
        assert!(
            matches!(step.evidence, StepEvidence::LastBits { .. }),
            "{step:?}"
        );
        assert_eq!(step.ms, step_ms as u32);
    }
}

/// A late frame lowers a real jump, so it is the median that a live clock predicts.
#[test]
fn real_heights_match_a_live_clock_and_not_a_steady_one() {
    let real = with_truth().into_iter();
    for (name, play, truth) in
        real.filter(|(.., truth)| truth["pmove_fixed"] == 0 && truth["pmove_float"] == 0)
    {
        let height_on = |kind, seed| {
            let mut clock = Clock::new(Game::Quake3, kind, truth["com_maxfps"].as_f64().unwrap());
            clock.seed = seed;
            let setup = Setup::new(Game::Quake3).with_clock(clock);
            finish(Jump::fly(&setup, Until::Apex, &Work::default()))
                .apex()
                .unwrap()
        };
        let mut heights: Vec<_> = play.jumps.iter().filter_map(|jump| jump.apex).collect();
        heights.sort_by(f64::total_cmp);
        let median = heights[heights.len() / 2];
        let off_live = (0..150).map(|seed| (height_on(ClockKind::Live, seed) - median).abs());
        let off_live = off_live.fold(f64::MAX, f64::min);
        let off_steady = (height_on(ClockKind::Cap, 0) - median).abs();
        println!("{name}: median {median:.2}, {off_live:.3} off live, {off_steady:.3} off steady");
        assert!(off_live < 0.1, "{name}: {off_live}");
        assert!(
            off_steady > 0.25 || [11, 16].contains(&play.step.unwrap().ms),
            "{name}"
        );
    }
}

#[test]
fn only_the_run_into_the_wall_is_charged_to_one() {
    for (name, play, truth) in with_truth() {
        let moments = play.losses(0.0, f64::MAX).moments;
        let walls = moments
            .iter()
            .filter(|moment| moment.loss.cause == Cause::Wall);
        let seen: Vec<_> = walls.map(|moment| moment.to.command_time).collect();
        let known = truth["first_snapshot_after"]["running_into_wall"].as_u64();
        let known = known.map(|index| recorded(&name).snapshots[index as usize].command_time);
        assert_eq!(seen, Vec::from_iter(known), "{name}");
    }
}

#[test]
fn the_textbook_angle_scores_one_with_each_games_own_keys() {
    for (game, strafe_alone) in [
        (Game::Quake3, false),
        (Game::Quake3, true),
        (Game::QuakeLive, false),
        (Game::Cpm, false),
        (Game::Cpm, true),
    ] {
        let play = hopping(Hopper {
            strafe_alone,
            seconds: 12,
            ..Hopper::new(game)
        });
        let efficiency = play.losses(0.0, f64::MAX).efficiency.unwrap();
        assert!(
            (efficiency - 1.0).abs() < 0.08,
            "{game:?} {strafe_alone}: {efficiency}"
        );
        assert_eq!(cost_of(&play, Cause::Wall), 0.0);
        if game == Game::Cpm {
            assert_eq!(cost_of(&play, Cause::StrafeKeyAlone) > 100.0, strafe_alone);
        }
    }
}

#[test]
fn holding_forward_alone_scores_nothing() {
    let jumps = first_play(&recorded("q3-125fps.dm_68")).jumps;
    assert_eq!(
        [0, 3].map(|place| jumps[place].efficiency),
        [None, Some(0.0)]
    );
}

#[test]
fn a_wall_in_cpm_is_not_taken_for_steering() {
    let mut states = Hopper::new(Game::Cpm).states();
    states.truncate(30);
    states[29].body.velocity.x = 0.0;
    let play = play_of(Game::Cpm, &states);
    assert!(cost_of(&play, Cause::Wall) > 100.0);
    assert_eq!(
        finish(play.replay(&Work::default())).pairs.last(),
        Some(&Replayed::Touched)
    );
}

#[test]
fn most_flight_replays_and_none_that_was_tampered_with() {
    for (name, play, _) in with_truth() {
        println!("{name}: {:.3}", exact_share(&play));
        assert!(exact_share(&play) > 0.65, "{name}");
    }
    for (game, strafe_alone) in [(Game::Quake3, false), (Game::Cpm, true)] {
        let hopper = Hopper {
            strafe_alone,
            is_nudged: false,
            snapshot_ms: 12,
            ..Hopper::new(game)
        };
        let mut states = hopper.states();
        assert!(exact_share(&play_of(game, &states)) > 0.8, "{game:?}");
        states
            .iter_mut()
            .step_by(2)
            .for_each(|state| state.body.origin.x += 0.05);
        assert_eq!(exact_share(&play_of(game, &states)), 0.0);
    }
}

#[test]
fn a_track_is_made_of_each_unbroken_stretch() {
    let tracks = first_play(&recorded("q3-125fps-events.dm_68")).tracks();
    assert_eq!(
        tracks.iter().map(|track| track.steps()).collect::<Vec<_>>(),
        [7, 84, 38, 39]
    );
}

#[test]
fn a_race_is_lost_where_the_loser_waited() {
    let states = Hopper::new(Game::Quake3).states();
    let mut delayed = states.clone();
    delayed[90..]
        .iter_mut()
        .for_each(|state| state.command_time += 400);
    let [quick, slow] = [&states, &delayed].map(|states| play_of(Game::Quake3, states));
    for (plays, late_lead) in [([&quick, &slow], 400.0), ([&slow, &quick], -400.0)] {
        let race = Race::of(plays).unwrap();
        assert!(!race.is_timed && race.leads.len() > 100);
        for lead in race.leads {
            let expected = if lead.ms < states[90].command_time.into() {
                0.0
            } else {
                late_lead
            };
            assert!((lead.lead_ms.unwrap() - expected).abs() < 1.0, "{lead:?}");
        }
    }
}

#[test]
fn routes_that_part_have_no_lead() {
    let [east, west] = [0.0, 3.0].map(|heading| {
        hopping(Hopper {
            heading,
            ..Hopper::new(Game::Quake3)
        })
    });
    let leads = Race::of([&east, &west]).unwrap().leads;
    assert!(
        leads
            .iter()
            .all(|lead| lead.ms < 1000.0 || lead.lead_ms.is_none())
    );
    assert_eq!(
        Race::of([&east, &play_of(Game::Quake3, &[State::default(); 3])]),
        None
    );
}
