//! What a setting is, the settings that views share, and a series' values of them.

pub mod common;
mod declaration;
mod drawn;
mod evidence;
mod form;
mod kind;
mod labels;
mod places;
mod series;
mod setting;
mod setup;
mod several;
mod spelling;
mod value;

pub use declaration::{Declaration, Place, Switch};
pub use drawn::MAX_COORDINATE;
pub(crate) use drawn::is_list_of_outlines;
pub use evidence::{how_checked, how_it_was_checked};
pub use form::{AxisRange, Form};
pub use kind::{Kind, Misfit, Names, Slider, excerpt, without_punctuation};
pub use labels::{changed_settings, label_all, shared_circumstance};
pub use places::MapName;
pub use series::{Aspect, MAX_SERIES, Scope, Series};
pub use setting::{AnySetting, Objection, Setting, SettingRef};
pub use setup::MAX_REAL_FPS;
pub use several::read_marks;
pub use spelling::guesses;
pub use value::{Choice, SettingType, Value};
