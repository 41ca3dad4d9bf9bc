//! What a player gets from each cap, where a measure alone would mislead.

use hangtime_figure::{Columns, Unit};
use hangtime_lab::{Chain, Crossing, Keys, Oddity, Plan, Setup, Style, Surface, Work};
use hangtime_links::common::KEYS;
use hangtime_links::{AnySetting, Series};

use super::caps::Caps;

/// As many as the Hops view chains, unless it is told otherwise.
const HOPS: usize = 10;
/// Rounding treats every quarter of a turn alike, so this many degrees lead furthest from a heading.
pub(super) const ASKEW: f64 = 45.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Test {
    /// The widest gap that a plain run crosses. A jump's length also counts where a frame happens to end.
    Gap,
    /// The speed after so many hops at the textbook angle. One step's gain leaves out that rounding
    /// can trap a player at one velocity.
    Hops(usize),
}

pub(super) struct Trial {
    pub test: Test,
    results: Vec<(Caps, Option<f64>)>,
    /// Caps whose uneven steps happen to give an overbounce, which no player can count on.
    pub lucky: Vec<Caps>,
}

impl Trial {
    /// `None` where a jump is no plain arc.
    pub async fn of_gaps(series: &Series, runs: &[Caps], work: &Work) -> Option<Self> {
        let setup = Some(series.setup()).filter(Setup::is_ballistic)?;
        let mut results = Vec::new();
        for &caps in runs {
            let setup = setup.at_fps(caps.to_type);
            let crossing = Crossing::plan(&setup, Style::Straight, false, 0.0, work).await;
            results.push((caps, crossing.widest_gap(0.0).await.map(f64::from)));
            work.progress(results.len(), runs.len());
        }
        Some(Self {
            test: Test::Gap,
            results,
            lucky: Vec::new(),
        })
    }

    /// On dry and level ground, `turn` degrees from the series' heading. `None` where no hop lands.
    pub async fn of_hops(series: &Series, turn: f64, runs: &[Caps], work: &Work) -> Option<Self> {
        let mut setup = series.setup();
        setup.heading += turn.to_radians();
        (setup.runway.slope, setup.runway.surface) = (0.0, Surface::Normal);
        if !KEYS.is_changed(series) {
            setup.keys = Keys::Diagonal;
        }
        if !setup.is_ballistic() {
            return None;
        }
        let (mut landings, mut lucky) = (Vec::new(), Vec::new());
        for &caps in runs {
            let setup = setup.at_fps(caps.to_type);
            let plan = Plan::new(Style::Textbook, HOPS);
            let chain = Chain::fly(&setup, &plan, work, &|_| {}).await;
            if !caps.is_steady(setup.clock()) && has_overbounce(&chain) {
                lucky.push(caps);
            }
            landings.push(landing_speeds(&chain));
            work.progress(landings.len(), runs.len());
        }
        // A chain can end early, at the edge of the world.
        let counts = landings.iter().map(Vec::len);
        let hops = counts.filter(|&count| count > 0).min()?;
        let speeds = landings.iter().map(|speeds| speeds.get(hops - 1).copied());
        Some(Self {
            test: Test::Hops(hops),
            results: runs.iter().copied().zip(speeds).collect(),
            lucky,
        })
    }

    pub fn at(&self, fps: f64) -> Option<f64> {
        let (_, result) = self.results.iter().find(|(caps, _)| caps.contains(fps))?;
        *result
    }
}

fn has_overbounce(chain: &Chain) -> bool {
    let mut oddities = chain.hops.iter().map(|hop| hop.oddity);
    oddities.any(|oddity| oddity == Some(Oddity::Overbounce))
}

fn landing_speeds(Chain { track, hops, .. }: &Chain) -> Vec<f64> {
    let landings = hops.iter().filter(|hop| hop.is_jump);
    landings
        .filter_map(|hop| Some(track.speed(hop.landing_step?)))
        .collect()
}

/// Adds a column for each kind of trial that any row has. `trials` gives a row's, and its cap.
pub(super) fn with_trials<'a, Row>(
    mut table: Columns<Row>,
    all: impl Iterator<Item = &'a Trial> + Clone,
    trials: impl Fn(&Row) -> (&'a [Trial], f64),
) -> Columns<Row> {
    let result = |row: &Row, is_gap: bool| {
        let (trials, fps) = trials(row);
        let trial = trials.iter().find(|it| (it.test == Test::Gap) == is_gap)?;
        trial.at(fps)
    };
    if all.clone().any(|trial| trial.test == Test::Gap) {
        let heading = "Widest gap by a plain run";
        table = table.column("gap", heading, Unit::Units, |row| result(row, true));
    }
    if all.into_iter().any(|trial| trial.test != Test::Gap) {
        let (heading, unit) = ("Speed after a chain of hops", Unit::UnitsPerSecond);
        table = table.column("hop_speed", heading, unit, |row| result(row, false));
    }
    table
}
