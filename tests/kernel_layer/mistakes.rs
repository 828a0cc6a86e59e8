//! What typical mistakes say, and which Rust code they blame.

use smalti::dialects::arith;
use smalti::prelude::*;
use smalti::triton::{self, *};

use crate::support::*;

#[test]
fn types() {
    triton_mistake([I32, F32], |_, [n, x]| _ = x / n)
        .is("x / n", "`f32` and `i32` do not mix; convert one with `.to(…)`");
    triton_mistake([I32, U32], |_, [n, u]| _ = n.lt(u))
        .is("lt", "`i32` and `u32` do not mix; convert one with `.to(…)`");
    triton_mistake([ptr(F16), F32], |_, [out, x]| out.store(x))
        .is("store", "expected `f16`, but got `f32`; convert it with `.to(…)`");
    triton_mistake([I32], |_, [n]| _ = n.sigmoid())
        .is("sigmoid", "`sigmoid` needs floats, but got `i32`; convert it with `.to(…)`");
    triton_mistake([F32], |_, [x]| _ = x << 1).is("x << 1", "`<<` does not apply to `f32`");
    triton_mistake([U32], |_, [u]| _ = -u).is("-u", "`-` does not apply to `u32`");
    triton_mistake([F8E5M2], |_, [x]| _ = x + x)
        .is("x + x", "`f8E5M2` has no arithmetic; convert it with `.to(…)`");
    triton_mistake([F32], |_, [x]| _ = x.bitcast(I16))
        .is("bitcast", "`f32` and `i16` are not equally wide");
}

#[test]
fn numbers() {
    triton_mistake([U8], |_, [u]| _ = u + 256).is("u + 256", "256 does not fit in `u8`");
    triton_mistake([U32], |_, [u]| _ = u.eq(-1)).is("eq", "-1 does not fit in `u32`");
    triton_mistake([I32], |_, [n]| _ = n * 0.5)
        .is("n * 0.5", "arith.constant: the float 0.5 cannot have the integer type `i32`");
    triton_mistake([F16], |_, [x]| _ = x * 1e9)
        .is("x * 1e9", "arith.constant: 1000000000.0 does not fit in `f16`");
}

#[test]
fn pointers() {
    triton_mistake([F32], |_, [x]| _ = x.load()).is("load", "expected pointers, but got `f32`");
    triton_mistake([ptr(F32)], |_, [p]| _ = p + 1.0)
        .is("p + 1.0", "a pointer moves by an integer, not by `f32`; is a `.load()` missing?");
    triton_mistake([ptr(F32)], |k, [p]| p.store(k.zeros([4], F32)))
        .is("store", "the shape [4] does not broadcast to []");
    triton_mistake([ptr(I8)], |_, [p]| _ = p.atomic_add(1))
        .is("atomic_add", "`i8` is too narrow for this atomic");
    triton_mistake([ptr(F32)], |_, [p]| _ = p.atomic_or(1))
        .is("atomic_or", "there is no atomic `|` of `f32`");
    mistake(|cx| triton::kernel(cx, "test", [ptr(BOOL)], |_, _| ()))
        .is("triton::kernel", "booleans are stored as bytes: use `ptr(I8)`");
    mistake(|cx| triton::kernel(cx, "test", [ptr(ptr(F32))], |_, _| ()))
        .is("triton::kernel", "Triton has no pointers to pointers, such as `ptr(ptr(f32))`");
}

#[test]
fn shapes() {
    triton_mistake([], |k, []| _ = k.arange(0..4) + k.arange(0..8))
        .is("k.arange(0..4) +", "the shapes [4] and [8] do not broadcast together");
    triton_mistake([], |k, []| _ = k.arange(0..100))
        .is("arange", "in Triton each size must be a power of two, but the shape is [100]");
    triton_mistake([], |k, []| _ = k.arange(0..4).sum(1)).is("sum", "the shape [4] has no axis 1");
    triton_mistake([], |k, []| _ = k.arange(0..4).reshape([8]))
        .is("reshape", "the shape [4] cannot be reshaped to [8]");
    triton_mistake([], |k, []| _ = k.zeros([2, 4], F32).permute([1, 1]))
        .is("permute", "[1, 1] is not an order of the axes of [2, 4]");
    triton_mistake([], |k, []| _ = k.zeros([2, 4], F32).dot(k.zeros([2, 4], F32)))
        .is("dot", "matrices of the shapes [2, 4] and [2, 4] cannot be multiplied");
}

#[test]
fn indexing_a_shape_never_panics() {
    triton_mistake([], |k, []| assert_eq!(k.arange(0..4).shape()[1], 1))
        .is("[1]", "the shape [4] has no axis 1");
    let error = triton_mistake([F32], |k, [x]| {
        let shape = x.load().shape();
        _ = k.zeros([shape[shape.rank() - 2], 64 / shape[5]], F32);
    });
    error.is("load", "expected pointers, but got `f32`");
}

#[test]
fn hints() {
    triton_mistake([I32], |_, [n]| _ = n.multiple_of(0))
        .is("multiple_of", "the divisor must be positive, but is 0");
    triton_mistake([I32], |_, [n]| _ = n.max_contiguous(1 << 32))
        .is("max_contiguous", "4294967296 does not fit in `i32`");
}

#[test]
fn regions_nested_past_the_limit_are_an_error() {
    fn nest(k: Kernel<'_>, depth: usize) {
        if depth > 0 {
            k.when(true, || nest(k, depth - 1));
        }
    }
    let nested = |depth| triton::kernel(&mut smalti::context(), "k", [], |k, []| nest(k, depth));
    nested(250).unwrap();
    let error = nested(smalti::limits::REGION_DEPTH).unwrap_err();
    assert!(error.message().contains("limit"), "{error}");
}

#[test]
fn absurd_shapes() {
    triton_mistake([], |k, []| _ = k.zeros([i64::MIN], F32))
        .is("zeros", "sizes must be positive, but are [-9223372036854775808]");
    triton_mistake([], |k, []| _ = k.zeros([1 << 32; 2], F32))
        .is("zeros", "the shape [4294967296, 4294967296] has too many elements to count");
    triton_mistake([F32], |_, [x]| _ = x.broadcast_to([1 << 40])).is("broadcast_to", "tt.splat: a tensor can have at most 1048576 elements, but `tensor<1099511627776xf32>` has 1099511627776");
    triton_mistake([], |k, []| _ = k.arange(4..4))
        .is("arange", "sizes must be positive, but are [0]");
    triton_mistake([], |k, []| _ = k.arange(0..i64::MAX))
        .is("arange", "9223372036854775807 does not fit in `i32`");
    triton_mistake([F32], |_, [x]| _ = x.expand_dims(usize::MAX))
        .is("expand_dims", &format!("the shape [] has no place {} for a new axis", usize::MAX));
}

#[test]
fn expressions_cannot_be_made_inside_expr() {
    let error = triton_mistake([I32], |k, [n]| {
        _ = k.expr(|b| arith::addi((n + 1).value(), n.value()).build(b));
    });
    error
        .is("(n + 1)", "expressions cannot be made while the builder is lent out; make them first");
}

fn go_on_after_a_mistake<'k>(k: Kernel<'k>, [p, n]: [Expr<'k>; 2]) {
    let sum = k.for_(0, n, 1, n, |i, sum| k.if_(i.gt(0), || sum + i.load(), || sum));
    let block = k.descriptor(p, [sum], [1], [16]).load([0]).transpose().tanh();
    p.store(k.while_(block, |x| x, |x| k.reduce(x.dot(x), 7, |a, b| a / b)));
}

#[test]
fn the_first_mistake_is_the_error() {
    triton_mistake([ptr(F32), I32], go_on_after_a_mistake)
        .is("load", "expected pointers, but got `i32`");
}

#[test]
fn a_failed_kernel_leaves_no_trace() {
    let good = |cx: &mut Context| triton::kernel(cx, "test", [ptr(F32)], |_, [p]| p.store(1));
    let (cx, mut made) = (&mut smalti::context(), Vec::new());
    let failed = triton::kernel(cx, "test", [ptr(F32), I32], |k, [p, n]| {
        made.extend([p.value(), (n + 1).value()]);
        k.when(true, || {
            made.push((n + 2).value());
            go_on_after_a_mistake(k, [p, n]);
        });
    });
    assert!(failed.is_err());
    assert!(made.iter().all(|value| value.is_erased(cx)));
    assert_eq!(good(cx).unwrap().display(cx).to_string(), printed(good));
}
