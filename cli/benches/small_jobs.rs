//! What one small kernel costs, beside `mlir-opt-22` on an empty file if that is installed:
//! `cargo bench --bench small_jobs`.

#[path = "../../examples/triton_add.rs"]
#[expect(dead_code, reason = "the example's `main` is not called")]
mod triton_add;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use smalti::prelude::*;

/// The median time, unless the job fails.
fn time(runs: usize, job: impl Fn() -> bool) -> Option<Duration> {
    let timed = |_| {
        let start = Instant::now();
        job().then(|| start.elapsed())
    };
    let mut times = (0..runs).map(timed).collect::<Option<Vec<_>>>()?;
    times.sort();
    Some(times[runs / 2])
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    let status =
        Command::new(program).args(arguments).stdin(Stdio::null()).stdout(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}

fn main() {
    let in_process = time(2000, || {
        let cx = &mut smalti::context();
        black_box(triton_add::add(cx).map(|module| module.display(cx).to_string())).is_ok()
    });
    let kernel = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scale.mlir");
    let command = time(200, || succeeds(env!("CARGO_BIN_EXE_smalti-opt"), &[kernel]));
    let mlir = time(50, || succeeds("mlir-opt-22", &[]));
    let jobs = [
        ("context, build, verify and print triton_add", in_process),
        ("smalti-opt on a small kernel", command),
        ("mlir-opt-22 on an empty file", mlir),
    ];
    for (name, time) in jobs {
        match (time, mlir) {
            (Some(time), Some(mlir)) => {
                println!("{name:45}{time:>10.1?}   1/{:.0}", mlir.div_duration_f64(time))
            }
            (Some(time), None) => println!("{name:45}{time:>10.1?}"),
            (None, _) => println!("{name:45}did not run"),
        }
    }
}
