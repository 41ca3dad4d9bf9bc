//! Starting and stopping.

use hangtime_figure::number::prose;
use hangtime_figure::{Line, Mark, Table};

use super::shared::{Spread, counted, cut_short, speed_axis, time_axis, zoomable};
use super::{ANY_RANGE, Example, View};
use crate::job::Work;
use crate::sim::{Keys, Run, Runner, Setup, Side};
use crate::study::{Answer, Question, trace};

/// A speed has settled once it has gone this long without a new extreme of more than `SAME_SPEED`.
const QUIET_MS: f64 = 250.0;
const SAME_SPEED: f64 = 0.005;
/// A speed that is still creeping after this long is taken as it is.
const LONGEST_HOLD_MS: f64 = 20_000.0;
/// A player who has lost nothing for this long is not going to stop.
const COASTING_MS: f64 = 500.0;

pub(super) const VIEW: View = View {
    name: "run",
    tab: "Run",
    question: "How quickly do I start and stop?",
    why: &[
        "On the ground, each step first takes a share of your speed as friction, then pushes you along your keys up to the run \
         speed. The push is the stronger, so a run settles at exactly that speed.",
        "Let go and only friction is left. Below the stop speed it no longer fades, so you come to a clean halt.",
        "Slick ground and knockback turn friction off, and in Quake III weaken the push tenfold. Beside a drop, Quake doubles it.",
    ],
    examples: &[
        Example {
            slug: "run-games",
            label: "Three games",
            link: "view=run&game=quake3,quake,quake2",
        },
        Example {
            slug: "run-gaits",
            label: "Run, walk and crouch",
            link: "view=run&gait=run,walk,crouch",
        },
        Example {
            slug: "run-surfaces",
            label: "Ice and water",
            link: "view=run&surface=normal,slick,water1,water3",
        },
        Example {
            slug: "run-edge",
            label: "Quake beside a drop",
            link: "view=run&game=quake&surface=normal,edge",
        },
    ],
    range: None,
    range_limits: ANY_RANGE,
    narrowest_range: 0.001,
    study: |question| Box::pin(study(question)),
};

struct Sprint {
    run: Run,
    top_speed: f64,
    steps_to_top: usize,
    /// The last step with the keys down.
    release: usize,
    steps_to_stop: Option<usize>,
}

async fn sprint(setup: &Setup, work: &Work) -> Sprint {
    let recording = setup.recording_in(setup.world());
    let knockback_ms = f64::from(recording.start.knockback_ms);
    let mut runner = Runner::new(recording, &setup.clock, work);
    let start_speed = runner.run.speed(0);

    let (mut slowest, mut fastest, mut quiet_from) = (start_speed, start_speed, 0);
    while runner.elapsed_ms() < LONGEST_HOLD_MS
        && runner
            .step(setup.command(runner.ms, Side::Right, false))
            .is_some()
    {
        let step = runner.run.steps();
        let speed = runner.run.speed(step);
        if speed > fastest + SAME_SPEED
            || speed < slowest - SAME_SPEED
            || runner.elapsed_ms() <= knockback_ms
        {
            (slowest, fastest, quiet_from) = (slowest.min(speed), fastest.max(speed), step);
        }
        if runner.elapsed_ms() - runner.run.times_ms[quiet_from] >= QUIET_MS
            && step - quiet_from >= 3
        {
            break;
        }
        work.pause().await;
    }
    let release = runner.run.steps();
    // Uneven steps can make a settled speed flutter; its top is the highest once it has settled.
    let top_speed = ((quiet_from + 1).min(release)..=release)
        .map(|step| runner.run.speed(step))
        .fold(0.0, f64::max);
    let direction = if top_speed >= start_speed { 1.0 } else { -1.0 };
    let steps_to_top = (0..=release)
        .find(|&step| direction * (top_speed - runner.run.speed(step)) <= SAME_SPEED)
        .unwrap_or(release);

    let idle = setup.with_keys(Keys::None);
    let (mut slowest, mut slowed_at) = (f64::MAX, 0.0);
    let steps_to_stop = loop {
        let speed = runner.run.speed(runner.run.steps());
        if speed == 0.0 {
            break Some(runner.run.steps() - release);
        }
        if speed < slowest {
            (slowest, slowed_at) = (speed, runner.elapsed_ms());
        }
        if runner.elapsed_ms() - slowed_at > COASTING_MS
            || runner
                .step(idle.command(runner.ms, Side::Right, false))
                .is_none()
        {
            break None;
        }
        work.pause().await;
    };
    Sprint {
        run: runner.run,
        top_speed,
        steps_to_top,
        release,
        steps_to_stop,
    }
}

async fn study(question: &Question) -> Answer {
    let mut panel = zoomable(time_axis(), speed_axis().starting_at(0.0));
    let mut table = Table::new(&[
        ("series", 0),
        ("top_speed", 2),
        ("steps_to_top", 0),
        ("steps_to_stop", 0),
        ("ms_to_top", 1),
        ("ms_to_stop", 1),
    ]);
    let (mut sentences, mut runs) = (Vec::new(), Vec::new());
    for series in &question.series {
        let setup = Setup::of(series);
        let Sprint {
            run,
            top_speed,
            steps_to_top,
            release,
            steps_to_stop,
        } = sprint(&setup, &question.work).await;
        let curve = trace(&run, Run::speed_by_time);
        let mut spread = Spread::along(&curve);
        for clock in setup.clock.band() {
            spread.add(&trace(
                &sprint(&setup.with_clock(clock), &question.work).await.run,
                Run::speed_by_time,
            ));
        }
        panel.marks.splice(0..0, spread.mark(series));
        panel.marks.push(Mark::Line(Line {
            dots: true,
            named: false,
            ..series.curve(curve)
        }));
        panel.marks.push(series.label_at(
            run.speed_by_time(steps_to_top),
            format!("{}: {}", series.label, prose(top_speed, 1)),
        ));

        let (ms_to_top, ms_to_stop) = (
            run.times_ms[steps_to_top],
            steps_to_stop.map(|steps| run.times_ms[release + steps] - run.times_ms[release]),
        );
        let took = |steps: usize, ms: f64| match question.is_single() {
            true => format!("{} ({} s)", counted(steps, "step"), prose(ms / 1000.0, 3)),
            false => format!("{} s", prose(ms / 1000.0, 2)),
        };
        let stop = match steps_to_stop.zip(ms_to_stop) {
            Some((steps, ms)) => format!("stops in {}", took(steps, ms)),
            None => "never stops".into(),
        };
        let subject = if question.is_single() {
            setup.clock.sentence() + " The player reaches"
        } else {
            format!("{}:", series.label)
        };
        sentences.push(format!(
            "{subject} {} units/s in {}, and {stop}.{}",
            prose(top_speed, 2),
            took(steps_to_top, ms_to_top),
            cut_short(series, &run)
        ));
        table.rows.push(vec![
            series.label.as_str().into(),
            top_speed.into(),
            steps_to_top.into(),
            steps_to_stop.into(),
            ms_to_top.into(),
            ms_to_stop.into(),
        ]);
        runs.push(Some(run));
    }
    Answer {
        sentence: sentences.join(" "),
        panels: vec![panel],
        table,
        runs,
        projections: vec![(0, Run::speed_by_time)],
        ..Answer::default()
    }
}
