//! All the views and settings that a link can name.

use crate::settings::{Declaration, Form, Scope, SettingRef, Switch};

pub struct Grammar {
    /// The first is the default.
    pub views: Vec<ViewEntry>,
    /// The setting that names the view.
    pub view_setting: SettingRef,
    /// In the order that links are written and controls are shown.
    pub settings: Vec<SettingRef>,
    /// What tells series apart in a view that has no frame rate.
    pub usual_list: SettingRef,
}

pub struct ViewEntry {
    pub name: &'static str,
    pub form: &'static Form,
    pub scope: Scope,
}

impl Grammar {
    /// The views' own settings come between the leading common ones and the trailing.
    pub fn new(
        view_setting: SettingRef,
        forms: impl Iterator<Item = (&'static str, &'static Form)>,
        [leading, trailing]: [&[&[SettingRef]]; 2],
        usual_list: SettingRef,
    ) -> Self {
        let entry = |(name, form): (_, &'static Form)| ViewEntry {
            name,
            form,
            scope: form.scope(),
        };
        let views: Vec<_> = forms.map(entry).collect();

        let mut own: Vec<SettingRef> = Vec::new();
        for &setting in views.iter().flat_map(|view| view.form.own) {
            // Views may share one.
            if !own.iter().any(|&known| std::ptr::addr_eq(known, setting)) {
                own.insert(
                    own.partition_point(|known| known.rank <= setting.rank),
                    setting,
                );
            }
        }
        let settings = [vec![view_setting], leading.concat(), own, trailing.concat()];
        Self {
            views,
            view_setting,
            settings: settings.concat(),
            usual_list,
        }
    }

    /// The setting that a user means by this name.
    pub fn find(&self, name: &str) -> Option<SettingRef> {
        let mut settings = self.settings.iter().copied();
        settings.find(|setting| setting.name == name || setting.aliases.contains(&name))
    }

    /// The setting that a user means by this name, and its switch if the name is one.
    pub(super) fn find_or_switch(
        &self,
        name: &str,
    ) -> Option<(SettingRef, Option<&'static Switch>)> {
        let switched = |&setting: &SettingRef| {
            let switch = setting.switches.iter().find(|switch| switch.name == name)?;
            Some((setting, Some(switch)))
        };
        let plain = self.find(name).map(|setting| (setting, None));
        plain.or_else(|| self.settings.iter().find_map(switched))
    }

    /// Every name that a link may use for a setting.
    pub(super) fn all_names(&self) -> impl Iterator<Item = &'static str> {
        self.settings.iter().flat_map(|&setting| {
            let switches = setting.switches.iter().map(|switch| switch.name);
            let aliases = setting.aliases.iter().copied();
            std::iter::once(setting.name).chain(aliases).chain(switches)
        })
    }

    /// The setting that a declaration refers to.
    pub fn named(&self, name: &str) -> &'static Declaration {
        self.find(name).expect("declarations name only settings")
    }

    pub(super) fn position(&self, setting: &Declaration) -> usize {
        let position = self
            .settings
            .iter()
            .position(|known| known.name == setting.name);
        position.expect("a setting is in its view's list, or among the common ones")
    }
}
