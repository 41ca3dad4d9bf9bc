//! From a file to a [`Recording`], checking every value against what its game can hold.

use hangtime_core::{
    Brush, Button, Buttons, Command, FrameTime, Game, Launches, Material, Plane, Profile,
    RuleValue, Rules, Vec3,
};

use hangtime_map::{MapWorld, Maps};

use super::error::{Read, ReadError};
use super::json::Node;
use super::values::{corners, each, singles};
use super::{launches, map, start};
use crate::format::{
    COMMAND_COLUMNS, LAUNCH_KEYS, LAUNCH_RULE_KEYS, MAP_KEYS, MATERIALS, MAX_BRUSHES, MAX_BYTES,
    MAX_COMMANDS, MAX_CUTS, MAX_WORK, RULE, STATE_COLUMNS, command_columns,
};
use crate::{Fire, RecordedState, Recording};

impl Recording {
    /// Reads a file in UTF-8, or in UTF-16 with a byte-order mark as Windows shells write it.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read_among(bytes, &Maps::default())
    }

    /// Reads a file that may name one of these maps.
    pub fn read_among(bytes: &[u8], maps: &Maps) -> Result<Self, ReadError> {
        check_length(bytes)?;
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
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
        let start = start::read(file.require("start")?, profile)?;
        let world = match map::world(&file, profile, maps)? {
            Some(world) => world,
            None => each(
                file.require("world")?,
                "world",
                "brush",
                MAX_BRUSHES,
                |node| brush(node, profile),
            )?
            .into(),
        };
        let in_map = world.of_kind::<MapWorld>();
        let usual = in_map.map_or(profile.rules, |it| it.map().imposed_on(profile.rules));
        let (rules, launches) = match file.get("rules") {
            Some(node) => rules(node, profile, usual)?,
            None => (usual, Launches::default()),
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
            is_of_another_map_file: map::is_of_another_file(&file, &world)?,
            world,
            start,
            states: file.get("states").map(states).transpose()?,
            commands,
            later_fire: Fire::default(),
            damage: None,
        };
        launches::read_lists(&file, &mut recording)?;
        let fire = file
            .get("fire")
            .map_or(Ok(Fire::default()), launches::fire)?;
        recording.later_fire = fire.after(recording.commands.len());
        for (command, number) in recording.commands.iter_mut().zip(1..) {
            command.buttons.attack = fire.is_down(number);
        }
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

    fn check_work(&self) -> Read<()> {
        let moves = self.missile_moves(&self.launches);
        let steps = self.steps_in(self.commands.len(), &self.rules) + moves;
        let sides = self.step_cost();
        if steps * sides > MAX_WORK {
            let moves = if moves == 0 {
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

pub(super) fn keys() -> Vec<&'static str> {
    let plain = [
        "game", "about", "rules", "world", "start", "commands", "states",
    ];
    [&plain[..], &LAUNCH_KEYS, &MAP_KEYS].concat()
}

pub(super) fn check_length(bytes: &[u8]) -> Read<()> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole(format!(
            "the file is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        )));
    }
    Ok(())
}

fn rules(node: Node, profile: &Profile, mut rules: Rules) -> Read<(Rules, Launches)> {
    let mut keys: Vec<_> = profile.tunable.iter().map(|rule| rule.key()).collect();
    if profile.has_launches() {
        keys.extend(LAUNCH_RULE_KEYS);
    }
    let given = node.object("rules", &keys)?;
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
    let is_down = |button| match profile.button == Some(button) {
        true => row[6].flag(button.name()),
        false => Ok(false),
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
        buttons: Buttons {
            jump: is_down(Button::Jump)?,
            sprint: is_down(Button::Sprint)?,
            attack: false,
        },
    })
}

pub(super) fn states(node: Node) -> Read<Vec<RecordedState>> {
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
