//! From a file to a [`Recording`], checking every value against what its game can hold.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use hangtime_core::{
    Brush, Command, FrameTime, Game, Launches, Material, Plane, Profile, RuleValue, Rules, Vec3,
};

use crate::json::{List, Node, Read, ReadError};
use crate::write::{COMMAND_COLUMNS, MATERIALS, command_columns};
use crate::{RecordedState, Recording, STATE_COLUMNS};
use crate::{launches, slips, start};

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most commands that a file may have, and the most states.
pub const MAX_COMMANDS: usize = 500_000;
/// The most brushes that a world may have.
pub const MAX_BRUSHES: usize = 4096;
/// The most cuts that one brush may have.
pub const MAX_CUTS: usize = 64;
/// The most that a recording's steps times its brushes and cuts may come to.
pub const MAX_WORK: u64 = 500_000_000;

/// Within this, the engines' 32-bit collision arithmetic is known to be the games' own.
const COORDINATE: RangeInclusive<f64> = -2_097_152.0..=2_097_152.0;
pub(crate) const RULE: RangeInclusive<f64> = -1e6..=1e6;

impl Recording {
    /// Reads a file in UTF-8, or in UTF-16 with a byte-order mark as Windows shells write it.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decoded(bytes)?;
        let file = Node::root(&text)?.object("a recording", &keys())?;

        let names: Vec<_> = Game::ALL.iter().map(|game| game.profile().name).collect();
        let game = Game::ALL[file.require("game")?.word("game", &names)?];
        let profile = game.profile();
        launches::check_game(&file, profile)?;
        let commands = each(
            file.require("commands")?,
            "commands",
            "command",
            MAX_COMMANDS,
            |node| command(node, profile, false),
        )?;
        let (start, memory) = start::read(file.require("start")?, profile)?;
        let (rules, launches) = match file.get("rules") {
            Some(node) => rules(node, profile)?,
            None => (profile.rules, Launches::default()),
        };
        let mut recording = Self {
            game,
            about: file
                .get("about")
                .map(|node| node.text("about"))
                .transpose()?
                .unwrap_or_default(),
            rules,
            launches,
            world: each(
                file.require("world")?,
                "world",
                "brush",
                MAX_BRUSHES,
                |node| brush(node, profile),
            )?,
            start,
            memory,
            states: file.get("states").map(states).transpose()?,
            commands,
            fire: Vec::new(),
            damage: None,
        };
        launches::read_lists(&file, &mut recording)?;
        recording.check_work()?;
        Ok(recording)
    }

    /// Reads one command for this recording's game, such as `[8, 127, 0, 0, 0, 0]`.
    pub fn read_command(&self, text: &str) -> Result<Command, ReadError> {
        command(
            Node::root(text)?,
            self.game.profile(),
            self.rules.exact_steps,
        )
    }

    /// No fewer than the steps that its first commands make.
    pub(crate) fn steps_in(&self, commands: usize, rules: &Rules) -> u64 {
        let shortest_split = rules.fixed_step_ms().map_or(50.0, f64::from);
        let steps = |command: &Command| 1 + (command.ms.min(1000.0) / shortest_split) as u64;
        self.commands.iter().take(commands).map(steps).sum()
    }

    /// In sides of brushes. A step costs about as much as ten, even in an empty world.
    pub(crate) fn step_cost(&self) -> u64 {
        let sides = self.world.iter().map(|brush| 1 + brush.cuts.len());
        (10 + self.triggers() + sides.sum::<usize>()) as u64
    }

    fn triggers(&self) -> usize {
        self.launches.pads.len() + self.launches.teleporters.len()
    }

    fn check_work(&self) -> Read<()> {
        let moves = launches::missile_moves(self, &self.launches);
        let steps = self.steps_in(self.commands.len(), &self.rules) + moves;
        let sides = self.step_cost();
        if steps * sides > MAX_WORK {
            let moves = if self.fire.is_empty() {
                ""
            } else {
                " and moves of missiles"
            };
            let sorts = if self.triggers() == 0 {
                "brushes"
            } else {
                "triggers, brushes"
            };
            return Err(ReadError::whole(format!(
                "{steps} steps{moves} against {} {sorts} and cuts is too much work: \
                 their product may be {MAX_WORK} at most",
                sides - 10
            )));
        }
        Ok(())
    }
}

pub(crate) fn keys() -> Vec<&'static str> {
    let plain = [
        "game", "about", "rules", "world", "start", "commands", "states",
    ];
    [&plain[..], &launches::KEYS].concat()
}

pub(crate) fn decoded(bytes: &[u8]) -> Read<Cow<'_, str>> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole(format!(
            "the file is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        )));
    }
    let (mut text, encoding, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    // A file that is cut off can end in half a letter, and then the cut is what to report.
    let whole_letters = text.trim_end_matches(slips::AFTER_A_CUT);
    if is_damaged && let Some((before, _)) = whole_letters.split_once(char::REPLACEMENT_CHARACTER) {
        return Err(ReadError {
            line: Some(1 + before.matches('\n').count()),
            cause: format!(
                "this is not {} text; unpack an archive, or save text as UTF-8",
                encoding.name()
            ),
        });
    }
    if text.starts_with('\u{feff}') {
        text = text.trim_start_matches('\u{feff}').to_owned().into();
    }
    if text.trim().is_empty() {
        return Err(ReadError::whole("the file is empty".into()));
    }
    Ok(text)
}

pub(crate) fn each<T>(
    node: Node,
    name: &str,
    item: &str,
    most: usize,
    mut read: impl FnMut(Node) -> Read<T>,
) -> Read<Vec<T>> {
    let List { first, length } = node.list(name, most)?;
    let read = |(index, node): (usize, Node)| {
        read(node).map_err(|error| error.within(&format!("{item} {}", index + 1)))
    };
    let mut values = first.into_iter().enumerate().map(read);
    if length > most {
        // A list that should have been one of lists is long for that reason, which comes first.
        values.next().transpose()?;
        return Err(node.error(format!(
            "{name} has {length} entries, but the limit is {most}"
        )));
    }
    values.collect()
}

pub(crate) fn singles<const N: usize>(
    node: Node,
    name: &str,
    columns: [&str; N],
) -> Read<[f32; N]> {
    let mut values = [0.0; N];
    for (index, node) in node.row(name, &columns)?.into_iter().enumerate() {
        values[index] = node
            .single(columns[index], COORDINATE)
            .map_err(|error| error.within(name))?;
    }
    Ok(values)
}

fn rules(node: Node, profile: &Profile) -> Read<(Rules, Launches)> {
    let mut keys: Vec<_> = profile.tunable.iter().map(|rule| rule.key()).collect();
    if profile.has_launches() {
        keys.extend(launches::RULE_KEYS);
    }
    let given = node.object("rules", &keys)?;
    let mut rules = profile.rules;
    for &rule in profile.tunable {
        let key = rule.key();
        let Some(node) = given.get(key) else { continue };
        let value = match rules.value(rule) {
            RuleValue::Flag(_) => RuleValue::Flag(node.flag(key)?),
            RuleValue::Word(_) => RuleValue::Word(rule.words()[node.word(key, rule.words())?]),
            RuleValue::Number(_) => RuleValue::Number(node.single(key, RULE)?),
        };
        rules
            .set(rule, value)
            .map_err(|error| node.error(error.to_string()))?;
    }
    Ok((rules, launches::read_rules(&given)?))
}

/// A box's lowest corner and its highest.
pub(crate) fn corners(node: Node) -> Read<(Vec3, Vec3)> {
    let sides = singles(
        node,
        "box",
        ["min x", "min y", "min z", "max x", "max y", "max z"],
    )?;
    if let Some(axis) = (0..3).find(|&axis| sides[axis] > sides[axis + 3]) {
        return Err(node.error(format!(
            "box has its min {0} above its max {0}",
            STATE_COLUMNS[axis]
        )));
    }
    Ok((
        Vec3::new(sides[0], sides[1], sides[2]),
        Vec3::new(sides[3], sides[4], sides[5]),
    ))
}

fn brush(node: Node, profile: &Profile) -> Read<Brush> {
    let brush = node.object("a brush", &["material", "box", "cuts"])?;
    let materials = &MATERIALS[..if profile.has_slick { 3 } else { 2 }];
    let names: Vec<_> = materials.iter().map(|&(name, _)| name).collect();
    let material = match brush.get("material") {
        Some(node) => materials[node.word("material", &names)?].1,
        None => Material::Solid,
    };
    let (min, max) = corners(brush.require("box")?)?;
    let cut = |node: Node| {
        let [x, y, z, distance] = singles(node, "the plane", ["nx", "ny", "nz", "d"])?;
        Ok(Plane {
            normal: Vec3::new(x, y, z),
            distance,
        })
    };
    Ok(Brush {
        material,
        min,
        max,
        cuts: brush.get("cuts").map_or(Ok(Vec::new()), |node| {
            each(node, "cuts", "cut", MAX_CUTS, cut)
        })?,
    })
}

fn command(node: Node, profile: &Profile, exact_steps: bool) -> Read<Command> {
    let row = node.row("it", &command_columns(profile))?;
    let moves = f64::from(*profile.wire_move.start())..=f64::from(*profile.wire_move.end());
    let key = |column: usize| {
        row[column]
            .whole(COMMAND_COLUMNS[column], moves.clone())
            .map(|value| value as i16)
    };
    // Angles wrap, so a port may count them signed, unsigned or on past a full turn.
    let angles = f64::from(i32::MIN)..=f64::from(i32::MAX);
    let angle = |column: usize| {
        row[column]
            .whole(COMMAND_COLUMNS[column], angles.clone())
            .map(|value| value as i32)
    };
    Ok(Command {
        ms: match profile.limiter.frame_time {
            FrameTime::Fractional => row[0].single("ms", profile.wire_ms.clone())?.into(),
            _ if exact_steps => row[0].number("ms", 0.0..=profile.limiter.longest_ms)?,
            _ => row[0].whole("ms", profile.wire_ms.clone())?,
        },
        forward: key(1)?,
        right: key(2)?,
        up: key(3)?,
        pitch: angle(4)?,
        yaw: angle(5)?,
        jump: match profile.button {
            Some(button) => row[6].flag(button.name())?,
            None => false,
        },
    })
}

pub(crate) fn states(node: Node) -> Read<Vec<RecordedState>> {
    each(node, "states", "state", MAX_COMMANDS, state)
}

fn state(node: Node) -> Read<RecordedState> {
    let row = node.row("it", &STATE_COLUMNS)?;
    let mut state = [0.0; 7];
    for column in 0..6 {
        state[column] = row[column].finite(STATE_COLUMNS[column])?;
    }
    state[6] = u8::from(row[6].flag("on_ground")?).into();
    Ok(state)
}
