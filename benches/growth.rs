//! How time and memory for each op change at ten times the size: `cargo bench --bench growth [NAME]`.

#[path = "support/measure.rs"]
mod measure;
#[path = "support/workloads.rs"]
mod workloads;

use measure::{in_child, peak_bytes, seconds};
use smalti::dialects::arith;
use smalti::passes::{self, PassManager};
use smalti::prelude::*;

const ROUNDS: usize = 3;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn one_value_with_many_uses(count: usize) -> String {
    let uses = lines(count, |_| "memref.store %x, %m[] : memref<i32>\n".into());
    format!(
        "func.func @f(%a: i32, %m: memref<i32>) {{ %0 = arith.constant 0 : i32 %x = arith.addi %a, %0 : i32\n{uses} return }}"
    )
}

fn blocks(count: usize) -> String {
    let block = |n| {
        format!(
            "^b{n}: memref.store %x, %m[] : memref<i32> cf.cond_br %c, ^b{}, ^b{}\n",
            n + 1,
            n / 2
        )
    };
    format!(
        "func.func @f(%c: i1, %x: i32, %m: memref<i32>) {{ cf.br ^b0\n{}^b{count}: return }}",
        lines(count, block)
    )
}

fn functions_that_call_each_other(count: usize) -> String {
    lines(count, |n| {
        let (visibility, next) = (if n == 0 { "" } else { "private" }, (n + 1) % count);
        format!(
            "func.func {visibility} @f{n}(%m: memref<i32>, %x: i32) {{ memref.store %x, %m[] : memref<i32> call @f{next}(%m, %x) : (memref<i32>, i32) -> () return }}\n"
        )
    })
}

fn distinct_types(count: usize) -> String {
    lines(count, |n| format!("%{n} = ub.poison : vector<{}xf32>\n", n + 1))
}

/// Reads the text, runs `manager` and prints.
fn process(text: &str, manager: &PassManager) {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, text).unwrap();
    manager.run(cx, module).unwrap();
    module.display(cx).write_to(std::io::sink()).unwrap();
}

/// Each op goes between the two that were made last, which uses up order numbers fastest.
fn insert_in_the_middle(count: usize) {
    let cx = &mut smalti::context();
    let module = ModuleOp::new(cx, Location::UNKNOWN);
    let b = &mut Builder::at_end(cx, module.body(cx));
    for n in 0..count {
        let op = arith::constant(0).build(b).unwrap().defining_op(b).unwrap();
        if n % 2 == 1 {
            b.set_insertion_point(InsertionPoint::Before(op));
        }
    }
    module.verify(cx).unwrap();
}

/// `job` prepares for a size, and gives what is to be measured.
fn compare<'a>(name: &str, large: usize, job: impl Fn(usize) -> Box<dyn FnOnce() + 'a>) {
    if std::env::args().skip(1).any(|wanted| !wanted.starts_with('-') && !name.contains(&wanted)) {
        return;
    }
    let mut best = [[f64::INFINITY; 2]; 2];
    for _ in 0..ROUNDS {
        for (best, size) in best.iter_mut().zip([large / 10, large]) {
            let figures = in_child(&format!("{name} {size}"), || {
                let before = peak_bytes();
                let (time, ()) = seconds(job(size));
                vec![time * 1e9 / size as f64, (peak_bytes() - before) / size as f64]
            });
            best.iter_mut().zip(figures).for_each(|(best, figure)| *best = best.min(figure));
        }
    }
    let [[time, bytes], [large_time, large_bytes]] = best;
    let (slower, larger) = (large_time / time, large_bytes / bytes);
    println!("{name:58}{large:9}{large_time:8.0}{slower:7.2}x{large_bytes:7.0}{larger:7.2}x");
}

fn main() {
    println!(
        "{:58}{:>9}{:>8}{:>8}{:>7}{:>8}",
        "for each item", "items", "ns", "growth", "bytes", "growth"
    );
    compare("insertion in the middle", 1_000_000, |size| {
        Box::new(move || insert_in_the_middle(size))
    });
    type Workload = fn(usize) -> String;
    let workloads: [(&str, usize, Workload); 5] = [
        ("kernels", 1_000_000, workloads::kernels),
        ("uses of one value", 1_000_000, one_value_with_many_uses),
        ("blocks", 100_000, blocks),
        ("functions that call each other", 100_000, functions_that_call_each_other),
        ("distinct types", 100_000, distinct_types),
    ];
    for (name, size, text) in workloads {
        let each_pass =
            passes::all().into_iter().map(|pass| (pass.name(), PassManager::new().with(pass)));
        for (pass, manager) in [("no pass", PassManager::new())].into_iter().chain(each_pass) {
            compare(&format!("{name}, {pass}"), size, |size| {
                let (text, manager) = (text(size), &manager);
                Box::new(move || process(&text, manager))
            });
        }
    }
}
