//! What sets runs apart.

use hangtime_lab::{Failure, Incident, IncidentKind, Leaving, Obstacle};

use super::measure::{Row, Run, runs};
use crate::views::shared::numbers::greatest;
use crate::views::shared::words::shared;

/// A wall or a bounce that changes the speed by less than this decides nothing.
const MIN_CHANGE: f64 = 50.0;
/// Leaving a ramp more slowly than this upward is no launch.
const MIN_LAUNCH: f32 = 100.0;

/// Something in a run that a player would tell of, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Highlight {
    Blast,
    Overbounce,
    Skim,
    Hurt,
    RampJump,
    DoubleJump,
    ChainJump,
    Wall,
    Launch,
    AirStep,
}

/// What the sentence compares runs by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Quantity {
    Speed,
    Apex,
    Time,
    Damage,
}

impl Highlight {
    pub fn of(incident: &Incident, run: &Run) -> Option<Self> {
        let [before, after] =
            [incident.before, incident.after].map(|velocity| velocity.level_length());
        Some(match incident.kind {
            IncidentKind::Blast => Self::Blast,
            IncidentKind::Overbounce if after - before > MIN_CHANGE || after == 0.0 => {
                Self::Overbounce
            }
            IncidentKind::Skim(_) => Self::Skim,
            IncidentKind::Landing { .. } if incident.damage > 0 => Self::Hurt,
            IncidentKind::Wall(Obstacle::SteepRamp) if incident.after.z > MIN_LAUNCH => {
                Self::Launch
            }
            IncidentKind::Wall(_) if before - after > MIN_CHANGE => Self::Wall,
            IncidentKind::Step { .. } if !run.own.track.body(incident.step - 1).on_ground => {
                Self::AirStep
            }
            IncidentKind::TakeOff(Leaving::Ramp) if incident.after.z > MIN_LAUNCH => Self::Launch,
            IncidentKind::TakeOff(Leaving::RampJump) => Self::RampJump,
            IncidentKind::TakeOff(Leaving::DoubleJump) => Self::DoubleJump,
            IncidentKind::TakeOff(Leaving::ChainJump) => Self::ChainJump,
            _ => return None,
        })
    }

    /// What it changes in these runs.
    fn quantity(self, all: &[&Run]) -> Quantity {
        let is_thrown_up = |run: &&Run| run.own.apex() > run.end_speed() / 2.0;
        match self {
            Self::Blast | Self::Overbounce if all.iter().all(is_thrown_up) => Quantity::Apex,
            Self::Hurt => Quantity::Damage,
            Self::Overbounce | Self::Skim | Self::Wall | Self::Blast | Self::AirStep => {
                Quantity::Speed
            }
            Self::RampJump | Self::DoubleJump | Self::ChainJump | Self::Launch => Quantity::Apex,
        }
    }
}

impl Quantity {
    pub fn of(self, run: &Run) -> f64 {
        match self {
            Self::Speed => run.end_speed(),
            Self::Apex => run.own.apex(),
            Self::Time => run.ms() / 1000.0,
            Self::Damage => run.damage.unwrap_or(0).into(),
        }
    }
}

/// What is told of runs that all finish.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Comparison {
    /// The one that only some of the runs have, or else one that all have.
    pub highlight: Option<Highlight>,
    /// For each run: whether it has that.
    pub has_it: Vec<bool>,
    pub quantity: Quantity,
}

impl Comparison {
    pub fn of(all: &[&Run]) -> Self {
        let each: Vec<Vec<_>> = all.iter().map(|run| highlights(run).collect()).collect();
        let any = || each.iter().flatten().copied();
        // A run whose damage isn't known can't be said to be unhurt.
        let is_comparable = |highlight: &Highlight| {
            *highlight != Highlight::Hurt || all.iter().all(|run| run.damage.is_some())
        };
        let parts_them = |highlight: &Highlight| each.iter().any(|own| !own.contains(highlight));
        let comparable = || any().filter(is_comparable);
        let highlight = comparable().filter(parts_them).min().or(comparable().min());
        let own = highlight.map(|it| it.quantity(all));
        let quantity = most_telling(all, own);
        // What only some have would be taken for the cause of a difference that it has no part in.
        let highlight = highlight
            .filter(|it| !parts_them(it) || own == Some(quantity) || quantity == Quantity::Time);
        Self {
            highlight,
            has_it: each
                .iter()
                .map(|own| highlight.is_some_and(|it| own.contains(&it)))
                .collect(),
            quantity,
        }
    }
}

fn highlights(run: &Run) -> impl Iterator<Item = Highlight> {
    run.incidents.iter().filter_map(|it| Highlight::of(it, run))
}

/// The trick that every run that finishes has, and no run that fails.
pub(super) fn means_of_finishing(rows: &[Row]) -> Option<Highlight> {
    let failers = runs(rows).filter(|(row, _)| !row.finishes());

    // What happens beyond where the others fail can't be what parted them.
    let parting = failers
        .map(|(_, run)| run.own.furthest())
        .reduce(f64::max)?;
    let tricks = |run: &Run| -> Vec<_> {
        let early = run
            .incidents
            .iter()
            .filter(|it| run.own.track.progress(it.step) <= parting);
        let is_a_trick =
            |it: &Highlight| !matches!(it, Highlight::Hurt | Highlight::Wall | Highlight::AirStep);
        early
            .filter_map(|it| Highlight::of(it, run))
            .filter(is_a_trick)
            .collect()
    };
    let parts_them =
        |it: &Highlight| runs(rows).all(|(row, run)| tricks(run).contains(it) == row.finishes());
    runs(rows)
        .flat_map(|(_, run)| tricks(run))
        .filter(parts_them)
        .min()
}

/// The least and the most by which runs are too low, if all that fail do so at one ledge.
pub(super) fn shortfalls_at_one_ledge(rows: &[Row]) -> Option<[i32; 2]> {
    let shortfall = |failure| match failure {
        Failure::TooLow { x, by } => Some((x, by)),
        _ => None,
    };
    let failures = runs(rows).filter_map(|(_, run)| run.failure);
    let all: Vec<_> = failures.map(shortfall).collect::<Option<_>>()?;
    shared(all.iter().map(|(x, _)| x))?;
    let amounts = || all.iter().map(|&(_, by)| by);
    Some([amounts().min()?, amounts().max()?])
}

/// The highlight's own quantity, unless that says nothing, and another does.
fn most_telling(all: &[&Run], own: Option<Quantity>) -> Quantity {
    let spread = |quantity: Quantity| {
        let values = || all.iter().map(|run| quantity.of(run));
        let (low, high) = (
            values().fold(f64::MAX, f64::min),
            values().fold(0.0, f64::max),
        );
        Some((high - low) / high)
            .filter(|&share| share > 0.02 && (quantity == Quantity::Time || high - low >= 1.0))
    };
    let others = [Quantity::Speed, Quantity::Time, Quantity::Apex];
    let widest = greatest(others, |&quantity| spread(quantity)).map(|(quantity, _)| quantity);
    own.filter(|&own| own == Quantity::Damage || spread(own).is_some())
        .or(widest)
        .or(own)
        .unwrap_or(Quantity::Time)
}
