//! A user's recording, beside the game's replay of it. It has no link, so it is not in the list.

use hangtime_core::Body;
use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Ink, Line, Mark, Panel, Stroke, Table, escape};
use hangtime_recording::{Comparison, RecordedState, Recording, Verdict};

use super::shared::{counted, path_panel, speed_axis, time_axis};
use crate::job::Work;
use crate::sim::{Ending, Run};
use crate::study::{Answer, Projection, Study, trace};

const MOST_TITLE_LETTERS: usize = 200;

fn body(state: &RecordedState) -> Body {
    let [x, y, z, vx, vy, vz, on_ground] = state.map(|value| value as f32);
    Body {
        origin: [x, y, z].into(),
        velocity: [vx, vy, vz].into(),
        on_ground: on_ground != 0.0,
    }
}

pub(crate) async fn study(mut recording: Recording, comparison: Comparison, work: &Work) -> Study {
    let mut simulation = recording.simulation();
    let (mut bodies, mut times_ms) = (vec![simulation.body()], vec![0.0]);
    for (index, command) in recording.commands.iter().enumerate() {
        bodies.push(simulation.step(command));
        times_ms.push(times_ms[index] + command.ms);
        work.spend(2 + recording.world.len() as u64 / 16);
        work.progress(index + 1, recording.commands.len());
        work.pause().await;
    }
    let verdict = recording.check(comparison);
    let (states, datum) = (recording.states.take(), bodies[0].origin);
    let mut run = Run {
        recording,
        bodies,
        times_ms,
        ending: Ending::Finished,
        datum,
    };

    let projections: Vec<(usize, Projection)> = vec![
        (0, Run::height_by_time),
        (1, Run::speed_by_time),
        (2, Run::seen_from_above),
    ];
    let against_time = |y_axis| Panel {
        height: 0.5,
        ..Panel::new(time_axis(), y_axis)
    };
    let mut panels = vec![
        against_time(Axis::new("Height above the start", "units")),
        against_time(speed_axis()),
        path_panel(),
    ];
    let mut add_lines = |run: &Run, label: &str, ink: Ink| {
        for &(panel, project) in &projections {
            panels[panel].marks.push(Mark::Line(Line {
                dots: true,
                ..Line::new(label, ink, Stroke::Main, trace(run, project))
            }));
        }
    };
    add_lines(&run, "the game", Ink::Series(0));
    if let (Verdict::Differs(difference), Some(states)) = (&verdict, &states) {
        let in_file = std::iter::once(run.bodies[0])
            .chain(states.iter().take(run.steps()).map(body))
            .collect();
        let in_game = std::mem::replace(&mut run.bodies, in_file);
        add_lines(&run, "the file", Ink::Series(1));
        run.bodies = in_game;
        for &(panel, project) in &projections {
            panels[panel].marks.push(Mark::Label {
                ink: Ink::Bad,
                at: project(&run, difference.step),
                text: format!("step {}", difference.step),
            });
        }
    }

    let (game, steps) = (run.recording.game.profile().label, run.steps());
    let mut table = Table::new(&[
        ("series", 0),
        ("steps", 0),
        ("seconds", 3),
        ("first_difference", 0),
    ]);
    let first_difference = if let Verdict::Differs(difference) = &verdict {
        Some(difference.step)
    } else {
        None
    };
    table.rows.push(vec![
        game.into(),
        steps.into(),
        run.seconds(steps).into(),
        first_difference.into(),
    ]);
    let sentence = format!(
        "{verdict} The recording is {} of {game}, lasting {} s.",
        counted(steps, "command"),
        prose(run.seconds(steps), 3)
    );
    let about: String = run
        .recording
        .about
        .trim()
        .chars()
        .take(MOST_TITLE_LETTERS)
        .collect();

    let mut study = Study::new(
        Answer {
            sentence,
            panels,
            table,
            runs: vec![Some(run)],
            projections,
            ..Answer::default()
        },
        vec![game.into()],
    );
    study.figure.title = if about.is_empty() {
        "A recording".into()
    } else {
        escape::one_line(&about)
    };
    study.figure.settings = game.into();
    study.inspected = first_difference.map(|step| (0, step));
    study.verdict = Some(verdict);
    study
}
