//! Ports with one fault each. The suite must fail them, and name the fault.

use hangtime_core::{Brush, Game, Launches, Material, Rule, RuleValue, Rules, Snap, Weapon};
use hangtime_recording::{Comparison, RecordedState, Recording, state_values};
use hangtime_suite::{Case, CaseResult, Checker, Report, Test, Topic};

fn states_of(port: &Recording) -> Vec<RecordedState> {
    let states = port.replay().map(|body| state_values(&body).map(f64::from));
    states.collect()
}

fn run(tests: &[Test], tolerance: f64, port: impl Fn(Recording) -> Vec<RecordedState>) -> Report {
    let mut checker = Checker::new(Comparison::within(tolerance).unwrap());
    for test in tests {
        let mut answer = test.recording.clone();
        answer.states = Some(port(test.recording.clone()));
        answer.damage = None;
        checker.compare(&test.name, answer);
    }
    checker.finish()
}

fn quake3() -> Vec<Test> {
    Test::of_game(Game::Quake3)
}

/// Each way to get a rule wrong: a number a quarter too small or too large, or any other choice.
fn mistakes(rules: &Rules, rule: Rule) -> Vec<RuleValue<'static>> {
    let mut all = match rules.value(rule) {
        // The game holds it to 8 or more.
        _ if rule == Rule::PmoveMsec => vec![RuleValue::Number(16.0)],
        RuleValue::Number(0.0) => vec![RuleValue::Number(1.0)],
        RuleValue::Number(number) => [0.75, 1.25]
            .map(|by| RuleValue::Number(number * by))
            .to_vec(),
        RuleValue::Flag(flag) => vec![RuleValue::Flag(!flag)],
        RuleValue::Word(_) => rule
            .words()
            .iter()
            .map(|word| RuleValue::Word(word))
            .collect(),
    };
    all.retain(|&value| value != rules.value(rule));
    all
}

/// The port obeys a recording that sets the rule, and has only its default wrong. Where no recording
/// leaves a rule that matters at its default, the port ignores what they set.
fn with_mistake(tests: &[Test], tolerance: f64, rule: Rule, value: RuleValue) -> Report {
    let port = |obeys: bool| {
        run(tests, tolerance, |mut port| {
            let is_set = port.rules.value(rule) != port.game.profile().rules.value(rule);
            if !(is_set && obeys) {
                port.rules.set(rule, value).unwrap();
            }
            states_of(&port)
        })
    };
    Some(port(true))
        .filter(|report| report.failed() > 0)
        .unwrap_or_else(|| port(false))
}

fn each_wrong_rule_is_named(tolerance: f64) {
    let mut unnoticed = Vec::new();
    let all = Test::all();
    for &game in Game::ALL
        .iter()
        .filter(|game| game.profile().modelled_on.is_none())
    {
        let profile = game.profile();
        let tests: Vec<_> = all
            .iter()
            .filter(|test| test.recording.game == game)
            .cloned()
            .collect();
        for &rule in profile.tunable {
            for value in mistakes(&profile.rules, rule) {
                let report = with_mistake(&tests, tolerance, rule, value);
                let said = match report.failed() {
                    0 => report.notes().concat(),
                    _ => report.sentence(),
                };
                let is_named = said.contains(&format!(" {} ", rule.key()));
                assert!(
                    is_named,
                    "{} with {} {value}: {said}",
                    profile.name,
                    rule.key()
                );
                unnoticed.extend((report.failed() == 0).then_some((profile.name, rule.key())));
            }
        }
    }
    unnoticed.dedup();
    // No recording of these games slows down, or has `pmove_fixed`. The manual lists them.
    assert_eq!(
        unnoticed,
        [
            ("trepidation", "pmove_msec"),
            ("trepidation", "stop_speed"),
            ("cpm", "pmove_msec"),
            ("quakelive", "pmove_msec"),
            ("openarena", "stop_speed"),
        ]
    );
}

#[test]
fn each_wrong_rule_of_each_game_is_named() {
    each_wrong_rule_is_named(0.0);
}

#[test]
fn each_is_named_at_a_tolerance_too() {
    each_wrong_rule_is_named(0.01);
}

#[test]
fn the_value_is_found_and_filed_under_its_rule() {
    let tests = quake3();
    for (rule, value, topic) in [
        (Rule::Gravity, 750.0, Topic::Falling),
        (Rule::JumpVelocity, 275.0, Topic::Falling),
        (Rule::StopSpeed, 75.0, Topic::Friction),
        (Rule::Friction, 5.8125, Topic::Friction),
        (Rule::Accelerate, 15.0, Topic::GroundPush),
        (Rule::AirAccelerate, 10.0, Topic::AirPush),
        (Rule::AirAccelerate, 1.003, Topic::AirPush),
    ] {
        let report = with_mistake(&tests, 0.0, rule, RuleValue::Number(value));
        let advice = format!("every failure matches with {} {value}.", rule.key());
        assert!(
            report.sentence().ends_with(&advice),
            "{}",
            report.sentence()
        );
        let tallies = report.tallies();
        let failing = tallies.iter().filter(|tally| tally.failed > 0);
        assert_eq!(
            failing.map(|tally| tally.topic).collect::<Vec<_>>(),
            [topic]
        );
    }
}

#[test]
fn each_wrong_rule_of_the_weapons_is_named() {
    let tests = quake3();
    let mistakes: [(fn(&mut Launches), _); 5] = [
        (|it| it.knockback = 900.0, "knockback 900"),
        (|it| it.quad = true, "quad true"),
        (|it| it.weapon = Weapon::Plasma, "weapon plasma"),
        (|it| it.server_ms = 40, "server_ms 40"),
        (|it| it.server_phase = 5, "server_phase"),
    ];
    for (mistake, name) in mistakes {
        let report = run(&tests, 0.0, |mut port| {
            mistake(&mut port.launches);
            states_of(&port)
        });
        assert_eq!(
            report.cases()[0].failed_on(),
            Some(Topic::Launches),
            "{name}"
        );
        let names_it = |case: &Case| case.words.contains(name);
        assert!(report.cases().iter().any(names_it), "{name}");
    }
}

#[test]
fn a_fault_that_no_rule_explains_is_put_under_its_part_of_the_movement() {
    type Port = fn(Recording) -> Vec<RecordedState>;
    let moves_by_its_last_velocity: Port = |port| {
        let mut states = states_of(&port);
        for state in states.iter_mut().filter(|state| state[6] == 0.0) {
            state[2] -= 0.0256;
        }
        states
    };
    let rounds_down: Port = |mut port| {
        let mut states = states_of(&port);
        if std::mem::replace(&mut port.rules.snap, Snap::None) != Snap::None {
            states[0][3..6].copy_from_slice(&states_of(&port)[0].map(f64::floor)[3..6]);
        }
        states
    };
    let has_only_floors: Port = |mut port| {
        let feet = port.start.origin.z - 24.0;
        keep_brushes(&mut port, |brush| {
            brush.max.z <= feet.max(0.0) || brush.material == Material::Water
        });
        states_of(&port)
    };
    let has_no_water: Port = |mut port| {
        keep_brushes(&mut port, |brush| brush.material != Material::Water);
        states_of(&port)
    };
    let has_no_pads: Port = |mut port| {
        port.launches.pads.clear();
        states_of(&port)
    };
    let tests = quake3();
    for (port, topic) in [
        (moves_by_its_last_velocity, Topic::Falling),
        (rounds_down, Topic::Rounding),
        (has_only_floors, Topic::Sliding),
        (has_no_water, Topic::Water),
        (has_no_pads, Topic::Launches),
    ] {
        let report = run(&tests, 0.0, port);
        let first = &report.cases()[0];
        assert_eq!(
            first.failed_on(),
            Some(topic),
            "{}: {}",
            first.name,
            first.words
        );
    }
}

#[test]
fn a_port_that_lacks_a_part_passes_all_that_is_said_not_to_use_it() {
    let lacks: [(_, fn(&mut Recording)); 4] = [
        (Topic::Water, |port| {
            keep_brushes(port, |brush| brush.material != Material::Water)
        }),
        (Topic::Slick, |port| {
            port.start.knockback_ms = 0;
            let mut brushes = port.world.brushes().to_vec();
            for brush in &mut brushes {
                if brush.material == Material::Slick {
                    brush.material = Material::Solid;
                }
            }
            port.world = brushes.into();
        }),
        (Topic::Launches, |port| {
            port.launches = Launches::default();
            for command in &mut port.commands {
                command.buttons.attack = false;
            }
        }),
        (Topic::Friction, |port| port.rules.friction = 0.0),
    ];
    let all = Test::all();
    for (topic, lack) in lacks {
        // Before Quake III, water drags by the same rule.
        let needs = |used| used == topic || (topic, used) == (Topic::Friction, Topic::Water);
        let is_kept = |test: &&Test| !test.topics().any(needs);
        let tests: Vec<_> = all.iter().filter(is_kept).cloned().collect();
        let report = run(&tests, 0.0, |mut port| {
            lack(&mut port);
            states_of(&port)
        });
        let first = &report.cases()[0];
        assert_eq!(
            first.outcome,
            CaseResult::Passed,
            "{topic:?} in {}",
            first.name
        );
    }
}

fn keep_brushes(port: &mut Recording, is_kept: impl Fn(&&Brush) -> bool) {
    port.world = port
        .world
        .brushes()
        .iter()
        .filter(is_kept)
        .cloned()
        .collect();
}
