//! Values that a link gives, and that its series have no use for.

use super::values::Query;
use crate::settings::{Series, SettingRef};

impl Query {
    /// One value for all the series stays if any of them uses it.
    pub fn clear_unused(&mut self) {
        let all = self.first_series(self.series_count());
        for (setting, list) in self.lists_mut() {
            if list.len() == all.len() && setting.is_in(all[0].scope) {
                for series in all.iter().filter(|series| !uses(series, setting)) {
                    list[series.index] = None;
                }
            } else if !all.iter().any(|series| uses(series, setting)) {
                list.clear();
            }
        }
    }
}

fn uses(series: &Series, setting: SettingRef) -> bool {
    let is_taken = |value| setting.takes(series, value);
    setting.moves(series) && setting.given(series).is_some_and(is_taken)
}
