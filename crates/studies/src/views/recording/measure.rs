use hangtime_figure::{Table, Unit};
use hangtime_lab::{Track, Work};
use hangtime_recording::{Comparison, Recording, Verdict};
use hangtime_suite::Finding;

pub(super) struct Replay {
    pub finding: Finding,
    pub in_game: Track,
    /// The file's own states, if they differ.
    pub in_file: Option<Track>,
}

impl Replay {
    pub async fn measure(mut recording: Recording, comparison: Comparison, work: &Work) -> Self {
        let finding = Finding::of(&recording, comparison);
        let differs = matches!(finding.verdict, Verdict::Differs(_));
        let in_file = differs.then(|| Track::as_recorded(&recording));
        recording.states = None;
        recording.damage = None;
        let in_game = Track::replay(recording, work).await;
        Self {
            finding,
            in_game,
            in_file,
        }
    }

    pub fn game_label(&self) -> &'static str {
        self.in_game.game().profile().label
    }

    pub fn seconds(&self) -> f64 {
        self.in_game.seconds(self.in_game.steps())
    }

    /// The step to look at. Where there are too many states, the fault itself has no command.
    pub fn step_at_fault(&self) -> Option<usize> {
        self.finding
            .verdict
            .first_fault()
            .filter(|&step| step <= self.in_game.steps())
    }

    pub fn table(&self) -> Table {
        Table::of([self])
            .column("series", "Game", Unit::None, |row| row.game_label())
            .column("steps", "Steps", Unit::None, |row| row.in_game.steps())
            .column("seconds", "Length", Unit::Seconds, |row| row.seconds())
            .decimals(3)
            .column(
                "first_difference",
                "First step that differs",
                Unit::None,
                |row| row.finding.verdict.first_fault(),
            )
            .finish()
    }
}
