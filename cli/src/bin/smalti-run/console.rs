//! What the command shows while a kernel runs.

use std::cell::OnceCell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use smalti::__private::printable;

/// A run that ends sooner than this shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// Standard output, and a progress bar on standard error if that is a terminal.
pub struct Console {
    /// `None` if standard error is no terminal.
    started: Option<Instant>,
    bar: OnceCell<ProgressBar>,
}

impl Console {
    pub fn new() -> Self {
        Self { started: io::stderr().is_terminal().then(Instant::now), bar: OnceCell::new() }
    }

    pub fn line(&self, line: &str) {
        // Whoever closed the pipe has read all they want, and the run's verdict still counts.
        let write = || _ = writeln!(io::stdout(), "{}", printable(line));
        match self.bar.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn progress(&self, done: u64, total: u64) {
        if self.started.is_none_or(|started| started.elapsed() <= PROGRESS_DELAY) {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let template = "{wide_bar} {human_pos}/{human_len} programs, {eta} left";
            let style =
                ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
            ProgressBar::new(total).with_style(style)
        });
        bar.set_position(done);
    }

    pub fn end_progress(&self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
