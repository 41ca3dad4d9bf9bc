//! The player that a figure is about.

use hangtime_demo::{Part, Play, Player, Replays};
use hangtime_figure::{Figure, Note};
use hangtime_lab::Work;

use super::file::File;
use super::{PLAYER_INK, words};
use crate::refusal::Refusal;
use crate::views::shared::words::counted;

pub(super) struct Subject<'a> {
    pub file: &'a File,
    pub player: &'a Player,
    pub play: &'a Play,
    /// The author's, or else the player's own.
    pub name: String,
    pub place: usize,
}

impl<'a> Subject<'a> {
    /// `number` is from 1. There is none in a demo where nobody plays.
    pub fn of(
        file: &'a File,
        number: Option<usize>,
        label: Option<String>,
    ) -> Result<Option<Self>, Refusal> {
        let named = number
            .map(|number| number - 1)
            .filter(|_| !file.plays.is_empty());
        let Some(place) = named.or_else(|| file.demo.main_player()) else {
            return Ok(None);
        };
        let play = file.plays.get(place).ok_or_else(|| {
            let count = counted(file.plays.len(), "player");
            format!(
                "There is no player {}: {} follows {count}.",
                place + 1,
                file.short_name()
            )
        })?;
        Ok(Some(Self {
            file,
            player: &file.demo.players[place],
            play,
            name: label.unwrap_or_else(|| file.player_name(place)),
            place,
        }))
    }

    pub fn part(&self) -> &'a Part {
        &self.file.demo.parts[self.player.part]
    }

    pub fn map(&self) -> String {
        self.file.map_of(self.player.part)
    }

    /// The first and the last moment of play, in ms.
    pub fn whole_ms(&self) -> [f64; 2] {
        let snapshots = &self.play.snapshots;
        [snapshots[0].ms, snapshots[snapshots.len() - 1].ms]
    }

    /// They are worked out once.
    pub async fn replays(&self, work: &Work) -> &'a Replays {
        let kept = &self.file.replays[self.place];
        match kept.get() {
            Some(replays) => replays,
            None => {
                let replays = self.play.replay(work).await;
                kept.get_or_init(|| replays)
            }
        }
    }

    /// A figure with its words, and no panels yet.
    pub fn figure(&self, title: String, sentence: String) -> Figure {
        let mut figure = Figure::default().with_series("1", &self.name, PLAYER_INK);
        figure.title = title;
        figure.sentence = sentence;
        figure.settings = words::source(self);
        figure
    }

    pub fn notes(&self) -> Vec<Note> {
        let mut notes = words::file_notes(self.file);
        notes.extend(words::player_notes(self));
        notes.into_iter().map(Note::from).collect()
    }
}
