//! A small fusion compiler: one kernel for an elementwise expression that is given at run time, as in
//! `cargo run --example triton_fusion -- + '*' '$0' 0.5 relu '$1'`.
//!
//! The kernel takes the output, `n`, and then each input. It computes in f32, 1024 elements for each
//! program. The arrays must be aligned to 16 bytes, and `n` must be a multiple of 16.

use smalti::prelude::*;
use smalti::triton::{self, *};

pub(crate) enum Tree {
    Input(usize),
    Number(f64),
    Relu(Box<Tree>),
    Sigmoid(Box<Tree>),
    Add(Box<[Tree; 2]>),
    Multiply(Box<[Tree; 2]>),
}

impl Tree {
    /// Reads one tree, in which each operator stands before its operands.
    pub(crate) fn parse(words: &mut dyn Iterator<Item = &str>) -> Result<Self> {
        let Some(word) = words.next() else { smalti::bail!("an operand is missing") };
        let input = word.strip_prefix('$').and_then(|index| index.parse().ok()).map(Self::Input);
        let mut operand = || Self::parse(words);
        Ok(match word {
            "relu" => Self::Relu(Box::new(operand()?)),
            "sigmoid" => Self::Sigmoid(Box::new(operand()?)),
            "+" => Self::Add(Box::new([operand()?, operand()?])),
            "*" => Self::Multiply(Box::new([operand()?, operand()?])),
            _ => match input.or(word.parse().ok().map(Self::Number)) {
                Some(leaf) => leaf,
                None => smalti::bail!("`{word}` is no operator, input or number"),
            },
        })
    }

    fn emit<'k>(&self, k: Kernel<'k>, inputs: &[Expr<'k>]) -> Expr<'k> {
        match self {
            Self::Input(index) => inputs
                .get(*index)
                .copied()
                .unwrap_or_else(|| k.expr(|_| smalti::bail!("there is no input ${index}"))),
            Self::Number(number) => k.scalar(*number, F32),
            Self::Relu(x) => x.emit(k, inputs).maximum(0.0),
            Self::Sigmoid(x) => x.emit(k, inputs).sigmoid(),
            Self::Add(pair) => pair[0].emit(k, inputs) + pair[1].emit(k, inputs),
            Self::Multiply(pair) => pair[0].emit(k, inputs) * pair[1].emit(k, inputs),
        }
    }
}

pub(crate) fn fuse(
    cx: &mut Context,
    tree: &Tree,
    inputs: &[DType],
    output: DType,
) -> Result<ModuleOp> {
    triton::kernel(cx, "fusion", [ptr(output), I32], |k, [out, n]| {
        let offsets = k.program_id(X) * 1024 + k.arange(0..1024);
        let mask = offsets.lt(n.multiple_of(16));
        let load = |&dtype| (k.parameter(ptr(dtype)).multiple_of(16) + offsets).load_masked(mask);
        let values: Vec<_> = inputs.iter().map(load).map(|value| value.to(F32)).collect();
        (out.multiple_of(16) + offsets).store_masked(tree.emit(k, &values).to(output), mask);
    })
}

fn main() -> Result<()> {
    let mut text = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    if text.is_empty() {
        text = "+ * * $0 sigmoid $0 $1 $2".to_owned();
    }
    let mut words = text.split_whitespace();
    let tree = Tree::parse(&mut words)?;
    smalti::ensure!(words.next().is_none(), "there is more than one expression");
    let cx = &mut smalti::context();
    println!("{}", fuse(cx, &tree, &[F16, F16, F32], F16)?.display(cx));
    Ok(())
}
