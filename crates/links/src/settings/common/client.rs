//! The program that a game is played on.

use hangtime_lab::{Client, ClockKind};

use super::clock::CLOCK;
use crate::choices;
use crate::settings::{Aspect, Choice, Setting};

pub static CLIENT: Setting<Client> = Setting::choice("client", "Client")
    .help("Whose frame limiter makes the steps. Each was read from its source, and not run.")
    .derived("id; etlegacy in etlegacy", |series| {
        Client::usual(series.game)
    })
    .acts_when(|series| series.get(&CLOCK) != ClockKind::Ideal)
    .allows(|series, client| client.runs(series.game))
    .phrased(|client| (client == Client::Id).then(|| "original client".into()))
    .in_sentences(|client| match client {
        Client::Id => "on the original client".into(),
        _ => format!("on {}", client.label()),
    })
    .common(&[Aspect::Clock])
    .place(super::clock::GROUP);

choices!(Client {
    Id => ("id", "The original"),
    Ioquake3 => ("ioquake3", "ioquake3"),
    Quake3e => ("quake3e", "Quake3e"),
    Cnq3 => ("cnq3", "CNQ3"),
    EtLegacy => ("etlegacy", "ET: Legacy"),
    Q2pro => ("q2pro", "Q2PRO"),
    Yamagi => ("yamagi", "Yamagi"),
    YamagiSync => ("yamagi-sync", "Yamagi (sync)"),
    EzQuake => ("ezquake", "ezQuake"),
    Fte => ("fte", "FTEQW"),
    QuakeSpasm => ("quakespasm", "QuakeSpasm"),
    Ironwail => ("ironwail", "Ironwail"),
    VkQuake => ("vkquake", "vkQuake"),
    Qss => ("qss", "QuakeSpasm-Spiked"),
});
