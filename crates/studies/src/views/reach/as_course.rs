//! The gap as a course, for a reader who wants to add to it.

use hangtime_figure::Offer;
use hangtime_lab::{Course, End, Outline, Work};
use hangtime_links::common::{PILOT, Piloting};

use super::measure::Row;
use crate::views::course::{Opening, link_to};
use crate::views::question::Question;

/// How much of each platform the course has.
const PLATFORM: f64 = 128.0;

/// The player starts where the run that is shown does. The edge is at a whole x, unless only the
/// exact one gives the same verdicts.
pub(super) async fn offer(question: &Question, rows: &[Row<'_>]) -> Offer {
    let proof = rows.iter().find(|row| row.is_reachable).unwrap_or(&rows[0]);
    let whole = Vec::from_iter(rows.iter().map(|row| opening(row, proof, f64::ceil)));
    let own = |row| opening(row, if row.is_reachable { row } else { proof }, |edge| edge);
    let exact = Vec::from_iter(rows.iter().map(own));
    let work = &question.work;
    let needs_exact = !agree(rows, &whole, work).await && agree(rows, &exact, work).await;
    let label = match rows
        .iter()
        .any(|row| row.task.circle || row.task.setup.heading != 0.0)
    {
        true => "Open this gap as a course, run straight along x",
        false => "Open this gap as a course",
    };
    Offer {
        label: label.into(),
        link: link_to(question, if needs_exact { &exact } else { &whole }),
    }
}

/// With the edge and the jump where `shown` has them.
fn opening(row: &Row, shown: &Row, tidy: fn(f64) -> f64) -> Opening {
    let (task, track) = (row.task, &shown.track);
    let airborne = track.bodies().iter().position(|body| !body.on_ground);
    let take_off = airborne.unwrap_or(1).saturating_sub(1);
    // A course has no circle jump, so it begins where one ends.
    let first = if shown.task.circle { take_off } else { 0 };
    let toehold = 1.0 / 64.0 - f64::from(row.series.profile().half_width);
    let edge = tidy((-track.progress(first)).max(toehold));
    let ground = Outline::brink(edge, 0.0).then_floor(task.gap, task.ledge);
    let course = Course {
        jumps_at: vec![(track.progress(take_off) - track.progress(first)).floor()],
        style: task.style,
        ..Course::over(ground.ending_at([
            edge.floor() - PLATFORM,
            (edge + task.gap).floor() + PLATFORM,
        ]))
    };
    Opening {
        course,
        start_speed: match task.circle && !task.style.is_human() {
            true => track.speed(take_off).round(),
            false => task.setup.runway.start_speed,
        },
        pilot: if task.is_optimal {
            Piloting::Best
        } else {
            row.series.get(&PILOT)
        },
        keys: task.setup.keys,
    }
}

async fn agree(rows: &[Row<'_>], openings: &[Opening], work: &Work) -> bool {
    for (row, opening) in rows.iter().zip(openings) {
        let mut setup = row.task.setup;
        setup.runway.start_speed = opening.start_speed;
        let finishes = opening.course.run(&setup, work).await.end == End::Finished;
        if finishes != row.is_reachable {
            return false;
        }
    }
    true
}
