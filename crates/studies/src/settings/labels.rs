//! Settings in words: each series' label, and the line under a picture.

use hangtime_core::Game;

use super::common::{FPS, GAME};
use super::series::Series;
use super::setting::SettingRef;
use super::value::Value;

/// Names each series by what sets it apart from the others.
pub(crate) fn label_all(all: &mut [Series], settings: &[SettingRef]) {
    let is_varied = |setting: &SettingRef| {
        let differs = |series| setting.value(series) != setting.value(&all[0]);
        all.iter().any(|series| setting.is_changed(series)) && all.iter().any(differs)
    };
    let varied: Vec<_> = settings.iter().copied().filter(is_varied).collect();
    let labels: Vec<_> = all.iter().map(|series| label(series, &varied)).collect();
    for (index, (series, label)) in all.iter_mut().zip(&labels).enumerate() {
        series.label = match labels[..index]
            .iter()
            .filter(|earlier| *earlier == label)
            .count()
        {
            0 => label.clone(),
            twins => format!("{label} ({})", twins + 1),
        };
    }
}

fn label(series: &Series, varied: &[SettingRef]) -> String {
    let mut naming = varied.to_vec();
    naming.retain(|setting| setting.moves(series));
    if varied.len() > 1 {
        naming.retain(|&setting| !goes_without_saying(setting, series));
    }
    let has_fps = FPS.is_in(series.scope);
    if naming.is_empty() {
        naming.push(if has_fps { &FPS } else { &GAME });
    }
    if series.game != Game::Quake3 && varied.is_empty() && has_fps {
        naming.insert(0, &GAME);
    }
    let phrases: Vec<_> = naming
        .iter()
        .map(|&setting| phrase(setting, series))
        .collect();
    phrases.join(", ")
}

/// Whether it is at a default of nothing.
fn goes_without_saying(setting: SettingRef, series: &Series) -> bool {
    let is_nothing = matches!(
        setting.value(series),
        Some(Value::Flag(false) | Value::Number(0.0))
    );
    is_nothing && !setting.is_changed(series)
}

/// A series' value of a setting in words: "125 fps", "Haste", "gravity 400".
fn phrase(setting: SettingRef, series: &Series) -> String {
    if let Some(phrase) = setting.own_phrase(series) {
        return phrase;
    }
    let name = setting.name.replace('_', " ");
    match setting.value(series) {
        Some(Value::Flag(true)) => setting.label.to_ascii_lowercase(),
        Some(Value::Flag(false)) => format!("{} off", setting.label.to_ascii_lowercase()),
        Some(Value::Word(word)) => {
            let mut choices = setting.kind.choices().into_iter();
            choices
                .find(|&(known, _)| known == word)
                .map_or(word, |(_, label)| label)
                .into()
        }
        Some(number @ Value::Number(_)) => format!("{name} {number}"),
        Some(Value::Text(text)) => text,
        None => format!("no {name}"),
    }
}

/// "Quake III (VQ3) · fps 60, 125 · gravity 400": the games, then all that is not at its default.
pub(crate) fn changed_settings(all: &[Series], settings: &[SettingRef]) -> String {
    let mut parts = vec![each_or_one(all, &|series| phrase(&GAME, series))];
    for setting in settings {
        let is_listed = !setting.is_presentation && setting.name != GAME.name;
        if is_listed && all.iter().any(|series| setting.is_changed(series)) {
            let spelled = |series: &Series| match setting.value(series) {
                Some(value) if setting.moves(series) => value.to_string(),
                _ => "–".into(),
            };
            parts.push(format!("{} {}", setting.name, each_or_one(all, &spelled)));
        }
    }
    parts.join(" · ")
}

/// The text of each series, or only one if they are all alike.
fn each_or_one(all: &[Series], text: &dyn Fn(&Series) -> String) -> String {
    let mut texts: Vec<_> = all.iter().map(text).collect();
    if texts.iter().all(|text| *text == texts[0]) {
        texts.truncate(1);
    }
    texts.join(", ")
}
