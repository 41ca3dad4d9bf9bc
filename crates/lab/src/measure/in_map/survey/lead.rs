//! The lines from one place to another, and each player's tries at them.

use hangtime_core::{Geometry, Vec3};

use super::super::jumper::{Flying, Jumper, Manner};
use super::super::pads::entries;
use super::super::place::STRIDE;
use super::arc::STRETCH;
use super::attempt::{Aim, Attempt, Success};
use super::ground::{Ground, nearest};
use super::scout::Line;
use super::traveller::{Skill, Traveller};
use super::ways::{Effort, Node, Span};
use crate::bearing::Bearing;
use crate::work::Work;

/// Goals are taken for one if they share a box of this width and height.
const GOAL_BOX: [f32; 2] = [64.0, 16.0];
/// Leads are tried one after another if both their ends share a box of this size, since the first may make
/// the rest needless.
const RIVAL_BOX: [f32; 2] = [192.0, 48.0];
/// So many more of a lead's lines are tried, if it may be one that only some players make.
const OTHER_LINES: usize = 3;
/// Within this share of a jump's reach, a player starts from rest. Beyond the second, they need all their speed.
const SHORT: f32 = 0.35;
const LONG: f32 = 0.75;
const SHORT_RUN_UP: f32 = 32.0;

/// Lines from one node to one goal, the likeliest first.
pub(super) struct Lead {
    pub from: Node,
    pub lines: Vec<Line>,
    /// The index of the item that is its goal, if one is.
    pub item: Option<usize>,
}

/// One player has made a lead.
pub(super) struct Made {
    pub player: usize,
    /// `None` for a floor.
    pub to: Option<Node>,
    pub effort: Effort,
    pub success: Success,
}

struct Tries<'a> {
    lead: &'a Lead,
    travellers: &'a [Traveller],
    ground: &'a Ground,
    to: Option<Node>,
    aim: Aim,
    work: &'a Work,
}

impl Lead {
    pub fn all_from(from: Node, mut lines: Vec<Line>) -> Vec<Self> {
        let goal_of = |line: &Line| box_of(line.goal, GOAL_BOX);
        lines.sort_by_key(|line| (goal_of(line), line.is_hindered, line.distance as i32));
        let lead = |lines: &[Line]| Self {
            from,
            lines: lines.into(),
            item: None,
        };
        lines
            .chunk_by(|one, other| goal_of(one) == goal_of(other))
            .map(lead)
            .collect()
    }

    /// In batches whose leads can be tried side by side. The shortest of any rivals is in the first.
    pub fn in_batches(mut leads: Vec<Self>) -> Vec<Vec<Self>> {
        let ends = |lead: &Self| {
            [lead.lines[0].take_off, lead.lines[0].goal].map(|it| box_of(it, RIVAL_BOX))
        };
        leads.sort_by_key(|lead| (ends(lead), lead.lines[0].distance as i32));
        let mut batches: Vec<Vec<Self>> = Vec::new();
        let (mut last, mut rank) = (None, 0);
        for lead in leads {
            rank = if last.replace(ends(&lead)) == Some(ends(&lead)) {
                rank + 1
            } else {
                0
            };
            batches.resize_with(batches.len().max(rank + 1), Vec::new);
            batches[rank].push(lead);
        }
        batches
    }

    /// Steps it for each player who has no such way yet. Those who fail where another succeeds try harder.
    pub async fn try_for(
        &self,
        travellers: &[Traveller],
        ground: &Ground,
        work: &Work,
    ) -> Vec<Made> {
        let Line { take_off, goal, .. } = self.lines[0];
        let (to, aim) = self.aim(ground);
        let known = to.or_else(|| ground.tile_at(goal).map(Node::Tile));
        let span = known.map(|known| Span::new(ground, [self.from, known], [take_off, goal]));
        work.spend(8);
        if span.as_ref().is_some_and(|span| span.is_a_walk(ground)) {
            return Vec::new();
        }
        let over = |traveller: &Traveller| traveller.ways.effort_over(span.as_ref()?);
        let mut efforts = Vec::from_iter(travellers.iter().map(over));
        let tries = Tries {
            lead: self,
            travellers,
            ground,
            to,
            aim,
            work,
        };
        let mut made = tries.along(&self.lines[..1], &mut efforts).await;
        if efforts.iter().any(|&effort| effort != Some(Effort::Plain)) {
            let is_within = |it: &Traveller| {
                it.best_arc().reach(goal.z - take_off.z) >= Some(self.lines[0].distance + STRETCH)
            };
            let is_marginal = !travellers.iter().all(is_within);
            let is_promising =
                efforts.iter().any(Option::is_some) || is_marginal && !self.is_thrown();
            let mut lines = Vec::from_iter(self.shortest_line(ground));
            if self.item.is_some() && self.lines.len() > 1 {
                lines.extend(&self.lines[1..]);
            } else if is_promising {
                lines.extend(self.other_lines(ground));
            }
            if known.is_none() {
                lines.extend(self.direct_lines(ground));
            }
            made.extend(tries.along(&lines, &mut efforts).await);
            // Whatever line worked last may work for those who came before.
            let proven = Vec::from_iter(
                made.last()
                    .map(|it| Line::toward(it.success.take_off, it.success.end))
                    .filter(|_| !self.is_thrown()),
            );
            made.extend(tries.along(&proven, &mut efforts).await);
        }
        made
    }

    fn aim(&self, ground: &Ground) -> (Option<Node>, Aim) {
        let place = &ground.place;
        let trigger = place
            .trigger_at(self.lines[0].goal)
            .filter(|_| place.has_triggers);
        match (self.item, trigger) {
            (Some(item), _) => (
                Some(Node::Item(item)),
                Aim::Item(place.world().map().entities.items[item]),
            ),
            (_, Some(trigger)) => (Some(Node::Trigger(trigger)), Aim::Trigger(trigger)),
            _ => (None, Aim::Floor),
        }
    }

    /// A few more of its own. From a pad they are its first, from each other place where that can be stepped on.
    fn other_lines(&self, ground: &Ground) -> Vec<Line> {
        let Node::Trigger(trigger) = self.from else {
            return self
                .lines
                .iter()
                .skip(1)
                .take(OTHER_LINES)
                .copied()
                .collect();
        };
        let entries = entries(&ground.place, trigger)
            .into_iter()
            .flatten()
            .skip(1);
        entries
            .map(|take_off| Line {
                take_off,
                ..self.lines[0]
            })
            .collect()
    }

    /// Straight at the goal from each end of the tile's edge, for new ground, which may have much behind it.
    fn direct_lines(&self, ground: &Ground) -> Vec<Line> {
        let Node::Tile(tile) = self.from else {
            return Vec::new();
        };
        let Line { goal, manner, .. } = self.lines[0];
        let mut edges = Vec::from_iter(ground.tiles[tile].edges.iter().map(|&(origin, _)| origin));
        edges.sort_by_key(|&origin| Bearing::new(manner.yaw).leftward(origin) as i32);
        edges.drain(1.min(edges.len())..edges.len().max(2) - 1);
        let line = |origin| Line::toward(origin, goal).slackened(STRETCH + STRIDE);
        edges.into_iter().map(line).collect()
    }

    /// Between the nearest places of the two sides.
    fn shortest_line(&self, ground: &Ground) -> Option<Line> {
        let Node::Tile(tile) = self.from else {
            return None;
        };
        let (place, goal) = (&ground.place, self.lines[0].goal);
        // The walks along each axis get into a corner, which a straight one meets only by luck.
        let creep = |from: Vec3, to: Vec3| {
            let level = [from.z - 1.0, from.z + 1.0];
            [Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0)]
                .iter()
                .fold(from, |at, &axis| {
                    place.walk_within(at, axis * (to - at).dot(axis), level).end
                })
        };
        let edges = ground.tiles[tile].edges.iter().map(|&(origin, _)| origin);
        let start = nearest(edges, goal)?;
        let landing = creep(goal, start);
        let take_off = creep(start, landing);
        let inward = (goal - landing).flat().unit() * 2.0;
        let line = Line::toward(take_off, creep(landing, take_off) + inward);
        (line.distance > 32.0).then_some(Line { goal, ..line })
    }

    fn is_thrown(&self) -> bool {
        matches!(self.from, Node::Trigger(_))
    }

    /// The ways of trying a line that are worth a skill's while, the likeliest first.
    fn manners(&self, line: &Line, jumper: Jumper, skill: &Skill) -> Vec<Manner> {
        let (own, is_plain) = (line.manner, skill.effort == Effort::Plain);
        let from_rest = |jumps| Manner {
            run_up: 0.0,
            jumps,
            ..own.flying(Flying::Homing)
        };
        let braking = Manner {
            run_up: SHORT_RUN_UP,
            ..own.flying(Flying::Braking)
        };
        let share = skill
            .arc
            .reach(line.rise())
            .map_or(f32::MAX, |reach| line.distance / reach);
        let is_a_drop = line.rise() < -jumper.place.step_height;
        match share {
            _ if self.is_thrown() && is_plain => vec![own, own.flying(Flying::Homing)],
            _ if self.is_thrown() || jumper.place.world().is_water(line.take_off) => {
                Vec::from_iter(is_plain.then(|| from_rest(true)))
            }
            ..=SHORT if is_plain => vec![from_rest(!is_a_drop), braking],
            ..=LONG if is_plain => vec![braking, own],
            ..=1.0 => own.by(skill.technique),
            _ => Vec::new(),
        }
    }
}

impl Tries<'_> {
    /// Each player tries by every skill that is easier than what they are known to need, which this keeps up to date.
    async fn along(&self, lines: &[Line], efforts: &mut [Option<Effort>]) -> Vec<Made> {
        let mut made = Vec::new();
        for (player, (traveller, known)) in self.travellers.iter().zip(efforts).enumerate() {
            for skill in &traveller.skills {
                if known.is_none_or(|known| skill.effort < known)
                    && let Some(success) = self.first_success(lines, traveller, skill).await
                {
                    *known = Some(skill.effort);
                    made.push(Made {
                        player,
                        to: self.to,
                        effort: skill.effort,
                        success,
                    });
                }
            }
        }
        made
    }

    async fn first_success(
        &self,
        lines: &[Line],
        traveller: &Traveller,
        skill: &Skill,
    ) -> Option<Success> {
        let jumper = Jumper {
            place: &self.ground.place,
            setup: &traveller.player.setup,
            work: self.work,
        };
        let attempt = Attempt {
            jumper,
            technique: skill.technique,
            aim: self.aim,
            is_thrown: self.lead.is_thrown(),
        };
        for line in lines {
            for manner in self.lead.manners(line, jumper, skill) {
                let success = attempt.run(line, manner);
                self.work.pause().await;
                if success.is_some() {
                    return success;
                }
            }
        }
        None
    }
}

fn box_of(at: Vec3, [width, height]: [f32; 2]) -> [i32; 3] {
    [at.x / width, at.y / width, at.z / height].map(|part| part.floor() as i32)
}
