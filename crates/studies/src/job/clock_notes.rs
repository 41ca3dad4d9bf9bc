//! What a reader should be told about a series' clock and client.

use hangtime_core::{FrameTime, Game};
use hangtime_figure::number::short;
use hangtime_figure::{Note, Offer};
use hangtime_lab::{Client, Clock, ClockKind};
use hangtime_links::common::{CLIENT, CLOCK, FPS, GAME, SINCE_JUMP_MS, VSYNC, is_optimal};
use hangtime_links::{AnySetting, Aspect, Choice, MAX_REAL_FPS, Series, SettingType, Value};

use super::link::Link;
use super::notes::Caveat;
use crate::views::Phases;

/// A game that simulates less than this share of real time is said to run slow.
const NEARLY_REAL_TIME: f64 = 0.99;

pub(super) fn caveats(
    link: &Link,
    series: &Series,
    all: &[Series],
) -> impl Iterator<Item = Caveat> {
    let saying = |brief: &'static str| move |text: String| Caveat::new(brief, text);
    let seeded = match link.view().phases {
        Phases::All => "in the seeds tried",
        Phases::One | Phases::Band => "for one seed",
    };
    let caveats = [
        wrong_client(link, series).map(Caveat::aside),
        overruled(link, series, all).map(Caveat::aside),
        without_vsync(link, series).map(|note| Caveat::new("with vsync off", note)),
        unrun_client(series).map(Caveat::aside),
        on_an_edge(link, series).map(saying("a real client may step slower")),
        ideal_clock(series).map(saying("unlike the real game's steps")),
        slow_motion(series).map(saying("the game runs slow")),
        jitter(link, series).map(saying(seeded)),
        phase(link, series).map(saying("for one phase of the clock")),
        within_a_step(link, series).map(saying("the last jump is taken as one step ago")),
    ];
    caveats.into_iter().flatten()
}

/// The client that the link names, if it doesn't run the series' game.
pub(super) fn unfit_client(series: &Series) -> Option<Client> {
    let client = Client::from_value(CLIENT.given(series)?)?;
    (CLIENT.is_in(series.scope) && !client.runs(series.game)).then_some(client)
}

fn wrong_client(link: &Link, series: &Series) -> Option<Note> {
    let client = unfit_client(series)?;
    let own_game = Game::all().find(|&game| client.runs(game))?;
    let mut query = link.query.clone();
    let label = if GAME.given(series).is_none() {
        query.put(&GAME, Some(series.index), own_game.to_value());
        format!("Use game={}", own_game.word())
    } else {
        query.put(&CLIENT, Some(series.index), None);
        "Leave it out".into()
    };
    let game = series.game_name();
    Some(Note {
        text: format!(
            "The client {} doesn't run {game}, so it is not used there. It is for {}.",
            client.word(),
            own_game.profile().short_label()
        ),
        offer: Some(Offer {
            label,
            link: query.with_strays(),
        }),
    })
}

fn without_vsync(link: &Link, series: &Series) -> Option<Note> {
    const COMMONEST_DISPLAY: f64 = 60.0;
    let clock = series.clock();
    let is_changed = VSYNC.moves(series) && clock.client.ships_with_vsync() && clock.vsync == 0.0;
    is_changed.then(|| {
        let mut query = link.query.clone();
        let display = Value::Number(COMMONEST_DISPLAY);
        query.put(&VSYNC, Some(series.index), Some(display));
        Note {
            text: format!(
                "This is with vsync off, though {} ships with it on. Set vsync to your display's rate \
                 for what it does as installed.",
                clock.client.label()
            ),
            offer: Some(Offer {
                label: format!("Use a {COMMONEST_DISPLAY} Hz display"),
                link: query.with_strays(),
            }),
        }
    })
}

fn unrun_client(series: &Series) -> Option<String> {
    let client = series.get(&CLIENT);
    // A game's usual client is passed over where its steps are id's anyway.
    let matters =
        CLIENT.is_changed(series) || !FPS.is_in(series.scope) || series.clock().is_uneven();
    (CLIENT.moves(series) && client != Client::Id && matters).then(|| {
        format!(
            "The limiter of {} was read from its source, and not run. It holds for a machine that \
             keeps up, with the window in focus.",
            client.label()
        )
    })
}

fn on_an_edge(link: &Link, series: &Series) -> Option<String> {
    let clock = series.clock();
    let rates = if FPS.is_in(series.scope) {
        clock
            .is_on_an_edge()
            .then(|| format!("{} fps", clock.fps))?
    } else {
        let [min, max] = link.query.range();
        let mut swept = min?.ceil() as u32..=max? as u32;
        let is_on_one =
            CLIENT.is_changed(series) && swept.any(|fps| clock.at_fps(fps.into()).is_on_an_edge());
        is_on_one.then(|| "some of these rates".into())?
    };
    Some(format!(
        "At {rates}, microseconds decide whether {} waits one frame more for each step. Here it \
         never does.",
        clock.client.label()
    ))
}

/// Two jumps are at least a step apart.
fn within_a_step(link: &Link, series: &Series) -> Option<String> {
    let since_ms = series.get(&SINCE_JUMP_MS)?;
    let slowest = match FPS.is_in(series.scope) {
        true => series.setup(),
        false => series.setup().at_fps(link.query.range()[0]?),
    };
    let step_ms = *slowest.first_frame(false).steps.first()?;
    (f64::from(since_ms) < step_ms.round())
        .then(|| format!("Where a step is longer than since_jump_ms={since_ms}, the last jump is taken as one step ago."))
}

fn phase(link: &Link, series: &Series) -> Option<String> {
    let phases = Some(series.clock().phases()).filter(|&phases| phases > 0)?;
    let is_fixed = series.setup().rules.fixed_step_ms().is_some();
    let is_one_phase = link.view().phases != Phases::All;
    (series.view_has(Aspect::Floor) && !is_fixed && is_one_phase).then(|| {
        let mut note =
            "A live clock's figures are for one of its phases. Another seed gives another."
                .to_string();
        if has_seed_band(link, series) {
            note += &format!(" The band spans all {phases}.");
        }
        note
    })
}

/// A limiter that won't give the frame rate asked for.
fn overruled(link: &Link, series: &Series, all: &[Series]) -> Option<Note> {
    let clock = series.clock();
    let [slowest, fastest] = if FPS.is_in(series.scope) {
        series.enforced_fps()?;
        [series.asked_fps(); 2]
    } else {
        // A view without a frame rate has them all along its x axis.
        let [min, max] = link.query.range();
        [min?, max?]
    };
    let game = series.game_name();
    let (lowest_cap, highest_cap) = clock.caps().into_inner();
    let is_limited = clock.kind.is_capped() && clock.caps() != (1.0..=MAX_REAL_FPS);
    if is_limited && clock.client != Client::Id {
        let client = clock.client.label();
        let text =
            format!("The client {client} obeys only caps from {lowest_cap} to {highest_cap}.");
        let is_outside = slowest < lowest_cap || fastest > highest_cap;
        return match clock.fps {
            0.0 => Some(
                format!(
                    "The client {client} takes a cap of 0 as {}.",
                    clock.obeyed_cap()
                )
                .into(),
            ),
            _ => is_outside.then(|| text.into()),
        };
    }
    if !is_limited {
        let text = "No frame is shorter than 1 ms, so anything above 1000 fps runs as 1000.";
        return (fastest > MAX_REAL_FPS).then(|| text.to_string().into());
    }
    let game = match all.iter().any(|other| other.clock().client != Client::Id) {
        true => format!("On its original client, {game}"),
        false => game.into(),
    };
    let text = if fastest > highest_cap {
        format!("{game} stops at {highest_cap} fps, whatever is asked for.")
    } else if slowest < lowest_cap {
        format!("{game} obeys no cap below {lowest_cap} fps.")
    } else {
        return None;
    };
    let offer = lift_limit(link, series, all);
    Some(Note { text, offer })
}

/// For the series of this game alone, since another game's steps would change.
fn lift_limit(link: &Link, limited: &Series, all: &[Series]) -> Option<Offer> {
    let is_lifted = |series: &&Series| {
        let clock = series.clock();
        series.game == limited.game
            && clock.client == Client::Id
            && clock.kind == ClockKind::Cap
            && clock.fps > 0.0
    };
    let mut query = link.query.clone();
    let display = Value::Word(ClockKind::Display.word());
    for series in all.iter().filter(is_lifted) {
        query.put(&CLOCK, Some(series.index), Some(display.clone()));
    }
    (CLOCK.is_in(limited.scope) && all.iter().any(|series| is_lifted(&series))).then(|| Offer {
        label: "Lift the limit with clock=display".into(),
        link: query.with_strays(),
    })
}

fn ideal_clock(series: &Series) -> Option<String> {
    let clock = series.clock();
    if clock.kind != ClockKind::Ideal
        || series.profile().limiter.frame_time == FrameTime::Fractional
    {
        return None;
    }
    let mut real = clock;
    real.kind = ClockKind::Display;
    let real_ms = real.step_ms();
    let is_real_too = FPS.is_in(series.scope)
        && clock.jitter == 0.0
        && real_ms.fract() == 0.0
        && real_ms == clock.step_ms()
        && !series.setup().with_clock(real).splits_frames();
    (!is_real_too).then(|| {
        format!(
            "Ideal steps are a textbook's, which {} can't take. No engine does it but Quake's: \
             the others step in whole milliseconds.",
            series.game_name()
        )
    })
}

fn slow_motion(series: &Series) -> Option<String> {
    let clock = series.clock();
    let longest_ms = series.profile().limiter.longest_ms;
    let game_share = clock.step_ms() * clock.real_fps() / 1000.0;
    if FPS.is_in(series.scope) && clock.client != Client::Id {
        let client = clock.client.label();
        return (game_share < NEARLY_REAL_TIME && clock.jitter == 0.0).then(|| {
            format!("The client {client} sends less time than has passed, so the player runs slow.")
        });
    }
    let is_slowed = FPS.is_in(series.scope)
        && clock.fps >= 1.0
        && 1000.0 / clock.fps > longest_ms
        && clock.step_ms() == longest_ms;
    is_slowed.then(|| {
        let game = series.game_name();
        let longest = short(longest_ms, 0);
        format!("{game} counts no frame as more than {longest} ms, so the game slows down.")
    })
}

fn jitter(link: &Link, series: &Series) -> Option<String> {
    let clock = series.clock();
    (clock.jitter > 0.0).then(|| {
        if link.view().phases == Phases::All {
            return format!(
                "With jitter, the run that is drawn is for seed {}. The verdicts are for {} seeds from it.",
                clock.seed,
                clock.seeds()
            );
        }
        let mut note = format!("With jitter, the figures are for seed {}.", clock.seed);
        if has_seed_band(link, series) && clock.phases() == 0 {
            note += &format!(" The band spans {} seeds from it.", Clock::JITTER_SEEDS);
        }
        note
    })
}

fn has_seed_band(link: &Link, series: &Series) -> bool {
    link.view().phases == Phases::Band && !is_optimal(series)
}
