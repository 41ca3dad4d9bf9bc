//! A strafe efficiency beside those of one practised DeFRaG player's 497 finished runs. They are not the population's.

use hangtime_demo::{Part, Physics};

/// The efficiencies that 10, 25, 50, 75 and 90% are below.
type Percentiles = [f64; 5];

/// In VQ3, and in CPM.
const RUNS: [Percentiles; 2] = [
    [0.14, 0.39, 0.59, 0.66, 0.77],
    [-0.07, 0.16, 0.37, 0.48, 0.57],
];
/// The same for flights that begin below each speed.
const FLIGHTS: [(f64, [Percentiles; 2]); 4] = [
    (
        500.0,
        [
            [0.28, 0.49, 0.63, 0.74, 0.83],
            [0.0, 0.13, 0.41, 0.67, 0.79],
        ],
    ),
    (
        700.0,
        [
            [0.35, 0.52, 0.62, 0.73, 0.84],
            [0.01, 0.27, 0.53, 0.69, 0.79],
        ],
    ),
    (
        1000.0,
        [
            [0.11, 0.44, 0.62, 0.76, 0.87],
            [-0.02, 0.18, 0.43, 0.63, 0.8],
        ],
    ),
    (
        f64::INFINITY,
        [
            [-0.01, 0.0, 0.22, 0.63, 0.89],
            [-0.21, 0.03, 0.29, 0.55, 0.8],
        ],
    ),
];
/// For each count of percentiles that are passed.
const RANKS: [&str; 6] = [
    "is beaten by nine in ten",
    "is beaten by three in four",
    "is beaten by half of the",
    "beats half of the",
    "beats three in four",
    "beats nine in ten",
];

/// "beats nine in ten VQ3 runs of one regular player". There is none outside DeFRaG.
pub(super) fn among_runs(efficiency: f64, part: &Part) -> Option<String> {
    let (rank, physics) = rank(efficiency, part, RUNS)?;
    Some(format!("{rank} {physics} runs of one regular player"))
}

pub(super) fn among_flights(efficiency: f64, first_speed: f64, part: &Part) -> Option<String> {
    let &(_, band) = FLIGHTS.iter().find(|&&(below, _)| first_speed < below)?;
    let (rank, physics) = rank(efficiency, part, band)?;
    Some(format!(
        "{rank} {physics} flights of one regular player at about this speed"
    ))
}

fn rank(
    efficiency: f64,
    part: &Part,
    [vq3, cpm]: [Percentiles; 2],
) -> Option<(&'static str, &'static str)> {
    let (percentiles, physics) = match part.physics {
        Physics::Vq3 if part.game == "defrag" => (vq3, "VQ3"),
        Physics::Cpm if part.game == "defrag" => (cpm, "CPM"),
        _ => return None,
    };
    let passed = percentiles.partition_point(|&theirs| theirs < efficiency);
    Some((RANKS[passed], physics))
}
