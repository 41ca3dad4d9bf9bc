//! The settings that people play on, by the names that they know them by.

use serde::Serialize;

use crate::query::Grammar;
use crate::settings::common::{CLIENT, GAME};
use crate::settings::{Series, SettingRef};

/// Each is a heading, a name, and the settings that differ from its game's defaults.
const STARTING_POINTS: [(&str, &str, &str); 7] = [
    ("DeFRaG", "DeFRaG server, VQ3", "game=quake3&pmove_fixed=1"),
    ("DeFRaG", "DeFRaG server, CPM", "game=cpm&pmove_fixed=1"),
    ("OpenArena", "Accurate", "game=openarena"),
    (
        "OpenArena",
        "Framerate dependent",
        "game=openarena&snap=nearest",
    ),
    (
        "OpenArena",
        "Fixed framerate 125Hz",
        "game=openarena&snap=nearest&pmove_fixed=1&pmove_msec=8",
    ),
    (
        "OpenArena",
        "Fixed framerate 91Hz",
        "game=openarena&snap=nearest&pmove_fixed=1",
    ),
    ("Enemy Territory", "ET: Legacy as it ships", "game=etlegacy"),
];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StartingPoint {
    heading: &'static str,
    label: &'static str,
    /// The edit that leads to it: its own settings, and the default of each other that is in the way.
    changes: Vec<(&'static str, &'static str)>,
    /// For each series: whether it is there already.
    is_current: Vec<bool>,
}

impl Grammar {
    /// Where a reader can start from, with the edit that takes these series there.
    pub fn starting_points(&self, all: &[Series]) -> Vec<StartingPoint> {
        let is_given = |setting: &&SettingRef| {
            (setting.rule.is_some() || setting.name == CLIENT.name)
                && all.iter().any(|series| setting.given(series).is_some())
        };
        let given: Vec<_> = self.settings.iter().filter(is_given).copied().collect();
        let present: Vec<_> = all.iter().map(|series| spelled(series, &given)).collect();
        let point = |(heading, label, link): (_, _, &'static str)| {
            let mut changes: Vec<_> = given
                .iter()
                .map(|setting| (setting.name, "default"))
                .collect();
            changes.extend(link.split('&').filter_map(|pair| pair.split_once('=')));
            StartingPoint {
                heading,
                label,
                changes,
                is_current: present.iter().map(|present| present == link).collect(),
            }
        };
        STARTING_POINTS.map(point).into()
    }
}

/// A series' game and changed rules, as the list above has them.
fn spelled(series: &Series, given: &[SettingRef]) -> String {
    let mut link = format!("{}={}", GAME.name, series.profile().name);
    for setting in given
        .iter()
        .filter(|setting| setting.rule.is_some() && setting.is_changed(series))
    {
        link.extend(
            setting
                .value(series)
                .map(|value| format!("&{}={value}", setting.name)),
        );
    }
    link
}
