//! The facts about a game that callers need, beside its step.

use std::ops::RangeInclusive;

use crate::quake3::Tuning;
use crate::{
    Buttons, Game, Remembered, Rocket, Rule, Rules, Simulation, Snap, Start, Width, Widths, World,
};

/// One game's row of defaults.
pub struct Profile {
    /// The name in links and recordings.
    pub name: &'static str,
    /// Other names that people call it, in lower case and without spaces.
    pub nicknames: &'static [&'static str],
    /// The name for a reader.
    pub label: &'static str,
    /// The games that it is listed with.
    pub family: Family,
    /// How its movement was checked.
    pub evidence: Evidence,
    /// For a preset: the game whose movement it is, under other rules.
    pub modelled_on: Option<Game>,
    /// The rules as the game ships.
    pub rules: Rules,
    /// The rules that the game has, in the order that a recording lists them.
    pub tunable: &'static [Rule],
    /// The rules whose fraction the game drops.
    pub whole: &'static [Rule],
    /// The ways of rounding that can be run, the game's own first.
    pub snaps: &'static [Snap],
    /// What the velocity is rounded to a multiple of.
    pub snap_unit: f32,
    /// How a frame rate becomes commands.
    pub limiter: Limiter,
    /// Whether no other engine's client can play it.
    pub needs_own_client: bool,
    /// The keys at a walk.
    pub walk_keys: KeyValues,
    /// The keys at a run.
    pub run_keys: KeyValues,
    /// The button that its movement reads, if any.
    pub button: Option<Button>,
    /// What a command's `ms` can hold.
    pub wire_ms: RangeInclusive<f64>,
    /// What a command's `forward`, `right` and `up` can hold.
    pub wire_move: RangeInclusive<i16>,
    /// One full turn of wire angles.
    pub wire_angle: RangeInclusive<i32>,
    /// Half the width of the player's box.
    pub half_width: f32,
    /// The height of a standing player's box.
    pub box_height: f32,
    /// The gap between a resting player's feet and the floor.
    pub stand_off: f32,
    /// Whether the player's box has round ends where it meets a slope.
    pub is_capsule: bool,
    /// The highest step that can be walked up, as the game ships.
    pub highest_step: f32,
    /// Whether such a step can be taken in mid-air too.
    pub steps_in_air: bool,
    /// Beyond this on any axis the world wraps, or the arithmetic is not known to be the game's.
    pub coordinate_limit: f32,
    /// Whether a player can crouch.
    pub has_crouch: bool,
    /// Whether a floor can be slick.
    pub has_slick: bool,
    /// Whether a hit turns friction off for a time.
    pub has_knockback: bool,
    /// Its rocket, if it [has launches](Self::has_launches).
    pub rocket: Rocket,
    /// What follows a landing that keeps its downward speed, unless [`Rules::overbounce`] is off.
    pub kept_fall: KeptFall,
    /// Whether an overbounce throws a player who has no horizontal speed back up.
    pub bounces_straight_up: bool,
    /// Which of a [`Start`]'s timers and stamina the game has.
    pub remembers: &'static [Remembered],
    /// The width of the constants that make seconds and radians.
    pub(crate) width: fn(&Rules) -> Width,
    /// In a game on Quake III's engine, changes the numbers that differ.
    pub(crate) tune: fn(&mut Tuning, &Rules),
    pub(crate) simulate: fn(Game, &Rules, &World, &Start) -> Simulation,
}

impl Profile {
    /// The origin's height above the feet, in every game.
    pub const ORIGIN_HEIGHT: f32 = 24.0;

    /// Its label as a sentence has it, without any remark in brackets.
    pub fn short_label(&self) -> &'static str {
        self.label
            .split_once(" (")
            .map_or(self.label, |(name, _)| name)
    }

    /// Whether the game has this rule. It ignores one that it lacks.
    pub fn has(&self, rule: Rule) -> bool {
        self.tunable.contains(&rule)
    }

    /// The gravity that the game uses under these rules.
    pub fn gravity(&self, rules: &Rules) -> f32 {
        let mut gravity = rules.gravity;
        if self.has(Rule::GravityModifier) {
            gravity *= rules.gravity_modifier;
        }
        if self.whole.contains(&Rule::Gravity) {
            gravity.trunc()
        } else {
            gravity
        }
    }

    /// The highest step under these rules.
    pub fn step_height(&self, rules: &Rules) -> f32 {
        if self.has(Rule::StepHeight) {
            rules.step_height
        } else {
            self.highest_step
        }
    }

    /// The widths of the constants that a step uses under these rules.
    pub fn widths(&self, rules: &Rules) -> Widths {
        let own = (self.width)(rules);
        rules.widths.unwrap_or(Widths {
            seconds: own,
            radians: own,
        })
    }

    /// Whether a [`crate::Server`] acts on its players. But for [`Self::rocket`] the rules are
    /// Quake III's, which any other game only borrows.
    pub fn has_launches(&self) -> bool {
        self.family == Family::Quake3
    }

    /// Whether it can move in any [`crate::Geometry`], and so in Quake III's maps.
    pub fn moves_in_maps(&self) -> bool {
        self.family != Family::Earlier
    }

    /// Whether pads and blasts were measured on this game's own code.
    pub fn has_measured_launches(&self) -> bool {
        self.name == Game::Quake3.profile().name
    }

    /// Whether what a landing costs in health is known from the game's own code.
    pub fn has_known_fall_damage(&self) -> bool {
        let known = [
            Game::Quake3,
            Game::OpenArena,
            Game::EnemyTerritory,
            Game::EtLegacy,
        ];
        known.iter().any(|game| game.profile().name == self.name)
    }

    /// These rules, with each that the game lacks put back to its default.
    pub(crate) fn obeyed(&self, rules: &Rules) -> Rules {
        let mut obeyed = Rules {
            exact_steps: rules.exact_steps,
            widths: rules.widths,
            ..self.rules
        };
        for &rule in self.tunable {
            obeyed.copy(rule, rules);
        }
        obeyed
    }
}

/// Games that players think of together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Quake III, its mods, and the arena games made from it.
    Quake3,
    /// Enemy Territory and Return to Castle Wolfenstein, which are on Quake III's engine too.
    Wolfenstein,
    /// Quake, QuakeWorld and Quake II.
    Earlier,
}

/// How a game's movement was checked. `docs/accuracy.md` has the particulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// It matches recordings of the game's own code, bit for bit.
    Source,
    /// It was fitted to real demos, and matches nearly all of their steps bit for bit.
    Demos,
    /// It was fitted to real demos, and comes within 0.01 of them.
    NearDemos,
    /// Only some of its rules were checked against demos.
    SomeDemos,
    /// It was not checked.
    Unchecked,
}

/// The button that a game's movement reads. It is the last column of a recording's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// It jumps, and the up move doesn't.
    Jump,
    /// It sprints, for as long as there is stamina.
    Sprint,
}

impl Button {
    /// The name of its column.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jump => "jump",
            Self::Sprint => "sprint",
        }
    }

    /// Whether it is down in a command.
    pub fn is_down(self, buttons: Buttons) -> bool {
        match self {
            Self::Jump => buttons.jump,
            Self::Sprint => buttons.sprint,
        }
    }
}

/// How a frame rate becomes commands.
#[derive(Clone, Debug)]
pub struct Limiter {
    /// The console variable, if the player can set one.
    pub variable: Option<&'static str>,
    /// The frame rate that a link has unless it names one.
    pub default_fps: f64,
    /// The caps that the game obeys. One outside is held to the nearer end.
    pub fps: RangeInclusive<f64>,
    /// How the clock counts.
    pub frame_time: FrameTime,
    /// Whether the game's own client shortens a frame to make up for a late one, as ioquake3 does.
    pub repays_late_frames: bool,
    /// The most that one frame counts as.
    pub longest_ms: f64,
}

/// How a game's clock counts a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameTime {
    /// The clock counts whole milliseconds, and a cap waits for 1000/fps rounded down.
    WholeCapDown,
    /// The clock counts whole milliseconds, and a cap waits for 1000/fps rounded up.
    WholeCapUp,
    /// Frames keep real time, and each is sent with its fraction of a millisecond dropped.
    FractionDropped,
    /// Frames keep real time and are sent as they are.
    Fractional,
}

/// What each key puts in a command when held for a whole frame.
#[derive(Clone, Copy, Debug)]
pub struct KeyValues {
    /// The forward key.
    pub forward: i16,
    /// The right strafe key.
    pub right: i16,
    /// The left strafe key, which is negative.
    pub left: i16,
    /// The jump key. The crouch key is its negative.
    pub up: i16,
}

impl KeyValues {
    pub(crate) const fn all(value: i16) -> Self {
        Self {
            forward: value,
            right: value,
            left: -value,
            up: value,
        }
    }
}

/// What follows when a fall ends just above the floor, grounded but with its downward speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptFall {
    /// Only striking the floor grounds a player.
    Impossible,
    /// The next step turns the fall into new speed.
    Overbounce,
    /// The next jump is added to the fall, and lost in it.
    SwallowsJump,
    /// A timer refuses the next jump for a while.
    DelaysJump,
}
