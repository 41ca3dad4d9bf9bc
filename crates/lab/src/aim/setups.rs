//! Setups that between them take every path of the searches, for tests.

use hangtime_core::{AccelerateRule, Game, Snap};

use crate::{Gait, Keys, Setup};

pub fn setups() -> Vec<Setup> {
    let of = |game, change: fn(&mut Setup)| {
        let mut setup = Setup::new(game).with_keys(Keys::Diagonal);
        change(&mut setup);
        setup
    };
    let quake3 = |change| of(Game::Quake3, change);
    let mut setups: Vec<_> = Game::ALL.iter().map(|&game| of(game, |_| {})).collect();
    setups.extend([
        quake3(|setup| setup.rules.snap = Snap::Truncate),
        quake3(|setup| setup.rules.snap = Snap::None),
        quake3(|setup| setup.rules.accelerate_rule = AccelerateRule::Proper),
        quake3(|setup| setup.rules.pmove_fixed = true),
        quake3(|setup| (setup.hold_jump, setup.keys) = (true, Keys::Strafe)),
        quake3(|setup| (setup.hold_jump, setup.rules.flight) = (true, true)),
        quake3(|setup| setup.rules.spectator = true),
        quake3(|setup| setup.rules.air_accelerate = 40.0),
        of(Game::Quake2, |setup| setup.rules.air_accelerate = 1.0),
        of(Game::Trepidation, |setup| setup.gait = Gait::Walk),
        of(Game::EnemyTerritory, |setup| setup.sprint = false),
        of(Game::OpenArena, |setup| setup.rules.snap = Snap::Nearest),
    ]);
    setups
}

/// Its push depends on the keys and on the yaw, and forward alone turns after it pushes.
pub fn cpm_setups() -> Vec<Setup> {
    let changes: [fn(&mut Setup); 8] = [
        |_| {},
        |setup| setup.rules.snap = Snap::None,
        |setup| setup.rules.snap = Snap::Truncate,
        |setup| setup.rules.pmove_fixed = true,
        |setup| setup.hold_jump = true,
        |setup| setup.rules.air_control = 2000.0,
        |setup| (setup.rules.air_accelerate, setup.rules.air_brake) = (0.1, 30.0),
        |setup| setup.rules.accelerate_rule = AccelerateRule::Proper,
    ];
    let all_keys = [Keys::Forward, Keys::Forward, Keys::Diagonal, Keys::Strafe];
    let mut setups = Vec::new();
    for (keys, change) in all_keys
        .iter()
        .flat_map(|&keys| changes.map(|change| (keys, change)))
    {
        let mut setup = Setup::new(Game::Cpm).with_keys(keys);
        change(&mut setup);
        setups.push(setup);
    }
    setups
}
