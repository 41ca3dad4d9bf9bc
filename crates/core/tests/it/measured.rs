//! Figures measured on the games' own code that no view shows.

use hangtime_core::{
    Body, Brush, Buttons, Command, Game, Material, Mod, Plane, Simulation, Snap, Start, Vec3, World,
};

/// Quake at 72 fps, and QuakeWorld at its 13 ms.
const QUAKES: [(Game, f64); 2] = [(Game::Quake, 13.888889), (Game::QuakeWorld, 13.0)];

fn block(from_x: f32, to_x: f32, top: f32) -> Brush {
    Brush::solid(
        Vec3::new(from_x, -4096.0, -4096.0),
        Vec3::new(to_x, 4096.0, top),
    )
}

fn player(game: Game, world: &[Brush], origin: [f32; 3], speed: f32) -> Simulation {
    let start = Start {
        origin: origin.into(),
        velocity: Vec3::new(speed, 0.0, 0.0),
        on_ground: true,
        ..Start::default()
    };
    Simulation::new(game, &game.profile().rules, &world.to_vec().into(), &start)
}

fn hold(player: &mut Simulation, command: Command, steps: usize) -> Body {
    (0..steps).map(|_| player.step(&command)).last().unwrap()
}

fn tenths(value: impl Into<f64>) -> String {
    format!("{:.1}", value.into())
}

fn wire(game: Game, degrees: f64) -> i32 {
    (degrees / 360.0 * game.profile().wire_angle.clone().count() as f64) as i32
}

#[test]
fn looking_down_slows_a_walk_in_quake_only() {
    let speeds = QUAKES.map(|(game, ms)| {
        let mut walker = player(
            game,
            &[block(-4096.0, 4096.0, 0.0)],
            [0.0, 0.0, 24.03125],
            0.0,
        );
        let pitch = wire(game, 80.0) + i32::from(game == Game::Quake);
        tenths(
            hold(
                &mut walker,
                Command {
                    ms,
                    forward: 200,
                    pitch,
                    ..Command::default()
                },
                100,
            )
            .velocity
            .x,
        )
    });
    assert_eq!(speeds, ["178.6", "200.0"]);
}

#[test]
fn a_second_of_air_strafing_at_right_angles() {
    let speeds = QUAKES.map(|(game, ms)| {
        let mut flyer = player(game, &[], [0.0; 3], 320.0);
        flyer.restart(&Start {
            velocity: Vec3::new(320.0, 0.0, 0.0),
            ..Start::default()
        });
        for _ in 0..72 {
            let velocity = flyer.body().velocity;
            let turns =
                f64::from(velocity.y).atan2(velocity.x.into()) / std::f64::consts::TAU + 0.25;
            let yaw = (turns * game.profile().wire_angle.clone().count() as f64).round() as i32;
            flyer.step(&Command {
                ms,
                forward: 400,
                yaw,
                ..Command::default()
            });
        }
        tenths(flyer.body().velocity.level_length())
    });
    assert_eq!(speeds, ["408.3", "408.9"]);
}

fn on_ramp(game: Game) -> Simulation {
    let cut = Plane {
        normal: Vec3::new(-0.4472136, 0.0, 0.8944272),
        distance: 0.0,
    };
    player(
        game,
        &[Brush {
            cuts: vec![cut],
            ..block(-4096.0, 4096.0, 4096.0)
        }],
        [0.0, 0.0, 32.04],
        0.0,
    )
}

#[test]
fn a_ramp_adds_to_a_jump() {
    let speeds = QUAKES.map(|(game, ms)| {
        let mut runner = on_ramp(game);
        let run = Command {
            ms,
            forward: 400,
            ..Command::default()
        };
        [
            hold(&mut runner, run, 200),
            runner.step(&Command {
                buttons: Buttons {
                    jump: true,
                    ..run.buttons
                },
                ..run
            }),
        ]
        .map(|body| tenths(body.velocity.z))
    });
    assert_eq!(speeds, [["155.1", "405.3"], ["128.0", "387.6"]]);
}

#[test]
fn only_quake_creeps_down_a_ramp() {
    let speeds = QUAKES.map(|(game, ms)| {
        tenths(
            hold(
                &mut on_ramp(game),
                Command {
                    ms,
                    ..Command::default()
                },
                100,
            )
            .velocity
            .level_length(),
        )
    });
    assert_eq!(speeds, ["4.4", "0.0"]);
}

/// Whether friction is doubled at this x, heading for an edge at 0 with this drop beyond it.
fn has_edge_friction((game, ms): (Game, f64), x: f32, drop: f32) -> bool {
    let mut runner = player(
        game,
        &[block(-4096.0, 0.0, 0.0), block(0.0, 4096.0, -drop)],
        [x, 0.0, 24.03125],
        320.0,
    );
    f64::from(
        320.0
            - runner
                .step(&Command {
                    ms,
                    ..Command::default()
                })
                .velocity
                .x,
    ) > 320.0 * 6.0 * ms / 1000.0
}

#[test]
fn edge_friction_begins_later_and_needs_a_deeper_drop_in_quakeworld() {
    let begins = QUAKES.map(|game| (-32..16).find(|&x| has_edge_friction(game, x as f32, 128.0)));
    let shallowest =
        QUAKES.map(|game| (1..128).find(|&drop| has_edge_friction(game, 8.0, drop as f32)));
    assert_eq!(
        (begins, shallowest),
        ([Some(-16), Some(0)], [Some(34), Some(58)])
    );
}

#[test]
fn quake2_covers_less_ground_away_from_the_origin() {
    let covered = [8.0, -2048.0].map(|x| {
        let mut runner = player(
            Game::Quake2,
            &[block(-4096.0, 4096.0, 0.0)],
            [x, 0.0, 24.125],
            300.0,
        );
        tenths(
            (hold(
                &mut runner,
                Command {
                    ms: 12.0,
                    forward: 400,
                    ..Command::default()
                },
                100,
            )
            .origin
            .x - x)
                / 1.2,
        )
    });
    assert_eq!(covered, ["291.7", "302.1"]);
}

#[test]
fn holding_jump_limits_quake3_air_speed_to_261() {
    let start = Start {
        jump_spent: true,
        ..Start::default()
    };
    let mut flyer = Simulation::new(
        Game::Quake3,
        &Game::Quake3.profile().rules,
        &World::default(),
        &start,
    );
    let command = Command {
        ms: 8.0,
        forward: 127,
        right: 127,
        up: 127,
        yaw: 8192,
        ..Command::default()
    };
    assert_eq!(hold(&mut flyer, command, 300).velocity.x, 261.0);
}

#[test]
fn cpm_brakes_in_the_air_in_half_the_steps() {
    let steps = [Game::Quake3, Game::Cpm].map(|game| {
        let mut flyer = player(game, &[], [0.0; 3], 320.0);
        let back = Command {
            ms: 8.0,
            forward: -127,
            ..Command::default()
        };
        (1..).find(|_| flyer.step(&back).velocity.x <= 0.0).unwrap()
    });
    assert_eq!(steps, [107, 54]);
}

#[test]
fn slick_ground_speeds_up_a_coasting_openarena_player_unless_it_rounds() {
    let ice = World::from_iter([Brush {
        material: Material::Slick,
        ..block(-4096.0, 8192.0, 0.0)
    }]);
    let coasted = |snap| {
        [3.0, 8.0, 11.0, 16.0, 33.0].map(|ms: f64| {
            let mut rules = Game::OpenArena.profile().rules;
            rules.snap = snap;
            let start = Start {
                origin: Vec3::new(0.0, 0.0, 24.125),
                velocity: Vec3::new(320.0, 0.0, 0.0),
                ..Start::default()
            };
            let mut slider = Simulation::new(Game::OpenArena, &rules, &ice, &start);
            let idle = Command {
                ms,
                ..Command::default()
            };
            tenths(hold(&mut slider, idle, (10_000.0 / ms) as usize).velocity.x)
        })
    };
    assert_eq!(
        coasted(Snap::None),
        ["348.6", "391.8", "415.5", "452.3", "559.0"]
    );
    assert_eq!(
        coasted(Snap::Nearest),
        ["320.0", "320.0", "320.0", "320.0", "622.0"]
    );
}

/// What a drop that is walked off costs: `None` for nothing, or else the time without friction,
/// less the steps that it takes to get moving and to see the friction return.
fn hard_landing_ms(game: Game, drop: f32) -> Option<usize> {
    let world = [block(-4096.0, 0.0, 0.0), block(-4096.0, 4096.0, -drop)];
    let mut walker = player(game, &world, [0.0, 0.0, 24.125], 256.0);
    let run = Command {
        ms: 8.0,
        forward: 127,
        ..Command::default()
    };
    let has_landed = |body: &Body| body.on_ground && body.origin.z < 0.0;
    let landing = std::iter::repeat_with(|| walker.step(&run)).find(has_landed)?;
    if landing.velocity.x > 0.0 {
        return None;
    }
    let mut speed = walker.step(&run).velocity.x;
    let idle = Command { forward: 0, ..run };
    let sliding = std::iter::repeat_with(|| walker.step(&idle))
        .take_while(|body| std::mem::replace(&mut speed, body.velocity.x) <= speed);
    Some(8 * sliding.count())
}

#[test]
fn wolfenstein_landings_get_harder_past_these_drops() {
    for game in [Game::EnemyTerritory, Game::EtLegacy] {
        let [none, fatal, short, long] = [None, Some(0), Some(240), Some(984)];
        let drops = [258.0, 259.0, 386.0, 387.0, 446.0, 447.0, 513.0, 514.0];
        let expected = [none, long, long, short, short, long, long, fatal];
        assert_eq!(
            drops.map(|drop| hard_landing_ms(game, drop)),
            expected,
            "{game:?}"
        );
    }
}

#[test]
fn a_rule_that_a_game_lacks_is_ignored() {
    let game = Game::Rtcw;
    let mut foreign = game.profile().rules;
    foreign.spectator = true;
    foreign.game_mod = Mod::Legacy;
    foreign.fixed_physics = true;
    let [plain, changed] = [game.profile().rules, foreign].map(|rules| {
        Simulation::new(game, &rules, &World::default(), &Start::default()).step(&Command {
            ms: 8.0,
            ..Command::default()
        })
    });
    assert_eq!(plain, changed);
}
