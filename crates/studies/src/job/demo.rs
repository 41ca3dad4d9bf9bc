//! A demo as a source's file.

use std::any::Any;
use std::rc::Rc;

use hangtime_demo::{Play, ReadError};
use hangtime_figure::Figure;
use hangtime_files::FileKind;
use hangtime_lab::{Work, finish};
use hangtime_links::Query;

use super::assemble;
use super::source::File;
use super::study::Study;
use super::task::Task;
use crate::refusal::Refusal;
use crate::views::demo::{self, DemoTable};

/// A demo that has been read. A source with two of them is their race.
pub struct DemoFile(demo::File);

impl DemoFile {
    /// Reads a demo at once. The name gives the protocol, and is shown with the figures.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, ReadError> {
        finish(demo::File::read(bytes, name, &Work::default())).map(Self)
    }

    /// Reads a demo in slices. The name gives the protocol, and is shown with the figures.
    pub fn open(bytes: Vec<u8>, name: String) -> Task<Self> {
        Task::new(async move |work| {
            let file = demo::File::read(&bytes, &name, work).await;
            file.map(Self)
                .map_err(|error| Refusal::Unreadable(error.to_string()))
        })
    }

    /// What each of the demo's players did, in order.
    pub fn plays(&self) -> &[Play] {
        &self.0.plays
    }

    /// A few words for each player, to choose among them by.
    pub fn player_labels(&self) -> Vec<String> {
        (0..self.plays().len())
            .map(|place| self.0.player_label(place))
            .collect()
    }

    /// The place of the player that figures show unless they are told: the one seen longest.
    pub fn main_player(&self) -> Option<usize> {
        self.0.demo.main_player()
    }

    /// What each player did, or else that nobody plays.
    pub fn sentences(&self) -> Vec<String> {
        demo::sentences(&self.0)
    }

    /// What is wrong with the file, if anything.
    pub fn notes(&self) -> Vec<String> {
        demo::file_notes(&self.0)
    }

    /// A figure that has only a table of the whole file, whoever it follows. Its caption suits a
    /// table of several files too.
    pub fn table(&self, kind: DemoTable) -> Figure {
        kind.of(&self.0)
    }
}

impl File for DemoFile {
    fn kind(&self) -> FileKind {
        FileKind::Demo
    }

    fn task(self: Rc<Self>, query: Query, others: Vec<Rc<dyn File>>) -> Task<Study> {
        Task::new(async move |work| {
            let rival = others.first().map(|other| &**other as &dyn Any);
            let rival = rival.and_then(|other| Some(&other.downcast_ref::<Self>()?.0));
            let figure = demo::study(&query, &self.0, rival, work).await?;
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
