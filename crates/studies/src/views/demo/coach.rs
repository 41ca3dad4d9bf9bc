//! What a player should practise, and what that would save.

use hangtime_demo::{Coaching, Habit, Split};
use hangtime_figure::number::{fixed, prose};
use hangtime_figure::{Cell, Figure, Table, Unit};

use super::subject::Subject;
use super::words::{duration, percent};
use super::{PLAYER_INK, habits, yardstick};
use crate::views::shared::axes::axis;
use crate::views::shared::bars::{self, Bar};

const MAX_LESSONS: usize = 3;
/// Less than one step of DeFRaG's timer is no saving.
const MIN_PRICE_MS: f64 = 8.0;
/// Less flight than this shows no habit.
pub(super) const MIN_FLIGHT_MS: f64 = 300.0;

const GUESSED_KEYS: &str = "This demo doesn't record the keys, so they are guessed. \
    That is good enough for a whole run and not for one jump, and it misses about half of a held jump key.";

struct Row {
    habit: Habit,
    price_ms: Option<f64>,
    /// Only the few that are worth practising have one.
    lesson: Option<Lesson>,
}

struct Lesson {
    /// "You hold jump in the air: about 0.2 s".
    finding: String,
    advice: String,
    worst_ms: Option<[f64; 2]>,
}

pub(super) fn figure(subject: &Subject, coaching: &Coaching) -> Figure {
    let rows = rows_of(coaching);
    let title = format!("What should {} practise?", subject.name);
    let mut figure = subject.figure(title, sentence(subject, coaching, &rows));
    if coaching.split.ms >= MIN_FLIGHT_MS {
        figure.details = details(subject, coaching);
        figure
            .notes
            .extend((!subject.play.has_keys()).then(|| GUESSED_KEYS.to_string().into()));
    }
    let bar = |row: &Row| {
        Some(Bar {
            name: row.lesson.as_ref()?.finding.clone(),
            ink: PLAYER_INK,
            length: Some(row.price_ms? / 1000.0),
        })
    };
    let bars = Vec::from_iter(rows.iter().filter_map(bar));
    if !bars.is_empty() {
        let most = bars.iter().filter_map(|bar| bar.length).fold(0.0, f64::max);
        let scale =
            axis("Time that curing it would save", Unit::Seconds).spanning(0.0, most * 1.03);
        figure = figure.with_panel("prices", bars::panel("What to practise", scale, &bars));
    }
    figure.with_table(table(subject, coaching, rows))
}

/// The faults come first, from the dearest.
fn rows_of(coaching: &Coaching) -> Vec<Row> {
    let mut rows = Vec::from(Habit::ALL.map(|habit| Row {
        habit,
        price_ms: coaching.prices.of(habit),
        lesson: None,
    }));
    let order = |row: &Row| row.price_ms.unwrap_or(-1.0);
    rows.sort_by(|one, other| order(other).total_cmp(&order(one)));
    let is_lesson = |row: &&mut Row| {
        coaching.split.ms >= MIN_FLIGHT_MS
            && coaching.split.shows(row.habit)
            && row.price_ms >= Some(MIN_PRICE_MS)
    };
    for row in rows.iter_mut().filter(is_lesson).take(MAX_LESSONS) {
        let words = habits::finding_and_advice(row.habit, coaching);
        row.lesson = words
            .zip(row.price_ms)
            .map(|((finding, advice), ms)| Lesson {
                finding: format!("{finding}: {}", roughly(ms)),
                advice,
                worst_ms: coaching.worst_flight(row.habit),
            });
    }
    rows
}

/// "about 0.2 s". A price can be a third out, so it has no more digits.
fn roughly(ms: f64) -> String {
    let decimals = match ms {
        ..95.0 => 2,
        ..9950.0 => 1,
        _ => 0,
    };
    format!("about {} s", fixed(ms / 1000.0, decimals))
}

fn sentence(subject: &Subject, coaching: &Coaching, rows: &[Row]) -> String {
    let Subject { name, play, .. } = subject;
    let whole = match play.finished_ms() {
        Some([start_ms, finish_ms]) => format!("this {} run", duration(finish_ms - start_ms)),
        None => format!("{} of play", duration(subject.player.playing_ms)),
    };
    if coaching.split.ms < MIN_FLIGHT_MS {
        return format!(
            "In {whole}, {name} hardly flies at running speed, so there is no strafing to judge."
        );
    }
    let Some(dearest) = rows.iter().find(|row| row.lesson.is_some()) else {
        return format!("In {whole}, no fault of strafing costs {name} enough to be sure of.");
    };
    format!(
        "Faultless strafing would save {} in {whole}, if the same route works at that speed. The most goes to {}.",
        roughly(coaching.prices.total_ms),
        habits::names(dearest.habit, &coaching.split).doing
    )
}

fn details(subject: &Subject, coaching: &Coaching) -> Vec<String> {
    let (play, split) = (subject.play, &coaching.split);
    let [from_ms, to_ms] = play.judged_ms();
    let efficiency = play
        .losses(from_ms, to_ms)
        .efficiency
        .filter(|&share| share > 0.0);
    let keys = if split.shows(Habit::StrafeKey) {
        " for the same keys"
    } else {
        ""
    };
    let mut details = Vec::from_iter(efficiency.map(|share| {
        let rank = play
            .finished_ms()
            .and(yardstick::among_runs(share, subject.part()));
        format!(
            "In free flight the steering gains {} of what the best angle{keys} would{}.",
            percent(share),
            rank.map_or(String::new(), |rank| format!(", which {rank}"))
        )
    }));
    details.extend(coaching.beat.map(habits::style));

    details.extend(habits::excuse(split));
    let luck = -split.points(Habit::Rounding);
    if luck >= Split::MIN_POINTS {
        details.push(format!(
            "The game's rounding adds {}% of the best gain at this heading.",
            prose(luck, 0)
        ));
    }
    details
}

fn table(subject: &Subject, coaching: &Coaching, rows: Vec<Row>) -> Table {
    let is_judged = coaching.split.ms > 0.0;
    let worst_ms = |row: &Row| row.lesson.as_ref()?.worst_ms;
    let text = |row: &Row, part: fn(&Lesson) -> &String| {
        (row.lesson.as_ref()).map_or(Cell::Null, |lesson| Cell::Text(part(lesson).clone()))
    };
    Table::of(rows)
        .column("cause", "Cause", Unit::None, |row| {
            habits::names(row.habit, &coaching.split).id
        })
        .column("points", "Share of the best gain", Unit::Percent, |row| {
            is_judged.then(|| coaching.split.points(row.habit))
        })
        .decimals(1)
        .column("price_ms", "Price", Unit::Milliseconds, |row| row.price_ms)
        .column("jump", "Worst in jump", Unit::None, |row| {
            Some(subject.play.jump_during(worst_ms(row)?)? + 1)
        })
        .column("seconds", "Worst at", Unit::Seconds, |row| {
            worst_ms(row).map(|[from, _]| subject.seconds(from))
        })
        .decimals(2)
        .column("length_ms", "For", Unit::Milliseconds, |row| {
            worst_ms(row).map(|[from, to]| to - from)
        })
        .column("finding", "To practise", Unit::None, |row| {
            text(row, |it| &it.finding)
        })
        .column("advice", "How", Unit::None, |row| {
            text(row, |it| &it.advice)
        })
        .marking(|row| row.lesson.is_some())
        .finish()
}
