//! Settling a suspect, by the same search that a link to its leap runs.

use hangtime_core::Vec3;

use super::super::jumper::Technique;
use super::super::leap::{Ends, Leap, LeapSearch, Mend};
use super::super::place::MapPlace;
use super::atlas::Atlas;
use super::suspect::Suspect;
use super::traveller::Player;
use super::ways::{Hop, Node};
use crate::keys::Keys;
use crate::measure::Course;
use crate::work::Work;

/// A jump that rises more than this share of the highest that anyone can is a ledge, and any other a gap.
const LEDGE_SHARE: f32 = 0.6;
/// How far back from the take-off a leap starts, and how far beyond the landing it ends, where there is room.
const ROOM: f32 = 56.0;
/// A place is given in whole units if that moves it by no more than this.
const MAX_TIDYING: f32 = 2.0;

/// What the players' searches of one leap came to.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The two places, as a link has them.
    pub places: [[f64; 3]; 2],
    /// What lies between them.
    pub kind: JumpKind,
    /// How much higher the second is than the first.
    pub rise: f32,
    /// Whether each player makes it.
    pub makes: Vec<bool>,
    /// How many runs each tried.
    pub runs: Vec<usize>,
    /// The flight of one who makes it, from the take-off to the landing.
    pub flight: Vec<Vec3>,
    /// The least change by which all make it, if a small one does.
    pub mend: Option<Mend>,
    /// Each player's course over its side profile, if that has the same outcome.
    pub courses: Option<Vec<Course>>,
}

/// What a player must get over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JumpKind {
    /// A jump whose length matters most.
    Gap,
    /// A jump whose height matters most.
    Ledge,
    /// A pad's flight, with no keys held.
    Pad,
    /// A pad's flight, with steering.
    SteeredPad,
}

impl Verdict {
    /// It is `None` if no link shows the suspect's jump.
    pub(super) async fn on(suspect: &Suspect, atlas: &Atlas, work: &Work) -> Option<Self> {
        let Hop {
            from,
            take_off,
            end,
            ..
        } = suspect.hop;
        // A leap is easier to follow between places that are well clear of their edges.
        let ahead = (end - take_off).flat().unit();
        let roomy = [(take_off, -ROOM), (end, ROOM)].map(|(at, length)| {
            let walk = atlas
                .ground
                .place
                .walk_within(at, ahead * length, [at.z - 1.0, at.z + 1.0]);
            if walk.is_whole { walk.end } else { at }
        });
        if matches!(from, Node::Tile(_))
            && roomy != [take_off, end]
            && let Some(verdict) = Self::between(roomy, suspect, atlas, work).await
        {
            return Some(verdict);
        }
        Self::between([take_off, end], suspect, atlas, work).await
    }

    async fn between(
        [take_off, end]: [Vec3; 2],
        suspect: &Suspect,
        atlas: &Atlas,
        work: &Work,
    ) -> Option<Self> {
        let place = &atlas.ground.place;
        let is_thrown = matches!(suspect.hop.from, Node::Trigger(_));
        let is_a_start = |at| {
            place
                .floor_or_pad_under(at)
                .ok()
                .filter(|&it| place.is_on_a_pad(it) == is_thrown)
        };
        let (from, start) = tidied(take_off, is_a_start)?;
        let (to, end) = tidied(end, |at| place.floor_under(at).ok())?;
        let players = Vec::from_iter(atlas.travellers.iter().map(|it| match suspect.coasts {
            true => Player {
                setup: it.player.setup.with_keys(Keys::None),
                technique: Technique::PLAIN,
            },
            false => it.player,
        }));
        let ends_of = |player: &Player| {
            Ends::new(
                MapPlace::new(place.world().map(), &player.setup),
                start,
                end,
            )
        };
        let ends = Vec::from_iter(players.iter().map(ends_of));
        let mut tries = Vec::from_iter(players.iter().zip(&ends).map(
            |(Player { setup, technique }, ends)| {
                (Leap { ends, setup, work }, LeapSearch::new(*technique))
            },
        ));
        // Those who were seen to make it go first, since without them there is nothing to settle.
        for was_seen in [true, false] {
            let own = tries
                .iter_mut()
                .zip(&suspect.makes)
                .filter(|(_, makes)| **makes == was_seen);
            for ((leap, search), _) in own {
                search.glance(leap).await;
                search.complete(leap).await;
                if was_seen && !search.has_landed() && !suspect.coasts {
                    return None;
                }
            }
        }
        let shared = LeapSearch::best_to_share(&Vec::from_iter(tries.iter().map(|(a, b)| (a, b))))?;
        for (leap, search) in &mut tries {
            search.copy(leap, &shared);
        }
        let bodies = &shared.track.bodies()[shared.take_off..=shared.landing?];
        let flight = Vec::from_iter(bodies.iter().map(|body| body.origin));
        let rise = flight.last()?.z - flight[0].z;
        let mut verdict = Self {
            places: [from, to],
            kind: match rise {
                _ if suspect.coasts => JumpKind::Pad,
                _ if is_thrown => JumpKind::SteeredPad,
                _ if rise > LEDGE_SHARE * atlas.arc.ledge => JumpKind::Ledge,
                _ => JumpKind::Gap,
            },
            rise: end.z - start.z,
            makes: tries
                .iter()
                .map(|(_, search)| search.has_landed())
                .collect(),
            runs: tries.iter().map(|(_, search)| search.runs()).collect(),
            flight,
            mend: None,
            courses: None,
        };
        if verdict.is_unfair() {
            verdict.mend = Mend::find(&tries).await;
            verdict.courses = Leap::as_courses(&tries, verdict.mend).await;
        }
        Some(verdict)
    }

    pub(super) fn is_unfair(&self) -> bool {
        self.makes.contains(&true) && self.makes.contains(&false)
    }
}

/// The shortest numbers that put a player very near a place, and where they then stand.
fn tidied(at: Vec3, stand: impl Fn(Vec3) -> Option<Vec3>) -> Option<([f64; 3], Vec3)> {
    let [x, y, z] = at.to_array().map(f64::from);
    let roundings = [1.0, 100.0].into_iter().flat_map(|scale: f64| {
        let both = |part: f64| {
            let nearer = (part * scale).round();
            [nearer, nearer + (part * scale - nearer).signum()].map(|it| it / scale)
        };
        both(x).map(|x| both(y).map(|y| [x, y, z.ceil()])).concat()
    });
    roundings.into_iter().find_map(|numbers| {
        let origin = stand(numbers.map(|part| part as f32).into())?;
        ((origin - at).length() <= MAX_TIDYING).then_some((numbers, origin))
    })
}
