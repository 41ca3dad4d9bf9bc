//! Two places of another view, as a link to the leap between them.

use hangtime_lab::Keys;
use hangtime_links::SettingType;
use hangtime_links::common::{CAMERA, CIRCLE, KEYS, PILOT};

use super::VIEW;
use super::settings::{FROM, TO};
use crate::views::question::Question;

/// The question's link in this view. A player who `coasts` holds no keys, whatever their technique was.
pub(in crate::views) fn link_to(
    question: &Question,
    [from, to]: [[f64; 3]; 2],
    coasts: bool,
) -> String {
    question.link_with(|query| {
        // A leap might heed what this view has ignored.
        query.clear_unused();
        let entry = query.grammar.views.iter().find(|it| it.name == VIEW.name);
        *query = query.in_view(entry.expect("a leap is one of the views"));
        CAMERA.iter().for_each(|setting| query.clear(&[setting]));
        query.put(&FROM, None, from.to_value());
        query.put(&TO, None, to.to_value());
        if coasts {
            query.clear(&[&PILOT, &CIRCLE]);
            query.put(&KEYS, None, Keys::None.to_value());
        }
        query.clear_unused();
    })
}
