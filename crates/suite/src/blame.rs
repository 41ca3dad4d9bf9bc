//! The likeliest topic for a difference that no changed rule explains.
//!
//! Each failure has suspects: the topics in play at its first wrong step that could have moved the
//! wrong values. The one to blame is in many failures, and in few steps that were right.

use hangtime_recording::{Comparison, Difference, Recording, state_values};

use crate::topic::{Topic, Topics};

/// A file this far above the game has climbed something.
const MIN_STEP: f64 = 1.0;

/// `in_play` is of the step that differs.
pub(crate) fn suspects(
    recording: &Recording,
    difference: &Difference,
    in_play: Topics,
    comparison: Comparison,
) -> Topics {
    let index = difference.step - 1;
    let in_file = recording.states.iter().flatten().nth(index);
    let states = recording.replay().nth(index).zip(in_file);
    let Some((body, in_file)) = states.filter(|_| difference.column != "damage") else {
        return Topics::only(Topic::Launches);
    };
    let in_game = state_values(&body);
    let [x, y, z, vx, vy, vz] =
        [0, 1, 2, 3, 4, 5].map(|column| f64::from(in_file[column] as f32 - in_game[column]));
    let any_past = |limit: f64, errors: &[f64]| errors.iter().any(|error| error.abs() > limit);
    let differs = |errors: &[f64]| any_past(comparison.tolerance(), errors);

    let snap_unit = f64::from(recording.game.profile().snap_unit);
    let could_be_rounding = !any_past(snap_unit, &[vx, vy, vz]);
    // Quake III's player has moved by the time that it rounds. Only Quake II rounds the origin too.
    let rounds_origin = snap_unit < 1.0;
    let moved_exactly = !rounds_origin && !any_past(0.0, &[x, y, z]) && differs(&[vx, vy, vz]);
    if in_play.has(Topic::Rounding) && could_be_rounding && moved_exactly {
        return Topics::only(Topic::Rounding);
    }
    if in_play.has(Topic::Sliding) && z > MIN_STEP {
        return Topics::only(Topic::Steps);
    }

    let mut suspects = in_play;
    let moved_wrongly = !rounds_origin && differs(&[x, y, z]);
    suspects.remove_if(Topic::Rounding, !could_be_rounding || moved_wrongly);
    let is_level = differs(&[x, y, vx, vy]);
    suspects.remove_if(Topic::Falling, is_level && !differs(&[z, vz]));
    for topic in [Topic::Friction, Topic::GroundPush, Topic::AirPush] {
        suspects.remove_if(topic, !is_level);
    }
    suspects
}

/// For each topic: the commands that it was in, and the failures that it is suspected of.
#[derive(Default)]
pub(crate) struct Evidence {
    commands: [u64; Topic::ALL.len()],
    failures: [u64; Topic::ALL.len()],
}

impl Evidence {
    pub fn add_commands(&mut self, compared: &[Topics]) {
        for topic in compared.iter().flat_map(|topics| topics.iter()) {
            self.commands[topic as usize] += 1;
        }
    }

    pub fn add_failure(&mut self, suspects: Topics) {
        for topic in suspects.iter() {
            self.failures[topic as usize] += 1;
        }
    }

    /// By Ochiai's measure, and on a tie the simplest.
    pub fn likeliest(&self, suspects: Topics) -> Topic {
        let suspicion = |topic: &Topic| {
            let commands = self.commands[*topic as usize].max(1);
            self.failures[*topic as usize] as f64 / (commands as f64).sqrt()
        };
        let hardest_first = suspects.iter().rev();
        hardest_first
            .max_by(|one, other| suspicion(one).total_cmp(&suspicion(other)))
            .unwrap_or(Topic::Falling)
    }
}
