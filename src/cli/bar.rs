use std::io::{self, IsTerminal};
use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::runner::progress::{OnProgress, Progress};

/// Work that is done sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);

/// Does some work, with a bar on standard error if that is a terminal and the work takes long.
pub(super) fn during<T>(verb: &'static str, work: impl FnOnce(OnProgress<'_>) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&|_| {});
    }
    let style = ProgressStyle::with_template("{prefix} [{bar:30}] {percent}% {elapsed}")
        .map_or_else(|_| ProgressStyle::default_bar(), |style| style.progress_chars("=> "));
    let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden());
    let bar = bar.with_style(style).with_prefix(verb);
    let reveal = Once::new();
    let result = work(&|progress| {
        match progress {
            Progress::Found(more) => bar.inc_length(more as u64),
            Progress::Finished => bar.inc(1),
        }
        if !reveal.is_completed() && bar.elapsed() > DELAY {
            reveal.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
    });
    bar.finish_and_clear();
    result
}
