use super::measure::Jumps;

/// How high one series' weapon jump goes, over the server's phases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Finding {
    pub lowest: f64,
    pub highest: f64,
    pub mishap: Option<Mishap>,
}

/// Why the blast and the jump don't add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mishap {
    BlastTooFar,
    /// The blast comes first, and the jump is lost.
    JumpLost,
    JumpLostAtTimes,
    /// The player is on the ground when the blast comes.
    Grounded,
}

impl Finding {
    pub fn of(jumps: &Jumps) -> Self {
        Self {
            lowest: jumps.lowest.apex,
            highest: jumps.highest.apex,
            mishap: mishap(jumps),
        }
    }
}

fn mishap(jumps: &Jumps) -> Option<Mishap> {
    let best = &jumps.highest;
    let is_grounded = |step| best.track.body(step).on_ground;
    if best.damage == 0 && jumps.own.damage == 0 {
        Some(Mishap::BlastTooFar)
    } else if best.loses_jump {
        Some(Mishap::JumpLost)
    } else if best.blast_step.is_some_and(is_grounded) {
        Some(Mishap::Grounded)
    } else {
        jumps.lowest.loses_jump.then_some(Mishap::JumpLostAtTimes)
    }
}

#[cfg(test)]
mod tests {
    use hangtime_lab::finish;

    use super::super::measure::Row;
    use super::*;
    use crate::views::Question;

    fn finding(settings: &str) -> Finding {
        let question = Question::of(&format!("view=rocket&{settings}"));
        Finding::of(
            &finish(Row::measure(&question.series[0], &question.work))
                .jumps
                .unwrap(),
        )
    }

    #[test]
    fn the_range_is_the_same_whichever_phase_is_drawn() {
        let usual = finding("");
        assert_eq!(
            [usual.lowest, usual.highest].map(f64::round),
            [320.0, 390.0]
        );
        assert_eq!(finding("server_phase=49"), usual);
    }

    #[test]
    fn a_badly_timed_or_aimed_shot_has_its_mishap() {
        assert_eq!(finding("").mishap, None);
        assert_eq!(finding("pitch=0").mishap, Some(Mishap::BlastTooFar));
        assert_eq!(
            finding("delay_ms=-24").mishap,
            Some(Mishap::JumpLostAtTimes)
        );
        assert_eq!(finding("delay_ms=-104").mishap, Some(Mishap::JumpLost));
    }
}
