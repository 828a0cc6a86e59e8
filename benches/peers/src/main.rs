//! A chain of a million integer adds in smalti, pliron and Cranelift: `cargo run --release`.

mod cranelift;
#[path = "../../support/measure.rs"]
mod measure;
mod pliron_ir;
mod smalti_ir;

use std::hint::black_box;

use measure::{in_child, peak_bytes, seconds};

const OPS: usize = 1_000_000;
const ROUNDS: usize = 3;
const COLUMNS: [&str; 5] = ["build", "walk", "verify", "print", "bytes"];

/// A function of two `i32`s, in which each add takes the results of the two before it.
trait Chain {
    fn build(ops: usize) -> Self;
    /// Counts the operands.
    fn walk(&self) -> usize;
    fn verify(&self);
    fn print(&self) -> String;
}

/// Nanoseconds, and then bytes, for each op.
fn measure<C: Chain>() -> Vec<f64> {
    let before = peak_bytes();
    let (build, chain) = seconds(|| C::build(OPS));
    let bytes = peak_bytes() - before;
    let (walk, operands) = seconds(|| chain.walk());
    assert_eq!(operands, 2 * OPS + 1);
    let (verify, ()) = seconds(|| chain.verify());
    let (print, text) = seconds(|| chain.print());
    assert!(black_box(text).lines().count() > OPS);
    [build * 1e9, walk * 1e9, verify * 1e9, print * 1e9, bytes]
        .map(|total| total / OPS as f64)
        .into()
}

type Measure = fn() -> Vec<f64>;

fn main() {
    let peers: [(&str, Measure); 3] = [
        ("smalti", measure::<smalti_ir::Function>),
        ("pliron", measure::<pliron_ir::Function>),
        ("Cranelift", measure::<cranelift::Function>),
    ];
    let mut best = [[f64::INFINITY; COLUMNS.len()]; 3];
    for _ in 0..ROUNDS {
        for (best, (name, run)) in best.iter_mut().zip(peers) {
            best.iter_mut()
                .zip(in_child(name, run))
                .for_each(|(best, figure)| *best = best.min(figure));
        }
    }
    let row = |title: &str, cells: [String; 5]| {
        println!("{title:20}{}", cells.map(|cell| format!("{cell:>9}")).concat())
    };
    row("ns for each op", COLUMNS.map(String::from));
    for (figures, (name, _)) in best.iter().zip(peers) {
        row(name, figures.map(|figure| format!("{figure:.1}")));
    }
    for (figures, (name, _)) in best.iter().zip(peers).skip(1) {
        row(
            &format!("{name} / smalti"),
            std::array::from_fn(|column| format!("{:.1}x", figures[column] / best[0][column])),
        );
    }
}
