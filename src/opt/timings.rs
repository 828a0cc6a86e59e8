//! `--mlir-timing`.

use std::fmt::Write;
use std::time::{Duration, Instant};

/// Where the time of a run went.
pub(super) struct Timings {
    start: Instant,
    parts: Vec<(&'static str, Duration)>,
}

impl Timings {
    pub fn start() -> Self {
        Self { start: Instant::now(), parts: Vec::new() }
    }

    pub fn add(&mut self, name: &'static str, elapsed: Duration) {
        match self.parts.iter_mut().find(|part| part.0 == name) {
            Some(part) => part.1 += elapsed,
            None => self.parts.push((name, elapsed)),
        }
    }

    pub fn measure<R>(&mut self, name: &'static str, run: impl FnOnce() -> R) -> R {
        let start = Instant::now();
        let result = run();
        self.add(name, start.elapsed());
        result
    }

    pub fn table(&self) -> String {
        let total = self.start.elapsed();
        let rest = total.saturating_sub(self.parts.iter().map(|part| part.1).sum());
        let mut table = String::from("  seconds   share\n");
        for &(name, time) in self.parts.iter().chain(&[("the rest", rest), ("total", total)]) {
            let share = 100.0 * time.div_duration_f64(total);
            _ = writeln!(table, "{:9.4} {share:6.1}%  {name}", time.as_secs_f64());
        }
        table
    }
}
