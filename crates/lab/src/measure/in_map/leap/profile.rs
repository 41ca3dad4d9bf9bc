//! A leap's side profile, as a course that needs no map.

use super::{Leap, LeapSearch};
use crate::measure::Course;
use crate::outline::Outline;
use crate::setup::Setup;

/// The player starts at a run, this far before the edge.
const RUN_UP: f64 = 96.0;
/// How much of each floor the course has, behind the start and beyond the gap.
const FLOOR: f64 = 96.0;

impl Leap<'_> {
    /// Each player's course, with a jump that finishes it if they have one. It is `None` unless those who finish
    /// from any take-off are the ones whose searches have landed.
    pub(crate) async fn as_courses(tries: &[(Leap<'_>, LeapSearch)]) -> Option<Vec<Course>> {
        let ground = tries.first()?.0.profile()?;
        let mut courses = Vec::new();
        for (leap, search) in tries {
            let mut course = Course {
                style: search.technique.style,
                ..Course::over(ground.clone())
            };
            let setup = leap.setup.along_x(Setup::run_speed_of(
                leap.setup.profile(),
                &leap.setup.rules,
                leap.setup.sprint,
            ));
            let best = course.take_offs(0, &setup, leap.work).await.best();
            if search.technique.circles || best.is_some() != search.has_landed() {
                return None;
            }
            course.jumps_at.extend(best.map(|best| best.at));
            courses.push(course);
        }
        let shown = courses
            .iter()
            .find(|it| !it.jumps_at.is_empty())?
            .jumps_at
            .clone();
        for course in courses.iter_mut().filter(|it| it.jumps_at.is_empty()) {
            course.jumps_at.clone_from(&shown);
        }
        Some(courses)
    }

    /// Two level floors, as far apart as the brinks are along the line between the places.
    fn profile(&self) -> Option<Outline> {
        let (ends, width) = (self.ends, 2.0 * f64::from(self.setup.profile().half_width));
        let across = ends.far.brink - ends.near.brink;
        let gap = match ends.is_at_a_wall() && ends.is_a_ledge() {
            true => 0.0,
            false => (across.level_length() + width).round(),
        };
        let rise = (f64::from(across.z) * 8.0).round() / 8.0;
        let floors = Outline::brink(RUN_UP, 0.0).then_floor(gap, rise);
        (!ends.is_from_a_pad).then(|| floors.ending_at([-FLOOR, RUN_UP + gap + FLOOR]))
    }
}
