//! Declaring a setting, and reading its value.

use std::ops::{Deref, RangeInclusive};
use std::panic::RefUnwindSafe;

use hangtime_core::{Profile, Rule};

use super::declaration::{Declaration, Place, Switch};
use super::kind::{Kind, Names, Range, Slider};
use super::series::{Aspect, Series};
use super::value::{Choice, Numeric, SettingType, Value};

/// A setting whose values are of type `T`. It is a view's own unless it is made [`Self::common`].
pub struct Setting<T> {
    declaration: Declaration,
    usual: Usual<T>,
    exists_in: fn(&Profile, T) -> bool,
    allows: fn(&Series, T) -> bool,
    objects: Option<Objects<T>>,
    phrase: fn(T) -> Option<String>,
    circumstance: Option<fn(T) -> String>,
}

type Objects<T> = fn(&Series, T) -> Option<Objection>;

/// A default. Written links leave defaults out, so none may ever change.
enum Usual<T> {
    /// The game's own value of the setting's rule, or else the type's plainest.
    Plain,
    Number(f64),
    /// In words, and worked out.
    Derived(&'static str, fn(&Series) -> T),
}

/// Why a value in the setting's range can't be run after all.
pub struct Objection {
    /// A clause that can follow "can't be that:".
    pub cause: String,
    /// What to offer instead; `None` is the default.
    pub mended: Option<Value>,
}

impl Objection {
    /// `allowed` is what a number must be, in words.
    pub fn must_be(allowed: &str, mended: Option<f64>) -> Self {
        Self {
            cause: format!("it must be {allowed}"),
            mended: mended.map(Value::Number),
        }
    }
}

impl<T: Numeric> Setting<T> {
    /// It takes only whole numbers if its type does.
    pub const fn number(
        name: &'static str,
        label: &'static str,
        range: RangeInclusive<f64>,
    ) -> Self {
        let range = Range {
            min: *range.start(),
            max: *range.end(),
            is_whole: T::IS_WHOLE,
        };
        Self::of_kind(name, label, Kind::Number(range))
    }

    pub const fn usually(mut self, default: f64) -> Self {
        self.usual = Usual::Number(default);
        self
    }

    pub const fn unit(mut self, unit: &'static str) -> Self {
        self.declaration.unit = unit;
        self
    }

    /// The part of the range that is worth dragging over.
    pub const fn slider(mut self, range: RangeInclusive<f64>, step: f64) -> Self {
        self.declaration.slider = Some(Slider {
            min: *range.start(),
            max: *range.end(),
            step,
        });
        self
    }
}

impl Setting<bool> {
    pub const fn flag(name: &'static str, label: &'static str) -> Self {
        Self::of_kind(name, label, Kind::Flag)
    }
}

impl Setting<Option<String>> {
    pub const fn text(name: &'static str, label: &'static str, most_letters: usize) -> Self {
        Self::of_kind(name, label, Kind::Text { most_letters })
    }
}

impl<T: Choice> Setting<T> {
    pub const fn choice(name: &'static str, label: &'static str) -> Self {
        let choices = || T::all().map(Names::of).collect();
        Self::of_kind(name, label, Kind::Choice(choices))
    }

    /// The games' own variables that choose between two of its words.
    pub const fn switches(mut self, switches: &'static [Switch]) -> Self {
        self.declaration.switches = switches;
        self
    }
}

impl<T> Setting<T> {
    pub const fn of_kind(name: &'static str, label: &'static str, kind: Kind) -> Self {
        Self {
            declaration: Declaration::new(name, label, kind),
            usual: Usual::Plain,
            exists_in: |_, _| true,
            allows: |_, _| true,
            objects: None,
            phrase: |_| None,
            circumstance: None,
        }
    }

    pub const fn help(mut self, help: &'static str) -> Self {
        self.declaration.help = help;
        self
    }

    /// The games' own names for it.
    pub const fn aliases(mut self, aliases: &'static [&'static str]) -> Self {
        self.declaration.aliases = aliases;
        self
    }

    /// A default that is worked out, with the words that the reference gives for it.
    pub const fn derived(mut self, words: &'static str, default: fn(&Series) -> T) -> Self {
        self.usual = Usual::Derived(words, default);
        self
    }

    /// Puts it in every view that has all of these.
    pub const fn common(mut self, needs: &'static [Aspect]) -> Self {
        self.declaration.needs = Some(needs);
        self
    }

    /// It sets this rule in the games that have it, and its default is the game's own.
    pub const fn rule(mut self, rule: Rule) -> Self {
        self.declaration.rule = Some(rule);
        self
    }

    /// Its rule can be run even in a game that doesn't let a server set it.
    pub const fn in_every_game(mut self) -> Self {
        self.declaration.is_in_every_game = true;
        self
    }

    /// Otherwise its control is hidden, and a value given for it is noted and not used.
    pub const fn acts_when(mut self, acts: fn(&Series) -> bool) -> Self {
        self.declaration.acts = acts;
        self
    }

    /// Which values a game has. Another is noted and not used.
    pub const fn exists_in(mut self, exists_in: fn(&Profile, T) -> bool) -> Self {
        self.exists_in = exists_in;
        self
    }

    /// Which values go with a series' other settings. Another is noted and not used.
    pub const fn allows(mut self, allows: fn(&Series, T) -> bool) -> Self {
        self.allows = allows;
        self
    }

    /// Which values make the whole link a bad one.
    pub const fn objects(mut self, objects: Objects<T>) -> Self {
        self.objects = Some(objects);
        self
    }

    /// How a value reads in a series' label, where the usual way won't do.
    pub const fn phrased(mut self, phrase: fn(T) -> Option<String>) -> Self {
        self.phrase = phrase;
        self
    }

    /// How a value reads in a sentence, where "with" and its label won't do: "on slick ground".
    pub const fn in_sentences(mut self, circumstance: fn(T) -> String) -> Self {
        self.circumstance = Some(circumstance);
        self
    }

    pub const fn place(mut self, place: Place) -> Self {
        self.declaration.place = place;
        self
    }

    /// It has one value for all the series, and takes no list.
    pub const fn whole_figure(mut self) -> Self {
        self.declaration.takes_list = false;
        self
    }

    /// It only says what to show, so the line of settings under a picture leaves it out.
    pub const fn presentation(mut self) -> Self {
        self.declaration.is_presentation = true;
        self
    }

    /// Editing it clears the settings of these names, whose meaning it changes.
    pub const fn resets(mut self, names: &'static [&'static str]) -> Self {
        self.declaration.resets = names;
        self
    }

    /// What its control shows while it has no value, and the view works one out.
    pub const fn stand_in(mut self, stand_in: fn(&Series) -> Option<f64>) -> Self {
        self.declaration.stand_in = stand_in;
        self
    }

    /// Its place among the views' own settings in a written link, on which the name of a
    /// downloaded image depends. Those without one come after, so a new setting needs none.
    pub const fn rank(mut self, rank: u8) -> Self {
        self.declaration.rank = rank;
        self
    }
}

impl<T: SettingType> Setting<T> {
    /// An entry for the defaults that a view changes.
    pub fn at(&self, value: T) -> (&'static str, Value) {
        let value = value.to_value().expect("a view's default is a value");
        (self.name, value)
    }

    fn default_for(&self, series: &Series) -> T {
        let named = match (self.among(&series.scope.defaults), &self.usual) {
            (Some(of_view), _) => Some(of_view.clone()),
            (None, Usual::Derived(_, derive)) => return derive(series),
            (None, Usual::Number(number)) => Some(Value::Number(*number)),
            (None, Usual::Plain) => {
                let rule = self.declaration.rule;
                rule.map(|rule| Value::of_rule(series.profile().rules.value(rule)))
            }
        };
        named
            .as_ref()
            .and_then(T::from_value)
            .unwrap_or_else(T::plainest)
    }
}

impl Series {
    /// The given value if it acts, and otherwise the default.
    pub fn get<T: SettingType>(&self, setting: &Setting<T>) -> T {
        let given = setting.given(self);
        let acting = given.filter(|value| setting.moves(self) && setting.takes(self, value));
        acting
            .and_then(T::from_value)
            .unwrap_or_else(|| setting.default_for(self))
    }
}

impl<T> Deref for Setting<T> {
    type Target = Declaration;

    fn deref(&self) -> &Declaration {
        &self.declaration
    }
}

pub type SettingRef = &'static dyn AnySetting;

/// A setting of any type, for code that treats them all alike.
pub trait AnySetting: Deref<Target = Declaration> + Sync + RefUnwindSafe {
    /// As [`Series::get`].
    fn value(&self, series: &Series) -> Option<Value>;

    fn default(&self, series: &Series) -> Option<Value>;

    /// The words for a default that is worked out.
    fn default_in_words(&self) -> Option<&'static str>;

    fn game_has(&self, profile: &Profile, value: &Value) -> bool;

    /// Whether the game has the value, and it goes with the other settings.
    fn takes(&self, series: &Series, value: &Value) -> bool;

    fn objection(&self, series: &Series) -> Option<Objection>;

    fn own_phrase(&self, series: &Series) -> Option<String>;

    fn own_circumstance(&self, series: &Series) -> Option<String>;

    fn is_changed(&self, series: &Series) -> bool {
        self.value(series) != self.default(series)
    }
}

impl<T: SettingType> AnySetting for Setting<T> {
    fn value(&self, series: &Series) -> Option<Value> {
        series.get(self).to_value()
    }

    fn default(&self, series: &Series) -> Option<Value> {
        self.default_for(series).to_value()
    }

    fn default_in_words(&self) -> Option<&'static str> {
        match self.usual {
            Usual::Derived(words, _) => Some(words),
            Usual::Plain | Usual::Number(_) => None,
        }
    }

    fn game_has(&self, profile: &Profile, value: &Value) -> bool {
        T::from_value(value).is_some_and(|value| (self.exists_in)(profile, value))
    }

    fn takes(&self, series: &Series, value: &Value) -> bool {
        self.game_has(series.profile(), value)
            && T::from_value(value).is_some_and(|value| (self.allows)(series, value))
    }

    fn objection(&self, series: &Series) -> Option<Objection> {
        self.objects?(series, series.get(self))
    }

    fn own_phrase(&self, series: &Series) -> Option<String> {
        (self.phrase)(series.get(self))
    }

    fn own_circumstance(&self, series: &Series) -> Option<String> {
        Some(self.circumstance?(series.get(self)))
    }
}
