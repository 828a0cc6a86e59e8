//! Measuring time and memory. Each measurement has a process of its own, so that none inherits
//! another's heap.

use std::process::Command;
use std::time::Instant;

const JOB: &str = "SMALTI_BENCH_JOB";

pub fn seconds<R>(run: impl FnOnce() -> R) -> (f64, R) {
    let (start, result) = (Instant::now(), run());
    (start.elapsed().as_secs_f64(), result)
}

/// The most memory that the process has held. It is NaN where the system does not tell.
pub fn peak_bytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib =
        status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok());
    kib.unwrap_or(f64::NAN) * 1024.0
}

/// The figures that `run` gives in a new process. That is this program again, which passes over every
/// call but the first with this `name`.
pub fn in_child(name: &str, run: impl FnOnce() -> Vec<f64>) -> Vec<f64> {
    match std::env::var(JOB) {
        Ok(job) if job == name => {
            run().iter().for_each(|figure| eprintln!("{figure}"));
            std::process::exit(0)
        }
        Ok(_) => Vec::new(),
        Err(_) => {
            let program = std::env::current_exe().unwrap();
            let output = Command::new(program).env(JOB, name).output().unwrap();
            let text = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "{name} failed: {text}");
            text.lines().map(|line| line.parse().unwrap()).collect()
        }
    }
}
