//! Maps as a source's file. Only this leads to the views that need one, so a program that opens no files has
//! none of their code.

use std::rc::Rc;

use hangtime_core::{Start, World};
use hangtime_files::FileKind;
use hangtime_lab::{MapPlace, Scene};
use hangtime_links::Query;
use hangtime_map::{MapError, MapWorld, Maps, Spawn};
use hangtime_recording::Recording;

use super::link::Link;
use super::source::{self, File};
use super::study::Study;
use super::task::Task;
use crate::refusal::Refusal;
use crate::views::{self, FROM, note_of_other_file, setup_in};

/// A player who has just appeared has no friction for this long.
const SPAWN_SLIDE_MS: u32 = 100;

impl File for Maps {
    fn kind(&self) -> FileKind {
        FileKind::Map
    }

    fn task(self: Rc<Self>, query: Query, _others: Vec<Rc<dyn File>>) -> Task<Study> {
        let link = Link { query };
        let Some(name) = link.map() else {
            return source::without_files(link);
        };
        let study = views::study_in_map(link.query.view_index());
        source::answer(link, async move |question| {
            let map = self.get(&name).map_err(|error| refusal(&name, error))?;
            let mut answer = study(question, &map).await;
            answer
                .notes
                .splice(0..0, note_of_other_file(question, &map));
            Ok(answer)
        })
    }
}

impl Link {
    /// As [`Self::recording`], for a link that may name one of these maps. There the player starts at its
    /// `from`, or else at the map's first spawn point.
    pub fn recording_among(&self, maps: &Maps) -> Result<Recording, Refusal> {
        let Some(name) = self.map() else {
            return Ok(self.recording());
        };
        let series = self.query.unlabelled_series(0);
        if !series.profile().moves_in_maps() {
            return Err(format!("{}.", views::other_format(&series)).into());
        }
        let map = maps.get(&name).map_err(|error| refusal(&name, error))?;
        let setup = setup_in(&map, &series);
        let start = match (series.get(&FROM), map.entities.spawns.first()) {
            (Some(from), _) => {
                let floor =
                    MapPlace::new(&map, &setup).floor_under(from.map(|part| part as f32).into());
                let origin =
                    floor.map_err(|_| "No player can stand at from, or under it.".to_string())?;
                Start {
                    origin,
                    on_ground: true,
                    ..Start::default()
                }
            }
            (None, Some(spawn)) => Start {
                origin: spawn.origin.raised(Spawn::LIFT),
                knockback_ms: SPAWN_SLIDE_MS,
                ..Start::default()
            },
            (None, None) => {
                return Err(format!(
                    "The map {name} has no spawn point, so give view=leap and from."
                )
                .into());
            }
        };
        let world = World::new(MapWorld::explored(&map));
        Ok(setup.recording_in(Scene {
            world,
            start,
            launches: Default::default(),
        }))
    }
}

fn refusal(name: &str, error: MapError) -> Refusal {
    match error {
        MapError::Missing(name) => Refusal::MissingMap(name),
        other => Refusal::Unreadable(format!("{name} can't be opened. {other}")),
    }
}
