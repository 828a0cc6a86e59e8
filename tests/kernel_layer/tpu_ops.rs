//! The ops behind what only the TPU has, or has in its own way.

use smalti::tpu::*;

use crate::support::*;

fn tile(k: Kernel<'_>, dtype: DType) -> Expr<'_> {
    k.array(Vmem, [8, 128], dtype).load()
}

#[test]
fn math_stays_in_its_type_and_maximum_keeps_nan() {
    let text = on_tpu(|k| _ = (tile(k, BF16).exp().tanh() / 3).clamp(0, 1));
    assert_holds(
        &text,
        &["math.exp", "math.tanh", "arith.divf", "arith.maximumf", "arith.minimumf"],
    );
    assert!(!text.contains("f32"));
}

#[test]
fn reductions_start_from_what_changes_nothing() {
    let text = on_tpu(|k| _ = (tile(k, F32).max(0), tile(k, I32).min(1)));
    assert_holds(
        &text,
        &["dense<0xFF800000>", "<maximumf>", "dense<2147483647> : vector<8xi32>", "<minsi>"],
    );
}

#[test]
fn unsigned_extremes_are_found_as_signed_ones() {
    let text = on_tpu(|k| assert_eq!(tile(k, U32).max(1).dtype(), U32));
    assert_holds(&text, &["dense<-2147483648>", "xori", "<maxsi>", "dense<-2147483648>", "xori"]);
}

#[test]
fn iota_of_one_axis_is_made_as_a_row() {
    let text = on_tpu(|k| _ = k.iota([128], 0));
    assert_holds(&text, &["tpu.iota", "vector<1x128xi32> to vector<128xi32>"]);
}

#[test]
fn a_negative_roll_goes_the_long_way_round() {
    let text = on_tpu(|k| _ = tile(k, F32).roll(-1, 1));
    assert_holds(&text, &["tpu.dynamic_rotate %0 by %c127_i32 dim 1"]);
}

#[test]
fn slices_concatenate() {
    let text = on_tpu(|k| {
        let x = tile(k, F32);
        assert_eq!(k.concatenate(&[x, x.slice(32..96, 1)], 1).shape(), [8, 192]);
        assert_eq!(k.concatenate(&[x], 0).value(), x.value());
    });
    assert_holds(&text, &["vector.extract_strided_slice", "[0, 32]", "[8, 64]", "tpu.concatenate"]);
}

#[test]
fn parts_of_parts_add_their_starts() {
    let text = on_tpu(|k| {
        let part = k.array(Vmem, [4, 32, 128], F32).at((1..3, 8..32)).at((1, 8..16));
        assert_eq!(part.load().shape(), [8, 128]);
    });
    assert_holds(&text, &["%arg0[%c2, %c16, %c0]", "vector<1x8x128xf32> to vector<8x128xf32>"]);
}

#[test]
fn scalars_and_semaphores() {
    let text = on_tpu(|k| {
        let (count, semaphore) = (k.scratch(Smem, [1], I32).at(0), k.semaphores([2]).at(1));
        count.store(k.array(Vmem, [8, 128], I32).at((1, 2)).load());
        semaphore.signal(count.load().multiple_of(2));
        semaphore.wait(2);
    });
    let parts = [
        "vector.extract",
        "memref.store",
        "memref.load",
        "tpu.assume_multiple",
        "tpu.memref_squeeze",
        "tpu.sem_signal",
        "tpu.sem_wait",
    ];
    assert_holds(&text, &parts);
}

#[test]
fn products_keep_full_precision_unless_told() {
    let text = on_tpu(|k| {
        let x = k.zeros([2, 128, 128], F32);
        _ = x.dot(x).dot_with(x, 0, ContractPrecision::Bf16);
    });
    assert_holds(&text, &["tpu.matmul", "fp32", "tpu.matmul", "bf16"]);
    assert_holds(&text, &["<[2], [1], [1], [2], [0, 0, 0, 1, 1, 2], [0], [0]>"]);
}

#[test]
fn only_f32_factors_have_a_precision() {
    let text = on_tpu(|k| {
        let x = k.zeros([128, 128], BF16);
        _ = x.dot_with(x, 0, ContractPrecision::Fp32);
    });
    assert!(text.contains("tpu.matmul") && !text.contains("precision"), "{text}");
}

#[test]
fn a_single_narrow_row_is_transposed_before_the_product() {
    for (rows, dtype, summed) in [(1, BF16, "[0]"), (1, F32, "[1]"), (8, BF16, "[1]")] {
        let text = on_tpu(|k| _ = tile(k, dtype).dot(k.zeros([rows, 128], dtype).transpose()));
        assert_holds(&text, &[&format!("<[1], {summed}, [0],")]);
    }
}
