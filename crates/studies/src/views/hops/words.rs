use hangtime_figure::number::prose;
use hangtime_lab::Chain;

use super::measure::{LEAST_COST, Row, oddity_name};
use crate::views::shared::words::{clock_sentence, counted, cut_short, listed};

pub(super) const WHY: &[&str] = &[
    "Friction acts only on the ground, and Quake III, QuakeWorld and Quake II decide on a jump \
     before they apply it. Hop on the first grounded step and you keep all that strafing gave \
     you. Quake applies friction first, so every hop pays.",
    "A fall can end a step just above the floor: grounded, but with its downward speed intact. \
     Hop late in Quake III and that speed is turned forward, an overbounce. In QuakeWorld the \
     jump is added to it and swallowed. Quake II starts a timer that refuses the jump.",
    "Rounding favours some directions, so the textbook angle is not the best. The best pilot \
     takes, on every step, the yaw that leaves the most speed after rounding.",
];

pub(super) fn sentence(rows: &[Row]) -> String {
    let mut sentences = match rows {
        [row] => vec![clock_sentence(row.series.clock()), alone(&row.chain)],
        _ => {
            let speeds = listed(rows.iter().map(among_others));
            vec![format!("The speed on the last landing is {speeds}.")]
        }
    };
    for row in rows {
        sentences.extend(oddities(row));
        sentences.extend(cut_short(row.series, &row.chain.track));
    }
    sentences.join(" ")
}

fn landings(chain: &Chain) -> impl Iterator<Item = usize> {
    chain.hops.iter().filter_map(|hop| hop.landing_step)
}

fn alone(chain: &Chain) -> String {
    let Some(last) = landings(chain).last() else {
        return "No hop lands.".into();
    };
    let hops = counted(landings(chain).count(), "hop");
    let from = prose(chain.track.speed(0), 2);
    let to = prose(chain.track.speed(last), 2);
    let cost: f64 = chain.hops.iter().map(|hop| hop.landing_cost).sum();
    let cost = if cost < LEAST_COST {
        "nothing".into()
    } else {
        format!("{} in all", prose(cost, 1))
    };
    format!(
        "After {hops} the speed has gone from {from} to {to} units/s. The landings cost {cost}."
    )
}

fn among_others(row: &Row) -> String {
    let label = &row.series.label;
    match landings(&row.chain).last() {
        Some(step) => format!(
            "{} units/s for {label}",
            prose(row.chain.track.speed(step), 0)
        ),
        None => format!("none for {label}"),
    }
}

fn oddities(row: &Row) -> Option<String> {
    let oddities: Vec<_> = row.chain.hops.iter().filter_map(|hop| hop.oddity).collect();
    let name = oddity_name(*oddities.first()?);
    let hops = counted(oddities.len(), "hop");
    Some(format!(
        "{} has {hops} marked \"{name}\".",
        row.series.label
    ))
}
