//! How much of the flight the engine replays.

use hangtime_demo::{Replayed, Replays};
use hangtime_figure::number::prose;
use hangtime_figure::{Figure, Ink, Table, Unit};
use hangtime_links::how_it_was_checked;

use super::PLAYER_INK;
use super::subject::Subject;
use crate::views::shared::axes::axis;
use crate::views::shared::bars::{self, Bar};
use crate::views::shared::words::counted;

struct Portion {
    name: &'static str,
    ink: Ink,
    pairs: usize,
    percent: Option<f64>,
}

pub(super) fn figure(subject: &Subject, replays: &Replays) -> Figure {
    let all = replays.pairs.len();
    // None has the colour of a fault, since none is one.
    let kinds = [
        (Replayed::Exact, "Exact", Ink::Good),
        (Replayed::Touched, "Touched something", PLAYER_INK),
        (Replayed::NotDetermined, "Not determined", Ink::Guide),
    ];
    let portions = kinds.map(|(kind, name, ink)| {
        let pairs = replays.count(kind);
        let percent = (all > 0).then(|| 100.0 * pairs as f64 / all as f64);
        Portion {
            name,
            ink,
            pairs,
            percent,
        }
    });
    let bars = portions.each_ref().map(|portion| Bar {
        name: format!("{}: {}", portion.name, prose(portion.pairs as f64, 0)),
        ink: portion.ink,
        length: portion.percent.filter(|_| portion.pairs > 0),
    });
    let scale = axis("Share of the flight", Unit::Percent).spanning(0.0, 100.0);
    let panel = bars::panel("From one snapshot in the air to the next", scale, &bars);
    let sentence = in_words(subject, replays, &portions);
    let table = Table::of(portions)
        .column("outcome", "Portion", Unit::None, |portion| portion.name)
        .column("pairs", "Pairs of snapshots", Unit::None, |portion| {
            portion.pairs
        })
        .column("share", "Share", Unit::Percent, |portion| portion.percent)
        .decimals(1);
    let mut figure = subject.figure(
        "How much of the flight does the engine replay?".into(),
        sentence,
    );
    let game = subject.play.game();
    let checked = how_it_was_checked(game.profile().evidence);
    figure.settings += &format!(" · Replayed as {}: {checked}", game.profile().short_label());
    figure
        .with_panel("outcomes", panel)
        .with_table(table.finish())
}

fn in_words(subject: &Subject, replays: &Replays, [exact, touched, open]: &[Portion; 3]) -> String {
    if replays.pairs.is_empty() {
        return format!(
            "{} is never in the air for two snapshots in a row, so there is nothing to replay.",
            subject.name
        );
    }
    let count = |portion: &Portion| prose(portion.pairs as f64, 0);
    let step = match subject.play.step {
        Some(_) => String::new(),
        None => format!(" The step is unknown, so {} ms was tried.", replays.step_ms),
    };
    format!(
        "Of {} of snapshots in the air, the engine replays {} bit for bit. \
         That leaves {} in which the player touched something, and {} not determined.{step} \
         A demo holds neither the map nor most of the commands, so a pair that doesn't replay says nothing about the player.",
        counted(replays.pairs.len(), "pair"),
        count(exact),
        count(touched),
        count(open)
    )
}
