//! A play drawn in its map, and what it ran into there.

use hangtime_demo::{Contact, Snapshot};
use hangtime_figure::number::prose;
use hangtime_figure::{Figure, Ink, Look, Model, Moment, Mover, Path, Stance, Stroke, Table, Unit};

use super::PLAYER_INK;
use super::subject::Subject;
use crate::refusal::Refusal;
use crate::views::shared::in_map::with_position;
use crate::views::shared::scenery::{feet, model_with_landmarks, panel_of, remark, show_round};
use crate::views::shared::words::{counted, speed};

/// Each with its name for programs, in a sentence, and over a count of pairs.
pub(super) const CONTACTS: [(Contact, &str, &str, &str); 6] = [
    (Contact::Wall, "wall", "a wall", "Met a wall"),
    (Contact::Slope, "slope", "a slope", "Met a slope"),
    (Contact::Floor, "floor", "a step", "Met a floor or a step"),
    (Contact::Ceiling, "ceiling", "a ceiling", "Met a ceiling"),
    (Contact::Pad, "pad", "a pad", "Met a pad"),
    (Contact::Water, "water", "water", "In water"),
];
/// So many of the costliest touches are marked, if they cost this much.
const MAX_MARKED: usize = 5;
const MIN_MARKED_LOSS: f64 = 10.0;
/// A long match is played with no more moments than this.
const MAX_MOMENTS: usize = 12_000;

/// Snapshots in a row in which the player meets one kind of thing.
struct Touch<'a> {
    id: &'static str,
    noun: &'static str,
    before: &'a Snapshot,
    first: &'a Snapshot,
    last: &'a Snapshot,
    /// A player who slides along a wall may have won some back by the end.
    lowest_speed: f64,
}

impl Touch<'_> {
    fn loss(&self) -> f64 {
        self.before.speed() - self.lowest_speed
    }
}

pub(super) fn figure(subject: &Subject, seconds: [Option<f64>; 2]) -> Result<Figure, Refusal> {
    let map = match &subject.file.maps[subject.place] {
        None => return Err(Refusal::MissingMap(subject.map())),
        Some(Err(fault)) => {
            return Err(format!("The map {} is of no use, since {fault}", subject.map()).into());
        }
        Some(Ok(map)) => map,
    };
    let snapshots = subject.window(subject.play.whole_ms(), seconds).snapshots;
    if snapshots.is_empty() {
        return Err(format!("{} is not playing in that time.", subject.name).into());
    }
    let touches = touches_in(snapshots);
    let mut costly = Vec::from_iter(touches.iter().filter(|it| it.loss() >= MIN_MARKED_LOSS));
    costly.sort_by(|one, other| other.loss().total_cmp(&one.loss()));

    let mut model = model_with_landmarks(map);
    let marks = costly.iter().take(MAX_MARKED).map(|touch| {
        let text = format!("{}, −{}", touch.id, prose(touch.loss(), 0));
        remark(Ink::Bad, feet(touch.first.origin), text)
    });
    model.pins.splice(0..0, marks);
    add_run(&mut model, subject, snapshots);
    show_round(&mut model, snapshots.iter().map(|it| feet(it.origin)));

    let title = format!("What did the run meet in {}?", subject.map());
    let figure = subject.figure(title, in_words(subject, &touches, costly.first().copied()));
    Ok(figure
        .with_panel("map", panel_of(model))
        .with_table(table_of(subject, &touches)))
}

fn touches_in(snapshots: &[Snapshot]) -> Vec<Touch<'_>> {
    let (mut touches, mut before) = (Vec::new(), &snapshots[0]);
    for stretch in snapshots[1..].chunk_by(|one, next| one.contact == next.contact) {
        let (first, last) = (&stretch[0], &stretch[stretch.len() - 1]);
        if let Some(&(_, id, noun, _)) = CONTACTS.iter().find(|(it, ..)| first.contact == Some(*it))
        {
            touches.push(Touch {
                id,
                noun,
                before,
                first,
                last,
                lowest_speed: stretch.iter().map(Snapshot::speed).fold(f64::MAX, f64::min),
            });
        }
        before = last;
    }
    touches
}

fn add_run(model: &mut Model, subject: &Subject, snapshots: &[Snapshot]) {
    let stride = snapshots.len().div_ceil(MAX_MOMENTS);
    let mut label = subject.name.clone();
    for stretch in snapshots.chunk_by(|_, next| next.is_linked) {
        let some = stretch.iter().step_by(stride).chain(stretch.last());
        model.paths.push(Path {
            label: std::mem::take(&mut label),
            ink: PLAYER_INK,
            stroke: Stroke::Main,
            points: some.map(|it| feet(it.origin)).collect(),
        });
    }
    let profile = subject.play.game().profile();
    let shown = snapshots.iter().step_by(stride).chain(snapshots.last());
    let moment = |snapshot: &Snapshot| Moment {
        seconds: subject.seconds(snapshot.ms) as f32,
        at: [0.0; 2],
        look: Look::Side(Stance {
            height: if snapshot.is_crouched() {
                Snapshot::CROUCHED_HEIGHT
            } else {
                profile.box_height
            },
            pace: snapshot.is_on_ground().then(|| snapshot.speed() as f32),
            faces_left: false,
        }),
    };
    let mover = Mover {
        half_width: profile.half_width,
        trail_end: 0.0,
        ..Mover::new(PLAYER_INK, shown.clone().map(moment).collect())
    };
    model
        .players
        .push((mover, shown.map(|it| feet(it.origin)).collect()));
}

fn in_words(subject: &Subject, touches: &[Touch], worst: Option<&Touch>) -> String {
    let walls = touches.iter().filter(|touch| touch.id == "wall").count();
    let meets = match walls {
        0 => "meets no wall".into(),
        _ => format!("meets a wall {}", counted(walls, "time")),
    };
    let cost = worst.map_or("No touch costs much speed.".into(), |touch| {
        format!(
            "The costliest touch is of {} at {}, and takes {}.",
            touch.noun,
            subject.moment(touch.before.ms),
            speed(touch.loss(), 0)
        )
    });
    format!("{} {meets}. {cost}", subject.name)
}

fn table_of(subject: &Subject, touches: &[Touch]) -> Table {
    let table = Table::of(touches)
        .column("seconds", "At", Unit::Seconds, |it| {
            subject.seconds(it.before.ms)
        })
        .decimals(2)
        .column("met", "Met", Unit::None, |it| it.id)
        .column("length_ms", "For", Unit::Milliseconds, |it| {
            it.last.ms - it.before.ms
        })
        .column("speed_before", "Speed before", Unit::UnitsPerSecond, |it| {
            it.before.speed()
        })
        .column("lowest_speed", "Lowest speed", Unit::UnitsPerSecond, |it| {
            it.lowest_speed
        });
    with_position(table, "", "", |it| Some(it.first.origin)).finish()
}
