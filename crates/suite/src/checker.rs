//! From each recording's result to a report: finding causes, and weighing them against each other.

use hangtime_recording::{Comparison, Difference, Explanation, Recording, Verdict};

use crate::batch::Entry;
use crate::blame::{self, Evidence};
use crate::report::{Case, CaseResult, Report, Sources};
use crate::theory::{self, Theory};
use crate::topic::{Topic, Topics};
use crate::{usage, words};

/// Each changed rule that is found is tried on every recording of its game, up to about this many.
const MAX_THEORIES: usize = 32;

/// Takes recordings one at a time, and reports on them together.
pub struct Checker {
    comparison: Comparison,
    cases: Vec<Case>,
    /// Their cases get their topics and words at the end, when all the evidence is in.
    faults: Vec<Fault>,
    evidence: Evidence,
    theories: Vec<Theory>,
    sources: Sources,
}

struct Fault {
    case: usize,
    difference: Difference,
    suspects: Topics,
    /// `None` where a change that was found in another recording explains it.
    cause: Option<Explanation>,
}

impl Checker {
    /// With no recordings yet.
    pub fn new(comparison: Comparison) -> Self {
        Self {
            comparison,
            cases: Vec::new(),
            faults: Vec::new(),
            evidence: Evidence::default(),
            theories: Vec::new(),
            sources: Sources::default(),
        }
    }

    /// Compares a recording's states with the game's. One that has none is left out.
    pub fn compare(&mut self, name: &str, recording: Recording) {
        let by_command = usage::topics_by_command(&recording);
        let topics = usage::in_all(&by_command);
        let verdict = recording.check(self.comparison);
        let compared = verdict
            .first_fault()
            .unwrap_or(usize::MAX)
            .min(by_command.len());
        let outcome = match verdict {
            Verdict::NoStates => return self.leave_out(name, recording, "It has no states."),
            Verdict::Matches { .. } => CaseResult::Passed,
            _ => CaseResult::Failed {
                topic: topics.hardest(),
                step: verdict.first_fault().filter(|&step| step <= compared),
            },
        };
        self.evidence.add_commands(&by_command[..compared]);
        let words = verdict.to_string();
        if let Verdict::Differs(difference) = verdict {
            let in_play = by_command.get(difference.step - 1).copied();
            self.add_fault(&recording, difference, in_play.unwrap_or_default());
        }
        self.cases
            .push(Case::new(name, Some(recording), topics, outcome, words));
    }

    /// Reads an entry, and compares it.
    pub fn compare_entry(&mut self, entry: &Entry) {
        self.sources.tables += usize::from(entry.is_table());
        self.sources.untouched += usize::from(entry.is_untouched());
        match entry.read() {
            Ok(recording) if entry.is_left_over() => {
                let reason = "It is the suite's own file, unchanged.";
                self.leave_out(entry.name(), recording, reason);
            }
            Ok(recording) => self.compare(entry.name(), recording),
            Err(cause) => {
                let topics = Topics::default();
                let case = Case::new(entry.name(), None, topics, CaseResult::Unreadable, cause);
                self.cases.push(case);
            }
        }
    }

    /// The port gave no states for this recording, as when it crashed. That counts against the
    /// hardest topic that the recording uses.
    pub fn fail(&mut self, name: &str, recording: Recording, reason: &str) {
        self.add_unanswered(name, recording, reason, |topics| CaseResult::Failed {
            topic: topics.hardest(),
            step: None,
        });
    }

    /// The port doesn't implement what this recording needs.
    pub fn leave_out(&mut self, name: &str, recording: Recording, reason: &str) {
        self.add_unanswered(name, recording, reason, |_| CaseResult::LeftOut);
    }

    /// Settles each difference's cause and topic.
    pub fn finish(mut self) -> Report {
        self.weigh_theories();
        for (index, fault) in self.faults.into_iter().enumerate() {
            let best = theory::best_for(&self.theories, index);
            let changes: Vec<_> = best.iter().map(|theory| theory.change).collect();
            let cause = match best.first() {
                None => match fault.cause {
                    Some(Explanation::ChangedAndImprecise(_)) | None => Explanation::Unknown,
                    Some(cause) => cause,
                },
                Some(theory) if theory.is_near => Explanation::ChangedAndImprecise(changes.clone()),
                Some(_) => Explanation::Changed(changes.clone()),
            };
            let is_credible = best.iter().all(|theory| theory.is_credible());
            let case = &mut self.cases[fault.case];
            if is_credible {
                case.changes = changes;
                case.is_near = best.iter().any(|theory| theory.is_near);
            }
            if let Explanation::Precision { error, is_32_bit } = cause {
                case.imprecision = Some(error);
                case.is_32_bit = is_32_bit;
            }
            case.outcome = CaseResult::Failed {
                topic: match case.changes.first() {
                    Some(&change) => Topic::of_change(change),
                    None => self.evidence.likeliest(fault.suspects),
                },
                step: case.step(),
            };
            if let Some(recording) = &case.recording {
                case.words = words::of_difference(&fault.difference, &cause, recording);
            }
            if best.iter().any(|theory| theory.is_outweighed()) {
                case.words += " But recordings that match now would then fail.";
                if is_credible {
                    case.words += " See that their states are the port's.";
                }
            }
        }
        Report::new(self.cases, self.comparison, self.sources)
    }

    fn add_unanswered(
        &mut self,
        name: &str,
        mut recording: Recording,
        reason: &str,
        outcome: fn(Topics) -> CaseResult,
    ) {
        (recording.states, recording.damage) = (None, None);
        let topics = usage::in_all(&usage::topics_by_command(&recording));
        let case = Case::new(
            name,
            Some(recording),
            topics,
            outcome(topics),
            reason.into(),
        );
        self.cases.push(case);
    }

    fn add_fault(&mut self, recording: &Recording, difference: Difference, in_play: Topics) {
        let suspects = blame::suspects(recording, &difference, in_play, self.comparison);
        self.evidence.add_failure(suspects);
        // A file in 32-bit floats may yet have an exact cause.
        let settles = |theory: &Theory| {
            theory.explains(recording) && !(theory.is_near && recording.could_be_32_bit())
        };
        let cause =
            (!self.theories.iter().any(settles)).then(|| recording.explain(self.comparison));
        let known = self.theories.iter().filter(|it| it.game == recording.game);
        if known.count() < MAX_THEORIES {
            match &cause {
                Some(Explanation::Changed(changes)) => {
                    let exact = |&change| Theory::new(change, recording, self.comparison);
                    self.theories.extend(changes.iter().map(exact));
                }
                Some(Explanation::ChangedAndImprecise(changes)) => {
                    let near = |&change| Theory::near(change, recording);
                    self.theories.extend(changes.iter().map(near));
                }
                _ => {}
            }
        }
        self.faults.push(Fault {
            case: self.cases.len(),
            difference,
            suspects,
            cause,
        });
    }

    fn weigh_theories(&mut self) {
        let cases = &self.cases;
        let differing = self.faults.iter().map(|fault| &cases[fault.case]);
        let differing: Vec<_> = differing
            .filter_map(|case| case.recording.as_ref())
            .collect();
        let matching = cases
            .iter()
            .filter(|case| case.outcome == CaseResult::Passed);
        let matching: Vec<_> = matching
            .filter_map(|case| case.recording.as_ref())
            .collect();
        for theory in &mut self.theories {
            theory.weigh(&differing, &matching);
        }
    }
}
