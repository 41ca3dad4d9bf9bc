//! Jump pads and weapon jumps, against figures measured with the game's own code.

use hangtime_core::{Brush, Game, Launches, Snap, Vec3, Weapon};
use hangtime_lab::{AirControl, Blasted, Flight, JumpPad, Setup, Track, WeaponJump, Work, finish};
use hangtime_recording::Recording;

const A: JumpPad = JumpPad {
    width: 64.0,
    height: 8.0,
    target_x: 256.0,
    target_z: 256.0,
    ledge: 0.0,
};
const B: JumpPad = JumpPad {
    target_x: 768.0,
    target_z: 192.0,
    ..A
};
const C: JumpPad = JumpPad {
    height: 64.0,
    target_x: 128.0,
    target_z: 512.0,
    ..A
};

fn every(ms: u32) -> Setup {
    Setup::new(Game::Quake3).at_fps(f64::from(1000 / ms))
}

fn unrounded() -> Setup {
    let mut setup = every(8);
    setup.rules.snap = Snap::None;
    setup
}

fn fly(pad: JumpPad, setup: &Setup, from_x: f64) -> Flight {
    finish(pad.fly(setup, from_x, AirControl::None, &Work::default()))
}

fn rocket_jump(change: impl FnOnce(&mut WeaponJump)) -> WeaponJump {
    let mut jump = WeaponJump {
        launches: Launches::default(),
        pitch: WeaponJump::STEEPEST_PITCH,
        delay_ms: 0.0,
    };
    change(&mut jump);
    jump
}

fn run(jump: &WeaponJump, setup: &Setup) -> Blasted {
    finish(jump.run(setup, &Work::default()))
}

fn apex_range(jump: &WeaponJump, setup: &Setup) -> [f64; 2] {
    let apexes = finish(jump.apexes(setup, &Work::default()));
    [f64::min, f64::max].map(|pick| apexes.iter().copied().reduce(pick).unwrap())
}

/// The apex of the usual rocket jump's recording, once it has been altered.
fn apex_if(setup: &Setup, alter: impl FnOnce(&mut Recording)) -> f64 {
    let mut recording = run(&rocket_jump(|_| {}), setup)
        .track
        .recording()
        .unwrap()
        .clone();
    alter(&mut recording);
    let track = finish(Track::replay(recording, &Work::default()));
    (0..=track.steps())
        .map(|step| track.height(step))
        .fold(0.0, f64::max)
}

#[track_caller]
fn assert_prints<const N: usize>(found: [f64; N], measured: [f64; N]) {
    let printed = |values: [f64; N]| values.map(|value| format!("{value:.2}"));
    assert_eq!(printed(found), printed(measured));
}

#[track_caller]
fn assert_flies(pad: JumpPad, setup: &Setup, apex_and_distance: [f64; 2]) {
    let flight = fly(pad, setup, 0.0);
    assert_prints([flight.apex, flight.distance.unwrap()], apex_and_distance);
}

#[test]
fn three_pads_throw_as_measured_at_every_step() {
    let measured = [
        (1, [209.29, 417.95], [158.43, 1261.12], [447.72, 221.82]),
        (2, [209.35, 417.95], [158.48, 1261.12], [447.78, 221.82]),
        (3, [309.83, 623.06], [231.63, 1868.16], [638.28, 324.31]),
        (4, [276.33, 555.55], [206.69, 1666.56], [574.45, 290.15]),
        (5, [258.34, 520.02], [193.16, 1556.80], [540.82, 272.60]),
        (7, [239.79, 483.85], [183.58, 1466.08], [510.01, 256.34]),
        (8, [273.70, 552.97], [204.42, 1657.60], [574.22, 290.15]),
        (11, [253.42, 511.62], [190.24, 1527.68], [527.66, 266.40]),
        (13, [261.92, 533.27], [202.12, 1630.73], [555.18, 281.37]),
        (16, [248.21, 506.46], [185.53, 1523.20], [529.06, 267.68]),
        (33, [255.66, 522.28], [190.45, 1589.29], [543.70, 277.98]),
    ];
    for (ms, a, b, c) in measured {
        assert_flies(A, &every(ms), a);
        assert_flies(B, &every(ms), b);
        assert_flies(C, &every(ms), c);
    }
    assert_flies(A, &unrounded(), [257.05, 518.63]);
    assert_flies(B, &unrounded(), [192.36, 1559.38]);
    assert_flies(C, &unrounded(), [542.87, 272.96]);
}

#[test]
fn pmove_fixed_evens_out_gravity_but_not_the_ride() {
    for (ms, measured) in [(3, [273.70, 552.97]), (16, [268.65, 547.81])] {
        let mut setup = every(ms);
        setup.rules.pmove_fixed = true;
        assert_flies(A, &setup, measured);
    }
}

#[test]
fn the_spread_spans_the_landings_from_every_place_on_the_pad() {
    assert_prints([fly(A, &every(8), -47.0).distance.unwrap()], [505.97]);
    let fast_and_tall = JumpPad { height: 64.0, ..B };
    let [raised, sunken] = [128.0, -200.0].map(|ledge| JumpPad { ledge, ..A });
    for pad in [A, B, C, fast_and_tall, raised, sunken] {
        for setup in [3, 8, 16].map(every) {
            let spread = finish(pad.spread(&setup, &Work::default())).unwrap();
            let landings: Vec<f64> = (-94..=94)
                .map(|halves| fly(pad, &setup, f64::from(halves) / 2.0).distance.unwrap())
                .collect();
            let nearest = landings.iter().copied().fold(f64::MAX, f64::min);
            let furthest = landings.iter().copied().fold(f64::MIN, f64::max);
            for beyond in [nearest - spread.nearest, spread.furthest - furthest] {
                assert!(
                    (-0.05..0.55).contains(&beyond),
                    "{pad:?}: {spread:?}, {nearest} to {furthest}"
                );
            }
        }
    }
}

#[test]
fn a_platform_as_long_as_the_spread_catches_everyone() {
    for pad in [A, B, JumpPad { ledge: 128.0, ..A }] {
        for setup in [3, 8, 16, 33].map(every) {
            let spread = finish(pad.spread(&setup, &Work::default())).unwrap();
            let block = |from: f64, to: f64, top| {
                Brush::solid(
                    Vec3::new(from as f32, -64.0, -512.0),
                    Vec3::new(to as f32, 64.0, top),
                )
            };
            for from_x in [-47.0, -20.0, 0.0, 44.0, 47.0] {
                let mut recording = fly(pad, &setup, from_x).track.recording().unwrap().clone();
                recording.world = vec![
                    block(-64.0, 64.0, 0.0),
                    block(spread.nearest, spread.furthest, pad.ledge),
                ]
                .into();
                let track = finish(Track::replay(recording, &Work::default()));
                assert!(track.last().on_ground, "{pad:?} from {from_x}");
                assert!((track.height(track.steps()) - f64::from(pad.ledge)).abs() < 0.5);
            }
        }
    }
}

#[test]
fn a_flight_has_no_distance_unless_it_ends_on_the_floor_asked_for() {
    let upright = fly(JumpPad { target_x: 0.0, ..A }, &every(8), 0.0);
    assert!(upright.falls_back && upright.distance.is_none());
    let too_high = fly(JumpPad { ledge: 300.0, ..A }, &every(8), 0.0);
    assert!(!too_high.falls_back && too_high.distance.is_none());
    assert!(!JumpPad { target_z: 4.0, ..A }.can_be_aimed(&every(8)));
}

#[test]
fn the_solved_target_is_the_nearest_of_all() {
    let setup = every(8);
    for pad in [A, C, JumpPad { ledge: 128.0, ..A }] {
        let landing = |target_x| fly(JumpPad { target_x, ..pad }, &setup, 0.0).distance;
        let landings: Vec<f64> = (0..600)
            .filter_map(|target_x| landing(target_x as f32))
            .collect();
        for x in [100.0, 333.0, 512.0, 700.5] {
            let (solved, at) =
                finish(pad.target_for(x, async |pad| landing(pad.target_x))).unwrap();
            assert_eq!(landing(solved as f32), Some(at));
            let least = landings
                .iter()
                .map(|at| (at - x).abs())
                .fold(f64::MAX, f64::min);
            assert_eq!(
                (landing(solved as f32).unwrap() - x).abs(),
                least,
                "{pad:?} to {x}"
            );
        }
    }
}

#[test]
fn air_control_moves_the_landing_both_ways() {
    let landing = |control| finish(A.fly(&every(8), 0.0, control, &Work::default()));
    let [back, strafed] = [AirControl::HoldBack, AirControl::Strafe].map(landing);
    assert!(back.falls_back);
    assert!(strafed.distance.unwrap() > 800.0);
    assert!(strafed.track.last().origin.y.abs() < 8.0);
}

#[test]
fn a_rocket_jump_rises_as_measured_at_every_step() {
    let measured = [
        (1, 240.13, 296.03, 125.05),
        (2, 240.21, 295.60, 125.10),
        (3, 365.63, 441.80, 186.60),
        (4, 322.10, 393.16, 166.60),
        (7, 277.37, 342.53, 145.95),
        (8, 320.21, 390.05, 165.87),
        (11, 292.14, 352.28, 152.83),
        (13, 313.37, 373.75, 161.73),
        (16, 286.21, 347.68, 153.88),
        (33, 290.65, 336.31, 157.91),
    ];
    for (ms, lowest, highest, unjumped) in measured {
        let (jump, setup) = (rocket_jump(|_| {}), every(ms));
        assert_prints([run(&jump, &setup).apex], [lowest]);
        assert_prints(apex_range(&jump, &setup), [lowest, highest]);
        assert_prints(
            [apex_if(&setup, |recording| recording.commands[0].up = 0)],
            [unjumped],
        );
    }
}

#[test]
fn a_shallower_pitch_trades_height_for_distance_as_measured() {
    let measured = [
        (87.9, 320.21, 12.83, 45),
        (85.0, 319.30, 53.13, 45),
        (80.0, 316.60, 105.80, 45),
        (75.0, 311.24, 169.95, 45),
        (70.0, 300.65, 211.35, 44),
        (60.0, 265.10, 294.53, 42),
        (45.0, 177.15, 296.08, 34),
        (30.0, 88.66, 146.95, 19),
    ];
    for (degrees, apex, distance, damage) in measured {
        let blasted = run(
            &rocket_jump(|jump| jump.pitch = f64::to_radians(degrees)),
            &every(8),
        );
        assert_prints([blasted.apex, blasted.distance.unwrap()], [apex, distance]);
        assert_eq!(blasted.damage, damage);
    }
}

#[test]
fn the_delay_costs_height_as_measured() {
    let measured = [
        (-56.0, 165.87, 50, [165.87, 165.87]),
        (-48.0, 390.05, 50, [165.87, 390.05]),
        (-40.0, 377.02, 49, [165.87, 390.05]),
        (-24.0, 354.62, 47, [165.87, 390.05]),
        (-8.0, 328.38, 45, [165.87, 390.05]),
        (0.0, 320.21, 45, [320.21, 390.05]),
        (48.0, 320.21, 45, [261.44, 320.21]),
        (56.0, 261.44, 40, [254.28, 312.15]),
        (104.0, 219.48, 37, [213.01, 253.51]),
        (152.0, 182.98, 34, [177.18, 213.01]),
        (200.0, 152.66, 32, [152.66, 177.18]),
        (304.0, 112.49, 30, [110.06, 126.93]),
    ];
    for (delay_ms, apex, damage, range) in measured {
        let jump = rocket_jump(|jump| jump.delay_ms = delay_ms);
        let blasted = run(&jump, &every(8));
        assert_prints([blasted.apex, blasted.delay_ms], [apex, delay_ms]);
        assert_eq!(
            (blasted.damage, blasted.loses_jump),
            (damage, delay_ms == -56.0)
        );
        assert_prints(apex_range(&jump, &every(8)), range);
    }
}

#[test]
fn other_weapons_and_servers_throw_as_measured() {
    let check = |change: fn(&mut Launches), apex, damage| {
        let blasted = run(&rocket_jump(|jump| change(&mut jump.launches)), &every(8));
        assert_prints([blasted.apex], [apex]);
        assert_eq!(blasted.damage, damage);
    };
    check(|launches| launches.server_ms = 25, 354.62, 47);
    check(|launches| launches.server_ms = 8, 390.05, 50);
    check(|launches| launches.knockback = 500.0, 150.61, 45);
    check(|launches| launches.quad = true, 1017.29, 135);
    check(|launches| launches.weapon = Weapon::Bfg, 320.21, 45);
    check(|launches| launches.weapon = Weapon::Plasma, 56.54, 2);
    assert_prints([run(&rocket_jump(|_| {}), &unrounded()).apex], [298.74]);
}

#[test]
fn crouching_and_the_place_in_the_map_matter_as_measured() {
    let crouched = apex_if(&every(8), |recording| {
        recording
            .commands
            .iter_mut()
            .for_each(|command| command.up = -127)
    });
    let far_off = apex_if(&every(8), |recording| {
        (recording.start.origin.x, recording.start.origin.y) = (-1000.0, -1000.0)
    });
    assert_prints([crouched, far_off], [166.53, 319.31]);
}

#[test]
fn the_apexes_are_those_of_running_every_phase_in_full() {
    for &weapon in Weapon::ALL {
        for (ms, delay_ms, degrees) in [
            (8, 0.0, 80.0),
            (3, 130.0, 40.0),
            (16, -2450.0, 90.0),
            (8, 20.0, 3.0),
        ] {
            let jump = rocket_jump(|jump| {
                (jump.launches.weapon, jump.delay_ms, jump.pitch) =
                    (weapon, delay_ms, f64::to_radians(degrees))
            });
            let in_full = (0..50).map(|phase| run(&jump.at_phase(phase), &every(ms)).apex);
            let apexes = finish(jump.apexes(&every(ms), &Work::default()));
            assert_eq!(apexes, in_full.collect::<Vec<_>>(), "{weapon:?} at {ms} ms");
        }
    }
}
