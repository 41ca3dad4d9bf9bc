//! The places in the games' source that a link's answer rests on.

use hangtime_core::{Game, Powerup, Snap};
use hangtime_figure::{Basis, Code};
use hangtime_lab::{Client, ClockKind, Surface};
use hangtime_links::common::games_of;
use hangtime_links::{Aspect, Series, how_it_was_checked};

use crate::views::rules;

/// `own` are the rules that its view names.
pub(super) fn of(all: &[Series], own: &[&'static str]) -> Vec<Basis> {
    let games = games_of(all);
    let of_game = |&game: &Game| {
        let runs = all
            .iter()
            .filter(|series| series.game == game && series.view_has(Aspect::Series));
        basis(game, own.iter().copied().chain(runs.flat_map(of_setup)))
    };
    let mut whole: Vec<_> = games.iter().map(of_game).collect();
    let is_a_launch = |rule: &&str| rules::PAD.contains(rule) || rules::BLAST.contains(rule);
    let borrowed = basis(Game::Quake3, own.iter().copied().filter(is_a_launch));
    let borrows =
        !games.contains(&Game::Quake3) && games.iter().any(|game| game.profile().has_launches());
    if borrows && !borrowed.code.is_empty() {
        whole.push(Basis {
            game: "Pads and blasts borrow from the Quake III".into(),
            ..borrowed
        });
    }
    whole
}

fn basis(game: Game, rules: impl Iterator<Item = &'static str>) -> Basis {
    let mut code: Vec<Code> = Vec::new();
    for place in rules.filter_map(|rule| hangtime_sources::footnote(game, rule)?.code) {
        if code.iter().all(|earlier| earlier.symbol != place.symbol) {
            code.push(place);
        }
    }
    Basis {
        game: game.profile().short_label().into(),
        evidence: how_it_was_checked(game.profile().evidence).into(),
        code,
    }
}

/// What every run rests on, where its settings leave that as the game has it.
fn of_setup(series: &Series) -> impl Iterator<Item = &'static str> {
    let setup = series.setup();
    let (rules, clock) = (setup.rules, setup.clock());
    let own_snap = series.profile().rules.rounding();
    let rounds_as_the_game_can = rules.rounding() == Snap::Nearest || rules.rounding() == own_snap;
    [
        ("snap", rounds_as_the_game_can),
        (
            "snap_routine",
            rounds_as_the_game_can && rules.rounding() != Snap::None,
        ),
        ("fixed_physics", rules.has_fixed_physics()),
        (
            "limiter",
            clock.kind.is_capped() && clock.client == Client::usual(series.game),
        ),
        ("clock_nudge", clock.kind == ClockKind::Live),
        ("longest_step_ms", rules.fixed_step_ms().is_some()),
        (
            "swim_speed",
            matches!(
                setup.runway.surface,
                Surface::WaistDeep | Surface::Underwater
            ),
        ),
        ("powerup", rules.powerup != Powerup::None),
    ]
    .into_iter()
    .filter_map(|(rule, applies)| applies.then_some(rule))
}
