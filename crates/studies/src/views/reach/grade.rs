//! Finding a gap's grade.

use hangtime_core::Rule;
use hangtime_lab::{Gait, Keys, Setup, Style, Track, Work, cross_by_air_jumps};

use super::task::Task;
pub(super) use crate::views::shared::grade::Grade;

const WAYS_TO_STRAFE: [Keys; 3] = [Keys::Diagonal, Keys::Forward, Keys::Strafe];

impl Grade {
    pub const ALL: [Self; 6] = [
        Self::Plain,
        Self::AirJumps,
        Self::Strafing,
        Self::Circle,
        Self::Perfect,
        Self::Beyond,
    ];

    /// `known` is a grade that has been seen to make it already.
    pub(super) async fn of(task: Task, known: Self, work: &Work) -> Self {
        for grade in Self::ALL.into_iter().filter(|&grade| grade < known) {
            if grade.makes(unhindered(task), work).await {
                return grade;
            }
        }
        known
    }

    /// The grade that a task's own pilot would earn by making it.
    pub(super) fn of_pilot(task: Task) -> Self {
        match (task.circle, task.style) {
            (false, Style::Straight) => Self::Plain,
            (false, _) => Self::Strafing,
            (true, _) if task.is_optimal => Self::Perfect,
            (true, _) => Self::Circle,
        }
    }

    async fn makes(self, task: Task, work: &Work) -> bool {
        let circling = Task {
            circle: true,
            ..task
        };
        match self {
            Self::Plain => task.is_made_in_some_phase(work).await,
            Self::AirJumps => run_by_air_jumps(task, work).await.is_some(),
            // It is tried at its very best, or "needs a circle jump" could be untrue.
            Self::Strafing => {
                is_strafed(task, work).await || is_strafed_perfectly(task, work).await
            }
            Self::Circle => is_strafed(circling, work).await,
            Self::Perfect => is_strafed_perfectly(circling, work).await,
            Self::Beyond => true,
        }
    }
}

/// Whether two tasks differ only in how they are flown, and so have one grade.
pub(super) fn are_alike(one: Task, other: Task) -> bool {
    unhindered(one) == unhindered(other)
}

/// `None` unless the game can jump in mid-air, and that gets across.
pub(super) async fn run_by_air_jumps(task: Task, work: &Work) -> Option<Track> {
    let Task {
        setup, gap, ledge, ..
    } = unhindered(task);
    match setup.jumps_in_the_air() {
        true => cross_by_air_jumps(&setup, gap, ledge, work).await,
        false => None,
    }
}

/// A plain run at the same gap, without any handicap that a player could shed.
fn unhindered(task: Task) -> Task {
    let mut setup = task.setup;
    setup.keys = Keys::Forward;
    setup.gait = Gait::Run;
    setup.hold_jump = false;
    setup.sprint = true;
    let run_speed = Setup::run_speed_of(setup.profile(), &setup.rules, true);
    setup.runway.start_speed = match task.style.is_human() && task.circle {
        true => run_speed,
        false => setup.runway.start_speed.max(run_speed),
    };
    Task {
        setup,
        style: Style::Straight,
        is_optimal: false,
        circle: false,
        ..task
    }
}

fn strafing(mut task: Task, keys: Keys, is_optimal: bool) -> Task {
    task.setup.keys = keys;
    Task {
        style: Style::Best,
        is_optimal,
        ..task
    }
}

async fn is_strafed(task: Task, work: &Work) -> bool {
    for keys in WAYS_TO_STRAFE {
        let task = strafing(task, keys, false);
        let is_made = match is_distinct(task) {
            true => task.is_made_in_some_phase(work).await,
            false => task.is_made(work).await,
        };
        if is_made {
            return true;
        }
    }
    false
}

async fn is_strafed_perfectly(task: Task, work: &Work) -> bool {
    let tasks = WAYS_TO_STRAFE.map(|keys| strafing(task, keys, true));
    for task in tasks.into_iter().filter(|&task| is_distinct(task)) {
        if task.is_made(work).await {
            return true;
        }
    }
    false
}

/// Whether its keys are worth a costly trial. Outside CPM, all keys give the same push from another yaw.
fn is_distinct(task: Task) -> bool {
    task.setup.keys == Keys::Diagonal || task.setup.profile().has(Rule::AirControl)
}
