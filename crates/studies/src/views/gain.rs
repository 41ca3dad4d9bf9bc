//! Strafe gain against speed.

use hangtime_figure::number::{fixed, prose};
use hangtime_figure::{Line, Mark, Stroke, Table};

use super::shared::{extremes, gain_axis, listed, point, speed_axis, whole_numbers, zoomable};
use super::{Example, View};
use crate::measure::air::Air;
use crate::sim::Setup;
use crate::study::{Answer, Question};

const SPEED_SPACING: f64 = 10.0;
/// The speeds that articles quote.
const QUOTED_SPEEDS: [f64; 2] = [320.0, 500.0];

pub(super) const VIEW: View = View {
    name: "gain",
    tab: "Strafing",
    question: "How fast does strafing add speed?",
    why: &[
        "In the air the game pushes you the way your keys point, but only until your speed in that direction reaches the run \
         speed. It never checks your total speed. Point the keys off to the side and there is always room for another push.",
        "The faster you go, the further to the side you must point, and the less of each push adds to your speed. So the gain \
         falls as the speed rises.",
        "Quake III then rounds your velocity to whole numbers. On some headings that adds to the push and on others it takes \
         away. The band shows the best that can be had on the luckiest and the unluckiest heading.",
    ],
    examples: &[
        Example {
            slug: "gain-125",
            label: "125 fps",
            link: "view=gain",
        },
        Example {
            slug: "gain-frame-rates",
            label: "60, 125 and 333 fps",
            link: "view=gain&fps=60,125,333",
        },
        Example {
            slug: "gain-games",
            label: "Quake III against QuakeWorld",
            link: "view=gain&game=quake3,quakeworld",
        },
        Example {
            slug: "gain-jump-held",
            label: "The cost of holding jump",
            link: "view=gain&hold_jump=0,1",
        },
    ],
    range: Some([0.0, 1500.0]),
    range_limits: [0.0, 4000.0],
    narrowest_range: SPEED_SPACING,
    study: |question| Box::pin(study(question)),
};

struct Row {
    speed: f64,
    angle: Option<f64>,
    gain: f64,
    /// The rest are with rounding, and come later.
    heading: Option<f64>,
    textbook: Option<f64>,
    range: Option<[f64; 2]>,
}

async fn study(question: &Question) -> Answer {
    let work = &question.work;
    let speeds: Vec<f64> = whole_numbers(question.range().map(|end| end / SPEED_SPACING))
        .map(|tens| f64::from(tens) * SPEED_SPACING)
        .collect();
    let setups: Vec<_> = question.series.iter().map(Setup::of).collect();
    let mut airs: Vec<_> = setups.iter().map(|setup| Air::new(setup, work)).collect();
    let mut all: Vec<Vec<Row>> = Vec::new();
    for air in &mut airs {
        let row = |&speed: &f64| {
            let (angle, gain) = air.smooth_best(speed);
            Row {
                speed,
                angle: angle.map(f64::to_degrees),
                gain,
                heading: None,
                textbook: None,
                range: None,
            }
        };
        all.push(speeds.iter().map(row).collect());
        work.pause().await;
    }
    question.preview(answer(question, &all)).await;

    for index in 0..speeds.len() {
        // Low speeds can cost far more than the rest, and would skew the estimate if they came first.
        let row_index = speeds.len() - 1 - index;
        for ((air, setup), rows) in airs.iter_mut().zip(&setups).zip(&mut all) {
            let row = &mut rows[row_index];
            row.heading = Some(air.best(row.speed, setup.heading));
            row.textbook = Some(air.textbook_mean(row.speed));
            row.range = air.best_range(row.speed).await;
            work.pause().await;
        }
        work.progress(index + 1, speeds.len());
    }
    let mut answer = answer(question, &all);
    if all.iter().flatten().any(|row| row.range.is_none()) {
        answer.notes.push("There is no band here: with split commands under these rules it would take trying every yaw on every heading.".to_string().into());
    }
    answer
}

fn answer(question: &Question, all: &[Vec<Row>]) -> Answer {
    let mut panel = zoomable(speed_axis(), gain_axis());
    let mut table = Table::new(&[
        ("series", 0),
        ("at_speed", 0),
        ("angle", 2),
        ("gain", 1),
        ("gain_heading", 1),
        ("gain_textbook", 1),
        ("gain_min", 1),
        ("gain_max", 1),
    ]);
    // The y axis is fixed from the start, with room for the band, so that it holds still when that arrives.
    let gains = extremes(all.iter().flatten().map(|row| Some(row.gain)));
    if let Some([(_, high), (_, low)]) = gains.filter(|[(_, high), _]| *high > 0.0) {
        let bands = extremes(all.iter().flatten().map(|row| Some(row.range?[1])))
            .map_or(0.0, |[(_, high), _]| high);
        panel.y = panel
            .y
            .spanning((low * 1.1).min(0.0), (high * 1.4).max(bands * 1.04));
    }
    for (series, rows) in question.series.iter().zip(all) {
        let points: Vec<_> = rows
            .iter()
            .filter_map(|row| {
                Some([row.speed, row.range?[0], row.range?[1]].map(|part| part as f32))
            })
            .collect();
        panel.marks.push(Mark::Band {
            ink: series.ink(),
            points,
            label: "best with rounding, over all headings".into(),
        });
    }
    for (series, rows) in question.series.iter().zip(all) {
        let curve = |value: fn(&Row) -> Option<f64>| {
            rows.iter()
                .map(|row| point(row.speed, value(row)))
                .collect()
        };
        if question.is_single() {
            let label = format!(
                "best with rounding, at heading {}°",
                series.number("heading")
            );
            panel.marks.push(Mark::Line(Line::new(
                &label,
                series.ink(),
                Stroke::Thin,
                curve(|row| row.heading),
            )));
            for row in rows.iter().filter(|row| QUOTED_SPEEDS.contains(&row.speed)) {
                panel.marks.push(series.label_at(
                    point(row.speed, Some(row.gain)),
                    format!("{} at {}", fixed(row.gain, 0), row.speed),
                ));
            }
        }
        panel
            .marks
            .push(Mark::Line(series.curve(curve(|row| Some(row.gain)))));
        for Row {
            speed,
            angle,
            gain,
            heading,
            textbook,
            range,
        } in rows
        {
            table.rows.push(vec![
                series.label.as_str().into(),
                (*speed).into(),
                (*angle).into(),
                (*gain).into(),
                (*heading).into(),
                (*textbook).into(),
                range.map(|range| range[0]).into(),
                range.map(|range| range[1]).into(),
            ]);
        }
    }
    Answer {
        sentence: sentence(question, all),
        panels: vec![panel],
        table,
        ..Answer::default()
    }
}

fn sentence(question: &Question, all: &[Vec<Row>]) -> String {
    let mut quoted: Vec<usize> = (0..all[0].len())
        .filter(|&index| QUOTED_SPEEDS.contains(&all[0][index].speed))
        .collect();
    if quoted.is_empty() {
        quoted.push(0);
    }
    let (first, speed) = (quoted[0], prose(all[0][quoted[0]].speed, 0));
    if let [rows] = all {
        let clock = Setup::of(&question.series[0]).clock.sentence();
        let second = quoted.get(1).map(|&index| {
            format!(
                ", and {} at {}",
                prose(rows[index].gain, 0),
                rows[index].speed
            )
        });
        let (gain, second) = (prose(rows[first].gain, 0), second.unwrap_or_default());
        return format!(
            "{clock} Before rounding, the best strafe gains {gain} units/s each second at a speed of {speed}{second}."
        );
    }
    let gains: Vec<_> = question
        .series
        .iter()
        .zip(all)
        .map(|(series, rows)| format!("{} for {}", prose(rows[first].gain, 0), series.label))
        .collect();
    format!(
        "At {speed} units/s and before rounding, the best strafe's gain each second is {}.",
        listed(&gains)
    )
}
