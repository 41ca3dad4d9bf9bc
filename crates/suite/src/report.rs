//! How a set of recordings did, by topic and one by one.

use hangtime_core::{Evidence, Game};
use hangtime_recording::{Change, Comparison, Recording, unnoticed_changes};

use crate::topic::{Topic, Topics};
use crate::words;

/// What a [`crate::Checker`] found.
pub struct Report {
    cases: Vec<Case>,
    comparison: Comparison,
    sources: Sources,
}

/// How many of a report's cases came from each kind of file.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sources {
    pub tables: usize,
    /// The suite's own files, as they were handed out.
    pub untouched: usize,
}

/// How one recording did.
pub struct Case {
    /// It may be the user's text: escape it.
    pub name: String,
    /// With the port's states, if it gave any. An unreadable file has none.
    pub recording: Option<Recording>,
    /// Whether it passed.
    pub outcome: CaseResult,
    /// Why. It may quote the user's text.
    pub words: String,
    /// For a failure: the changed rules that would each explain it.
    pub changes: Vec<Change>,
    /// Whether its changes explain all but its last digits.
    pub(crate) is_near: bool,
    topics: Topics,
    /// For a failure whose values are all close: the furthest that any is off.
    pub(crate) imprecision: Option<f64>,
    /// For such a failure: its values are 32-bit floats in full.
    pub(crate) is_32_bit: bool,
}

/// The ways that a recording can do, in the order that a report lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseResult {
    /// Its states are not the game's, or the port gave none.
    Failed {
        /// The topic of the changed rule that explains it, or else the likeliest.
        topic: Topic,
        /// The first that is wrong, from 1.
        step: Option<usize>,
    },
    /// It is no recording.
    Unreadable,
    /// The port doesn't implement it.
    LeftOut,
    /// Every state is the game's.
    Passed,
}

/// How the recordings that use one topic did. Most use several, but each fails on only one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    /// Which topic.
    pub topic: Topic,
    /// How many of its recordings match.
    pub passed: usize,
    /// How many fail on this topic.
    pub failed: usize,
    /// How many fail on another topic.
    pub blocked: usize,
    /// How many are left out.
    pub left_out: usize,
}

impl Case {
    pub(crate) fn new(
        name: &str,
        recording: Option<Recording>,
        topics: Topics,
        outcome: CaseResult,
        words: String,
    ) -> Self {
        Self {
            name: name.into(),
            recording,
            outcome,
            words,
            changes: Vec::new(),
            is_near: false,
            topics,
            imprecision: None,
            is_32_bit: false,
        }
    }

    /// The topic that it fails on.
    pub fn failed_on(&self) -> Option<Topic> {
        match self.outcome {
            CaseResult::Failed { topic, .. } => Some(topic),
            _ => None,
        }
    }

    /// The first step that is wrong, from 1.
    pub fn step(&self) -> Option<usize> {
        match self.outcome {
            CaseResult::Failed { step, .. } => step,
            _ => None,
        }
    }
}

impl Report {
    pub(crate) fn new(mut cases: Vec<Case>, comparison: Comparison, sources: Sources) -> Self {
        // A tolerance mends the last digits, so a wrong rule that they would hide comes before them.
        let hides_a_rule = cases.iter().any(|case| case.is_near);
        cases.sort_by_key(|case| {
            let can_wait = hides_a_rule && case.imprecision.is_some();
            let kind = match case.outcome {
                CaseResult::Failed { .. } => 0,
                CaseResult::Unreadable => 1,
                CaseResult::LeftOut => 2,
                CaseResult::Passed => 3,
            };
            (kind, can_wait, case.failed_on(), case.topics, case.step())
        });
        Self {
            cases,
            comparison,
            sources,
        }
    }

    /// The failures come first, from the simplest up, so the first is the one to mend.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// How many failed.
    pub fn failed(&self) -> usize {
        self.cases.iter().filter_map(Case::failed_on).count()
    }

    /// How many had another outcome than that.
    pub fn count(&self, outcome: CaseResult) -> usize {
        self.cases
            .iter()
            .filter(|case| case.outcome == outcome)
            .count()
    }

    /// For each topic that a recording uses, from the simplest up.
    pub fn tallies(&self) -> Vec<Tally> {
        let tally = |&topic: &Topic| {
            let fails = |case: &Case| case.failed_on() == Some(topic);
            // Every recording has arithmetic, which gets a row only where one fails on it.
            let is_in_all = topic == Topic::Arithmetic && self.cases.iter().any(fails);
            let count = |holds: &dyn Fn(&Case) -> bool| {
                let concerns = |case: &&Case| is_in_all || case.topics.has(topic) || fails(case);
                self.cases
                    .iter()
                    .filter(concerns)
                    .filter(|case| holds(case))
                    .count()
            };
            (count(&|_| true) > 0).then(|| Tally {
                topic,
                passed: count(&|case| case.outcome == CaseResult::Passed),
                failed: count(&fails),
                blocked: count(&|case| case.failed_on().is_some_and(|other| other != topic)),
                left_out: count(&|case| case.outcome == CaseResult::LeftOut),
            })
        };
        Topic::ALL.iter().filter_map(tally).collect()
    }

    /// The counts, and what to mend first.
    pub fn sentence(&self) -> String {
        let mut sentences = vec![self.counts()];
        sentences.extend(self.advice());
        sentences.extend(words::of_tolerance(self.comparison));
        sentences.join(" ")
    }

    /// What the result doesn't prove.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let Sources { tables, untouched } = self.sources;
        notes.extend(match untouched {
            0 => None,
            _ if untouched == self.cases.len() => {
                Some("These are the suite's own files, unchanged, so no port was tested.".into())
            }
            1 => Some("1 file is the suite's own, unchanged, so it is left out.".into()),
            _ => Some(format!(
                "{untouched} files are the suite's own, unchanged, so they are left out."
            )),
        });
        let others = self.cases.len() - untouched;
        if (1..others).contains(&tables) {
            notes.push(format!(
                "Tables answer only {tables} of these. Other files were checked by their own states."
            ));
        }
        for &game in Game::ALL {
            let passes = self
                .cases
                .iter()
                .filter(|case| case.outcome == CaseResult::Passed);
            let passes = passes.filter_map(|case| case.recording.as_ref());
            let passes: Vec<_> = passes.filter(|recording| recording.game == game).collect();
            let label = game.profile().label;
            // Beside failures these would only distract.
            let changes = match self.failed() {
                0 => unnoticed_changes(&passes, self.comparison),
                _ => Vec::new(),
            };
            if !changes.is_empty() {
                let changes = words::listed(changes, "or");
                notes.push(format!(
                    "{label}: these recordings can't tell every rule. They also match with {changes}."
                ));
            }
            let mut recordings = self.cases.iter().filter_map(|case| case.recording.as_ref());
            if game.profile().evidence != Evidence::Source
                && recordings.any(|each| each.game == game)
            {
                notes.push(format!(
                    "{label}: the game here is a model, and not its own code."
                ));
            }
        }
        notes
    }

    fn counts(&self) -> String {
        let all = self.cases.len();
        let passed = self.count(CaseResult::Passed);
        if passed == all {
            return match all {
                0 => "There is nothing to check.".into(),
                1 => "The one recording matches the game.".into(),
                _ => format!("All {all} recordings match the game."),
            };
        }
        let part = |count: usize, one: &str, many: &str| match count {
            0 => None,
            1 => Some(format!("1 {one}")),
            _ => Some(format!("{count} {many}")),
        };
        let parts = [
            part(passed, "matches the game", "match the game")
                .or(Some("none matches the game".into())),
            part(self.failed(), "fails", "fail"),
            part(
                self.count(CaseResult::LeftOut),
                "is left out",
                "are left out",
            ),
            part(
                self.count(CaseResult::Unreadable),
                "can't be read",
                "can't be read",
            ),
        ];
        let noun = if all == 1 { "recording" } else { "recordings" };
        format!(
            "Of {all} {noun}, {}.",
            words::listed(parts.into_iter().flatten(), "and")
        )
    }

    fn advice(&self) -> Option<String> {
        let first = self.cases.first()?;
        let topic = first.failed_on()?.name();
        if first.changes.is_empty() {
            let of_topic = match first.step() {
                Some(_) => format!("The likeliest rule to mend first is {topic}."),
                None => format!("The simplest to fail is under {topic}."),
            };
            let beside = self.advice_beside_the_rules();
            return Some(beside.unwrap_or_else(|| self.with_a_tolerance(of_topic)));
        }
        let explained = self.cases.iter().filter(|case| {
            first
                .changes
                .iter()
                .all(|change| case.changes.contains(change))
        });
        let which = match (explained.count(), self.failed()) {
            (_, 1) => "the failure matches".into(),
            (1, _) => "one failure matches".into(),
            (count, all) if count == all => "every failure matches".into(),
            (count, _) => format!("{count} of the failures match"),
        };
        let changes = words::listed(&first.changes, "or");
        let nearly = first.is_near.then(words::nearly).unwrap_or_default();
        let advice = format!("Mend {topic} first: {which} with {changes}{nearly}.");
        Some(self.with_a_tolerance(advice))
    }

    /// Adds to the advice on a rule, where mending that would not be enough.
    fn with_a_tolerance(&self, advice: String) -> String {
        let failures = self.cases.iter().filter(|case| case.failed_on().is_some());
        let recordings = failures.filter_map(|case| case.recording.as_ref());
        let in_doubles = recordings.filter(|it| !it.could_be_32_bit()).count();
        let has_doubles = 2 * in_doubles > self.failed();
        let is_imprecise = has_doubles || self.cases[0].is_near;
        match is_imprecise && self.comparison.is_stricter_than(Comparison::NEAR) {
            true => format!("{advice} {}", words::of_imprecision(has_doubles)),
            false => advice,
        }
    }

    /// For a port that doesn't run, or that lacks only digits.
    fn advice_beside_the_rules(&self) -> Option<String> {
        let mut recordings = self.cases.iter().filter_map(|case| case.recording.as_ref());
        if recordings.all(|recording| recording.states.is_none()) {
            return Some("The port gave no states for any, so first see that it runs.".into());
        }
        let errors = Vec::from_iter(self.cases.iter().filter_map(|case| case.imprecision));
        let which = match errors.len() == self.failed() {
            true => "No failure is off by more",
            false => "Most failures are off by no more",
        };
        let is_mostly_close = 2 * errors.len() > self.failed();
        (is_mostly_close && self.comparison.tolerance() == 0.0).then(|| {
            let error = words::rounded_up(errors.iter().copied().fold(0.0, f64::max));
            let in_32_bits = self.cases.iter().filter(|case| case.is_32_bit).count();
            let remedy = match 2 * in_32_bits > errors.len() {
                true => "look for an operation that rounds differently, or try a tolerance",
                false => "try a tolerance",
            };
            format!("{which} than {error}, so {remedy}.")
        })
    }
}
