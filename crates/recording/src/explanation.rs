//! Running a recording under other rules: to explain a difference, or to see what a match proves.

use std::cell::Cell;

use hangtime_core::{Launches, Rule, RuleValue, Server};

use crate::arithmetic::Arithmetic;
use crate::change::{Change, Knob};
use crate::check::Fit;
use crate::{Comparison, Recording, state_values};

/// The most that one search may cost, in the units of [`crate::MAX_WORK`]. It is about a second.
const MAX_SEARCH_WORK: u64 = 150_000_000;
/// Preparing a world costs about as much as this many steps in it.
const SETUP_STEPS: u64 = 30;
/// No value further off than this is put down to precision.
const PRECISION: f64 = 0.05;
/// A rule is moved by its own size times two to each of these powers: from its last bit to far away.
const STRIDES: std::ops::RangeInclusive<i32> = -24..=7;
/// A fit that hasn't been found in this many moves is only creeping.
const MAX_MOVES: usize = 40;
/// What a number is multiplied by to see whether a recording notices, the boldest first.
const BLUNDERS: [f32; 6] = [10.0, 0.1, 2.0, 0.5, 1.25, 0.75];

/// Why a file's states differ from the game's.
#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    /// Any one of these makes every state match. There is at least one.
    Changed(Vec<Change>),
    /// Any one of these makes every state match within [`Comparison::NEAR`], though not as closely
    /// as was asked. There is at least one.
    ChangedAndImprecise(Vec<Change>),
    /// No rule was found, but the values are all close.
    Precision {
        /// The furthest that any is off.
        error: f64,
        /// The values are 32-bit floats in full, so neither doubles nor lost digits are to blame.
        is_32_bit: bool,
    },
    /// Every rule was tried, and none was found that explains it.
    Unknown,
    /// The file is too long for every rule to be tried.
    Unsearched,
}

impl Recording {
    /// Looks for other arithmetic, and a value of each rule, under which all its states would match.
    /// The search can take a second, and is of use only where [`Self::check`] finds a difference.
    pub fn explain(&self, comparison: Comparison) -> Explanation {
        let mut trials = Trials::new(comparison);
        let mut changes = Vec::from_iter(trials.other_arithmetic(self));
        changes.extend(trials.explanations(self));
        if !changes.is_empty() {
            return Explanation::Changed(changes);
        }
        let error = self.greatest_error();
        if error > comparison.tolerance() && error < PRECISION {
            let is_32_bit = self.is_surely_32_bit();
            return Explanation::Precision { error, is_32_bit };
        }
        // No value of a rule makes a port in doubles exact, so its last digits would hide a wrong one.
        if comparison.is_stricter_than(Comparison::NEAR) {
            trials.comparison = Comparison::NEAR;
            changes = trials.explanations(self);
        }
        if !changes.is_empty() {
            Explanation::ChangedAndImprecise(changes)
        } else if trials.is_spent() {
            Explanation::Unsearched
        } else {
            Explanation::Unknown
        }
    }

    /// Whether all its states match the game's once a rule is changed.
    pub fn matches_with(&self, change: Change, comparison: Comparison) -> bool {
        Trials::new(comparison).matches(self, change)
    }

    fn greatest_error(&self) -> f64 {
        let states = self.states.iter().flatten();
        let errors = self.replay().zip(states).flat_map(|(body, state)| {
            let pairs = state_values(&body).into_iter().zip(state);
            pairs.map(|(in_game, in_file)| (f64::from(in_game) - in_file).abs())
        });
        errors.fold(0.0, f64::max)
    }
}

/// The rules that some matching recordings of one game can't tell. For each, it gives a wrong value
/// under which they would all still match. Where they are very long, it may miss some.
pub fn unnoticed_changes(recordings: &[&Recording], comparison: Comparison) -> Vec<Change> {
    let trials = Trials::new(comparison);
    let firing = recordings.iter().find(|each| each.fires());
    let Some(model) = firing.or(recordings.first()) else {
        return Vec::new();
    };
    let is_unnoticed = |change: &Change| {
        recordings.iter().any(|each| change.undone(each) != *change)
            && recordings.iter().all(|each| trials.matches(each, *change))
    };
    let blunders = |knob: Knob| {
        let mut values = match knob.value(&model.rules, &model.launches) {
            RuleValue::Number(0.0) => vec![RuleValue::Number(1.0)],
            RuleValue::Number(number) => BLUNDERS
                .map(|factor| RuleValue::Number(to_digits(number * factor, 4)))
                .to_vec(),
            _ => knob.choices().unwrap_or_default(),
        };
        if let Some(choices) = knob.choices() {
            values.retain(|value| choices.contains(value));
        }
        values.into_iter().map(move |value| knob.set_to(value))
    };
    Knob::all_of(model)
        .filter_map(|knob| blunders(knob).find(is_unnoticed))
        .collect()
}

/// Replays under changed rules, up to a limit on their cost.
struct Trials {
    comparison: Comparison,
    spent: Cell<u64>,
}

impl Trials {
    fn new(comparison: Comparison) -> Self {
        Self {
            comparison,
            spent: Cell::new(0),
        }
    }

    fn is_spent(&self) -> bool {
        self.spent.get() > MAX_SEARCH_WORK
    }

    fn fit(&self, recording: &Recording, change: Change) -> Option<Fit> {
        if self.is_spent() {
            return None;
        }
        let (rules, launches) = change.applied_to(recording)?;
        let server = Server::new(recording.simulation_under(&rules), &launches);
        let fit = recording.fit(server, self.comparison);
        let run = fit.commands + 1;
        let moves = recording.missile_moves(&launches) * run as u64;
        let steps = SETUP_STEPS
            + recording.steps_in(run, &rules)
            + moves / recording.commands.len().max(1) as u64;
        self.spent
            .update(|spent| spent + steps * recording.step_cost());
        Some(fit)
    }

    fn matches(&self, recording: &Recording, change: Change) -> bool {
        self.fit(recording, change).is_some_and(Fit::is_match)
    }

    /// A port in doubles can match a short file by chance, since it too has 64-bit constants.
    fn other_arithmetic(&self, recording: &Recording) -> Option<Change> {
        let mistakes = Arithmetic::of(recording).mistakes();
        let mut changes = mistakes.into_iter().map(Change::of_arithmetic);
        let found = changes.find(|&change| self.matches(recording, change));
        found.filter(|_| recording.could_be_32_bit())
    }

    fn explanations(&self, recording: &Recording) -> Vec<Change> {
        // Quake II has no rule for its rounding, and yet a port can leave it out.
        let profile = recording.game.profile();
        let has_fixed_snap = profile.snaps.len() > 1 && !profile.has(Rule::Snap);
        Knob::all_of(recording)
            .chain(has_fixed_snap.then_some(Knob::Movement(Rule::Snap)))
            .filter_map(|knob| self.explanation(recording, knob))
            .collect()
    }

    fn explanation(&self, recording: &Recording, knob: Knob) -> Option<Change> {
        let values = match (
            knob.choices(),
            knob.value(&recording.rules, &recording.launches),
        ) {
            (Some(choices), _) => choices,
            (None, RuleValue::Number(own)) => {
                let found = self.solve(recording, knob, own)?;
                // A range of values may match, and the plainest is the likeliest.
                let usual = knob.value(&recording.game.profile().rules, &Launches::default());
                let switched_on = (own == 0.0).then_some(1.0).into_iter();
                let plain = switched_on.chain(plainer(found)).map(RuleValue::Number);
                std::iter::once(usual).chain(plain).collect()
            }
            (None, _) => return None,
        };
        let mut changes = values.into_iter().map(|value| knob.set_to(value));
        changes.find(|&change| self.matches(recording, change))
    }

    /// Moves a number to wherever the file matches for longest, again and again. Each move tries
    /// strides of every size, since rounding and thresholds leave no slope to follow.
    fn solve(&self, recording: &Recording, knob: Knob, own: f32) -> Option<f32> {
        let fit_at = |value| self.fit(recording, knob.set_to(RuleValue::Number(value)));
        let size = if own == 0.0 { 1.0 } else { own.abs() };
        let strides = || STRIDES.map(|power| size * 2_f32.powi(power));
        let mut best = (own, fit_at(own)?);
        let extremes = [0.0, own + size, own + size * 100.0];
        if extremes.iter().all(|&value| fit_at(value) == Some(best.1)) {
            return None;
        }
        for _ in 0..MAX_MOVES {
            let (from, _) = best;
            let around = strides().flat_map(|stride| [from - stride, from + stride]);
            for value in plainer(from).chain(around) {
                match fit_at(value) {
                    Some(fit) if fit.is_match() => return Some(value),
                    Some(fit) if fit.is_closer_than(best.1) => best = (value, fit),
                    _ => {}
                }
            }
            if best.0 == from {
                break;
            }
        }
        None
    }
}

/// Numbers beside this one with fewer digits, the fewest first, and at last the number itself.
fn plainer(number: f32) -> impl Iterator<Item = f32> {
    let beside = (1..=7).flat_map(move |digits| {
        let half_unit = 10_f32.powf(number.abs().log10().floor() + 1.0 - digits as f32) / 2.0;
        [0.0, -half_unit, half_unit].map(|shift| to_digits(number + shift, digits))
    });
    beside.chain([number])
}

fn to_digits(number: f32, digits: usize) -> f32 {
    let decimals = digits - 1;
    format!("{number:.decimals$e}").parse().unwrap_or(number)
}
