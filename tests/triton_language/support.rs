//! One way to write, save and run a small kernel.

use std::path::Path;

pub use smalti::run::{self, Tolerance, bf16, compare, f16};
use smalti::run::{Array, Element};
pub use smalti::triton::*;
use smalti::{Context, builtin::ModuleOp};

/// A Rust number that an array of a kernel can hold.
pub trait Number: Element + Default {
    const DTYPE: DType;
}

macro_rules! numbers {
    ($($rust:ty => $dtype:ident),*) => {$(
        impl Number for $rust {
            const DTYPE: DType = $dtype;
        }
    )*};
}
numbers!(i8 => I8, u8 => U8, i32 => I32, u32 => U32, i64 => I64, u64 => U64);
numbers!(f16 => F16, bf16 => BF16, f32 => F32, f64 => F64);

/// The tensor of `shape` that lies in row-major order at `pointer`.
pub fn take<'k>(pointer: Expr<'k>, shape: &[i64]) -> Expr<'k> {
    let offsets = pointer.kernel().arange(0..shape.iter().product());
    (pointer + offsets).load().reshape(shape)
}

/// Runs one program, in which `body` gets a pointer to a copy of `input`. Gives the elements of each of
/// its results, converted to `O`.
#[track_caller]
pub fn results<I: Number, O: Number, const N: usize>(
    name: &str,
    input: &[I],
    body: impl for<'k> FnOnce(Kernel<'k>, Expr<'k>) -> [Expr<'k>; N],
) -> [Vec<O>; N] {
    let (mut ranges, mut total) = (Vec::new(), 0);
    let (cx, module) = saved(name, [ptr(I::DTYPE), ptr(O::DTYPE)], |k, [x, out]| {
        for result in body(k, x) {
            let elements = result.to(O::DTYPE).flatten();
            let count = elements.shape()[0];
            (out + total + k.arange(0..count)).store(elements);
            ranges.push(total..total + count as usize);
            total += count as usize;
        }
    });
    save(&format!("{name}.call"), format!("{} {} {total}", I::DTYPE, O::DTYPE).as_bytes());
    save(&format!("{name}.input"), Array::from(input).bytes());

    let mut out = vec![O::default(); total];
    run::triton(&cx, module).grid([1]).run((&mut input.to_vec(), &mut out)).unwrap();
    std::array::from_fn(|index| out[ranges[index].clone()].to_vec())
}

/// A kernel, of which the real Triton gets a copy.
#[track_caller]
pub fn saved<const N: usize>(
    name: &str,
    parameters: [DType; N],
    body: impl for<'k> FnOnce(Kernel<'k>, [Expr<'k>; N]),
) -> (Context, ModuleOp) {
    let mut cx = smalti::context();
    let module = kernel(&mut cx, name, parameters, body).unwrap();
    save(&format!("{name}.ttir"), text(&cx, module).as_bytes());
    (cx, module)
}

pub fn text(cx: &Context, module: ModuleOp) -> String {
    smalti::Print::display(module, cx).to_string()
}

fn save(file: &str, contents: &[u8]) {
    if let Some(folder) = std::env::var_os("SMALTI_KERNELS") {
        std::fs::write(Path::new(&folder).join(file), contents).unwrap();
    }
}

/// Seeded values between -1 and 1, or for integers from 0 to 7.
pub fn random<T: Element>(count: usize) -> Vec<T> {
    Array::random(T::TYPE, &[count], 1).unwrap().to_vec().unwrap()
}

/// For comparing floats exactly, NaNs and the sign of zero too.
pub fn bits(floats: &[f32]) -> Vec<u32> {
    floats.iter().map(|float| float.to_bits()).collect()
}
