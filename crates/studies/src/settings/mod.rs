//! Settings, each declared once: in `common`, or in the view that it belongs to.
//!
//! A declaration drives reading and writing links, the page's controls, the command line's help,
//! the reference page and the property tests. Code reads one by its type, as
//! `series.get(&GAIT)`.

pub(crate) mod common;
mod declaration;
mod evidence;
mod form;
mod kind;
mod labels;
mod series;
mod setting;
mod setup;
mod several;
mod spelling;
mod value;

pub(crate) use declaration::{Declaration, Place, Switch};
pub(crate) use evidence::{how_checked, how_it_was_checked};
pub(crate) use form::{AxisRange, Form};
pub(crate) use kind::{Kind, Misfit, Slider, excerpt, without_punctuation};
pub(crate) use labels::{changed_settings, label_all};
pub(crate) use series::{Aspect, MOST_SERIES, Scope, Series, game_name};
pub(crate) use setting::{AnySetting, Objection, Setting, SettingRef};
pub(crate) use setup::FASTEST_FPS;
pub(crate) use several::read_marks;
pub(crate) use spelling::guesses;
pub(crate) use value::{Choice, SettingType, Value, choices};
