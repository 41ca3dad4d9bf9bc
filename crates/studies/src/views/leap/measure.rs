use std::sync::Arc;

use hangtime_core::Vec3;
use hangtime_lab::{
    Ends, Gait, Keys, Leap, LeapRun, LeapSearch, MapPlace, Setup, Style, Technique, Unfit, Work,
};
use hangtime_links::common::{CIRCLE, style_of};
use hangtime_links::{Series, Setting};
use hangtime_map::Map;

use super::settings::{FROM, TO};
use crate::views::shared::grade::Grade;
use crate::views::shared::in_map::setup_in;

/// A miss is followed for this long, to show what becomes of it.
const FALL_MS: f64 = 500.0;

/// The technique that earns each grade, from the easiest.
pub(super) const TECHNIQUES: [(Grade, Technique); 3] = [
    (Grade::Plain, Technique::PLAIN),
    (
        Grade::Strafing,
        Technique {
            style: Style::Best,
            circles: false,
        },
    ),
    (
        Grade::Circle,
        Technique {
            style: Style::Best,
            circles: true,
        },
    ),
];

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub setup: Setup,
    pub ends: Result<Ends, Lack>,
    /// The floor under each place that has been given, and is fit.
    pub places: [Option<Vec3>; 2],
    /// The search by the series' own technique.
    pub own: LeapSearch,
    /// A human's, once they have been run. The search's best is then the first.
    pub tries: Option<Vec<LeapRun>>,
    /// `None` until it is known.
    pub grade: Option<Grade>,
    /// How many runs were stepped for the grade, besides its own.
    pub other_runs: usize,
    /// Whether a series that misses could walk round. It is looked for last.
    pub has_a_way_round: bool,
    /// Whether its nearest miss comes down on another floor, from which it could walk there.
    pub lands_beside: bool,
}

/// Why a series has no leap to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lack {
    /// Its game has maps of another format.
    Format,
    /// The first place (0) or the second has yet to be given.
    Place(usize),
    /// No player can stand at one of them.
    Floor(usize, Unfit),
}

impl<'a> Row<'a> {
    pub fn new(series: &'a Series, map: &Arc<Map>) -> Self {
        let setup = setup_in(map, series);
        let place = MapPlace::new(map, &setup);
        let floor = |end: usize, setting: &Setting<Option<[f64; 3]>>| {
            let given = series.get(setting).ok_or(Lack::Place(end))?;
            let point = given.map(|part| part as f32).into();
            let floor = match end {
                0 => place.floor_or_pad_under(point),
                _ => place.floor_under(point),
            };
            floor.map_err(|unfit| Lack::Floor(end, unfit))
        };
        let [from, to] = [floor(0, &FROM), floor(1, &TO)];
        let ends = match series.profile().moves_in_maps() {
            true => from.and_then(|from| Ok(Ends::new(place, from, to?))),
            false => Err(Lack::Format),
        };
        Self {
            series,
            setup,
            grade: ends.is_err().then_some(Grade::Beyond),
            ends,
            places: [from.ok(), to.ok()],
            own: LeapSearch::new(Technique {
                style: style_of(series),
                circles: series.get(&CIRCLE),
            }),
            tries: None,
            other_runs: 0,
            has_a_way_round: false,
            lands_beside: false,
        }
    }

    /// The run on show: one that lands, or else a miss.
    pub fn run(&self) -> Option<&LeapRun> {
        self.own.best.as_ref()
    }

    pub fn landed(&self) -> Option<&LeapRun> {
        self.run().filter(|run| run.landing.is_some())
    }

    pub fn is_human(&self) -> bool {
        self.own.technique.style.is_human()
    }

    pub fn tries_made(&self) -> Option<usize> {
        let tries = self.tries.as_ref()?;
        Some(tries.iter().filter(|run| run.landing.is_some()).count())
    }

    pub fn is_a_walk(&self) -> bool {
        self.run().is_some_and(LeapRun::is_a_walk)
    }

    pub fn is_from_a_pad(&self) -> bool {
        self.ends.as_ref().is_ok_and(|ends| ends.is_from_a_pad)
    }

    /// Whether a pad gets the player there with no keys held.
    pub fn coasts(&self) -> bool {
        self.landed().is_some_and(LeapRun::coasts)
    }

    /// The grade that its own technique would earn by landing.
    pub fn own_grade(&self) -> Grade {
        match self.own.technique {
            Technique::PLAIN => Grade::Plain,
            Technique { circles: false, .. } => Grade::Strafing,
            Technique { circles: true, .. } => Grade::Circle,
        }
    }

    pub async fn glance(&mut self, work: &Work) {
        let Ok(ends) = &self.ends else { return };
        self.own
            .glance(&Leap {
                ends,
                setup: &self.setup,
                work,
            })
            .await;
        self.note_any_plain_landing();
    }

    /// The rest of the search by its own technique.
    pub async fn search(&mut self, work: &Work) {
        let Ok(ends) = &self.ends else { return };
        let setup = &self.setup;
        let leap = Leap { ends, setup, work };
        match self.is_human() {
            true => self.tries = Some(self.own.practise(&leap).await),
            false => self.own.complete(&leap).await,
        }
        self.note_any_plain_landing();
    }

    /// Finds the easiest technique that lands, for a player who sheds any handicap.
    pub async fn judge(&mut self, work: &Work) {
        let (Ok(ends), None) = (&self.ends, self.grade) else {
            return;
        };
        let setup = unhindered(self.setup);
        let leap = Leap {
            ends,
            setup: &setup,
            work,
        };
        let fresh;
        let plain = match (setup == self.setup, self.own.technique, &self.own.plain) {
            (true, Technique::PLAIN, _) => &self.own,
            (true, _, Some(plain)) => plain,
            _ => {
                fresh = LeapSearch::by_plain_run(&leap).await;
                self.other_runs += fresh.runs();
                &fresh
            }
        };
        let mut grade = if self.own.has_landed() || self.tries_made() > Some(0) {
            self.own_grade()
        } else {
            Grade::Beyond
        };
        for (earned, technique) in TECHNIQUES {
            if earned >= grade {
                break;
            }
            let mut search = LeapSearch::new(technique);
            if technique != Technique::PLAIN {
                search.glance(&leap).await;
                search.follow(&leap, plain).await;
                self.other_runs += search.runs();
            }
            if search.has_landed() || plain.has_landed() {
                grade = earned;
            }
        }
        self.grade = Some(grade);
    }

    fn note_any_plain_landing(&mut self) {
        if self.own.has_landed()
            && (self.own_grade() == Grade::Plain || self.is_a_walk() || self.coasts())
        {
            self.grade = Some(Grade::Plain);
        }
    }
}

/// All but humans are shown on one line, where they can be. Those that miss are followed down.
pub(super) async fn align(rows: &mut [Row<'_>], work: &Work) {
    let machines = rows.iter().filter(|row| !row.is_human());
    let leaps = Vec::from_iter(machines.filter_map(|row| {
        let (ends, setup) = (row.ends.as_ref().ok()?, &row.setup);
        Some((Leap { ends, setup, work }, &row.own))
    }));
    let tries = Vec::from_iter(leaps.iter().map(|(leap, own)| (leap, *own)));
    let landed = LeapSearch::best_to_share(&tries);
    for row in rows {
        let Ok(ends) = &row.ends else { continue };
        if let Some(landed) = landed.as_ref().filter(|_| !row.is_human()) {
            row.own.copy(
                &Leap {
                    ends,
                    setup: &row.setup,
                    work,
                },
                landed,
            );
        }
        if row.own.has_landed() {
            row.grade = row.grade.min(Some(row.own_grade()));
            continue;
        }
        row.has_a_way_round = ends.has_a_way_round();
        if let Some(run) = row
            .own
            .best
            .as_mut()
            .filter(|run| !run.track.last().on_ground)
        {
            run.track = run
                .track
                .followed(&row.setup, Keys::None, FALL_MS, work)
                .await;
        }
        let miss = row
            .own
            .best
            .as_ref()
            .map(|run| [run.track.body(0), run.track.last()]);
        row.lands_beside = miss.is_some_and(|[start, end]| {
            end.on_ground && ends.has_a_way_from(end.origin) && !ends.has_a_way_from(start.origin)
        });
    }
}

fn unhindered(mut setup: Setup) -> Setup {
    setup.keys = Keys::Diagonal;
    setup.gait = Gait::Run;
    setup.sprint = true;
    setup
}
