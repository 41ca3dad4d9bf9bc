//! Whether a gap can be crossed.

use hangtime_core::Profile;
use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Fill, Ink, Line, Mark, Panel, Point, Stroke, Table};

use super::shared::{counted, cut_short, fps_axis, listed, point, zoomable};
use super::{ANY_RANGE, Example, View};
use crate::job::Work;
use crate::measure::crossing::{Crossing, DEEPEST_LEDGE};
use crate::series::Series;
use crate::sim::{Run, Setup, Style};
use crate::study::{Answer, Question, trace};

const STRIP_FPS: [u32; 2] = [20, 1000];
/// The side view always reaches this low, so that it holds still while the platform is dragged.
const LOWEST_SHOWN: f64 = -128.0;
const EDGE_POINTS: usize = 40;

pub(super) const VIEW: View = View {
    name: "reach",
    tab: "Reach",
    question: "Can I make this jump?",
    why: &[
        "A gap can be wider than the jump is long. The player is a box 30 units wide in Quake III, and needs only a sliver of it \
         on each platform.",
        "Quake III and Quake II also step up 18 units in mid-air, just as on stairs. You can arrive below the far platform and \
         still end up on it.",
        "Every yes here is a run that was stepped to a landing, with the game's own collision. A no only means that this pilot \
         didn't make it: strafing, or a circle jump, goes further. Drag the corner of the far platform to try another.",
    ],
    examples: &[
        Example {
            slug: "reach-272",
            label: "A 272-unit gap",
            link: "view=reach&fps=60,125&gap=272",
        },
        Example {
            slug: "reach-ledge",
            label: "A 64-unit ledge",
            link: "view=reach&fps=60,125,333&gap=128&ledge=64",
        },
        Example {
            slug: "reach-pilots",
            label: "Strafing across",
            link: "view=reach&gap=350&pilot=straight,textbook,best",
        },
        Example {
            slug: "reach-circle",
            label: "A circle jump",
            link: "view=reach&gap=400&pilot=textbook&circle=0,1",
        },
    ],
    range: None,
    range_limits: ANY_RANGE,
    narrowest_range: 0.001,
    study: |question| Box::pin(study(question)),
};

/// Everything that decides a crossing.
#[derive(Clone, Copy, PartialEq)]
struct Task {
    setup: Setup,
    style: Style,
    circle: bool,
    gap: f64,
    ledge: f64,
}

struct Row<'a> {
    series: &'a Series,
    task: Task,
    run: Run,
    reachable: bool,
    widest_gap: Option<f64>,
    highest_ledge: Option<f64>,
    /// The widest gap at each of a range of ledges.
    edge: Vec<Point>,
}

/// The whole frame rates that make a crossing, as runs with both ends included.
struct Strip {
    task: Task,
    label: String,
    rates: Vec<[u32; 2]>,
}

impl Task {
    fn of(series: &Series) -> Self {
        let (gap, ledge) = (series.number("gap"), series.number("ledge"));
        Self {
            setup: Setup::of(series),
            style: Style::of(series),
            circle: series.flag("circle"),
            gap,
            ledge,
        }
    }

    fn at_fps(self, fps: u32) -> Self {
        Self {
            setup: self.setup.at_fps(fps.into()),
            ..self
        }
    }

    async fn plan<'a>(&self, deepest: f64, work: &'a Work) -> Crossing<'a> {
        Crossing::plan(&self.setup, self.style, self.circle, deepest, work).await
    }
}

async fn measure<'a>(series: &'a Series, lowest: f64, work: &Work) -> Row<'a> {
    let task @ Task { gap, ledge, .. } = Task::of(series);
    let crossing = task.plan(DEEPEST_LEDGE, work).await;
    let landed = crossing.cross(gap, ledge).await;
    let reachable = landed.is_some();
    // A crossing that was made is a floor for both answers, whatever the searches pass over.
    let at_least = |found: Option<i32>, made: f64| {
        found
            .map(f64::from)
            .into_iter()
            .chain(reachable.then(|| made.floor()))
            .reduce(f64::max)
    };
    let widest_gap = at_least(crossing.widest_gap(ledge).await, gap);
    let highest_ledge = at_least(crossing.highest_ledge(gap).await, ledge);

    let mut edge = Vec::new();
    if let Some(top) = crossing
        .highest_ledge(0.0)
        .await
        .map(f64::from)
        .filter(|&top| top > lowest)
    {
        let count = (EDGE_POINTS * 4000 / crossing.length().max(1)).clamp(2, EDGE_POINTS);
        for share in (0..=count).map(|index| index as f64 / count as f64) {
            // The edge is a parabola on its side, so these heights are evenly spaced along it.
            let ledge = top - (top - lowest) * share * share;
            edge.extend(
                crossing
                    .widest_gap(ledge)
                    .await
                    .map(|gap| point(gap.into(), Some(ledge))),
            );
        }
        edge.insert(0, point(0.0, Some(top)));
    }
    let run = landed.unwrap_or_else(|| crossing.best_try(gap, ledge));
    Row {
        series,
        task,
        run,
        reachable,
        widest_gap,
        highest_ledge,
        edge,
    }
}

async fn fill(strip: &mut Strip, round: [usize; 2], work: &Work) {
    let [lowest, highest] = STRIP_FPS;
    let count = (highest - lowest + 1) as usize;
    let mut last = None;
    for fps in lowest..=highest {
        let task = strip.task.at_fps(fps);
        let made = match last {
            Some((pace, made)) if pace == task.setup.clock.pace() => made,
            _ => task
                .plan(task.ledge, work)
                .await
                .cross(task.gap, task.ledge)
                .await
                .is_some(),
        };
        last = Some((task.setup.clock.pace(), made));
        match strip.rates.last_mut() {
            _ if !made => {}
            Some([_, end]) if *end + 1 == fps => *end = fps,
            _ => strip.rates.push([fps, fps]),
        }
        work.progress(
            round[0] * count + (fps - lowest + 1) as usize + count / 10,
            round[1] * count + count / 10,
        );
        work.pause().await;
    }
}

async fn study(question: &Question) -> Answer {
    let lowest = question
        .series
        .iter()
        .map(|series| series.number("ledge") - 32.0)
        .fold(LOWEST_SHOWN, f64::min)
        .max(DEEPEST_LEDGE);
    let (mut rows, mut strips) = (Vec::new(), Vec::<Strip>::new());
    for series in &question.series {
        rows.push(measure(series, lowest, &question.work).await);
        question.work.progress(rows.len(), question.series.len());
        // Series that differ only in frame rate share a strip.
        let task = Task::of(series).at_fps(0);
        if strips.iter().all(|strip| strip.task != task) {
            strips.push(Strip {
                task,
                label: series.label.clone(),
                rates: Vec::new(),
            });
        }
    }
    if let [strip] = strips.as_mut_slice() {
        strip.label.clear();
    }
    question
        .preview(answer(&rows, &strips, lowest, false))
        .await;
    let count = strips.len();
    for (index, strip) in strips.iter_mut().enumerate() {
        fill(strip, [index, count], &question.work).await;
    }
    let answer = answer(&rows, &strips, lowest, true);
    Answer {
        runs: rows.into_iter().map(|row| Some(row.run)).collect(),
        projections: vec![(0, Run::seen_from_the_side)],
        ..answer
    }
}

fn rate_runs(strip: &Strip) -> Vec<String> {
    strip
        .rates
        .iter()
        .map(|[first, last]| {
            if first == last {
                first.to_string()
            } else {
                format!("{first}–{last}")
            }
        })
        .collect()
}

fn answer(rows: &[Row], strips: &[Strip], lowest: f64, strips_done: bool) -> Answer {
    let mut table = Table::new(&[
        ("series", 0),
        ("reachable", 0),
        ("widest_gap", 0),
        ("highest_ledge", 0),
        ("margin", 1),
        ("frame_rates", 0),
    ]);
    for row in rows {
        let rates = strips
            .iter()
            .find(|strip| strip.task == row.task.at_fps(0))
            .map(|strip| rate_runs(strip).join(", "));
        table.rows.push(vec![
            row.series.label.as_str().into(),
            row.reachable.into(),
            row.widest_gap.into(),
            row.highest_ledge.into(),
            row.widest_gap.map(|widest| widest - row.task.gap).into(),
            rates.as_deref().filter(|rates| !rates.is_empty()).into(),
        ]);
    }
    let mut sentence = rows.iter().map(verdict).collect::<Vec<_>>().join(" ");
    if let ([strip], true) = (strips, strips_done) {
        sentence += &match rate_runs(strip).as_slice() {
            [] => " No frame rate from 20 to 1000 makes it.".into(),
            runs if runs.len() <= 8 => format!(" It can be made at {} fps.", listed(runs)),
            runs => format!(
                " It can be made in {} of frame rate, listed in the table.",
                counted(runs.len(), "range")
            ),
        };
    }
    Answer {
        sentence,
        panels: vec![side_view(rows, lowest), strip_panel(rows, strips)],
        table,
        ..Answer::default()
    }
}

fn verdict(row: &Row) -> String {
    let (label, gap) = (&row.series.label, row.task.gap);
    let verdict = match (row.reachable, row.widest_gap) {
        (true, Some(widest)) => format!(
            "{label}: yes, with {} units to spare.",
            prose((widest - gap).max(0.0), 1)
        ),
        (_, Some(widest)) if widest < gap => {
            format!(
                "{label}: not with this pilot, {} units short.",
                prose(gap - widest, 1)
            )
        }
        (_, Some(_)) => format!("{label}: not with this pilot."),
        (_, None) => {
            format!("{label}: not with this pilot, which can't land on this ledge across any gap.")
        }
    };
    verdict + &cut_short(row.series, &row.run)
}

fn side_view(rows: &[Row], lowest: f64) -> Panel {
    let widest = rows
        .iter()
        .flat_map(|row| {
            row.edge
                .iter()
                .map(|point| f64::from(point[0]))
                .chain([row.task.gap + 60.0])
        })
        .fold(0.0, f64::max);
    let highest = rows
        .iter()
        .flat_map(|row| {
            row.edge
                .iter()
                .map(|point| f64::from(point[1]))
                .chain([row.task.ledge])
        })
        .fold(0.0, f64::max);
    let x_axis = Axis::new("Distance from the edge", "units")
        .spanning(-50.0, (widest / 50.0).ceil() * 50.0 + 10.0);
    let y_axis = Axis::new("Height", "units")
        .spanning(lowest, highest + f64::from(Profile::BOX_HEIGHT) + 16.0);
    let mut panel = zoomable(x_axis, y_axis);
    let platform = |x: [f32; 2], top: f64| Mark::Rect {
        ink: Ink::Guide,
        fill: Fill::Outlined,
        x,
        y: [f32::MIN, top as f32],
        label: String::new(),
    };
    panel.marks.push(platform([f32::MIN, 0.0], 0.0));
    for row in rows {
        let far = platform([row.task.gap as f32, f32::MAX], row.task.ledge);
        if !panel.marks.contains(&far) {
            panel.marks.push(far);
        }
    }
    for Row {
        series,
        run,
        edge,
        reachable,
        ..
    } in rows
    {
        let ([x, feet], half) = (
            run.seen_from_the_side(run.steps()),
            series.profile().half_width,
        );
        let (x_span, y_span) = ([x - half, x + half], [feet, feet + Profile::BOX_HEIGHT]);
        panel.marks.push(Mark::Rect {
            ink: series.ink(),
            fill: Fill::Outlined,
            x: x_span,
            y: y_span,
            label: String::new(),
        });
        let limit = if rows.len() == 1 {
            "edge of what is reachable".into()
        } else {
            format!("limit of {}", series.label)
        };
        panel.marks.push(Mark::Line(Line::new(
            &limit,
            series.ink(),
            Stroke::Dotted,
            edge.clone(),
        )));
        panel.marks.push(Mark::Line(Line {
            named: false,
            ..series.curve(trace(run, Run::seen_from_the_side))
        }));
        panel.marks.push(series.label_at(
            [x, feet],
            format!(
                "{}: {}",
                series.label,
                if *reachable { "yes" } else { "no" }
            ),
        ));
    }
    panel.marks.push(Mark::Handle {
        at: point(rows[0].task.gap, Some(rows[0].task.ledge)),
        settings: ["gap".into(), "ledge".into()],
    });
    panel
}

fn strip_panel(rows: &[Row], strips: &[Strip]) -> Panel {
    let names = strips.iter().map(|strip| strip.label.clone()).collect();
    let [lowest, highest] = STRIP_FPS.map(f64::from);
    let mut panel = Panel::new(
        fps_axis().spanning(lowest, highest),
        Axis::of_rows("Frame rates that make it", names),
    );
    for (index, strip) in strips.iter().enumerate() {
        let y = [index as f32 + 0.42, index as f32 + 0.9];
        panel.marks.push(Mark::Rect {
            ink: Ink::Guide,
            fill: Fill::Tint,
            x: [f32::MIN, f32::MAX],
            y,
            label: String::new(),
        });
        for (&[first, last], label) in strip.rates.iter().zip(rate_runs(strip)) {
            panel.marks.push(Mark::Rect {
                ink: Ink::Good,
                fill: Fill::Solid,
                x: [first as f32 - 0.5, last as f32 + 0.5],
                y,
                label,
            });
        }
        for row in rows.iter().filter(|row| row.task.at_fps(0) == strip.task) {
            panel.marks.push(
                row.series
                    .label_at([row.task.setup.clock.fps as f32, y[0]], String::new()),
            );
        }
    }
    panel
}
