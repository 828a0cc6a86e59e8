use smalti::triton::library::{CacheModifier, MemSemantic};
use smalti::triton::*;

use crate::messages::{Mistake, triton_mistake};

/// `body` gets a matrix of 4 by 8 floats, and a pointer to `i32`.
#[track_caller]
fn mistake(body: impl for<'k> FnOnce(Kernel<'k>, Expr<'k>, Expr<'k>)) -> Mistake {
    triton_mistake([ptr(I32)], |k, [p]| body(k, k.zeros([4, 8], F32), p))
}

#[test]
fn an_axis_that_is_not_there() {
    let message = "the shape [4, 8] has no axis 2";
    mistake(|_, x, _| _ = x.flip(2)).is("flip", message);
    mistake(|_, x, _| _ = x.sort(2)).is("sort", message);
    mistake(|_, x, _| _ = x.topk(2, 2)).is("topk", message);
    mistake(|_, x, _| _ = x.bitonic_merge(2)).is("bitonic_merge", message);
    mistake(|_, x, _| _ = x.argmax(2)).is("argmax", message);
    mistake(|_, x, _| _ = x.softmax(2)).is("softmax", message);
    mistake(|_, x, _| _ = x.cumprod(2)).is("cumprod", message);
    mistake(|_, x, _| _ = x.squeeze(2)).is("squeeze", message);
    mistake(|_, x, _| _ = x.gather(x.to(I32), 2)).is("gather", message);
    mistake(|k, x, _| _ = k.concatenate(&[x, x], 2)).is("concatenate", message);
    mistake(|_, _, p| _ = p.load().sort(0)).is("sort", "the shape [] has no axis 0");
}

#[test]
fn shapes_that_do_not_suit() {
    mistake(|_, x, _| _ = x.split())
        .is("split", "the last size must be 2, but the shape is [4, 8]");
    mistake(|_, x, _| _ = x.squeeze(0))
        .is("squeeze", "the size of axis 0 must be 1, but the shape is [4, 8]");
    mistake(|k, _, _| _ = k.concatenate(&[], 0))
        .is("concatenate", "there must be a power of two of parts, not 0");
    mistake(|k, x, _| _ = k.concatenate(&[x, x.transpose()], 0))
        .is("concatenate", "the parts have the shapes [4, 8] and [8, 4]");
    mistake(|k, x, _| _ = x.gather(k.arange(0..8), 1))
        .is("gather", "the indices need as many axes as [4, 8], but have the shape [8]");
    for count in [i64::MIN, 0, 3, 16] {
        mistake(|_, x, _| _ = x.topk(count, 1))
            .is("topk", &format!("the count must be a power of two up to 8, but is {count}"));
    }
    mistake(|_, x, _| _ = x.to(I32).histogram(6))
        .is("histogram", "in Triton each size must be a power of two, but the shape is [6]");
    mistake(|k, x, _| _ = k.inline_asm("", "=r,r").pack(3).call(x, [F32]))
        .is("call", "the shape [4, 8] does not divide into packs of 3");
    mistake(|k, x, _| _ = k.map_elementwise(x, |_| x))
        .is("map_elementwise", "the function must give scalars, not the shape [4, 8]");
}

#[test]
fn types_that_do_not_suit() {
    mistake(|_, x, _| _ = x.gather(x, 0)).is("gather", "the indices must be integers, not `f32`");
    mistake(|_, x, _| _ = x.histogram(4))
        .is("histogram", "a histogram counts integers of up to 32 bits, not `f32`");
    mistake(|_, x, _| _ = x.umulhi(x))
        .is("umulhi", "`umulhi` needs integers of 32 or 64 bits, not `f32`");
    mistake(|_, x, _| _ = x.xor_sum(0)).is("xor_sum", "`^` does not apply to `f32`");
    mistake(|_, x, _| _ = x.count_ones())
        .is("count_ones", "`count_ones` needs integers, not `f32`");
    mistake(|_, x, _| _ = x.to(I32).pow(2))
        .is("pow", "`pow` needs floats, but got `i32`; convert it with `.to(…)`");
    mistake(|_, x, _| _ = x.gt(0).sort(0))
        .is("sort", "only numbers can be sorted, not `bool`; convert it with `.to(…)`");
    mistake(|_, x, _| _ = x.to_toward_zero(F64))
        .is("to_toward_zero", "Triton cannot round `f32` toward zero into `f64`");
    mistake(|_, _, p| _ = p.load().to(ptr(F32)))
        .is("to(", "`i32` cannot be converted to `ptr(f32)`; an address is an `i64` or a `u64`");
    mistake(|k, x, _| _ = k.extern_elementwise("sin(x)", x, F32))
        .is("extern_elementwise", "\"sin(x)\" is not the symbol of a function");
}

#[test]
fn random_numbers_need_integers() {
    mistake(|k, _, _| _ = k.philox(0.5)).is("philox", "the seed must be an integer, not `f32`");
    mistake(|k, x, _| _ = k.philox(1).rand(x))
        .is("rand", "the offsets must be integers, not `f32`");
    mistake(|k, x, _| _ = k.philox(1).rounds(u32::MAX).randn(x.to(I32)))
        .is("randn", "Philox can have up to 64 rounds, not 4294967295");
    mistake(|k, x, _| _ = k.philox(1).words([x; 4]))
        .is("words", "the counter must be integers of 32 or 64 bits, not `f32`");
}

#[test]
fn accesses_that_no_gpu_has() {
    mistake(|_, _, p| _ = p.access().cache(CacheModifier::Wb).load())
        .is("load", "a load cannot have the cache modifier `wb`");
    mistake(|_, _, p| _ = p.access().cache(CacheModifier::Cg).volatile().load())
        .is("load", "a load can have only one of `cache`, `evict` and `volatile`");
    mistake(|_, _, p| p.access().volatile().store(1)).is("store", "only a load can be volatile");
    mistake(|_, _, p| _ = p.atomic().semantic(MemSemantic::Release).load())
        .is("load", "an atomic load must be `acquire` or `relaxed`, not `release`");
    mistake(|_, _, p| _ = p.atomic().mask(false).compare_and_swap(0, 1))
        .is("compare_and_swap", "a compare-and-swap takes no mask");
    mistake(|k, _, p| k.descriptor(p.to(ptr(F32)), [8], [1], [4]).atomic_or([0], 1))
        .is("atomic_or", "a descriptor's atomic `or` takes one of [i32, u32, i64, u64], not `f32`");
    mistake(|k, _, p| _ = k.descriptor_padded_with_nan(p, [8], [1], [4]))
        .is("descriptor_padded", "`i32` has no NaN to pad with");
    mistake(|k, _, p| _ = k.descriptor(p, [8], [1], [8]).gather(k.arange(0..8), 0))
        .is("gather", "the block must be one row, but is [8]");
}

#[test]
fn scaled_factors_that_do_not_fit() {
    mistake(|k, x, _| _ = k.dot_scaled(x, x, 0.0)).is(
        "dot_scaled",
        "a scaled factor holds floats of 8 or 16 bits, or `e2m1` in `u8`, not `f32`",
    );
    mistake(|k, _, _| _ = k.dot_scaled(k.zeros([32, 32], BF16), k.zeros([32, 32], U8), 0.0))
        .is("dot_scaled", "matrices of [32, 32] and [64, 32] values cannot be multiplied");
    mistake(|k, _, _| _ = k.dot_scaled(k.zeros([32, 2], U8), k.zeros([2, 32], U8), 0.0))
        .is("dot_scaled", "the summed axis needs 32 values or more, but has 4");
    mistake(|k, _, _| {
        let bytes = k.zeros([32, 32], U8);
        _ = k.dot_scaled(bytes, bytes.scaled(k.zeros([2, 32], U8)), 0.0);
    })
    .is("dot_scaled", "the scales must have the shape [32, 2], but have [2, 32]");
}
