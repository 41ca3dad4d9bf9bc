//! The tables of a whole file, whoever it follows.

use hangtime_demo::{Jump, Snapshot, Summary};
use hangtime_figure::{Cell, Column, Columns, Figure, Table, Unit};

use super::changes;
use super::file::File;
use super::subject::Subject;

/// A table of all that a demo has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DemoTable {
    /// A row for each file.
    Summary,
    /// A row for each jump.
    Jumps,
    /// A row for each snapshot, with every digit.
    Snapshots,
}

impl DemoTable {
    /// Each with its name on the command line and in the API.
    pub const NAMED: &[(&str, Self)] = &[
        ("summary", Self::Summary),
        ("jumps", Self::Jumps),
        ("snapshots", Self::Snapshots),
    ];

    pub(crate) fn of(self, file: &File) -> Figure {
        let (title, table) = match self {
            Self::Summary => ("Demos", summary(file)),
            Self::Jumps => ("Jumps", jumps(file)),
            Self::Snapshots => ("Snapshots", snapshots(file)),
        };
        let mut figure = Figure::default().with_table(table);
        figure.title = title.into();
        figure.settings = "Read from demo files".into();
        figure
    }
}

fn summary(file: &File) -> Table {
    let demo = &file.demo;
    let first = &demo.parts[0];
    let timed_run = demo
        .main_player()
        .and_then(|place| demo.players[place].timed_run);
    let thousandths = |value: f64| (value * 1000.0).round() / 1000.0;
    Table::of([Summary::of(demo, &file.plays)])
        .column("file", "File", Unit::None, |_| file.name.as_str())
        .column("protocol", "Protocol", Unit::None, |_| {
            f64::from(demo.protocol)
        })
        .column("map", "Map", Unit::None, |_| text(&first.map))
        .column("physics", "Physics", Unit::None, |_| first.physics.name())
        .column("ending", "Ending", Unit::None, |_| demo.stop.ending.name())
        .column("gamestates", "Maps", Unit::None, |_| demo.gamestates())
        .column("snapshots", "Snapshots", Unit::None, |_| {
            demo.snapshots.len()
        })
        .column("lost_snapshots", "Lost snapshots", Unit::None, |_| {
            demo.lost_snapshots
        })
        .column("duration_ms", "Length", Unit::Milliseconds, |all| {
            all.duration_ms as f64
        })
        .column("playing", "Snapshots in play", Unit::None, |all| {
            all.playing
        })
        .column("linked_pairs", "Linked pairs", Unit::None, |all| {
            all.linked_pairs
        })
        .column("air_pairs", "Pairs in the air", Unit::None, |all| {
            all.air_pairs
        })
        .column("top_speed", "Top speed", Unit::UnitsPerSecond, |all| {
            all.top_speed.map(thousandths)
        })
        .decimals(3)
        .column("jumps", "Jumps", Unit::None, |all| all.jumps)
        .column("snapped", "Rounds", Unit::None, |all| all.is_snapped)
        .column("step_ms", "Step", Unit::Milliseconds, |all| {
            all.step.map(|step| f64::from(step.ms))
        })
        .column("step_by", "Step known by", Unit::None, |all| {
            all.step.map(|step| step.basis())
        })
        .column("vertical_exact", "Exact falls", Unit::None, |all| {
            all.vertical_exact
        })
        .column("players", "Players", Unit::None, |_| demo.players.len())
        .column("time_ms", "DeFRaG time", Unit::Milliseconds, |_| {
            timed_run.and_then(|run| run.time_ms)
        })
        .column("time_exact", "Time is exact", Unit::None, |_| {
            timed_run.and_then(|run| run.time_ms.map(|_| run.is_exact))
        })
        .column("physics_changes", "Changes of physics", Unit::None, |_| {
            changes::places(demo).count()
        })
        .finish()
}

/// A jump with its number, from 1, and its player's place.
type NumberedJump<'a> = (usize, &'a Jump, usize);

fn jumps(file: &File) -> Table {
    let mut all: Vec<_> = (0..file.plays.len())
        .flat_map(|place| numbered(file, place))
        .collect();
    all.sort_by(|one, other| one.1.ms.total_cmp(&other.1.ms));
    let table = Table::of(all)
        .column("file", "File", Unit::None, |_| file.name.as_str())
        .column("player", "Player", Unit::None, |&(.., place)| place + 1)
        .column("name", "Name", Unit::None, |&(.., place)| {
            Cell::Text(file.player_name(place))
        })
        .column(
            "takeoff_ms",
            "Take-off, as a command time",
            Unit::Milliseconds,
            |(_, jump, _)| jump.command_time,
        )
        .decimals(1);
    with_measures(table, 0.0)
}

pub(super) fn jumps_of(subject: &Subject) -> Table {
    with_measures(
        Table::of(numbered(subject.file, subject.place)),
        subject.zero_ms,
    )
}

fn numbered(file: &File, place: usize) -> impl Iterator<Item = NumberedJump<'_>> {
    (1..)
        .zip(&file.plays[place].jumps)
        .map(move |(number, jump)| (number, jump, place))
}

fn with_measures(table: Columns<NumberedJump>, zero_ms: f64) -> Table {
    table
        .column("jump", "Jump", Unit::None, |&(number, ..)| number)
        .column("seconds", "At", Unit::Seconds, |(_, jump, _)| {
            (jump.ms - zero_ms) / 1000.0
        })
        .decimals(2)
        .column(
            "takeoff_speed",
            "Speed",
            Unit::UnitsPerSecond,
            |(_, jump, _)| jump.speed,
        )
        .column("apex", "Height", Unit::Units, |(_, jump, _)| jump.apex)
        .decimals(2)
        .column("air_ms", "Air time", Unit::Milliseconds, |(_, jump, _)| {
            jump.air_ms
        })
        .column("distance", "Distance", Unit::Units, |(_, jump, _)| {
            jump.distance
        })
        .column(
            "efficiency",
            "Strafe efficiency",
            Unit::None,
            |(_, jump, _)| jump.efficiency,
        )
        .decimals(2)
        .finish()
}

/// A column's name, heading, unit and value.
type Field<Value> = (&'static str, &'static str, Unit, fn(&Snapshot) -> Value);

const REALS: [Field<f32>; 9] = [
    ("x", "X", Unit::Units, |state| state.origin.x),
    ("y", "Y", Unit::Units, |state| state.origin.y),
    ("z", "Z", Unit::Units, |state| state.origin.z),
    ("vx", "X velocity", Unit::UnitsPerSecond, |state| {
        state.velocity.x
    }),
    ("vy", "Y velocity", Unit::UnitsPerSecond, |state| {
        state.velocity.y
    }),
    ("vz", "Z velocity", Unit::UnitsPerSecond, |state| {
        state.velocity.z
    }),
    ("pitch", "Pitch", Unit::Degrees, |state| state.view[0]),
    ("yaw", "Yaw", Unit::Degrees, |state| state.view[1]),
    ("roll", "Roll", Unit::Degrees, |state| state.view[2]),
];

const WHOLES: [Field<f64>; 6] = [
    ("client", "Client", Unit::None, |state| state.client.into()),
    ("ground", "Entity underfoot", Unit::None, |state| {
        state.ground.into()
    }),
    ("pm_type", "pm_type", Unit::None, |state| {
        state.pm_type.into()
    }),
    ("pm_flags", "pm_flags", Unit::None, |state| {
        state.pm_flags.into()
    }),
    ("pm_time", "pm_time", Unit::Milliseconds, |state| {
        state.pm_time.into()
    }),
    ("stats13", "Stat 13", Unit::None, |state| {
        state.stats13.into()
    }),
];

fn snapshots(file: &File) -> Table {
    let mut table = Table::of(file.demo.snapshots.iter().enumerate())
        .column("file", "File", Unit::None, |_| file.name.as_str())
        .column("index", "Snapshot", Unit::None, |&(index, _)| index)
        .column(
            "server_time",
            "Server time",
            Unit::Milliseconds,
            |(_, state)| f64::from(state.server_time),
        )
        .column(
            "command_time",
            "Command time",
            Unit::Milliseconds,
            |(_, state)| f64::from(state.command_time),
        );
    for (name, heading, unit, value) in REALS {
        let shortest = |(_, state): &(_, &Snapshot)| value(state).to_string().parse::<f64>().ok();
        table = table
            .column(name, heading, unit, shortest)
            .decimals(Column::EXACT);
    }
    table = table
        .column("speed", "Speed", Unit::UnitsPerSecond, |(_, state)| {
            state.speed()
        })
        .decimals(2)
        .column("on_ground", "On the ground", Unit::None, |(_, state)| {
            state.is_on_ground()
        })
        .column("playing", "Playing", Unit::None, |(_, state)| {
            state.is_playing
        })
        .column("linked", "Linked to the last", Unit::None, |(_, state)| {
            state.is_linked
        });
    for (name, heading, unit, value) in WHOLES {
        table = table.column(name, heading, unit, |(_, state)| value(state));
    }
    table.finish()
}

fn text(strangers: &str) -> Cell {
    Cell::Text(hangtime_figure::escape::one_line(strangers))
}
