//! A demo as a source's file.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use hangtime_demo::{Play, ReadError};
use hangtime_figure::Figure;
use hangtime_files::FileKind;
use hangtime_lab::{Work, finish};
use hangtime_links::Query;
use hangtime_map::{MapError, Maps};

use super::assemble;
use super::source::File;
use super::study::Study;
use super::task::Task;
use crate::refusal::Refusal;
use crate::views::demo::{self, DemoTable};

/// A demo that has been read. A source with two of them is their race.
pub struct DemoFile {
    file: demo::File,
    placed: RefCell<Option<Placed>>,
}

/// A demo in its maps.
struct Placed {
    /// That of each player's map, if it was at hand.
    checksums: Vec<Option<String>>,
    demo: Rc<DemoFile>,
}

impl DemoFile {
    fn new(file: demo::File) -> Self {
        let placed = RefCell::default();
        Self { file, placed }
    }

    /// Reads a demo at once. The name gives the protocol, and is shown with the figures.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, ReadError> {
        finish(demo::File::read(bytes, name, &Work::default())).map(Self::new)
    }

    /// Reads a demo in slices. The name gives the protocol, and is shown with the figures.
    pub fn open(bytes: Vec<u8>, name: String) -> Task<Self> {
        Task::new(async move |work| {
            let file = demo::File::read(&bytes, &name, work).await;
            file.map(Self::new)
                .map_err(|error| Refusal::Unreadable(error.to_string()))
        })
    }

    /// The name of each player's map, as the demo has it.
    pub fn map_names(&self) -> impl Iterator<Item = &str> {
        self.file.map_names()
    }

    /// The same demo, with each play checked against its map if that is among these. It is worked out once.
    pub fn among(self: Rc<Self>, maps: &Maps) -> Rc<Self> {
        finish(self.place(maps, &Work::default()))
    }

    async fn place(self: Rc<Self>, maps: &Maps, work: &Work) -> Rc<Self> {
        let checksum = |name| match maps.get(name) {
            Err(MapError::Missing(_)) => None,
            found => Some(found.map_or(String::new(), |map| map.sha256.clone())),
        };
        let checksums = Vec::from_iter(self.map_names().map(checksum));
        if checksums.iter().all(Option::is_none) {
            return self;
        } else if let Some(placed) = &*self.placed.borrow()
            && placed.checksums == checksums
        {
            return Rc::clone(&placed.demo);
        }
        let demo = Rc::new(Self::new(self.file.among(maps, work).await));
        self.placed.replace(Some(Placed {
            checksums,
            demo: Rc::clone(&demo),
        }));
        demo
    }

    /// What each of the demo's players did, in order.
    pub fn plays(&self) -> &[Play] {
        &self.file.plays
    }

    /// A few words for each player, to choose among them by.
    pub fn player_labels(&self) -> Vec<String> {
        (0..self.plays().len())
            .map(|place| self.file.player_label(place))
            .collect()
    }

    /// The place of the player that figures show unless they are told: the one seen longest.
    pub fn main_player(&self) -> Option<usize> {
        self.file.demo.main_player()
    }

    /// What each player did, or else that nobody plays.
    pub fn sentences(&self) -> Vec<String> {
        demo::sentences(&self.file)
    }

    /// What is wrong with the file, if anything.
    pub fn notes(&self) -> Vec<String> {
        demo::file_notes(&self.file)
    }

    /// A figure that has only a table of the whole file, whoever it follows. Its caption suits a
    /// table of several files too.
    pub fn table(&self, kind: DemoTable) -> Figure {
        kind.of(&self.file)
    }
}

impl File for DemoFile {
    fn kind(&self) -> FileKind {
        FileKind::Demo
    }

    fn task(self: Rc<Self>, query: Query, others: Vec<Rc<dyn File>>) -> Task<Study> {
        Task::new(async move |work| {
            let (mut maps, mut rival) = (Maps::default(), None);
            for other in &others {
                let other = &**other as &dyn Any;
                if let Some(demo) = other.downcast_ref::<Self>() {
                    rival = Some(&demo.file);
                } else if let Some(more) = other.downcast_ref() {
                    maps.extend(more);
                }
            }
            let own = self.place(&maps, work).await;
            let figure = demo::study(&query, &own.file, rival, work).await?;
            assemble::of_file(
                &query,
                Study {
                    figure,
                    ..Study::default()
                },
            )
        })
    }
}
