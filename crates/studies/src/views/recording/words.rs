use hangtime_core::Evidence;
use hangtime_figure::escape;
use hangtime_figure::number::prose;
use hangtime_links::how_it_was_checked;

use super::measure::Replay;
use crate::views::shared::words::counted;

pub(super) fn title(about: &str) -> String {
    if about.is_empty() {
        "A recording".into()
    } else {
        escape::one_line(about)
    }
}

pub(super) fn answer(replay: &Replay) -> String {
    let game = replay.in_game.game();
    let caveat = match game.profile().evidence {
        Evidence::Source => String::new(),
        evidence => format!(
            ". The game here is a model of it, {}",
            how_it_was_checked(evidence)
        ),
    };
    format!(
        "{} The recording is {} of {}, lasting {} s{caveat}",
        replay.finding.words,
        counted(replay.in_game.steps(), "command"),
        game.profile().short_label(),
        prose(replay.seconds(), 3)
    )
}
