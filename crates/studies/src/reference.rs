//! The settings table as reference text.

use crate::series::Series;
use crate::settings::{SETTINGS, Setting, Usual};
use crate::views::VIEWS;

/// For the command line's help.
pub fn settings_help() -> String {
    let entry = |setting: &'static Setting| {
        let (name, help, allowed) = (setting.name, setting.help, setting.allowed());
        format!(
            "  {name:16} {help}\n  {:16} Takes {allowed}. Default: {}.\n",
            "",
            default(setting)
        )
    };
    SETTINGS.iter().map(entry).collect()
}

/// For `docs/links.md`.
pub fn settings_markdown() -> String {
    let mut table =
        "| setting | meaning | values | default | views |\n| --- | --- | --- | --- | --- |\n"
            .to_string();
    for setting in SETTINGS {
        let names: Vec<_> = [setting.name]
            .iter()
            .chain(setting.aliases)
            .map(|name| format!("`{name}`"))
            .collect();
        let unit = if setting.unit.is_empty() {
            String::new()
        } else {
            format!(" ({})", setting.unit)
        };
        let list = if setting.takes_list { "" } else { "; no list" };
        let (help, allowed, default, views) = (
            setting.help,
            setting.allowed(),
            default(setting),
            views(setting),
        );
        table += &format!(
            "| {} | {help} | {allowed}{unit}{list} | {default} | {views} |\n",
            names.join(", ")
        );
    }
    table
}

fn default(setting: &'static Setting) -> String {
    let of_game = |name| {
        let game = Setting::named("game");
        Series::new(
            &VIEWS[0],
            0,
            game.read(name)
                .ok()
                .flatten()
                .map(|value| (game, value))
                .into_iter()
                .collect(),
        )
    };
    let spelled = |series: &Series| {
        series
            .default(setting)
            .map_or("none".into(), |value| value.to_string())
    };
    match setting.default {
        Usual::Derived(words, _) => words.into(),
        Usual::Rule => {
            let games: Vec<_> = Setting::named("game")
                .choices()
                .into_iter()
                .map(|(name, _)| of_game(name))
                .collect();
            let mut games = games.iter().filter(|series| !series.lacks_rule(setting));
            let usual = games.next().map(spelled).unwrap_or_default();
            let others = games.filter(|series| spelled(series) != usual);
            let others: String = others
                .map(|series| format!("; {} in {}", spelled(series), series.profile().name))
                .collect();
            usual + &others
        }
        _ => spelled(&of_game("default")),
    }
}

fn views(setting: &Setting) -> String {
    let names = |wanted: bool| -> Vec<_> {
        VIEWS
            .iter()
            .filter(|view| setting.is_in(view) == wanted)
            .map(|view| view.name)
            .collect()
    };
    match (names(true), names(false)) {
        (_, others) if others.is_empty() => "all".into(),
        (own, others) if others.len() < own.len() => format!("not {}", others.join(", ")),
        (own, _) => own.join(", "),
    }
}
