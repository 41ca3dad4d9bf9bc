//! A link's written form.

use std::fmt;

use super::values::{List, Query};
use crate::settings::common::GAME;
use crate::settings::{Declaration, Series, SettingRef, Value};

impl Query {
    /// A setting with its values, as `fps=60,125`.
    pub fn written_pair(&self, setting: &Declaration) -> String {
        let spelled = |value: &Option<Value>| match value {
            Some(value) => value.to_string(),
            None => "default".into(),
        };
        let values: Vec<_> = self.list(setting).iter().map(spelled).collect();
        format!("{}={}", setting.name, values.join(","))
    }

    /// The setting that counts and names series that are all alike: the first that the link gives as
    /// a list, or else the usual one.
    pub(super) fn counting_list(&self) -> SettingRef {
        let first = self.unlabelled_series(0);
        // A sentence names the game anyway.
        let can_name = |setting: SettingRef| {
            setting.moves(&first) && !setting.is_presentation && setting.name != GAME.name
        };
        let mut lists = self.lists();
        let own = lists.find(|&(setting, list)| list.len() > 1 && can_name(setting));
        own.map_or(self.usual_list(), |(setting, _)| setting)
    }

    /// With its view, without defaults, and with one value for a list of twins. Another view's
    /// setting stays even at its default, so that the note on it does.
    fn tidied(&self) -> Self {
        let count = self.series_count();
        // A list that the view doesn't have can be longer than there are series.
        let longest = self
            .lists()
            .map(|(_, list)| list.len())
            .fold(count, usize::max);
        let all = self.first_series(longest);
        let mut tidy = self.clone();
        for (setting, list) in tidy.lists_mut().filter(|(_, list)| !list.is_empty()) {
            let is_default = |series: &Series| {
                let given = setting.given(series);
                let is_own = setting.is_in(series.scope);
                given.is_none() || (is_own && given == setting.default(series).as_ref())
            };
            if all[..count.max(list.len())].iter().all(is_default) {
                list.clear();
            } else if list.iter().all(|value| *value == list[0]) {
                list.truncate(1);
            }
        }
        *tidy.list_mut(self.grammar.view_setting) = vec![Some(Value::Word(self.view().name))];

        // Series that are all alike still need one list to say how many they are.
        let sets_apart = |(setting, list): (SettingRef, &List)| {
            list.len() > 1 && !setting.is_presentation && all.iter().any(|it| setting.moves(it))
        };
        let setting = self.counting_list();
        let names_them = setting.name != self.usual_list().name && !tidy.lists().any(sets_apart);
        if names_them || tidy.series_count() < count || tidy.takes_usual_rates() {
            let values = all[..count].iter().map(|series| setting.value(series));
            *tidy.list_mut(setting) = values.collect();
        }
        tidy
    }
}

impl fmt::Display for Query {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tidy = self.tidied();
        let given = tidy.lists().filter(|(_, list)| !list.is_empty());
        let pairs: Vec<_> = given
            .map(|(setting, _)| tidy.written_pair(setting))
            .collect();
        out.write_str(&pairs.join("&"))
    }
}
