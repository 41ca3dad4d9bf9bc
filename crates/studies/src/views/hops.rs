//! What a chain of jumps builds.

use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Fill, Ink, Line, Mark, Panel, Table};

use super::shared::{
    Spread, counted, cut_short, extremes, listed, path_panel, speed_axis, time_axis, zoomable,
};
use super::{ANY_RANGE, Example, View};
use crate::measure::chain::{Chain, Hop, Plan};
use crate::series::Series;
use crate::sim::{LONGEST_RUN_MS, Run, Setup, Style};
use crate::study::{Answer, Question, trace};

/// Roughly how long a hop lasts, for showing progress.
const HOP_MS: f64 = 700.0;
/// With more take-offs than this, their dots would hide the paths.
const MOST_MARKED: usize = 100;

pub(super) const VIEW: View = View {
    name: "hops",
    tab: "Hops",
    question: "What does a chain of hops build?",
    why: &[
        "Friction acts only on the ground, and Quake III, QuakeWorld and Quake II decide on a jump before they apply it. Hop on \
         the first grounded step and you keep all that strafing gave you. Quake applies friction first, so every hop pays.",
        "A fall can end a step just above the floor: grounded, but with its downward speed intact. Hop late in Quake III and \
         that speed is turned forward, an overbounce. In QuakeWorld the jump is added to it and swallowed. Quake II starts a \
         timer that refuses the jump.",
        "Rounding favours some directions, so the textbook angle is not the best. The best pilot takes, on every step, the yaw \
         that leaves the most speed after rounding.",
    ],
    examples: &[
        Example {
            slug: "hops-pilots",
            label: "Three pilots",
            link: "view=hops&pilot=textbook,turn,best",
        },
        Example {
            slug: "hops-late",
            label: "Hopping late",
            link: "view=hops&late=0,1,3",
        },
        Example {
            slug: "hops-games",
            label: "Three games",
            link: "view=hops&game=quake3,quakeworld,quake",
        },
        Example {
            slug: "hops-swallowed",
            label: "QuakeWorld's swallowed hops",
            link: "view=hops&game=quakeworld&fps=72,60",
        },
    ],
    range: None,
    range_limits: ANY_RANGE,
    narrowest_range: 0.001,
    study: |question| Box::pin(study(question)),
};

fn plan(series: &Series) -> Plan {
    Plan {
        style: Style::of(series),
        hops: series.number("hops") as usize,
        late: series.number("late") as usize,
        circle: series.flag("circle"),
    }
}

/// Flies a chain for each series and setup, reporting progress over them all.
async fn fly_all(
    question: &Question,
    flights: &[(&Series, Setup)],
    each: &mut dyn FnMut(&Series, Chain),
) {
    let expected_ms = |series: &Series| (series.number("hops") * HOP_MS).min(LONGEST_RUN_MS);
    let total: f64 = flights.iter().map(|(series, _)| expected_ms(series)).sum();
    let mut done = 0.0;
    for (series, setup) in flights {
        let expected = expected_ms(series);
        let progress = move |ms: f64| {
            question
                .work
                .progress((done + ms.min(expected)) as usize, total as usize)
        };
        each(
            series,
            Chain::fly(setup, &plan(series), &question.work, &progress).await,
        );
        done += expected;
    }
}

async fn study(question: &Question) -> Answer {
    let flights: Vec<_> = question
        .series
        .iter()
        .map(|series| (series, Setup::of(series)))
        .collect();
    let mut chains = Vec::new();
    fly_all(question, &flights, &mut |_, chain| chains.push(chain)).await;

    let seeds: Vec<_> = flights
        .iter()
        .flat_map(|&(series, setup)| {
            setup
                .clock
                .band()
                .map(move |clock| (series, setup.with_clock(clock)))
        })
        .collect();
    let mut spreads: Vec<_> = chains
        .iter()
        .map(|chain| Spread::along(&trace(&chain.run, Run::speed_by_time)))
        .collect();
    if !seeds.is_empty() {
        question.preview(answer(question, &chains)).await;
        fly_all(question, &seeds, &mut |series, chain| {
            spreads[series.index].add(&trace(&chain.run, Run::speed_by_time))
        })
        .await;
    }
    let mut answer = answer(question, &chains);
    answer.panels[0].marks.splice(
        0..0,
        spreads
            .into_iter()
            .zip(&question.series)
            .filter_map(|(spread, series)| spread.mark(series)),
    );
    answer.projections = vec![(0, Run::speed_by_time), (1, Run::seen_from_above)];
    answer.runs = chains.into_iter().map(|chain| Some(chain.run)).collect();
    answer
}

fn answer(question: &Question, chains: &[Chain]) -> Answer {
    let (mut speeds, mut paths) = (zoomable(time_axis(), speed_axis()), path_panel());
    let mut table = Table::new(&[
        ("series", 0),
        ("hop", 0),
        ("takeoff_speed", 2),
        ("landing_speed", 2),
        ("distance", 1),
        ("landing_cost", 2),
        ("cost_percent", 2),
        ("note", 0),
    ]);
    let mut oddities = Vec::new();
    for (series, Chain { run, hops }) in question.series.iter().zip(chains) {
        speeds.marks.push(Mark::Line(Line {
            named: false,
            ..series.curve(trace(run, Run::speed_by_time))
        }));
        speeds.marks.push(series.label_at(
            run.speed_by_time(run.steps()),
            format!("{}: {}", series.label, prose(run.speed(run.steps()), 0)),
        ));
        paths
            .marks
            .push(Mark::Line(series.curve(trace(run, Run::seen_from_above))));
        let mut named = false;
        for (index, hop) in hops.iter().enumerate() {
            let from = run.bodies[hop.takeoff_step - 1].origin;
            if hops.len() * chains.len() <= MOST_MARKED {
                paths
                    .marks
                    .push(series.label_at(run.seen_from_above(hop.takeoff_step), String::new()));
            }
            if let Some(oddity) = hop.oddity {
                // One name is enough; the later ones get only the dot.
                let text = if std::mem::replace(&mut named, true) {
                    ""
                } else {
                    oddity
                };
                oddities.push(Mark::Label {
                    ink: Ink::Bad,
                    at: run.speed_by_time(hop.takeoff_step),
                    text: text.into(),
                });
            }
            table.rows.push(vec![
                series.label.as_str().into(),
                (index + 1).into(),
                run.speed(hop.takeoff_step).into(),
                hop.landing_step.map(|step| run.speed(step)).into(),
                hop.landing_step
                    .map(|step| (run.bodies[step].origin - from).level_length())
                    .into(),
                hop.landing_cost.into(),
                (100.0 * hop.landing_cost / run.speed(hop.grounded_step)).into(),
                hop.oddity.into(),
            ]);
        }
    }
    speeds.marks.extend(oddities);
    let panels = [
        Some(Panel {
            height: 0.8,
            ..speeds
        }),
        Some(paths),
        costs(question, chains),
    ]
    .into_iter()
    .flatten()
    .collect();
    Answer {
        sentence: sentence(question, chains),
        panels,
        table,
        ..Answer::default()
    }
}

/// A bar for each landing, unless all are free.
fn costs(question: &Question, chains: &[Chain]) -> Option<Panel> {
    let [(_, greatest), _] = extremes(
        chains
            .iter()
            .flat_map(|chain| &chain.hops)
            .map(|hop| Some(hop.landing_cost)),
    )?;
    let (most_hops, width) = (
        chains.iter().map(|chain| chain.hops.len()).max()?,
        0.8 / chains.len() as f32,
    );
    let x_axis = Axis::new("Hop", "").spanning(0.5, most_hops as f64 + 0.5);
    let mut panel = Panel {
        height: 0.3,
        ..Panel::new(
            x_axis,
            Axis::new("Speed lost on landing", "units/s").spanning(0.0, greatest * 1.1),
        )
    };
    for (series, chain) in question.series.iter().zip(chains) {
        for (index, hop) in chain
            .hops
            .iter()
            .enumerate()
            .filter(|(_, hop)| hop.landing_cost > 0.0)
        {
            let left = index as f32 + 0.6 + width * series.index as f32;
            let (x, y) = ([left, left + width * 0.9], [0.0, hop.landing_cost as f32]);
            panel.marks.push(Mark::Rect {
                ink: series.ink(),
                fill: Fill::Solid,
                x,
                y,
                label: String::new(),
            });
        }
    }
    (greatest >= 0.005).then_some(panel)
}

fn sentence(question: &Question, chains: &[Chain]) -> String {
    let landed = |chain: &Chain| {
        chain
            .hops
            .iter()
            .filter_map(|hop| hop.landing_step)
            .collect::<Vec<_>>()
    };
    let mut sentence = if let [chain] = chains {
        let clock = Setup::of(&question.series[0]).clock.sentence();
        let cost: f64 = chain.hops.iter().map(|hop| hop.landing_cost).sum();
        let cost = if cost < 0.005 {
            "nothing".into()
        } else {
            format!("{} in all", prose(cost, 1))
        };
        match landed(chain).as_slice() {
            [] => format!("{clock} No hop lands."),
            steps @ [.., last] => format!(
                "{clock} After {} the speed has gone from {} to {} units/s. The landings cost {cost}.",
                counted(steps.len(), "hop"),
                prose(chain.run.speed(0), 2),
                prose(chain.run.speed(*last), 2)
            ),
        }
    } else {
        let last_speed = |(series, chain): (&Series, &Chain)| match landed(chain).last() {
            Some(&step) => format!(
                "{} units/s for {}",
                prose(chain.run.speed(step), 0),
                series.label
            ),
            None => format!("none for {}", series.label),
        };
        format!(
            "The speed on the last landing is {}.",
            listed(
                &question
                    .series
                    .iter()
                    .zip(chains)
                    .map(last_speed)
                    .collect::<Vec<_>>()
            )
        )
    };
    for (series, chain) in question.series.iter().zip(chains) {
        let odd: Vec<&Hop> = chain
            .hops
            .iter()
            .filter(|hop| hop.oddity.is_some())
            .collect();
        if let Some(oddity) = odd.first().and_then(|hop| hop.oddity) {
            sentence += &format!(
                " {} has {} marked \"{oddity}\".",
                series.label,
                counted(odd.len(), "hop")
            );
        }
        sentence += &cut_short(series, &chain.run);
    }
    sentence
}
