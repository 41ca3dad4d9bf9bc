use hangtime_core::Stage;
use hangtime_figure::{Table, Unit};
use hangtime_lab::{Jump, Setup, Track, Until};
use hangtime_links::Series;

use crate::views::question::Question;
use crate::views::shared::table::table_of;

/// A jump that hangs in the air is tabled for no more steps than this.
pub(super) const MAX_STEPS: usize = 5000;

pub(super) struct RoundedJump<'a> {
    pub series: &'a Series,
    pub setup: Setup,
    pub track: Track,
    pub steps: Vec<Step>,
}

/// One command. Where the game splits it, its error is that of all its steps.
pub(super) struct Step {
    pub number: usize,
    pub upward: f64,
    pub error: f64,
    pub error_sum: f64,
    /// The gravity that would have left this upward speed with no rounding. It is `None` from the
    /// moment that the floor, or anything else, has a say in that speed.
    pub gravity: Option<f64>,
}

impl RoundedJump<'_> {
    /// The steps on which only gravity and rounding act.
    pub fn in_free_fall(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.steps.iter().filter(|step| step.gravity.is_some())
    }
}

pub(super) async fn jumps(question: &Question) -> Vec<RoundedJump<'_>> {
    let mut jumps = Vec::new();
    for series in &question.series {
        let setup = series.setup();
        let track = Jump::fly(&setup, Until::Landing, &question.work)
            .await
            .track;
        jumps.push(RoundedJump {
            series,
            setup,
            steps: steps_of(&track, setup.gravity()),
            track,
        });
    }
    jumps
}

fn steps_of(track: &Track, gravity: f64) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut error_sum = 0.0;
    let mut seconds = 0.0;
    let mut is_free = true;
    track.observe(MAX_STEPS, &mut |number, log| {
        let body = track.body(number);
        let error = log.rounding_error()[2];
        error_sum += error;
        seconds += log.steps.iter().sum::<f64>() / 1000.0;
        let mut stops = log.collisions().chain(log.of(Stage::SpeedLimit));
        is_free &=
            !body.on_ground && stops.all(|entry| (entry.after.z - entry.before.z).abs() < 1.0);
        steps.push(Step {
            number,
            upward: body.velocity.z.into(),
            error,
            error_sum,
            gravity: (is_free && seconds > 0.0).then(|| gravity - error_sum / seconds),
        });
    });
    steps
}

pub(super) fn table(jumps: &[RoundedJump]) -> Table {
    let rows = jumps
        .iter()
        .flat_map(|jump| jump.steps.iter().map(move |step| (jump, step)));
    let speed = Unit::UnitsPerSecond;
    table_of(rows, |(jump, _)| jump.series)
        .column("step", "Step", Unit::None, |(_, step)| step.number)
        .column("ms", "Length", Unit::Milliseconds, |(jump, step)| {
            jump.track.ms(step.number) - jump.track.ms(step.number - 1)
        })
        .decimals(2)
        .column(
            "vz_exact",
            "Upward speed before rounding",
            speed,
            |(_, step)| step.upward - step.error,
        )
        .decimals(2)
        .column("vz", "Upward speed", speed, |(_, step)| step.upward)
        .decimals(2)
        .column("error", "Error", speed, |(_, step)| step.error)
        .decimals(2)
        .column("error_sum", "Error so far", speed, |(_, step)| {
            step.error_sum
        })
        .decimals(2)
        .column("height", "Height", Unit::Units, |(jump, step)| {
            jump.track.height(step.number)
        })
        .decimals(3)
        .column("time_ms", "Time", Unit::Milliseconds, |(jump, step)| {
            jump.track.ms(step.number)
        })
        .decimals(1)
        .column(
            "gravity",
            "Gravity in effect",
            Unit::Gravity,
            |(_, step)| step.gravity,
        )
        .decimals(1)
        .finish()
}
