//! A demo that has been read, with each of its players worked out.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use hangtime_core::World;
use hangtime_demo::{Coaching, Demo, Play, ReadError, Replays};
use hangtime_figure::escape;
use hangtime_figure::number::prose;
use hangtime_lab::Work;
use hangtime_map::{Map, MapError, MapWorld, Maps};

use super::changes;

/// Longer than most systems allow a file's name to be.
const MAX_NAME_LETTERS: usize = 260;
const OTHER_VERSION: &str =
    "it has no floor where the player stands, so it is probably another version.";

pub(crate) struct File {
    /// The name as it was given, which may be a path.
    pub name: String,
    pub demo: Rc<Demo>,
    /// What each of the demo's players did.
    pub plays: Vec<Play>,
    /// For each player, once it has been asked for.
    pub(super) replays: Vec<OnceCell<Replays>>,
    pub(super) coachings: Vec<OnceCell<Coaching>>,
    /// For each player: their map if one of its name is at hand, or else why that is of no use.
    pub(super) maps: Vec<Option<Result<Arc<Map>, String>>>,
}

impl File {
    pub async fn read(bytes: &[u8], name: &str, work: &Work) -> Result<Self, ReadError> {
        let demo = Demo::read_in_slices(bytes, name, work).await?;
        let mut plays = Vec::new();
        for player in &demo.players {
            plays.push(Play::of(&demo, player, work).await);
        }
        Ok(Self {
            name: escape::one_line(name),
            replays: vec![OnceCell::new(); plays.len()],
            coachings: vec![OnceCell::new(); plays.len()],
            maps: vec![None; plays.len()],
            demo: Rc::new(demo),
            plays,
        })
    }

    /// The name of each player's map, as the demo has it.
    pub fn map_names(&self) -> impl Iterator<Item = &str> {
        let players = self.demo.players.iter();
        players.map(|player| self.demo.parts[player.part].map.as_str())
    }

    /// The same demo, with each play put in its map if that is among these.
    pub async fn among(&self, maps: &Maps, work: &Work) -> Self {
        let (mut plays, mut found) = (self.plays.clone(), Vec::new());
        for (play, name) in plays.iter_mut().zip(self.map_names()) {
            found.push(match maps.get(name) {
                Err(MapError::Missing(_)) => None,
                Err(fault) => Some(Err(format!("it can't be opened. {fault}"))),
                Ok(map) => {
                    let world = World::new(MapWorld::explored(&map));
                    match play.in_world(&world, work).await {
                        Some(placed) => {
                            *play = placed;
                            Some(Ok(map))
                        }
                        None => Some(Err(OTHER_VERSION.into())),
                    }
                }
            });
        }
        Self {
            name: self.name.clone(),
            demo: Rc::clone(&self.demo),
            replays: vec![OnceCell::new(); plays.len()],
            coachings: vec![OnceCell::new(); plays.len()],
            plays,
            maps: found,
        }
    }

    /// The name without its folders.
    pub fn short_name(&self) -> String {
        match self.name.rsplit(['/', '\\']).next() {
            None | Some("") => "the demo".into(),
            Some(name) => name.chars().take(MAX_NAME_LETTERS).collect(),
        }
    }

    pub fn player_name(&self, place: usize) -> String {
        let player = &self.demo.players[place];
        match escape::one_line(&player.name) {
            name if name.trim().is_empty() => format!("client {}", player.client),
            name => name,
        }
    }

    pub fn map_of(&self, part: usize) -> String {
        match escape::one_line(&self.demo.parts[part].map) {
            map if map.trim().is_empty() => "an unnamed map".into(),
            map => map,
        }
    }

    /// "name, 83 s", for choosing among the players.
    pub fn player_label(&self, place: usize) -> String {
        let player = &self.demo.players[place];
        let part = &self.demo.parts[player.part];
        let map = match self.demo.gamestates() {
            1 => String::new(),
            _ => format!(
                " on {} (map {})",
                self.map_of(player.part),
                part.gamestate + 1
            ),
        };
        let physics = changes::what_sets_apart(&self.demo, player.part)
            .map_or(String::new(), |physics| format!(" with {physics}"));
        let seconds = prose(player.playing_ms / 1000.0, 0);
        format!("{}{map}{physics}, {seconds} s", self.player_name(place))
    }
}
