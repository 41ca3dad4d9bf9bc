//! A leap's side profile, as a course that needs no map.

use super::{Leap, LeapSearch, Mend, Shift};
use crate::measure::{Course, TakeOffs};
use crate::outline::Outline;
use crate::setup::Setup;

/// The player starts at a run, this far before the edge.
const RUN_UP: f64 = 96.0;
/// How much of each floor the course has, behind the start and beyond the gap.
const FLOOR: f64 = 96.0;
/// A course has one start and one heading, and so may need this much more of a mend than a map: across, and down.
const SLACK: [f64; 2] = [8.0, 2.0];

impl Leap<'_> {
    /// Each player's course, with a jump that finishes it if they have one. It is `None` unless those who finish
    /// from any take-off are the ones whose searches have landed, and the leap's mend, with a little slack, lets everyone finish.
    pub(crate) async fn as_courses(
        tries: &[(Leap<'_>, LeapSearch)],
        mend: Option<Mend>,
    ) -> Option<Vec<Course>> {
        let profile = Profile::of(&tries.first()?.0)?;
        let mut all = Vec::new();
        for (leap, search) in tries {
            let take_offs = profile.take_offs(leap, search).await;
            if search.technique.circles || take_offs.best().is_some() != search.has_landed() {
                return None;
            } else if let Some(mend) = mend {
                profile.with(mend).take_offs(leap, search).await.best()?;
            }
            all.push(take_offs);
        }
        let shared = shared_take_off(&all);
        let course = |((_, search), take_offs): (&(Leap, LeapSearch), &TakeOffs)| {
            let own = take_offs.best().map(|best| best.at);
            Course {
                jumps_at: Vec::from_iter(shared.or(own).or(take_offs.last())),
                ..profile.course(search)
            }
        };
        Some(tries.iter().zip(&all).map(course).collect())
    }
}

/// Two level floors.
#[derive(Clone, Copy)]
struct Profile {
    gap: f64,
    rise: f64,
}

impl Profile {
    /// They are as far apart as the brinks are along the line between the places.
    fn of(leap: &Leap) -> Option<Self> {
        let (ends, width) = (leap.ends, 2.0 * f64::from(leap.setup.profile().half_width));
        let across = ends.far.brink - ends.near.brink;
        (!ends.is_from_a_pad).then(|| Self {
            gap: match ends.is_at_a_wall() && ends.is_a_ledge() {
                true => 0.0,
                false => (across.level_length() + width).round(),
            },
            rise: (f64::from(across.z) * 8.0).round() / 8.0,
        })
    }

    fn with(mut self, mend: Mend) -> Self {
        let units = f64::from(mend.units);
        match mend.shift {
            Shift::Lower => self.rise -= units + SLACK[1],
            Shift::Nearer => self.gap = (self.gap - units - SLACK[0]).max(0.0),
            Shift::Further => self.gap += units,
        }
        self
    }

    fn course(self, search: &LeapSearch) -> Course {
        let floors = Outline::brink(RUN_UP, 0.0).then_floor(self.gap, self.rise);
        Course {
            style: search.technique.style,
            ..Course::over(floors.ending_at([-FLOOR, RUN_UP + self.gap + FLOOR]))
        }
    }

    async fn take_offs(self, leap: &Leap<'_>, search: &LeapSearch) -> TakeOffs {
        let setup = leap.setup;
        let speed = Setup::run_speed_of(setup.profile(), &setup.rules, setup.sprint);
        let course = self.course(search);
        course.take_offs(0, &setup.along_x(speed), leap.work).await
    }
}

/// The latest from which everyone jumps, and all finish who can.
fn shared_take_off(all: &[TakeOffs]) -> Option<f64> {
    let latest = all.iter().filter_map(TakeOffs::last).reduce(f64::min)?;
    let stretches = Vec::from_iter(all.iter().map(TakeOffs::stretches));
    let suits = |x: &f64| {
        let has_it = |[from, to]: &[f64; 2]| (from..=to).contains(&x);
        stretches
            .iter()
            .all(|own| own.is_empty() || own.iter().any(has_it))
    };
    (0..=latest as u32).rev().map(f64::from).find(suits)
}
