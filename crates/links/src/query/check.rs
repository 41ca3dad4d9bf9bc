//! Checking values, alone and against each other.

use hangtime_figure::Offer;

use super::values::Query;
use crate::error::LinkError;
use crate::settings::common::{MAX, MIN, Y_MAX, Y_MIN};
use crate::settings::{Declaration, Kind, Misfit, Switch, Value, excerpt};

/// The most faults, or unknown names, that are reported at once.
pub(super) const MAX_REPORTED: usize = 8;

/// Carries on past a fault, mending `query`, so that all faults are named and one fix covers them.
pub(super) struct Checker {
    pub query: Query,
    faults: Vec<String>,
    mended: Vec<&'static str>,
}

impl Checker {
    pub fn new(query: Query) -> Self {
        Self {
            query,
            faults: Vec::new(),
            mended: Vec::new(),
        }
    }

    pub fn fault(&mut self, setting: &Declaration, message: String) {
        if !self.faults.contains(&message) {
            self.faults.push(message);
        }
        if !self.mended.contains(&setting.name) {
            self.mended.push(setting.name);
        }
    }

    pub fn is_faultless(&self) -> bool {
        self.faults.is_empty()
    }

    /// The value that some text spells or, after a fault, the nearest to it.
    pub fn read_value(&mut self, setting: &Declaration, text: &str) -> Option<Value> {
        self.accept(setting, text, setting.kind.read(text, setting.unit))
    }

    /// The word that a game's own variable stands for, when it is set to this text.
    pub fn read_switch(
        &mut self,
        setting: &Declaration,
        switch: &Switch,
        text: &str,
    ) -> Option<Value> {
        match Kind::Flag.read(text, "") {
            Ok(flag) => Some(Value::Word(if flag? == Value::Flag(true) {
                switch.on
            } else {
                switch.off
            })),
            Err(_) => {
                let message = cant_be(switch.name, &excerpt(text.trim()), &must_be(Kind::Flag));
                self.fault(setting, message);
                None
            }
        }
    }

    /// As [`Self::read_value`], for text that has been read already.
    pub fn accept(
        &mut self,
        setting: &Declaration,
        text: &str,
        reading: Result<Option<Value>, Misfit>,
    ) -> Option<Value> {
        reading.unwrap_or_else(|misfit| {
            let cause = misfit.cause.unwrap_or_else(|| must_be(setting.kind));
            let message = cant_be(setting.name, &excerpt(text.trim()), &cause);
            self.fault(setting, message);
            misfit.nearest
        })
    }

    /// The query with every fault mended, and none reported.
    pub fn mended(mut self) -> Query {
        self.check();
        self.query
    }

    pub fn finish(mut self) -> Result<Query, LinkError> {
        self.check();
        if self.faults.is_empty() {
            return Ok(self.query);
        }
        let fix = Some(self.fix());
        self.faults.truncate(MAX_REPORTED);
        let warnings = self.query.warnings().into_iter();
        self.faults.extend(warnings.map(|warning| warning.text));
        Err(LinkError::BadSettings {
            settings: self.mended,
            sentences: self.faults,
            fix,
        })
    }

    fn check(&mut self) {
        self.query.fill_in_rates();
        self.check_lengths();
        self.check_series();
        self.check_range();
        self.check_span();
        self.check_y_range();
    }

    fn fix(&self) -> Offer {
        let written = self.query.to_string();
        let change = |name: &&str| {
            let mut pairs = written.split('&');
            let pair = pairs.find(|pair| pair.split('=').next() == Some(name));
            pair.map_or_else(|| format!("the default {name}"), excerpt)
        };
        let changes: Vec<_> = self.mended.iter().map(change).collect();
        let label = match changes.len() {
            1 | 2 => format!("Use {}", changes.join(" and ")),
            _ => "Mend these and keep the rest".into(),
        };
        Offer {
            label,
            link: self.query.with_strays(),
        }
    }

    /// Shorter lists are filled up with defaults, so that no value is lost.
    fn check_lengths(&mut self) {
        let lengths = self
            .query
            .lists()
            .map(|(setting, list)| (setting, list.len()));
        let lists: Vec<_> = lengths.filter(|&(_, length)| length > 1).collect();
        let Some(&(longest, count)) = lists.iter().max_by_key(|(_, length)| length) else {
            return;
        };
        for (setting, length) in lists.into_iter().filter(|&(_, length)| length != count) {
            let message = format!(
                "{} has {length} values but {} has {count}: lists must be equally long.",
                setting.name, longest.name
            );
            self.fault(setting, message);
            self.query.list_mut(setting).resize(count, None);
        }
    }

    fn check_series(&mut self) {
        let settings = &self.query.grammar.settings;
        for mut series in self.query.first_series(self.query.series_count()) {
            for &setting in settings {
                let Some(objection) = setting.objection(&series) else {
                    continue;
                };
                let value = setting.value(&series).map(|value| excerpt(&value.typed()));
                let message = match value {
                    Some(value) => cant_be(setting.name, &value, &objection.cause),
                    None => format!("{} must be given: {}.", setting.name, objection.cause),
                };
                self.fault(setting, message);
                self.query
                    .put(setting, Some(series.index), objection.mended);
                // A later objection must be to what has been mended.
                series = self.query.unlabelled_series(series.index);
            }
        }
    }

    fn check_range(&mut self) {
        let view = self.query.view();
        let limits = &view.form.x.limits;
        let (low, high) = limits.clone().into_inner();
        for (setting, end) in [&MIN, &MAX].into_iter().zip(self.query.range()) {
            if let Some(end) = end.filter(|end| !limits.contains(end)) {
                let message = format!(
                    "{} can't be \"{end}\": in view={} it must be from {low} to {high}.",
                    setting.name, view.name
                );
                self.fault(setting, message);
                self.query
                    .put(setting, None, Some(Value::Number(end.clamp(low, high))));
            }
        }
    }

    fn check_y_range(&mut self) {
        let series = self.query.unlabelled_series(0);
        let ends = series.get(&Y_MIN).zip(series.get(&Y_MAX));
        let Some((min, max)) = ends.filter(|(min, max)| min >= max) else {
            return;
        };
        let message = format!("y_min is {min} and y_max is {max}, but y_max must be the greater.");
        let swapped = [Some(max), (min > max).then_some(min)];
        for (setting, end) in [&Y_MIN, &Y_MAX].into_iter().zip(swapped) {
            self.fault(setting, message.clone());
            self.query.put(setting, None, end.map(Value::Number));
        }
    }

    /// Ends that are the wrong way round are swapped. Otherwise one is moved, the one that was not
    /// given if there is a choice.
    fn check_span(&mut self) {
        let axis = &self.query.view().form.x;
        let narrowest = axis.narrowest;
        let [Some(min), Some(max)] = self.query.range() else {
            return;
        };
        if max - min >= narrowest {
            return;
        }
        let is_given = |end: &Declaration| self.query.list(end).iter().any(Option::is_some);
        let usual_span = axis
            .usual
            .as_ref()
            .map_or(0.0, |usual| usual.end() - usual.start());
        let ends = match (is_given(&MIN), is_given(&MAX)) {
            (true, true) => axis.allowed(min, max),
            (true, false) => axis.allowed(min, min + usual_span),
            (false, _) => axis.allowed(max - usual_span, max),
        };
        let said = |end: &Declaration, value: f64| {
            let default = if is_given(end) { "" } else { " by default" };
            format!("{} is {value}{default}", end.name)
        };
        // An end that has just been mended is not the one that was typed.
        let is_as_typed = !self
            .mended
            .iter()
            .any(|name| [MIN.name, MAX.name].contains(name));
        let message = format!(
            "{} and {}, but max must be at least {narrowest} more than min.",
            said(&MIN, min),
            said(&MAX, max)
        );
        for (setting, (old, new)) in [&MIN, &MAX]
            .into_iter()
            .zip([min, max].into_iter().zip(ends))
        {
            if new != old {
                if is_as_typed {
                    self.fault(setting, message.clone());
                }
                self.query.put(setting, None, Some(Value::Number(new)));
            }
        }
    }
}

fn cant_be(name: &str, value: &str, cause: &str) -> String {
    format!("{name} can't be \"{value}\": {cause}.")
}

fn must_be(kind: Kind) -> String {
    format!("it must be {}", kind.allowed())
}
