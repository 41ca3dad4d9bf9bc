//! Showing how far a long task has got.

use std::time::{Duration, Instant};

use hangtime_studies::{Progress, Refusal, Task};
use indicatif::{ProgressBar, ProgressStyle};

const STEPS_A_SLICE: u32 = 1 << 16;
/// Quick work shows no bar, which would only flicker.
const SHOWN_AFTER: Duration = Duration::from_millis(300);

/// Runs it to its end. The bar is on standard error, and only if that is a terminal.
pub fn finish<T: 'static>(mut task: Task<T>) -> Result<T, Refusal> {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed}");
    let bar = ProgressBar::new(1000).with_style(style.expect("the template is well formed"));
    let began = Instant::now();
    loop {
        match task.advance(STEPS_A_SLICE)? {
            Progress::Done(result) => return Ok(result),
            Progress::Working { fraction, .. } if began.elapsed() > SHOWN_AFTER => {
                bar.set_position((fraction * 1000.0) as u64);
            }
            Progress::Working { .. } => {}
        }
    }
}
