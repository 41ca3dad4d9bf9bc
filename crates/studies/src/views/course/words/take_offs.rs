//! The take-offs that finish, and the offer of the best.

use hangtime_figure::number::{prose, short};
use hangtime_figure::{Note, Offer};
use hangtime_lab::TakeOffs;
use hangtime_links::SettingType;

use crate::views::course::advice::{Gain, better_take_offs};
use crate::views::course::measure::{Row, Run, runs};
use crate::views::course::settings::JUMP_AT;
use crate::views::question::Question;
use crate::views::shared::naming::Naming;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{grouped, listed, shared, speed};

/// A detail has room for this many stretches of take-offs.
const MAX_STRETCHES: usize = 4;

pub(super) fn tell<'a>(text: &mut Prose<'a>, row: &Row<'a>, run: &Run) {
    let Some(found) = &run.take_offs else { return };
    let whose = of_which_jump(row);
    let all = stretches(found);
    let which = match all.len() {
        0 => format!("no take-off{whose} that was tried finishes"),
        1..=MAX_STRETCHES => format!(
            "the take-offs{whose} that finish are at x = {}",
            listed(all)
        ),
        count => format!(
            "the take-offs{whose} that finish are in {count} stretches, which the table of runs lists"
        ),
    };
    let scope = run
        .tries
        .as_ref()
        .map_or("", |_| "for the seed that is shown, ");
    text.detail_of(row.series, &format!("{scope}{which}"));
    if found.stride > 1 {
        let sample = format!(
            "only one take-off in {} was tried, and more at each stretch's ends",
            found.stride
        );
        text.detail_of(row.series, &sample);
    }
}

/// " for jump 2", " for a further jump", or nothing where there is only one to mean.
fn of_which_jump(row: &Row) -> String {
    match (row.sought_jump(), row.course.jumps_at.len()) {
        (0, 0 | 1) => String::new(),
        (index, count) if index == count => " for a further jump".into(),
        (index, _) => format!(" for jump {}", index + 1),
    }
}

/// Each as "212 to 271", or as one number.
pub fn stretches(found: &TakeOffs) -> Vec<String> {
    let spelled = |[from, to]: [f64; 2]| match from == to {
        true => short(from, 0),
        false => format!("{} to {}", short(from, 0), short(to, 0)),
    };
    found.stretches().into_iter().map(spelled).collect()
}

/// The link with the jump where it keeps the most speed, if that is better than where it is.
pub fn offer_of_take_off(question: &Question, rows: &[Row]) -> Option<Note> {
    let places = better_take_offs(rows)?;
    let link = question.link_with(|query| {
        for (row, place) in rows.iter().zip(&places) {
            let mut jumps = row.course.jumps_at.clone();
            let sought = row.sought_jump();
            if let Some(place) = *place {
                jumps.splice(sought..jumps.len().min(sought + 1), [place]);
            }
            query.put(&JUMP_AT, Some(row.series.index), jumps.to_value());
        }
    });
    let gains = runs(rows).filter_map(|(row, run)| Some((verb(Gain::of(run)?), row.series)));
    let naming = Naming::of(&question.series);
    let said = |(verb, whose): (String, Vec<_>)| format!("{verb}{}", naming.after(&whose));
    let gains = listed(grouped(gains).into_iter().map(said));
    let (text, label) = match shared(places.iter().flatten()) {
        Some(&x) => (
            format!(
                "The take-off that keeps the most speed is at x = {}: it {gains}.",
                short(x, 0)
            ),
            "Jump there",
        ),
        None => (
            "Each series keeps the most speed from a take-off of its own.".into(),
            "Give each its best",
        ),
    };
    let offer = Some(Offer {
        label: label.into(),
        link,
    });
    Some(Note { text, offer })
}

fn verb(gain: Gain) -> String {
    match gain {
        Gain::Finishes => "gets the player to the finish".into(),
        Gain::Speed(gain) => format!("ends {} faster", speed(gain, 0)),
        // Take-offs that tie can differ by a frame or two.
        Gain::Ms(gain) => format!("finishes about {} s sooner", prose(gain / 1000.0, 1)),
    }
}
