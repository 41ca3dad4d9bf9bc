//! One setting as the page's control for it needs it.

use hangtime_figure::number::short;
use serde::Serialize;

use crate::query::Query;
use crate::settings::common::MIN;
use crate::settings::{Kind, Place, Series, SettingRef, Slider, Value};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Control {
    name: &'static str,
    aliases: &'static [&'static str],
    label: &'static str,
    help: &'static str,
    unit: &'static str,
    kind: ControlKind,
    /// "" for the controls in plain sight; none for those that are elsewhere.
    group: Option<&'static str>,
    /// The link has chosen a value for it, and so its reader will look for it.
    is_chosen: bool,
    slider: Option<Slider>,
    /// Each word with its label, and its heading or "".
    choices: Vec<(&'static str, &'static str, &'static str)>,
    takes_list: bool,
    /// Whether the setting only says what to show.
    is_presentation: bool,
    /// It changes what `min` and `max` measure.
    changes_axis: bool,
    /// Whether an edit should go to one series rather than to all.
    per_series: bool,
    /// The series whose value stands for all: the first that the setting acts on.
    lead: usize,
    /// For each series.
    values: Vec<String>,
    /// For each series: what is used while it has no value, where that is a number.
    stand_ins: Vec<String>,
    /// For each series.
    changed: Vec<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
enum ControlKind {
    Number,
    Flag,
    Choice,
    Several,
    /// Points or places, which can be dragged in the figure.
    Drawn,
    Text,
}

impl Control {
    pub fn of(setting: SettingRef, query: &Query, all: &[Series]) -> Self {
        let spelled = |series: &Series| setting.value(series).map(|value| value.typed());
        let spelled = |series| spelled(series).unwrap_or_default();
        let stand_in = |series| (setting.stand_in)(series).map(|value| short(value, 2));
        let values: Vec<_> = all.iter().map(spelled).collect();
        let is_list = query.list(setting).len() > 1;
        let mut moved = all
            .iter()
            .filter(|series| setting.moves(series))
            .map(|series| series.index);
        let lead = moved.next().unwrap_or(0);
        let is_taken = |word| {
            let takes = |series| setting.takes(series, &Value::Word(word));
            setting.kind.is_itself_a_list() || all.iter().any(takes)
        };
        let taken = setting
            .kind
            .choices()
            .into_iter()
            .filter(|names| is_taken(names.word));
        let mut choices: Vec<_> = taken
            .map(|names| (names.word, names.label, names.group))
            .collect();
        if matches!(setting.kind, Kind::Panel) {
            choices.push(("", "All", ""));
            choices.extend(
                all[0]
                    .scope
                    .panels
                    .iter()
                    .map(|&(id, label)| (id, label, "")),
            );
        }
        Self {
            name: setting.name,
            aliases: setting.aliases,
            label: setting.label,
            help: setting.help,
            unit: setting.unit,
            kind: match setting.kind {
                Kind::Number(_) => ControlKind::Number,
                Kind::Flag => ControlKind::Flag,
                Kind::Choice(_) | Kind::Panel => ControlKind::Choice,
                Kind::Several(_) => ControlKind::Several,
                Kind::Outline | Kind::Places => ControlKind::Drawn,
                Kind::Text { .. } | Kind::Marks | Kind::Columns | Kind::Map | Kind::Position => {
                    ControlKind::Text
                }
            },
            group: match setting.place {
                Place::Main => Some(""),
                _ if query.view().form.featured.contains(&setting.name) => Some(""),
                Place::More(group) => Some(group),
                Place::Figure | Place::Elsewhere => None,
            },
            is_chosen: all.iter().any(|series| setting.is_changed(series))
                && !query.is_as_opened(setting),
            slider: setting.slider,
            choices,
            takes_list: setting.takes_list,
            is_presentation: setting.is_presentation,
            changes_axis: setting.resets.contains(&MIN.name),
            stand_ins: all
                .iter()
                .map(|series| stand_in(series).unwrap_or_default())
                .collect(),
            per_series: is_list || moved.any(|index| values[index] != values[lead]),
            lead,
            values,
            changed: all
                .iter()
                .map(|series| setting.is_changed(series))
                .collect(),
        }
    }
}
