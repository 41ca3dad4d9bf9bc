//! The player that a figure is about.

use std::cell::OnceCell;

use hangtime_demo::{Coaching, Part, Play, Player, Replays};
use hangtime_figure::{Figure, Note};
use hangtime_lab::Work;

use super::file::File;
use super::timeline::Window;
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
    /// The moment that its figures count time from.
    pub zero_ms: f64,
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
            zero_ms: 0.0,
        }))
    }

    pub fn part(&self) -> &'a Part {
        &self.file.demo.parts[self.player.part]
    }

    pub fn map(&self) -> String {
        self.file.map_of(self.player.part)
    }

    /// A moment of the play, as the figures show it.
    pub fn seconds(&self, ms: f64) -> f64 {
        (ms - self.zero_ms) / 1000.0
    }

    /// The same, in words.
    pub fn moment(&self, ms: f64) -> String {
        words::moment(ms - self.zero_ms)
    }

    /// The part of the play that is shown. `seconds` are the ends that were asked for.
    pub fn window(&self, usual_ms: [f64; 2], seconds: [Option<f64>; 2]) -> Window<'a> {
        Window::of(&self.play.snapshots, usual_ms, seconds, self.zero_ms)
    }

    pub async fn replays(&self, work: &Work) -> &'a Replays {
        once(&self.file.replays[self.place], self.play.replay(work)).await
    }

    pub async fn coaching(&self, work: &Work) -> &'a Coaching {
        once(&self.file.coachings[self.place], self.play.coach(work)).await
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

async fn once<T>(kept: &OnceCell<T>, work_out: impl Future<Output = T>) -> &T {
    match kept.get() {
        Some(value) => value,
        None => {
            let value = work_out.await;
            kept.get_or_init(|| value)
        }
    }
}
