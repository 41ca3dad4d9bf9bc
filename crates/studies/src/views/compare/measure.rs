use hangtime_core::{Button, Game, Snap};
use hangtime_figure::{Cell, Columns, Footnote, Table, Unit};
use hangtime_lab::{
    Behaviour, Crossing, Jump, Keys, RoundedAir, Setup, SmoothAir, Style, Until, Work,
};
use hangtime_links::Choice;
use hangtime_links::common::{STRAFING_SPEED, games_of};

use super::settings::Quantity;
use crate::views::question::Question;
use crate::views::shared::formulas::AirPush;

/// One game as it ships, at its usual frame rate.
pub(super) struct Row {
    pub setup: Setup,
    behaviour: Behaviour,
    air: AirPush,
    apex: Option<f64>,
    ledge: Option<f64>,
    widest_gap: Option<f64>,
    gain: f64,
    gain_mean: Option<f64>,
}

impl Row {
    async fn of(game: Game, work: &Work) -> Self {
        let setup = Setup::new(game);
        let mut strafing = setup;
        strafing.keys = Keys::Diagonal;
        let jump = Jump::fly(&setup, Until::Landing, work).await;
        let crossing = Crossing::plan(&setup, Style::Straight, false, 0.0, work).await;
        let mut rounded = RoundedAir::new(&strafing, work);
        let best = rounded.best_over_headings(STRAFING_SPEED).await;
        let behaviour = Behaviour::of(&setup, work).await;
        Self {
            setup,
            behaviour: behaviour.expect("every game jumps and hops as it ships"),
            air: AirPush::of(&setup).expect("forward is held"),
            apex: jump.apex(),
            ledge: jump.ledge(&setup, work).await,
            widest_gap: crossing.widest_gap(0.0).await.map(f64::from),
            gain: SmoothAir::new(&strafing, work).best(STRAFING_SPEED).gain,
            gain_mean: best.map(|best| best.mean),
        }
    }

    pub fn name(&self) -> &'static str {
        self.setup.profile().short_label()
    }

    pub fn value(&self, quantity: Quantity) -> Option<f64> {
        let rules = &self.setup.rules;
        // A constant that was found by stepping has the noise of 32 bits in it.
        let found = |value: f64| (value * 1e3).round() / 1e3;
        Some(match quantity {
            Quantity::Apex => self.apex?,
            Quantity::Ledge => self.ledge?,
            Quantity::WidestGap => self.widest_gap?,
            Quantity::GainMean => self.gain_mean?,
            Quantity::Gain => self.gain,
            Quantity::Speed => rules.speed.into(),
            Quantity::Gravity => self.setup.gravity(),
            Quantity::JumpVelocity => found(self.behaviour.jump_velocity),
            Quantity::Friction => rules.friction.into(),
            Quantity::StopSpeed => rules.stop_speed.into(),
            Quantity::Accelerate => rules.accelerate.into(),
            Quantity::AirAccelerate => found(self.air.rate),
            Quantity::AirCap => found(self.air.limit),
            Quantity::StepHeight => self.setup.profile().step_height(rules).into(),
        })
    }

    fn cell(&self, quantity: Quantity) -> Cell {
        match quantity {
            Quantity::AirCap if self.air.limit == self.air.wish_speed => "wish speed".into(),
            _ => self.value(quantity).into(),
        }
    }

    /// The game's seconds in a real one, to three decimals.
    pub fn pace(&self) -> f64 {
        let clock = self.setup.clock();
        (clock.step_ms() * clock.real_fps()).round() / 1000.0
    }

    /// What sets this game's value apart from the others', besides its constants.
    pub fn condition(&self, quantity: Quantity) -> Option<&'static str> {
        let profile = self.setup.profile();
        let is_gain = quantity.unit() == Unit::Gain;
        let needs_speed = is_gain || matches!(quantity, Quantity::WidestGap | Quantity::AirCap);
        if needs_speed && profile.button == Some(Button::Sprint) {
            Some("while sprinting")
        } else if is_gain && self.pace() < 1.0 {
            Some("by its own clock, which runs slow")
        } else {
            None
        }
    }

    fn source_of(&self, rule: &str) -> Option<Footnote> {
        hangtime_sources::footnote(self.setup.game(), rule)
    }

    fn footnote(&self, quantity: Quantity) -> Option<Footnote> {
        if !quantity.is_stepped() {
            return self.source_of(quantity.word());
        }
        let brief = format!("at {} fps", self.setup.clock().fps);
        // It is why Quake, which rounds nothing, falls short of the formula.
        let is_coarse =
            quantity == Quantity::GainMean && self.setup.profile().wire_angle.size_hint().0 == 256;
        let aim = is_coarse.then_some("aiming in the game's 256 directions");
        let conditions = quantity
            .keys()
            .into_iter()
            .chain(self.condition(quantity))
            .chain(aim);
        let conditions = String::from_iter(conditions.map(|condition| format!(", {condition}")));
        Some(Footnote {
            text: format!("Stepped by Hangtime {brief}{conditions}."),
            brief,
            game: String::new(),
            code: None,
        })
    }
}

impl Quantity {
    /// Whether it is a result, and not one of the game's constants.
    pub fn is_stepped(self) -> bool {
        matches!(self, Self::Apex | Self::Ledge | Self::WidestGap) || self.unit() == Unit::Gain
    }

    /// The keys of a result, where others would give another.
    pub fn keys(self) -> Option<&'static str> {
        (self.unit() == Unit::Gain).then_some("with forward and strafe held")
    }

    /// Among so many games there is room to cite only the chief rules.
    pub fn rests_on(self) -> Vec<&'static str> {
        match self {
            Self::Apex => vec!["jump_rule", "snap"],
            Self::Ledge | Self::WidestGap => vec!["jump_rule", "step_height", "snap"],
            Self::Gain => vec!["air_cap", "air_accelerate", "speed"],
            Self::GainMean => vec!["air_cap", "air_accelerate", "speed", "snap"],
            constant => vec![constant.word()],
        }
    }

    pub fn unit(self) -> Unit {
        match self {
            Self::Apex | Self::Ledge | Self::WidestGap | Self::StepHeight => Unit::Units,
            Self::Gain | Self::GainMean => Unit::Gain,
            Self::Speed | Self::JumpVelocity | Self::StopSpeed | Self::AirCap => {
                Unit::UnitsPerSecond
            }
            Self::Gravity => Unit::Gravity,
            Self::Friction | Self::Accelerate | Self::AirAccelerate => Unit::None,
        }
    }

    /// A gain means little without the speed that it is at.
    pub fn heading(self) -> String {
        match self.unit() {
            Unit::Gain => format!("{} at {STRAFING_SPEED} units/s", self.label()),
            _ => self.label().into(),
        }
    }

    /// How many a sentence or a label gives.
    pub fn decimals(self) -> usize {
        if self == Self::Apex { 2 } else { 0 }
    }
}

pub(super) async fn games(question: &Question) -> Vec<Row> {
    let mut rows = Vec::new();
    for game in games_of(&question.series) {
        rows.push(Row::of(game, &question.work).await);
    }
    rows
}

pub(super) fn table(rows: &[Row]) -> Table {
    use Quantity::*;
    let mut table = Table::of(rows).column("game", "Game", Unit::None, |row| {
        choice(row.setup.game().word(), row.name())
    });
    table = with_quantities(table, &[Speed, Gravity, JumpVelocity]);
    table = with_rule(table, "jump_rule", "Jump is", |row| {
        match row.behaviour.adds_jump {
            true => "added".into(),
            false => "set".into(),
        }
    });
    table = with_quantities(
        table,
        &[
            Friction,
            StopSpeed,
            Accelerate,
            AirAccelerate,
            AirCap,
            StepHeight,
        ],
    );
    table = with_rule(table, "snap", "Rounding", rounding);
    table = with_rule(table, "hop_friction", "A hop meets friction", |row| {
        row.behaviour.has_hop_friction.into()
    });
    with_quantities(table, &[Apex, Ledge, WidestGap, Gain, GainMean])
        .column("fps", "Stepped at", Unit::Fps, |row| row.setup.clock().fps)
        .finish()
}

fn with_quantities<'a>(table: Columns<&'a Row>, quantities: &[Quantity]) -> Columns<&'a Row> {
    quantities.iter().fold(table, |table, &quantity| {
        table
            .column(
                quantity.word(),
                &quantity.heading(),
                quantity.unit(),
                |row| row.cell(quantity),
            )
            .decimals(3)
            .footnotes(|row| row.footnote(quantity))
    })
}

fn with_rule<'a>(
    table: Columns<&'a Row>,
    rule: &str,
    heading: &str,
    cell: fn(&Row) -> Cell,
) -> Columns<&'a Row> {
    table
        .column(rule, heading, Unit::None, |row| cell(row))
        .footnotes(|row| row.source_of(rule))
}

fn rounding(row: &Row) -> Cell {
    let snap = row.setup.rules.rounding();
    let label = match snap {
        Snap::Nearest => "velocity, to whole numbers",
        Snap::Truncate => "velocity and position, cut to eighths",
        Snap::None if row.setup.rules.has_fixed_physics() => "none, but it adds rounding's height",
        Snap::None => "none",
    };
    choice(snap.word(), label)
}

fn choice(name: &str, label: &str) -> Cell {
    Cell::Choice {
        name: name.into(),
        label: label.into(),
    }
}
