//! Runs at random toward the far side of a jump, with a few jumps each, as a player makes who has been told that it
//! can't be done. They find the odd line, and the way round by a lamp or a trim, that no shortlist has.

use std::f64::consts::TAU;

use hangtime_core::{Body, Vec3};

use super::super::jumper::Jumper;
use super::atlas::Atlas;
use super::ground::Ground;
use super::suspect::Suspect;
use super::ways::{Effort, Form, Hop, Node, Span};
use crate::bearing::Bearing;
use crate::dice::Dice;
use crate::runner::Runner;
use crate::work::Work;
use crate::yaw::direction_of;

const RUNS: usize = 800;
/// This share of them set off in any direction, since a way up may lie behind.
const STRAY_SHARE: f64 = 0.4;
const MAX_JUMPS: usize = 3;
/// A run starts up to this far from the take-off.
const MAX_START: f64 = 160.0;
/// Each stretch of a run is aimed up to this far off the goal, and has up to this long on the ground before its jump.
const MAX_ASKEW_DEGREES: f64 = 80.0;
const MAX_RUN_UP_MS: f64 = 700.0;
const MAX_FLIGHT_MS: f64 = 2500.0;
/// A run is given up this far below both sides.
const MAX_DEPTH: f32 = 64.0;
/// A player is there who can walk straight to the far side's place, from this near and on its level.
const NEAR: f32 = 160.0;

struct Scramble<'a> {
    hop: &'a Hop,
    /// The lowest z that is the far side.
    lowest: f32,
    jumper: Jumper<'a>,
    dice: Dice,
}

/// Adds what it finds to the ways of those who fail each jump, and gives whether that is anything.
pub(super) async fn for_losers(
    suspects: impl Iterator<Item = &Suspect>,
    atlas: &mut Atlas,
    work: &Work,
) -> bool {
    let mut tries = Vec::new();
    for suspect in suspects {
        let losers = (0..suspect.makes.len()).filter(|&it| !suspect.makes[it]);
        tries.extend(losers.map(|loser| (loser, suspect.hop)));
    }
    let way_of = async |&(loser, hop): &(usize, Hop), work: &Work| {
        let (place, setup) = (&atlas.ground.place, &atlas.travellers[loser].player.setup);
        let way = way_over(&hop, &atlas.ground, Jumper { place, setup, work }).await?;
        Some((loser, way))
    };
    let ways = Vec::from_iter(work.each(&tries, way_of).await.into_iter().flatten());
    for &(loser, way) in &ways {
        atlas.travellers[loser].ways.add(way);
    }
    !ways.is_empty()
}

/// The best way that it finds: one jump if it can, and else the quickest.
async fn way_over(hop: &Hop, ground: &Ground, jumper: Jumper<'_>) -> Option<Hop> {
    let mut scramble = Scramble {
        hop,
        lowest: (Span::of(ground, hop).lowest).max(hop.end.z - ground.place.step_height),
        jumper,
        dice: Dice::new(1),
    };
    let mut best: Option<Hop> = None;
    for _ in 0..RUNS {
        let found = scramble.run().and_then(|way| {
            let from = Node::Tile(ground.tile_at(way.take_off)?);
            Some(Hop { from, ..way })
        });
        match found {
            Some(way) if way.form == Form::Direct => return found,
            Some(way) if best.is_none_or(|best| way.seconds < best.seconds) => best = found,
            _ => jumper.work.pause().await,
        }
    }
    best
}

impl<'a> Scramble<'a> {
    /// The player stops after each jump, since one who turned at speed would be strafing. Those stops aren't timed.
    fn run(&mut self) -> Option<Hop> {
        let (jumper, hop) = (self.jumper, self.hop);
        let start = self.start()?;
        let (mut runner, mut ms) = (jumper.resting_at(start, 0.0), 0.0);
        for jumps in 1..=MAX_JUMPS {
            let yaw = direction_of(hop.end - runner.body().origin) + self.askew(jumps == 1);
            let since_ms = runner.elapsed_ms();
            let jump_ms = since_ms + self.dice.around_zero(MAX_RUN_UP_MS).abs();
            let take_off = self.run_and_jump(&mut runner, yaw, jump_ms)?;
            ms += runner.elapsed_ms() - since_ms;
            let end = jumper.stop(&mut runner)?;
            if self.is_there(runner.body()) {
                let is_no_higher = take_off.z <= hop.take_off.z + 0.5;
                let is_direct = jumps == 1 && is_no_higher && !jumper.place.can_walk(take_off, end);
                return Some(Hop {
                    take_off: if is_direct { take_off } else { start },
                    end,
                    seconds: (ms / 1000.0) as f32,
                    effort: Effort::Plain,
                    form: if is_direct {
                        Form::Direct
                    } else {
                        Form::Roundabout
                    },
                    ..*hop
                });
            }
        }
        None
    }

    fn askew(&mut self, is_first: bool) -> f64 {
        match is_first && self.dice.roll() < STRAY_SHARE {
            true => TAU * self.dice.roll(),
            false => self.dice.around_zero(MAX_ASKEW_DEGREES).to_radians(),
        }
    }

    /// Behind the take-off or beside it, on its level.
    fn start(&mut self) -> Option<Vec3> {
        let (place, Hop { take_off, end, .. }) = (self.jumper.place, *self.hop);
        let away = direction_of(take_off - end) + self.dice.around_zero(120.0).to_radians();
        let offset = Bearing::new(away).vector() * (self.dice.roll() * MAX_START) as f32;
        let level = [-1.0, 1.0].map(|sign| take_off.z + sign * place.step_height);
        Some(place.walk_within(take_off, offset, level).end)
            .filter(|&it| place.has_room_to_stand(it))
    }

    /// Holds forward until the player is down again, and gives the take-off. They jump sooner at a brink.
    fn run_and_jump(&self, runner: &mut Runner<'a>, yaw: f64, jump_ms: f64) -> Option<Vec3> {
        let jumper = self.jumper;
        let forward = |runner: &Runner, jumps| jumper.forward(yaw, runner.ms, jumps);
        while runner.elapsed_ms() < jump_ms && !self.is_there(runner.body()) {
            let command = forward(runner, false);
            if !runner.player().peek(&command).on_ground {
                break;
            }
            jumper.step(runner, command)?;
        }
        let take_off = runner.body().origin;
        let floor = self.hop.take_off.z.min(self.hop.end.z) - MAX_DEPTH;
        let end_ms = runner.elapsed_ms() + MAX_FLIGHT_MS;
        let mut body = jumper.step(runner, forward(runner, !self.is_there(runner.body())))?;
        while !body.on_ground {
            body = jumper.step(runner, forward(runner, false))?;
            if body.origin.z < floor || runner.elapsed_ms() > end_ms {
                return None;
            }
        }
        Some(take_off)
    }

    fn is_there(&self, body: Body) -> bool {
        let (origin, end) = (body.origin, self.hop.end);
        body.on_ground
            && origin.z >= self.lowest
            && (end - origin).length() <= NEAR
            && self.jumper.place.can_walk(origin, end)
    }
}
