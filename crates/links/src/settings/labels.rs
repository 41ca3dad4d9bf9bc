//! Settings in words: each series' label, and the line under a picture.

use super::common::{FPS, GAME, GAMES, MAP, STEP};
use super::series::{Aspect, Series};
use super::setting::{AnySetting, SettingRef};
use super::value::Value;

/// Names each series by what sets it apart from the others, or where nothing does, by the setting
/// that lists them.
pub fn label_all(all: &mut [Series], settings: &[SettingRef], listed: impl FnOnce() -> SettingRef) {
    let is_varied = |setting: &SettingRef| {
        let differs = |series| setting.value(series) != setting.value(&all[0]);
        !setting.is_presentation
            && all.iter().any(|series| setting.is_changed(series))
            && all.iter().any(differs)
    };
    let varied: Vec<_> = settings.iter().copied().filter(is_varied).collect();
    let listed = (varied.is_empty() && all.len() > 1).then(listed);
    let is_one_game = all.iter().all(|series| series.game == all[0].game);
    let mut names = Vec::new();
    for series in all {
        let naming = listed.map_or_else(|| naming(series, &varied), |listed| vec![listed]);
        let (name, circumstance) = match series.own_label() {
            Some(own) if is_one_game || own.contains(series.game_name()) => {
                (own.clone(), format!("for {own}"))
            }
            Some(own) => (own.clone(), format!("for {own} in {}", series.game_name())),
            None => (
                name(series, &naming, varied.is_empty()),
                circumstances(series, &naming),
            ),
        };
        let twin = match names.iter().filter(|earlier| **earlier == name).count() {
            0 => String::new(),
            twins => format!(" ({})", twins + 1),
        };
        let enforced = series.enforced_remark();
        series.name = format!("{name}{twin}");
        series.label = match series.own_label() {
            Some(_) => series.name.clone(),
            None => format!("{name}{twin}{enforced}"),
        };
        series.circumstance = format!("{circumstance}{twin}{enforced}");
        series.is_known_by_rate = matches!(naming[..], [only] if only.name == FPS.name)
            && series.own_label().is_none()
            && enforced.is_empty();
        names.push(name);
    }
}

/// "with gravity 400 and haste": what the link changes for all its series alike, or else nothing.
/// The game, the frame rate and the settings in `said` are left out.
pub fn shared_circumstance(all: &[Series], settings: &[SettingRef], said: &[SettingRef]) -> String {
    let is_said = |setting: &SettingRef| {
        let mut names = said
            .iter()
            .map(|said| said.name)
            .chain([GAME.name, FPS.name, STEP.name]);
        names.any(|name| name == setting.name)
    };
    let is_shared = |setting: &SettingRef| {
        let is_alike = |series| setting.value(series) == setting.value(&all[0]);
        !setting.is_presentation
            && all.iter().any(|series| setting.is_changed(series))
            && all.iter().all(is_alike)
    };
    let mut shared = settings.to_vec();
    shared.retain(|setting| !is_said(setting) && is_shared(setting));
    circumstances(&all[0], &shared)
}

/// The settings that a series is known by.
fn naming(series: &Series, varied: &[SettingRef]) -> Vec<SettingRef> {
    let mut naming = varied.to_vec();
    naming.retain(|setting| setting.moves(series));
    if varied.len() > 1 {
        naming.retain(|&setting| !goes_without_saying(setting, series));
    }
    if naming.is_empty() {
        naming.push(if FPS.is_in(series.scope) { &FPS } else { &GAME });
    }
    naming
}

fn name(series: &Series, naming: &[SettingRef], is_like_all_others: bool) -> String {
    let mut phrases: Vec<_> = naming
        .iter()
        .map(|&setting| phrase(setting, series))
        .collect();
    if is_like_all_others && GAME.is_changed(series) && FPS.is_in(series.scope) {
        phrases.insert(0, phrase(&GAME, series));
    }
    phrases.join(", ")
}

/// "in Quake II at 60 fps with gravity 400 and haste".
fn circumstances(series: &Series, naming: &[SettingRef]) -> String {
    let mut parts = Vec::new();
    let mut follows_with = false;
    for &setting in naming {
        let part = circumstance(setting, series);
        let rest = part.strip_prefix("with ");
        parts.push(match rest {
            Some(rest) if follows_with => format!("and {rest}"),
            _ => part.clone(),
        });
        follows_with = rest.is_some();
    }
    parts.join(" ")
}

fn circumstance(setting: SettingRef, series: &Series) -> String {
    setting
        .own_circumstance(series)
        .unwrap_or_else(|| match setting.value(series) {
            Some(Value::Flag(false)) => format!("without {}", setting.label.to_ascii_lowercase()),
            _ => format!("with {}", phrase(setting, series).to_ascii_lowercase()),
        })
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
                .find(|names| names.word == word)
                .map_or(word, |names| names.label)
                .into()
        }
        Some(number @ Value::Number(_)) => format!("{name} {number}"),
        Some(other) => other.typed(),
        None => format!("no {name}"),
    }
}

/// "Quake III (VQ3) · fps 60, 125 · gravity 400": the games, the frame rate, whose default no
/// reader would know, and all else that is not at its default.
pub fn changed_settings(all: &[Series], settings: &[SettingRef]) -> String {
    let mut parts = vec![match all[0].view_has(Aspect::Games) {
        true => "Default rules".into(),
        false => each_or_one(all, &|series| phrase(&GAME, series)),
    }];
    for setting in settings {
        let is_listed =
            !setting.is_presentation && ![GAME.name, GAMES.name].contains(&setting.name);
        let is_changed = all.iter().any(|series| setting.is_changed(series));
        let is_rate = setting.name == FPS.name && all.iter().any(|series| setting.moves(series));
        let is_map = setting.name == MAP.name && setting.is_in(all[0].scope);
        if is_listed && (is_changed || is_rate || is_map) {
            let spelled = |series: &Series| match setting.value(series) {
                Some(Value::Outline(_)) => "as drawn".into(),
                Some(Value::Map(name)) => name,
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
