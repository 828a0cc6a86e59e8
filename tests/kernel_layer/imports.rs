//! What a program that imports everything can still say.

use smalti::kernel::{Operand, Target};
use smalti::prelude::*;
use smalti::{tpu, triton};

use crate::support::*;

fn scaled<'k, T: Target>(
    x: smalti::kernel::Expr<'k, T>,
    by: impl Operand<'k, T>,
) -> smalti::kernel::Expr<'k, T> {
    x * by / x.shape()[0]
}

#[test]
fn one_function_serves_both_targets() {
    let texts = [
        on_triton([], |k, []| _ = scaled(k.zeros([8], triton::F32), 3)),
        on_tpu(|k| _ = scaled(k.zeros([8], tpu::F32), 3)),
    ];
    texts.iter().for_each(|text| assert_holds(text, &["mulf", "dense<8.0", "divf"]));
}

#[test]
fn both_targets_can_be_imported_whole_beside_the_prelude() {
    use smalti::tpu::*;
    use smalti::triton::*;

    fn copy(cx: &mut Context, space: MemorySpace) -> Result<ModuleOp> {
        tpu::kernel(cx, "k", [], |k, []| _ = k.array(space, [8], F32).at(slice(0, 4)).value())
    }
    fn place(cx: &mut Context, axis: ProgramIDDim) -> Result<ModuleOp> {
        triton::kernel(cx, "k", [ptr(I32)], |k, [out]| out.store(k.program_id(axis)))
    }
    assert_holds(&printed(|cx| copy(cx, Any)), &["tpu.memref_slice"]);
    assert_holds(&printed(|cx| place(cx, Z)), &["tt.get_program_id z"]);
}

/// This does not compile beside a crate that implements `PartialEq` of its own types for numbers.
#[test]
fn comparisons_of_numbers_are_still_inferred() {
    let sizes = [2usize, 4];
    assert_eq!(sizes[0] + sizes[1], sizes.iter().sum());
    assert_eq!(sizes[2..], []);
}
