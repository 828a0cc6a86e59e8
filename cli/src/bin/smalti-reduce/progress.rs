//! What the command shows while it works: a bar on a terminal, and plain lines elsewhere.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Without a terminal, a line is shown after this long even if nothing has shrunk.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Size {
    pub ops: usize,
    pub bytes: usize,
}

pub struct Progress {
    first: Size,
    best: Size,
    tries: usize,
    timeouts: usize,
    started: Instant,
    last_line: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(first: Size) -> Self {
        let now = Instant::now();
        let bar = io::stderr().is_terminal().then(|| new_bar(first));
        let mut progress =
            Self { first, best: first, tries: 0, timeouts: 0, started: now, last_line: now, bar };
        progress.show(true);
        progress
    }

    pub fn tried(&mut self, has_timed_out: bool) {
        self.tries += 1;
        self.timeouts += usize::from(has_timed_out);
        self.show(false);
    }

    pub fn shrunk(&mut self, best: Size) {
        self.best = best;
        self.show(true);
    }

    fn show(&mut self, has_shrunk: bool) {
        let Size { ops, bytes } = self.best;
        let state = format!("try {}: {ops} ops, {bytes} bytes", self.tries);
        if let Some(bar) = &self.bar {
            bar.set_position(self.first.ops.saturating_sub(ops) as u64);
            bar.set_message(state);
        } else if has_shrunk || self.last_line.elapsed() > LONGEST_SILENCE {
            self.last_line = Instant::now();
            line(&state);
        }
    }

    /// Shows the totals, after `verb`.
    pub fn finish(self, verb: &str, output: &str) {
        drop(self.bar);
        let (first, best) = (self.first, self.best);
        let timeouts = match self.timeouts {
            0 => String::new(),
            count => format!(" ({count} timed out)"),
        };
        line(&format!(
            "{verb} `{output}` has {} of {} ops and {} of {} bytes, after {} tries{timeouts} in {:.1} s",
            best.ops,
            first.ops,
            best.bytes,
            first.bytes,
            self.tries,
            self.started.elapsed().as_secs_f64()
        ));
    }
}

/// The bar shows the share of the ops that are gone.
fn new_bar(first: Size) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {msg}, {elapsed}")
        .unwrap_or(ProgressStyle::default_bar());
    let bar =
        ProgressBar::new(first.ops as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(500));
    bar
}

fn line(text: &str) {
    // The work goes on if nobody reads about it.
    _ = writeln!(io::stderr(), "{text}");
}
