//! How much of the flight the engine replays.

use hangtime_demo::{Replayed, Replays};
use hangtime_figure::number::prose;
use hangtime_figure::{Figure, Ink, Table, Unit};
use hangtime_links::how_it_was_checked;

use super::PLAYER_INK;
use super::in_map::CONTACTS;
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
    let portion = |name, ink, pairs| Portion {
        name,
        ink,
        pairs,
        percent: (all > 0).then(|| 100.0 * pairs as f64 / all as f64),
    };
    // None has the colour of a fault, since none is one.
    let exact = replays.count(Replayed::Exact) + replays.count(Replayed::ExactAgainstTheMap);
    let mut portions = vec![portion("Exact", Ink::Good, exact)];
    let met = CONTACTS.map(|(contact, .., name)| {
        portion(name, PLAYER_INK, replays.count(Replayed::Met(contact)))
    });
    portions.extend(met.into_iter().filter(|it| it.pairs > 0));
    let touched = match subject.play.is_in_its_map() {
        true => "Touched something else",
        false => "Touched something",
    };
    portions.push(portion(
        touched,
        PLAYER_INK,
        replays.count(Replayed::Touched),
    ));
    portions.push(portion(
        "Not determined",
        Ink::Guide,
        replays.count(Replayed::NotDetermined),
    ));
    let bars = Vec::from_iter(portions.iter().map(|portion| Bar {
        name: format!("{}: {}", portion.name, prose(portion.pairs as f64, 0)),
        ink: portion.ink,
        length: portion.percent.filter(|_| portion.pairs > 0),
    }));
    let scale = axis("Share of the flight", Unit::Percent).spanning(0.0, 100.0);
    let panel = bars::panel("From one snapshot in the air to the next", scale, &bars);
    let sentence = in_words(subject, replays);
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

fn in_words(subject: &Subject, replays: &Replays) -> String {
    if replays.pairs.is_empty() {
        return format!(
            "{} is never in the air for two snapshots in a row, so there is nothing to replay.",
            subject.name
        );
    }
    let [free, against, open] = [
        Replayed::Exact,
        Replayed::ExactAgainstTheMap,
        Replayed::NotDetermined,
    ]
    .map(|it| replays.count(it));
    let touched = replays.pairs.len() - free - against - open;
    let [exact, against, touched, open] =
        [free + against, against, touched, open].map(|count| prose(count as f64, 0));
    let step = match subject.play.step {
        Some(_) => String::new(),
        None => format!(" The step is unknown, so {} ms was tried.", replays.step_ms),
    };
    let (against, lack) = match subject.play.is_in_its_map() {
        true => (
            format!(
                ", {against} of them against the walls, slopes and pads of {}",
                subject.map()
            ),
            "doesn't hold",
        ),
        false => (String::new(), "holds neither the map nor"),
    };
    format!(
        "Of {} of snapshots in the air, the engine replays {exact} bit for bit{against}. \
         That leaves {touched} in which the player touched something, and {open} not determined.{step} \
         A demo {lack} most of the commands, so a pair that doesn't replay says nothing about the player.",
        counted(replays.pairs.len(), "pair"),
    )
}
