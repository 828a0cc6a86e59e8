//! Builds every declared op.
//!
//! Each module must print as its file in `printed/`, which holds the inferred types and the regions.

#[cfg(feature = "triton-gpu")]
mod amdg;
mod control_flow;
mod memory;
mod scalars;
#[cfg(feature = "tpu")]
mod tpu_compute;
#[cfg(feature = "tpu")]
mod tpu_memory;
#[cfg(feature = "triton")]
mod triton;
#[cfg(feature = "triton-gpu")]
mod ttg;
#[cfg(feature = "triton-gpu")]
mod ttng;

use std::collections::BTreeSet;

use smalti::prelude::*;
use smalti::{Result, builtin};

struct Sample {
    build: fn(&mut Builder) -> Result<()>,
    printed: &'static str,
}

macro_rules! sample {
    ($name:ident) => {
        Sample {
            build: $name::build,
            printed: include_str!(concat!("../printed/", stringify!($name), ".mlir")),
        }
    };
}

const SAMPLES: &[Sample] = &[
    #[cfg(feature = "triton-gpu")]
    sample!(amdg),
    sample!(control_flow),
    sample!(memory),
    sample!(scalars),
    #[cfg(feature = "tpu")]
    sample!(tpu_compute),
    #[cfg(feature = "tpu")]
    sample!(tpu_memory),
    #[cfg(feature = "triton")]
    sample!(triton),
    #[cfg(feature = "triton-gpu")]
    sample!(ttg),
    #[cfg(feature = "triton-gpu")]
    sample!(ttng),
];

impl Sample {
    fn module(&self, cx: &mut Context) -> Result<ModuleOp> {
        let module = builtin::module(self.build).build(&mut Builder::detached(cx))?;
        module.verify(cx).map(|()| module)
    }
}

#[test]
fn the_builders_make_every_declared_op() -> Result<()> {
    let cx = &mut smalti::context();
    let mut built = BTreeSet::new();
    for sample in SAMPLES {
        let ops = sample.module(cx)?.walk(cx, WalkOrder::Pre);
        built.extend(ops.map(|op| op.name(cx).display(cx).to_string()));
    }
    let specs = cx.dialects().iter().flat_map(|dialect| dialect.ops());
    let declared: BTreeSet<_> = specs.map(|spec| spec.name.to_string()).collect();
    let differences: Vec<_> = declared.symmetric_difference(&built).collect();
    assert!(differences.is_empty(), "not both declared and built: {differences:?}");
    Ok(())
}

#[test]
fn built_ops_print_as_expected() -> Result<()> {
    let cx = &mut smalti::context();
    for sample in SAMPLES {
        let printed = sample.module(cx)?.display(cx).to_string();
        for (line, expected) in printed.lines().zip(sample.printed.lines()) {
            assert_eq!(line, expected, "in:\n{printed}");
        }
        assert_eq!(printed.lines().count(), sample.printed.lines().count(), "in:\n{printed}");
    }
    Ok(())
}

#[test]
fn each_op_is_located_at_the_rust_that_built_it() -> Result<()> {
    let cx = &mut smalti::context();
    for sample in SAMPLES {
        for op in sample.module(cx)?.walk(cx, WalkOrder::Pre) {
            let position = op.location(cx).position(cx);
            let is_here = position.as_ref().is_some_and(|at| at.file().starts_with("tests"));
            assert!(is_here, "`{}` is at {position:?}", op.name(cx).display(cx));
        }
    }
    Ok(())
}
