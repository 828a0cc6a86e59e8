//! The ops behind what only Triton has.

use smalti::triton::*;

use crate::support::*;

#[test]
fn atomics_follow_the_type() {
    let text = on_triton([ptr(I32), ptr(U32), ptr(F16), BOOL], |_, [i, u, f, mask]| {
        _ = (i.atomic_add_masked(1, mask), f.atomic_add(1), i.atomic_max(1));
        _ = (u.atomic_max(1), i.atomic_min(1), u.atomic_min(1));
        _ = (i.atomic_and(1), i.atomic_or(1), i.atomic_xor(1));
        _ = (i.atomic_xchg(1), i.atomic_cas(0, 1));
    });
    let kinds = ["add", "fadd", "max", "umax", "min", "umin", "and", "or", "xor", "exch"];
    let found = text.split("tt.atomic_rmw ").skip(1).filter_map(|op| op.split(',').next());
    assert_eq!(found.collect::<Vec<_>>(), kinds);
    assert_holds(&text, &["acq_rel, gpu, %arg0, %c1_i32, %arg3", "tt.atomic_cas"]);
}

#[test]
fn an_atomic_always_has_a_mask() {
    let text = on_triton([ptr(BF16)], |k, [p]| _ = (p + k.arange(0..4)).atomic_add(1));
    assert_holds(&text, &["dense<true>", "tt.atomic_rmw", "tensor<4xi1>) -> tensor<4xbf16>"]);
}

#[test]
fn f64_is_exchanged_as_an_integer() {
    let text = on_triton([ptr(F64)], |_, [p]| assert_eq!(p.atomic_xchg(1.5).dtype(), F64));
    assert_holds(&text, &["-> !tt.ptr<i64>", "f64 -> i64", "tt.atomic_rmw exch", "i64 -> f64"]);
}

#[test]
fn descriptors_know_the_sign_of_their_elements() {
    let text = on_triton([ptr(U8), I32], |k, [p, n]| {
        let matrix = k.descriptor(p, (n, n), (n, 1), [32, 64]);
        matrix.store((n, 0), matrix.load((0, n)) / 3);
    });
    assert_holds(
        &text,
        &[
            "tt.make_tensor_descriptor",
            "32x64xui8",
            "tt.descriptor_load",
            "divui",
            "tt.descriptor_store",
        ],
    );
}

#[test]
fn several_values_reduce_together() {
    let text = on_triton([], |k, []| {
        let (x, at) = (k.zeros([8], F32), k.arange(0..8));
        _ = k.reduce((x, at), 0, |(a, i), (b, j)| (a.maximum(b), k.select(a.gt(b), i, j)));
    });
    let parts = [
        "(%arg0: f32, %arg1: i32, %arg2: f32, %arg3: i32)",
        "maxnumf %arg0, %arg2",
        "%arg1, %arg3 : i32",
        "-> (f32, i32)",
    ];
    assert_holds(&text, &parts);
}

#[test]
fn hints_lie_on_parameters_and_ops() {
    let text =
        on_triton([I32], |k, [n]| _ = (n.multiple_of(16) + k.arange(0..8)).max_contiguous(8));
    assert_holds(
        &text,
        &["i32 {tt.divisibility = 16 : i32}", "arith.addi", "tt.contiguity = dense<8>"],
    );
}

#[test]
fn debugging() {
    let text = on_triton([I32, U32], |k, [n, u]| {
        k.print("both", (n, u));
        k.assert(n.gt(0), "empty");
        k.assume(n.lt(9));
        k.barrier();
    });
    assert_holds(
        &text,
        &[
            "tt.print \" both: \"",
            "1, 0",
            "tt.assert %0, \"empty\"",
            "llvm.intr.assume %1",
            "ttg.barrier",
        ],
    );
}

#[test]
fn a_prefix_is_spaced_as_triton_does_it() {
    for (prefix, with_values, alone) in [
        ("sum", " sum: ", " sum"),
        ("sum ", " sum: ", " sum "),
        ("sum:", " sum: ", " sum:"),
        (" sum: ", " sum: ", " sum: "),
        ("x", " x: ", "x"),
        ("", ": ", ""),
    ] {
        let text = on_triton([I32], |k, [n]| {
            k.print(prefix, n);
            k.print(prefix, ());
        });
        assert_holds(&text, &[&format!("print {with_values:?}"), &format!("print {alone:?}")]);
    }
}

#[test]
fn a_range_from_below_zero_is_shifted() {
    let text = on_triton([], |k, []| _ = k.arange(-3..5));
    assert_holds(&text, &["end = 8 : i32, start = 0 : i32", "dense<-3>", "arith.addi"]);
}

#[test]
fn products_are_summed_in_a_wide_type() {
    let text = on_triton([], |k, []| {
        let [bytes, batch] = [k.zeros([32, 32], I8), k.zeros([2, 16, 16], F32)];
        _ = (bytes.dot(bytes), batch.dot_with(batch, 0, InputPrecision::Tf32));
    });
    assert_holds(
        &text,
        &["-> tensor<32x32xi32>", "inputPrecision = tf32", "-> tensor<2x16x16xf32>"],
    );
}

#[test]
fn narrow_integers_are_summed_in_32_bits() {
    on_triton([], |k, []| {
        for (narrow, wide) in [(I8, I32), (U16, U32), (I64, I64), (F16, F16)] {
            let x = k.zeros([8], narrow);
            assert_eq!(
                [x.sum(0).dtype(), x.cumsum(0).dtype(), x.max(0).dtype()],
                [wide, wide, narrow]
            );
        }
    });
}

#[test]
fn a_name_that_triton_would_abort_on_is_refused() {
    for name in ["my kernel", "1st", "", "ядро"] {
        let error =
            smalti::triton::kernel(&mut smalti::context(), name, [], |_, []| {}).unwrap_err();
        assert!(error.message().contains("cannot name a kernel"), "{error}");
    }
}
