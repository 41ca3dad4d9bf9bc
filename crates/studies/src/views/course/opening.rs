//! Another view's place, as a link to a course.

use hangtime_lab::{Course, Keys};
use hangtime_links::common::{KEYS, PILOT, Piloting, START_SPEED};
use hangtime_links::{Declaration, SettingType, Value};

use super::VIEW;
use super::settings::{FINISH, GROUND, JUMP_AT, START_Z};
use crate::views::question::Question;

/// What one series of another view is as a course. It keeps its game, its rules and its clock.
pub(in crate::views) struct Opening {
    pub course: Course,
    pub start_speed: f64,
    pub pilot: Piloting,
    pub keys: Keys,
}

/// The question's link in this view. There is an opening for each of its series.
pub(in crate::views) fn link_to(question: &Question, openings: &[Opening]) -> String {
    link_under(None, question, openings)
}

/// The same, where a map has set the gravity.
pub(in crate::views) fn link_under(
    gravity: Option<f32>,
    question: &Question,
    openings: &[Opening],
) -> String {
    let values = |value: fn(&Opening) -> Option<Value>| openings.iter().map(value).collect();
    let lists: [(&Declaration, Vec<_>); 7] = [
        (&GROUND, values(|it| it.course.ground.clone().to_value())),
        (&START_Z, values(|it| it.course.start_z.to_value())),
        (&JUMP_AT, values(|it| it.course.jumps_at.clone().to_value())),
        (
            &FINISH,
            values(|it| {
                Some(it.course.finish)
                    .filter(|&x| x != Course::over(it.course.ground.clone()).finish)
                    .to_value()
            }),
        ),
        (&START_SPEED, values(|it| it.start_speed.to_value())),
        (&PILOT, values(|it| it.pilot.to_value())),
        (&KEYS, values(|it| it.keys.to_value())),
    ];
    question.link_with(|query| {
        let entry = query.grammar.views.iter().find(|it| it.name == VIEW.name);
        *query = query.in_view(entry.expect("a course is one of the views"));
        for (setting, list) in lists {
            query.put_each(setting, list);
        }
        if let Some(gravity) = gravity {
            query.put(
                query.grammar.named("gravity"),
                None,
                Some(Value::Number(gravity.into())),
            );
        }
        query.clear_unused();
    })
}
