//! A view's answer, a sentence at a time. It sees to it that the game and the series are named.

use hangtime_core::Family;
use hangtime_figure::number::{prose, short};
use hangtime_lab::{Client, ClockKind, Ending, Runner, Track};
use hangtime_links::common::{CLIENT, FPS};
use hangtime_links::{AnySetting, Series, game_name};

pub const MAX_RUN_SECONDS: f64 = Runner::MAX_MS / 1000.0;

/// Each clause that it is given begins in lower case, and has no full stop.
pub struct Prose {
    sentences: Vec<String>,
    /// The game of every series, until it has been named. Different games name themselves.
    unnamed_game: Option<&'static str>,
    is_single: bool,
    /// The label of a series that is alone, if its author has given it one.
    own_label: Option<String>,
}

impl Prose {
    pub fn about(all: &[Series]) -> Self {
        let is_one_game = all.iter().all(|series| series.game == all[0].game);
        Self {
            sentences: Vec::new(),
            unnamed_game: is_one_game.then(|| all[0].game_name()),
            is_single: all.len() == 1,
            own_label: all[0].own_label().filter(|_| all.len() == 1),
        }
    }

    /// The same, but a series that is alone begins with its clock.
    pub fn with_clock(all: &[Series]) -> Self {
        let mut prose = Self::about(all);
        if let [only] = all {
            prose.clock(only);
        }
        prose
    }

    pub fn is_single(&self) -> bool {
        self.is_single
    }

    /// "At com_maxfps 120, Quake III steps every 8 ms (125 fps)."
    pub fn clock(&mut self, series: &Series) {
        self.say_naming_game(&clock_clause(series));
    }

    /// A clause that has the game's name in it.
    pub fn say_naming_game(&mut self, clause: &str) {
        self.unnamed_game = None;
        self.say(clause);
    }

    /// A clause about all the series.
    pub fn say(&mut self, clause: &str) {
        match self.unnamed_game.take() {
            Some(game) => self.push(format!("In {game}, {clause}.")),
            None => self.push(format!("{clause}.")),
        }
    }

    /// "At 60 fps, the player never lands."
    pub fn say_of(&mut self, series: &Series, clause: &str) {
        if self.is_single {
            return self.say(clause);
        }
        let circumstance = self.circumstance(series);
        self.push(format!("{circumstance}, {clause}."));
    }

    /// "At 60 fps: yes."
    pub fn answer_for(&mut self, series: &Series, answer: &str) {
        let circumstance = self.circumstance(series);
        self.push(format!("{circumstance}: {answer}."));
    }

    /// Says why a track ends early, if it does.
    pub fn any_early_ending(&mut self, series: &Series, track: &Track) {
        if let Some(ending) = early_ending(track) {
            self.say_of(series, &format!("the run {ending}"));
        }
    }

    /// Says so if a track has a landing that hurts.
    pub fn any_hard_landing(&mut self, series: &Series, track: &Track) {
        let mut is_fatal = None;
        if series.profile().family == Family::Wolfenstein {
            track.observe(track.steps(), &mut |_, log| {
                is_fatal = is_fatal.max(log.hard_landing_is_fatal())
            });
        }
        match is_fatal {
            Some(true) => self.say_of(series, "the landing is hard enough to kill"),
            Some(false) => self.say_of(series, "the landing hurts, and stops the player dead"),
            None => {}
        }
    }

    pub fn finish(self) -> String {
        let text = self.sentences.join(" ");
        match self.own_label {
            Some(label) if !text.contains(&format!("for {label}")) => format!("{label}: {text}"),
            _ => text,
        }
    }

    fn circumstance(&mut self, series: &Series) -> String {
        let own = &series.circumstance;
        match self.unnamed_game.take() {
            Some(game) if !own.contains(game) => format!("in {game} {own}"),
            _ => own.clone(),
        }
    }

    fn push(&mut self, mut sentence: String) {
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self.sentences.push(sentence);
    }
}

/// Why a track was cut short, to follow "the run".
pub fn early_ending(track: &Track) -> Option<String> {
    let game = track.game();
    match track.ending() {
        Ending::Finished => None,
        Ending::OutOfTime => Some(format!("is cut off after {MAX_RUN_SECONDS} s")),
        Ending::OutOfWorld => Some(format!(
            "ends at the limit of {}'s coordinates, ±{}",
            game_name(game),
            prose(game.profile().coordinate_limit.into(), 0)
        )),
    }
}

fn clock_clause(series: &Series) -> String {
    let setup = series.setup();
    let game = series.game_name();
    if let Some(ms) = setup.rules.fixed_step_ms() {
        return format!("with pmove_fixed, {game} steps every {ms} ms, whatever the frame rate");
    }
    let clock = setup.clock();
    let fps = series.get(&FPS);
    let mut opening = match (clock.kind, clock.variable()) {
        (ClockKind::Cap | ClockKind::Live, _) if fps == 0.0 && clock.client == Client::Id => {
            "uncapped".into()
        }
        (ClockKind::Cap | ClockKind::Live, Some(variable)) => format!("at {variable} {fps}"),
        (ClockKind::Cap | ClockKind::Live, None) => format!("asked for {fps} fps"),
        (ClockKind::Display, _) => format!("at a true {fps} fps"),
        (ClockKind::Ideal, _) => format!("on an ideal clock at {fps} fps"),
    };
    if CLIENT.is_changed(series) {
        opening.extend(
            CLIENT
                .own_circumstance(series)
                .map(|client| format!(" {client}")),
        );
    }
    if clock.kind == ClockKind::Live {
        opening += " with a live clock";
    }
    if clock.vsync != 0.0 {
        let joining = if clock.kind == ClockKind::Live {
            "and"
        } else {
            "with"
        };
        opening += &format!(" {joining} vsync at {} Hz", clock.vsync);
    }
    let ms = short(clock.step_ms(), 2);
    let average = if clock.is_uneven() { " on average" } else { "" };
    let real = short(clock.real_fps(), 1);
    let unit = if CLIENT.is_changed(series) {
        "times a second"
    } else {
        "fps"
    };
    if setup.splits_frames() {
        format!("{opening}, {game} splits each frame of {ms} ms{average} into shorter steps")
    } else {
        format!("{opening}, {game} steps every {ms} ms{average} ({real} {unit})")
    }
}
