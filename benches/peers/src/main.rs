//! Chains of a million ops in smalti, pliron and Cranelift: `cargo run --release`.

mod cranelift;
#[path = "../../support/measure.rs"]
mod measure;
mod pliron_ir;
mod smalti_ir;

use std::hint::black_box;

use measure::{in_child, peak_bytes, seconds};

const OPS: usize = 1_000_000;
const ROUNDS: usize = 5;
const COLUMNS: [&str; 6] = ["build", "and uses", "walk", "verify", "print", "bytes"];
/// How many integer types the chain of casts goes through. It is a prime, whose square is above `OPS`.
const WIDTHS: usize = 1009;

/// A function whose ops each take the result of the one before.
trait Chain {
    /// Adds of `i32`, which are all alike. Each takes the results of the two before it.
    fn adds(ops: usize) -> Self;
    /// Counts the operands.
    fn walk(&self) -> usize;
    /// Does what is left to do before the uses of a value can be listed.
    fn link_uses(&self) {}
    fn verify(&self);
    fn print(&self) -> String;
}

/// The integer types of a chain of casts, by their index, after the one at 0. No step from one type to
/// another comes twice, so no two casts are alike.
fn cast_targets(ops: usize) -> impl Iterator<Item = usize> {
    let steps =
        (1..WIDTHS).flat_map(|stride| (1..=WIDTHS).map(move |count| count * stride % WIDTHS));
    steps.take(ops)
}

/// Nanoseconds, and then bytes, for each op.
fn measure<C: Chain>(build: fn(usize) -> C) -> Vec<f64> {
    let before = peak_bytes();
    let (build, chain) = seconds(|| build(OPS));
    let (link, ()) = seconds(|| chain.link_uses());
    let bytes = peak_bytes() - before;
    let (walk, operands) = seconds(|| chain.walk());
    assert!(operands > OPS);
    let (verify, ()) = seconds(|| chain.verify());
    let (print, text) = seconds(|| chain.print());
    assert!(black_box(text).lines().count() > OPS);
    let nanoseconds = [build, build + link, walk, verify, print].map(|seconds| seconds * 1e9);
    nanoseconds.into_iter().chain([bytes]).map(|total| total / OPS as f64).collect()
}

type Peer = (&'static str, fn() -> Vec<f64>);

/// The first of `peers` is smalti.
fn compare(title: &str, peers: &[Peer], best: &[[f64; COLUMNS.len()]]) {
    let row = |title: &str, cells: [String; COLUMNS.len()]| {
        println!("{title:28}{}", cells.map(|cell| format!("{cell:>10}")).concat())
    };
    row(title, COLUMNS.map(String::from));
    for (figures, (name, _)) in best.iter().zip(peers) {
        row(name, figures.map(|figure| format!("{figure:.1}")));
    }
    for (figures, (name, _)) in best.iter().zip(peers).skip(1) {
        let ratio = |column: usize| format!("{:.1}x", figures[column] / best[0][column]);
        row(&format!("{name} / smalti"), std::array::from_fn(ratio));
    }
}

fn main() {
    let peers: [Peer; 5] = [
        ("smalti", || measure(smalti_ir::Function::adds)),
        ("pliron", || measure(pliron_ir::Function::adds)),
        ("Cranelift", || measure(cranelift::Function::adds)),
        // Cranelift has too few types for this chain.
        ("smalti", || measure(smalti_ir::Function::casts)),
        ("pliron", || measure(pliron_ir::Function::casts)),
    ];
    let mut best = [[f64::INFINITY; COLUMNS.len()]; 5];
    for _ in 0..ROUNDS {
        for (index, (_, run)) in peers.into_iter().enumerate() {
            for (best, figure) in best[index].iter_mut().zip(in_child(&index.to_string(), run)) {
                *best = best.min(figure);
            }
        }
    }
    compare("Like ops, ns for each", &peers[..3], &best[..3]);
    println!();
    compare("Unlike ops, ns for each", &peers[3..], &best[3..]);
}
